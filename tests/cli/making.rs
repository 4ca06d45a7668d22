use lopdf::Document;
use serde_json::json;
use snapbox::{file, str};

use crate::*;

fn output(arguments: &[&str], input: impl Into<Vec<u8>>) -> Vec<u8> {
    ninefold(arguments).stdin(input.into()).assert().success().get_output().stdout.clone()
}

fn svg(arguments: &[&str], input: impl Into<Vec<u8>>) -> String {
    String::from_utf8(output(&[&["print", "--to", "svg"], arguments].concat(), input)).unwrap()
}

#[test]
fn generated_puzzles_keep_their_rules_through_a_pipe() {
    for variant in ["diagonal", "jigsaw", "killer", "windoku,anti-king", "samurai", "thermo,xv", "greater-than"] {
        for json in [&[][..], &["--json"], &["--csv"]] {
            let size = if matches!(variant, "samurai" | "windoku,anti-king") { "9" } else { "6" };
            let puzzle =
                output(&[&["generate", "--seed", "1", "--size", size, "--variant", variant], json].concat(), "");
            assert_eq!(output(&["count"], puzzle), b"1\n", "{variant}");
        }
    }
}

#[test]
fn a_seed_is_shown_and_repeats_a_run() {
    let first: serde_json::Value = serde_json::from_slice(&output(&["generate", "--json"], "")).unwrap();
    let again = output(&["generate", "--seed", &first["seed"].to_string()], "");
    assert_eq!(String::from_utf8(again).unwrap().trim(), first["puzzle"]);
    assert!(first["er"].is_f64() && first["solution"].is_string());
}

#[test]
fn a_request_out_of_reach_says_what_to_relax() {
    ninefold(&["generate", "--size", "4", "--difficulty", "expert", "--timeout", "0.3"]).assert().code(3).stderr_eq(
        "error: the time ran out after 0 of 1 puzzle. The nearest had [..]; widen --rating or --difficulty, [..]\n",
    );
}

#[test]
fn a_book_has_its_title_puzzles_page_numbers_and_answers() {
    let puzzles = output(&["generate", "21", "--difficulty", "medium", "--seed", "1"], "");
    let title = "Größe (1) \\ Судоку";
    let book =
        Document::load_mem(&output(&["print", "--title", title, "--paper", "6x9", "--per-page", "4"], puzzles.clone()))
            .unwrap();
    let words =
        |page: u32| book.extract_text(&[page]).unwrap().split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    // The title page and its back, six pages of puzzles, and two of answers.
    assert_eq!(book.get_pages().len(), 10);
    assert_eq!(words(1).join(" "), format!("{title} 21 puzzles, graded medium"));
    assert!(words(8).join(" ").starts_with(&format!("{title} 6 21 MEDIUM")));

    let solutions = String::from_utf8(output(&["solve"], puzzles)).unwrap();
    let answers: String =
        (1..).zip(solutions.lines()).take(12).map(|(number, solution)| format!("{number}{solution}")).collect();
    assert_eq!(words(9).concat(), format!("Answers7{answers}"));

    let page = book.get_dictionary(book.get_pages()[&3]).unwrap();
    let bounds: Vec<f32> =
        page.get(b"MediaBox").unwrap().as_array().unwrap().iter().map(|side| side.as_float().unwrap()).collect();
    assert_eq!(bounds, [0.0, 0.0, 432.0, 648.0]);
    let embedded = book.objects.values().filter(|object| object.as_dict().is_ok_and(|fields| fields.has(b"FontFile2")));
    assert_eq!(embedded.count(), book.get_page_fonts(book.get_pages()[&3]).unwrap().len());
}

#[test]
fn the_gutter_is_on_the_side_of_the_binding() {
    let book = Document::load_mem(&output(&["print", "--per-page", "1", "--no-answers"], lines(&[PUZZLE; 2]))).unwrap();
    let left_edge = |page: u32| {
        let operations = book.get_and_decode_page_content(book.get_pages()[&page]).unwrap().operations;
        operations
            .iter()
            .filter(|step| step.operator == "m")
            .map(|step| step.operands[0].as_float().unwrap())
            .fold(f32::MAX, f32::min)
    };
    assert!((left_edge(1) - left_edge(2) - 18.0).abs() < 0.1);
}

#[test]
fn a_book_that_would_be_wrong_is_not_written() {
    ninefold(&["print", "--title", "数独", PUZZLE]).assert().code(2).stdout_eq("").stderr_eq(str![[r#"
error: --title: the font has no `数` (U+6570), which is in "数独"; it has Latin, Greek and Cyrillic letters

"#]]);
    ninefold(&["print", PUZZLE, SEVERAL]).assert().code(1).stdout_eq("").stderr_eq(str![[r#"
error: <argument 2>:1: the puzzle has several solutions; `check` says more, and --no-answers prints it as it is

"#]]);
    ninefold(&["print", "--to", "svg", PUZZLE, PUZZLE]).assert().code(2).stderr_eq(str![[r#"
error: <argument 2>:1: a picture shows one puzzle, and this is a second; a PDF or --folder takes many

"#]]);
}

#[test]
fn a_title_stays_text_in_a_picture() {
    assert!(
        svg(&["--title", "</text><script>&数\u{1}"], PUZZLE).contains(">&lt;/text&gt;&lt;script&gt;&amp;数 </text>")
    );
}

#[test]
fn every_kind_of_mark_is_drawn() {
    let line = |cells: &[&str]| json!([{ "lines": [cells] }]);
    let puzzle = json!({
        "size": 6, "grid": vec![vec![json!({}); 6]; 6], "diagonal+": true,
        "killercage": [{ "cells": ["R1C1", "R1C2", "R2C1"], "value": "9" }],
        "arrow": [{ "cells": ["R1C4", "R1C5"], "lines": [["R1C5", "R2C6", "R3C6"]] }],
        "thermometer": line(&["R3C1", "R4C1", "R4C2"]), "renban": line(&["R2C3", "R2C4"]), "betweenline": line(&["R6C1", "R6C2", "R6C3"]),
        "lockout": line(&["R6C4", "R5C5", "R6C6"]), "difference": [{ "cells": ["R3C2", "R3C3"] }], "ratio": [{ "cells": ["R3C4", "R3C5"], "value": "3" }],
        "xv": [{ "cells": ["R4C5", "R4C6"], "value": "X" }], "odd": [{ "cell": "R5C1" }], "even": [{ "cell": "R5C6" }], "maximum": [{ "cell": "R5C3" }],
        "quadruple": [{ "cells": ["R3C3", "R3C4", "R4C3", "R4C4"], "values": [1, 2, 5] }], "clone": [{ "cells": ["R2C2"], "cloneCells": ["R5C4"] }],
        "littlekillersum": [{ "cell": "R0C2", "direction": "DR", "value": "15" }], "sandwichsum": [{ "cell": "R2C0", "value": "5" }],
        "xsum": [{ "cell": "R0C4", "value": "11" }], "skyscraper": [{ "cell": "R4C7", "value": "2" }], "columnindexer": [{ "cells": ["R1C3"] }],
    });
    snapbox::assert_data_eq!(svg(&[], puzzle.to_string()), file!["snapshots/marks.svg": Text].raw());
    snapbox::assert_data_eq!(svg(&["--step", "4", "samples/lines.json"], ""), file!["snapshots/step.svg": Text].raw());
}

#[test]
fn each_grade_of_a_sorted_book_starts_a_page() {
    let [easy, hard] =
        ["easy", "hard"].map(|grade| output(&["generate", "3", "--difficulty", grade, "--seed", "1"], ""));
    let pages =
        |puzzles: Vec<u8>| Document::load_mem(&output(&["print", "--no-answers"], puzzles)).unwrap().get_pages().len();
    assert_eq!([pages([&easy[..], &hard].concat()), pages([hard, easy].concat())], [4, 3]);
}
