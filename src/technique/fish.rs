//! Fish. If a digit's places in k rows all lie in k columns, those rows use up the digit of those columns, and it leaves
//! the rest of them. The rows are the *base* and the columns the *cover*, or the other way round.
//!
//! Places of the base outside the cover are *fins*. Either a fin holds the digit or the fish stands, so the digit leaves
//! the cells of the cover that see every fin. The fish is *sashimi* if some base line has fewer than two places in the
//! cover.

use std::ops::ControlFlow;

use super::cover;
use super::sketch::{Report, Sketch};
use super::view::View;
use crate::model::bits::{choices, ones, several};
use crate::model::{CellSet, Role, Technique};

/// Fins that one cell can see lie in one box, and so in at most two lines beside that cell's.
const FIN_LINES: u32 = 2;

pub(super) fn find(technique: Technique, size: u8, view: &View, report: Report) -> ControlFlow<()> {
    let spread = u32::from(size);
    let spread = if technique == Technique::Fish(size) { spread..=spread } else { spread + 1..=spread + FIN_LINES };
    let directions = view.peer_sets().squares.iter().flat_map(|[rows, columns]| [(rows, columns), (columns, rows)]);
    for (lines, crossing_lines) in directions {
        for digit in view.layout.digits() {
            let holders = |lines: &[usize], chosen: u32| {
                ones(chosen).fold(CellSet::EMPTY, |cells, line| cells | view.holders_in(lines[line], digit))
            };
            let places: Vec<u32> = lines.iter().map(|&line| view.places(line, digit)).collect();
            cover::find_loose(&places, size.into(), spread.clone(), &mut |base, crossed| {
                let in_base = holders(lines, base);
                choices(crossed, size.into()).try_for_each(|cover| {
                    let in_cover = holders(crossing_lines, cover);
                    let fins = in_base - in_cover;
                    let targets =
                        fins.iter().fold(in_cover - in_base, |targets, fin| targets & view.peer_sets().peers[fin]);
                    let is_sashimi = ones(base).any(|line| !several(places[line] & cover));
                    if targets.is_empty() || is_sashimi != (technique == Technique::SashimiFish(size)) {
                        return ControlFlow::Continue(());
                    }
                    Sketch::new(view, digit)
                        .houses(ones(base).map(|line| lines[line]).chain(ones(cover).map(|line| crossing_lines[line])))
                        .part(Role::Core, in_base - fins, digit)
                        .part(Role::Extra, fins, digit)
                        .strike(technique, view.marks_in(targets, digit), report)
                })
            })?;
        }
    }
    ControlFlow::Continue(())
}
