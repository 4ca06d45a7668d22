//! Where puzzles come from: files, standard input, or the arguments themselves.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::jobs::ReadSettings;
use ninefold::{Format, ReadOptions, Reader, Symbols, UnknownName};
use same_file::Handle;

use crate::source::{Content, Piece, Source};

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files, pictures, puzzles or links typed in place, or - for standard input [default: standard input]
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// The format of the input, where the content leaves a doubt; `loose` ignores every character but the digits and `.`
    #[arg(long, value_name = "FORMAT", default_value = "auto", help_heading = "Input")]
    #[arg(value_parser = format_parser(Format::ALL))]
    from: Format,

    /// The symbols in order, such as WORDPLAYS, 0-9A-F or `numbers` [default: as the puzzle suggests]
    #[arg(long, help_heading = "Input")]
    symbols: Option<Symbols>,

    /// Further rules, with commas between: diagonal, windoku, disjoint-groups, anti-knight, anti-king,
    /// non-consecutive, latin (no boxes), jigsaw (a map of regions follows each puzzle)
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_rule, help_heading = "Rules")]
    variant: Vec<String>,

    /// The rows and columns of a box, such as 3x2 [default: as drawn, or else nearly square and wider than high]
    #[arg(long = "box", value_name = "RxC", value_parser = parse_box, help_heading = "Rules")]
    boxes: Option<(usize, usize)>,

    /// Jigsaw regions for all puzzles: a letter or digit for each cell, typed in place or in a file
    #[arg(long, value_name = "MAP", conflicts_with = "boxes", help_heading = "Rules")]
    regions: Option<String>,

    /// Read a SudokuMaker puzzle without those of its rules that are scripts
    #[arg(long, help_heading = "Rules")]
    skip_scripts: bool,
}

pub fn format_parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(formats.iter().map(|format| format.name())).try_map(|name| name.parse::<Format>())
}

fn parse_rule(name: &str) -> Result<String, UnknownName> {
    ReadOptions::new().variant_named(name).map(|_| name.trim().to_lowercase())
}

pub fn parse_box(text: &str) -> Result<(usize, usize), &'static str> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    sides.ok_or("rows and columns are needed, as in 2x3")
}

/// The library lets the last of these win, but options have no order.
pub fn check_one_kind_of_region(variants: &[String], has_boxes: bool, has_map: bool) -> Result<()> {
    let has = |rule: &str| variants.iter().any(|given| given.trim().eq_ignore_ascii_case(rule));
    let kinds = [has_boxes, has("latin"), has_map || has("jigsaw")];
    ensure!(
        kinds.into_iter().filter(|&is_given| is_given).count() <= 1,
        "a grid has boxes (--box), jigsaw regions, or none (latin): choose one"
    );
    Ok(())
}

/// The value of an option that takes a grid, either typed in place or in a file. No grid has fewer than 16 cells.
pub fn typed_or_read(argument: &str, must_be_a_file: bool, what: &str) -> Result<String> {
    if must_be_a_file || argument.len() < 16 || Path::new(argument).exists() {
        return fs::read_to_string(argument).with_context(|| format!("cannot read the {what} in {argument}"));
    }
    Ok(argument.to_owned())
}

impl InputArgs {
    pub fn options(&self) -> Result<ReadOptions> {
        check_one_kind_of_region(&self.variant, self.boxes.is_some(), self.regions.is_some())?;
        let mut settings = ReadSettings::default();
        settings.from = self.from;
        settings.symbols = self.symbols.clone();
        settings.variants = self.variant.clone();
        settings.boxes = self.boxes;
        settings.skip_scripts = self.skip_scripts;
        if let Some(map) = &self.regions {
            settings.regions = Some(typed_or_read(map, map.contains('.'), "regions")?);
        }
        Ok(settings.options()?.photos())
    }

    pub fn open(&self) -> Result<Inputs> {
        self.open_others(&self.inputs)
    }

    /// Further inputs, to be read in the same way.
    pub fn open_others(&self, arguments: &[OsString]) -> Result<Inputs> {
        let origins: Vec<Origin> = match arguments {
            [] => vec![Origin::Stdin],
            arguments => arguments.iter().zip(1..).map(|(argument, number)| Origin::of(argument, number)).collect(),
        };
        Ok(Inputs {
            total_bytes: origins.iter().map(Origin::length).sum(),
            is_typed: origins.iter().any(|origin| matches!(origin, Origin::Stdin)) && io::stdin().is_terminal(),
            origins: origins.into_iter(),
            options: self.options()?,
            is_patient: false,
            current: None,
            earlier_bytes: 0,
        })
    }
}

enum Origin {
    Stdin,
    File(OsString),
    Argument { text: String, number: usize },
}

impl Origin {
    fn of(argument: &OsString, number: usize) -> Self {
        let text = argument.to_string_lossy();
        if text == "-" {
            Self::Stdin
        } else if !Path::new(argument).exists() && looks_typed(&text) {
            Self::Argument { text: text.into_owned(), number }
        } else {
            Self::File(argument.clone())
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Argument { number, .. } => format!("<argument {number}>"),
        }
    }

    /// Unknown for a pipe or a terminal.
    fn length(&self) -> Option<u64> {
        let file_length =
            |file: io::Result<fs::Metadata>| file.ok().filter(fs::Metadata::is_file).map(|file| file.len());
        match self {
            Self::Stdin => file_length(Handle::stdin().and_then(|stdin| stdin.as_file().metadata())),
            Self::File(path) => file_length(fs::metadata(path)),
            Self::Argument { text, .. } => Some(text.len() as u64),
        }
    }

    fn is(&self, file: &Handle) -> bool {
        match self {
            Self::Stdin => Handle::stdin().is_ok_and(|own| own == *file),
            // Opening a named pipe would take its data.
            Self::File(path) => self.length().is_some() && Handle::from_path(path).is_ok_and(|own| own == *file),
            Self::Argument { .. } => false,
        }
    }

    fn open(self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Argument { text, .. } => Box::new(Cursor::new(text)),
        })
    }
}

/// Whether an argument that names no file is meant as a puzzle, and not as a mistyped file name.
fn looks_typed(text: &str) -> bool {
    let extension = text.rsplit_once('.').map_or("", |(_, extension)| extension);
    let has_extension = (2..=10).contains(&extension.len()) && extension.bytes().all(|byte| byte.is_ascii_lowercase());
    let small_letters = text.matches(|c: char| c.is_lowercase() && c != 'x').count();
    let is_mostly_cells = 2 * small_letters < text.len() && !(has_extension && text.len() < 81);
    is_mostly_cells && text.len() > 8
        || text.contains(['\n', '[', '{'])
        || text.contains("://")
        || text.len() > 255
        || text.starts_with('.') && text.contains('~') && !text.contains('/')
        || text.starts_with("scf") && text.len() > 15 && !has_extension
        || text.starts_with("N4Ig")
        || text.contains(".app/")
        || text.contains(".com/")
}

/// Counts the bytes that pass through, for the progress bar.
struct Counted(Box<dyn Read + Send>, Arc<AtomicU64>);

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&read| _ = self.1.fetch_add(read as u64, Ordering::Relaxed))
    }
}

struct OpenInput {
    name: Arc<str>,
    reader: Reader<'static>,
    bytes: Arc<AtomicU64>,
}

/// All inputs, one after the other.
pub struct Inputs {
    /// Unknown if one of them is a pipe.
    total_bytes: Option<u64>,
    is_typed: bool,
    origins: std::vec::IntoIter<Origin>,
    options: ReadOptions,
    is_patient: bool,
    current: Option<OpenInput>,
    earlier_bytes: u64,
}

impl Source for Inputs {
    fn length(&self) -> Option<u64> {
        self.total_bytes
    }

    fn is_typed(&self) -> bool {
        self.is_typed
    }

    fn be_patient(&mut self) {
        self.is_patient = true;
    }

    fn reads(&self, file: &Path) -> bool {
        Handle::from_path(file).is_ok_and(|file| self.origins.as_slice().iter().any(|origin| origin.is(&file)))
    }

    fn next(&mut self, most: usize) -> Option<Piece> {
        let input = match &mut self.current {
            Some(input) => input,
            None => {
                let origin = self.origins.next()?;
                let (name, bytes) = (Arc::from(origin.name()), Arc::default());
                let is_patient = self.is_patient || origin.length().is_some();
                match origin.open() {
                    Err(error) => {
                        return Some(Piece { name, content: Content::Unopened(error), progress: self.earlier_bytes });
                    }
                    Ok(source) => {
                        let reader = Reader::with_options(Counted(source, Arc::clone(&bytes)), self.options.clone());
                        self.current.insert(OpenInput { name, reader: reader.patient(is_patient), bytes })
                    }
                }
            }
        };
        let content = match input.reader.next_batch(most) {
            Some(batch) => Content::Puzzles(batch),
            None => Content::End { skipped: input.reader.skipped(), late_line: input.reader.late_line() },
        };
        let bytes =
            self.earlier_bytes + (input.bytes.load(Ordering::Relaxed) as f64 * input.reader.share_used()) as u64;
        let piece = Piece { name: Arc::clone(&input.name), content, progress: bytes };
        if matches!(piece.content, Content::End { .. }) {
            (self.current, self.earlier_bytes) = (None, bytes);
        }
        Some(piece)
    }
}
