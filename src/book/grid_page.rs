//! A page of puzzles or of answers.

use super::boards::{Board, without_constraints};
use super::entry::BookEntry;
use super::style::{Frame, Style};
use crate::render::{Anchor, Label, Picture, Scene};

const LARGEST_CELL: f32 = 64.0;
const LEADING: f32 = 1.35;

/// An entry with its number in the book.
pub type Numbered<'a> = (usize, &'a BookEntry);

pub struct GridPage<'a> {
    pub entries: Vec<Numbered<'a>>,
    /// The last page of a section may have fewer.
    pub places: usize,
    pub are_answers: bool,
}

/// An entry in its frame.
struct Placed<'a> {
    entry: Numbered<'a>,
    frame: Frame,
    board: Board,
    /// The height that is left for the board.
    room: f32,
    rules: SmallPrint,
}

impl<'a> GridPage<'a> {
    /// The number of the first entry whose text would be too small, or whose rules would be cut short.
    pub fn first_illegible(&self, style: &Style) -> Option<usize> {
        let placed = self.placed(style, 1);
        placed.into_iter().find(|placed| !placed.board.is_legible || placed.rules.is_cut).map(|placed| placed.entry.0)
    }

    pub fn drawn(&self, style: &Style, number: usize, title: Option<&str>) -> Scene {
        let answers = self.are_answers.then(|| style.say("Answers"));
        let mut page = style.numbered_page(number, answers.as_deref().or(title));
        self.placed(style, number).into_iter().for_each(|placed| self.draw(style, placed, &mut page));
        page
    }

    fn placed(&self, style: &Style, number: usize) -> Vec<Placed<'a>> {
        let frames = Vec::from_iter(style.frames(number, self.places));
        let [width, height] = frames[0].size;
        let rules_of = |entry: &BookEntry| match &entry.small_print {
            _ if self.are_answers => String::new(),
            Some(words) => style.say(words),
            None => Vec::from_iter(entry.picture().rules().iter().map(|rule| style.say(rule))).join(" "),
        };
        let rules = self.entries.iter().map(|(_, entry)| SmallPrint::fitted(style, &rules_of(entry), frames[0]));
        let rules = Vec::from_iter(rules);
        // Grids side by side line up if each leaves room for the longest rules on the page, unless those are very long.
        let usual = rules.iter().map(SmallPrint::height).filter(|&own| own < height / 3.0).fold(0.0, f32::max);
        let place = |((frame, &entry), rules): ((Frame, &Numbered<'a>), SmallPrint)| {
            let room = (height - 1.5 * text_sizes(style, frame)[0] - rules.height().max(usual)).max(height / 4.0);
            Placed { entry, frame, board: self.board(style, entry.1, [width, room]), room, rules }
        };
        frames.into_iter().zip(&self.entries).zip(rules).map(place).collect()
    }

    fn board(&self, style: &Style, entry: &BookEntry, room: [f32; 2]) -> Board {
        let solution = entry.solution.as_ref().filter(|_| self.are_answers);
        let picture = solution.into_iter().fold(entry.picture(), Picture::digits);
        let board = Board::fitted(style, &picture, entry.puzzle.layout(), room, LARGEST_CELL);
        let Some(solution) = solution.filter(|_| !board.is_legible) else { return board };
        // An answer is checked by its digits, so it can do without the cages and lines.
        let bare = without_constraints(&entry.puzzle);
        let picture = Picture::new(&bare).symbols(&entry.symbols).digits(solution);
        Board::fitted(style, &picture, bare.layout(), room, LARGEST_CELL)
    }

    fn draw(
        &self,
        style: &Style,
        Placed { entry: (number, entry), frame, board, room, rules }: Placed,
        page: &mut Scene,
    ) {
        let ([size, small], [width, height]) = (text_sizes(style, frame), board.size());
        let left = frame.middle() - width / 2.0;
        let top = frame.origin[1] + 0.4 * (room - frame.size[0]).max(0.0) + 1.5 * size;

        let (bold, baseline) = (style.font.weight(true), top - 0.55 * size);
        let grade = entry.grade.filter(|_| !self.are_answers).map(|grade| style.say(&grade.to_string()).to_uppercase());
        let title = entry.title.as_ref().filter(|_| !self.are_answers);
        let name = title.map_or(number.to_string(), |title| format!("{number} · {title}"));
        let room = width - style.font.weight(false).width(grade.as_deref().unwrap_or_default(), small) - size;
        let fitted = (0.99 * size * room / bold.width(&name, size)).max(0.7 * size).max(style.least_size()).min(size);
        page.text(Label::new(bold.shortened(&name, fitted, room), [left, baseline], Anchor::Start, fitted).bold(true));
        if let Some(grade) = grade {
            page.text(Label::new(grade, [left + width, baseline], Anchor::End, small).coloured(style.soft()));
        }

        for (nth, line) in (1_u16..).zip(rules.lines) {
            let baseline = top + height + rules.size * (0.3 + LEADING * f32::from(nth));
            page.text(Label::new(line, [frame.middle(), baseline], Anchor::Middle, rules.size));
        }
        page.place(board.scene, [left, top], board.scale);
    }
}

/// Of a heading, and of small print.
fn text_sizes(style: &Style, frame: Frame) -> [f32; 2] {
    let heading = (0.045 * frame.size[0].min(frame.size[1])).clamp(8.0, 15.0);
    [heading, 0.68 * heading].map(|size| size.max(style.least_size()))
}

/// The rules below a grid.
struct SmallPrint {
    lines: Vec<String>,
    size: f32,
    is_cut: bool,
}

impl SmallPrint {
    /// Long rules are set smaller, so that they take no more than half of the frame.
    fn fitted(style: &Style, text: &str, frame: Frame) -> Self {
        let mut size = text_sizes(style, frame)[1];
        loop {
            let wrapped = |text: &str| style.font.weight(false).wrapped(text, size, frame.size[0]);
            let (mut lines, most) = (wrapped(text), (frame.size[1] / 2.0 / (LEADING * size)) as usize);
            let is_cut = lines.len() > most;
            if is_cut && size > style.least_size() {
                size = (0.9 * size).max(style.least_size());
                continue;
            }
            if is_cut {
                let apology = wrapped(&style.say("… The rules are too long to print in full."));
                lines.splice(most.saturating_sub(apology.len()).., apology);
            }
            return Self { lines, size, is_cut };
        }
    }

    fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { self.size * (0.6 + LEADING * self.lines.len() as f32) }
    }
}
