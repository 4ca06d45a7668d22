//! Gzip, UTF-16 and Windows-1252, which are recognised by their content.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

pub type Input<'a> = Box<dyn Read + Send + 'a>;

/// Marks an error as the decompressor's, on its way up through the readers above it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
struct GzipError(io::Error);

/// Reads the members of a gzip file in turn. Tapes and some servers put zeros after the last.
struct Gunzip<'a>(Option<GzDecoder<BufReader<Input<'a>>>>);

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let read = member.read(buffer).map_err(|error| io::Error::new(error.kind(), GzipError(error)))?;
            if read > 0 || buffer.is_empty() {
                return Ok(read);
            }
            while member.get_mut().fill_buf()?.first() == Some(&0) {
                member.get_mut().consume(1);
            }
            let rest = self.0.take().map(GzDecoder::into_inner);
            self.0 = rest.filter(|rest| !rest.buffer().is_empty()).map(GzDecoder::new);
        }
        Ok(0)
    }
}

/// Enough bytes to tell how the input is encoded.
fn take_head(input: &mut Input<'_>) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    input.take(4).read_to_end(&mut head)?;
    Ok(head)
}

/// The decompressor's own error, or else the same one.
pub fn gzip_cause(error: io::Error) -> Result<io::Error, io::Error> {
    error.downcast().map(|GzipError(cause)| cause)
}

pub fn decoded(mut input: Input<'_>) -> io::Result<Input<'_>> {
    let mut head = take_head(&mut input)?;
    if head.starts_with(&[0x1f, 0x8b]) {
        let packed: Input<'_> = Box::new(Cursor::new(head).chain(input));
        input = Box::new(Gunzip(Some(GzDecoder::new(BufReader::with_capacity(32 << 10, packed)))));
        head = take_head(&mut input)?;
    }
    let utf16 = match head[..] {
        [0xff, 0xfe, ..] | [1..0x80, 0, 1..0x80, 0] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..0x80, 0, 1..0x80] => Some(UTF_16BE),
        _ => None,
    };
    let whole = Box::new(Cursor::new(head).chain(input));
    Ok(match utf16 {
        Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).strip_bom(true).build(whole)),
        None => whole,
    })
}

/// The text of a line: UTF-8 if it can be, else the Windows code page that old files are mostly in.
pub fn text_of(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0, Into::into)
}
