//! A step as JSON.

use std::str::FromStr;

use serde::Serialize;
use serde_json::Value;

use super::illustration::Illustration;
use super::spelling::{eliminations, placements, texts, to_json};
use crate::model::{
    Cell, Link, LinkKind, Position, ReasonKind, Role, Step, StepReason, Technique, UnknownName, deserialize_from_text,
};
use crate::notation::Notation;

/// Only so many of a step's reasons are given as data too. Each takes ten times the memory of its sentence.
const MOST_DETAILED: usize = 1000;

/// How much of a step a hint gives away. It is read from and shown as `where`, `technique` or `move`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reveal {
    /// Where to look.
    Where,
    /// Where to look, and for what.
    Technique,
    /// The move, and why it is right.
    #[default]
    Move,
}

impl std::fmt::Display for Reveal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Where => "where",
            Self::Technique => "technique",
            Self::Move => "move",
        })
    }
}

impl FromStr for Reveal {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find("part of a hint", name, &[Self::Where, Self::Technique, Self::Move])
    }
}

deserialize_from_text!(Reveal);

#[derive(Serialize)]
pub struct StepFields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    technique: Option<Technique>,
    r#where: String,
    #[serde(flatten)]
    deduction: Option<DeductionFields<'a>>,
    #[serde(flatten)]
    illustration: Option<Illustration>,
}

#[derive(Serialize)]
struct DeductionFields<'a> {
    placements: Vec<String>,
    eliminations: Vec<String>,
    text: String,
    reasons: Vec<String>,
    chains: Vec<String>,
    pattern: PatternFields<'a>,
}

#[derive(Serialize)]
struct PatternFields<'a> {
    houses: Vec<String>,
    cells: &'a [Cell],
    digits: Vec<String>,
    parts: Vec<PartFields>,
    chains: Vec<Vec<LinkFields>>,
    constraint: Option<usize>,
    total: Option<i32>,
    reasons: Vec<ReasonFields<'a>>,
}

#[derive(Serialize)]
struct ReasonFields<'a> {
    kind: ReasonKind,
    depth: usize,
    placements: Vec<String>,
    eliminations: Vec<String>,
    cells: &'a [Cell],
    houses: Vec<String>,
    constraints: &'a [usize],
}

#[derive(Serialize)]
struct PartFields {
    role: Role,
    candidates: Vec<String>,
}

#[derive(Serialize)]
struct LinkFields {
    from: Vec<String>,
    to: Vec<String>,
    kind: String,
    house: Option<String>,
}

impl<'a> StepFields<'a> {
    /// With the position `before` the step, a step that is revealed in full is also illustrated.
    pub fn new(step: &'a Step, notation: &Notation, reveal: Reveal, before: Option<&Position>) -> Self {
        let is_in_full = reveal == Reveal::Move;
        let deduction = || DeductionFields {
            placements: placements(&step.placements),
            eliminations: eliminations(&step.eliminations),
            text: notation.sentence(step),
            reasons: notation.reasons(step),
            chains: notation.chains(step),
            pattern: PatternFields::new(step, notation),
        };
        Self {
            technique: (reveal >= Reveal::Technique).then_some(step.technique),
            r#where: notation.whereabouts(step),
            deduction: is_in_full.then(deduction),
            illustration: before.filter(|_| is_in_full).map(|before| Illustration::new(before, step, notation)),
        }
    }

    /// Steps that follow each other from `start`.
    pub fn of_path(steps: &'a [Step], notation: &Notation, reveal: Reveal, start: Option<&Position>) -> Vec<Self> {
        let mut position = start.cloned();
        let mut fields = Vec::new();
        for step in steps {
            fields.push(Self::new(step, notation, reveal, position.as_ref()));
            if let Some(position) = &mut position {
                position.apply(step);
            }
        }
        fields
    }
}

impl<'a> PatternFields<'a> {
    fn new(Step { pattern, reasons, .. }: &'a Step, notation: &Notation) -> Self {
        let names = |houses: &[usize]| houses.iter().map(|&house| notation.house(house)).collect();
        let reason = |reason: &'a StepReason| ReasonFields {
            kind: reason.kind,
            depth: reason.depth,
            placements: placements(&reason.placements),
            eliminations: eliminations(&reason.eliminations),
            cells: &reason.cells,
            houses: names(&reason.houses),
            constraints: &reason.constraints,
        };
        let link = |link: &Link| LinkFields {
            from: placements(&link.from),
            to: placements(&link.to),
            kind: match link.kind {
                LinkKind::Strong => "strong".to_owned(),
                LinkKind::Weak => "weak".to_owned(),
                LinkKind::Nested(technique) => technique.to_string(),
            },
            house: link.house.map(|house| notation.house(house)),
        };
        let parts =
            pattern.parts.iter().map(|part| PartFields { role: part.role, candidates: placements(&part.candidates) });
        Self {
            houses: names(&pattern.houses),
            cells: &pattern.cells,
            digits: texts(pattern.digits),
            parts: parts.collect(),
            chains: pattern.chains.iter().map(|links| links.iter().map(link).collect()).collect(),
            constraint: pattern.constraint,
            total: pattern.total,
            reasons: reasons.iter().take(MOST_DETAILED).map(reason).collect(),
        }
    }
}

impl Step {
    /// The fields `technique`, `placements`, `eliminations`, `text`, `reasons`, `where`, `chains` and `pattern`.
    pub fn to_json(&self, notation: &Notation) -> Value {
        to_json(&StepFields::new(self, notation, Reveal::Move, None))
    }
}
