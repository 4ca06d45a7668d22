//! Reading puzzles from photographs and screenshots.
//!
//! 1. [`decode`] makes a [`pyramid`] of the picture.
//! 2. The [`finder`] takes [`seeds`], which are patches that may be cells, and lets each go through [`growth`] along its
//!    [`lines`] into a [`mesh`].
//! 3. A [`sighting`] cuts out the [`cells`], turns them upright, and has the [`network`] guess at each.
//! 4. The thick lines give the [`regions`], and the [`styles`] of the digits say which are the player's.
//! 5. The [`choice`] among doubtful digits is made with the solver's help, and the result is a [`scan`].

mod cells;
mod choice;
mod decode;
mod finder;
mod growth;
mod lines;
mod mesh;
mod network;
mod numbers;
mod point;
mod pyramid;
mod regions;
mod scan;
mod seeds;
mod sighting;
mod styles;

pub use network::{BUILT_IN, Network};
pub use scan::Scan;

use crate::format::{PhotoError, PhotoReader, ReadError, ReadOptions, Record, Rules};
use crate::model::Position;

impl ReadOptions {
    /// Also takes a JPEG, PNG or WebP picture of a puzzle. Its printed digits are the clues, any others are the
    /// [progress](Record::progress), and those that may be misread are [doubtful](Record::doubtful).
    ///
    /// ```no_run
    /// use ninefold::{ReadOptions, Reader};
    ///
    /// let file = std::fs::File::open("newspaper.jpg")?;
    /// let record = Reader::with_options(file, ReadOptions::new().photos()).into_only_record()?;
    /// println!("{}, but look at {:?}", record.puzzle, record.doubtful);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn photos(mut self) -> Self {
        self.read_photo = Some(PhotoReader(|file, rules| records(file, rules, &BUILT_IN)));
        self
    }
}

/// Each puzzle in the picture, or the error in its place.
pub fn records(file: &[u8], rules: &Rules, network: &Network) -> Vec<Result<Record, ReadError>> {
    let scans = match scan_file(file, rules, network) {
        Ok(scans) => scans,
        Err(error) => return vec![Err(ReadError::new(None, error.into()))],
    };
    let found = |(scan, number): (Scan, u64)| match scan.objection() {
        Some(objection) => Err(ReadError::at(number, objection)),
        None => Ok(Record { line: number, ..scan.record(rules) }),
    };
    scans.into_iter().zip(1..).map(found).collect()
}

pub fn scan_file(file: &[u8], rules: &Rules, network: &Network) -> Result<Vec<Scan>, PhotoError> {
    scan::scan_all(&decode::decode(file)?, rules, network)
}

/// The grid between corners that a user has placed, in order around it. They are in pixels, across and then down.
#[cfg(feature = "api")]
pub fn scan_between(file: &[u8], corners: [[f32; 2]; 4]) -> Result<Scan, PhotoError> {
    let picture = decode::decode(file)?;
    let [a, b, c, d] = corners.map(|[x, y]| point::Point { x, y });
    let mesh = [[a, b, c, d], [a, d, c, b]].into_iter().find_map(|corners| finder::grid_between(&picture, corners));
    Scan::new(&picture, mesh.ok_or(PhotoError::NoGrid)?, &Rules::default(), &BUILT_IN)
}

/// The network's input for each cell of the largest classic grid, as the picture has it upright.
pub fn cell_inputs(file: &[u8]) -> Result<Vec<Vec<f32>>, PhotoError> {
    let picture = decode::decode(file)?;
    let mut grids = finder::find_grids(&picture).grids.into_iter();
    let grid = grids.find(|grid| grid.is_clear && grid.mesh.rows() == finder::CLASSIC).ok_or(PhotoError::NoGrid)?;
    let cutouts = cells::Cutouts::new(&picture, &grid.mesh);
    Ok((0..cutouts.cells.len()).map(|index| cutouts.input(index)).collect())
}

impl Scan {
    fn record(&self, rules: &Rules) -> Record {
        let mut record = Record::new(self.puzzle.clone(), rules.symbols.clone().unwrap_or_default(), 1);
        record.doubtful = Some(self.doubtful.clone());
        if self.digits != *self.puzzle.clues() {
            record.progress = Some(Position::with_entries(&self.puzzle, &self.digits));
        }
        if self.has_drawings {
            record.notes.leave_out("some cages, lines or dots".to_owned());
        }
        record
    }

    /// Where the lines cross, row by row.
    #[cfg(feature = "api")]
    pub fn crossings(&self) -> Vec<Vec<[f32; 2]>> {
        self.mesh.lines.iter().map(|line| line.iter().map(|point| [point.x, point.y]).collect()).collect()
    }
}
