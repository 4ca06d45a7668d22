//! Running text and figures, which go on to the next page when one is full.

use super::boards::Board;
use super::style::Style;
use crate::render::{Anchor, Colour, Label, Scene, Stroke};

// All in sizes of the text.
const LEADING: f32 = 1.45;
const AFTER_PARAGRAPH: f32 = 0.6;
const HEADING: f32 = 1.7;
const REFERENCE: f32 = 2.4;
const AROUND_FIGURE: f32 = 2.0;

pub enum Block {
    Heading(String),
    Paragraph(String),
    /// A line of the contents, with its page.
    Reference(String, usize),
    Figure(Board),
    /// These start a new page rather than be parted.
    Together(Vec<Block>),
    /// These stand at the foot of the page.
    AtFoot(Vec<Block>),
}

pub struct Flow<'a> {
    style: &'a Style<'a>,
    size: f32,
    first_number: usize,
    new_page: &'a dyn Fn(usize) -> Scene,
    pages: Vec<Scene>,
    /// The height that is used of the last page.
    used: f32,
}

impl<'a> Flow<'a> {
    /// `new_page` gives the empty page with some number.
    pub fn pages(
        style: &'a Style,
        size: f32,
        first_number: usize,
        new_page: &'a dyn Fn(usize) -> Scene,
        blocks: Vec<Block>,
    ) -> Vec<Scene> {
        let mut flow = Self { style, size, first_number, new_page, pages: vec![new_page(first_number)], used: 0.0 };
        blocks.into_iter().for_each(|block| flow.add(block));
        flow.pages
    }

    fn add(&mut self, block: Block) {
        let ([width, height], size) = (self.style.text_area(1).size, self.size);
        match block {
            Block::Heading(text) => self.text(&text, HEADING * size, true),
            Block::Paragraph(text) => self.text(&text, size, false),
            Block::Together(blocks) => {
                let needed = self.height_of(&blocks);
                if self.used + needed > height && needed <= height {
                    self.turn_page();
                }
                blocks.into_iter().for_each(|block| self.add(block));
            }
            Block::AtFoot(blocks) => {
                self.used = self.used.max(height - self.height_of(&blocks));
                blocks.into_iter().for_each(|block| self.add(block));
            }
            Block::Figure(board) => {
                let (page, [left, top]) = self.take(board.size()[1] + AROUND_FIGURE * size);
                let origin = [left + (width - board.size()[0]) / 2.0, top + 0.5 * size];
                page.place(board.scene, origin, board.scale);
            }
            Block::Reference(text, number) => {
                let text = self.style.font.weight(false).shortened(&text, size, width - 3.0 * size);
                let (page, [left, top]) = self.take(REFERENCE * size);
                let (baseline, rule) = (top + 1.5 * size, top + 2.3 * size);
                page.text(Label::new(text, [left, baseline], Anchor::Start, size));
                page.text(Label::new(number, [left + width, baseline], Anchor::End, size));
                page.line(vec![[left, rule], [left + width, rule]], Stroke::new(Colour::grey(150), 0.4));
            }
        }
    }

    fn text(&mut self, text: &str, size: f32, is_bold: bool) {
        for line in self.style.font.weight(is_bold).wrapped(text, size, self.style.text_area(1).size[0]) {
            let (page, [left, top]) = self.take(LEADING * size);
            page.text(Label::new(line, [left, top + size], Anchor::Start, size).bold(is_bold));
        }
        self.used += AFTER_PARAGRAPH * size;
    }

    fn height_of(&self, blocks: &[Block]) -> f32 {
        let of_text = |text: &str, size: f32, is_bold: bool| {
            let lines = self.style.font.weight(is_bold).wrapped(text, size, self.style.text_area(1).size[0]);
            size * (LEADING * lines.len() as f32 + AFTER_PARAGRAPH)
        };
        let of_block = |block: &Block| match block {
            Block::Heading(text) => of_text(text, HEADING * self.size, true),
            Block::Paragraph(text) => of_text(text, self.size, false),
            Block::Reference(..) => REFERENCE * self.size,
            Block::Figure(board) => board.size()[1] + AROUND_FIGURE * self.size,
            Block::Together(blocks) | Block::AtFoot(blocks) => self.height_of(blocks),
        };
        blocks.iter().map(of_block).sum()
    }

    fn turn_page(&mut self) {
        self.pages.push((self.new_page)(self.first_number + self.pages.len()));
        self.used = 0.0;
    }

    /// The page with room for so much, and the top left corner of that room.
    fn take(&mut self, height: f32) -> (&mut Scene, [f32; 2]) {
        if self.used > 0.0 && self.used + height > self.style.text_area(1).size[1] {
            self.turn_page();
        }
        let last = self.pages.len() - 1;
        let [left, top] = self.style.text_area(self.first_number + last).origin;
        self.used += height;
        (&mut self.pages[last], [left, top + self.used - height])
    }
}
