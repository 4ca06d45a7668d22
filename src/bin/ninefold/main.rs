//! The `ninefold` command. Each subcommand has a file; the other files are what they share.

mod candidates;
mod check;
mod convert;
mod count;
mod dedupe;
mod estimate;
mod explain;
mod file_kinds;
mod generate;
mod hint;
mod input;
mod manual;
mod minimize;
mod options;
mod output;
mod print;
mod printer;
mod progress;
mod prompt;
mod rate;
mod report;
mod rewrite;
mod run;
mod section;
mod serve;
mod shuffle;
mod solve;
mod source;
mod steps;
mod study;
mod totals;
mod viewer;
mod web;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Solves Sudoku puzzles of any size and shape, very fast, and explains, rates, makes and prints them.
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  ninefold solve puzzles.txt
  ninefold count --limit 1000 puzzles.txt
  ninefold check newspaper.txt
  ninefold hint game.txt
  ninefold rate --histogram puzzles.txt
  ninefold generate 200 --difficulty hard | ninefold print -o book.pdf
  ninefold study --summary puzzles.txt
  ninefold serve
  ninefold help solve

Exit status:
  0  every puzzle was answered
  1  a puzzle has no solution (solve), or not exactly one (check, hint, explain, rate, minimize,
     print)
  2  wrong usage, unreadable input or failed output
  3  a puzzle ran out of time, or of techniques";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Count(count::Args),
    Check(check::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Minimize(minimize::Args),
    Print(print::Args),
    Convert(convert::Args),
    Dedupe(dedupe::Args),
    Shuffle(shuffle::Args),
    Prompt(prompt::Args),
    Study(study::Args),
    Serve(serve::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Solve(args) => solve::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Minimize(args) => minimize::run(&args),
        Command::Print(args) => print::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Dedupe(args) => dedupe::run(&args),
        Command::Shuffle(args) => shuffle::run(&args),
        Command::Prompt(args) => prompt::run(&args),
        Command::Study(args) => study::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man(_) => manual::man(Cli::command()),
    };
    result.unwrap_or_else(|error| {
        let message = error.downcast_ref().map_or_else(|| format!("{error:#}"), words::request_error);
        output::tell(&words::error(message));
        ExitCode::from(totals::FAILED)
    })
}
