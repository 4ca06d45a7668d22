//! The order of a book's pages.

use super::entry::BookEntry;
use super::flow::Flow;
use super::front::{self, Reference};
use super::grid_page::{GridPage, Numbered};
use super::how_to_play;
use super::settings::BookSettings;
use super::style::Style;
use crate::render::Scene;

const PUZZLES_ON_A_PAGE: [usize; 2] = [2, 1];
const ANSWERS_ON_A_PAGE: [usize; 5] = [12, 6, 4, 2, 1];

/// What is to be printed.
#[derive(Clone, Debug, Default)]
pub struct Content {
    pub title: Option<String>,
    pub settings: Option<BookSettings>,
    pub entries: Vec<BookEntry>,
    /// Without it, as many as are legible.
    pub per_page: Option<usize>,
}

/// A page of grids is drawn only when its turn comes, since a book can have thousands.
enum Page<'a> {
    Ready(Scene),
    Grids(GridPage<'a>),
}

pub struct Plan<'a> {
    title: Option<&'a str>,
    front: Vec<Scene>,
    /// The first has the number 1.
    body: Vec<Page<'a>>,
    /// The number of a puzzle that cannot be printed large enough.
    pub illegible: Option<usize>,
}

impl<'a> Plan<'a> {
    pub fn new(style: &Style, content: &'a Content) -> Self {
        let (title, settings) = (content.title.as_deref(), content.settings.as_ref());
        let has_dividers = settings.is_some_and(|settings| settings.dividers);
        let mut entries = Vec::from_iter(&content.entries);
        if has_dividers {
            entries.sort_by_key(|entry| (entry.grade.is_none(), entry.grade));
        }
        let numbered = Vec::from_iter((1..).zip(entries));
        let answered = Vec::from_iter(numbered.iter().copied().filter(|(_, entry)| entry.solution.is_some()));
        let choices = content.per_page.as_ref().map_or(&PUZZLES_ON_A_PAGE[..], std::slice::from_ref);
        let puzzles = Sections::most_legible(style, choices, false, |places| sections(&numbered, places, has_dividers));
        let answers = Sections::most_legible(style, &ANSWERS_ON_A_PAGE, true, |_| vec![&answered[..]]);

        let mut plan =
            Self { title, front: Vec::new(), body: Vec::new(), illegible: puzzles.illegible.or(answers.illegible) };
        let mut contents: Vec<Reference> = Vec::new();
        if settings.is_some_and(|settings| settings.how_to_play) && !numbered.is_empty() {
            contents.push((style.say("How to play"), 1));
            let (blocks, new_page) =
                (how_to_play::blocks(style, &content.entries), |number| style.numbered_page(number, title));
            plan.body
                .extend(Flow::pages(style, front::text_size(style), 1, &new_page, blocks).into_iter().map(Page::Ready));
        }
        let places = puzzles.places;
        for pages in puzzles.pages.into_iter().chain(answers.pages).filter(|pages| !pages.is_empty()) {
            if settings.is_some() {
                contents.push(plan.open_section(style, &pages, has_dividers));
            }
            plan.body.extend(pages.into_iter().map(Page::Grids));
        }
        if settings.is_some() || title.is_some() && numbered.len() > 4 * places {
            plan.front = front::front_matter(style, title, settings, &content.entries, contents);
        }
        plan
    }

    /// Adds any divider, on a right-hand page.
    fn open_section(&mut self, style: &Style, pages: &[GridPage], has_divider: bool) -> Reference {
        let entries = || pages.iter().flat_map(|page| &page.entries);
        let grade = pages[0].entries[0].1.grade.filter(|&grade| entries().all(|(_, entry)| entry.grade == Some(grade)));
        let name = match grade {
            _ if pages[0].are_answers => style.say("Answers"),
            Some(grade) => capitalised(&style.say(&grade.to_string())),
            None => style.say("Puzzles"),
        };
        if !has_divider {
            return (name, self.body.len() + 1);
        }
        let (first, last) = (pages[0].entries[0].0, entries().next_back().map_or(0, |entry| entry.0));
        let range = match first == last {
            true => style.say_with("Puzzle {number}", &[("number", &first)]),
            false => style.say_with("Puzzles {first} to {last}", &[("first", &first), ("last", &last)]),
        };
        self.body.resize_with(self.body.len().next_multiple_of(2), || Page::Ready(style.blank_page()));
        self.body.push(Page::Ready(front::display_page(style, &name, &range, None)));
        (name, self.body.len())
    }

    pub fn into_pages(self, style: &'a Style) -> impl Iterator<Item = Scene> {
        let drawn = move |(number, page): (usize, Page)| match page {
            Page::Ready(scene) => scene,
            Page::Grids(grids) => grids.drawn(style, number, self.title),
        };
        self.front.into_iter().chain((1..).zip(self.body).map(drawn))
    }
}

/// The pages of each section, with one number of places on all.
struct Sections<'a> {
    pages: Vec<Vec<GridPage<'a>>>,
    places: usize,
    illegible: Option<usize>,
}

impl<'a> Sections<'a> {
    /// With the first of the choices under which all is legible, or else the last.
    fn most_legible<'n>(
        style: &Style,
        choices: &[usize],
        are_answers: bool,
        sections: impl Fn(usize) -> Vec<&'n [Numbered<'a>]>,
    ) -> Self
    where
        'a: 'n,
    {
        let (&places, others) = choices.split_first().expect("there is a choice");
        let page = |entries: &[Numbered<'a>]| GridPage { entries: entries.to_vec(), places, are_answers };
        let pages =
            Vec::from_iter(sections(places).iter().map(|section| Vec::from_iter(section.chunks(places).map(page))));
        match pages.iter().flatten().find_map(|page| page.first_illegible(style)) {
            Some(_) if !others.is_empty() => Self::most_legible(style, others, are_answers, sections),
            illegible => Self { pages, places, illegible },
        }
    }
}

/// Each grade is a section if it has a divider, or if the puzzles are sorted and every grade fills a page.
fn sections<'n, 'a>(numbered: &'n [Numbered<'a>], places: usize, has_dividers: bool) -> Vec<&'n [Numbered<'a>]> {
    let grades = Vec::from_iter(numbered.chunk_by(|(_, one), (_, next)| one.grade == next.grade));
    let is_sorted = numbered.is_sorted_by_key(|(_, entry)| entry.grade);
    if has_dividers || is_sorted && grades.iter().all(|grade| grade.len() >= places) { grades } else { vec![numbered] }
}

fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}
