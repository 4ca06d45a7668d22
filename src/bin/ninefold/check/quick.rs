//! A quick look at plain classic puzzles, which spares the faultless ones the making of a record.

use ninefold::jobs::SolveRequest;
use ninefold::{Budget, ClassicBatch, ClassicRow, Outcome};

pub enum Finding {
    /// It has one solution, and no answer came with it.
    Proper,
    RightlyAnswered,
    /// The puzzle or its answer needs a closer look.
    Doubtful(Outcome),
}

pub fn look_at<'b>(
    batch: &'b ClassicBatch,
    budget: &Budget,
) -> impl Iterator<Item = (ClassicRow<'b>, Finding)> + use<'b> {
    let outcomes = SolveRequest::default().solver(budget).solve_batch(batch.grids());
    batch.rows().enumerate().map(move |(index, row)| {
        let outcome = &outcomes[index];
        let is_right = if let Outcome::Unique(solution) = outcome { row.has_answer(solution) } else { Some(false) };
        let finding = match is_right {
            None => Finding::Proper,
            Some(true) => Finding::RightlyAnswered,
            Some(false) => Finding::Doubtful(outcome.map(Into::into)),
        };
        (row, finding)
    })
}
