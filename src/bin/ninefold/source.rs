//! What a run draws its puzzles from.

use std::io;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail};
use ninefold::{Batch, Record, Skipped, Status};

use crate::{output, words};

/// A supply of puzzles: the inputs, or puzzles that a command makes up.
pub trait Source: Send {
    /// The next piece, with at most so many puzzles.
    fn next(&mut self, most: usize) -> Option<Piece>;

    /// The [`Piece::progress`] at the end, if it is known.
    fn length(&self) -> Option<u64>;

    /// Whether someone is typing the puzzles at a terminal.
    fn is_typed(&self) -> bool {
        false
    }

    /// Nobody waits for each answer, so a puzzle can wait for the solution that may follow it.
    fn be_patient(&mut self) {}

    /// Whether this file is one of the inputs.
    fn reads(&self, _file: &Path) -> bool {
        false
    }
}

pub struct Piece {
    /// The name of its input.
    pub name: Arc<str>,
    pub content: Content,
    /// How far through the source it ends, in any unit.
    pub progress: u64,
}

pub enum Content {
    Puzzles(Batch),
    /// So many puzzles that are yet to be made, which the thread that takes them does.
    Recipe(usize, Box<dyn FnOnce() -> anyhow::Result<Vec<Record>> + Send>),
    Unopened(io::Error),
    /// The end of an input, with what the reader has left out.
    End {
        skipped: Option<Skipped>,
        late_line: Option<u64>,
    },
}

impl Content {
    pub fn size(&self) -> usize {
        match self {
            Self::Puzzles(batch) => batch.len(),
            Self::Recipe(size, _) => *size,
            Self::Unopened(_) | Self::End { .. } => 0,
        }
    }
}

/// A record, with its place for messages.
pub type Placed = (String, Record);

/// Every puzzle of the inputs, of which there is at least one. They go into one document, which is of no use with a
/// puzzle missing, so any damage is an error. So are more than `most`, with `excess` as the cause.
pub fn read_all(mut source: impl Source, most: usize, excess: &str) -> Result<Vec<Placed>> {
    let mut records = Vec::new();
    source.be_patient();
    while let Some(piece) = source.next(256) {
        match piece.content {
            Content::Puzzles(batch) => {
                for record in batch.into_records() {
                    let record = record.map_err(|error| anyhow!(words::read_error(&piece.name, &error)))?;
                    let place = format!("{}:{}", piece.name, record.line);
                    if let Some(doubts) = words::doubts(&record, Status::Read) {
                        output::tell(&words::warning(format_args!("{place}: {doubts}")));
                    }
                    records.push((place, record));
                }
            }
            Content::Unopened(error) => bail!("{}: cannot open it: {error}", piece.name),
            Content::Recipe(..) | Content::End { .. } => {}
        }
        if let Some((place, _)) = records.get(most) {
            bail!("{place}: {excess}");
        }
    }
    Ok(records)
}
