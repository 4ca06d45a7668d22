//! What each rule excludes, on any layout.
//!
//! A [`Network`] holds the candidates and the propagators that watch them. Whoever narrows a cell wakes its watchers,
//! and [`Network::settle`] runs them until none has more to say. Nothing in it allocates after set-up. [`Deductions`]
//! runs propagators one constraint at a time, for ratings and seeds. [`RuleSet`] runs a few for hints, and
//! [`Witnesses`] runs them for clause learning.
//!
//! Ratings and seeds rest on some of these propagators. [`reasoning`] says which, and how to add stronger ones.

mod any;
mod assembly;
mod board;
mod classic;
mod combination;
mod deductions;
mod house;
mod matching;
mod network;
mod overlap;
mod pair;
mod partners;
mod paths;
mod pointing;
mod propagator;
mod rank;
mod reasoning;
mod required;
mod rule_set;
mod sequence;
mod set_lanes;
mod short_paths;
mod skyline;
mod stretch;
mod subsets;
mod sum;
mod tally;
mod variety;
mod witness;

pub(crate) use board::Conflict;
pub(crate) use deductions::Deductions;
pub(crate) use network::Network;
pub(crate) use reasoning::Reasoning;
pub(crate) use rule_set::{RuleSet, Workbench};
pub(crate) use witness::{Finding, Run, Witnesses};
