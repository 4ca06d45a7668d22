//! What the columns of a table and the keys of an object are called.

use crate::model::Variant;

/// The puzzle and its answer, the likeliest first.
pub const PUZZLE_NAMES: [&str; 11] =
    ["puzzle", "puzzles", "quizzes", "quiz", "question", "problem", "givens", "clues", "board", "grid", "sudoku"];
pub const SOLUTION_NAMES: [&str; 6] = ["prediction", "solution", "solutions", "answer", "answers", "solved"];

const RULE_WORDS: &str = "visual overlay constraint variant region zone jigsaw cage killer thermo thermometer arrow kropki \
                          dot sandwich whisper renban palindrome inequalitie inequality skyscraper";

/// Whether a name such as `killerCages` or `visual_elements` has a word for a rule in it.
pub fn speaks_of_rules(name: &str) -> bool {
    let words = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && (b.is_ascii_lowercase() || a.is_ascii_uppercase())
    });
    let singular =
        |word: &'_ [u8]| word.strip_suffix(b"s").or(word.strip_suffix(b"S")).unwrap_or(word).to_ascii_lowercase();
    words.map(singular).any(|word| RULE_WORDS.split(' ').any(|known| known.as_bytes() == word))
}

/// Whether a text under such a name states or names a rule. A count or a label such as `Europe` does not.
pub fn states_a_rule(text: &str) -> bool {
    let text = text.trim();
    let is_number = text.len() < 16 && text.parse::<f64>().is_ok();
    let has_cells = text.matches(|c: char| c.is_ascii_digit()).count() > 2 || text.len() >= 36;
    !is_number && has_cells || text.parse::<Variant>().is_ok() || speaks_of_rules(text)
}

pub fn unread_rule(name: &str) -> String {
    format!("the puzzle has `{name}`, a rule that is read only from `constraints` or from f-puzzles")
}
