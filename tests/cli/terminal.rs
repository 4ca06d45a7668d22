//! What a person sees. The command runs on a pseudo-terminal.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use snapbox::{assert_data_eq, file};

use crate::*;

pub fn screen(arguments: &[&str], colour: bool) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(arguments).env_clear().env("TERM", "xterm").envs((!colour).then_some(("NO_COLOR", "1")));
    let mut child = command.stdout(terminal.slave).stderr(Stdio::null()).spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    // Linux reports the end of a terminal's output as an error.
    _ = File::from(terminal.master).read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn grids_are_drawn_with_a_sentence_where_one_is_due() {
    let unsolvable = "12....3...4.....";
    let drawn =
        screen(&["solve", PUZZLE, CLASHING, SEVERAL, unsolvable, "samples/16x16.txt", "samples/samurai.txt"], false);
    assert_data_eq!(drawn, file!["snapshots/solve-terminal.txt"].raw());
}

#[test]
fn a_jigsaw_is_drawn_with_its_regions() {
    let drawn = screen(&["solve", "--variant", "jigsaw", "samples/jigsaw.txt"], false);
    assert_data_eq!(drawn, file!["snapshots/jigsaw-terminal.txt"].raw());
}

#[test]
fn colour_sets_clues_apart_from_found_digits() {
    let drawn = screen(&["solve", ".2.4...3....4..."], true);
    assert!(drawn.contains("│ \x1b[36m3\x1b[0m \x1b[1m2\x1b[0m │"), "{drawn:?}");
}

#[test]
fn counts_are_sentences() {
    let drawn = screen(
        &["count", "--limit", "2000", "--variant", "anti-knight", EMPTY, &EMPTY[..16], "1.....1........."],
        false,
    );
    assert_data_eq!(
        drawn,
        snapbox::str![[r#"
<argument 1>:1: At least 2,000 solutions; --limit looks for more, and --estimate says about how many.
<argument 2>:1: Exactly 24 solutions.
<argument 3>:1: No solution: r1c1 and r2c3 both hold 1 a knight's move apart.

"#]]
    );
}

#[test]
fn a_title_cannot_command_the_terminal() {
    let titled = format!("{PUZZLE} title\x1b[2J\u{9b}");
    for arguments in [&["dedupe"][..], &["convert", "--to", "csv"], &["convert", "--to", "json"], &["solve", "--csv"]] {
        let shown = screen(&[arguments, &[&titled]].concat(), true);
        assert!(shown.contains("[2J\\u{9b}") && !shown.contains('\x1b'), "{shown:?}");
    }
}
