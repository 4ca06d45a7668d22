//! Races the `ninefold` command against other solvers: `cargo bench --bench race -- --help`.

mod calls;
mod making;
mod sets;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{ClassicGrid, Count, Puzzle, Solver};
use sets::Set;

/// Times whole processes side by side, checks every answer, and prints the ratios.
#[derive(Parser)]
struct Args {
    /// Files of puzzles [default: seeded sets that the benchmark makes itself]
    files: Vec<PathBuf>,

    /// A command to race, called as `COMMAND LIMIT FILE`. With limit 1 it prints a solution a line, and with limit 2
    /// the number of solutions up to two. It gets the classic sets only.
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,

    /// A command to race at canonical forms, called as `COMMAND FILE`, which prints a form a line. With it, that is the
    /// only race.
    #[arg(long = "canonical-peer", value_name = "COMMAND", conflicts_with = "peers")]
    canonical_peers: Vec<String>,

    /// A command to race at rating, called as `COMMAND FILE`, which prints `ER/EP/ED` a line. With it, that is the only
    /// race, and the sets are not enlarged, since shuffling can change a rating.
    #[arg(long = "rating-peer", value_name = "COMMAND", conflicts_with_all = ["peers", "canonical_peers"])]
    rating_peers: Vec<String>,

    /// Race at making puzzles instead: `OPTIONS=COMMAND`, where OPTIONS are those of `ninefold generate`, and the command
    /// prints as many puzzles as its last argument says, one a line
    #[arg(long = "generate", value_name = "OPTIONS=COMMAND", allow_hyphen_values = true)]
    makers: Vec<String>,

    /// Race at one puzzle a call of the library instead. Each --peer is then called as `COMMAND FILE`, and prints the
    /// seconds that its own calls took to prove uniqueness.
    #[arg(long)]
    calls: bool,

    /// Race at counting all solutions of each grid of the files instead
    #[arg(long, conflicts_with = "calls", requires = "files")]
    counts: bool,

    /// Enlarge each classic set with shuffled copies until ninefold needs about this long for it; 0 for no copies
    #[arg(long, value_name = "SECONDS", default_value_t = 0.1)]
    fill: f64,

    /// Runs of each command, of which the fastest counts
    #[arg(long, default_value_t = 5)]
    rounds: usize,

    /// Fixes the puzzles and their shuffling
    #[arg(long, default_value_t = 1)]
    seed: u64,

    /// Passed by Cargo
    #[arg(long, hide = true)]
    bench: bool,
}

/// What the racers are asked.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    FirstSolution,
    Uniqueness,
    Canonical,
    Rating,
}

struct Racer {
    name: String,
    words: Vec<String>,
}

impl Racer {
    fn ninefold(job: Job, threads: usize) -> Self {
        let job = match job {
            Job::FirstSolution => "solve --first",
            Job::Uniqueness => "count --limit 2",
            Job::Canonical => "convert --canonical",
            Job::Rating => "rate",
        };
        let arguments = format!("{job} -j {threads}");
        let words = [env!("CARGO_BIN_EXE_ninefold")].into_iter().chain(arguments.split(' ')).map(str::to_owned);
        Self { name: format!("ninefold -j {threads}"), words: words.collect() }
    }

    fn peer(job: Job, command: &str) -> Self {
        let limit = match job {
            Job::FirstSolution => Some("1"),
            Job::Uniqueness => Some("2"),
            Job::Canonical | Job::Rating => None,
        };
        let words: Vec<String> = command.split_whitespace().chain(limit).map(str::to_owned).collect();
        Self { name: Path::new(&words[0]).file_name().unwrap_or_default().display().to_string(), words }
    }

    fn run(&self, file: &Path, output: Stdio) -> Result<(Duration, String)> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).arg(file).stdout(output).stderr(Stdio::null());
        let started = Instant::now();
        let output = command.output().with_context(|| format!("cannot run {}", self.name))?;
        Ok((started.elapsed(), String::from_utf8_lossy(&output.stdout).into_owned()))
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    if !args.makers.is_empty() {
        return args.makers.iter().try_for_each(|maker| making::race(maker, args.rounds));
    }
    let sets = if args.files.is_empty() {
        sets::made(args.seed)?
    } else {
        args.files.iter().map(|path| Set::read(path)).collect::<Result<_>>()?
    };
    println!(
        "Times are the best of {}, for whole processes unless --calls is given; in brackets, the ratio to ninefold on one thread.",
        args.rounds
    );
    for mut set in sets {
        if set.is_classic() && args.rating_peers.is_empty() && !args.counts {
            set.enlarge(Duration::from_secs_f64(args.fill), args.seed);
        }
        println!("\n{} ({} puzzles)", set.name, set.puzzles.len());
        match set.is_classic() {
            true if args.calls => calls::single(&set, &args.peers, args.rounds)?,
            true if args.counts => calls::counts(&set, &args.peers, args.rounds)?,
            true => race(&set, &args)?,
            false => time_each(&set)?,
        }
    }
    Ok(())
}

fn race(set: &Set, args: &Args) -> Result<()> {
    let file = set.to_file()?;
    let counts = Solver::new().count_batch(&set.puzzles, 2);
    let cores = std::thread::available_parallelism()?.get();

    let (jobs, peers) = match (&args.canonical_peers[..], &args.rating_peers[..]) {
        ([], []) => (&[(Job::FirstSolution, "first solution"), (Job::Uniqueness, "uniqueness")][..], &args.peers[..]),
        ([], peers) => (&[(Job::Rating, "rating")][..], peers),
        (peers, _) => (&[(Job::Canonical, "canonical form")][..], peers),
    };
    for &(job, title) in jobs {
        let mut racers = vec![Racer::ninefold(job, 1)];
        racers.extend((cores > 1).then(|| Racer::ninefold(job, cores)));
        let ours = racers.len();
        racers.extend(peers.iter().map(|command| Racer::peer(job, command)));

        let mut best = vec![Duration::MAX; racers.len()];
        for _ in 0..args.rounds.max(1) {
            for (racer, best) in racers.iter().zip(&mut best) {
                *best = racer.run(file.path(), Stdio::null())?.0.min(*best);
            }
        }
        let answers = |racer: &Racer| Ok(racer.run(file.path(), Stdio::piped())?.1);
        let outputs = racers.iter().map(answers).collect::<Result<Vec<String>>>()?;
        println!("  {title}");
        for (index, racer) in racers.iter().enumerate() {
            let wrong = match job {
                Job::Rating => other_ratings(&outputs[index], &outputs[0]),
                _ => wrong_answers(job, &set.puzzles, &counts, &outputs[index]),
            };
            ensure!(index >= ours || wrong == 0, "{} gave {wrong} wrong answers", racer.name);
            let each = best[index].as_secs_f64() * 1e6 / set.puzzles.len() as f64;
            let fault = if job == Job::Rating { "ratings differ" } else { "WRONG ANSWERS" };
            let verdict = if wrong == 0 { String::new() } else { format!("  {wrong} {fault}") };
            println!("    {:16} {each:10.3} µs  ({:.2}x){verdict}", racer.name, best[index].div_duration_f64(best[0]));
        }
    }
    Ok(())
}

/// Solutions are judged by the rules. Counts are held to the library's, so that any peer checks those in turn.
fn wrong_answers(job: Job, puzzles: &[Puzzle], counts: &[Count], output: &str) -> usize {
    let mut lines = output.lines();
    let mut is_right = |puzzle: &Puzzle, count: Count| match (job, lines.next()) {
        (_, None) | (Job::Rating, _) => false,
        (Job::Uniqueness, Some(line)) => line.trim_end_matches('+').parse() == Ok(count.found()),
        // Programs differ in which equivalent they call canonical, so any will do.
        (Job::Canonical, Some(line)) => {
            let form = |grid: Option<ClassicGrid>| grid.map(|grid| grid.canonical());
            form(ClassicGrid::from_line(line.as_bytes())) == form(ClassicGrid::from_grid(puzzle.clues()))
        }
        (Job::FirstSolution, Some(line)) if line.len() < 81 => count.found() == 0,
        (Job::FirstSolution, Some(line)) => line.parse().is_ok_and(|grid: Puzzle| puzzle.is_solved_by(grid.clues())),
    };
    puzzles.iter().zip(counts).filter(|&(puzzle, &count)| !is_right(puzzle, count)).count()
}

/// Nothing but another rater can judge a rating.
fn other_ratings(output: &str, ours: &str) -> usize {
    let mut lines = output.lines();
    let ratings = |line: &str| line.split_whitespace().find(|field| field.contains('/')).map(str::to_owned);
    ours.lines().filter(|line| lines.next().and_then(ratings) != ratings(line)).count()
}

/// Other sizes vary too much for a mean to say it all, so each puzzle is timed through the library.
fn time_each(set: &Set) -> Result<()> {
    let mut times = Vec::new();
    for puzzle in &set.puzzles {
        let started = Instant::now();
        let outcome = Solver::new().solve(puzzle);
        times.push(started.elapsed());
        ensure!(outcome.solution().is_none_or(|grid| puzzle.is_solved_by(grid)), "a wrong solution to {puzzle}");
    }
    times.sort();
    println!("  uniqueness, one run each: median {:.2?}, worst {:.2?}", times[times.len() / 2], times[times.len() - 1]);
    Ok(())
}
