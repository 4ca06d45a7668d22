//! The fields in which ninefold's own JSON states the rules of a puzzle.

use serde_json::{Map, Value, json};

use super::copies;
use crate::format::base::notes::REMARK_LISTS;
use crate::format::base::rules::Rules;
use crate::format::kinds::field_names::{speaks_of_rules, states_a_rule, unread_rule};
use crate::format::kinds::{fpuzzles, line};
use crate::format::text::sizes::SAMURAI_SPAN;
use crate::format::{Notes, Record};
use crate::model::{
    Cell, Constraint, Digit, DigitSet, Grid, HouseKind, Layout, LayoutError, Puzzle, Variant, usual_box,
};

type Object = Map<String, Value>;

const VARIANT_FIELDS: [&str; 2] = ["variant", "variants"];

/// In a map of regions: a cell that is in none.
const NO_REGION: char = '.';

/// The fields that say what the line of clues does not: the rules of the layout, the pencil marks and the notes.
pub fn write(puzzle: &Puzzle, notes: &Notes) -> Object {
    let layout = puzzle.layout();
    let mut fields = Object::new();
    if puzzle.has_marks() {
        fields.insert("marks".into(), line::sukaku(puzzle).into());
    }
    if !layout.variants().is_empty() {
        fields.insert("variants".into(), json!(layout.variants()));
    }
    let has_copy = needs_fpuzzles(layout) || *notes != Notes::default();
    if !layout.is_standard() {
        let (name, value) = regions(layout);
        let is_usual = name == "boxes" && value == json!(usual_box(layout.size()));
        if !(is_usual && needs_fpuzzles(layout)) {
            fields.insert(name.into(), value);
        }
    }
    if has_copy || may_be_misread(puzzle) {
        fields.insert("size".into(), layout.size().into());
        fields.insert("constraints".into(), constraints(layout));
    }
    for (name, text) in [("author", notes.author()), ("rules", notes.ruleset())] {
        if let Some(text) = text {
            fields.insert(name.into(), text.into());
        }
    }
    for name in REMARK_LISTS {
        fields.extend(Some(notes.remarks(name)).filter(|list| !list.is_empty()).map(|list| (name.into(), list.into())));
    }
    if has_copy {
        let copy = fpuzzles::write(&Record { notes: notes.clone(), ..puzzle.clone().into() }).ok();
        copies::add(&mut fields, puzzle, copy);
    }
    fields
}

/// Whether a reader that does not know `constraints` can learn the rules only from an f-puzzles copy.
fn needs_fpuzzles(layout: &Layout) -> bool {
    if layout.is_standard() {
        return false;
    }
    !layout.constraints().is_empty()
        || has_cells_outside_regions(layout)
        || layout.houses().iter().any(|house| house.kind() == HouseKind::Extra)
}

fn has_cells_outside_regions(layout: &Layout) -> bool {
    let inside = layout.cells().iter().filter(|&&cell| layout.region_of(cell).is_some()).count();
    0 < inside && inside < layout.cells().len()
}

/// Whether a reader that has to guess the shape and the symbols could take the line for another puzzle.
fn may_be_misread(puzzle: &Puzzle) -> bool {
    let size = puzzle.layout().size();
    let is_samurai = puzzle.layout().span() != size;
    let mut digits = puzzle.clues().filled().map(|(_, digit)| digit.get()).peekable();
    // Letters alone would be read as an alphabet in which A is 1.
    let has_only_letters = digits.peek().is_some() && digits.all(|digit| digit > 9);
    // A 4x4 samurai has as many cells as an 8x8, and a 21x21 as many as the drawing of a 9x9 samurai.
    let has_a_twin = is_samurai && size == 4 || size == SAMURAI_SPAN;
    has_only_letters || has_a_twin || puzzle.has_marks() && (is_samurai || size != 9)
}

/// The field `boxes` or `regions`.
fn regions(layout: &Layout) -> (&'static str, Value) {
    let label =
        |&cell: &Cell| layout.region_of(cell).map_or(NO_REGION, |region| (b'A' - 1 + region.number() as u8) as char);
    match layout.cells().iter().find_map(|&cell| layout.region_of(cell)) {
        None => ("boxes", false.into()),
        Some(first) if first.kind() == HouseKind::Box => {
            let corner = first.cells()[layout.size() - 1];
            ("boxes", json!([corner.row(), corner.column()]))
        }
        Some(_) => ("regions", layout.cells().iter().map(label).collect::<String>().into()),
    }
}

/// An extra house is listed as a region with as many cells as there are digits.
fn constraints(layout: &Layout) -> Value {
    let extra_houses = layout.houses().iter().filter(|house| house.kind() == HouseKind::Extra);
    let regions = extra_houses.map(|house| Constraint::Region { cells: house.cells().to_vec() });
    let others = layout.constraints().iter().map(|constraint| constraint.for_size(layout.size()));
    regions.chain(others).map(|constraint| json!(constraint)).collect()
}

/// The `constraints` of an object. Data sets use that name for other things too, so only a list counts, and not one
/// that just names the rules in its `fpuzzles`.
pub fn constraint_list(object: &Object) -> Option<&Value> {
    let has_names = |list: &Value| list[0].is_string() || list[0].is_null() && !object.contains_key("puzzle");
    object.get("constraints").filter(|list| list.is_array() && !(object.contains_key("fpuzzles") && has_names(list)))
}

/// The rules that an object states for each puzzle of its list, in the right place or not.
pub fn shared_rules(object: &Object) -> Object {
    let is_rule = |&(name, value): &(&String, &Value)| {
        name == "boxes" || speaks_of_rules(name) || has_stray_constraint(name, value)
    };
    object.iter().filter(is_rule).map(|(name, value)| (name.clone(), value.clone())).collect()
}

/// Refuses an object with rules in a place where they would be lost.
pub fn refuse_stray_rules(object: &Object) -> Result<(), String> {
    for (name, value) in object {
        let is_unread = match (name.as_str(), value) {
            _ if has_stray_constraint(name, value) => {
                return Err(format!("`{name}` has a constraint, which is read only from a list named `constraints`"));
            }
            // That copy states every rule, so other fields only speak of them.
            _ if object.contains_key("fpuzzles") => false,
            ("constraints" | "variant" | "variants", _)
            | ("regions", Value::String(_))
            | ("zones", Value::Array(_)) => false,
            (_, Value::String(text)) => speaks_of_rules(name) && states_a_rule(name, text),
            (_, Value::Bool(true)) => speaks_of_rules(name) && states_a_rule(name, "true"),
            (_, Value::Array(items)) => !items.is_empty() && speaks_of_rules(name),
            (_, Value::Object(fields)) => !fields.is_empty() && speaks_of_rules(name),
            _ => false,
        };
        if is_unread {
            return Err(unread_rule(name));
        }
    }
    Ok(())
}

/// A constraint is known by its content, so no misspelling of `constraints` gets through.
fn has_stray_constraint(name: &str, value: &Value) -> bool {
    // Every field of every row of a data set comes here, and a failed reading costs a message.
    let is_constraint = |value: &Value| value.get("type").is_some() && Constraint::from_json(value).is_ok();
    match value {
        Value::Array(items) => name != "constraints" && items.iter().any(is_constraint),
        value => is_constraint(value),
    }
}

/// The names in a list `variants` must all be known. Data sets also keep labels such as "classic" in a text `variant`, so
/// a text counts only if it names variants.
pub fn variants(object: &Object) -> Result<Vec<Variant>, String> {
    let texts = VARIANT_FIELDS.into_iter().filter_map(|name| object.get(name)?.as_str());
    let named = texts.flat_map(|text| text.split(',')).filter_map(|name| name.trim().parse().ok()).map(Ok);
    let listed = object.get("variants").and_then(Value::as_array).into_iter().flatten();
    let listed = listed.map(|name| name.as_str().unwrap_or("").parse().map_err(|error| format!("{error}")));
    named.chain(listed).collect()
}

/// The labels of a map that has a character for each cell, and leaves some cells in no region.
pub fn partial_map(map: &str) -> Option<Vec<String>> {
    let is_partial = map.contains(NO_REGION) && map.chars().all(|label| label == NO_REGION || label.is_alphanumeric());
    let label = |label: char| if label == NO_REGION { String::new() } else { label.to_string() };
    is_partial.then(|| map.chars().map(label).collect())
}

/// The puzzle of an object whose `puzzle` and `marks` are lines in the standard symbols that fit its `size`. Nothing is
/// guessed. Any other object gives `None`.
pub fn read_exactly(object: &Object, rules: &Rules) -> Option<Result<Puzzle, LayoutError>> {
    let length = |name: &str| Some(object.get(name)?.as_str()?.len() as u64);
    // By themselves, the 64 marks of a 4x4 would pass for the clues of an 8x8.
    let size = object.get("size").map_or_else(|| length("marks")?.checked_div(length("puzzle")?), Value::as_u64)?;
    let size = usize::from(Digit::new(size.try_into().ok()?)?.get());
    let clues = standard_line(object.get("puzzle")?, size)?;
    let marks = match object.get("marks").filter(|marks| !marks.is_null()) {
        Some(marks) => Some(standard_marks(marks, size).filter(|marks| marks.len() == clues.len())?),
        None => None,
    };
    // The five grids of a samurai share four boxes.
    let builder = match clues.len() {
        cells if cells == size * size => rules.builder(size, None),
        cells if cells == 5 * size * size - 4 * size => rules.builder(size, None).samurai(),
        _ => return None,
    };
    Some(builder.build().map(|layout| match marks {
        Some(marks) => Puzzle::from_checked_marks(&layout, marks),
        None => Puzzle::new(Grid::from_digits(&layout, clues)),
    }))
}

fn standard_line(line: &Value, size: usize) -> Option<Vec<Option<Digit>>> {
    let cell = |symbol: char| match symbol {
        '.' => Some(None),
        _ => DigitSet::up_to(size).digit_written(symbol).ok().map(Some),
    };
    line.as_str()?.chars().map(cell).collect()
}

/// The digits of each cell, if each stands in its own place.
fn standard_marks(line: &Value, size: usize) -> Option<Vec<DigitSet>> {
    let places = standard_line(line, size)?;
    let is_in_place = |(place, digit): (usize, &Option<Digit>)| digit.is_none_or(|digit| digit.index() == place % size);
    let is_sound = places.len().is_multiple_of(size) && places.iter().enumerate().all(is_in_place);
    is_sound.then(|| places.chunks(size).map(|cell| cell.iter().flatten().copied().collect()).collect())
}
