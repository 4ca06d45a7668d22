//! What stands around a grid and is no part of it: labels of rows and columns, and a spreadsheet's empty columns.
//!
//! They are cut from the lines ahead, but only where what is left is exactly a square grid.

use super::cells::WIDEST_ROW;
use super::lines::{Line, Lines};
use super::shape::Shape;
use super::source::MustWait;
use crate::model::Layout;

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

/// Cuts the margins of a grid that starts with the next line, or with the labels of its columns there.
pub(super) fn cut(lines: &mut Lines<'_>) -> Result<(), MustWait> {
    let mut below = 1;
    while below < 3 && lines.peek(below)?.is_some_and(|line| matches!(line.shape, Shape::Divider | Shape::Empty)) {
        below += 1;
    }
    for start in [0, below] {
        for style in STYLES {
            let Some(rows) = labelled_rows(lines, start, style)? else { continue };
            if start > 0 && lines.get(0).cells().is_some() {
                lines.replace(0, "");
            }
            rows.into_iter().for_each(|(index, text)| lines.replace(index, &text));
            return Ok(());
        }
    }
    cut_empty_columns(lines)
}

/// The rows from `start` on without their labels, if they are as many as each has cells.
fn labelled_rows(lines: &mut Lines<'_>, start: usize, style: Style) -> Result<Option<Vec<(usize, String)>>, MustWait> {
    let mut rows: Vec<(usize, String)> = Vec::new();
    for index in start..start + 3 * WIDEST_ROW {
        let Some(line) = lines.peek(index)?.filter(|_| rows.len() <= WIDEST_ROW) else { break };
        match after_label(&line.text, &style(rows.len())) {
            Some(row) => rows.push((index, row.to_owned())),
            None if !rows.is_empty() && matches!(line.shape, Shape::Divider) => {}
            None => break,
        }
    }
    let is_full_row = |(_, text): &(usize, String)| Line::new(0, text, None).cell_texts().count() == rows.len();
    Ok((rows.len() >= Layout::MIN_SIZE && rows.iter().all(is_full_row)).then_some(rows))
}

/// Nine rows of more than nine fields are a 9x9, if the extra columns are empty and it is clear which they are.
fn cut_empty_columns(lines: &mut Lines<'_>) -> Result<(), MustWait> {
    const SIZE: usize = 9;
    let width = lines.get(0).cell_texts().count();
    if width <= SIZE || !lines.get(0).text.contains([',', ';', '\t']) {
        return Ok(());
    }
    for index in 0..=SIZE {
        if lines.peek(index)?.is_some_and(|line| line.cell_texts().count() == width) != (index < SIZE) {
            return Ok(());
        }
    }
    let rows: Vec<Vec<String>> =
        (0..SIZE).map(|row| lines.get(row).cell_texts().map(str::to_owned).collect()).collect();
    let is_empty = |column: &usize| rows.iter().all(|row| row[*column].is_empty());
    let (before, after) = ((0..width).take_while(is_empty).count(), (0..width).rev().take_while(is_empty).count());
    let fits = |first: &usize| *first <= before && width - SIZE - first <= after;
    if let [first] = (0..=width - SIZE).filter(fits).collect::<Vec<_>>()[..] {
        rows.iter().enumerate().for_each(|(index, row)| lines.replace(index, &row[first..first + SIZE].join(",")));
    }
    Ok(())
}
