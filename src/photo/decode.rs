//! From the bytes of a JPEG, PNG or WebP file to its pixels.

use std::io::Cursor;

use image::metadata::Orientation::{FlipHorizontal, FlipVertical, Rotate90FlipH, Rotate270FlipH};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::pyramid::Pyramid;
use crate::format::PhotoError;

/// A picture with more is refused before it is decoded.
pub const MOST_PIXELS: u64 = 70_000_000;

/// Its EXIF tag says only whether it is mirrored. The tag is often stale, so the digits say which way is up.
pub fn decode(bytes: &[u8]) -> Result<Pyramid, PhotoError> {
    let damaged = |cause: ImageError| PhotoError::Damaged(cause.to_string());
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|cause| damaged(cause.into()))?;
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(PhotoError::NoGrid),
        1..=MOST_PIXELS => {}
        _ => return Err(PhotoError::TooManyPixels { width, height, most: MOST_PIXELS }),
    }
    if is_cut_short_jpeg(bytes) {
        return Err(PhotoError::Damaged("the JPEG data has no end".to_owned()));
    }
    let orientation = decoder.orientation();
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if let Ok(FlipHorizontal | FlipVertical | Rotate90FlipH | Rotate270FlipH) = orientation {
        image.apply_orientation(FlipHorizontal);
    }
    let bytes = match image.color().has_alpha() {
        true => image.into_rgba8().as_chunks().0.iter().flat_map(|&pixel| on_white(pixel)).collect(),
        false => image.into_rgb8().into_raw(),
    };
    Ok(Pyramid::new(width as usize, height as usize, bytes.as_chunks().0))
}

/// The decoder fills in what such a file lacks, and digits would be lost without a word.
fn is_cut_short_jpeg(file: &[u8]) -> bool {
    let Some(mut rest) = file.strip_prefix(b"\xff\xd8") else { return false };
    // The segments before the scan are skipped, since one may hold a thumbnail with an end of its own.
    while let &[0xff, 0xc0..=0xcf | 0xdb..=0xfe, high, low, ..] = rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, b"\xff\xd9").is_none()
}

fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|channel| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8)
}
