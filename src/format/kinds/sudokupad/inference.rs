//! The choice among the meanings of a drawing. The solution only ever rules a meaning out.

use std::collections::BTreeMap;

use super::figures::Family;
use super::readings::Reading::{self, Usual, Worded};
use super::readings::{TABLE, VARIANTS, whole_grid_rules};
use super::shapes::Drawing;
use crate::format::base::Rules;
use crate::format::base::keywords::Wording;
use crate::format::base::setup::Setup;
use crate::format::base::terms::{counted, name_bans};
use crate::model::{Cell, Constraint, Digit, Grid, HouseKind, Layout, Puzzle};

/// Each reading of each family is tried, so their number is held down.
const MOST_FAMILIES: usize = 32;

/// A puzzle that grows by the rules which its solution bears out.
pub struct Inference<'a> {
    setup: Setup,
    solution: Option<&'a [Digit]>,
    wording: &'a Wording,
    /// Rules over the whole grid that need no keyword.
    expected: Vec<Constraint>,
}

impl<'a> Inference<'a> {
    /// A puzzle has no boxes unless it lists them.
    pub fn new(mut setup: Setup, solution: Option<&'a [Digit]>, wording: &'a Wording) -> Self {
        setup.set_regions([]);
        Self { setup, solution, wording, expected: Vec::new() }
    }

    pub fn has_solution(&self) -> bool {
        self.solution.is_some()
    }

    /// Makes a change, unless the puzzle cannot have it or the solution breaks it.
    pub fn state(&mut self, change: impl FnOnce(&mut Setup)) -> bool {
        let mut changed = self.setup.clone();
        change(&mut changed);
        self.bears_out(&changed).then(|| self.setup = changed).is_some()
    }

    /// Has a rule tried once the marks are known. That takes a solution.
    pub fn expect(&mut self, rule: Constraint) -> bool {
        self.expected.push(rule);
        self.has_solution()
    }

    fn bears_out(&self, setup: &Setup) -> bool {
        setup.layout(&Rules::default()).is_ok_and(|layout| {
            let grid = |digits: &[Digit]| Grid::from_digits(&layout, digits.iter().copied().map(Some).collect());
            self.solution.is_none_or(|digits| Puzzle::new(Grid::empty(&layout)).is_solved_by(&grid(digits)))
        })
    }

    fn layout(&self) -> Option<Layout> {
        self.setup.layout(&Rules::default()).ok()
    }

    /// Adds what the drawing and the keywords say, and names it.
    pub fn read(&mut self, drawing: &mut Drawing) -> Vec<String> {
        let Some(stated) = self.layout().filter(|_| self.has_solution()) else { return Vec::new() };
        if self.setup.regions.iter().flatten().all(Option::is_none) && self.wording.mentions("boxes") {
            self.state(|setup| setup.regions = None);
        }
        let layout = self.layout().unwrap_or(stated.clone());
        for (find, readings) in TABLE {
            let families =
                Vec::from_iter(find(drawing).into_iter().filter(|family| !family.is_empty()).take(MOST_FAMILIES));
            for (family, constraints) in families.iter().zip(self.choices(&families, readings, &layout)) {
                if constraints.is_some_and(|constraints| self.state(|setup| setup.constraints.extend(constraints))) {
                    family.iter().flat_map(|item| &item.shapes).for_each(|&shape| drawing.shapes[shape].is_used = true);
                }
            }
        }
        self.add_whole_grid_rules();
        self.layout().map_or(Vec::new(), |whole| names_of_new_rules(&stated, &whole))
    }

    /// The constraints of each family. Where several readings fit, one that is all that fits another family is left to that.
    fn choices(&self, families: &[Family], readings: &[Reading], layout: &Layout) -> Vec<Option<Vec<Constraint>>> {
        let fits = |family| {
            Vec::from_iter((0..readings.len()).filter_map(|nth| Some((nth, self.fit(family, &readings[nth], layout)?))))
        };
        let fits = Vec::from_iter(families.iter().map(fits));
        let is_spoken_for =
            |nth: usize| matches!(readings[nth], Worded(_)) && fits.iter().any(|own| own.len() == 1 && own[0].0 == nth);
        fits.iter()
            .map(|own| own.iter().find(|(nth, _)| !is_spoken_for(*nth)).or(own.first()).map(|fit| fit.1.clone()))
            .collect()
    }

    fn fit(&self, family: &Family, reading: &Reading, layout: &Layout) -> Option<Vec<Constraint>> {
        let (Usual(meaning) | Worded(meaning)) = reading;
        let mut constraints: Vec<Constraint> = Vec::new();
        for item in family {
            let constraint = meaning(item, layout)?;
            if constraints.is_empty() && matches!(reading, Worded(_)) && !self.wording.states(&constraint) {
                return None;
            }
            constraints.extend((!constraints.contains(&constraint)).then_some(constraint));
        }
        let alone = Setup { constraints, ..self.setup.clone() };
        self.bears_out(&alone).then_some(alone.constraints)
    }

    fn add_whole_grid_rules(&mut self) {
        for variant in VARIANTS.into_iter().filter(|variant| self.wording.mentions(variant.name())) {
            self.state(|setup| setup.variants.push(variant));
        }
        let worded = whole_grid_rules(self.setup.size).into_iter().filter(|rule| self.wording.states(rule));
        for rule in Vec::from_iter(std::mem::take(&mut self.expected).into_iter().chain(worded)) {
            if !self.setup.constraints.contains(&rule) {
                self.state(|setup| setup.constraints.push(rule));
            }
        }
        name_bans(&mut self.setup.constraints);
    }

    /// A cage may have been stated in part, and then read in full.
    pub fn finish(mut self) -> Setup {
        let all = self.setup.constraints.clone();
        let has_a_sum = |own: &[Cell]| {
            all.iter().any(|other| matches!(other, Constraint::Cage { cells, sum: Some(_) } if cells == own))
        };
        let size = self.setup.size;
        self.setup.constraints.retain(|rule| {
            !(matches!(rule, Constraint::Cage { sum: None, .. } | Constraint::Sum { .. })
                && has_a_sum(&rule.cells(size)))
        });
        self.setup
    }
}

/// The rules that a layout has beyond those of another.
fn names_of_new_rules(old: &Layout, new: &Layout) -> Vec<String> {
    let count = |layout: &Layout, kind: HouseKind| layout.houses().iter().filter(|house| house.kind() == kind).count();
    let more = |kind: HouseKind| count(new, kind).saturating_sub(count(old, kind));
    let mut names = Vec::from_iter((more(HouseKind::Box) > 0).then(|| "the usual boxes".to_owned()));
    names.extend(new.variants().iter().filter(|&&variant| !old.has(variant)).map(ToString::to_string));
    let mut counts = BTreeMap::from([((false, "extra region"), more(HouseKind::Extra))]);
    for rule in new.constraints().iter().filter(|rule| !old.constraints().contains(rule)) {
        *counts.entry((rule.is_global(), rule.name())).or_default() += 1;
    }
    counts.retain(|_, count| *count > 0);
    names.extend(
        counts
            .into_iter()
            .map(|((is_global, name), count)| if is_global { name.to_owned() } else { counted(count, name) }),
    );
    names
}
