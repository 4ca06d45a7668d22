//! One puzzle, with all that came with it. Grids cross as bytes, a value for each cell.

use std::fmt::Display;
use std::sync::Arc;

use ninefold::jobs::{ConvertRequest, Job, canonical_form};
use ninefold::{Budget, ClassicGrid, Digit, Grid, Layout, Picture, Position, Puzzle, ReadOptions, Record, Symbols};
use pyo3::prelude::*;

use crate::errors::{invalid, unreadable};
use crate::options::Options;

#[pyclass(frozen, eq, module = "ninefold._engine")]
pub struct Game(pub Arc<Record>);

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0.puzzle == other.0.puzzle && self.0.progress == other.0.progress
    }
}

impl From<Record> for Game {
    fn from(record: Record) -> Self {
        Self(Arc::new(record))
    }
}

pub fn values(grid: &Grid) -> Vec<u8> {
    grid.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect()
}

/// A number in a list or an array.
pub trait Number: Copy + Display {
    /// One that is no byte becomes one that is no digit.
    fn byte(self) -> u8;
}

macro_rules! numbers {
    ($($integer:ty),*; $($float:ty),*) => {
        $(impl Number for $integer {
            fn byte(self) -> u8 {
                u8::try_from(self).unwrap_or(u8::MAX)
            }
        })*
        $(impl Number for $float {
            fn byte(self) -> u8 {
                if self.is_nan() || self == <$float>::from(self as u8) { self as u8 } else { u8::MAX }
            }
        })*
    };
}
numbers!(u8, i8, u16, i16, u32, i32, u64, i64, i128; f32, f64);

/// The error names the first cell whose value is no digit.
pub fn grid(layout: &Layout, values: &[impl Number]) -> Result<Grid, String> {
    let size = layout.size();
    if let Some((cell, value)) = layout.cells().iter().zip(values).find(|(_, value)| usize::from(value.byte()) > size) {
        return Err(format!("found {value} at {cell}, where 1 to {size}, or 0 for a blank, is needed"));
    }
    Grid::new(layout, &Vec::from_iter(values.iter().map(|value| value.byte()))).map_err(|error| error.to_string())
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn from_text(py: Python, text: &[u8], options: &Options) -> PyResult<Self> {
        match ClassicGrid::from_line(text).filter(|_| options.0 == ReadOptions::new()) {
            Some(grid) => Ok(Record::from(Puzzle::from(grid)).into()),
            None => Self::announced(py, options.read(text).map_err(unreadable)?),
        }
    }

    #[staticmethod]
    fn from_values(values: Vec<i128>, options: &Options) -> PyResult<Self> {
        let clues = grid(&options.layout(values.len())?, &values).map_err(unreadable)?;
        Ok(Record::from(Puzzle::new(clues)).into())
    }

    /// The reverse of `state`.
    #[staticmethod]
    fn from_state(json: &str, symbols: Option<&str>, line: u64) -> PyResult<Self> {
        let options = Options(ReadOptions::new().symbols(Symbols::default()));
        let mut record = options.read(json.as_bytes()).map_err(invalid)?;
        record.symbols = symbols.map_or(Ok(Symbols::default()), str::parse).map_err(invalid)?;
        record.line = line;
        Ok(record.into())
    }

    fn state(&self) -> PyResult<(String, Option<String>, u64)> {
        Ok((self.write("json")?, self.0.symbols.name(), self.0.line))
    }

    /// The same rules and symbols, with other clues.
    fn with_clues(&self, values: &[u8]) -> PyResult<Self> {
        let mut record = Record::from(Puzzle::new(self.grid(values)?));
        record.symbols = self.0.symbols.clone();
        record.title = self.0.title.clone();
        Ok(record.into())
    }

    /// The same puzzle, with a player's digits in place of any that it had.
    fn with_progress(&self, values: &[u8]) -> PyResult<Self> {
        let mut record = Record::clone(&self.0);
        record.progress = Some(Position::with_entries(&record.puzzle, &self.grid(values)?));
        Ok(record.into())
    }

    fn size(&self) -> usize {
        self.0.puzzle.layout().size()
    }

    fn cells(&self) -> Vec<String> {
        self.0.puzzle.layout().cells().iter().map(ToString::to_string).collect()
    }

    fn clues(&self) -> Vec<u8> {
        values(self.0.puzzle.clues())
    }

    fn progress(&self) -> Option<Vec<u8>> {
        self.0.progress.as_ref().map(|position| values(position.placed()))
    }

    fn solution(&self) -> Option<Vec<u8>> {
        self.0.solution.as_ref()?.as_ref().ok().map(values)
    }

    fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    fn inferred(&self) -> Vec<String> {
        self.0.notes.inferred()
    }

    fn ignored(&self) -> Vec<String> {
        self.0.notes.ignored()
    }

    fn doubtful(&self) -> Vec<String> {
        self.0.doubtful.iter().flatten().map(ToString::to_string).collect()
    }

    fn line_number(&self) -> u64 {
        self.0.line
    }

    fn rules(&self) -> Vec<String> {
        Picture::new(&self.0.puzzle).symbols(&self.0.symbols).rules()
    }

    /// The text that stands for each value, from 0.
    fn symbols(&self) -> Vec<String> {
        let digits = self.0.puzzle.layout().digits().iter().map(|digit| self.0.symbols.symbol(digit).to_string());
        std::iter::once(".".to_owned()).chain(digits).collect()
    }

    fn symbols_name(&self) -> Option<String> {
        self.0.symbols.name()
    }

    fn line(&self, values: &[u8]) -> PyResult<String> {
        Ok(self.0.symbols.line(&self.grid(values)?))
    }

    fn canonical(&self) -> PyResult<Vec<u8>> {
        Ok(values(&canonical_form(&self.0).map_err(invalid)?))
    }

    fn write(&self, format: &str) -> PyResult<String> {
        let mut request = ConvertRequest::default();
        request.to = format.parse().map_err(invalid)?;
        Ok(request
            .run(&self.0, &Budget::new().timeout(ConvertRequest::USUAL_TIME))
            .map_err(invalid)?
            .answer
            .text
            .trim_end()
            .to_owned())
    }

    fn svg(&self) -> String {
        Picture::of(&self.0).to_svg()
    }
}

impl Game {
    /// A game that has just been read. It warns of what the reader has left out or is not sure of.
    pub fn announced(py: Python, record: Record) -> PyResult<Self> {
        let left_out = record.notes.left_out();
        if !left_out.is_empty() {
            let message = format!("a rule may be missing, since these were left out: {}", left_out.join(", "));
            py.import("warnings")?.call_method1("warn", (message,))?;
        }
        let game = Self::from(record);
        if let cells @ [_, ..] = &game.doubtful()[..] {
            let message = format!("the picture is not clear everywhere, so check {}", cells.join(", "));
            py.import("warnings")?.call_method1("warn", (message,))?;
        }
        Ok(game)
    }

    fn grid(&self, values: &[u8]) -> PyResult<Grid> {
        Grid::new(self.0.puzzle.layout(), values).map_err(unreadable)
    }
}
