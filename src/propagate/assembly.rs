//! Chooses the propagators with which a layout is searched.

use super::board::Wake;
use super::classic::ClassicHouses;
use super::house::HouseRule;
use super::overlap::LockedCandidates;
use super::partners::Partners;
use super::propagator::Propagator;
use super::reasoning::Reasoning;
use super::set_lanes;
use crate::model::Layout;
use crate::rule::{self, Rule};

pub(super) struct Assembly {
    pub propagators: Vec<(Box<dyn Propagator>, Wake)>,
    /// For each cell, the peers from which no propagator strikes its digit.
    pub peers: Vec<Vec<usize>>,
}

impl Assembly {
    /// `stated` are the rules of the layout's constraints.
    pub fn new(layout: &Layout, stated: &[Rule]) -> Self {
        let peers = (0..layout.cells().len()).map(|cell| layout.peers(cell).to_vec()).collect();
        let mut assembly = Self { propagators: Vec::new(), peers };
        assembly.add_houses(layout, stated);
        let implied = rule::implied(layout, stated, Reasoning::Full.sum_sources());
        for partners in Partners::all_of(layout, stated.iter().chain(&implied)) {
            assembly.add(partners, Wake::OnChange);
        }
        for rule in stated {
            assembly.add_rule(layout, rule, Wake::OnChange);
        }
        for rule in &implied {
            assembly.add_rule(layout, rule, wake_for_implied(rule));
        }
        assembly
    }

    fn add(&mut self, propagator: impl Propagator + 'static, wake: Wake) {
        self.propagators.push((Box::new(propagator), wake));
    }

    fn add_houses(&mut self, layout: &Layout, stated: &[Rule]) {
        // The kernel's sweeps cannot say which house failed. Without constraints the search needs that for its weights.
        let sweeps = ClassicHouses::of(layout).filter(|_| !stated.is_empty());
        let has_sweeps = sweeps.is_some();
        sweeps.into_iter().for_each(|sweeps| self.add(sweeps, Wake::OnChange));
        for (number, house) in layout.houses().iter().enumerate() {
            if has_sweeps && ClassicHouses::includes(house) {
                house
                    .indices()
                    .iter()
                    .for_each(|&cell| self.peers[cell].retain(|peer| !house.indices().contains(peer)));
            } else {
                self.add(HouseRule::new(layout, number), Wake::OnChange);
            }
        }
        // On a small grid with further rules, locked candidates found house by house cost more than they save.
        if stated.is_empty() || layout.size() > 9 {
            for locked in (0..layout.houses().len()).flat_map(|house| LockedCandidates::all_of(layout, house)) {
                self.add(locked, Wake::OnChange);
            }
        }
    }

    fn add_rule(&mut self, layout: &Layout, rule: &Rule, wake: Wake) {
        if let Rule::Combination { cells, sets } = rule
            && let Some(lanes) = set_lanes::propagator(layout, cells, sets)
        {
            self.propagators.push((lanes, wake));
        } else if !matches!(rule, Rule::Pair { .. }) {
            self.propagators.extend(Reasoning::Full.propagators(layout, rule).map(|propagator| (propagator, wake)));
        }
    }
}

/// A long sum seldom has anything to say before one of its cells is placed.
fn wake_for_implied(rule: &Rule) -> Wake {
    let long = if matches!(rule, Rule::Sum { .. }) { 4 } else { 6 };
    if rule.cells().len() >= long { Wake::OnPlacement } else { Wake::OnChange }
}
