//! What each rule excludes, on any layout.
//!
//! A [`Network`] holds the candidates and the propagators that watch them. Whoever narrows a cell wakes its watchers,
//! and [`Network::settle`] runs them until none has more to say. Nothing in it allocates after set-up. [`Deductions`]
//! runs the same propagators one constraint at a time, for hints and ratings.
//!
//! Ratings and seeds rest on some of these propagators. [`reasoning`] says which, and how to add stronger ones.

mod board;
mod classic;
mod combination;
mod deductions;
mod house;
mod matching;
mod network;
mod overlap;
mod pair;
mod paths;
mod propagator;
mod reasoning;
mod required;
mod sequence;
mod sum;

pub(crate) use board::Conflict;
pub(crate) use deductions::{Basis, Deduction, Deductions};
pub(crate) use network::Network;
pub(crate) use paths::Paths;
pub(crate) use reasoning::Reasoning;
