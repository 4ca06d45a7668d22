//! Drawing: as text for a terminal, or as a scene for SVG and PDF.

mod constraints;
mod grid;
mod json;
pub(crate) mod lettering;
mod marks;
mod outline;
mod picture;
mod scene;
pub(crate) mod step;
mod svg;
mod text;
mod text_drawings;
pub(crate) mod wrap;

pub(crate) use json::Rounded;
pub use picture::Picture;
#[cfg(feature = "pdf")]
pub(crate) use scene::{Anchor, Colour, Label, Point, Stroke};
pub(crate) use scene::{Scene, Shape};
pub use text::{TextBoard, Tone};
pub use text_drawings::draw_step;
