//! Each limit on a layout takes what is at it, and names itself for what is past it.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use ninefold::{Api, Automaton, Cancel, Cell, Constraint, Grid, Layout, LineKind, Outcome, Puzzle, Solver};

fn refusal(constraints: impl IntoIterator<Item = Constraint>) -> Option<String> {
    let builder = constraints.into_iter().fold(Layout::builder(9), |builder, rule| builder.constraint(rule));
    builder.build().err().map(|error| error.to_string())
}

fn cells(count: usize) -> Vec<Cell> {
    Layout::classic().cells().iter().copied().cycle().take(count).collect()
}

fn counter(states: usize) -> Result<Automaton, ninefold::LayoutError> {
    Automaton::new(9, 0, |state, _| Some((state + 1) % states), |_| true)
}

#[track_caller]
fn has_limit(limit: usize, refusal: impl Fn(usize) -> Option<String>) {
    assert_eq!(refusal(limit), None);
    let message = refusal(limit + 1).unwrap();
    assert!(message.replace(',', "").contains(&limit.to_string()), "{message}");
}

#[test]
fn the_size() {
    has_limit(25, |size| Layout::square(size).err().map(|error| error.to_string()));
    assert!(Layout::square(3).is_err() && Layout::square(usize::MAX).is_err());
}

#[test]
fn the_cells_of_constraints() {
    let line = |length| Constraint::Line { kind: LineKind::SlowThermometer, cells: cells(length) };
    has_limit(1000, |length| refusal([line(length)]));
    has_limit(20_000, |total| refusal(cells(total).chunks(1000).map(|part| line(part.len()))));
}

#[test]
fn numbers_and_weights() {
    has_limit(1_000_000, |sum| refusal([Constraint::Cage { cells: cells(2), sum: Some(sum as u32) }]));
    has_limit(10_000, |weight| refusal([Constraint::Sum { terms: vec![(weight as i32, Cell::new(1, 1))], total: 1 }]));
}

#[test]
fn the_states_of_automata() {
    has_limit(20_000, |states| counter(states).err().map(|error| error.to_string()));
    let sequence =
        |steps: usize| Constraint::Sequence { cells: cells(100), automaton: counter(steps.div_ceil(100)).unwrap() };
    has_limit(500_000, |steps| refusal([sequence(steps)]));
}

#[test]
fn a_cancelled_search_stops_while_it_is_still_setting_up() {
    let clue = |sum: u32| Constraint::XSum { clue: Cell::new(0, 1), sum };
    let layout =
        [clue(100), clue(1000)].into_iter().fold(Layout::builder(25), |builder, rule| builder.constraint(rule));
    let puzzle = Puzzle::new(Grid::empty(&layout.build().unwrap()));
    assert_eq!(Solver::new().solve(&puzzle), Outcome::NoSolution);
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(Solver::new().cancel(&cancel).solve(&puzzle), Outcome::GaveUp);
}

#[test]
fn the_route_read_stops_at_sixteen_mebibytes() {
    let line = format!("{} {}\n", ".".repeat(81), "title ".repeat(10_000));
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(line.repeat(300).as_bytes()).unwrap();
    let request = serde_json::json!({ "base64": BASE64_STANDARD.encode(packed.finish().unwrap()) });
    let reply = Api::new().respond("read", request.to_string().as_bytes()).unwrap();
    assert_eq!((reply["puzzles"].as_array().unwrap().len(), &reply["complete"]), (280, &false.into()));
}
