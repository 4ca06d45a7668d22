//! From the bytes of a file to text.

#[cfg(feature = "decode")]
mod full;
#[cfg(not(feature = "decode"))]
mod plain;

use std::borrow::Cow;

#[cfg(feature = "decode")]
pub use full::{Input, decoded, gzip_cause, text_of};
#[cfg(not(feature = "decode"))]
pub use plain::{Input, decoded, gzip_cause, text_of};

/// The text of a line, without its ending and any byte-order mark.
pub fn line_of(bytes: &[u8]) -> Cow<'_, str> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    text_of(bytes.strip_suffix(b"\r").unwrap_or(bytes))
}
