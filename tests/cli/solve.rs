use snapbox::{IntoData, str};

use crate::*;

#[test]
fn a_puzzle_can_be_an_argument_a_file_or_standard_input() {
    ninefold(&["solve", PUZZLE]).assert().success().stdout_eq(lines(&[SOLUTION])).stderr_eq("");
    ninefold(&["solve"]).stdin(PUZZLE).assert().success().stdout_eq(lines(&[SOLUTION]));
    ninefold(&["solve", "samples/drawn.txt", "-", ".2.4...3....4..."]).stdin(PUZZLE).assert().success().stdout_eq(
        str![[r#"
586197243241368975793542816674219538825736194319854627967481352152673489438925761
417369825632158947958724316825437169791586432346912758289643571573291684164875293
3214142323414132

"#]],
    );
}

#[test]
fn each_puzzle_gets_one_line_even_if_it_is_damaged() {
    let input = lines(&[PUZZLE, &PUZZLE[1..], CLASHING, "# a comment", &PUZZLE.replace('7', "l"), EMPTY, PUZZLE]);
    ninefold(&["solve"])
        .stdin(input)
        .assert()
        .code(2)
        .stdout_eq(str![[r#"
417369825632158947958724316825437169791586432346912758289643571573291684164875293
unreadable
no solution
unreadable
174285396396174285285396174417528639639417528528639417741852963963741852852963741
417369825632158947958724316825437169791586432346912758289643571573291684164875293

"#]])
        .stderr_eq(str![[r#"
error: <stdin>:2: found 80 cells where 81 are needed
warning: <stdin>:3: the puzzle has no solution; `check` looks for a misprint
error: <stdin>:5: found "l" at r3c4, where a 9x9 grid needs 1 to 9 or a blank
warning: <stdin>:6: the puzzle has several solutions; this is one of them, and `check` looks for the cause

"#]]);
}

#[test]
fn json_gives_the_status_of_each_puzzle() {
    let input = lines(&[PUZZLE, CLASHING, &PUZZLE[1..]]);
    ninefold(&["solve", "--json", "-", SEVERAL]).stdin(input).assert().code(2).stdout_eq(str![[r#"
{"puzzle":"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......","status":"unique","solution":"417369825632158947958724316825437169791586432346912758289643571573291684164875293"}
{"puzzle":"77...............................................................................","status":"none","solution":null}
{"puzzle":null,"status":"unreadable","error":"<stdin>:3: found 80 cells where 81 are needed"}
{"puzzle":"12343412........","status":"multiple","solution":"1234341221434321"}

"#]].raw());
    ninefold(&["solve", "--json", "--first", SEVERAL]).assert().success().stdout_eq(
        str![[r#"
{"puzzle":"12343412........","status":"solved","solution":"1234341221434321"}

"#]]
        .raw(),
    );
}

#[test]
fn the_exit_status_ranks_the_faults() {
    let endless = ["--all", "--limit", "0", "--timeout", "0.01", "-o", "/dev/null", EMPTY];
    ninefold(&["solve", PUZZLE, SEVERAL]).assert().code(0);
    ninefold(&["solve", PUZZLE, CLASHING]).assert().code(1);
    if cfg!(unix) {
        ninefold(&["solve", CLASHING]).args(endless).assert().code(3);
        ninefold(&["solve", CLASHING, &PUZZLE[1..]]).args(endless).assert().code(2);
    }
}

#[test]
fn all_lists_solutions_up_to_a_limit() {
    let clash = "11..............";
    ninefold(&["solve", "--all", SEVERAL, clash]).assert().code(1).stdout_eq(str![[r#"
1234341221434321
1234341223414123
1234341241232341
1234341243212143

no solution


"#]]);
    ninefold(&["solve", "--all", "--limit", "2", "--json", SEVERAL, clash]).assert().stdout_eq(str![[r#"
{"puzzle":"12343412........","solutions":["1234341221434321","1234341223414123"],"status":"multiple","count":2,"exact":false}
{"puzzle":"11..............","solutions":[],"status":"none","count":0,"exact":true}

"#]].raw());
    ninefold(&["solve", "--all", "--limit", "1", SEVERAL]).assert().success().stderr_eq(str![[r#"
warning: <argument 1>:1: stopped at 1 solution; --limit raises that

"#]]);
}

#[test]
fn stats_count_each_kind_of_outcome() {
    ninefold(&["solve", "--stats", PUZZLE, CLASHING, PUZZLE])
        .assert()
        .stderr_eq("...\nSolved 2 of 3 puzzles in [..] ([..] a second): 2 with one solution, 1 with no solution.\n");
}

#[test]
fn warnings_are_capped() {
    let output = ninefold(&["solve"]).stdin(lines(&[EMPTY; 25])).output().unwrap();
    let warnings = String::from_utf8(output.stderr).unwrap();
    assert_eq!(warnings.lines().count(), 11);
    assert!(warnings.contains("15 more warnings"), "{warnings}");
}

#[test]
fn the_loose_rule_is_suggested_where_it_would_work() {
    let text = format!("grid: {} and\n then {}!\n", &PUZZLE[..40], &PUZZLE[40..]);
    ninefold(&["solve"]).stdin(&text).assert().code(2).stderr_eq(str![[r#"
error: <stdin>: no puzzle found: no line looks like a puzzle, or like a row of one; to take every digit and dot as a cell, use --from loose
note: <stdin>:1: passed over 2 lines of text, from this one on

"#]]);
    ninefold(&["solve", "--from", "loose"]).stdin(&text).assert().success().stdout_eq(lines(&[SOLUTION]));
}

#[test]
fn answers_keep_the_symbols_of_the_input() {
    ninefold(&["solve", "samples/16x16.txt"]).assert().success().stdout_eq(str![[r#"
13B09EF6572DA48C245601378ACF9DBE7E89ABCD0413256FACDF284569BE01370127B659D3A8CEF4D59BFA2CE6043718E6F38014B27C5AD948CA73DEF159620B3A056C814DE7FB92B71E3D9A2F864C509F4852EBAC30D671C26D470F159BE8A359E2D4607BF183CA6071C9A23845BFED8DAC1FB39E627045FB34E578C0DA1926

"#]]);
    ninefold(&["solve", "--symbols", "WXYZ", ".X.Z...Y....Z..."]).assert().success().stdout_eq("YXWZWZXYXYZWZWYX\n");
}

#[test]
fn rules_are_given_by_flags() {
    ninefold(&["count", "--limit", "2", "samples/diagonal.txt"]).assert().stdout_eq("2+\n");
    ninefold(&["count", "--variant", "diagonal", "samples/diagonal.txt"]).assert().stdout_eq("1\n");
    ninefold(&["count", "--variant", "jigsaw", "samples/jigsaw.txt"]).assert().stdout_eq("1\n");
    ninefold(&["count", "--variant", "latin", &EMPTY[..16]]).assert().stdout_eq("576\n");
    ninefold(&["count", "--regions", "AABBAABBCCDDCCDD", &EMPTY[..16]]).assert().stdout_eq("288\n");
    let column = "1.....2.....3.....4.....5.....6.1...";
    ninefold(&["count", "--limit", "1", "--box", "2x3", &column.replace("6.1", "6.5")]).assert().stdout_eq("0\n");
    ninefold(&["count", "--limit", "1", "--box", "3x2", &column.replace("6.1", "6.5")]).assert().stdout_eq("1+\n");
}

#[test]
fn impossible_rules_are_named() {
    ninefold(&["solve", "--box", "2x3", PUZZLE]).assert().code(2).stderr_eq(str![[r#"
error: <argument 1>:1: boxes of 2x3 cells do not fit a grid with 9 digits

"#]]);
    ninefold(&["solve", "--regions", "AAABAABBCCDDCCDD", SEVERAL]).assert().code(2).stderr_eq(str![[r#"
error: <argument 1>:1: region A, which starts at r1c1, has 5 cells, but a region needs 4

"#]]);
    ninefold(&["solve", "--variant", "windoku", &EMPTY[..36]]).assert().code(2).stderr_eq(str![[r#"
error: <argument 1>:1: windoku needs square boxes, which this size or these rules do not give

"#]]);
    ninefold(&["solve", "--variant", "yin-yang", PUZZLE]).assert().code(2).stderr_eq(str![[r#"
error: invalid value 'yin-yang' for '--variant <LIST>': no variant is called `yin-yang`; the choices are diagonal, falling-diagonal, rising-diagonal, windoku, disjoint-groups, anti-knight, anti-king, non-consecutive, latin, jigsaw

For more information, try '--help'.

"#]]);
}

#[test]
fn a_list_of_solutions_in_json_keeps_the_rules() {
    let output = ninefold(&["solve", "--all", "--json", "samples/constraints.json"]).output().unwrap();
    let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(line["constraints"].as_array().unwrap().len(), 3);
    assert_eq!(line["count"], line["solutions"].as_array().unwrap().len());
}
