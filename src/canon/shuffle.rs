//! The symmetries of the classic grid.

use crate::classic::{CELLS, ClassicGrid};
use crate::model::Random;

/// A way to disguise a classic puzzle: reorder bands, stacks and the lines within them, perhaps transpose, and rename
/// the digits. The number of solutions and the logic stay the same.
///
/// ```
/// use ninefold::{ClassicGrid, Random, Solver, Shuffle};
///
/// let line = b"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
/// let puzzle = ClassicGrid::from_line(line).unwrap();
/// let shuffle = Shuffle::random(&mut Random::new(1));
/// let solver = Solver::new();
/// assert_eq!(solver.solve(&shuffle.apply(&puzzle)), solver.solve(&puzzle).map(|grid| shuffle.apply(&grid)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shuffle {
    /// The cell that each cell is taken from.
    sources: [u8; CELLS],
    /// The new name of each value; a blank stays a blank.
    names: [u8; 10],
}

impl Shuffle {
    /// One of the 1,218,998,108,160 symmetries, each as likely as any other.
    pub fn random(random: &mut Random) -> Self {
        let rows = line_order(random);
        let columns = line_order(random);
        let transposed = random.below(2) == 1;
        let mut names = std::array::from_fn(|value| value as u8);
        random.shuffle(&mut names[1..]);
        let sources = std::array::from_fn(|cell| {
            let (row, column) = (rows[cell / 9], columns[cell % 9]);
            if transposed { 9 * column + row } else { 9 * row + column }
        });
        Self { sources, names }
    }

    /// The grid in disguise.
    pub fn apply(&self, grid: &ClassicGrid) -> ClassicGrid {
        ClassicGrid(self.sources.map(|source| self.names[usize::from(grid.0[usize::from(source)])]))
    }
}

/// An order of nine lines that keeps each chute together.
fn line_order(random: &mut Random) -> [u8; 9] {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut chutes);
    for chute in &mut chutes {
        random.shuffle(chute);
    }
    std::array::from_fn(|line| chutes[line / 3][line % 3])
}
