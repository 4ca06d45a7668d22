//! What all pages of a book share: their paper and margins, their type, and their words. Lengths are in points.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::font::Font;
use super::paper::Paper;
use crate::render::{Anchor, Colour, Label, Point, Scene, Stroke};

/// Amazon KDP takes no smaller text.
const LEAST_SIZE: f32 = 7.0;
const LEAST_IN_LARGE_PRINT: f32 = 16.0;

/// A rectangle on a page.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Point,
    pub size: Point,
}

impl Frame {
    pub fn middle(self) -> f32 {
        self.origin[0] + self.size[0] / 2.0
    }
}

pub struct Style<'a> {
    pub paper: Paper,
    pub font: &'a Font,
    pub is_large_print: bool,
    pub words: Option<&'a BTreeMap<String, String>>,
    /// All that has been [said](Style::say) so far, in English.
    pub phrases: RefCell<BTreeSet<String>>,
}

impl Style<'_> {
    /// No text is set smaller.
    pub fn least_size(&self) -> f32 {
        if self.is_large_print { LEAST_IN_LARGE_PRINT } else { LEAST_SIZE }
    }

    /// A size of type as a share of the paper's width.
    pub fn size_for(&self, share: f32) -> f32 {
        (share * self.paper.size[0]).max(self.least_size())
    }

    /// The colour of what matters less.
    pub fn soft(&self) -> Colour {
        if self.is_large_print { Colour::BLACK } else { Colour::grey(90) }
    }

    /// A phrase in the publisher's words. Every word that is not the publisher's own goes through here.
    pub fn say(&self, phrase: &str) -> String {
        self.phrases.borrow_mut().insert(phrase.to_owned());
        self.words.and_then(|words| words.get(phrase)).map_or(phrase, String::as_str).to_owned()
    }

    /// The same, with values in the place of their names in braces.
    pub fn say_with(&self, phrase: &str, values: &[(&str, &dyn ToString)]) -> String {
        let fill = |text: String, (name, value): &(&str, &dyn ToString)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(self.say(phrase), fill)
    }

    pub fn blank_page(&self) -> Scene {
        Scene { size: self.paper.size, ..Scene::default() }
    }

    /// The part of a page within its margins. Odd pages are bound on the left, and get more room there.
    pub fn text_area(&self, number: usize) -> Frame {
        let [width, height] = self.paper.size;
        let outer = (0.075 * width).max(28.0);
        let (inner, top) = (outer + 18.0, 0.035 * height + 36.0);
        Frame {
            origin: [if number % 2 == 1 { inner } else { outer }, top],
            size: [width - inner - outer, height - 2.0 * top],
        }
    }

    /// A page with its number, and any running head.
    pub fn numbered_page(&self, number: usize, head: Option<&str>) -> Scene {
        let (mut page, size) = (self.blank_page(), self.least_size().max(9.0));
        let Frame { origin: [left, top], size: [width, height] } = self.text_area(number);
        let (outer, anchor) = if number % 2 == 1 { (left + width, Anchor::End) } else { (left, Anchor::Start) };
        if let Some(head) = head {
            let head = self.font.weight(false).shortened(head, size, width);
            page.text(Label::new(head, [outer, top - 24.0], anchor, size).coloured(self.soft()));
            page.line(vec![[left, top - 18.0], [left + width, top - 18.0]], Stroke::new(Colour::grey(150), 0.4));
        }
        page.text(Label::new(number, [outer, top + height + 28.0], anchor, size).coloured(self.soft()));
        page
    }

    /// Places for so many grids on a page, each as large as can be.
    pub fn frames(&self, number: usize, count: usize) -> impl Iterator<Item = Frame> + use<> {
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
}
