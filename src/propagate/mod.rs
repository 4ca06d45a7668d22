//! What each rule excludes, on any layout.
//!
//! A [`Network`] holds the candidates and the [`Propagator`]s that watch them. Whoever narrows a cell wakes its
//! watchers, and [`Network::settle`] runs them until none has more to say. Nothing here allocates after set-up.

mod board;
mod classic;
mod combination;
mod deductions;
mod house;
mod matching;
mod overlap;
mod pair;
mod required;
mod sequence;
mod sum;

use board::Wake;
pub(crate) use board::{Board, Conflict};
use classic::ClassicHouses;
use combination::Combination;
pub(crate) use deductions::{Deduction, Deductions, Ground};
use house::HouseRule;
use overlap::Cut;
use pair::{Limit, Pair};
use required::Required;
use sequence::Sequence;
pub(crate) use sequence::unroll;
use sum::Sum;

use crate::kernel::Level;
use crate::model::Layout;
use crate::rule::{self, Rule};

/// One rule, as a way of striking candidates.
///
/// A propagator may only strike digits that are in no solution. It may miss some, but once all its cells are down to
/// one digit it must fail unless they meet the rule. It keeps nothing that depends on the search so far, so
/// backtracking has nothing to undo.
pub(crate) trait Propagator: Send + Sync {
    /// The cells whose change can give it something new to say.
    fn watched(&self) -> &[usize];

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict>;

    /// Reasoning that is too dear for every node. It runs only where the search has shown itself to be hard.
    fn propagate_thoroughly(&self, _board: &mut Board) -> Result<(), Conflict> {
        Ok(())
    }
}

/// Runs a propagator with the best instructions of this processor, such as those that count bits. It must be inlined.
struct Native<P>(P, Level);

impl<P> Native<P> {
    fn new(propagator: P) -> Self {
        Self(propagator, Level::new())
    }
}

impl<P: Propagator> Propagator for Native<P> {
    fn watched(&self) -> &[usize] {
        self.0.watched()
    }

    fn propagate(&mut self, board: &mut Board) -> Result<(), Conflict> {
        fearless_simd::dispatch!(self.1, _simd => self.0.propagate(board))
    }
}

fn propagator_of(layout: &Layout, rule: Rule) -> Box<dyn Propagator> {
    match rule {
        Rule::Limit { cell, digits } => Box::new(Limit { cell: [cell], digits }),
        Rule::Pair { cells, allowed } => Box::new(Pair { cells, allowed }),
        Rule::Combination { cells, sets } => Box::new(Native::new(Combination::new(layout, cells, &sets))),
        Rule::Sum { terms, total } => Box::new(Native::new(Sum::new(layout, &terms, total))),
        Rule::Required { cells, digit, times } => Box::new(Required { layout: layout.clone(), cells, digit, times }),
        Rule::Sequence { cells, automaton } => Box::new(Sequence::new(cells, &automaton)),
    }
}

/// The propagators of one layout, and the board that they work on.
pub(crate) struct Network {
    pub layout: Layout,
    pub board: Board,
    /// For each cell: more for each rule on it, and most for short ones.
    pub tightness: Vec<u32>,
    /// For each cell, those that lose its digit as soon as it is placed.
    peers: Vec<Vec<usize>>,
    propagators: Vec<Box<dyn Propagator>>,
}

impl Network {
    pub fn new(layout: &Layout) -> Self {
        let (houses, stated) = (0..layout.houses().len(), rule::stated(layout));
        let mut tightness = vec![0; layout.cells().len()];
        for cells in stated.iter().map(Rule::cells) {
            cells.iter().for_each(|&cell| tightness[cell] += 12_u32.div_ceil(cells.len() as u32));
        }
        let mut propagators: Vec<(Box<dyn Propagator>, Wake)> = Vec::new();
        // Without further rules, the search is steered by the very house that failed, which a sweep cannot name.
        let classic = ClassicHouses::of(layout).filter(|_| !stated.is_empty());
        let is_swept = |house: usize| classic.is_some() && ClassicHouses::cover(&layout.houses()[house]);
        let rules = houses.clone().filter(|&house| !is_swept(house)).map(|house| HouseRule::new(layout, house));
        propagators.extend(rules.map(|rule| (Box::new(rule) as _, Wake::OnChange)));
        let peers = match classic {
            Some(classic) => {
                propagators.insert(0, (Box::new(classic), Wake::OnChange));
                ClassicHouses::further_peers(layout)
            }
            None => (0..layout.cells().len()).map(|cell| layout.peers(cell).to_vec()).collect(),
        };
        // On a small grid with further rules, locked candidates found house by house cost more than they save.
        if stated.is_empty() || layout.size() > 9 {
            propagators.extend(
                houses.flat_map(|house| Cut::all_of(layout, house)).map(|cut| (Box::new(cut) as _, Wake::OnChange)),
            );
        }
        propagators.extend(stated.into_iter().map(|rule| (propagator_of(layout, rule), Wake::OnChange)));
        for rule in rule::implied(layout) {
            // A long sum seldom has anything to say before one of its cells is placed.
            let is_long = rule.cells().len() >= if matches!(rule, Rule::Sum { .. }) { 4 } else { 6 };
            propagators.push((propagator_of(layout, rule), if is_long { Wake::OnPlacement } else { Wake::OnChange }));
        }
        let watched: Vec<(&[usize], Wake)> =
            propagators.iter().map(|(propagator, wake)| (propagator.watched(), *wake)).collect();
        let board = Board::new(layout, &watched);
        let propagators = propagators.into_iter().map(|(propagator, _)| propagator).collect();
        Self { layout: layout.clone(), board, tightness, peers, propagators }
    }

    /// Propagates every change so far, to a fixpoint.
    pub fn settle(&mut self) -> Result<(), Conflict> {
        loop {
            self.board.strike_placed_digits(&self.peers)?;
            match self.board.next_awake() {
                Some(propagator) => self.propagators[propagator].propagate(&mut self.board)?,
                None => return Ok(()),
            }
        }
    }

    /// Like [`Network::settle`], with the dear reasoning too.
    pub fn settle_thoroughly(&mut self) -> Result<(), Conflict> {
        loop {
            self.settle()?;
            for propagator in &self.propagators {
                propagator.propagate_thoroughly(&mut self.board)?;
            }
            if self.board.is_settled() {
                return Ok(());
            }
        }
    }
}
