//! What every later release must keep. These snapshots may gain lines; `docs/compatibility.md` says which may change.

use std::collections::BTreeSet;

use ninefold::Api;
use serde_json::{Value, json};
use snapbox::{assert_data_eq, file};

use crate::*;

const SMALL: &str = ".2.4...3....4...";
/// Its explanation has a chain.
const CHAINED: &str = ".8...7..3..1...97.7..5.28....4...5.....7.6.....9...6....74.1..2.52...4..4..9...6.";

/// What a command line writes, whatever its exit status.
fn output(line: &str) -> String {
    let output = ninefold(&Vec::from_iter(line.split(' '))).output().unwrap();
    assert!(output.status.code() < Some(3) && !output.stdout.is_empty(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

fn transcript(lines: &[String], shown: impl Fn(String) -> String) -> String {
    lines.iter().map(|line| format!("$ ninefold {line}\n{}\n", shown(output(line)))).collect()
}

/// Each path in some JSON values, with the type that it leads to.
fn fields(values: impl IntoIterator<Item = Value>) -> String {
    fn walk(path: &str, value: &Value, found: &mut BTreeSet<String>) {
        match value {
            Value::Object(fields) => {
                fields.iter().for_each(|(key, value)| walk(&format!("{path}.{key}"), value, found))
            }
            Value::Array(items) if !items.is_empty() => {
                items.iter().for_each(|item| walk(&format!("{path}[]"), item, found))
            }
            Value::Array(_) => _ = found.insert(format!("{path}[]\n")),
            Value::String(_) => _ = found.insert(format!("{path} string\n")),
            Value::Number(_) => _ = found.insert(format!("{path} number\n")),
            Value::Bool(_) => _ = found.insert(format!("{path} boolean\n")),
            Value::Null => _ = found.insert(format!("{path} null\n")),
        }
    }
    let mut found = BTreeSet::new();
    values.into_iter().for_each(|value| walk("", &value, &mut found));
    found.into_iter().collect()
}

#[test]
fn commands_and_their_options() {
    let overview = output("--help");
    let commands = overview.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands = commands.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let lines = Vec::from_iter(commands.filter(|&command| command != "help").map(|command| format!("{command} -h")));
    assert_data_eq!(overview + "\n" + &transcript(&lines, |help| help), file!["snapshots/help.txt"].raw());
}

#[test]
fn options_that_a_command_has_no_use_for_are_still_taken() {
    for command in ["solve", "count", "check", "hint", "explain", "rate", "convert", "dedupe", "shuffle", "study"] {
        ninefold(&[command, "--seed", "1", "--timeout", "60", "-j", "1", PUZZLE]).assert().success();
    }
}

#[test]
fn the_fields_of_json_lines() {
    let played = PUZZLE.replacen('.', "+6", 1);
    let lines = [
        format!("solve {SMALL} {CLASHING} samples/killer.json"),
        format!("solve --all {SEVERAL}"),
        format!("solve --candidates {SEVERAL}"),
        format!("count {SEVERAL} {}", &PUZZLE[1..]),
        format!("check --minimal {SMALL} {SEVERAL} {CLASHING} {played} {PUZZLE},{SOLUTION} samples/killer.json"),
        format!(
            "check {} {}",
            PUZZLE.replace("8.5.3", "5.8.3"),
            r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1"],"value":5}]}"#
        ),
        format!("hint {PUZZLE} {played} {SOLUTION}"),
        format!("explain {CHAINED} samples/killer.json"),
        format!("rate --cap 2 {SMALL} {PUZZLE}"),
        "generate --seed 1 --size 6 --variant jigsaw,diagonal".to_owned(),
        format!("convert --box 3x2 --variant diagonal {}", &EMPTY[..36]),
        format!("convert {played} {PUZZLE},{SOLUTION}"),
        format!("dedupe {PUZZLE}"),
        format!("shuffle {PUZZLE},{SOLUTION}"),
        format!("study --trace {PUZZLE}"),
        format!("study --no-search {PUZZLE}"),
        "study --random 20 --seed 1 --growth --slower-than 0.000000001".to_owned(),
        format!("study --compare --rules singles --timeout 60 {SMALL}"),
    ];
    let shape = |text: String| fields(text.lines().map(|line| serde_json::from_str(line).unwrap()));
    assert_data_eq!(transcript(&lines.map(|line| line + " --json"), shape), file!["snapshots/json.txt"].raw());
}

#[test]
fn lines_and_the_columns_of_tables() {
    // Which of several solutions is shown may change, so `solve` is given no such puzzle.
    let lines = ["solve".to_owned(), format!("count {SEVERAL}"), format!("check {SEVERAL}"), format!("rate {SEVERAL}")];
    let lines = lines.map(|line| format!("{line} {PUZZLE} {CLASHING} {}", &PUZZLE[1..]));
    let lines = Vec::from_iter(lines.into_iter().flat_map(|line| [line.clone(), line + " --csv"]));
    assert_data_eq!(transcript(&lines, |text| text), file!["snapshots/lines.txt"].raw());
}

#[test]
fn the_fields_of_routes() {
    let killer = std::fs::read_to_string("samples/killer.json").unwrap();
    let played = json!({ "puzzle": SMALL, "progress": "12.4...3....4..." });
    let mut text = String::new();
    for (route, requests) in [
        ("read", vec![json!({ "text": format!("{SMALL}\n{}", &PUZZLE[1..]), "from": "auto", "symbols": "1234" })]),
        ("generate", vec![json!({ "size": 4, "variants": ["diagonal"], "difficulty": "easy", "seed": 1 })]),
        ("solve", vec![played.clone()]),
        ("check", vec![json!({ "puzzle": SMALL, "clues": "22.4...3....4..." }), json!({ "puzzle": killer })]),
        ("hint", vec![played, json!({ "puzzle": PUZZLE, "technique": "singles", "without": ["naked-single"] })]),
        ("explain", vec![json!({ "puzzle": CHAINED, "timeout": 60 })]),
        ("rate", vec![json!({ "puzzle": SMALL })]),
        (
            "study",
            vec![
                json!({ "puzzle": PUZZLE, "rules": ["singles"], "cell_order": "first", "value_order": "random", "seed": 1 }),
            ],
        ),
        (
            "print",
            vec![
                json!({ "puzzle": SMALL, "to": "svg", "step": 1 }),
                json!({ "puzzle": SMALL, "to": "pdf", "paper": "a5" }),
            ],
        ),
        ("board", vec![json!({ "puzzle": killer })]),
        ("solutions", vec![json!({ "puzzle": SEVERAL, "limit": 2 })]),
        ("count", vec![json!({ "puzzle": SEVERAL, "limit": 2 })]),
        ("candidates", vec![json!({ "puzzle": SEVERAL })]),
        ("convert", vec![json!({ "puzzle": PUZZLE, "to": "grid", "canonical": true })]),
        ("shuffle", vec![json!({ "puzzle": format!("{PUZZLE},{SOLUTION}"), "copies": 2, "seed": 1 })]),
    ] {
        let replies = requests.iter().map(|request| Api::new().respond(route, request.to_string().as_bytes()).unwrap());
        text += &format!("POST /api/{route}\n{}\n", fields(replies));
    }
    assert_data_eq!(text, file!["snapshots/routes.txt"].raw());
}

#[test]
fn what_a_seed_names() {
    let orders = [
        "3",
        "2 --start 1000",
        "2 --difficulty easy",
        "2 --difficulty medium --symmetry mirror",
        "2 --difficulty hard --symmetry diagonal",
        "2 --difficulty expert --symmetry rotate90",
        "--rating 7.5-9 --symmetry none",
        "2 --minimal --symmetry none",
        "--clues 23-24",
        "--technique x-wing",
        "--size 4 --pattern .2.4...3....4...",
        "--size 6 --box 3x2",
        "--size 12",
        "--size 16 --difficulty easy",
        "--size 5 --variant latin",
        "--variant diagonal",
        "--variant windoku,anti-king",
        "--variant jigsaw --json",
        "--variant killer --size 6",
        "--variant killer",
        "--variant samurai --difficulty easy",
        "--variant thermometer,kropki",
        "--variant arrow,renban,killer,sandwich --size 6",
        "--variant whispers,between,palindrome,xv --size 8",
    ];
    let mut lines = Vec::from(orders.map(|order| format!("generate {order} --seed 1")));
    lines.push("generate 2 --csv --seed 1".to_owned());
    lines.push("minimize --seed 1 samples/lines.json".to_owned());
    lines.push(format!("minimize --symmetry rotate180 --seed 1 {SOLUTION}"));
    lines.push(format!("shuffle --copies 2 --seed 1 {PUZZLE} {CHAINED}"));
    assert_data_eq!(transcript(&lines, |text| text), file!["snapshots/seeds.txt"].raw());

    let lines = ["study --random 3 --value-order random --seed 1".to_owned()];
    let without_times =
        |text: String| text.lines().map(|line| format!("{}\n", line.rsplit_once('\t').unwrap().0)).collect();
    assert_data_eq!(transcript(&lines, without_times), file!["snapshots/study-seeds.txt"].raw());
}
