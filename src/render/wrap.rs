//! Breaking text into lines.

/// The text in lines that each fit. A word that is too long for any, such as a sentence in Japanese, is broken too.
pub fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        if let Some(line) = lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            *line += &format!(" {word}");
            continue;
        }
        let mut line = String::new();
        for character in word.chars() {
            if !line.is_empty() && !fits(&format!("{line}{character}")) {
                lines.push(std::mem::take(&mut line));
            }
            line.push(character);
        }
        lines.push(line);
    }
    lines
}
