//! The description of each kind of line, of group and of ban.

#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use super::description::{Description, Facts, Shape};
use super::look::{Caption, Ends, Look, Pen};
use super::types::{Banned, GroupKind, LineKind};
use crate::model::{Cell, Digit};

/// Whispers with this gap are known as Dutch, and have a colour of their own.
const DUTCH_GAP: u32 = 4;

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
                demand: "needs its digits to lie strictly between those at its ends",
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
                demand: "needs an unbroken run of digits, in any order",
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
            Self::Whispers(gap) => Description {
                name: "whisper line",
                shape,
                facts: Facts::NONE,
                demand: "needs neighbours to differ by {gap} or more",
                legend: match gap {
                    DUTCH_GAP => "On an orange line, neighbours differ by {gap} or more.",
                    _ => "On a green line, neighbours differ by {gap} or more.",
                },
                look: match gap {
                    DUTCH_GAP => Look::Line { pen: Pen::solid([255, 166, 0], 0.14), ends: Ends::Plain },
                    _ => Look::Line { pen: Pen::solid([120, 214, 130], 0.17), ends: Ends::Plain },
                },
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
            Self::Progression => Description {
                name: "sequence line",
                shape,
                facts: Facts::NONE,
                demand: "needs the same step from each digit to the next",
                legend: "On a thin dark line, the step from each digit to the next is the same, and may be 0.",
                look: Look::Line { pen: Pen::solid([110, 110, 110], 0.08), ends: Ends::Plain },
            },
            Self::SumLine(sum) => Description {
                name: "sum line",
                shape,
                facts: Facts::NONE,
                demand: "must split into pieces that add up to {sum}",
                legend: "A tan line splits into pieces that each add up to its number.",
                look: Look::NumberedLine { pen: Pen::solid([214, 184, 140], 0.2), label: sum },
            },
            Self::RegionTotal => Description {
                name: "region total line",
                shape,
                facts: Facts { needs_regions: true, ..Facts::NONE },
                demand: "has the same total in each region that it visits",
                legend: "On a dark blue line, each box has the same total over all visits to it.",
                look: Look::Line { pen: Pen::solid([95, 125, 230], 0.12), ends: Ends::Plain },
            },
            Self::Lunchbox(sum) => Description {
                name: "lunchbox",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "needs a sum of {sum} between its lowest and its highest digit",
                legend: "Digits on a wide pale line differ, and those that lie between its lowest and its highest add up to its number.",
                look: Look::NumberedLine { pen: Pen::solid([205, 228, 232], 0.6), label: sum },
            },
            Self::ValueIndexer => Description {
                name: "value indexer",
                shape,
                facts: Facts::NONE,
                demand: "repeats its first digit as many cells after the second as that says",
                legend: "The digit at the foot of a dashed arrow stands on it again, as many cells after the second as that says.",
                look: Look::Line { pen: Pen::DOTTED, ends: Ends::Pointer },
            },
            Self::CountDistinct => Description {
                name: "digit counter",
                shape,
                facts: Facts::NONE,
                demand: "needs as many different digits as its first cell says",
                legend: "The digit in a square counts the different digits on the rest of its line.",
                look: Look::Line { pen: Pen::THIN, ends: Ends::Square },
            },
        }
    }
}

pub(super) const fn describe_group_line<'a>(cells: &'a [Cell], groups: &[Vec<Digit>]) -> Description<'a> {
    let (legend, pen) = match groups.len() {
        2 => ("On a red line, the digits take turns from {groups}.", Pen::solid([255, 130, 130], 0.15)),
        _ => (
            "On an olive line, the digits take turns from {groups}, in any fixed order.",
            Pen::solid([180, 190, 90], 0.19),
        ),
    };
    Description {
        name: "group line",
        shape: Shape::Line(cells),
        facts: Facts::NONE,
        demand: "takes its digits in turn from {groups}",
        legend,
        look: Look::Line { pen, ends: Ends::Plain },
    }
}

impl GroupKind {
    pub(super) const fn describe(self, cells: &[Cell]) -> Description<'_> {
        let shape = Shape::Group(cells);
        match self {
            Self::CountingCircles => Description {
                name: "counting-circle group",
                shape,
                facts: Facts::NONE,
                demand: "needs each of its digits in that many circles",
                legend: "A digit in a ring says how many rings hold that digit.",
                look: Look::Rings,
            },
            Self::Rellik(sum) => Description {
                name: "rellik cage",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "needs different digits, of which no choice adds up to {sum}",
                legend: "Digits in a cage with \"not\" differ, and no choice of one or more adds up to its number.",
                look: Look::Cage { caption: Some(Caption::Not(sum)) },
            },
            Self::Equality => Description {
                name: "equality cage",
                shape,
                facts: Facts::CELLS_DIFFER,
                demand: "needs different digits: as many odd as even, and as many low as high",
                legend: "Digits in a cage with ½ differ, and are half odd and half even, and half low and half high, without the middle digit.",
                look: Look::Cage { caption: Some(Caption::Text("½")) },
            },
        }
    }
}

impl Banned {
    pub(super) const fn describe(self) -> Description<'static> {
        let (name, demand, legend) = match self {
            Self::Difference(_) => (
                "banned difference",
                "keeps neighbours{unless} from differing by {difference}",
                "Neighbours{unless} do not differ by {difference}.",
            ),
            Self::Ratio(_) => (
                "banned ratio",
                "keeps neighbours{unless} from having the ratio {ratio}",
                "Neighbours{unless} do not have the ratio {ratio}.",
            ),
            Self::Sum(_) => (
                "banned sum",
                "keeps neighbours{unless} from adding up to {sum}",
                "Neighbours{unless} do not add up to {sum}.",
            ),
        };
        Description { name, shape: Shape::Global, facts: Facts::NONE, demand, legend, look: Look::Invisible }
    }
}
