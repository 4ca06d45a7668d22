use std::fs;
use std::path::Path;

use snapbox::str;

use crate::*;

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_missing_file_is_named_and_the_others_are_answered() {
    let solve = ninefold(&["solve", "puzzles-2024.txt", PUZZLE]).assert().code(2);
    solve.stdout_eq(lines(&[SOLUTION])).stderr_eq("error: puzzles-2024.txt: cannot open it: [..]\n");
}

#[test]
fn input_without_puzzles_is_an_error() {
    ninefold(&["solve"]).stdin("").assert().code(2).stdout_eq("").stderr_eq(str![[r#"
error: <stdin>: no puzzle found: the input is empty

"#]]);
    ninefold(&["solve"]).stdin(&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"[..]).assert().code(2).stderr_eq(str![[r#"
error: <stdin>: this is binary data, not text

"#]]);
}

#[test]
fn a_line_past_the_limit_ends_the_run() {
    let input = lines(&[PUZZLE, &".".repeat(17 << 20), PUZZLE]);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("long.txt"), input).unwrap();
    let solve = ninefold(&["solve", "long.txt", PUZZLE]).current_dir(folder.path()).assert();
    solve.code(2).stdout_eq(lines(&[SOLUTION])).stderr_eq(str![[r#"
error: long.txt:2: the length of this line is over the limit of 16 MiB

"#]]);
}

#[test]
fn a_file_can_be_replaced_by_its_own_solutions() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), PUZZLE).unwrap();
    ninefold(&["solve", "a.txt", "-o", "a.txt"]).current_dir(folder.path()).assert().success().stdout_eq("");
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), lines(&[SOLUTION]));
    assert_eq!(names_in(folder.path()), ["a.txt"]);
}

#[test]
fn a_failed_run_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.txt"), "precious").unwrap();
    ninefold(&["solve", PUZZLE, "missing.txt", "-o", "out.txt"]).current_dir(folder.path()).assert().code(2);
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap(), "precious");
    assert_eq!(names_in(folder.path()), ["out.txt"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    ninefold(&["solve", PUZZLE, "-o", "/dev/full"]).assert().code(2).stderr_eq(str![[r#"
error: cannot write to /dev/full: No space left on device (os error 28)

"#]]);
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(["solve", "--all", "--limit", "0", EMPTY, "-o", "out.txt"]).current_dir(folder.path());
    let mut child = command.spawn().unwrap();
    while names_in(folder.path()).is_empty() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).assert().success();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[test]
fn the_name_of_the_output_is_followed_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| ninefold(arguments).current_dir(folder.path()).assert();
    run(&["count", PUZZLE, "-o", "a.JSON"]).success();
    run(&["generate", "-o", "b.csv"]).success();
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("a.JSON").contains(r#""count":1"#) && read("b.csv").starts_with("puzzle,solution,"));
    run(&["generate", "-o", "c.pdf"]).code(2).stderr_eq("error: this command does not write *.pdf; `print` does\n");
    run(&["hint", PUZZLE, "-o", "d.csv"]).code(2).stderr_eq("error: this command does not write CSV; [..]\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
