//! One puzzle, with all that came with it.

use ninefold::jobs::run_named;
use ninefold::{ClassicGrid, Digit, Grid, Position, Puzzle, ReadOptions, Reader, Record};
use wasm_bindgen::prelude::*;

use crate::arguments::{budget, invalid, read_options, unreadable};

#[wasm_bindgen]
pub struct Game(Record);

#[wasm_bindgen]
impl Game {
    /// `settings` has the fields of `ReadSettings`, as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, settings: &str) -> Result<Self, JsValue> {
        let options = read_options(settings)?;
        match ClassicGrid::from_line(text.as_bytes()).filter(|_| options == ReadOptions::new()) {
            Some(grid) => Ok(Self(Puzzle::from(grid).into())),
            None => Reader::with_options(text.as_bytes(), options).into_only_record().map(Self).map_err(unreadable),
        }
    }

    /// Takes the digits of this grid as the player's.
    pub fn set_progress(&mut self, text: &str) -> Result<(), JsValue> {
        let options = ReadOptions::new().symbols(self.0.symbols.clone());
        let played = Reader::with_options(text.as_bytes(), options).into_only_record();
        let played = played.map_err(|cause| unreadable(format_args!("in `progress`: {cause}")))?;
        let values = Vec::from_iter(played.puzzle.clues().digits().iter().map(|digit| digit.map_or(0, Digit::get)));
        let entries = self.grid(&values).map_err(|cause| unreadable(format_args!("in `progress`: {cause}")))?;
        let clues = self.0.puzzle.clues();
        if let Some((cell, _)) =
            entries.filled().find(|&(cell, digit)| clues.get(cell).is_some_and(|clue| clue != digit))
        {
            return Err(invalid(format_args!("in `progress`: {cell} has another digit than its clue")));
        }
        self.0.progress = Some(Position::with_entries(&self.0.puzzle, &entries));
        Ok(())
    }

    /// The reply of a job.
    pub fn run(&self, job: &str, fields: &str, timeout: Option<f64>) -> Result<String, JsValue> {
        let fields = serde_json::from_str(fields).map_err(invalid)?;
        Ok(run_named(job, fields, &self.0, &budget(timeout)?).map_err(invalid)?.to_string())
    }

    /// What the reader has left out, which may have been a rule.
    pub fn left_out(&self) -> String {
        self.0.notes.left_out().join(", ")
    }

    pub fn cells(&self) -> Vec<String> {
        self.0.puzzle.layout().cells().iter().map(ToString::to_string).collect()
    }

    pub fn clues(&self) -> String {
        self.0.puzzle.clues().to_string()
    }

    /// A grid on one line, in the puzzle's own symbols.
    pub fn line(&self, values: &[u8]) -> Result<String, JsValue> {
        Ok(self.0.symbols.line(&self.grid(values).map_err(invalid)?))
    }
}

impl Game {
    fn grid(&self, values: &[u8]) -> Result<Grid, ninefold::PuzzleError> {
        Grid::new(self.0.puzzle.layout(), values)
    }
}
