//! DIMACS CNF, in which a puzzle goes to a SAT solver. Its clauses look like rows.

use crate::format::text::step::Kind;
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Refused(|line, number| {
    let fault = Fault::OtherKind { what: "a DIMACS CNF file", advice: "give the puzzle that it was made from" };
    (line.starts_with("p cnf ") || is_clause(line)).then(|| ReadError::at(number, fault))
});

/// Literals of which some are negated, and a closing zero. `-1` alone may be a blank.
fn is_clause(line: &str) -> bool {
    let Some(literals) = line.strip_suffix(" 0") else { return false };
    let literals = || literals.split_whitespace().map(|literal| literal.parse::<i32>().unwrap_or(0));
    literals().all(|literal| literal != 0) && literals().any(|literal| literal < -1)
}
