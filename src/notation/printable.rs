//! Text from the input, made safe to show.

/// `text` with each control character spelled out, as in `\u{1b}`, so that a terminal shows it and does not obey it.
/// Tabs and line breaks stay.
///
/// ```
/// assert_eq!(ninefold::terminal::printable("a\x1b[2J\r\n"), "a\\u{1b}[2J\r\n");
/// ```
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for (place, c) in text.char_indices() {
        if c.is_control() && !matches!(c, '\t' | '\n') && !text[place..].starts_with("\r\n") {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown
}
