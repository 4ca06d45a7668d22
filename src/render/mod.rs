//! Drawing: as text for a terminal, or as a scene for SVG and PDF.

mod constraints;
mod grid;
pub(crate) mod legend;
pub(crate) mod lettering;
mod outline;
pub(crate) mod picture;
mod scene;
pub(crate) mod step;
mod svg;
mod text;

pub use picture::Picture;
#[cfg(feature = "pdf")]
pub(crate) use scene::{Anchor, Colour, Label, Point, Scene, Shape, Stroke};
pub use step::{Marker, markers};
pub use text::{TextBoard, Tone};
