//! What `hint` and `explain` share: the choice of techniques, and a step as text or a drawing.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use std::time::Duration;

use anstyle::Style;
use anyhow::{Result, ensure};
use ninefold::faces::{Marker, TextBoard, Tone, markers};
use ninefold::{Candidate, Notation, Position, Record, Step, Technique, UnknownName};

use crate::words;

/// Chains within chains on a large grid can take days.
const TIME_OFF_THE_CLASSIC_GRID: Duration = Duration::from_secs(60);

/// How long logic may take on a puzzle.
pub fn time_limit(record: &Record, asked: Option<Duration>) -> Duration {
    let is_classic = record.puzzle.layout().is_classic() && !record.puzzle.has_marks();
    asked.unwrap_or(if is_classic { Duration::MAX } else { TIME_OFF_THE_CLASSIC_GRID })
}

/// One technique of hints, or a family of them.
#[derive(Clone)]
pub struct Family(pub Vec<Technique>);

impl FromStr for Family {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Technique::family(name).map(Self)
    }
}

#[derive(clap::Args)]
pub struct TechniqueArgs {
    /// Techniques to switch off, with commas between, or whole families: singles, locked, subsets, fish, turbots,
    /// colors, wings, uniqueness, chains, als, forcing
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    without: Vec<Family>,
}

impl TechniqueArgs {
    /// Those of `techniques` that are not switched off.
    pub fn among(&self, techniques: &[Technique]) -> Result<Vec<Technique>> {
        let is_on = |technique: &Technique| !self.without.iter().any(|family| family.0.contains(technique));
        ensure!(techniques.iter().any(is_on), "--without leaves no technique to look for");
        Ok(techniques.iter().copied().filter(is_on).collect())
    }
}

/// `X-wing`, to start a line.
pub fn heading(technique: Technique) -> String {
    let title = technique.title();
    title[..1].to_uppercase() + &title[1..]
}

/// A step under a `label`, such as its number: the technique and moves, then the sentence and the chains.
pub fn step_text(step: &Step, notation: &Notation, label: &str, colour: bool) -> String {
    let bold = if colour { Style::new().bold() } else { Style::new() };
    let indent = if label.is_empty() { "  ".to_owned() } else { " ".repeat(label.chars().count()) };
    let title = heading(step.technique);
    let first = words::wrapped(&format!("{title}: {}", notation.moves(step)), label, &indent);
    let first = first.replacen(&title, &format!("{bold}{title}{bold:#}"), 1);
    let paragraphs = std::iter::once(notation.sentence(step)).chain(notation.chains(step));
    paragraphs.fold(first, |text, paragraph| text + &words::wrapped(&paragraph, &indent, &indent))
}

/// The candidates before a step, with its pattern and its moves picked out, and a key to them.
pub fn step_drawing(record: &Record, position: &Position, step: &Step, colour: bool) -> String {
    // Of several markers on one candidate, the last is on top.
    let markers: BTreeMap<Candidate, Marker> = markers(position, step).map(|(marker, each)| (each, marker)).collect();
    let mut board = TextBoard::new(position.layout()).colour(colour);
    for (cell, digit) in position.placed().filled() {
        board.write(cell, record.symbols.symbol(digit), Tone::Clue);
    }
    for &cell in position.layout().cells().iter().filter(|&&cell| position.placed().get(cell).is_none()) {
        let tone = |digit| markers.get(&Candidate { cell, digit }).copied().map_or(Tone::Faint, tone_of);
        let toned = position.candidates(cell).iter().map(|digit| (record.symbols.symbol(digit), tone(digit)));
        board.write_candidates(cell, toned, if record.symbols.are_numbers() { "," } else { "" });
    }
    let filled = position.placed().filled().next().map(|_| Tone::Clue.apply("filled", colour));
    let used = BTreeSet::from_iter(markers.into_values());
    let key = used.into_iter().map(|marker| tone_of(marker).apply(marker.label(step), colour));
    format!("{board}  {}\n", Vec::from_iter(filled.into_iter().chain(key)).join("  "))
}

fn tone_of(marker: Marker) -> Tone {
    match marker {
        Marker::Pattern => Tone::Pattern,
        Marker::Counterpart => Tone::Counterpart,
        Marker::Extra => Tone::Guess,
        Marker::Placed => Tone::Right,
        Marker::Struck => Tone::Wrong,
    }
}
