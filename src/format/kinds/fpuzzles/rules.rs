//! The items of an f-puzzles object's lists, as constraints.

use serde_json::Value;

use super::keys;
use crate::format::base::terms::{as_float, digit, named, number};
use crate::model::{Cell, Constraint, Digit};

/// Whether a field says anything.
pub fn is_used(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

type ItemReader = fn(&Item) -> Result<Vec<Constraint>, String>;

/// What turns the items under a key into constraints, if the key names any.
pub fn reader(key: &str) -> Option<ItemReader> {
    use Constraint::*;
    Some(match key {
        "killercage" => |item| Ok(vec![Cage { cells: item.cells("cells")?, sum: item.value().filter(|&sum| sum > 0) }]),
        "extraregion" => |item| Ok(vec![Region { cells: item.cells("cells")? }]),
        "arrow" => |item| {
            let (mut bulb, lines) = (item.cells("cells")?, item.lines()?);
            bulb.sort_unstable();
            Ok(lines.into_iter().filter(|line| line.len() > 1).map(|line| Arrow { bulb: bulb.clone(), line }).collect())
        },
        "littlekillersum" => |item| {
            let direction = item.fields["direction"].as_str().and_then(|name| named(&keys::DIRECTIONS, name));
            let ((down, right), clue) = (direction.ok_or("needs a `direction`: UL, UR, DL or DR")?, item.cell()?);
            let sum = item.value().filter(|&sum| sum > 0);
            Ok(Vec::from_iter(sum.map(|sum| LittleKiller { clue, first: clue.shifted(down, right), sum })))
        },
        "sandwichsum" => |item| item.outside_clue(|clue, sum| Sandwich { clue, sum }),
        "xsum" => |item| item.outside_clue(|clue, sum| XSum { clue, sum }),
        "skyscraper" => |item| item.outside_clue(|clue, count| Skyscraper { clue, count }),
        "difference" => |item| Ok(vec![Difference { cells: item.pair()?, difference: item.value().unwrap_or(1) }]),
        "ratio" => |item| Ok(vec![Ratio { cells: item.pair()?, ratio: item.value().unwrap_or(2) }]),
        "xv" => |item| match item.fields["value"].as_str().map(str::trim) {
            Some("X" | "x") => Ok(vec![X(item.pair()?)]),
            Some("V" | "v") => Ok(vec![V(item.pair()?)]),
            _ if is_used(&item.fields["value"]) => {
                Err(format!("has the value {}, where X or V is needed", item.fields["value"]))
            }
            _ => Ok(Vec::new()),
        },
        "odd" => |item| Ok(vec![Odd(item.cell()?)]),
        "even" => |item| Ok(vec![Even(item.cell()?)]),
        "minimum" => |item| Ok(vec![Minimum(item.cell()?)]),
        "maximum" => |item| Ok(vec![Maximum(item.cell()?)]),
        "quadruple" => |item| {
            Ok(vec![Quadruple { cells: item.cells("cells")?, digits: digits(&item.fields["values"], item.size)? }])
        },
        "clone" => |item| Ok(vec![Clone { cells: item.cells("cells")?, copies: item.cells("cloneCells")? }]),
        _ if named(&keys::INDEXERS, key).is_some() => |item| {
            let (kind, cells) = (named(&keys::INDEXERS, item.key), item.cells("cells")?);
            Ok(cells.into_iter().filter_map(|cell| Some(Indexer { kind: kind?, cell })).collect())
        },
        _ if named(&keys::lines(0, None), key).is_some() => |item| {
            let kind = named(&keys::lines(item.size, item.value()), item.key);
            Ok(item
                .lines()?
                .into_iter()
                .filter(|cells| !cells.is_empty())
                .filter_map(|cells| Some(Line { kind: kind?, cells }))
                .collect())
        },
        _ => return None,
    })
}

/// A list of digits of a grid of this size.
pub fn digits(list: &Value, size: usize) -> Result<Vec<Digit>, String> {
    let items = list.as_array().map_or_else(|| std::slice::from_ref(list), Vec::as_slice);
    items.iter().filter(|item| is_used(item)).map(|item| digit(item, size)).collect()
}

/// One item of a list. Its errors are the ends of sentences.
pub struct Item<'a> {
    pub key: &'a str,
    pub fields: &'a Value,
    pub size: usize,
}

impl Item<'_> {
    /// Setters leave it empty, or write something like `?`, for a clue that is not given.
    fn value(&self) -> Option<u32> {
        number(&self.fields["value"])
    }

    /// Whether it has a value that is no number, such as `<5`. One that is a number must be whole.
    pub fn has_unread_value(&self) -> Result<bool, String> {
        match &self.fields["value"] {
            value if !is_used(value) || self.value().is_some() || self.key == "xv" => Ok(false),
            value if as_float(value).is_some() => Err(format!("has the value {value}, where a whole number is needed")),
            _ => Ok(true),
        }
    }

    fn cell(&self) -> Result<Cell, String> {
        cell(self.fields.get("cell").ok_or("needs a `cell`")?)
    }

    fn cells(&self, field: &str) -> Result<Vec<Cell>, String> {
        self.fields[field].as_array().ok_or_else(|| format!("needs a list of `{field}`"))?.iter().map(cell).collect()
    }

    fn pair(&self) -> Result<[Cell; 2], String> {
        self.cells("cells")?.try_into().map_err(|cells: Vec<Cell>| format!("needs 2 cells, and has {}", cells.len()))
    }

    fn lines(&self) -> Result<Vec<Vec<Cell>>, String> {
        const NEEDED: &str = "needs `lines`, each a list of cells";
        let line = |line: &Value| line.as_array().ok_or(NEEDED)?.iter().map(cell).collect();
        self.fields["lines"].as_array().ok_or(NEEDED)?.iter().map(line).collect()
    }

    fn outside_clue(&self, constraint: fn(Cell, u32) -> Constraint) -> Result<Vec<Constraint>, String> {
        let clue = self.cell()?;
        Ok(Vec::from_iter(self.value().map(|value| constraint(clue, value))))
    }
}

fn cell(name: &Value) -> Result<Cell, String> {
    let cell = name.as_str().and_then(|name| name.trim().parse().ok());
    cell.ok_or_else(|| format!("has {name} where a cell such as \"R1C2\" is needed"))
}
