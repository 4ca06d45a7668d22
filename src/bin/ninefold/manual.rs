//! `ninefold completions` and `ninefold man`, which are both made from the help.

use std::fmt::Display;
use std::process::ExitCode;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use ninefold::textbook::{CellOrder, Textbook, ValueOrder};
use ninefold::{Grade, Symmetry, Technique, Variant};

use crate::output::{self, Output};

/// Write a script with which a shell completes commands and options
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold completions bash > ~/.local/share/bash-completion/completions/ninefold
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish")]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

/// Write the manual page
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ninefold man > ~/.local/share/man/man1/ninefold.1")]
pub struct ManArgs {}

pub fn completions(args: &CompletionsArgs, cli: Command) -> Result<ExitCode> {
    let (mut cli, mut script) = (cli.mut_subcommands(|command| command.mut_args(with_choices)), Vec::new());
    clap_complete::generate(args.shell, &mut cli, "ninefold", &mut script);
    write(&script)
}

/// These options take other spellings too, so only the completions are given a list of their values.
fn with_choices(option: Arg) -> Arg {
    fn names(values: &[impl Display]) -> Vec<String> {
        values.iter().map(ToString::to_string).collect()
    }
    let rules = Vec::from_iter(Technique::LADDER.iter().filter(|&&rule| Textbook::accepts(rule)));
    let choices = match option.get_long() {
        Some("cell-order") => names(CellOrder::ALL),
        Some("difficulty") => names(Grade::ALL),
        Some("paper") => names(&["a4", "a5", "letter", "6x9"]),
        Some("rules") => [names(&["singles", "locked", "pairs", "triples", "quads", "none"]), names(&rules)].concat(),
        Some("symmetry") => names(Symmetry::ALL),
        Some("technique" | "without") => names(Technique::LADDER),
        Some("value-order") => names(ValueOrder::ALL),
        Some("variant") => [names(Variant::ALL), names(&["latin", "jigsaw"])].concat(),
        _ => return option,
    };
    option.value_parser(PossibleValuesParser::new(choices))
}

const DESCRIPTION: &str = "\
Each command takes files, puzzles or links typed in place, or standard input, and recognises their format from the content.
On a terminal it draws grids and writes sentences.
Into a pipe or a file it writes one line for each puzzle, in the order of the input.
";

/// One page, with a section for each command.
pub fn man(cli: Command) -> Result<ExitCode> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let (root, mut page) = (Man::new(cli.clone()), Vec::new());
    root.render_title(&mut page)?;
    root.render_name_section(&mut page)?;
    root.render_synopsis_section(&mut page)?;
    page.extend(format!(".SH DESCRIPTION\n{DESCRIPTION}{}", as_it_stands(&cli)).bytes());
    for command in cli.get_subcommands() {
        let (man, mut parts) = (Man::new(command.clone()), Vec::new());
        man.render_options_section(&mut parts)?;
        let parts = String::from_utf8(parts)?.replace(".SH ", ".SS ");
        let (usage, about) = (command.clone().render_usage(), command.get_about().cloned().unwrap_or_default());
        let mut head = Roff::new();
        head.control("SH", [command.get_name().to_uppercase().as_str()]).text([bold(usage.to_string())]);
        head.control("PP", []).text([roman(about.to_string())]);
        page.extend(format!("{}{parts}{}", head.to_roff(), as_it_stands(command)).bytes());
    }
    write(&page)
}

/// The examples at the end of a command's help, with their lines kept.
fn as_it_stands(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    Roff::new().control("PP", []).control("nf", []).text([roman(text)]).control("fi", []).to_roff()
}

fn write(text: &[u8]) -> Result<ExitCode> {
    match Output::open(None, &[])?.write(text) {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ => Ok(ExitCode::SUCCESS),
    }
}
