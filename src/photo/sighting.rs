//! What the network sees in a grid, once that is the right way up.

use super::cells::{Cutouts, SIDE};
use super::mesh::Mesh;
use super::network::{Guess, Network};
use super::numbers::{mean, norm, peak};
use super::pyramid::Pyramid;

/// So many cells, those with most ink, say which way is up.
const WITNESSES: usize = 16;
/// A cell that is less sure than this is looked at again from a little to each side.
const SURE: f32 = 0.999;

pub struct Sighting {
    pub mesh: Mesh,
    pub cutouts: Cutouts,
    pub guesses: Vec<Guess>,
}

impl Sighting {
    pub fn new(picture: &Pyramid, mesh: Mesh, network: &Network) -> Self {
        let cutouts = Cutouts::new(picture, &mesh);
        let (mesh, cutouts) = match quarter_turns(&cutouts, network) {
            0 => (mesh, cutouts),
            turns => {
                let upright = (0..turns).fold(mesh, |mesh, _| mesh.turned());
                let cutouts = Cutouts::new(picture, &upright);
                (upright, cutouts)
            }
        };
        let guesses = (0..cutouts.cells.len()).map(|index| careful_guess(&cutouts.input(index), network)).collect();
        Self { mesh, cutouts, guesses }
    }

    /// The likeliest digit of each cell, or 0.
    pub fn digits(&self) -> Vec<u8> {
        self.guesses.iter().map(|guess| peak(&guess.digits) as u8).collect()
    }

    /// Whether there seem to be cages, lines or dots. One cell may only have a stray stroke.
    pub fn has_drawings(&self) -> bool {
        self.guesses.iter().filter(|guess| guess.drawing > 0.9).count() >= 4
    }
}

/// How often the digits are turned clockwise.
fn quarter_turns(cutouts: &Cutouts, network: &Network) -> usize {
    let mut inkiest = Vec::from_iter(0..cutouts.cells.len());
    inkiest.sort_by(|&a, &b| norm(cutouts.cells[b].ink).total_cmp(&norm(cutouts.cells[a].ink)));
    // Where there is nothing to go by, the picture is taken to be upright.
    let mut votes = [2.0, 0.0, 0.0, 0.0];
    for &index in inkiest.iter().take(WITNESSES) {
        for (vote, share) in votes.iter_mut().zip(network.guess(&cutouts.input(index)).turns) {
            *vote += (share + 0.02).ln();
        }
    }
    peak(&votes)
}

fn careful_guess(input: &[f32], network: &Network) -> Guess {
    let first = network.guess(input);
    if first.digits[peak(&first.digits)] >= SURE {
        return first;
    }
    let shifted = |(down, across): (isize, isize)| {
        let moved = |place: usize, by: isize| place.saturating_add_signed(by).min(SIDE - 1);
        let source = |pixel: usize| input[moved(pixel / SIDE, down) * SIDE + moved(pixel % SIDE, across)];
        network.guess(&Vec::from_iter((0..input.len()).map(source)))
    };
    let all = Vec::from_iter([(-1, -1), (-1, 1), (1, -1), (1, 1)].map(shifted).into_iter().chain([first]));
    Guess { digits: std::array::from_fn(|digit| mean(all.iter().map(|guess| guess.digits[digit]))), ..first }
}
