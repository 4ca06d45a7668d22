//! The rules that a book has, with pictures whose digits are found anew and so are no puzzle's answer.

use std::collections::HashSet;

use super::boards::{Board, moved_to, without_constraints};
use super::entry::BookEntry;
use super::flow::Block;
use super::style::Style;
use crate::model::{Budget, Cell, Constraint, Grid, Layout, Puzzle};
use crate::render::{Colour, Picture, Scene, Stroke};
use crate::solve::Solver;

/// Further kinds of puzzle have their rules only under them.
const MOST_KINDS: usize = 8;
/// Of each type of constraint, a picture shows so many.
const EXAMPLES: usize = 5;
const CELL: f32 = 27.0;
const WORK_FOR_A_PICTURE: u64 = 20_000;

pub fn blocks(style: &Style, entries: &[BookEntry]) -> Vec<Block> {
    let Some(first) = entries.first() else { return Vec::new() };
    let mut said = HashSet::new();
    let mut blocks = vec![Block::Heading(style.say("How to play"))];
    blocks.push(Block::Paragraph(style.say("Write a digit in each empty cell.")));
    let has_one_size = entries.iter().all(|entry| entry.puzzle.layout().span() == first.puzzle.layout().span());
    for entry in entries {
        let (layout, symbols) = (entry.puzzle.layout(), entry.all_symbols());
        let mut rule = style.say(&layout.basic_rule());
        if !symbols.chars().all(|symbol| symbol.is_ascii_digit()) {
            rule += &format!(" {}", style.say_with("They are written as {symbols}.", &[("symbols", &symbols)]));
        }
        let rule = if has_one_size { rule } else { format!("{0}×{0}: {rule}", layout.span()) };
        blocks.extend(said.insert(rule.clone()).then_some(Block::Paragraph(rule)));
    }
    blocks.extend(worked_step(style, first).map(|step| Block::Together(step.into())));

    let mut kinds = HashSet::new();
    for entry in entries.iter().filter(|entry| kinds.len() < MOST_KINDS && kinds.insert(kind_of(entry.puzzle.layout())))
    {
        let example = example_of(entry.puzzle.layout());
        let empty = Puzzle::new(Grid::empty(&example));
        let rules = Picture::new(&empty).symbols(&entry.symbols).rules();
        let new_rules = Vec::from_iter(rules.into_iter().filter(|rule| said.insert(rule.clone())));
        if !new_rules.is_empty() {
            let paragraphs = new_rules.iter().map(|rule| Block::Paragraph(style.say(rule)));
            blocks.push(Block::Together(
                paragraphs.chain(rules_at_work(style, &empty, entry).into_iter().flatten()).collect(),
            ));
        }
    }
    blocks
}

/// The names of its further rules.
fn kind_of(layout: &Layout) -> Vec<&'static str> {
    let variants = layout.variants().iter().map(|variant| variant.name());
    let mut names = Vec::from_iter(variants.chain(layout.constraints().iter().map(Constraint::name)));
    names.sort_unstable();
    names.dedup();
    names
}

/// The layout with only a few constraints of each type.
fn example_of(layout: &Layout) -> Layout {
    let all = layout.constraints();
    // With a rule for the whole grid, a mark that is left out may say something too.
    if all.iter().any(Constraint::is_global) {
        return layout.clone();
    }
    let spread_out = |name: &str| {
        let own = Vec::from_iter(all.iter().filter(|constraint| constraint.name() == name).cloned());
        let stride = own.len().div_ceil(EXAMPLES).max(1);
        own.into_iter().step_by(stride)
    };
    layout.with_constraints(kind_of(layout).into_iter().flat_map(spread_out).collect())
}

fn any_solution(layout: &Layout) -> Option<Grid> {
    let solver = Solver::new().first(true).budget(Budget::new().work(WORK_FOR_A_PICTURE));
    solver.solve(&Puzzle::new(Grid::empty(layout))).into_solution()
}

fn only(cells: &[Cell], full: &Grid) -> Grid {
    let layout = full.layout();
    Grid::from_digits(
        layout,
        layout.cells().iter().map(|cell| full.get(*cell).filter(|_| cells.contains(cell))).collect(),
    )
}

fn figure(style: &Style, picture: &Picture, layout: &Layout) -> Board {
    let [width, height] = style.text_area(1).size;
    Board::fitted(style, picture, layout, [width, 0.9 * height], CELL)
}

/// A cell that sees every digit but its own.
fn worked_step(style: &Style, entry: &BookEntry) -> Option<[Block; 2]> {
    let bare = without_constraints(&entry.puzzle);
    let (layout, full) = (bare.layout(), any_solution(bare.layout())?);
    let index = layout.index_of(Cell::at(layout.size() / 2, layout.size() / 2))?;
    let (target, houses) = (layout.cells()[index], layout.houses_of(index));
    let digit = full.get(target)?;
    let cells_of = |house: usize| layout.houses()[house].cells().iter().copied();
    let others = layout.digits().iter().filter(|&other| other != digit).zip(houses.iter().cycle());
    let seen = Vec::from_iter(
        others.filter_map(|(other, &house)| cells_of(house).find(|&cell| full.get(cell) == Some(other))),
    );

    let (puzzle, answer) = (Puzzle::new(only(&seen, &full)), only(&[target], &full));
    let mut board = figure(style, &Picture::new(&puzzle).symbols(&entry.symbols).digits(&answer), layout);
    let rim = (board.scene.size[0] - layout.span() as f32) / 2.0;
    let centre = |cell: Cell| [cell.column(), cell.row()].map(|number| rim + f32::from(number) - 0.5);
    let mut shading = Scene::default();
    for cell in houses.iter().flat_map(|&house| cells_of(house)) {
        shading.rectangle(centre(cell), [1.0; 2], Some(Colour::grey(220)), None);
    }
    shading.circle(centre(target), 0.42, Some(Colour::WHITE), Some(Stroke::new(Colour::BLACK, 0.05)));
    board.scene.shapes.splice(..0, shading.shapes);

    let phrase = "The cell with the ring cannot repeat a digit of the shaded cells. That leaves only {digit} for it.";
    Some([Block::Paragraph(style.say_with(phrase, &[("digit", &entry.symbols.symbol(digit))])), Block::Figure(board)])
}

/// The constraints, with digits that meet them.
fn rules_at_work(style: &Style, empty: &Puzzle, entry: &BookEntry) -> Option<[Block; 2]> {
    let (layout, full) = (empty.layout(), any_solution(empty.layout())?);
    // A few constraints can leave only one grid, which is then the puzzle's answer.
    if entry.puzzle.is_solved_by(&moved_to(entry.puzzle.layout(), &full)) {
        return None;
    }
    let cells = Vec::from_iter(layout.constraints().iter().flat_map(|constraint| constraint.cells(layout.size())));
    let digits = if cells.is_empty() { full } else { only(&cells, &full) };
    let board = figure(style, &Picture::new(empty).symbols(&entry.symbols).digits(&digits), layout);
    let caption = Block::Paragraph(style.say("The digits in this example follow the rules."));
    board.is_legible.then_some([caption, Block::Figure(board)])
}
