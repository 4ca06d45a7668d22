//! `ninefold print --folder`: numbered pictures for a layout program.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ninefold::jobs::{FileKind, Filling, Job, PrintRequest};
use ninefold::{BookEntry, CsvRow, Picture, Record, RequestError, Status};

use super::args::Args;
use super::entries;
use crate::source::Placed;

const COLUMNS: [&str; 5] = ["number", "grade", "puzzle_file", "answer_file", "rules"];

/// The folder appears whole or not at all.
pub fn write(path: &Path, request: &PrintRequest, records: Vec<Placed>, args: &Args) -> Result<Result<(), Status>> {
    let (name, path) = (path.display(), std::path::absolute(path)?);
    let is_free = fs::read_dir(&path).map_or(!path.exists(), |mut files| files.next().is_none());
    ensure!(is_free, "{name} is there already; name a new or an empty folder");
    let cannot_write = || format!("cannot write to {name}");
    let beside = path.parent().unwrap_or(&path);
    let unfinished = tempfile::Builder::new().prefix(".ninefold-").tempdir_in(beside).with_context(cannot_write)?;

    let extension = if request.to == Some(FileKind::Png) { "png" } else { "svg" };
    let figures = records.len().to_string().len().max(3);
    let (mut number, mut list) = (0, String::new());
    let prepare = |entry: BookEntry| (pictures(request, &entry, args), entry);
    let save = |place: &str, (pictures, entry): (Result<Vec<Vec<u8>>, RequestError>, BookEntry)| {
        number += 1;
        let mut files = [String::new(), String::new()];
        for ((file, stem), bytes) in files.iter_mut().zip(["puzzle", "answer"]).zip(pictures.context(place.to_owned())?)
        {
            *file = format!("{stem}-{number:0figures$}.{extension}");
            fs::write(unfinished.path().join(&file), bytes).with_context(cannot_write)?;
        }
        let (row, grade) = (CsvRow::of(&record_of(&entry)), entry.grade.map(|grade| grade.to_string()));
        let own_rules = || Picture::new(&entry.puzzle).symbols(&entry.symbols).rules().join(" ");
        let rules = entry.small_print.clone().unwrap_or_else(own_rules);
        if number == 1 {
            list = row.header(&COLUMNS);
        }
        list += &row.line(&[&number.to_string(), &grade.unwrap_or_default(), &files[0], &files[1], &rules]);
        Ok(())
    };
    let outcome = entries::for_each(request, records, args, prepare, save)?;
    if outcome.is_ok() {
        fs::write(unfinished.path().join("index.csv"), list).with_context(cannot_write)?;
        // Windows does not rename a folder onto an empty one.
        _ = fs::remove_dir(&path);
        fs::rename(unfinished.path(), &path).with_context(cannot_write)?;
    }
    Ok(outcome)
}

fn record_of(entry: &BookEntry) -> Record {
    let mut record = Record::from(entry.puzzle.clone());
    (record.symbols, record.title) = (entry.symbols.clone(), entry.title.clone());
    record.solution = entry.solution.clone().map(Ok);
    record
}

/// That of the puzzle, and then that of any answer.
fn pictures(request: &PrintRequest, entry: &BookEntry, args: &Args) -> Result<Vec<Vec<u8>>, RequestError> {
    let (record, mut request, mut files) = (record_of(entry), request.clone(), Vec::new());
    for filling in [None, Some(Filling::Solution)].into_iter().take(if args.no_answers { 1 } else { 2 }) {
        request.show = filling;
        files.extend(request.run(&record, &args.run.budget())?.answer.map(|answer| answer.file.into_bytes()));
    }
    Ok(files)
}
