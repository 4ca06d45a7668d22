use snapbox::{file, str};

use crate::*;

/// A 4x4 with a cage and a cosmetic line.
const DRAFT: &str = r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"7"}],"line":[{"lines":[["R2C1","R2C2"]]}]}"#;

#[test]
fn the_samples_are_proper_and_survive_a_link() {
    for sample in ["samples/killer.json", "samples/lines.json"] {
        let link = String::from_utf8(ninefold(&["convert", "--to", "sudokupad-link", sample]).output().unwrap().stdout)
            .unwrap();
        ninefold(&["check", sample, link.trim()]).assert().success().stdout_eq("unique\nunique\tanswer: right\n");
    }
}

#[test]
fn a_playable_puzzle_has_drawings_words_and_its_one_solution_but_the_default_stays_bare() {
    let fields = |options: &[&str], input: &str| {
        let output = ninefold(&["convert", input]).args(options).output().unwrap().stdout;
        let object: serde_json::Value = serde_json::from_slice(&output).unwrap();
        ["line", "ruleset", "solution"].map(|field| object.get(field).is_some())
    };
    let renban = ".Shape~4x4.Renban~R1C1~R1C2";
    assert_eq!(fields(&[], renban), [false; 3]);
    assert_eq!(fields(&["--to", "fpuzzles"], renban), [true, true, false]);
    assert_eq!(
        fields(&["--to", "fpuzzles"], &format!("{renban}.~R1C1_1~R1C3_3~R2C1_3~R2C3_1~R3C1_2~R3C2_1")),
        [true; 3]
    );
}

#[test]
fn a_setters_words_are_kept_and_only_a_rule_that_they_lack_is_added() {
    let worded = DRAFT.replacen('{', r#"{"ruleset":"Cages add up.","#, 1);
    ninefold(&["convert", "--to", "fpuzzles", "--variant", "anti-king", &worded]).assert().stdout_eq(str![[
        r#"[..]"ruleset":"Cages add up./nCells a king's move apart differ."[..]

"#
    ]]);
}

#[test]
fn a_setter_sees_what_is_still_possible_and_what_was_ignored() {
    ninefold(&["solve", "--candidates", DRAFT])
        .assert()
        .success()
        .stdout_eq(str![[r#"
34 34 12 12 12 12 34 34 1234 1234 1234 1234 1234 1234 1234 1234

"#]])
        .stderr_eq(str![[r#"
warning: <argument 1>:1: a rule may be missing, since these were ignored: 1 cosmetic line

"#]]);
}

#[test]
fn check_names_the_cage_with_a_misprinted_total() {
    let misprinted =
        std::fs::read_to_string("samples/killer.json").unwrap().replacen(r#""value":"7""#, r#""value":"8""#, 1);
    ninefold(&["check"]).stdin(misprinted).assert().code(1).stdout_eq(str![[r#"
no solution	solvable without: the 2-cell cage of 8 at r1c6

"#]]);
}

#[test]
fn json_output_carries_the_rules() {
    let json = ninefold(&["solve", "--json", DRAFT]).output().unwrap().stdout;
    ninefold(&["count"]).stdin(json).assert().success().stdout_eq("48\n");
}

#[test]
fn constraints_give_steps_with_sentences() {
    ninefold(&["explain", "samples/killer.json", "samples/lines.json"])
        .assert()
        .stdout_eq(file!["snapshots/explain-variants.txt"].raw());
}

#[test]
fn the_textbook_solver_keeps_to_constraints() {
    let solution = String::from_utf8(ninefold(&["solve", "samples/lines.json"]).output().unwrap().stdout).unwrap();
    for rules in ["singles", "singles,constraint"] {
        ninefold(&["study", "--rules", rules, "samples/lines.json"])
            .assert()
            .success()
            .stdout_eq(format!("{}[..]\n", solution.trim()));
    }
}
