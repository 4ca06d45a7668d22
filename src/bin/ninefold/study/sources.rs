//! Puzzles for experiments: random ones, and the same one again and again.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use ninefold::{Batch, Layout, Random, Record, textbook};

use crate::source::{Content, Piece, Source};

pub struct RandomPuzzles {
    layout: Layout,
    clues: usize,
    seed: u64,
    left: Range<u64>,
}

impl RandomPuzzles {
    pub fn new(layout: Layout, clues: Option<usize>, count: u64, seed: u64) -> Result<Self> {
        let cells = layout.cells().len();
        let clues = clues.unwrap_or(cells * 17 / 81);
        ensure!(clues <= cells, "--clues {clues} is more than the {cells} cells of the grid");
        Ok(Self { layout, clues, seed, left: 0..count })
    }
}

impl Source for RandomPuzzles {
    fn next(&mut self, most: usize) -> Option<Piece> {
        let size = self.left.clone().take(most).count();
        let indices = self.left.start..self.left.start + size as u64;
        self.left.start = indices.end;
        let (layout, clues, seed) = (self.layout.clone(), self.clues, self.seed);
        let make = move |index: u64| {
            let puzzle = textbook::random_puzzle(&layout, clues, &mut Random::for_item(seed, index));
            let mut record = Record::from(
                puzzle.context("every attempt at a random puzzle met a contradiction; try fewer --clues")?,
            );
            record.line = index + 1;
            Ok(record)
        };
        let content = Content::Recipe(size, Box::new(move || indices.map(make).collect()));
        (size > 0).then(|| Piece { name: "<random>".into(), content, progress: self.left.start })
    }

    fn length(&self) -> Option<u64> {
        Some(self.left.end)
    }
}

/// Each puzzle of a source, so many times.
pub struct Repeated<S> {
    source: S,
    times: u64,
    /// The puzzle in hand, the name of its input, and how often it is still to come.
    current: Option<(Record, Arc<str>, u64)>,
}

impl<S: Source> Repeated<S> {
    pub fn new(source: S, times: u64) -> Self {
        Self { source, times, current: None }
    }
}

impl<S: Source> Source for Repeated<S> {
    fn be_patient(&mut self) {
        self.source.be_patient();
    }

    fn reads(&self, file: &Path) -> bool {
        self.source.reads(file)
    }

    fn next(&mut self, most: usize) -> Option<Piece> {
        if self.times == 1 {
            return self.source.next(most);
        }
        let (record, name, left) = match self.current.take() {
            Some(current) => current,
            None => {
                let piece = self.source.next(1)?;
                match only_record(piece.content) {
                    Ok(record) => (record, piece.name, self.times),
                    Err(content) => return Some(Piece { content, ..piece }),
                }
            }
        };
        let copies = left.min(most as u64);
        let content = Content::Puzzles(Batch::Records((0..copies).map(|_| Ok(record.clone())).collect()));
        self.current = (left > copies).then(|| (record, Arc::clone(&name), left - copies));
        Some(Piece { name, content, progress: 0 })
    }

    fn length(&self) -> Option<u64> {
        self.source.length().filter(|_| self.times == 1)
    }

    fn is_typed(&self) -> bool {
        self.source.is_typed()
    }
}

/// The puzzle in a piece of one, or else what stands in its place.
fn only_record(content: Content) -> Result<Record, Content> {
    match content {
        Content::Puzzles(batch) => {
            batch.into_records().remove(0).map_err(|error| Content::Puzzles(Batch::Records(vec![Err(error)])))
        }
        Content::Recipe(size, make) => {
            make().map(|mut records| records.remove(0)).map_err(|error| Content::Recipe(size, Box::new(|| Err(error))))
        }
        other => Err(other),
    }
}
