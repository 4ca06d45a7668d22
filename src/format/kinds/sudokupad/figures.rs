//! The figures that setters draw, found among the shapes. What a figure means is for [`super::readings`] to say.

use std::collections::{BTreeMap, BTreeSet};

use super::paths::{Path, grown, joined};
use super::shapes::{Colour, Drawing, Form, Shape, contrast, distance, touched};
use super::window::Point;
use crate::format::base::patches::{merged, patches};
use crate::model::Cell;

/// One figure.
#[derive(Clone, Default)]
pub struct Item {
    pub cells: Vec<Cell>,
    /// Its bulb, the place of its clue, or all that it hangs together with.
    pub others: Vec<Cell>,
    pub text: String,
    /// The numbers of the shapes that draw it.
    pub shapes: Vec<usize>,
}

/// Figures that look alike, and so have one meaning.
pub type Family = Vec<Item>;

const MARKS: &[Form] = &[Form::Circle, Form::Rectangle, Form::Text];
const OUTLINES: &[Form] = &[Form::Circle, Form::Rectangle];

impl Item {
    fn of((number, shape): (usize, &Shape)) -> Self {
        Self { cells: shape.cells.clone(), others: Vec::new(), text: shape.text.clone(), shapes: vec![number] }
    }

    fn along(Path { cells, shapes }: Path) -> Self {
        Self { cells, shapes, ..Self::default() }
    }

    fn drawn_with(mut self, shapes: impl IntoIterator<Item = usize>) -> Self {
        self.shapes.extend(shapes);
        self
    }
}

fn by_look<Look: Ord, T>(things: impl Iterator<Item = (Look, T)>) -> Vec<Vec<T>> {
    let mut families: BTreeMap<Look, Vec<T>> = BTreeMap::new();
    things.for_each(|(look, thing)| families.entry(look).or_default().push(thing));
    families.into_values().collect()
}

/// Each shape that passes the test is a figure by itself.
fn single(drawing: &Drawing, forms: &[Form], is_one: impl Fn(&Shape) -> bool) -> Vec<Family> {
    let look = |shape: &Shape| (shape.form, shape.colour, shape.border);
    by_look(drawing.free(forms).filter(|(_, shape)| is_one(shape)).map(|found| (look(found.1), Item::of(found))))
}

pub fn numbered_cages(drawing: &Drawing) -> Vec<Family> {
    single(drawing, &[Form::Cage], |cage| cage.number().is_some())
}

pub fn other_cages(drawing: &Drawing) -> Vec<Family> {
    single(drawing, &[Form::Cage], |cage| cage.number().is_none() && cage.cells.len() > 1)
}

fn is_a_dot(shape: &Shape) -> bool {
    shape.cells.len() == 2
        && shape.extent.iter().all(|&side| side < 0.55)
        && (shape.text.is_empty() || shape.number().is_some())
}

fn is_black(shape: &Shape) -> bool {
    shape.colour.is_some_and(|colour| colour.iter().all(|&part| part < 90))
}

pub fn white_dots(drawing: &Drawing) -> Vec<Family> {
    single(drawing, &[Form::Circle], |shape| is_a_dot(shape) && shape.is_hollow())
}

pub fn black_dots(drawing: &Drawing) -> Vec<Family> {
    single(drawing, &[Form::Circle], |shape| is_a_dot(shape) && is_black(shape))
}

pub fn letters(drawing: &Drawing) -> Vec<Family> {
    single(drawing, MARKS, |shape| shape.cells.len() == 2 && matches!(shape.text.as_str(), "X" | "V" | "x" | "v"))
}

/// Signs and small chevrons. The cell that one points at comes second.
pub fn inequalities(drawing: &Drawing) -> Vec<Family> {
    let sign = |shape: &Shape| {
        let degrees = match shape.text.as_str() {
            ">" | "˃" | "›" => 0.0,
            "v" | "∨" | "˅" | "⌄" => 90.0,
            "<" | "˂" | "‹" => 180.0,
            "^" | "∧" | "˄" | "⌃" => 270.0,
            _ => return None,
        };
        let (down, right) = (degrees + shape.angle).to_radians().sin_cos();
        Some((shape.points[0], [down, right]))
    };
    let chevron = |shape: &Shape| match shape.points[..] {
        [a, tip, b] if distance(a, b) < 0.6 && (distance(a, tip) - distance(b, tip)).abs() < 0.03 => {
            Some((tip, [0, 1].map(|axis| tip[axis] - (a[axis] + b[axis]) / 2.0)))
        }
        _ => None,
    };
    let item = |(number, shape): (usize, &Shape)| {
        let (at, way) = if shape.form == Form::Line { chevron(shape) } else { sign(shape) }?;
        let axis = usize::from(way[1].abs() > way[0].abs());
        let mut edge = at;
        edge[axis] = at[axis].round();
        let mut cells = touched(edge, drawing.window).filter(|cells| cells.len() == 2 && distance(at, edge) < 0.3)?;
        if way[axis] < 0.0 {
            cells.reverse();
        }
        Some((shape.form, Item { cells, shapes: vec![number], ..Item::default() }))
    };
    by_look(drawing.free(&[Form::Line, Form::Text]).filter_map(item))
}

/// A circle on a corner. Its digits may be labels of their own.
pub fn quadruples(drawing: &Drawing) -> Vec<Family> {
    let mut families = single(drawing, &[Form::Circle], |circle| circle.cells.len() == 4 && circle.extent[0] > 0.35);
    for item in families.iter_mut().flatten() {
        let centre = drawing.shapes[item.shapes[0]].points[0];
        for (number, label) in drawing.free(&[Form::Text]).filter(|(_, label)| distance(label.points[0], centre) < 0.35)
        {
            item.text += &label.text;
            item.shapes.push(number);
        }
    }
    families
}

/// From corner to corner, through the middles of cells.
pub fn diagonals(drawing: &Drawing) -> Vec<Family> {
    let item = |(number, line): (usize, &Shape)| {
        let (from, to) = (line.points.first()?, line.points.last()?);
        let length = (to[0] - from[0]).abs().round();
        let is_on_a_corner = |point: &Point| distance(*point, point.map(f64::round)) < 0.1;
        let is_one =
            is_on_a_corner(from) && is_on_a_corner(to) && length >= 4.0 && length == (to[1] - from[1]).abs().round();
        let at = |step: usize| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * (step as f64 + 0.5) / length);
        let cells = (0..length as usize)
            .map(|step| drawing.window.cell_at(at(step)))
            .collect::<Option<_>>()
            .filter(|_| is_one)?;
        Some((line.colour, Item { cells, shapes: vec![number], ..Item::default() }))
    };
    by_look(drawing.free(&[Form::Line]).filter_map(item))
}

/// A short slanted arrow that points into the grid, and the number that is nearest to its foot.
pub fn pointing_numbers(drawing: &Drawing) -> Vec<Family> {
    let window = drawing.window;
    let item = |(number, arrow): (usize, &Shape)| {
        let (foot, tip) = (*arrow.points.first()?, *arrow.points.last()?);
        let way = [0, 1].map(|axis| tip[axis] - foot[axis]);
        let beside_the_corner = |share: f64| [0, 1].map(|axis| tip[axis].round() + share * way[axis].signum());
        let (first, clue) = (window.cell_at(beside_the_corner(0.5))?, window.cell_or_clue_at(beside_the_corner(-0.5))?);
        let is_one = window.cell_at(beside_the_corner(-0.5)).is_none()
            && way.iter().all(|along| (0.01..1.2).contains(&along.abs()));
        let behind = [0, 1].map(|axis| foot[axis] - 0.1 * way[axis].signum());
        let away = |label: &Shape| distance(label.points[0], behind);
        let labels = drawing.free(MARKS).filter(|(_, label)| is_one && !label.text.is_empty() && away(label) < 0.75);
        let label =
            labels.min_by(|a, b| away(a.1).total_cmp(&away(b.1))).filter(|(_, label)| label.number().is_some())?;
        Some((arrow.colour, Item { cells: vec![first], others: vec![clue], ..Item::of(label).drawn_with([number]) }))
    };
    by_look(drawing.free(&[Form::Arrow]).filter_map(item))
}

pub fn outside_numbers(drawing: &Drawing) -> Vec<Family> {
    let item = |(number, label): (usize, &Shape)| {
        let (centre, size) = (label.points[0], drawing.window.size as f64);
        let is_beside_a_line = centre.iter().filter(|along| (0.0..size).contains(along)).count() == 1;
        let clue = drawing.window.cell_or_clue_at(centre).filter(|_| is_beside_a_line && label.number().is_some())?;
        // Its frame may be a shape of its own.
        let frames = drawing.free(OUTLINES).filter(|(_, frame)| distance(frame.points[0], centre) < 0.2);
        let look = frames.clone().next().map(|(_, frame)| (frame.form, frame.colour, frame.angle as i32));
        Some((look, Item { others: vec![clue], ..Item::of((number, label)).drawn_with(frames.map(|frame| frame.0)) }))
    };
    by_look(drawing.free(MARKS).filter_map(item))
}

/// The strokes through cells, by their colour and thickness.
fn strokes(drawing: &Drawing, forms: &[Form]) -> Vec<(Option<Colour>, Vec<Path>)> {
    let look = |stroke: &Shape| (stroke.colour, (stroke.extent[0] * 20.0).round() as i32);
    let through_cells = drawing.free(forms).filter(|(_, stroke)| stroke.cells.len() > 1);
    let paths = through_cells
        .map(|(number, stroke)| (look(stroke), Path { cells: stroke.cells.clone(), shapes: vec![number] }));
    by_look(paths).into_iter().map(|paths| (drawing.shapes[paths[0].shapes[0]].colour, paths)).collect()
}

/// The number of a shape in each cell that has one which passes the test. Such a shape may serve several figures.
fn marked_cells(drawing: &Drawing, is_one: impl Fn(&Shape) -> bool) -> BTreeMap<Cell, usize> {
    let marks = drawing.shapes.iter().enumerate().filter(|(_, mark)| OUTLINES.contains(&mark.form) && is_one(mark));
    marks.filter_map(|(number, mark)| Some((mark.filled_cell()?, number))).collect()
}

/// An arrow that starts in a circle or a pill, or branches off from one that does.
pub fn arrows(drawing: &Drawing) -> Vec<Family> {
    let mut bulbs: BTreeMap<Cell, (usize, Vec<Cell>)> = BTreeMap::new();
    for (number, bulb) in drawing
        .shapes
        .iter()
        .enumerate()
        .filter(|(_, bulb)| bulb.form == Form::Circle && bulb.extent[0].min(bulb.extent[1]) > 0.45)
    {
        let axis = usize::from(bulb.extent[1] > bulb.extent[0]);
        let length = bulb.extent[axis].ceil().min(4.0);
        let cell = |nth: usize| {
            let mut point = bulb.points[0];
            point[axis] += nth as f64 - (length - 1.0) / 2.0;
            touched(point, drawing.window).filter(|cells| cells.len() == 1).map(|cells| cells[0])
        };
        let cells: Vec<Cell> = (0..length as usize).map(cell).collect::<Option<_>>().unwrap_or_default();
        bulbs.extend(cells.iter().map(|&cell| (cell, (number, cells.clone()))));
    }
    let family = |(colour, mut paths): (Option<Colour>, Vec<Path>)| {
        // The shaft may be a plain line, on whose end a short arrow puts the head.
        let shafts =
            strokes(drawing, &[Form::Line]).into_iter().filter(|(own, _)| *own == colour).flat_map(|(_, paths)| paths);
        paths.extend(shafts.filter(|shaft| drawing.shapes[shaft.shapes[0]].extent[0] < 0.1));
        let has_a_head = |way: &Path| way.shapes.last().is_some_and(|&last| drawing.shapes[last].form == Form::Arrow);
        let item = |way: Path| {
            let (number, bulb) = bulbs[&way.first()].clone();
            let start = way.cells.iter().take_while(|cell| bulb.contains(cell)).count() - 1;
            Item { cells: way.cells[start..].into(), others: bulb, ..Item::along(way).drawn_with([number]) }
        };
        grown(paths, |cell| bulbs.contains_key(&cell)).into_iter().filter(has_a_head).map(item).collect()
    };
    strokes(drawing, &[Form::Arrow]).into_iter().map(family).collect()
}

/// A line with a disc of its own colour at one end, and its branches.
pub fn thermometers(drawing: &Drawing) -> Vec<Family> {
    let family = |(colour, paths): (Option<Colour>, Vec<Path>)| {
        let has_the_colour = |bulb: &Shape| {
            let own = if bulb.is_hollow() { bulb.border } else { bulb.colour };
            own.zip(colour).is_some_and(|(own, colour)| contrast(own, colour) < 60)
        };
        let bulbs = marked_cells(drawing, |bulb| bulb.form == Form::Circle && has_the_colour(bulb));
        let is_a_bulb = |cell: Cell| bulbs.contains_key(&cell);
        // A line may run through its bulb, and may have been drawn towards it.
        let arms = paths
            .iter()
            .flat_map(|path| if is_a_bulb(path.first()) { vec![path.clone()] } else { path.pieces(is_a_bulb) });
        let ways = arms.flat_map(|arm| if is_a_bulb(arm.first()) { vec![arm] } else { vec![arm.reversed(), arm] });
        grown(ways.collect(), is_a_bulb)
            .into_iter()
            .map(|way| (bulbs[&way.first()], way))
            .map(|(bulb, way)| Item::along(way).drawn_with([bulb]))
            .collect()
    };
    strokes(drawing, &[Form::Line]).into_iter().map(family).collect()
}

/// The stretches of line between two circles or diamonds.
pub fn links(drawing: &Drawing) -> Vec<Family> {
    let ends = marked_cells(drawing, |end| end.form == Form::Circle || end.angle != 0.0);
    let is_an_end = |cell: Cell| ends.contains_key(&cell);
    let item = |piece: Path| {
        let marks = [*ends.get(&piece.first())?, *ends.get(&piece.last())?];
        Some(Item::along(piece).drawn_with(marks))
    };
    let family =
        |(_, paths)| joined(paths, is_an_end).iter().flat_map(|path| path.pieces(is_an_end)).map(item).collect();
    strokes(drawing, &[Form::Line]).into_iter().filter_map(family).collect()
}

pub fn lines(drawing: &Drawing) -> Vec<Family> {
    let family = |(_, paths)| {
        let lines = joined(paths, |_| false);
        let networks = merged(lines.iter().map(|line| &line.cells));
        lines
            .into_iter()
            .map(|line| Item { others: network_of(line.first(), &networks), ..Item::along(line) })
            .collect()
    };
    strokes(drawing, &[Form::Line]).into_iter().map(family).collect()
}

/// For lines that only happen to end in one cell.
pub fn strokes_as_drawn(drawing: &Drawing) -> Vec<Family> {
    let item = |path: Path| Item { others: path.cells.clone(), ..Item::along(path) };
    strokes(drawing, &[Form::Line]).into_iter().map(|(_, paths)| paths.into_iter().map(item).collect()).collect()
}

fn network_of(cell: Cell, networks: &[BTreeSet<Cell>]) -> Vec<Cell> {
    networks.iter().filter(|network| network.contains(&cell)).flatten().copied().collect()
}

/// Each has all the cells of its family as `others`.
pub fn circles(drawing: &Drawing) -> Vec<Family> {
    let mut families =
        single(drawing, &[Form::Circle], |circle| circle.filled_cell().is_some() && circle.text.is_empty());
    for family in &mut families {
        let all = BTreeSet::from_iter(family.iter().map(|item| item.cells[0]));
        family.iter_mut().for_each(|item| item.others = all.iter().copied().collect());
    }
    families
}

/// Each has the patch of squares that it lies in as `others`.
pub fn squares(drawing: &Drawing) -> Vec<Family> {
    let mut families =
        single(drawing, &[Form::Rectangle], |square| square.filled_cell().is_some() && square.text.is_empty());
    for family in &mut families {
        let all = Vec::from_iter(family.iter().map(|item| item.cells[0]));
        let patches = patches(&all, |a, b| a.steps_to(b) == 1);
        family.iter_mut().for_each(|item| item.others = network_of(item.cells[0], &patches));
    }
    families
}
