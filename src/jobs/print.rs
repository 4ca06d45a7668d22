//! The job `print`.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize, Serializer};

use super::error::RequestError;
use super::job::{Job, Reply};
use super::per_cell::digit_sets;
use crate::book::{Book, BookEntry, Font, Paper};
use crate::format::Record;
use crate::logic::{Ending, Tutor};
use crate::model::{Budget, NoAnswer, Status};
use crate::rate::Rater;
use crate::render::Picture;
use crate::solve::Solver;

/// Draws a puzzle as an SVG or PNG picture, or prints it as a PDF with its answer.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PrintRequest {
    /// The kind of file. It is needed.
    pub to: Option<FileKind>,
    /// The title of the picture or the book.
    pub title: Option<String>,
    /// For a picture: what fills the blanks.
    pub show: Option<Filling>,
    /// For a picture: the step of the explanation with this number, counted from 1.
    pub step: Option<usize>,
    /// For a picture: the pencil marks of each cell, which are drawn just as they are.
    pub marks: Option<Vec<String>>,
    /// For a picture: leaves out the title and the rules.
    pub grid_only: bool,
    /// For a PNG: its dots to an inch; 300 by default.
    pub dpi: Option<u32>,
    /// For a PDF: nothing is under 16 pt.
    pub large_print: bool,
    /// For a PDF or a PNG: its typeface.
    #[serde(skip)]
    pub font: Option<Font>,
    /// For a PDF: the size of its pages; A4 by default.
    pub paper: Option<Paper>,
    /// For a PDF: the puzzles on a page. A book has as many as are legible, and the one puzzle of a job a page to itself.
    pub per_page: Option<usize>,
    /// For a PDF: leaves out the answers.
    pub no_answers: bool,
    /// For a PDF: a puzzle that takes longer to rate is printed without a grade.
    #[serde(skip)]
    pub time_for_a_grade: Option<Duration>,
}

/// What [`PrintRequest`] can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileKind {
    /// A book.
    Pdf,
    /// A picture.
    Svg,
    /// A picture as pixels. It needs the feature `png`.
    Png,
}

/// What a picture shows in the blanks, in place of a player's digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Filling {
    /// The one solution.
    Solution,
    /// The candidates.
    Candidates,
}

/// What [`PrintRequest`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PrintAnswer {
    /// In JSON it is `svg`, `png` or `pdf`.
    #[serde(flatten)]
    pub file: PrintedFile,
    /// A sentence for each thing that the file lacks.
    pub warnings: Vec<String>,
}

/// A picture or a book.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PrintedFile {
    /// The text of a picture.
    Svg(String),
    /// The bytes of a book, which JSON has in base64.
    #[serde(serialize_with = "as_base64")]
    Pdf(Vec<u8>),
    /// The bytes of a picture, likewise.
    #[serde(serialize_with = "as_base64")]
    Png(Vec<u8>),
}

fn as_base64<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
}

impl PrintedFile {
    /// The content of the file.
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Svg(text) => text.into_bytes(),
            Self::Pdf(bytes) | Self::Png(bytes) => bytes,
        }
    }
}

impl Job for PrintRequest {
    /// A solution or a step can be shown only for a proper puzzle.
    type Answer = Option<PrintAnswer>;

    fn run(&self, record: &Record, budget: &Budget) -> Result<Reply<Self::Answer>, RequestError> {
        if self.kind()? != FileKind::Pdf {
            return self.picture(record, budget);
        }
        let (status, mut entry) = self.book_entry(record.clone(), budget);
        let mut warnings = entry.fit_to(&self.font.clone().unwrap_or_default());
        if let Some(why) = status.why_no_answer().filter(|_| !self.no_answers) {
            warnings.push(format!("the PDF has no answer, since {why}"));
        }
        let mut book = self.empty_book()?.per_page(self.per_page.unwrap_or(1));
        let pdf = book.add(entry).and_then(|()| book.to_pdf()).map_err(RequestError::impossible)?;
        Ok(Reply { status, answer: Some(PrintAnswer { file: PrintedFile::Pdf(pdf), warnings }) })
    }
}

impl PrintRequest {
    /// The kind of file, if the other fields suit it.
    #[doc(hidden)]
    pub fn kind(&self) -> Result<FileKind, RequestError> {
        let has_picture_fields = self.show.is_some() || self.step.is_some() || self.marks.is_some() || self.grid_only;
        let has_book_fields = self.paper.is_some() || self.per_page.is_some() || self.no_answers || self.large_print;
        let fault = match self.to {
            None => "`pdf`, `svg` or `png` is needed",
            Some(FileKind::Pdf) if has_picture_fields => {
                "a solution, candidates, a step or a bare grid make a picture, not a PDF"
            }
            Some(FileKind::Svg | FileKind::Png) if has_book_fields => {
                "paper, pages, answers and large print are for a PDF, not a picture"
            }
            Some(FileKind::Pdf | FileKind::Svg) if self.dpi.is_some() => "only a PNG has a resolution",
            Some(FileKind::Svg) if self.font.is_some() => {
                "an SVG picture takes the viewer's font; a PNG can have another"
            }
            Some(_) if self.show.is_some() && self.step.is_some() => {
                return Err(RequestError::field(
                    "step",
                    "a step fills the blanks itself, so `show` cannot be given too",
                ));
            }
            Some(kind) => return Ok(kind),
        };
        Err(RequestError::field("to", fault))
    }

    /// The book, to which the entries of any number of puzzles can be added.
    pub fn empty_book(&self) -> Result<Book, RequestError> {
        let book = Book::new().paper(self.paper.unwrap_or_default()).font(self.font.clone().unwrap_or_default());
        let book = self.per_page.into_iter().fold(book.large_print(self.large_print), Book::per_page);
        book.title(self.title.as_deref().unwrap_or_default()).map_err(|cause| RequestError::field("title", cause))
    }

    /// The status of a puzzle, and its entry for a book. Only a proper one gets an answer and a grade.
    pub fn book_entry(&self, record: Record, budget: &Budget) -> (Status, BookEntry) {
        let meter = budget.meter();
        let outcome = Solver::within(&meter).solve(&record);
        let status = Status::of_outcome(&outcome);
        let mut entry = BookEntry::from(record);
        if let Ok(solution) = outcome.into_only_solution() {
            let budget = self.time_for_a_grade.into_iter().fold(meter.remainder(), Budget::timeout_at_most);
            entry.grade = Rater::new().budget(budget).grade(&entry.puzzle).ok();
            entry.solution = (!self.no_answers).then_some(solution);
        }
        (status, entry)
    }

    fn picture(&self, record: &Record, budget: &Budget) -> Result<Reply<Option<PrintAnswer>>, RequestError> {
        let layout = record.puzzle.layout();
        let marks = self.marks.as_ref().map(|groups| digit_sets("marks", groups, layout)).transpose()?;
        let mut picture = marks.iter().fold(Picture::of(record), |picture, marks| picture.marks(marks));
        if let Some(title) = &self.title {
            picture = picture.title(title);
        }
        if self.grid_only {
            picture = picture.grid_only();
        }
        let without_solving =
            |picture: Picture<'_>| Ok(Reply { status: Status::Read, answer: Some(self.drawn(picture)?) });
        let if_proper = |picture: Picture<'_>| Ok(Reply::if_proper(Ok(self.drawn(picture)?)));
        match (self.step, self.show) {
            (None, None) => without_solving(picture),
            (None, Some(Filling::Candidates)) => without_solving(picture.position(&record.position())),
            (None, Some(Filling::Solution)) => {
                match Solver::with_budget(budget.clone()).solve(record).into_only_solution() {
                    Ok(solution) => if_proper(picture.digits(&solution)),
                    Err(why) => Ok(Reply::if_proper(Err(why))),
                }
            }
            (Some(number), _) => {
                let explanation =
                    match Tutor::new().budget(budget.clone()).explain(&record.puzzle, record.progress.as_ref()) {
                        Ok(explanation) => explanation,
                        Err(why) => return Ok(Reply::if_proper(Err(why))),
                    };
                let Some((before, step)) = number.checked_sub(1).and_then(|index| explanation.step(index)) else {
                    if explanation.ending == Ending::OutOfTime {
                        return Ok(Reply::if_proper(Err(NoAnswer::GaveUp)));
                    }
                    let cause = format!("the explanation has steps 1 to {}", explanation.steps.len());
                    return Err(RequestError::field("step", cause));
                };
                if_proper(picture.step(&before, step))
            }
        }
    }

    fn drawn(&self, picture: Picture<'_>) -> Result<PrintAnswer, RequestError> {
        let file = match self.to {
            #[cfg(feature = "png")]
            Some(FileKind::Png) => {
                let png = picture.to_png(self.dpi.unwrap_or(300), &self.font.clone().unwrap_or_default());
                PrintedFile::Png(png.map_err(RequestError::impossible)?)
            }
            #[cfg(not(feature = "png"))]
            Some(FileKind::Png) => return Err(RequestError::field("to", "PNG is not written here; SVG is")),
            _ => PrintedFile::Svg(picture.to_svg()),
        };
        Ok(PrintAnswer { file, warnings: Vec::new() })
    }
}
