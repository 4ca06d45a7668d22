//! The search for a puzzle with drawn constraints, by one method for every [motif](super::motif).
//!
//! A place is proposed, together with its images under the symmetry. If the full grid meets the motif there, the
//! constraints are drawn. A line is also drawn if some other full grid meets it and all those before, and that grid is
//! then taken. When enough is drawn, clues are dug from the grid as for any other puzzle.

use super::canvas::Canvas;
use super::dig::{Draft, dig};
use super::fill::fill;
use super::motif::{Motif, Places};
use super::plan::Plan;
use super::search::PuzzleSearch;
use crate::model::{Cell, Constraint, Digit, Grid, Layout, Meter, OutOfTime, Random, StableOrder};

/// The share of the cells that lines and cages cover, in hundredths.
const COVERED: usize = 58;
const COVERED_BESIDE_MARKS: usize = 42;
const COVERED_FOR_FEW_CLUES: usize = 90;

/// The paths that a motif proposes, for each cell of the grid.
const PATHS_FOR_A_CELL: usize = 3;

/// One design is dug so many times before another is drawn.
const DIGS: usize = 6;

pub fn find_puzzle(search: &mut PuzzleSearch, plan: &Plan, meter: &Meter) -> Result<(), OutOfTime> {
    let criteria = plan.criteria_within_ceiling();
    loop {
        let Some(mut design) = Design::new(plan, &mut search.random, meter)? else { continue };
        for _ in 0..DIGS {
            let mut draft = Draft::new(design.layout(), design.solution.clone());
            draft.prepare(&plan.orbits, 0, &mut search.random);
            dig(&mut [&mut draft], plan, meter)?;
            let attempt = criteria.judge(&draft.puzzle(), &draft.rater, plan.digs_minimal(), meter)?;
            if attempt.distance() == 0 {
                search.found = Some((draft, attempt));
                meter.restart();
                return Ok(());
            }
            search.note_miss(attempt);
            // With few clues or none, only fewer marks can make it harder.
            if attempt.clues < design.bare.size() / 2 && !attempt.has_excess_clues() {
                design.thin_out();
            }
        }
    }
}

/// Constraints that do not tangle, and a full grid that meets them.
struct Design {
    bare: Layout,
    solution: Vec<Digit>,
    canvas: Canvas,
    /// The lines and cages.
    shapes: Vec<Constraint>,
    /// The dots, signs and outside clues in a random order, and then any rules which say that all are given.
    marks: Vec<Constraint>,
}

impl Design {
    /// `None` if some motif has found no place.
    fn new(plan: &Plan, random: &mut Random, meter: &Meter) -> Result<Option<Self>, OutOfTime> {
        let (_, bare, solution) = plan.full_grid(random, meter)?;
        let mut design = Self { canvas: Canvas::new(&bare), bare, solution, shapes: Vec::new(), marks: Vec::new() };
        let is_path = |motif: &&Motif| matches!(motif.places, Places::Lines(_) | Places::Cages(_));
        let (paths, marks): (Vec<&Motif>, Vec<&Motif>) = plan.motifs.iter().copied().partition(is_path);
        let covered = if *plan.criteria.clues.end() < design.bare.size() {
            COVERED_FOR_FEW_CLUES
        } else if marks.is_empty() {
            COVERED
        } else {
            COVERED_BESIDE_MARKS
        };
        let cells_each = design.solution.len() * covered / 100 / paths.len().max(1);
        for motif in paths {
            design.draw_paths(motif, cells_each, plan, random, meter)?;
        }
        for motif in marks {
            design.draw_marks(motif, plan.motifs.len() == 1, random);
        }
        let is_drawn = |motif: &&Motif| design.shapes.iter().chain(&design.marks).any(|drawn| motif.draws(drawn));
        Ok(plan.motifs.iter().all(is_drawn).then_some(design))
    }

    fn layout(&self) -> Layout {
        let mut constraints = [&self.shapes[..], &self.marks].concat();
        constraints.order_by_key(|constraint| (constraint.is_global(), constraint.cells(self.bare.size())));
        self.bare.with_constraints(constraints)
    }

    fn grid(&self) -> Grid {
        Grid::from_digits(&self.bare, self.solution.iter().copied().map(Some).collect())
    }

    /// Draws lines or cages until they cover so many `cells`, or there seems to be no room for more.
    fn draw_paths(
        &mut self,
        motif: &Motif,
        mut cells: usize,
        plan: &Plan,
        random: &mut Random,
        meter: &Meter,
    ) -> Result<(), OutOfTime> {
        for _ in 0..PATHS_FOR_A_CELL * self.solution.len() {
            let Some(path) = self.canvas.places(&motif.places, 1, random).pop() else { continue };
            let images = plan.symmetry.images(&path, &self.bare);
            if self.try_to_draw(motif, &images, random, meter)? {
                cells = cells.saturating_sub(images.len() * path.len());
            }
            if cells < images.len() {
                break;
            }
        }
        Ok(())
    }

    /// Draws the motif in all these places or in none, and returns which.
    fn try_to_draw(
        &mut self,
        motif: &Motif,
        places: &[Vec<Cell>],
        random: &mut Random,
        meter: &Meter,
    ) -> Result<bool, OutOfTime> {
        let (grid, mut canvas, mut shapes) = (self.grid(), self.canvas.clone(), self.shapes.clone());
        for place in places {
            let is_line = matches!(motif.places, Places::Lines(_));
            let mut options =
                if is_line { motif.options(place, self.bare.size()) } else { motif.holding(place, &grid) };
            let Some(shape) = options.pop().filter(|shape| canvas.draw(shape)) else { return Ok(false) };
            shapes.push(shape);
        }
        if !shapes[self.shapes.len()..].iter().all(|shape| shape.holds(&grid)) {
            let Some(solution) = fill(&self.bare.with_constraints(shapes.clone()), 1, random, meter)? else {
                return Ok(false);
            };
            self.solution = solution;
        }
        (self.canvas, self.shapes) = (canvas, shapes);
        Ok(true)
    }

    /// A motif that is by itself is marked wherever it holds, as newspapers have it.
    fn draw_marks(&mut self, motif: &Motif, is_alone: bool, random: &mut Random) {
        let grid = self.grid();
        let mut left = if is_alone { usize::MAX } else { self.bare.size() + 1 };
        for place in self.canvas.places(&motif.places, 0, random) {
            let options = motif.holding(&place, &grid);
            if let Some(mark) = options.get(random.below(options.len()))
                && left > 0
                && self.canvas.draw(mark)
            {
                self.marks.push(mark.clone());
                left -= 1;
            }
        }
        if is_alone {
            self.marks.extend_from_slice(motif.when_complete);
        }
    }

    /// Takes a fifth of the marks away, and with them any rule that all are given.
    fn thin_out(&mut self) {
        if self.marks.len() > 2 * self.bare.size() {
            self.marks.retain(|mark| !mark.is_global());
            self.marks.truncate(self.marks.len() - self.marks.len() / 5);
        }
    }
}
