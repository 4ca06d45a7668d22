//! From the cells of one puzzle, as text, to the puzzle.

use super::characters::is_blank_mark;
use super::guess::guess_symbols;
use super::options::ReadOptions;
use super::{Fault, ReadError, Record};
use crate::model::{Cell, Digit, DigitSet, Grid, Layout, LayoutError, Position, Puzzle};
use crate::notation::Symbols;

pub(super) const SAMURAI_CELLS: usize = 369;

/// The side of a samurai's drawing.
pub(super) const SAMURAI_SPAN: usize = 21;

/// The size of the square grid that has this many cells.
pub(super) fn square_size(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|size| size * size == cells && (Layout::MIN_SIZE..=Digit::MAX.into()).contains(size))
}

/// The size of the square grid that has this many candidates, one for each digit in each cell.
pub(super) fn cube_size(candidates: usize) -> Option<usize> {
    (Layout::MIN_SIZE..=Digit::MAX.into()).find(|size| size.pow(3) == candidates)
}

/// Whether a puzzle on one line can have this many characters.
pub(super) fn is_whole_puzzle(length: usize) -> bool {
    square_size(length).is_some() || length == SAMURAI_CELLS || cube_size(length).is_some()
}

/// The cells of a square grid or of a samurai, in reading order.
pub(super) struct Sheet<'a> {
    /// A blank, a symbol, or several symbols as candidates.
    pub cells: Vec<&'a str>,
    /// The line of each row; the last holds the remaining rows too.
    pub lines: Vec<u64>,
    /// The width of the boxes, if the drawing shows it.
    pub box_width: Option<usize>,
    /// The labels of the puzzle's own regions.
    pub map: Option<Vec<String>>,
}

impl<'a> Sheet<'a> {
    pub fn on_one_line(cells: Vec<&'a str>, line: u64) -> Self {
        Self { cells, lines: vec![line], box_width: None, map: None }
    }

    /// Drops the filling between the five grids, if this is a samurai drawn as a full square.
    fn unfill_samurai(&mut self) {
        if self.cells.len() != SAMURAI_SPAN * SAMURAI_SPAN {
            return;
        }
        let samurai = Layout::samurai();
        let inside = |index: usize| samurai.index_of(Cell::at(index / SAMURAI_SPAN, index % SAMURAI_SPAN)).is_some();
        let is_digit = |cell: &str| matches!(cell.as_bytes(), [b'1'..=b'9']);
        let fits =
            |(index, cell): (usize, &&str)| is_blank(cell) || if inside(index) { is_digit(cell) } else { *cell == "#" };
        if self.cells.iter().enumerate().all(fits) {
            self.cells = (0..self.cells.len()).filter(|&index| inside(index)).map(|index| self.cells[index]).collect();
        }
    }

    /// Takes the marks off a player's digits, such as `u5` or `+5`, and returns their cells.
    fn take_entries(&mut self) -> Vec<usize> {
        let unmarked = |(index, cell): (usize, &mut &'a str)| {
            *cell = cell.strip_prefix(['u', '+']).filter(|digit| digit.len() == 1 && !is_blank(digit))?;
            Some(index)
        };
        self.cells.iter_mut().enumerate().filter_map(unmarked).collect()
    }

    fn error(&self, cell: Cell, fault: Fault) -> ReadError {
        ReadError::at(self.lines[usize::from(cell.row()).min(self.lines.len()) - 1], fault)
    }
}

fn is_blank(cell: &str) -> bool {
    let is_blank = |c: char| is_blank_mark(c) || matches!(c, '0' | 'x' | 'X');
    cell.chars().all(is_blank)
}

/// Gives sheets their meaning under the reading options.
pub(super) struct Interpreter {
    pub options: ReadOptions,
    /// The last layout built, with the number of cells and the box width that it was built for.
    last_layout: Option<((usize, Option<usize>), Layout)>,
}

impl Interpreter {
    pub fn new(options: ReadOptions) -> Self {
        Self { options, last_layout: None }
    }

    pub fn record(&mut self, mut sheet: Sheet<'_>) -> Result<Record, ReadError> {
        sheet.unfill_samurai();
        let entries = sheet.take_entries();
        let line = sheet.lines[0];
        let layout = self.layout(&sheet).map_err(|error| ReadError::at(line, error))?;
        let size = layout.size();
        let symbols = match &self.options.symbols {
            Some(given) => given.clone(),
            None => guess_symbols(&sheet.cells, size).map_err(|fault| ReadError::at(line, fault))?,
        };
        if let Some(given) = symbols.count().filter(|&given| given != size) {
            return Err(ReadError::at(line, Fault::SymbolCount { given, size }));
        }

        let mut marks = Vec::with_capacity(sheet.cells.len());
        for (&cell, &text) in layout.cells().iter().zip(&sheet.cells) {
            let unknown = || Fault::Symbol { text: text.to_owned(), cell, size, symbols: symbols.describe(size) };
            marks.push(allowed_by(text, &symbols, layout.digits()).ok_or_else(|| sheet.error(cell, unknown()))?);
        }
        // `5?` is a cell with one candidate left, which is no clue.
        let is_lone = |cell: &usize| sheet.cells[*cell].len() == 2 && sheet.cells[*cell].ends_with('?');
        let lone: Vec<(usize, DigitSet)> = (0..marks.len()).filter(is_lone).map(|cell| (cell, marks[cell])).collect();
        lone.iter().for_each(|&(cell, _)| marks[cell] = layout.digits());

        let mut record = Record::new(Puzzle::from_checked_marks(&layout, marks), symbols, line);
        if !entries.is_empty() {
            let mut clues = record.puzzle.clues().clone();
            entries.into_iter().for_each(|cell| clues.put(cell, None));
            record.progress = Some(Position::new(&std::mem::replace(&mut record.puzzle, Puzzle::new(clues))));
        }
        for (cell, digit) in lone {
            let mut position = record.position();
            if position.marks()[cell] != digit {
                position.strike(cell, layout.digits() - digit);
                record.progress = Some(position);
            }
        }
        Ok(record)
    }

    fn layout(&mut self, sheet: &Sheet<'_>) -> Result<Layout, LayoutError> {
        let key = (sheet.cells.len(), sheet.box_width);
        if let Some((_, layout)) = self.last_layout.as_ref().filter(|(last, _)| *last == key && sheet.map.is_none()) {
            return Ok(layout.clone());
        }
        let builder = match sheet.cells.len() {
            SAMURAI_CELLS => self.options.builder(9, None).samurai(),
            cells => self.options.builder(cells.isqrt(), sheet.box_width),
        };
        let layout = if let Some(map) = &sheet.map { builder.regions(map) } else { builder }.build()?;
        self.last_layout = Some((key, layout.clone()));
        Ok(layout)
    }
}

/// The grid with these cells, in the layout and the symbols of `record`.
pub(super) fn grid_like(cells: &[&str], record: &Record) -> Option<Grid> {
    let layout = record.puzzle.layout();
    let digits = cells.iter().map(|text| Some(allowed_by(text, &record.symbols, layout.digits())?.single()));
    let digits: Vec<Option<Digit>> = digits.collect::<Option<_>>()?;
    (digits.len() == layout.cells().len()).then(|| Grid::from_digits(layout, digits))
}

/// The digits that a cell written as `text` may take, unless some part of it means nothing.
fn allowed_by(text: &str, symbols: &Symbols, all: DigitSet) -> Option<DigitSet> {
    let mut listed = DigitSet::EMPTY;
    if symbols.are_numbers() && !is_blank(text) {
        listed |= Digit::new(text.parse().ok()?)?;
    } else {
        for c in text.chars() {
            match symbols.digit_of(c).filter(|&digit| all.contains(digit)) {
                Some(digit) => listed |= digit,
                None if is_blank(c.encode_utf8(&mut [0; 4])) => {}
                None => return None,
            }
        }
    }
    // A lone blank leaves every digit open. A row of blanks in the place of each candidate leaves none.
    let is_open = listed.is_empty() && text.len() < all.len();
    if is_open { Some(all) } else { (listed - all).is_empty().then_some(listed) }
}
