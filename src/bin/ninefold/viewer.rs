//! `ninefold explain --html`

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use ninefold::{Api, Record, Technique};
use serde_json::{Value, json};

use crate::options::RunArgs;
use crate::output::{self, Output};
use crate::source::{self, Source};
use crate::totals::{GAVE_UP, IMPROPER};
use crate::{lesson, web, words};

const MOST_PUZZLES: usize = 100;

/// Writes the step viewer for those puzzles of `source` that have steps.
pub fn write(path: &Path, source: impl Source, techniques: &[Technique], args: &RunArgs) -> Result<ExitCode> {
    let is_html =
        path.extension().is_some_and(|extension| extension.to_ascii_lowercase().to_string_lossy().contains("htm"));
    ensure!(
        is_html || !path.is_file(),
        "--html names the file to write, and {} would be lost; try `--html steps.html {0}`",
        path.display()
    );
    let mut output = Output::open(Some(path))?;
    let records = source::read_all(source, MOST_PUZZLES, "the number of puzzles in a viewer is over the limit of 100")?;
    let (mut lessons, mut exit_status) = (Vec::new(), 0);
    ninefold::faces::run_in_order(
        args.threads(),
        records.into_iter(),
        |(place, record), emitter| {
            _ = emitter.emit((lesson(&record, techniques, lesson::time_limit(&record, args.timeout)), place));
        },
        |(lesson, place)| {
            let mut lesson = lesson.with_context(|| place.clone())?;
            let fault = match lesson["explanation"]["status"].as_str() {
                Some("unique") => None,
                Some("none") => Some((IMPROPER, "the puzzle has no solution; `check` says more")),
                Some("multiple") => Some((IMPROPER, "the puzzle has several solutions; `check` says more")),
                _ => Some((GAVE_UP, "the time or the techniques ran out before the end")),
            };
            if let Some((status, cause)) = fault {
                output::tell(&words::error(format_args!("{place}: {cause}")));
                exit_status = exit_status.max(status);
            }
            lesson["place"] = place.rsplit(['/', '\\']).next().into();
            lessons.extend(lesson["explanation"]["steps"].is_array().then_some(lesson));
            anyhow::Ok(())
        },
    )?;
    if !lessons.is_empty() {
        match output.write(web::viewer(&lessons.into()).as_bytes()) {
            Err(error) if output::is_closed_pipe(&error) => return Ok(ExitCode::SUCCESS),
            written => written.and_then(|()| output.keep())?,
        }
    }
    Ok(exit_status.into())
}

/// What the page would ask the server for.
fn lesson(record: &Record, techniques: &[Technique], timeout: Duration) -> Result<Value> {
    let mut request = Api::game(record).context("no format can state the rules of this puzzle")?;
    let ask = |route: &str, request: &Value| Api::new().timeout(timeout).respond(route, request.to_string().as_bytes());
    let (board, rating) = (ask("board", &request)?, ask("rate", &request)?);
    let without = Technique::LADDER.iter().filter(|technique| !techniques.contains(technique));
    request["without"] = without.map(ToString::to_string).collect();
    Ok(json!({ "board": board, "rating": rating, "explanation": ask("explain", &request)? }))
}
