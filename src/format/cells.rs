//! The ways to cut a line into cells: by separators, by position in a frame, by spaces, or by character.

use std::ops::Range;

use super::characters::{is_blank_mark, is_gap};
use super::sheet::{is_whole_puzzle, square_size};
use crate::model::{Digit, Layout, usual_box};
use crate::notation::Symbols;

/// The most cells in a row. A line with more is meant as a whole puzzle.
pub(super) const WIDEST_ROW: usize = Digit::MAX as usize;

/// A stretch of the line.
pub(super) type Span = Range<usize>;

/// A line's cells: one row of a grid, a whole puzzle, or a damaged attempt at either.
#[derive(Debug, Default)]
pub(super) struct Cells {
    pub spans: Vec<Span>,
    /// Bit n is set if a bar stands after n cells.
    pub bars: u32,
    /// The line has nothing but this mark, so it may be a row of blanks or a divider, like `---------`.
    pub only: Option<char>,
    /// Where the fields after a whole puzzle start.
    pub rest: usize,
}

impl Cells {
    /// Whether this is short enough for a row, allowing for a slip or two.
    pub fn may_be_row(&self) -> bool {
        self.spans.len() <= WIDEST_ROW + 2
    }

    fn mark_bar(&mut self) {
        if self.spans.len() <= WIDEST_ROW {
            self.bars |= 1 << self.spans.len();
        }
    }
}

/// A line, and the symbols that the caller has named, if any.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    pub text: &'a str,
    pub symbols: Option<&'a Symbols>,
}

impl Text<'_> {
    pub fn lists(self, c: char) -> bool {
        self.symbols.is_some_and(|symbols| symbols.lists(c))
    }

    /// Short fields set apart by commas, semicolons or tabs, where an empty field is a blank.
    pub fn spreadsheet_row(self) -> Option<Cells> {
        let separator = [',', ';', '\t'].into_iter().max_by_key(|&separator| self.text.matches(separator).count())?;
        let is_padding = |c: char| matches!(c, ' ' | '"' | '\'' | '[' | ']' | '{' | '}');
        let mut spans = Vec::new();
        // A printed list ends in a bracket, and perhaps a comma that starts no field.
        let row = self.text.trim_end().strip_suffix(',').filter(|row| row.ends_with([']', '}'])).unwrap_or(self.text);
        for field in row.split(separator) {
            let cell = field.trim_matches(is_padding);
            let cell = if matches!(cell, "None" | "null" | "nan" | "NaN" | "NA") { &cell[..0] } else { cell };
            // Data frames write whole numbers as `5.0` in a column that has gaps.
            let cell = cell.strip_suffix(".0").filter(|number| !number.is_empty()).unwrap_or(cell);
            if cell.len() > 2 && !cell.bytes().all(|byte| matches!(byte, b'1'..=b'9')) || cell.contains('|') {
                return None;
            }
            spans.push(span_of(cell, self.text));
        }
        let only = spans.iter().all(Span::is_empty).then_some(separator);
        let is_packed = spans.iter().all(|span| span.len() > 2);
        (spans.len() >= Layout::MIN_SIZE && !is_packed).then_some(Cells { spans, only, rest: self.text.len(), bars: 0 })
    }

    /// A row between bars in which spaces are the blanks, so that the position decides the column.
    pub fn framed_row(self) -> Option<Cells> {
        let text = self.text.trim_end();
        if !text.contains('|') || text.contains(is_blank_mark) || !text.is_ascii() {
            return None;
        }
        let mut parts: Vec<&str> = text.split('|').collect();
        let framed = text.trim_start().starts_with('|') && text.ends_with('|') && parts.len() > 3;
        if framed {
            parts.remove(0);
            parts.retain(|part| !part.is_empty());
        }
        let width = parts.get(1).filter(|_| framed || parts.len() > 2 && !parts[0].is_empty())?.len();
        if framed
            && parts.len() >= Layout::MIN_SIZE
            && parts.iter().all(|part| part.trim().len() <= 2 && part.len() < 6)
        {
            let spans = parts.iter().map(|part| span_of(part.trim(), self.text)).collect();
            return Some(Cells { spans, rest: self.text.len(), ..Cells::default() });
        }

        // The pitch of the cells, and the margin before the first: `1 2 3`, ` 1 2 3 `, ` 1  2  3 ` or `123`.
        // A solved row in a grid of candidates is wide too, but has three digits in every part.
        let has_threes = parts.iter().all(|part| part.split_whitespace().count() == 3);
        let is_near_square =
            |cells: usize| (2..=4.max(parts.len() + 1)).contains(&cells) && (cells == 3 || !has_threes);
        let fits = |cells: usize| is_near_square(cells) && usual_box(parts.len() * cells).1 == cells;
        let (cells, pitch, margin) = [(width / 2, 2, 1), (width / 3, 3, 1), (width, 1, 0), (width.div_ceil(2), 2, 0)]
            .into_iter()
            .filter(|&(cells, pitch, margin)| fits(cells) && (cells - 1) * pitch + 1 + 2 * margin == width)
            .min_by_key(|&(cells, ..)| cells)?;
        let mut row = Cells { rest: self.text.len(), ..Cells::default() };
        for (index, part) in parts.iter().enumerate() {
            // Without a frame, the outer parts may have lost their outer spaces.
            let is_outer = !framed && (index == 0 || index + 1 == parts.len());
            let missing = width.checked_sub(part.len()).filter(|&missing| missing == 0 || is_outer)?;
            let (start, shift) = (span_of(part, self.text).start, if index == 0 { missing } else { 0 });
            let mut slots = vec![start..start; cells];
            for (offset, _) in part.match_indices(|c| c != ' ') {
                let place = (offset + shift).checked_sub(margin).filter(|place| place % pitch == 0)?;
                *slots.get_mut(place / pitch)? = start + offset..start + offset + 1;
            }
            row.mark_bar();
            row.spans.extend(slots);
        }
        Some(row)
    }

    /// Cells of more than one character, set apart by spaces: numbers above 9, or groups of candidates.
    pub fn cell_tokens(self, tokens: &[Span]) -> Option<Cells> {
        let count = tokens.len();
        let size = if count <= WIDEST_ROW { count } else { square_size(count)? };
        let mut cells = Cells { rest: self.text.len(), ..Cells::default() };
        let mut end = 0;
        for token in tokens {
            let text = &self.text[token.clone()];
            let is_emphasis =
                |c: char| matches!(c, '*' | '#' | '+' | '^' | '@' | '%' | '(' | ')' | '[' | ']' | '{' | '}');
            let bare = if text.contains(char::is_alphanumeric) { text.trim_matches(is_emphasis) } else { text };
            let is_number = size > 9 && bare.len() == 2 && bare.bytes().all(|byte| byte.is_ascii_digit());
            let is_blank = bare.len() <= 2 && size > 9 && bare.chars().all(is_blank_mark);
            let is_group = |c: char| {
                let in_range = c.to_digit(36).is_some_and(|digit| (1..=size).contains(&(digit as usize)));
                (in_range || self.lists(c)) && bare.matches(c).count() == 1
            };
            // `u5` is a player's digit, `5?` is a lone candidate, and a group may be padded with a dot or be all dots.
            let group =
                bare.strip_prefix('u').or(bare.strip_suffix('?').filter(|digit| digit.len() == 1)).unwrap_or(bare);
            let is_padded = size > 9 && group.len() == 3 && group.ends_with('.')
                || group.len() == size
                    && count == size
                    && group.bytes().all(|byte| byte == b'.')
                    && self.text.contains('|');
            if bare.chars().count() > 1 && !is_number && !is_blank && !is_padded && !group.chars().all(is_group) {
                return None;
            }
            if self.text[end..token.start].contains(['|', '!']) {
                cells.mark_bar();
            }
            end = token.end;
            cells.spans.push(span_of(bare, self.text));
        }
        let has_long = cells.spans.iter().any(|span| self.text[span.clone()].chars().count() > 1);
        (size >= Layout::MIN_SIZE && has_long).then_some(cells)
    }

    /// One cell for each character. Dashes or pluses may also set the rows of a whole puzzle apart.
    pub fn packed_line(self, within: Span) -> Cells {
        let mut cells = self.packed_cells(within.clone());
        let is_cell = |span: &Span| !matches!(&self.text[span.clone()], "-" | "+" | "=");
        let without_dashes = cells.spans.iter().filter(|span| is_cell(span)).count();
        // Beside another blank mark, a dash is no blank. It stays a cell only where the count needs it.
        let are_separators = self.text[within].contains(['.', '0', '_']) || is_whole_puzzle(without_dashes);
        if !cells.may_be_row() && are_separators && !is_whole_puzzle(cells.spans.len()) {
            cells.spans =
                self.with_entries(&cells.spans).unwrap_or_else(|| cells.spans.into_iter().filter(is_cell).collect());
        }
        cells
    }

    /// The cells of a whole puzzle in which each plus stands right before a player's digit, and not only between rows.
    fn with_entries(self, characters: &[Span]) -> Option<Vec<Span>> {
        let (mut cells, mut entries, mut characters) = (Vec::new(), Vec::new(), characters.iter().cloned());
        while let Some(mut cell) = characters.next() {
            if &self.text[cell.clone()] == "+" {
                let is_digit =
                    |next: &Span| self.text[next.clone()].starts_with(|c| matches!(c, '1'..='9' | 'A'..='P'));
                cell.end = characters.next().filter(|next| next.start == cell.end && is_digit(next))?.end;
                entries.push(cells.len());
            }
            cells.push(cell);
        }
        let size = square_size(cells.len())?;
        let are_separators = entries.len() > 1 && entries.iter().all(|&entry| entry > 0 && entry % size == 0);
        (!are_separators).then_some(cells)
    }

    pub fn packed_cells(self, within: Span) -> Cells {
        let mut cells = Cells { spans: Vec::with_capacity(within.len()), rest: self.text.len(), ..Cells::default() };
        for (offset, c) in self.text[within.clone()].char_indices() {
            if matches!(c, '|' | '!') {
                cells.mark_bar();
            } else if !is_gap(c) {
                cells.spans.push(within.start + offset..within.start + offset + c.len_utf8());
            }
        }
        cells
    }
}

pub(super) fn spans_between(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Span> {
    text.split(is_separator).filter(|part| !part.is_empty()).map(|part| span_of(part, text))
}

/// Where `part`, which is a slice of `whole`, lies in it.
fn span_of(part: &str, whole: &str) -> Span {
    let start = part.as_ptr() as usize - whole.as_ptr() as usize;
    start..start + part.len()
}
