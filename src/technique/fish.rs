//! Fish. If a digit's places in k rows all lie in k columns, those rows use up the digit of those columns, and it leaves
//! the rest of them. The rows are the *base* and the columns the *cover*, or the other way round.
//!
//! Places of the base outside the cover are *fins*. Either a fin holds the digit or the fish stands, so the digit leaves
//! the cells of the cover that see every fin. The fish is *sashimi* if some base line has fewer than two places in the
//! cover.

use super::cover;
use super::prelude::*;
use crate::model::bits::{choices, ones, several};
use crate::model::{CellSet, Digit};
use crate::notation::cells_of;

/// The most crossing lines that the fins can take up. Fins that one cell can see lie in its box, which has two lines
/// besides that cell's own.
const FIN_LINES: u32 = 2;

pub(super) struct Fish {
    /// The number of base lines.
    pub size: u8,
    pub kind: Kind,
}

#[derive(PartialEq)]
pub(super) enum Kind {
    Plain,
    Finned,
    Sashimi,
}

named_pattern! {
    pub(super) struct FishPattern {
        digit: field::Digits,
        base: field::HalfOfHouses,
        cover: field::Houses,
        /// The places of the base that lie in the cover.
        body: field::Core,
        fins: field::Extra,
    }
}

impl Definition for Fish {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for [rows, columns] in &grid.peer_sets().squares {
            for (lines, crossing_lines) in [(rows, columns), (columns, rows)] {
                for digit in grid.layout.digits() {
                    self.find_in(grid, lines, crossing_lines, digit, steps)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = FishPattern::of(step);
        let digit = notation.digits(pattern.digit);
        let base = notation.houses(&pattern.base);
        let cover = notation.houses(&pattern.cover);
        let fish = format!("the places for {digit} in {base} all lie in {cover}");
        let fins = cells_of(&pattern.fins);
        if fins.is_empty() {
            return Argument::because(fish)
                .so(format!("they use up the {digit}s of {cover}, and no other cell there can hold one"));
        }
        Argument::because(format!("either {} is {digit}, or {fish}", notation.one_of(&fins)))
            .so(format!("no other cell of {cover} that sees {} can hold it", notation.all_of(&fins)))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        let pattern = FishPattern::of(step);
        vec![Premise::PlacesIn { houses: pattern.base, digits: pattern.digit }]
    }
}

impl Fish {
    /// The fish with their base among `lines` and their cover among `crossing_lines`. Choices of either are bits.
    fn find_in(
        &self,
        grid: &CandidateGrid,
        lines: &[usize],
        crossing_lines: &[usize],
        digit: Digit,
        steps: &mut StepBuilder,
    ) -> ControlFlow<()> {
        let size = u32::from(self.size);
        let lines_crossed = if self.kind == Kind::Plain { size..=size } else { size + 1..=size + FIN_LINES };
        let places_in = |lines: &[usize], chosen: u32| {
            ones(chosen).fold(CellSet::EMPTY, |cells, line| cells | grid.places_in(lines[line], digit))
        };
        let places_by_line: Vec<u32> = lines.iter().map(|&line| grid.place_bits(line, digit)).collect();
        cover::find_loose(&places_by_line, size, lines_crossed, &mut |base, crossed| {
            let in_base = places_in(lines, base);
            for cover in choices(crossed, self.size.into()) {
                let in_cover = places_in(crossing_lines, cover);
                let fins = in_base - in_cover;
                let targets = fins.iter().fold(in_cover - in_base, |targets, fin| targets & grid.peers(fin));
                let is_sashimi = ones(base).any(|line| !several(places_by_line[line] & cover));
                if targets.is_empty() || is_sashimi != (self.kind == Kind::Sashimi) {
                    continue;
                }
                let pattern = FishPattern {
                    digit: digit.into(),
                    base: ones(base).map(|line| lines[line]).collect(),
                    cover: ones(cover).map(|line| crossing_lines[line]).collect(),
                    body: grid.candidates(in_base - fins, digit),
                    fins: grid.candidates(fins, digit),
                };
                steps.strike(pattern, grid.marks_in(targets, digit))?;
            }
            ControlFlow::Continue(())
        })
    }
}
