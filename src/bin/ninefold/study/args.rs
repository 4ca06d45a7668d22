//! The options of `ninefold study`.

use std::path::PathBuf;
use std::time::Duration;

use ninefold::jobs::Rules;
use ninefold::textbook::{CellOrder, ValueOrder};

use crate::input::InputArgs;
use crate::options::{RunArgs, parse_seconds};

/// Watch and measure the textbook solver: propagation and search, as in Peter Norvig's essay
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The rules of propagation, with commas between: naked-single, hidden-single, pointing, claiming, naked-pair,
    /// hidden-pair, the same with triple, quad or subset-N; the groups singles, locked, pairs, triples, quads; or none
    /// [default: singles]
    #[arg(long, value_name = "LIST", help_heading = "Solver")]
    pub rules: Vec<Rules>,

    /// The cell to guess in: fewest (candidates), first, or columns [default: fewest]
    #[arg(long, value_name = "ORDER", value_delimiter = ',', help_heading = "Solver")]
    pub cell_order: Vec<CellOrder>,

    /// The order of its digits: ascending, random, or least-constraining [default: ascending]
    #[arg(long, value_name = "ORDER", value_delimiter = ',', help_heading = "Solver")]
    pub value_order: Vec<ValueOrder>,

    /// Stop after propagation, and show the candidates
    #[arg(long, conflicts_with = "experiment", help_heading = "Solver")]
    pub no_search: bool,

    /// Tell each placement, elimination, guess, contradiction and backtrack
    #[arg(long, conflicts_with = "experiment", help_heading = "Watching")]
    pub trace: bool,

    /// Replay the solve in the terminal
    #[arg(long, conflicts_with_all = ["experiment", "trace", "json", "output"], help_heading = "Watching")]
    pub animate: bool,

    /// The steps of the replay in a second
    #[arg(long, value_name = "N", default_value_t = 12, requires = "animate", help_heading = "Watching")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub speed: u32,

    /// Name cells C2, as the essay does, and not r3c2
    #[arg(long, help_heading = "Watching")]
    pub essay_names: bool,

    /// Make this many of the essay's random puzzles, in place of any input
    #[arg(long, value_name = "N", conflicts_with_all = ["inputs", "symbols"], help_heading = "Experiments")]
    pub random: Option<u64>,

    /// The least number of clues in a random puzzle [default: 17 in a 9x9]
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "inputs", help_heading = "Experiments")]
    pub clues: Option<usize>,

    /// The size of random puzzles
    #[arg(
        long,
        value_name = "N",
        default_value_t = 9,
        requires = "random",
        conflicts_with = "inputs",
        help_heading = "Experiments"
    )]
    pub size: usize,

    #[command(flatten)]
    pub input: InputArgs,

    #[command(flatten)]
    pub experiment: Experiment,

    #[command(flatten)]
    pub run: RunArgs,
}

/// Each of these gives one report on the whole set, in place of a result for each puzzle.
#[derive(clap::Args)]
#[group(id = "experiment")]
#[command(next_help_heading = "Experiments")]
pub struct Experiment {
    /// Report on the whole set, with statistics of time and guesses; the options below imply this
    #[arg(long)]
    pub summary: bool,

    /// List the puzzles that take longer than this
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub slower_than: Option<Duration>,

    /// Show the times of the first 10, 100, 1,000... puzzles beside samples from a normal distribution
    #[arg(long)]
    pub growth: bool,

    /// Solve each puzzle this many times, with random value order unless another is given, and show a histogram
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub repeat: Option<u64>,

    /// Draw the spread of times on logarithmic axes, beside that of the main engine
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,

    /// Set rules against orders in one table; --rules can be given for each row, and lists of orders for the columns
    #[arg(long, conflicts_with_all = ["slower_than", "growth", "plot"])]
    pub compare: bool,
}

const EXAMPLES: &str = "\
This solver stalls by design, so --timeout is 10 seconds unless given, and 0.1 with --compare.

Examples:
  ninefold study --no-search puzzle.txt
  ninefold study --animate --rules singles,naked-pair puzzle.txt
  ninefold study --compare puzzles.txt
  ninefold study --random 100000 --growth --plot tail.svg";
