//! The command, run as a user would run it. `SNAPSHOTS=overwrite cargo test --test cli` updates the snapshots.

mod books;
mod check;
mod count;
mod data;
mod faces;
mod files;
mod limits;
mod logic;
mod making;
mod manual;
mod photos;
mod promise;
mod released;
mod routes;
#[path = "../common/scale.rs"]
mod scale;
mod serve;
mod setting;
mod solve;
mod streaming;
mod study;
#[cfg(unix)]
mod terminal;
mod variants;

use snapbox::cmd::Command;

const PUZZLE: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const SOLUTION: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
const CLASHING: &str = "77...............................................................................";
const EMPTY: &str = ".................................................................................";
/// A 4x4 puzzle with four solutions.
const SEVERAL: &str = "12343412........";

const BINARY: &str = env!("CARGO_BIN_EXE_ninefold");

fn ninefold(arguments: &[&str]) -> Command {
    Command::new(BINARY).args(arguments).env_remove("CLICOLOR_FORCE")
}

fn lines(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}
