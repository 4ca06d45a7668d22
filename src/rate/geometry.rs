//! A layout in the orders in which the rater scans it. The orders are part of the scale's definition.

use std::sync::{Arc, LazyLock};

use crate::model::{CellSet, HouseKind, Layout, StableOrder};

/// Where a cell stands in one of its houses. A *place* is a position within a house, and a set of places is a `u32`.
#[derive(Clone, Copy)]
pub struct Membership {
    pub house: usize,
    /// The cell's own place, as a bit.
    pub bit: u32,
    /// The places of the peers that share no earlier house with the cell, so that each peer is met once.
    pub new_peers: u32,
}

/// Two houses that share at least two cells.
pub struct Crossing {
    pub first: usize,
    pub second: usize,
    /// The shared cells, as places in each.
    pub in_first: u32,
    pub in_second: u32,
    /// Whether the first house is a box or region.
    pub is_pointing: bool,
}

pub struct Geometry {
    pub layout: Layout,
    pub size: usize,
    /// The cell at each place of each house.
    cells: Vec<usize>,
    /// Boxes, columns, rows, then any others.
    pub columns_first: Vec<usize>,
    /// Boxes, rows, columns, then any others.
    pub rows_first: Vec<usize>,
    /// For each cell: its box, row and column, then any others.
    pub memberships: Vec<Vec<Membership>>,
    /// For each cell: its peers in each of those houses in turn, then its `distant_peers`.
    pub peers: Vec<Vec<usize>>,
    /// For each cell: the peers that share no house with it.
    pub distant_peers: Vec<Vec<usize>>,
    /// Box and column, box and row, column and box, row and box, then any others.
    pub crossings: Vec<Crossing>,
}

impl Geometry {
    pub fn new(layout: &Layout) -> Self {
        let houses = layout.houses();
        let peer_sets = layout.peer_sets();
        let rank = |house: usize, first_line: HouseKind| match houses[house].kind() {
            HouseKind::Box | HouseKind::Region => 0,
            kind if kind == first_line => 1,
            HouseKind::Row | HouseKind::Column => 2,
            _ => 3,
        };
        let sorted = |mut some: Vec<usize>, first_line: HouseKind| {
            some.order_by_key(|&house| rank(house, first_line));
            some
        };
        let places = |house: usize, cells: CellSet| {
            (0..)
                .zip(houses[house].indices())
                .map(|(place, &cell)| u32::from(cells.contains(cell)) << place)
                .sum::<u32>()
        };

        let mut memberships = Vec::new();
        let mut peers = Vec::new();
        let mut distant_peers = Vec::new();
        for cell in 0..layout.cells().len() {
            let mut unmet = peer_sets.peers[cell];
            let mut own_memberships = Vec::new();
            let mut own_peers = Vec::new();
            for house in sorted(layout.houses_of(cell).to_vec(), HouseKind::Row) {
                own_memberships.push(Membership {
                    house,
                    bit: places(house, CellSet::of(cell)),
                    new_peers: places(house, unmet),
                });
                own_peers.extend((unmet & peer_sets.houses[house]).iter());
                unmet -= peer_sets.houses[house];
            }
            own_peers.extend(unmet.iter());
            memberships.push(own_memberships);
            peers.push(own_peers);
            distant_peers.push(unmet.iter().collect());
        }

        let mut crossings = Vec::new();
        for first in 0..houses.len() {
            for second in 0..houses.len() {
                let shared = peer_sets.houses[first] & peer_sets.houses[second];
                if first != second && shared.len() >= 2 {
                    crossings.push(Crossing {
                        first,
                        second,
                        in_first: places(first, shared),
                        in_second: places(second, shared),
                        is_pointing: rank(first, HouseKind::Row) == 0,
                    });
                }
            }
        }
        crossings
            .order_by_key(|crossing| [crossing.first, crossing.second].map(|house| rank(house, HouseKind::Column)));

        Self {
            layout: layout.clone(),
            size: layout.size(),
            cells: houses.iter().flat_map(|house| house.indices()).copied().collect(),
            columns_first: sorted((0..houses.len()).collect(), HouseKind::Column),
            rows_first: sorted((0..houses.len()).collect(), HouseKind::Row),
            memberships,
            peers,
            distant_peers,
            crossings,
        }
    }

    /// The geometry of `layout`, which for the classic one is derived only once.
    pub fn shared(layout: &Layout) -> Arc<Self> {
        static CLASSIC: LazyLock<Arc<Geometry>> = LazyLock::new(|| Arc::new(Geometry::new(&Layout::classic())));
        if layout.is_classic() { Arc::clone(&CLASSIC) } else { Arc::new(Self::new(layout)) }
    }

    pub fn cells_of(&self, house: usize) -> &[usize] {
        &self.cells[house * self.size..][..self.size]
    }

    pub fn kind(&self, house: usize) -> HouseKind {
        self.layout.houses()[house].kind()
    }

    /// The memberships of the first of `cells` in the houses that hold them all.
    pub fn common_memberships<'a>(&'a self, cells: &'a [usize]) -> impl Iterator<Item = &'a Membership> {
        let holds_all = |membership: &&Membership| {
            cells.iter().all(|&cell| self.layout.peer_sets().houses[membership.house].contains(cell))
        };
        self.memberships[cells[0]].iter().filter(holds_all)
    }

    /// The places in `house` of those of `cells` that it holds.
    pub fn places(&self, house: usize, cells: &[usize]) -> u32 {
        cells
            .iter()
            .flat_map(|&cell| &self.memberships[cell])
            .filter(|membership| membership.house == house)
            .map(|membership| membership.bit)
            .sum()
    }
}
