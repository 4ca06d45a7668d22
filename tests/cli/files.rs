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
error: <stdin>: the picture is damaged or cut short (unexpected end of file)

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
    run(&["generate", "-o", "c.pdf"])
        .code(2)
        .stderr_eq("error: this command does not write *.pdf; `print` does, as PDF, SVG or PNG\n");
    run(&["hint", PUZZLE, "-o", "d.csv"]).code(2).stderr_eq("error: this command does not write *.csv; [..]\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_name_that_promises_another_kind_is_refused_by_every_command() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["solve", "print", "convert", "dedupe", "shuffle", "generate"] {
        for kind in ["eps", "epub", "docx", "XLSX", "parquet", "txt.gz", "jpg"] {
            let (name, input) = (format!("a.{kind}"), if command == "generate" { "1" } else { PUZZLE });
            let run = ninefold(&[command, input, "-o", &name]).current_dir(folder.path()).assert();
            run.code(2).stderr_eq("error: this command does not write *.[..]\n");
        }
    }
    ninefold(&["print", PUZZLE, "-o", "a.txt"]).current_dir(folder.path()).assert().code(2);
    ninefold(&["print", PUZZLE, "--to", "svg", "-o", "a.pdf"]).current_dir(folder.path()).assert().code(2);
    assert_eq!(names_in(folder.path()), [""; 0]);
}

/// What the file `k` holds after a command that must fail with this note.
fn after_refusal(content: &str, arguments: &[&str], cause: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("k");
    fs::write(&file, content).unwrap();
    let mut command = std::process::Command::new(BINARY);
    command.args(arguments).args(["-o", "k"]).current_dir(folder.path()).stdin(fs::File::open(&file).unwrap());
    let run = command.output().unwrap();
    let messages = String::from_utf8(run.stderr).unwrap();
    assert!(messages.contains(&format!("k was not written, since {cause}")), "{arguments:?}: {messages}");
    assert_eq!(run.status.code(), Some(2));
    fs::read_to_string(file).unwrap()
}

#[test]
fn a_run_without_a_result_leaves_the_old_file() {
    let killer = include_str!("../../samples/killer.json");
    assert_eq!(after_refusal(killer, &["convert", "--to", "line", "k"], "the run gave no result"), killer);
    assert_eq!(after_refusal("old", &["convert", "--to", "sadman", killer], "the run gave no result"), "old");
}

#[test]
fn an_input_is_not_replaced_by_part_of_itself() {
    let cases: [(String, &[&str]); 6] = [
        (lines(&[EMPTY]), &["count", "--limit", "0", "--timeout", "0.01", "k"]),
        (lines(&[PUZZLE, &PUZZLE[1..]]), &["solve", "k"]),
        (lines(&[PUZZLE, &PUZZLE[1..]]), &["convert", "--to", "grid"]),
        (lines(&[PUZZLE, &PUZZLE[1..]]), &["check", "--clean", "./k"]),
        (lines(&[PUZZLE, "and the rest is a secret"]), &["dedupe", "k"]),
        (lines(&[CLASHING]), &["check", "--clean", "k"]),
    ];
    for (content, arguments) in cases {
        assert_eq!(after_refusal(&content, arguments, "it is also the input"), content);
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_even_if_its_file_is_not_there_yet() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("target.txt", folder.path().join("link")).unwrap();
    for _ in 0..2 {
        ninefold(&["solve", PUZZLE, "-o", "link"]).current_dir(folder.path()).assert().success();
        assert_eq!(fs::read_to_string(folder.path().join("target.txt")).unwrap(), lines(&[SOLUTION]));
    }
    assert!(folder.path().join("link").is_symlink());
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_under_dev_is_replaced_and_a_descriptor_is_appended_to() {
    let file = tempfile::NamedTempFile::new_in("/dev/shm").unwrap();
    let script = r#"for i in 1 2; do "$0" solve $1 -o $2; done; "$0" solve $1 -o /dev/stdout >> $2"#;
    Command::new("sh").args(["-c", script, BINARY, PUZZLE]).arg(file.path()).assert().success();
    assert_eq!(fs::read_to_string(file.path()).unwrap(), lines(&[SOLUTION, SOLUTION]));
}

#[test]
fn control_characters_in_a_message_are_spelled_out() {
    let object = r#"{"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]],"\u001b[2J":true}"#;
    let run = ninefold(&["solve", object, "a\x07.txt"]).assert().code(2);
    let messages = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(messages.contains("`\\u{1b}[2J`") && messages.contains("a\\u{7}.txt"), "{messages}");
}

#[test]
fn records_are_passed_on_byte_for_byte() {
    let names = String::from_iter((0..1000).map(|column| format!(",C{column}")));
    let wide = format!("Puzzle{names}\n{PUZZLE}{}\n", ",1".repeat(1000));
    let rows = format!("\u{feff}puzzle,who\r\n{PUZZLE},\"two\r\nlines\"\r\n");
    let cyrillic = [b"puzzle,\xea\xf2\xee\n", PUZZLE.as_bytes(), b",\xc8\xe2\xe0\xed\n"].concat();
    for input in [wide.into_bytes(), rows.into_bytes(), cyrillic] {
        let written = |arguments: &[&str]| {
            ninefold(arguments).stdin(input.clone()).assert().success().get_output().stdout.clone()
        };
        assert_eq!([written(&["dedupe"]), written(&["check", "--clean"])], [&input[..]; 2]);
        let without_grids =
            |bytes: &[u8]| Vec::from_iter(bytes.iter().copied().filter(|byte| !b".123456789".contains(byte)));
        assert_eq!(without_grids(&written(&["shuffle"])), without_grids(&input));
    }
}

#[test]
fn a_rewrite_keeps_damaged_lines_and_the_files_that_it_consults() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| ninefold(arguments).current_dir(folder.path()).assert();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    fs::write(folder.path().join("k"), lines(&[PUZZLE, &PUZZLE[1..], PUZZLE])).unwrap();
    run(&["dedupe", "k", "-o", "k"]).code(2);
    run(&["dedupe", PUZZLE, "--against", "k", "-o", "k"])
        .code(2)
        .stderr_eq("error: -o names the file of --against[..]\n");
    run(&["check", PUZZLE, "--answers", "k", "-o", "k"])
        .code(2)
        .stderr_eq("error: -o names the file of --answers[..]\n");
    assert_eq!(read("k"), lines(&[PUZZLE, &PUZZLE[1..]]));

    run(&["dedupe", PUZZLE, "-o", "k.json"]).success();
    assert_eq!(read("k.json"), format!("{{\"puzzle\":\"{PUZZLE}\"}}\n"));
    let list = format!(r#"[{{"id": 1, "puzzle": "{PUZZLE}"}}]"#);
    fs::write(folder.path().join("k.json"), &list).unwrap();
    run(&["dedupe", "k.json", "-o", "k.json"]).code(2);
    assert_eq!(read("k.json"), list);
}
