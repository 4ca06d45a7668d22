//! The rules of a layout in words, for a reader who has only the picture.

use super::constraints::{indexer_shade, line_style};
use crate::model::{Constraint, HouseKind, IndexerKind, Layout, LineKind, Variant};

/// A sentence for each kind of rule beyond rows, columns and boxes.
pub fn legend(layout: &Layout) -> Vec<String> {
    let of_variant = |variant: &Variant| match variant {
        Variant::Windoku => "No digit repeats in a shaded window.",
        Variant::DisjointGroups => "No digit repeats at the same place of two boxes.",
        Variant::AntiKnight => "Cells a knight's move apart differ.",
        Variant::AntiKing => "Cells a king's move apart differ.",
        _ => "No digit repeats on a marked diagonal.",
    };
    let has_extra_house = layout.houses().iter().any(|house| house.kind() == HouseKind::Extra);
    let fixed =
        layout.variants().iter().map(of_variant).chain(has_extra_house.then_some(SHADED_REGION)).map(str::to_owned);
    let mut sentences: Vec<String> = Vec::new();
    for sentence in fixed.chain(layout.constraints().iter().map(of_constraint)) {
        sentences.extend((!sentences.contains(&sentence)).then_some(sentence));
    }
    sentences
}

/// The text in lines that each fit, unless a single word does not.
pub fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

const SHADED_REGION: &str = "No digit repeats in a shaded region.";

fn of_constraint(constraint: &Constraint) -> String {
    use Constraint::*;
    let fixed = match *constraint {
        Line { kind, .. } => return of_line(kind),
        Indexer { kind, .. } => {
            let (house, number) = match kind {
                IndexerKind::Column => ("row", "column"),
                IndexerKind::Row => ("column", "row"),
                IndexerKind::Box => ("box", "place"),
            };
            return format!(
                "A digit on {} says where in its {house} the number of its {number} stands.",
                indexer_shade(kind).0
            );
        }
        Cage { .. } => "Digits in a cage differ, and add up to its number.",
        Region { .. } => SHADED_REGION,
        Arrow { .. } => "Digits on an arrow add up to its bulb.",
        LittleKiller { .. } => "A number with an arrow is the sum of its diagonal.",
        Sandwich { .. } => "A plain number outside is the sum of the digits between the lowest and the highest.",
        XSum { .. } => "A circled number outside is the sum of the nearest X digits, X being the first.",
        Skyscraper { .. } => "A boxed number outside counts the digits that are higher than all before them.",
        Difference { difference: 1, .. } => "Digits at a white dot differ by 1.",
        Difference { .. } => "Digits at a numbered white dot differ by that much.",
        Ratio { ratio: 2, .. } => "At a black dot, one digit is twice the other.",
        Ratio { .. } => "Digits at a numbered black dot are in that ratio.",
        X(_) => "Digits at an X add up to 10.",
        V(_) => "Digits at a V add up to 5.",
        NonConsecutive => "Neighbours without a dot do not differ by 1.",
        NoOtherRatio => "All black dots are given.",
        NoOtherXv => "All Xs (10) and Vs (5) are given.",
        Odd(_) => "A grey circle is odd.",
        Even(_) => "A grey square is even.",
        Minimum(_) | Maximum(_) => "A chevron points at the smaller digit.",
        Quadruple { .. } => "The cells around a circle hold its digits.",
        Clone { .. } => "Shaded shapes with the same letter hold the same digits.",
        Relation { .. } | Sum { .. } | Sequence { .. } => "A dotted line has a rule of its own.",
    };
    fixed.to_owned()
}

fn of_line(kind: LineKind) -> String {
    let demand = match kind {
        LineKind::Thermometer => return "Digits rise along a thermometer from its bulb.".to_owned(),
        LineKind::SlowThermometer => return "Digits never fall along a thermometer from a hollow bulb.".to_owned(),
        LineKind::Between => return "Digits on a line lie between those in its two circles.".to_owned(),
        LineKind::DoubleArrow => return "Digits on a line add up to those in its two double circles.".to_owned(),
        LineKind::Lockout(gap) => {
            return format!("Diamonds differ by {gap} or more, and their line lies outside their range.");
        }
        LineKind::Whispers(gap) => &format!("neighbours differ by {gap} or more"),
        LineKind::Palindrome => "the digits read the same from both ends",
        LineKind::Renban => "the digits form a run, in any order",
        LineKind::Nabner => "no two digits are equal or consecutive",
        LineKind::RegionSum => "each box has the same sum",
        LineKind::Entropic => "any three cells in a row hold a low, a middle and a high digit",
        LineKind::Modular => "any three cells in a row leave different remainders by 3",
        LineKind::Zipper => "cells equally far from the middle have one sum, which a middle cell equals",
    };
    format!("On a {} line, {demand}.", line_style(kind).map_or("", |(colour, _)| colour))
}
