//! The commands of a setter: redundancy, pairs, conflicts, estimates, minimizing, and links with rules as drawings.

use serde_json::{Value, json};

use crate::*;

/// A 4x4 with these constraints.
fn draft(clues: &str, constraints: Value) -> String {
    json!({ "puzzle": format!("{clues:.<16}"), "constraints": constraints }).to_string()
}

fn cage(cells: [&str; 2], sum: u32) -> Value {
    json!({ "type": "cage", "cells": cells, "sum": sum })
}

fn output(arguments: &[&str], input: &str) -> String {
    String::from_utf8(ninefold(arguments).stdin(input.to_owned()).assert().success().get_output().stdout.clone())
        .unwrap()
}

#[test]
fn a_puzzle_with_a_spare_constraint_is_not_called_minimal() {
    let spare = draft(".2.4...3....4...", json!([cage(["r1c1", "r1c2"], 5)]));
    let least = output(&["minimize", "--keep", "constraints"], &spare);
    assert!(
        output(&["check", "--minimal"], &spare).contains("\tredundant constraints: the 2-cell cage of 5 at r1c1\n")
    );
    assert_eq!(output(&["check", "--minimal", "--clean"], &spare), "");
    assert_eq!(output(&["check", "--minimal"], &output(&["minimize"], &least)), "unique\tminimal\n");
}

#[test]
fn a_variant_with_several_solutions_shows_two() {
    ninefold(&["check"])
        .stdin(draft("12343412", json!([cage(["r3c1", "r4c1"], 6)])))
        .assert()
        .code(1)
        .stdout_eq("several solutions\tpair: 1234341221434321 1234341223414123\n");
}

#[test]
fn a_conflict_names_its_clues_and_constraints() {
    let broken = draft("..1....4", json!([cage(["r4c1", "r4c2"], 7), cage(["r1c1", "r1c2"], 3)]));
    let cage = "the 2-cell cage of 3 at r1c1";
    let expected = format!("no solution\tsolvable without: {cage}\tconflict: r1c3; {cage}\n");
    ninefold(&["check", "--conflict"]).stdin(broken).assert().code(1).stdout_eq(expected);
}

#[test]
fn an_estimate_has_its_interval_in_each_style() {
    let six = ".".repeat(36);
    let found: Value = serde_json::from_str(&output(&["count", "--estimate", "--json"], &six)).unwrap();
    let [low, estimate, high] = ["low", "estimate", "high"].map(|name| found[name].as_f64().unwrap());
    assert!(low < estimate && estimate < high && (estimate / 28_200_960.0 - 1.0).abs() < 0.05);
    assert_eq!(output(&["count", "--estimate"], SEVERAL), "4\t4\t4\n");
    assert!(output(&["count", "--estimate", "--csv"], SEVERAL).ends_with(",4,4,4,true,multiple\n"));
}

#[test]
fn minimize_keeps_the_title_and_passes_an_improper_puzzle_on() {
    let titled =
        json!({ "puzzle": "3214142323414132", "title": "Mine", "author": "Ann", "constraints": [] }).to_string();
    let least: Value = serde_json::from_str(&output(&["minimize"], &titled)).unwrap();
    assert_eq!((&least["title"], &least["author"]), (&json!("Mine"), &json!("Ann")));
    ninefold(&["minimize", SEVERAL])
        .assert()
        .code(1)
        .stdout_eq(lines(&[SEVERAL]))
        .stderr_eq("warning: [..]: the puzzle has several solutions, so it is written as it is\n");
}

#[test]
fn minimize_leaves_no_drawing_of_a_line_that_has_gone() {
    let line = json!([{ "type": "renban", "cells": ["r1c1", "r1c2", "r1c3"] }]);
    let playable = output(&["convert", "--to", "fpuzzles"], &draft(".2.4...3....4...", line));
    let least =
        output(&["convert", "--to", "fpuzzles"], &output(&["minimize", "--keep", "clues", "--json"], &playable));
    let in_place = output(&["convert", "--to", "fpuzzles"], &output(&["minimize", "--keep", "clues"], &playable));
    assert!(playable.contains("purple") && playable.contains("\"line\""));
    assert!(![least, in_place].iter().any(|text| text.contains("purple") || text.contains("\"line\"")));
}

#[test]
fn every_rule_reaches_a_player_as_a_drawing_or_in_words() {
    for kind in ninefold::Constraint::catalogue() {
        let puzzle = json!({ "puzzle": EMPTY, "solution": SOLUTION, "constraints": [kind.example()] }).to_string();
        let written = output(&["convert", "--to", "fpuzzles", "--as-drawings"], &puzzle);
        let object: Value = serde_json::from_str(&written).unwrap();
        assert!(object["ruleset"].as_str().unwrap().contains('\n') && object["solution"][0] == 4, "{written}");
        let is_stated = ninefold(&["convert", "--to", "fpuzzles"]).stdin(puzzle).output().unwrap().status.success();
        let is_drawn = ["line", "circle", "rectangle", "text", "cage"].iter().any(|key| object[key].is_array());
        let is_invisible = json!(kind)["look"]["kind"] == "invisible";
        assert!(is_stated || is_invisible || is_drawn && written.contains("left_out"), "{written}");
    }
}

#[test]
fn a_mistyped_sum_is_corrected() {
    let killer =
        std::fs::read_to_string("samples/killer.json").unwrap().replacen(r#""value":"20""#, r#""value":"29""#, 1);
    for flag in ["--conflict", "--minimal"] {
        let report = ninefold(&["check", "--json", flag]).stdin(killer.clone()).output().unwrap().stdout;
        let report: Value = serde_json::from_slice(&report).unwrap();
        assert_eq!(report["corrections"][0]["text"], "give the 4-cell cage of 29 at r1c1 the sum 20");
    }
}

#[test]
fn a_picture_has_the_setters_name_and_words_and_each_rule_that_they_leave_out() {
    let mut puzzle: Value = serde_json::from_str(&draft("", json!([cage(["r1c1", "r1c2"], 3)]))).unwrap();
    [puzzle["author"], puzzle["rules"]] = [json!("Zoë"), json!("Enjoy <3")];
    let printed = ninefold(&["print", "--to", "svg"]).stdin(puzzle.to_string()).assert().success().stderr_eq("");
    let picture = String::from_utf8_lossy(&printed.get_output().stdout);
    assert!(picture.contains("By Zoë. Enjoy &lt;3") && picture.contains("cage"), "{picture}");
}

#[test]
fn a_book_is_printed_without_words_that_its_font_lacks() {
    let puzzle = json!({ "puzzle": ".2.4...3....4...", "rules": "Have fun 😀", "constraints": [] });
    ninefold(&["print", "--to", "pdf"])
        .stdin(puzzle.to_string())
        .assert()
        .success()
        .stderr_eq("warning: [..]: the PDF lacks the setter's name and words, since its font has no '😀'\n");
}
