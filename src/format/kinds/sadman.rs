//! SadMan's `.sdk`: a grid with `#D` for its title, or sections such as `[Puzzle]` and `[State]`.

use crate::format::Record;
use crate::format::text::{Context, Document, Event, Kind, Line, Lines, Next, Step};
use crate::model::Grid;

pub const KIND: Kind = Kind::Block(read);

fn read(lines: &Lines, context: &mut Context) -> Option<Step> {
    let line = lines.get(0)?;
    if let Some(title) = line.raw().strip_prefix("#D") {
        context.memory.title = Some(title.trim().to_owned());
        return None;
    }
    let event = match section(line)?.as_str() {
        "puzzle" => Event::Next(Next::Puzzle),
        "state" => Event::Next(Next::State),
        "pencilmarks" | "colours" | "colors" => Event::Opens(Box::new(OtherSection)),
        _ => return None,
    };
    Some(event.taking(lines.length(1)))
}

/// The name of the section that this line opens, in small letters.
fn section(line: &Line) -> Option<String> {
    let name = line.text.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(char::is_alphabetic).then(|| name.to_lowercase())
}

/// One that says nothing about the puzzle.
struct OtherSection;

impl Document for OtherSection {
    fn step(&mut self, lines: &Lines, _: &mut Context) -> Option<Step> {
        section(lines.get(0)?).is_none().then(|| Event::Nothing.taking(lines.length(1)))
    }
}

pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_string().as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row).into_owned()).collect()
}

pub fn write(record: &Record) -> String {
    let title =
        record.title.as_ref().map_or(String::new(), |title| format!("#D{}\n", title.replace(char::is_control, " ")));
    let clues = rows(record.puzzle.clues()).join("\n");
    match &record.progress {
        Some(position) => format!("{title}[Puzzle]\n{clues}\n[State]\n{}\n\n", rows(position.placed()).join("\n")),
        None => format!("{title}{clues}\n\n"),
    }
}
