//! The options for output and work that commands share.

use std::hash::{BuildHasher, RandomState};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use ninefold::stream::threads_or_cores;
use ninefold::{Budget, Record};
use same_file::is_same_file;

use crate::file_kinds;

/// Chains within chains on a large grid can take days.
const TIME_FOR_LOGIC: Duration = Duration::from_secs(60);

#[derive(clap::Args)]
pub struct RunArgs {
    /// Write to this file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    pub output: Option<PathBuf>,

    /// Write one JSON object for each puzzle
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    /// End with a summary and the rate, on standard error
    #[arg(long, help_heading = "Output")]
    pub stats: bool,

    /// The number of threads [default: one for each core]
    #[arg(short = 'j', long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=1024), help_heading = "Work")]
    threads: Option<u16>,

    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, help_heading = "Work")]
    pub timeout: Option<Duration>,

    /// Fix every random choice
    #[arg(long, value_name = "N", help_heading = "Work")]
    pub seed: Option<u64>,
}

/// Every command takes the shared options, so that a script can pass them blindly. Its help leaves out those that it has
/// no use for.
pub fn hiding(unused: &[&str]) -> impl Fn(clap::Arg) -> clap::Arg {
    |option| if unused.contains(&option.get_id().as_str()) { option.hide(true) } else { option }
}

#[derive(clap::Args)]
pub struct CsvFlag {
    /// Write CSV: any columns of the input, and the results [default if the output is named *.csv]
    #[arg(long, conflicts_with = "json", help_heading = "Output")]
    csv: bool,
}

impl CsvFlag {
    pub fn is_wanted(&self, args: &RunArgs) -> bool {
        self.csv || args.extension().as_deref() == Some("csv")
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        .ok_or("a number of seconds above 0 is needed")
}

impl RunArgs {
    pub fn budget(&self) -> Budget {
        self.timeout.into_iter().fold(Budget::new(), Budget::timeout)
    }

    /// With this time limit unless another is asked for.
    pub fn budget_or(&self, usual: Duration) -> Budget {
        Budget::new().timeout(self.timeout.unwrap_or(usual))
    }

    /// For hints, explanations and ratings, which are known to end only on a classic grid.
    pub fn budget_for_logic(&self, record: &Record) -> Budget {
        let is_classic = record.puzzle.layout().is_classic() && !record.puzzle.has_marks();
        if is_classic { self.budget() } else { self.budget_or(TIME_FOR_LOGIC) }
    }

    /// The end of the output's name, in small letters.
    pub fn extension(&self) -> Option<String> {
        file_kinds::extension(self.output.as_ref()?)
    }

    /// Whether results are to be JSON.
    pub fn wants_json(&self, is_csv: bool) -> bool {
        self.json || !is_csv && self.extension().is_some_and(|kind| file_kinds::JSON.contains(&kind.as_str()))
    }

    /// Refuses to replace a file that an `option` names for reading.
    pub fn spare(&self, file: impl AsRef<Path>, option: &str) -> Result<()> {
        let is_same = |output: &PathBuf| {
            output.is_file() && file.as_ref().is_file() && is_same_file(output, &file).unwrap_or(false)
        };
        ensure!(!self.output.as_ref().is_some_and(is_same), "-o names the file of {option}, which would be lost");
        Ok(())
    }

    /// The seed that was asked for, or else a new one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000)
    }

    /// Whether a closing word on standard error is asked for, or would be read by a person.
    pub fn wants_summary(&self) -> bool {
        self.stats || std::io::stderr().is_terminal()
    }

    pub fn threads(&self) -> usize {
        threads_or_cores(self.threads.unwrap_or(0).into())
    }
}
