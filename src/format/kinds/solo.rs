//! Game IDs of Solo, from Simon Tatham's puzzle collection: `3x3:b8_3b2c...`.
//!
//! Before the colon stand the boxes and any further rules. After it, `a` to `z` are 1 to 26 blanks, and `_` parts two clues.

use crate::format::ReadError;
use crate::format::base::record::Found;
use crate::format::text::sizes::is_whole_puzzle;
use crate::format::text::{Context, Kind, Line, Sheet};

pub const KIND: Kind = Kind::Puzzle { is: |line| id_in(line).is_some(), read };

/// The parameters, and the description or the seed. The ID may end a link.
fn id_in(line: &str) -> Option<(&str, &str)> {
    let id = line.split_once("solo.html#").map_or(line, |(_, id)| id);
    let (parameters, game) = id.split_once([':', '#']).or_else(|| id.split_once("%3A"))?;
    let rest = parameters.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_shape = rest.len() < parameters.len() && rest.starts_with(['x', 'j']) && rest.len() < 16;
    let is_plain = |c: char| c.is_ascii_digit() || matches!(c, '_' | 'x');
    let is_game = game.chars().all(|c| c.is_ascii_lowercase() || is_plain(c) || matches!(c, ',' | '%' | 'C'));
    (has_shape && is_game && !(is_whole_puzzle(game.len()) && game.chars().all(is_plain))).then_some((parameters, game))
}

fn read(line: &Line, context: &mut Context) -> Found {
    let refusal = |cause: &str| ReadError::syntax(line.number, format!("this game ID of Solo {cause}"));
    let is_classic = |&(parameters, _): &(&str, &str)| parameters == "3x3" && !line.text.contains("3x3#");
    let (_, game) = id_in(line.text.trim()).filter(is_classic).ok_or_else(|| {
        refusal("is not read; only that of a classic puzzle is, which starts with `3x3:`. Copy the grid as text")
    })?;
    let cells = game.split_inclusive(|_| true).flat_map(|mark| match mark.as_bytes() {
        [run @ b'a'..=b'z'] => std::iter::repeat_n(".", usize::from(run - b'a') + 1),
        _ => std::iter::repeat_n(mark, usize::from(mark != "_")),
    });
    Sheet::classic(cells.take(1000).collect(), line.number, context)
        .map_err(|error| refusal(&format!("is damaged: {}", error.fault())))
}
