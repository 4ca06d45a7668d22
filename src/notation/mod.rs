//! Cells, moves and steps in words.

mod chains;
mod constraints;
mod legend;
mod lists;
mod phrases;
mod printable;
mod prompt;
mod reasons;
mod symbols;

use std::collections::BTreeSet;

pub(crate) use lists::{cells_of, digits_of, listed};
pub use printable::printable;
pub(crate) use reasons::sentence;
pub use symbols::{ParseSymbolsError, Symbols};
pub(crate) use symbols::{folded, is_gap};

use crate::model::{Candidate, Cell, Clash, Constraint, Digit, DigitSet, HouseKind, Layout, Step};

/// How the cells and digits of one puzzle are named in sentences.
///
/// ```
/// use ninefold::{Cell, Layout, Notation};
///
/// let notation = Notation::new(&Layout::classic());
/// assert_eq!(notation.cell(Cell::new(3, 2)), "r3c2");
/// assert_eq!(notation.lettered_rows(true).cell(Cell::new(3, 2)), "C2");
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Notation {
    layout: Layout,
    symbols: Symbols,
    lettered_rows: bool,
}

impl Notation {
    /// Cells as `r3c2`, and the standard symbols.
    pub fn new(layout: &Layout) -> Self {
        Self { layout: layout.clone(), symbols: Symbols::default(), lettered_rows: false }
    }

    /// Writes digits in these symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.symbols = symbols.clone();
        self
    }

    /// Names rows by letter, and so cells as `C2`, as Peter Norvig's essay does.
    pub fn lettered_rows(mut self, lettered_rows: bool) -> Self {
        self.lettered_rows = lettered_rows;
        self
    }

    /// `r3c2`
    pub fn cell(&self, cell: Cell) -> String {
        self.row_letter(cell.row().into()).map_or_else(|| cell.to_string(), |row| format!("{row}{}", cell.column()))
    }

    /// `4`
    pub fn digit(&self, digit: Digit) -> String {
        self.symbols.symbol(digit).to_string()
    }

    /// `r3c2=4`
    pub fn placement(&self, placed: Candidate) -> String {
        format!("{}={}", self.cell(placed.cell), self.digit(placed.digit))
    }

    /// `r3c2-4`
    pub fn elimination(&self, struck: Candidate) -> String {
        format!("{}-{}", self.cell(struck.cell), self.digit(struck.digit))
    }

    /// `1, 4 and 7`
    pub fn digits(&self, digits: DigitSet) -> String {
        listed(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    /// `row 3`, for a place in [`Layout::houses`]. Jigsaw regions and the houses of a samurai, which a player could not
    /// find by a number, are named by where they start.
    pub fn house(&self, index: usize) -> String {
        let Some(house) = self.layout.houses().get(index) else { return "a house".to_owned() };
        let (first, is_samurai) = (house.cells()[0], self.layout.span() > self.layout.size());
        match house.kind() {
            HouseKind::Row if is_samurai => return format!("{house} from column {}", first.column()),
            HouseKind::Column if is_samurai => return format!("{house} from row {}", first.row()),
            kind if is_samurai || kind == HouseKind::Region => return format!("the {kind} at {}", self.cell(first)),
            _ => {}
        }
        let letter = self.row_letter(house.number()).filter(|_| house.kind() == HouseKind::Row);
        letter.map_or_else(|| house.to_string(), |letter| format!("row {letter}"))
    }

    /// `rows 2 and 5`, for places in [`Layout::houses`].
    pub fn houses(&self, indices: &[usize]) -> String {
        let names: Vec<String> = indices.iter().map(|&index| self.house(index)).collect();
        let parts: Vec<(&str, &str)> = names.iter().filter_map(|name| name.rsplit_once(' ')).collect();
        match parts[..] {
            [(kind, _), _, ..] if !kind.contains(' ') && parts.iter().all(|&(other, _)| other == kind) => {
                let numbers = listed(parts.iter().map(|(_, number)| (*number).to_owned()), "and");
                format!("{kind}{} {numbers}", if kind == "box" { "es" } else { "s" })
            }
            _ => listed(names.into_iter(), "and"),
        }
    }

    /// `147`, as in a grid of candidates.
    pub fn candidates(&self, digits: DigitSet) -> String {
        let symbols: Vec<String> = digits.iter().map(|digit| self.digit(digit)).collect();
        symbols.join(if self.symbols.are_numbers() { "," } else { "" })
    }

    /// `r1c23`, `r45c6` or `r1c2,r3c4`
    pub fn cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let cells: Vec<Cell> = BTreeSet::from_iter(cells).into_iter().collect();
        let run = |coordinate: fn(Cell) -> u8| BTreeSet::from_iter(cells.iter().map(|&cell| coordinate(cell)));
        let (rows, columns) = (run(Cell::row), run(Cell::column));
        if (rows.len() == 1 || columns.len() == 1) && self.layout.span() <= 9 && !self.lettered_rows {
            let [rows, columns] = [rows, columns].map(|numbers| numbers.iter().map(u8::to_string).collect::<String>());
            return format!("r{rows}c{columns}");
        }
        cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(",")
    }

    /// `r3c2=4`, or `r1c2-3, r1c7-3`
    pub fn moves(&self, step: &Step) -> String {
        let placements = step.placements.iter().map(|&placed| self.placement(placed));
        placements
            .chain(step.eliminations.iter().map(|&struck| self.elimination(struck)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    /// `r1c1 and r1c2 both hold 7 in row 1`
    pub fn clash(&self, Clash { digit, cells: [a, b], house }: &Clash) -> String {
        let keeps_apart = |constraint: &&Constraint| {
            let cells = constraint.distinct_cells(self.layout.size());
            cells.contains(a) && cells.contains(b)
        };
        let reason = if let Some(house) = house {
            format!("in {house}")
        } else if let Some(constraint) = self.layout.leaves().find(keeps_apart) {
            format!("in the {constraint}")
        } else if a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 3 {
            "a knight's move apart".to_owned()
        } else {
            "a king's move apart".to_owned()
        };
        format!("{} and {} both hold {} {reason}", self.cell(*a), self.cell(*b), self.digit(*digit))
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    fn row_letter(&self, row: usize) -> Option<char> {
        ('A'..='Z').nth(row.checked_sub(1)?).filter(|_| self.lettered_rows)
    }
}
