use std::ops::ControlFlow;

use ninefold::*;

use crate::support::*;

fn classic() -> Generator {
    Generator::new(Layout::builder(9), 1)
}

/// Each is checked to be proper, with the solution that it claims.
fn made(generator: &Generator, first: u64, count: u64) -> Vec<Generated> {
    let mut all = Vec::new();
    let ended = generator.clone().start(first).for_each(count, |made| {
        assert_eq!(Solver::new().solve(&made.puzzle), Outcome::Unique(made.solution.clone()));
        assert!(made.puzzle.is_solved_by(&made.solution));
        all.push(made);
        ControlFlow::Continue(())
    });
    assert_eq!((ended, all.len() as u64), (Ok(()), count));
    all
}

fn failure(generator: &Generator, count: u64) -> GenerateError {
    generator.for_each(count, |_| ControlFlow::Continue(())).unwrap_err()
}

#[test]
fn each_grade_is_met() {
    for &grade in Grade::ALL {
        for made in made(&classic().difficulty(grade), 0, 2) {
            assert_eq!(Rater::new().rate(&made.puzzle).unwrap().grade(), grade);
            assert_eq!(reference_solutions(&made.puzzle, 2).len(), 1);
        }
    }
}

#[test]
fn a_seed_names_its_puzzles_whatever_the_threads_and_the_start() {
    let all = made(&classic().threads(1), 0, 90);
    assert_eq!(made(&classic().threads(3), 0, 90), all);
    assert_eq!(made(&classic(), 70, 20), all[70..]);
    assert_ne!(made(&Generator::new(Layout::builder(9), 2), 0, 1), all[..1]);
    snapbox::assert_data_eq!(
        all[0].puzzle.to_string(),
        snapbox::str![".......59.6.8.....4.3..97....9..6...1.8...4.6...2..1....75..6.1.....4.2.63......."]
    );
}

/// A quick bound stands in for the rating. If it ever let a puzzle through that the rating refuses, these would differ.
#[test]
fn unrated_puzzles_are_those_that_rating_would_choose() {
    let diagonal = Generator::new(Layout::builder(9).variant(Variant::Diagonal), 2);
    let ranges = [(45, 74, 60), (66, 70, 30), (0, 71, 75), (70, 72, 30), (26, 44, 5), (75, 80, 1)];
    let cases = ranges.map(|range| (classic(), range)).into_iter().chain([(diagonal, (45, 71, 3))]);
    for (generator, (lowest, highest, count)) in cases {
        let generator = generator.rating(Rating::from_tenths(lowest)..=Rating::from_tenths(highest));
        let count = scaled(count).into();
        let (rated, unrated) = (made(&generator, 0, count), made(&generator.clone().unrated(), 0, count));
        assert!(
            rated.iter().all(|made| made.assessment.is_some()) && unrated.iter().all(|made| made.assessment.is_none())
        );
        assert!(
            rated.iter().map(|made| &made.puzzle).eq(unrated.iter().map(|made| &made.puzzle)),
            "{lowest} to {highest}"
        );
    }
}

/// Many drafts side by side are dug in another way than one alone.
#[test]
fn puzzles_made_in_bulk_are_those_made_one_by_one() {
    for generator in [classic(), classic().symmetry(Symmetry::None).minimal(true)] {
        let bulk = made(&generator.clone().threads(1), 0, 300);
        for index in (100..300).step_by(9) {
            assert_eq!(made(&generator, index, 1)[0].puzzle, bulk[index as usize].puzzle);
        }
    }
}

#[test]
fn clues_have_the_symmetry() {
    type Image = fn(u8, u8) -> (u8, u8);
    let (turn, mirror, flip, diagonal, other): (Image, Image, Image, Image, Image) =
        (|r, c| (c, 10 - r), |r, c| (r, 10 - c), |r, c| (10 - r, c), |r, c| (c, r), |r, c| (10 - c, 10 - r));
    let images: [&[Image]; 10] = [
        &[],
        &[|r, c| (10 - r, 10 - c)],
        &[turn],
        &[mirror],
        &[flip],
        &[mirror, flip],
        &[diagonal],
        &[other],
        &[diagonal, other],
        &[turn, mirror],
    ];
    for (&symmetry, images) in Symmetry::ALL.iter().zip(images) {
        let clues = made(&classic().symmetry(symmetry), 0, 1).remove(0).puzzle.clues().clone();
        for ((cell, _), image) in clues.filled().flat_map(|clue| images.iter().map(move |image| (clue, image))) {
            let (row, column) = image(cell.row(), cell.column());
            assert!(clues.get(Cell::new(row, column)).is_some(), "{symmetry}: {clues}");
        }
    }
}

#[test]
fn minimal_puzzles_need_every_clue() {
    for symmetry in [Symmetry::None, Symmetry::Rotate180] {
        for made in made(&classic().symmetry(symmetry).minimal(true), 0, 3) {
            assert_eq!(Checker::new().redundant_clues(&made.puzzle), Some(Vec::new()));
        }
    }
}

#[test]
fn clue_counts_patterns_and_techniques_are_met() {
    for range in [23..=24, 40..=41] {
        assert!(
            made(&classic().clues(range.clone()), 0, 2)
                .iter()
                .all(|made| range.contains(&made.puzzle.clues().filled().count()))
        );
    }
    let cells: Vec<Cell> = made(&classic(), 5, 1)[0].puzzle.clues().filled().map(|(cell, _)| cell).collect();
    // A cell that is named twice counts once.
    let patterned = made(&classic().pattern([&cells[..], &cells[..1]].concat()), 0, 1).remove(0).puzzle;
    assert_eq!(patterned.clues().filled().map(|(cell, _)| cell).collect::<Vec<_>>(), cells);

    let puzzle = made(&classic().technique(Technique::XyWing), 0, 1).remove(0).puzzle;
    assert_eq!(Tutor::new().explain(&puzzle, None).unwrap().summary().last().unwrap().0, Technique::XyWing);
}

#[test]
fn easy_puzzles_are_reached_on_every_layout() {
    let variants =
        [Variant::Diagonal, Variant::Windoku, Variant::AntiKnight].map(|variant| Layout::builder(9).variant(variant));
    for builder in [4, 7, 16].map(Layout::builder).into_iter().chain(variants).chain([Layout::builder(9).samurai()]) {
        let puzzle = made(&Generator::new(builder, 1).difficulty(Grade::Easy), 0, 1).remove(0).puzzle;
        assert_eq!(Rater::new().rate(&puzzle).unwrap().grade(), Grade::Easy);
    }
}

fn is_connected(cells: &[Cell]) -> bool {
    let touches = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let grow = |reached: Vec<Cell>, _| {
        cells.iter().copied().filter(|a| reached.iter().any(|b| a == b || touches(a, b))).collect()
    };
    cells.iter().fold(vec![cells[0]], grow).len() == cells.len()
}

#[test]
fn jigsaws_have_new_connected_regions() {
    for size in [5, 7, 9, 12] {
        let pair = made(&Generator::new(Layout::builder(size), 1).jigsaw(true), 0, 2);
        assert_ne!(pair[0].puzzle.layout(), pair[1].puzzle.layout());
        let regions: Vec<_> =
            pair[0].puzzle.layout().houses().iter().filter(|house| house.kind() == HouseKind::Region).collect();
        assert!(regions.len() == size && regions.iter().all(|region| is_connected(region.cells())));
    }
}

#[test]
fn a_large_jigsaw_is_proper_whatever_boxes_were_named() {
    assert_eq!(made(&Generator::new(Layout::builder(12).boxes(2, 6), 1).jigsaw(true), 0, 1).len(), 1);
}

#[test]
fn killers_are_covered_by_connected_cages_and_have_no_clues() {
    let puzzle = made(&classic().killer(true), 0, 1).remove(0).puzzle;
    let cages: Vec<Vec<Cell>> = puzzle.layout().constraints().iter().map(|cage: &Constraint| cage.cells(9)).collect();
    assert!(cages.iter().all(|cage| is_connected(cage)));
    assert_eq!((cages.concat().len(), puzzle.clues().filled().count()), (81, 0));
}

#[test]
fn a_request_that_cannot_be_met_says_why() {
    let soon = Budget::new().work(3000);
    assert!(matches!(failure(&classic().clues(0..=16), 1), GenerateError::Impossible(_)));
    let too_hard = Generator::new(Layout::builder(4), 1).difficulty(Grade::Extreme).budget(soon.clone());
    assert!(
        matches!(failure(&too_hard, 1), GenerateError::GaveUp { nearest: Some(nearest) } if nearest.misses_rating())
    );
    // There are 288 full 4x4 grids.
    let too_many = Generator::new(Layout::builder(4), 1).clues(16..=16).budget(soon);
    assert_eq!(failure(&too_many, 289), GenerateError::OnlyRepeats);
}

#[test]
fn the_grades_of_one_seed_do_not_share_their_solutions() {
    let solutions = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| made(&classic().difficulty(grade), 0, 5));
    assert_eq!(
        std::collections::HashSet::<_>::from_iter(solutions.iter().flatten().map(|made| &made.solution)).len(),
        15
    );
}
