//! The races that whole batches do not show: one puzzle a call, and one long count.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{ClassicGrid, Solver};

use crate::sets::Set;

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

    let mut best = vec![Duration::MAX; 2 + peers.len()];
    for _ in 0..rounds.max(1) {
        let mut times = vec![
            timed(|| grids.iter().for_each(|grid| _ = black_box(solver.solve(grid)))).0,
            timed(|| set.puzzles.iter().for_each(|puzzle| _ = black_box(solver.solve(puzzle)))).0,
        ];
        for peer in peers {
            let seconds = output_of(peer, &[&file.path().to_string_lossy()])?.trim().parse();
            times.push(Duration::try_from_secs_f64(seconds.with_context(|| format!("{peer} printed no time"))?)?);
        }
        best.iter_mut().zip(times).for_each(|(best, time)| *best = time.min(*best));
    }
    let names = ["ClassicGrid", "Puzzle"].into_iter().chain(peers.iter().map(String::as_str));
    for (name, time) in names.zip(&best) {
        let each = time.as_secs_f64() * 1e6 / grids.len() as f64;
        println!("    {name:16} {each:10.3} µs  ({:.2}x)", time.div_duration_f64(best[0]));
    }
    Ok(())
}

/// Counts all solutions of each grid, as a whole process. A peer is called as `COMMAND LIMIT FILE`, and must agree.
pub fn counts(set: &Set, peers: &[String], rounds: usize) -> Result<()> {
    let ours = |threads: usize| format!("{} count -j {threads} --limit", env!("CARGO_BIN_EXE_ninefold"));
    let commands = [&[ours(1), ours(std::thread::available_parallelism()?.get())], peers].concat();
    for puzzle in &set.puzzles {
        let file = Set { name: String::new(), puzzles: vec![puzzle.clone()] }.to_file()?;
        let (mut best, mut counts) = (vec![Duration::MAX; commands.len()], Vec::new());
        for (index, command) in (0..rounds.max(1)).flat_map(|_| commands.iter().enumerate()) {
            let (time, count) = timed(|| output_of(command, &["1000000000", &file.path().to_string_lossy()]));
            best[index] = best[index].min(time);
            counts.push(count?.trim().to_owned());
        }
        ensure!(counts.iter().all(|count| *count == counts[0]), "the counts of {puzzle} differ: {counts:?}");
        let ratios = best.iter().map(|time| format!("{time:9.2?} ({:.2}x)", time.div_duration_f64(best[0])));
        println!("    {:>10} solutions; one thread, all, peers: {}", counts[0], ratios.collect::<Vec<_>>().join(" "));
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
