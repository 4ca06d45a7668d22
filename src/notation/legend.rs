//! The rules of a layout in words, for a reader who has only the picture.

use std::collections::{HashMap, HashSet};

use super::{Notation, listed, printable};
use crate::model::look::Look;
use crate::model::{Constraint, HouseKind, Layout, Variant};

/// The constraints of which the same is to be said.
struct Topic {
    /// What the setter calls them.
    title: Option<String>,
    /// A whole sentence, or for those that are spelled out the end of one.
    wording: String,
    constraints: Vec<Constraint>,
}

impl Layout {
    /// The rule of rows, columns and regions.
    pub(crate) fn basic_rule(&self) -> String {
        let houses = match self.cells().iter().find_map(|&cell| self.region_of(cell)).map(|region| region.kind()) {
            Some(HouseKind::Box) => "row, column and box",
            Some(_) => "row, column and outlined region",
            None => "row and column",
        };
        let within = if self.span() > self.size() { " of each of the five grids" } else { "" };
        format!("Each {houses}{within} holds the digits 1 to {} once.", self.size())
    }
}

impl Notation {
    /// A sentence for each kind of rule beyond rows, columns and boxes.
    pub(crate) fn legend(&self) -> Vec<String> {
        self.legend_of(|_| true, |_| true)
    }

    /// The same for only some variants and constraints.
    pub(crate) fn legend_of(
        &self,
        of_variants: impl Fn(Variant) -> bool,
        of_constraints: impl Fn(&Constraint) -> bool,
    ) -> Vec<String> {
        let variants = self.layout.variants().iter().filter(|&&variant| of_variants(variant));
        let mut all = Vec::from_iter(variants.map(|&variant| of_variant(variant).to_owned()));
        let region = Constraint::Region { cells: Vec::new() };
        if self.layout.houses().iter().any(|house| house.kind() == HouseKind::Extra) && of_constraints(&region) {
            all.push(region.describe().legend.to_owned());
        }
        let topics = self.topics();
        let wanted = topics.iter().filter(|topic| of_constraints(&topic.constraints[0]));
        all.extend(wanted.map(|topic| self.sentence_on(topic, &topics)));
        let mut seen = HashSet::new();
        all.retain(|sentence| seen.insert(sentence.clone()));
        all
    }

    fn topics(&self) -> Vec<Topic> {
        let (mut topics, mut numbers) = (Vec::new(), HashMap::new());
        for constraint in self.layout.constraints() {
            for (title, leaf) in titled_leaves(constraint, None) {
                let wording = match leaf.describe() {
                    _ if matches!(leaf, Constraint::Any { .. }) => self.statement(&leaf),
                    description if description.facts.is_spelled_out => self.demand(&leaf),
                    description => self.filled_in(description.legend, &leaf),
                };
                let number = *numbers.entry((title.clone(), wording.clone(), leaf.name())).or_insert(topics.len());
                if number == topics.len() {
                    topics.push(Topic { title, wording, constraints: Vec::new() });
                }
                topics[number].constraints.push(leaf);
            }
        }
        topics
    }

    fn sentence_on(&self, Topic { title, wording, constraints }: &Topic, all: &[Topic]) -> String {
        let (first, places) = (&constraints[0], || Vec::from_iter(constraints.iter().map(|own| self.place(own))));
        let look = first.describe().look;
        let has_a_twin = |other: &Topic| other.wording != *wording && other.constraints[0].describe().look == look;
        let sentence = if let Constraint::Any { .. } = first {
            super::sentence(wording, None)
        } else if first.describe().facts.is_spelled_out {
            let article = if constraints.len() == 1 { "The" } else { "Each" };
            format!("{article} {} ({}) {wording}.", first.name(), places().join("; "))
        } else if look != Look::Invisible && all.iter().any(has_a_twin) {
            // The picture does not tell these from others that have another rule.
            format!("{} ({}).", wording.trim_end_matches('.'), places().join("; "))
        } else {
            wording.clone()
        };
        title.as_ref().map_or(sentence.clone(), |title| format!("{}: {sentence}", printable(title)))
    }

    /// A clause that says all about a constraint, since the cases of an `any` are not drawn.
    pub(super) fn statement(&self, constraint: &Constraint) -> String {
        match constraint {
            Constraint::Any { constraints } => {
                // Brackets show where an inner choice ends.
                let has_a_choice =
                    |case: &Constraint| case.leaves().iter().any(|leaf| matches!(leaf, Constraint::Any { .. }));
                let clause = |case| {
                    if has_a_choice(case) { format!("[{}]", self.statement(case)) } else { self.statement(case) }
                };
                format!("either {}", Vec::from_iter(constraints.iter().map(clause)).join("; or "))
            }
            Constraint::All { .. } | Constraint::Replicate { .. } => {
                listed(constraint.leaves().iter().map(|leaf| self.statement(leaf)), "and")
            }
            Constraint::OneOf { cell, digits } => {
                format!("{} is {}", self.cell(*cell), listed(digits.iter().map(|&digit| self.digit(digit)), "or"))
            }
            leaf => format!("the {} ({}) {}", leaf.name(), self.place(leaf), self.demand(leaf)),
        }
    }
}

/// Each leaf, with the name of the innermost `all` around it that has one.
fn titled_leaves(constraint: &Constraint, title: Option<&String>) -> Vec<(Option<String>, Constraint)> {
    let of_members = |title| constraint.members().iter().flat_map(move |member| titled_leaves(member, title));
    match constraint {
        Constraint::All { name, .. } => of_members(name.as_ref().or(title)).collect(),
        Constraint::Replicate { shifts, .. } => {
            let template = Vec::from_iter(of_members(title));
            let copy = |&shift| template.iter().map(move |(title, leaf)| (title.clone(), leaf.shifted(shift)));
            shifts.iter().flat_map(copy).collect()
        }
        leaf => vec![(title.cloned(), leaf.clone())],
    }
}

fn of_variant(variant: Variant) -> &'static str {
    match variant {
        Variant::Windoku => "No digit repeats in a shaded window.",
        Variant::DisjointGroups => "No digit repeats at the same place of two boxes.",
        Variant::AntiKnight => "Cells a knight's move apart differ.",
        Variant::AntiKing => "Cells a king's move apart differ.",
        Variant::Diagonal | Variant::FallingDiagonal | Variant::RisingDiagonal => {
            "No digit repeats on a marked diagonal."
        }
    }
}
