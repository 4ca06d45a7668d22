//! Without the feature `decode`, input is UTF-8. Gzip and UTF-16 are then refused as binary data.

use std::borrow::Cow;
use std::io;

use super::{Input, rejoined, take_head};
use crate::format::Fault;

pub fn fault_of(error: io::Error) -> Fault {
    Fault::Io(error)
}

pub fn decoded(mut input: Input<'_>) -> io::Result<Input<'_>> {
    Ok(rejoined(take_head(&mut input)?, input))
}

pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
