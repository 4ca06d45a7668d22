//! SudokuMaker's files and links.

use ninefold::{Format, Remedy};
use serde_json::{Value, json};

use crate::*;

/// A 4x4 with a clue in its first cell, and these further entries.
fn file(entries: Value) -> Value {
    let boxes = json!({ "type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3] });
    let all = [&[json!({ "type": 0 }), boxes], &entries.as_array().unwrap()[..]].concat();
    let cells = json!([{ "value": 1, "given": true }, { "value": 2 }, null]);
    json!({ "formatVersion": "1.5.0", "puzzle": { "name": "Small", "size": 4, "cells": cells, "constraints": all } })
}

#[test]
fn cells_edges_corners_and_outer_places_are_found_by_their_numbers() {
    let entries = json!([
        { "type": 200, "clues": [{ "edge": 1, "value": 1 }, { "edge": 13, "value": 2 }] },
        { "type": 303, "clues": [{ "corner": 7, "digits": [3] }] },
        { "type": 504, "clues": [{ "outerCell": 12, "value": 2 }, { "outerCell": 1 }] },
        { "type": 400, "lines": [[0, 5]], "disabled": true },
    ]);
    let expected = json!([
        { "type": "difference", "cells": ["r1c1", "r1c2"], "difference": 1 },
        { "type": "difference", "cells": ["r2c2", "r3c2"], "difference": 2 },
        { "type": "quadruple", "cells": ["r1c2", "r1c3", "r2c2", "r2c3"], "digits": [3] },
        { "type": "numbered-room", "clue": "r2c0", "digit": 2 },
    ]);
    assert_eq!(constraints(file(entries)), expected);
}

#[test]
fn a_link_holds_what_the_file_does_and_only_given_digits_are_clues() {
    let record = only_record(format!("{:#}", file(json!([{ "type": 13 }]))));
    assert_eq!((record.puzzle.to_string().as_str(), record.title.as_deref()), ("1...............", Some("Small")));
    let back = only_record(Format::SudokuMakerLink.write(&record).unwrap());
    assert_eq!((back.puzzle, back.progress), (record.puzzle, record.progress));
}

#[test]
fn a_line_may_have_two_links_only_to_one_puzzle() {
    let link = |format: Format, text: &str| format.write(&only_record(text)).unwrap().trim().to_owned();
    let first = link(Format::SudokuMakerLink, PUZZLE);
    assert_eq!(read(format!("{first} {}", link(Format::SudokuPadLink, PUZZLE))), [PUZZLE]);
    assert_refused(
        format!("[a]({first}) or [b]({})", link(Format::SudokuMakerLink, GAPPY)),
        "links to several puzzles",
    );
}

#[test]
fn a_script_is_refused_by_its_name_unless_it_is_to_be_skipped() {
    let text = file(json!([{ "type": 1000, "definition": { "name": "Ghosts" } }])).to_string();
    let error = Reader::new(text.as_bytes()).into_only_record().unwrap_err();
    assert!(error.to_string().ends_with("never run: Ghosts") && error.remedy() == Some(Remedy::SkipScripts));
    let record = Reader::with_options(text.as_bytes(), ReadOptions::new().skip_scripts()).into_only_record().unwrap();
    assert_eq!(record.notes.left_out(), ["the script \"Ghosts\""]);
    assert_eq!(only_record(Format::Json.write(&record).unwrap()).notes.left_out(), record.notes.left_out());
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_refused(file(json!([{ "type": 777 }])), "(number 3, of type 777) that is of a type that is not known");
    assert_refused(file(json!([{ "type": 400, "lines": [[0, 16]] }])), "has 16 where the number of a cell is needed");
    let custom = json!({ "formatVersion": "1.5.0", "puzzle": { "type": "custom", "width": 7, "height": 5 } });
    assert_refused(custom, "5x7 cells that is not square");
}
