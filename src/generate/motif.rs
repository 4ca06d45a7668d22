//! The kinds of constraint that the generator can draw. Each is a row of one table, which says where it may stand and
//! which constraints could stand there. Seeds rest on the rows and their order, so new ones go at the end.

use std::ops::RangeInclusive;

use crate::model::{Cell, Constraint, Grid, LineKind};

/// A kind of constraint, as `generate --variant` names it.
#[derive(Debug)]
pub struct Motif {
    pub name: &'static str,
    pub places: Places,
    /// The constraints that could stand on the cells of a place, in a grid with so many digits.
    options: fn(&[Cell], u32) -> Vec<Constraint>,
    /// The rules which say that all its marks are given.
    pub when_complete: &'static [Constraint],
}

/// Where a motif stands.
#[derive(Debug)]
pub enum Places {
    /// Paths of so many cells. They are laid out first, and the grid is made to fit them.
    Lines(RangeInclusive<usize>),
    /// Paths of so many cells without a diagonal step. These and all that follow are marked as the grid has them.
    Cages(RangeInclusive<usize>),
    /// Two cells that share an edge.
    Edges,
    /// The same, within a box or a region if there are any.
    InnerEdges,
    /// The cells to the left of the rows and above the columns.
    Rim,
}

const fn motif(name: &'static str, places: Places, options: fn(&[Cell], u32) -> Vec<Constraint>) -> Motif {
    Motif { name, places, options, when_complete: &[] }
}

pub static MOTIFS: &[Motif] = &[
    motif("thermometer", Places::Lines(3..=6), |cells, _| line(LineKind::Thermometer, cells)),
    motif("arrow", Places::Lines(3..=4), |cells, _| {
        vec![Constraint::Arrow { bulb: vec![cells[0]], line: cells.into() }]
    }),
    motif("renban", Places::Lines(3..=5), |cells, _| line(LineKind::Renban, cells)),
    motif("whispers", Places::Lines(3..=7), |cells, size| line(LineKind::Whispers(size.div_ceil(2)), cells)),
    motif("between", Places::Lines(4..=6), |cells, _| line(LineKind::Between, cells)),
    motif("palindrome", Places::Lines(3..=7), |cells, _| line(LineKind::Palindrome, cells)),
    motif("killer", Places::Cages(2..=4), |cells, size| {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        sums(size, |sum| Constraint::Cage { cells: cells.clone(), sum: Some(sum) })
    }),
    Motif {
        when_complete: &[Constraint::NonConsecutive, Constraint::NoOtherRatio],
        ..motif("kropki", Places::Edges, |cells, _| {
            let cells = [cells[0], cells[1]];
            vec![Constraint::Difference { cells, difference: 1 }, Constraint::Ratio { cells, ratio: 2 }]
        })
    },
    Motif {
        when_complete: &[Constraint::NoOtherXv],
        ..motif("xv", Places::Edges, |cells, _| {
            vec![Constraint::X([cells[0], cells[1]]), Constraint::V([cells[0], cells[1]])]
        })
    },
    motif("greater-than", Places::InnerEdges, |cells, _| {
        vec![Constraint::GreaterThan([cells[0], cells[1]]), Constraint::GreaterThan([cells[1], cells[0]])]
    }),
    motif("sandwich", Places::Rim, |clue, size| sums(size, |sum| Constraint::Sandwich { clue: clue[0], sum })),
];

/// Other names that people use.
const ALIASES: &[(&str, &str)] = &[
    ("thermo", "thermometer"),
    ("whisper", "whispers"),
    ("german-whispers", "whispers"),
    ("inequality", "greater-than"),
    ("greaterthan", "greater-than"),
];

fn line(kind: LineKind, cells: &[Cell]) -> Vec<Constraint> {
    vec![Constraint::Line { kind, cells: cells.into() }]
}

/// One constraint for each sum that different digits can have.
fn sums(size: u32, with_sum: impl Fn(u32) -> Constraint) -> Vec<Constraint> {
    (0..=size * (size + 1) / 2).map(with_sum).collect()
}

impl Motif {
    /// Its place in [`MOTIFS`].
    pub fn index_of(name: &str) -> Option<usize> {
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |&(_, name)| name);
        MOTIFS.iter().position(|motif| motif.name == name)
    }

    pub fn options(&self, place: &[Cell], size: usize) -> Vec<Constraint> {
        (self.options)(place, size as u32)
    }

    /// Its constraints at this place that a full grid meets.
    pub fn holding(&self, place: &[Cell], grid: &Grid) -> Vec<Constraint> {
        let mut options = self.options(place, grid.layout().size());
        options.retain(|option| option.holds(grid));
        options
    }

    /// Whether it draws constraints of the same type as this one.
    pub fn draws(&self, constraint: &Constraint) -> bool {
        let anywhere = [Cell::new(1, 1); 2];
        self.options(&anywhere, 1).iter().any(|option| option.type_name() == constraint.type_name())
    }
}
