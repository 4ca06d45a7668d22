//! Writing puzzles, in any format that can hold them.

use super::fpuzzles::{self, link};
use super::{CsvRow, Format, Notes, ReadOptions, Reader, Record, hodoku, object, opensudoku, own_fields, write_object};
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle};

/// A format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {what}")]
pub struct WriteError {
    format: Format,
    what: &'static str,
}

impl Format {
    /// One record in this format, with its last line break. Reading it back gives the same puzzle; if it would not,
    /// the record is refused. [`Format::Auto`] writes one line in the simplest of line, Sukaku, f-puzzles (for constraints) and JSON that will do.
    ///
    /// ```
    /// use ninefold::{Format, Puzzle, Record};
    ///
    /// let record = Record::from(".2.4...3....4...".parse::<Puzzle>()?);
    /// assert!(Format::Grid.write(&record)?.starts_with("+-----+-----+\n| . 2 | . 4 |\n"));
    /// assert!(Format::Hodoku.write(&record).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(self, record: &Record) -> Result<String, WriteError> {
        let (puzzle, layout) = (&record.puzzle, record.puzzle.layout());
        if self == Self::Auto {
            return Self::Line
                .write(record)
                .or_else(|_| Self::Sukaku.write(record))
                .or_else(
                    |refusal| if layout.constraints().is_empty() { Err(refusal) } else { Self::Fpuzzles.write(record) },
                )
                .or_else(|_| Self::Json.write(record));
        }
        let refuse = |what| Err(WriteError { format: self, what });
        let has_constraints = !layout.constraints().is_empty();
        if self == Self::Json {
            let text = self.text(record);
            return if text.len() <= object::LARGEST_OBJECT { Ok(text) } else { refuse("a puzzle of more than 1 MiB") };
        }
        if self.is_fpuzzles() {
            return match fpuzzles::write(record) {
                Some(_) => Ok(self.text(record)),
                None if has_constraints => refuse("constraints without a name, or on a samurai"),
                None => refuse("a samurai"),
            };
        }
        let is_for_classics = matches!(self, Self::SadMan | Self::SimpleSudoku | Self::Hodoku | Self::OpenSudoku);
        if is_for_classics && !layout.is_classic() {
            return refuse("anything but a classic 9x9");
        }
        if puzzle.has_marks() && !matches!(self, Self::Candidates | Self::Sukaku) {
            return refuse("a puzzle of pencil marks");
        }
        let text = self.text(record);
        if layout.is_classic()
            && !puzzle.has_marks()
            && record.symbols == Default::default()
            && self != Self::Candidates
        {
            return Ok(text);
        }

        // The reader is the one judge of what text means.
        let whole = format!("{}{text}{}", self.opening(record), self.closing());
        let options = ReadOptions::new().format(self);
        let has_own_symbols =
            record.symbols != Default::default() && matches!(self, Self::Line | Self::Grid | Self::Csv | Self::Loose);
        let options = if has_own_symbols { options.symbols(record.symbols.clone()) } else { options };
        let Some(Ok(back)) = Reader::with_options(whole.as_bytes(), options).next() else {
            return refuse("this kind of puzzle");
        };
        if back.puzzle.layout() != layout {
            return refuse("the rules of this puzzle");
        }
        // Without any digit of the player's, struck candidates read back as pencil marks.
        let has_only_struck = self == Self::Candidates && record.progress.is_some();
        if back.puzzle == *puzzle || has_only_struck { Ok(text) } else { refuse("this puzzle") }
    }

    /// What stands before the first record of a file, which is `first`.
    pub fn opening(self, first: &Record) -> String {
        match self {
            Self::OpenSudoku => opensudoku::opening(first.title.as_deref()),
            Self::Csv => CsvRow::of(first).header(&[]),
            _ => String::new(),
        }
    }

    /// What stands after the last record of a file.
    pub fn closing(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::CLOSING } else { "" }
    }

    /// Whether the format keeps a player's digits.
    pub fn keeps_progress(self) -> bool {
        matches!(self, Self::Candidates | Self::SadMan | Self::Hodoku | Self::Ipuz | Self::Json) || self.is_fpuzzles()
    }

    fn is_fpuzzles(self) -> bool {
        matches!(self, Self::Fpuzzles | Self::FpuzzlesLink | Self::SudokuPadLink)
    }

    fn text(self, record: &Record) -> String {
        let (clues, variant) = (record.puzzle.clues(), || fpuzzles::write(record).unwrap_or_default());
        let symbol =
            |digit: &Option<Digit>| digit.map_or(".".to_owned(), |digit| record.symbols.symbol(digit).to_string());
        match self {
            Self::Auto | Self::Loose | Self::Line => record.symbols.line(clues) + "\n",
            Self::Grid => framed(record, clues.digits().iter().map(symbol).collect()),
            Self::Candidates => framed(record, candidate_groups(record)),
            Self::Sukaku => sukaku(&record.puzzle) + "\n",
            Self::SadMan => sadman(record),
            Self::SimpleSudoku => simple_sudoku(clues),
            Self::Hodoku => hodoku::write(record),
            Self::OpenSudoku => opensudoku::game(record),
            Self::Ipuz => write_object::write_ipuz(record),
            Self::Json => write_object::write_json(record),
            Self::Csv => CsvRow::of(record).line(&[]),
            Self::Fpuzzles => format!("{}\n", serde_json::Value::Object(variant())),
            Self::FpuzzlesLink => link::write(link::FPUZZLES, variant()),
            Self::SudokuPadLink => link::write(link::SUDOKUPAD, variant()),
        }
    }
}

/// A place for each candidate of each cell.
pub(super) fn sukaku(puzzle: &Puzzle) -> String {
    let digits = puzzle.layout().digits();
    puzzle
        .allowed()
        .flat_map(|set| digits.iter().map(move |digit| if set.contains(digit) { digit.symbol() } else { '.' }))
        .collect()
}

fn candidate_groups(record: &Record) -> Vec<String> {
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
    clues.layout().cells().iter().enumerate().map(group).collect()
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
    let divider: String = line(0)
        .chars()
        .map(|c| {
            if c == ' ' {
                '-'
            } else if c == '|' {
                '+'
            } else {
                c
            }
        })
        .collect();
    let rows = (1..=span).map(|row| line(row) + if row % box_rows == 0 || row == span { &divider } else { "" });
    format!("{divider}{}\n", rows.collect::<String>())
}

fn rows(grid: &Grid) -> Vec<String> {
    grid.to_string().as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

fn sadman(record: &Record) -> String {
    let title =
        record.title.as_ref().map_or(String::new(), |title| format!("#D{}\n", title.replace(char::is_control, " ")));
    let clues = rows(record.puzzle.clues()).join("\n");
    match &record.progress {
        Some(position) => format!("{title}[Puzzle]\n{clues}\n[State]\n{}\n\n", rows(position.placed()).join("\n")),
        None => format!("{title}{clues}\n\n"),
    }
}

fn simple_sudoku(clues: &Grid) -> String {
    let lines: Vec<String> =
        rows(clues).iter().map(|row| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..])).collect();
    lines.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("-----------\n") + "\n"
}

impl Puzzle {
    /// The JSON fields that the clues alone leave out, such as `marks`, `variants` and `constraints`. Beside the clues
    /// in a field named `puzzle`, they read back as this puzzle.
    pub fn rule_fields(&self) -> serde_json::Map<String, serde_json::Value> {
        own_fields::write(self, &Notes::default())
    }
}
