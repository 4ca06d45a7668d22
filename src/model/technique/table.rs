//! The table of techniques. The enum, its names, its families and the ladder are all made from it.
//!
//! A row reads `Variant => title, family, [rungs];`.
//!
//! - The *title* stands in sentences. In lower case and with hyphens it is the name, as in `finned-x-wing`.
//! - The [`Family`] also says whether the technique is a single, assumes uniqueness, or is a forcing chain.
//! - A *rung* is a place on the ladder of hints: the lower, the easier. Only the order of the numbers counts, so a new
//!   technique takes any free one. A variant that holds a number has a rung `for` each number that is in use. [`RATED`]
//!   stands for no rung: only ratings name that technique.

/// In place of a rung, for a technique that hints do not use.
pub(super) const RATED: u16 = u16::MAX;

/// Other spellings that are read in the names of techniques and families, each with the one that it stands for.
pub(super) const ALIASES: &[(&str, &str)] = &[("twins", "pair"), ("colours", "colors"), ("+", "plus")];

/// Names that other programs give to special cases, each with the technique that covers it.
pub(super) const COVERED: &[(&str, &str)] = &[
    ("discontinuous-nice-loop", "aic"),
    ("grouped-discontinuous-nice-loop", "grouped-aic"),
    ("continuous-nice-loop", "continuous-loop"),
    ("grouped-continuous-nice-loop", "continuous-loop"),
    ("als-node-aic", "als-aic"),
    ("als-node-discontinuous-nice-loop", "als-aic"),
    ("als-node-continuous-nice-loop", "als-aic"),
    ("als-xz-doubly-linked", "als-xz"),
    ("locked-pair", "naked-pair"),
    ("locked-triple", "naked-triple"),
    ("multi-colors-1", "multi-colors"),
    ("multi-colors-2", "multi-colors"),
];

/// Techniques that are alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Family {
    /// They place a digit with no need for pencil marks.
    Singles,
    Locked,
    Subsets,
    Fish,
    Turbots,
    Colors,
    Wings,
    /// They hold only for a puzzle with exactly one solution.
    Uniqueness,
    Chains,
    Als,
    /// They follow an assumption.
    Forcing,
    /// They can only be named one by one.
    Ungrouped,
}

/// The names by which a whole family can be chosen or left out.
pub(super) const FAMILY_NAMES: &[(&str, Family)] = &[
    ("singles", Family::Singles),
    ("locked", Family::Locked),
    ("subsets", Family::Subsets),
    ("fish", Family::Fish),
    ("turbots", Family::Turbots),
    ("colors", Family::Colors),
    ("wings", Family::Wings),
    ("uniqueness", Family::Uniqueness),
    ("chains", Family::Chains),
    ("als", Family::Als),
    ("forcing", Family::Forcing),
];

macro_rules! techniques {
    ($(
        $(#[$doc:meta])+
        $variant:ident $(($number:ident))? => $title:expr, $family:ident, [$($rung:tt $(for $value:literal)?),+];
    )+) => {
        /// A kind of deduction. It is read from and shown as a name such as `hidden-single`, `naked-pair` or
        /// `finned-x-wing`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])+ $variant $((number_type!($number)))?,)+
        }

        /// Each technique with its rung, in the order of the table.
        pub(super) const RUNGS: &[(Technique, u16)] = &[$($((Technique::$variant $(($value))?, $rung),)+)+];

        impl Technique {
            /// The name as it stands in a sentence, such as `finned X-wing`.
            pub fn title(self) -> String {
                match self {
                    $(Self::$variant $(($number))? => String::from($title),)+
                }
            }

            pub(super) const fn own_family(self) -> Family {
                match self {
                    $(Self::$variant { .. } => Family::$family,)+
                }
            }
        }
    };
}

/// Always `u8`. It takes the number's name because a macro can repeat only a part that mentions a variable.
macro_rules! number_type {
    ($name:ident) => {
        u8
    };
}

techniques! {
    /// A house has one open cell left.
    FullHouse => "full house", Singles, [10];
    /// A cell has one candidate left.
    NakedSingle => "naked single", Singles, [30];
    /// A digit has one place left in a house.
    HiddenSingle => "hidden single", Singles, [20];
    /// A cage, line or other [`Constraint`](crate::Constraint) rules candidates out by itself.
    Constraint => "constraint", Ungrouped, [40];
    /// The total of some houses, less that of the cages in them, gives the sum of a few cells.
    InniesAndOuties => "innies and outies", Ungrouped, [90];
    /// In a jigsaw, the cells that some lines do not share with as many regions hold the same digits as the other way round.
    LawOfLeftovers => "law of leftovers", Ungrouped, [85];
    /// A digit leaves a cell that sees all its places in a house, by whatever rule.
    CommonPeers => "common peers", Locked, [65];
    /// The cages, lines and cells of a house use up some of its digits, such as the even ones.
    Counting => "counting", Ungrouped, [142];
    /// Cells that must be equal share their candidates, and each sees what any of them sees.
    EqualCells => "equal cells", Ungrouped, [143];
    /// Under constraints: an assumption fails, or every case agrees, within a few reasons.
    WhatIf => "what-if", Forcing, [145];
    /// The last resort: assumptions and cases, followed through all the rules together.
    CaseAnalysis => "case analysis", Forcing, [850];
    /// Within a box or region, a digit lies in one other house, and so leaves the rest of that house.
    Pointing => "pointing", Locked, [50];
    /// Within a line or other house, a digit lies in one further house, and so leaves the rest of that house.
    Claiming => "claiming", Locked, [60];
    /// So many cells of a house have only as many digits between them, which leave its other cells.
    NakedSubset(size) => subset("naked", size), Subsets, [70 for 2, 100 for 3, 130 for 4];
    /// So many digits have only as many places in a house, which lose their other candidates.
    HiddenSubset(size) => subset("hidden", size), Subsets, [80 for 2, 110 for 3, 140 for 4];
    /// In so many lines, a digit lies in only as many crossing lines: an X-wing, a swordfish or a jellyfish.
    Fish(size) => fish("", size), Fish, [120 for 2, 190 for 3, 360 for 4];
    /// A fish but for some candidates, its fins.
    FinnedFish(size) => fish("finned ", size), Fish, [340 for 2, 370 for 3, 410 for 4];
    /// A finned fish that would collapse without its fins.
    SashimiFish(size) => fish("sashimi ", size), Fish, [350 for 2, 380 for 3, 420 for 4];
    /// Two parallel lines with two places each for a digit, and one end of each in a common line.
    Skyscraper => "skyscraper", Turbots, [150];
    /// A row and a column with two places each for a digit, and one end of each in a common box.
    TwoStringKite => "two-string kite", Turbots, [160];
    /// Any two houses with two places each for a digit, where one end of each sees the other.
    TurbotFish => "turbot fish", Turbots, [170];
    /// A box whose places for a digit lie in one row and one column, and a line with two places.
    EmptyRectangle => "empty rectangle", Turbots, [230];
    /// A candidate sees both colours of a digit's web of pairs.
    ColorTrap => "simple colors trap", Colors, [320];
    /// Two cells of one colour in a digit's web of pairs see each other.
    ColorWrap => "simple colors wrap", Colors, [330];
    /// A cell with `xy` sees cells with `xz` and `yz`.
    XyWing => "XY-wing", Wings, [180];
    /// A cell with `xyz` sees cells with `xz` and `yz`.
    XyzWing => "XYZ-wing", Wings, [200];
    /// Two cells with `xy` cannot both be `x`, because some house would have no place for it.
    WWing => "W-wing", Wings, [210];
    /// Four cells must not be left with two digits that could be swapped. The types run from 1 to 6.
    UniqueRectangle(kind) => format!("unique rectangle {kind}"), Uniqueness,
        [240 for 1, 250 for 2, 260 for 4, 280 for 3, 290 for 5, 300 for 6];
    /// A unique rectangle that shows in the places of a digit.
    HiddenRectangle => "hidden rectangle", Uniqueness, [310];
    /// Every open cell but one has two candidates, and without that one the solution could not be unique.
    BugPlusOne => "BUG+1", Uniqueness, [270];
    /// A chain of cells with the same two candidates.
    RemotePair => "remote pair", Chains, [220];
    /// An alternating chain on one digit.
    XChain => "X-chain", Chains, [390];
    /// An alternating chain through cells with two candidates.
    XyChain => "XY-chain", Chains, [400];
    /// An alternating inference chain.
    Aic => "AIC", Chains, [440];
    /// An alternating inference chain in which a digit's places in the overlap of two houses count as one.
    GroupedAic => "grouped AIC", Chains, [460];
    /// Two almost locked sets that cannot both hold some digit.
    AlsXz => "ALS-XZ", Als, [450];
    /// Three almost locked sets in a row.
    AlsXyWing => "ALS-XY-wing", Als, [470];
    /// Cells in the overlap of two houses share out their digits with cells in each house.
    SueDeCoq => "Sue de Coq", Als, [430];
    /// A unique rectangle in which some corners hold digits that the player has placed. The types are 1 and 2.
    AvoidableRectangle(kind) => format!("avoidable rectangle {kind}"), Uniqueness, [480 for 1, 490 for 2];
    /// A unique or hidden rectangle in which some corners have lost one of the two digits.
    IncompleteRectangle => "incomplete rectangle", Uniqueness, [500];
    /// A colour of one web of a digit's pairs sees a colour of another.
    MultiColors => "multi-colors", Colors, [510];
    /// An alternating chain that closes, so that each of its weak links is strong too.
    ContinuousLoop => "continuous loop", Chains, [520];
    /// A fish with boxes or regions among its lines.
    FrankenFish(size) => fish("Franken ", size), Fish, [530 for 2, 540 for 3, 550 for 4];
    /// A Franken fish but for its fins.
    FinnedFrankenFish(size) => fish("finned Franken ", size), Fish, [560 for 2, 570 for 3, 580 for 4];
    /// Any number of almost locked sets in a row.
    AlsChain => "ALS chain", Als, [590];
    /// Each candidate of a cell would lock an almost locked set, and all those sets hold one digit.
    DeathBlossom => "death blossom", Als, [600];
    /// A grouped AIC in which an almost locked set may be a strong link.
    AlsAic => "ALS-AIC", Als, [610];
    /// One assumption leads along a single line to its own opposite.
    ForcingChain => "forcing chain", Forcing, [800];
    /// One assumption, followed on a single digit, leads to a contradiction.
    Nishio => "nishio", Forcing, [810];
    /// Every candidate of a cell, or every place for a digit in a house, leads to the same conclusion.
    MultipleForcingChain => "multiple forcing chain", Forcing, [820];
    /// A forcing chain whose steps may rest on several earlier ones.
    DynamicForcingChain => "dynamic forcing chain", Forcing, [830];
    /// A dynamic forcing chain that also uses patterns or other chains along the way.
    NestedForcingChain => "nested forcing chain", Forcing, [840];
    /// Only in ratings: pointing that leaves a hidden single.
    DirectPointing => "direct pointing", Locked, [RATED];
    /// Only in ratings: claiming that leaves a hidden single.
    DirectClaiming => "direct claiming", Locked, [RATED];
    /// Only in ratings: a hidden subset that leaves a hidden single.
    DirectHiddenSubset(size) => subset("direct hidden", size), Subsets, [RATED for 2, RATED for 3];
    /// Only in ratings: the argument of a unique rectangle, on six cells or more.
    UniqueLoop => "unique loop", Uniqueness, [RATED];
    /// Only in ratings: the argument of [`Technique::BugPlusOne`], with several cells that have more candidates.
    Bug => "BUG", Uniqueness, [RATED];
    /// Only in ratings: every way to fill so many cells with some candidate would empty another cell.
    AlignedExclusion(size) => subset("aligned", size) + " exclusion", Ungrouped, [RATED for 2, RATED for 3];
    /// Only in ratings: an alternating chain that closes.
    Cycle => "cycle", Chains, [RATED];
}

fn subset(kind: &str, size: u8) -> String {
    match size {
        2 => format!("{kind} pair"),
        3 => format!("{kind} triple"),
        4 => format!("{kind} quad"),
        _ => format!("{kind} subset {size}"),
    }
}

fn fish(prefix: &str, size: u8) -> String {
    match size {
        2 => format!("{prefix}X-wing"),
        3 => format!("{prefix}swordfish"),
        4 => format!("{prefix}jellyfish"),
        _ => format!("{prefix}fish {size}"),
    }
}
