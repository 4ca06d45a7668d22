//! The contract of a propagator.

use super::board::{Board, Conflict};
use crate::kernel::Level;

/// One rule, as a way of striking candidates.
///
/// A propagator may only strike digits that are in no solution. It may miss some, but once all its cells are down to
/// one digit it must fail unless they meet the rule. It keeps nothing that depends on the search so far, so
/// backtracking has nothing to undo.
///
/// Ratings and seeds rest on what some propagators strike. Read [`super::reasoning`] before making one stronger.
pub(crate) trait Propagator: Send + Sync {
    /// The cells whose change can give it something new to say.
    fn watched(&self) -> &[usize];

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict>;

    /// Reasoning that is too costly for every node. It runs only where the search has shown itself to be hard.
    fn propagate_thoroughly(&self, _board: &mut Board) -> Result<(), Conflict> {
        Ok(())
    }
}

/// Runs a propagator with the best instructions of this processor, such as those that count bits. Only inlined code
/// gets them, so the propagator's `propagate` must be `#[inline(always)]`.
pub(super) struct Native<P>(P, Level);

impl<P> Native<P> {
    pub fn new(propagator: P) -> Self {
        Self(propagator, Level::new())
    }
}

impl<P: Propagator> Propagator for Native<P> {
    fn watched(&self) -> &[usize] {
        self.0.watched()
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        fearless_simd::dispatch!(self.1, _simd => self.0.propagate(board))
    }
}

/// Runs the propagators until they strike nothing more from these cells.
pub(super) fn settle(
    propagators: &mut [Box<dyn Propagator>],
    cells: &[usize],
    board: &mut Board,
) -> Result<(), Conflict> {
    // Digits only leave, so this number falls with every change.
    let fingerprint = |board: &Board| cells.iter().map(|&cell| u64::from(board.get(cell).bits())).sum::<u64>();
    loop {
        let before = fingerprint(board);
        propagators.iter_mut().try_for_each(|propagator| propagator.propagate(board))?;
        if fingerprint(board) == before {
            return Ok(());
        }
    }
}
