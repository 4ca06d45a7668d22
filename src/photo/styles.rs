//! Telling the clues from a player's digits: by handwriting, by the colour of the ink, or by the tint behind it.

use std::array::from_fn;
use std::cmp::Reverse;

use super::cells::Cutout;
use super::numbers::{best, dot, mean, norm};
use super::pyramid::Colour;
use super::sighting::Sighting;

/// Colours that are closer than this, directly or by way of others, are one.
const SAME_INK: f32 = 20.0;
const SAME_TINT: f32 = 5.0;
/// An app highlights no more digits than these.
const HIGHLIGHTED: usize = 9;
/// Two colours that blur has brought closer are still told apart if they are this far apart, and many times their spread.
const CLOSEST_INKS: f32 = 9.0;
const SPREADS_APART: f32 = 4.0;
/// So few digits of one colour are no style of their own.
const STRAYS: usize = 2;
/// A digit is this much likelier to be handwritten if another surely is, and as much less likely if none is.
const ODDS_BESIDE_HANDWRITING: f32 = 4.0;
/// No more groups of digits are tried in every combination.
const MOST_GROUPS: usize = 10;

/// For each cell, the probability that a digit in it is the player's. `is_proper` judges a set of clues.
pub fn entry_chances(sighting: &Sighting, is_proper: impl Fn(&[u8]) -> bool) -> Vec<f32> {
    let digits = sighting.digits();
    let mut chances = handwriting_chances(sighting, &digits);
    let printed = Vec::from_iter((0..digits.len()).filter(|&index| digits[index] > 0 && chances[index] < 0.5));
    let makes_a_puzzle = |clues: &Vec<usize>| {
        let digit = |index: usize| if clues.contains(&index) { digits[index] } else { 0 };
        is_proper(&Vec::from_iter((0..digits.len()).map(digit)))
    };
    if let Some(clues) = clues_among(&printed, &sighting.cutouts.cells, &digits, makes_a_puzzle) {
        printed.into_iter().filter(|index| !clues.contains(index)).for_each(|index| chances[index] = 1.0);
    }
    chances
}

fn handwriting_chances(sighting: &Sighting, digits: &[u8]) -> Vec<f32> {
    let chances = sighting.guesses.iter().map(|guess| guess.written);
    let of_digits =
        Vec::from_iter(chances.clone().zip(digits).filter(|&(_, &digit)| digit > 0).map(|(chance, _)| chance));
    // With too little print for a puzzle, it was copied by hand, or is in an app whose type looks written.
    let odds = if of_digits.iter().filter(|&&chance| chance < 0.5).count() < digits.len() / 5 {
        0.0
    } else if of_digits.iter().any(|&chance| chance > 0.99) {
        ODDS_BESIDE_HANDWRITING
    } else {
        1.0 / ODDS_BESIDE_HANDWRITING
    };
    chances.map(|chance| odds * chance / (odds * chance + (1.0 - chance)).max(f32::MIN_POSITIVE)).collect()
}

/// The printed digits that are clues, or `None` if their styles do not tell.
fn clues_among(
    printed: &[usize],
    cells: &[Cutout],
    digits: &[u8],
    makes_a_puzzle: impl Fn(&Vec<usize>) -> bool,
) -> Option<Vec<usize>> {
    let is_screenshot = is_screenshot(cells);
    let groups = if is_screenshot { groups_on_screen(printed, cells, digits) } else { groups_on_paper(printed, cells) };
    let (likeliest, others) = groups.split_first().filter(|(first, _)| may_be_the_clues(first, cells))?;
    // A small group may be a highlight on some clues. If entries share it, only some of its digits will do.
    let small = Vec::from_iter(others.iter().filter(|group| group.len() <= HIGHLIGHTED).cloned());
    let singles = Vec::from_iter(small.iter().flatten().map(|&index| vec![index]));
    let additions = [&small[..], &singles, others].into_iter().flat_map(unions);
    let mut tries = additions.map(|addition| [likeliest.clone(), addition].concat()).chain(others.iter().cloned());
    tries.find(makes_a_puzzle).or_else(|| is_screenshot.then(|| likeliest.clone()))
}

/// The group that is likeliest to be the clues comes first.
fn groups_on_screen(printed: &[usize], cells: &[Cutout], digits: &[u8]) -> Vec<Vec<usize>> {
    let (inks, tints) = (by_ink(printed, |index| ink_on_screen(&cells[index])), by_tint(cells, digits));
    let has_one_ink = inks.iter().skip(1).all(|group| group.len() <= STRAYS);
    let is_told_by_tint = has_one_ink && digits.contains(&0) && tints.len() > 1 && may_be_the_clues(&tints[0], cells);
    if is_told_by_tint { tints } else { plainest_first(inks, cells) }
}

/// The same for a photograph, in which glare or a fringe of colour can make a digit or two look unlike the rest.
fn groups_on_paper(printed: &[usize], cells: &[Cutout]) -> Vec<Vec<usize>> {
    let inks = by_ink(printed, |index| ink_in_photograph(&cells[index]));
    let (strays, inks): (Vec<_>, Vec<_>) = inks.into_iter().partition(|group| group.len() <= STRAYS);
    let mut groups = plainest_first(inks, cells);
    groups.iter_mut().take(1).for_each(|plainest| plainest.extend(strays.concat()));
    groups
}

/// Clues are the digits that stand out most and have least colour.
fn plainest_first(mut groups: Vec<Vec<usize>>, cells: &[Cutout]) -> Vec<Vec<usize>> {
    let plainness = |cell: &Cutout| norm(cell.ink) - 2.0 * distance(cell.ink_colour(), [mean(cell.ink_colour()); 3]);
    let of_group = |group: &[usize]| mean(group.iter().map(|&index| plainness(&cells[index]))) as i32;
    groups.sort_by_key(|group| Reverse((may_be_the_clues(group, cells), of_group(group))));
    groups
}

fn may_be_the_clues(group: &[usize], cells: &[Cutout]) -> bool {
    group.len() >= cells.len() / 7
}

/// Paper is never lit so evenly that a fifth of its cells have the very same colour.
fn is_screenshot(cells: &[Cutout]) -> bool {
    let alike = |cell: &Cutout| cells.iter().filter(|other| distance(cell.paper, other.paper) < 0.5).count();
    cells.iter().any(|cell| alike(cell) >= (cells.len() / 5).max(6))
}

/// Thin strokes look paler than thick ones, so brightness counts for less than hue.
fn ink_on_screen(cell: &Cutout) -> Colour {
    let colour = cell.ink_colour();
    colour.map(|channel| channel - 0.8 * mean(colour))
}

/// Shadow and blur change how dark the ink looks, but hardly which light it takes away most.
fn ink_in_photograph(cell: &Cutout) -> Colour {
    let absorbed: Colour =
        from_fn(|channel| cell.ink[channel] / (cell.paper[channel] + cell.ink[channel].max(0.0) + 1.0));
    absorbed.map(|channel| 70.0 * channel / norm(absorbed).max(0.01))
}

/// The largest group comes first.
fn by_ink(printed: &[usize], ink: impl Fn(usize) -> Colour) -> Vec<Vec<usize>> {
    // Most apps have blue entries.
    let blueness = |index: usize| dot(ink(index), [-0.7, 0.0, 0.7]);
    let mut groups =
        Vec::from_iter(grouped(printed, &ink, SAME_INK).into_iter().flat_map(|group| halved(group, blueness)));
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// The group in two parts, if its values fall into two heaps.
fn halved(mut group: Vec<usize>, value: impl Fn(usize) -> f32) -> Vec<Vec<usize>> {
    group.sort_by(|&a, &b| value(a).total_cmp(&value(b)));
    let centre = |part: &[usize]| mean(part.iter().map(|&index| value(index)));
    let squares = |part: &[usize]| part.iter().map(|&index| (value(index) - centre(part)).powi(2)).sum::<f32>();
    let spread = |(low, high): (&[usize], &[usize])| ((squares(low) + squares(high)) / group.len() as f32).sqrt();
    let cuts = (STRAYS + 1..group.len().saturating_sub(STRAYS)).map(|place| group.split_at(place));
    match best(cuts, |&parts| -spread(parts)) {
        Some((low, high)) if centre(high) - centre(low) > CLOSEST_INKS.max(SPREADS_APART * spread((low, high))) => {
            vec![low.to_vec(), high.to_vec()]
        }
        _ => vec![group],
    }
}

/// A group for each tint that is never behind an empty cell, the largest first, and then one of all other digits.
fn by_tint(cells: &[Cutout], digits: &[u8]) -> Vec<Vec<usize>> {
    let has_digit = |index: &usize| digits[*index] > 0;
    let tints = grouped(&Vec::from_iter(0..cells.len()), |index| cells[index].paper, SAME_TINT);
    let (mut groups, mixed): (Vec<_>, Vec<_>) = tints.into_iter().partition(|tint| tint.iter().all(has_digit));
    groups.push(mixed.into_iter().flatten().filter(has_digit).collect());
    groups
}

/// The cells in groups of like colour, the largest first.
fn grouped(cells: &[usize], colour: impl Fn(usize) -> Colour, tolerance: f32) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for &cell in cells {
        let is_near =
            |group: &mut Vec<usize>| group.iter().any(|&other| distance(colour(cell), colour(other)) < tolerance);
        let joined = groups.extract_if(.., is_near).flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups.sort_by_key(|group| Reverse(group.len()));
    groups
}

/// Every way to take some of the groups together, the smallest first. The last groups go together if there are many.
fn unions(groups: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let union = |chosen: usize| {
        let is_chosen = |&(place, _): &(usize, _)| chosen >> place.min(MOST_GROUPS - 1) & 1 == 1;
        groups.iter().enumerate().filter(is_chosen).flat_map(|(_, group)| group.iter().copied()).collect()
    };
    let mut unions: Vec<Vec<usize>> = (0..1 << groups.len().min(MOST_GROUPS)).map(union).collect();
    unions.sort_by_key(Vec::len);
    unions
}

fn distance(a: Colour, b: Colour) -> f32 {
    norm(from_fn(|channel| a[channel] - b[channel]))
}
