//! Simple colors. Where a house has just two places for a digit, give them opposite colors, and spread the colors
//! through all such houses. One color then holds the digit everywhere, and the other nowhere.
//!
//! A cell that sees both colors cannot hold the digit (a *trap*). If two cells of one color see each other, that color
//! is the false one (a *wrap*).

use std::ops::ControlFlow;

use super::sketch::{Report, Sketch};
use super::view::{Conjugates, View};
use crate::model::{CellSet, Role, Technique};

pub(super) fn find(technique: Technique, view: &View, report: Report) -> ControlFlow<()> {
    for digit in view.layout.digits() {
        let mut pairs = view.conjugates(digit);
        while let Some((mut colors, houses)) = next_web(&mut pairs) {
            let seen = colors.map(|color| view.peer_sets().seeing_any(color.iter()));
            let false_color = (0..2).find(|&color| seen[color].meets(colors[color]));
            let targets = match false_color {
                Some(color) if technique == Technique::ColorWrap => {
                    colors.swap(color, 1);
                    colors[1]
                }
                _ if technique == Technique::ColorTrap => (seen[0] & seen[1]) - colors[0] - colors[1],
                _ => continue,
            };
            let sketch = Sketch::new(view, digit).houses(houses).part(Role::On, colors[0], digit).part(
                Role::Off,
                colors[1],
                digit,
            );
            sketch.strike(technique, view.marks_in(targets, digit), report)?;
        }
    }
    ControlFlow::Continue(())
}

/// Takes the pairs that hang together with the first, and returns their two colors and their houses.
fn next_web(pairs: &mut Vec<Conjugates>) -> Option<([CellSet; 2], Vec<usize>)> {
    let (mut colors, mut houses) = ([CellSet::of(pairs.first()?.cells[0]), CellSet::EMPTY], Vec::new());
    loop {
        let before = pairs.len();
        pairs.retain(|&Conjugates { house, cells }| {
            let mut ends = (0..4).map(|both| (both / 2, both % 2));
            let Some((end, color)) = ends.find(|&(end, color)| colors[color].contains(cells[end])) else { return true };
            colors[1 - color].insert(cells[1 - end]);
            houses.push(house);
            false
        });
        if pairs.len() == before {
            return Some((colors, houses));
        }
    }
}
