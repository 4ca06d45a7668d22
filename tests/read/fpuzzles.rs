use ninefold::{Cell, Constraint, Format, HouseKind, Layout, Record, Solver};
use serde_json::{Value, json};

use crate::*;

const KILLER: &str = include_str!("../../samples/killer.json");

/// An empty 4x4 with further fields.
fn object(fields: Value) -> Value {
    let mut object = json!({ "size": 4, "grid": vec![vec![json!({}); 4]; 4] });
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

fn record(text: impl ToString) -> Record {
    Reader::new(text.to_string().as_bytes()).next().unwrap().unwrap()
}

fn error(fields: Value) -> String {
    read(object(fields).to_string()).remove(0)
}

#[test]
fn a_link_is_read_however_it_has_travelled() {
    let killer = record(KILLER);
    let link = Format::FpuzzlesLink.write(&killer).unwrap();
    let payload = link.trim().split_once("load=").unwrap().1;
    assert!(payload.contains('+') && payload.contains('/'));
    let forms = [
        link.clone(),
        payload.to_owned(),
        payload.replace('+', " ").replace('=', ""),
        format!(
            "Try this: <https://f-puzzles.com/?load={}> and enjoy",
            payload.replace('+', "%2B").replace('/', "%2F")
        ),
        format!("https://sudokupad.app/sudoku/fpuzzles{payload}?setting-nogrid=1"),
        format!("app.crackingthecryptic.com/?puzzleid=fpuz{payload}"),
        format!("puzzle,id\n{}", link.trim().to_owned() + ",7"),
        Format::SudokuPadLink.write(&killer).unwrap(),
    ];
    for form in forms {
        assert_eq!(record(&form).puzzle, killer.puzzle, "{form}");
    }
    assert_eq!(
        read(&link[..link.len() / 2]),
        ["line 1: the puzzle in this link is damaged or cut short; if it is broken over lines, join them"]
    );
}

#[test]
fn a_collapsed_double_slash_is_mended() {
    let links = (0..).map(|number: u32| {
        let title: String = (0..40).filter_map(|nth| char::from_u32(0x3ff + number * nth % 0x7000)).collect();
        Format::FpuzzlesLink.write(&record(object(json!({ "title": title })))).unwrap()
    });
    let payload = links
        .take(5000)
        .find_map(|link| {
            Some(link.split_once("load=")?.1.to_owned()).filter(|payload| payload.matches("//").count() == 1)
        })
        .unwrap();
    assert_eq!(record(format!("sudokupad.app/fpuzzles{}", payload.replace("//", "/"))).puzzle.layout().size(), 4);
}

#[test]
fn a_link_that_cannot_be_read_says_what_to_paste() {
    for link in ["https://sudokupad.app/2x8kq1r7vd", "https://f-puzzles.com/?id=y5xkz2nm", "https://tinyurl.com/abc123"]
    {
        assert!(read(link)[0].contains("only its server could resolve it"), "{link}");
    }
    assert!(read(format!("https://sudokupad.app/scl{}", "N4Ig".repeat(20)))[0].contains("damaged or cut short"));
    assert_eq!(read(format!("{PUZZLE} from https://sudokupad.app/2x8kq1r7vd")), [PUZZLE]);
}

#[test]
fn the_parity_of_a_cell_keeps_its_place_when_written_back() {
    let mut puzzle = object(json!({ "thermometer": [{ "lines": [["R4C1", "R4C2"]] }] }));
    (puzzle["grid"][0][0], puzzle["grid"][0][1]) = (json!({ "parity": "Odd" }), json!({ "parity": "Even" }));
    let first = record(puzzle);
    assert_eq!(record(Format::Fpuzzles.write(&first).unwrap()).puzzle, first.puzzle);
}

#[test]
fn a_link_that_unpacks_too_far_is_refused() {
    let mut large = record(object(json!({})));
    large.title = Some("a".repeat(1 << 20));
    assert!(read(Format::FpuzzlesLink.write(&large).unwrap())[0].contains("over the limit of 1 MiB"));
}

#[test]
fn faults_are_named_with_their_place() {
    let faults = [
        (json!({ "yinyang": [{}] }), "the puzzle has `yinyang`, a rule that is not known"),
        (json!({ "negative": ["cage"] }), r#"the puzzle has the negative rule "cage", which is not known"#),
        (
            json!({ "killercage": [{ "cells": ["R1C1", "R5C1"] }] }),
            "the cage at r1c1 has r5c1, which is outside the grid",
        ),
        (json!({ "killercage": [{ "cells": ["R1C1", "R1C1"] }] }), "the cage at r1c1 has a cell twice"),
        (json!({ "ratio": [{ "cells": ["R1C1"] }] }), "item 1 of `ratio` needs 2 cells, and has 1"),
        (
            json!({ "renban": [{ "lines": [["A1"]] }] }),
            r#"item 1 of `renban` has "A1" where a cell such as "R1C2" is needed"#,
        ),
        (
            json!({ "xsum": [{ "cell": "R0C0", "value": 3 }] }),
            "the X-sum at r0c0 must stand just outside a row or a column",
        ),
        (json!({ "size": 5 }), "found 4 rows where 5 are needed"),
    ];
    for (fields, message) in faults {
        assert_eq!(error(fields), format!("line 1: {message}"));
    }
}

#[test]
fn unused_keys_and_empty_clues_add_no_rule() {
    let fields = json!({ "yinyang": [], "antiking": false, "xv": [{ "cells": ["R1C1", "R1C2"] }], "sandwichsum": [{ "cell": "R0C1", "value": "" }] });
    assert_eq!(record(object(fields)).puzzle.layout(), &Layout::square(4).unwrap());
    let zero = record(object(json!({ "sandwichsum": [{ "cell": "R0C1", "value": "0" }] })));
    assert_eq!(zero.puzzle.layout().constraints(), [Constraint::Sandwich { clue: Cell::new(0, 1), sum: 0 }]);
}

#[test]
fn only_a_given_value_is_a_clue_and_a_null_region_is_none() {
    let mut puzzle = object(json!({}));
    puzzle["grid"][0] = json!([{ "value": 1, "given": true, "region": null }, { "value": 2, "region": null }, { "givenPencilMarks": [3, 4] }, {}]);
    (puzzle["grid"][1][0], puzzle["grid"][1][1]) = (json!({ "region": null }), json!({ "region": null }));
    let read = record(&puzzle);
    assert!(read.puzzle.to_string().starts_with("1..") && read.puzzle.has_marks());
    assert!(read.progress.as_ref().unwrap().placed().to_string().starts_with("12."));
    assert_eq!(read.puzzle.layout().houses().iter().filter(|house| house.kind() == HouseKind::Region).count(), 3);
    for format in [Format::Fpuzzles, Format::Json] {
        assert_eq!(record(format.write(&read).unwrap()).puzzle, read.puzzle);
    }
}

#[test]
fn a_clue_that_is_no_number_states_nothing_and_is_kept() {
    let cells = ["R1C1", "R1C2"];
    let read = record(object(
        json!({ "killercage": [{ "cells": cells, "value": "<5" }], "ratio": [{ "cells": cells, "value": "?" }] }),
    ));
    assert!(matches!(read.puzzle.layout().constraints(), [Constraint::Cage { sum: None, .. }]));
    let back = record(Format::Fpuzzles.write(&read).unwrap());
    assert_eq!((back.notes.ignored(), back.puzzle), (vec!["2 non-numeric clues".to_owned()], read.puzzle));
    assert!(error(json!({ "ratio": [{ "cells": cells, "value": 1.5 }] })).ends_with("where a whole number is needed"));
}

#[test]
fn what_carries_no_rule_is_kept_and_listed() {
    let line = json!({ "lines": [["R1C1", "R1C2"]], "outlineC": "#00f" });
    let fields = json!({ "author": "A", "ruleset": "Blue is odd.", "line": [line, { "fromConstraint": "Renban" }], "cage": [{ "value": "solution: 1234341221434321" }] });
    let read = record(object(fields));
    assert_eq!(read.notes.ignored(), ["1 cosmetic line", "the rules in words"]);
    assert_eq!(read.solution.clone().unwrap().unwrap().to_string(), "1234341221434321");
    assert_eq!(record(Format::Fpuzzles.write(&read).unwrap()).notes, read.notes);
}

#[test]
fn keys_that_carry_no_rule_are_accepted() {
    let harmless = record(object(json!({
        "successMessage": "Well done",
        "metadata": { "source": "a site" },
        "triggereffect": [{ "trigger": {} }],
        "negative": ["foglight"],
        "littlekillersum": [{ "cell": "R0C1", "direction": "DR", "value": "0" }],
        "line": [{ "lines": [["R1C1", "R1C2"]], "isNewConstraint": true }],
        "solution": vec![0; 16],
    })));
    assert_eq!(harmless.puzzle, record(object(json!({}))).puzzle);
    assert_eq!((harmless.solution, harmless.notes.ignored()), (None, vec![]));
}

#[test]
fn old_spellings_read_as_the_new_ones() {
    let with_first_cell = |fields: Value| {
        let mut puzzle = object(json!({}));
        puzzle["grid"][0][0] = fields;
        record(puzzle).puzzle
    };
    let with = |fields: Value| record(object(fields));
    let (corner, lines) = (json!([{ "cell": "R1C1" }]), json!([{ "lines": [["R1C1", "R1C2", "R1C3"]] }]));
    assert_eq!(with_first_cell(json!({ "extreme": "Minimum" })), with(json!({ "minimum": corner })).puzzle);
    assert_eq!(with_first_cell(json!({ "extreme": "max" })), with(json!({ "maximum": corner })).puzzle);
    assert_eq!(with(json!({ "regionsum": lines })).puzzle, with(json!({ "regionsumline": lines })).puzzle);
    let without_regions = with(json!({ "grid": vec![vec![json!({ "region": -1 }); 4]; 4] }));
    assert_eq!(*without_regions.puzzle.layout(), Layout::builder(4).latin().build().unwrap());
    let solution = with(json!({ "solution": "1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1" })).solution;
    assert_eq!(solution.unwrap().unwrap().to_string(), "1234341221434321");
}

#[test]
fn an_entropic_line_has_as_many_low_digits_as_high_ones() {
    for (size, low, middle) in [(4, 1, 2), (5, 2, 1), (7, 2, 3), (8, 3, 2), (9, 3, 3), (10, 3, 4)] {
        let group = |digit: usize| usize::from(digit > low) + usize::from(digit > low + middle);
        for second in 2..size {
            let mut grid = vec![vec![json!({}); size]; size];
            for (column, digit) in [1, second, size].into_iter().enumerate() {
                grid[0][column] = json!({ "value": digit, "given": true });
            }
            let line = json!([{ "lines": [["R1C1", "R1C2", "R1C3"]] }]);
            let puzzle = record(json!({ "size": size, "grid": grid, "entropicline": line })).puzzle;
            let is_solved = Solver::new().solve(&puzzle).solution().is_some_and(|grid| puzzle.is_solved_by(grid));
            assert_eq!(is_solved, group(second) == 1, "{second} of {size}");
        }
    }
}

#[test]
fn a_payload_counts_on_any_host() {
    let killer = record(KILLER);
    let link = Format::FpuzzlesLink.write(&killer).unwrap();
    let payload = link.trim().split_once("load=").unwrap().1;
    for start in ["https://sudocle.com/fpuzzles", "https://example.org/play?fpuzzles=", "http://localhost/#"] {
        assert_eq!(record(format!("{start}{payload}")).puzzle, killer.puzzle, "{start}");
    }
    let other = format!("https://example.org/#{}", lz_str::compress_to_base64(r#"{"code":1}"#));
    assert_eq!(
        read(other),
        ["line 1: this link holds something other than an f-puzzles, SudokuMaker or SudokuPad puzzle"]
    );
}

#[test]
fn a_data_set_may_name_the_rules_beside_its_object() {
    for names in [json!(["killercage"]), json!([])] {
        let row = json!({ "constraints": names, "fpuzzles": serde_json::from_str::<Value>(KILLER).unwrap() });
        assert_eq!(record(row).puzzle, record(KILLER).puzzle);
    }
}
