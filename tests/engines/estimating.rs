//! Estimates, held to totals that are known.

use ninefold::*;

use crate::scale::scaled;

fn empty(layout: LayoutBuilder) -> Puzzle {
    Puzzle::new(Grid::empty(&layout.build().unwrap()))
}

#[test]
fn the_interval_covers_the_true_total_about_as_often_as_it_claims() {
    let cells = |row: u8| Vec::from_iter((1..=3).map(|column| Cell::new(row, column)));
    let drawn = Layout::builder(6)
        .constraint(Constraint::Line { kind: LineKind::Thermometer, cells: cells(1) })
        .constraint(Constraint::Cage { cells: cells(4), sum: Some(8) });
    let draft = empty(drawn);
    let total = Solver::new().count(&draft, u64::MAX).found() as f64;
    let cases = [
        (empty(Layout::builder(6)), 28_200_960.0, 50),
        (empty(Layout::builder(6).latin()), 812_851_200.0, 20),
        (draft, total, 44),
        (empty(Layout::builder(9)), 6.670_903_752e21, 6),
    ];
    let (mut covered, mut tried) = (0, 0);
    for (puzzle, total, seeds) in cases {
        let found =
            Vec::from_iter((0..scaled(seeds)).map(|seed| probe::estimate(&puzzle, seed.into(), 300_000).unwrap()));
        assert!(found.iter().all(|each| !each.is_exact));
        let mean = found.iter().map(|each| each.estimate.get()).sum::<f64>() / found.len() as f64;
        assert!((mean / total - 1.0).abs() < 0.1, "a mean of {mean:e} for {total:e}");
        covered += found.iter().filter(|each| (each.low.get()..=each.high.get()).contains(&total)).count();
        tried += found.len();
    }
    let share = covered as f64 / tried as f64;
    println!("{covered} of {tried} intervals cover their totals");
    assert!((0.90..0.995).contains(&share));
}

#[test]
fn few_solutions_are_counted() {
    for (line, count) in [("................", "288"), (".2.4...3....4...", "1"), ("11..............", "0")] {
        assert_eq!(Solver::new().estimate(&line.parse().unwrap(), 0).unwrap().to_string(), count);
    }
}

#[test]
fn a_budget_that_ends_too_soon_gives_no_estimate() {
    assert_eq!(Solver::new().budget(Budget::new().work(20)).estimate(&empty(Layout::builder(6)), 0), None);
}
