//! Solving and grading the puzzles of a book or a folder, on all cores.

use anyhow::Result;
use ninefold::jobs::PrintRequest;
use ninefold::stream::run_in_order;
use ninefold::{BookEntry, Status};

use super::args::Args;
use crate::progress::Progress;
use crate::source::Placed;
use crate::{output, words};

/// Passes on what `prepare` makes of each entry, in order and with its place. If a puzzle that needs an answer has none,
/// a message names it, and its status is returned.
pub fn for_each<T: Send>(
    request: &PrintRequest,
    records: Vec<Placed>,
    args: &Args,
    prepare: impl Fn(BookEntry) -> T + Sync,
    mut take: impl FnMut(&str, T) -> Result<()> + Send,
) -> Result<Result<(), Status>> {
    let progress = Progress::new(Some(records.len() as u64), true);
    let (mut done, mut outcome) = (0, Ok(()));
    run_in_order(
        args.run.threads(),
        records.into_iter(),
        |(place, record), emitter| {
            let (status, entry) = request.book_entry(record, &args.run.budget());
            _ = emitter.emit((place, status, prepare(entry)));
        },
        |(place, status, prepared)| {
            if let Some(why) = status.why_no_answer().filter(|_| !args.no_answers) {
                let remedy = "`check` says more, and --no-answers prints it as it is";
                progress.aside(|| output::tell(&words::error(format_args!("{place}: {why}; {remedy}"))));
                outcome = Err(status);
            }
            done += 1;
            progress.advance(done, done);
            take(&place, prepared)
        },
    )?;
    Ok(outcome)
}
