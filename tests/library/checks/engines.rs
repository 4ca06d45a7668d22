use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold::textbook::Textbook;
use ninefold::{
    Budget, Cell, Constraint, Count, Digit, DigitSet, Explanation, Generator, Grid, Layout, Outcome, Puzzle, Solver,
    Symmetry, Tutor,
};

use super::Choices;

/// The bytes build a classic puzzle, on which every engine must agree.
pub fn engines(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let (limit, marks) = ([2, 20, 4500][choices.below(256) / 126], marks(&mut choices));
    let on = |layout: &Layout| Puzzle::from_marks(layout, marks.clone()).unwrap();
    let (puzzle, solver) = (on(&Layout::classic()), Solver::new().threads(1));

    let mut solutions = Vec::new();
    let listed = solver.for_each_solution(&puzzle, limit, |solution| {
        solutions.push(solution);
        ControlFlow::Continue(())
    });
    assert!(solutions.iter().take(40).all(|solution| puzzle.is_solved_by(solution)), "{puzzle:?}");
    assert_eq!(solver.count(&puzzle, limit), listed, "the tally, on {puzzle:?}");
    let outcome = solver.solve(&puzzle);
    assert_eq!(solver.solve_batch(&vec![puzzle.clone(); 9]), vec![outcome.clone(); 9], "the lanes");

    // A rule that adds nothing sends the puzzle to the general search, without the kernel's sweeps and with them.
    static SAME_RULES: LazyLock<[Layout; 2]> = LazyLock::new(|| {
        let first_row = (1..=9).map(|column| Cell::new(1, column));
        let always = Constraint::relation([Cell::new(1, 1), Cell::new(5, 5)], |_, _| true);
        [Layout::builder(9).house(first_row), Layout::builder(9).constraint(always)].map(|rules| rules.build().unwrap())
    });
    for layout in &*SAME_RULES {
        let count = solver.clone().budget(Budget::new().work(5000)).count(&on(layout), limit);
        assert!(count == listed || matches!(count, Count::GaveUp(_)), "{count} is not {listed}, on {puzzle:?}");
    }

    let soon = Budget::new().work(400);
    match Textbook::new().budget(soon.clone()).solve(&puzzle, &mut ()).0 {
        Outcome::GaveUp => {}
        other => assert_eq!(other.solution().is_some(), listed.found() > 0, "the textbook, on {puzzle:?}"),
    }
    if let (Outcome::Unique(solution), Ok(explanation)) =
        (outcome, Tutor::new().budget(soon.clone()).explain(&puzzle, None))
    {
        keeps_the_solution(&explanation, &solution);
    }
}

pub fn keeps_the_solution(explanation: &Explanation, solution: &Grid) {
    for step in &explanation.steps {
        assert!(step.placements.iter().all(|placed| solution.get(placed.cell) == Some(placed.digit)), "{step:?}");
        assert!(step.eliminations.iter().all(|struck| solution.get(struck.cell) != Some(struck.digit)), "{step:?}");
    }
}

/// A proper puzzle or an empty grid, with changes that mostly keep one solution in it.
fn marks(choices: &mut Choices) -> Vec<DigitSet> {
    let seed = 256 * choices.below(256) + choices.below(256);
    let made = Generator::new(Layout::builder(9), seed as u64).symmetry(Symmetry::None).threads(1).generate().unwrap();
    let mut marks = if choices.below(8) == 0 { vec![DigitSet::up_to(9); 81] } else { made.puzzle.allowed().collect() };
    while !choices.0.is_empty() {
        let (cell, change) = (choices.below(81), choices.below(256));
        let (right, other) = (made.solution.digits()[cell].unwrap(), Digit::new(1 + change as u8 % 9).unwrap());
        marks[cell] = match change {
            0..120 => DigitSet::up_to(9),
            120..210 => (marks[cell] - other) | right,
            210..238 => right.into(),
            238..247 => marks[cell] - other,
            _ => other.into(),
        };
    }
    marks
}
