//! What single characters mean in the text of a puzzle.

pub(super) use crate::notation::is_gap;

/// Marks of an empty cell. `0` and `x` are blanks too, except where they are symbols.
pub(super) fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | '-' | '?')
}

/// The line in the few characters that the readers know, with columns kept in place.
pub(super) fn simplified(line: &str) -> String {
    without_markup(in_plain_characters(line))
}

/// Blanks out what forums and mail wrap a grid in: marks of quotation, and tags such as `[code]`.
fn without_markup(mut line: String) -> String {
    const TAGS: [&str; 7] = ["code", "pre", "quote", "tt", "b", "font", "color"];
    let quoted = line.len() - line.trim_start_matches(['>', ' ']).len();
    if line[..quoted].contains('>') {
        line.replace_range(..quoted, &" ".repeat(quoted));
    }
    if line.len() > 4096 {
        return line;
    }
    let tag_at = |line: &str, start: usize| {
        let tag = &line[start + 1..start + line[start..].find(']')?];
        let name = tag.trim_start_matches('/').split('=').next()?;
        TAGS.iter().any(|known| name.eq_ignore_ascii_case(known) && name != "B").then_some(start..start + tag.len() + 2)
    };
    while let Some(tag) = line.match_indices('[').find_map(|(start, _)| tag_at(&line, start)) {
        line.replace_range(tag.clone(), &" ".repeat(tag.len()));
    }
    line
}

fn in_plain_characters(line: &str) -> String {
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return line.to_owned();
    }
    let mut simple = String::with_capacity(line.len());
    // Word processors turn three blanks into an ellipsis.
    for c in line.replace('…', "...").chars() {
        simple.push(match c {
            // Byte-order marks of joined files, zero-width characters, and the end-of-file mark of DOS.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => continue,
            '！'..='～' => char::from((u32::from(c) - u32::from('！')) as u8 + b'!'),
            '·' | '・' | '･' | '•' | '∙' | '⋅' | '□' => '.',
            '‐'..='―' | '−' => '-',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
            '─'..='╿' => '=',
            c if c != '\t' && c.is_whitespace() => ' ',
            c => c,
        });
    }
    simple
}

/// Whether the line is three numbers like `14.03.2021` or `2021-3-14`.
pub(super) fn is_date(line: &str) -> bool {
    let numbers: Result<Vec<u32>, _> = line.trim().split(['.', '-', '/']).map(str::parse).collect();
    matches!(numbers.as_deref(), Ok([1900..2200, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2200]))
}
