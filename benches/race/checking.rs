//! The race of `check` against `solve`, on a table with answers.

use std::fmt::Write;

use anyhow::{Result, ensure};
use ninefold::Solver;

use crate::racer::Racer;
use crate::sets::Set;
use crate::timing::{in_turn, row};

pub fn race(set: &Set, rounds: usize) -> Result<()> {
    let (mut table, mut solutions) = (String::from("puzzle,solution\n"), String::new());
    for (puzzle, outcome) in set.puzzles.iter().zip(Solver::new().solve_batch(&set.puzzles)) {
        let Ok(solution) = outcome.into_only_solution() else {
            println!("    left out, since not all are proper");
            return Ok(());
        };
        writeln!(table, "{puzzle},{solution}")?;
        writeln!(solutions, "{solution}")?;
    }
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, &table)?;

    let verdicts = "unique\tanswer: right\n".repeat(set.puzzles.len());
    let racers = [("solve", solutions), ("check", verdicts), ("check --clean", table)];
    let racers = racers.map(|(command, output)| (command, Racer::ninefold(command, 1), output));
    let times = in_turn(racers.len(), rounds, |index| racers[index].1.time(file.path()))?;
    for ((command, racer, expected), own) in racers.iter().zip(&times) {
        ensure!(racer.output(file.path())? == *expected, "`{command}` gave a wrong answer");
        println!("{}", row(command, own, &times[0], set.puzzles.len()));
    }
    Ok(())
}
