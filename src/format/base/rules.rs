//! The symbols and rules that puzzles get from outside their grids.

use crate::model::{Constraint, Layout, LayoutBuilder, UnknownName, Variant};
use crate::notation::Symbols;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Regions {
    /// The boxes that the drawing shows, or else the usual ones.
    #[default]
    Usual,
    Boxes {
        rows: usize,
        columns: usize,
    },
    None,
    Map(Vec<String>),
    MapAfterEachPuzzle,
}

impl Regions {
    pub fn from_map(map: &str) -> Self {
        Self::Map(map.lines().filter(|line| !line.trim_start().starts_with('#')).flat_map(region_labels).collect())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub symbols: Option<Symbols>,
    pub regions: Regions,
    pub variants: Vec<Variant>,
    pub constraints: Vec<Constraint>,
    /// A rule that is a script is left out, and no reason to refuse the puzzle.
    pub skips_scripts: bool,
}

impl Rules {
    pub fn add_named(&mut self, name: &str) -> Result<(), UnknownName> {
        match name.trim().to_lowercase().as_str() {
            "non-consecutive" | "nonconsecutive" => self.constraints.push(Constraint::NonConsecutive),
            "latin" => self.regions = Regions::None,
            "jigsaw" => self.regions = Regions::MapAfterEachPuzzle,
            "disjoint" => self.variants.push(Variant::DisjointGroups),
            other => self.variants.push(other.parse().map_err(UnknownName::or("non-consecutive, latin, jigsaw"))?),
        }
        Ok(())
    }

    /// The rules for a grid of this size whose drawing shows boxes of `drawn_width` columns.
    pub fn builder(&self, size: usize, drawn_width: Option<usize>) -> LayoutBuilder {
        let builder = self.variants.iter().fold(Layout::builder(size), |builder, &variant| builder.variant(variant));
        let builder = self.constraints.iter().cloned().fold(builder, LayoutBuilder::constraint);
        match (&self.regions, drawn_width) {
            (Regions::Usual, Some(columns)) => builder.boxes(size / columns, columns),
            (Regions::Usual | Regions::MapAfterEachPuzzle, _) => builder,
            (&Regions::Boxes { rows, columns }, _) => builder.boxes(rows, columns),
            (Regions::None, _) => builder.latin(),
            (Regions::Map(map), _) => builder.regions(map),
        }
    }
}

/// The labels in one line of a map of regions.
pub fn region_labels(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.len() > 9 && words.iter().all(|word| word.len() <= 2) {
        words.into_iter().map(str::to_owned).collect()
    } else {
        words.concat().chars().map(String::from).collect()
    }
}
