//! Workbooks, archives and other files that may well hold puzzles, but not as text.

use crate::format::text::{Context, Event, Kind, Lines, Step};
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Block(refuse);

const SAVE: &str = "save the sheet as CSV";
const EXPORT: &str = "export it as CSV or JSON";
const UNPACK: &str = "unpack it first";

/// What a file starts with, what it is, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 12] = [
    (b"PK\x03\x04", "a zip archive or a workbook (.xlsx, .ods)", "unpack the archive, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an old Excel workbook or Office document", SAVE),
    (b"PAR1\x15", "a Parquet file", EXPORT),
    (b"ARROW1\0", "an Arrow or Feather file", EXPORT),
    (b"\x93NUMPY", "a NumPy array", "write it with `numpy.savetxt`"),
    (b"SQLite format 3\0", "an SQLite database", EXPORT),
    (b"%PDF-", "a PDF", "copy the puzzle out of it as text"),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"BZh", "a bzip2 archive", UNPACK),
];

/// Where a tar archive has its signature.
const TAR_PLACE: usize = 257;

fn refuse(lines: &Lines, _: &mut Context) -> Option<Step> {
    if lines.source.line > 1 {
        return None;
    }
    let start = lines.source.head(if lines.get(0).is_some() { lines.length(1) } else { 2 * TAR_PLACE });
    let is_tar = start.contains(&0) && start.get(TAR_PLACE..).is_some_and(|rest| rest.starts_with(b"ustar"));
    let known = SIGNATURES.into_iter().find(|(signature, ..)| start.starts_with(signature));
    let (_, what, advice) = known.or(is_tar.then_some((b"", "a tar archive", UNPACK)))?;
    Some(Event::Record(Err(ReadError::new(None, Fault::OtherKind { what, advice }))).taking(0))
}
