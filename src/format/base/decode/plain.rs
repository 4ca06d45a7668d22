//! Without the feature `decode`, input is UTF-8. Gzip and UTF-16 are then refused as binary data.

use std::borrow::Cow;
use std::io::{self, Read};

pub type Input<'a> = Box<dyn Read + Send + 'a>;

pub fn gzip_cause(error: io::Error) -> Result<io::Error, io::Error> {
    Err(error)
}

pub fn decoded(input: Input<'_>) -> io::Result<Input<'_>> {
    Ok(input)
}

pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}
