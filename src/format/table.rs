//! Data sets: a header, then a row for each puzzle, with other columns that must be kept.

use std::ops::Range;
use std::sync::Arc;

use super::lines::{Line, Lines};
use super::reader::Event;
use super::shape::Shape;
use super::sheet::Interpreter;
use super::source::MustWait;
use super::{Fault, ReadError, Record, one_line};
use crate::model::Grid;

const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// What data sets call the puzzle and its answer, the likeliest first. JSON objects use the same names.
pub(super) const PUZZLE_NAMES: [&str; 11] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "problem", "givens", "clues", "board", "grid", "sudoku"];
pub(super) const SOLUTION_NAMES: [&str; 6] = ["prediction", "solution", "solutions", "answer", "answers", "solved"];

/// A quoted field may run over this many lines.
const MOST_LINES_IN_A_ROW: usize = 100;
const LONGEST_ROW: usize = 1 << 20;

/// The header of a table.
#[derive(Debug, PartialEq, Eq)]
pub struct Columns {
    text: String,
    separator: u8,
    puzzle: usize,
    solution: Option<usize>,
}

impl Columns {
    /// The header line as it was.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The character between fields.
    pub fn separator(&self) -> char {
        self.separator.into()
    }

    /// The name of each column.
    pub fn names(&self) -> Vec<String> {
        values(&self.text, self.separator)
    }

    /// The puzzle's field in a row that has no line break within quotes.
    #[inline]
    pub(super) fn puzzle_in<'r>(&self, row: &'r [u8]) -> Option<&'r [u8]> {
        let field = &row[fields(row, self.separator).nth(self.puzzle)?];
        Some(if let [b'"', inner @ .., b'"'] = field { inner } else { field })
    }
}

/// The line that a record stood in. With a header above it, it is a row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    text: String,
    columns: Option<Arc<Columns>>,
}

impl Row {
    pub(super) fn new(text: String, columns: Option<Arc<Columns>>) -> Self {
        Self { text, columns }
    }

    /// The row as it was.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The header, if this is a row of a table.
    pub fn columns(&self) -> Option<&Columns> {
        self.columns.as_deref()
    }

    /// The value of each field, if this is a row of a table.
    pub fn fields(&self) -> Option<Vec<String>> {
        self.columns().map(|columns| values(&self.text, columns.separator))
    }

    /// The row of a table, with `change` made to each grid in it: the puzzle, its solution, and any other of that size.
    /// `record` is the one read from this row.
    pub fn with_grids(&self, record: &Record, change: impl Fn(&Grid) -> Grid) -> Option<String> {
        let columns = self.columns()?;
        let field = |range: Range<usize>| {
            let old = &self.text[range];
            let Ok(grid) = one_line::answer(&unquoted(old), record) else { return old.to_owned() };
            let quote = if old.starts_with('"') { "\"" } else { "" };
            format!(
                "{quote}{}{quote}",
                record.symbols.line(&change(&grid)).replace('.', if old.contains('0') { "0" } else { "." })
            )
        };
        Some(
            fields(self.text.as_bytes(), columns.separator)
                .map(field)
                .collect::<Vec<_>>()
                .join(&columns.separator().to_string()),
        )
    }

    pub(super) fn solution_for(&self, record: &Record) -> Option<Result<Grid, String>> {
        let columns = self.columns()?;
        let field = fields(self.text.as_bytes(), columns.separator).nth(columns.solution?);
        Some(one_line::answer(&unquoted(field.map_or("", |field| &self.text[field])), record))
    }
}

/// Where each field lies, with its quotes.
#[inline]
fn fields(row: &[u8], separator: u8) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let mut end = start;
        // A doubled quote reads as a quoted stretch that ends and starts again.
        while row.get(end) == Some(&b'"') {
            end = memchr::memchr(b'"', &row[end + 1..]).map_or(row.len(), |length| end + length + 2);
        }
        let length = memchr::memchr(separator, &row[end..]);
        next = length.map(|length| end + length + 1);
        Some(start..length.map_or(row.len(), |length| end + length))
    })
}

fn unquoted(field: &str) -> String {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.map_or_else(|| field.to_owned(), |inner| inner.replace("\"\"", "\""))
}

fn values(row: &str, separator: u8) -> Vec<String> {
    fields(row.as_bytes(), separator).map(|field| unquoted(&row[field])).collect()
}

/// Whether the row ends inside a quoted field.
#[inline]
pub(super) fn is_unfinished(row: &[u8], separator: u8) -> bool {
    let is_open = |field: Range<usize>| {
        row[field.clone()].starts_with(b"\"") && memchr::memchr_iter(b'"', &row[field]).count() % 2 == 1
    };
    memchr::memchr(b'"', row).is_some() && fields(row, separator).last().is_some_and(is_open)
}

/// The columns, if the next line is the header of a table. Its names decide, or else the row below it.
pub(super) fn header(lines: &mut Lines<'_>, is_certain: bool) -> Result<Option<Columns>, MustWait> {
    if lines.get(0).raw().len() > LONGEST_ROW {
        return Ok(None);
    }
    let mut text = lines.get(0).raw().to_owned();
    let separator = SEPARATORS
        .into_iter()
        .rev()
        .max_by_key(|&separator| fields(text.as_bytes(), separator).count())
        .unwrap_or(b',');
    let mut names: Vec<String> = values(&text, separator).iter().map(|name| name.trim().to_lowercase()).collect();
    if names.len() < 2 && !PUZZLE_NAMES[..3].contains(&names[0].as_str()) && !is_certain {
        return Ok(None);
    }

    let sample = sample_row(lines, separator)?;
    // R leaves the column of row names without a name.
    if sample.len() == names.len() + 1
        && sample.last().is_some_and(|last| !last.is_empty())
        && !one_line::may_be_puzzle(&sample[0])
    {
        text.insert(0, separator.into());
        names.insert(0, String::new());
    }
    let named = |known: &'static [&str]| known.iter().filter_map(|known| names.iter().position(|name| name == known));
    let has_grid = |column: &usize| sample.get(*column).is_some_and(|field| one_line::may_be_puzzle(field));
    let has_blanks = |column: &usize| has_blanks(&sample[*column]);
    let named_solution = named(&SOLUTION_NAMES).next();
    let others = || (0..names.len()).filter(|&column| Some(column) != named_solution).filter(has_grid);

    // Prose has commas too, so unknown names count only above a row with as many fields.
    let is_table = is_certain || names.len() == sample.len();
    let puzzle = (named(&PUZZLE_NAMES).find(has_grid))
        .or_else(|| named(&PUZZLE_NAMES[..5]).next().filter(|_| names.len() > 1 && sample.len() > 1))
        .or_else(|| others().find(has_blanks).or(others().next()).filter(|_| is_table))
        .or(named_solution.filter(|column| is_table && has_grid(column)));
    Ok(puzzle.map(|puzzle| {
        let solution = named_solution.or_else(|| others().find(|&column| column != puzzle && !has_blanks(&column)));
        Columns { text, separator, puzzle, solution: solution.filter(|&column| column != puzzle) }
    }))
}

/// The row that starts at this line, with the number of lines that it takes; `None` if it does not end.
fn row_at(lines: &mut Lines<'_>, start: usize, separator: u8) -> Result<Option<(String, usize)>, MustWait> {
    let mut text = String::new();
    for count in 1..=MOST_LINES_IN_A_ROW {
        let Some(line) = lines.peek(start + count - 1)?.filter(|line| text.len() + line.raw().len() <= LONGEST_ROW)
        else {
            break;
        };
        text += line.raw();
        if !is_unfinished(text.as_bytes(), separator) {
            return Ok(Some((text, count)));
        }
        text.push('\n');
    }
    Ok(None)
}

/// The fields of one of the first rows below a header: the first that has a puzzle with blanks, if any has.
fn sample_row(lines: &mut Lines<'_>, separator: u8) -> Result<Vec<String>, MustWait> {
    let (mut first, mut start) = (None, 1);
    for _ in 0..4 {
        let Some((text, count)) = row_at(lines, start, separator)? else { break };
        let row = values(&text, separator);
        let has_grid = row.iter().any(|field| one_line::may_be_puzzle(field));
        if row.iter().any(|field| has_blanks(field) && one_line::may_be_puzzle(field))
            && first.as_ref().is_none_or(|first: &Vec<String>| first.len() == row.len())
        {
            return Ok(row);
        }
        if row.iter().any(|field| !field.trim().is_empty()) {
            first.get_or_insert(row);
            if !has_grid {
                break;
            }
        }
        start += count;
    }
    Ok(first.unwrap_or_default())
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

/// Reads the next row of a table.
pub(super) fn row(
    lines: &mut Lines<'_>,
    columns: &Arc<Columns>,
    reader: &mut one_line::OneLine,
    interpreter: &mut Interpreter,
) -> Result<Event, MustWait> {
    let Some((text, count)) = row_at(lines, 0, columns.separator)? else {
        let error = ReadError::at(
            lines.get(0).number,
            Fault::Syntax("this row does not end within 100 lines and 1 MiB; is a quote left open?".into()),
        );
        lines.take(1);
        return Ok(Event::Record(Err(error)));
    };
    let Line { number, shape, .. } = lines.get(0);
    let values = values(&text, columns.separator);
    let field = values.get(columns.puzzle).map_or("", String::as_str);
    let is_comment = matches!(shape, Shape::Comment) && !one_line::may_be_puzzle(field);
    let event = if is_comment
        || text.trim_start_matches('\u{feff}') == columns.text
        || values.iter().all(|value| value.trim().is_empty())
    {
        Event::Nothing
    } else if is_sentence(&values, shape) {
        Event::Prose { line: *number, cells: 0 }
    } else {
        let record = reader.field(field, *number, interpreter);
        let row = Row::new(text, Some(Arc::clone(columns)));
        Event::Record(match record {
            Ok(record) => Ok(Record { solution: row.solution_for(&record), row: Some(row), ..record }),
            Err(error) => Err(error.in_row(row)),
        })
    };
    lines.take(count);
    Ok(event)
}
