//! The command and the routes run the same jobs, and so give the same answers.

use ninefold::{Api, jobs};
use serde_json::{Value, json};

use crate::*;

/// A job, with its request as the command's arguments and as the fields of a route.
fn requests() -> Vec<(&'static str, &'static str, Value)> {
    vec![
        ("solve", "solve --first", json!({ "first": true })),
        ("solutions", "solve --all --limit 3", json!({ "limit": 3 })),
        ("count", "count --limit 3", json!({ "limit": 3 })),
        ("candidates", "solve --candidates", json!({})),
        ("check", "check --minimal", json!({ "minimal": true })),
        ("check", "check --conflict", json!({ "conflict": true })),
        ("estimate", "count --estimate", json!({})),
        ("hint", "hint --technique singles", json!({ "technique": "singles", "illustrated": false })),
        ("explain", "explain --without pointing", json!({ "without": ["pointing"], "illustrated": false })),
        ("rate", "rate --cap 2", json!({ "cap": 2 })),
    ]
}

#[test]
fn a_route_gives_each_field_that_the_command_does() {
    let killer = std::fs::read_to_string("samples/killer.url").unwrap();
    for (job, line, fields) in requests() {
        for puzzle in [PUZZLE, SEVERAL, CLASHING, killer.trim()] {
            let output = ninefold(&Vec::from_iter(line.split(' '))).args(["--json", puzzle]).output().unwrap();
            let written: Value = serde_json::from_slice(&output.stdout).unwrap();
            let mut request = fields.clone();
            request["puzzle"] = puzzle.into();
            let reply = Api::new().respond(job, request.to_string().as_bytes()).unwrap();
            for (name, value) in reply.as_object().unwrap() {
                assert_eq!(&written[name], value, "`{name}` of `{line}` on {puzzle}");
            }
        }
    }
}

#[test]
fn every_job_is_a_route_in_the_manual() {
    let manual = std::fs::read_to_string("docs/routes.md").unwrap();
    for job in jobs::names() {
        assert!(Api::routes().any(|route| route == job) && manual.contains(&format!("\n| `{job}` |")), "{job}");
    }
}
