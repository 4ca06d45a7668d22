use snapbox::{IntoData, file, str};

use crate::*;

/// It needs locked candidates, then a skyscraper.
const EXPERT: &str = "........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...";
/// No single can be placed at the start.
const STUCK: &str = "3..8...16.......5.6.7..12.....9..8...9..4..3...5..7.....46..1.9.1.......82...5..4";
const SMALL: &str = ".2.4...3....4...";

fn json(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_slice(&ninefold(arguments).output().unwrap().stdout).unwrap()
}

#[test]
fn a_rating_comes_with_its_grade_and_hardest_technique() {
    ninefold(&["rate", EXPERT, STUCK, SMALL]).assert().success().stdout_eq(
        str![[r#"
4.6	expert	4.6/1.2/1.2	unique-loop
7.8	extreme	7.8/2.6/2.6	nishio
1.2	easy	1.2/1.2/1.2	hidden-single	not comparable with the classic scale

"#]]
        .raw(),
    );
    ninefold(&["rate", "--json", EXPERT]).assert().success().stdout_eq(str![[r#"
{"puzzle":"........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...","status":"unique","comparable":true,"ed":1.2,"ep":1.2,"er":4.6,"grade":"expert","technique":"unique-loop"}

"#]].raw());
}

#[test]
fn rating_keeps_columns_stops_at_a_cap_and_ends_with_a_histogram() {
    let table = format!("id,puzzle\na,{EXPERT}\nb,{STUCK}\nc,{CLASHING}\nd,{PUZZLE}\ne,{EXPERT}\n");
    ninefold(&["rate", "--csv", "--cap", "5", "--histogram"])
        .stdin(table)
        .assert()
        .code(1)
        .stdout_eq(str![[r#"
id,puzzle,er,ep,ed,grade,technique,comparable,status
a,........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...,4.6,1.2,1.2,expert,unique-loop,true,unique
b,3..8...16.......5.6.7..12.....9..8...9..4..3...5..7.....46..1.9.1.......82...5..4,>5.0,,,,,true,unique
c,77...............................................................................,,,,,,,none
d,4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......,2.6,1.2,1.2,hard,pointing,true,unique
e,........5.9.........41.79....3.9.2.......1..42..5..7......89.61...41..8..5...2...,4.6,1.2,1.2,expert,unique-loop,true,unique

"#]].raw())
        .stderr_eq(str![[r#"
 2.6 hard    1 █████████████████████████
 4.6 expert  2 ██████████████████████████████████████████████████
above 5.0    1 █████████████████████████
not rated    1 █████████████████████████

"#]].raw());
}

#[test]
fn an_improper_puzzle_gets_the_diagnosis_of_check() {
    let diagnosis = ninefold(&["check", CLASHING, SEVERAL]).output().unwrap().stdout;
    for command in ["hint", "explain", "rate"] {
        ninefold(&[command, CLASHING, SEVERAL]).assert().code(1).stdout_eq(diagnosis.clone());
    }
}

#[test]
fn a_hint_gives_away_only_what_is_asked() {
    let hint = |reveal: &str| ninefold(&["hint", "--reveal", reveal, EXPERT]).assert().success();
    hint("where").stdout_eq(
        str![[r#"
Look at box 2.

"#]]
        .raw(),
    );
    hint("technique").stdout_eq(
        str![[r#"
Look at box 2: hidden single.

"#]]
        .raw(),
    );
    hint("move").stdout_eq(
        str![[r#"
Hidden single: r1c4=9. r1c4 is the only place for 9 in box 2.

"#]]
        .raw(),
    );
    assert_eq!(json(&["hint", "--json", "--reveal", "where", EXPERT])["steps"][0].as_object().unwrap().len(), 1);
}

#[test]
fn a_hint_names_wrong_entries_first() {
    ninefold(&["hint", &format!("4+9{}", &PUZZLE[2..])]).assert().success().stdout_eq("The 9 in r1c2 is wrong.\n");
    ninefold(&["hint", &format!("+9{}", &EXPERT[1..])]).assert().success().stdout_eq("The 9 in r1c1 is wrong.\n");
    ninefold(&["hint", SOLUTION]).assert().success().stdout_eq("The puzzle is finished, and right.\n");
}

#[test]
fn a_step_carries_its_pattern() {
    let step = &json(&["hint", "--json", "--all", "--technique", "aic", STUCK])["steps"][0];
    snapbox::assert_data_eq!(serde_json::to_string_pretty(step).unwrap(), file!["snapshots/step.txt"].raw());
}

#[test]
fn techniques_can_be_switched_off() {
    let used = |without: &str| json(&["explain", "--json", "--without", without, EXPERT])["summary"].to_string();
    assert!(used("forcing").contains("skyscraper") && !used("wings,turbots").contains("skyscraper"));
    ninefold(&["explain", "--without", "singles", SMALL])
        .assert()
        .code(3)
        .stdout_eq("...\nThe techniques run out here[..]\n...");
    ninefold(&["explain", "--without", "cycle", SMALL])
        .assert()
        .code(2)
        .stderr_eq("[..]no technique of hints is called `cycle`; [..]\n...");
}

#[test]
fn an_explanation_is_numbered_and_summed_up() {
    ninefold(&["explain", EXPERT, SMALL]).assert().success().stdout_eq(file!["snapshots/explain.txt"].raw());
    ninefold(&["explain", "--step", "99", SMALL])
        .assert()
        .code(2)
        .stderr_eq("[..]there is no step 99: the explanation has 12 steps\n");
}

#[cfg(unix)]
#[test]
fn a_person_sees_the_pattern_on_the_grid() {
    let screens = [
        &["hint", EXPERT][..],
        &["hint", "--reveal", "move", EXPERT],
        &["explain", "--step", "1", STUCK],
        &["rate", EXPERT, SMALL],
    ];
    let screens: String = screens.iter().map(|arguments| terminal::screen(arguments, false)).collect();
    snapbox::assert_data_eq!(screens, file!["snapshots/logic-terminal.txt"].raw());
    assert!(terminal::screen(&["explain", "--step", "1", STUCK], true).contains("\x1b[31m"));
}

#[test]
fn a_draft_gets_the_steps_that_hold_in_all_its_solutions() {
    let draft = "12343412........";
    ninefold(&["explain", "123.3412........"]).assert().code(1);
    ninefold(&["explain", "--draft", "123.3412........"]).assert().success().stdout_eq(str![[r#"
<argument 1>:1
1. Full house: r1c4=4
   r1c4 is the last open cell of row 1, which lacks only 4.
The draft has several solutions, and its way in ends here, after 1 step: full house ×1.

"#]]);
    let answer = json(&["hint", "--draft", "--json", draft]);
    assert_eq!((&answer["status"], &answer["steps"]), (&"multiple".into(), &serde_json::json!([])));
    assert_eq!(json(&["explain", "--draft", "--json", SMALL])["status"], "unique");
}

#[test]
fn each_idea_of_a_variant_is_told_in_its_own_terms() {
    let cases = [
        r#"{"type":"cage","cells":["r1c1","r1c2","r1c3"],"sum":22}"#,
        r#"{"type":"renban","cells":["r4c1","r4c2","r4c3","r4c4","r4c5"]}"#,
        r#"{"type":"arrow","bulb":["r3c1"],"line":["r3c1","r3c2","r3c3"]}"#,
        r#"{"type":"thermometer","cells":["r2c2","r2c3","r2c4"]}"#,
        r#"{"type":"whispers","gap":5,"cells":["r1c1","r1c2","r1c3"]},{"type":"one-of","cell":"r1c1","digits":[1,2,3]}"#,
        r#"{"type":"entropic","cells":["r1c1","r1c2","r1c3","r1c4"]},{"type":"one-of","cell":"r1c1","digits":[1,2]}"#,
        r#"{"type":"difference","difference":1,"cells":["r1c1","r1c2"]},{"type":"odd","cell":"r1c1"}"#,
        r#"{"type":"sandwich","clue":"r0c7","sum":35}"#,
        r#"{"type":"cage","cells":["r1c1","r1c2","r1c3","r1c4"],"sum":20},{"type":"cage","cells":["r1c5","r1c6","r1c7","r1c8","r1c9","r2c9"],"sum":32}"#,
        r#"{"type":"x","cells":["r1c1","r1c2"]},{"type":"cage","cells":["r1c3","r1c4"],"sum":15},{"type":"cage","cells":["r1c5","r1c6"],"sum":14}"#,
        r#"{"type":"clone","cells":["r1c1"],"copies":["r5c5"]},{"type":"one-of","cell":"r1c1","digits":[3,4]}"#,
    ];
    let puzzles = cases.map(|list| format!(r#"{{"puzzle":"{}","constraints":[{list}]}}"#, ".".repeat(81)));
    ninefold(&["explain", "--draft", "--without", "forcing"])
        .stdin(puzzles.join("\n"))
        .assert()
        .success()
        .stdout_eq(file!["snapshots/ideas.txt"].raw());
}

#[test]
fn one_reason_is_drawn_by_itself() {
    let answer = json(&["explain", "--json", "--without", "chains,als,wings", STUCK]);
    let steps = answer["steps"].as_array().unwrap();
    let number = (1 + steps.iter().position(|step| step["reasons"].as_array().unwrap().len() > 1).unwrap()).to_string();
    let drawn = ninefold(&["explain", "--without", "chains,als,wings", "--step", &number, "--reason", "2", STUCK])
        .output()
        .unwrap()
        .stdout;
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let second = steps[number.parse::<usize>().unwrap() - 1]["reasons"][1].as_str().unwrap();
    assert!(words(&String::from_utf8(drawn).unwrap()).ends_with(second));
    ninefold(&["explain", "--without", "chains,als,wings", "--step", &number, "--reason", "99", STUCK])
        .assert()
        .code(2);
}
