//! A puzzle, a position or a step as a scene.

use super::scene::{Anchor, Colour, Label, Point, Scene, Stroke, centre, middle, towards};
use super::{constraints, grid, legend};
use crate::format::{Notation, Symbols};
use crate::model::{Candidate, Cell, Constraint, DigitSet, Grid, LinkKind, Position, Puzzle, Role, Step};

/// The width of a cell in a [`Picture::scene`].
const CELL: f32 = 56.0;
/// Room for half of the frame.
const RIM: f32 = 0.04;

/// Describes a drawing of a puzzle with all its rules.
///
/// ```
/// use ninefold::{Picture, Puzzle};
///
/// let puzzle: Puzzle = ".2.4...3....4...".parse()?;
/// assert!(Picture::new(&puzzle).title("A < B").scene().to_svg().contains(">A &lt; B</text>"));
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture<'a> {
    puzzle: &'a Puzzle,
    notation: Notation,
    title: Option<&'a str>,
    digits: Option<&'a Grid>,
    position: Option<&'a Position>,
    step: Option<&'a Step>,
}

impl<'a> Picture<'a> {
    /// The rules, the clues and any pencil marks of the puzzle's own.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, notation: Notation::new(puzzle.layout()), title: None, digits: None, position: None, step: None }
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
        self.digits = Some(digits);
        self
    }

    /// Fills in the digits of a position, and its candidates.
    pub fn position(mut self, position: &'a Position) -> Self {
        self.position = Some(position);
        self.digits(position.placed())
    }

    /// Colours the pattern and the moves of a step on the position before it, and draws its chains as arrows.
    pub fn step(mut self, before: &'a Position, step: &'a Step) -> Self {
        self.step = Some(step);
        self.position(before)
    }

    /// A sentence for each kind of rule beyond rows, columns and boxes.
    pub fn rules(&self) -> Vec<String> {
        let (layout, mut rules) = (self.puzzle.layout(), legend::legend(self.puzzle.layout()));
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

    /// The drawing, with a margin and with its rules below, 56 units to a cell.
    pub fn scene(&self) -> Scene {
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
        let (rules, text_size) = (self.rules().join(" "), 0.25 * CELL);
        for line in
            legend::wrapped(&rules, |line| 0.53 * text_size * line.chars().count() as f32 <= size[0] - 2.0 * margin)
        {
            scene.size[1] += 1.4 * text_size;
            scene.text(Label::new(line, [size[0] / 2.0, scene.size[1] - margin], Anchor::Middle, text_size));
        }
        scene
    }

    /// The drawing with no margin or title, one unit to a cell.
    pub(crate) fn board(&self) -> Scene {
        let (layout, mut scene) = (self.puzzle.layout(), Scene::default());
        constraints::shading(&mut scene, layout);
        grid::further_houses(&mut scene, layout);
        self.step.iter().for_each(|step| grid::shade(&mut scene, &step.pattern.cells, Colour(255, 249, 214)));
        constraints::underlay(&mut scene, layout);
        grid::lines(&mut scene, layout);
        constraints::overlay(&mut scene, layout, &self.notation);
        self.step.iter().for_each(|step| self.draw_step(&mut scene, step));
        layout
            .cells()
            .iter()
            .zip(self.puzzle.allowed())
            .for_each(|(&cell, allowed)| self.fill(&mut scene, cell, allowed));

        let clues: Vec<Cell> = layout.constraints().iter().filter_map(constraints::outside_clue).collect();
        let room = |number: fn(Cell) -> u8, outside: usize| {
            if clues.iter().any(|&clue| usize::from(number(clue)) == outside) { 0.9 } else { RIM }
        };
        let (span, far) = (layout.span() as f32, layout.span() + 1);
        let origin = [room(Cell::column, 0), room(Cell::row, 0)];
        let size = [origin[0] + span + room(Cell::column, far), origin[1] + span + room(Cell::row, far)];
        let mut board = Scene { size, ..Scene::default() };
        board.place(scene, origin, 1.0);
        board
    }

    fn fill(&self, scene: &mut Scene, cell: Cell, allowed: DigitSet) {
        let clue = self.puzzle.clues().get(cell);
        if let Some(digit) = clue.or(self.digits.and_then(|digits| digits.get(cell))) {
            let text = self.notation.digit(digit);
            let size = if text.chars().count() > 1 {
                0.56
            } else if self.has_cages() {
                0.6
            } else {
                0.68
            };
            let label = Label::centred(text, centre(cell), size).bold(clue.is_some() && self.digits.is_some());
            return scene.text(label.coloured(if clue.is_some() { Colour::BLACK } else { Colour::grey(70) }));
        }
        let own_marks = if allowed == self.puzzle.layout().digits() { DigitSet::EMPTY } else { allowed };
        for digit in self.position.map_or(own_marks, |position| position.candidates(cell)) {
            let label =
                Label::centred(self.notation.digit(digit), self.spot(Candidate { cell, digit }), 0.85 * self.pitch());
            scene.text(label.coloured(Colour::grey(40)));
        }
    }

    fn has_cages(&self) -> bool {
        self.puzzle.layout().constraints().iter().any(|constraint| matches!(constraint, Constraint::Cage { .. }))
    }

    /// How many candidates stand in a row.
    fn across(&self) -> usize {
        (self.puzzle.layout().size() - 1).isqrt() + 1
    }

    /// The distance between two candidates.
    fn pitch(&self) -> f32 {
        (if self.has_cages() { 0.63 } else { 0.88 }) / self.across().max(3) as f32
    }

    fn spot(&self, Candidate { cell, digit }: Candidate) -> Point {
        let ([x, y], across) = (centre(cell), self.across());
        let rows = self.puzzle.layout().size().div_ceil(across);
        let offset = |place: usize, places: usize| self.pitch() * (place as f32 - (places - 1) as f32 / 2.0);
        let below_sums = if self.has_cages() { 0.08 } else { 0.0 };
        [x + offset(digit.index() % across, across), y + below_sums + offset(digit.index() / across, rows)]
    }

    fn draw_step(&self, scene: &mut Scene, step: &Step) {
        let (radius, ink) = (0.5 * self.pitch(), Colour(200, 60, 40));
        for link in step.pattern.chains.iter().flatten() {
            let [from, to] =
                [&link.from, &link.to].map(|end| middle(end.iter().map(|&candidate| self.spot(candidate))));
            let stroke = Stroke::new(ink, 0.025).dashed(if link.kind == LinkKind::Strong { 0.0 } else { 0.07 });
            if link.from.first().map(|end| end.cell) != link.to.first().map(|end| end.cell) {
                let (from, tip) = (towards(from, to, radius), towards(to, from, radius + 0.02));
                scene.line(vec![from, tip], stroke);
                scene.arrowhead(from, tip, 0.12, stroke);
            }
        }
        let is_open = |candidate: &&Candidate| {
            self.position.is_none_or(|position| position.candidates(candidate.cell).contains(candidate.digit))
        };
        for part in step.pattern.parts.iter().rev() {
            let colour = match part.role {
                Role::Extra | Role::Contradiction => Colour(255, 200, 90),
                Role::Off | Role::Set => Colour(222, 190, 245),
                Role::Core | Role::On => Colour(160, 208, 255),
            };
            part.candidates
                .iter()
                .filter(is_open)
                .for_each(|&candidate| scene.circle(self.spot(candidate), radius, Some(colour), None));
        }
        for &placed in &step.placements {
            scene.circle(
                self.spot(placed),
                radius,
                Some(Colour(150, 228, 150)),
                Some(Stroke::new(Colour(20, 120, 40), 0.025)),
            );
        }
        for [x, y] in step.eliminations.iter().map(|&struck| self.spot(struck)) {
            scene.circle([x, y], radius, Some(Colour(255, 180, 170)), None);
            scene.line(
                vec![[x - 0.7 * radius, y + 0.7 * radius], [x + 0.7 * radius, y - 0.7 * radius]],
                Stroke::new(ink, 0.02),
            );
        }
    }
}
