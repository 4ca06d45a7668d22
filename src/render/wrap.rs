//! Breaking the rules under a picture into lines.

/// A word is broken after so many characters, which only a setter's pattern or name has.
const LONGEST_WORD: usize = 36;

/// The text in lines that each fit, unless a single word does not.
pub fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let words = Vec::from_iter(text.split_whitespace().map(|word| Vec::from_iter(word.chars())));
    for word in words.iter().flat_map(|word| word.chunks(LONGEST_WORD)).map(String::from_iter) {
        match lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word),
        }
    }
    lines
}
