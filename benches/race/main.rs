//! Races the `ninefold` command against other solvers: `cargo bench --bench race -- --help`.

mod calls;
mod checking;
mod making;
mod racer;
mod sets;
mod timing;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold::{ClassicGrid, Count, Puzzle, Solver};
use racer::Racer;
use sets::Set;
use timing::{in_turn, row};

/// Times whole processes side by side, checks every answer, and prints the ratios.
#[derive(Parser)]
struct Args {
    /// Files of puzzles [default: seeded sets that the benchmark makes itself]
    files: Vec<PathBuf>,

    /// A command to race, called as `COMMAND LIMIT FILE`. With limit 1 it prints a solution a line, and with limit 2
    /// the number of solutions up to two. It gets the classic sets without pencil marks.
    #[arg(long = "peer", value_name = "COMMAND")]
    peers: Vec<String>,

    /// The same for classic sets with pencil marks, which it gets as lines of 729 characters
    #[arg(long = "marks-peer", value_name = "COMMAND")]
    marks_peers: Vec<String>,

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

    /// Race `check` and `check --clean` against `solve` instead, on a table of each set with its answers
    #[arg(long, conflicts_with_all = ["calls", "counts"])]
    checks: bool,

    /// Enlarge each classic set with shuffled copies until ninefold needs about this long for it; 0 for no copies
    #[arg(long, value_name = "SECONDS", default_value_t = 0.1)]
    fill: f64,

    /// Runs of each command, of which the median counts
    #[arg(long, default_value_t = 7)]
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

impl Job {
    fn command(self) -> &'static str {
        match self {
            Self::FirstSolution => "solve --first",
            Self::Uniqueness => "count --limit 2",
            Self::Canonical => "convert --canonical",
            Self::Rating => "rate",
        }
    }

    /// The first argument of a peer.
    fn limit(self) -> Option<&'static str> {
        match self {
            Self::FirstSolution => Some("1"),
            Self::Uniqueness => Some("2"),
            Self::Canonical | Self::Rating => None,
        }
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
    println!("Times are medians of {} rounds, for whole processes unless --calls is given.", args.rounds);
    println!("In brackets is the ratio to the first row: its median, and its range over the rounds.");
    for mut set in sets {
        if set.is_classic() && args.rating_peers.is_empty() && !args.counts {
            set.enlarge(Duration::from_secs_f64(args.fill), args.seed);
        }
        println!("\n{} ({} puzzles)", set.name, set.puzzles.len());
        let is_solving = args.canonical_peers.is_empty() && args.rating_peers.is_empty() && !args.calls && !args.checks;
        match set.is_classic() {
            true if set.has_marks() && !is_solving => println!("    left out, since it has pencil marks"),
            true if args.calls => calls::single(&set, &args.peers, args.rounds)?,
            true if args.counts => calls::counts(&set, &args.peers, args.rounds)?,
            true if args.checks => checking::race(&set, args.rounds)?,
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

    let solvers = if set.has_marks() { &args.marks_peers } else { &args.peers };
    let (jobs, peers) = match (&args.canonical_peers[..], &args.rating_peers[..]) {
        ([], []) => (&[(Job::FirstSolution, "first solution"), (Job::Uniqueness, "uniqueness")][..], &solvers[..]),
        ([], peers) => (&[(Job::Rating, "rating")][..], peers),
        (peers, _) => (&[(Job::Canonical, "canonical form")][..], peers),
    };
    for &(job, title) in jobs {
        let mut racers = vec![Racer::ninefold(job.command(), 1)];
        racers.extend((cores > 1).then(|| Racer::ninefold(job.command(), cores)));
        let ours = racers.len();
        racers.extend(peers.iter().map(|command| Racer::peer(command, job.limit())));

        let times = in_turn(racers.len(), args.rounds, |index| racers[index].time(file.path()))?;
        let outputs = racers.iter().map(|racer| racer.output(file.path())).collect::<Result<Vec<String>>>()?;
        println!("  {title}");
        for (index, racer) in racers.iter().enumerate() {
            let wrong = match job {
                Job::Rating => other_ratings(&outputs[index], &outputs[0]),
                _ => wrong_answers(job, &set.puzzles, &counts, &outputs[index]),
            };
            ensure!(index >= ours || wrong == 0, "{} gave {wrong} wrong answers", racer.name);
            let fault = if job == Job::Rating { "ratings differ" } else { "WRONG ANSWERS" };
            let verdict = if wrong == 0 { String::new() } else { format!("  {wrong} {fault}") };
            println!("{}{verdict}", row(&racer.name, &times[index], &times[0], set.puzzles.len()));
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
