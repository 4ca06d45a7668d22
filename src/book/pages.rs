//! Where things stand on the pages of a book. Lengths are in points.

use super::font::Font;
use super::{Book, BookEntry};
use crate::render::{Anchor, Colour, Label, Picture, Point, Scene, Stroke};

const LARGEST_CELL: f32 = 64.0;
const SOFT: Colour = Colour::grey(90);

/// A place for one puzzle.
#[derive(Clone, Copy)]
struct Frame {
    origin: Point,
    size: Point,
}

impl Book {
    pub(super) fn pages(&self) -> impl Iterator<Item = Scene> {
        let numbered: Vec<(usize, &BookEntry)> = (1..).zip(&self.entries).collect();
        let (has_title_page, per_page) =
            (self.title.is_some() && self.entries.len() > 4 * self.per_page, self.per_page);
        let front = has_title_page.then(|| [self.title_page(), self.blank_page()]).into_iter().flatten();
        let is_sorted = self.entries.is_sorted_by_key(|entry| entry.grade);
        let sections = Vec::from_iter(numbered.chunk_by(|(_, one), (_, next)| one.grade == next.grade));
        let has_sections = is_sorted && sections.iter().all(|section| section.len() >= per_page);
        let sections = if has_sections { sections } else { vec![&numbered[..]] };
        let puzzles = sections
            .into_iter()
            .flat_map(|section| section.chunks(per_page))
            .map(|entries| (entries.to_vec(), per_page, false));
        let answered: Vec<(usize, &BookEntry)> =
            numbered.iter().copied().filter(|(_, entry)| entry.solution.is_some()).collect();
        let answers_per_page = [12, 6, 4, 2].into_iter().find(|&count| self.is_legible_with(count)).unwrap_or(1);
        let answers = answered.chunks(answers_per_page).map(|entries| (entries.to_vec(), answers_per_page, true));
        let body: Vec<_> = puzzles.chain(answers).collect();
        front.chain(
            (1..)
                .zip(body)
                .map(|(number, (entries, per_page, are_answers))| self.page(number, &entries, per_page, are_answers)),
        )
    }

    /// Whether so many grids on a page leave each cell large enough to read.
    pub(super) fn is_legible_with(&self, per_page: usize) -> bool {
        let least_side = |entry: &BookEntry| {
            let layout = entry.puzzle.layout();
            layout.span() as f32 * if layout.constraints().is_empty() { 11.5 } else { 19.0 }
        };
        let side = self.entries.iter().map(least_side).fold(0.0, f32::max);
        self.frames(1, per_page).all(|frame| frame.size[0].min(frame.size[1] - 14.0) >= side)
    }

    fn blank_page(&self) -> Scene {
        Scene { size: self.paper.size, ..Scene::default() }
    }

    /// The part of a page within its margins. Odd pages are bound on the left, and get more room there.
    fn text_area(&self, number: usize) -> Frame {
        let [width, height] = self.paper.size;
        let outer = (0.075 * width).max(28.0);
        let (inner, top) = (outer + 18.0, 0.035 * height + 36.0);
        Frame {
            origin: [if number % 2 == 1 { inner } else { outer }, top],
            size: [width - inner - outer, height - 2.0 * top],
        }
    }

    fn frames(&self, number: usize, count: usize) -> impl Iterator<Item = Frame> + use<> {
        let (area, gap) = (self.text_area(number), 0.036 * self.paper.size[0]);
        let side_with = |columns: usize| (area.size[0] / columns as f32).min(area.size[1] / (count / columns) as f32);
        let columns = (1..=count)
            .filter(|&columns| count.is_multiple_of(columns))
            .max_by(|&a, &b| side_with(a).total_cmp(&side_with(b)))
            .unwrap_or(1);
        let size =
            [(0, columns), (1, count / columns)].map(|(axis, places)| (area.size[axis] + gap) / places as f32 - gap);
        let origin = move |axis: usize, place: usize| area.origin[axis] + place as f32 * (size[axis] + gap);
        (0..count).map(move |nth| Frame { origin: [origin(0, nth % columns), origin(1, nth / columns)], size })
    }

    fn title_page(&self) -> Scene {
        let (mut page, area) = (self.blank_page(), self.text_area(1));
        let (middle, title) = (area.origin[0] + area.size[0] / 2.0, self.title.as_deref().unwrap_or_default());
        let fits = |&size: &f32| {
            let lines = Font::of(true).wrapped(title, size, area.size[0]);
            lines.len() <= 4 && lines.iter().all(|line| Font::of(true).width(line, size) <= area.size[0])
        };
        let size = [0.075, 0.06, 0.045]
            .map(|share| share * self.paper.size[0])
            .into_iter()
            .find(fits)
            .unwrap_or(0.03 * self.paper.size[0]);
        let mut y = area.origin[1] + 0.28 * area.size[1];
        for line in Font::of(true).wrapped(title, size, area.size[0]).iter().take(10) {
            y += 1.2 * size;
            page.text(
                Label::new(Font::of(true).shortened(line, size, area.size[0]), [middle, y], Anchor::Middle, size)
                    .bold(true),
            );
        }
        page.line(vec![[middle - 40.0, y + 26.0], [middle + 40.0, y + 26.0]], Stroke::new(Colour::BLACK, 1.5));
        let grades = || self.entries.iter().filter_map(|entry| entry.grade);
        let range = match grades().min().zip(grades().max()) {
            Some((easiest, hardest)) if easiest != hardest => format!(", from {easiest} to {hardest}"),
            Some((grade, _)) => format!(", graded {grade}"),
            None => String::new(),
        };
        let subtitle = format!("{} puzzles{range}", self.entries.len());
        page.text(Label::new(subtitle, [middle, y + 58.0], Anchor::Middle, 0.027 * self.paper.size[0]).coloured(SOFT));
        page
    }

    fn page(&self, number: usize, entries: &[(usize, &BookEntry)], per_page: usize, are_answers: bool) -> Scene {
        let (mut page, Frame { origin: [left, top], size: [width, height] }) =
            (self.blank_page(), self.text_area(number));
        let head: Vec<&str> = self.title.as_deref().into_iter().chain(are_answers.then_some("Answers")).collect();
        let (outer, anchor) = if number % 2 == 1 { (left + width, Anchor::End) } else { (left, Anchor::Start) };
        if let Some(last) = head.last() {
            page.text(
                Label::new(Font::of(false).shortened(last, 9.0, width), [outer, top - 24.0], anchor, 9.0)
                    .coloured(SOFT),
            );
            page.line(vec![[left, top - 18.0], [left + width, top - 18.0]], Stroke::new(Colour::grey(150), 0.4));
        }
        page.text(Label::new(number, [outer, top + height + 28.0], anchor, 9.0).coloured(SOFT));
        let frames: Vec<Frame> = self.frames(number, per_page).collect();
        let rules_of = |entry: &BookEntry| match &entry.small_print {
            _ if are_answers => String::new(),
            Some(words) => words.clone(),
            None => picture_of(entry).rules().join(" "),
        };
        let rules = Vec::from_iter(entries.iter().map(|(_, entry)| SmallPrint::fitted(&rules_of(entry), frames[0])));
        // Grids side by side line up if each leaves room for the longest rules on the page, unless those are very long.
        let heights = rules.iter().map(|rules| rules.height).filter(|&height| height < frames[0].size[1] / 3.0);
        let usual_height = heights.fold(0.0, f32::max);
        for ((&frame, &(number, entry)), rules) in frames.iter().zip(entries).zip(rules) {
            let rules = SmallPrint { height: rules.height.max(usual_height), ..rules };
            draw_entry(&mut page, frame, number, entry, rules, are_answers);
        }
        page
    }
}

impl Frame {
    /// Of a heading, and of small print.
    fn text_sizes(self) -> [f32; 2] {
        let heading = (0.045 * self.size[0].min(self.size[1])).clamp(8.0, 15.0);
        [heading, (0.68 * heading).max(6.5)]
    }
}

/// The rules below a grid.
struct SmallPrint {
    lines: Vec<String>,
    size: f32,
    height: f32,
}

impl SmallPrint {
    const SMALLEST: f32 = 4.5;
    const LEADING: f32 = 1.35;

    /// Long rules are set smaller, so that they take no more than half of the frame.
    fn fitted(text: &str, frame: Frame) -> Self {
        let mut size = frame.text_sizes()[1];
        loop {
            let mut lines = Font::of(false).wrapped(text, size, frame.size[0]);
            let most = (frame.size[1] / 2.0 / (Self::LEADING * size)) as usize;
            if lines.len() > most && size > Self::SMALLEST {
                size *= 0.9;
                continue;
            }
            if lines.len() > most {
                lines.splice(most.saturating_sub(1).., ["… The rules are too long to print in full.".to_owned()]);
            }
            let height = if lines.is_empty() { 0.0 } else { size * (0.6 + Self::LEADING * lines.len() as f32) };
            return Self { lines, size, height };
        }
    }
}

fn picture_of(entry: &BookEntry) -> Picture<'_> {
    Picture::new(&entry.puzzle).symbols(&entry.symbols)
}

fn draw_entry(page: &mut Scene, frame: Frame, number: usize, entry: &BookEntry, rules: SmallPrint, is_answer: bool) {
    let board = entry.solution.iter().filter(|_| is_answer).fold(picture_of(entry), Picture::digits).board();
    let [size, small] = frame.text_sizes();
    let (above, below) = (1.5 * size, rules.height);
    let room = (frame.size[1] - above - below).max(frame.size[1] / 4.0);
    let scale = (frame.size[0] / board.size[0]).min(room / board.size[1]).min(LARGEST_CELL);
    let (width, middle) = (scale * board.size[0], frame.origin[0] + frame.size[0] / 2.0);
    let (left, top) = (middle - width / 2.0, frame.origin[1] + 0.4 * (room - frame.size[0]).max(0.0) + above);

    let baseline = top - 0.55 * size;
    let grade = entry.grade.filter(|_| !is_answer).map_or(String::new(), |grade| grade.to_string().to_uppercase());
    let name =
        entry.title.iter().filter(|_| !is_answer).fold(number.to_string(), |name, title| format!("{name} · {title}"));
    let room = width - Font::of(false).width(&grade, small) - size;
    let fitted = (0.99 * size * room / Font::of(true).width(&name, size)).max(0.7 * size).min(size);
    page.text(
        Label::new(Font::of(true).shortened(&name, fitted, room), [left, baseline], Anchor::Start, fitted).bold(true),
    );
    if !grade.is_empty() {
        page.text(Label::new(grade, [left + width, baseline], Anchor::End, small).coloured(SOFT));
    }
    let bottom = top + scale * board.size[1];
    for (nth, line) in (1_u16..).zip(rules.lines) {
        let baseline = bottom + rules.size * (0.3 + SmallPrint::LEADING * f32::from(nth));
        page.text(Label::new(line, [middle, baseline], Anchor::Middle, rules.size));
    }
    page.place(board, [left, top], scale);
}
