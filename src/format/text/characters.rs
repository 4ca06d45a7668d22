//! What single characters mean in the text of a puzzle.

pub(crate) use crate::notation::is_gap;

/// Marks of an empty cell. `0` and `x` are blanks too, except where they are symbols.
pub fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | '-' | '?')
}

/// Whether a cell is blank, unless its puzzle has `0` or `x` for a symbol.
pub fn is_blank(cell: &str) -> bool {
    cell.chars().all(|c| is_blank_mark(c) || matches!(c, '0' | 'x' | 'X'))
}

/// A value as programs print it, in the spelling of a cell: `5.0` is 5, and `-1` and `None` are blanks.
pub fn respelled(value: &str) -> &str {
    const NUMBERS: &str = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
    /// As `numpy.savetxt` writes -1.
    const LONGEST_FLOAT: usize = "-1.000000000000000000e+00".len();
    let is_float = value.len() <= LONGEST_FLOAT && value.find(['.', '+']).is_some_and(|mark| mark > 0);
    match (value, is_float.then(|| value.parse::<f64>())) {
        ("-1" | "None" | "null" | "nan" | "NaN" | "NA", _) | (_, Some(Ok(-1.0))) => "",
        (_, Some(Ok(number @ 0.0..))) if number.fract() == 0.0 => {
            NUMBERS.split(' ').nth(number as usize).unwrap_or(value)
        }
        _ => value,
    }
}

/// The line in the few characters that the readers know, with columns kept in place.
pub fn simplified(line: &str) -> String {
    without_markup(in_plain_characters(line))
}

/// Blanks out what forums and mail wrap a grid in: marks of quotation, and tags such as `[code]`.
fn without_markup(mut line: String) -> String {
    const TAGS: [&str; 7] = ["code", "pre", "quote", "tt", "b", "font", "color"];
    let quoted = line.len() - line.trim_start_matches(['>', ' ']).len();
    if line[..quoted].contains('>') {
        line.replace_range(..quoted, &" ".repeat(quoted));
    }
    // An item of a YAML list.
    if line[quoted..].starts_with("- [") {
        line.replace_range(quoted..=quoted, " ");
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

/// The characters that are cells by Peter Norvig's rule.
pub const LOOSE_CELLS: &str = "0123456789.";

pub fn count_loose_cells(text: &str) -> usize {
    text.matches(|c| LOOSE_CELLS.contains(c)).count()
}

/// Whether the line is three numbers like `14.03.2021` or `2021-3-14`.
pub fn is_date(line: &str) -> bool {
    let numbers: Result<Vec<u32>, _> = line.trim().split(['.', '-', '/']).map(str::parse).collect();
    matches!(numbers.as_deref(), Ok([1900..2200, 1..=12, 1..=31] | [1..=31, 1..=31, 1900..2200]))
}
