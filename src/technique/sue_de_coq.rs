//! Sue de Coq. Take some cells in the overlap of a line and a box, some more in the line, and some more in the box, such
//! that the last two share none of the overlap's digits. No digit can then be used twice. If there are only as many
//! digits as cells, each is used, and leaves the rest of the house that it is confined to.
//!
//! A digit that the overlap lacks may occur on both sides, and then counts twice.

use super::prelude::*;
use super::smallest::SmallestPatterns;
use crate::model::{CellSet, DigitSet, Mark};
use crate::notation::digits_of;

pub(super) struct SueDeCoq;

named_pattern! {
    struct SueDeCoqPattern {
        digits: field::Digits,
        line: field::House,
        region: field::House,
        overlap: field::Core,
        line_side: field::Set,
        region_side: field::Set,
    }
}

impl Definition for SueDeCoq {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        let mut smallest = SmallestPatterns::new();
        for region in grid.regions() {
            for line in grid.houses().filter(|&house| !grid.is_region(house)) {
                for overlap in grid.subsets(line, grid.cells_of(region)).filter(|cells| cells.len() >= 2) {
                    search(grid, line, region, overlap, &mut smallest);
                }
            }
        }
        for choice in smallest.smallest_first() {
            let pattern = SueDeCoqPattern {
                digits: grid.digits_in(choice.cells()),
                line: choice.line,
                region: choice.region,
                overlap: grid.all_candidates(choice.overlap),
                line_side: grid.all_candidates(choice.line_side),
                region_side: grid.all_candidates(choice.region_side),
            };
            steps.strike(pattern, choice.strikes(grid))?;
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = SueDeCoqPattern::of(step);
        let line = notation.house(pattern.line);
        let region = notation.house(pattern.region);
        let leaving = |side, other_side| {
            notation.digits(confined(digits_of(&pattern.overlap), digits_of(side), digits_of(other_side)))
        };
        Argument::because(format!(
            "{}, with {} in {line} and {} in {region}, have only as many digits as cells, and can use none twice in a \
             house",
            notation.set(&pattern.overlap),
            notation.set(&pattern.line_side),
            notation.set(&pattern.region_side),
        ))
        .so(format!(
            "{} leave the rest of {line}, and {} the rest of {region}",
            leaving(&pattern.line_side, &pattern.region_side),
            leaving(&pattern.region_side, &pattern.line_side),
        ))
    }

    fn whereabouts(&self, step: &Step, _: &Layout) -> Whereabouts {
        let SueDeCoqPattern { line, region, .. } = SueDeCoqPattern::of(step);
        Whereabouts::Crossing { line, region }
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::cells_of(step)]
    }
}

/// The houses and cells of one Sue de Coq.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Choice {
    line: usize,
    region: usize,
    overlap: CellSet,
    line_side: CellSet,
    region_side: CellSet,
}

impl Choice {
    fn cells(&self) -> CellSet {
        self.overlap | self.line_side | self.region_side
    }

    fn strikes(&self, grid: &CandidateGrid) -> Vec<Mark> {
        let in_house = |house: usize, side: CellSet, other_side: CellSet| {
            let digits = confined(grid.digits_in(self.overlap), grid.digits_in(side), grid.digits_in(other_side));
            grid.marks_in(grid.cells_of(house) - self.overlap - side, digits)
        };
        let mut strikes = in_house(self.line, self.line_side, self.region_side);
        strikes.extend(in_house(self.region, self.region_side, self.line_side));
        strikes
    }
}

/// The digits that are used within one side's house: its own, and those of the overlap that the other side lacks.
fn confined(overlap: DigitSet, side: DigitSet, other_side: DigitSet) -> DigitSet {
    side | (overlap - other_side)
}

/// Some cells of the line or of the region, besides those of the overlap.
struct Side {
    cells: CellSet,
    /// Those of its digits that the overlap has too.
    shared: DigitSet,
    /// How many of the shared digits it must take, because it has too few others to fill its cells.
    takes: usize,
}

/// Offers each pair of sides that together take all the digits that the overlap has to spare.
fn search(grid: &CandidateGrid, line: usize, region: usize, overlap: CellSet, smallest: &mut SmallestPatterns<Choice>) {
    let digits = grid.digits_in(overlap);
    let spare = digits.len().saturating_sub(overlap.len());
    if spare < 2 {
        return;
    }
    let sides_in = |house: usize| {
        let mut sides = Vec::new();
        for cells in grid.subsets(house, grid.cells_of(house) - overlap) {
            let own = grid.digits_in(cells);
            let takes = cells.len().saturating_sub((own - digits).len());
            if (1..spare).contains(&takes) && (digits - own).has_several() {
                sides.push(Side { cells, shared: own & digits, takes });
            }
        }
        sides
    };
    let region_sides = sides_in(region);
    for in_line in sides_in(line) {
        for in_region in &region_sides {
            let are_apart = (in_line.shared & in_region.shared).is_empty() && !in_line.cells.meets(in_region.cells);
            if are_apart && in_line.takes + in_region.takes == spare {
                let choice = Choice { line, region, overlap, line_side: in_line.cells, region_side: in_region.cells };
                smallest.offer(choice.strikes(grid), choice.cells().len(), || choice);
            }
        }
    }
}
