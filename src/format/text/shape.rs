//! What one line of text looks like: prose, a divider, a row of cells, or a whole puzzle.

use super::cells::{Cells, Span, Tokenizer, spans_between};
use super::characters::{is_blank_mark, is_date, is_gap};
use super::sizes::{WIDEST_ROW, is_size, is_whole_puzzle, square_size};
use crate::format::Fault;

#[derive(Debug)]
pub enum Shape {
    Empty,
    Comment,
    /// Part of a frame, or a separator.
    Divider,
    Prose,
    Cells(Cells),
    Damaged(Damage),
    /// A line of a format that has its own parser.
    Claimed(Claim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Puzzle,
    Other,
}

/// Says whether some format recognises a line as its own.
pub type Claims = fn(&str) -> Option<Claim>;

/// What stands in the place of a puzzle.
#[derive(Debug)]
pub enum Damage {
    /// A number such as `6.305E+79`, which is what a spreadsheet makes of 81 digits.
    Rounded(String),
    /// The line that this program writes where it has no grid.
    Verdict(String),
    /// Far more characters than any puzzle has.
    Length(usize),
}

impl Damage {
    pub fn fault(&self) -> Fault {
        match self {
            Self::Rounded(number) => Fault::Rounded(number.clone()),
            Self::Verdict(text) => Fault::NotAPuzzle(text.clone()),
            &Self::Length(length) => Fault::Syntax(format!("found a line of {length} bytes, which no puzzle fills")),
        }
    }
}

/// Twice the longest puzzle on one line: the candidates of a 25x25, with spaces between.
const LONGEST_PUZZLE: usize = 64 << 10;

impl Shape {
    pub fn of(line: Tokenizer<'_>, claims: Claims) -> Self {
        let content = line.text.trim();
        if let Some(cells) = content.contains('#').then(|| line.with_unknown_blank()).flatten() {
            return Self::Cells(cells);
        }
        if content.starts_with('#') || content.starts_with("//") {
            return Self::Comment;
        }
        if let Some(claim) = claims(content) {
            return Self::Claimed(claim);
        }
        if content.len() > LONGEST_PUZZLE {
            return Self::Damaged(Damage::Length(content.len()));
        }
        if matches!(content, "no solution" | "unreadable" | "gave up") {
            return Self::Damaged(Damage::Verdict(content.to_owned()));
        }
        if let Some(cells) = line.delimited() {
            return Self::Cells(cells);
        }
        if content.is_empty() {
            return Self::Empty;
        }
        if !content.contains(char::is_alphanumeric) {
            return line.blanks_or_divider();
        }
        if is_date(content) { Self::Prose } else { line.cells_or_prose() }
    }
}

impl Tokenizer<'_> {
    /// A line with symbols or words in it.
    fn cells_or_prose(self) -> Shape {
        let fields: Vec<Span> = spans_between(self.text, |c| is_gap(c) || matches!(c, '=' | '&' | ':' | '`')).collect();
        if let Some(number) = fields.iter().map(|field| &self.text[field.clone()]).find(|field| is_rounded(field)) {
            return Shape::Damaged(Damage::Rounded(number.to_owned()));
        }
        // The names of 81 columns.
        if fields.len() > WIDEST_ROW
            && fields.iter().all(|field| field.len() > 1 && self.text[field.clone()].starts_with(char::is_lowercase))
        {
            return Shape::Prose;
        }
        let whole = self.without_remark().all_cells();
        let cells = match (self.puzzle_field(&fields), whole) {
            // A puzzle spaced into rows of 16 is not a 4x4 with remarks.
            (Some(field), Some(whole))
                if field.spans.len() <= 64
                    && whole.spans.len() >= field.spans.len() + 16
                    && is_whole_puzzle(whole.spans.len()) =>
            {
                Some(whole)
            }
            // Nor is a group of 16 candidates.
            (Some(_), Some(row)) if row.may_be_row() && row.spans.iter().any(|span| span.len() > 4) => Some(row),
            (field, whole) => field.or(whole),
        };
        // A line number or a rating beside a long run of cells never makes up for missing ones.
        let longest = fields.iter().max_by_key(|field| field.len()).filter(|field| field.len() > WIDEST_ROW + 2);
        let cells = cells.and_then(|cells| match longest {
            Some(run) if (run.len() + 1..run.len() + 8).contains(&cells.spans.len()) => self.packed(run.clone()),
            _ => Some(cells),
        });
        cells.or_else(|| self.with_unknown_blank()).map_or(Shape::Prose, Shape::Cells)
    }

    /// A row or a puzzle of digits and one other character, which an error will name.
    fn with_unknown_blank(self) -> Option<Cells> {
        let mut marks = self.text.chars().filter(|&c| !is_gap(c) && !matches!(c, '1'..='9'));
        let mark = marks.next().filter(|_| self.text.len() < LONGEST_PUZZLE)?;
        let count = marks.try_fold(1, |count, other| (other == mark).then_some(count + 1))?;
        let is_puzzle = |cells: usize| square_size(cells).is_some_and(|size| size >= 6) && 4 * count >= cells;
        let fits = |cells: usize| count < cells && (cells == 9 && count > 1 || is_puzzle(cells));
        self.packed(self.all()).filter(|cells| fits(cells.spans.len()))
    }

    fn without_remark(self) -> Self {
        let marks = [" # ", "\t#", " //", " <", " ←"].iter().filter_map(|mark| self.text.find(mark));
        // Words may follow a row that is plainly one.
        let first_word = spans_between(self.text, is_gap).find(|token| self.is_word(&self.text[token.clone()]));
        let after_row = first_word.map(|word| word.start).filter(|&start| {
            let row = self.text[..start].trim_end_matches([' ', '\t', '(', '[']);
            let is_packed = row.trim().len() == 9 && row.contains('.') && !is_date(row);
            !row.contains(char::is_alphabetic)
                && (is_packed || row.matches('|').count() >= 2 || row.split_whitespace().count() >= 9)
        });
        Self { text: &self.text[..marks.chain(after_row).min().unwrap_or(self.text.len())], ..self }
    }

    /// A line with no symbol in it.
    fn blanks_or_divider(self) -> Shape {
        let mut marks = self.text.chars().filter(|&c| !is_gap(c));
        let cells = match marks.next() {
            None => self.positional(),
            Some('.') if marks.all(|c| c == '.') => self.packed(self.all()),
            Some(mark) if is_blank_mark(mark) && self.text.chars().all(|c| is_gap(c) || c == mark) => {
                let row = self.packed(self.all()).filter(|cells| is_size(cells.spans.len()));
                row.map(|cells| Cells { only: Some(mark), ..cells })
            }
            Some(_) => None,
        };
        cells.map_or(Shape::Divider, Shape::Cells)
    }

    /// The first field that is a whole puzzle, or long enough to be a damaged one.
    fn puzzle_field(self, fields: &[Span]) -> Option<Cells> {
        let length = |field: &Span| self.text[field.clone()].chars().count();
        let plausible =
            || fields.iter().filter(|&field| field.len() >= 16 && self.is_puzzle_like(&self.text[field.clone()]));
        let has_classic = plausible().any(|field| length(field) >= 81);
        let mut grids = plausible().filter(|field| match length(field) {
            // Beside a full-sized puzzle, a shorter run of digits is an id or a hash, unless it has blanks.
            ..=64 if has_classic => length(field) > WIDEST_ROW && self.text[(*field).clone()].contains(['.', '_']),
            length => is_whole_puzzle(length) || length > 64,
        });
        // Of a puzzle and its solution, the puzzle is the one with blanks.
        let has_blanks =
            |field: &&Span| self.text[(*field).clone()].contains(|c| is_blank_mark(c) || matches!(c, '0' | 'x'));
        let first = grids.next()?;
        let field =
            if has_blanks(&first) || length(first) < 81 { first } else { grids.find(has_blanks).unwrap_or(first) };
        // Where the blanks are zeros, a dot at the end closes a sentence.
        let closes =
            |text: &str| length(field) == 82 && text.contains('0') && text.find('.') == Some(81) && field.start > 0;
        let field = field.start..field.end - usize::from(closes(&self.text[field.clone()]));
        Some(Cells { rest: field.end, ..self.packed(field.clone())? })
    }

    fn is_puzzle_like(self, field: &str) -> bool {
        let count = |test: fn(&char) -> bool| field.chars().filter(test).count();
        let (length, blanks) = (count(|_| true), count(|&c| is_blank_mark(c) || matches!(c, '0' | 'x' | 'X')));
        let is_symbol = |c: char| c.is_ascii_digit() || c.is_ascii_uppercase() || self.lists(c);
        let symbols = field.chars().filter(|&c| is_symbol(c) && !matches!(c, '0' | 'X')).count();
        let is_rule = count(|c| c.is_alphanumeric() || *c == '.') == 0;
        !is_rule && (10 * (blanks + symbols) >= 9 * length || 4 * blanks >= length && !field.contains(['%', '+']))
    }

    /// The line as nothing but cells, unless it is prose.
    fn all_cells(self) -> Option<Cells> {
        let tokens: Vec<Span> = spans_between(self.text, is_gap).collect();
        if let Some(cells) = self.values(&tokens) {
            return Some(cells);
        }
        let is_cell = |c: char| c.is_ascii_alphanumeric() || is_blank_mark(c) || self.lists(c);
        let (cells, strays) = self
            .text
            .chars()
            .filter(|&c| !is_gap(c) && c != '#')
            .fold((0, 0), |(cells, strays), c| if is_cell(c) { (cells + 1, strays) } else { (cells, strays + 1) });
        // Small letters that never repeat may be a full row of a letter puzzle.
        let is_once = |c: char| is_gap(c) || !c.is_uppercase() && self.text.matches(c).count() == 1;
        let may_be_letters =
            (tokens.len() == 1 || self.text.contains('|')) && self.text.len() < 100 && self.text.chars().all(is_once);
        if !may_be_letters && tokens.iter().any(|token| self.is_word(&self.text[token.clone()])) || 4 * strays > cells {
            return None;
        }
        self.positional().or_else(|| self.spaced(&tokens)).or_else(|| self.packed(self.all()))
    }

    fn is_word(self, token: &str) -> bool {
        let is_small = |c: char| c.is_lowercase() && c != 'x' && !self.lists(c);
        let bare = token.trim_start_matches(['(', '[']);
        let bare = bare.strip_suffix(['.', ':', '?', ')', ']']).unwrap_or(bare);
        let small_letters = bare.chars().filter(|&c| is_small(c)).count();
        let has_blanks = bare.contains(['.', '_']);
        !has_blanks
            && (small_letters > 3 || small_letters > 0 && bare.len() > 1 && bare.chars().all(char::is_alphabetic))
    }
}

/// Whether `field` is a number of 50 to 90 digits in scientific notation.
fn is_rounded(field: &str) -> bool {
    field.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        exponent.starts_with('+')
            && mantissa.parse::<f64>().is_ok()
            && exponent.parse().is_ok_and(|e: u8| (50..90).contains(&e))
    })
}
