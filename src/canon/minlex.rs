//! The minlex form: of all the grids that are equivalent to one, the one that comes first as text, with blanks lowest.
//!
//! It is built a row at a time. A [`Draft`] is a way to get the least rows so far, and each round extends every draft
//! by every row that may come next, keeping only those that tie for the least. Columns and stacks that have shown only
//! blanks are interchangeable, so their order is left open until a digit decides it. That keeps the drafts few.

use crate::classic::{CELLS, ClassicGrid};
use crate::model::bits::ones;

/// Above this many drafts, it pays to merge those that have become equal.
const MANY: usize = 2000;

/// Larger than any digit's name.
const UNKNOWN: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Draft {
    transposed: bool,
    /// The rows of the source that are used, as bits.
    rows: u16,
    /// The source's column at each place. Those of `settled` stay where they are; the others may still swap within
    /// their stack, and a stack without any of them may swap with its like.
    columns: [u8; 9],
    /// The source's columns that have shown a digit, as bits.
    settled: u16,
    /// The new name of each digit, or 0 if it has not appeared.
    names: [u8; 10],
    /// How many digits have a name.
    named: u8,
}

impl Draft {
    /// The rest of an unfinished band, or else any unused row.
    fn next_rows(&self) -> u16 {
        let is_unfinished = |band: &u16| self.rows & band != 0 && self.rows & band != *band;
        let unfinished = [0o7, 0o70, 0o700].into_iter().find(is_unfinished);
        unfinished.unwrap_or(0o777) & !self.rows
    }

    /// The source's columns in the stack at `place`, as bits.
    fn stack_at(&self, place: usize) -> u16 {
        0o7 << (self.columns[place] / 3 * 3)
    }

    fn swap_stacks(&mut self, a: usize, b: usize) {
        (0..3).for_each(|offset| self.columns.swap(a + offset, b + offset));
    }
}

/// One round: the least row that any draft can add, and the drafts that add it.
struct Round {
    least: [u8; 9],
    drafts: Vec<Draft>,
}

/// A row of the source.
#[derive(Clone, Copy)]
struct Row {
    values: [u8; 9],
    /// Its columns with a digit, as bits.
    filled: u16,
}

impl Round {
    /// Fills the places from `place` on, in every way that could tie for the least row.
    fn extend(&mut self, mut draft: Draft, row: &Row, mut place: usize) {
        while place < 9 {
            if place.is_multiple_of(3) && draft.stack_at(place) & draft.settled == 0 {
                // Open stacks come first. One that stays blank is best, and it does not matter which.
                let open = || (place..9).step_by(3).filter(|&other| draft.stack_at(other) & draft.settled == 0);
                let Some(blank) = open().find(|&other| draft.stack_at(other) & row.filled == 0) else {
                    for other in open() {
                        let mut choice = draft;
                        choice.swap_stacks(place, other);
                        self.extend_stack(choice, row, place);
                    }
                    return;
                };
                draft.swap_stacks(place, blank);
            }
            if !self.fill_place(&mut draft, row, place) {
                return;
            }
            place += 1;
        }
        self.drafts.push(draft);
    }

    /// Like [`Round::extend`], once the stack that starts at `place` is chosen.
    fn extend_stack(&mut self, mut draft: Draft, row: &Row, place: usize) {
        if self.fill_place(&mut draft, row, place) {
            self.extend(draft, row, place + 1);
        }
    }

    /// Puts a column at `place`. Returns false if the caller is done with the draft: it cannot tie for the least row,
    /// or there were several columns to choose from, and each choice has been followed to the end of the row.
    #[inline(always)]
    fn fill_place(&mut self, draft: &mut Draft, row: &Row, place: usize) -> bool {
        let is_in = |set: u16, place: usize| set >> draft.columns[place] & 1 == 1;
        if !is_in(draft.settled, place) {
            let open = || (place..place / 3 * 3 + 3).filter(|&other| !is_in(draft.settled, other));
            let Some(blank) = open().find(|&other| !is_in(row.filled, other)) else {
                for other in open() {
                    let mut choice = *draft;
                    choice.columns.swap(place, other);
                    choice.settled |= 1 << choice.columns[place];
                    if self.accepts(&mut choice, row, place) {
                        self.extend(choice, row, place + 1);
                    }
                }
                return false;
            };
            draft.columns.swap(place, blank);
        }
        self.accepts(draft, row, place)
    }

    /// Gives the digit at `place` its new name, and returns whether the row still ties for the least. If it is less, it
    /// becomes the least row, and the drafts so far are dropped.
    #[inline(always)]
    fn accepts(&mut self, draft: &mut Draft, row: &Row, place: usize) -> bool {
        let value = usize::from(row.values[usize::from(draft.columns[place])]);
        let is_new = value != 0 && draft.names[value] == 0;
        draft.named += u8::from(is_new);
        draft.names[value] = if is_new { draft.named } else { draft.names[value] };
        let name = draft.names[value];
        if name < self.least[place] {
            if self.least[place] != UNKNOWN {
                self.least[place..].fill(UNKNOWN);
                self.drafts.clear();
            }
            self.least[place] = name;
        }
        name == self.least[place]
    }
}

impl Row {
    /// The first place that has a digit, when all is arranged to put that off as long as possible.
    fn leading_blanks(&self) -> u32 {
        let mut counts = [0o7, 0o70, 0o700].map(|stack| (self.filled & stack).count_ones());
        counts.sort_unstable();
        counts.iter().zip([3, 6, 9]).find(|&(&count, _)| count > 0).map_or(9, |(count, end)| end - count)
    }
}

impl ClassicGrid {
    /// The minlex form: the least of all equivalent grids, read as text with blanks lowest. Two grids are the same
    /// puzzle in disguise exactly if their forms are equal. The grid need not be a proper puzzle.
    ///
    /// ```
    /// use ninefold::{ClassicGrid, Random, Shuffle};
    ///
    /// let line = b"4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
    /// let puzzle = ClassicGrid::from_line(line).unwrap();
    /// assert_eq!(Shuffle::random(&mut Random::new(1)).apply(&puzzle).canonical(), puzzle.canonical());
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let row_of = |values: [u8; 9]| Row {
            values,
            filled: values.iter().rfold(0, |bits, &value| 2 * bits + u16::from(value != 0)),
        };
        let rows: [[Row; 9]; 2] = [
            std::array::from_fn(|row| row_of(std::array::from_fn(|column| self.0[9 * row + column]))),
            std::array::from_fn(|column| row_of(std::array::from_fn(|row| self.0[9 * row + column]))),
        ];
        let blanks = rows.each_ref().map(|rows| rows.each_ref().map(Row::leading_blanks));
        let most_blanks = blanks.as_flattened().iter().max();

        let start = |transposed| Draft {
            transposed,
            rows: 0,
            columns: std::array::from_fn(|c| c as u8),
            settled: 0,
            names: [0; 10],
            named: 0,
        };
        let mut drafts = Vec::with_capacity(64);
        let mut spare = Vec::with_capacity(64);
        drafts.extend([start(false), start(true)]);
        let mut form = [0; CELLS];
        for (index, form_row) in form.chunks_exact_mut(9).enumerate() {
            let mut round = Round { least: [UNKNOWN; 9], drafts: spare };
            for draft in &drafts {
                let side = usize::from(draft.transposed);
                for row in ones(draft.next_rows().into()) {
                    if index > 0 || Some(&blanks[side][row]) == most_blanks {
                        round.extend(Draft { rows: draft.rows | 1 << row, ..*draft }, &rows[side][row], 0);
                    }
                }
            }
            form_row.copy_from_slice(&round.least);
            spare = std::mem::replace(&mut drafts, round.drafts);
            spare.clear();
            if drafts.len() > MANY && index > 0 {
                drafts.sort_unstable();
                drafts.dedup();
            }
        }
        Self(form)
    }
}
