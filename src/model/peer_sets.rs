//! A layout as pattern finders need it: what each cell sees as a set, and which lines form a square.

use super::{CellSet, House, HouseKind};

/// Tables that solving does without, so a layout derives them when they are first asked for.
pub(crate) struct PeerSets {
    /// For each cell.
    pub peers: Vec<CellSet>,
    /// For each house.
    pub houses: Vec<CellSet>,
    /// The rows and the columns of each square grid. Place `p` of a row lies in column `p`, and the other way round.
    pub squares: Vec<[Vec<usize>; 2]>,
    /// Whether houses are the only rule. Arguments from uniqueness rely on it.
    pub has_only_houses: bool,
}

impl PeerSets {
    /// `houses_of` and `peers` have a list for each cell.
    pub(super) fn new(houses: &[House], houses_of: &[Vec<usize>], peers: &[Vec<usize>], has_constraints: bool) -> Self {
        let mut cells = 0..peers.len();
        let squares = cells.clone().filter_map(|cell| square_from(houses, houses_of, cell)).collect();
        let set = |cells: &[usize]| cells.iter().copied().collect::<CellSet>();
        let peers: Vec<CellSet> = peers.iter().map(|peers| set(peers)).collect();
        let houses: Vec<CellSet> = houses.iter().map(|house| set(house.indices())).collect();
        let by_houses = |cell: usize| houses_of[cell].iter().fold(CellSet::EMPTY, |all, &house| all | houses[house]);
        let has_only_houses = !has_constraints && cells.all(|cell| peers[cell].is_within(by_houses(cell)));
        Self { peers, houses, squares, has_only_houses }
    }

    /// The cells that see every one of `cells`, which must not be empty.
    pub fn seeing_all(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        cells.into_iter().map(|cell| self.peers[cell]).reduce(|all, peers| all & peers).unwrap_or_default()
    }

    /// The cells that see at least one of `cells`.
    pub fn seeing_any(&self, cells: impl IntoIterator<Item = usize>) -> CellSet {
        cells.into_iter().fold(CellSet::EMPTY, |any, cell| any | self.peers[cell])
    }
}

/// The rows and columns of the square whose top left cell is `corner`, if there is one.
fn square_from(houses: &[House], houses_of: &[Vec<usize>], corner: usize) -> Option<[Vec<usize>; 2]> {
    let starting_at = |cell: usize, kind: HouseKind| {
        let starts_here = |house: &usize| houses[*house].kind() == kind && houses[*house].indices()[0] == cell;
        houses_of[cell].iter().copied().find(starts_here)
    };
    let lines = |edge: HouseKind, kind: HouseKind| -> Option<Vec<usize>> {
        houses[starting_at(corner, edge)?].indices().iter().map(|&cell| starting_at(cell, kind)).collect()
    };
    Some([lines(HouseKind::Column, HouseKind::Row)?, lines(HouseKind::Row, HouseKind::Column)?])
}
