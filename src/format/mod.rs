//! Reading puzzles from the text that people have, and writing them back.
//!
//! Input passes down a line of small steps: [`decode`] yields UTF-8, [`source`] cuts it into lines, [`shape`] says
//! what each line looks like, [`text`] and [`block`] gather the cells of one puzzle into a [`sheet`], and the sheet is
//! given its symbols (by [`guess`] if need be) and layout. Structured formats each have a file, and [`plain`] 9x9 lines skip all steps but
//! the first two.

mod address;
mod block;
mod brackets;
mod cells;
mod characters;
mod copies;
mod csv;
mod decode;
mod error;
mod followers;
mod fpuzzles;
mod grid;
mod guess;
mod hodoku;
mod lines;
mod loose;
mod margins;
mod object;
mod one_line;
mod opensudoku;
mod options;
mod own_fields;
mod plain;
mod reader;
mod record;
mod shape;
mod sheet;
mod source;
mod table;
mod text;
mod write;
mod write_object;

pub use csv::CsvRow;
pub use error::{Fault, ReadError, Remedy};
pub use fpuzzles::Notes;
pub use options::{Format, ReadOptions};
pub use reader::{Reader, Skipped};
pub use record::{Batch, ClassicBatch, Record};
pub use table::{Columns, Row};
pub use write::WriteError;
