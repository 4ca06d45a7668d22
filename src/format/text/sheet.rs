//! From the cells of one puzzle, as text, to the puzzle.

use super::cells::group_in;
use super::characters::is_blank;
use super::context::Context;
use super::guess::guess_symbols;
use super::sizes::{SAMURAI_CELLS, SAMURAI_SPAN, is_grid, is_size};
use crate::classic::CELLS;
use crate::format::base::record::Found;
use crate::format::{Fault, ReadError, Record};
use crate::model::{Cell, Digit, DigitSet, Grid, Layout, LayoutError, Position, Puzzle};
use crate::notation::Symbols;

/// The cells of a square grid or of a samurai, in reading order.
pub struct Sheet<'a> {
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

    /// The puzzle of a format that has only 9x9 grids.
    pub fn classic(cells: Vec<&'a str>, line: u64, context: &mut Context) -> Found {
        match cells.len() {
            CELLS => Self::on_one_line(cells, line).record(context),
            found => Err(ReadError::at(line, Fault::CellCount { found, needed: CELLS })),
        }
    }

    /// Rows, each with its line, if they make a square.
    pub fn of_rows(rows: &'a [(Vec<String>, u64)]) -> Result<Self, ReadError> {
        let widths = || rows.iter().map(|(cells, _)| cells.len());
        let popularity = |&width: &usize| (widths().filter(|&other| other == width).count(), width == rows.len());
        let needed = widths().max_by_key(popularity).unwrap_or(0);
        if let Some((cells, line)) = rows.iter().find(|(cells, _)| cells.len() != needed) {
            return Err(ReadError::at(*line, Fault::RowLength { found: cells.len(), needed }));
        }
        let lines: Vec<u64> = rows.iter().map(|&(_, line)| line).collect();
        if rows.len() != needed {
            return Err(ReadError::at(lines[0], Fault::RowCount { found: rows.len(), needed }));
        }
        if !is_size(needed) {
            return Err(ReadError::at(lines[0], LayoutError::Size(needed)));
        }
        let cells = rows.iter().flat_map(|(cells, _)| cells).map(String::as_str).collect();
        Ok(Self { cells, lines, box_width: None, map: None })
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

    /// The puzzle under the rules that the context has.
    pub fn record(mut self, context: &mut Context) -> Found {
        if !is_grid(self.cells.len()) {
            return Err(ReadError::at(self.lines[0], Fault::CellCount { found: self.cells.len(), needed: CELLS }));
        }
        self.unfill_samurai();
        let entries = self.take_entries();
        let line = self.lines[0];
        let layout = self.layout(context).map_err(|error| ReadError::at(line, error))?;
        let size = layout.size();
        let symbols = match &context.rules.symbols {
            Some(given) => given.clone(),
            None => guess_symbols(&self.cells, size).map_err(|fault| ReadError::at(line, fault))?,
        };
        if let Some(given) = symbols.count().filter(|&given| given != size) {
            return Err(ReadError::at(line, Fault::SymbolCount { given, size }));
        }

        let mut marks = Vec::with_capacity(self.cells.len());
        for (&cell, &text) in layout.cells().iter().zip(&self.cells) {
            let unknown = || Fault::Symbol { text: text.to_owned(), cell, size, symbols: symbols.describe(size) };
            marks.push(allowed_by(text, &symbols, layout.digits()).ok_or_else(|| self.error(cell, unknown()))?);
        }
        // `5?` is a cell with one candidate left, which is no clue.
        let is_lone = |cell: &usize| self.cells[*cell].len() == 2 && self.cells[*cell].ends_with('?');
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

    fn layout(&self, context: &mut Context) -> Result<Layout, LayoutError> {
        let key = (self.cells.len(), self.box_width);
        if let Some((_, layout)) = context.last_layout.as_ref().filter(|(last, _)| *last == key && self.map.is_none()) {
            return Ok(layout.clone());
        }
        let builder = match self.cells.len() {
            SAMURAI_CELLS => context.rules.builder(9, None).samurai(),
            cells => context.rules.builder(cells.isqrt(), self.box_width),
        };
        if let Some(map) = &self.map {
            return builder.regions(map).build();
        }
        let layout = builder.build()?;
        context.last_layout = Some((key, layout.clone()));
        Ok(layout)
    }
}

/// The cells of a row that a list holds as one text.
pub fn row_of(text: &str) -> Vec<String> {
    text.chars().filter(|c| !matches!(c, ' ' | '|')).map(String::from).collect()
}

/// The grid with these cells, in the layout and the symbols of `record`.
pub fn grid_like(cells: &[&str], record: &Record) -> Option<Grid> {
    let layout = record.puzzle.layout();
    let digits = cells.iter().map(|text| Some(allowed_by(text, &record.symbols, layout.digits())?.single()));
    let digits: Vec<Option<Digit>> = digits.collect::<Option<_>>()?;
    (digits.len() == layout.cells().len()).then(|| Grid::from_digits(layout, digits))
}

/// The digits that a cell written as `text` may take, unless some part of it means nothing.
fn allowed_by(text: &str, symbols: &Symbols, all: DigitSet) -> Option<DigitSet> {
    let digit_of = |c: char| symbols.digit_of(c).filter(|&digit| all.contains(digit));
    let is_no_digit = |c: char| digit_of(c).is_none() && is_blank(c.encode_utf8(&mut [0; 4]));
    if text.chars().all(is_no_digit) {
        // A lone blank leaves every digit open. A blank in the place of each candidate leaves none.
        Some(if text.len() < all.len() { all } else { DigitSet::EMPTY })
    } else if symbols.are_numbers() {
        Digit::new(text.parse().ok()?).filter(|&digit| all.contains(digit)).map(DigitSet::from)
    } else if text.len() == all.len() {
        text.chars().filter(|&c| !is_no_digit(c)).map(digit_of).collect()
    } else {
        let padding = |c: char| c == '*' || c == '0' && text.len() == 2 && is_no_digit(c);
        let add = |listed: DigitSet, c: char| {
            digit_of(c).filter(|&digit| !listed.contains(digit)).map(|digit| listed | digit)
        };
        group_in(text.trim_start_matches(padding).trim_end_matches('*'), all.len()).try_fold(DigitSet::EMPTY, add)
    }
}
