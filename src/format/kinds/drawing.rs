//! Writing a grid in a frame of plain characters, with its clues or its candidates.

use crate::format::Record;
use crate::model::{Cell, Digit, DigitSet};

pub fn write_clues(record: &Record) -> String {
    let symbol = |digit: &Option<Digit>| digit.map_or(".".to_owned(), |digit| record.symbols.symbol(digit).to_string());
    framed(record, record.puzzle.clues().digits().iter().map(symbol).collect())
}

pub fn write_candidates(record: &Record) -> String {
    let position = record.position();
    let clues = record.puzzle.clues();
    // Pencil marks are part of the puzzle, so they are written whole, even where a clue strikes some.
    let allowed: Vec<DigitSet> = record.puzzle.allowed().collect();
    let is_own = record.puzzle.has_marks() && record.progress.is_none();
    let candidates = |index: usize| if is_own { allowed[index] } else { position.marks()[index] };
    let group = |(index, &cell)| match (clues.get(cell), position.placed().get(cell), candidates(index)) {
        (Some(clue), ..) => clue.to_string(),
        (None, Some(entry), _) => format!("u{entry}"),
        (None, None, none) if none.is_empty() => ".".repeat(clues.layout().size()),
        (None, None, lone) if lone.len() == 1 => format!("{lone}?"),
        // Two digits side by side could be a number of a large grid.
        (None, None, candidates) if clues.layout().size() > 9 && candidates.len() == 2 => format!("{candidates}."),
        (None, None, candidates) => candidates.to_string(),
    };
    framed(record, clues.layout().cells().iter().enumerate().map(group).collect())
}

/// The cells in a frame of plain characters, with lines between the boxes, and an empty line below.
fn framed(record: &Record, cells: Vec<String>) -> String {
    let layout = record.puzzle.layout();
    let (span, first_box) =
        (layout.span() as u8, layout.region_of(layout.cells()[0]).and_then(|region| region.cells().last()));
    let (box_rows, box_columns) = first_box.map_or((span, span), |corner| (corner.row(), corner.column()));
    let text = |row: u8, column: u8| layout.index_of(Cell::new(row, column)).map_or("", |index| &cells[index]);
    let widths: Vec<usize> =
        (1..=span).map(|column| (1..=span).map(|row| text(row, column).chars().count()).max().unwrap_or(1)).collect();

    let line = |row: u8| {
        let cell = |(column, &width): (u8, &usize)| {
            format!(
                " {:width$}{}",
                text(row, column),
                if column % box_columns == 0 || column == span { " |" } else { "" }
            )
        };
        format!("|{}\n", (1..).zip(&widths).map(cell).collect::<String>())
    };
    let divider = line(0).replace(' ', "-").replace('|', "+");
    let rows = (1..=span).map(|row| line(row) + if row % box_rows == 0 || row == span { &divider } else { "" });
    format!("{divider}{}\n", rows.collect::<String>())
}
