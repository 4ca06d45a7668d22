//! `ninefold convert`

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use ninefold::faces::CsvRow;
use ninefold::{Format, ReadError, Record};

use crate::input::{InputArgs, format_parser};
use crate::options::{RunArgs, hiding};
use crate::page::{Page, Style};
use crate::printer::Collector;
use crate::rewrite;
use crate::run::{self, Task};
use crate::totals::{Status, Totals};

/// Write puzzles in another format, or in their canonical form
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "timeout"])))]
pub struct Args {
    /// The format to write; one that cannot hold a puzzle refuses it [default: as the name after -o suggests, else line, or sukaku, fpuzzles or json where a puzzle needs it]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(&Format::ALL[2..]))]
    to: Option<Format>,

    /// Write the minlex form, which equivalent 9x9 puzzles share
    #[arg(long)]
    canonical: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold convert pasted-post.txt
  ninefold convert --to opensudoku puzzles.txt -o phone.opensudoku
  ninefold convert --canonical puzzles.txt";

pub fn run(args: &Args) -> Result<ExitCode> {
    let (format, json) = (args.format(), args.run.json);
    ensure!(!json || matches!(format, Format::Auto | Format::Json), "--json and --to {format} exclude each other");
    let convert = Convert { format, canonical: args.canonical, json };
    run::run(args.input.open()?, &args.run, &convert, Document { format, is_open: false })
}

impl Args {
    fn format(&self) -> Format {
        let extension = self.run.extension();
        let suggested = extension.as_deref().filter(|_| !self.run.json).and_then(|extension| match extension {
            "sdk" => Some(Format::SadMan),
            "ss" => Some(Format::SimpleSudoku),
            "jsonl" => Some(Format::Json),
            _ => extension.parse().ok(),
        });
        self.to.or(suggested).unwrap_or_default()
    }
}

struct Convert {
    format: Format,
    canonical: bool,
    json: bool,
}

impl Convert {
    /// Whether the output is one line for each puzzle, in which a damaged one must keep its place.
    fn has_a_line_each(&self) -> bool {
        self.json
            || matches!(
                self.format,
                Format::Auto
                    | Format::Line
                    | Format::Sukaku
                    | Format::Hodoku
                    | Format::FpuzzlesLink
                    | Format::SudokuPadLink
            )
    }

    fn convert(&self, record: &Record, page: &mut Page<Opening>) -> Result<()> {
        let canonical = self
            .canonical
            .then(|| rewrite::classic(record))
            .transpose()?
            .map(|grid| Record::from(ninefold::Puzzle::from(grid.canonical())));
        let written = canonical.as_ref().unwrap_or(record);
        if page.style == Style::Json {
            page.json(written, Status::Read, rewrite::json_fields(written));
            return Ok(());
        }
        if self.format == Format::Csv && self.canonical {
            // The other columns describe the puzzle as it was, so its form is added beside it.
            let row = CsvRow::of(record);
            page.part.header.get_or_insert_with(|| row.header(&["canonical"]));
            page.write(row.line(&[&written.puzzle.to_string()]));
            return Ok(());
        }
        let text = self.format.write(written).map_err(|refusal| anyhow!("{refusal}; --to json can"))?;
        if written.progress.is_some() && !self.format.keeps_progress() {
            page.warn(record.line, "the player's digits and candidates are left out; --to json keeps them");
        }
        if self.format == Format::OpenSudoku {
            // There is one opening for the whole run, before the first puzzle.
            let opening = page.part.findings.is_empty().then(|| self.format.opening(written));
            page.part.findings.push(Opening(opening, text));
        } else {
            page.part.header.get_or_insert_with(|| self.format.opening(written));
            page.write(text);
        }
        Ok(())
    }
}

impl Task for Convert {
    type Answer = ();
    type Finding = Opening;

    const WRITES_RECORDS: bool = true;

    fn answer(&self, records: &[&Record]) -> Vec<()> {
        vec![(); records.len()]
    }

    fn write(&self, record: &Record, (): (), page: &mut Page<Opening>) -> Status {
        self.convert(record, page)
            .map_or_else(|cause| page.refuse(record, cause, self.has_a_line_each()), |()| Status::Read)
    }

    fn write_unreadable(&self, error: &ReadError, page: &mut Page<Opening>) {
        if self.has_a_line_each() {
            page.unreadable(error);
        } else if let Some(row) = error.row().filter(|row| self.format == Format::Csv && row.columns().is_some()) {
            let (row, added) = (CsvRow::of_damaged(Some(row)), usize::from(self.canonical));
            page.part.header.get_or_insert_with(|| row.header(&["canonical"][..added]));
            page.write(row.line(&[""][..added]));
        }
    }
}

/// A part of a document, with the opening that the document would have if this were its first.
pub struct Opening(Option<String>, String);

struct Document {
    format: Format,
    is_open: bool,
}

impl Collector<Opening> for Document {
    fn take(&mut self, Opening(opening, part): Opening, text: &mut Vec<u8>) {
        if !std::mem::replace(&mut self.is_open, true) {
            text.extend(opening.unwrap_or_default().bytes());
        }
        text.extend(part.bytes());
    }

    fn finish(self, _: Style, _: &Totals) -> Result<String> {
        Ok(if self.is_open { self.format.closing() } else { "" }.to_owned())
    }
}
