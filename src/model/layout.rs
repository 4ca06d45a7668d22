//! Layouts: which cells exist, and which of them must differ.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::{Candidate, Cell, Constraint, DigitSet, House, HouseKind, Mark, PeerSets, Variant, limits};

/// The cells of a grid and the rules between them. It is validated once, immutable, and cheap to clone.
///
/// Classic, diagonal, jigsaw and samurai grids differ only in this data.
///
/// ```
/// use ninefold::{Cell, Layout, Variant};
///
/// let layout = Layout::builder(6).variant(Variant::Diagonal).build()?;
/// assert_eq!(layout.houses().len(), 6 + 6 + 6 + 2);
/// assert!(layout.sees(Cell::new(1, 1), Cell::new(6, 6)));
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout(Arc<Tables>);

/// Cells are numbered by their place in `cells`; the tables below are indexed by that number.
struct Tables {
    size: usize,
    cells: Vec<Cell>,
    houses: Vec<House>,
    variants: Vec<Variant>,
    constraints: Vec<Constraint>,
    /// The leaves of those constraints that are none themselves.
    inner_leaves: Vec<Constraint>,
    /// The cells that differ because of a chess move.
    pairs: Vec<[Cell; 2]>,
    houses_of: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    /// No rule but rows, columns and boxes of the usual shape, on one square.
    standard: bool,
    peer_sets: OnceLock<PeerSets>,
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Constraint, &Constraint)| a == b || a.for_size(self.size) == b.for_size(self.size);
        // The other fields follow from these.
        self.houses == other.houses
            && self.variants == other.variants
            && self.standard == other.standard
            && self.constraints.len() == other.constraints.len()
            && self.constraints.iter().zip(&other.constraints).all(is_same)
    }
}

impl Eq for Tables {}

impl Hash for Tables {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.size, &self.variants, self.constraints.len()).hash(state);
    }
}

impl Layout {
    /// The smallest number of digits.
    pub(crate) const MIN_SIZE: usize = limits::MIN_SIZE;

    /// Derives the tables. `cells` is sorted, and holds every cell of `houses` and of the `pairs` that must differ.
    pub(super) fn new(
        size: usize,
        cells: Vec<Cell>,
        mut houses: Vec<House>,
        pairs: Vec<[Cell; 2]>,
        variants: Vec<Variant>,
        constraints: Vec<Constraint>,
        standard: bool,
    ) -> Self {
        let index = |cell: &Cell| cells.partition_point(|other| other < cell);
        let mut houses_of = vec![Vec::new(); cells.len()];
        // Lists would take gigabytes for groups that are large or overlap, which are checked only later.
        let mut sees = vec![false; cells.len() * cells.len()];
        let mut introduce = |members: &[usize]| {
            for &cell in members {
                members.iter().for_each(|&other| sees[cell * cells.len() + other] = other != cell);
            }
        };
        for (number, house) in houses.iter_mut().enumerate() {
            house.indices = house.cells.iter().map(index).collect();
            house.indices.iter().for_each(|&cell| houses_of[cell].push(number));
            introduce(&house.indices);
        }
        let inner_leaves = Vec::from_iter(constraints.iter().filter(|own| !own.is_leaf()).flat_map(Constraint::leaves));
        let distinct = constraints.iter().chain(&inner_leaves).map(|constraint| constraint.distinct_cells(size));
        for group in pairs.iter().map(Vec::from).chain(distinct) {
            let mut members: Vec<usize> = group.iter().filter_map(|cell| cells.binary_search(cell).ok()).collect();
            members.sort_unstable();
            members.dedup();
            introduce(&members);
        }
        let peers_in = |row: &[bool]| (0..row.len()).filter(|&other| row[other]).collect();
        let peers = sees.chunks(cells.len()).map(peers_in).collect();
        Self(Arc::new(Tables {
            size,
            cells,
            houses,
            variants,
            constraints,
            inner_leaves,
            pairs,
            houses_of,
            peers,
            standard,
            peer_sets: OnceLock::new(),
        }))
    }

    /// The number of digits, which is also the number of cells in a house.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Every digit that a cell can hold.
    pub fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.0.cells
    }

    /// The number of rows, and of columns, that the cells span. It exceeds the size in a samurai.
    pub fn span(&self) -> usize {
        self.cells().last().map_or(0, |last| last.row().into())
    }

    /// The rows, then the columns, the boxes or regions, and the houses of variants.
    pub fn houses(&self) -> &[House] {
        &self.0.houses
    }

    /// The variants that the layout was built with.
    pub fn variants(&self) -> &[Variant] {
        &self.0.variants
    }

    /// Whether the variant holds, be it only as half of [`Variant::Diagonal`].
    pub(crate) fn has(&self, variant: Variant) -> bool {
        let is_half = matches!(variant, Variant::FallingDiagonal | Variant::RisingDiagonal);
        self.variants().contains(&variant) || is_half && self.variants().contains(&Variant::Diagonal)
    }

    /// The further rules, in the order in which they were added.
    pub fn constraints(&self) -> &[Constraint] {
        &self.0.constraints
    }

    /// The further rules, with every `all` and `replicate` taken apart.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = &Constraint> + Clone {
        self.constraints().iter().filter(|constraint| constraint.is_leaf()).chain(&self.0.inner_leaves)
    }

    /// Where `cell` stands in [`Layout::cells`], if the layout has it.
    pub fn index_of(&self, cell: Cell) -> Option<usize> {
        // In a square the index follows from the coordinates.
        let in_square =
            usize::from(cell.row()).wrapping_sub(1).wrapping_mul(self.size()).wrapping_add(cell.column().into());
        let index = in_square.wrapping_sub(1);
        if self.cells().get(index) == Some(&cell) { Some(index) } else { self.cells().binary_search(&cell).ok() }
    }

    /// Whether the two cells are peers: different cells that may not hold the same digit.
    pub fn sees(&self, a: Cell, b: Cell) -> bool {
        self.index_of(a).zip(self.index_of(b)).is_some_and(|(a, b)| self.are_peers(a, b))
    }

    /// The box or jigsaw region that holds `cell`. A Latin square has none.
    pub fn region_of(&self, cell: Cell) -> Option<&House> {
        let mut houses = self.houses_of(self.index_of(cell)?).iter().map(|&house| &self.houses()[house]);
        houses.find(|house| matches!(house.kind, HouseKind::Box | HouseKind::Region))
    }

    /// Whether this is [`Layout::square`] of its size, with nothing added or changed.
    pub(crate) fn is_standard(&self) -> bool {
        self.0.standard
    }

    /// Whether this is [`Layout::classic`].
    pub fn is_classic(&self) -> bool {
        self.is_standard() && self.size() == 9
    }

    pub(crate) fn candidate(&self, Mark { cell, digit }: Mark) -> Candidate {
        Candidate { cell: self.cells()[cell], digit }
    }

    pub(crate) fn peer_sets(&self) -> &PeerSets {
        let Tables { houses, houses_of, peers, constraints, peer_sets, .. } = &*self.0;
        peer_sets.get_or_init(|| PeerSets::new(houses, houses_of, peers, !constraints.is_empty()))
    }

    /// The same layout, but for one of its constraints.
    pub(crate) fn without_constraint(&self, index: usize) -> Self {
        self.with_constraints([&self.constraints()[..index], &self.constraints()[index + 1..]].concat())
    }

    /// The same houses and chess moves, with other constraints that fit them.
    pub(crate) fn with_constraints(&self, constraints: Vec<Constraint>) -> Self {
        let Tables { size, cells, houses, variants, pairs, .. } = &*self.0;
        let is_plain = constraints.is_empty() && variants.is_empty();
        let standard = is_plain && has_usual_houses(*size, houses);
        Self::new(*size, cells.clone(), houses.clone(), pairs.clone(), variants.clone(), constraints, standard)
    }

    pub(crate) fn are_peers(&self, a: usize, b: usize) -> bool {
        self.peers(a).binary_search(&b).is_ok()
    }

    pub(crate) fn peers(&self, cell: usize) -> &[usize] {
        &self.0.peers[cell]
    }

    pub(crate) fn houses_of(&self, cell: usize) -> &[usize] {
        &self.0.houses_of[cell]
    }
}

/// Whether these are the rows, the columns and the usual boxes of one square, and no more.
fn has_usual_houses(size: usize, houses: &[House]) -> bool {
    let (rows, columns) = limits::usual_box(size);
    let is_usual =
        |house: &House| house.kind == HouseKind::Box && house.cells[size - 1] == Cell::at(rows - 1, columns - 1);
    if rows == 1 { houses.len() == 2 * size } else { houses.len() == 3 * size && is_usual(&houses[2 * size]) }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Layout")
            .field("size", &self.size())
            .field("cells", &self.cells().len())
            .field("houses", &self.houses().len())
            .field("variants", &self.variants())
            .field("constraints", &self.constraints())
            .finish_non_exhaustive()
    }
}
