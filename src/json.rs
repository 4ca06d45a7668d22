//! Results as JSON, the same for the command, the page and Python.
//!
//! Cells and digits in fields always have their standard names. Only sentences follow the [`Notation`].

use std::fmt::Display;

use serde_json::{Value, json};

use crate::diagnose::{Diagnosis, Mistakes};
use crate::logic::{Ending, Explanation};
use crate::model::{Candidate, Clash, Link, LinkKind, Part, Step};
use crate::notation::Notation;
use crate::rate::Assessment;

pub(crate) fn texts(items: impl IntoIterator<Item = impl Display>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Each as `r3c5=4`.
pub(crate) fn placements(placed: &[Candidate]) -> Value {
    placed.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}")).collect()
}

/// Each as `r1c2-3`.
pub(crate) fn eliminations(struck: &[Candidate]) -> Value {
    struck.iter().map(|Candidate { cell, digit }| format!("{cell}-{digit}")).collect()
}

impl Step {
    /// The fields `technique`, `placements`, `eliminations`, `text`, `where`, `chains` and `pattern`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        let link = |link: &Link| {
            let kind = match link.kind {
                LinkKind::Strong => "strong".to_owned(),
                LinkKind::Weak => "weak".to_owned(),
                LinkKind::Nested(technique) => technique.to_string(),
            };
            let house = link.house.map(|house| notation.house(house));
            json!({ "from": placements(&link.from), "to": placements(&link.to), "kind": kind, "house": house })
        };
        let part = |part: &Part| json!({ "role": part.role.to_string(), "candidates": placements(&part.candidates) });
        let pattern = &self.pattern;
        json!({
            "technique": self.technique.to_string(),
            "placements": placements(&self.placements),
            "eliminations": eliminations(&self.eliminations),
            "text": notation.sentence(self),
            "where": notation.whereabouts(self),
            "chains": notation.chains(self),
            "pattern": {
                "houses": Value::from_iter(pattern.houses.iter().map(|&house| notation.house(house))),
                "cells": texts(&pattern.cells),
                "digits": texts(pattern.digits),
                "parts": Value::from_iter(pattern.parts.iter().map(part)),
                "chains": Value::from_iter(pattern.chains.iter().map(|links| Value::from_iter(links.iter().map(link)))),
                "constraint": pattern.constraint,
                "total": pattern.total,
            },
        })
    }
}

impl Explanation {
    /// The fields `start`, `steps`, `summary` and `ending`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        let summary = self.summary().into_iter();
        let summary = summary.map(|(technique, count)| json!({ "technique": technique.to_string(), "count": count }));
        let ending = match self.ending {
            Ending::Solved => "solved",
            Ending::NoStep => "no-step",
            Ending::OutOfTime => "out-of-time",
        };
        let steps = self.steps.iter().map(|step| step.to_json(notation));
        let start = if self.starts_from_progress { "progress" } else { "clues" };
        json!({ "start": start, "steps": Value::from_iter(steps), "summary": Value::from_iter(summary), "ending": ending })
    }
}

impl Assessment {
    /// The fields `er`, `ep`, `ed`, `grade`, `technique` and `comparable`.
    pub fn to_json(&self) -> Value {
        json!({
            "er": f64::from(self.er),
            "ep": f64::from(self.ep),
            "ed": f64::from(self.ed),
            "grade": self.grade().to_string(),
            "technique": self.technique.map(|technique| technique.to_string()),
            "comparable": self.is_comparable,
        })
    }
}

impl Diagnosis {
    /// The fields `solution`, `clashes`, `differing`, `repairs`, `swaps` and `repairs_complete`, and under constraints
    /// `suspect_constraints`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        let clash = |clash: &Clash| {
            let house = clash.house.as_ref().map(ToString::to_string);
            json!({ "digit": clash.digit.to_string(), "cells": texts(clash.cells), "house": house })
        };
        let mut fields = json!({
            "solution": self.outcome.solution().map(ToString::to_string),
            "clashes": Value::from_iter(self.clashes.iter().map(clash)),
            "differing": texts(&self.differing),
            "repairs": texts(&self.repairs),
            "swaps": Value::from_iter(self.swaps.iter().map(|swap| texts(swap.cells))),
            "repairs_complete": self.repairs_complete,
        });
        if !notation.layout().constraints().is_empty() {
            let suspect = |&index: &usize| json!({ "constraint": index, "text": notation.constraint(index) });
            fields["suspect_constraints"] = self.suspect_constraints.iter().map(suspect).collect();
        }
        fields
    }
}

impl Mistakes {
    /// The fields `wrong_entries` and `wrongly_struck`.
    pub fn to_json(&self) -> Value {
        json!({ "wrong_entries": placements(&self.wrong_entries), "wrongly_struck": eliminations(&self.wrongly_struck) })
    }
}
