//! Gzip, UTF-16 and Windows-1252, which are recognised by their content.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::{Input, rejoined, take_head};
use crate::format::Fault;

/// Marks an error as the decompressor's, on its way up through the readers above it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct GzipError(io::Error);

struct Gunzip<'a>(MultiGzDecoder<Input<'a>>);

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(|error| io::Error::new(error.kind(), GzipError(error)))
    }
}

pub fn fault_of(error: io::Error) -> Fault {
    error.downcast::<GzipError>().map_or_else(Fault::Io, |GzipError(cause)| Fault::Gzip(cause))
}

pub fn decoded(mut input: Input<'_>) -> io::Result<Input<'_>> {
    let mut head = take_head(&mut input)?;
    if head.starts_with(&[0x1f, 0x8b]) {
        input = Box::new(Gunzip(MultiGzDecoder::new(Box::new(Cursor::new(head).chain(input)))));
        head = take_head(&mut input)?;
    }
    let utf16 = match head[..] {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80] => Some(UTF_16BE),
        _ => None,
    };
    let whole = rejoined(head, input);
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).strip_bom(true).build(whole)),
        None => whole,
    })
}

/// The text of a line: UTF-8 if it can be, else the Windows code page that old files are mostly in.
pub fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0, Into::into)
}
