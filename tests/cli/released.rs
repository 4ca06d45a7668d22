//! What release 0.1 gave, which every later one must give too. The files in `released/` were written by that release,
//! and are never to be made anew. They leave out what `docs/compatibility.md` lets change, such as sentences.

use ninefold::Api;
use serde_json::Value;

use crate::*;

fn recorded(name: &str) -> Vec<String> {
    std::fs::read_to_string(format!("tests/cli/released/{name}")).unwrap().lines().map(str::to_owned).collect()
}

fn run(arguments: &[&str], input: &str) -> (Option<i32>, Vec<String>) {
    let output = ninefold(arguments).stdin(input).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect())
}

fn parsed(lines: &[String]) -> Value {
    lines.iter().map(|line| serde_json::from_str::<Value>(line).unwrap()).collect()
}

/// `new` is `old`, apart from added fields. An f-puzzles object may gain none, since they would be rules.
#[track_caller]
fn assert_kept(old: &Value, new: &Value, place: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) if !old.contains_key("grid") => {
            for (key, value) in old {
                let kept = new.get(key).unwrap_or_else(|| panic!("{place} has lost `{key}`"));
                assert_kept(value, kept, &format!("{place}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_kept(old, new, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(new, old, "{place}"),
    }
}

#[test]
fn seeds_of_killers_and_of_techniques() {
    // The quickest come first.
    for line in recorded("seeds.tsv").into_iter().take(scale::scaled(30) as usize) {
        let (order, row) = line.split_once('\t').unwrap();
        let command = format!("generate {order} --seed 2 --csv -j 1");
        let (_, lines) = run(&Vec::from_iter(command.split(' ')), "");
        assert!(lines[1] == row || lines[1].starts_with(&format!("{row},")), "{command} gave {}", lines[1]);
    }
}

#[test]
fn ratings_under_every_named_constraint() {
    let cases = recorded("ratings.tsv");
    let (ratings, links): (Vec<&str>, Vec<&str>) = cases.iter().map(|line| line.rsplit_once('\t').unwrap()).unzip();
    let (_, rated) = run(&["rate"], &lines(&links));
    assert_eq!(rated.len(), ratings.len());
    for ((line, rating), link) in rated.iter().zip(ratings).zip(links) {
        assert_eq!(Vec::from_iter(line.split('\t').skip(2).take(2)).join("\t"), rating, "{link}");
    }
}

#[test]
fn the_json_of_commands_and_routes() {
    for case in parsed(&recorded("json.jsonl")).as_array().unwrap() {
        if let Some(route) = case["route"].as_str() {
            let request = case["request"].to_string();
            let reply = Api::new().respond(route, request.as_bytes()).unwrap();
            assert_kept(&case["reply"], &reply, &format!("{route} {request}"));
        } else {
            let command = Vec::from_iter(case["command"].as_array().unwrap().iter().filter_map(Value::as_str));
            let (exit_status, lines) = run(&command, "");
            assert_kept(&case["lines"], &parsed(&lines), &command.join(" "));
            assert_eq!(case["exit"], exit_status.unwrap(), "{command:?}");
        }
    }
}

#[test]
fn stored_json_opens_whole() {
    let (_, written) = run(&["convert", "--to", "json", "tests/cli/released/stored.jsonl"], "");
    assert_kept(&parsed(&recorded("stored.jsonl")), &parsed(&written), "stored.jsonl");
}
