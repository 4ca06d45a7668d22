//! Walks through text, and hands each puzzle, table or document in it to the reader for its kind.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::block::{self, Block};
use super::brackets::{self, Brackets};
use super::cells::{Cells, WIDEST_ROW};
use super::characters::{is_blank_mark, is_date};
use super::lines::{Line, Lines};
use super::one_line::OneLine;
use super::opensudoku::Games;
use super::reader::Event;
use super::shape::Shape;
use super::sheet::{Interpreter, square_size};
use super::source::MustWait;
use super::table::{self, Columns};
use super::{Fault, Format, ReadError, Record, grid, hodoku, loose, margins};
use crate::classic;
use crate::model::Layout;

/// What the lines are being read as.
#[derive(Default)]
enum Mode {
    #[default]
    Text,
    Table(Arc<Columns>),
    Brackets(Box<Brackets>),
    /// The text of an XML document so far, and its first line.
    GatheringXml(String, u64),
    Xml(Games),
    /// A section of a SadMan file that says nothing about the puzzle.
    OtherSection,
}

const LARGEST_XML: usize = 64 << 20;

#[derive(Default)]
pub(super) struct TextReader {
    pub one_line: OneLine,
    mode: Mode,
    /// From a SadMan header, for the next puzzle.
    title: Option<String>,
    /// The first and last line of the latest grids that followed each other with nothing between.
    run: (u64, u64),
}

impl TextReader {
    /// `None` within a document, where lines are not puzzles; else the header of the table, if this is one.
    pub fn plain_context(&self) -> Option<Option<&Arc<Columns>>> {
        match &self.mode {
            Mode::Text if self.title.is_none() => Some(None),
            Mode::Table(columns) => Some(Some(columns)),
            _ => None,
        }
    }

    /// Reads the next puzzle, or gets a line further.
    pub fn next_event(&mut self, lines: &mut Lines<'_>, interpreter: &mut Interpreter) -> Result<Event, MustWait> {
        let (event, is_over) = match &mut self.mode {
            Mode::Text | Mode::OtherSection | Mode::Table(_) if lines.peek(0)?.is_none() => return Ok(Event::End),
            Mode::Text => return self.text(lines, interpreter),
            Mode::Table(columns) => (table::row(lines, columns, &mut self.one_line, interpreter)?, false),
            Mode::OtherSection => {
                let is_over = section(lines.get(0)).is_some();
                lines.take(usize::from(!is_over));
                (Event::Nothing, is_over)
            }
            Mode::Brackets(brackets) => match brackets.next(interpreter) {
                Some(record) => (Event::Record(record), false),
                None if brackets.is_closed() => (Event::Nothing, true),
                None => match lines.take_raw()? {
                    Some((text, number)) => {
                        brackets.feed(&text, number);
                        (Event::Nothing, false)
                    }
                    None => (Event::Record(Err(brackets.unfinished())), true),
                },
            },
            Mode::GatheringXml(text, first) => {
                let line = lines.take_raw()?;
                let is_whole = line.as_ref().is_none_or(|(line, _)| line.contains("</opensudoku>"));
                text.extend(line.map(|(line, _)| line + "\n"));
                if text.len() > LARGEST_XML {
                    let too_large = Fault::Limit { what: "the size of this XML document", limit: "64 MiB" };
                    (Event::Record(Err(ReadError::at(*first, too_large))), true)
                } else {
                    if is_whole {
                        self.mode = Mode::Xml(Games::new(std::mem::take(text), *first));
                    }
                    (Event::Nothing, false)
                }
            }
            Mode::Xml(games) => {
                games.next(interpreter).map_or((Event::Nothing, true), |record| (Event::Record(record), false))
            }
        };
        if is_over {
            self.mode = Mode::Text;
        }
        Ok(event)
    }

    fn text(&mut self, lines: &mut Lines<'_>, interpreter: &mut Interpreter) -> Result<Event, MustWait> {
        let format = interpreter.options.format;
        let is_header = format == Format::Csv && !matches!(lines.get(0).shape, Shape::Empty | Shape::Comment);
        let is_wordy = |line: &Line| line.text.len() < 4096 && line.text.contains(char::is_alphabetic);
        let may_be_header = matches!(lines.get(0).shape, Shape::Prose | Shape::Cells(Cells { only: None, .. }))
            && (lines.get(0).cells().is_none_or(Cells::may_be_row) || !lines.get(0).text.contains(['.', '0', '1']))
            && is_wordy(lines.get(0));
        // A first column may be called `#`.
        let is_numbered = ["#,", "#;", "#\t"].iter().any(|start| lines.get(0).text.starts_with(start));
        if (is_header || may_be_header || is_numbered)
            && let Some(columns) = table::header(lines, is_header)?
        {
            self.mode = Mode::Table(Arc::new(columns));
            lines.take(1);
            return Ok(Event::Nothing);
        }
        if lines.get(0).cells().is_some() && self.is_on_one_line(lines, format)? {
            return self.on_one_line(lines, interpreter);
        }
        if matches!(lines.get(0).shape, Shape::Cells(_) | Shape::Prose) {
            margins::cut(lines)?;
        }
        let line = lines.get(0);
        let event = match (&line.shape, section(line).as_deref()) {
            (_, Some("puzzle")) => Event::StateMayFollow,
            (_, Some("state")) => Event::StateFollows,
            (_, Some("pencilmarks" | "colours" | "colors")) => {
                self.mode = Mode::OtherSection;
                skip(line)
            }
            (Shape::Comment, _) => {
                let title = line.raw().strip_prefix("#D").map(|title| title.trim().to_owned());
                self.title = title.or(self.title.take());
                Event::Nothing
            }
            (Shape::Empty | Shape::Divider, _) => Event::Nothing,
            (Shape::Prose, _) => skip(line),
            (Shape::Damaged(damage), _) => Event::Record(Err(ReadError::at(line.number, damage.fault()))),
            (Shape::Hodoku, _) => Event::Record(hodoku::read(&line.text, line.number, interpreter)),
            (Shape::Link(link), _) => Event::Record(
                link.read(line.number, &interpreter.options).map_err(|fault| ReadError::at(line.number, fault)),
            ),
            (Shape::Xml, _) => {
                self.mode = Mode::GatheringXml(String::new(), line.number);
                return Ok(Event::Nothing);
            }
            (Shape::Brackets, _) => {
                let text = if brackets::start_in(line.raw()).is_some() { line.raw() } else { &line.text };
                self.mode = Mode::Brackets(Box::new(Brackets::new(
                    &text[brackets::start_in(text).unwrap_or(0)..],
                    line.number,
                )));
                Event::Nothing
            }
            (Shape::Cells(_), _) => return self.block(lines, interpreter),
        };
        lines.take(1);
        Ok(event)
    }

    fn block(&mut self, lines: &mut Lines<'_>, interpreter: &mut Interpreter) -> Result<Event, MustWait> {
        let (found, first) = (block::find(lines)?, lines.get(0).number);
        let is_in_run = first == self.run.1 + 1 && self.run.1 > 0;
        match found {
            Block::Grid { rows } => {
                let last = lines.get(rows[rows.len() - 1]).number;
                let record = grid::read(lines, &rows, interpreter)?;
                self.run = (if is_in_run { self.run.0 } else { first }, last);
                let title = self.title.take();
                Ok(Event::Record(record.map(|record| Record { title, ..record })))
            }
            // Among puzzles that stand on one line, short lines of other widths are each a damaged one.
            Block::Damaged { mut error, lines: count, width } if width == 9 || self.one_line.expected.is_none() => {
                if let (&Fault::Unfinished { found, .. }, true) = (error.fault(), is_in_run) {
                    error = ReadError::at(first, Fault::RowsLeftOver { first: self.run.0, left: found });
                }
                let text: String = (0..count).map(|line| lines.get(line).text.as_str()).collect();
                lines.take(count);
                Ok(Event::Record(Err(error.or_remedy(loose::remedy(&text)))))
            }
            Block::Stray | Block::Damaged { .. } => {
                let event = self.stray(lines);
                lines.take(1);
                Ok(event)
            }
        }
    }

    /// Whether the next line is meant as a whole puzzle. 16 or 25 cells can be that, or one row of a large grid.
    fn is_on_one_line(&self, lines: &mut Lines<'_>, format: Format) -> Result<bool, MustWait> {
        let Some(cells) = lines.get(0).cells().filter(|cells| cells.only.is_none()) else { return Ok(false) };
        let (length, may_be_row) = (cells.spans.len(), cells.may_be_row());
        if matches!(format, Format::Line | Format::Grid) {
            return Ok(format == Format::Line || !may_be_row);
        }
        let Some(size) = square_size(length).filter(|_| may_be_row) else { return Ok(!may_be_row) };
        if self.one_line.expected == Some(length) {
            return Ok(true);
        }
        // A row holds no symbol twice, and the rows of a large grid hold more than a few.
        let mut seen = BTreeSet::new();
        for index in 0..2 * length {
            let Some(line) = lines.peek(index)?.filter(|line| !matches!(line.shape, Shape::Prose)) else { break };
            if line.cells().is_some_and(|other| other.spans.len() != length) {
                break;
            }
            let is_symbol = |cell: &&str| !cell.chars().all(|c| is_blank_mark(c) || matches!(c, '0' | 'x'));
            let symbols: BTreeSet<&str> = line.cell_texts().filter(is_symbol).collect();
            let repeats = symbols.len() < line.cell_texts().filter(is_symbol).count();
            seen.extend(symbols.into_iter().map(str::to_owned));
            let has_numbers = seen.iter().any(|symbol| symbol.parse::<usize>().is_ok());
            let is_large = |symbol: &String| !symbol.parse().is_ok_and(|number: usize| number <= size);
            if seen.len() > size || has_numbers && seen.iter().any(is_large) {
                return Ok(false);
            }
            if repeats {
                break;
            }
        }
        Ok(true)
    }

    fn on_one_line(&mut self, lines: &mut Lines<'_>, interpreter: &mut Interpreter) -> Result<Event, MustWait> {
        if self.one_line.expected.is_none() && lines.get(0).cell_texts().count() < classic::CELLS {
            // A short first line is damage too, if 9x9 puzzles follow.
            let next = (1..4).find_map(|index| lines.glance(index)?.cells().map(|cells| cells.spans.len()));
            self.one_line.expected = next.filter(|&cells| cells == classic::CELLS);
        }
        let (map, count) = match self.one_line.cells(lines.get(0), interpreter.options.format).map(|cells| cells.len())
        {
            Ok(cells) => grid::own_map(lines, 0, cells, interpreter)?,
            Err(_) => (Ok(None), 1),
        };
        let record = map.and_then(|map| self.one_line.line(lines.get(0), map, interpreter));
        lines.take(count);
        self.title = None;
        Ok(Event::Record(record))
    }

    /// A short line of cell-like characters that is in no grid: a caption, or what is left of a puzzle.
    fn stray(&self, lines: &mut Lines<'_>) -> Event {
        let heads_a_grid = (1..4).any(|index| {
            lines
                .glance(index)
                .and_then(Line::cells)
                .is_some_and(|cells| (Layout::MIN_SIZE..=WIDEST_ROW).contains(&cells.spans.len()))
        });
        let line = lines.get(0);
        let found = line.cell_texts().count();
        let has_blanks = line.text.trim().trim_end_matches('.').contains(['.', '_']);
        if line.cells().is_some_and(|cells| cells.only.is_some()) {
            return Event::Nothing;
        }
        let is_caption = is_date(&line.text)
            || !has_blanks && line.text.contains(char::is_alphabetic)
            || self.one_line.expected.is_none() && !has_blanks && (heads_a_grid || found < 9)
            || self.one_line.expected.is_none() && found < Layout::MIN_SIZE;
        if is_caption { skip(line) } else { Event::Record(Err(self.one_line.wrong_count(line))) }
    }
}

/// The name of the section that this line opens, such as `[Puzzle]`, in small letters.
fn section(line: &Line) -> Option<String> {
    let name = line.text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then(|| name.to_lowercase())
}

/// Skips a line of text. Titles such as `Grid 01` are not worth a remark.
fn skip(line: &Line) -> Event {
    let is_title = line.text.trim().strip_prefix("Grid").is_some_and(|number| number.trim().parse::<u32>().is_ok());
    if is_title { Event::Nothing } else { Event::Prose { line: line.number, cells: loose::count_cells(&line.text) } }
}
