//! JSON holds every puzzle, and an edit to either of its two copies is never lost.

use ninefold::*;
use proptest::prelude::*;
use serde_json::{Value, json};

fn opened(text: impl ToString) -> Result<Record, String> {
    Reader::new(text.to_string().as_bytes()).into_only_record().map_err(|error| error.to_string())
}

fn stored(record: &Record) -> Value {
    serde_json::from_str(&Format::Json.write(record).unwrap()).unwrap()
}

/// A layout with any shape, regions, variants, extra houses and constraints. Parts that do not fit are left out.
fn any_layout(random: &mut Random) -> Layout {
    let size = [4, 4, 5, 6, 8, 9, 9, 9, 12, 16, 21][random.below(11)];
    let mut builder = Layout::builder(size);
    let mut offer = |add: &dyn Fn(LayoutBuilder) -> LayoutBuilder| {
        if add(builder.clone()).build().is_ok() {
            builder = add(builder.clone());
        }
    };
    let rows = 2 + random.below(2);
    let unmapped = random.below(2) * random.below(size);
    let slanted = (0..size * size).map(|index| (index / size + index % size) % size);
    let map = Vec::from_iter(slanted.map(|label| if label < unmapped { String::new() } else { label.to_string() }));
    match random.below(6) {
        0 => offer(&|builder| builder.samurai()),
        1 => offer(&|builder| builder.latin()),
        2 => offer(&|builder| builder.boxes(size / rows, rows)),
        3 => offer(&|builder| builder.regions(&map)),
        _ => {}
    }
    for _ in 0..random.below(3) {
        let variant = Variant::ALL[random.below(Variant::ALL.len())];
        offer(&|builder| builder.variant(variant));
    }
    if random.below(4) == 0 {
        let cells = Vec::from_iter((1..=size as u8).map(|row| Cell::new(row, 1 + random.below(size) as u8)));
        offer(&|builder| builder.house(cells.clone()));
    }
    let (first, second, modulus) = (Cell::new(1, 1), Cell::new(2, 3), 2 + random.below(4) as u8);
    let remainder = |&rest: &u8, digit: Digit| Some((2 * rest + digit.get()) % modulus).filter(|_| digit.get() != 3);
    let mut choices = Vec::from_iter(Constraint::catalogue().iter().map(|entry| entry.example().clone()));
    for _ in 0..3 {
        choices.extend([
            Constraint::relation([first, second], |a, b| (a.get() + 2 * b.get()) % modulus == 0),
            Constraint::Relation { cells: [first, second], allowed: vec![DigitSet::up_to(2); random.below(30)] },
            Constraint::Sum { terms: vec![(-2, first), (modulus.into(), second), (0, first)], total: -1 },
            Constraint::Cage { cells: vec![second, first], sum: [None, Some(0)][random.below(2)] },
            Constraint::Sequence {
                cells: vec![second, first],
                automaton: Automaton::new(size, 0, remainder, |&rest| rest == 1).unwrap(),
            },
        ]);
    }
    for _ in 0..random.below(2) * random.below(6) {
        let constraint = &choices[random.below(choices.len())];
        offer(&|builder| builder.constraint(constraint.clone()));
    }
    builder.build().unwrap()
}

/// From no clues to many, perhaps with pencil marks, a title and a player's digit.
fn any_record(random: &mut Random) -> Record {
    let layout = any_layout(random);
    let digit = |random: &mut Random| Digit::new(1 + random.below(layout.size()) as u8).unwrap();
    let mut marks = vec![layout.digits(); layout.cells().len()];
    for _ in 0..[0, 1, 2, 20][random.below(4)] {
        marks[random.below(layout.cells().len())] = digit(random).into();
    }
    if random.below(3) == 0 {
        marks[0] = [DigitSet::EMPTY, layout.digits() - digit(random)][random.below(2)];
    }
    let mut record = Record::from(Puzzle::from_marks(&layout, marks).unwrap());
    if random.below(2) == 0 {
        let mut entries = Grid::empty(&layout);
        entries.set(Cell::new(2, 2), Some(digit(random))).unwrap();
        record.progress = Some(Position::with_entries(&record.puzzle, &entries));
        record.title = Some("A \"title\"".into());
    }
    record
}

proptest! {
    #[test]
    fn any_record_survives_json(seed: u64) {
        let record = any_record(&mut Random::new(seed));
        let text = Format::Json.write(&record).unwrap();
        let back = opened(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        prop_assert_eq!(&back.puzzle, &record.puzzle, "{}", text);
        prop_assert_eq!(&back.progress, &record.progress, "{}", text);
        prop_assert_eq!(Format::Json.write(&back).unwrap(), text);
    }
}

/// A 4x4 with one cage of 3, as ninefold stores it.
fn small_killer() -> Value {
    let cage = json!({ "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 3 });
    stored(&opened(json!({ "puzzle": ".".repeat(16), "constraints": [cage], "author": "Ann" })).unwrap())
}

fn cage_sum(object: &Value) -> Result<Value, String> {
    Ok(json!(opened(object)?.puzzle.layout().constraints())[0]["sum"].clone())
}

#[test]
fn the_copy_that_was_edited_is_followed() {
    let edited = |own: u32, copy: u32| {
        let mut object = small_killer();
        object["constraints"][0]["sum"] = own.into();
        object["fpuzzles"]["killercage"][0]["value"] = copy.to_string().into();
        object
    };
    assert_eq!(cage_sum(&edited(3, 3)), Ok(json!(3)));
    assert_eq!(cage_sum(&edited(5, 3)), Ok(json!(5)));
    assert_eq!(cage_sum(&edited(3, 6)), Ok(json!(6)));
    assert_eq!(cage_sum(&edited(7, 7)), Ok(json!(7)));
    assert!(cage_sum(&edited(5, 6)).unwrap_err().contains("state different puzzles"));

    let mut unchecked = edited(5, 3);
    unchecked["checksums"] = Value::Null;
    assert!(cage_sum(&unchecked).unwrap_err().contains("state different puzzles"));

    let mut with_a_clue = small_killer();
    with_a_clue["puzzle"] = "1...............".into();
    assert_eq!(opened(with_a_clue).unwrap().puzzle.to_string(), "1...............");
}

#[test]
fn stored_checksums_stay_valid() {
    assert_eq!(small_killer()["checksums"], json!({ "own": "54297def", "fpuzzles": "da883ff1" }));
}

#[test]
fn either_copy_opens_alone_and_constraints_that_are_no_list_are_ignored() {
    for (name, value) in [("constraints", Value::Null), ("constraints", json!("killer")), ("fpuzzles", Value::Null)] {
        let mut object = small_killer();
        object[name] = value;
        assert_eq!(cage_sum(&object), Ok(json!(3)), "{object}");
        assert_eq!(opened(object).unwrap().notes.author(), Some("Ann"));
    }
}

#[test]
fn the_author_and_the_rules_in_words_are_kept_with_any_constraints() {
    for constraints in [json!([]), json!([{ "type": "sum", "cells": ["r1c1"], "total": 2 }])] {
        let object = json!({ "puzzle": ".".repeat(16), "constraints": constraints, "author": "Ann", "rules": "None." });
        let back = opened(stored(&opened(object).unwrap())).unwrap();
        assert_eq!((back.notes.author(), back.notes.ruleset()), (Some("Ann"), Some("None.")));
    }
}

#[test]
fn constraints_are_never_dropped_from_the_puzzles_beside_them() {
    let constraints = json!([{ "type": "no-other-xv" }]);
    let record = opened(json!({ "puzzles": [crate::PUZZLE], "constraints": constraints })).unwrap();
    assert_eq!(record.puzzle.layout().constraints(), [Constraint::NoOtherXv]);
    assert!(opened(json!({ "puzzle": { "puzzle": crate::PUZZLE }, "constraints": constraints })).is_err());
    let refusal = opened(json!({ "puzzle": crate::PUZZLE, "constraints": [{ "type": "odd" }] }));
    assert_eq!(
        refusal.unwrap_err(),
        r#"line 1: constraints[0].cell: this field is missing; an example is {"cell":"r1c1","type":"odd"}"#
    );
}

#[test]
fn constraints_in_the_wrong_place_are_refused() {
    let odd = json!({ "type": "odd", "cell": "r1c1" });
    for (name, value) in [("constraints", odd.clone()), ("contraints", json!([odd])), ("rules", json!([odd]))] {
        let refusal = opened(json!({ "puzzle": crate::PUZZLE, name: value })).unwrap_err();
        assert_eq!(opened(json!({ "puzzles": [crate::PUZZLE], name: value })).unwrap_err(), refusal);
        assert!(refusal.starts_with(&format!("line 1: `{name}` has a constraint")), "{refusal}");
    }
    assert!(opened(json!({ "puzzle": crate::PUZZLE, "constraints": "none", "source": { "type": "book" } })).is_ok());
}

#[test]
fn variants_count_wherever_they_are_named() {
    let variants = |object| opened(object).unwrap().puzzle.layout().variants().to_vec();
    assert_eq!(variants(json!({ "puzzle": crate::PUZZLE, "variant": "diagonal" })), [Variant::Diagonal]);
    assert_eq!(variants(json!({ "puzzle": crate::PUZZLE, "variants": "anti-king, diagonal" })).len(), 2);
    assert_eq!(variants(json!({ "puzzles": [crate::PUZZLE], "variants": ["diagonal"] })), [Variant::Diagonal]);
    assert_eq!(variants(json!({ "puzzles": [crate::PUZZLE], "variant": "diagonal" })), [Variant::Diagonal]);
    assert_eq!(variants(json!({ "puzzle": crate::PUZZLE, "variant": "classic" })), []);
}

#[test]
fn a_cage_of_zero_does_not_become_one_without_a_sum() {
    let cage = json!({ "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 0 });
    let record = opened(json!({ "puzzle": crate::PUZZLE, "constraints": [cage] })).unwrap();
    assert!(Format::Fpuzzles.write(&record).is_err());
    assert_eq!(opened(stored(&record)).unwrap().puzzle, record.puzzle);
}

#[test]
fn cells_counted_from_zero_are_told_where_the_count_starts() {
    let refusal = opened(json!({ "puzzle": crate::PUZZLE, "constraints": [{ "type": "odd", "cell": "r0c3" }] }));
    assert!(refusal.unwrap_err().ends_with("has r0c3, which is outside the grid; the first cell is r1c1"));
}

#[test]
fn a_puzzle_too_large_to_read_back_is_not_written() {
    let anything = Constraint::relation([Cell::new(1, 1), Cell::new(5, 5)], |_, _| true);
    let layout = vec![anything; 700].into_iter().fold(Layout::builder(16), LayoutBuilder::constraint).build().unwrap();
    let error = Format::Json.write(&Puzzle::new(Grid::empty(&layout)).into()).unwrap_err();
    assert_eq!(error.to_string(), "the json format cannot hold a puzzle of more than 1 MiB");
}
