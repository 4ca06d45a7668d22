//! Phrases and reasons in words.

use std::fmt::Write;

use super::{Notation, listed};
use crate::model::{Phrase, Step, StepReason};

impl Notation {
    /// The short sentences that lead to a step's [own](Notation::sentence), one for each of its reasons.
    pub fn reasons(&self, step: &Step) -> Vec<String> {
        let sentence =
            |reason: &StepReason| sentence(&self.spelt(&reason.because), reason.so.as_ref().map(|so| self.spelt(so)));
        step.reasons.iter().map(sentence).collect()
    }

    pub(crate) fn spelt(&self, phrase: &Phrase) -> String {
        let mut text = String::new();
        self.spell(phrase, &mut text);
        text
    }

    fn spell(&self, phrase: &Phrase, text: &mut String) {
        match phrase {
            Phrase::Text(wording, parts) => {
                let mut parts = parts.iter();
                for piece in wording.split("{}") {
                    text.push_str(piece);
                    parts.next().into_iter().for_each(|part| self.spell(part, text));
                }
            }
            Phrase::Number(number) => _ = write!(text, "{number}"),
            &Phrase::Cell(cell) => text.push_str(&self.cell(cell)),
            &Phrase::Digit(digit) => text.push_str(&self.digit(digit)),
            Phrase::Digits(digits, last) => text.push_str(&listed(digits.iter().map(|digit| self.digit(digit)), last)),
            Phrase::List(items, last) => text.push_str(&listed(items.iter().map(|item| self.spelt(item)), last)),
            Phrase::Joined(items, between) => {
                text.push_str(&Vec::from_iter(items.iter().map(|item| self.spelt(item))).join(between))
            }
            Phrase::Houses(houses) => text.push_str(&self.houses(houses)),
            Phrase::Name(constraint) => text.push_str(&self.name(constraint)),
            Phrase::Demand(constraint) => text.push_str(&self.demand(constraint)),
        }
    }
}

/// Makes a sentence of a clause, and of what follows from it if that needs saying.
pub(crate) fn sentence(because: &str, so: Option<String>) -> String {
    let text = so.map_or_else(|| format!("{because}."), |so| format!("{because}, so {so}."));
    // The name of a cell, such as `r1c2`, keeps its small letter.
    let starts_with_cell = text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    let mut letters = text.chars();
    match letters.next() {
        Some(first) if !starts_with_cell => first.to_uppercase().chain(letters).collect(),
        _ => text,
    }
}
