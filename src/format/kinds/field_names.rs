//! What the columns of a table and the keys of an object are called.

/// The puzzle and its answer, the likeliest first.
pub const PUZZLE_NAMES: [&str; 12] = [
    "puzzle", "puzzles", "quizzes", "quiz", "question", "problem", "givens", "clues", "board", "grid", "sudoku",
    "unsolved",
];
pub const SOLUTION_NAMES: [&str; 6] = ["prediction", "solution", "solutions", "answer", "answers", "solved"];

/// Sudoku-Bench has the whole puzzle under this name, with its rules.
pub const PACKED_NAME: &str = "encoded_puzzle";

/// Each without any final `s`.
#[rustfmt::skip]
const RULE_WORDS: &[&str] = &[
    "visual", "overlay", "constraint", "variant", "region", "area", "zone", "jigsaw", "cage", "killer", "thermo",
    "thermometer", "arrow", "kropki", "dot", "sandwich", "whisper", "renban", "palindrome", "inequalitie",
    "inequality", "skyscraper",
];

#[rustfmt::skip]
const SWITCHES: &[&str] = &[
    "diagonal", "antiknight", "antiking", "windoku", "hyper", "disjointgroups", "nonconsecutive", "killer", "jigsaw",
];

/// Whether a name such as `killerCages` or `visual_elements` has a word for a rule in it.
fn has_a_rule_word(name: &str) -> bool {
    let words = name.as_bytes().chunk_by(|a, b| {
        a.is_ascii_alphabetic() && b.is_ascii_alphabetic() && (b.is_ascii_lowercase() || a.is_ascii_uppercase())
    });
    let singular =
        |word: &'_ [u8]| word.strip_suffix(b"s").or(word.strip_suffix(b"S")).unwrap_or(word).to_ascii_lowercase();
    words.map(singular).any(|word| RULE_WORDS.iter().any(|known| known.as_bytes() == word))
}

/// Whether a name such as `is_diagonal` or `antiKnight` is that of a rule for the whole grid.
fn is_a_switch(name: &str) -> bool {
    let letters = String::from_iter(name.chars().filter(char::is_ascii_alphabetic)).to_lowercase();
    SWITCHES.contains(&letters.strip_prefix("is").unwrap_or(&letters))
}

pub fn speaks_of_rules(name: &str) -> bool {
    name == "type" || has_a_rule_word(name) || is_a_switch(name)
}

/// Whether the text under such a name states or names a rule. A count or a label such as `Europe` does not.
pub fn states_a_rule(name: &str, text: &str) -> bool {
    let text = text.trim();
    let is_number = text.len() < 16 && text.parse::<f64>().is_ok();
    let has_cells = text.matches(|c: char| c.is_ascii_digit()).count() > 2 || text.len() >= 36;
    let is_on = ["true", "yes", "1"].iter().any(|on| text.eq_ignore_ascii_case(on));
    name != "type" && !is_number && has_cells
        || is_on && is_a_switch(name)
        || has_a_rule_word(text)
        || is_a_switch(text)
}

pub fn unread_rule(name: &str) -> String {
    format!("the puzzle has `{name}`, a rule that is read only from `constraints` or from f-puzzles")
}
