//! The JSON routes, without the server.

use ninefold::{Api, Cancel};
use serde_json::{Value, json};

use super::{PUZZLE, SEVERAL, SOLUTION};

fn ask(route: &str, request: &Value) -> Value {
    Api::new().respond(route, request.to_string().as_bytes()).unwrap()
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("samples/{name}")).unwrap()
}

#[test]
fn what_is_read_names_the_same_game_in_later_requests() {
    let titled = r#"{"puzzle": "W.....D......R..", "charset": "WORD", "title": "<b>", "progress": "WO....D......R.."}"#;
    let sukaku = format!("12..1.3.{}", "1234".repeat(14));
    let samples = ["drawn.txt", "16x16.txt", "samurai.txt", "killer.json", "lines.json"].map(sample);
    for text in samples.iter().map(String::as_str).chain([titled, &sukaku]) {
        let reply = ask("read", &json!({ "text": text }));
        assert_eq!((&reply["errors"], &reply["complete"]), (&json!([]), &json!(true)));
        let game = &reply["puzzles"][0]["game"];
        for route in ["board", "solve"] {
            assert_eq!(ask(route, game), ask(route, &json!({ "puzzle": text })), "{game}");
        }
    }
}

#[test]
fn reading_names_damage_and_stops_at_its_limit() {
    let reply = ask("read", &json!({ "text": format!("{}\n\n{}", &PUZZLE[1..], format!("{PUZZLE}\n").repeat(600)) }));
    assert_eq!(reply["errors"], json!(["line 1: found 80 cells where 81 are needed"]));
    assert_eq!((reply["puzzles"].as_array().unwrap().len(), &reply["complete"]), (499, &json!(false)));
    assert_eq!(ask("read", &json!({ "base64": "LjIuNC4uLjMuLi4uNC4uLg==" }))["puzzles"][0]["size"], 4);
}

#[test]
fn the_board_has_the_shapes_that_are_printed() {
    let game = json!({ "puzzle": sample("lines.json") });
    let drawing = &ask("board", &game)["drawing"];
    let circles = ["shading", "lines", "dots"].iter().flat_map(|layer| drawing[layer].as_array().unwrap());
    let svg = ask("print", &json!({ "puzzle": game["puzzle"], "to": "svg" }))["svg"].to_string();
    assert_eq!(circles.filter(|shape| shape["kind"] == "circle").count(), svg.matches("<circle").count());
    assert_eq!(drawing["dots"].as_array().unwrap().len(), 2);
}

#[test]
fn edited_clues_are_checked() {
    let reply = ask("check", &json!({ "puzzle": PUZZLE, "clues": PUZZLE.replace("1.4", "1.1"), "symbols": "A-I" }));
    assert_eq!((&reply["status"], &reply["repairs"]), (&json!("none"), &json!(["r9c3=4"])));
    assert_eq!(reply["repair_texts"], json!(["change the A in r9c3 to D"]));
    assert_eq!(
        ask("solve", &json!({ "puzzle": sample("diagonal.txt"), "variants": ["diagonal"] }))["status"],
        "unique"
    );
}

#[test]
fn hints_and_explanations_follow_the_player() {
    let mut game = json!({ "puzzle": PUZZLE, "progress": format!(".6{}", &SOLUTION[2..]) });
    assert_eq!(ask("hint", &game)["wrong_entries"], json!(["r1c2=6"]));
    assert_eq!(ask("explain", &game)["start"], "clues");

    game["progress"] = format!("..{}", &SOLUTION[2..]).into();
    let step = &ask("hint", &game)["steps"][0];
    assert_eq!((&step["placements"], step["where_cells"].as_array().unwrap().len()), (&json!(["r1c2=1"]), 9));
    assert_eq!(&ask("explain", &game)["steps"], &json!([step]));

    game["candidates"] = vec!["2"; 81].into();
    assert_eq!(ask("solve", &game)["wrongly_struck"], json!(["r1c2-1"]));
    for route in ["hint", "explain", "rate"] {
        assert_eq!(ask(route, &json!({ "puzzle": SEVERAL })), json!({ "status": "multiple" }));
    }
}

#[test]
fn a_generated_game_has_the_grade_that_was_asked_for() {
    let made = ask("generate", &json!({ "size": 6, "variants": ["jigsaw"], "difficulty": "medium", "seed": 3 }));
    assert_eq!(ask("rate", &made["game"])["grade"], "medium");
}

#[test]
fn a_long_search_is_cut_short_but_counted_in_full() {
    let short = ask("study", &json!({ "puzzle": PUZZLE }));
    let guesses = short["events"].as_array().unwrap().iter().filter(|event| event["event"] == "guess");
    assert_eq!((guesses.count(), &short["guesses"]), (25, &json!(25)));
    let long = ask("study", &json!({ "puzzle": PUZZLE, "rules": ["naked-single"], "cell_order": "first" }));
    assert_eq!((long["events"].as_array().unwrap().len(), &long["solution"]), (10_000, &json!(SOLUTION)));
    assert!(long["event_count"].as_u64() > Some(10_000));
}

#[test]
fn solutions_are_counted_and_their_digits_listed() {
    assert_eq!(ask("count", &json!({ "puzzle": SEVERAL })), json!({ "status": "multiple", "count": 4, "exact": true }));
    assert_eq!(ask("count", &json!({ "puzzle": SEVERAL, "limit": 2 }))["exact"], false);
    assert_eq!(ask("candidates", &json!({ "puzzle": SEVERAL }))["candidates"][8], "24");
    assert_eq!(ask("rate", &json!({ "puzzle": PUZZLE, "cap": 2 }))["above"], 2.0);
}

#[test]
fn a_puzzle_is_converted_or_the_reply_says_why_not() {
    let drawn = ask("convert", &json!({ "puzzle": PUZZLE, "to": "grid" }));
    assert_eq!(ask("convert", &json!({ "puzzle": drawn["text"] }))["text"], format!("{PUZZLE}\n"));
    let lossy = json!({ "puzzle": sample("killer.json"), "to": "line" });
    assert!(Api::new().respond("convert", lossy.to_string().as_bytes()).is_err());
}

#[test]
fn constraints_in_a_request_are_further_rules() {
    let cage = json!({ "type": "cage", "sum": 5, "cells": ["r3c1", "r3c2"] });
    let game = json!({ "puzzle": SEVERAL, "constraints": [cage] });
    assert_eq!(ask("count", &game)["count"], 2);
    let board = ask("board", &game);
    assert_eq!(
        (&board["constraints"][0]["cells"], &board["definition"]["constraints"]),
        (&cage["cells"], &json!([cage]))
    );
    assert_eq!(ask("count", &json!({ "puzzle": board["definition"] }))["count"], 2);

    // No f-puzzles link can state this rule, so the game that is read has it as JSON.
    let table = json!({ "type": "relation", "cells": ["r3c1", "r3c2"], "pairs": [[4, 1]] });
    let read = ask("read", &json!({ "text": SEVERAL, "constraints": [table] }));
    assert_eq!(ask("solve", &read["puzzles"][0]["game"])["solution"], "1234341241232341");
}

#[test]
fn cancelled_work_gives_up() {
    let cancel = Cancel::new();
    cancel.cancel();
    for route in ["solve", "count", "candidates", "check", "hint", "explain", "rate", "study"] {
        let reply = Api::new().cancel(&cancel).respond(route, json!({ "puzzle": PUZZLE }).to_string().as_bytes());
        assert_eq!(reply.unwrap()["status"], "gave-up", "{route}");
    }
}

#[test]
fn a_wrong_field_is_named() {
    for (route, mut request, message) in [
        ("solve", json!({ "puzzle": null }), "in `puzzle`: this field is needed"),
        ("solve", json!({ "puzzle": &PUZZLE[1..] }), "line 1: found 80 cells where 81 are needed"),
        ("solve", json!({ "colour": 1 }), "in `colour`: unknown field"),
        (
            "count",
            json!({ "constraint": [] }),
            "in `constraint`: unknown field `constraint`, expected `limit`; the route also takes `puzzle`, `variants`, `constraints`",
        ),
        ("solve", json!({ "clues": "12" }), "in `clues`: found 2 cells, but the grid has 16"),
        ("solve", json!({ "progress": "5..............." }), "in `progress`: '5' is none of the digits 1234"),
        ("solve", json!({ "timeout": -1 }), "in `timeout`: a number of seconds above 0 is needed"),
        ("solve", json!({ "variants": "diagonal" }), "in `variants`: invalid type: string"),
        ("solve", json!({ "constraints": [{ "type": "cagey" }] }), "constraints[0].type: "),
        ("rate", json!({ "cap": 2.55 }), "in `cap`: "),
        ("study", json!({ "rules": ["unique-rectangle-1"] }), "in `rules`: unique-rectangle-1 cannot be a rule"),
        ("study", json!({ "rules": ["counting"] }), "in `rules`: counting cannot be a rule"),
        ("print", json!({ "to": "svg", "step": 0 }), "in `step`: the explanation has steps 1 to 12"),
    ] {
        request.as_object_mut().unwrap().entry("puzzle").or_insert(json!(".2.4...3....4..."));
        let error = Api::new().respond(route, request.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn each_broken_constraint_is_listed_with_the_digits_to_blame() {
    let constraints = json!([
        { "type": "cage", "sum": 4, "cells": ["r1c1", "r1c2"] },
        { "type": "cage", "sum": 4, "cells": ["r6c5", "r6c6"] },
        { "type": "non-consecutive" },
    ]);
    let blamed = |progress: &str| {
        let game = json!({ "puzzle": format!("{:.<36}", 1), "constraints": constraints, "progress": progress });
        let reply = ask("broken", &game);
        Vec::from_iter(reply["broken"].as_array().unwrap().iter().map(|broken| broken["cells"].clone()))
    };
    assert!(blamed(&format!("{:.<36}", 13)).is_empty());
    assert_eq!(
        blamed("15..........23....................6."),
        [json!(["r1c2"]), json!(["r6c5"]), json!(["r3c1", "r3c2"])]
    );
    assert_eq!(blamed("13..........23..........45.........."), [json!(["r5c1", "r5c2"]), json!(["r3c1", "r3c2"])]);
}

#[test]
fn a_pdf_is_printed_with_what_the_font_has_and_says_what_it_lacks() {
    let warnings = |mut request: Value| {
        request["to"] = "pdf".into();
        let reply = ask("print", &request);
        assert!(reply["pdf"].as_str().unwrap().starts_with("JVBER"));
        reply["warnings"].to_string()
    };
    assert_eq!(warnings(json!({ "puzzle": { "puzzle": PUZZLE, "title": "Судоку" } })), "[]");
    assert!(warnings(json!({ "puzzle": { "puzzle": PUZZLE, "title": "Sunday 🎉" } })).contains("some characters"));
    assert!(warnings(json!({ "puzzle": { "puzzle": PUZZLE, "title": "数独" } })).contains("lacks the title"));
    assert!(warnings(json!({ "puzzle": ".2.4...3....4...", "symbols": "一二三四" })).contains("digits in place of"));
    assert!(warnings(json!({ "puzzle": SEVERAL })).contains("no answer, since the puzzle has several solutions"));
    assert_eq!(warnings(json!({ "puzzle": SEVERAL, "no_answers": true })), "[]");
}

#[test]
fn a_picture_has_the_pencil_marks_that_it_is_given() {
    let mut marks = vec![""; 16];
    (marks[0], marks[1]) = ("124", "3");
    let reply = ask("print", &json!({ "puzzle": ".2.4...3....4...", "to": "svg", "marks": marks }));
    assert_eq!(reply["svg"].as_str().unwrap().matches("<text").count(), 4 + 3);
}
