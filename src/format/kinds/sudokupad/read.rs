//! A SudokuPad object as a record: what it states, and then what can be inferred.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::inference::Inference;
use super::shapes::Drawing;
use super::window::{Place, Window, items, places_in, text_of};
use crate::format::base::Rules;
use crate::format::base::keywords::Wording;
use crate::format::base::setup::{Setup, unsupported};
use crate::format::base::terms::{counted, number};
use crate::format::{Fault, Notes, Record};
use crate::model::{Cell, Constraint, Digit, Grid, Variant};

type Object = Map<String, Value>;

pub fn is_puzzle(object: &Object) -> bool {
    object.get("cells").is_some_and(|rows| rows[0][0].is_object())
}

pub fn read(object: &Object, line: u64, given: &Rules) -> Result<Record, Fault> {
    let refusal = |cause: String| Fault::Syntax(format!("this SudokuPad puzzle {cause}"));
    let (sheet, mut notes) = (Sheet::of(object), Notes::default());
    let (window, values) = sheet.window().map_err(refusal)?;
    let mut setup = Setup::new(window.size)?;
    sheet.add_clues(&mut setup, window, &values).map_err(refusal)?;

    let solution: Option<Vec<Digit>> = values.iter().map(|&value| Digit::new(value)).collect();
    let wording = Wording::of(sheet.fact("rules"));
    let mut inference = Inference::new(setup, solution.as_deref(), &wording);
    sheet.add_stated_rules(&mut inference, window, &mut notes);
    let mut drawing = Drawing::of(object, window);
    let inferred = inference.read(&mut drawing);
    inferred.into_iter().for_each(|rule| notes.infer(rule));
    let unused = Vec::from_iter(drawing.unused().map(|(count, noun)| counted(count, noun)));
    if solution.is_none() && !unused.is_empty() {
        notes.leave_out(format!("{} (there is no full solution to test a reading against)", unused.join(", ")));
    } else {
        unused.into_iter().for_each(|shapes| notes.leave_out(shapes));
    }

    let mut record = inference.finish().record(given, line)?;
    for (name, key) in [("author", "author"), ("rules", "ruleset")] {
        Some(sheet.fact(name)).filter(|text| !text.is_empty()).into_iter().for_each(|text| notes.set_text(key, text));
    }
    record.title = Some(sheet.fact("title").to_owned()).filter(|title| !title.is_empty());
    record.solution =
        solution.map(|digits| Ok(Grid::from_digits(record.puzzle.layout(), digits.into_iter().map(Some).collect())));
    Ok(Record { notes, ..record })
}

struct Sheet<'a> {
    object: &'a Object,
    /// The metadata, by name.
    facts: HashMap<String, String>,
}

impl<'a> Sheet<'a> {
    /// Older puzzles keep their metadata in cages without cells, as `title: ...`.
    fn of(object: &'a Object) -> Self {
        let mut sheet = Self { object, facts: HashMap::new() };
        let labels = items(sheet.field("cages")).filter(|cage| places_in(&cage["cells"]).next().is_none());
        for (name, text) in labels.filter_map(|cage| cage["value"].as_str()?.split_once(':')) {
            let known = sheet.facts.entry(name.trim().to_lowercase()).or_default();
            *known =
                if name == "rules" { format!("{known}\n{}", text.trim()).trim().into() } else { text.trim().into() };
        }
        for (name, value) in ["metadata", "metaData"].iter().filter_map(|name| object.get(*name)?.as_object()).flatten()
        {
            let text = match value {
                Value::Array(lines) => Vec::from_iter(lines.iter().map(text_of)).join("\n"),
                Value::Bool(true) => "true".to_owned(),
                other => text_of(other),
            };
            sheet.facts.extend((!text.is_empty()).then(|| (name.clone(), text)));
        }
        // SudokuPad shows these two characters as a line break.
        sheet.facts.entry("rules".into()).and_modify(|rules| *rules = rules.replace("\\n", "\n"));
        sheet
    }

    fn field(&self, name: &str) -> &'a Value {
        self.object.get(name).unwrap_or(&Value::Null)
    }

    fn fact(&self, name: &str) -> &str {
        self.facts.get(name).map_or("", String::as_str)
    }

    fn has_flag(&self, name: &str) -> bool {
        self.fact(name) == "true" || items(self.field("global")).any(|flag| flag == name)
    }

    /// The grid, and the value of each of its cells in the solution, which is 0 if it is not known.
    fn window(&self) -> Result<(Window, Vec<u8>), String> {
        let rows = items(self.field("cells"));
        let (height, width) = (rows.len(), rows.clone().map(|row| items(row).len()).max().unwrap_or(0));
        if let Some(short) = rows.clone().position(|row| items(row).len() < width) {
            return Err(format!("has fewer than {width} cells in row {}", short + 1));
        }
        if self.has_flag("norowcol") {
            return Err(unsupported("has rows and columns that may repeat digits"));
        }
        let solution = Vec::from_iter(self.fact("solution").chars());
        let symbol =
            |[row, column]: Place| solution.get(row * width + column).filter(|_| solution.len() == height * width);
        let value = |place: Place| symbol(place).and_then(|symbol| symbol.to_digit(36)).unwrap_or(0) as u8;
        let places = (0..height * width).map(|index| [index / width, index % width]);
        let regions =
            items(self.field("regions")).flat_map(places_in).filter(|&[row, column]| row < height && column < width);
        let whole = Window::around(places.clone());
        // A lone box is drawn for another purpose.
        let boxed = Window::around(regions).filter(|window| 2 * window.size > height.min(width));
        let solved = Window::around(places.filter(|&place| value(place) > 0)).filter(|window| 2 * window.size > height);
        let windows = Vec::from_iter([boxed, solved, whole].into_iter().flatten());
        if windows.is_empty() {
            return Err(unsupported(&format!(
                "has {height}x{width} cells, and no square grid of 4x4 to 25x25 among them"
            )));
        }
        // Without a solution, only the regions can show that these are several grids.
        let mut sizes = items(self.field("regions")).map(|region| places_in(region).count());
        let common_size = sizes.next().filter(|&first| first > 1 && sizes.len() > 1 && sizes.all(|size| size == first));
        if let Some(size) =
            common_size.filter(|&size| solved.is_none() && windows.iter().all(|window| window.size != size))
        {
            return Err(unsupported(&format!("has regions of {size} cells among {height}x{width} cells")));
        }
        let fits = |&(window, ref values): &(Window, Vec<u8>)| {
            window.is_latin(values) && window.places().all(|place| symbol(place) != Some(&'0'))
        };
        let mut filled = windows.iter().map(|&window| (window, Vec::from_iter(window.places().map(value))));
        let size = windows[0].size;
        filled.find(fits).ok_or_else(|| {
            unsupported(&format!("has a solution whose rows and columns do not hold the digits 1 to {size}"))
        })
    }

    fn add_clues(&self, setup: &mut Setup, window: Window, solution: &[u8]) -> Result<(), String> {
        for (index, [row, column]) in window.places().enumerate() {
            let (value, cell) = (&self.field("cells")[row][column]["value"], setup.cell(index));
            let text = text_of(value);
            if text.is_empty() {
                continue;
            }
            let letter = || text.parse::<char>().ok()?.to_digit(36);
            let clue = number(value)
                .or_else(letter)
                .filter(|&clue| clue as usize <= window.size)
                .and_then(|clue| Digit::new(clue as u8));
            let clue = clue
                .ok_or_else(|| format!("has {text:?} at {cell}, where a digit from 1 to {} is needed", window.size))?;
            if ![0, clue.get()].contains(&solution[index]) {
                return Err(format!(
                    "has the clue {text} at {cell}, but its own solution has {} there",
                    solution[index]
                ));
            }
            setup.allowed[index] = clue.into();
        }
        Ok(())
    }

    /// Setters also use these fields only for their look, so a rule that the solution breaks is left out.
    fn add_stated_rules(&self, inference: &mut Inference<'_>, window: Window, notes: &mut Notes) {
        let regions = Vec::from_iter(items(self.field("regions")).filter_map(|region| window.cells(region)));
        let is_whole = |cells: &&Vec<Cell>| cells.len() == window.size;
        let take = |inference: &mut Inference<'_>, regions: Vec<Vec<Cell>>| {
            inference.state(|setup| setup.set_regions(regions))
        };
        let whole = Vec::from_iter(regions.iter().filter(is_whole).cloned());
        let kept = match inference.has_solution() && take(inference, regions.clone()) {
            true => regions.len(),
            false if take(inference, whole.clone()) => whole.len(),
            false => 0,
        };
        notes.leave_out_some(regions.len() - kept, "region");

        for (flag, variant) in [
            ("antiknight", Variant::AntiKnight),
            ("antiking", Variant::AntiKing),
            ("disjoint", Variant::DisjointGroups),
        ] {
            if self.has_flag(flag) && !inference.state(|setup| setup.variants.push(variant)) {
                notes.leave_out(format!("the flag `{flag}`"));
            }
        }
        for (flag, rule) in [
            ("nonconsecutive", Constraint::NonConsecutive),
            ("antiratio", Constraint::NoOtherRatio),
            ("antixv", Constraint::NoOtherXv),
        ] {
            // These depend on the marks, which are only drawn.
            if self.has_flag(flag) && !inference.expect(rule) {
                notes.leave_out(format!("the flag `{flag}`"));
            }
        }
        let cages = Vec::from_iter(items(self.field("cages")).filter_map(|cage| stated_cage(cage, window)));
        let count = cages.len();
        if !inference.state(|setup| setup.constraints.extend(cages)) {
            notes.leave_out_some(count, "stated cage");
        }
    }
}

fn stated_cage(cage: &Value, window: Window) -> Option<Constraint> {
    let cells = window.cells(&cage["cells"])?;
    let is_line = |number: fn(Cell) -> u8| cells.iter().all(|&cell| number(cell) == number(cells[0]));
    match (cage["unique"] == true, number(&cage["sum"]).filter(|&sum| sum > 0)) {
        (true, None) if cells.len() == window.size && (is_line(Cell::row) || is_line(Cell::column)) => None,
        // SudokuPad gives an extra region the sum of a whole house.
        (true, sum) if sum.is_none() && cage["hidden"] == true || cage["style"] == "extraregion" => {
            Some(Constraint::Region { cells })
        }
        (true, sum) => Some(Constraint::Cage { cells, sum }),
        (false, sum) => Some(Constraint::Sum {
            terms: cells.into_iter().map(|cell| (1, cell)).collect(),
            total: sum?.try_into().ok()?,
        }),
    }
}
