//! What is known of a constraint apart from its meaning: its shape, its wording and its look.

use super::look::Look;
use super::types::Constraint;
use crate::model::Cell;

/// All that the checks, the sentences, the drawings and the adapters to other formats need to know of a constraint.
///
/// In `demand` and `legend`, the name of a field in braces stands for its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Description<'a> {
    pub name: &'static str,
    pub shape: Shape<'a>,
    pub facts: Facts,
    /// The rest of a sentence about it: `rises from its bulb`.
    pub demand: &'static str,
    /// Its rule as a whole sentence, for a reader who has only the picture.
    pub legend: &'static str,
    pub look: Look<'a>,
}

/// Where a constraint stands.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape<'a> {
    /// All over the grid.
    Global,
    Cell(Cell),
    Pair([Cell; 2]),
    /// Cells in any order, each once.
    Group(&'a [Cell]),
    /// Cells in order, which may recur.
    Line(&'a [Cell]),
    Arrow {
        bulb: &'a [Cell],
        line: &'a [Cell],
    },
    /// The row or the column of a clue outside the grid.
    Outside(Cell),
    /// The diagonal from a clue outside the grid through the cell `first`.
    Diagonal {
        clue: Cell,
        first: Cell,
    },
    /// Two groups, matched cell by cell.
    Copies {
        cells: &'a [Cell],
        copies: &'a [Cell],
    },
    /// Cells with a weight each, which may recur.
    Weighted(&'a [(i32, Cell)]),
    /// Several groups, which may overlap.
    Groups(&'a [Vec<Cell>]),
    /// Other constraints, once for each of the `shifts`.
    Members {
        members: &'a [Constraint],
        shifts: &'a [[i8; 2]],
    },
}

/// What a constraint implies for the rest of the layout, and what it needs of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Facts {
    /// Its cells all differ, and so become peers.
    pub cells_differ: bool,
    /// It refers to whole rows and columns, which a samurai has too many of.
    pub needs_square: bool,
    /// Each of its cells must be in a box or a region.
    pub needs_regions: bool,
    /// No drawing can show it, so a legend names its cells and gives its `demand`.
    pub is_spelled_out: bool,
}

impl Facts {
    pub const NONE: Self =
        Self { cells_differ: false, needs_square: false, needs_regions: false, is_spelled_out: false };
    pub const CELLS_DIFFER: Self = Self { cells_differ: true, ..Self::NONE };
    pub const NEEDS_SQUARE: Self = Self { needs_square: true, ..Self::NONE };
    pub const SPELLED_OUT: Self = Self { is_spelled_out: true, ..Self::NONE };
}

impl Shape<'_> {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Global => "global",
            Self::Cell(_) => "cell",
            Self::Pair(_) => "pair",
            Self::Group(_) => "group",
            Self::Line(_) => "line",
            Self::Arrow { .. } => "arrow",
            Self::Outside(_) => "outside",
            Self::Diagonal { .. } => "diagonal",
            Self::Copies { .. } => "copies",
            Self::Weighted(_) => "weighted",
            Self::Groups(_) => "groups",
            Self::Members { .. } => "members",
        }
    }

    /// The cells that it is drawn on or points along, in order, in a grid with `size` digits.
    pub fn cells(self, size: usize) -> Vec<Cell> {
        match self {
            Self::Global => Vec::new(),
            Self::Cell(cell) => vec![cell],
            Self::Pair(cells) => cells.to_vec(),
            Self::Group(cells) | Self::Line(cells) => cells.to_vec(),
            Self::Arrow { bulb, line } => bulb.iter().chain(line.iter().skip(1)).copied().collect(),
            Self::Outside(clue) => {
                let inside = |number: u8| number.min(size as u8).max(1);
                ray(clue, Cell::new(inside(clue.row()), inside(clue.column())), size)
            }
            Self::Diagonal { clue, first } => ray(clue, first, size),
            Self::Copies { cells, copies } => [cells, copies].concat(),
            Self::Weighted(terms) => terms.iter().map(|&(_, cell)| cell).collect(),
            Self::Groups(groups) => groups.concat(),
            Self::Members { members, shifts } => {
                let copies = shifts.iter().flat_map(|&shift| members.iter().map(move |member| member.shifted(shift)));
                copies.flat_map(|copy| copy.cells(size)).collect()
            }
        }
    }

    /// The place of its clue, if that stands outside the grid.
    pub const fn outside_clue(self) -> Option<Cell> {
        if let Self::Outside(clue) | Self::Diagonal { clue, .. } = self { Some(clue) } else { None }
    }
}

/// The cells of a square from `first` on, in the direction in which `first` lies from `from`.
fn ray(from: Cell, first: Cell, size: usize) -> Vec<Cell> {
    let (down, right) = (first.row().cmp(&from.row()) as i8, first.column().cmp(&from.column()) as i8);
    let is_inside = |cell: &Cell| cell.is_within(size);
    std::iter::successors(Some(first), |cell| Some(cell.shifted(down, right)))
        .take(size)
        .take_while(is_inside)
        .collect()
}
