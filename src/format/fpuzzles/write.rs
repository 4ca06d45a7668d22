//! A record as an f-puzzles object.

use serde_json::{Map, Value, json};

use super::keys::{self, name_of};
use crate::format::Record;
use crate::model::{Cell, Constraint, Digit, DigitSet, HouseKind, LineKind, Variant};

type Object = Map<String, Value>;

/// `None` if the format has no way to say some rule.
pub fn write(record: &Record) -> Option<Object> {
    let (layout, mut object) = (record.puzzle.layout(), record.notes.fields.clone());
    if layout.span() != layout.size() {
        return None;
    }
    object.insert("size".into(), layout.size().into());
    object.insert("grid".into(), grid(record));
    object.extend(record.title.iter().map(|title| ("title".into(), title.as_str().into())));
    if let Some(Ok(solution)) = &record.solution {
        object.insert("solution".into(), solution.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect());
    }
    let has = |variant: Variant| {
        let is_half = matches!(variant, Variant::FallingDiagonal | Variant::RisingDiagonal);
        layout.variants().contains(&variant) || is_half && layout.variants().contains(&Variant::Diagonal)
    };
    object
        .extend(keys::VARIANTS.iter().filter(|&&(_, variant)| has(variant)).map(|&(key, _)| (key.into(), true.into())));

    let extra_houses =
        layout.houses().iter().filter(|house| matches!(house.kind(), HouseKind::Window | HouseKind::Extra));
    let regions: Vec<Constraint> =
        extra_houses.map(|house| Constraint::Region { cells: house.cells().to_vec() }).collect();
    for constraint in regions.iter().chain(layout.constraints()) {
        if *constraint == Constraint::NonConsecutive {
            object.insert("nonconsecutive".into(), true.into());
        } else {
            let (key, item) = item(constraint, layout.size())?;
            object.entry(key).or_insert(json!([])).as_array_mut()?.push(item);
        }
    }
    for (key, unread) in &record.notes.unread_items {
        let items = object.entry(key).or_insert(json!([])).as_array_mut()?;
        match items.iter_mut().find(|item| key == "killercage" && **item == json!({ "cells": unread["cells"] })) {
            Some(bare_cage) => *bare_cage = unread.clone(),
            None => items.push(unread.clone()),
        }
    }
    Some(object)
}

fn grid(record: &Record) -> Value {
    let (puzzle, layout) = (&record.puzzle, record.puzzle.layout());
    let numbers = |digits: DigitSet| Value::from_iter(digits.iter().map(Digit::get));
    // Where the size is prime, the usual regions are the rows.
    let has_usual_regions =
        |cell: Cell| layout.region_of(cell).is_none() && crate::model::usual_box(layout.size()).0 == 1;
    let has_usual_regions = layout.cells().iter().all(|&cell| has_usual_regions(cell));
    let square = |(&cell, allowed): (&Cell, DigitSet)| {
        let mut fields = match (puzzle.clues().get(cell), allowed == layout.digits()) {
            (Some(clue), _) => json!({ "value": clue.get(), "given": true }),
            (None, true) => json!({}),
            (None, false) => json!({ "givenPencilMarks": numbers(allowed) }),
        };
        if let Some(entry) = record.progress.as_ref().and_then(|position| position.placed().get(cell)) {
            fields["value"] = entry.get().into();
        }
        let region = layout.region_of(cell).map(|region| region.number() - 1);
        if !has_usual_regions && region != Some(keys::usual_region(layout.size(), cell)) {
            fields["region"] = region.into();
        }
        fields
    };
    let mut squares: Vec<Value> = layout.cells().iter().zip(puzzle.allowed()).map(square).collect();
    for (index, remarks) in &record.notes.cell_fields {
        squares
            .iter_mut()
            .skip(*index)
            .take(1)
            .filter_map(Value::as_object_mut)
            .for_each(|fields| fields.extend(remarks.clone()));
    }
    squares.chunks(layout.size()).collect()
}

/// The list that a constraint belongs in, and its item there.
fn item(constraint: &Constraint, size: usize) -> Option<(&'static str, Value)> {
    let name = |cell: &Cell| Value::from(cell.to_string().to_uppercase());
    let names = |cells: &[Cell]| Value::from_iter(cells.iter().map(name));
    let cells = names(&constraint.cells(size));
    let valued = |mut item: Value, value: Option<u32>| {
        value.into_iter().for_each(|value| item["value"] = value.to_string().into());
        item
    };
    let outside = |clue: &Cell, value: u32| valued(json!({ "cell": name(clue) }), Some(value));
    Some(match constraint {
        Constraint::Cage { sum, .. } => ("killercage", valued(json!({ "cells": cells }), *sum)),
        Constraint::Region { .. } => ("extraregion", json!({ "cells": cells })),
        Constraint::Arrow { bulb, line } => {
            let mut bulb = bulb.clone();
            bulb.sort_unstable();
            ("arrow", json!({ "cells": names(&bulb), "lines": [names(line)] }))
        }
        Constraint::LittleKiller { clue, first, sum } => {
            let direction = name_of(
                &keys::DIRECTIONS,
                (first.row().cmp(&clue.row()) as i8, first.column().cmp(&clue.column()) as i8),
            );
            (
                "littlekillersum",
                valued(json!({ "cell": name(clue), "cells": cells, "direction": direction }), Some(*sum)),
            )
        }
        Constraint::Sandwich { clue, sum } => ("sandwichsum", outside(clue, *sum)),
        Constraint::XSum { clue, sum } => ("xsum", outside(clue, *sum)),
        Constraint::Skyscraper { clue, count } => ("skyscraper", outside(clue, *count)),
        &Constraint::Difference { difference, .. } => {
            ("difference", valued(json!({ "cells": cells }), (difference != 1).then_some(difference)))
        }
        &Constraint::Ratio { ratio, .. } => ("ratio", valued(json!({ "cells": cells }), (ratio != 2).then_some(ratio))),
        Constraint::X(_) => ("xv", json!({ "cells": cells, "value": "X" })),
        Constraint::V(_) => ("xv", json!({ "cells": cells, "value": "V" })),
        Constraint::NoOtherRatio => ("negative", "ratio".into()),
        Constraint::NoOtherXv => ("negative", "xv".into()),
        Constraint::Odd(cell) => ("odd", json!({ "cell": name(cell) })),
        Constraint::Even(cell) => ("even", json!({ "cell": name(cell) })),
        Constraint::Minimum(cell) => ("minimum", json!({ "cell": name(cell) })),
        Constraint::Maximum(cell) => ("maximum", json!({ "cell": name(cell) })),
        Constraint::Quadruple { digits, .. } => {
            ("quadruple", json!({ "cells": cells, "values": Value::from_iter(digits.iter().map(|digit| digit.get())) }))
        }
        Constraint::Clone { cells, copies } => ("clone", json!({ "cells": names(cells), "cloneCells": names(copies) })),
        &Constraint::Line { kind, .. } => {
            let is_usual = name_of(&keys::lines(size, None), kind).is_some();
            let gap = if let (LineKind::Whispers(gap) | LineKind::Lockout(gap), false) = (kind, is_usual) {
                Some(gap)
            } else {
                None
            };
            (name_of(&keys::lines(size, gap), kind)?, valued(json!({ "lines": [cells] }), gap))
        }
        &Constraint::Indexer { kind, .. } => (name_of(&keys::INDEXERS, kind)?, json!({ "cells": cells })),
        Constraint::NonConsecutive
        | Constraint::Relation { .. }
        | Constraint::Sum { .. }
        | Constraint::Sequence { .. } => return None,
    })
}
