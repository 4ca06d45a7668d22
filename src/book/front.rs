//! The pages before the puzzles, and those between the grades.

use super::entry::BookEntry;
use super::flow::{Block, Flow};
use super::settings::BookSettings;
use super::style::Style;
use crate::render::{Anchor, Colour, Label, Scene, Stroke};

/// A part of the book, with the page on which it starts.
pub type Reference = (String, usize);

/// The size of running text.
pub fn text_size(style: &Style) -> f32 {
    style.size_for(0.021).max(11.0)
}

/// A right-hand page with a large heading, a line under it, and a name at its foot.
pub fn display_page(style: &Style, heading: &str, below: &str, foot: Option<&str>) -> Scene {
    let (mut page, area) = (style.blank_page(), style.text_area(1));
    let bold = style.font.weight(true);
    let fits = |&size: &f32| {
        let are_words_whole = heading.split_whitespace().all(|word| bold.width(word, size) <= area.size[0]);
        are_words_whole && bold.wrapped(heading, size, area.size[0]).len() <= 4
    };
    let size = [0.075, 0.06, 0.045].map(|share| style.size_for(share)).into_iter().find(fits);
    let write = |page: &mut Scene, text: &str, top: f32, size: f32, is_bold: bool, colour: Colour| {
        let lines = style.font.weight(is_bold).wrapped(text, size, area.size[0]);
        lines.into_iter().take(10).fold(top, |top, line| {
            let label = Label::new(line, [area.middle(), top + 1.2 * size], Anchor::Middle, size);
            page.text(label.bold(is_bold).coloured(colour));
            top + 1.2 * size
        })
    };

    let top = area.origin[1] + 0.28 * area.size[1];
    let y = 26.0 + write(&mut page, heading, top, size.unwrap_or(style.size_for(0.03)), true, Colour::BLACK);
    page.line(vec![[area.middle() - 40.0, y], [area.middle() + 40.0, y]], Stroke::new(Colour::BLACK, 1.5));
    let y = write(&mut page, below, y + 14.0, style.size_for(0.03), false, style.soft());
    let foot_top = (area.origin[1] + 0.8 * area.size[1]).max(y + 20.0);
    write(&mut page, foot.unwrap_or_default(), foot_top, style.size_for(0.036), false, Colour::BLACK);
    page
}

/// The title page, its back, and the contents. They have no numbers, and are of an even count.
pub fn front_matter(
    style: &Style,
    title: Option<&str>,
    settings: Option<&BookSettings>,
    entries: &[BookEntry],
    contents: Vec<Reference>,
) -> Vec<Scene> {
    let title = title.map_or_else(|| style.say("Sudoku"), str::to_owned);
    let subtitle = settings.and_then(|settings| settings.subtitle.clone()).unwrap_or_else(|| summary(style, entries));
    let author = settings.and_then(|settings| settings.author.as_deref());
    let mut pages = vec![display_page(style, &title, &subtitle, author)];
    let mut add = |size: f32, blocks: Vec<Block>| {
        pages.extend(Flow::pages(style, size, pages.len() + 1, &|_| style.blank_page(), blocks));
        pages.resize(pages.len().next_multiple_of(2), style.blank_page());
    };

    add(style.least_size().max(9.0), settings.map_or(Vec::new(), |settings| imprint(style, settings)));
    if settings.is_some_and(|settings| settings.contents) {
        let references = contents.into_iter().map(|(text, number)| Block::Reference(text, number));
        add(text_size(style), [Block::Heading(style.say("Contents"))].into_iter().chain(references).collect());
    }
    pages
}

fn summary(style: &Style, entries: &[BookEntry]) -> String {
    let grades = || entries.iter().filter_map(|entry| entry.grade);
    let count: (&str, &dyn ToString) = ("count", &entries.len());
    match [grades().min(), grades().max()].map(|grade| grade.map(|grade| style.say(&grade.to_string()))) {
        _ if entries.len() == 1 => style.say("One puzzle"),
        [Some(easiest), Some(hardest)] if easiest != hardest => {
            let values = [count, ("easiest", &easiest), ("hardest", &hardest)];
            style.say_with("{count} puzzles, from {easiest} to {hardest}", &values)
        }
        [Some(grade), _] => style.say_with("{count} puzzles, graded {grade}", &[count, ("grade", &grade)]),
        _ => style.say_with("{count} puzzles", &[count]),
    }
}

fn imprint(style: &Style, settings: &BookSettings) -> Vec<Block> {
    let isbn = settings.isbn.iter().map(|isbn| style.say_with("ISBN {isbn}", &[("isbn", isbn)]));
    let lines = settings.copyright.iter().flat_map(|text| text.lines()).map(str::to_owned).chain(isbn);
    vec![Block::AtFoot(lines.map(Block::Paragraph).collect())]
}
