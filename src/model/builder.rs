//! Turns a description of a layout into houses and peers, refusing impossible ones.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::LazyLock;

use super::limits::{LayoutError, MIN_SIZE, MOST_CELLS, MOST_CONSTRAINED_CELLS, usual_box};
use super::{Cell, Constraint, Digit, House, HouseKind, Layout, Variant};

impl Layout {
    /// The layout of the newspaper puzzle: nine rows, columns and boxes.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Layout> = LazyLock::new(|| Layout::square(9).expect("nine is a valid size"));
        CLASSIC.clone()
    }

    /// A square of `size` rows with the usual boxes: as near to square as possible, and wider than high. A prime size
    /// has no boxes.
    pub fn square(size: usize) -> Result<Self, LayoutError> {
        Self::builder(size).build()
    }

    /// Five classic grids, the middle one sharing a corner box with each of the others.
    pub fn samurai() -> Self {
        static SAMURAI: LazyLock<Layout> =
            LazyLock::new(|| Layout::builder(9).samurai().build().expect("nine has square boxes"));
        SAMURAI.clone()
    }

    /// Starts a layout with `size` digits, to which other boxes, regions and variants can be given.
    pub fn builder(size: usize) -> LayoutBuilder {
        LayoutBuilder::new(size)
    }
}

#[derive(Clone, Debug)]
enum Regions {
    Boxes { rows: usize, columns: usize },
    Map(Vec<String>),
}

/// Describes a [`Layout`]. Start one with [`Layout::builder`].
///
/// ```
/// use ninefold::Layout;
///
/// let jigsaw = Layout::builder(4).regions("AAABCABBCCDBCDDD".chars()).build()?;
/// let tall_boxes = Layout::builder(6).boxes(3, 2).build()?;
/// let latin_square = Layout::builder(8).latin().build()?;
///
/// let error = Layout::builder(4).regions("AAAACABBCCDBCDDD".chars()).build().unwrap_err();
/// assert_eq!(error.to_string(), "region A, which starts at r1c1, has 5 cells, but a region needs 4");
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct LayoutBuilder {
    size: usize,
    regions: Regions,
    samurai: bool,
    variants: BTreeSet<Variant>,
    extra_houses: Vec<BTreeSet<Cell>>,
    constraints: Vec<Constraint>,
}

/// The cells of a rectangle, from its top left corner counted from 0.
fn rectangle((top, left): (usize, usize), rows: usize, columns: usize) -> Vec<Cell> {
    (0..rows * columns).map(|i| Cell::at(top + i / columns, left + i % columns)).collect()
}

impl LayoutBuilder {
    pub(super) fn new(size: usize) -> Self {
        let (rows, columns) = usual_box(size);
        let regions = Regions::Boxes { rows, columns };
        Self {
            size,
            regions,
            samurai: false,
            variants: BTreeSet::new(),
            extra_houses: Vec::new(),
            constraints: Vec::new(),
        }
    }

    /// Uses boxes of this shape in place of the usual ones.
    pub fn boxes(mut self, rows: usize, columns: usize) -> Self {
        self.regions = Regions::Boxes { rows, columns };
        self
    }

    /// Uses no boxes: only rows and columns hold every digit once.
    pub fn latin(self) -> Self {
        let size = self.size;
        self.boxes(1, size)
    }

    /// Uses irregular regions in place of boxes. `map` labels each cell in reading order, and equal labels make a
    /// region. A cell with an empty label is in none.
    pub fn regions(mut self, map: impl IntoIterator<Item = impl Display>) -> Self {
        self.regions = Regions::Map(map.into_iter().map(|label| label.to_string()).collect());
        self
    }

    /// Overlaps five grids, the middle one sharing a corner box with each of the others. Variants apply to each.
    pub fn samurai(mut self) -> Self {
        self.samurai = true;
        self
    }

    /// Adds a rule for the whole grid.
    pub fn variant(mut self, variant: Variant) -> Self {
        self.variants.insert(variant);
        let halves = [Variant::FallingDiagonal, Variant::RisingDiagonal];
        if self.variants.contains(&Variant::Diagonal) || halves.iter().all(|half| self.variants.contains(half)) {
            self.variants.retain(|variant| !halves.contains(variant));
            self.variants.insert(Variant::Diagonal);
        }
        self
    }

    /// Adds a house: these cells hold every digit once.
    pub fn house(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.extra_houses.push(cells.into_iter().collect());
        self
    }

    /// Adds a cage, a line, a dot or any other such rule.
    pub fn constraint(mut self, constraint: Constraint) -> Self {
        if let Constraint::Region { cells } = &constraint
            && cells.len() == self.size
        {
            return self.house(cells.iter().copied());
        }
        if !(constraint.is_global() && self.constraints.contains(&constraint)) {
            self.constraints.push(constraint);
        }
        self
    }

    /// Checks the description and derives the houses and peers.
    pub fn build(self) -> Result<Layout, LayoutError> {
        let size = self.size;
        if !(MIN_SIZE..=Digit::MAX.into()).contains(&size) {
            return Err(LayoutError::Size(size));
        }
        let corners = self.corners()?;
        let cells: BTreeSet<Cell> = corners.iter().flat_map(|&corner| rectangle(corner, size, size)).collect();
        if cells.len() > MOST_CELLS {
            return Err(LayoutError::CellCount(cells.len()));
        }

        let mut groups = Vec::new();
        for &corner in &corners {
            groups.extend(self.houses_of_square(corner)?);
        }
        // Overlapping squares share boxes. Sorting by first cell also numbers each kind in reading order.
        groups.sort();
        groups.dedup();
        for (number, house) in (1..).zip(&self.extra_houses) {
            if let Some(&outside) = house.difference(&cells).next() {
                return Err(LayoutError::Outside(outside));
            }
            if house.len() != size {
                return Err(LayoutError::HouseSize { number, found: house.len(), needed: size });
            }
            groups.push((HouseKind::Extra, house.iter().copied().collect()));
        }

        let pairs = self.chess_pairs(&cells);
        let standard = matches!(self.regions, Regions::Boxes { rows, columns } if (rows, columns) == usual_box(size))
            && !self.samurai
            && self.variants.is_empty()
            && self.extra_houses.is_empty()
            && self.constraints.is_empty();
        let add = |all: usize, constraint: &Constraint| Ok(all.saturating_add(constraint.extent(size, 0)?));
        let constrained = self.constraints.iter().try_fold(0, add)?;
        if constrained > MOST_CONSTRAINED_CELLS {
            return Err(LayoutError::ConstraintCount(constrained));
        }
        let variants = self.variants.into_iter().collect();
        let layout = Layout::new(
            size,
            cells.into_iter().collect(),
            numbered(groups),
            pairs,
            variants,
            self.constraints,
            standard,
        );
        layout.constraints().iter().try_for_each(|constraint| constraint.check(&layout))?;
        Ok(layout)
    }

    /// The top left corner of each square grid.
    fn corners(&self) -> Result<Vec<(usize, usize)>, LayoutError> {
        if !self.samurai {
            return Ok(vec![(0, 0)]);
        }
        let step = self.size - self.square_box_side("a samurai")?;
        Ok(vec![(0, 0), (0, 2 * step), (step, step), (2 * step, 0), (2 * step, 2 * step)])
    }

    fn square_box_side(&self, wanted_by: &'static str) -> Result<usize, LayoutError> {
        let side = self.size.isqrt();
        let square = match self.regions {
            Regions::Boxes { rows, columns } => rows == side && columns == side,
            Regions::Map(_) => !self.samurai,
        };
        if square && side * side == self.size { Ok(side) } else { Err(LayoutError::NeedsSquareBoxes(wanted_by)) }
    }

    fn houses_of_square(&self, (top, left): (usize, usize)) -> Result<Vec<(HouseKind, Vec<Cell>)>, LayoutError> {
        let size = self.size;
        let (region_kind, regions) = match &self.regions {
            &Regions::Boxes { rows, columns } => (HouseKind::Box, self.boxes_at((top, left), rows, columns)?),
            Regions::Map(map) => (HouseKind::Region, self.mapped_regions(map)?),
        };
        let mut houses = Vec::new();
        for i in 0..size {
            houses.push((HouseKind::Row, rectangle((top + i, left), 1, size)));
            houses.push((HouseKind::Column, rectangle((top, left + i), size, 1)));
        }
        let has = |half: Variant| self.variants.contains(&half) || self.variants.contains(&Variant::Diagonal);
        if has(Variant::FallingDiagonal) {
            houses.push((HouseKind::Diagonal, (0..size).map(|i| Cell::at(top + i, left + i)).collect()));
        }
        if has(Variant::RisingDiagonal) {
            houses.push((HouseKind::Diagonal, (0..size).map(|i| Cell::at(top + i, left + size - 1 - i)).collect()));
        }
        if self.variants.contains(&Variant::Windoku) {
            let side = self.square_box_side("windoku")?;
            let starts = || (1..size - side).step_by(side + 1);
            for (row, column) in starts().flat_map(|row| starts().map(move |column| (row, column))) {
                houses.push((HouseKind::Window, rectangle((top + row, left + column), side, side)));
            }
        }
        if self.variants.contains(&Variant::DisjointGroups) {
            if regions.len() < size {
                return Err(LayoutError::NeedsRegions);
            }
            for place in 0..size {
                let group: BTreeSet<Cell> = regions.iter().map(|region| region[place]).collect();
                houses.push((HouseKind::DisjointGroup, group.into_iter().collect()));
            }
        }
        houses.extend(regions.into_iter().map(|region| (region_kind, region)));
        Ok(houses)
    }

    fn boxes_at(
        &self,
        (top, left): (usize, usize),
        rows: usize,
        columns: usize,
    ) -> Result<Vec<Vec<Cell>>, LayoutError> {
        if rows.checked_mul(columns) != Some(self.size) {
            return Err(LayoutError::BoxShape { rows, columns, size: self.size });
        }
        // Boxes one cell thick would only repeat the rows or columns.
        let count = if rows == 1 || columns == 1 { 0 } else { self.size };
        Ok((0..count).map(|i| rectangle((top + i / rows * rows, left + i % rows * columns), rows, columns)).collect())
    }

    fn mapped_regions(&self, map: &[String]) -> Result<Vec<Vec<Cell>>, LayoutError> {
        let needed = self.size;
        if map.len() != needed * needed {
            return Err(LayoutError::MapSize { found: map.len(), needed: needed * needed });
        }
        let mut regions: Vec<(&String, Vec<Cell>)> = Vec::new();
        for (label, cell) in map.iter().zip(rectangle((0, 0), needed, needed)).filter(|(label, _)| !label.is_empty()) {
            match regions.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.push(cell),
                None => regions.push((label, vec![cell])),
            }
        }
        match regions.iter().find(|(_, cells)| cells.len() != needed) {
            Some((label, cells)) => {
                Err(LayoutError::RegionSize { label: label.to_string(), start: cells[0], found: cells.len(), needed })
            }
            None => Ok(regions.into_iter().map(|(_, cells)| cells).collect()),
        }
    }

    /// The pairs of cells that differ because a chess move joins them.
    fn chess_pairs(&self, cells: &BTreeSet<Cell>) -> Vec<[Cell; 2]> {
        let moves = self.variants.iter().flat_map(|variant| match variant {
            Variant::AntiKnight => &[(1, -2), (1, 2), (2, -1), (2, 1)][..],
            Variant::AntiKing => &[(0, 1), (1, -1), (1, 0), (1, 1)],
            Variant::Diagonal
            | Variant::FallingDiagonal
            | Variant::RisingDiagonal
            | Variant::Windoku
            | Variant::DisjointGroups => &[],
        });
        moves
            .flat_map(|&(down, right)| cells.iter().map(move |&cell| [cell, cell.shifted(down, right)]))
            .filter(|[_, target]| cells.contains(target))
            .collect()
    }
}

/// Numbers the houses within each kind. Equal kinds are next to each other in `groups`.
fn numbered(groups: Vec<(HouseKind, Vec<Cell>)>) -> Vec<House> {
    let mut houses: Vec<House> = Vec::with_capacity(groups.len());
    for (kind, cells) in groups {
        let number = match kind {
            HouseKind::Row => cells[0].row().into(),
            HouseKind::Column => cells[0].column().into(),
            _ => houses.last().filter(|last| last.kind == kind).map_or(1, |last| last.number + 1),
        };
        houses.push(House { kind, number, cells, indices: Vec::new() });
    }
    houses
}
