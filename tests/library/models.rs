//! For those who train and test models: prompts, replies, and equivalents of small puzzles.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use ninefold::jobs::{Job, PromptRequest, ShuffleRequest, canonical_form, equivalence_key};
use ninefold::{Budget, Constraint, Grid, Layout, Puzzle, Reader, Record, Solver};

const PUZZLE: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SOLUTION: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes()).into_only_record().unwrap()
}

/// A line for each row, in which `#` is its number and `@` its cells with this between them.
fn rows(grid: &str, line: &str, between: &str) -> String {
    let cells = |row: &[u8]| Vec::from_iter(row.iter().map(|&cell| char::from(cell).to_string())).join(between);
    (1..)
        .zip(grid.as_bytes().chunks(9))
        .map(|(number, row)| line.replace('#', &number.to_string()).replace('@', &cells(row)))
        .collect()
}

fn prompt(record: &Record) -> String {
    PromptRequest::default().run(record, &Budget::new()).unwrap().answer.prompt
}

#[test]
fn the_answer_in_a_reply_is_its_last_full_grid() {
    let (puzzle, spaced) = (rows(PUZZLE, "@\n", " "), rows(SOLUTION, "@\n", " "));
    let wrong = SOLUTION.replace('1', "2");
    let columns = String::from_iter((0..81).map(|cell| char::from(SOLUTION.as_bytes()[cell % 9 * 9 + cell / 9])));
    for reply in [
        format!("The puzzle is {PUZZLE}, and its solution {SOLUTION}."),
        format!("{puzzle}\n{spaced}"),
        format!("<answer>{SOLUTION}</answer>"),
        format!("<answer>\n{spaced}</answer> A wrong one would be {wrong}"),
        format!("First {wrong}. No, r1c2=1, in this 9x9:\n```\n{spaced}```\nAll 81 cells and 27 houses fit."),
        format!("{wrong}\n{SOLUTION}"),
        format!("{PUZZLE} -> {SOLUTION}"),
        format!("In step 9: {SOLUTION} (1 solution)"),
        format!("| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|\n{}", rows(SOLUTION, "| **#** | @ |\n", " | ")),
        format!("You want it between <answer> and </answer>, but here: {SOLUTION}"),
        rows(SOLUTION, "Row #: @; ", ", "),
        rows(SOLUTION, "#. @\r\n", ""),
        rows(SOLUTION, "R#: @\\n", " "),
        format!("{{\"solution\": [{}]}}", rows(SOLUTION, "[\n@\n],", ",\n")),
        format!("\\begin{{array}}{{|c|c|}}{}\\end{{array}}", rows(SOLUTION, "@ \\\\ \\hline\n", " & ")),
        format!("{spaced}Let me check.\n{}", rows(&columns, "Column #: @\n", " ")),
    ] {
        assert_eq!(record(PUZZLE).answer_in(&reply).map(|grid| grid.to_string()).as_deref(), Some(SOLUTION), "{reply}");
    }
    let withdrawn = format!("Perhaps {SOLUTION}. <answer>No solution</answer>");
    for reply in [
        "",
        "I give up.",
        &withdrawn,
        &puzzle,
        &SOLUTION[1..],
        &format!("{SOLUTION}1"),
        &spaced[18..],
        &prompt(&record(PUZZLE)),
    ] {
        assert_eq!(record(PUZZLE).answer_in(reply), None, "{reply}");
    }
}

#[test]
fn a_reply_beside_its_puzzle_is_that_puzzles_answer() {
    let reply = format!("It is <answer>{SOLUTION}</answer>");
    for text in
        [format!("puzzle,prediction\n{PUZZLE},{reply}"), format!(r#"{{"puzzle":"{PUZZLE}","prediction":"{reply}"}}"#)]
    {
        assert_eq!(record(&text).solution.unwrap().unwrap().to_string(), SOLUTION);
    }
}

#[test]
fn a_prompt_has_the_grid_and_names_the_cells_of_each_rule() {
    let cage = r#"{"type":"cage","sum":5,"cells":["r3c1","r3c2"]}"#;
    let text =
        prompt(&record(&format!(r#"{{"puzzle":"12343412........","variants":["diagonal"],"constraints":[{cage}]}}"#)));
    for part in ["1 2 3 4\n3 4 1 2\n. . . .", "r1c1 r2c2 r3c3 r4c4", "r3c1 r3c2) ", " 5", "r2c3 is the cell in row 2"] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    let dotted = r#"{"type":"non-consecutive"},{"type":"difference","cells":["r1c1","r1c2"],"difference":1}"#;
    let text = prompt(&record(&format!(r#"{{"puzzle":"{}","constraints":[{dotted}]}}"#, ".".repeat(16))));
    assert!(text.contains("Neighbours without a dot do not differ by 1."), "{text}");
    let plain = prompt(&Puzzle::new(Grid::empty(&Layout::classic())).into());
    for kind in Constraint::catalogue() {
        let layout = Layout::builder(9).constraint(kind.example().clone()).build().unwrap();
        let text = prompt(&Puzzle::new(Grid::empty(&layout)).into());
        assert!(
            text.lines().count() > plain.lines().count() && (!text.contains('{') || text.contains("As data")),
            "{text}"
        );
    }
}

#[test]
fn the_288_full_4x4_grids_fall_into_two_classes() {
    let mut forms = BTreeSet::new();
    Solver::new().for_each_solution(&record(&".".repeat(16)).puzzle, 1000, |grid| {
        forms.insert(canonical_form(&Puzzle::new(grid).into()).unwrap().to_string());
        ControlFlow::Continue(())
    });
    assert_eq!(Vec::from_iter(forms), ["1234341221434321", "1234341223414123"]);
}

#[test]
fn small_puzzles_keep_their_form_and_their_solution_in_disguise() {
    let (six, one_clue) = ("..3.1.56.32..542.32.645..12.45.4.1..", format!("1{}", ".".repeat(35)));
    let mut keys = Vec::new();
    for text in [".2.4...3....4...", six, &one_clue, &format!(r#"{{"puzzle":"{one_clue}","boxes":[3,2]}}"#)] {
        let mut original = record(text);
        original.solution = Solver::new().first(true).solve(&original).into_solution().map(Ok);
        let mut request = ShuffleRequest::default();
        request.copies = 20;
        let copies = request.run(&original, &Budget::new()).unwrap().answer.copies;
        assert!(copies.iter().any(|copy| copy.puzzle != *original.puzzle.clues()));
        keys.push(equivalence_key(&original).unwrap());
        for copy in copies {
            let puzzle = Puzzle::new(copy.puzzle);
            assert!(puzzle.is_solved_by(&copy.solution.unwrap()));
            assert_eq!(equivalence_key(&puzzle.into()).ok().as_ref(), keys.last());
        }
    }
    assert_eq!(BTreeSet::from_iter(keys.iter().map(ToString::to_string)).len(), 4);
    assert!(equivalence_key(&record(r#"{"puzzle":"1...............","variants":["diagonal"]}"#)).is_err());
}
