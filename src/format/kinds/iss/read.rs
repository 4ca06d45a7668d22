//! A whole text as a record.

use std::collections::BTreeMap;

use super::codes;
use super::item::Item;
use super::names::{LARGEST_SIZE, UNSUPPORTED, VARIANTS};
use crate::format::base::setup::{Setup, unsupported};
use crate::format::base::terms::{name_bans, named, remainder_groups, thirds};
use crate::format::base::{Found, Rules};
use crate::format::{Fault, ReadError};
use crate::model::{Banned, Cell, Constraint, DEEPEST_NESTING, DigitSet, HouseKind, Layout, Variant, usual_box};

pub fn read(text: &str, line: u64, given: &Rules) -> Found {
    let text = String::from_iter(text.split_whitespace());
    let items = Vec::from_iter(text.split('.').filter(|item| !item.is_empty()));
    let setup = setup(&items).map_err(|cause| Fault::Syntax(format!("in this ISS text, {cause}")));
    setup.and_then(|setup| setup.record(given, line)).map_err(|fault| ReadError::at(line, fault))
}

pub fn kind_of(item: &str) -> &str {
    item.split('~').next().unwrap_or("")
}

/// The start of an item, to name it in an error.
fn quoted(item: &str) -> String {
    const LONGEST: usize = 30;
    format!("`.{}{}`", String::from_iter(item.chars().take(LONGEST)), if item.len() > LONGEST { "…" } else { "" })
}

fn setup(items: &[&str]) -> Result<Setup, String> {
    if let Some((kind, needs)) =
        items.iter().find_map(|item| Some((kind_of(item), named(&UNSUPPORTED, kind_of(item))?)))
    {
        return Err(unsupported(&format!("`{kind}` needs {needs}")));
    }
    let mut sizes = items.iter().filter(|item| kind_of(item) == "Shape").map(|shape| size_of(shape));
    let size = sizes.next().unwrap_or(Ok(9))?;
    if sizes.any(|other| other != Ok(size)) {
        return Err("two items `Shape` disagree".into());
    }
    let mut reading = Reading {
        setup: Setup::new(size).map_err(|error| error.to_string())?,
        items: items.iter(),
        ranks_may_tie: items.contains(&"FullRankTies~any"),
        has_boxes: usual_box(size).0 > 1,
        jigsaw: Vec::new(),
        has_disjoint_sets: false,
    };
    let constraints = reading.group(None, 0)?.concat();
    Ok(reading.finish(constraints))
}

/// `Shape~9x9`, perhaps with a range of digits and a type.
fn size_of(shape: &str) -> Result<usize, String> {
    let mut arguments = shape.split('~').skip(1);
    let sides = arguments.next().and_then(|sides| sides.split_once('x'));
    let sides: Option<(usize, usize)> = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (size, columns) =
        sides.ok_or_else(|| format!("{} needs rows and columns, as in `.Shape~6x6`", quoted(shape)))?;
    let (range, kind) = (arguments.next().unwrap_or(""), arguments.next().unwrap_or(""));
    let needs = if size != columns {
        "a grid that is not square"
    } else if !["".into(), size.to_string(), format!("1-{size}")].contains(&range.to_owned()) {
        "a range of digits other than 1 to the size"
    } else if !["", "Sudoku"].contains(&kind) {
        "rows and columns that may repeat digits"
    } else if size > LARGEST_SIZE {
        return Err(format!("{} is larger than {LARGEST_SIZE}x{LARGEST_SIZE}", quoted(shape)));
    } else {
        return Ok(size);
    };
    Err(unsupported(&format!("{} needs {needs}", quoted(shape))))
}

struct Reading<'a> {
    setup: Setup,
    items: std::slice::Iter<'a, &'a str>,
    ranks_may_tie: bool,
    has_boxes: bool,
    jigsaw: Vec<Vec<Cell>>,
    has_disjoint_sets: bool,
}

impl Reading<'_> {
    /// The constraints of each item, up to the `End` of the group that `opener` began.
    fn group(&mut self, opener: Option<&str>, depth: usize) -> Result<Vec<Vec<Constraint>>, String> {
        if depth > DEEPEST_NESTING {
            return Err(format!("groups lie more than {DEEPEST_NESTING} deep within each other"));
        }
        let mut members = Vec::new();
        while let Some(&text) = self.items.next() {
            let (kind, arguments) = (kind_of(text), text.split('~').skip(1).collect());
            let item = Item { kind, arguments, size: self.setup.size, ranks_may_tie: self.ranks_may_tie };
            let placed = |fault: String| format!("{} {fault}", quoted(text));
            members.push(match kind {
                "End" if opener.is_some() => return Ok(members),
                "End" => return Err("an `.End` closes no group".into()),
                "And" | "Container" => self.group(Some(text), depth + 1)?.concat(),
                "Or" => either(self.group(Some(text), depth + 1)?).map_err(placed)?,
                "Replicate" => replicated(&item, self.group(Some(text), depth + 1)?.concat()).map_err(placed)?,
                _ => match item.constraints() {
                    Some(constraints) => constraints.map_err(placed)?,
                    None if opener.is_none() => self.whole_grid(text, &item).map_err(placed)?,
                    None => return Err(placed("is not a type that a group can hold".into())),
                },
            });
        }
        opener.map_or(Ok(members), |opener| Err(format!("{} has no `.End`", quoted(opener))))
    }

    /// An item that speaks of the layout, or of all cells.
    fn whole_grid(&mut self, text: &str, item: &Item<'_>) -> Result<Vec<Constraint>, String> {
        let size = self.setup.size;
        match text.trim_end_matches('~') {
            "AntiConsecutive" => {
                return Ok(vec![Constraint::Ban { banned: Banned::Difference(1), unless: Vec::new() }]);
            }
            "StrictKropki" => return Ok(vec![Constraint::NonConsecutive, Constraint::NoOtherRatio]),
            "StrictXV" => return Ok(vec![Constraint::NoOtherXv]),
            "GlobalEntropy" => return Ok(vec![Constraint::GlobalEntropy { groups: thirds(size) }]),
            "GlobalMod" => return Ok(vec![Constraint::GlobalEntropy { groups: remainder_groups(size, 3) }]),
            "AntiTaxicab" => return Ok(vec![Constraint::AntiTaxicab]),
            "DutchFlatmates" => return Ok(vec![Constraint::DutchFlatmates]),
            "FullRankTies~none" => return Ok(vec![Constraint::NoRankTies]),
            "NoBoxes" => self.has_boxes = false,
            "DisjointSets" => self.has_disjoint_sets = true,
            // The largest regions are houses, which all hold the same digits anyway.
            "FullRankTies~any" | "FullRankTies~only-unclued" | "RegionSameValues" => {}
            text => match (item.kind, named(&VARIANTS, text)) {
                (_, Some(variant)) => self.setup.variants.push(variant),
                ("Shape" | "SearchPriority", _) => {}
                ("Jigsaw", _) => self.add_jigsaw(item.arguments.last().unwrap_or(&""))?,
                ("RegionSize", _) if item.number(0)? as usize == size => {}
                ("RegionSize", _) => return Err(unsupported("needs boxes that hold only some of the digits")),
                ("Diagonal", _) => return Err("needs ~1 or ~-1".into()),
                ("FullRankTies", _) => return Err("needs ~none, ~only-unclued or ~any".into()),
                _ => return Err("is of a type that is not known; types are written as in `.AntiKnight`".into()),
            },
        }
        Ok(Vec::new())
    }

    /// One label that has another number of cells stands for no region.
    fn add_jigsaw(&mut self, map: &str) -> Result<(), String> {
        let (size, cells) = (self.setup.size, map.chars().count());
        if cells != size * size {
            return Err(format!("has {cells} cells, but the grid has {}", size * size));
        }
        let mut regions: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        map.chars()
            .enumerate()
            .for_each(|(index, label)| regions.entry(label).or_default().push(self.setup.cell(index)));
        let (whole, others): (Vec<_>, Vec<_>) = regions.into_iter().partition(|(_, cells)| cells.len() == size);
        if let [_, (label, cells), ..] = &others[..] {
            return Err(format!("has {} cells in region {label}, where {size} are needed", cells.len()));
        }
        self.jigsaw.extend(whole.into_iter().map(|(_, cells)| cells));
        Ok(())
    }

    fn finish(self, constraints: Vec<Constraint>) -> Setup {
        let Self { mut setup, has_boxes, jigsaw, has_disjoint_sets, .. } = self;
        if has_boxes {
            setup.constraints.extend(jigsaw.into_iter().map(|cells| Constraint::Region { cells }));
        } else {
            setup.set_regions(jigsaw);
        }
        // Disjoint sets follow the usual boxes, even where those are no rule.
        if has_disjoint_sets && let Ok(boxed) = Layout::builder(setup.size).variant(Variant::DisjointGroups).build() {
            let sets = boxed.houses().iter().filter(|house| house.kind() == HouseKind::DisjointGroup);
            setup.constraints.extend(sets.map(|set| Constraint::Region { cells: set.cells().to_vec() }));
        }
        for constraint in constraints {
            if let Constraint::OneOf { cell, digits } = constraint {
                let index = setup.index_of(cell);
                setup.allowed[index] &= DigitSet::from_iter(digits);
            } else {
                setup.constraints.push(constraint);
            }
        }
        name_bans(&mut setup.constraints);
        setup
    }
}

/// Each item is one case. A case that asks for nothing always holds.
fn either(cases: Vec<Vec<Constraint>>) -> Result<Vec<Constraint>, String> {
    let as_one = |mut parts: Vec<Constraint>| match parts.len() {
        1 => parts.remove(0),
        _ => Constraint::All { constraints: parts, name: None },
    };
    match cases.len() {
        0 => Err("has no cases".into()),
        _ if cases.iter().any(Vec::is_empty) => Ok(Vec::new()),
        _ => Ok(vec![Constraint::Any { constraints: cases.into_iter().map(as_one).collect() }]),
    }
}

/// The targets are bits, which count cells in reading order from the origin.
fn replicated(item: &Item<'_>, constraints: Vec<Constraint>) -> Result<Vec<Constraint>, String> {
    let origin = if item.text(1).is_ok_and(|name| !name.is_empty()) { item.cell(1)? } else { Cell::new(1, 1) };
    let (size, row, column) = (item.size, usize::from(origin.row()) - 1, usize::from(origin.column()) - 1);
    let shift = |offset: usize| match row * size + column + offset {
        target if target < size * size => Ok([(target / size - row) as i8, (target % size) as i8 - column as i8]),
        _ => Err("has a target outside the grid"),
    };
    let shifts = codes::read_bits(item.text(0)?)?.into_iter().map(shift).collect::<Result<Vec<[i8; 2]>, _>>()?;
    let is_empty = shifts.is_empty() || constraints.is_empty();
    Ok(if is_empty { Vec::new() } else { vec![Constraint::Replicate { constraints, shifts }] })
}
