//! Text that no other format claims: puzzles on one line and grids, among titles and prose.

use std::collections::BTreeSet;

use super::block::{self, Block};
use super::characters::{count_loose_cells, is_blank, is_blank_mark, is_gap};
use super::sizes::{is_size, is_whole_puzzle, square_size};
use super::{Context, Event, Hint, Line, Lines, Shape, Step, grid, maps, margins, one_line};
use crate::format::base::Regions;
use crate::format::{Fault, ReadError, Remedy};
use crate::model::Layout;

/// Reads the next puzzle, or gets a line further. `None` at the end of the text.
pub fn step(lines: &Lines, context: &mut Context) -> Option<Step> {
    let line = lines.get(0)?;
    let is_one_line = is_on_one_line(lines, context);
    // A label can make a long row look like a damaged puzzle.
    let may_have_margins =
        matches!(line.shape, Shape::Cells(_) | Shape::Prose) && !(is_one_line && is_whole_puzzle(line.width()));
    if may_have_margins && let Some((rows, count)) = margins::cut(lines, context) {
        return Some(grid::read(&Vec::from_iter(&rows), lines, count, context));
    }
    if is_one_line {
        return Some(on_one_line(lines, context));
    }
    let event = match &line.shape {
        Shape::Cells(_) if margins::labels_columns(lines, context) => Event::Nothing,
        Shape::Cells(_) => return Some(in_a_block(lines, context)),
        Shape::Empty | Shape::Comment | Shape::Divider => Event::Nothing,
        Shape::Prose | Shape::Claimed(_) => skip(line),
        Shape::Damaged(damage) => Event::Record(Err(ReadError::at(line.number, damage.fault()))),
    };
    Some(event.taking(lines.length(1)))
}

/// Whether the next line is meant as a whole puzzle. 16 or 25 cells can be that, or one row of a large grid.
fn is_on_one_line(lines: &Lines, context: &Context) -> bool {
    let Some(cells) = lines[0].cells().filter(|cells| cells.only.is_none()) else { return false };
    let (length, may_be_row) = (cells.spans.len(), cells.may_be_row());
    let size = match (context.hint, square_size(length)) {
        (Hint::Lines, _) => return true,
        (hint, Some(size)) if may_be_row && hint != Hint::Rows && !cells.is_list => size,
        _ => return !may_be_row,
    };
    if context.memory.expected == Some(length) {
        return true;
    }
    // A row holds no symbol twice, and the rows of a large grid hold more than a few.
    let mut seen = BTreeSet::new();
    let is_alike = |line: &&Line| !matches!(line.shape, Shape::Prose) && [0, length].contains(&line.width());
    for line in (0..2 * length).map_while(|index| lines.get(index).filter(is_alike)) {
        let symbols = || line.cell_texts().filter(|&cell| !is_blank(cell) || cell == "X");
        seen.extend(symbols());
        let has_numbers = seen.iter().any(|symbol| symbol.parse::<usize>().is_ok());
        let is_large = |symbol: &&str| !symbol.parse().is_ok_and(|number: usize| number <= size);
        if seen.len() > size || has_numbers && seen.iter().any(is_large) {
            return false;
        }
        if BTreeSet::from_iter(symbols()).len() < symbols().count() {
            break;
        }
    }
    true
}

fn on_one_line(lines: &Lines, context: &mut Context) -> Step {
    let (line, mut expected) = (&lines[0], context.memory.expected);
    let has_map = context.rules.regions == Regions::MapAfterEachPuzzle;
    let (map, count) = match has_map.then(|| one_line::cells(line, expected, context.hint)) {
        Some(Ok(cells)) => maps::own_map(lines, 0, cells.len(), context),
        _ => (Ok(None), 1),
    };
    let bytes = lines.source.head(lines.length(1));
    let found = map.and_then(|map| one_line::with_remark(line, bytes, map, &mut expected, context));
    (context.memory.expected, context.memory.title) = (expected, None);
    Event::Record(found).taking(lines.length(count))
}

fn in_a_block(lines: &Lines, context: &mut Context) -> Step {
    let lists = |rows: &[usize]| rows.iter().filter(|&&row| lines[row].cells().is_some_and(|row| row.is_list)).count();
    match block::find(lines, context) {
        Block::Grid { rows } if lists(&rows) < rows.len() => {
            let last = rows[rows.len() - 1];
            let without_remark = margins::without_remark(&lines[last], lines[rows[0]].width(), context);
            let row = |&row: &usize| without_remark.as_ref().filter(|_| row == last).unwrap_or(&lines[row]);
            grid::read(&Vec::from_iter(rows.iter().map(row)), lines, last + 1, context)
        }
        // Among puzzles that stand on one line, short lines of other widths are each a damaged one.
        Block::Damaged { width, .. } if width != 9 && context.memory.expected.is_some() => stray(lines, context),
        Block::Damaged { mut error, rows, .. } if 2 * lists(&rows) < rows.len() => {
            let ((first, last), count) = (context.memory.run, rows[rows.len() - 1] + 1);
            if let (&Fault::Unfinished { found, .. }, true) = (error.fault(), last > 0 && lines[0].number == last + 1) {
                error = ReadError::at(last + 1, Fault::RowsLeftOver { first, left: found });
            }
            let cells = (0..count).map(|line| count_loose_cells(&lines[line].text)).sum();
            Event::Record(Err(error.or_remedy(Remedy::loose_for(cells)))).taking(lines.length(count))
        }
        Block::Grid { rows } | Block::Damaged { rows, .. } => {
            Event::Prose { cells: 0 }.taking(lines.length(rows[rows.len() - 1] + 1))
        }
        Block::Stray => stray(lines, context),
    }
}

/// A short line of cell-like characters that is in no grid: a caption, or what is left of a puzzle.
fn stray(lines: &Lines, context: &Context) -> Step {
    let (line, expected) = (&lines[0], context.memory.expected);
    let has_blanks = line.text.trim().trim_end_matches('.').contains(['.', '_']);
    let has_words = line.text.contains(|c: char| !c.is_ascii_digit() && !is_gap(c) && !is_blank_mark(c));
    let is_list = line.cells().is_some_and(|cells| cells.is_list);
    let heads_a_grid = || (1..4).map_while(|index| lines.get(index)).any(|line| is_size(line.width()));
    let is_caption = || match expected {
        _ if !has_blanks && has_words => true,
        None => line.width() < Layout::MIN_SIZE || !has_blanks && (line.width() < 9 || is_list || heads_a_grid()),
        Some(_) => false,
    };
    let event = match line.cells().and_then(|cells| cells.only) {
        Some(_) => Event::Nothing,
        None if is_caption() => skip(line),
        None => Event::Record(Err(one_line::wrong_count(line, expected))),
    };
    event.taking(lines.length(1))
}

/// Skips a line of text. Titles such as `Grid 01` are not worth a remark.
fn skip(line: &Line) -> Event {
    let is_title = line.text.trim().strip_prefix("Grid").is_some_and(|number| number.trim().parse::<u32>().is_ok());
    if is_title { Event::Nothing } else { Event::Prose { cells: count_loose_cells(&line.text) } }
}
