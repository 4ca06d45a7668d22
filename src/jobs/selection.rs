//! Clues and constraints, as replies list them.

use serde::Serialize;

use crate::model::{Cell, Selection};
use crate::notation::Notation;

#[derive(Serialize)]
pub struct SelectionFields<'a> {
    clues: &'a [Cell],
    constraints: &'a [usize],
    constraint_texts: Vec<String>,
}

impl<'a> SelectionFields<'a> {
    pub fn new(Selection { clues, constraints }: &'a Selection, notation: &Notation) -> Self {
        Self { clues, constraints, constraint_texts: constraint_texts(constraints, notation) }
    }
}

pub fn constraint_texts(indices: &[usize], notation: &Notation) -> Vec<String> {
    indices.iter().map(|&index| notation.constraint(index)).collect()
}
