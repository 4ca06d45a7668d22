//! Reading puzzles from the text that people have, and writing them back.
//!
//! Input passes down a line of small steps: [`decode`] yields UTF-8, [`source`] cuts it into lines, [`shape`] says
//! what each line looks like, [`text`] and [`block`] gather the cells of one puzzle into a [`sheet`], and the sheet is
//! given its [`symbols`] and layout. Structured formats each have a file, and [`plain`] 9x9 lines skip all steps but
//! the first two.

mod block;
mod brackets;
mod cells;
mod characters;
mod csv;
mod decode;
mod error;
mod followers;
mod fpuzzles;
mod grid;
mod hodoku;
mod lines;
mod loose;
mod margins;
mod notation;
mod object;
mod one_line;
mod opensudoku;
mod options;
mod plain;
mod reader;
mod record;
mod shape;
mod sheet;
mod source;
mod symbols;
mod table;
mod text;
mod write;

pub use csv::CsvRow;
pub use error::{Fault, ReadError, Remedy};
pub use fpuzzles::Notes;
pub use notation::Notation;
pub use options::{Format, ReadOptions};
pub use reader::{Reader, Skipped};
pub use record::{Batch, ClassicBatch, Record};
pub use symbols::{ParseSymbolsError, Symbols};
pub use table::{Columns, Row};
pub use write::WriteError;
