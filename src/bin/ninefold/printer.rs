//! The one place where results leave the program, in input order.

use anyhow::Result;
use ninefold::Status;
use ninefold::terminal::printable;

use crate::output::{self, Output};
use crate::progress::Progress;
use crate::section::{MOST_WARNINGS, Part, Style};
use crate::totals::Totals;
use crate::words::{self, plural};

/// Takes a command's findings one by one in input order, for work that spans puzzles.
pub trait Collector<F>: Send {
    /// What it adds to `text` follows what the batch wrote.
    fn take(&mut self, finding: F, text: &mut Vec<u8>);

    /// The closing text.
    fn finish(&self, style: Style, totals: &Totals) -> Result<String>;
}

impl Collector<()> for () {
    fn take(&mut self, (): (), _: &mut Vec<u8>) {}

    fn finish(&self, _: Style, _: &Totals) -> Result<String> {
        Ok(String::new())
    }
}

/// Why a run ends before its input does.
pub enum Halt {
    /// The input cannot be read on, and a message has said so.
    Input,
    Output(anyhow::Error),
}

pub struct Printer<'c, F> {
    output: Output,
    progress: Progress,
    collector: &'c mut dyn Collector<F>,
    totals: Totals,
    warnings: u64,
    header: Vec<u8>,
    /// Whether a terminal would be shown the input's own text, such as its titles.
    shows_raw_text: bool,
    has_written: bool,
}

impl<'c, F> Printer<'c, F> {
    /// With `draws`, the text is all the command's own, and has its styles.
    pub fn new(output: Output, progress: Progress, collector: &'c mut dyn Collector<F>, draws: bool) -> Self {
        let (totals, header, shows_raw_text) = (Totals::default(), Vec::new(), output.is_terminal && !draws);
        Self { output, progress, collector, totals, warnings: 0, header, shows_raw_text, has_written: false }
    }

    pub fn print(&mut self, mut part: Part<F>) -> Result<(), Halt> {
        let room = (MOST_WARNINGS as u64).saturating_sub(self.warnings);
        part.warnings.iter().take(room as usize).rev().for_each(|(place, text)| part.messages.insert_str(*place, text));
        self.warnings += part.warning_count;
        self.totals += part.totals;
        for finding in part.findings {
            self.collector.take(finding, &mut part.text);
        }

        if let Some(header) = part.header.filter(|header| names(header) != names(&self.header)) {
            if !self.header.is_empty() {
                part.messages += &words::warning("the columns change, so the output has a further header line");
            }
            part.text.splice(..0, header.iter().copied());
            self.header = header;
        }

        if self.shows_raw_text {
            part.text = printable(&String::from_utf8_lossy(&part.text)).into_bytes();
        }
        self.has_written |= !part.text.is_empty();
        let shares_the_screen = self.output.is_terminal && !part.text.is_empty();
        let mut write = || self.output.write(&part.text).map_err(Halt::Output);
        if shares_the_screen { self.progress.aside(write) } else { write() }?;
        if !part.messages.is_empty() {
            self.progress.aside(|| output::tell(&part.messages));
        }
        self.progress.advance(part.progress, self.totals.puzzles());
        if part.is_last { Err(Halt::Input) } else { Ok(()) }
    }

    /// With `is_in_place`, the output is to replace an input.
    pub fn close(mut self, style: Style, is_in_place: bool) -> Result<Totals> {
        drop(self.progress);
        let closing = self.collector.finish(style, &self.totals)?;
        self.output.write(closing.as_bytes())?;
        if let Some(more) = self.warnings.checked_sub(MOST_WARNINGS as u64).filter(|&more| more > 0) {
            let more = plural(more, "more warning");
            output::tell(&words::warning(format_args!("{more} like these; --json gives the status of each puzzle")));
        }
        let mut totals = self.totals;
        let is_empty = !self.has_written && closing.is_empty();
        let refusal = self.output.unfinished().and_then(|(name, path)| {
            let is_any_left_out =
                totals[Status::Unreadable] > totals.passed_on || totals[Status::GaveUp] > 0 || totals.has_skipped;
            let cause = if totals.incomplete {
                "the input could not all be read"
            } else if path.exists() && totals[Status::Unreadable] == totals.puzzles() {
                "the run gave no result"
            } else if is_in_place && (is_any_left_out || is_empty) {
                "it is also the input, and what is left out would be lost; name another file"
            } else {
                return None;
            };
            Some(words::note(format_args!("{name} was not written, since {cause}")))
        });
        match refusal {
            Some(note) => {
                output::tell(&note);
                totals.incomplete = true;
            }
            None => self.output.keep()?,
        }
        Ok(totals)
    }
}

/// A header without what differs between files of the same columns: a byte-order mark, and the line ending.
fn names(header: &[u8]) -> &[u8] {
    header.strip_prefix("\u{feff}".as_bytes()).unwrap_or(header).trim_ascii_end()
}
