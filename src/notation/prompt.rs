//! Every rule of a layout in words, for a reader who has no picture.

use super::Notation;
use crate::model::{Cell, Constraint, HouseKind, Variant};

impl Notation {
    /// A sentence for each rule, with all its cells.
    pub(crate) fn rules_in_full(&self) -> Vec<String> {
        let layout = &self.layout;
        let mut rules = vec![layout.basic_rule().replace("outlined ", "")];
        if layout.span() > layout.size() {
            rules.push(
                "The grids overlap: one is in each corner, and one in the middle. Spaces stand where none is.".into(),
            );
        }
        let region = layout.region_of(layout.cells()[0]).filter(|region| region.kind() == HouseKind::Box);
        if let Some(corner) = region.and_then(|region| region.cells().last()) {
            rules.push(format!("A box is {} rows high and {} columns wide.", corner.row(), corner.column()));
        }
        let is_usual = |kind| matches!(kind, HouseKind::Row | HouseKind::Column | HouseKind::Box);
        let further = layout.houses().iter().filter(|house| !is_usual(house.kind()));
        rules.extend(further.map(|house| format!("These cells hold each digit once: {}.", self.path(house.cells()))));
        rules.extend(layout.variants().iter().filter_map(|&variant| of_moves(variant)).map(str::to_owned));

        rules.extend(layout.constraints().iter().map(|constraint| self.in_full(constraint)));
        rules
    }

    fn in_full(&self, constraint: &Constraint) -> String {
        // To say that all dots are given leaves too much to the reader.
        if matches!(constraint, Constraint::NoOtherRatio | Constraint::NoOtherXv) {
            return format!("The rule \"{}\" {}.", constraint.name(), self.demand(constraint));
        } else if constraint.is_global() {
            return self.filled_in(constraint.describe().legend, constraint);
        }
        let statement = self.statement(constraint);
        let sentence = match constraint {
            Constraint::OneOf { .. } => format!("The cell {statement}."),
            _ => super::sentence(&statement, None),
        };
        // An automaton has no shorter description than itself.
        match constraint.leaves().iter().any(|leaf| matches!(leaf, Constraint::Sequence { .. })) {
            true => format!("{sentence} As data: {}", serde_json::json!(constraint)),
            false => sentence,
        }
    }

    pub(super) fn path(&self, cells: &[Cell]) -> String {
        Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))).join(" ")
    }
}

/// The other variants are made of houses.
fn of_moves(variant: Variant) -> Option<&'static str> {
    match variant {
        Variant::AntiKnight => Some("Cells that are a chess knight's move apart hold different digits."),
        Variant::AntiKing => Some("Cells that touch, even at a corner, hold different digits."),
        Variant::Windoku | Variant::DisjointGroups => None,
        Variant::Diagonal | Variant::FallingDiagonal | Variant::RisingDiagonal => None,
    }
}
