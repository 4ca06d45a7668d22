//! A chain that was found, and its rating.

use super::graph::{Graph, Statement};
use crate::model::{Rating, Technique};
use crate::rate::board::{Effect, Group};

/// Which of a position's chains a search is to return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Best,
    /// At least the best for each conclusion.
    Each,
}

/// The shape of a chain. Between two of one rating and length, the earlier shape wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    BothWays,
    SingleDigit,
    Bivalue,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// Why a statement follows.
#[derive(Clone, Copy)]
pub enum Via {
    Assumption,
    /// It excludes the premise.
    Rivalry,
    /// It is the last of its group.
    Group(u16),
    /// A pattern or an inner chain strikes it.
    InnerMove(Technique),
}

/// A statement and one of its premises. An assumption is its own premise.
#[derive(Clone, Copy)]
pub struct Inference {
    pub statement: Statement,
    pub premise: Statement,
    pub via: Via,
}

pub struct Chain {
    pub rating: Rating,
    /// The number of statements.
    pub length: u32,
    pub shape: Shape,
    pub technique: Technique,
    pub effect: Effect,
    /// The group whose members the branches assume in turn.
    pub split: Option<Group>,
    /// Each runs breadth first from its conclusion back to its assumption.
    pub branches: Vec<Vec<Inference>>,
}

impl Chain {
    /// The lower, the better.
    pub fn rank(&self) -> (Rating, u32, Shape) {
        (self.rating, self.length, self.shape)
    }
}

/// The move that makes a statement so.
pub fn effect_of(graph: &Graph, statement: Statement) -> Effect {
    let mark = graph.mark(statement.node());
    if statement.is_on() { Effect::Place(mark) } else { Effect::Strike(vec![mark]) }
}

/// The lengths up to which a chain costs 0, 1, 2 and more tenths above its base: 6, 8, 10, 14, 18, 26, 34 and so on.
fn longest_with(surcharge: u8) -> u32 {
    let first: u32 = if surcharge.is_multiple_of(2) { 4 } else { 6 };
    first.saturating_mul(2_u32.saturating_pow((surcharge / 2).into())).saturating_add(2)
}

/// The rating of a chain of this length.
pub fn rating(base: u8, length: u32) -> Rating {
    Rating::from_tenths(base + (0..).take_while(|&surcharge| length > longest_with(surcharge)).count() as u8)
}

/// The greatest length of a chain that rates no higher than `ceiling`, or 0 if none does.
pub fn longest_within(base: u8, ceiling: Rating) -> u32 {
    ceiling.tenths().checked_sub(base).map_or(0, longest_with)
}
