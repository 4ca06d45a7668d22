//! What `hint` and `explain` share: two options, and a step as text.

use anstyle::Style;
use ninefold::jobs::Family;
use ninefold::{Notation, ReasonKind, Status, Step, StepReason};

use crate::run::Manner;
use crate::section::Section;
use crate::words;

#[derive(clap::Args)]
pub struct TechniqueArgs {
    /// Techniques to switch off, with commas between, or whole families: singles, locked, subsets, fish, turbots,
    /// colors, wings, uniqueness, chains, als, forcing
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    pub without: Vec<Family>,

    /// Also take a puzzle with several solutions, and give only steps that hold in all of them
    #[arg(long)]
    pub draft: bool,
}

impl TechniqueArgs {
    pub fn manner(&self) -> Manner {
        let usual = Manner::NEEDING_PROPER_PUZZLES;
        if self.draft { Manner { faults: &[Status::None], ..usual } } else { usual }
    }
}

/// Of a step with more reasons, only so many are written unless all are asked for.
pub const USUAL_REASONS: usize = 60;

/// Assumptions that are deeper than this are indented no further.
const DEEPEST_INDENT: usize = 12;

pub fn suggest_draft(status: Status, out: &mut Section) {
    if status == Status::Multiple && out.is_drawn() {
        out.line("With --draft, you get the steps that hold in all its solutions.");
    }
}

/// `X-wing`, to start a line.
pub fn heading(step: &Step, notation: &Notation) -> String {
    let title = notation.title(step);
    title[..1].to_uppercase() + &title[1..]
}

/// The sentences that lead to a step's own, up to `most` of them, each with the number of assumptions above it.
pub fn reasons(step: &Step, notation: &Notation, most: usize) -> Vec<(usize, String)> {
    let depth = |reason: &StepReason| reason.depth.saturating_sub(usize::from(reason.kind == ReasonKind::Assumption));
    let mut reasons = Vec::from_iter(step.reasons.iter().map(depth).zip(notation.reasons(step)).take(most));
    if let Some(more @ 1..) = step.reasons.len().checked_sub(most) {
        let more = words::plural(more as u64, "more reason");
        reasons.push((0, format!("({more}, which --json or `explain --unfold` gives.)")));
    }
    reasons
}

/// Reasons tell a chain better than its notation does.
pub fn chains(step: &Step, notation: &Notation) -> Vec<String> {
    if step.reasons.is_empty() { notation.chains(step) } else { Vec::new() }
}

/// A step under a `label`, such as its number: the technique and moves, then the reasons, the sentence and the chains.
pub fn step_text(step: &Step, notation: &Notation, label: &str, most_reasons: usize, colour: bool) -> String {
    let bold = if colour { Style::new().bold() } else { Style::new() };
    let indent = if label.is_empty() { "  ".to_owned() } else { " ".repeat(label.chars().count()) };
    let title = heading(step, notation);
    let first = words::wrapped(&format!("{title}: {}", notation.moves(step)), label, &indent);
    let mut text = first.replacen(&title, &format!("{bold}{title}{bold:#}"), 1);
    for (depth, reason) in reasons(step, notation, most_reasons) {
        let indent = indent.clone() + &"  ".repeat(depth.min(DEEPEST_INDENT));
        text += &words::wrapped(&reason, &format!("{indent}- "), &format!("{indent}  "));
    }
    let paragraphs = std::iter::once(notation.sentence(step)).chain(chains(step, notation));
    paragraphs.fold(text, |text, paragraph| text + &words::wrapped(&paragraph, &indent, &indent))
}
