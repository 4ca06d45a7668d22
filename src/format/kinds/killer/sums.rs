//! The sums and clues of a typed killer, such as `A=3`, `A: 3`, `A 3`, `A3`, `3=A` and `r1c1=5`.

use crate::format::text::{Line, Lines, Shape};
use crate::model::Cell;

/// Empty lines, dividers and headings may part the sums from the map, and from each other.
const LONGEST_GAP: usize = 4;
/// With more, the rows of a small map could pass for headings.
const MOST_HEADINGS: usize = 2;

pub struct Sum {
    pub label: String,
    pub number: u32,
    pub line: u64,
}

impl Sum {
    pub fn is_a_clue(&self) -> bool {
        self.label.len() > 2
    }
}

/// The sums, or the line and the text of one that cannot be read.
pub type Sums = Result<Vec<Sum>, (u64, String)>;

/// Sums may stand to the right of a row of the map.
pub fn split_at_sums(line: &str) -> (&str, &str) {
    let Some(sign) = line.find('=') else { return (line, "") };
    line.split_at(line[..sign].trim_end().trim_end_matches(char::is_alphanumeric).len())
}

/// Those in one text. Words such as `Sums` are passed over. `None` if it is no list of sums.
pub fn sums_in(text: &str, line: u64) -> Option<Sums> {
    let words = words(text);
    let is_numeric = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let has_signs = text.contains('=');
    let sum = |label: &str, number: &str| {
        let (label, number) =
            if has_signs && is_numeric(label) && !is_numeric(number) { (number, label) } else { (label, number) };
        let is_a_label = label.len() <= 2 && label.chars().all(char::is_alphanumeric) || label.parse::<Cell>().is_ok();
        // A row of a puzzle has numbers in pairs too.
        let is_plain = !is_numeric(label) || words.len() == 2 || text.contains(['=', ':']);
        Some(Sum {
            label: label.to_owned(),
            number: number.parse().ok().filter(|_| is_a_label && is_plain && number.len() <= 3)?,
            line,
        })
    };
    let apart =
        words.chunks(2).map(|pair| pair.get(1).and_then(|number| sum(pair[0], number)).ok_or((line, pair.join("="))));
    let joined = |word: &&str| {
        word.split_at_checked(1).filter(|_| !is_numeric(word)).and_then(|(label, number)| sum(label, number))
    };
    match apart.collect::<Sums>() {
        _ if words.is_empty() => None,
        Err(_) if !has_signs || text.contains("://") || text.contains('{') => {
            words.iter().map(joined).collect::<Option<_>>().map(Ok)
        }
        sums => Some(sums),
    }
}

fn words(text: &str) -> Vec<&str> {
    let all = text.split(|c: char| c.is_whitespace() || "=:,;|-–>().".contains(c));
    all.filter(|word| !word.is_empty() && (word.len() <= 2 || !word.chars().all(char::is_alphabetic))).collect()
}

/// A line of labels with a line of their sums below it.
fn table_at(lines: &Lines, start: usize) -> Option<Sums> {
    let labels =
        Some(words(&lines.get(start)?.text)).filter(|labels| labels.len() > 3 && labels.is_sorted_by(|a, b| a < b))?;
    let below = labels
        .iter()
        .all(|label| label.len() == 1 && label.starts_with(char::is_alphabetic))
        .then(|| lines.get(start + 1))??;
    let numbers = Some(words(&below.text)).filter(|numbers| numbers.len() == labels.len())?;
    let sum = |(label, number): (&str, &str)| {
        Some(Sum { label: label.to_owned(), number: number.parse().ok()?, line: below.number })
    };
    labels.into_iter().zip(numbers).map(sum).collect::<Option<_>>().map(Ok)
}

/// What `find` sees at the line `start`, or after a gap.
pub fn after_a_gap<T>(lines: &Lines, start: usize, find: impl Fn(usize) -> Option<T>) -> Option<T> {
    let is_a_gap = |line: &Line| matches!(line.shape, Shape::Comment | Shape::Prose) || words(&line.text).is_empty();
    let mut headings = 0;
    for place in start..=start + LONGEST_GAP {
        if let Some(found) = find(place) {
            return Some(found);
        }
        let line = lines.get(place).filter(|line| is_a_gap(line))?;
        headings += usize::from(line.text.contains(char::is_alphabetic));
        if headings > MOST_HEADINGS {
            break;
        }
    }
    None
}

/// Those on the line `start` and the lines that follow it, and the line after them. A line with a sum that is not
/// `is_wanted` ends them.
pub fn sums_at(lines: &Lines, start: usize, is_wanted: impl Fn(&Sum) -> bool) -> Option<(Sums, usize)> {
    let on_one_line = |place: usize| {
        let line = lines.get(place).filter(|line| !matches!(line.shape, Shape::Comment | Shape::Claimed(_)))?;
        sums_in(&line.text, line.number)
            .map(|sums| (sums, place + 1))
            .or_else(|| Some((table_at(lines, place)?, place + 2)))
    };
    let on_one_line = |place: usize| on_one_line(place).filter(|(sums, _)| sums.iter().flatten().all(&is_wanted));
    let (mut all, mut end) = on_one_line(start)?;
    while let Some((more, next)) = after_a_gap(lines, end, on_one_line) {
        all = all.and_then(|all| Ok(all.into_iter().chain(more?).collect()));
        end = next;
    }
    Some((all, end))
}
