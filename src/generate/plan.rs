//! A request, checked and worked out into what the searches need.

use super::aim::Aim;
use super::{fill::fill, shapes};
use crate::model::{Digit, Grade, Layout, LayoutBuilder, Meter, OutOfTime, Random, Rating, Technique, usual_box};

/// Up to this rating, the rater's techniques make no assumption, so a puzzle that it finishes has one solution.
const SURE: Rating = *Grade::Hard.ratings().end();

pub struct Plan {
    pub builder: LayoutBuilder,
    /// Before any new regions or cages.
    pub layout: Layout,
    pub aim: Aim,
    pub orbits: Vec<Vec<usize>>,
    pub is_jigsaw: bool,
    pub is_killer: bool,
    /// Whether the puzzles are classic: the layout is, and gets no new regions or cages.
    pub is_classic: bool,
    /// A clue is only taken away if the rating stays at or below this.
    pub ceiling: Option<Rating>,
}

impl Plan {
    /// Classic puzzles are dug to the end and then rated, which is fastest. Others would then nearly always be too hard.
    pub fn ceiling_for(aim: &Aim, is_classic: bool) -> Option<Rating> {
        let highest = aim.ratings.as_ref().map(|range| *range.end());
        let tenths = |tenths: u8| Some(Rating::from_tenths(tenths));
        match (highest, aim.technique) {
            _ if aim.is_minimal => None,
            (None, Some(Technique::FullHouse)) => tenths(10),
            _ if is_classic => highest.filter(|&highest| highest < *Grade::Easy.ratings().end()),
            (None, Some(technique)) if technique.is_single() => tenths(23),
            (None, Some(technique)) => tenths(74).filter(|_| !technique.is_forcing()),
            (None, None) => Some(SURE).filter(|_| *aim.clues.end() == usize::MAX),
            // Nested chains are too slow to run after every clue.
            (Some(highest), _) if aim.ratings.as_ref().is_some_and(|range| range.start().tenths() < 90) => {
                tenths(highest.tenths().min(89))
            }
            (Some(_), _) => None,
        }
    }

    pub fn rating_proves_uniqueness(&self) -> bool {
        self.ceiling.is_some_and(|ceiling| ceiling <= SURE)
    }

    /// Whether digging alone leaves every clue needed.
    pub fn digs_minimal(&self) -> bool {
        self.ceiling.is_none() && *self.aim.clues.start() == 0 && self.orbits.len() == self.layout.cells().len()
    }

    /// A full grid, with the rules that it meets: new regions for a jigsaw.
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
            let fitted_to = if is_fitted { fill(&self.layout, usize::MAX, random, meter)? } else { None };
            let builder = self.builder.clone().regions(shapes::regions(&self.layout, fitted_to.as_deref(), random));
            let layout = builder.clone().build().expect("the regions have the right sizes");
            if let Some(digits) =
                fitted_to.map_or_else(|| fill(&layout, 3, random, meter), |digits| Ok(Some(digits)))?
            {
                return Ok((builder, layout, digits));
            }
        }
    }
}
