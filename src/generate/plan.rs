//! A request, checked and worked out into what the searches need.

use super::criteria::Criteria;
use super::motif::Motif;
use super::symmetry::Symmetry;
use super::{fill::fill, shapes};
use crate::model::{Digit, Grade, Layout, LayoutBuilder, Meter, OutOfTime, Random, Rating, Technique, usual_box};

/// Up to this rating, the rater's techniques make no assumption, so a puzzle that it finishes has one solution.
const PROVES_UNIQUENESS: Rating = *Grade::Hard.ratings().end();

pub struct Plan {
    pub builder: LayoutBuilder,
    /// Before any new regions or constraints.
    pub layout: Layout,
    pub criteria: Criteria,
    pub symmetry: Symmetry,
    /// The groups of cells that are clues together or not at all.
    pub orbits: Vec<Vec<usize>>,
    pub is_jigsaw: bool,
    /// Whether cages cover the grid, and nothing else is drawn.
    pub is_killer: bool,
    /// Otherwise, what is drawn.
    pub motifs: Vec<&'static Motif>,
    /// Whether the puzzles are classic: the layout is, and gets no new regions or constraints.
    pub is_classic: bool,
    /// A clue is only taken away if the rating stays at or below this.
    pub ceiling: Option<Rating>,
}

impl Plan {
    /// Classic puzzles are dug to the end and then rated, which is fastest. Others would then nearly always be too
    /// hard.
    pub fn ceiling_for(criteria: &Criteria, is_classic: bool) -> Option<Rating> {
        if criteria.is_minimal {
            return None;
        }
        let tenths = |tenths: u8| Some(Rating::from_tenths(tenths));
        match (&criteria.ratings, criteria.technique) {
            (None, Some(Technique::FullHouse)) => tenths(10),
            (Some(range), _) if is_classic && range.end() < Grade::Easy.ratings().end() => Some(*range.end()),
            _ if is_classic => None,
            // Nested chains, from 9.0 on, are too slow to run after every clue.
            (Some(range), _) if range.start().tenths() >= 90 => None,
            (Some(range), _) => tenths(range.end().tenths().min(89)),
            (None, Some(technique)) if technique.is_single() => tenths(23),
            (None, Some(technique)) if technique.is_forcing() => None,
            (None, Some(_)) => tenths(74),
            (None, None) if *criteria.clues.end() == usize::MAX => Some(PROVES_UNIQUENESS),
            (None, None) => None,
        }
    }

    /// For a search that may try puzzles that were not dug, and so were not held to the ceiling.
    pub fn criteria_within_ceiling(&self) -> Criteria {
        let ratings = self.criteria.ratings.clone().or(self.ceiling.map(|ceiling| Rating::default()..=ceiling));
        Criteria { ratings, ..self.criteria.clone() }
    }

    pub fn rating_proves_uniqueness(&self) -> bool {
        self.ceiling.is_some_and(|ceiling| ceiling <= PROVES_UNIQUENESS)
    }

    /// Whether digging alone leaves every clue needed.
    pub fn digs_minimal(&self) -> bool {
        self.ceiling.is_none() && *self.criteria.clues.start() == 0 && self.orbits.len() == self.layout.cells().len()
    }

    /// A random full grid, with its layout and that layout's builder. A jigsaw gets new regions each time.
    pub fn full_grid(
        &self,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<(LayoutBuilder, Layout, Vec<Digit>), OutOfTime> {
        loop {
            if !self.is_jigsaw {
                match fill(&self.layout, 1, random, meter)? {
                    Some(digits) => return Ok((self.builder.clone(), self.layout.clone(), digits)),
                    None => continue,
                }
            }
            // Few large jigsaws can be filled at all, so there the regions are fitted to a grid.
            let is_fitted = self.layout.size() > 9 && usual_box(self.layout.size()).0 > 1;
            let fitted_to = if is_fitted {
                // The regions start as the usual boxes, whichever were asked for.
                let (rows, columns) = usual_box(self.layout.size());
                let boxed = self.builder.clone().boxes(rows, columns).build().expect("the usual boxes fit");
                fill(&boxed, usize::MAX, random, meter)?
            } else {
                None
            };
            let builder = self.builder.clone().regions(shapes::regions(&self.layout, fitted_to.as_deref(), random));
            let layout = builder.clone().build().expect("the regions have the right sizes");
            let filled = if fitted_to.is_some() { fitted_to } else { fill(&layout, 3, random, meter)? };
            if let Some(digits) = filled {
                return Ok((builder, layout, digits));
            }
        }
    }
}
