//! The race at making puzzles.

use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::{Count, Reader, Solver};

use crate::timing::{Spread, in_turn};

/// `maker` is `OPTIONS=COMMAND`. With no command, ninefold runs alone.
pub fn race(maker: &str, rounds: usize) -> Result<()> {
    let (options, peer) = maker.split_once('=').unwrap_or((maker, ""));
    let ours = format!("generate -j 1 {options}");
    let mut commands =
        vec![[env!("CARGO_BIN_EXE_ninefold")].into_iter().chain(ours.split_whitespace()).collect::<Vec<_>>()];
    commands.extend((!peer.is_empty()).then(|| peer.split_whitespace().collect()));

    // Each makes as many puzzles as take it about a second, since one may be a hundred times as fast as the other.
    let count_for = |command: &Vec<&str>| {
        let mut count = 4;
        while time(command, count)? < Duration::from_millis(700) {
            count *= 2;
        }
        Ok(count)
    };
    let counts = commands.iter().map(count_for).collect::<Result<Vec<usize>>>()?;
    let time_for_one = |racer: usize| anyhow::Ok(time(&commands[racer], counts[racer])?.div_f64(counts[racer] as f64));
    let times = in_turn(commands.len(), rounds, time_for_one)?;
    let rate = |times: &[Duration]| Spread::of(times.iter().map(|time| time.as_secs_f64().recip())).median;
    let against =
        |peer: &Vec<Duration>| format!("; the peer {:.0} ({})", rate(peer), Spread::of_ratios(peer, &times[0]));
    println!(
        "generate {options}: {:.0} puzzles a second{}",
        rate(&times[0]),
        times.get(1).map_or(String::new(), against)
    );
    Ok(())
}

/// The time that a command takes for so many puzzles, which must all be proper.
fn time(command: &[&str], count: usize) -> Result<Duration> {
    let started = Instant::now();
    let output = Command::new(command[0]).args(&command[1..]).arg(count.to_string()).output();
    let (elapsed, output) = (started.elapsed(), output.with_context(|| format!("cannot run {}", command[0]))?);
    let puzzles = Reader::new(&output.stdout[..]).collect::<Result<Vec<_>, _>>()?;
    let proper = Solver::new().count_batch(&puzzles, 2).into_iter().filter(|&count| count == Count::Exactly(1)).count();
    ensure!(proper == count, "{} made {proper} proper puzzles, not {count}", command[0]);
    Ok(elapsed)
}
