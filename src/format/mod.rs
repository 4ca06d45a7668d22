//! Reading puzzles from the text that people have, and writing them back.
//!
//! [`formats`] is the table of formats, and [`kinds`] has a file for each. They are built from the parts in [`text`], which
//! also reads whatever no format claims, and all rest on [`base`]. The [`reader`] drives them, but takes [`plain`] 9x9
//! lines straight from the buffer.

mod base;
mod batch;
mod followers;
mod formats;
mod kinds;
mod options;
mod plain;
mod playable;
mod reader;
mod text;
mod write;

pub use base::error::{Fault, ReadError, Remedy};
pub use base::notes::Notes;
pub use base::photo_error::PhotoError;
pub use base::record::Record;
pub use base::row::{Columns, Row};
#[cfg(feature = "photo")]
pub(crate) use base::{Rules, photo_reader::PhotoReader};
pub use batch::{Batch, ClassicBatch, ClassicRow};
pub use formats::Format;
pub use kinds::csv_row::CsvRow;
pub use options::ReadOptions;
pub use reader::{Reader, Skipped};
pub use write::WriteError;
