//! From the grids in a picture to puzzles.

use std::ops::Range;

use super::choice::{Digits, choose};
use super::finder::{CLASSIC, Fit, find_grids};
use super::mesh::Mesh;
use super::network::Network;
use super::pyramid::Pyramid;
use super::regions::regions;
use super::sighting::Sighting;
use super::styles::entry_chances;
use crate::format::{PhotoError, Rules};
use crate::model::{Budget, Cell, Digit, Grid, Layout, Outcome, Puzzle};
use crate::solve::Solver;

/// A page of a book has no more.
const MOST_GRIDS: usize = 12;
/// How the side of a further puzzle may compare with that of the main one.
const LIKE_SIZE: Range<f32> = 0.8..1.25;
/// For each reading. It is counted in work, so that a picture reads the same on every machine.
const WORK_TO_SOLVE: u64 = 2000;

/// One grid, as it has been read.
pub struct Scan {
    pub mesh: Mesh,
    pub puzzle: Puzzle,
    /// The clues and the player's digits.
    pub digits: Grid,
    pub doubtful: Vec<Cell>,
    /// It seems to have cages, lines, dots or regions that are not in `puzzle`.
    pub has_drawings: bool,
    is_proper: bool,
    /// The digits are too far from the rules to be those of a puzzle, as in a crossword or a calendar.
    is_nonsense: bool,
}

impl Scan {
    pub fn new(picture: &Pyramid, mesh: Mesh, rules: &Rules, network: &Network) -> Result<Self, PhotoError> {
        let sighting = Sighting::new(picture, mesh, network);
        let (size, regions) = (sighting.mesh.rows(), regions(picture, &sighting.mesh));
        let layout = rules.layout_with_drawn_regions(size, regions.as_deref()).map_err(PhotoError::Layout)?;
        let entries = entry_chances(&sighting, |clues| only_solution(&layout, clues).is_some());
        let choice = choose(&sighting.guesses, &entries, |clues| only_solution(&layout, clues));

        let grid = |digits: &[u8]| Grid::new(&layout, digits).expect("no digit is chosen that is too large");
        let (puzzle, seen) = (Puzzle::new(grid(&choice.clues)), sighting.digits());
        let faults = faults(&seen, size);
        // A small table of numbers makes a proper puzzle too easily to be believed without thick lines.
        let is_a_table = size < CLASSIC && regions.is_none() && !(choice.is_proper && choice.doubtful.is_empty());
        let is_a_jumble = !choice.is_proper && 2 * faults > seen.iter().filter(|&&digit| digit > 0).count();
        // Digits that suit the rows and columns but not the boxes are a jigsaw's.
        let has_other_regions = puzzle.clashes().len() > 2 * faults + 3;
        Ok(Self {
            digits: grid(&choice.digits),
            doubtful: choice.doubtful.iter().map(|&index| layout.cells()[index]).collect(),
            has_drawings: sighting.has_drawings() || has_other_regions,
            is_proper: choice.is_proper,
            is_nonsense: is_a_table || is_a_jumble,
            puzzle,
            mesh: sighting.mesh,
        })
    }

    /// Why it should not be taken for the puzzle in the picture.
    pub fn objection(&self) -> Option<PhotoError> {
        if self.is_nonsense {
            Some(PhotoError::NoGrid)
        } else if self.has_drawings && !self.is_proper {
            Some(PhotoError::Drawings { clues: self.puzzle.to_string() })
        } else if self.digits.filled().count() < self.mesh.rows() - 1 {
            Some(PhotoError::NoDigits)
        } else {
            None
        }
    }

    /// A full grid may be yesterday's solution, and one with drawings a crossword or a tiled floor.
    fn is_surely_a_puzzle(&self) -> bool {
        self.objection().is_none() && !self.puzzle.clues().is_full()
    }
}

/// The largest puzzle and any that are about as large, in reading order. A puzzle with drawings is among them, though it
/// has an objection.
pub fn scan_all(picture: &Pyramid, rules: &Rules, network: &Network) -> Result<Vec<Scan>, PhotoError> {
    let findings = find_grids(picture);
    let mut error = match (findings.larger_grids.is_empty(), findings.has_part_of_grid) {
        (false, _) => PhotoError::LargerGrid,
        (_, true) => PhotoError::PartOfGrid,
        _ => PhotoError::NoGrid,
    };
    let mut scans: Vec<Scan> = Vec::new();
    let main_side = |scans: &[Scan]| scans.iter().find(|scan| scan.is_surely_a_puzzle()).map(|main| main.mesh.side());
    for Fit { mesh, is_clear, .. } in findings.grids.into_iter().take(MOST_GRIDS) {
        if main_side(&scans).is_some_and(|main| mesh.side() < LIKE_SIZE.start * main) {
            break;
        }
        let scan = Scan::new(picture, mesh, rules, network)?;
        // A corner of a samurai looks like a whole grid.
        let is_part_of = |larger: &Mesh| larger.has_cells_like(&scan.mesh);
        match scan.objection() {
            _ if !scan.is_proper && (!is_clear || findings.larger_grids.iter().any(is_part_of)) => {}
            None | Some(PhotoError::Drawings { .. }) => scans.push(scan),
            Some(PhotoError::NoDigits) => error = PhotoError::NoDigits,
            Some(_) => {}
        }
    }
    let main = main_side(&scans).or(scans.first().map(|largest| largest.mesh.side())).ok_or(error)?;
    scans.retain(|scan| LIKE_SIZE.contains(&(scan.mesh.side() / main)));

    // A grid belongs to the row of the highest one that is beside it.
    let places = Vec::from_iter(scans.iter().map(|scan| (scan.mesh.centre(), scan.mesh.side())));
    scans.sort_by_cached_key(|scan| {
        let centre = scan.mesh.centre();
        let beside = places.iter().filter(|(other, side)| (other.y - centre.y).abs() < side / 2.0);
        (beside.map(|(other, _)| other.y as i32).min(), centre.x as i32)
    });
    Ok(scans)
}

fn only_solution(layout: &Layout, clues: &[u8]) -> Option<Digits> {
    let puzzle = Puzzle::new(Grid::new(layout, clues).ok()?);
    match Solver::new().budget(Budget::new().work(WORK_TO_SOLVE)).solve(&puzzle) {
        Outcome::Unique(solution) => Some(solution.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect()),
        _ => None,
    }
}

/// The number of digits that are too large, or have their like in the same row or column.
fn faults(digits: &[u8], size: usize) -> usize {
    let is_in_line = |a: usize, b: usize| a != b && (a / size == b / size || a % size == b % size);
    let is_repeated =
        |index: usize| (0..digits.len()).any(|other| is_in_line(index, other) && digits[other] == digits[index]);
    (0..digits.len())
        .filter(|&index| usize::from(digits[index]) > size || digits[index] > 0 && is_repeated(index))
        .count()
}
