//! Counts the solutions of a grid that is not too open, a whole digit at a time.
//!
//! A *template* is one way to place a digit nine times. A solution is a template of each digit, no two of which meet.
//! So the search takes a template of one digit, drops those that meet it from the lists of the others, and goes on. It
//! deduces nothing, which pays where most choices lead to solutions.
//!
//! One digit needs no list. The cells that the other eight leave are one in each house, so they are a template.

use std::ops::ControlFlow;

use super::interface::{Counter, Marks};
use crate::classic::CELLS;
use crate::model::bits::ones;

/// A set of the cells that are still open.
type Cells = u64;

/// With more templates than this, it is faster to guess first, since the deductions after a guess remove many of them.
const MOST_TEMPLATES: usize = 1500;

/// The digits with a list.
const LISTS: usize = 8;

/// Solutions are reported after each search of so many lists, which takes some tens of microseconds.
const LISTS_PER_REPORT: usize = 6;

pub(super) struct Templates {
    /// The lists, one after another.
    all: Vec<Cells>,
    lengths: [usize; LISTS],
    /// The cells that the digit without a list cannot take.
    barred: Cells,
}

impl Templates {
    /// `None` if the grid is too open. A digit that is alone in a cell must have left that cell's peers.
    pub fn of(marks: &Marks) -> Option<Self> {
        // The bit of each open cell in a template. Placed cells need none.
        let mut bits = [0; CELLS];
        for (nth, cell) in (0..CELLS).filter(|&cell| marks[cell].count_ones() > 1).enumerate() {
            bits[cell] = Cells::checked_shl(1, nth as u32)?;
        }
        let columns =
            |digit: usize, row: usize| (0..9).map(|column| (marks[9 * row + column] >> digit & 1) << column).sum();
        let mut places: [[u16; 9]; 9] = std::array::from_fn(|digit| std::array::from_fn(|row| columns(digit, row)));
        // The digit that is likely to have the most templates goes last, and gets no list.
        places.sort_by_cached_key(|rows| rows.iter().map(|row| row.count_ones()).product::<u32>());

        let barred = (0..CELLS).filter(|cell| places[LISTS][cell / 9] >> (cell % 9) & 1 == 0).map(|cell| bits[cell]);
        let mut templates = Self { all: Vec::new(), lengths: [0; LISTS], barred: barred.sum() };
        for (digit, rows) in places[..LISTS].iter().enumerate() {
            let before = templates.all.len();
            templates.list(rows, &bits, [0; 2], 0)?;
            templates.lengths[digit] = templates.all.len() - before;
        }
        Some(templates)
    }

    /// Lists the ways to finish the template `so_far` in the remaining `rows`. `columns` are the columns that it has
    /// used, and `boxes` the columns of the boxes that it has used in this band. `None` if there are too many.
    fn list(&mut self, rows: &[u16], bits: &[Cells], [columns, boxes]: [u16; 2], so_far: Cells) -> Option<()> {
        let Some((row, later_rows)) = rows.split_first() else {
            self.all.push(so_far);
            return (self.all.len() <= MOST_TEMPLATES).then_some(());
        };
        let boxes = if rows.len().is_multiple_of(3) { 0 } else { boxes };
        ones(u32::from(row & !columns & !boxes)).try_for_each(|column| {
            let in_use = [columns | 1 << column, boxes | 0b111 << (column / 3 * 3)];
            self.list(later_rows, &bits[9..], in_use, so_far | bits[column])
        })
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn count(&self, counter: &mut dyn Counter) -> ControlFlow<()> {
        let mut rest = &self.all[..];
        let mut lists = self.lengths.map(|length| rest.split_off(..length).unwrap_or_default());
        lists.sort_by_key(|list| list.len());
        count(&lists, self.barred, &mut vec![0; LISTS * self.all.len()], counter).map_continue(drop)
    }
}

/// Counts the ways to take a template from each list so that no two meet, and together they cover `barred`. Returns
/// those that it has not yet reported to `counter`. `room` is space for the shorter lists of deeper calls.
fn count(lists: &[&[Cells]], barred: Cells, room: &mut [Cells], counter: &mut dyn Counter) -> ControlFlow<(), u64> {
    let mut found = 0;
    'templates: for &taken in lists[0] {
        let barred = barred & !taken;
        let mut room = &mut *room;
        let mut left = [&[][..]; LISTS];
        let left = &mut left[..lists.len() - 1];
        for (left, list) in left.iter_mut().zip(&lists[1..]) {
            *left = apart_from(taken, list, &mut room);
            if left.is_empty() {
                continue 'templates;
            }
        }
        if let [firsts, seconds] = left {
            found += firsts.iter().map(|&first| count_last(first, seconds, barred & !first)).sum::<u64>();
        } else if barred & !left.iter().copied().flatten().fold(0, |reach, cells| reach | cells) == 0 {
            // The templates that are left can still cover `barred`. The shortest list is the best to branch on.
            left.swap(0, (0..left.len()).min_by_key(|&nth| left[nth].len()).unwrap_or(0));
            found += count(left, barred, room, counter)?;
        }
    }
    if lists.len() == LISTS_PER_REPORT {
        counter.add(std::mem::take(&mut found))?;
    }
    ControlFlow::Continue(found)
}

#[inline]
fn count_last(taken: Cells, list: &[Cells], barred: Cells) -> u64 {
    list.iter().filter(|&&cells| cells & (taken | barred) == barred).count() as u64
}

/// The templates that miss `taken`, stored at the start of `room`. The test is unpredictable, so it has no branch.
#[inline]
fn apart_from<'a>(taken: Cells, list: &[Cells], room: &mut &'a mut [Cells]) -> &'a [Cells] {
    let mut kept = 0;
    for &cells in list {
        room[kept] = cells;
        kept += usize::from(cells & taken == 0);
    }
    room.split_off_mut(..kept).unwrap_or_default()
}
