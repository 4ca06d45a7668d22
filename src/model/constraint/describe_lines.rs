//! The description of each kind of line.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::description::{Description, Facts, Shape};
use super::look::{Ends, Look, Pen};
use super::types::LineKind;
use crate::model::Cell;

impl LineKind {
    pub(super) const fn describe(self, cells: &[Cell]) -> Description<'_> {
        let shape = Shape::Line(cells);
        match self {
            Self::Thermometer => Description {
                name: "thermometer",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "rises from its bulb",
                legend: "Digits rise along a thermometer from its bulb.",
                look: Look::Line { pen: Pen::THERMOMETER, ends: Ends::Bulb },
            },
            Self::SlowThermometer => Description {
                name: "slow thermometer",
                shape,
                facts: Facts::NONE,
                demand: "never falls from its bulb",
                legend: "Digits never fall along a thermometer from a hollow bulb.",
                look: Look::Line { pen: Pen::THERMOMETER, ends: Ends::HollowBulb },
            },
            Self::Palindrome => Description {
                name: "palindrome",
                shape,
                facts: Facts::NONE,
                demand: "reads the same from both ends",
                legend: "On a grey line, the digits read the same from both ends.",
                look: Look::Line { pen: Pen::solid([190, 190, 190], 0.16), ends: Ends::Plain },
            },
            Self::Between => Description {
                name: "between line",
                shape,
                facts: Facts::NONE,
                demand: "needs its digits to lie between its ends",
                legend: "Digits on a line lie between those in its two circles.",
                look: Look::Line { pen: Pen::THIN, ends: Ends::Circles },
            },
            Self::Lockout(_) => Description {
                name: "lockout line",
                shape,
                facts: Facts::NONE,
                demand: "needs ends that differ by {gap} or more, and its other digits outside their range",
                legend: "Diamonds differ by {gap} or more, and their line lies outside their range.",
                look: Look::Line { pen: Pen::THIN, ends: Ends::Diamonds },
            },
            Self::Renban => Description {
                name: "renban line",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "needs an unbroken run of digits",
                legend: "On a wide purple line, the digits form a run, in any order.",
                look: Look::Line { pen: Pen::solid([222, 178, 240], 0.3), ends: Ends::Plain },
            },
            Self::Nabner => Description {
                name: "nabner line",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "needs digits that are neither equal nor consecutive",
                legend: "On a wide yellow line, no two digits are equal or consecutive.",
                look: Look::Line { pen: Pen::solid([250, 226, 120], 0.3), ends: Ends::Plain },
            },
            Self::Whispers(_) => Description {
                name: "whisper line",
                shape,
                facts: Facts::NONE,
                demand: "needs neighbours to differ by {gap} or more",
                legend: "On a green line, neighbours differ by {gap} or more.",
                look: Look::Line { pen: Pen::solid([120, 214, 130], 0.17), ends: Ends::Plain },
            },
            Self::RegionSum => Description {
                name: "region sum line",
                shape,
                facts: Facts { needs_regions: true, ..Facts::NONE },
                demand: "has the same sum in each region that it passes",
                legend: "On a thin blue line, each box has the same sum.",
                look: Look::Line { pen: Pen::solid([90, 175, 245], 0.1), ends: Ends::Plain },
            },
            Self::Entropic => Description {
                name: "entropic line",
                shape,
                facts: Facts::NONE,
                demand: "needs a low, a middle and a high digit in any three cells",
                legend: "On a peach line, any three cells in a row hold a low, a middle and a high digit.",
                look: Look::Line { pen: Pen::solid([255, 190, 150], 0.22), ends: Ends::Plain },
            },
            Self::Modular => Description {
                name: "modular line",
                shape,
                facts: Facts::NONE,
                demand: "needs three different remainders by 3 in any three cells",
                legend: "On a thin teal line, any three cells in a row leave different remainders by 3.",
                look: Look::Line { pen: Pen::solid([60, 180, 175], 0.07), ends: Ends::Plain },
            },
            Self::DoubleArrow => Description {
                name: "double arrow",
                shape,
                facts: Facts::NONE,
                demand: "needs its ends to add up to the digits between them",
                legend: "Digits on a line add up to those in its two double circles.",
                look: Look::Line { pen: Pen::THIN, ends: Ends::DoubleCircles },
            },
            Self::Zipper => Description {
                name: "zipper line",
                shape,
                facts: Facts::NONE,
                demand: "has one sum in all pairs that are equally far from its middle",
                legend: "On a lavender line, cells equally far from the middle have one sum, which a middle cell equals.",
                look: Look::Line { pen: Pen::solid([180, 175, 240], 0.13), ends: Ends::MiddleDot },
            },
        }
    }
}
