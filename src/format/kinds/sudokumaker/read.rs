//! A SudokuMaker object as a record.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::rules::{Entry, each};
use super::types::{DRAWINGS, FOG, GIVENS, REGIONS, SCRIPT, SUDOKU_RULES, VARIANTS};
use crate::format::base::Rules;
use crate::format::base::setup::{Setup, unsupported};
use crate::format::base::terms::{digit, name_bans, named, number};
use crate::format::{Fault, Notes, Record};
use crate::model::{Cell, Constraint, Digit};

type Object = Map<String, Value>;

/// Old files say `sudoku` for `puzzle`.
fn puzzle_in(object: &Object) -> Option<&Value> {
    object.get("puzzle").or(object.get("sudoku")).filter(|puzzle| puzzle.is_object())
}

pub fn is_puzzle(object: &Object) -> bool {
    puzzle_in(object)
        .is_some_and(|puzzle| object.contains_key("formatVersion") || puzzle["constraints"][0]["type"].is_number())
}

pub fn read(object: &Object, line: u64, given: &Rules) -> Result<Record, Fault> {
    let puzzle = puzzle_in(object).unwrap_or(&Value::Null);
    let refusal = |cause: String| Fault::Syntax(format!("this SudokuMaker puzzle {cause}"));
    let listed = puzzle["constraints"].as_array().into_iter().flatten().zip(1..);
    let entries = Vec::from_iter(listed.filter(|(entry, _)| entry["disabled"] != true));
    let has = |kind: u64| entries.iter().any(|(entry, _)| entry["type"] == kind);

    let has_lines = entries.iter().any(|(entry, _)| entry["type"] == SUDOKU_RULES && entry["areas"][0].is_null());
    let mut reading = Reading {
        setup: Setup::new(size_of(puzzle, has_lines).map_err(refusal)?)?,
        regions: Vec::new(),
        notes: Notes::default(),
        drops_zeros: object.get("formatVersion").is_some_and(|version| version == "1.0.0"),
    };
    let scripts = entries.iter().filter(|(entry, _)| entry["type"] == SCRIPT && entry["solverIgnored"] != true);
    let scripts = Vec::from_iter(scripts.map(|(entry, _)| name_of(entry)));
    if !scripts.is_empty() && !given.skips_scripts {
        return Err(Fault::Scripts(scripts));
    }
    for &(entry, place) in &entries {
        let placed = |fault: String| {
            refusal(format!("has a constraint (number {place}, of type {}) that {fault}", entry["type"]))
        };
        reading.add(entry).map_err(placed)?;
    }
    for (kind, (field, noun)) in DRAWINGS {
        let lists =
            entries.iter().filter(|(entry, _)| entry["type"] == kind).filter_map(|(entry, _)| entry[field].as_array());
        reading.notes.leave_out_some(lists.map(Vec::len).sum(), noun);
    }
    let digits = reading.cells(&puzzle["cells"], has(GIVENS)).map_err(refusal)?;

    let Reading { mut setup, regions, mut notes, .. } = reading;
    setup.set_regions(regions);
    name_bans(&mut setup.constraints);
    let mut record = setup.record(given, line)?;
    let text = |field: &str| puzzle[field].as_str().filter(|text| !text.trim().is_empty());
    for (field, key) in [("author", "author"), ("comment", "ruleset")] {
        text(field).into_iter().for_each(|text| notes.set_text(key, text));
    }
    (record.title, record.notes) = (text("name").map(str::to_owned), notes);
    record.add_entries(digits);
    record.recognise_own_wording();
    Ok(record)
}

/// `has_lines` says whether the rows and columns of a custom grid are a rule.
fn size_of(puzzle: &Value, has_lines: bool) -> Result<usize, String> {
    let field = |name: &str, usual: u32| match &puzzle[name] {
        Value::Null => Ok(usual as usize),
        value => number(value)
            .map(|number| number as usize)
            .ok_or_else(|| format!("has the `{name}` {value}, where a number is needed")),
    };
    if puzzle["type"] != "custom" {
        return field("size", 9);
    }
    let (width, height, lowest, highest) =
        (field("width", 9)?, field("height", 9)?, field("minDigit", 1)?, field("maxDigit", 9)?);
    Err(unsupported(&if width != height {
        format!("has a custom grid of {height}x{width} cells that is not square")
    } else if (lowest, highest) != (1, width) {
        format!("has a custom grid of {height}x{width} cells with the digits {lowest} to {highest}")
    } else if !has_lines {
        "has a custom grid whose rows and columns may repeat digits".to_owned()
    } else {
        return Ok(width);
    }))
}

fn name_of(entry: &Value) -> String {
    let name = entry["definition"]["name"].as_str().or(entry["name"].as_str());
    name.map_or_else(|| format!("type {}", entry["type"]), str::to_owned)
}

struct Reading {
    setup: Setup,
    regions: Vec<Vec<Cell>>,
    notes: Notes,
    /// In the first version, 0 stands for an outside clue that is not filled in, but for a sandwich.
    drops_zeros: bool,
}

impl Reading {
    fn add(&mut self, entry: &Value) -> Result<(), String> {
        let kind = entry["type"].as_u64().ok_or("has no number as its type")?;
        if named(&DRAWINGS, kind).is_some() {
            return Ok(());
        }
        if kind == SCRIPT || entry["solverIgnored"] == true {
            let noun = if kind == SCRIPT { "script" } else { "unchecked rule" };
            self.notes.leave_out(format!("the {noun} {:?}", name_of(entry)));
        } else if let Some(variant) = named(&VARIANTS, kind) {
            self.setup.variants.push(variant);
        } else if kind == REGIONS {
            let mut regions: BTreeMap<i64, Vec<Cell>> = BTreeMap::new();
            let labels = each(&entry["regions"], |label| {
                label.as_i64().ok_or_else(|| format!("has the region {label}, where a number is needed"))
            })?;
            if labels.len() > self.setup.allowed.len() {
                return Err(format!("has {} cells, but the grid has {}", labels.len(), self.setup.allowed.len()));
            }
            for (index, label) in labels.into_iter().enumerate().filter(|&(_, label)| label >= 0) {
                regions.entry(label).or_default().push(self.setup.cell(index));
            }
            self.regions.extend(regions.into_values());
        } else if ![GIVENS, SUDOKU_RULES].contains(&kind) && !FOG.contains(&kind) {
            let is_unset = |constraint: &Constraint| {
                use Constraint::*;
                self.drops_zeros
                    && matches!(
                        constraint,
                        LittleKiller { sum: 0, .. } | XSum { sum: 0, .. } | Skyscraper { count: 0, .. }
                    )
            };
            let constraints = Entry { fields: entry, size: self.setup.size }.constraints(kind)?;
            self.setup
                .constraints
                .extend(Vec::from_iter(constraints.into_iter().filter(|constraint| !is_unset(constraint))));
        }
        Ok(())
    }

    /// The digit in each cell. Those that are given become clues, if clues are turned on.
    fn cells(&mut self, cells: &Value, has_givens: bool) -> Result<Vec<Option<Digit>>, String> {
        let (listed, needed) = (cells.as_array().map_or(&[][..], Vec::as_slice), self.setup.allowed.len());
        if listed.len() > needed {
            return Err(format!("has {} cells, but its grid has {needed}", listed.len()));
        }
        let mut digits = vec![None; needed];
        for (index, cell) in
            listed.iter().enumerate().filter(|(_, cell)| !cell["value"].is_null() && cell["value"] != 0)
        {
            let digit = digit(&cell["value"], self.setup.size);
            let digit = digit.map_err(|fault| format!("{fault}, at {}", self.setup.cell(index)))?;
            digits[index] = Some(digit);
            if has_givens && cell["given"] == true {
                self.setup.allowed[index] = digit.into();
            }
        }
        Ok(digits)
    }
}
