//! Simple colors. Where a house has just two places for a digit, give them opposite colors, and spread the colors
//! through all such houses. One color then holds the digit everywhere, and the other nowhere.
//!
//! A cell that sees both colors cannot hold the digit (a *trap*). If two cells of one color see each other, that color
//! is the false one (a *wrap*).
//!
//! *Multi-colors* takes two such webs. If a color of one sees a color of the other, they are not both true, so one of
//! their opposites is.

use super::candidate_grid::ConjugatePair;
use super::prelude::*;
use crate::model::CellSet;
use crate::notation::cells_of;

pub(super) enum Colors {
    Trap,
    Wrap,
}

pub(super) struct MultiColors;

named_pattern! {
    struct TwoWebsPattern {
        digit: field::Digits,
        houses: field::Houses,
        /// The colors of the first web and then of the second. Of each, the one that sees the other web comes first.
        colors: field::Sets,
    }
}

named_pattern! {
    struct ColorsPattern {
        digit: field::Digits,
        /// The houses with two places, through which the colors spread.
        houses: field::Houses,
        first_color: field::On,
        /// In a wrap, the false one.
        second_color: field::Off,
    }
}

impl Definition for Colors {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for digit in grid.layout.digits() {
            let mut pairs = grid.conjugate_pairs(digit);
            while let Some(Coloring { mut colors, houses }) = Coloring::take_from(&mut pairs) {
                let seen = colors.map(|color| grid.peer_sets().seeing_any(color.iter()));
                let targets = match self {
                    Self::Trap => (seen[0] & seen[1]) - colors[0] - colors[1],
                    Self::Wrap => {
                        let Some(false_color) = (0..2).find(|&color| seen[color].meets(colors[color])) else {
                            continue;
                        };
                        colors.swap(false_color, 1);
                        colors[1]
                    }
                };
                let [first_color, second_color] = colors.map(|color| grid.candidates(color, digit));
                let pattern = ColorsPattern { digit: digit.into(), houses, first_color, second_color };
                steps.strike(pattern, grid.marks_in(targets, digit))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = ColorsPattern::of(step);
        let digit = notation.digits(pattern.digit);
        let first = notation.all_of(&cells_of(&pattern.first_color));
        let second = notation.all_of(&cells_of(&pattern.second_color));
        let either = format!("by the houses with two places for {digit}, it is either in {first} or else in {second}");
        match self {
            Self::Trap => Argument::because(either).so("no cell that sees both groups can hold it"),
            Self::Wrap => Argument::because(format!("{either}, but two cells of the second group see each other"))
                .so("that group cannot hold it"),
        }
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}

impl Definition for MultiColors {
    fn find(&self, grid: &CandidateGrid, steps: &mut StepBuilder) -> ControlFlow<()> {
        for digit in grid.layout.digits() {
            let mut pairs = grid.conjugate_pairs(digit);
            let webs = Vec::from_iter(std::iter::from_fn(|| Coloring::take_from(&mut pairs)));
            let seen = |color: CellSet| grid.peer_sets().seeing_any(color.iter());
            for (first, second) in
                webs.iter().enumerate().flat_map(|(nth, web)| webs[..nth].iter().map(move |other| (other, web)))
            {
                for (own, other) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let colors =
                        [first.colors[own], first.colors[1 - own], second.colors[other], second.colors[1 - other]];
                    if !seen(colors[0]).meets(colors[2]) {
                        continue;
                    }
                    // A cell of the webs themselves that goes takes all of its color with it.
                    let mut targets = seen(colors[1]) & seen(colors[3]);
                    targets =
                        colors.iter().filter(|color| color.meets(targets)).fold(targets, |all, &color| all | color);
                    let pattern = TwoWebsPattern {
                        digit: digit.into(),
                        houses: [&first.houses[..], &second.houses].concat(),
                        colors: colors.iter().map(|&color| grid.candidates(color, digit)).collect(),
                    };
                    steps.strike(pattern, grid.marks_in(targets, digit))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn argument(&self, step: &Step, notation: &Notation) -> Argument {
        let pattern = TwoWebsPattern::of(step);
        let digit = notation.digits(pattern.digit);
        let [a, not_a, b, not_b] =
            [0, 1, 2, 3].map(|nth| notation.all_of(&cells_of(pattern.colors.get(nth).map_or(&[], Vec::as_slice))));
        Argument::because(format!(
            "by the houses with two places for it, {digit} is in {a} or else in {not_a}, and in {b} or else in {not_b}; \
             it cannot be both in {a} and in {b}, where two cells would see each other"
        ))
        .so(format!("it is in {not_a} or else in {not_b}, and leaves the cells that see both of those groups"))
    }

    fn whereabouts(&self, step: &Step, layout: &Layout) -> Whereabouts {
        Whereabouts::of_pattern(step, layout)
    }

    fn premises(&self, step: &Step) -> Vec<Premise> {
        vec![Premise::houses_of(step)]
    }
}

/// Conjugate pairs that hang together.
struct Coloring {
    /// The cells of each color.
    colors: [CellSet; 2],
    houses: Vec<usize>,
}

impl Coloring {
    /// Colors the first pair and all that hang together with it, and removes them from `pairs`.
    fn take_from(pairs: &mut Vec<ConjugatePair>) -> Option<Self> {
        let start = pairs.first()?.cells[0];
        let mut coloring = Self { colors: [CellSet::of(start), CellSet::EMPTY], houses: Vec::new() };
        loop {
            let uncolored = pairs.len();
            pairs.retain(|&pair| !coloring.spread_to(pair));
            if pairs.len() == uncolored {
                return Some(coloring);
            }
        }
    }

    /// If one cell of the pair has a color, gives the other the opposite one and returns true.
    fn spread_to(&mut self, pair: ConjugatePair) -> bool {
        let [a, b] = pair.cells;
        for (cell, other) in [(a, b), (b, a)] {
            if let Some(color) = self.colors.iter().position(|cells| cells.contains(cell)) {
                self.colors[1 - color].insert(other);
                self.houses.push(pair.house);
                return true;
            }
        }
        false
    }
}
