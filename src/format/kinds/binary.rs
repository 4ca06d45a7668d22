//! Workbooks, archives and other files that may well hold puzzles, but not as text.

use crate::format::text::{Context, Event, Kind, Lines, Step};
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Block(refuse);

const SAVE: &str = "save the sheet as CSV";
const EXPORT: &str = "export it as CSV or JSON";
const RESAVE: &str = "save it as JPEG or PNG";
const UNPACK: &str = "unpack it first";

/// What a file starts with, what it is, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 16] = [
    (b"PK\x03\x04", "a zip archive or a workbook (.xlsx, .ods)", "unpack the archive, or save the sheet as CSV"),
    (b"\xd0\xcf\x11\xe0", "an old Excel workbook or Office document", SAVE),
    (b"PAR1\x15", "a Parquet file", EXPORT),
    (b"ARROW1\0", "an Arrow or Feather file", EXPORT),
    (b"\x93NUMPY", "a NumPy array", "write it with `numpy.savetxt`"),
    (b"SQLite format 3\0", "an SQLite database", EXPORT),
    (b"%PDF-", "a PDF", "take a screenshot of the puzzle, or copy it out as text"),
    (b"7z\xbc\xaf", "a 7z archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"BZh", "a bzip2 archive", UNPACK),
    (b"GIF87a", "a GIF picture", RESAVE),
    (b"GIF89a", "a GIF picture", RESAVE),
    (b"II*\0", "a TIFF picture", RESAVE),
    (b"MM\0*", "a TIFF picture", RESAVE),
];

/// The same for signatures that stand further on, each with its place. These files also have zeros, which text has not.
const LATER_SIGNATURES: [(usize, &[u8], &str, &str); 5] = [
    (257, b"ustar", "a tar archive", UNPACK),
    (4, b"ftyphei", "a HEIC picture", RESAVE),
    (4, b"ftypmif1", "a HEIF picture", RESAVE),
    (4, b"ftypavif", "an AVIF picture", RESAVE),
    (6, b"\0\0\0\0\x36\0\0\0", "a BMP picture", RESAVE),
];
const LONGEST_START: usize = 512;

fn refuse(lines: &Lines, _: &mut Context) -> Option<Step> {
    if lines.source.line > 1 {
        return None;
    }
    let start = lines.source.head(if lines.get(0).is_some() { lines.length(1) } else { LONGEST_START });
    let at_start = SIGNATURES.map(|(signature, what, advice)| (0, signature, what, advice));
    let later = LATER_SIGNATURES.into_iter().filter(|_| start.contains(&0));
    let has = |place: usize, signature: &[u8]| start.get(place..).is_some_and(|rest| rest.starts_with(signature));
    let (.., what, advice) = at_start.into_iter().chain(later).find(|&(place, signature, ..)| has(place, signature))?;
    Some(Event::Record(Err(ReadError::new(None, Fault::OtherKind { what, advice }))).taking(0))
}
