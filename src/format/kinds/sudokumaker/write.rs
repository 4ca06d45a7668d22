//! A record as a SudokuMaker object. A style that is left out is the usual one.

use serde_json::{Value, json};

use super::places::Places;
use super::types::*;
use crate::format::Record;
use crate::format::base::terms::{
    as_bans, extra_regions, look_and_say_clue, name_of, refusal, remainder_groups, thirds,
};
use crate::model::look::{Ends, Look, hex};
use crate::model::{Banned, Cell, Constraint, Digit, DigitSet, EdgeMark, Layout, LineKind};

/// The object on a line, or what the format cannot hold.
pub fn write(record: &Record) -> Result<String, String> {
    let (puzzle, layout) = (&record.puzzle, record.puzzle.layout());
    if layout.span() != layout.size() || puzzle.has_marks() {
        return Err(if puzzle.has_marks() { "a puzzle of pencil marks" } else { "a samurai" }.into());
    }
    // Setters keep the solution in the grid, as digits that are not given.
    let solution = record.solution.iter().flatten();
    let entries = record.progress.iter().map(|position| position.placed()).chain(solution).next();
    let cell = |&cell: &Cell| match (puzzle.clues().get(cell), entries.and_then(|entries| entries.get(cell))) {
        (Some(clue), _) => json!({ "value": clue.get(), "given": true }),
        (None, Some(entry)) => json!({ "value": entry.get() }),
        (None, None) => json!({}),
    };
    let fields = json!({
        "name": record.title.as_deref().unwrap_or(""),
        "author": record.notes.author().unwrap_or(""),
        "comment": record.notes.text("ruleset").unwrap_or(""),
        "type": "sudoku",
        "size": layout.size(),
        "cells": Value::from_iter(layout.cells().iter().map(cell)),
        "constraints": entries_of(layout)?,
    });
    Ok(format!("{}\n", json!({ "formatVersion": "1.5.0", "puzzle": fields })))
}

fn entries_of(layout: &Layout) -> Result<Vec<Value>, String> {
    let mut list = List { layout, places: Places(layout.size()), entries: Vec::new() };
    let region = |&cell: &Cell| layout.region_of(cell).map_or(-1, |region| region.number() as i64 - 1);
    list.entries.push(json!({ "type": GIVENS }));
    if layout.cells().iter().any(|cell| region(cell) >= 0) {
        list.entries.push(json!({ "type": REGIONS, "regions": Value::from_iter(layout.cells().iter().map(region)) }));
    }
    list.entries
        .extend(VARIANTS.iter().filter(|&&(_, variant)| layout.has(variant)).map(|(kind, _)| json!({ "type": kind })));
    for constraint in extra_regions(layout).iter().chain(layout.leaves()) {
        list.add(constraint).ok_or_else(|| refusal(constraint))?;
    }
    Ok(list.entries)
}

struct List<'a> {
    layout: &'a Layout,
    places: Places,
    entries: Vec<Value>,
}

impl List<'_> {
    /// `None` if no type states the constraint.
    fn add(&mut self, constraint: &Constraint) -> Option<()> {
        use Constraint::*;
        let (size, places) = (self.layout.size(), self.places);
        let numbers = |cells: &[Cell]| Value::from_iter(cells.iter().map(|&cell| places.number_of_cell(cell)));
        let (cells, of) = (numbers(&constraint.cells(size)), |kind: u64| json!({ "type": kind }));
        let mark =
            |cells: [Cell; 2], value: u32| Some(json!({ "edge": places.number_of_edge(cells)?, "value": value }));
        let outside = |clue: Cell, value: u32| json!({ "outerCell": places.number_of_outer(clue), "value": value });
        let (entry, field, item) = match constraint {
            Cage { sum: Some(0), .. } => return None,
            Cage { sum, .. } => (of(KILLER_CAGES), "cages", json!({ "cells": cells, "value": sum.unwrap_or(0) })),
            Region { .. } => return self.alone(json!({ "type": DIFFERENT_VALUES, "cells": cells })),
            LookAndSay { counts, .. } => {
                (of(LOOK_AND_SAY), "cages", json!({ "cells": cells, "value": look_and_say_clue(counts)? }))
            }
            Arrow { bulb, line } => {
                let mut bulb = bulb.clone();
                bulb.sort_unstable();
                (of(ARROW), "bulbsWithArrows", json!({ "bulbCells": numbers(&bulb), "arrows": [numbers(line)] }))
            }
            &LittleKiller { clue, first, sum } => {
                let mut item = outside(clue, sum);
                item["diagonal"] =
                    if (first.row() > clue.row()) == (first.column() > clue.column()) { -1 } else { 1 }.into();
                (of(LITTLE_KILLERS), "clues", item)
            }
            &Sandwich { clue, sum } => (of(SANDWICH_SUMS), "clues", outside(clue, sum)),
            &XSum { clue, sum } => (of(X_SUMS), "clues", outside(clue, sum)),
            &Skyscraper { clue, count } => (of(SKYSCRAPERS), "clues", outside(clue, count)),
            &NumberedRoom { clue, digit } => (of(NUMBERED_ROOMS), "clues", outside(clue, digit.get().into())),
            &Difference { cells, difference } => (of(DIFFERENCE), "clues", mark(cells, difference)?),
            &Ratio { cells, ratio } => (of(RATIO), "clues", mark(cells, ratio)?),
            &X(cells) => (of(XV), "clues", mark(cells, 10)?),
            &V(cells) => (of(XV), "clues", mark(cells, 5)?),
            NonConsecutive if !self.has_any(EdgeMark::DOTS) => return self.alone(of(NON_CONSECUTIVE)),
            NonConsecutive | NoOtherRatio | NoOtherXv | Ban { .. } => {
                return as_bans(constraint, self.layout.leaves())
                    .into_iter()
                    .try_for_each(|(banned, unless)| self.ban(banned, &unless));
            }
            Odd(_) => (of(ODD), "cells", cells[0].clone()),
            Even(_) => (of(EVEN), "cells", cells[0].clone()),
            Minimum(_) => (of(MINIMUM), "cells", cells[0].clone()),
            Maximum(_) => (of(MAXIMUM), "cells", cells[0].clone()),
            Indexer { kind, .. } => (of(name_of(&INDEXERS, *kind)?), "cells", cells[0].clone()),
            Quadruple { cells, digits } => {
                (of(QUADRUPLE), "clues", json!({ "corner": places.number_of_corner(cells)?, "digits": digits }))
            }
            Clone { cells, copies } => {
                let groups = Value::from_iter(cells.iter().zip(copies).map(|(&cell, &copy)| numbers(&[cell, copy])));
                return self.alone(json!({ "type": CLONE, "groups": groups }));
            }
            SameValues { groups } if groups[0].len() == 1 => {
                return self.alone(json!({ "type": CLONE, "groups": [cells] }));
            }
            GlobalEntropy { groups } => return self.alone(json!({ "type": GLOBAL_ENTROPY, "groups": bits(groups) })),
            GroupLine { groups, .. } => {
                (in_its_colour(json!({ "type": ENTROPY_LINES, "groups": bits(groups) }), constraint), "lines", cells)
            }
            Line { kind: kind @ (LineKind::Thermometer | LineKind::SlowThermometer), .. } => {
                (json!({ "type": THERMOMETER, "slow": *kind == LineKind::SlowThermometer }), "thermometers", cells)
            }
            Line { kind, .. } => (line_entry(*kind, constraint, size)?, "lines", cells),
            _ => return None,
        };
        self.append(entry, field, item)
    }

    fn alone(&mut self, entry: Value) -> Option<()> {
        self.entries.push(entry);
        Some(())
    }

    /// Adds an item to a list in the entry that has all the fields of `entry`.
    fn append(&mut self, entry: Value, field: &str, item: Value) -> Option<()> {
        let fields = entry.as_object()?;
        let known = self.entries.iter().position(|other| fields.iter().all(|(name, value)| other[name] == *value));
        let place = known.unwrap_or(self.entries.len());
        self.entries.extend(known.is_none().then_some(entry));
        self.entries[place].as_object_mut()?.entry(field).or_insert(json!([])).as_array_mut()?.push(item);
        Some(())
    }

    fn has_any(&self, marks: &[EdgeMark]) -> bool {
        self.layout.leaves().any(|leaf| leaf.edge_mark().is_some_and(|mark| marks.contains(&mark)))
    }

    /// A ban belongs to the entry of its marks, which always lift it. Those of the other colour may.
    fn ban(&mut self, banned: Banned, unless: &[EdgeMark]) -> Option<()> {
        let (kind, value, own, other) = match banned {
            Banned::Difference(value) => {
                (DIFFERENCE, value, EdgeMark::WhiteDot, Some((EdgeMark::BlackDot, "overrideNegativeRatios")))
            }
            Banned::Ratio(value) => {
                (RATIO, value, EdgeMark::BlackDot, Some((EdgeMark::WhiteDot, "overrideNegativeDifferences")))
            }
            Banned::Sum(value @ (5 | 10)) => (XV, value, EdgeMark::Xv, None),
            Banned::Sum(_) => return None,
        };
        let is_foreign = |mark: &&EdgeMark| **mark != own && other.is_none_or(|(other, _)| **mark != other);
        if self.has_any(&[own]) && !unless.contains(&own)
            || unless.iter().filter(is_foreign).any(|&mark| self.has_any(&[mark]))
        {
            return None;
        }
        self.append(json!({ "type": kind }), "negative", value.into())?;
        let Some((other, flag)) = other.filter(|&(other, _)| self.has_any(&[other])) else { return Some(()) };
        let entry = self.entries.iter_mut().find(|entry| entry["type"] == kind)?.as_object_mut()?;
        (*entry.entry(flag).or_insert(unless.contains(&other).into()) == unless.contains(&other)).then_some(())
    }
}

fn line_entry(kind: LineKind, line: &Constraint, size: usize) -> Option<Value> {
    let entry = match kind {
        LineKind::Whispers(gap) => json!({ "type": WHISPER, "minDifference": gap }),
        LineKind::RegionSum => json!({ "type": REGION_SUM_LINE, "singleRegionTotals": false }),
        LineKind::RegionTotal => json!({ "type": REGION_SUM_LINE, "singleRegionTotals": true }),
        LineKind::Entropic => json!({ "type": ENTROPY_LINES, "groups": bits(&thirds(size)) }),
        LineKind::Modular => json!({ "type": ENTROPY_LINES, "groups": bits(&remainder_groups(size, 3)) }),
        _ => json!({ "type": name_of(&plain_lines(size), kind)? }),
    };
    Some(in_its_colour(entry, line))
}

/// The rules in words name the colours and widths of our own drawings, so a line without marks on it gets those.
fn in_its_colour(mut entry: Value, line: &Constraint) -> Value {
    if let Look::Line { pen, ends: Ends::Plain } = line.describe().look {
        entry["style"] = json!({ "color": hex(pen.colour), "thickness": pen.width });
    }
    entry
}

fn bits(groups: &[Vec<Digit>]) -> Value {
    groups.iter().map(|group| DigitSet::from_iter(group.iter().copied()).bits() << 1).collect()
}
