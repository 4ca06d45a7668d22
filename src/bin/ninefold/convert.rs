//! `ninefold convert`

use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use ninefold::jobs::ConvertRequest;
use ninefold::{Budget, CsvRow, Format, ReadError, Record, Status};

use crate::file_kinds;
use crate::input::{InputArgs, format_parser};
use crate::options::{RunArgs, hiding};
use crate::printer::Collector;
use crate::rewrite;
use crate::run::{self, Manner, Task};
use crate::section::{Section, Style};
use crate::totals::Totals;

/// Write puzzles in another format, or in their canonical form
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed"])))]
pub struct Args {
    /// The format to write; one that cannot hold a puzzle refuses it [default: as the name after -o suggests, else line, or sukaku, fpuzzles or json where a puzzle needs it]
    #[arg(long, value_name = "FORMAT", value_parser = format_parser(&Format::ALL[2..]))]
    to: Option<Format>,

    /// Write the minlex form, which equivalent puzzles share
    #[arg(long)]
    canonical: bool,

    /// For f-puzzles and SudokuPad: only draw and describe the rules that they have no name for, which is enough for a player
    #[arg(long)]
    as_drawings: bool,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    run: RunArgs,
}

const EXAMPLES: &str = "\
Examples:
  ninefold convert pasted-post.txt
  ninefold convert --to opensudoku puzzles.txt -o phone.opensudoku
  ninefold convert --to sudokupad-link killer.txt
  ninefold convert --canonical puzzles.txt";

pub fn run(args: &Args) -> Result<ExitCode> {
    let (format, json) = (args.format(), args.run.json);
    ensure!(!json || matches!(format, Format::Auto | Format::Json), "--json and --to {format} exclude each other");
    let mut request = ConvertRequest::default();
    request.to = format;
    request.canonical = args.canonical;
    request.as_drawings = args.as_drawings;
    run::run(
        &mut args.input.open()?,
        &args.run,
        &Convert(request, args.run.budget_or(ConvertRequest::USUAL_TIME)),
        &mut Document { format, is_open: false },
    )
}

impl Args {
    fn format(&self) -> Format {
        let suggested = self.run.extension().filter(|_| !self.run.json).as_deref().and_then(Format::from_extension);
        self.to.or(suggested).unwrap_or_default()
    }
}

struct Convert(ConvertRequest, Budget);

impl Convert {
    /// Whether the output is one line for each puzzle, in which a damaged one must keep its place.
    fn has_a_line_each(&self, style: Style) -> bool {
        style == Style::Json || self.0.to.is_a_line()
    }

    fn convert(&self, record: &Record, out: &mut Section<Item>) -> Result<()> {
        let (format, written) = (self.0.to, self.0.finished_record(record, &self.1)?);
        if out.style == Style::Json {
            out.write(rewrite::json_line(&written, Status::Read));
            return Ok(());
        }
        if format == Format::Csv && self.0.canonical {
            // The other columns describe the puzzle as it was, so its form is added beside it.
            let row = CsvRow::of(record);
            out.part.header.get_or_insert_with(|| row.header(&["canonical"]).into());
            out.write(row.line(&[&written.puzzle.to_string()]));
            return Ok(());
        }
        let advice = match format {
            Format::Auto | Format::Json => "",
            Format::SudokuPadLink if !self.0.as_drawings => {
                "; --to json can, and --as-drawings makes a link for players"
            }
            _ => "; --to json can",
        };
        let text = format.write(&written).map_err(|refusal| anyhow!("{refusal}{advice}"))?;
        if self.0.loses_progress(&written) {
            out.warn(record.line, "the player's digits and candidates are left out; --to json keeps them");
        }
        if format == Format::Ipuz && out.index == 1 {
            out.warn(record.line, "this is a second puzzle, and other programs read only one from an ipuz file");
        }
        if format == Format::OpenSudoku {
            let opening = out.part.findings.is_empty().then(|| format.opening(&written));
            out.part.findings.push(Item { opening, text });
        } else {
            out.part.header.get_or_insert_with(|| format.opening(&written).into());
            out.write(text);
        }
        Ok(())
    }
}

impl Task<Item> for Convert {
    fn manner(&self) -> Manner {
        let kinds = if self.0.to == Format::OpenSudoku { &["opensudoku", "xml"] } else { file_kinds::PUZZLE_FILES };
        Manner { writes_records: Some(kinds), ..Manner::WRITING_RECORDS }
    }

    fn write(&self, records: &[Record], out: &mut Section<Item>) {
        out.each(records, |record, out| match self.convert(record, out) {
            Ok(()) => Status::Read,
            Err(cause) => out.refuse(record, cause, self.has_a_line_each(out.style)),
        });
    }

    fn write_unreadable(&self, error: &ReadError, out: &mut Section<Item>) {
        if self.has_a_line_each(out.style) {
            out.unreadable(error);
        } else if let Some(row) = error.row().filter(|row| self.0.to == Format::Csv && row.columns().is_some()) {
            let (row, added) = (CsvRow::of_damaged(Some(row)), usize::from(self.0.canonical));
            out.part.header.get_or_insert_with(|| row.header(&["canonical"][..added]).into());
            out.write(row.line(&[""][..added]));
            out.part.totals.passed_on += 1;
        }
    }
}

/// One puzzle of a document that has a single opening for the whole run.
struct Item {
    /// For the first of a batch: what the document opens with if no earlier batch had a puzzle.
    opening: Option<String>,
    text: String,
}

struct Document {
    format: Format,
    is_open: bool,
}

impl Collector<Item> for Document {
    fn take(&mut self, item: Item, text: &mut Vec<u8>) {
        if !self.is_open {
            text.extend(item.opening.unwrap_or_default().bytes());
            self.is_open = true;
        }
        text.extend(item.text.bytes());
    }

    fn finish(&self, _: Style, _: &Totals) -> Result<String> {
        Ok(if self.is_open { self.format.closing() } else { "" }.to_owned())
    }
}
