//! The algorithm: search, propagate, place, strike. Each calls the next.

use super::effort::{Cause, Effort};
use super::order::{CellOrder, ValueOrder};
use super::trace::{Contradiction, Event, Observer, Reason};
use crate::model::{Budget, Candidate, Digit, DigitSet, Layout, Meter, Position, Puzzle, Random, Step, Technique};
use crate::propagate::{Deductions, Reasoning};
use crate::technique;

/// What a user can choose about the algorithm. The defaults are the essay's.
#[derive(Clone, Debug)]
pub(super) struct Choices {
    /// The cheapest first.
    pub rules: Vec<Technique>,
    pub cell_order: CellOrder,
    pub value_order: ValueOrder,
    pub random: Random,
    pub budget: Budget,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            rules: vec![Technique::NakedSingle, Technique::HiddenSingle],
            cell_order: CellOrder::default(),
            value_order: ValueOrder::default(),
            random: Random::new(0),
            budget: Budget::default(),
        }
    }
}

/// Why a line of reasoning ends without a solution.
pub(super) enum Stop {
    Contradiction,
    OutOfTime,
}

/// One solve in progress.
pub(super) struct Solving<'a, O> {
    choices: &'a Choices,
    layout: &'a Layout,
    observer: &'a mut O,
    random: Random,
    meter: Meter<'a>,
    /// Whatever the rules, a position that breaks a constraint is a dead end.
    constraints: Option<Deductions>,
    pub effort: Effort,
}

impl<'a, O: Observer> Solving<'a, O> {
    pub fn new(choices: &'a Choices, layout: &'a Layout, observer: &'a mut O) -> Self {
        let has_constraints = !layout.constraints().is_empty();
        Self {
            choices,
            layout,
            observer,
            random: choices.random.clone(),
            meter: choices.budget.meter(),
            constraints: has_constraints.then(|| Deductions::of_constraints(layout, Reasoning::Fixed)),
            effort: Effort::new(&choices.rules),
        }
    }

    /// Places the clues and propagates.
    pub fn start(&mut self, puzzle: &Puzzle) -> Result<Position, Stop> {
        let mut position = Position::before_clues(puzzle);
        if let Some(empty) = position.marks().iter().position(|candidates| candidates.is_empty()) {
            return Err(self.no_candidate(&position, empty));
        }
        for (cell, digit) in puzzle.clues().filled() {
            let clue = Candidate { cell, digit };
            self.place(&mut position, clue, Event::Clue(clue))?;
        }
        self.propagate(&mut position)?;
        Ok(position)
    }

    /// Depth-first search. Each guess works on its own copy of the position, so a failed one leaves nothing to undo.
    pub fn search(&mut self, position: Position, depth: usize) -> Result<Position, Stop> {
        let Some(cell) = self.choices.cell_order.pick(&position) else {
            return Ok(position);
        };
        let options = position.marks()[cell];
        if options.is_empty() {
            return Err(self.no_candidate(&position, cell));
        }
        for digit in self.choices.value_order.arrange(&position, cell, &mut self.random) {
            let guess = self.candidate(cell, digit);
            self.effort.count_guess(depth);
            let attempt = self.suppose(position.clone(), guess, Event::Guess { guess, options, depth });
            match attempt.and_then(|next| self.search(next, depth + 1)) {
                Err(Stop::Contradiction) => {
                    self.effort.backtracks += 1;
                    self.observer.observe(Event::Backtrack { guess, depth }, &position);
                }
                solved_or_out_of_time => return solved_or_out_of_time,
            }
        }
        Err(Stop::Contradiction)
    }

    /// The position that follows from a guess.
    pub fn suppose(&mut self, mut position: Position, guess: Candidate, event: Event) -> Result<Position, Stop> {
        self.check_time()?;
        self.place(&mut position, guess, event)?;
        self.propagate(&mut position)?;
        Ok(position)
    }

    /// Takes the cheapest step that any rule offers, again and again, until none offers one.
    fn propagate(&mut self, position: &mut Position) -> Result<(), Stop> {
        while let Some(step) = self.cheapest_step(position)? {
            for &placed in &step.placements {
                self.place(position, placed, Event::Placement { placed, step: &step })?;
            }
            for struck in &step.eliminations {
                let cell = self.index_of(*struck);
                self.strike(position, cell, struck.digit, Reason::Step(&step), Cause::Rule(step.technique))?;
            }
        }
        if self.choices.rules.contains(&Technique::HiddenSingle) {
            self.check_every_digit_has_a_place(position)?;
        }
        if let Some(constraints) = &mut self.constraints
            && let Some(constraint) = constraints
                .first_broken(&Vec::from_iter(position.possibilities()), &self.meter)
                .map_err(|_| Stop::OutOfTime)?
        {
            return Err(self.dead_end(position, Contradiction::Broken { constraint }));
        }
        Ok(())
    }

    fn cheapest_step(&self, position: &Position) -> Result<Option<Step>, Stop> {
        for &rule in &self.choices.rules {
            // Singles take less time than a look at the clock. Other rules can take long.
            if !rule.is_single() {
                self.check_time()?;
            }
            if let Some(step) = technique::first(rule, position) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Writes a digit into its cell, and strikes it from the peers.
    fn place(&mut self, position: &mut Position, placed: Candidate, event: Event) -> Result<(), Stop> {
        let cell = self.index_of(placed);
        position.fill(cell, placed.digit);
        self.observer.observe(event, position);
        for &peer in self.layout.peers(cell) {
            if position.marks()[peer].contains(placed.digit) {
                self.strike(position, peer, placed.digit, Reason::Peer(placed.cell), event.cause())?;
            }
        }
        Ok(())
    }

    /// Takes one candidate from a cell. If that was its last, the position is a dead end.
    fn strike(
        &mut self,
        position: &mut Position,
        cell: usize,
        digit: Digit,
        reason: Reason,
        cause: Cause,
    ) -> Result<(), Stop> {
        position.strike(cell, digit);
        self.effort.count_elimination(cause);
        self.observer.observe(Event::Elimination { struck: self.candidate(cell, digit), reason }, position);
        // Plain backtracking does not look ahead: it meets an empty cell only when the search arrives there.
        let looks_ahead = !self.choices.rules.is_empty() || cause == Cause::Clue;
        if looks_ahead && position.marks()[cell].is_empty() {
            return Err(self.no_candidate(position, cell));
        }
        Ok(())
    }

    fn check_every_digit_has_a_place(&mut self, position: &Position) -> Result<(), Stop> {
        for (house, cells) in self.layout.houses().iter().enumerate() {
            let present: DigitSet = cells.indices().iter().map(|&cell| position.possible_at(cell)).collect();
            if let Some(digit) = (self.layout.digits() - present).first() {
                return Err(self.dead_end(position, Contradiction::NoPlace { house, digit }));
            }
        }
        Ok(())
    }

    fn check_time(&self) -> Result<(), Stop> {
        if self.meter.is_spent() { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    fn no_candidate(&mut self, position: &Position, cell: usize) -> Stop {
        self.dead_end(position, Contradiction::NoCandidate(self.layout.cells()[cell]))
    }

    fn dead_end(&mut self, position: &Position, contradiction: Contradiction) -> Stop {
        self.observer.observe(Event::Contradiction(contradiction), position);
        Stop::Contradiction
    }

    fn candidate(&self, cell: usize, digit: Digit) -> Candidate {
        Candidate { cell: self.layout.cells()[cell], digit }
    }

    fn index_of(&self, candidate: Candidate) -> usize {
        self.layout.index_of(candidate.cell).expect("steps and clues lie in their own layout")
    }
}
