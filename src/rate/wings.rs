//! XY-wings and XYZ-wings, in the rater's order.

use super::board::{Board, Move};
use crate::model::Technique;

/// An XY-wing if the pivot has two candidates, an XYZ-wing if it has three.
pub fn find(board: &Board, pivot_size: usize) -> Option<Move> {
    let marks = board.marks();
    let peer_sets = board.geometry.layout.peer_sets();
    let (tenths, technique) = if pivot_size == 2 { (42, Technique::XyWing) } else { (44, Technique::XyzWing) };
    let mut wings = Vec::new();
    for pivot in (0..marks.len()).filter(|&cell| marks[cell].len() == pivot_size) {
        let can_be_wing =
            |cell: &usize| marks[*cell].is_pair() && (marks[*cell] & marks[pivot]).len() == pivot_size - 1;
        wings.clear();
        wings.extend(board.geometry.peers[pivot].iter().copied().filter(can_be_wing));
        for (nth, &first) in wings.iter().enumerate() {
            for &second in &wings[nth + 1..] {
                let shared = marks[first] & marks[second];
                let Some(z) = shared.single() else { continue };
                if (marks[first] | marks[second]) != marks[pivot] | z {
                    continue;
                }
                let holders = [first, second, pivot].into_iter().filter(|&cell| marks[cell].contains(z));
                if let found @ Some(_) =
                    Move::strike(tenths, technique, board.marks_in(peer_sets.seeing_all(holders).iter(), shared))
                {
                    return found;
                }
            }
        }
    }
    None
}
