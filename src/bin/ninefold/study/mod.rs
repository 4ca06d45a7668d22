//! `ninefold study`: the textbook solver, and the experiments of Peter Norvig's essay.

mod compare;
mod plot;
mod sample;
mod setup;
mod sources;
mod summary;
mod trial;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold::textbook::{CellOrder, ValueOrder};
use setup::{Rules, Setup};
use sources::{RandomPuzzles, Repeated};

use crate::input::InputArgs;
use crate::options::{RunArgs, parse_seconds};
use crate::run;
use crate::source::Source;

/// Watch and measure the textbook solver: propagation and search, as in Peter Norvig's essay
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The rules of propagation, with commas between: naked-single, hidden-single, pointing, claiming, naked-pair,
    /// hidden-pair, the same with triple, quad or subset-N; the groups singles, locked, pairs, triples, quads; or none
    /// [default: singles]
    #[arg(long, value_name = "LIST", help_heading = "Solver")]
    rules: Vec<Rules>,

    /// The cell to guess in: fewest (candidates), first, or columns [default: fewest]
    #[arg(long, value_name = "ORDER", value_delimiter = ',', help_heading = "Solver")]
    cell_order: Vec<CellOrder>,

    /// The order of its digits: ascending, random, or least-constraining [default: ascending]
    #[arg(long, value_name = "ORDER", value_delimiter = ',', help_heading = "Solver")]
    value_order: Vec<ValueOrder>,

    /// Stop after propagation, and show the candidates
    #[arg(long, conflicts_with = "experiment", help_heading = "Solver")]
    no_search: bool,

    /// Tell each placement, elimination, guess, contradiction and backtrack
    #[arg(long, conflicts_with = "experiment", help_heading = "Watching")]
    trace: bool,

    /// Replay the solve in the terminal
    #[arg(long, conflicts_with_all = ["experiment", "trace", "json", "output"], help_heading = "Watching")]
    animate: bool,

    /// The steps of the replay in a second
    #[arg(long, value_name = "N", default_value_t = 12, requires = "animate", help_heading = "Watching")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    speed: u32,

    /// Name cells C2, as the essay does, and not r3c2
    #[arg(long, help_heading = "Watching")]
    essay_names: bool,

    /// Make this many of the essay's random puzzles, in place of any input
    #[arg(long, value_name = "N", conflicts_with_all = ["inputs", "symbols"], help_heading = "Experiments")]
    random: Option<u64>,

    /// The least number of clues in a random puzzle [default: 17 in a 9x9]
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "inputs", help_heading = "Experiments")]
    clues: Option<usize>,

    /// The size of random puzzles
    #[arg(
        long,
        value_name = "N",
        default_value_t = 9,
        requires = "random",
        conflicts_with = "inputs",
        help_heading = "Experiments"
    )]
    size: usize,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    experiment: Experiment,

    #[command(flatten)]
    run: RunArgs,
}

/// Each of these gives one report on the whole set, in place of a result for each puzzle.
#[derive(clap::Args)]
#[group(id = "experiment")]
#[command(next_help_heading = "Experiments")]
struct Experiment {
    /// Report on the whole set, with statistics of time and guesses; the options below imply this
    #[arg(long)]
    summary: bool,

    /// List the puzzles that take longer than this
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    slower_than: Option<Duration>,

    /// Show the times of the first 10, 100, 1,000... puzzles beside samples from a normal distribution
    #[arg(long)]
    growth: bool,

    /// Solve each puzzle this many times, with random value order unless another is given, and show a histogram
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    repeat: Option<u64>,

    /// Draw the spread of times on logarithmic axes, beside that of the main engine
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,

    /// Set rules against orders in one table; --rules can be given for each row, and lists of orders for the columns
    #[arg(long, conflicts_with_all = ["slower_than", "growth", "plot"])]
    compare: bool,
}

const EXAMPLES: &str = "\
This solver stalls by design, so --timeout is 10 seconds unless given, and 0.1 with --compare.

Examples:
  ninefold study --no-search puzzle.txt
  ninefold study --animate --rules singles,naked-pair puzzle.txt
  ninefold study --compare puzzles.txt
  ninefold study --random 100000 --growth --plot tail.svg";

pub fn run(args: &Args) -> Result<ExitCode> {
    let seed = args.run.seed();
    match args.random {
        Some(count) => {
            run_on(RandomPuzzles::new(args.input.options()?.layout(args.size)?, args.clues, count, seed)?, args, seed)
        }
        None => run_on(args.input.open()?, args, seed),
    }
}

fn run_on(source: impl Source, args: &Args, seed: u64) -> Result<ExitCode> {
    let experiment = &args.experiment;
    let source = Repeated::new(source, experiment.repeat.unwrap_or(1));
    if experiment.compare {
        let comparison = compare::Comparison::new(args, seed);
        return run::run(source, &args.run, &comparison, comparison.table());
    }
    ensure!(args.cell_order.len() <= 1 && args.value_order.len() <= 1, "several orders need --compare");
    ensure!(args.rules.len() <= 1, "several --rules need --compare; join the rules of one run with commas");
    let usual_order = if experiment.repeat.is_some() { ValueOrder::Random } else { ValueOrder::default() };
    let setup = Setup {
        rules: args.rules.first().cloned().unwrap_or_default(),
        cell_order: args.cell_order.first().copied().unwrap_or_default(),
        value_order: args.value_order.first().copied().unwrap_or(usual_order),
        // A replay spends its time waiting.
        timeout: args.run.timeout.or((!args.animate).then_some(Duration::from_secs(10))),
        seed,
    };
    let Experiment { summary, slower_than, growth, repeat, plot, .. } = experiment;
    if *summary || *growth || slower_than.is_some() || repeat.is_some() || plot.is_some() {
        let uses_chance = args.random.is_some() || *growth || setup.value_order == ValueOrder::Random;
        let report = summary::Summary::new(&setup, experiment, uses_chance);
        return run::run(source, &args.run, &summary::Measure { setup: &setup, experiment }, report);
    }
    run::run(source, &args.run, &trial::Study::new(setup, args)?, ())
}
