//! A square puzzle as a setter's format describes it, before it is checked.

use std::collections::BTreeSet;

use super::error::Fault;
use super::record::Record;
use super::rules::Rules;
use crate::model::{
    Cell, Constraint, Digit, DigitSet, Grid, Layout, LayoutBuilder, LayoutError, Position, Puzzle, Variant,
};

/// The variants that some formats state only by listing their houses.
const MADE_OF_HOUSES: [Variant; 4] =
    [Variant::FallingDiagonal, Variant::RisingDiagonal, Variant::Windoku, Variant::DisjointGroups];

#[derive(Clone)]
pub struct Setup {
    pub size: usize,
    /// The region of each cell. Without a map, the boxes are the usual ones or the caller's.
    pub regions: Option<Vec<Option<usize>>>,
    pub variants: Vec<Variant>,
    pub constraints: Vec<Constraint>,
    pub allowed: Vec<DigitSet>,
}

impl Setup {
    pub fn new(size: usize) -> Result<Self, LayoutError> {
        if !(Layout::MIN_SIZE..=Digit::MAX.into()).contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let allowed = vec![DigitSet::up_to(size); size * size];
        Ok(Self { size, regions: None, variants: Vec::new(), constraints: Vec::new(), allowed })
    }

    /// The cell with this place in reading order.
    pub fn cell(&self, index: usize) -> Cell {
        Cell::at(index / self.size, index % self.size)
    }

    /// The place in reading order of a cell that is in the grid.
    pub fn index_of(&self, cell: Cell) -> usize {
        (usize::from(cell.row()) - 1) * self.size + usize::from(cell.column()) - 1
    }

    /// Takes these groups as the regions. One that is too small to hold every digit only has no repeats.
    pub fn set_regions(&mut self, groups: impl IntoIterator<Item = Vec<Cell>>) {
        let mut map = vec![None; self.size * self.size];
        for (number, cells) in groups.into_iter().enumerate() {
            if cells.len() == self.size && cells.iter().all(|&cell| map[self.index_of(cell)].is_none()) {
                cells.iter().for_each(|&cell| map[self.index_of(cell)] = Some(number));
            } else if cells.len() > 1 {
                self.constraints.push(Constraint::Region { cells });
            }
        }
        self.regions = Some(map);
    }

    pub fn layout(&self, given: &Rules) -> Result<Layout, LayoutError> {
        let builder = given.builder(self.size, None);
        let builder = self.regions.iter().fold(builder, |builder, map| with_map(builder, map));
        let bare = self.variants.iter().copied().fold(builder, LayoutBuilder::variant);
        let (builder, named) = self.with_variants_of_houses(bare)?;
        let others =
            self.constraints.iter().filter(|other| !self.house_of(other).is_some_and(|own| named.contains(&own)));
        others.cloned().fold(builder, LayoutBuilder::constraint).build()
    }

    /// Adds each variant whose houses are all listed as regions. Returns the houses that then need no listing.
    fn with_variants_of_houses(&self, mut builder: LayoutBuilder) -> Result<(LayoutBuilder, Houses), LayoutError> {
        let listed = Houses::from_iter(self.constraints.iter().filter_map(|other| self.house_of(other)));
        if listed.is_empty() {
            return Ok((builder, listed));
        }
        let houses = |layout: Layout| {
            Houses::from_iter(layout.houses().iter().map(|house| house.cells().iter().copied().collect()))
        };
        let mut named = houses(builder.clone().build()?);
        for variant in MADE_OF_HOUSES {
            let Ok(more) = builder.clone().variant(variant).build().map(houses) else { continue };
            if more.len() > named.len() && more.difference(&named).all(|house| listed.contains(house)) {
                (builder, named) = (builder.variant(variant), more);
            }
        }
        Ok((builder, named))
    }

    fn house_of(&self, constraint: &Constraint) -> Option<BTreeSet<Cell>> {
        let Constraint::Region { cells } = constraint else { return None };
        (cells.len() == self.size).then(|| cells.iter().copied().collect())
    }

    pub fn record(self, given: &Rules, line: u64) -> Result<Record, Fault> {
        let puzzle = Puzzle::from_checked_marks(&self.layout(given)?, self.allowed);
        Ok(Record::new(puzzle, given.symbols.clone().unwrap_or_default(), line))
    }
}

type Houses = BTreeSet<BTreeSet<Cell>>;

/// A map that draws plain boxes gives the same layout as those boxes would.
pub fn with_map(builder: LayoutBuilder, regions: &[Option<usize>]) -> LayoutBuilder {
    let size = regions.len().isqrt();
    let draws_boxes = |&rows: &usize| {
        let corner = |index: usize| index / size / rows * rows * size + index % size / (size / rows) * (size / rows);
        let has_its_corners_region =
            |index: usize| regions[index].is_some() && regions[index] == regions[corner(index)];
        (0..regions.len()).all(|index| {
            has_its_corners_region(index) && regions.iter().filter(|&&other| other == regions[index]).count() == size
        })
    };
    match (1..=size).filter(|&rows| size.is_multiple_of(rows)).find(draws_boxes) {
        Some(rows) => builder.boxes(rows, size / rows),
        None if regions.iter().all(Option::is_none) => builder.latin(),
        None => builder.regions(regions.iter().map(|region| region.map_or(String::new(), |number| number.to_string()))),
    }
}

#[cfg(feature = "photo")]
impl Rules {
    /// The layout of a grid whose thick lines mark out these regions. Regions that the user has named come first.
    pub(crate) fn layout_with_drawn_regions(
        &self,
        size: usize,
        drawn: Option<&[usize]>,
    ) -> Result<Layout, LayoutError> {
        use super::Regions::{MapAfterEachPuzzle, Usual};
        match drawn.filter(|_| matches!(self.regions, Usual | MapAfterEachPuzzle)) {
            Some(map) => with_map(self.builder(size, None), &Vec::from_iter(map.iter().copied().map(Some))).build(),
            None => self.builder(size, None).build(),
        }
    }
}

impl Record {
    /// Takes the digits that stand in a setter's grid beside the clues. If they fill it they are its solution, unless
    /// it has one already. Otherwise they are a player's.
    pub(in crate::format) fn add_entries(&mut self, entries: Vec<Option<Digit>>) {
        let entries = Grid::from_digits(self.puzzle.layout(), entries);
        if entries.filled().all(|(cell, _)| self.puzzle.clues().get(cell).is_some()) {
            return;
        }
        if entries.is_full() && self.solution.is_none() {
            self.solution = Some(Ok(entries));
        } else {
            self.progress = Some(Position::with_entries(&self.puzzle, &entries));
        }
    }
}

/// The end of a sentence about a feature that no layout can have.
pub fn unsupported(what: &str) -> String {
    format!("{what}, which ninefold cannot solve")
}
