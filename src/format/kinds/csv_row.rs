//! Rows for a spreadsheet: the input's own columns, with results appended.

use crate::format::{Record, Row};

/// The fields that a record has in a CSV file: those of its own table, or else the puzzle and what came with it.
///
/// ```
/// use ninefold::{CsvRow, Reader};
///
/// let record = Reader::new("id;quizzes\n=1+1;0204000300004000\n".as_bytes()).next().unwrap()?;
/// let row = CsvRow::of(&record);
/// assert_eq!(row.header(&["count"]) + &row.line(&["1"]), "id;quizzes;count\n'=1+1;0204000300004000;1\n");
/// # Ok::<(), ninefold::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct CsvRow {
    separator: char,
    names: Vec<String>,
    fields: Vec<String>,
}

impl CsvRow {
    /// The fields of a record.
    pub fn of(record: &Record) -> Self {
        record.row.as_ref().and_then(Self::of_table).unwrap_or_else(|| {
            let solution =
                record.solution.clone().map(|given| given.map_or_else(|text| text, |grid| record.symbols.line(&grid)));
            Self::plain([Some(record.symbols.line(record.puzzle.clues())), solution, record.title.clone()])
        })
    }

    /// The fields of a row whose puzzle could not be read.
    #[doc(hidden)]
    pub fn of_damaged(row: Option<&Row>) -> Self {
        row.and_then(Self::of_table).unwrap_or_else(|| Self::plain([None, None, None]))
    }

    fn plain(fields: [Option<String>; 3]) -> Self {
        let names = ["puzzle", "answer", "title"].map(str::to_owned).into();
        Self { separator: ',', names, fields: fields.map(Option::unwrap_or_default).into() }
    }

    fn of_table(row: &Row) -> Option<Self> {
        let (columns, mut fields) = (row.columns()?, row.fields()?);
        let names = columns.names();
        // Results must land under their own names. Fields beyond the header are joined to the last, and not lost.
        let beyond = fields.split_off(fields.len().min(names.len()));
        fields.resize(names.len(), String::new());
        for extra in beyond.iter().filter(|extra| !extra.is_empty()) {
            fields[names.len() - 1].extend([columns.separator().to_string(), extra.clone()]);
        }
        Some(Self { separator: columns.separator(), names, fields })
    }

    /// The header line, with further columns. A name that is taken gets `ninefold_` in front.
    pub fn header(&self, further: &[&str]) -> String {
        let unused = |name: &&str| {
            let mut name = (*name).to_owned();
            while self.names.iter().any(|taken| taken.trim().eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "ninefold_");
            }
            name
        };
        self.joined(self.names.iter().cloned().chain(further.iter().map(unused)))
    }

    /// The line, with further fields.
    pub fn line(&self, further: &[&str]) -> String {
        self.joined(self.fields.iter().cloned().chain(further.iter().map(|&field| field.to_owned())))
    }

    fn joined(&self, fields: impl Iterator<Item = String>) -> String {
        let escaped = |mut field: String| {
            // A spreadsheet would run such a field as a formula.
            let is_number = field.replace(',', ".").parse::<f64>().is_ok();
            if field.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r']) && !is_number {
                field.insert(0, '\'');
            }
            if field.contains([self.separator, ',', ';', '"', '\n', '\r']) {
                format!("\"{}\"", field.replace('"', "\"\""))
            } else {
                field
            }
        };
        fields.map(escaped).collect::<Vec<_>>().join(&self.separator.to_string()) + "\n"
    }
}
