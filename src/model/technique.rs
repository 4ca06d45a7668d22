//! The names of the techniques.

use std::fmt;
use std::str::FromStr;

use super::{Digit, UnknownName};

/// A kind of deduction. It is read from and shown as a name such as `hidden-single`, `naked-pair` or `finned-x-wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A house has one open cell left.
    FullHouse,
    /// A cell has one candidate left.
    NakedSingle,
    /// A digit has one place left in a house.
    HiddenSingle,
    /// A cage, line or other [`Constraint`](crate::Constraint) rules candidates out by itself.
    Constraint,
    /// The total of some houses, less that of the cages in them, gives the sum of a few cells.
    InniesAndOuties,
    /// Within a box or region, a digit lies in one other house, and so leaves the rest of that house.
    Pointing,
    /// Within a line or other house, a digit lies in one further house, and so leaves the rest of that house.
    Claiming,
    /// So many cells of a house have only as many digits between them, which leave its other cells.
    NakedSubset(u8),
    /// So many digits have only as many places in a house, which lose their other candidates.
    HiddenSubset(u8),
    /// In so many lines, a digit lies in only as many crossing lines: an X-wing, a swordfish or a jellyfish.
    Fish(u8),
    /// A fish but for some candidates, its fins.
    FinnedFish(u8),
    /// A finned fish that would collapse without its fins.
    SashimiFish(u8),
    /// Two parallel lines with two places each for a digit, and one end of each in a common line.
    Skyscraper,
    /// A row and a column with two places each for a digit, and one end of each in a common box.
    TwoStringKite,
    /// Any two houses with two places each for a digit, where one end of each sees the other.
    TurbotFish,
    /// A box whose places for a digit lie in one row and one column, and a line with two places.
    EmptyRectangle,
    /// A candidate sees both colours of a digit's web of pairs.
    ColorTrap,
    /// Two cells of one colour in a digit's web of pairs see each other.
    ColorWrap,
    /// A cell with `xy` sees cells with `xz` and `yz`.
    XyWing,
    /// A cell with `xyz` sees cells with `xz` and `yz`.
    XyzWing,
    /// Two cells with `xy` cannot both be `x`, because some house would have no place for it.
    WWing,
    /// Four cells must not be left with two digits that could be swapped. The types run from 1 to 6.
    UniqueRectangle(u8),
    /// A unique rectangle that shows in the places of a digit.
    HiddenRectangle,
    /// Every open cell but one has two candidates, and without that one the solution could not be unique.
    BugPlusOne,
    /// A chain of cells with the same two candidates.
    RemotePair,
    /// An alternating chain on one digit.
    XChain,
    /// An alternating chain through cells with two candidates.
    XyChain,
    /// An alternating inference chain.
    Aic,
    /// An alternating inference chain in which a digit's places in the overlap of two houses count as one.
    GroupedAic,
    /// Two almost locked sets that cannot both hold some digit.
    AlsXz,
    /// Three almost locked sets in a row.
    AlsXyWing,
    /// Cells in the overlap of two houses share out their digits with cells in each house.
    SueDeCoq,
    /// One assumption leads along a single line to its own opposite.
    ForcingChain,
    /// One assumption, followed on a single digit, leads to a contradiction.
    Nishio,
    /// Every candidate of a cell, or every place for a digit in a house, leads to the same conclusion.
    MultipleForcingChain,
    /// A forcing chain whose steps may rest on several earlier ones.
    DynamicForcingChain,
    /// A dynamic forcing chain that also uses patterns or other chains along the way.
    NestedForcingChain,
    /// Only in ratings: pointing that leaves a hidden single.
    DirectPointing,
    /// Only in ratings: claiming that leaves a hidden single.
    DirectClaiming,
    /// Only in ratings: a hidden subset that leaves a hidden single.
    DirectHiddenSubset(u8),
    /// Only in ratings: the argument of a unique rectangle, on six cells or more.
    UniqueLoop,
    /// Only in ratings: the argument of [`Technique::BugPlusOne`], with several cells that have more candidates.
    Bug,
    /// Only in ratings: every way to fill so many cells with some candidate would empty another cell.
    AlignedExclusion(u8),
    /// Only in ratings: an alternating chain that closes.
    Cycle,
}

use Technique::*;

impl Technique {
    /// The techniques of hints and explanations, the easiest first.
    #[rustfmt::skip]
    pub const LADDER: &[Self] = &[
        FullHouse, HiddenSingle, NakedSingle, Constraint, Pointing, Claiming,
        NakedSubset(2), HiddenSubset(2), InniesAndOuties,
        NakedSubset(3), HiddenSubset(3), Fish(2), NakedSubset(4), HiddenSubset(4),
        Skyscraper, TwoStringKite, TurbotFish, XyWing, Fish(3), XyzWing, WWing, RemotePair, EmptyRectangle,
        UniqueRectangle(1), UniqueRectangle(2), UniqueRectangle(4), BugPlusOne,
        UniqueRectangle(3), UniqueRectangle(5), UniqueRectangle(6), HiddenRectangle,
        ColorTrap, ColorWrap, FinnedFish(2), SashimiFish(2), Fish(4), FinnedFish(3), SashimiFish(3),
        XChain, XyChain, FinnedFish(4), SashimiFish(4), SueDeCoq, Aic, AlsXz, GroupedAic, AlsXyWing,
        ForcingChain, Nishio, MultipleForcingChain, DynamicForcingChain, NestedForcingChain,
    ];

    /// The techniques that only a rating names.
    #[rustfmt::skip]
    const RATED_ONLY: &[Self] = &[
        DirectPointing, DirectClaiming, DirectHiddenSubset(2), DirectHiddenSubset(3), UniqueLoop, Bug,
        AlignedExclusion(2), AlignedExclusion(3), Cycle,
    ];

    /// Singles, locked candidates and subsets of every size, the cheapest first.
    pub(crate) fn basic() -> impl Iterator<Item = Self> {
        let subsets = (2..Digit::MAX).flat_map(|size| [NakedSubset(size), HiddenSubset(size)]);
        [NakedSingle, HiddenSingle, Pointing, Claiming].into_iter().chain(subsets)
    }

    /// Whether a hint can use it. The others are named only by ratings.
    pub(crate) fn is_taught(self) -> bool {
        Self::LADDER.contains(&self) || Self::basic().any(|basic| basic == self)
    }

    /// Whether it places a digit with no need for pencil marks.
    pub const fn is_single(self) -> bool {
        matches!(self, FullHouse | HiddenSingle | NakedSingle)
    }

    /// Whether it holds only for a puzzle with exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self, UniqueRectangle(_) | HiddenRectangle | BugPlusOne | UniqueLoop | Bug)
    }

    /// Whether it follows an assumption, which is the last resort.
    pub const fn is_forcing(self) -> bool {
        matches!(self, ForcingChain | Nishio | MultipleForcingChain | DynamicForcingChain | NestedForcingChain)
    }

    /// The name as it stands in a sentence, such as `finned X-wing`.
    pub fn title(self) -> String {
        let subset = |kind: &str, size: u8| match size {
            2 => format!("{kind} pair"),
            3 => format!("{kind} triple"),
            4 => format!("{kind} quad"),
            _ => format!("{kind} subset {size}"),
        };
        let fish = |kind: &str, size: u8| match size {
            2 => format!("{kind}X-wing"),
            3 => format!("{kind}swordfish"),
            4 => format!("{kind}jellyfish"),
            _ => format!("{kind}fish {size}"),
        };
        let fixed = match self {
            NakedSubset(size) => return subset("naked", size),
            HiddenSubset(size) => return subset("hidden", size),
            DirectHiddenSubset(size) => return subset("direct hidden", size),
            AlignedExclusion(size) => return subset("aligned", size) + " exclusion",
            Fish(size) => return fish("", size),
            FinnedFish(size) => return fish("finned ", size),
            SashimiFish(size) => return fish("sashimi ", size),
            UniqueRectangle(kind) => return format!("unique rectangle {kind}"),
            FullHouse => "full house",
            NakedSingle => "naked single",
            HiddenSingle => "hidden single",
            Constraint => "constraint",
            InniesAndOuties => "innies and outies",
            Pointing => "pointing",
            Claiming => "claiming",
            Skyscraper => "skyscraper",
            TwoStringKite => "two-string kite",
            TurbotFish => "turbot fish",
            EmptyRectangle => "empty rectangle",
            ColorTrap => "simple colors trap",
            ColorWrap => "simple colors wrap",
            XyWing => "XY-wing",
            XyzWing => "XYZ-wing",
            WWing => "W-wing",
            HiddenRectangle => "hidden rectangle",
            BugPlusOne => "BUG+1",
            RemotePair => "remote pair",
            XChain => "X-chain",
            XyChain => "XY-chain",
            Aic => "AIC",
            GroupedAic => "grouped AIC",
            AlsXz => "ALS-XZ",
            AlsXyWing => "ALS-XY-wing",
            SueDeCoq => "Sue de Coq",
            ForcingChain => "forcing chain",
            Nishio => "nishio",
            MultipleForcingChain => "multiple forcing chain",
            DynamicForcingChain => "dynamic forcing chain",
            NestedForcingChain => "nested forcing chain",
            DirectPointing => "direct pointing",
            DirectClaiming => "direct claiming",
            UniqueLoop => "unique loop",
            Bug => "BUG",
            Cycle => "cycle",
        };
        fixed.to_owned()
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.title().to_lowercase().replace(' ', "-").replace('+', "-plus-"))
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let name = name.replace("twins", "pair").replace("colours", "colors").replace('+', "plus");
        let sized = name.split_once("-subset-").and_then(|(kind, size)| match (kind, size.parse().ok()?) {
            ("naked", size @ 2..Digit::MAX) => Some(NakedSubset(size)),
            ("hidden", size @ 2..Digit::MAX) => Some(HiddenSubset(size)),
            _ => None,
        });
        let rated_only = || UnknownName::find("technique", &name, Self::RATED_ONLY).ok();
        sized.or_else(rated_only).map_or_else(|| UnknownName::find("technique", &name, Self::LADDER), Ok)
    }
}
