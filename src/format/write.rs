//! Writing puzzles, in any format that can hold them.

use super::formats::Writer;
use super::{Format, ReadOptions, Reader, Record};

/// A format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {format} format cannot hold {what}")]
pub struct WriteError {
    format: Format,
    what: String,
}

impl Format {
    /// One record in this format, with its last line break. Reading it back gives the same puzzle, though ISS and
    /// SudokuMaker may state a rule in other terms. If it would not, the record is refused.
    ///
    /// [`Format::Auto`] writes one line in the simplest of line, Sukaku, f-puzzles (for constraints) and JSON that will do.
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
        let (writer, refuse) = (self.spec().writer, |what: &str| Err(WriteError { format: self, what: what.into() }));
        let text = match writer {
            Writer::Exact(write) => return write(record).or_else(|what| refuse(&what)),
            Writer::Classics(_) if !layout.is_classic() => return refuse("anything but a classic 9x9"),
            Writer::Marks(write) => write(record),
            _ if puzzle.has_marks() => return refuse("a puzzle of pencil marks"),
            Writer::Classics(write) | Writer::Clues(write) | Writer::OwnSymbols(write) => write(record),
        };
        let has_own_symbols = record.symbols != Default::default();
        if layout.is_classic() && !puzzle.has_marks() && !has_own_symbols && self != Self::Candidates {
            return Ok(text);
        }

        // The reader is the one judge of what text means.
        let whole = format!("{}{text}{}", self.opening(record), self.closing());
        let mut options = ReadOptions::new().format(self);
        if has_own_symbols && matches!(writer, Writer::OwnSymbols(_)) {
            options = options.symbols(record.symbols.clone());
        }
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
}
