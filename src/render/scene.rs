//! A drawing as plain data, which SVG and PDF are both written from.

/// To the right, and down.
pub type Point = [f32; 2];

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    pub const BLACK: Self = Self::grey(0);
    pub const WHITE: Self = Self::grey(255);

    pub const fn grey(level: u8) -> Self {
        Self(level, level, level)
    }
}

/// How an outline is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash, and of a gap; 0 for a solid line.
    pub dash: f32,
    /// Whether its ends and bends are round. Otherwise a solid line ends in half a square.
    pub is_round: bool,
}

impl Stroke {
    pub const fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: 0.0, is_round: false }
    }

    pub const fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    pub const fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }
}

/// Which part of a text stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    /// A point on its baseline.
    pub at: Point,
    /// Which part of it stands there.
    pub anchor: Anchor,
    /// The height of its em square.
    pub size: f32,
    /// Its weight.
    pub is_bold: bool,
    pub colour: Colour,
}

impl Label {
    /// How high digits and capitals are, for their size.
    const CAP_HEIGHT: f32 = 0.714;

    pub fn new(text: impl ToString, at: Point, anchor: Anchor, size: f32) -> Self {
        Self { text: text.to_string(), at, anchor, size, is_bold: false, colour: Colour::BLACK }
    }

    /// Digits or capitals around a point.
    pub fn centred(text: impl ToString, [x, y]: Point, size: f32) -> Self {
        Self::new(text, [x, y + size * Self::CAP_HEIGHT / 2.0], Anchor::Middle, size)
    }

    pub fn bold(self, is_bold: bool) -> Self {
        Self { is_bold, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }
}

/// One thing in a [`Scene`].
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Straight pieces through some points.
    Path {
        points: Vec<Point>,
        is_closed: bool,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Circle {
        centre: Point,
        radius: f32,
        fill: Option<Colour>,
        stroke: Option<Stroke>,
    },
    Text(Label),
}

/// Shapes on white, each over those before it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Its width and height.
    pub size: Point,
    /// What it is of.
    pub title: Option<String>,
    /// From the bottom up.
    pub shapes: Vec<Shape>,
}

impl Scene {
    pub fn line(&mut self, points: Vec<Point>, stroke: Stroke) {
        self.shapes.push(Shape::Path { points, is_closed: false, fill: None, stroke: Some(stroke) });
    }

    pub fn polygon(&mut self, points: Vec<Point>, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.shapes.push(Shape::Path { points, is_closed: true, fill, stroke });
    }

    /// A rectangle around a point.
    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, fill: Option<Colour>, stroke: Option<Stroke>) {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        self.polygon(
            corners.map(|[right, down]| [x + right * width / 2.0, y + down * height / 2.0]).into(),
            fill,
            stroke,
        );
    }

    pub fn circle(&mut self, centre: Point, radius: f32, fill: Option<Colour>, stroke: Option<Stroke>) {
        self.shapes.push(Shape::Circle { centre, radius, fill, stroke });
    }

    pub fn text(&mut self, label: Label) {
        self.shapes.push(Shape::Text(label));
    }

    /// An open arrowhead at `tip`, of a line that comes from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: f32, stroke: Stroke) {
        let [x, y] = towards(tip, from, length);
        let [back, side] = [[x, y], [0.6 * (y - tip[1]), 0.6 * (tip[0] - x)]];
        self.line(
            vec![[back[0] + side[0], back[1] + side[1]], tip, [back[0] - side[0], back[1] - side[1]]],
            stroke.dashed(0.0).round(),
        );
    }

    /// Adds another scene, enlarged by `scale`, with its origin at `origin`.
    pub fn place(&mut self, other: Self, origin: Point, scale: f32) {
        let moved = |point: &mut Point| *point = [origin[0] + scale * point[0], origin[1] + scale * point[1]];
        let scaled = |stroke: &mut Stroke| (stroke.width, stroke.dash) = (scale * stroke.width, scale * stroke.dash);
        for mut shape in other.shapes {
            match &mut shape {
                Shape::Path { points, stroke, .. } => {
                    points.iter_mut().for_each(moved);
                    stroke.iter_mut().for_each(scaled);
                }
                Shape::Circle { centre, radius, stroke, .. } => {
                    moved(centre);
                    *radius *= scale;
                    stroke.iter_mut().for_each(scaled);
                }
                Shape::Text(label) => {
                    moved(&mut label.at);
                    label.size *= scale;
                }
            }
            self.shapes.push(shape);
        }
    }
}

/// The point so far from `from` on the way to `to`.
pub(super) fn towards(from: Point, to: Point, distance: f32) -> Point {
    let [right, down] = [to[0] - from[0], to[1] - from[1]];
    let share = distance / (right * right + down * down).sqrt().max(f32::EPSILON);
    [from[0] + share * right, from[1] + share * down]
}

/// The middle of some points.
pub(super) fn middle(points: impl ExactSizeIterator<Item = Point>) -> Point {
    let count = points.len().max(1) as f32;
    points.fold([0.0; 2], |[x, y], point| [x + point[0] / count, y + point[1] / count])
}

/// The middle of a cell, where a cell is one unit wide and the grid starts at the origin.
pub(super) fn centre(cell: crate::model::Cell) -> Point {
    [f32::from(cell.column()) - 0.5, f32::from(cell.row()) - 0.5]
}
