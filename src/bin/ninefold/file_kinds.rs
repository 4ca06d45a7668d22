//! The kinds of file that other programs expect from the end of a name.

use std::path::Path;

use anyhow::{Result, bail};

pub const JSON: &[&str] = &["json", "jsonl", "ndjson"];
pub const ROWS: &[&str] = &["csv", "json", "jsonl", "ndjson"];
pub const PUZZLE_FILES: &[&str] = &["csv", "json", "jsonl", "ndjson", "ipuz", "opensudoku", "sdk", "ss"];

/// Each group of extensions, with what to do for such a file.
const WELL_KNOWN: [(&str, &str); 8] = [
    ("csv", "name the output *.txt or *.json"),
    ("json jsonl ndjson ipuz opensudoku sdk ss", "`convert` does"),
    ("xml", "that takes `convert` with --to opensudoku"),
    ("pdf svg png", "`print` does, as PDF, SVG or PNG"),
    ("html htm", "`explain --html` does"),
    (
        "jpg jpeg gif webp bmp tif tiff heic avif ico svgz eps ps ai psd xps epub mobi azw3 doc docx odt rtf pages \
         ppt pptx odp key tex indd idml",
        "`print` writes PDF, SVG and PNG, which other programs can convert",
    ),
    (
        "xls xlsx xlsm xlsb ods numbers parquet feather arrow orc avro npy npz pkl pickle h5 hdf5 mat rds pt \
         safetensors sqlite sqlite3 db yaml yml toml",
        "write *.csv or *.json, which other programs can convert",
    ),
    ("gz tgz bz2 xz zst lz4 zip 7z rar tar", "write a plain file, or pipe the output to a program that packs it"),
];

/// The kinds that results can be: JSON, and CSV where that is on offer.
pub fn of_results(is_csv: bool) -> &'static [&'static str] {
    if is_csv { ROWS } else { JSON }
}

/// The end of a name, in small letters.
pub fn extension(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_lowercase())
}

/// Refuses a name that promises a well-known kind of file, unless it is among the `written` kinds.
pub fn check_name(path: &Path, written: &[&str]) -> Result<()> {
    let Some(kind) = extension(path).filter(|kind| !written.contains(&kind.as_str())) else { return Ok(()) };
    match WELL_KNOWN.iter().find(|(kinds, _)| kinds.split(' ').any(|known| known == kind)) {
        Some((_, advice)) => bail!("this command does not write *.{kind}; {advice}"),
        None => Ok(()),
    }
}
