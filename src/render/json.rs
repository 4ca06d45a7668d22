//! Shapes as JSON, which the page draws.

use serde::{Serialize, Serializer};

use super::scene::{Anchor, Colour, Shape, Stroke};
use crate::model::serialize_as_text;

serialize_as_text!(Colour);

/// A length in cells, which is written to a thousandth.
#[derive(Clone, Copy, Debug)]
pub struct Rounded(pub f32);

impl Serialize for Rounded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((f64::from(self.0) * 1000.0).round() / 1000.0)
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ShapeFields<'a> {
    Path { points: Vec<[Rounded; 2]>, closed: bool, fill: Option<Colour>, stroke: Option<StrokeFields> },
    Circle { centre: [Rounded; 2], radius: Rounded, fill: Option<Colour>, stroke: Option<StrokeFields> },
    Text { text: &'a str, at: [Rounded; 2], anchor: &'static str, size: Rounded, bold: bool, fill: Colour },
}

#[derive(Serialize)]
struct StrokeFields {
    colour: Colour,
    width: Rounded,
    dash: Rounded,
    round: bool,
}

impl From<Stroke> for StrokeFields {
    fn from(Stroke { colour, width, dash, is_round }: Stroke) -> Self {
        Self { colour, width: Rounded(width), dash: Rounded(dash), round: is_round }
    }
}

impl Serialize for Shape {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = match *self {
            Self::Path { ref points, is_closed, fill, stroke } => ShapeFields::Path {
                points: points.iter().map(|point| point.map(Rounded)).collect(),
                closed: is_closed,
                fill,
                stroke: stroke.map(Into::into),
            },
            Self::Circle { centre, radius, fill, stroke } => ShapeFields::Circle {
                centre: centre.map(Rounded),
                radius: Rounded(radius),
                fill,
                stroke: stroke.map(Into::into),
            },
            Self::Text(ref label) => ShapeFields::Text {
                text: &label.text,
                at: label.at.map(Rounded),
                anchor: match label.anchor {
                    Anchor::Start => "start",
                    Anchor::Middle => "middle",
                    Anchor::End => "end",
                },
                size: Rounded(label.size),
                bold: label.is_bold,
                fill: label.colour,
            },
        };
        fields.serialize(serializer)
    }
}
