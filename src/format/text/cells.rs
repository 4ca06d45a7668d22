//! The tokenizer: the ways to cut a line into cells.
//!
//! Each way only says where the cells are. [`Tokenizer::account`] then checks that all else is a separator, a frame or a
//! mark which that way allows for. Any other character stays in a cell, where an error names it.

use std::ops::Range;

use super::characters::{is_blank_mark, is_gap, respelled};
use super::sizes::{WIDEST_ROW, is_whole_puzzle, square_size};
use crate::model::{Layout, usual_box};
use crate::notation::Symbols;

/// What forums put around a cell to point at it.
const EMPHASIS: [char; 6] = ['*', '#', '+', '^', '@', '%'];

/// What may stand between the rows or the boxes of a puzzle on one line.
const DASHES: [char; 3] = ['-', '+', '='];

/// A stretch of the line.
pub type Span = Range<usize>;

/// A line's cells: one row of a grid, a whole puzzle, or a damaged attempt at either.
#[derive(Debug)]
pub struct Cells {
    pub spans: Vec<Span>,
    /// Bit n is set if a bar stands after n cells.
    pub bars: u32,
    /// The line has nothing but this mark, so it may be a row of blanks or a divider, like `---------`.
    pub only: Option<char>,
    /// Where the fields after a whole puzzle start.
    pub rest: usize,
    /// The cells are values as a program prints them.
    pub are_values: bool,
    /// The line is more like a list of numbers, such as a sum and its cells, than like a row.
    pub is_list: bool,
}

impl Cells {
    /// Whether this is short enough for a row, allowing for a slip or two.
    pub fn may_be_row(&self) -> bool {
        self.spans.len() <= WIDEST_ROW + 2
    }
}

/// A line, and the symbols that the caller has named, if any.
#[derive(Clone, Copy)]
pub struct Tokenizer<'a> {
    pub text: &'a str,
    pub symbols: Option<&'a Symbols>,
}

impl Tokenizer<'_> {
    pub fn lists(self, c: char) -> bool {
        self.symbols.is_some_and(|symbols| symbols.lists(c))
    }

    /// The cells at `spans`, if all else `within` is a separator, a frame or one of `marks`. The rest of the line is a remark.
    fn account(self, spans: Vec<Span>, within: Span, marks: &[char]) -> Option<Cells> {
        let (mut bars, mut start) = (0, within.start);
        for (index, span) in spans.iter().chain([&(within.end..within.end)]).enumerate() {
            for c in self.text[start..span.start].chars() {
                if !is_gap(c) && !marks.contains(&c) {
                    return None;
                }
                bars |= u32::from(matches!(c, '|' | '!')) << index.min(WIDEST_ROW + 1);
            }
            start = span.end;
        }
        let is_sum = |span: &Span| {
            span.len() == 2 && self.text[span.clone()].parse().is_ok_and(|sum: usize| sum > spans.len().max(9))
        };
        let is_list = spans
            .split_first()
            .is_some_and(|(first, others)| is_sum(first) && others.iter().all(|span| span.len() == 1));
        Some(Cells { spans, bars, only: None, rest: self.text.len(), are_values: false, is_list })
    }

    pub fn all(self) -> Span {
        0..self.text.len()
    }

    /// Short fields set apart by commas, semicolons or tabs, where an empty field is a blank.
    pub fn delimited(self) -> Option<Cells> {
        let separator = [',', ';', '\t'].into_iter().max_by_key(|&separator| self.text.matches(separator).count())?;
        let is_padding = |c: char| matches!(c, ' ' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')');
        // An ending starts no field if it is not the separator, or follows the bracket of a printed list.
        let is_ending = |row: &&str| row.ends_with([']', '}', ')']) || !self.text[row.len()..].starts_with(separator);
        let last = self.text.trim_end();
        let row = last.strip_suffix(",)").or(last.strip_suffix([',', ';'])).filter(is_ending).unwrap_or(self.text);
        let is_group = |cell: &str| cell.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        let is_cell = |cell: &&str| (respelled(cell).len() <= 2 || is_group(cell)) && !cell.contains('|');
        let cells = row.split(separator).map(|field| Some(field.trim_matches(is_padding)).filter(is_cell));
        let cells: Vec<&str> = cells.collect::<Option<_>>()?;
        if cells.len() < Layout::MIN_SIZE || cells.iter().all(|cell| respelled(cell).len() > 2) {
            return None;
        }
        let only = cells.iter().all(|cell| cell.is_empty()).then_some(separator);
        let row = self.account(cells.iter().map(|cell| span_of(cell, self.text)).collect(), self.all(), &[])?;
        Some(Cells { only, are_values: true, ..row })
    }

    /// A row between bars in which spaces are the blanks, so that the position decides the column.
    pub fn positional(self) -> Option<Cells> {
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
            return self.account(spans, self.all(), &[]);
        }

        // A solved row in a grid of candidates is wide too, but has three digits in every part.
        let has_threes = parts.iter().all(|part| part.split_whitespace().count() == 3);
        let is_near_square =
            |cells: usize| (2..=4.max(parts.len() + 1)).contains(&cells) && (cells == 3 || !has_threes);
        let fits = |cells: usize| is_near_square(cells) && usual_box(parts.len() * cells).1 == cells;
        // The pitch of the cells, and the margin: ` 1 2 3 `, ` 1  2  3 `, `123`, `1 2 3` or ` 1   2   3 `.
        let spacings = [(2, 1), (3, 1), (1, 0), (2, 0), (4, 1)].into_iter().filter_map(|(pitch, margin)| {
            let between = width.checked_sub(1 + 2 * margin).filter(|between| between % pitch == 0)?;
            Some((between / pitch + 1, pitch, margin))
        });
        let (cells, pitch, margin) = spacings.filter(|spacing| fits(spacing.0)).min_by_key(|spacing| spacing.0)?;
        let mut spans = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            // Without a frame, the outer parts may have lost their outer spaces.
            let is_outer = !framed && (index == 0 || index + 1 == parts.len());
            let missing = width.checked_sub(part.len()).filter(|&missing| missing == 0 || is_outer)?;
            let within = |place: usize| place.saturating_sub(if index == 0 { missing } else { 0 }).min(part.len());
            let slots =
                (0..cells).map(|cell| margin + cell * pitch).map(|place| &part[within(place)..within(place + 1)]);
            spans.extend(slots.map(|slot| span_of(slot.trim(), self.text)));
        }
        // Where other separators stand, the spaces are not blanks.
        self.account(spans, self.all(), &[]).filter(|_| !text.contains(|c| is_gap(c) && !matches!(c, ' ' | '|')))
    }

    /// Values set apart by spaces, of which some are written like `5.0` or `-1`.
    pub fn values(self, words: &[Span]) -> Option<Cells> {
        let texts = || words.iter().map(|word| &self.text[word.clone()]);
        let is_number = |cell: &str| cell.len() <= 2 && cell.bytes().all(|byte| byte.is_ascii_digit());
        let are_values = texts().map(respelled).all(is_number) && !texts().all(is_number);
        let words = (are_values && words.len() >= Layout::MIN_SIZE).then(|| words.to_vec())?;
        Some(Cells { are_values, ..self.account(words, self.all(), &[])? })
    }

    /// Cells of more than one character, set apart by spaces: numbers above 9, or groups of candidates.
    pub fn spaced(self, words: &[Span]) -> Option<Cells> {
        let count = words.len();
        let size = if count <= WIDEST_ROW { count } else { square_size(count)? };
        let is_cell = |cell: &str| {
            let is_number = size >= 9 && cell.len() == 2 && cell.bytes().all(|byte| byte.is_ascii_digit());
            let is_blank = size > 9 && cell.len() == 2 && cell.chars().all(is_blank_mark);
            // A cell without any candidate is all dots.
            let is_dead = cell.len() == size && count == size && cell.bytes().all(|byte| byte == b'.');
            let is_candidate = |c: char| {
                let in_range = c.to_digit(36).is_some_and(|digit| (1..=size).contains(&(digit as usize)));
                (in_range || self.lists(c)) && cell.matches(c).count() == 1
            };
            let is_group = group_in(cell.strip_prefix('u').unwrap_or(cell), size).all(is_candidate);
            cell.chars().count() == 1 || is_number || is_blank || is_dead && self.text.contains('|') || is_group
        };
        let bare = |word: &Span| match &self.text[word.clone()] {
            marks if !marks.contains(char::is_alphanumeric) => marks,
            word => word.trim_matches(EMPHASIS),
        };
        let cells: Vec<&str> =
            words.iter().map(|word| Some(bare(word)).filter(|cell| is_cell(cell))).collect::<Option<_>>()?;
        let is_starred = |word: &Span| size == 9 && word.len() == 2 && self.text[word.clone()].starts_with('*');
        let has_long = cells.iter().any(|cell| cell.chars().count() > 1) || words.iter().any(is_starred);
        let spans = cells.iter().map(|cell| span_of(cell, self.text));
        self.account((size >= Layout::MIN_SIZE && has_long).then(|| spans.collect())?, self.all(), &EMPHASIS)
    }

    /// One cell for each character. Dashes may set the rows or the boxes of a whole puzzle apart.
    pub fn packed(self, within: Span) -> Option<Cells> {
        let text = &self.text[within.clone()];
        let characters = text.char_indices().filter(|&(_, c)| !is_gap(c));
        let mut spans = Vec::with_capacity(text.len());
        spans.extend(characters.map(|(offset, c)| within.start + offset..within.start + offset + c.len_utf8()));
        if spans.len() > WIDEST_ROW + 2 && !is_whole_puzzle(spans.len()) {
            spans = self.with_entries(&spans).or_else(|| self.without_dashes(&spans, text)).unwrap_or(spans);
        }
        // Digits whose blanks are spaces are uneven too, but have several spaces in a row.
        let groups = || {
            text.split(|c| is_gap(c) && c != ',')
                .map(|group| group.trim_matches(',').len())
                .filter(|&length| length > 0)
        };
        let is_list = !text.contains(is_blank_mark) && !text.contains("  ") && groups().min() != groups().max();
        Some(Cells { is_list, ..self.account(spans, within, &DASHES)? })
    }

    /// Beside another blank mark, or where the count comes out right without them, dashes are no cells.
    fn without_dashes(self, characters: &[Span], text: &str) -> Option<Vec<Span>> {
        let is_dash = |span: &Span| self.text[span.clone()].starts_with(DASHES);
        let cells: Vec<Span> = characters.iter().filter(|span| !is_dash(span)).cloned().collect();
        let splits_a_box = |size: usize| characters.split(is_dash).any(|run| run.len() % usual_box(size).1 != 0);
        let are_separators = text.contains(['.', '0', '_']) || is_whole_puzzle(cells.len());
        (are_separators && !square_size(cells.len()).is_some_and(splits_a_box)).then_some(cells)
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
}

/// The characters of a group of candidates, without its marks. `5?` is a lone candidate, `AB.` is padded so that it is no
/// number, and in `12-6` the 6 is about to go.
pub fn group_in(cell: &str, size: usize) -> impl Iterator<Item = char> {
    let lone = cell.strip_suffix('?').filter(|_| cell.len() == 2);
    let group = lone.or(cell.strip_suffix('.').filter(|_| size > 9 && cell.len() == 3)).unwrap_or(cell);
    let halves = group.split_once('-').filter(|(kept, going)| size == 9 && !kept.is_empty() && !going.is_empty());
    let (kept, going) = halves.unwrap_or((group, ""));
    kept.chars().chain(going.chars())
}

pub fn spans_between(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Span> {
    text.split(is_separator).filter(|part| !part.is_empty()).map(|part| span_of(part, text))
}

/// Where `part`, which is a slice of `whole`, lies in it.
fn span_of(part: &str, whole: &str) -> Span {
    let start = part.as_ptr() as usize - whole.as_ptr() as usize;
    start..start + part.len()
}
