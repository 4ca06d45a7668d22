//! Answers from a second file, and the totals over all answers.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use indicatif::HumanCount;
use ninefold::{Batch, Grid, ReadOptions, Reader, Record, Score};

use crate::printer::Collector;
use crate::section::Style;
use crate::source::{Content, Piece, Source};
use crate::totals::Totals;
use crate::{output, words};

/// Gives each puzzle of a source the next answer of a file.
pub struct WithAnswers<S> {
    source: S,
    name: String,
    /// `None` once a mismatch has been reported.
    answers: Option<Reader<'static>>,
}

impl<S> WithAnswers<S> {
    pub fn new(source: S, path: &Path, options: ReadOptions) -> Result<Self> {
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("{name}: cannot open it"))?;
        Ok(Self { source, name, answers: Some(Reader::with_options(file, options.for_answers())) })
    }

    fn answer(&mut self, record: Option<&mut Record>) -> Result<()> {
        let answer = match self.answers.as_mut().and_then(Iterator::next) {
            None => return Err(anyhow!("{}: there are fewer answers than puzzles", self.name)),
            Some(Err(error)) if error.is_fatal() => return Err(anyhow!(words::read_error(&self.name, &error))),
            Some(Err(error)) => Err(words::read_error(&self.name, &error)),
            Some(Ok(Record { solution: Some(_), puzzle, line, .. }))
                if record.as_ref().is_some_and(|record| record.puzzle.clues().digits() != puzzle.clues().digits()) =>
            {
                Err(format!("{}:{line}: it answers another puzzle", self.name))
            }
            Some(Ok(Record { solution: Some(solution), .. })) => solution,
            Some(Ok(answer)) => Ok(answer.puzzle.clues().clone()),
        };
        if let Some(record) = record {
            // The file of answers does not say which rules they are to meet.
            let values = |grid: Grid| {
                grid.digits().iter().map(|digit| digit.map_or(0, |digit| digit.get())).collect::<Vec<u8>>()
            };
            let fitted =
                |grid: Grid| Grid::new(record.puzzle.layout(), &values(grid)).map_err(|error| error.to_string());
            record.solution = Some(answer.and_then(fitted));
        }
        Ok(())
    }

    fn failure(&mut self, error: anyhow::Error) -> Content {
        self.answers = None;
        Content::Recipe(0, Box::new(|| Err(error)))
    }
}

impl<S: Source> Source for WithAnswers<S> {
    fn is_typed(&self) -> bool {
        self.source.is_typed()
    }

    fn be_patient(&mut self) {
        self.source.be_patient();
    }

    fn reads(&self, file: &Path) -> bool {
        self.source.reads(file)
    }

    fn next(&mut self, most: usize) -> Option<Piece> {
        let answers = self.answers.as_mut()?;
        let Some(piece) = self.source.next(most) else {
            answers.next()?.ok()?;
            let content = self.failure(anyhow!("{}: there are more answers than puzzles", self.name));
            return Some(Piece { name: self.name.as_str().into(), content, progress: 0 });
        };
        let Content::Puzzles(batch) = piece.content else { return Some(piece) };
        let mut records = batch.into_records();
        let mut puzzles = records.iter_mut().filter(|record| !record.as_ref().is_err_and(|error| error.is_fatal()));
        let content = match puzzles.try_for_each(|record| self.answer(record.as_mut().ok())) {
            Ok(()) => Content::Puzzles(Batch::Records(records)),
            Err(error) => self.failure(error),
        };
        Some(Piece { content, ..piece })
    }

    fn length(&self) -> Option<u64> {
        self.source.length()
    }
}

#[derive(Default)]
pub struct Scoreboard {
    answers: u64,
    right: u64,
    cells: u64,
    right_cells: u64,
}

impl Collector<Score> for Scoreboard {
    fn take(&mut self, score: Score, _: &mut Vec<u8>) {
        self.answers += 1;
        self.right += u64::from(score.is_right);
        self.cells += score.blank_cells as u64;
        self.right_cells += score.right_cells as u64;
    }

    /// The totals go to standard error, so that the output keeps one line for each puzzle.
    fn finish(&self, _: Style, _: &Totals) -> Result<String> {
        let share = |part: u64, whole: u64| {
            let percent = if whole == 0 { 100.0 } else { 100.0 * part as f64 / whole as f64 };
            format!("{} of {} ({percent:.2}%)", HumanCount(part), HumanCount(whole))
        };
        if self.answers > 0 {
            let (answers, cells) = (share(self.right, self.answers), share(self.right_cells, self.cells));
            output::tell(&format!("Right answers: {answers}. Right cells, without the clues: {cells}.\n"));
        }
        Ok(String::new())
    }
}
