//! Data sets: CSV output, `convert`, `dedupe` and `shuffle`.

use snapbox::str;

use crate::*;

fn output(arguments: &[&str], input: &str) -> String {
    String::from_utf8(ninefold(arguments).stdin(input).output().unwrap().stdout).unwrap()
}

#[test]
fn csv_output_keeps_the_other_columns() {
    let table = format!("id;puzzle;solution;note\n1;.2.4...3....4...;;\"a;b\"\n2;.2.4;;=1+1\n-3;{SEVERAL}\n");
    ninefold(&["solve", "--csv"]).stdin(&table).assert().code(2).stdout_eq(str![[r#"
id;puzzle;solution;note;ninefold_solution;status
1;.2.4...3....4...;;"a;b";3214142323414132;unique
2;.2.4;;'=1+1;;unreadable
-3;12343412........;;;1234341221434321;multiple

"#]]);
    ninefold(&["count", "--csv", &format!("{SEVERAL} # mine")]).assert().success().stdout_eq(str![[r#"
puzzle,answer,title,count,exact,status
12343412........,,mine,4,true,multiple

"#]]);
}

#[test]
fn convert_writes_every_format() {
    let formats = [
        "line",
        "grid",
        "candidates",
        "sukaku",
        "sadman",
        "simple-sudoku",
        "hodoku",
        "opensudoku",
        "ipuz",
        "json",
        "csv",
    ];
    let all: String =
        formats.iter().map(|format| output(&["convert", "--to", format], &format!("{PUZZLE} grid2\n"))).collect();
    snapbox::assert_data_eq!(all, snapbox::file!["snapshots/convert.txt"].raw());
    for format in formats {
        let written = output(&["convert", "--to", format], &lines(&[PUZZLE; 100]));
        assert_eq!(output(&["solve"], &written), lines(&[SOLUTION; 100]), "{format}");
    }
}

#[test]
fn a_format_that_cannot_hold_the_puzzle_refuses_it() {
    ninefold(&["convert", "--to", "line", "--variant", "diagonal", "samples/diagonal.txt"])
        .assert()
        .code(2)
        .stdout_eq("unreadable\n")
        .stderr_eq(str![[r#"
error: samples/diagonal.txt:2: the line format cannot hold the rules of this puzzle; --to json can

"#]]);
    let json = output(&["convert", "--variant", "diagonal", "samples/diagonal.txt"], "");
    assert_eq!(output(&["count"], &json), "1\n");
}

#[test]
fn shuffled_copies_keep_their_form_their_solution_and_their_columns() {
    let table = format!("id,quizzes,solutions\n7,{},{SOLUTION}\n", PUZZLE.replace('.', "0"));
    let copies = output(&["shuffle", "--copies", "50", "--seed", "1", "-j", "1"], &table);
    assert_eq!(copies, output(&["shuffle", "--copies", "50", "--seed", "1", "-j", "2"], &table));
    let rows: std::collections::BTreeSet<&str> = copies.lines().skip(1).collect();
    assert!(rows.len() == 50 && rows.iter().all(|row| row.starts_with("7,") && !row.contains('.')));
    assert_eq!(output(&["check"], &copies), "unique\tanswer: right\n".repeat(50));
    assert_eq!(output(&["convert", "--canonical"], &copies), output(&["convert", "--canonical"], PUZZLE).repeat(50));
    assert_eq!(output(&["dedupe"], &copies), lines(&copies.lines().take(2).collect::<Vec<_>>()));
}

#[test]
fn shuffle_moves_every_grid_in_a_row() {
    let copy = output(&["shuffle"], &format!("puzzle,solution,prediction\n{PUZZLE},{SOLUTION},{SOLUTION}\n"));
    let row: Vec<&str> = copy.lines().last().unwrap().split(',').collect();
    assert_eq!(output(&["solve"], row[0]).repeat(2), lines(&row[1..]));
}

#[test]
fn dedupe_keeps_whole_records_and_finds_leaks() {
    let samples = output(&["convert", "samples/classic.txt"], "");
    let copies = output(&["shuffle", "--copies", "2"], &samples);
    let input = format!("{PUZZLE}  # first\n{samples}{}\n{copies}{PUZZLE}\n", &PUZZLE[1..]);
    assert_eq!(output(&["dedupe"], &input), format!("{PUZZLE}  # first\n{samples}{}\n", &PUZZLE[1..]));
    let object = format!("{{\"id\": 1, \"puzzle\": \"{PUZZLE}\"}}\n");
    assert_eq!(output(&["dedupe"], &object.repeat(2)), object);
    let against =
        ninefold(&["dedupe", "--stats", "--against", "samples/classic.txt"]).stdin(copies + PUZZLE).assert().success();
    against.stdout_eq(lines(&[PUZZLE])).stderr_eq("Kept 1 puzzle; dropped 0 repeats and 10 leaks from --against.\n...");
    ninefold(&["dedupe", "--against", "samples/16x16.txt", PUZZLE]).assert().code(2).stdout_eq("");
}

#[test]
fn a_damaged_row_keeps_its_place_in_a_converted_table() {
    let table = format!("id,puzzle\n1,{}\n2,{PUZZLE}\n", &PUZZLE[1..]);
    ninefold(&["convert", "--to", "csv"]).stdin(table.clone()).assert().code(2).stdout_eq(table);
}

#[test]
fn prompts_for_variants_are_not_written_as_csv() {
    let run = ninefold(&["prompt", "--csv", PUZZLE, "samples/killer.json"]).assert().code(2);
    run.stderr_eq("error: samples/killer.json:1: CSV cannot hold the rules of this puzzle; write *.jsonl\n...");
}
