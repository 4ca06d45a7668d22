use snapbox::{IntoData, str};

use crate::*;

/// The first sample, which is symmetric, with its last clue misprinted or lost.
const MISPRINTED: &str = "3...1...5.97.35..8.8...4273139...54...........45...1627243...5.9..54.73.6...8...6";
const WITH_A_CLUE_LOST: &str = "13.5....8.......5....417...4...2.8....2.8.7....6.4...5...862....1.......8....4.7.";

#[test]
fn the_line_has_the_verdict_and_the_likeliest_repairs() {
    ninefold(&["check", PUZZLE]).assert().success().stdout_eq("unique\n");
    ninefold(&["check", MISPRINTED, WITH_A_CLUE_LOST, CLASHING]).assert().code(1).stdout_eq(str![[r#"
no solution	clashes: r9c1/r9c9	repairs: r9c9=4 r9c9=.	swaps: r8c9/r9c9
several solutions	repairs: r9c9=3 r9c9=6 r9c9=9 r5c8=3
no solution	clashes: r1c1/r1c2

"#]]);
    ninefold(&["check", "--json", MISPRINTED]).assert().code(1).stdout_eq(str![[r#"
{"puzzle":"3...1...5.97.35..8.8...4273139...54...........45...1627243...5.9..54.73.6...8...6","status":"none","broken":null,"clash_texts":["r9c1 and r9c9 both hold 6 in row 9"],"clashes":[{"cells":["r9c1","r9c9"],"digit":"6","house":"row 9"}],"differing":[],"repair_texts":["change the 6 in r9c9 to 4","remove the 6 from r9c9"],"repairs":["r9c9=4","r9c9=."],"repairs_complete":true,"solution":null,"swaps":[["r8c9","r9c9"]]}

"#]].raw());
}

#[test]
fn minimality_is_checked_on_request() {
    ninefold(&["check", "--minimal", PUZZLE, "32.4...3....4..."]).assert().success().stdout_eq(str![[r#"
unique	minimal
unique	redundant: r1c1

"#]]);
}

#[test]
fn a_players_mistakes_are_listed() {
    let played = format!(":0000:x:4+9{}:713::", &PUZZLE[2..]);
    ninefold(&["check"])
        .stdin(played)
        .assert()
        .success()
        .stdout_eq("unique\twrong entries: r1c2=9\twrongly struck: r1c3-7\n");
}

#[test]
fn a_digit_wrongly_struck_from_a_forum_grid_is_found() {
    let candidates =
        String::from_utf8(ninefold(&["convert", "--to", "candidates", PUZZLE]).output().unwrap().stdout).unwrap();
    ninefold(&["check"])
        .stdin(candidates.replacen("1679 ", "679  ", 1))
        .assert()
        .code(1)
        .stdout_eq("no solution[..]wrongly struck: r1c2-1\n");
}

#[test]
fn answers_are_judged_by_the_rules() {
    let table = format!("puzzle,prediction\n{SEVERAL},1234341243212143\n{SEVERAL},1234341243212111\n{SEVERAL},oops\n");
    ninefold(&["check", "--csv"])
        .stdin(table)
        .assert()
        .code(1)
        .stdout_eq(str![[r#"
puzzle,prediction,status,clashes,repairs,swaps,suspect_constraints,redundant,right,right_cells,blank_cells,redundant_constraints,conflict
12343412........,1234341243212143,multiple,,,,,,true,8,8,,
12343412........,1234341243212111,multiple,,,,,,false,6,8,,
12343412........,oops,multiple,,,,,,false,0,8,,

"#]])
        .stderr_eq(str![[r#"
warning: <stdin>:4: the answer is no grid for this puzzle, and counts as wrong: oops
Right answers: 1 of 3 (33.33%). Right cells, without the clues: 14 of 24 (58.33%).

"#]]);
}

#[test]
fn answers_can_come_from_a_second_file_of_the_same_length() {
    let answers = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&answers, lines(&["no solution", SOLUTION])).unwrap();
    let check = |puzzles: &[&str]| ninefold(&["check", "--answers"]).arg(answers.path()).stdin(lines(puzzles)).assert();
    check(&[PUZZLE; 2]).success().stdout_eq("unique\tanswer: wrong, 0 of 64 cells right\nunique\tanswer: right\n");
    check(&[PUZZLE; 3]).code(2).stderr_eq("...\nerror: [..]: there are fewer answers than puzzles\n...");
    check(&[PUZZLE; 1]).code(2).stderr_eq("...\nerror: [..]: there are more answers than puzzles\n...");
}

#[cfg(unix)]
#[test]
fn a_person_sees_the_grid_and_what_to_change() {
    let played = format!(":0000:x:4+9{}:713::", &PUZZLE[2..]);
    let screen = terminal::screen(&["check", "--minimal", MISPRINTED, WITH_A_CLUE_LOST, &played], false);
    snapbox::assert_data_eq!(screen, snapbox::file!["snapshots/check-terminal.txt"].raw());
}

/// Naming the symbols makes the reader build a record for every row.
#[test]
fn plain_rows_are_checked_as_records_are() {
    let (wrong, spaced, quoted) = (SOLUTION.replacen("41", "14", 1), format!(" {SOLUTION}"), format!("\"{SOLUTION}\""));
    let answers = [SOLUTION, &wrong, "", &spaced, &quoted, PUZZLE, "none", SOLUTION];
    let puzzles = [PUZZLE, PUZZLE, PUZZLE, MISPRINTED, PUZZLE, WITH_A_CLUE_LOST, PUZZLE];
    for (header, ending) in [("id,puzzle,solution", "\n"), ("id,puzzle,solution", "\r\n"), ("id,puzzle,remark", "\n")] {
        let row = |id: usize| format!("{id},{},{}{ending}", puzzles[id % 7], answers[id % 8]);
        let table = format!("{header}{ending}{}", String::from_iter((0..56).map(row)));
        for command in [&["check"][..], &["check", "--clean"]] {
            let run = |more: &[&str]| ninefold(&[command, more].concat()).stdin(table.clone()).output().unwrap();
            let (quick, general) = (run(&[]), run(&["--symbols", "1-9"]));
            assert!(general.stdout.len() > 1000);
            assert_eq!(quick, general);
        }
    }
}

#[test]
fn cleaning_keeps_only_the_rows_without_a_fault() {
    let wrong = SOLUTION.replacen("41", "14", 1);
    let rows =
        [(PUZZLE, SOLUTION), (PUZZLE, &wrong), (EMPTY, SOLUTION), (CLASHING, ""), (PUZZLE, ""), (&PUZZLE[1..], "")];
    let rows = Vec::from_iter(rows.iter().zip(1..).map(|((puzzle, answer), id)| format!("{id},{puzzle},{answer}\n")));
    let header = "id,puzzle,solution\n";
    ninefold(&["check", "--clean"])
        .stdin(header.to_owned() + &rows.concat())
        .assert()
        .code(2)
        .stdout_eq([header, &rows[0], &rows[4]].concat())
        .stderr_eq(lines(&[
            "error: <stdin>:7: found 80 cells where 81 are needed",
            "Kept 2 puzzles; dropped 1 unreadable, 1 with a wrong answer, 1 with no solution, 1 with several solutions.",
        ]));
    ninefold(&["check", "--clean", "--minimal", SOLUTION, PUZZLE]).assert().success().stdout_eq(lines(&[PUZZLE]));
}

#[test]
fn a_verdict_on_constraints_reads_back_as_its_puzzle() {
    let wrong = include_str!("../../samples/killer.json").replacen(r#""value":""#, r#""value":"1"#, 1);
    let verdict = ninefold(&["check", "--json"]).stdin(wrong).assert().code(1).get_output().stdout.clone();
    assert!(String::from_utf8_lossy(&verdict).contains(r#""suspect_constraints":[{"#));
    ninefold(&["count"]).stdin(verdict).assert().success().stdout_eq("0\n");
}
