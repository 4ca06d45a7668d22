//! The shapes of a drawing, each with its place on the grid.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::window::{Point, Window, items, places_in, text_of};
use crate::format::base::terms::{as_float, named, number};
use crate::model::Cell;

/// Red, green and blue, as they look on white.
pub type Colour = [u8; 3];

/// How far a mark may be from the middle of a cell, an edge or a corner, and still lie on it.
const SLACK: f64 = 0.16;

/// A drawing with more is a picture, and finding its figures would take long.
const MOST_SHAPES: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Line,
    Arrow,
    Cage,
    Circle,
    Rectangle,
    Text,
}

pub struct Shape {
    pub form: Form,
    /// Its way, or its centre alone. A cage has none.
    pub points: Vec<Point>,
    /// Those that it passes, encloses or touches, if they are all in the grid.
    pub cells: Vec<Cell>,
    /// Its height and width, or its thickness twice.
    pub extent: [f64; 2],
    pub angle: f64,
    /// That of its stroke or its filling.
    pub colour: Option<Colour>,
    pub border: Option<Colour>,
    pub text: String,
    /// It stands for a rule that has been taken.
    pub is_used: bool,
}

pub struct Drawing {
    pub window: Window,
    pub shapes: Vec<Shape>,
}

impl Drawing {
    pub fn of(object: &Map<String, Value>, window: Window) -> Self {
        let list = |name: &str| items(object.get(name).unwrap_or(&Value::Null));
        let lines = list("lines")
            .filter(|line| line["target"] != "cell-grids")
            .filter_map(|line| stroke(Form::Line, line, window));
        let mut shapes = Vec::from_iter(lines);
        shapes.extend(list("arrows").filter_map(|arrow| stroke(Form::Arrow, arrow, window)));
        shapes.extend(list("underlays").chain(list("overlays")).filter_map(|fields| mark(fields, window)));
        shapes.extend(list("cages").filter_map(|fields| cage(fields, window)));
        // What stands in a cell of the margin is a clue outside the grid.
        for (row, cells) in list("cells").enumerate() {
            let values = items(cells)
                .enumerate()
                .map(|(column, cell)| (window.centre_of([row, column]), text_of(&cell["value"])));
            let outside = values.filter(|(centre, text)| window.cell_at(*centre).is_none() && !text.is_empty());
            shapes.extend(outside.map(|(centre, text)| Shape { points: vec![centre], text, ..Shape::new(Form::Text) }));
        }
        Self { window, shapes }
    }

    /// The shapes of these forms that stand for no rule yet, each with its number.
    pub fn free(&self, forms: &[Form]) -> impl Iterator<Item = (usize, &Shape)> + Clone {
        let shapes = self.shapes.iter().enumerate().filter(|_| self.shapes.len() <= MOST_SHAPES);
        shapes.filter(|(_, shape)| !shape.is_used && forms.contains(&shape.form))
    }

    /// How many of each form stand for no rule, and what one is called.
    pub fn unused(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let mut counts: BTreeMap<Form, usize> = BTreeMap::new();
        self.shapes.iter().filter(|shape| !shape.is_used).for_each(|shape| *counts.entry(shape.form).or_default() += 1);
        let nouns = ["drawn line", "drawn arrow", "drawn cage", "circle", "rectangle", "label"];
        counts.into_iter().map(move |(form, count)| (count, nouns[form as usize]))
    }
}

impl Shape {
    fn new(form: Form) -> Self {
        let (points, cells, text) = Default::default();
        Self { form, points, cells, extent: [0.0; 2], angle: 0.0, colour: None, border: None, text, is_used: false }
    }

    pub fn number(&self) -> Option<u32> {
        self.text.parse().ok()
    }

    /// The cell that it lies in, if it is large enough to stand for that cell's digit.
    pub fn filled_cell(&self) -> Option<Cell> {
        let fills = self.cells.len() == 1 && self.extent.iter().all(|side| (0.45..1.1).contains(side));
        fills.then(|| self.cells[0])
    }

    pub fn is_hollow(&self) -> bool {
        self.colour.is_none_or(is_white)
    }
}

pub fn contrast(a: Colour, b: Colour) -> u8 {
    a.iter().zip(b).map(|(a, b)| a.abs_diff(b)).fold(0, u8::max)
}

fn is_white(colour: Colour) -> bool {
    contrast(colour, [255; 3]) < 12
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

fn stroke(form: Form, fields: &Value, window: Window) -> Option<Shape> {
    let mut points = Vec::from_iter(items(&fields["wayPoints"]).filter_map(|pair| window.point(pair)));
    points.dedup();
    let is_drawn = points.len() > 1 || fields["d"].is_string() || fields["d2"].is_string();
    let thickness = as_float(&fields["thickness"]).unwrap_or(1.0) / 64.0;
    let cells = path(&points, window).unwrap_or_default();
    is_drawn.then(|| Shape {
        points,
        cells,
        extent: [thickness; 2],
        colour: colour(&fields["color"]),
        ..Shape::new(form)
    })
}

/// The cells on a way. Points along a straight run are left out, and the ends may be pulled in from the middle of their
/// cells. A way along the lines of the grid has none.
fn path(points: &[Point], window: Window) -> Option<Vec<Cell>> {
    let is_in_a_cell = |point: &&Point| point.iter().all(|along| (along - along.round()).abs() > 0.01);
    let mut cells: Vec<Cell> = Vec::new();
    for point in points.iter().filter(is_in_a_cell) {
        let next = window.cell_at(*point)?;
        while let Some(&last) = cells.last().filter(|&&last| last != next) {
            let [down, right] = [next.row() as i8 - last.row() as i8, next.column() as i8 - last.column() as i8];
            let is_straight = down == 0 || right == 0 || down.abs() == right.abs();
            cells.push(if is_straight { last.shifted(down.signum(), right.signum()) } else { next });
        }
        cells.extend(cells.is_empty().then_some(next));
    }
    (cells.len() > 1 && cells.len() <= 4 * window.size * window.size).then_some(cells)
}

fn mark(fields: &Value, window: Window) -> Option<Shape> {
    let (centre, text) = (window.point(&fields["center"])?, text_of(&fields["text"]));
    let [fill, border] = ["backgroundColor", "borderColor"].map(|name| colour(&fields[name]));
    let form = match [fill, border].iter().flatten().any(|&colour| !is_white(colour)) {
        false if text.is_empty() => return None,
        false => Form::Text,
        true if fields["rounded"] == true => Form::Circle,
        true => Form::Rectangle,
    };
    let measure = |name: &str| as_float(&fields[name]).unwrap_or(0.0);
    let (cells, extent) = (touched(centre, window).unwrap_or_default(), [measure("height"), measure("width")]);
    Some(Shape {
        form,
        points: vec![centre],
        cells,
        extent,
        angle: measure("angle"),
        colour: fill,
        border,
        text,
        is_used: false,
    })
}

/// The one, two or four cells around a point.
pub fn touched(point: Point, window: Window) -> Option<Vec<Cell>> {
    let halves = point.map(|along| (2.0 * along).round() / 2.0);
    let around = [[-0.25, -0.25], [-0.25, 0.25], [0.25, -0.25], [0.25, 0.25]];
    let cells = around.iter().map(|[down, right]| window.cell_at([halves[0] + down, halves[1] + right]));
    let mut cells: Vec<Cell> = cells.collect::<Option<_>>().filter(|_| distance(point, halves) < SLACK)?;
    cells.sort_unstable();
    cells.dedup();
    Some(cells)
}

/// A cage whose rule is stated in full needs no reading.
fn cage(fields: &Value, window: Window) -> Option<Shape> {
    let text = text_of(&fields["value"]);
    let is_stated = fields["unique"] == true && (text.is_empty() || number(&fields["sum"]).is_some());
    let is_for_fog = text.eq_ignore_ascii_case("foglight") || text.eq_ignore_ascii_case("fow");
    let is_drawn = fields["hidden"] != true && places_in(&fields["cells"]).next().is_some();
    let (cells, border) =
        (window.cells(&fields["cells"]).unwrap_or_default(), colour(&fields["outlineC"]).filter(|&own| own != [0; 3]));
    (is_drawn && !is_stated && !is_for_fog).then(|| Shape { cells, border, text, ..Shape::new(Form::Cage) })
}

/// `None` for what cannot be seen. A name that is not known is some dark colour.
fn colour(value: &Value) -> Option<Colour> {
    let text = text_of(value).to_lowercase();
    let names = [("white", "fff"), ("black", "000"), ("none", "0000"), ("transparent", "0000"), ("", "0000")];
    let hex = named(&names, text.as_str()).unwrap_or(text.trim_start_matches('#'));
    let digits: Option<Vec<u32>> = hex.chars().map(|digit| digit.to_digit(16)).collect();
    let mut parts = match digits.as_deref() {
        Some(&[all]) => vec![17 * all; 3],
        Some(short @ ([_, _, _] | [_, _, _, _])) => short.iter().map(|digit| 17 * digit).collect(),
        Some(long) if [6, 8].contains(&long.len()) => long.chunks(2).map(|pair| 16 * pair[0] + pair[1]).collect(),
        _ => text.bytes().chain([0; 3]).take(3).map(u32::from).collect(),
    };
    parts.push(255);
    (parts[3] > 0).then(|| [0, 1, 2].map(|part| (255 - (255 - parts[part]) * parts[3] / 255) as u8))
}
