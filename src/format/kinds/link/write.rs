//! Packing a record into a link.

use crate::format::Record;
use crate::format::kinds::{fpuzzles, sudokumaker};

pub fn to_fpuzzles(record: &Record) -> Result<String, String> {
    Ok(format!("https://www.f-puzzles.com/?load={}\n", packed_fpuzzles(record)?))
}

pub fn to_sudokupad(record: &Record) -> Result<String, String> {
    // In a path, a doubled slash may be collapsed on the way.
    Ok(format!("https://sudokupad.app/fpuzzles{}\n", packed_fpuzzles(record)?.replace('/', "%2F")))
}

pub fn to_sudokumaker(record: &Record) -> Result<String, String> {
    let payload = lz_str::compress_to_encoded_uri_component(sudokumaker::write(record)?.trim_end());
    Ok(format!("https://sudokumaker.app/?puzzle={}\n", payload.replace('+', "%2B")))
}

fn packed_fpuzzles(record: &Record) -> Result<String, String> {
    Ok(lz_str::compress_to_base64(fpuzzles::write_line(record)?.trim_end()))
}
