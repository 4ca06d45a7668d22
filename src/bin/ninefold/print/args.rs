//! The options of `ninefold print`.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold::jobs::{FileKind, Filling, PrintRequest};
use ninefold::{Font, Paper};
use unicode_normalization::UnicodeNormalization;

use crate::input::InputArgs;
use crate::options::{RunArgs, hiding};

/// Print puzzles as a PDF book with answers, or as SVG or PNG pictures
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args(hiding(&["seed", "json"])))]
pub struct Args {
    /// The kind of file [default: as the name after -o ends; otherwise svg with a picture's options, or else pdf]
    #[arg(long, value_name = "FORMAT", value_parser = KINDS)]
    to: Option<String>,

    /// The title of the book or picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// A TrueType or OpenType font for a book or a PNG [default: Noto Sans]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,

    /// The same for bold text [default: that of --font]
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,

    /// a4, a5, letter, a trim in inches such as 6x9, or one such as 148x210mm [default: a4]
    #[arg(long, value_name = "SIZE", help_heading = "Book")]
    paper: Option<Paper>,

    /// Puzzles on a page [default: 2, or 1 where the text would be too small]
    #[arg(long, value_name = "N", value_parser = ["1", "2", "4", "6"], help_heading = "Book")]
    per_page: Option<String>,

    /// Set nothing under 16 pt, in place of 7 pt
    #[arg(long, help_heading = "Book")]
    large_print: bool,

    /// Leave out the answers; puzzles then need not be proper
    #[arg(long, help_heading = "Book")]
    pub no_answers: bool,

    /// A TOML file with the front matter, and any words in another language
    #[arg(long, value_name = "FILE", help_heading = "Book")]
    pub settings: Option<PathBuf>,

    /// In place of the book, write such a file for these puzzles, to be filled in
    #[arg(long, conflicts_with_all = ["to", "folder"], help_heading = "Book")]
    pub sample_settings: bool,

    /// Fill in the solution
    #[arg(long, group = "content", help_heading = "Picture")]
    solution: bool,

    /// Show the candidates
    #[arg(long, group = "content", help_heading = "Picture")]
    candidates: bool,

    /// Show this step of the explanation
    #[arg(long, value_name = "N", group = "content", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Picture")]
    step: Option<u32>,

    /// Leave out the title and the rules
    #[arg(long, conflicts_with = "title", help_heading = "Picture")]
    grid_only: bool,

    /// The dots to an inch of a PNG, in which a cell is 7/12 of an inch wide [default: 300]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Picture")]
    dpi: Option<u32>,

    /// Write each grid and its answer as numbered pictures into this new folder, with a list of them
    #[arg(long, value_name = "FOLDER", group = "content", conflicts_with_all = ["output", "title"], help_heading = "Picture")]
    pub folder: Option<PathBuf>,

    #[command(flatten)]
    pub input: InputArgs,

    #[command(flatten)]
    pub run: RunArgs,
}

const KINDS: [&str; 3] = ["pdf", "svg", "png"];

const EXAMPLES: &str = "\
Examples:
  ninefold generate 200 --difficulty hard | ninefold print --title Hard --paper 6x9 -o book.pdf
  ninefold print puzzles.txt --sample-settings -o book.toml
  ninefold print puzzles.txt --settings book.toml --large-print -o book.pdf
  ninefold print puzzles.txt --to png --dpi 600 --folder pictures
  ninefold print killer.json -o killer.svg
  ninefold print --step 12 puzzle.txt -o step.png";

/// A puzzle that takes longer to rate is printed without a grade.
const TIME_FOR_A_GRADE: Duration = Duration::from_secs(10);

impl Args {
    pub fn request(&self) -> Result<PrintRequest> {
        let mut request = PrintRequest::default();
        request.to = Some(self.kind()?);
        // Some keyboards type a letter and its accent apart, and the fonts have them as one.
        request.title = self.title.as_deref().map(|title| title.nfc().collect());
        request.show = self.solution.then_some(Filling::Solution).or(self.candidates.then_some(Filling::Candidates));
        request.step = self.step.map(|number| number as usize);
        request.grid_only = self.grid_only || self.folder.is_some() && request.to != Some(FileKind::Pdf);
        request.dpi = self.dpi;
        request.font = self.font()?;
        request.paper = self.paper;
        request.per_page = self.per_page.as_deref().map(str::parse).transpose()?;
        request.large_print = self.large_print;
        request.no_answers = self.no_answers && self.folder.is_none();
        request.time_for_a_grade = self.run.timeout.or(Some(TIME_FOR_A_GRADE));
        let is_book = request.to == Some(FileKind::Pdf);
        ensure!(is_book || self.settings.is_none() && !self.sample_settings, "settings are for a PDF, not a picture");
        ensure!(!is_book || self.folder.is_none(), "--folder takes SVG or PNG pictures, not a PDF");
        Ok(request)
    }

    fn kind(&self) -> Result<FileKind> {
        ensure!(!self.run.json, "print writes PDF, SVG or PNG, not JSON");
        let extension = self.run.extension();
        if let Some(kind @ ("txt" | "md" | "tsv")) = extension.as_deref().filter(|_| !self.sample_settings) {
            bail!("print writes PDF, SVG or PNG, not *.{kind}; `convert --to grid` writes text");
        }
        let named = extension.filter(|kind| KINDS.contains(&kind.as_str()));
        if let Some((to, kind)) = self.to.as_ref().zip(named.as_ref()) {
            ensure!(to == kind, "--to {to} does not write *.{kind}");
        }
        let is_picture =
            self.solution || self.candidates || self.step.is_some() || self.grid_only || self.folder.is_some();
        Ok(match self.to.clone().or(named).as_deref() {
            Some("pdf") => FileKind::Pdf,
            Some("png") => FileKind::Png,
            Some(_) => FileKind::Svg,
            None if self.dpi.is_some() => FileKind::Png,
            None if is_picture => FileKind::Svg,
            None => FileKind::Pdf,
        })
    }

    fn font(&self) -> Result<Option<Font>> {
        let Some(regular) = &self.font else { return Ok(None) };
        let name = |path: &Path| path.display().to_string();
        let read = |path: &Path| fs::read(path).with_context(|| format!("{}: cannot open it", name(path)));
        let font = Font::new(read(regular)?).with_context(|| name(regular))?;
        let Some(bold) = &self.bold_font else { return Ok(Some(font)) };
        Ok(Some(font.bold(read(bold)?).with_context(|| name(bold))?))
    }
}
