//! The command's own limits. Those of the formats, the layouts and the server are tested with each of these.

use crate::*;

#[test]
fn a_book_holds_ten_thousand_puzzles() {
    let refusal = "error: <stdin>:10001: the number of puzzles in a book is over the limit of 10,000\n";
    ninefold(&["print"]).stdin(lines(&[PUZZLE; 10_001])).assert().code(2).stdout_eq("").stderr_eq(refusal);
}

#[test]
fn a_viewer_holds_a_hundred_puzzles() {
    let refusal = "error: <stdin>:101: the number of puzzles in a viewer is over the limit of 100\n";
    ninefold(&["explain", "--html", "-"])
        .stdin(lines(&[PUZZLE; 101]))
        .assert()
        .code(2)
        .stdout_eq("")
        .stderr_eq(refusal);
}

#[test]
fn an_option_out_of_range_is_told_its_range() {
    for (arguments, range) in [
        (&["solve", "-j", "1025", PUZZLE][..], "0..=1024"),
        (&["generate", "--size", "3"], "4 to 25"),
        (&["generate", "--size", "26"], "4 to 25"),
        (&["generate", "--rating", "12-13"], "1.0 to 11.9"),
        (&["print", "--paper", "3x41", PUZZLE], "4 to 40 inches"),
    ] {
        ninefold(arguments).assert().code(2).stdout_eq("").stderr_eq(format!("error: [..]{range}[..]\n..."));
    }
}
