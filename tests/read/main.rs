//! The reader, on text as people write it.

mod addresses;
mod bytes;
mod camera;
mod constraints;
mod fpuzzles;
mod grids;
mod iss;
mod killers;
mod lines;
mod photos;
#[path = "../common/scale.rs"]
mod scale;
mod stored;
mod structured;
mod sudokumaker;
mod sudokupad;
mod symbols;
mod wild;
mod writing;

use ninefold::{ReadOptions, Reader};

const PUZZLE: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// Its first, fifth and last rows are empty.
const GAPPY: &str = ".........7.2.9.......2....11.9.3..75.........43..8.1.92....9.......6.9.8.........";

/// Each puzzle's clues, or the error in its place. Reading in batches must give the same.
fn read_with(text: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<String> {
    let reader = || Reader::with_options(text.as_ref(), options.clone());
    let shown = |record: Result<ninefold::Record, ninefold::ReadError>| match record {
        Ok(record) => (record.puzzle.to_string(), Some(record)),
        Err(error) => (error.to_string(), None),
    };
    let one_by_one: Vec<_> = reader().map(shown).collect();
    for most in [1, 3, 1000] {
        let mut reader = reader();
        let batches = std::iter::from_fn(|| reader.next_batch(most));
        assert_eq!(batches.flat_map(ninefold::Batch::into_records).map(shown).collect::<Vec<_>>(), one_by_one);
    }
    one_by_one.into_iter().map(|(text, _)| text).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    read_with(text, &ReadOptions::new())
}

/// The constraints of the one puzzle in a text, as JSON.
fn constraints(text: impl ToString) -> serde_json::Value {
    serde_json::json!(only_record(text).puzzle.layout().constraints())
}

fn only_record(text: impl ToString) -> ninefold::Record {
    Reader::new(text.to_string().as_bytes()).into_only_record().unwrap()
}

#[track_caller]
fn assert_refused(text: impl ToString, cause: &str) {
    let found = read(text.to_string());
    assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
}

fn rows(puzzle: &str) -> Vec<&str> {
    let size = puzzle.len().isqrt();
    (0..size).map(|row| &puzzle[size * row..][..size]).collect()
}

/// The puzzle's cells put in the place of each `@` in `row`, with `rule` between the bands.
fn drawn(puzzle: &str, row: &str, rule: &str) -> String {
    let mut cells = puzzle.chars();
    let template = [row; 3].map(|row| format!("{row}\n")).concat();
    [template.as_str(); 3].join(rule).chars().map(|c| if c == '@' { cells.next().unwrap() } else { c }).collect()
}

fn block(puzzle: &str) -> String {
    rows(puzzle).join("\n") + "\n"
}
