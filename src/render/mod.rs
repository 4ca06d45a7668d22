//! Drawing: as text for a terminal, or as a scene for SVG and PDF.

mod constraints;
mod grid;
pub(crate) mod legend;
mod outline;
mod picture;
mod scene;
mod svg;
mod text;

pub use picture::Picture;
pub use scene::{Anchor, Colour, Label, Point, Scene, Shape, Stroke};
pub use text::{TextBoard, Tone};
