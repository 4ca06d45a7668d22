//! The text of Interactive Sudoku Solver.

use ninefold::{Count, Format, Puzzle, Solver, Variant};
use serde_json::json;

use crate::*;

fn count(text: &str) -> Count {
    Solver::new().count(&text.parse::<Puzzle>().unwrap(), 1000)
}

#[test]
fn a_text_reads_the_same_on_one_line_over_several_and_in_a_link() {
    let text = ".Shape~6x6.AntiKing.Cage~7~R1C1~R1C2.Or.X~R2C1~R2C2.V~R2C1~R2C2.End.~R6C6_4";
    let spread = ".Shape~6x6\n.AntiKing\n.Cage~7~R1C1~R1C2\n.Or\n  .X~R2C1~R2C2\n  .V~R2C1~R2C2\n.End\n.~R6C6_4\n";
    let link = format!("https://sigh.github.io/Interactive-Sudoku-Solver/?mode=all&q={}", text.replace('~', "%7E"));
    let puzzle = only_record(text).puzzle;
    assert_eq!((puzzle.layout().variants(), puzzle.to_string().ends_with(".4")), (&[Variant::AntiKing][..], true));
    assert_eq!(constraints(text)[0], json!({ "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 7 }));
    for other in [
        spread,
        &spread.replace(".Or", "# A choice\n.Or"),
        &format!("- `{text}`"),
        &format!("[Here]({link}) it is"),
        &link,
        &Format::Iss.write(&puzzle.clone().into()).unwrap(),
    ] {
        assert_eq!(only_record(other).puzzle, puzzle, "{other}");
    }
    assert_eq!(read(format!("{text}\n{text}\n")).len(), 2);
}

#[test]
fn a_text_that_is_broken_anywhere_is_joined_or_reported() {
    let text = ".Shape~4x4.Thermo~R1C1~R1C2\n~R1C3.~R4\nC4_1\n";
    assert!(read(text)[1].starts_with("line 2: this is only a piece of an ISS text"));
    assert_eq!(read_with(text, &ReadOptions::new().format(Format::Iss)), ["...............1"]);
}

#[test]
fn the_general_forms_have_their_meanings() {
    // A 4x4 has 288 grids, and in 48 of them the first row starts with a given two digits in either order.
    let cases = [
        ("", 288),
        (".Sum~3~R1C1~R1C2", 48),
        (".Sum~0_=_2_-1~R1C1~R1C2", 48),
        // Only the bit of the pair 1, 2 is set.
        (".Pair~C~_~R1C1~R1C2", 24),
        // The pattern is `1[23]`, with and without padding.
        (".Regex~MVsyM10~R1C1~R1C2", 48),
        (".Regex~MVsyM10=~R1C1~R1C2", 48),
        (".Or.~R1C1_1.And.~R1C1_2.~R1C2_1.End.End", 96),
        (".Replicate~D.~R1C1_1_2.End", 48),
        // The second cell counts twice.
        (".Cage~7~R1C1~R1C2~R1C2", 48),
    ];
    for (items, solutions) in cases {
        assert_eq!(count(&format!(".Shape~4x4{items}")), Count::Exactly(solutions), "{items}");
    }
}

#[test]
fn a_text_may_start_with_an_automaton_or_two_dots() {
    let text = Format::Iss.write(&only_record(json!({ "puzzle": PUZZLE, "constraints": [
        { "type": "progression", "cells": ["r1c2", "r1c3", "r1c4"] }
    ] })));
    let bare = text.unwrap().replace(".Shape~9x9", "");
    assert!(bare.starts_with(".NFA~"), "{bare}");
    assert_eq!([read(&bare), read(format!(".{bare}"))], [[PUZZLE]; 2]);
}

#[test]
fn what_cannot_be_solved_is_refused_by_its_name() {
    assert_refused(".ChaosConstruction.NoBoxes", "`ChaosConstruction` needs regions that the solver must find");
    assert_refused(".Var~A~~3.Sum~5~VA1~VA2", "`Var` needs cells outside the grid");
    assert_refused(".ConnectedValues~~1_2", "cells that must be connected");
    assert_refused(".Shape~4x6", "a grid that is not square");
    assert_refused(".Shape~9x9~0-8", "a range of digits");
}

#[test]
fn damage_is_named_with_its_item() {
    assert_refused(".Cage~3~R1C1~R1Cz", "`.Cage~3~R1C1~R1Cz` has \"R1Cz\" where a cell of a 9x9 grid is needed");
    assert_refused(".Cage~x~R1C1", "has \"x\" where a whole number is needed");
    assert_refused(".Kage~3~R1C1", "is of a type that is not known");
    assert_refused(".Or.~R1C1_1", "`.Or` has no `.End`");
    // The pattern is `(.?){900}`.
    assert_refused(".Regex~KC4_KXs5MDB9~R1C1", "the pattern allows too many choices");
    assert_refused(".Thermo~R1C1~R1C2\n".repeat(600), "over the limit of 511 lines");
    assert_refused(".NFA~!~_~R1C1", "has a damaged code");
    assert_refused(format!("{}.~R1C1_1{}", ".Or".repeat(5000), ".End".repeat(5000)), "more than 16 deep");
    assert_refused(format!("{}.~R1C1_1_2{}", ".Replicate~_".repeat(12), ".End".repeat(12)), "the limit is");
}
