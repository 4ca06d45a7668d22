//! New jigsaw regions and new cages.

use crate::model::{Cell, Constraint, Digit, DigitSet, Layout, Random, usual_box};

/// The cells that share an edge with each cell.
fn neighbours(layout: &Layout) -> Vec<Vec<usize>> {
    let beside = |cell: &Cell| {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| layout.index_of(cell.shifted(down, right)))
    };
    layout.cells().iter().map(|cell| beside(cell).into_iter().flatten().collect()).collect()
}

/// The region of each cell of a square: connected, and of equal size. Given a `solution` under the usual boxes, only
/// cells with the same digit change places, so that it stays a solution.
pub fn regions(layout: &Layout, solution: Option<&[Digit]>, random: &mut Random) -> Vec<usize> {
    let size = layout.size();
    let neighbours = neighbours(layout);
    let mut regions = first_regions(size);
    let is_connected = |regions: &[usize], from: usize| {
        let mut reached = vec![from];
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            for &other in &neighbours[cell] {
                if regions[other] == regions[from] && !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == size
    };
    // Each try trades a random cell for one of a neighbouring region. Few succeed if the digits must be equal.
    let tries_per_cell = if solution.is_some() { 60 } else { 4 };
    for _ in 0..size * size * tries_per_cell {
        let cell = random.below(regions.len());
        let own = regions[cell];
        let other = regions[neighbours[cell][random.below(neighbours[cell].len())]];
        let can_trade = |&partner: &usize| {
            regions[partner] == other
                && solution.is_none_or(|digits| digits[partner] == digits[cell])
                && neighbours[partner].iter().any(|&beside| regions[beside] == own)
        };
        let partners: Vec<usize> = (0..regions.len()).filter(|_| own != other).filter(can_trade).collect();
        if let Some(&partner) = partners.get(random.below(partners.len())) {
            regions.swap(cell, partner);
            if !is_connected(&regions, cell) || !is_connected(&regions, partner) {
                regions.swap(cell, partner);
            }
        }
    }
    regions
}

/// The usual boxes, or for a prime size the stretches of a path that winds through bands of two rows.
fn first_regions(size: usize) -> Vec<usize> {
    let (rows, columns) = usual_box(size);
    let place_on_path = |row: usize, column: usize| {
        let band = row / 2;
        let along = if band.is_multiple_of(2) { column } else { size - 1 - column };
        2 * band * size + if row + 1 == size { along } else { 2 * along + (row + along) % 2 }
    };
    let region = |row: usize, column: usize| {
        if rows == 1 { place_on_path(row, column) / size } else { row / rows * rows + column / columns }
    };
    (0..size * size).map(|cell| region(cell / size, cell % size)).collect()
}

/// Cages that cover a full grid.
#[derive(Clone)]
pub struct Cages(Vec<Vec<usize>>);

impl Cages {
    /// Each has from two to `largest` cells, where the digits allow.
    pub fn new(layout: &Layout, solution: &[Digit], largest: usize, random: &mut Random) -> Self {
        Self(Vec::new()).completed(layout, solution, largest, random)
    }

    /// The same, but for those around one cell, which are drawn anew.
    pub fn redrawn(&self, layout: &Layout, solution: &[Digit], largest: usize, random: &mut Random) -> Self {
        let centre = layout.cells()[random.below(solution.len())];
        let is_near = |&cell: &usize| {
            let cell = layout.cells()[cell];
            cell.row().abs_diff(centre.row()) <= 1 && cell.column().abs_diff(centre.column()) <= 1
        };
        Self(self.0.iter().filter(|cage| !cage.iter().any(is_near)).cloned().collect())
            .completed(layout, solution, largest, random)
    }

    /// Adds cages until every cell is in one. A cell that is left on its own joins a neighbouring cage if it can.
    fn completed(mut self, layout: &Layout, solution: &[Digit], largest: usize, random: &mut Random) -> Self {
        let neighbours = neighbours(layout);
        let mut is_free = vec![true; solution.len()];
        let digits = |cage: &[usize]| cage.iter().map(|&cell| solution[cell]).collect::<DigitSet>();
        self.0.iter().flatten().for_each(|&cell| is_free[cell] = false);
        // Starting where there is least room leaves the fewest cells on their own.
        let room = |is_free: &[bool], cell: usize| neighbours[cell].iter().filter(|&&other| is_free[other]).count();
        let mut order: Vec<usize> = (0..solution.len()).collect();
        random.shuffle(&mut order);
        while let Some(first) =
            order.iter().copied().filter(|&cell| is_free[cell]).min_by_key(|&cell| room(&is_free, cell))
        {
            let mut cage = vec![first];
            is_free[first] = false;
            for _ in 0..=random.below(largest - 1) {
                let beside = cage.iter().flat_map(|&cell| &neighbours[cell]).copied();
                let options: Vec<usize> =
                    beside.filter(|&cell| is_free[cell] && !digits(&cage).contains(solution[cell])).collect();
                if let Some(&cell) = options.get(random.below(options.len())) {
                    is_free[cell] = false;
                    cage.push(cell);
                }
            }
            let takes_it = |other: &&mut Vec<usize>| {
                cage.len() == 1
                    && !digits(other).contains(solution[first])
                    && other.iter().any(|cell| neighbours[first].contains(cell))
            };
            match self.0.iter_mut().filter(takes_it).min_by_key(|other| other.len()) {
                Some(other) => other.push(first),
                None => self.0.push(cage),
            }
        }
        self.0.iter_mut().for_each(|cage| cage.sort_unstable());
        self.0.sort_unstable();
        self
    }

    pub fn constraints(&self, layout: &Layout, solution: &[Digit]) -> impl Iterator<Item = Constraint> {
        self.0.iter().map(|cage| Constraint::Cage {
            cells: cage.iter().map(|&cell| layout.cells()[cell]).collect(),
            sum: Some(cage.iter().map(|&cell| u32::from(solution[cell].get())).sum()),
        })
    }
}
