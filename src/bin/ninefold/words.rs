//! Words and numbers that several commands use.

use std::fmt::Display;
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use indicatif::HumanCount;
use ninefold::terminal::printable;
use ninefold::{Clash, Constraint, DigitSet, Layout, ReadError, Record, Remedy, RequestError, Status};

fn labelled(label: &str, colour: AnsiColor, message: impl Display) -> String {
    let style: Style = colour.on_default().bold();
    format!("{style}{label}:{style:#} {}\n", printable(&message.to_string()))
}

pub fn error(message: impl Display) -> String {
    labelled("error", AnsiColor::Red, message)
}

pub fn warning(message: impl Display) -> String {
    labelled("warning", AnsiColor::Yellow, message)
}

pub fn note(message: impl Display) -> String {
    labelled("note", AnsiColor::Cyan, message)
}

/// `1 puzzle`, `2,000 puzzles`.
pub fn plural(count: u64, noun: &str) -> String {
    let ending = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { ending })
}

pub fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// What follows a number of puzzles that have this status.
pub fn described(status: Status) -> &'static str {
    match status {
        Status::Unique => "with one solution",
        Status::Solved => "not checked for uniqueness",
        Status::Multiple => "with several solutions",
        Status::None => "with no solution",
        Status::Open => "left open",
        Status::GaveUp => "out of time",
        other => other.name(),
    }
}

/// What a line has in place of a result.
pub fn verdict(status: Status) -> &'static str {
    match status {
        Status::None => "no solution",
        Status::Multiple => "several solutions",
        Status::GaveUp => "gave up",
        other => other.name(),
    }
}

/// The candidates of all cells on one line.
pub fn candidates(record: &Record, cells: impl IntoIterator<Item = DigitSet>) -> String {
    let notation = record.notation();
    texts(cells.into_iter().map(|digits| notation.candidates(digits))).join(" ")
}

/// The cause, with a field of the request named as its option.
pub fn request_error(error: &RequestError) -> String {
    match error {
        RequestError::Field { name, cause } => format!("--{}: {cause}", name.replace('_', "-")),
        other => other.to_string(),
    }
}

/// The place, the cause, and the flag that would help.
pub fn read_error(input: &str, error: &ReadError) -> String {
    let line = error.line().map_or(String::new(), |line| format!(":{line}"));
    let advice = match error.remedy() {
        Some(Remedy::Loose) => "; to take every digit and dot as a cell, use --from loose",
        Some(Remedy::Symbols) => "; list all the symbols with --symbols",
        Some(Remedy::Regions) => "; a jigsaw's regions can be given with --regions",
        Some(Remedy::Table) => "; to ignore that column, use --from csv",
        Some(Remedy::Jigsaw) => "; to read each puzzle with the map after it, use --variant jigsaw",
        Some(Remedy::SkipScripts) => "; to go on without them, use --skip-scripts",
        _ => "",
    };
    format!("{input}{line}: {}{advice}", error.cause())
}

/// What a user must know about how a record was read. `is_in_doubt` if any rule that was passed over may matter.
pub fn reading(record: &Record, is_in_doubt: bool) -> Option<String> {
    if record.notes == Default::default() {
        return None;
    }
    let (lead, missing) = match is_in_doubt {
        true => ("a rule may be missing, since these were ignored", record.notes.ignored()),
        false => ("left out", record.notes.left_out()),
    };
    let parts = [("read from the drawing and the words", record.notes.inferred()), (lead, missing)];
    let said =
        parts.iter().filter(|(_, list)| !list.is_empty()).map(|(lead, list)| format!("{lead}: {}", list.join(", ")));
    said.reduce(|first, second| format!("{first}; {second}"))
}

/// What a user must know about a puzzle from a picture.
pub fn doubts(record: &Record, status: Status) -> Option<String> {
    let doubtful = record.doubtful.as_ref()?;
    let position = record.position();
    let as_read = |&cell: &ninefold::Cell| match position.placed().get(cell) {
        Some(digit) => format!("{cell} as {}", record.symbols.symbol(digit)),
        None => format!("{cell} as empty"),
    };
    let cells = Vec::from_iter(doubtful.iter().map(as_read)).join(", ");
    match (doubtful.is_empty(), status.is_improper()) {
        (false, _) => Some(format!("the picture is not clear everywhere, so check what was read: {cells}")),
        (true, true) => Some(
            "compare with the picture: a player's digit may have been taken for a clue, or a rule may need --variant"
                .into(),
        ),
        (true, false) => None,
    }
}

/// `diagonal`, `12 cages`: the rules that a drawn grid does not show.
pub fn rules(layout: &Layout) -> Vec<String> {
    let mut counts: Vec<(&Constraint, u64)> = Vec::new();
    for constraint in layout.constraints() {
        match counts.iter_mut().find(|(known, _)| known.name() == constraint.name()) {
            Some((_, count)) => *count += 1,
            None => counts.push((constraint, 1)),
        }
    }
    let counted = |(constraint, count): (&Constraint, u64)| match constraint.is_global() {
        true => constraint.name().to_owned(),
        false => plural(count, constraint.name()),
    };
    layout.variants().iter().map(ToString::to_string).chain(counts.into_iter().map(counted)).collect()
}

/// `r1c1 and r1c2 both hold 7 in row 1`, for the first few clashes.
pub fn clashes(record: &Record, clashes: &[Clash]) -> String {
    const SHOWN: usize = 4;
    let notation = record.notation();
    let mut parts: Vec<String> = clashes.iter().take(SHOWN).map(|clash| notation.clash(clash)).collect();
    if clashes.len() > SHOWN {
        parts.push(format!("and {} more", plural((clashes.len() - SHOWN) as u64, "pair")));
    }
    parts.join("; ")
}

/// The sentence for a puzzle that has no solution or ran out of time.
pub fn why_unsolved(record: &Record, status: Status) -> String {
    match &record.puzzle.clashes()[..] {
        _ if status == Status::GaveUp => "The time ran out on this puzzle; --timeout allows more.".to_owned(),
        [] => "This puzzle has no solution, although no two clues clash.".to_owned(),
        found => format!("This puzzle has no solution: {}.", clashes(record, found)),
    }
}

/// A time to three significant digits, such as `12.5 ms`.
pub fn seconds(seconds: f64) -> String {
    let (scale, unit) =
        [(1.0, "s"), (1e3, "ms")].into_iter().find(|(scale, _)| seconds.abs() * scale >= 0.9995).unwrap_or((1e6, "µs"));
    format!("{} {unit}", rounded(seconds * scale))
}

/// A number to three significant digits, or whole if it is larger.
pub fn rounded(number: f64) -> String {
    match number.abs() {
        99.95.. => format!("{}{}", if number < 0.0 { "-" } else { "" }, HumanCount(number.abs().round() as u64)),
        _ if number.fract() == 0.0 => number.to_string(),
        9.995.. => format!("{number:.1}"),
        _ => format!("{number:.2}"),
    }
}

/// A bar of a histogram.
pub fn bar(count: u64, tallest: u64) -> String {
    "█".repeat((50 * count).div_ceil(tallest) as usize)
}

/// A space that [`wrapped`] keeps on one line with its neighbours.
pub const GLUE: &str = "\u{a0}";

/// A paragraph in lines that fit the terminal, or 100 columns. It is never broken at [`GLUE`].
pub fn wrapped(text: &str, first_indent: &str, indent: &str) -> String {
    static WIDTH: LazyLock<usize> = LazyLock::new(|| {
        let columns = terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0);
        columns.map_or(100, |columns| columns.clamp(40, 100).into())
    });
    let options = textwrap::Options::new(*WIDTH).initial_indent(first_indent).subsequent_indent(indent);
    let options = options.break_words(false).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options).replace(GLUE, " ") + "\n"
}

/// Rows in aligned columns: the first to the left, the others to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cell = |(column, text): (usize, &String)| match (column, width(column)) {
            (0, width) => format!("{text:width$}"),
            (_, width) => format!("  {text:>width$}"),
        };
        row.iter().enumerate().map(cell).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
