//! Aligned exclusion: fill two or three cells in every way, and drop the ways that would empty a cell that sees them all.

use super::board::{Board, Move};
use crate::model::{CellSet, DigitSet, Mark, Technique};

pub fn pairs(board: &Board) -> Option<Move> {
    let search = Search::new(board, 2);
    search.each_pair(|cells, blockers| {
        Move::strike(62, Technique::AlignedExclusion(2), search.excluded(&cells, blockers))
    })
}

pub fn triples(board: &Board) -> Option<Move> {
    let (search, sight) = (Search::new(board, 3), board.geometry.layout.sight());
    let mut shared = Vec::new();
    search.each_pair(|[first, second], blockers| {
        let of_second = search.blockers[second].iter().filter(|&&cell| !sight.peers[first].contains(cell));
        let mut thirds = search.blockers[first].iter().chain(of_second).copied();
        thirds.find_map(|third| {
            shared.clear();
            shared.extend(blockers.iter().filter(|&&blocker| sight.peers[third].contains(blocker)));
            if shared.len() < 2 || third == first || third == second {
                return None;
            }
            Move::strike(75, Technique::AlignedExclusion(3), search.excluded(&[first, second, third], &shared))
        })
    })
}

struct Search<'a> {
    board: &'a Board<'a>,
    /// For each open cell: its peers with so few candidates that the chosen cells could take them all.
    blockers: Vec<Vec<usize>>,
    blocker_sets: Vec<CellSet>,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board<'a>, size: usize) -> Self {
        let marks = board.marks();
        let small: CellSet = (0..marks.len()).filter(|&cell| (2..=size).contains(&marks[cell].len())).collect();
        let blockers_of = |(peers, digits): (&Vec<usize>, &DigitSet)| match digits.has_several() {
            true => peers.iter().copied().filter(|&peer| small.contains(peer)).collect(),
            false => Vec::new(),
        };
        let blockers: Vec<Vec<usize>> = board.geometry.peers.iter().zip(marks).map(blockers_of).collect();
        let blocker_sets = blockers.iter().map(|cells| cells.iter().copied().collect()).collect();
        Self { board, blockers, blocker_sets }
    }

    /// Tries each two cells that have at least two blockers in common.
    fn each_pair(&self, mut attempt: impl FnMut([usize; 2], &[usize]) -> Option<Move>) -> Option<Move> {
        let cells: Vec<usize> = (0..self.blockers.len()).filter(|&cell| self.blockers[cell].len() >= 2).collect();
        let mut shared = Vec::new();
        for (nth, &second) in cells.iter().enumerate() {
            for &first in &cells[..nth] {
                shared.clear();
                shared.extend((self.blocker_sets[first] & self.blocker_sets[second]).iter());
                if shared.len() >= 2
                    && let Some(found) = attempt([first, second], &shared)
                {
                    return Some(found);
                }
            }
        }
        None
    }

    /// The candidates of `cells` that appear in no possible way to fill them.
    fn excluded(&self, cells: &[usize], blockers: &[usize]) -> Vec<Mark> {
        let marks = self.board.marks();
        let mut unused = [DigitSet::EMPTY; 3];
        unused.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = marks[cell]);
        self.fill(cells, blockers, &mut [DigitSet::EMPTY; 3], 0, &mut unused);
        cells
            .iter()
            .zip(unused)
            .flat_map(|(&cell, digits)| digits.iter().map(move |digit| Mark { cell, digit }))
            .collect()
    }

    /// Fills the cells from number `next` on, and takes the digits of each possible way out of `unused`.
    fn fill(
        &self,
        cells: &[usize],
        blockers: &[usize],
        chosen: &mut [DigitSet; 3],
        next: usize,
        unused: &mut [DigitSet; 3],
    ) {
        let (marks, peers) = (self.board.marks(), &self.board.geometry.layout.sight().peers[cells[next]]);
        let taken: DigitSet = chosen[..next].iter().copied().collect();
        let seen: DigitSet =
            (0..next).filter(|&earlier| peers.contains(cells[earlier])).map(|earlier| chosen[earlier]).collect();
        let last_hope = |&blocker: &usize| Some(marks[blocker] - taken).filter(|left| !left.has_several());
        let options = marks[cells[next]] - seen - blockers.iter().filter_map(last_hope).collect::<DigitSet>();
        if next + 1 < cells.len() {
            for digit in options {
                chosen[next] = digit.into();
                self.fill(cells, blockers, chosen, next + 1, unused);
            }
        } else if !options.is_empty() {
            chosen[next] = options;
            unused.iter_mut().zip(*chosen).for_each(|(unused, used)| *unused -= used);
        }
    }
}
