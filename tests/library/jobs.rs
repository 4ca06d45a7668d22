//! One use of each entry point, with the fields of its results.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use ninefold::textbook::{self, CellOrder, Event, Propagated, Textbook, ValueOrder};
use ninefold::*;

const PUZZLE: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn solving_and_counting() {
    let solver = Solver::new().threads(2).timeout(Duration::from_secs(60)).cancel(&Cancel::new());
    let grid = ClassicGrid::from_line(PUZZLE.as_bytes()).unwrap();
    let solution = solver.solve(&puzzle(PUZZLE)).into_only_solution().unwrap();
    assert_eq!(solver.solve_batch(&[grid])[0].map(Grid::from), Outcome::Unique(solution.clone()));
    assert_eq!(solver.clone().first(true).solve(&puzzle(PUZZLE)), Outcome::Solved(solution));
    assert_eq!(solver.count_batch(&[grid, ClassicGrid::default()], 5), [Count::Exactly(1), Count::AtLeast(5)]);

    let (several, mut solutions) = (puzzle("12343412........"), HashSet::new());
    let count = solver.for_each_solution(&several, 100, |solution| {
        solutions.insert(solution);
        ControlFlow::Continue(())
    });
    assert_eq!((count, solutions.len()), (solver.count(&several, 100), 4));
    assert_eq!(solver.candidates(&several).solution().unwrap()[8].to_string(), "24");
}

#[test]
fn building_a_layout() {
    let rising = Constraint::relation([cell("r1c1"), cell("r1c2")], |left, right| left < right);
    let corners = ["r1c1", "r1c4", "r4c1", "r4c4"].map(cell);
    let layout =
        Layout::builder(4).regions("AABBAABBCCDDCCDD".chars()).house(corners).constraint(rising).build().unwrap();
    assert_eq!(layout.houses().last().unwrap().kind(), HouseKind::Extra);
    let solution = Solver::new().first(true).solve(&Puzzle::new(Grid::empty(&layout))).solution().unwrap().clone();
    assert!(layout.constraints()[0].holds(&solution));
    assert_eq!(DigitSet::from_iter(corners.map(|corner| solution.get(corner).unwrap())), layout.digits());
    assert!(matches!(Layout::builder(6).boxes(2, 2).build(), Err(LayoutError::BoxShape { .. })));
}

#[test]
fn checking() {
    let misprinted = puzzle(&PUZZLE.replace("1.4", "1.1"));
    let Diagnosis { outcome, clashes, differing, repairs, suspect_constraints, repairs_complete, .. } =
        Checker::new().check(&misprinted);
    assert_eq!((outcome, repairs_complete), (Outcome::NoSolution, true));
    assert!(differing.is_empty() && suspect_constraints.is_empty());
    let Clash { digit, cells, house, .. } = &clashes[0];
    assert_eq!((u8::from(*digit), cells, house.is_some()), (1, &["r9c1", "r9c3"].map(cell), true));
    assert_eq!(repairs, [Repair { cell: cell("r9c3"), digit: Digit::new(4) }]);

    let answer = puzzle("3214142323414111");
    let Score { is_right, right_cells, blank_cells, .. } =
        Checker::new().score(&puzzle(".2.4...3....4..."), answer.clues());
    assert_eq!((is_right, right_cells, blank_cells), (false, 10, 12));
}

#[test]
fn hints_and_explanations() {
    let tutor = Tutor::new().techniques(Technique::LADDER.iter().copied());
    let Explanation { mut start, starts_from_progress, steps, ending, .. } =
        tutor.explain(&puzzle(PUZZLE), None).unwrap();
    assert_eq!((starts_from_progress, ending), (false, Ending::Solved));
    let Step { placements, eliminations, pattern, .. } =
        steps.iter().find(|step| step.technique == Technique::Pointing).unwrap();
    let Pattern { houses, cells, digits, parts, chains, constraint, total, .. } = pattern;
    assert!(
        placements.is_empty()
            && eliminations.iter().all(|&Candidate { cell, digit }| digits.contains(digit) && !cells.contains(&cell))
    );
    assert_eq!((houses.len(), parts[0].role, chains.len(), constraint, total), (2, Role::Core, 0, &None, &None));
    steps.iter().for_each(|step| start.apply(step));
    assert_eq!(tutor.hint(&puzzle(PUZZLE), Some(&start)), Ok(Hint::Finished));

    let small = puzzle(".2.4...3....4...");
    let played = Position::with_entries(&small, puzzle("1...............").clues());
    let Ok(Hint::Mistakes(Mistakes { wrong_entries, wrongly_struck, .. })) = tutor.hint(&small, Some(&played)) else {
        panic!()
    };
    assert_eq!((wrong_entries[0].cell, wrongly_struck.len()), (cell("r1c1"), 0));
}

#[test]
fn rating() {
    let Assessment { er, ep, ed, technique, is_comparable, .. } = Rater::new().rate(&puzzle(PUZZLE)).unwrap();
    assert_eq!((format!("{er}/{ep}/{ed}").as_str(), er.grade()), ("2.6/1.2/1.2", Grade::Hard));
    assert_eq!((technique, is_comparable), (Some(Technique::Pointing), true));
    assert_eq!(Rater::new().cap("2".parse().unwrap()).rate(&puzzle(PUZZLE)), Err(NoAnswer::AboveCap));
}

#[test]
fn generating() {
    let generator = Generator::new(Layout::builder(9), 1).difficulty(Grade::Medium).symmetry(Symmetry::Mirror);
    let Generated { index, puzzle, solution, assessment, .. } = generator.clone().start(1).generate().unwrap();
    assert!(puzzle.is_solved_by(&solution));
    assert_eq!((index, assessment.unwrap().grade()), (1, Grade::Medium));
    assert_eq!(generator.generate_batch(2).unwrap()[1].puzzle, puzzle);

    let small = Generator::new(Layout::builder(4), 1).variants_named(&["diagonal"]).unwrap();
    assert!(matches!(small.pattern([cell("r5c5")]).generate(), Err(GenerateError::Impossible(_))));
}

#[test]
fn reading_and_writing() {
    let mut reader = Reader::with_options("id,puzzle\n7,.2.4...3....4...\n8,12\n".as_bytes(), ReadOptions::new());
    let record = reader.next().unwrap().unwrap();
    let Record { puzzle: read, symbols, line, progress, solution, title, notes, row, .. } = record.clone();
    assert_eq!((symbols.line(read.clues()).as_str(), line), (".2.4...3....4...", 2));
    assert!(progress.is_none() && solution.is_none() && title.is_none() && notes.author().is_none());
    assert_eq!(row.unwrap().fields().unwrap()[0], "7");
    assert_eq!(puzzle(&Format::SudokuPadLink.write(&record).unwrap()), read);

    let error = reader.next().unwrap().unwrap_err();
    assert!(matches!(
        (error.line(), error.fault(), error.is_fatal()),
        (Some(3), Fault::CellCount { found: 2, .. } | Fault::LostZeros { found: 2, .. }, false)
    ));
}

#[test]
fn equivalence() {
    let grid = ClassicGrid::from_line(PUZZLE.as_bytes()).unwrap();
    let (disguised, mut seen) = (Shuffle::random(&mut Random::new(1)).apply(&grid), GridSet::new());
    assert_ne!(disguised, grid);
    assert_eq!([grid, disguised].map(|each| seen.insert(&each.canonical())), [true, false]);
}

#[test]
fn printing() {
    let mut entry = BookEntry::from(puzzle(PUZZLE));
    (entry.grade, entry.title, entry.symbols) = (Some(Grade::Hard), Some("One".to_owned()), Symbols::default());
    entry.solution = Solver::new().solve(&entry.puzzle).into_only_solution().ok();
    assert!(Picture::new(&entry.puzzle).title("One").to_svg().contains(">One</text>"));
    let mut book = Book::new().paper(Paper::LETTER).per_page(4);
    book.add(entry).unwrap();
    assert!(book.to_pdf().unwrap().starts_with(b"%PDF"));
}

#[test]
fn studying() {
    let solver = Textbook::new().cell_order(CellOrder::Fewest).value_order(ValueOrder::Ascending);
    let mut guesses = 0;
    let (_, effort) = solver.solve(&puzzle(PUZZLE), &mut |event: Event, _: &Position| {
        guesses += u64::from(matches!(event, Event::Guess { .. }));
    });
    assert_eq!((effort.guesses, guesses), (25, 25));
    let rules = ["singles", "locked", "pairs"].map(|name| textbook::rules_named(name).unwrap()).concat();
    let (propagated, _) = solver.rules(&rules).propagate(&puzzle(PUZZLE), &mut ());
    assert!(matches!(propagated, Propagated::Settled(position) if position.is_full()));
}

#[test]
fn a_step_that_the_budget_does_not_reach_is_not_said_to_be_missing() {
    use ninefold::jobs::{FileKind, Job, PrintRequest};

    let mut request = PrintRequest::default();
    (request.to, request.step) = (Some(FileKind::Svg), Some(1000));
    let record =
        Record::from(puzzle("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."));
    for work in [1, 30, 1000] {
        assert_eq!(request.run(&record, &Budget::new().work(work)).unwrap().status, Status::GaveUp);
    }
}
