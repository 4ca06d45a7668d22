//! What stands around a grid and is no part of it: labels of rows and columns, the endings of rows, a spreadsheet's empty
//! columns, and a remark.
//!
//! They are cut only where what is left is exactly a square grid.

use super::characters::is_blank;
use super::sizes::{WIDEST_ROW, is_size};
use super::{Context, Line, Lines, Shape};

/// The rows of a grid without their margins, and the number of lines that they stand in.
type Cut = (Vec<Line>, usize);

/// A way to label the row with some index.
type Style = fn(usize) -> String;

const STYLES: [Style; 7] = [
    |index| index.to_string(),
    |index| (index + 1).to_string(),
    |index| char::from(b'a' + index as u8).into(),
    |index| format!("r{}", index + 1),
    |index| format!("row {}", index + 1),
    // As R prints a matrix, and as it writes one to a file.
    |index| format!("[{},]", index + 1),
    |index| format!("\"{}\"", index + 1),
];

/// The text after a label, and before its repeat at the far end.
fn after_label<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let text = text.trim_start_matches([' ', '|']);
    let (start, rest) = text.split_at_checked(label.len())?;
    let rest = rest.strip_prefix([':', ')']).unwrap_or(rest);
    let rest = rest.strip_prefix([',', ';', '\t']).or(rest.starts_with([' ', '|']).then_some(rest))?;
    let repeated = rest.trim_end().strip_suffix(start).filter(|row| row.trim_end().ends_with('|'));
    start.eq_ignore_ascii_case(label).then_some(repeated.unwrap_or(rest))
}

/// The grid that starts with the next line, if it has margins.
pub fn cut(lines: &Lines, context: &Context) -> Option<Cut> {
    let values = lines[0].cells().filter(|cells| cells.are_values).map_or(&[][..], |cells| &cells.spans);
    let has_empty_edge = values.first().into_iter().chain(values.last()).any(|cell| cell.is_empty());
    (has_empty_edge.then(|| without_endings(lines, context)).flatten())
        .or_else(|| without_labels(lines, 0, context))
        .or_else(|| has_empty_edge.then(|| without_empty_columns(lines, context))?)
}

/// Whether the next line stands right above a grid with labelled rows.
pub fn labels_columns(lines: &Lines, context: &Context) -> bool {
    let below = (1..3)
        .find(|&index| !lines.get(index).is_some_and(|line| is_divider(line) || matches!(line.shape, Shape::Empty)));
    without_labels(lines, below.unwrap_or(3), context).is_some()
}

fn is_divider(line: &Line) -> bool {
    matches!(line.shape, Shape::Divider) || line.cells().is_some_and(|cells| cells.only.is_some())
}

/// What `cut` leaves of the lines from `start` on, if that is a square. It is given the index of the row.
fn square(lines: &Lines, start: usize, context: &Context, cut: impl Fn(usize, &Line) -> Option<String>) -> Option<Cut> {
    let mut rows: Vec<Line> = Vec::new();
    for index in start..start + 3 * WIDEST_ROW {
        let line = lines.get(index)?;
        match cut(rows.len(), line).map(|text| context.line(line.number, &text)) {
            Some(row) if is_size(row.width()) && row.width() == rows.first().unwrap_or(&row).width() => rows.push(row),
            None if !rows.is_empty() && is_divider(line) || rows.len() > 1 && matches!(line.shape, Shape::Empty) => {}
            _ => return None,
        }
        if rows.len() == rows[0].width() {
            return Some((rows, index + 1));
        }
    }
    None
}

fn without_labels(lines: &Lines, start: usize, context: &Context) -> Option<Cut> {
    STYLES.into_iter().find_map(|style| {
        let cut = |row: usize, line: &Line| after_label(&line.text, &style(row)).map(str::to_owned);
        let (rows, count) = square(lines, start, context, cut)?;
        // With one row more, the labels are the first column of a larger grid.
        let mut below = (count..count + 3).map_while(|index| lines.get(index));
        let next = below.find(|line| !is_divider(line));
        next.and_then(|line| cut(rows.len(), line)).is_none().then_some((rows, count))
    })
}

/// Where blanks are written out, an empty field at the end of each row is none of them. The last row may do without.
fn without_endings(lines: &Lines, context: &Context) -> Option<Cut> {
    let (rows, count) = square(lines, 0, context, |row, line| {
        let (last, others) = line.cells()?.spans.split_last()?;
        let end = if last.is_empty() { others.last()?.end } else { last.end };
        let is_sound = others.iter().all(|cell| !cell.is_empty()) && (last.is_empty() || row == others.len());
        is_sound.then(|| line.text[..end].to_owned())
    })?;
    let has_blanks = rows.iter().flat_map(Line::cell_texts).any(is_blank);
    has_blanks.then_some((rows, count))
}

/// Rows of more fields than there are rows, if the extra columns are empty and it is clear which they are. Only a 9x9 may
/// have others than one at the end.
fn without_empty_columns(lines: &Lines, context: &Context) -> Option<Cut> {
    let width = lines[0].width();
    let rows = (0..width.min(WIDEST_ROW + 1)).map_while(|index| lines.get(index).filter(|line| line.width() == width));
    let rows = Vec::from_iter(rows.map(|line| Vec::from_iter(line.cell_texts())));
    let (size, extra) = (rows.len(), width - rows.len());
    let is_empty = |column: &usize| rows.iter().all(|row| row[*column].is_empty());
    let (before, after) = ((0..width).take_while(is_empty).count(), (0..width).rev().take_while(is_empty).count());
    let fits = |first: &usize| *first <= before && extra - first <= after;
    let [first] = Vec::from_iter((0..=extra).filter(fits))[..] else { return None };
    let is_usual = size == 9 && extra > 0 || (first, extra) == (0, 1);
    square(lines, 0, context, |row, _| Some(rows.get(row).filter(|_| is_usual)?[first..first + size].join(",")))
}

/// The first `width` cells of a line that goes on with a remark.
pub fn without_remark(line: &Line, width: usize, context: &Context) -> Option<Line> {
    let breaks = line.text.match_indices([' ', '\t']).take(8 * WIDEST_ROW).filter(|_| line.width() != width);
    let rows = breaks.map(|(end, _)| context.line(line.number, &line.text[..end]));
    let row = rows.take_while(|row| row.text.len() < 8 * WIDEST_ROW).find(|row| row.width() == width)?;
    let remark = line.text.get(row.text.len()..)?.trim_start_matches([' ', '\t', '|']);
    let has_words = !row.text.contains(char::is_alphabetic) && remark.matches(char::is_alphabetic).count() > 1;
    (has_words || remark.starts_with(['(', '[']) || matches!(line.shape, Shape::Prose)).then_some(row)
}
