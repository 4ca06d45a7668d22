use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};

use ninefold::{ClassicGrid, Random, Shuffle};

use crate::*;

fn piped(arguments: &[&str]) -> Child {
    let mut command = std::process::Command::new(BINARY);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn each_answer_comes_before_the_next_puzzle_is_sent() {
    let rows: Vec<&str> = (0..9).map(|row| &PUZZLE[9 * row..][..9]).collect();
    let block = lines(&rows);
    let mut child = piped(&["solve", "-j", "2"]);
    let (mut input, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for text in [
        lines(&[PUZZLE]),
        format!("{PUZZLE} remark\r\n\n"),
        block.clone(),
        format!("Grid 02\n{block}\n{}", &block[..25]),
    ] {
        input.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    input.write_all(&block.as_bytes()[25..]).unwrap();
    drop(input);
    assert_eq!(answers.map(Result::unwrap).collect::<Vec<_>>(), [SOLUTION]);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = piped(&["solve", "--all", "--limit", "0", EMPTY]);
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|line| ClassicGrid::from_line(line.as_bytes()).unwrap());
    let (mut random, mut input, mut expected) = (Random::new(1), String::new(), String::new());
    for index in 0..20_000 {
        let symmetry = Shuffle::random(&mut random);
        // Remarks switch between the fast path and the general reader.
        input += &format!("{}{}\n", symmetry.apply(&puzzle), if index % 3001 == 0 { " remark" } else { "" });
        expected += &format!("{}\n", symmetry.apply(&solution));
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    for threads in ["1", "2", "5"] {
        let output = ninefold(&["solve", "-j", threads]).arg(file.path()).output().unwrap();
        assert!(output.stdout == expected.as_bytes(), "on {threads} threads");
    }
}
