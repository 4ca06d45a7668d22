use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold::{Budget, Count, Grid, Layout, Puzzle, Reader, Solver, Tutor};
use serde_json::{Value, json};

use super::Choices;
use super::reading::is_written_faithfully;

const FLAGS: [&str; 6] = ["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups", "nonconsecutive"];
#[rustfmt::skip]
const LISTS: [&str; 32] = [
    "killercage", "extraregion", "arrow", "littlekillersum", "sandwichsum", "xsum", "skyscraper", "difference", "ratio",
    "xv", "odd", "even", "minimum", "maximum", "quadruple", "clone", "columnindexer", "rowindexer", "boxindexer",
    "thermometer", "slowthermometer", "palindrome", "betweenline", "lockout", "renban", "nabner", "whispers",
    "regionsumline", "entropicline", "modularline", "doublearrow", "zipperline",
];

/// The bytes build an f-puzzles object, since changes to its text would seldom get past the syntax.
pub fn fpuzzles(bytes: &[u8]) {
    let text = object(&mut Choices(bytes)).to_string();
    let Ok(record) = Reader::new(text.as_bytes()).into_only_record() else { return };
    is_written_faithfully(&record, bytes.len());

    let (puzzle, soon, mut solutions) = (&record.puzzle, Budget::new().work(200), Vec::new());
    let limit = if puzzle.layout().size() == 4 { 1000 } else { 3 };
    let count = Solver::new().budget(soon.clone()).for_each_solution(puzzle, limit, |solution| {
        assert!(puzzle.is_solved_by(&solution), "{solution} does not solve {text}");
        solutions.push(solution);
        ControlFlow::Continue(())
    });
    if let (4, Count::Exactly(count)) = (puzzle.layout().size(), count) {
        assert_eq!(count, count_by_the_definition(puzzle), "{text}");
    }
    if let (Count::Exactly(1), Ok(explanation)) = (count, Tutor::new().budget(soon.clone()).explain(puzzle, None)) {
        super::engines::keeps_the_solution(&explanation, &solutions[0]);
        assert!(explanation.to_json(&record.notation()).is_object());
    }
}

fn count_by_the_definition(puzzle: &Puzzle) -> u64 {
    static LATIN_SQUARES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
        let (latin, mut squares) = (Layout::builder(4).latin().build().unwrap(), Vec::new());
        Solver::new().for_each_solution(&Puzzle::new(Grid::empty(&latin)), u64::MAX, |square| {
            squares.push(square.filled().map(|(_, digit)| digit.get()).collect());
            ControlFlow::Continue(())
        });
        assert_eq!(squares.len(), 576);
        squares
    });
    let grids = LATIN_SQUARES.iter().map(|values| Grid::new(puzzle.layout(), values).unwrap());
    grids.filter(|grid| puzzle.is_solved_by(grid)).count() as u64
}

fn object(choices: &mut Choices) -> Value {
    let size = choices.among(&[4, 4, 4, 4, 5, 6, 9, 9, 16]);
    let mut object = json!({ "size": size, "grid": vec![vec![json!({}); size]; size] });
    while !choices.0.is_empty() {
        match choices.below(8) {
            0 => object[choices.among(&FLAGS)] = true.into(),
            1 => object["negative"] = json!([choices.among(&["ratio", "xv"])]),
            2 | 3 => {
                let cell = &mut object["grid"][choices.below(size)][choices.below(size)];
                match choices.below(8) {
                    0 => cell["region"] = number(choices),
                    1 => cell["givenPencilMarks"] = json!([1 + choices.below(size), 1 + choices.below(size)]),
                    2 => cell["value"] = number(choices),
                    _ => *cell = json!({ "value": 1 + choices.below(size), "given": true }),
                }
            }
            _ => {
                let list = object.as_object_mut().unwrap().entry(choices.among(&LISTS)).or_insert(json!([]));
                list.as_array_mut().unwrap().push(item(choices, size));
            }
        }
    }
    object
}

/// It has the fields of every kind of item.
fn item(choices: &mut Choices, size: usize) -> Value {
    let cells = |choices: &mut Choices, length: usize| {
        Vec::from_iter((0..length).map(|_| format!("R{}C{}", 1 + choices.below(size), 1 + choices.below(size))))
    };
    let (length, further) = (choices.below(7), choices.below(4));
    let (first, second) = (cells(choices, length), cells(choices, further));
    json!({
        "cell": format!("R{}C{}", choices.below(size + 2), choices.below(size + 2)),
        "lines": [([&first[..], &second[..]].concat())],
        "cells": first,
        "cloneCells": second,
        "direction": choices.among(&["UL", "UR", "DL", "DR"]),
        "value": number(choices),
        "values": Vec::from_iter((0..further).map(|_| 1 + choices.below(size))),
    })
}

fn number(choices: &mut Choices) -> Value {
    match choices.below(64) {
        58 => Value::Null,
        59 => "X".into(),
        60 => "V".into(),
        61 => 1_000_000.into(),
        62 => u32::MAX.into(),
        63 => (-1).into(),
        small => small.into(),
    }
}
