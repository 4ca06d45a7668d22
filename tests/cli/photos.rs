//! Pictures as the command's input.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION, ninefold};

const PHOTO: &str = "samples/photo.jpg";

#[test]
fn a_photograph_is_an_input_like_any_other() {
    ninefold(&["solve", PHOTO]).assert().success().stdout_eq(format!("{SOLUTION}\n"));
    let piped = ninefold(&["check", "--json"]).stdin(std::fs::read(PHOTO).unwrap()).output().unwrap();
    let reply: Value = serde_json::from_slice(&piped.stdout).unwrap();
    assert_eq!((&reply["puzzle"], &reply["wrong_entries"]), (&json!(PUZZLE), &json!(["r9c9=9"])));
    assert!(reply["doubtful"].is_array());
}

#[test]
fn doubtful_cells_are_warned_of() {
    let record = json!({ "puzzle": PUZZLE, "doubtful": ["r1c1", "r1c2"] }).to_string();
    let warning = String::from_utf8(ninefold(&["hint", &record]).output().unwrap().stderr).unwrap();
    assert!(warning.contains("check what was read: r1c1 as 4, r1c2 as empty"), "{warning}");
}
