//! Finds the rows of a grid that is written on several lines, among dividers, gaps and titles.
//!
//! A grid is *regular* if the same divider follows every so many rows, or there is none. That pattern is tried first.
//! It settles whether `---------` is a divider or an empty row, and keeps a short grid from borrowing rows of the next.

use std::ops::Range;

use super::characters::{is_blank, is_gap};
use super::margins::without_remark;
use super::sizes::{SAMURAI_SPAN, WIDEST_ROW, is_size};
use super::{Context, Line, Lines, Shape};
use crate::format::{Fault, ReadError};
use crate::model::Layout;

/// The most lines that stand between two rows of a grid.
const LONGEST_DIVIDER: usize = 3;

/// What the lines at the front turned out to be. Lines are named by how far ahead they are.
pub enum Block {
    Grid {
        rows: Vec<usize>,
    },
    /// The first line is no part of a grid.
    Stray,
    Damaged {
        error: ReadError,
        rows: Vec<usize>,
        width: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Row {
        width: usize,
    },
    /// A line of one mark, such as dashes or commas: an empty row, or a divider.
    Doubtful {
        width: usize,
        mark: char,
    },
    Divider,
    Gap,
    /// Anything that ends a grid.
    Other,
}

/// The widths of a grid's rows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Outline {
    Square(usize),
    Samurai,
}

impl Outline {
    fn height(self) -> usize {
        if let Self::Square(size) = self { size } else { SAMURAI_SPAN }
    }

    fn width(self, row: usize) -> usize {
        match (self, row) {
            (Self::Square(size), _) => size,
            (Self::Samurai, 6..9 | 12..15) => SAMURAI_SPAN,
            (Self::Samurai, 9..12) => 9,
            (Self::Samurai, _) => 18,
        }
    }

    /// The outline that most of these widths agree with.
    fn of(widths: &[usize]) -> Self {
        let agreeing =
            |outline: &Self| widths.iter().enumerate().filter(|&(row, &width)| width == outline.width(row)).count();
        let squares = widths.iter().rev().map(|&width| Self::Square(width.clamp(Layout::MIN_SIZE, WIDEST_ROW)));
        std::iter::once(Self::Samurai).chain(squares).max_by_key(agreeing).unwrap_or(Self::Samurai)
    }
}

/// Looks at the block that starts with the next line, which has the shape of a row. It reads no further than it must,
/// so that a clean grid is known the moment its last row arrives.
pub fn find(lines: &Lines, context: &Context) -> Block {
    let scan = Scan { lines, context };
    if let Kind::Doubtful { .. } = scan.kind(0) {
        return scan.below_doubtful_line();
    }
    let second = scan.next_row(1);
    if let Some(second) = second
        && is_heading(&lines[0], &lines[second])
        && scan.regular(second).is_some()
    {
        return Block::Stray;
    }
    match scan.regular(0) {
        Some(rows) => Block::Grid { rows },
        None => scan.irregular(),
    }
}

struct Scan<'l, 'a> {
    lines: &'l Lines<'a>,
    context: &'l Context,
}

impl Scan<'_, '_> {
    fn kind(&self, line: usize) -> Kind {
        match self.lines.get(line).map(|line| &line.shape) {
            Some(Shape::Empty) => Kind::Gap,
            Some(Shape::Divider | Shape::Comment) => Kind::Divider,
            Some(Shape::Cells(cells)) if cells.may_be_row() => {
                let width = cells.spans.len();
                cells.only.map_or(Kind::Row { width }, |mark| Kind::Doubtful { width, mark })
            }
            _ => Kind::Other,
        }
    }

    /// The first line from `start` on that may be a row, past any divider.
    fn next_row(&self, start: usize) -> Option<usize> {
        for line in start..=start + LONGEST_DIVIDER {
            match self.kind(line) {
                Kind::Row { .. } | Kind::Doubtful { .. } => return Some(line),
                Kind::Divider | Kind::Gap => {}
                Kind::Other => break,
            }
        }
        None
    }

    fn sure_rows(&self, rows: &[usize]) -> usize {
        rows.iter().filter(|&&row| self.lines[row].cells().is_some_and(|cells| cells.only.is_none())).count()
    }

    /// Of two readings, the better leaves out fewer sure rows, and then accounts for more lines.
    fn merit(&self, rows: &[usize]) -> (usize, usize) {
        (self.sure_rows(rows), rows[rows.len() - 1] - rows[0])
    }

    /// Whether a row that cannot be a divider has `mark` for a blank. A separator is one if a field within a row is empty.
    fn uses(&self, rows: &[usize], mark: char) -> bool {
        let has_blank = |line: &Line| match line.cells().filter(|_| is_gap(mark)) {
            Some(cells) => cells.spans.iter().rev().skip(1).any(Range::is_empty),
            None => line.text.contains(mark),
        };
        rows.iter().any(|&row| self.sure_rows(&[row]) == 1 && has_blank(&self.lines[row]))
    }

    /// The regular grid that starts at this line.
    fn regular(&self, start: usize) -> Option<Vec<usize>> {
        let (Kind::Row { width } | Kind::Doubtful { width, .. }) = self.kind(start) else { return None };
        let outlines = [Outline::Square(width), Outline::Samurai];
        let mut best: Option<Vec<usize>> = None;
        for outline in outlines.into_iter().filter(|outline| is_size(outline.height())) {
            for band in (1..=outline.height()).rev().filter(|&band| outline.height().is_multiple_of(band)) {
                let Some(rows) = self.with_bands(start, outline, band) else { continue };
                if self.sure_rows(&rows) == rows.len() {
                    return Some(rows);
                }
                if best.as_ref().is_none_or(|best| self.merit(&rows) > self.merit(best)) {
                    best = Some(rows);
                }
            }
        }
        best
    }

    /// The rows of a grid that has a divider after every `band` rows and nowhere else.
    fn with_bands(&self, start: usize, outline: Outline, band: usize) -> Option<Vec<usize>> {
        let (mut rows, mut marks, mut line) = (Vec::new(), Vec::new(), start);
        let mut first_divider = None;
        for row in 0..outline.height() {
            if row > 0 && row.is_multiple_of(band) {
                let divider = self.divider(line);
                line += divider.len();
                if divider.is_empty() || *first_divider.get_or_insert_with(|| divider.clone()) != divider {
                    return None;
                }
            }
            match self.kind(line) {
                Kind::Row { width } if width == outline.width(row) => {}
                Kind::Doubtful { width, mark } if width == outline.width(row) => marks.push(mark),
                _ if row + 1 == outline.height() => {
                    _ = without_remark(self.lines.get(line)?, outline.width(row), self.context)?
                }
                _ => return None,
            }
            rows.push(line);
            line += 1;
        }
        marks.into_iter().all(|mark| self.uses(&rows, mark)).then_some(rows)
    }

    /// The dividers and gaps from this line on, or else one doubtful line taken for a divider.
    fn divider(&self, start: usize) -> Vec<Kind> {
        let mut kinds = Vec::new();
        for line in start..start + LONGEST_DIVIDER {
            match self.kind(line) {
                Kind::Doubtful { .. } if line == start => return vec![Kind::Divider],
                kind @ (Kind::Divider | Kind::Gap) => kinds.push(kind),
                _ => break,
            }
        }
        kinds
    }

    /// The first line is an empty row only if the grid needs it.
    fn below_doubtful_line(&self) -> Block {
        let Some(rows) = self.regular(0) else { return Block::Stray };
        let Some(lower) = self.regular(1) else { return Block::Grid { rows } };
        match self.merit(&lower).cmp(&self.merit(&rows)) {
            std::cmp::Ordering::Greater => Block::Stray,
            std::cmp::Ordering::Less => Block::Grid { rows },
            std::cmp::Ordering::Equal => {
                let error = ReadError::at(self.lines[0].number, Fault::EmptyRows);
                Block::Damaged { error, width: rows.len(), rows: lower }
            }
        }
    }

    /// Takes rows as they come, up to the height that their widths suggest or the start of a regular grid.
    fn irregular(&self) -> Block {
        let (mut rows, mut widths, mut start) = (Vec::new(), Vec::new(), 0);
        while let Some(line) = self.next_row(start) {
            // Sizes and counts may stand above a grid.
            let follows_headings = rows.len() <= LONGEST_DIVIDER && !widths.contains(&self.lines[line].width());
            let follows_a_break = line > start || rows.len() == 1 || !rows.is_empty() && follows_headings;
            if follows_a_break && self.regular(line).is_some() {
                break;
            }
            start = line + 1;
            match self.kind(line) {
                Kind::Row { width } => widths.push(width),
                Kind::Doubtful { width, mark } if width == widths[0] && self.uses(&rows, mark) => widths.push(width),
                _ if start < LONGEST_DIVIDER * WIDEST_ROW => continue,
                _ => break,
            }
            rows.push(line);
            if rows.len() >= Outline::of(&widths).height() {
                break;
            }
        }

        let outline = Outline::of(&widths);
        let is_misfit = |&row: &usize| widths[row] != outline.width(row);
        let number = |row: usize| self.lines[rows[row]].number;
        let is_apart = rows.len() < 2 || is_misfit(&0) && rows[1] > 1;
        let error = match (0..rows.len()).find(is_misfit) {
            _ if is_apart || (0..rows.len()).filter(|row| !is_misfit(row)).count() < 2 => return Block::Stray,
            None if rows.len() == outline.height() => return Block::Grid { rows },
            None => ReadError::at(number(0), Fault::Unfinished { found: rows.len(), needed: outline.height() }),
            Some(row) => {
                ReadError::at(number(row), Fault::RowLength { found: widths[row], needed: outline.width(row) })
            }
        };
        Block::Damaged { error, rows, width: outline.width(0) }
    }
}

/// Whether `first` may be a title or the numbers of the columns, though it is as wide as a row.
fn is_heading(first: &Line, second: &Line) -> bool {
    let has_blanks = |line: &Line| line.cell_texts().any(|cell| is_blank(cell) && cell != "X");
    let counts_from = |start: usize| first.cell_texts().zip(start..).all(|(cell, column)| cell.parse() == Ok(column));
    let is_wordy = !has_blanks(first) && first.text.contains(char::is_alphabetic);
    has_blanks(second) && (counts_from(0) || counts_from(1) || is_wordy)
}
