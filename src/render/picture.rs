//! A puzzle, a position or a step as a scene.

use super::lettering::Lettering;
use super::scene::{Anchor, Colour, Label, Point, Scene, centre};
use super::{constraints, grid, marks, step, wrap};
use crate::format::Record;
use crate::model::{Candidate, Cell, DigitSet, Grid, Position, Puzzle, Step};
use crate::notation::{Notation, Symbols};

/// The width of a cell in a picture.
const CELL: f32 = 56.0;
/// Room for half of the frame.
const RIM: f32 = 0.04;

/// Describes a drawing of a puzzle with all its rules.
///
/// ```
/// use ninefold::{Picture, Puzzle};
///
/// let puzzle: Puzzle = ".2.4...3....4...".parse()?;
/// assert!(Picture::new(&puzzle).title("A < B").to_svg().contains(">A &lt; B</text>"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    puzzle: &'a Puzzle,
    notation: Notation,
    title: Option<&'a str>,
    /// What stands under the grid in place of its [rules](Picture::rules).
    small_print: Option<String>,
    digits: Option<&'a Grid>,
    position: Option<&'a Position>,
    marks: Option<&'a [DigitSet]>,
    step: Option<&'a Step>,
    /// In cells.
    sum_size: f32,
}

impl<'a> Picture<'a> {
    /// The rules, the clues and any pencil marks of the puzzle's own.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let notation = Notation::new(puzzle.layout());
        let (title, small_print, digits, position, marks, step) = Default::default();
        Self { puzzle, notation, title, small_print, digits, position, marks, step, sum_size: marks::SUM_SIZE }
    }

    /// A record as it stands: in its symbols, under its title, in its setter's words, and with its player's digits and candidates.
    pub fn of(record: &'a Record) -> Self {
        let picture = Self::new(&record.puzzle).symbols(&record.symbols);
        let picture = Self { title: record.heading(), small_print: picture.setters_words(record), ..picture };
        match &record.progress {
            Some(position) if position.has_marks() => picture.position(position),
            Some(position) => picture.digits(position.placed()),
            None => picture,
        }
    }

    /// The author and the rules, for a record whose setter has written either.
    pub(crate) fn setters_words(&self, record: &Record) -> Option<String> {
        let (author, has_own_rules) = (record.notes.author(), record.notes.ruleset().is_some());
        let byline = author.map_or(String::new(), |author| format!("By {}. ", author.trim_end_matches('.')));
        let rules = || if has_own_rules { record.rules_in_words() } else { self.rules().join(" ") };
        (author.is_some() || has_own_rules).then(|| byline + &rules())
    }

    /// Writes digits in these symbols.
    pub fn symbols(mut self, symbols: &Symbols) -> Self {
        self.notation = self.notation.symbols(symbols);
        self
    }

    /// Sets a title above the grid.
    pub fn title(mut self, title: &'a str) -> Self {
        self.title = Some(title);
        self
    }

    /// Fills in a solution or a player's digits, lighter than the clues.
    pub fn digits(mut self, digits: &'a Grid) -> Self {
        (self.digits, self.position) = (Some(digits), None);
        self
    }

    /// Fills in the digits of a position, and its candidates.
    pub fn position(mut self, position: &'a Position) -> Self {
        (self.digits, self.position) = (Some(position.placed()), Some(position));
        self
    }

    /// Writes these pencil marks in the blanks, a set for each cell in reading order, whatever the rules say of them.
    pub fn marks(mut self, marks: &'a [DigitSet]) -> Self {
        self.marks = Some(marks);
        self
    }

    /// Colours the pattern and the moves of a step on the position before it, and draws its chains as arrows.
    pub fn step(mut self, before: &'a Position, step: &'a Step) -> Self {
        self.step = Some(step);
        self.position(before)
    }

    /// Leaves out the title and the rules, for a layout that sets them itself.
    pub fn grid_only(self) -> Self {
        Self { title: None, small_print: Some(String::new()), ..self }
    }

    #[cfg(feature = "pdf")]
    pub(crate) fn sum_size(self, sum_size: f32) -> Self {
        Self { sum_size, ..self }
    }

    /// A sentence for each kind of rule beyond rows, columns and boxes.
    pub fn rules(&self) -> Vec<String> {
        let (layout, mut rules) = (self.puzzle.layout(), self.notation.legend());
        let is_plain = layout.digits().iter().all(|digit| self.notation.digit(digit) == digit.get().to_string());
        if !is_plain && !layout.constraints().is_empty() {
            rules.push(format!(
                "The symbols {} count from 1 to {}.",
                self.notation.candidates(layout.digits()),
                layout.size()
            ));
        }
        rules
    }

    /// The drawing as an SVG document, with a margin and with its rules below, 56 units to a cell.
    pub fn to_svg(&self) -> String {
        self.scene().to_svg()
    }

    pub(crate) fn scene(&self) -> Scene {
        let (board, margin, heading) = (self.board(), CELL / 4.0, if self.title.is_some() { 0.75 * CELL } else { 0.0 });
        let size = [CELL * board.size[0] + 2.0 * margin, CELL * board.size[1] + 2.0 * margin + heading];
        let mut scene = Scene { size, title: self.title.map(str::to_owned), shapes: Vec::new() };
        if let Some(title) = self.title {
            let fitting = 1.5 * size[0] / title.chars().count().max(1) as f32;
            scene.text(
                Label::centred(title, [size[0] / 2.0, margin + heading / 3.0], fitting.min(0.42 * CELL)).bold(true),
            );
        }
        scene.place(board, [margin, margin + heading], CELL);
        // The viewer's font is not known, so a letter is taken to be a little over half as wide as its size.
        let (rules, text_size) = (self.small_print.clone().unwrap_or_else(|| self.rules().join(" ")), 0.25 * CELL);
        for line in
            wrap::wrapped(&rules, |line| 0.53 * text_size * line.chars().count() as f32 <= size[0] - 2.0 * margin)
        {
            scene.size[1] += 1.4 * text_size;
            scene.text(Label::new(line, [size[0] / 2.0, scene.size[1] - margin], Anchor::Middle, text_size));
        }
        scene
    }

    /// The drawing with no margin or title, one unit to a cell.
    pub(crate) fn board(&self) -> Scene {
        let Layers { origin, size, shading: mut scene, lines, dots } = self.layers();
        self.step.iter().for_each(|step| step::shading(&mut scene, self.puzzle.layout(), step));
        scene.shapes.extend(lines.shapes.into_iter().chain(dots.shapes));
        if let Some((before, step)) = self.position.zip(self.step) {
            step::overlay(&mut scene, before, step, &step.pattern.chains);
        }
        let (layout, lettering) = (self.puzzle.layout(), Lettering::new(self.puzzle.layout()));
        for (index, (&cell, allowed)) in layout.cells().iter().zip(self.puzzle.allowed()).enumerate() {
            let marks = match (self.marks, self.position) {
                (Some(marks), _) => marks.get(index).copied().unwrap_or_default(),
                (None, Some(position)) => position.candidates(cell),
                (None, None) if allowed == layout.digits() => DigitSet::EMPTY,
                (None, None) => allowed,
            };
            self.fill(&mut scene, cell, marks, lettering);
        }
        let mut board = Scene { size, ..Scene::default() };
        board.place(scene, origin, 1.0);
        board
    }

    pub(crate) fn layers(&self) -> Layers {
        let layout = self.puzzle.layout();
        let constraints::Drawing { mut shading, underlay: mut lines, overlay, dots } =
            constraints::draw(layout, &self.notation, self.sum_size);
        grid::further_houses(&mut shading, layout);
        grid::lines(&mut lines, layout);
        lines.shapes.extend(overlay.shapes);

        let shapes = layout.leaves().map(|constraint| constraint.describe().shape);
        let clues: Vec<Cell> = shapes.filter_map(|shape| shape.outside_clue()).collect();
        let room = |number: fn(Cell) -> u8, outside: usize| {
            if clues.iter().any(|&clue| usize::from(number(clue)) == outside) { 0.9 } else { RIM }
        };
        let (span, far) = (layout.span() as f32, layout.span() + 1);
        let origin = [room(Cell::column, 0), room(Cell::row, 0)];
        let size = [origin[0] + span + room(Cell::column, far), origin[1] + span + room(Cell::row, far)];
        Layers { origin, size, shading, lines, dots }
    }

    fn fill(&self, scene: &mut Scene, cell: Cell, marks: DigitSet, lettering: Lettering) {
        let clue = self.puzzle.clues().get(cell);
        if let Some(digit) = clue.or(self.digits.and_then(|digits| digits.get(cell))) {
            let text = self.notation.digit(digit);
            // The digit makes way for a sum that has grown.
            let ([x, y], growth) = (centre(cell), self.sum_size - marks::SUM_SIZE);
            let label =
                Label::centred(&text, [x + growth / 2.0, y + 1.2 * growth], lettering.digit_size(&text) - growth);
            let label = label.bold(clue.is_some() && self.digits.is_some());
            return scene.text(label.coloured(if clue.is_some() { Colour::BLACK } else { Colour::grey(70) }));
        }
        for digit in marks {
            let spot = lettering.spot(Candidate { cell, digit });
            let label = Label::centred(self.notation.digit(digit), spot, lettering.candidate_size());
            scene.text(label.coloured(Colour::grey(40)));
        }
    }
}

/// The grid and its rules without any digit, from the bottom up. A cell is one unit wide, and r1c1 starts at 0.
pub(crate) struct Layers {
    /// The room to the left of the grid, and above it.
    pub origin: Point,
    pub size: Point,
    pub shading: Scene,
    pub lines: Scene,
    /// Their black and white have a meaning, so a dark theme must not swap them.
    pub dots: Scene,
}
