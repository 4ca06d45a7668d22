//! What the file of a family imports with `use super::prelude::*`.

pub(super) use std::ops::ControlFlow;

pub(super) use super::builder::StepBuilder;
pub(super) use super::candidate_grid::CandidateGrid;
pub(super) use super::definition::{Argument, Definition};
pub(super) use super::field::{self, NamedPattern, named_pattern};
pub(super) use super::premise::Premise;
pub(super) use super::whereabouts::Whereabouts;
pub(super) use crate::model::{Layout, Step};
pub(super) use crate::notation::Notation;
