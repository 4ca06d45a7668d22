//! A record as an f-puzzles object.

use serde_json::{Map, Value, json};

use super::keys;
use crate::format::Record;
use crate::format::base::terms::{extra_regions, name_of, named, refusal};
use crate::model::{Cell, Constraint, Digit, DigitSet, Quotable, Shape};

type Object = Map<String, Value>;

/// The object on a line, or what the format cannot hold.
pub fn write_line(record: &Record) -> Result<String, String> {
    Ok(format!("{}\n", Value::Object(write(record)?)))
}

pub fn write(record: &Record) -> Result<Object, String> {
    let (layout, mut object) = (record.puzzle.layout(), record.notes.fields.clone());
    if layout.span() != layout.size() {
        return Err("a samurai".into());
    }
    // An empty list of marks would mean that the cell may hold any digit.
    if record.puzzle.allowed().any(DigitSet::is_empty) {
        return Err("a cell without any candidate".into());
    }
    object.insert("size".into(), layout.size().into());
    object.insert("grid".into(), grid(record));
    object.extend(record.title.iter().map(|title| ("title".into(), title.as_str().into())));
    if let Some(Ok(solution)) = &record.solution {
        object.insert("solution".into(), solution.digits().iter().map(|digit| digit.map_or(0, Digit::get)).collect());
    }
    let variants = keys::VARIANTS.iter().filter(|&&(_, variant)| layout.has(variant));
    object.extend(variants.map(|&(key, _)| (key.into(), true.into())));

    for constraint in extra_regions(layout).iter().chain(layout.constraints()) {
        if *constraint == Constraint::NonConsecutive {
            object.insert("nonconsecutive".into(), true.into());
        } else {
            let (key, item) = item(constraint, layout.size()).ok_or_else(|| refusal(constraint))?;
            list(&mut object, key).push(item);
        }
    }
    for (key, unread) in &record.notes.unread_items {
        let items = list(&mut object, key);
        match items.iter_mut().find(|item| key == "killercage" && **item == json!({ "cells": unread["cells"] })) {
            Some(bare_cage) => *bare_cage = unread.clone(),
            None => items.push(unread.clone()),
        }
    }
    Ok(object)
}

/// Whether the format has a name for this constraint.
pub fn can_state(constraint: &Constraint, size: usize) -> bool {
    *constraint == Constraint::NonConsecutive || item(constraint, size).is_some()
}

/// The items under a key. Anything there that is no list makes way.
pub fn list<'o>(object: &'o mut Object, key: &str) -> &'o mut Vec<Value> {
    match object.entry(key).or_insert(Value::Null) {
        Value::Array(items) => items,
        other => {
            *other = json!([]);
            other.as_array_mut().expect("it has just been made a list")
        }
    }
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
    if let Some(name) = named(&keys::NEGATIVES, constraint.type_name()) {
        return Some(("negative", name.into()));
    }
    let mut item = place(constraint.describe().shape, size)?;
    let mut number = None;
    for (_, value) in constraint.quotables() {
        match value {
            Quotable::Number(value) => number = u32::try_from(value).ok(),
            Quotable::Digits(digits) => item["values"] = json!(digits),
            _ => return None,
        }
    }
    let key = if let &Constraint::Line { kind, .. } = constraint {
        // The usual gap is left out.
        number = number.filter(|_| name_of(&keys::lines(size, None), kind).is_none());
        name_of(&keys::lines(size, number), kind)?
    } else if let &Constraint::Indexer { kind, .. } = constraint {
        item = json!({ "cells": [item["cell"]] });
        name_of(&keys::INDEXERS, kind)?
    } else {
        named(&keys::LISTS, constraint.type_name())?
    };
    match (key, number) {
        // There a cage of 0 is one without a sum.
        ("killercage", Some(0)) => return None,
        ("xv", _) => item["value"] = constraint.type_name().to_uppercase().into(),
        ("difference", Some(1)) | ("ratio", Some(2)) | (_, None) => {}
        (_, Some(number)) => item["value"] = number.to_string().into(),
    }
    Some((key, item))
}

/// The fields of an item that say where it stands.
fn place(shape: Shape<'_>, size: usize) -> Option<Value> {
    let name = |cell: &Cell| Value::from(cell.to_string().to_uppercase());
    let names = |cells: &[Cell]| Value::from_iter(cells.iter().map(name));
    let cells = names(&shape.cells(size));
    Some(match shape {
        Shape::Cell(cell) | Shape::Outside(cell) => json!({ "cell": name(&cell) }),
        Shape::Pair(_) | Shape::Group(_) => json!({ "cells": cells }),
        Shape::Line(_) => json!({ "lines": [cells] }),
        Shape::Arrow { bulb, line } => {
            let mut bulb = bulb.to_vec();
            bulb.sort_unstable();
            json!({ "cells": names(&bulb), "lines": [names(line)] })
        }
        Shape::Diagonal { clue, first } => {
            let way = (first.row().cmp(&clue.row()) as i8, first.column().cmp(&clue.column()) as i8);
            json!({ "cell": name(&clue), "cells": cells, "direction": name_of(&keys::DIRECTIONS, way) })
        }
        Shape::Copies { cells, copies } => json!({ "cells": names(cells), "cloneCells": names(copies) }),
        Shape::Global | Shape::Weighted(_) | Shape::Groups(_) | Shape::Members { .. } => return None,
    })
}
