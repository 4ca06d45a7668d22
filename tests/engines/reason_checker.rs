//! Judges the reasons of a step without the prover: a move must follow from nothing but the constraints and the
//! candidates of the cells that its reason names. The solver decides that, on a grid that is blank everywhere else.

use std::collections::BTreeSet;

use ninefold::*;

/// Panics unless each reason follows from those before it, and the step's moves from them.
pub fn assert_follows(step: &Step, before: &Position) {
    let layout = before.layout();
    let mut checker = Checker { layout, step, reasons: &step.reasons, named: Named::default() };
    let mut candidates = Vec::from_iter(before.possibilities());
    let branches = checker.check_at(0, &mut candidates);
    if branches.is_empty() {
        checker.named.add(&step.pattern.cells, &step.pattern.houses, step.pattern.constraint.as_slice(), layout);
        checker.assert_entailed(&candidates, &step.placements, &step.eliminations);
    } else {
        checker.assert_concluded(&candidates, &branches, &step.placements, &step.eliminations);
    }
}

struct Checker<'a> {
    layout: &'a Layout,
    step: &'a Step,
    /// Those that are still to be checked.
    reasons: &'a [StepReason],
    named: Named,
}

/// What the reasons since the last move have pointed at.
#[derive(Default)]
struct Named {
    cells: BTreeSet<Cell>,
    constraints: BTreeSet<usize>,
}

struct Branch {
    /// The assumed cell, with the digits that it was given.
    assumed: (usize, DigitSet),
    /// `None` after a contradiction.
    end: Option<Vec<DigitSet>>,
}

impl Named {
    fn add(&mut self, cells: &[Cell], houses: &[usize], constraints: &[usize], layout: &Layout) {
        self.cells.extend(cells.iter().chain(houses.iter().flat_map(|&house| layout.houses()[house].cells())));
        self.cells.extend(constraints.iter().flat_map(|&index| layout.constraints()[index].cells(layout.size())));
        self.constraints.extend(constraints);
    }
}

impl Checker<'_> {
    /// Checks the reasons up to the end of a branch, and returns the inner branches that await a conclusion.
    fn check_at(&mut self, depth: usize, candidates: &mut Vec<DigitSet>) -> Vec<Branch> {
        let mut branches = Vec::new();
        while let Some((reason, later)) = self.reasons.split_first() {
            if reason.depth != depth + usize::from(reason.kind == ReasonKind::Assumption) {
                break;
            }
            assert!(!candidates.is_empty(), "a reason follows a contradiction in {}", self.text());
            self.reasons = later;
            if reason.kind == ReasonKind::Assumption {
                branches.push(self.check_branch(reason, candidates.clone()));
                continue;
            }
            self.named.add(&reason.cells, &reason.houses, &reason.constraints, self.layout);
            let (placements, eliminations) = (&reason.placements, &reason.eliminations);
            match reason.kind {
                ReasonKind::Conclusion => {
                    self.assert_concluded(candidates, &std::mem::take(&mut branches), placements, eliminations)
                }
                ReasonKind::Contradiction => {
                    assert!(self.is_impossible(candidates), "no contradiction at {reason:?} in {}", self.text());
                    candidates.clear();
                }
                _ if placements.is_empty() && eliminations.is_empty() => continue,
                _ => self.assert_entailed(candidates, placements, eliminations),
            }
            self.make_moves(reason, candidates);
            // The sum that a step writes out stays in force to its end.
            if depth > 0 {
                self.named = Named::default();
            }
        }
        branches
    }

    fn check_branch(&mut self, assumption: &StepReason, mut candidates: Vec<DigitSet>) -> Branch {
        let cell = self.index(assumption.cells[0]);
        assert!(
            assumption.placements.iter().chain(&assumption.eliminations).all(|made| made.cell == assumption.cells[0])
        );
        self.make_moves(assumption, &mut candidates);
        let assumed = (cell, candidates[cell]);
        assert!(self.check_at(assumption.depth, &mut candidates).is_empty(), "no conclusion in {}", self.text());
        Branch { assumed, end: Some(candidates).filter(|candidates| !candidates.is_empty()) }
    }

    fn make_moves(&self, reason: &StepReason, candidates: &mut [DigitSet]) {
        for placed in &reason.placements {
            candidates[self.index(placed.cell)] &= placed.digit;
            for &peer in self.layout.cells().iter().filter(|&&other| self.layout.sees(placed.cell, other)) {
                candidates[self.index(peer)] -= placed.digit;
            }
        }
        reason.eliminations.iter().for_each(|struck| candidates[self.index(struck.cell)] -= struck.digit);
    }

    /// Each move as its cell, with the digits that it takes from it.
    fn losses(&self, placements: &[Candidate], eliminations: &[Candidate]) -> Vec<(usize, DigitSet)> {
        let placed = placements.iter().map(|made| (self.index(made.cell), self.layout.digits() - made.digit));
        placed.chain(eliminations.iter().map(|made| (self.index(made.cell), made.digit.into()))).collect()
    }

    fn assert_entailed(&mut self, candidates: &[DigitSet], placements: &[Candidate], eliminations: &[Candidate]) {
        for (cell, digits) in self.losses(placements, eliminations) {
            let mut contrary = candidates.to_vec();
            contrary[cell] &= digits;
            let was_named = !self.named.cells.insert(self.layout.cells()[cell]);
            assert!(
                self.is_impossible(&contrary),
                "{digits} may stand in {} in {}",
                self.layout.cells()[cell],
                self.text()
            );
            if !was_named {
                self.named.cells.remove(&self.layout.cells()[cell]);
            }
        }
    }

    /// Every branch fails or makes the move, and without them and the move a cell or a house is left short.
    fn assert_concluded(
        &self,
        candidates: &[DigitSet],
        branches: &[Branch],
        placements: &[Candidate],
        eliminations: &[Candidate],
    ) {
        let layout = self.layout;
        for (cell, digits) in self.losses(placements, eliminations) {
            let mut rest = candidates.to_vec();
            rest[cell] &= digits;
            for Branch { assumed, end } in branches {
                assert!(
                    end.as_ref().is_none_or(|end| (end[cell] & digits).is_empty()),
                    "a loose end in {}",
                    self.text()
                );
                rest[assumed.0] -= assumed.1;
            }
            let digits_of =
                |house: &House| house.cells().iter().map(|&cell| rest[self.index(cell)]).collect::<DigitSet>();
            let is_short = rest.contains(&DigitSet::EMPTY)
                || layout.houses().iter().any(|house| digits_of(house) != layout.digits());
            assert!(is_short, "a case is missing in {}", self.text());
        }
    }

    fn is_impossible(&self, candidates: &[DigitSet]) -> bool {
        let all = self.layout.constraints();
        // A ban, a minimum, a maximum or a rank takes its meaning from the marks around it.
        let needs_context = |constraint: &Constraint| {
            constraint.is_global() || ["minimum", "maximum", "full rank clue"].contains(&constraint.name())
        };
        let is_context = |constraint: &Constraint| {
            ["white dot", "black dot", "X", "V", "minimum", "maximum", "full rank clue"].contains(&constraint.name())
        };
        let has_context = self.named.constraints.iter().any(|&index| needs_context(&all[index]));
        let kept = (0..all.len())
            .filter(|index| self.named.constraints.contains(index) || has_context && is_context(&all[*index]));
        let layout = probe::with_only(self.layout, &Vec::from_iter(kept));
        let known = |(cell, &digits)| if self.named.cells.contains(cell) { digits } else { layout.digits() };
        let marks = Vec::from_iter(layout.cells().iter().zip(candidates).map(known));
        marks.contains(&DigitSet::EMPTY)
            || Solver::new().threads(1).count(&Puzzle::from_marks(&layout, marks).unwrap(), 1) == Count::Exactly(0)
    }

    fn index(&self, cell: Cell) -> usize {
        self.layout.index_of(cell).unwrap()
    }

    fn text(&self) -> String {
        let notation = Notation::new(self.layout);
        let checked = self.step.reasons.len() - self.reasons.len();
        format!("{:#?}, after {checked}, before: {}", notation.reasons(self.step), notation.sentence(self.step))
    }
}
