//! The routes by which puzzles come and go: `read`, `generate` and `print`.

use std::io::{self, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::advice::unanswered;
use super::request::{Request, RequestError};
use super::{Reply, game};
use crate::book::{Book, BookEntry, Paper};
use crate::format::{Reader, Record};
use crate::generate::{GenerateError, Generator};
use crate::logic::Tutor;
use crate::model::{Budget, Deadline, Grade, Layout, NoAnswer};
use crate::rate::Rater;
use crate::render::Picture;
use crate::solve::Solver;

/// Nobody picks a puzzle from a longer list.
const MOST_RECORDS: usize = 500;

pub fn read(mut request: Request) -> Reply {
    let bytes = match (request.take::<String>("text")?, request.take::<String>("base64")?) {
        (Some(text), None) => text.into_bytes(),
        (None, Some(packed)) => BASE64_STANDARD.decode(packed).map_err(|cause| RequestError::field("base64", cause))?,
        _ => return Err(RequestError::field("text", "either this field or `base64` is needed")),
    };
    let mut options = game::take_variants(&mut request)?.format(request.parse("from")?.unwrap_or_default());
    if let Some(symbols) = request.parse("symbols")? {
        options = options.symbols(symbols);
    }
    let budget = request.finish()?;
    let meter = budget.meter();
    let mut reader = Reader::with_options(Timed(&bytes, meter.deadline()), options);
    let (mut puzzles, mut errors) = (Vec::new(), Vec::new());
    for found in reader.by_ref().take(MOST_RECORDS).take_while(|_| !meter.is_spent()) {
        match found {
            Ok(record) => puzzles.push(listed(&record)?),
            Err(error) => errors.push(error.to_string()),
        }
    }
    Ok(json!({ "puzzles": puzzles, "errors": errors, "complete": !meter.is_spent() && reader.next().is_none() }))
}

/// A little gzip can hold gigabytes of text, so reading is held to the time limit too.
struct Timed<'a>(&'a [u8], Deadline);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.has_passed() { Err(io::ErrorKind::TimedOut.into()) } else { self.0.read(buffer) }
    }
}

fn listed(record: &Record) -> Reply {
    let game = game::fields(record).ok_or_else(|| RequestError::impossible("no format can state these rules"))?;
    let (size, clues) = (record.puzzle.layout().size(), record.puzzle.clues().filled().count());
    Ok(json!({ "game": game, "line": record.line, "title": record.title, "size": size, "clue_count": clues }))
}

pub fn generate(mut request: Request) -> Reply {
    let (size, seed) = (request.take("size")?.unwrap_or(9), request.take("seed")?.unwrap_or(0));
    let variants: Vec<String> = request.take("variants")?.unwrap_or_default();
    let generator = Generator::new(Layout::builder(size), seed).variants_named(&variants);
    let mut generator = generator.map_err(RequestError::impossible)?.rated(true).threads(1);
    if let Some(grade) = request.parse::<Grade>("difficulty")? {
        generator = generator.difficulty(grade);
    }
    match generator.budget(request.finish()?).generate() {
        Ok(made) => {
            let mut reply = made.assessment.map_or(json!({}), |assessment| assessment.to_json());
            (reply["status"], reply["game"]) = ("unique".into(), game::fields(&made.puzzle.into()).into());
            Ok(reply)
        }
        Err(GenerateError::GaveUp { .. }) => Ok(unanswered(NoAnswer::GaveUp)),
        Err(error) => Err(RequestError::impossible(error)),
    }
}

pub fn print(mut request: Request) -> Reply {
    let record = game::take(&mut request)?;
    match request.take::<String>("to")?.as_deref() {
        Some("svg") => picture(&record, request.take("step")?, request.finish()?),
        Some("pdf") => book(record, request.parse("paper")?.unwrap_or(Paper::A4), &request.finish()?),
        _ => Err(RequestError::field("to", "`pdf` or `svg` is needed")),
    }
}

fn picture(record: &Record, step: Option<usize>, budget: Budget) -> Reply {
    let picture = Picture::of(record);
    let svg = match step {
        Some(number) => {
            let explanation = Tutor::with_budget(budget).explain(&record.puzzle, record.progress.as_ref());
            let explanation = explanation.map_err(RequestError::impossible)?;
            let Some((before, step)) = number.checked_sub(1).and_then(|index| explanation.step(index)) else {
                let cause = format!("the explanation has steps 1 to {}", explanation.steps.len());
                return Err(RequestError::field("step", cause));
            };
            picture.step(&before, step).to_svg()
        }
        None => picture.to_svg(),
    };
    Ok(json!({ "svg": svg }))
}

/// One page with the puzzle, and one with its answer if it has one.
fn book(record: Record, paper: Paper, budget: &Budget) -> Reply {
    let (meter, mut entry, mut book) = (budget.meter(), BookEntry::from(record), Book::new().paper(paper).per_page(1));
    entry.solution = Solver::with_budget(meter.remainder()).solve(&entry.puzzle).into_only_solution().ok();
    entry.grade = Rater::with_budget(meter.remainder()).grade(&entry.puzzle).ok();
    let pdf = book.add(entry).and_then(|()| book.to_pdf()).map_err(RequestError::impossible)?;
    Ok(Value::from_iter([("pdf", BASE64_STANDARD.encode(pdf))]))
}
