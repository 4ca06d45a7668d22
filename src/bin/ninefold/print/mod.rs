//! `ninefold print`

mod args;
mod book;
mod entries;
mod folder;
mod settings;

use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, anyhow, bail, ensure};
pub use args::Args;
use ninefold::Status;
use ninefold::jobs::{FileKind, Job, PrintRequest};

use crate::options::RunArgs;
use crate::output::{self, Output};
use crate::source::{self, Placed};
use crate::{totals, words};

const MOST_PUZZLES: usize = 10_000;

pub fn run(args: &Args) -> Result<ExitCode> {
    let request = args.request()?;
    let is_book = request.kind()? == FileKind::Pdf;
    args.settings.iter().try_for_each(|file| args.run.spare(file, "--settings"))?;
    let settings = args.settings.as_deref().map(settings::read).transpose()?;
    if let Some(path) = args.run.output.as_ref().filter(|path| args.sample_settings && path.is_file()) {
        bail!("{} is there already, and may have your settings; name a new file", path.display());
    }
    let kinds = if args.sample_settings { &["toml"][..] } else { &["pdf", "svg", "png"] };
    let mut output = Output::open(args.run.output.as_deref(), kinds)?;
    let is_text = request.to == Some(FileKind::Svg) || args.sample_settings || args.folder.is_some();
    ensure!(is_text || !output.is_terminal, "a PDF or a PNG is not for the terminal; name a file with -o");

    let (most, excess) = match is_book || args.folder.is_some() {
        true => (MOST_PUZZLES, "the number of puzzles in a book is over the limit of 10,000"),
        false => (1, "a picture shows one puzzle, and this is a second; a PDF or --folder takes many"),
    };
    let records = source::read_all(args.input.open()?, most, excess)?;
    warn_of_readings(&records);
    let (started, puzzles) = (Instant::now(), words::plural(records.len() as u64, "puzzle"));
    // It has the bytes for the output, or else the status of a puzzle that has no answer, which a message has named.
    let printed = match &args.folder {
        Some(path) => folder::write(path, &request, records, args)?.map(|()| Vec::new()),
        None if is_book => book::bytes(&request, settings, records, args)?,
        None => picture(&request, &records[0], &args.run)?,
    };
    match printed.map(|bytes| output.write(&bytes).and_then(|()| output.keep())) {
        Err(status) => return Ok(totals::exit_status_without_answer(status).into()),
        Ok(Err(error)) if !output::is_closed_pipe(&error) => return Err(error),
        Ok(_) if args.run.stats => output::tell(&format!("Printed {puzzles} in {:.2?}.\n", started.elapsed())),
        Ok(_) => {}
    }
    Ok(ExitCode::SUCCESS)
}

fn warn_of_readings(records: &[Placed]) {
    let warn = |lead: &str, items: fn(&ninefold::Notes) -> Vec<String>| {
        let lists = records.iter().map(|(place, record)| (place, items(&record.notes)));
        for (place, list) in lists.filter(|(_, list)| !list.is_empty()).take(10) {
            output::tell(&words::warning(format_args!("{place}: {lead}: {}", list.join(", "))));
        }
    };
    warn("these are not printed", ninefold::Notes::undrawn);
    warn("read from the drawing and the words", ninefold::Notes::inferred);
}

fn picture(request: &PrintRequest, (place, record): &Placed, args: &RunArgs) -> Result<Result<Vec<u8>, Status>> {
    let budget = if request.step.is_some() { args.budget_for_logic(record) } else { args.budget() };
    let reply = request.run(record, &budget).map_err(|error| anyhow!("{place}: {}", words::request_error(&error)))?;
    if let Some(why) = reply.status.why_no_answer() {
        output::tell(&words::error(format_args!("{place}: {why}; `check` says more")));
    }
    Ok(reply.answer.map(|answer| answer.file.into_bytes()).ok_or(reply.status))
}
