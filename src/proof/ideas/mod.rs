//! Why a clue strikes what it does, in the terms that solvers of variants use.
//!
//! The search takes a clue as a black box. Only when a strike is to be told are the *ideas* tried in turn, each of which
//! accounts for some strikes in a simple way. The last accounts for any.

mod breach;
mod choice;
mod general;
mod lines;
mod matching;
mod outside;
mod scene;
mod sets;
mod sums;

pub use breach::breach;
pub use choice::account_for;
pub use scene::{Finding, Scene, name};
pub use sums::out_of_reach;
