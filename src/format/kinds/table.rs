//! Data sets: a header, then a row for each puzzle, with other columns that must be kept.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use super::field_names::{PACKED_NAME, PUZZLE_NAMES, SOLUTION_NAMES, speaks_of_rules, states_a_rule, unread_rule};
use crate::format::base::decode::{line_of, text_of};
use crate::format::base::record::Found;
use crate::format::base::row::{fields, is_unfinished, unquoted, values};
use crate::format::text::maps::is_map;
use crate::format::text::sizes::{WIDEST_ROW, square_size};
use crate::format::text::{Context, Damage, Document, Event, Hint, Kind, Line, Lines, Shape, Step, one_line};
use crate::format::{Columns, ReadError, Record, Remedy, Row};
use crate::model::Grid;

pub const KIND: Kind = Kind::Block(|lines, context| {
    let columns =
        Some(lines).filter(|lines| may_be_header(lines.get(0), context)).and_then(|lines| header(lines, context))?;
    Some(Event::Opens(Box::new(Table(Arc::new(columns)))).taking(lines.length(1)))
});

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// A quoted field may run over this many lines.
const MOST_LINES_IN_A_ROW: usize = 100;
const LONGEST_ROW: usize = 1 << 20;

/// A column with the rules in the setter's words.
const WORDING: &str = "rules";

fn may_be_header(line: Option<&Line>, context: &Context) -> bool {
    let Some(Line { text, shape, .. }) = line.filter(|line| line.text.len() <= LONGEST_ROW) else { return false };
    let is_wordy = || text.contains(char::is_alphabetic);
    // No puzzle has that many different cells.
    let has_many_names = || {
        let mut names = BTreeSet::new();
        text.split([',', ';', '\t']).all(|name| names.insert(name) || name.is_empty()) && names.len() > WIDEST_ROW + 2
    };
    match shape {
        // A first column may be called `#`.
        Shape::Comment => ["#,", "#;", "#\t"].iter().any(|start| text.starts_with(start)),
        Shape::Empty => false,
        _ if context.hint == Hint::Table => true,
        Shape::Prose | Shape::Damaged(Damage::Length(_)) => is_wordy(),
        Shape::Cells(cells) if cells.only.is_none() => {
            (cells.may_be_row() || !text.contains(['.', '0', '1'])) && is_wordy()
                || text.contains([',', ';', '\t']) && has_many_names()
        }
        _ => false,
    }
}

/// The columns, if the next line is the header of a table. Its names decide, or else the row below it.
fn header(lines: &Lines, context: &Context) -> Option<Columns> {
    let (mut header, is_certain) = (Row::new(lines.source.head(lines.length(1)), None), context.hint == Hint::Table);
    let separator = SEPARATORS.into_iter().rev().max_by_key(|&separator| fields(header.bytes(), separator).count())?;
    let mut names = Vec::from_iter(values(header.text(), separator).iter().map(|name| name.trim().to_lowercase()));
    if names.len() < 2 && !PUZZLE_NAMES[..3].contains(&names[0].as_str()) && !is_certain {
        return None;
    }

    let sample = sample_row(lines, separator, context);
    let has_grid = |column: &usize| sample.get(*column).is_some_and(|field| one_line::may_be_puzzle(field, context));
    // R leaves the column of row names without a name.
    if sample.len() == names.len() + 1 && sample.last().is_some_and(|last| !last.is_empty()) && !has_grid(&0) {
        header.text.insert(0, separator.into());
        names.insert(0, String::new());
    }
    let named = |known: &'static [&str]| known.iter().filter_map(|known| names.iter().position(|name| name == known));
    let has_blanks = |column: &usize| has_blanks(&sample[*column]);
    let named_solution = named(&SOLUTION_NAMES).next();
    let others = || (0..names.len()).filter(|&column| Some(column) != named_solution).filter(has_grid);

    // Prose has commas too, so unknown names count only above a row with as many fields.
    let is_table = is_certain || names.len() == sample.len();
    let packed = named(&[PACKED_NAME]).next();
    let column = (packed.or_else(|| named(&PUZZLE_NAMES).find(has_grid)))
        .or_else(|| named(&PUZZLE_NAMES[..5]).next().filter(|_| names.len() > 1 && sample.len() > 1))
        .or_else(|| others().find(has_blanks).or(others().next()).filter(|_| is_table))
        .or(named_solution.filter(|column| is_table && has_grid(column)));
    let in_cells = || {
        cell_columns(&names)
            .filter(|_| is_table && !column.is_some_and(|column| has_grid(&column) && has_blanks(&column)))
    };
    // A row of a large grid is as long as a small puzzle, and has letters.
    let is_row = |name: &str| {
        name.contains(|c: char| c.is_ascii_digit() || c == '.')
            && one_line::may_be_puzzle(&name.to_uppercase(), context)
    };
    let puzzle = in_cells()
        .or(column.filter(|&column| is_certain || !is_row(&names[column])).map(|column| column..column + 1))?;
    let solution = named_solution.or_else(|| others().find(|column| !puzzle.contains(column) && !has_blanks(column)));
    let has_map = |column: usize| sample.get(column).is_some_and(|field| is_map(field.trim().as_bytes()));
    let is_rule = |(column, name): &(usize, String)| {
        !is_certain
            && packed.is_none()
            && (speaks_of_rules(name) || name.eq_ignore_ascii_case(WORDING) || has_map(*column))
    };
    let rules = values(header.text(), separator).into_iter().enumerate().filter(is_rule).collect();
    Some(Columns { header, separator, solution: solution.filter(|column| !puzzle.contains(column)), puzzle, rules })
}

/// A column for each cell, as a data frame has them: `0` to `80`, or `r1c1` to `r9c9`.
fn cell_columns(names: &[String]) -> Option<Range<usize>> {
    let is_cell = |name: &String| name.ends_with(|c: char| c.is_ascii_digit()) && !name.starts_with("unnamed");
    let first = names.iter().position(is_cell)?;
    let count = names[first..].iter().take_while(|name| is_cell(name)).count();
    (count > WIDEST_ROW && square_size(count).is_some()).then_some(first..first + count)
}

/// The row that starts at this line, and the line after it; `None` if it does not end.
fn row_at<'l>(lines: &'l Lines, start: usize, separator: u8) -> Option<(&'l [u8], usize)> {
    let row =
        |end: usize| lines.get(end - 1).map(|_| (&lines.source.unread()[lines.length(start)..lines.length(end)], end));
    let mut rows =
        (start + 1..=start + MOST_LINES_IN_A_ROW).map_while(row).take_while(|(row, _)| row.len() <= LONGEST_ROW);
    rows.find(|(row, _)| !is_unfinished(row, separator))
}

/// The fields of one of the first rows below a header: the first that has a puzzle with blanks, if any has.
fn sample_row(lines: &Lines, separator: u8, context: &Context) -> Vec<String> {
    let (mut first, mut start): (Option<Vec<String>>, _) = (None, 1);
    for _ in 0..4 {
        let Some((bytes, end)) = row_at(lines, start, separator) else { break };
        let row = values(&line_of(bytes), separator);
        let grids = || row.iter().filter(|field| one_line::may_be_puzzle(field, context));
        if grids().any(|field| has_blanks(field)) && first.as_ref().is_none_or(|first| first.len() == row.len()) {
            return row;
        }
        if row.iter().any(|field| !field.trim().is_empty()) {
            let has_grid = grids().next().is_some();
            first.get_or_insert(row);
            if !has_grid {
                break;
            }
        }
        start = end;
    }
    first.unwrap_or_default()
}

fn has_blanks(field: &str) -> bool {
    field.contains(['.', '0', '_', '-', '*'])
}

/// Whether a row is a closing sentence or the fence of a pasted block, perhaps padded with empty fields.
fn is_sentence(values: &[String], shape: &Shape) -> bool {
    let mut filled = values.iter().filter(|value| !value.trim().is_empty());
    let is_one_text =
        filled.next().is_some_and(|text| values.len() == 1 || text.contains(' ')) && filled.next().is_none();
    is_one_text && matches!(shape, Shape::Prose | Shape::Divider)
}

struct Table(Arc<Columns>);

impl Document for Table {
    fn step(&mut self, lines: &Lines, context: &mut Context) -> Option<Step> {
        let (Line { number, shape, .. }, columns) = (lines.get(0)?, &self.0);
        let Some((bytes, _)) = row_at(lines, 0, columns.separator) else {
            let error =
                ReadError::syntax(*number, "this row does not end within 100 lines and 1 MiB; is a quote left open?");
            return Some(Event::Record(Err(error)).taking(lines.length(1)));
        };
        let row = Row::new(bytes, Some(Arc::clone(columns)));
        let values = values(row.text(), columns.separator);
        let field =
            Vec::from_iter(values.iter().take(columns.puzzle.end).skip(columns.puzzle.start).map(String::as_str))
                .join(",");
        let is_comment = matches!(shape, Shape::Comment) && !one_line::may_be_puzzle(&field, context);
        let event = if is_comment || row.text() == columns.text() || values.iter().all(|value| value.trim().is_empty())
        {
            Event::Nothing
        } else if is_sentence(&values, shape) {
            Event::Prose { cells: 0 }
        } else {
            let mut expected = context.memory.expected;
            let found = one_line::field(&field, *number, &mut expected, context);
            context.memory.expected = expected;
            Event::Record(match found.and_then(|record| self.with_rules(record, &values)) {
                Ok(record) => Ok(with_row(record, row)),
                Err(error) => Err(error.in_row(row)),
            })
        };
        Some(event.taking(bytes.len()))
    }

    fn columns(&self) -> Option<&Arc<Columns>> {
        Some(&self.0)
    }
}

impl Table {
    /// Refuses a puzzle that has no rule of its own, if its row states one.
    fn with_rules(&self, mut record: Record, values: &[String]) -> Found {
        for (column, name) in self.0.rules.iter().filter(|_| record.puzzle.layout().is_standard()) {
            let value = values.get(*column).map_or("", String::as_str);
            if name.eq_ignore_ascii_case(WORDING) && !value.trim().is_empty() {
                record.notes.set_text("ruleset", value);
            } else if states_a_rule(name, value) {
                return Err(ReadError::syntax(record.line, unread_rule(name)).with_remedy(Remedy::Table));
            }
        }
        Ok(record)
    }
}

/// The record with the row that it stood in, and the answer in that row.
pub fn with_row(record: Record, row: Row) -> Record {
    let solution = row.columns().and_then(|columns| {
        let field = fields(row.text().as_bytes(), columns.separator).nth(columns.solution?);
        Some(one_line::answer_or_reply(&unquoted(field.map_or("", |field| &row.text()[field])), &record))
    });
    Record { solution, row: Some(row), ..record }
}

impl Row {
    /// The row of a table, with `change` made to each grid in it: the puzzle, its solution, and any other of that size.
    /// `record` is the one read from this row.
    pub fn with_grids(&self, record: &Record, change: impl Fn(&Grid) -> Grid) -> Option<String> {
        self.bytes_with_grids(record, change).map(|bytes| line_of(&bytes).into_owned())
    }

    /// The same, with all else [byte for byte](Row::bytes).
    #[doc(hidden)]
    pub fn bytes_with_grids(&self, record: &Record, change: impl Fn(&Grid) -> Grid) -> Option<Vec<u8>> {
        let columns = self.columns().filter(|columns| columns.puzzle.len() == 1)?;
        let (row, ending) = self.bytes().split_at(self.bytes().iter().rposition(|byte| !b"\r\n".contains(byte))? + 1);
        let field = |(column, range): (usize, Range<usize>)| {
            let old = text_of(&row[range.clone()]);
            let read = if Some(column) == columns.solution { one_line::answer_or_reply } else { one_line::answer };
            let Ok(grid) = read(&unquoted(&old), record) else { return row[range].to_vec() };
            let (quote, blank) =
                (if old.starts_with('"') { "\"" } else { "" }, if old.contains('0') { "0" } else { "." });
            format!("{quote}{}{quote}", record.symbols.line(&change(&grid)).replace('.', blank)).into_bytes()
        };
        Some(
            [&Vec::from_iter(fields(row, columns.separator).enumerate().map(field)).join(&columns.separator), ending]
                .concat(),
        )
    }
}
