//! SudokuPad's own formats, and the rules that are read from their drawings.

use ninefold::Variant;
use serde_json::{Value, json};

use crate::*;

const SOLUTION: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

/// An empty 9x9 with boxes, a solution, these rules in words, and these further fields.
fn drawing(rules: &str, fields: Value) -> Value {
    let a_box =
        |nth: usize| Value::from_iter((0..9).map(|place| json!([nth / 3 * 3 + place / 3, nth % 3 * 3 + place % 3])));
    let mut object = json!({
        "cells": vec![vec![json!({}); 9]; 9],
        "regions": Value::from_iter((0..9).map(a_box)),
        "metadata": { "solution": SOLUTION, "rules": rules },
    });
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

fn line(colour: &str, points: Value) -> Value {
    json!({ "wayPoints": points, "color": colour, "thickness": 10 })
}

fn circle(centre: [f64; 2], size: f64, fill: &str, text: &str) -> Value {
    json!({
        "center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": fill, "borderColor": "#000",
        "text": text,
    })
}

#[test]
fn the_usual_figures_are_read_without_any_words() {
    let fields = json!({
        "cages": [{ "cells": [[0, 0], [0, 1]], "value": 5 }],
        "lines": [line("#ccc", json!([[1.5, 0.5], [1.5, 2.5]]))],
        "arrows": [line("#999", json!([[2.5, 3.8], [2.5, 4.5], [2.5, 5.5], [2.5, 5.6], [1.5, 4.5]])), line("#000", json!([[7.8, -0.2], [8, 0]]))],
        "underlays": [circle([1.5, 2.5], 0.8, "#ccc", "")],
        "overlays": [
            circle([1.5, 2.0], 0.3, "#fff", ""), circle([0.5, 4.0], 0.3, "#000", ""), circle([1.0, 1.0], 0.6, "#fff", "1 6"),
            { "center": [0.5, 1.0], "text": "V" }, { "center": [0.5, 2.0], "text": "<" }, { "center": [7.5, -0.5], "text": 1 },
        ],
    });
    let record = only_record(drawing("", fields.clone()));
    let expected = json!([
        { "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 5 },
        { "type": "difference", "cells": ["r2c2", "r2c3"], "difference": 1 },
        { "type": "ratio", "cells": ["r1c4", "r1c5"], "ratio": 2 },
        { "type": "v", "cells": ["r1c1", "r1c2"] },
        { "type": "greater-than", "cells": ["r1c3", "r1c2"] },
        { "type": "quadruple", "cells": ["r1c1", "r1c2", "r2c1", "r2c2"], "digits": [1, 6] },
        { "type": "little-killer", "clue": "r8c0", "first": "r9c1", "sum": 1 },
        { "type": "thermometer", "cells": ["r2c3", "r2c2", "r2c1"] },
    ]);
    assert_eq!(constraints(drawing("", fields)), expected);
    assert_eq!((record.notes.inferred().len(), record.notes.left_out()), (8, vec!["1 drawn arrow".to_owned()]));
    assert_eq!(
        (record.puzzle.clues().filled().count(), record.solution.unwrap().unwrap().to_string()),
        (0, SOLUTION.into())
    );
}

#[test]
fn an_arrow_and_its_branch_start_in_their_bulb() {
    let arrows = json!([
        line("#999", json!([[2.5, 3.8], [2.5, 4.5], [1.5, 4.5]])),
        line("#999", json!([[2.5, 4.5], [2.5, 5.5], [1.5, 3.5]]))
    ]);
    let found =
        constraints(drawing("", json!({ "arrows": arrows, "overlays": [circle([2.5, 3.5], 0.8, "#fff", "")] })));
    assert_eq!(
        (&found[0]["line"], &found[1]["line"]),
        (&json!(["r3c4", "r3c5", "r2c5"]), &json!(["r3c4", "r3c5", "r3c6", "r2c4"]))
    );
}

#[test]
fn a_family_is_taken_only_if_the_solution_bears_out_all_of_it() {
    let cages =
        json!({ "cages": [{ "cells": [[0, 0], [0, 1]], "value": 5 }, { "cells": [[1, 0], [1, 1]], "value": 8 }] });
    let record = only_record(drawing("Killer cages.", cages));
    assert_eq!(
        (record.puzzle.layout().is_classic(), record.notes.left_out()),
        (true, vec!["2 drawn cages".to_owned()])
    );

    let mut unsolved = drawing("", json!({ "cages": [{ "cells": [[0, 0], [0, 1]], "value": 5 }] }));
    unsolved["metadata"] = json!({ "antiknight": true });
    let record = only_record(unsolved);
    assert_eq!(
        (record.puzzle.layout().variants(), record.puzzle.layout().constraints()),
        (&[Variant::AntiKnight][..], &[][..])
    );
    assert!(record.notes.left_out()[0].starts_with("1 drawn cage (there is no full solution"));
}

#[test]
fn keywords_choose_among_the_readings_that_hold() {
    // The digits are 1 and 7, in one box.
    let fields = json!({ "lines": [line("#0f0", json!([[0.5, 1.5], [0.5, 2.5]]))] });
    let kind = |rules: &str| constraints(drawing(rules, fields.clone()))[0]["type"].clone();
    assert_eq!(kind("Neighbours on a line differ by at least five."), "whispers");
    assert_eq!(kind("Nabner lines."), "nabner");
    for rules in ["", "Renban lines.", "Region sum lines."] {
        assert_eq!(kind(rules), Value::Null, "{rules}");
    }
    let outside = json!({ "overlays": [{ "center": [0.5, -0.5], "text": "3" }] });
    assert_eq!(constraints(drawing("Skyscrapers or sandwiches?", outside))[0]["type"], "skyscraper");
}

#[test]
fn a_rule_over_the_whole_grid_needs_its_keyword_and_the_solution() {
    let solution = "483726159726159483159483726837261594261594837594837261372615948615948372948372615";
    let rules_of = |rules: &str| {
        let mut object = drawing(rules, json!({}));
        object["metadata"]["solution"] = solution.into();
        only_record(object).notes.inferred()
    };
    assert_eq!(
        rules_of("A knight’s move apart, digits differ. Neighbours may not be consecutive."),
        ["anti-knight", "non-consecutive"]
    );
    assert_eq!(rules_of("Not all dots are given."), [""; 0]);
    assert_eq!(only_record(drawing("Anti-knight.", json!({}))).notes.inferred(), [""; 0]);
}

#[test]
fn compact_text_reads_the_same_bare_packed_and_in_a_data_set() {
    let regions =
        "re:[[[1,1],[1,2],[2,1],[2,2]],[[1,3],[1,4],[2,3],[2,4]],[[3,1],[3,2],[4,1],[4,2]],[[3,3],[3,4],[4,3],[4,4]]]";
    let text = format!(
        "{{id:'a',ce:[[,{{v:3}},,,],[,{{v:1}},,,],[,,,,],[,,,,],[,,,,]],{regions},ca:[{{v:'title: Ann\\'s'}},\
         {{v:'rules: Skyscrapers'}},{{v:'solution: ......1234.3412.2143.4321'}}]}}"
    );
    let packed = format!("scl{}", lz_str::compress_to_base64(&text));
    for form in [
        text.clone(),
        format!("Try this: `{text}`"),
        format!("https://sudokupad.app/{}?setting-nogrid=1", packed.replace('/', "%2F")),
        json!({ "rules": "Words", "visual_elements": "[1, 2, 3]", "encoded_puzzle": packed }).to_string(),
        format!("title,visual_elements,encoded_puzzle\nAnn,\"[1, 2, 3]\",{packed}\n"),
    ] {
        let record = only_record(&form);
        assert_eq!((record.puzzle.to_string().as_str(), record.title.as_deref()), ("1...............", Some("Ann's")));
        assert_eq!(constraints(form), json!([{ "type": "skyscraper", "clue": "r0c1", "count": 3 }]));
    }
    assert_refused(&text[..70], "this SudokuPad text is cut short");
    assert_refused(format!("{{ce:{}", "[".repeat(100_000)), "is damaged at character");
}

#[test]
fn a_classic_code_states_its_clues_and_options() {
    let record = only_record("https://sudokupad.app/scf1C3oooooooooooo*xtA**star*aAnn");
    assert_eq!(
        (&record.puzzle.to_string()[..5], record.puzzle.layout().variants()),
        ("12.3.", &[Variant::Diagonal][..])
    );
    assert_eq!((record.title.as_deref(), record.notes.author()), (Some("A*star"), Some("Ann")));
}

#[test]
fn a_short_link_gives_a_command_that_is_safe_to_paste() {
    assert_refused(
        "https://sudokupad.app/ann/first-try?setting-x=1",
        "curl -fsSL https://sudokupad.app/api/puzzle/ann/first-try",
    );
    assert_refused("https://app.crackingthecryptic.com/sudoku/a;$(b)", "/api/puzzle/a%3B%24%28b%29");
}

#[test]
fn a_puzzle_that_is_no_sudoku_is_refused() {
    let mut object = drawing("", json!({}));
    object["metadata"]["solution"] = SOLUTION.replace('9', "0").into();
    assert_refused(&object, "do not hold the digits 1 to 9");
    object["metadata"] = json!({ "norowcol": true });
    assert_refused(&object, "rows and columns that may repeat digits");
}
