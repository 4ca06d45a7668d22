//! The route `photo`: the puzzles in a picture, with the places of their cells.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::format::Rules;
use crate::jobs::spelling::to_json;
use crate::jobs::{Fields, RequestError, from_fields};
use crate::model::{Cell, Grid, Puzzle};
use crate::photo::{self, Scan};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Request {
    base64: String,
    corners: Option<[[f32; 2]; 4]>,
}

#[derive(Serialize)]
struct Reply {
    grids: Vec<Found>,
    /// Why there is none.
    failure: Option<String>,
}

#[derive(Serialize)]
struct Found {
    puzzle: String,
    clues: Grid,
    progress: Grid,
    doubtful: Vec<Cell>,
    crossings: Vec<Vec<[f32; 2]>>,
    has_drawings: bool,
}

pub fn respond(fields: Fields) -> Result<Value, RequestError> {
    let request: Request = from_fields(fields)?;
    let file = BASE64_STANDARD.decode(request.base64).map_err(|cause| RequestError::field("base64", cause))?;
    let scans = match request.corners {
        Some(corners) => photo::scan_between(&file, corners).map(|scan| vec![scan]),
        None => photo::scan_file(&file, &Rules::default(), &photo::BUILT_IN),
    };
    let grids = scans.iter().flatten().map(found).collect();
    Ok(to_json(&Reply { grids, failure: scans.err().map(|error| error.to_string()) }))
}

fn found(scan: &Scan) -> Found {
    Found {
        puzzle: text_of(&scan.puzzle),
        clues: scan.puzzle.clues().clone(),
        progress: scan.digits.clone(),
        doubtful: scan.doubtful.clone(),
        crossings: scan.crossings(),
        has_drawings: scan.has_drawings,
    }
}

/// The route `read` has a shorter text for some puzzles, but needs every format to find it.
fn text_of(puzzle: &Puzzle) -> String {
    let mut fields = puzzle.rule_fields();
    if fields.is_empty() {
        return puzzle.to_string();
    }
    fields.insert("puzzle".to_owned(), puzzle.to_string().into());
    Value::Object(fields).to_string()
}
