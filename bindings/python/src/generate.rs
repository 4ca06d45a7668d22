//! New puzzles, by their indices in a seed's sequence.

use std::ops::ControlFlow;

use ninefold::{Cell, Format, GenerateError, Generated, Generator, Grade, Layout, Record};
use pyo3::prelude::*;

use crate::invalid;
use crate::one::rating;
use crate::table::{Shape, Table, Whole};
use crate::work::{Limits, threads_or_cores};

/// The items of an `Order` in `_making.py`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Order {
    size: usize,
    variant: Vec<String>,
    r#box: Option<(usize, usize)>,
    difficulty: Option<String>,
    rating: Option<(f64, f64)>,
    technique: Option<String>,
    symmetry: String,
    minimal: bool,
    clues: Option<(usize, usize)>,
    pattern: Option<Vec<bool>>,
    timeout: Option<f64>,
}

impl Order {
    fn generator(&self, seed: u64) -> PyResult<Generator> {
        let layout =
            self.r#box.iter().fold(Layout::builder(self.size), |layout, &(rows, columns)| layout.boxes(rows, columns));
        let generator = Generator::new(layout, seed).variants_named(&self.variant).map_err(invalid)?;
        let mut generator = generator.symmetry(self.symmetry.parse().map_err(invalid)?).minimal(self.minimal);
        generator = match (&self.difficulty, self.rating) {
            (Some(_), Some(_)) => return Err(invalid("ask for a difficulty or a rating, not both")),
            (Some(grade), None) => generator.difficulty(grade.parse::<Grade>().map_err(invalid)?),
            (None, Some((low, high))) => generator.rating(rating(low)?..=rating(high)?),
            (None, None) => generator,
        };
        if let Some(technique) = &self.technique {
            generator = generator.technique(technique.parse().map_err(invalid)?);
        }
        if let Some((least, most)) = self.clues {
            generator = generator.clues(least..=most);
        }
        if let Some(pattern) = &self.pattern {
            let layout = generator.layout().map_err(invalid)?;
            let (found, needed) = (pattern.len(), layout.cells().len());
            if found != needed {
                return Err(invalid(format_args!("the pattern has {found} cells, but the grid has {needed}")));
            }
            let cells: Vec<Cell> =
                layout.cells().iter().zip(pattern).filter(|(_, is_clue)| **is_clue).map(|(&cell, _)| cell).collect();
            generator = generator.pattern(cells);
        }
        Ok(generator.keep_repeats(true))
    }
}

/// Its columns are the puzzle with its rules, the solution and the grade, and its number is the rating. Once the time has
/// run out on an index, the rest are not tried.
#[pyfunction]
pub fn generate(
    py: Python,
    order: Order,
    seed: u64,
    start: u64,
    count: u64,
    rated: bool,
    threads: Option<i64>,
) -> PyResult<Py<PyAny>> {
    let limits = Limits::new(order.timeout)?;
    let generator = order.generator(seed)?.start(start).rated(rated).threads(threads_or_cores(threads)?);
    let generator = generator.timeout(limits.timeout).cancel(&limits.cancel);
    let shape = Shape::new(&[None; 3], 1);
    let (mut table, mut whole) = (Table::new(0..0, shape), Whole::new(py, 0, shape.widths));
    match limits.run(py, || generator.for_each(count, |made| push(&mut table, made)))? {
        Ok(()) => {}
        Err(GenerateError::GaveUp { .. }) => (table.len() as u64..count).for_each(|_| table.push_empty("gave-up")),
        Err(error) => return Err(invalid(error)),
    }
    whole.filler().add(table);
    whole.finish()
}

fn push(table: &mut Table, made: Generated) -> ControlFlow<()> {
    let puzzle = Format::Auto.write(&Record::from(made.puzzle)).unwrap_or_default();
    let grade = made.assessment.map(|assessment| assessment.grade().to_string()).unwrap_or_default();
    for (column, text) in table.columns.iter_mut().zip([puzzle.trim_end(), &made.solution.to_string(), &grade]) {
        column.push_text(text.as_bytes());
    }
    table.numbers.push(made.assessment.map_or(f64::NAN, |assessment| assessment.er.into()));
    table.end_row("unique");
    ControlFlow::Continue(())
}
