//! Any layout, drawn with box characters for a terminal.

use std::fmt::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::model::{Cell, HouseKind, Layout};

/// The part that a cell's content plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Nothing special.
    Plain,
    /// A given digit among found ones: bold, or in brackets.
    Clue,
    /// A digit that a solver found: coloured.
    Found,
    /// A digit on trial: yellow, or in parentheses.
    Guess,
    /// Something at fault: red, or between stars.
    Wrong,
    /// A blank, or candidates: dim.
    Faint,
    /// A digit that a step places: green, or between plus signs.
    Right,
    /// A candidate of a step's pattern: cyan, or in braces.
    Pattern,
    /// A candidate that plays against or with the pattern: magenta, or in angle brackets.
    Counterpart,
}

impl Tone {
    /// Text in this tone: with ANSI styles, or else between its marks.
    pub fn apply(self, text: &str, colour: bool) -> String {
        match (self.style(), self.marks()) {
            (style, _) if colour => format!("{style}{text}{style:#}"),
            (_, Some([before, after])) => format!("{before}{text}{after}"),
            (_, None) => text.to_owned(),
        }
    }

    fn style(self) -> Style {
        match self {
            Self::Plain => Style::new(),
            Self::Clue => Style::new().bold(),
            Self::Found => AnsiColor::Cyan.on_default(),
            Self::Guess => AnsiColor::Yellow.on_default().bold().invert(),
            Self::Wrong => AnsiColor::Red.on_default().bold().invert(),
            Self::Faint => Style::new().dimmed(),
            Self::Right => AnsiColor::Green.on_default().bold().invert(),
            Self::Pattern => AnsiColor::Cyan.on_default().bold().invert(),
            Self::Counterpart => AnsiColor::Magenta.on_default().bold().invert(),
        }
    }

    /// What sets the content apart where there is no colour.
    fn marks(self) -> Option<[char; 2]> {
        match self {
            Self::Clue => Some(['[', ']']),
            Self::Guess => Some(['(', ')']),
            Self::Wrong => Some(['*', '*']),
            Self::Right => Some(['+', '+']),
            Self::Pattern => Some(['{', '}']),
            Self::Counterpart => Some(['<', '>']),
            Self::Plain | Self::Found | Self::Faint => None,
        }
    }
}

/// A grid drawn as text, with lines around its boxes or regions.
///
/// ```
/// use ninefold::terminal::{TextBoard, Tone};
/// use ninefold::{Cell, Layout};
///
/// let mut board = TextBoard::new(&Layout::square(4)?);
/// board.write(Cell::new(1, 2), "3", Tone::Plain);
/// assert!(board.to_string().starts_with("┌─────┬─────┐\n│ . 3 │ . . │\n"));
/// # Ok::<(), ninefold::LayoutError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TextBoard {
    layout: Layout,
    contents: Vec<(String, Tone)>,
    /// For each cell that shows candidates: its runs of one tone.
    runs: Vec<Vec<(String, Tone)>>,
    colour: bool,
}

impl TextBoard {
    /// A board of blanks, without colour.
    pub fn new(layout: &Layout) -> Self {
        Self {
            layout: layout.clone(),
            contents: vec![(".".to_owned(), Tone::Faint); layout.cells().len()],
            runs: vec![Vec::new(); layout.cells().len()],
            colour: false,
        }
    }

    /// Shows tones with ANSI styles, and underlines the cells of diagonals, windows and extra regions.
    #[must_use]
    pub fn colour(mut self, colour: bool) -> Self {
        self.colour = colour;
        self
    }

    /// Sets the content of a cell. One outside the grid is ignored.
    pub fn write(&mut self, cell: Cell, content: impl fmt::Display, tone: Tone) {
        if let Some(index) = self.layout.index_of(cell) {
            (self.contents[index], self.runs[index]) = ((content.to_string(), tone), Vec::new());
        }
    }

    /// Fills a cell with candidates, each in a tone of its own. One outside the grid is ignored.
    pub fn write_candidates(
        &mut self,
        cell: Cell,
        candidates: impl IntoIterator<Item = (impl fmt::Display, Tone)>,
        separator: &str,
    ) {
        let Some(index) = self.layout.index_of(cell) else { return };
        let mut runs: Vec<(String, Tone)> = Vec::new();
        for (symbol, tone) in candidates {
            match runs.last_mut() {
                Some((run, same)) if *same == tone => _ = write!(run, "{separator}{symbol}"),
                Some(_) => runs.extend([(separator.to_owned(), Tone::Faint), (symbol.to_string(), tone)]),
                None => runs.push((symbol.to_string(), tone)),
            }
        }
        (self.contents[index], self.runs[index]) = ((String::new(), Tone::Plain), runs);
    }

    /// What a cell shows, without styles.
    fn text(&self, index: usize) -> String {
        let runs =
            self.runs[index].iter().map(|(run, tone)| if self.colour { run.clone() } else { tone.apply(run, false) });
        runs.fold(self.contents[index].0.clone(), |text, run| text + &run)
    }

    /// Changes the tone of a cell. One outside the grid is ignored.
    pub fn mark(&mut self, cell: Cell, tone: Tone) {
        if let Some(index) = self.layout.index_of(cell) {
            self.contents[index].1 = tone;
        }
    }

    /// Puts a question mark after the content of each of these cells.
    pub(super) fn question(&mut self, cells: &[Cell]) {
        for index in cells.iter().filter_map(|&cell| self.layout.index_of(cell)) {
            match self.runs[index].is_empty() {
                true => self.contents[index].0.push('?'),
                false => self.runs[index].push(("?".to_owned(), Tone::Plain)),
            }
        }
    }

    /// The area that a place belongs to: none outside the grid, else the number of its region, if any.
    fn area(&self, row: usize, column: usize) -> Option<Option<usize>> {
        let cell = Cell::new(row as u8, column as u8);
        self.layout.index_of(cell).map(|_| self.layout.region_of(cell).map(|region| region.number()))
    }

    /// Whether a line runs to the right of this place. Row and column 0 lie before the grid.
    fn line_right_of(&self, row: usize, column: usize) -> bool {
        self.area(row, column) != self.area(row, column + 1)
    }

    fn line_below(&self, row: usize, column: usize) -> bool {
        self.area(row, column) != self.area(row + 1, column)
    }

    /// Where lines meet at the bottom right of this place.
    fn corner(&self, row: usize, column: usize) -> char {
        const CORNERS: [char; 16] = [' ', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
        let up_down_left_right = [
            self.line_right_of(row, column),
            self.line_right_of(row + 1, column),
            self.line_below(row, column),
            self.line_below(row, column + 1),
        ];
        CORNERS[up_down_left_right.iter().rfold(0, |index, &line| 2 * index + usize::from(line))]
    }

    /// The content of a place, padded to `width`.
    fn content(&self, row: usize, column: usize, width: usize, marked: bool) -> String {
        let Some(index) = self.layout.index_of(Cell::new(row as u8, column as u8)) else {
            return " ".repeat(width + if marked { 2 } else { 0 });
        };
        let (text, tone) = (self.text(index), self.contents[index].1);
        let room = width.saturating_sub(text.chars().count());
        let left = if text.parse::<u8>().is_ok() && width == 2 || text == "." { room } else { room / 2 };
        let padded = |text: &str| format!("{:left$}{text}{:right$}", "", "", right = room - left);
        if marked {
            let [before, after] = tone.marks().unwrap_or([' ', ' ']);
            return padded(&format!("{before}{text}{after}"));
        }
        if self.colour && !self.runs[index].is_empty() {
            return padded(&self.runs[index].iter().map(|(run, tone)| tone.apply(run, true)).collect::<String>());
        }
        let text = padded(&text);
        let is_special = |&house: &usize| {
            matches!(self.layout.houses()[house].kind(), HouseKind::Diagonal | HouseKind::Window | HouseKind::Extra)
        };
        let style =
            if self.layout.houses_of(index).iter().any(is_special) { tone.style().underline() } else { tone.style() };
        if self.colour { format!("{style}{text}{style:#}") } else { text }
    }
}

impl fmt::Display for TextBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = self.layout.span();
        let marked = !self.colour && self.contents.iter().any(|(_, tone)| tone.marks().is_some());
        let length = |index: usize| self.text(index).chars().count();
        let widest = (0..self.contents.len()).map(length).max().unwrap_or(1);
        // Long contents, such as candidates, widen only their own column.
        let width_of = |column: usize| {
            let in_column =
                (0..self.contents.len()).filter(|&i| usize::from(self.layout.cells()[i].column()) == column);
            if widest <= 2 { widest } else { in_column.map(length).max().unwrap_or(1) }
        };
        let widths: Vec<usize> = (0..=span).map(width_of).collect();
        // Room for a line is left only between rows and columns that have one somewhere.
        let is_ruled: Vec<bool> =
            (0..=span).map(|column| (1..=span).any(|row| self.line_right_of(row, column))).collect();
        // Brackets take the place of the spaces around a cell.
        let space = |column: usize| if marked { 0 } else { 1 + usize::from(is_ruled[column]) };

        for row in 0..=span {
            let (mut cells, mut rule) = (String::new(), String::new());
            for column in 0..=span {
                if column > 0 {
                    let content = self.content(row, column, widths[column], marked);
                    let (before, after) = (space(column).min(1), space(column).saturating_sub(1));
                    write!(cells, "{:before$}{content}{:after$}", "", "")?;
                    let length = widths[column] + if marked { 2 } else { space(column) };
                    rule.extend(std::iter::repeat_n(if self.line_below(row, column) { '─' } else { ' ' }, length));
                }
                if is_ruled[column] {
                    cells.push(if self.line_right_of(row, column) { '│' } else { ' ' });
                    rule.push(self.corner(row, column));
                }
            }
            if row > 0 {
                writeln!(f, "{}", cells.trim_end())?;
            }
            if (1..=span).any(|column| self.line_below(row, column)) {
                writeln!(f, "{}", rule.trim_end())?;
            }
        }
        Ok(())
    }
}
