//! An entry of the list `constraints`, as constraints of ours.

use serde_json::Value;

use super::places::Places;
use super::types::*;
use crate::format::base::terms::{self, line_with_groups, look_and_say, named};
use crate::model::{Banned, Cell, Constraint, Digit, DigitSet, EdgeMark, LineKind};

/// Its errors are the ends of sentences.
pub struct Entry<'a> {
    pub fields: &'a Value,
    pub size: usize,
}

type Read<T> = Result<T, String>;

impl Entry<'_> {
    pub fn constraints(&self, kind: u64) -> Read<Vec<Constraint>> {
        use Constraint::*;
        let fields = self.fields;
        let in_each_cell =
            |rule: &dyn Fn(Cell) -> Constraint| Ok(self.cells(&fields["cells"])?.into_iter().map(rule).collect());
        let lines = |kind: LineKind| self.lines("lines", |cells| Line { kind, cells });
        match kind {
            NON_CONSECUTIVE => Ok(vec![NonConsecutive]),
            GLOBAL_ENTROPY => Ok(Vec::from_iter(
                Some(self.groups()?).filter(|groups| !groups.is_empty()).map(|groups| GlobalEntropy { groups }),
            )),
            EVEN => in_each_cell(&Even),
            ODD => in_each_cell(&Odd),
            MAXIMUM => in_each_cell(&Maximum),
            MINIMUM => in_each_cell(&Minimum),
            DIFFERENCE => {
                let unless = self.lifting(EdgeMark::WhiteDot, "overrideNegativeRatios");
                self.marks(|cells, difference| Ok(Difference { cells, difference }), Banned::Difference, unless)
            }
            RATIO => {
                let unless = self.lifting(EdgeMark::BlackDot, "overrideNegativeDifferences");
                self.marks(|cells, ratio| Ok(Ratio { cells, ratio }), Banned::Ratio, unless)
            }
            XV => self.marks(x_or_v, Banned::Sum, vec![EdgeMark::Xv]),
            THERMOMETER => {
                let kind = if fields["slow"] == true { LineKind::SlowThermometer } else { LineKind::Thermometer };
                self.lines("thermometers", |cells| Line { kind, cells })
            }
            KILLER_CAGES => each(&fields["cages"], |cage| {
                let sum = Some(&cage["value"]).filter(|value| is_set(value)).map(number).transpose()?;
                Ok(Cage { cells: self.cells(&cage["cells"])?, sum: sum.filter(|&sum| sum > 0) })
            }),
            LOOK_AND_SAY => each(&fields["cages"], |cage| {
                let clue = cage["value"].as_str().map_or_else(
                    || cage["value"].as_u64().map_or(String::new(), |clue| clue.to_string()),
                    str::to_owned,
                );
                Ok(LookAndSay { cells: self.cells(&cage["cells"])?, counts: look_and_say(clue.trim(), self.size)? })
            }),
            CLONE => {
                let groups =
                    each(&fields["groups"], |group| self.cells(group))?.into_iter().filter(|cells| cells.len() > 1);
                Ok(groups.map(clone).collect())
            }
            QUADRUPLE => each(&fields["clues"], |clue| {
                let cells = place(&clue["corner"], "a corner", |number| self.places().corner(number))?;
                Ok(Quadruple { cells, digits: each(&clue["digits"], |digit| terms::digit(digit, self.size))? })
            }),
            DIFFERENT_VALUES => Ok(Vec::from_iter(
                Some(self.cells(&fields["cells"])?).filter(|cells| cells.len() > 1).map(|cells| Region { cells }),
            )),
            WHISPER if fields["minDifference"].is_null() => lines(LineKind::Whispers(5)),
            WHISPER => lines(LineKind::Whispers(number(&fields["minDifference"])?)),
            REGION_SUM_LINE if fields["singleRegionTotals"] == true => lines(LineKind::RegionTotal),
            REGION_SUM_LINE => lines(LineKind::RegionSum),
            ENTROPY_LINES => match self.groups()? {
                groups if groups.is_empty() => Ok(Vec::new()),
                groups => match line_with_groups(&groups, self.size) {
                    Some(kind) => lines(kind),
                    None => self.lines("lines", |cells| GroupLine { cells, groups: groups.clone() }),
                },
            },
            ARROW => Ok(each(&fields["bulbsWithArrows"], |arrow| self.arrows(arrow))?.concat()),
            LITTLE_KILLERS => self.outside(|clue, fields| self.little_killer(clue, fields)),
            SANDWICH_SUMS => self.outside(|clue, fields| Ok(Sandwich { clue, sum: number(&fields["value"])? })),
            X_SUMS => self.outside(|clue, fields| Ok(XSum { clue, sum: number(&fields["value"])? })),
            SKYSCRAPERS => self.outside(|clue, fields| Ok(Skyscraper { clue, count: number(&fields["value"])? })),
            NUMBERED_ROOMS => self
                .outside(|clue, fields| Ok(NumberedRoom { clue, digit: terms::digit(&fields["value"], self.size)? })),
            _ => match (named(&plain_lines(self.size), kind), named(&INDEXERS, kind)) {
                (Some(kind), _) => lines(kind),
                (_, Some(kind)) => in_each_cell(&|cell| Indexer { kind, cell }),
                (None, None) => Err("is of a type that is not known".into()),
            },
        }
    }

    fn places(&self) -> Places {
        Places(self.size)
    }

    fn cells(&self, list: &Value) -> Read<Vec<Cell>> {
        each(list, |cell| place(cell, "a cell", |number| self.places().cell(number)))
    }

    /// Bit d of a group stands for the digit d.
    fn groups(&self) -> Read<Vec<Vec<Digit>>> {
        each(&self.fields["groups"], |group| {
            Ok((DigitSet::from_bits(number(group)? >> 1) & DigitSet::up_to(self.size)).iter().collect())
        })
    }

    fn lines(&self, field: &str, line: impl Fn(Vec<Cell>) -> Constraint) -> Read<Vec<Constraint>> {
        Ok(each(&self.fields[field], |cells| self.cells(cells))?
            .into_iter()
            .filter(|cells| cells.len() > 1)
            .map(line)
            .collect())
    }

    /// A dot of the other colour lifts a ban too, unless the flag is off.
    fn lifting(&self, own: EdgeMark, flag: &str) -> Vec<EdgeMark> {
        if self.fields[flag] == false { vec![own] } else { EdgeMark::DOTS.to_vec() }
    }

    /// The marks on edges, and the bans on the edges that have none.
    fn marks(
        &self,
        mark: fn([Cell; 2], u32) -> Read<Constraint>,
        banned: fn(u32) -> Banned,
        unless: Vec<EdgeMark>,
    ) -> Read<Vec<Constraint>> {
        let marks = each(&self.fields["clues"], |clue| {
            mark(
                place(&clue["edge"], "an edge between two cells", |number| self.places().edge(number))?,
                number(&clue["value"])?,
            )
        })?;
        let bans = each(&self.fields["negative"], |value| {
            Ok(Constraint::Ban { banned: banned(number(value)?), unless: unless.clone() })
        })?;
        Ok([marks, bans].concat())
    }

    fn arrows(&self, arrow: &Value) -> Read<Vec<Constraint>> {
        let mut bulb = self.cells(&arrow["bulbCells"])?;
        bulb.sort_unstable();
        let lines = each(&arrow["arrows"], |line| self.cells(line))?.into_iter().filter(|line| line.len() > 1);
        Ok(lines.map(|line| Constraint::Arrow { bulb: bulb.clone(), line }).collect())
    }

    /// A clue without a value has not been filled in yet.
    fn outside(&self, constraint: impl Fn(Cell, &Value) -> Read<Constraint>) -> Read<Vec<Constraint>> {
        let clues = each(&self.fields["clues"], |clue| {
            let cell = || place(&clue["outerCell"], "a place outside the grid", |number| self.places().outer(number));
            is_set(&clue["value"]).then(|| constraint(cell()?, clue)).transpose()
        })?;
        Ok(clues.into_iter().flatten().collect())
    }

    /// `diagonal` is 1 for `/` and -1 for `\`. It is followed whichever way leads into the grid.
    fn little_killer(&self, clue: Cell, fields: &Value) -> Read<Constraint> {
        let slope = fields["diagonal"]
            .as_i64()
            .filter(|slope| slope.unsigned_abs() == 1)
            .ok_or("has a clue without a `diagonal` of 1 or -1")? as i8;
        let is_inside = |cell: &Cell| cell.is_within(self.size);
        let is_diagonal = |cell: &Cell| cell.steps_to(clue) == 2;
        let first = [clue.shifted(1, -slope), clue.shifted(-1, slope)].into_iter().filter(is_diagonal).find(is_inside);
        let first = first.ok_or_else(|| format!("has a clue at {clue} that does not point into the grid"))?;
        Ok(Constraint::LittleKiller { clue, first, sum: number(&fields["value"])? })
    }
}

fn x_or_v(cells: [Cell; 2], sum: u32) -> Read<Constraint> {
    match sum {
        5 => Ok(Constraint::V(cells)),
        10 => Ok(Constraint::X(cells)),
        other => Err(format!("has {other} where 5 or 10 is needed")),
    }
}

/// All the cells of a group are equal.
fn clone(cells: Vec<Cell>) -> Constraint {
    match cells[..] {
        [cell, copy] => Constraint::Clone { cells: vec![cell], copies: vec![copy] },
        _ => Constraint::SameValues { groups: cells.into_iter().map(|cell| vec![cell]).collect() },
    }
}

fn is_set(value: &Value) -> bool {
    !value.is_null() && *value != ""
}

/// A list that is left out is empty.
pub fn each<T>(list: &Value, read: impl Fn(&Value) -> Read<T>) -> Read<Vec<T>> {
    match list {
        Value::Null => Ok(Vec::new()),
        Value::Array(items) => items.iter().map(read).collect(),
        other => Err(format!("has {other} where a list is needed")),
    }
}

fn number(value: &Value) -> Read<u32> {
    terms::number(value).ok_or_else(|| format!("has {value} where a whole number is needed"))
}

fn place<T>(value: &Value, what: &str, find: impl Fn(usize) -> Option<T>) -> Read<T> {
    number(value)
        .ok()
        .and_then(|number| find(number as usize))
        .ok_or_else(|| format!("has {value} where the number of {what} is needed"))
}
