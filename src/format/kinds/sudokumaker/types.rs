//! The numbers of the types.

use crate::model::{IndexerKind, LineKind, Variant};

pub const GIVENS: u64 = 0;
pub const REGIONS: u64 = 1;
pub const NON_CONSECUTIVE: u64 = 15;
pub const GLOBAL_ENTROPY: u64 = 16;
pub const EVEN: u64 = 100;
pub const ODD: u64 = 101;
pub const MAXIMUM: u64 = 102;
pub const MINIMUM: u64 = 103;
pub const DIFFERENCE: u64 = 200;
pub const RATIO: u64 = 201;
pub const XV: u64 = 202;
pub const THERMOMETER: u64 = 300;
pub const KILLER_CAGES: u64 = 301;
pub const CLONE: u64 = 302;
pub const QUADRUPLE: u64 = 303;
pub const LOOK_AND_SAY: u64 = 304;
pub const DIFFERENT_VALUES: u64 = 305;
pub const WHISPER: u64 = 401;
pub const REGION_SUM_LINE: u64 = 404;
pub const ENTROPY_LINES: u64 = 406;
pub const ARROW: u64 = 408;
pub const LITTLE_KILLERS: u64 = 500;
pub const SANDWICH_SUMS: u64 = 501;
pub const X_SUMS: u64 = 502;
pub const SKYSCRAPERS: u64 = 503;
pub const NUMBERED_ROOMS: u64 = 504;
pub const SCRIPT: u64 = 1000;
/// Makes rows and columns a rule in a grid of the type `custom`.
pub const SUDOKU_RULES: u64 = 2003;
/// These hide cells from the player, and change no solution.
pub const FOG: [u64; 2] = [4000, 4001];

/// Each with the field that lists its items, and what one is called.
pub const DRAWINGS: [(u64, (&str, &str)); 3] =
    [(2000, ("lines", "cosmetic line")), (2001, ("cages", "cosmetic cage")), (2002, ("symbols", "cosmetic symbol"))];

pub const VARIANTS: [(u64, Variant); 5] = [
    (10, Variant::FallingDiagonal),
    (11, Variant::RisingDiagonal),
    (12, Variant::AntiKing),
    (13, Variant::AntiKnight),
    (14, Variant::DisjointGroups),
];

pub const INDEXERS: [(u64, IndexerKind); 2] = [(600, IndexerKind::Row), (601, IndexerKind::Column)];

/// The lines that have no options.
pub fn plain_lines(size: usize) -> [(u64, LineKind); 6] {
    [
        (400, LineKind::Renban),
        (402, LineKind::Palindrome),
        (403, LineKind::Between),
        (405, LineKind::Progression),
        (407, LineKind::Lockout(size as u32 / 2)),
        (409, LineKind::DoubleArrow),
    ]
}
