//! From the rows of a grid to its record, with the boxes that its bars show or the map of regions after it.

use std::collections::BTreeSet;

use super::sizes::SAMURAI_CELLS;
use super::{Context, Event, Line, Lines, Sheet, Step, maps};
use crate::format::base::rules::Regions;
use crate::format::{Fault, ReadError, Record};

/// Reads the grid with these rows, which stand in the first `count` lines.
pub fn read(rows: &[&Line], lines: &Lines, count: usize, context: &mut Context) -> Step {
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.cell_texts()));
    let numbers = Vec::from_iter(rows.iter().map(|row| row.number));
    let (first, last) = context.memory.run;
    context.memory.run = (if last > 0 && numbers[0] == last + 1 { first } else { numbers[0] }, numbers[rows.len() - 1]);
    let title = context.memory.title.take();

    let (map, count) = maps::own_map(lines, count - 1, cells.len(), context);
    let shows_boxes = context.rules.regions == Regions::Usual && cells.len() != SAMURAI_CELLS;
    let found = map.and_then(|map| {
        let box_width = if shows_boxes { box_width(rows)? } else { None };
        Ok(Record { title, ..Sheet { cells, lines: numbers, box_width, map }.record(context)? })
    });
    Event::Record(found).taking(lines.length(count))
}

/// The width of the boxes that the bars of a drawn grid mark out, if they do.
fn box_width(rows: &[&Line]) -> Result<Option<usize>, ReadError> {
    let size = rows.len();
    let inner_bars = |row: &&Line| row.cells().map(|cells| cells.bars & ((1 << size) - 2));
    let patterns: BTreeSet<u32> = rows.iter().filter_map(inner_bars).collect();
    if patterns.len() > 3 {
        return Err(ReadError::at(rows[0].number, Fault::IrregularBars));
    }
    let bars_of = |width: usize| (width..size).step_by(width).map(|after| 1 << after).sum::<u32>();
    Ok((2..size).find(|&width| size.is_multiple_of(width) && patterns.iter().eq([&bars_of(width)])))
}
