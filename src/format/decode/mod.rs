//! From the bytes of a file to UTF-8, without any byte-order mark.

#[cfg(feature = "decode")]
mod full;
#[cfg(not(feature = "decode"))]
mod plain;

use std::io::{self, Cursor, Read};

#[cfg(feature = "decode")]
pub(super) use full::{decoded, fault_of, text_of};
#[cfg(not(feature = "decode"))]
pub(super) use plain::{decoded, fault_of, text_of};

pub(super) type Input<'a> = Box<dyn Read + Send + 'a>;

/// Enough bytes to tell how the input is encoded.
fn take_head(input: &mut Input<'_>) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(4).read_to_end(&mut head)?;
    Ok(head)
}

/// Puts the head back, but for the byte-order mark of UTF-8.
fn rejoined(mut head: Vec<u8>, rest: Input<'_>) -> Input<'_> {
    if head.starts_with("\u{feff}".as_bytes()) {
        head.drain(..3);
    }
    Box::new(Cursor::new(head).chain(rest))
}
