//! What `hint` and `explain` share: an option, and a step as text.

use anstyle::Style;
use ninefold::jobs::Family;
use ninefold::{Notation, ReasonKind, Step, Technique};

use crate::words;

#[derive(clap::Args)]
pub struct TechniqueArgs {
    /// Techniques to switch off, with commas between, or whole families: singles, locked, subsets, fish, turbots,
    /// colors, wings, uniqueness, chains, als, forcing
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub without: Vec<Family>,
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
    let mut text = first;
    for (reason, sentence) in step.reasons.iter().zip(notation.reasons(step)) {
        let indent = indent.clone() + &"  ".repeat(reason.depth.saturating_sub(usize::from(reason.kind == ReasonKind::Assumption)));
        text += &words::wrapped(&sentence, &indent, &format!("{indent}  "));
    }
    let chains = if step.reasons.is_empty() { notation.chains(step) } else { Vec::new() };
    let paragraphs = std::iter::once(notation.sentence(step)).chain(chains);
    paragraphs.fold(text, |text, paragraph| text + &words::wrapped(&paragraph, &indent, &indent))
}
