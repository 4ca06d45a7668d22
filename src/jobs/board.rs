//! The job `board`.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::error::RequestError;
use super::job::{Job, Reply};
use super::spelling::texts;
use crate::format::Record;
use crate::model::{Budget, Cell, Constraint, Grid, Status};
use crate::render::lettering::Lettering;
use crate::render::{Picture, Rounded, Shape};

/// Describes a puzzle for a page, which can then show and edit it without asking again.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardRequest {}

/// What [`BoardRequest`] gives. It is only for writing as JSON; a program in Rust has all of it in the record.
#[derive(Clone, Debug, Serialize)]
pub struct BoardAnswer {
    cells: Vec<Cell>,
    symbols: Vec<String>,
    clues: Grid,
    marks: Option<Vec<String>>,
    peers: Vec<Vec<usize>>,
    variants: Vec<&'static str>,
    constraints: Vec<PlacedConstraint>,
    rules: Vec<String>,
    definition: serde_json::Map<String, Value>,
    title: Option<String>,
    author: Option<String>,
    ruleset: Option<String>,
    wording: String,
    inferred: Vec<String>,
    ignored: Vec<String>,
    drawing: Drawing,
}

/// A constraint that has cells of its own. `index` is its place among all constraints.
#[derive(Clone, Debug, Serialize)]
struct PlacedConstraint {
    index: usize,
    text: String,
    cells: Vec<Cell>,
}

#[derive(Clone, Debug, Serialize)]
struct Drawing {
    origin: [Rounded; 2],
    size: [Rounded; 2],
    shading: Vec<Shape>,
    lines: Vec<Shape>,
    dots: Vec<Shape>,
    digit_size: Rounded,
    candidate_size: Rounded,
    candidate_offsets: Vec<[Rounded; 2]>,
}

impl Job for BoardRequest {
    type Answer = BoardAnswer;

    fn run(&self, record: &Record, _: &Budget) -> Result<Reply<BoardAnswer>, RequestError> {
        let (puzzle, layout, notation) = (&record.puzzle, record.puzzle.layout(), record.notation());
        let picture = Picture::new(puzzle).symbols(&record.symbols);
        let symbols = Vec::from_iter(layout.digits().iter().map(|digit| notation.digit(digit)));
        let mut variants = Vec::from_iter(layout.variants().iter().map(|variant| variant.name()));
        if layout.constraints().contains(&Constraint::NonConsecutive) {
            variants.push(Constraint::NonConsecutive.name());
        }
        let placed = layout.constraints().iter().enumerate().filter(|(_, constraint)| !constraint.is_global());
        let placed = placed.map(|(index, constraint)| PlacedConstraint {
            index,
            text: notation.constraint(index),
            cells: constraint.cells(layout.size()),
        });
        let mut definition = puzzle.rule_fields();
        definition.insert("puzzle".to_owned(), puzzle.to_string().into());
        let answer = BoardAnswer {
            cells: layout.cells().to_vec(),
            clues: puzzle.clues().clone(),
            marks: puzzle.has_marks().then(|| texts(puzzle.allowed())),
            peers: (0..layout.cells().len()).map(|cell| layout.peers(cell).to_vec()).collect(),
            variants,
            constraints: placed.collect(),
            rules: picture.rules(),
            definition,
            title: record.heading().map(str::to_owned),
            author: record.notes.author().map(str::to_owned),
            ruleset: record.notes.ruleset().map(str::to_owned),
            wording: record.own_wording(),
            inferred: record.notes.inferred(),
            ignored: record.notes.ignored(),
            drawing: drawing(record, &picture, &symbols[layout.size() - 1]),
            symbols,
        };
        Ok(Reply { status: Status::Read, answer })
    }
}

fn drawing(record: &Record, picture: &Picture<'_>, widest_symbol: &str) -> Drawing {
    let layout = record.puzzle.layout();
    let (layers, lettering) = (picture.layers(), Lettering::new(layout));
    Drawing {
        origin: layers.origin.map(Rounded),
        size: layers.size.map(Rounded),
        shading: layers.shading.shapes,
        lines: layers.lines.shapes,
        dots: layers.dots.shapes,
        digit_size: Rounded(lettering.digit_size(widest_symbol)),
        candidate_size: Rounded(lettering.candidate_size()),
        candidate_offsets: layout.digits().iter().map(|digit| lettering.offset(digit).map(Rounded)).collect(),
    }
}
