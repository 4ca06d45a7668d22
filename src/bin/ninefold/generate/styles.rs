//! A new puzzle in each style of output.

use ninefold::jobs::{ConvertRequest, Job};
use ninefold::terminal::TextBoard;
use ninefold::{Budget, Format, Generated, Record};

use crate::words::{self, plural};

/// The grid alone where that says everything, else the puzzle with its rules.
pub fn line(record: Record) -> String {
    let formats = [Format::Line, Format::Fpuzzles, Format::Json];
    formats.iter().find_map(|format| format.write(&record).ok()).unwrap_or_default()
}

pub const CSV_HEADER: &str = "puzzle,solution,clue_count,er,grade,seed,index\n";

/// A puzzle with further rules is a link, which keeps them in one field. JSON has the rules that no link has.
pub fn csv(made: Generated, seed: u64) -> String {
    let Generated { index, solution, assessment, .. } = &made;
    let (clues, record) = (made.puzzle.clues().filled().count(), Record::from(made.puzzle.clone()));
    let quoted = |json: String| format!("\"{}\"", json.trim_end().replace('"', "\"\""));
    let puzzle = Format::Line.write(&record).or_else(|_| Format::FpuzzlesLink.write(&record));
    let puzzle = puzzle.or_else(|_| Format::Json.write(&record).map(quoted)).unwrap_or_default();
    let rating = assessment.map_or(",".to_owned(), |assessment| format!("{},{}", assessment.er, assessment.grade()));
    format!("{},{solution},{clues},{rating},{seed},{index}\n", puzzle.trim_end())
}

pub fn drawn(made: Generated, colour: bool) -> String {
    let rating = made.assessment.map(|assessment| format!("{}, {}", assessment.grade(), assessment.er));
    let facts = [
        vec![plural(made.puzzle.clues().filled().count() as u64, "clue")],
        Vec::from_iter(rating),
        words::rules(made.puzzle.layout()),
    ];
    let (heading, record) =
        (format!("Puzzle {} ({})\n", made.index + 1, facts.concat().join(", ")), Record::from(made.puzzle));
    // A terminal cannot show cages, but a link can.
    let mut request = ConvertRequest::default();
    (request.to, request.as_drawings) = (Format::SudokuPadLink, true);
    let has_constraints = !record.puzzle.layout().constraints().is_empty();
    match has_constraints.then(|| request.run(&record, &Budget::new()).ok()).flatten() {
        Some(link) => heading + &link.answer.text,
        None => heading + &TextBoard::of(&record, None).colour(colour).to_string(),
    }
}
