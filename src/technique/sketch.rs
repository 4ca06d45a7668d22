//! Puts a step together from cell indices.

use std::ops::ControlFlow;

use super::view::View;
use crate::model::{Candidate, CellSet, Digit, DigitSet, Link, LinkKind, Mark, Part, Pattern, Role, Step, Technique};

/// Takes each step that a finder finds, and says whether to go on.
pub(crate) type Report<'r> = &'r mut dyn FnMut(Step) -> ControlFlow<()>;

/// A node of a chain: that one of these cells holds this digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node {
    pub cells: CellSet,
    pub digit: Digit,
}

impl Node {
    pub fn single(cell: usize, digit: Digit) -> Self {
        Self { cells: CellSet::of(cell), digit }
    }
}

/// The pattern of a step. Its cells are those of its parts.
pub(super) struct Sketch<'a> {
    view: &'a View<'a>,
    pattern: Pattern,
}

impl<'a> Sketch<'a> {
    pub fn new(view: &'a View<'a>, digits: impl Into<DigitSet>) -> Self {
        Self { view, pattern: Pattern { digits: digits.into(), ..Pattern::default() } }
    }

    pub fn houses(mut self, houses: impl IntoIterator<Item = usize>) -> Self {
        self.pattern.houses.extend(houses);
        self
    }

    pub fn constraint(mut self, number: usize) -> Self {
        self.pattern.constraint = Some(number);
        self
    }

    pub fn total(mut self, total: i32) -> Self {
        self.pattern.total = Some(total);
        self
    }

    pub fn part(self, role: Role, cells: CellSet, digits: impl Into<DigitSet>) -> Self {
        let marks = self.view.marks_in(cells, digits);
        self.part_of(role, marks)
    }

    /// Cells with the digits that `possible` has for them.
    pub fn part_from(self, role: Role, cells: CellSet, possible: &[DigitSet]) -> Self {
        let marks = Mark::all_in(possible, cells.iter(), self.view.layout.digits()).collect();
        self.part_of(role, marks)
    }

    fn part_of(mut self, role: Role, marks: Vec<Mark>) -> Self {
        let candidates = self.candidates(marks);
        self.pattern.parts.extend((!candidates.is_empty()).then_some(Part { role, candidates }));
        self
    }

    /// Cells with all their candidates.
    pub fn set(self, cells: CellSet) -> Self {
        let digits = self.view.layout.digits();
        self.part(Role::Set, cells, digits)
    }

    /// Links the nodes, strongly and weakly in turn.
    pub fn links(mut self, nodes: &[Node]) -> Self {
        let view = self.view;
        let link = |(nth, pair): (usize, &[Node])| {
            let (cells, digit, is_strong) = (pair[0].cells | pair[1].cells, pair[0].digit, nth % 2 == 0);
            let house = view
                .houses()
                .find(|&house| is_strong && digit == pair[1].digit && view.holders_in(house, digit) == cells);
            let [from, to] = [pair[0], pair[1]].map(|node| self.candidates(view.marks_in(node.cells, node.digit)));
            Link { from, to, kind: if is_strong { LinkKind::Strong } else { LinkKind::Weak }, house }
        };
        let links: Vec<Link> = nodes.windows(2).enumerate().map(link).collect();
        for house in links.iter().filter_map(|link| link.house) {
            if !self.pattern.houses.contains(&house) {
                self.pattern.houses.push(house);
            }
        }
        self.pattern.chains.push(links);
        self
    }

    /// Links the nodes, and colours them as they are if the first is false.
    pub fn chain(mut self, nodes: &[Node]) -> Self {
        for (role, first) in [(Role::Off, 0), (Role::On, 1)] {
            let marks = nodes.iter().skip(first).step_by(2).flat_map(|node| self.view.marks_in(node.cells, node.digit));
            let mut candidates = self.candidates(marks);
            candidates.sort_unstable();
            self.pattern.parts.push(Part { role, candidates });
        }
        self.links(nodes)
    }

    /// Reports the step, unless it strikes nothing.
    pub fn strike(self, technique: Technique, mut strikes: Vec<Mark>, report: Report) -> ControlFlow<()> {
        if strikes.is_empty() {
            return ControlFlow::Continue(());
        }
        strikes.sort_unstable();
        strikes.dedup();
        let eliminations = self.candidates(strikes);
        report(Step { technique, placements: Vec::new(), eliminations, pattern: self.finish() })
    }

    pub fn place(self, technique: Technique, mark: Mark, report: Report) -> ControlFlow<()> {
        report(Step {
            technique,
            placements: self.candidates([mark]),
            eliminations: Vec::new(),
            pattern: self.finish(),
        })
    }

    fn finish(mut self) -> Pattern {
        let cells = &mut self.pattern.cells;
        cells.extend(self.pattern.parts.iter().flat_map(|part| &part.candidates).map(|candidate| candidate.cell));
        cells.sort_unstable();
        cells.dedup();
        self.pattern
    }

    fn candidates(&self, marks: impl IntoIterator<Item = Mark>) -> Vec<Candidate> {
        marks.into_iter().map(|mark| self.view.layout.candidate(mark)).collect()
    }
}
