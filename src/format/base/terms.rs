//! What the formats of several setters' programs say in the same way.

use serde_json::Value;

use crate::model::{Banned, Constraint, Digit, EdgeMark, HouseKind, Layout, LineKind};

pub fn named<Known: PartialEq<Name>, Name, T: Copy>(table: &[(Known, T)], name: Name) -> Option<T> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, thing)| thing)
}

pub fn name_of<Name: Copy, T: PartialEq>(table: &[(Name, T)], thing: T) -> Option<Name> {
    table.iter().find(|(_, known)| *known == thing).map(|&(name, _)| name)
}

/// A whole number, which may be written as text.
pub fn number(value: &Value) -> Option<u32> {
    as_float(value)
        .filter(|number| number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(number))
        .map(|number| number as u32)
}

pub fn as_float(value: &Value) -> Option<f64> {
    value
        .as_str()
        .map_or_else(|| value.as_f64(), |text| text.trim().parse().ok())
        .filter(|number: &f64| number.is_finite())
}

/// A digit of a grid of this size. The error is the end of a sentence.
pub fn digit(value: &Value, size: usize) -> Result<Digit, String> {
    let digit = number(value).filter(|&number| number as usize <= size).and_then(|number| Digit::new(number as u8));
    digit.ok_or_else(|| format!("has {value} where a digit from 1 to {size} is needed"))
}

/// `1 cage`, `2 cages`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{count} {noun}{}", if count == 1 { "" } else { ending })
}

/// The windows and extra houses, for a format that has no name for them and lists them as regions.
pub fn extra_regions(layout: &Layout) -> Vec<Constraint> {
    let houses = layout.houses().iter().filter(|house| matches!(house.kind(), HouseKind::Window | HouseKind::Extra));
    houses.map(|house| Constraint::Region { cells: house.cells().to_vec() }).collect()
}

/// What a writer says of a constraint that its format cannot hold.
pub fn refusal(constraint: &Constraint) -> String {
    if constraint.is_global() { format!("the rule \"{constraint}\"") } else { format!("the {constraint}") }
}

/// The counts and digits of a clue such as `1223`. The error is the end of a sentence.
pub fn look_and_say(clue: &str, size: usize) -> Result<Vec<(u32, Digit)>, String> {
    let pair = |pair: &[u8]| {
        let [count, digit] = <[u8; 2]>::try_from(pair).ok()?.map(|symbol| char::from(symbol).to_digit(10));
        Some((count?, Digit::new(digit? as u8).filter(|digit| digit.index() < size)?))
    };
    let counts: Option<Vec<(u32, Digit)>> = clue.as_bytes().chunks(2).map(pair).collect();
    counts.ok_or_else(|| format!("has {clue:?} where pairs of a count and a digit are needed"))
}

/// `None` if a count or a digit takes two places.
pub fn look_and_say_clue(counts: &[(u32, Digit)]) -> Option<String> {
    counts
        .iter()
        .map(|&(count, digit)| (count < 10 && digit.get() < 10).then(|| format!("{count}{}", digit.get())))
        .collect()
}

/// The digits by their remainder on division by `modulus`.
pub fn remainder_groups(size: usize, modulus: usize) -> Vec<Vec<Digit>> {
    (0..modulus).map(|first| (first..size).step_by(modulus).map(Digit::from_index).collect()).collect()
}

/// The low, the middle and the high digits, as an entropic line has them.
pub fn thirds(size: usize) -> Vec<Vec<Digit>> {
    let outer = (size + 1) / 3;
    [0..outer, outer..size - outer, size - outer..size].map(|range| range.map(Digit::from_index).collect()).into()
}

/// The kind of line that takes turns among these groups, if one has a name.
pub fn line_with_groups(groups: &[Vec<Digit>], size: usize) -> Option<LineKind> {
    let mut sorted = groups.to_vec();
    sorted.sort_unstable();
    name_of(&[(LineKind::Entropic, thirds(size)), (LineKind::Modular, remainder_groups(size, 3))], sorted)
}

/// What the three negative rules that have a name ban, and the marks that lift them. `others` are the constraints beside
/// them. Nothing for any other constraint but a ban.
pub fn as_bans<'a>(
    constraint: &Constraint,
    others: impl Iterator<Item = &'a Constraint>,
) -> Vec<(Banned, Vec<EdgeMark>)> {
    let (banned, unless) = match constraint {
        Constraint::NonConsecutive => (vec![Banned::Difference(1)], EdgeMark::DOTS),
        Constraint::NoOtherRatio => (crate::rule::ratios_in_use(others), EdgeMark::DOTS),
        Constraint::NoOtherXv => (vec![Banned::Sum(5), Banned::Sum(10)], &[EdgeMark::Xv][..]),
        Constraint::Ban { banned, unless } => (vec![*banned], &unless[..]),
        _ => return Vec::new(),
    };
    banned.into_iter().map(|banned| (banned, unless.to_vec())).collect()
}

/// Puts a negative rule that has a name in the place of the bans that say the same, since more formats can hold it.
pub fn name_bans(constraints: &mut Vec<Constraint>) {
    if !constraints.iter().any(|other| matches!(other, Constraint::Ban { .. })) {
        return;
    }
    // A mark in a compound rule may be of any kind.
    let may_have =
        |mark: &EdgeMark| constraints.iter().any(|other| other.edge_mark() == Some(*mark) || !other.is_leaf());
    let present = Vec::from_iter([EdgeMark::WhiteDot, EdgeMark::BlackDot, EdgeMark::Xv].into_iter().filter(may_have));
    for name in [Constraint::NonConsecutive, Constraint::NoOtherRatio, Constraint::NoOtherXv] {
        let is_same = |other: &Constraint, (wanted, lifts): &(Banned, Vec<EdgeMark>)| {
            matches!(other, Constraint::Ban { banned, unless }
                if banned == wanted && present.iter().all(|mark| unless.contains(mark) == lifts.contains(mark)))
        };
        let parts = as_bans(&name, constraints.iter());
        if parts.iter().all(|part| constraints.iter().any(|other| is_same(other, part))) {
            constraints.retain(|other| !parts.iter().any(|part| is_same(other, part)));
            constraints.push(name);
        }
    }
}
