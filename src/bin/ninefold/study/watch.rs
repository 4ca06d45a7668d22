//! `--animate`: a solve, replayed on the grid as it happens.

use std::ops::ControlFlow;
use std::time::Duration;

use ninefold::terminal::{TextBoard, Tone};
use ninefold::textbook::{Event, Reason};
use ninefold::{Candidate, Cell, Notation, Position, Record};
use terminal_size::{Height, Width};

use crate::section::Section;

const CLEAR_SCREEN: &str = "\x1b[2J";
const TO_TOP: &str = "\x1b[H";
const CLEAR_TO_END_OF_LINE: &str = "\x1b[K";
const CLEAR_BELOW: &str = "\x1b[J";

pub struct Replay<'a> {
    record: &'a Record,
    notation: Notation,
    pause: Duration,
    /// The room that the candidates of each cell's column take at the start. Keeping it stops the grid from jumping.
    widths: Vec<usize>,
    guesses: Vec<Candidate>,
    /// The last event that is worth a frame. It is shown once the digit that it placed has left the peers.
    pending: Option<(String, Vec<Cell>)>,
    position: Position,
    frames: u64,
}

impl<'a> Replay<'a> {
    pub fn new(record: &'a Record, notation: Notation, speed: u32) -> Self {
        let position = Position::new(&record.puzzle);
        let lengths = || position.possibilities().map(|digits| record.notation().candidates(digits).chars().count());
        let cells = position.layout().cells();
        let in_column = |cell: &Cell| {
            cells
                .iter()
                .zip(lengths())
                .filter(|(other, _)| other.column() == cell.column())
                .map(|(_, length)| length)
                .max()
        };
        let widths = cells.iter().map(|cell| in_column(cell).unwrap_or(1)).collect();
        let pending = Some(("the clues strike their peers".to_owned(), Vec::new()));
        Self {
            record,
            notation,
            pause: Duration::from_secs(1) / speed,
            widths,
            guesses: Vec::new(),
            pending,
            position,
            frames: 0,
        }
    }

    pub fn show(&mut self, event: Event, position: &Position, out: &mut Section) -> ControlFlow<()> {
        if !matches!(event, Event::Clue(_) | Event::Elimination { reason: Reason::Peer(_), .. }) {
            self.flush(out)?;
            let at_fault = match event {
                Event::Contradiction(contradiction) => contradiction.cells(position.layout()),
                _ => Vec::new(),
            };
            self.pending = Some((event.describe(&self.notation), at_fault));
        }
        match event {
            Event::Guess { guess, .. } => self.guesses.push(guess),
            Event::Backtrack { .. } => _ = self.guesses.pop(),
            _ => {}
        }
        self.position.clone_from(position);
        ControlFlow::Continue(())
    }

    /// What size the terminal would need, if it is too small for a frame.
    pub fn lacks_room(&self, out: &Section) -> Option<String> {
        let (Width(width), Height(height)) = terminal_size::terminal_size()?;
        let plain = anstream::adapter::strip_str(&self.board(&[], out).to_string()).to_string();
        let (columns, rows) = (plain.lines().map(|line| line.chars().count()).max()?, plain.lines().count() + 3);
        let message =
            format!("the replay needs a terminal of {columns} by {rows}, and this one is {width} by {height}");
        (columns > width.into() || rows > height.into()).then_some(message)
    }

    fn board(&self, at_fault: &[Cell], out: &Section) -> TextBoard {
        let layout = self.position.layout();
        let mut board = TextBoard::new(layout).colour(out.has_colour());
        for ((&cell, digits), &width) in layout.cells().iter().zip(self.position.possibilities()).zip(&self.widths) {
            let tone = match self.position.placed().get(cell) {
                _ if at_fault.contains(&cell) => Tone::Wrong,
                None => Tone::Faint,
                Some(_) if self.record.puzzle.clues().get(cell).is_some() => Tone::Clue,
                Some(_) if self.guesses.iter().any(|guess| guess.cell == cell) => Tone::Guess,
                Some(_) => Tone::Found,
            };
            board.write(cell, format_args!("{:^width$}", self.record.notation().candidates(digits)), tone);
        }
        board
    }

    /// Draws the frame that is due.
    pub fn flush(&mut self, out: &mut Section) -> ControlFlow<()> {
        let Some((caption, at_fault)) = self.pending.take() else { return ControlFlow::Continue(()) };
        let board = self.board(&at_fault, out);
        let guesses: Vec<String> = self.guesses.iter().map(|&guess| self.notation.placement(guess)).collect();
        let guesses = if guesses.is_empty() { "none".to_owned() } else { guesses.join(" ") };
        let frame = format!("{board}{caption}\nGuesses in force: {guesses}\n")
            .replace('\n', &format!("{CLEAR_TO_END_OF_LINE}\n"));
        out.write(format_args!("{}{TO_TOP}{frame}{CLEAR_BELOW}", if self.frames == 0 { CLEAR_SCREEN } else { "" }));
        self.frames += 1;
        out.send()?;
        // Dead ends are what the replay is about, so it dwells on them.
        std::thread::sleep(self.pause * if at_fault.is_empty() { 1 } else { 5 });
        ControlFlow::Continue(())
    }
}
