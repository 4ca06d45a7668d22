//! The digits that each cell takes in at least one solution.
//!
//! Two methods take turns, since either can be hopeless where the other is quick. *Listing* goes through the solutions,
//! but for branches that can show no new digit. *Probing* asks for a solution with a new digit in one cell.

use std::ops::ControlFlow;

use super::Solver;
use super::crew::{Agenda, Crew, Parts};
use crate::model::{Count, Digit, DigitSet, Meter, OutOfTime, Outcome, Puzzle};
use crate::search::Search;

/// So many solutions are listed before any probe.
const LISTED: u64 = 100;

impl Solver {
    /// The digits that each cell takes in at least one solution, in reading order: a setter's *true candidates*.
    ///
    /// ```
    /// use ninefold::{Outcome, Puzzle, Solver};
    ///
    /// let Outcome::Multiple(digits) = Solver::new().candidates(&"12343412........".parse::<Puzzle>()?) else { panic!() };
    /// assert_eq!(digits[8].to_string(), "24");
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn candidates(&self, puzzle: &Puzzle) -> Outcome<Vec<DigitSet>> {
        self.further_candidates(puzzle, &mut KnownCandidates::nothing(puzzle))
    }

    /// The same, going on from what is `known`. If the time runs out, that has what was learnt meanwhile.
    pub(crate) fn further_candidates(&self, puzzle: &Puzzle, known: &mut KnownCandidates) -> Outcome<Vec<DigitSet>> {
        let seen = self.listed_by_kernel(puzzle).map_or_else(|| self.surveyed(puzzle, known), Ok);
        match seen {
            Err(OutOfTime) => Outcome::GaveUp,
            Ok(seen) if seen[0].is_empty() => Outcome::NoSolution,
            Ok(seen) if seen.iter().any(|digits| digits.has_several()) => Outcome::Multiple(seen),
            Ok(seen) => Outcome::Unique(seen),
        }
    }

    /// The digits of all solutions, if the puzzle is a classic one with few.
    fn listed_by_kernel(&self, puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
        let mut seen = vec![DigitSet::EMPTY; puzzle.layout().cells().len()];
        let count = puzzle.layout().is_classic().then(|| {
            self.for_each_solution(puzzle, LISTED, |solution| {
                seen.iter_mut().zip(solution.digits().iter().flatten()).for_each(|(seen, &digit)| *seen |= digit);
                ControlFlow::Continue(())
            })
        });
        count?.is_exact().then_some(seen)
    }

    fn surveyed(&self, puzzle: &Puzzle, known: &mut KnownCandidates) -> Result<Vec<DigitSet>, OutOfTime> {
        let meter = self.engines.budget.meter();
        let mut search = Search::new(puzzle.layout(), self.engines.schedule, &meter)?;
        let mut survey = Survey::new(known.clone());
        search
            .regular_solutions(&survey.allowed, Digit::MAX.into(), &meter)
            .iter()
            .for_each(|solution| survey.note(solution));
        let survey = Crew::run(survey, &mut search, self.engines.threads_for_one(), &meter);
        if survey.is_done() {
            return Ok(survey.seen);
        }
        *known = KnownCandidates { found: survey.seen, possible: survey.allowed };
        Err(OutOfTime)
    }
}

/// Each cell's true candidates include those that were `found` in a solution, and are among those still `possible`.
#[derive(Clone, Debug)]
pub(crate) struct KnownCandidates {
    pub found: Vec<DigitSet>,
    pub possible: Vec<DigitSet>,
}

impl KnownCandidates {
    pub fn nothing(puzzle: &Puzzle) -> Self {
        Self { found: vec![DigitSet::EMPTY; puzzle.layout().cells().len()], possible: puzzle.allowed().collect() }
    }
}

/// What is known so far. Each cell's digits lie between those `seen` in a solution and those still `allowed`.
struct Survey {
    seen: Vec<DigitSet>,
    allowed: Vec<DigitSet>,
    solutions: u64,
    to_list: Parts,
    is_being_probed: Vec<bool>,
    /// The guesses that each method has taken.
    listing_cost: u64,
    probing_cost: u64,
}

/// A request for one solution within `part`.
struct Inquiry {
    part: Vec<DigitSet>,
    /// `None` for listing.
    probed_cell: Option<usize>,
    /// As they were when it was taken.
    allowed: Vec<DigitSet>,
    unseen: Vec<DigitSet>,
}

impl Survey {
    fn new(KnownCandidates { found: seen, possible: allowed }: KnownCandidates) -> Self {
        Self {
            solutions: if seen[0].is_empty() { 0 } else { LISTED },
            seen,
            to_list: Parts::new(vec![allowed.clone()]),
            is_being_probed: vec![false; allowed.len()],
            listing_cost: 0,
            probing_cost: 0,
            allowed,
        }
    }

    fn note(&mut self, solution: &[DigitSet]) {
        self.seen.iter_mut().zip(solution).for_each(|(seen, &digit)| *seen |= digit);
        self.solutions += 1;
    }

    fn unseen(&self) -> impl Iterator<Item = DigitSet> {
        self.allowed.iter().zip(&self.seen).map(|(&allowed, &seen)| allowed - seen)
    }

    fn inquiry(&self, part: Vec<DigitSet>, probed_cell: Option<usize>) -> Inquiry {
        Inquiry { part, probed_cell, allowed: self.allowed.clone(), unseen: self.unseen().collect() }
    }

    fn listing(&mut self) -> Option<Inquiry> {
        let mut part = self.to_list.take()?;
        part.iter_mut().zip(&self.allowed).for_each(|(digits, &allowed)| *digits &= allowed);
        Some(self.inquiry(part, None))
    }

    /// Without any solution, a probe would be the whole puzzle over again.
    fn probe(&mut self) -> Option<Inquiry> {
        let is_open = |&(cell, unseen): &(usize, DigitSet)| !unseen.is_empty() && !self.is_being_probed[cell];
        let (cell, unseen) = self.unseen().enumerate().find(is_open).filter(|_| self.solutions > 0)?;
        self.is_being_probed[cell] = true;
        let mut part = self.allowed.clone();
        part[cell] = unseen;
        Some(self.inquiry(part, Some(cell)))
    }
}

impl Agenda for Survey {
    type Task = Inquiry;

    fn take(&mut self) -> Option<Inquiry> {
        if self.solutions < LISTED || self.listing_cost < self.probing_cost {
            self.listing().or_else(|| self.probe())
        } else {
            self.probe().or_else(|| self.listing())
        }
    }

    fn carry_out(inquiry: Inquiry, search: &mut Search, meter: &Meter, crew: &Crew<Self>) -> Result<(), OutOfTime> {
        let Inquiry { part, probed_cell, allowed, unseen } = inquiry;
        let (started, has_news) =
            (search.nodes(), part.iter().zip(&unseen).any(|(&digits, &unseen)| !(digits & unseen).is_empty()));
        search.narrow(allowed);
        search.prefer(unseen);
        let mut solution = None;
        let mut keep = |found: &[DigitSet], _| {
            solution = Some(found.to_vec());
            ControlFlow::Break(())
        };
        if has_news && let Count::GaveUp(_) = search.count_part(&part, 1, meter, &mut keep) {
            return Err(OutOfTime);
        }

        let (cost, mut survey) = (1 + search.nodes() - started, crew.agenda());
        solution.iter().for_each(|solution| survey.note(solution));
        if let Some(cell) = probed_cell {
            survey.probing_cost += cost;
            survey.is_being_probed[cell] = false;
            if solution.is_none() {
                survey.allowed[cell] -= part[cell];
            }
        } else {
            survey.listing_cost += cost;
            survey.to_list.give_back(solution.iter().flat_map(|_| search.parts_left()));
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        self.to_list.are_done() || self.unseen().all(DigitSet::is_empty)
    }
}
