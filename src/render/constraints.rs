//! Each constraint, drawn as its description says, in the layer where it belongs.

use std::collections::BTreeMap;

use super::grid::{SHADE, shade, shade_region};
use super::marks::{self, GREY, PEN};
use super::scene::{Anchor, Colour, Label, Point, Scene, Shape, Stroke, centre, middle};
use crate::model::look::{Ends, Look};
use crate::model::{Cell, Layout, StableOrder};
use crate::notation::Notation;

/// The constraints of a layout, from the bottom up.
#[derive(Default)]
pub struct Drawing {
    /// What colours whole cells.
    pub shading: Scene,
    /// What lies in the cells, under the lines of the grid.
    pub underlay: Scene,
    /// What lies over the lines of the grid, or outside it.
    pub overlay: Scene,
    /// The black and the white dots between cells.
    pub dots: Scene,
}

/// What can be drawn only once all of its kind are known.
#[derive(Default)]
struct Deferred {
    tints: BTreeMap<Cell, Vec<Colour>>,
    lines: Vec<(Stroke, Vec<Point>)>,
    ends: Scene,
    /// Solid bulbs have no outline, so they would vanish under other ends.
    bulbs: Scene,
    outlines: Vec<Vec<Cell>>,
    /// Each with the cell in whose corner it stands.
    captions: Vec<(Cell, String)>,
    /// The constraints so far whose cages have a letter.
    lettered_cages: usize,
    copies: Vec<Vec<Cell>>,
    rings: Vec<Vec<Cell>>,
}

pub fn draw(layout: &Layout, notation: &Notation, sum_size: f32) -> Drawing {
    let mut drawing = Drawing::default();
    let mut deferred = Deferred::default();
    let looks: Vec<(Look<'_>, Vec<Cell>)> =
        layout.leaves().map(|constraint| (constraint.describe().look, constraint.cells(layout.size()))).collect();
    for (look, cells) in &looks {
        let points: Vec<Point> = cells.iter().copied().map(centre).collect();
        let between = || middle(points.iter().copied());
        match *look {
            Look::Invisible => {}
            Look::Cage { caption } => deferred.cage(cells, caption.map(|caption| notation.caption(caption))),
            Look::Cages { groups, sign } => {
                let caption = format!("{sign}{}", letters(deferred.lettered_cages));
                groups.iter().for_each(|group| deferred.cage(group, Some(caption.clone())));
                deferred.lettered_cages += 1;
            }
            Look::Rings => {
                points.iter().for_each(|&at| drawing.underlay.circle(at, 0.4, None, Some(PEN)));
                deferred.rings.push(cells.clone());
            }
            Look::Shaded => shade_region(&mut drawing.shading, cells),
            Look::Copies { cells: originals, copies } => {
                shade_region(&mut drawing.shading, originals);
                shade_region(&mut drawing.shading, copies);
                deferred.copies.push(cells.clone());
            }
            Look::Tint { colour } => {
                cells.iter().for_each(|&cell| deferred.tints.entry(cell).or_default().push(marks::colour(colour)));
            }
            Look::GreyCircle => points.iter().for_each(|&at| drawing.underlay.circle(at, 0.38, Some(GREY), None)),
            Look::GreySquare => {
                points.iter().for_each(|&at| drawing.underlay.rectangle(at, [0.72; 2], Some(GREY), None))
            }
            Look::Chevrons { inward } => {
                let looks_the_same = |cell: Cell| looks.iter().any(|(other, on)| other == look && on.contains(&cell));
                let faces = |neighbour: Cell| layout.index_of(neighbour).is_some() && !looks_the_same(neighbour);
                shade(&mut drawing.shading, cells, SHADE);
                cells.iter().for_each(|&cell| marks::chevrons(&mut drawing.underlay, cell, inward, faces));
            }
            Look::Line { pen, ends } => {
                let scene = if ends == Ends::Bulb { &mut deferred.bulbs } else { &mut deferred.ends };
                marks::line_ends(scene, &points, pen, ends);
                deferred.lines.push((marks::stroke(pen), points));
            }
            Look::NumberedLine { pen, label } => {
                deferred.lines.push((marks::stroke(pen), points));
                deferred.captions.push((cells[0], label.to_string()));
            }
            Look::Inequality => marks::inequality(&mut drawing.overlay, points[0], points[1]),
            Look::Arrow { bulb, line } => {
                marks::arrow_ends(&mut deferred.ends, bulb, line);
                deferred.lines.push((PEN, marks::shaft(line)));
            }
            Look::Dot { black, label } => marks::dot(&mut drawing.dots, between(), black, label),
            Look::Letter { text } => marks::letter(&mut drawing.overlay, between(), text),
            Look::CircledDigits { digits } => marks::circled_digits(&mut drawing.overlay, between(), digits, notation),
            Look::OutsideNumber { clue, label, frame } => {
                marks::framed(&mut drawing.overlay, centre(clue), label, frame)
            }
            Look::PointingNumber { clue, label } => {
                marks::pointing(&mut drawing.overlay, centre(clue), points[0], label)
            }
        }
    }
    deferred.add_to(&mut drawing, sum_size);
    drawing
}

impl Deferred {
    fn cage(&mut self, cells: &[Cell], caption: Option<String>) {
        self.outlines.push(cells.to_vec());
        self.captions.extend(cells.iter().copied().min().zip(caption));
    }

    fn add_to(mut self, drawing: &mut Drawing, sum_size: f32) {
        stripes(&mut drawing.shading, self.tints);

        // Wide lines come first, so that thin ones show over them.
        self.lines.order_by(|a, b| b.0.width.total_cmp(&a.0.width));
        self.lines.into_iter().for_each(|(stroke, points)| drawing.underlay.line(points, stroke));
        // Where ends share a cell, all their outlines show.
        let rims: Vec<Shape> = self.ends.shapes.iter().filter_map(rim).collect();
        drawing.underlay.shapes.extend(self.ends.shapes.into_iter().chain(self.bulbs.shapes).chain(rims));

        let clues = std::mem::take(&mut drawing.overlay.shapes);
        marks::cages(&mut drawing.overlay, &self.outlines);
        marks::captions(&mut drawing.overlay, &self.captions, sum_size);
        if self.rings.len() > 1 {
            self.copies.append(&mut self.rings);
        }
        name_groups(&mut drawing.overlay, &self.copies);
        drawing.overlay.shapes.extend(clues);
    }
}

/// A cell with several tints has a stripe for each.
fn stripes(scene: &mut Scene, tints: BTreeMap<Cell, Vec<Colour>>) {
    for (cell, colours) in tints {
        let [x, y] = centre(cell);
        let width = 1.0 / colours.len() as f32;
        for (nth, colour) in colours.into_iter().enumerate() {
            scene.rectangle([x - 0.5 + width * (nth as f32 + 0.5), y], [width, 1.0], Some(colour), None);
        }
    }
}

/// The outline alone of a shape that is both filled and outlined.
fn rim(shape: &Shape) -> Option<Shape> {
    let mut rim = shape.clone();
    let (Shape::Path { fill, stroke: Some(_), .. } | Shape::Circle { fill, stroke: Some(_), .. }) = &mut rim else {
        return None;
    };
    fill.take()?;
    Some(rim)
}

/// `a` to `z`, and then `aa`.
fn letters(number: usize) -> String {
    let last = char::from(b'a' + (number % 26) as u8);
    if number < 26 { last.to_string() } else { format!("{}{last}", letters(number / 26 - 1)) }
}

fn name_groups(scene: &mut Scene, groups: &[Vec<Cell>]) {
    let mut names: BTreeMap<Cell, String> = BTreeMap::new();
    for (number, cells) in groups.iter().enumerate() {
        cells.iter().for_each(|&cell| *names.entry(cell).or_default() += &letters(number));
    }
    for (cell, name) in names {
        let [x, y] = centre(cell);
        scene.text(Label::new(name, [x + 0.41, y + 0.4], Anchor::End, 0.22));
    }
}
