//! The races that whole batches do not show: one puzzle a call, and one long count.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{ClassicGrid, Solver};

use crate::sets::Set;
use crate::timing::{in_turn, row};

/// Times a call of the library for each puzzle. A peer is called as `COMMAND FILE`, and prints the seconds that its own
/// calls took to prove uniqueness.
pub fn single(set: &Set, peers: &[String], rounds: usize) -> Result<()> {
    let (file, solver) = (set.to_file()?, Solver::new());
    let grids: Vec<ClassicGrid> =
        set.puzzles.iter().filter_map(|puzzle| ClassicGrid::from_grid(puzzle.clues())).collect();
    let outcomes = Vec::from_iter(set.puzzles.iter().map(|puzzle| solver.solve(puzzle)));
    let mut checked = set.puzzles.iter().zip(&outcomes);
    ensure!(
        checked.all(|(puzzle, outcome)| outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid))),
        "a wrong solution"
    );

    let times = in_turn(2 + peers.len(), rounds, |racer| match racer {
        0 => Ok(timed(|| grids.iter().for_each(|grid| _ = black_box(solver.solve(grid)))).0),
        1 => Ok(timed(|| set.puzzles.iter().for_each(|puzzle| _ = black_box(solver.solve(puzzle)))).0),
        _ => {
            let peer = &peers[racer - 2];
            let seconds = output_of(peer, &[&file.path().to_string_lossy()])?.trim().parse();
            anyhow::Ok(Duration::try_from_secs_f64(seconds.with_context(|| format!("{peer} printed no time"))?)?)
        }
    })?;
    let names = ["ClassicGrid", "Puzzle"].into_iter().chain(peers.iter().map(String::as_str));
    for (name, own) in names.zip(&times) {
        println!("{}", row(name, own, &times[0], grids.len()));
    }
    Ok(())
}

/// Counts all solutions of each grid, as a whole process. A peer is called as `COMMAND LIMIT FILE`, and must agree.
pub fn counts(set: &Set, peers: &[String], rounds: usize) -> Result<()> {
    let ours = |threads: usize| format!("{} count -j {threads} --limit", env!("CARGO_BIN_EXE_ninefold"));
    let commands = [&[ours(1), ours(std::thread::available_parallelism()?.get())], peers].concat();
    for puzzle in &set.puzzles {
        let file = Set { name: String::new(), puzzles: vec![puzzle.clone()] }.to_file()?;
        let mut counts = Vec::new();
        let times = in_turn(commands.len(), rounds, |racer| {
            let (time, count) = timed(|| output_of(&commands[racer], &["1000000000", &file.path().to_string_lossy()]));
            counts.push(count?.trim().to_owned());
            anyhow::Ok(time)
        })?;
        ensure!(counts.iter().all(|count| *count == counts[0]), "the counts of {puzzle} differ: {counts:?}");
        println!("  {} solutions", counts[0]);
        let names = ["one thread", "all threads"].into_iter().chain(peers.iter().map(String::as_str));
        names.zip(&times).for_each(|(name, own)| println!("{}", row(name, own, &times[0], 1)));
    }
    Ok(())
}

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = work();
    (started.elapsed(), result)
}

fn output_of(command: &str, arguments: &[&str]) -> Result<String> {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next().unwrap_or_default()).args(words).args(arguments).output();
    Ok(String::from_utf8_lossy(&output.with_context(|| format!("cannot run {command}"))?.stdout).into_owned())
}
