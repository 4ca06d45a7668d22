//! How puzzles are to be read, in the terms in which every face is told that.

use serde::Deserialize;

use super::error::RequestError;
use crate::format::{Format, ReadOptions};
use crate::model::Constraint;
use crate::notation::Symbols;

/// What a user can say about input that its text does not.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadSettings {
    /// The format, where the content leaves a doubt.
    pub from: Format,
    /// The symbols, in place of those that each puzzle suggests.
    pub symbols: Option<Symbols>,
    /// Further rules, by [their names](ReadOptions::variant_named).
    pub variants: Vec<String>,
    /// The rows and columns of a box.
    pub boxes: Option<(usize, usize)>,
    /// A [map of jigsaw regions](ReadOptions::regions).
    pub regions: Option<String>,
    /// Further rules, as a JSON list of constraints.
    pub constraints: Option<serde_json::Value>,
    /// Goes on [without the rules that are scripts](ReadOptions::skip_scripts).
    pub skip_scripts: bool,
}

impl ReadSettings {
    /// The options for a reader.
    pub fn options(&self) -> Result<ReadOptions, RequestError> {
        let mut options = ReadOptions::new().format(self.from);
        for name in &self.variants {
            options = options.variant_named(name).map_err(|unknown| RequestError::field("variants", unknown))?;
        }
        if let Some(symbols) = &self.symbols {
            options = options.symbols(symbols.clone());
        }
        if self.skip_scripts {
            options = options.skip_scripts();
        }
        if let Some(list) = &self.constraints {
            let constraints = Constraint::list_from_json(list).map_err(RequestError::impossible)?;
            options = constraints.into_iter().fold(options, ReadOptions::constraint);
        }
        match (self.boxes, &self.regions) {
            (Some(_), Some(_)) => Err(RequestError::impossible("a grid has a box or regions: choose one")),
            (Some((rows, columns)), None) => Ok(options.boxes(rows, columns)),
            (None, Some(map)) => Ok(options.regions(map)),
            (None, None) => Ok(options),
        }
    }
}
