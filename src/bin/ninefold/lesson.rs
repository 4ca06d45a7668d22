//! What `hint` and `explain` share: the choice of techniques, and a step as text or a drawing.

use std::str::FromStr;
use std::time::Duration;

use anstyle::Style;
use anyhow::{Result, ensure};
use ninefold::{Candidate, Notation, Position, Record, Role, Step, Technique, TextBoard, Tone, UnknownName};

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
    let tone_of = |candidate: Candidate| {
        let mut parts = step.pattern.parts.iter().filter(|part| part.candidates.contains(&candidate));
        match parts.next().map(|part| part.role) {
            _ if step.placements.contains(&candidate) => Tone::Right,
            _ if step.eliminations.contains(&candidate) => Tone::Wrong,
            Some(Role::Extra | Role::Contradiction) => Tone::Guess,
            Some(Role::Off | Role::Set) => Tone::Counterpart,
            Some(_) => Tone::Pattern,
            None => Tone::Faint,
        }
    };
    let (mut board, mut tones) = (TextBoard::new(position.layout()).colour(colour), Vec::new());
    for &cell in position.layout().cells() {
        match position.placed().get(cell) {
            Some(digit) => {
                tones.push(Tone::Clue);
                board.write(cell, record.symbols.symbol(digit), Tone::Clue);
            }
            None => {
                let toned = position
                    .candidates(cell)
                    .iter()
                    .map(|digit| (record.symbols.symbol(digit), tone_of(Candidate { cell, digit })));
                let toned = toned.inspect(|&(_, tone)| tones.push(tone));
                board.write_candidates(cell, toned, if record.symbols.are_numbers() { "," } else { "" });
            }
        }
    }
    let is_chain = step.pattern.parts_as(Role::Off).next().is_some();
    let key = [
        (Tone::Clue, "filled"),
        (Tone::Pattern, if is_chain { "on" } else { "pattern" }),
        (Tone::Counterpart, if is_chain { "off" } else { "its helpers" }),
        (Tone::Guess, if step.technique.is_forcing() { "contradiction" } else { "extra" }),
        (Tone::Right, "to place"),
        (Tone::Wrong, "to strike"),
    ];
    let key: Vec<String> =
        key.iter().filter(|(tone, _)| tones.contains(tone)).map(|(tone, text)| tone.apply(text, colour)).collect();
    format!("{board}  {}\n", key.join("  "))
}
