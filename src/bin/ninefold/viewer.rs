//! `ninefold explain --html`

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use ninefold::jobs::{BoardAnswer, BoardRequest, ExplainAnswer, ExplainRequest, Job, RateAnswer, RateRequest, Reply};
use ninefold::stream::run_in_order;
use ninefold::{Budget, RequestError, Status};
use serde::Serialize;

use crate::options::RunArgs;
use crate::output::{self, Output};
use crate::source::{self, Placed, Source};
use crate::{totals, web, words};

const MOST_PUZZLES: usize = 100;

/// What the page would ask the server for.
#[derive(Serialize)]
struct Explained {
    /// The name of its input, without any folder.
    place: String,
    board: Reply<BoardAnswer>,
    rating: Reply<Option<RateAnswer>>,
    explanation: Reply<Option<ExplainAnswer>>,
}

/// Writes the step viewer for those puzzles of `source` that have steps.
pub fn write(path: &Path, source: impl Source, request: &ExplainRequest, args: &RunArgs) -> Result<ExitCode> {
    let is_html =
        path.extension().is_some_and(|extension| extension.to_ascii_lowercase().to_string_lossy().contains("htm"));
    ensure!(
        is_html || !path.is_file(),
        "--html names the file to write, and {} would be lost; try `--html steps.html {0}`",
        path.display()
    );
    let mut output = Output::open(Some(path), &["html", "htm"])?;
    let records = source::read_all(source, MOST_PUZZLES, "the number of puzzles in a viewer is over the limit of 100")?;
    let mut puzzles = Vec::new();
    let mut exit_status = 0;
    run_in_order(
        args.threads(),
        records.iter(),
        |placed, emitter| _ = emitter.emit((&placed.0, explained(placed, request, &args.budget_for_logic(&placed.1)))),
        |(place, explained)| {
            let explained = explained?;
            let status = explained.explanation.status;
            if let Some(why) = status.why_no_answer().filter(|_| !(request.draft && status == Status::Multiple)) {
                let cause = match status {
                    Status::GaveUp => "the time or the techniques ran out before the end".to_owned(),
                    _ => format!("{why}; `check` says more"),
                };
                output::tell(&words::error(format_args!("{place}: {cause}")));
                exit_status = exit_status.max(totals::exit_status_without_answer(status));
            }
            if explained.explanation.answer.is_some() {
                puzzles.push(explained);
            }
            anyhow::Ok(())
        },
    )?;
    if !puzzles.is_empty() {
        match output.write(web::viewer(&serde_json::to_value(&puzzles)?.to_string()).as_bytes()) {
            Err(error) if output::is_closed_pipe(&error) => return Ok(ExitCode::SUCCESS),
            written => written.and_then(|()| output.keep())?,
        }
    }
    Ok(exit_status.into())
}

fn explained((place, record): &Placed, request: &ExplainRequest, budget: &Budget) -> Result<Explained, RequestError> {
    Ok(Explained {
        place: place.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
        board: BoardRequest::default().run(record, budget)?,
        rating: RateRequest::default().run(record, budget)?,
        explanation: request.run(record, budget)?,
    })
}
