//! The phrases that the sentences of techniques are made from.

use super::Notation;
use super::lists::{cells_of, digits_of, listed};
use crate::model::{Candidate, Cell};

impl Notation {
    /// `r1c2, r1c3 and r2c1`
    pub(crate) fn all_of(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    /// `r1c2, r1c3 or r2c1`
    pub(crate) fn one_of(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.cell(cell)), "or")
    }

    /// `r1c23`: the cells of a node of a chain.
    pub(crate) fn node(&self, node: &[Candidate]) -> String {
        self.cells(cells_of(node))
    }

    /// `(127)r1c23`: some cells with the digits that they have between them.
    pub(crate) fn set(&self, candidates: &[Candidate]) -> String {
        format!("({}){}", self.candidates(digits_of(candidates)), self.cells(cells_of(candidates)))
    }

    /// That a node of a chain is true or false: `r1c2 is 3`, or `none of r1c23 is 3`.
    pub(crate) fn claim(&self, node: &[Candidate], is_true: bool) -> String {
        let cells = self.node(node);
        let digit = self.digits(digits_of(node));
        match (node.len(), is_true) {
            (1, true) => format!("{cells} is {digit}"),
            (1, false) => format!("{cells} is not {digit}"),
            (_, true) => format!("one of {cells} is {digit}"),
            (_, false) => format!("none of {cells} is {digit}"),
        }
    }
}
