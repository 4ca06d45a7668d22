//! A record as a text. A constraint that has no type of its own is written as the tables, sums and automata that it
//! comes down to.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::codes::{write_automaton, write_name, write_pattern, write_table};
use super::names::{GROUPS, LARGEST_SIZE, LINES, VARIANTS, cell_name, coordinate_name};
use crate::format::Record;
use crate::format::base::terms::{look_and_say_clue, name_of, refusal, remainder_groups, thirds};
use crate::model::{
    Banned, Cell, Constraint, Digit, DigitSet, EdgeMark, GroupKind, HouseKind, IndexerKind, Layout, LineKind, Variant,
    usual_box,
};
use crate::rule::{self, Rule};

pub fn write(record: &Record) -> Result<String, String> {
    let (puzzle, layout) = (&record.puzzle, record.puzzle.layout());
    if layout.span() > LARGEST_SIZE || layout.span() != layout.size() {
        return Err("a samurai, or a grid larger than 16x16".into());
    }
    let writer = Writer { layout };
    let mut items = writer.houses();
    items.extend(writer.rank_ties()?);
    for constraint in layout.constraints() {
        items.extend(writer.items(constraint, "")?);
    }
    let limited = layout.cells().iter().zip(puzzle.allowed()).filter(|(_, digits)| *digits != layout.digits());
    let givens = String::from_iter(limited.map(|(&cell, digits)| given(cell, digits)));
    items.extend(Some(givens).filter(|givens| !givens.is_empty()));
    Ok(format!(".{}\n", items.join(".")))
}

pub fn write_link(record: &Record) -> Result<String, String> {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'~').remove(b'_').remove(b'-');
    let text = write(record)?;
    Ok(format!(
        "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}\n",
        utf8_percent_encode(text.trim_end(), ESCAPED)
    ))
}

fn given(cell: Cell, digits: impl IntoIterator<Item = Digit>) -> String {
    digits.into_iter().fold(format!("~{}", cell_name(cell)), |text, digit| format!("{text}_{}", digit.get()))
}

/// `head~R1C1~R1C2`
fn with_cells(head: impl Into<String>, cells: &[Cell]) -> String {
    cells.iter().fold(head.into(), |text, &cell| format!("{text}~{}", cell_name(cell)))
}

fn joined(numbers: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    Vec::from_iter(numbers.into_iter().map(|number| number.to_string())).join(separator)
}

fn sum(terms: &[(i32, Cell)], total: i32) -> String {
    let (weights, cells): (Vec<i32>, Vec<Cell>) = terms.iter().copied().unzip();
    let weights =
        if weights.iter().all(|&weight| weight == 1) { String::new() } else { format!("_=_{}", joined(weights, "_")) };
    with_cells(format!("Sum~{total}{weights}"), &cells)
}

/// Within an `Or`, each item is a case of its own.
fn either(cases: Vec<Vec<String>>) -> String {
    let case = |items: Vec<String>| {
        if items.len() == 1 {
            format!(".{}", items[0])
        } else {
            format!(".And{}.End", joined(items.iter().map(|item| format!(".{item}")), ""))
        }
    };
    format!("Or{}.End", String::from_iter(cases.into_iter().map(case)))
}

struct Writer<'a> {
    layout: &'a Layout,
}

impl Writer<'_> {
    fn houses(&self) -> Vec<String> {
        let (layout, size) = (self.layout, self.layout.size());
        let corner = layout
            .region_of(layout.cells()[0])
            .filter(|first| first.kind() == HouseKind::Box)
            .map(|first| first.cells()[size - 1]);
        let has_usual_boxes =
            corner.is_some_and(|corner| (corner.row().into(), corner.column().into()) == usual_box(size));
        let mut items = vec![format!("Shape~{size}x{size}")];
        if !has_usual_boxes {
            items.push("NoBoxes".into());
            let label =
                |&cell: &Cell| layout.region_of(cell).map_or('z', |region| coordinate_name(region.number() as u8));
            items.extend(
                Some(String::from_iter(layout.cells().iter().map(label)))
                    .filter(|map| map.contains('1'))
                    .map(|map| format!("Jigsaw~{map}")),
            );
        }
        for (name, variant) in VARIANTS {
            items.extend(layout.has(variant).then(|| name.to_owned()));
        }
        let has_disjoint_sets = has_usual_boxes && layout.has(Variant::DisjointGroups);
        items.extend(has_disjoint_sets.then(|| "DisjointSets".to_owned()));
        let is_unnamed =
            |kind: HouseKind| kind == HouseKind::Extra || kind == HouseKind::DisjointGroup && !has_disjoint_sets;
        let unnamed = layout.houses().iter().filter(|house| is_unnamed(house.kind()));
        items.extend(unnamed.map(|house| with_cells("AllDifferent", house.cells())));
        items
    }

    /// One item says for all clues whether they may tie.
    fn rank_ties(&self) -> Result<Option<String>, String> {
        fn has_a_clue(constraint: &Constraint, ties: bool) -> bool {
            matches!(*constraint, Constraint::FullRank { may_tie, .. } if may_tie == ties)
                || constraint.members().iter().any(|member| has_a_clue(member, ties))
        }
        let has = |ties: bool| self.layout.constraints().iter().any(|constraint| has_a_clue(constraint, ties));
        match (has(true), has(false)) {
            _ if self.layout.constraints().contains(&Constraint::NoRankTies) => Ok(Some("FullRankTies~none".into())),
            (true, true) => Err("full rank clues of which only some may tie".into()),
            (may_tie, _) => Ok(may_tie.then(|| "FullRankTies~any".into())),
        }
    }

    /// `name` is what the setter calls the constraint, or empty.
    fn items(&self, constraint: &Constraint, name: &str) -> Result<Vec<String>, String> {
        let all = |members: &[Constraint], name: &str| {
            Ok(members.iter().map(|member| self.items(member, name)).collect::<Result<Vec<_>, String>>()?.concat())
        };
        match constraint {
            Constraint::All { constraints, name: own } => all(constraints, own.as_deref().unwrap_or(name)),
            Constraint::Replicate { constraints, shifts } => {
                let copy = |&shift| constraints.iter().map(move |member| member.shifted(shift));
                all(&Vec::from_iter(shifts.iter().flat_map(copy)), name)
            }
            Constraint::Any { constraints } => {
                Ok(vec![either(constraints.iter().map(|case| self.items(case, name)).collect::<Result<_, _>>()?)])
            }
            Constraint::NoRankTies => Ok(Vec::new()),
            Constraint::NoOtherRatio if self.is_strict_kropki() => Ok(Vec::new()),
            _ => match self.item(constraint, name) {
                Some(item) => Ok(vec![item]),
                None => {
                    let name = if name.is_empty() { constraint.name() } else { name };
                    self.of_rules(&rule::standing_alone(self.layout, constraint), name)
                        .ok_or_else(|| refusal(constraint))
                }
            },
        }
    }

    /// Whether ISS sees all the marks of these kinds, and so would lift a ban on the same edges.
    fn are_plain(&self, marks: &[EdgeMark]) -> bool {
        fn has_a_mark(constraint: &Constraint, marks: &[EdgeMark]) -> bool {
            constraint.edge_mark().is_some_and(|mark| marks.contains(&mark))
                || constraint.members().iter().any(|member| has_a_mark(member, marks))
        }
        let mut marked = self.layout.leaves().filter(|leaf| has_a_mark(leaf, marks));
        marked.all(|leaf| self.item(leaf, "").is_some())
    }

    fn is_strict_kropki(&self) -> bool {
        let has = |rule: Constraint| self.layout.constraints().contains(&rule);
        has(Constraint::NonConsecutive) && has(Constraint::NoOtherRatio) && self.are_plain(EdgeMark::DOTS)
    }

    /// `None` unless one type states just this.
    fn item(&self, constraint: &Constraint, name: &str) -> Option<String> {
        use Constraint::*;
        let (size, cells) = (self.layout.size(), constraint.cells(self.layout.size()));
        let numbers = |digits: &[Digit], separator: &str| joined(digits.iter().map(|digit| digit.get()), separator);
        let on_an_edge = |kind: &str| (cells[0].steps_to(cells[1]) == 1).then(|| kind.to_owned());
        let is_lifted = |marks: &[EdgeMark]| {
            self.layout.leaves().any(|leaf| leaf.edge_mark().is_some_and(|mark| marks.contains(&mark)))
        };
        let name = write_name(name);
        let head = match constraint {
            Cage { sum: Some(sum @ 1..), .. } => format!("Cage~{sum}"),
            Cage { sum: None, .. } | Region { .. } => "AllDifferent".into(),
            Arrow { bulb, .. } if bulb.len() == 1 => "Arrow".into(),
            Arrow { bulb, .. } if bulb.len() <= 3 && bulb.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1) => {
                format!("PillArrow~{}", bulb.len())
            }
            Difference { difference: 1, .. } => on_an_edge("WhiteDot")?,
            Ratio { ratio: 2, .. } => on_an_edge("BlackDot")?,
            X(_) => on_an_edge("X")?,
            V(_) => on_an_edge("V")?,
            GreaterThan(_) => on_an_edge("GreaterThan")?,
            Quadruple { digits, .. } if digits.is_empty() => return None,
            Quadruple { digits, .. } => match cells[..] {
                [first, _, _, last]
                    if cells.is_sorted()
                        && last == first.shifted(1, 1)
                        && cells.iter().all(|cell| cell.steps_to(first) + cell.steps_to(last) == 2) =>
                {
                    return Some(format!("Quad~{}~{}", cell_name(first), numbers(digits, "~")));
                }
                _ => format!("ContainAtLeast~{}", numbers(digits, "_")),
            },
            LookAndSay { counts, .. } => match look_and_say_clue(counts).filter(|clue| !clue.is_empty()) {
                Some(clue) => format!("LookAndSay~{clue}"),
                None if counts.is_empty() || counts.iter().any(|&(count, _)| !(1..=size as u32).contains(&count)) => {
                    return None;
                }
                None => format!(
                    "ContainExact~{}",
                    numbers(
                        &Vec::from_iter(counts.iter().flat_map(|&(count, digit)| vec![digit; count as usize])),
                        "_"
                    )
                ),
            },
            Indexer { kind: IndexerKind::Row, .. } => "Indexing~R".into(),
            Indexer { kind: IndexerKind::Column, .. } => "Indexing~C".into(),
            Group { kind: GroupKind::Rellik(sum), .. } => format!("RellikCage~{sum}"),
            Group { kind, .. } => name_of(&GROUPS, *kind)?.into(),
            Line { kind, .. } => return self.line(*kind, &cells, &name),
            GroupLine { groups, .. }
                if *groups == remainder_groups(size, groups.len()) && cells.first() != cells.last() =>
            {
                format!("Modular~{}", groups.len())
            }
            SameValues { groups } if groups.len() > 1 => format!("SameValues~{}", groups.len()),
            EqualSums { groups } if groups.len() > 1 => {
                return Some(format!("EqualSum{}", joined(groups.iter().map(|group| with_cells("", group)), "~-")));
            }
            Sum { terms, total } => return Some(sum(terms, *total)),
            RelationLine { allowed, .. } | Relation { allowed, .. } if cells.len() > 1 => {
                format!("Pair~{}~_{name}", write_table(allowed, size))
            }
            Regex { pattern, .. } if is_plain_pattern(pattern.as_str(), size) => {
                format!("Regex~{}", write_pattern(pattern.as_str()))
            }
            &LittleKiller { sum, .. } if cells.len() > 1 => {
                return Some(format!("LittleKiller~{sum}~{}", cell_name(start_of_diagonal(&cells))));
            }
            &Sandwich { clue, sum } => return Some(format!("Sandwich~{sum}~{}", self.line_name(clue))),
            &XSum { clue, sum } => return self.outside("XSum", clue, sum),
            &Skyscraper { clue, count } => return self.outside("Skyscraper", clue, count),
            &HiddenSkyscraper { clue, digit } => return self.outside("HiddenSkyscraper", clue, digit.get().into()),
            &NumberedRoom { clue, digit } => return self.outside("NumberedRoom", clue, digit.get().into()),
            &FullRank { clue, rank, .. } if rank as usize <= 4 * size => return self.outside("FullRank", clue, rank),
            NonConsecutive if self.is_strict_kropki() => "StrictKropki".into(),
            NonConsecutive if !is_lifted(EdgeMark::DOTS) => "AntiConsecutive".into(),
            Ban { banned: Banned::Difference(1), unless } if !is_lifted(unless) => "AntiConsecutive".into(),
            NoOtherXv if self.are_plain(&[EdgeMark::Xv]) => "StrictXV".into(),
            GlobalEntropy { groups } if size == 9 => {
                name_of(&[("GlobalEntropy", thirds(size)), ("GlobalMod", remainder_groups(size, 3))], groups.clone())?
                    .into()
            }
            AntiTaxicab => "AntiTaxicab".into(),
            DutchFlatmates if size == 9 => "DutchFlatmates".into(),
            // Any other is written as its rules, which is right for every constraint.
            _ => return None,
        };
        Some(with_cells(head, &cells))
    }

    fn line(&self, kind: LineKind, cells: &[Cell], name: &str) -> Option<String> {
        let (size, is_closed) = (self.layout.size(), cells.first() == cells.last());
        let crosses_itself = (1..cells.len()).any(|nth| cells[..nth].contains(&cells[nth]));
        let head = match kind {
            _ if cells.len() < 2 => return None,
            // ISS fails on one without an inner cell.
            LineKind::Between if cells.len() == 2 => return None,
            LineKind::Whispers(gap) => format!("Whisper~{gap}"),
            LineKind::SumLine(sum @ 1..) if is_closed => {
                return Some(with_cells(format!("SumLine~{sum}"), &cells[..cells.len() - 1]) + "~LOOP");
            }
            LineKind::SumLine(sum @ 1..) => format!("SumLine~{sum}"),
            LineKind::Renban if is_closed => return self.line(kind, &cells[1..], name),
            // ISS would count such a cell twice.
            LineKind::Renban | LineKind::RegionSum | LineKind::Nabner if crosses_itself => return None,
            LineKind::Nabner => {
                let apart = |digit: Digit| {
                    self.layout.digits().iter().filter(|other| other.get().abs_diff(digit.get()) > 1).collect()
                };
                let allowed: Vec<DigitSet> = self.layout.digits().iter().map(apart).collect();
                format!("PairX~{}~_{}", write_table(&allowed, size), if name.is_empty() { "Nabner" } else { name })
            }
            LineKind::Lockout(gap @ 1..) => format!("Lockout~{gap}"),
            LineKind::Lunchbox(sum) => format!("Lunchbox~{sum}"),
            LineKind::Modular => "Modular~3".into(),
            LineKind::Entropic if size != 9 => return None,
            _ => name_of(&LINES, kind)?.into(),
        };
        Some(with_cells(head, cells))
    }

    fn line_name(&self, clue: Cell) -> String {
        let is_beside_a_row = (1..=self.layout.size()).contains(&clue.row().into());
        if is_beside_a_row {
            format!("R{}", coordinate_name(clue.row()))
        } else {
            format!("C{}", coordinate_name(clue.column()))
        }
    }

    fn outside(&self, kind: &str, clue: Cell, number: u32) -> Option<String> {
        let numbers = if clue.row() == 0 || clue.column() == 0 { format!("{number}~") } else { format!("~{number}") };
        (number > 0).then(|| format!("{kind}~{}~{numbers}", self.line_name(clue)))
    }

    /// `None` for a rule that no item states.
    fn of_rules(&self, rules: &[Rule], name: &str) -> Option<Vec<String>> {
        let (size, name) = (self.layout.size(), write_name(name));
        let mut items: Vec<String> = Vec::new();
        for rule in rules {
            let cells = Vec::from_iter(rule.cells().into_iter().map(|cell| self.layout.cells()[cell]));
            let item = match rule {
                Rule::Limit { digits, .. } if digits.is_empty() => sum(&[(1, cells[0])], 0),
                Rule::Limit { digits, .. } => given(cells[0], *digits),
                Rule::Pair { allowed, .. } => {
                    let head = format!("Pair~{}~_{name}", write_table(allowed, size));
                    if let Some(same_table) = items.iter_mut().find(|item| item.starts_with(&head)) {
                        *same_table += &with_cells("~", &cells);
                        continue;
                    }
                    with_cells(head, &cells)
                }
                Rule::Combination { sets, .. } if sets.is_empty() => sum(&[(1, cells[0])], 0),
                Rule::Combination { sets, .. } => {
                    let holding = |set: &DigitSet| {
                        with_cells(format!("ContainExact~{}", joined(set.iter().map(Digit::get), "_")), &cells)
                    };
                    either(sets.iter().map(|set| vec![holding(set)]).collect())
                }
                Rule::Sum { terms, total } => sum(&Vec::from_iter(terms.iter().map(|term| term.0).zip(cells)), *total),
                Rule::Sequence { automaton, .. } => {
                    with_cells(format!("NFA~{}~_{name}", write_automaton(automaton, size)?), &cells)
                }
                Rule::Required { .. }
                | Rule::Stretch { .. }
                | Rule::Skyline { .. }
                | Rule::Tally { .. }
                | Rule::Variety { .. }
                | Rule::Rank(_)
                | Rule::Any { .. } => return None,
            };
            items.push(item);
        }
        Some(items)
    }
}

/// Whether ISS reads the pattern alike. It knows fewer operators, and refuses digits that the grid lacks.
fn is_plain_pattern(pattern: &str, size: usize) -> bool {
    let mut outside_counts = pattern.split('{').flat_map(|part| part.rsplit('}').next().unwrap_or("").chars());
    let is_in_grid = |symbol: char| symbol.to_digit(36).is_none_or(|value| (1..=size).contains(&(value as usize)));
    !["(?", " ", "--", "[[", "{,", "*?", "+?", "??", "}?"].iter().any(|unknown| pattern.contains(unknown))
        && outside_counts.all(is_in_grid)
}

/// The end of a diagonal from which ISS runs along it.
fn start_of_diagonal(cells: &[Cell]) -> Cell {
    let (top, bottom) = (cells[0].min(cells[cells.len() - 1]), cells[0].max(cells[cells.len() - 1]));
    let is_falling = top.column() < bottom.column();
    let starts_at_the_top = if is_falling { top.column() == 1 } else { top.row() == 1 };
    if starts_at_the_top { top } else { bottom }
}
