//! The answer in free text, such as a language model's reply: its last full grid.

use crate::format::Record;
use crate::model::{Digit, Grid};

/// So many words may stand between two rows of a grid, as `Row` does.
const MOST_WORDS_BETWEEN_ROWS: usize = 2;
/// A reply that checks its answer lists these too, and they are no rows.
const OTHER_HOUSES: [&str; 4] = ["col", "box", "block", "region"];

/// Digits of one line that no word comes between.
struct Run {
    digits: Vec<Digit>,
    /// The words since the run before.
    words_before: usize,
}

impl Record {
    /// The last full grid of this puzzle's size in a text, such as a language model's reply. It may be on one line or a row a
    /// line, in a table, a list or a frame, and its rows may be numbered. If it has `<answer>` tags, only the last pair counts.
    ///
    /// ```
    /// use ninefold::{Puzzle, Record};
    ///
    /// let record = Record::from(".2.4...3....4...".parse::<Puzzle>()?);
    /// let reply = "You gave .2.4...3....4...\nRow 1: 3 2 1 4\nRow 2: 1 4 2 3\nRow 3: 2 3 4 1\nRow 4: 4 1 3 2\nAll 4 fit.";
    /// assert_eq!(record.answer_in(reply).unwrap().to_string(), "3214142323414132");
    /// assert_eq!(record.answer_in("I cannot solve .2.4...3....4..."), None);
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn answer_in(&self, text: &str) -> Option<Grid> {
        let tagged = text.rsplit_once("<answer>").and_then(|(_, rest)| rest.split("</answer>").next());
        // A reply may quote the request to answer "between <answer> and </answer>".
        let is_quoted = |inside: &str| matches!(inside.trim_matches(|c: char| !c.is_alphanumeric()), "" | "and");
        self.last_full_grid(tagged.filter(|inside| !is_quoted(inside)).unwrap_or(text))
    }

    fn last_full_grid(&self, text: &str) -> Option<Grid> {
        let (layout, runs) = (self.puzzle.layout(), self.runs_in(text));
        let cells = layout.cells().len();
        let grid_ending_at =
            |end: usize| rows_at_end(&runs[..=end], layout.size()).or_else(|| cells_at_end(&runs[..=end], cells));
        let digits =
            (0..runs.len()).rev().find_map(|end| grid_ending_at(end).filter(|digits| digits.len() == cells))?;
        Some(Grid::from_digits(layout, digits.into_iter().map(Some).collect()))
    }

    fn runs_in(&self, text: &str) -> Vec<Run> {
        let (mut runs, mut words_before) = (Vec::<Run>::new(), 0);
        // A reply that was stored as JSON may still have its line breaks spelt out.
        for line in text.lines().flat_map(|line| line.split("\\n")) {
            let mut is_open = false;
            for word in line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
                let digits = self.digits_of(word);
                // A whole grid in one word stands for itself, whatever numbers are beside it.
                let is_whole = digits.as_ref().is_some_and(|digits| digits.len() == self.puzzle.layout().cells().len());
                is_open &= !is_whole;
                match (&digits, runs.last_mut().filter(|_| is_open)) {
                    (Some(digits), Some(run)) => run.digits.extend(digits),
                    (Some(digits), None) => {
                        runs.push(Run { digits: digits.clone(), words_before: std::mem::take(&mut words_before) })
                    }
                    (None, _) if is_other_house(word) => words_before += MOST_WORDS_BETWEEN_ROWS + 1,
                    (None, _) => words_before += 1,
                }
                is_open = digits.is_some() && !is_whole;
            }
        }
        runs
    }

    /// `None` unless all of the word is digits of this puzzle.
    fn digits_of(&self, word: &str) -> Option<Vec<Digit>> {
        let all = self.puzzle.layout().digits();
        let number = word.parse().ok().and_then(Digit::new).filter(|&digit| digit.get() > 9 && all.contains(digit));
        let symbols = || word.chars().map(|c| self.symbols.digit_of(c).filter(|&digit| all.contains(digit))).collect();
        number.map(|digit| vec![digit]).or_else(symbols)
    }
}

fn is_other_house(word: &str) -> bool {
    OTHER_HOUSES.iter().any(|name| word.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)))
}

/// The last runs, if each is a row, with or without its number before it.
fn rows_at_end(runs: &[Run], size: usize) -> Option<Vec<Digit>> {
    let rows = &runs[runs.len().checked_sub(size)?..];
    let cells_of = |(index, run): (usize, &'_ Run)| match run.digits.split_first() {
        _ if index > 0 && run.words_before > MOST_WORDS_BETWEEN_ROWS => None,
        _ if run.digits.len() == size => Some(run.digits.clone()),
        Some((label, cells)) if cells.len() == size && label.index() == index => Some(cells.to_vec()),
        _ => None,
    };
    Some(rows.iter().enumerate().map(cells_of).collect::<Option<Vec<_>>>()?.concat())
}

/// The last run if it is a whole grid, or else all digits since the last word, however they are broken into lines.
fn cells_at_end(runs: &[Run], cells: usize) -> Option<Vec<Digit>> {
    let mut digits = Vec::new();
    for run in runs.iter().rev() {
        digits.splice(..0, run.digits.iter().copied());
        if run.words_before > 0 || digits.len() >= cells {
            let is_whole = run.words_before > 0 || std::ptr::eq(run, &runs[0]) || run.digits.len() == cells;
            return is_whole.then_some(digits);
        }
    }
    Some(digits)
}
