//! The address of a game on ninefold's page, which holds the whole game after its `#`.

use std::fmt::Display;

use crate::format::text::{Context, Kind, Line};
use crate::format::{Fault, ReadError, Record};
use crate::model::{Constraint, DigitSet, Grid, Layout, Position};

pub const KIND: Kind = Kind::Puzzle {
    is: |line| fragment_in(line).is_some(),
    read: |line, context| game(line, context).map_err(|fault| ReadError::at(line.number, fault)),
};

const FIELDS: [&str; 6] = ["&variants=", "&constraints=", "&clues=", "&symbols=", "&progress=", "&marks="];

/// The fields of such an address in this line. One with nothing but plain cells is left to be read like any share link.
pub fn fragment_in(line: &str) -> Option<&str> {
    let fragment = line[line.find("/#puzzle=")? + "/#".len()..].trim_end().trim_end_matches(['>', '"']);
    let is_escaped = fragment.split(['&', ' ', '\t']).next().is_some_and(|puzzle| puzzle.contains('%'));
    (is_escaped || FIELDS.iter().any(|field| fragment.contains(field))).then_some(fragment)
}

fn game(line: &Line, context: &Context) -> Result<Record, Fault> {
    if context.is_in_address {
        return Err(Fault::PageLink);
    }
    let fields: Vec<_> = form_urlencoded::parse(fragment_in(&line.text).unwrap_or("").as_bytes()).collect();
    let field = |wanted: &str| {
        fields
            .iter()
            .find(|(name, _)| name == wanted)
            .map(|(_, value)| value.as_ref())
            .filter(|value| !value.is_empty())
    };

    let mut rules = context.rules.clone();
    for name in field("variants").into_iter().flat_map(|names| names.split(',')) {
        rules.add_named(name).map_err(in_field("variants"))?;
    }
    if let Some(text) = field("constraints") {
        let list = serde_json::from_str(text).map_err(in_field("constraints"))?;
        rules.constraints.extend(Constraint::list_from_json(&list).map_err(|error| Fault::Syntax(error.to_string()))?);
    }
    let found =
        (context.read_whole)(field("puzzle").unwrap_or(""), Context { is_in_address: true, ..context.inner(rules) });
    let found = found.map_err(|error| in_field("puzzle")(error.fault()))?;
    let mut record = Record { line: line.number, title: found.heading().map(str::to_owned), row: None, ..found };

    let layout = record.puzzle.layout().clone();
    if let Some(symbols) = field("symbols") {
        record.symbols = symbols.parse().map_err(in_field("symbols"))?;
        if let Some(given) = record.symbols.count().filter(|&given| given != layout.size()) {
            return Err(Fault::SymbolCount { given, size: layout.size() });
        }
    }
    if let Some(clues) = field("clues") {
        let clues = grid(clues, &layout).map_err(in_field("clues"))?;
        if clues != *record.puzzle.clues() {
            record.puzzle = record.puzzle.with_clues(clues);
            record.progress = None;
            record.solution = None;
        }
    }
    if let Some(entries) = field("progress") {
        let entries = grid(entries, &layout).map_err(in_field("progress"))?;
        record.progress = Some(Position::with_entries(&record.puzzle, &entries));
    }
    if let Some(marks) = field("marks") {
        let marks = pencil_marks(marks, &layout).map_err(in_field("marks"))?;
        let mut position = record.position();
        // As on the page, marks are the candidates only once every blank has some. Until then they are a player's notes.
        if marks.iter().enumerate().all(|(cell, listed)| !position.is_open(cell) || !listed.is_empty()) {
            for (cell, &listed) in marks.iter().enumerate() {
                position.strike(cell, layout.digits() - listed);
            }
            record.progress = Some(position);
        }
    }
    Ok(record)
}

fn in_field<Cause: Display>(name: &str) -> impl Fn(Cause) -> Fault {
    move |cause| Fault::Syntax(format!("in the link's `{name}`: {cause}"))
}

fn grid(line: &str, layout: &Layout) -> Result<Grid, String> {
    let cell = |symbol: char| if symbol == '.' { Ok(None) } else { layout.digits().digit_written(symbol).map(Some) };
    Ok(Grid::from_digits(layout, one_for_each_cell(line.chars().map(cell), layout)?))
}

fn pencil_marks(groups: &str, layout: &Layout) -> Result<Vec<DigitSet>, String> {
    let cell = |group: &str| group.chars().map(|symbol| layout.digits().digit_written(symbol)).collect();
    one_for_each_cell(groups.split('-').map(cell), layout)
}

fn one_for_each_cell<T>(cells: impl Iterator<Item = Result<T, String>>, layout: &Layout) -> Result<Vec<T>, String> {
    let cells = cells.collect::<Result<Vec<T>, String>>()?;
    match layout.cells().len() {
        needed if needed == cells.len() => Ok(cells),
        needed => Err(Fault::CellCount { found: cells.len(), needed }.to_string()),
    }
}
