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
