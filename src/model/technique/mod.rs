//! What follows from the table of techniques: the ladder, the families, and the reading of names.

mod table;

use std::fmt;
use std::str::FromStr;

pub use table::Technique;
use table::{ALIASES, COVERED, FAMILY_NAMES, Family, RATED, RUNGS};

use super::{Digit, UnknownName};

impl Technique {
    /// The techniques of hints and explanations, the easiest first.
    pub const LADDER: &[Self] = &ladder();

    /// Singles, locked candidates and subsets of every size, the cheapest first.
    pub(crate) fn basic() -> impl Iterator<Item = Self> {
        let subsets = (2..Digit::MAX).flat_map(|size| [Self::NakedSubset(size), Self::HiddenSubset(size)]);
        [Self::NakedSingle, Self::HiddenSingle, Self::Pointing, Self::Claiming].into_iter().chain(subsets)
    }

    /// Whether a hint can use it. The others are named only by ratings.
    pub(crate) fn is_taught(self) -> bool {
        Self::LADDER.contains(&self) || Self::basic().any(|basic| basic == self)
    }

    /// Whether it places a digit with no need for pencil marks.
    pub const fn is_single(self) -> bool {
        matches!(self.own_family(), Family::Singles)
    }

    /// Whether it holds only for a puzzle with exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.own_family(), Family::Uniqueness)
    }

    /// Whether it follows an assumption, which is the last resort.
    pub const fn is_forcing(self) -> bool {
        matches!(self.own_family(), Family::Forcing)
    }

    /// The techniques of hints that go by a name: that of one, or of the families `singles`, `locked`, `subsets`, `fish`,
    /// `turbots`, `colors`, `wings`, `uniqueness`, `chains`, `als` and `forcing`.
    pub fn family(name: &str) -> Result<Vec<Self>, UnknownName> {
        let name = name.trim();
        let spelling = usual_spelling(name);
        if let Some(&(_, family)) = FAMILY_NAMES.iter().find(|(known, _)| *known == spelling) {
            return Ok(Self::LADDER.iter().copied().filter(|technique| technique.own_family() == family).collect());
        }
        if let Ok(technique) = name.parse::<Self>()
            && technique.is_taught()
        {
            return Ok(vec![technique]);
        }
        let families: Vec<&str> = FAMILY_NAMES.iter().map(|&(known, _)| known).collect();
        let found = UnknownName::find("technique of hints", name, Self::LADDER);
        Ok(vec![found.map_err(UnknownName::or(&families.join(", ")))?])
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
        let name = usual_spelling(name);
        if let Some(subset) = numbered_subset(&name) {
            return Ok(subset);
        }
        // The error offers only the techniques of hints.
        let all: Vec<Self> = RUNGS.iter().map(|&(technique, _)| technique).collect();
        UnknownName::find("technique", &name, &all).or_else(|_| UnknownName::find("technique", &name, Self::LADDER))
    }
}

fn usual_spelling(name: &str) -> String {
    let name = ALIASES.iter().fold(name.to_owned(), |name, (alias, usual)| name.replace(alias, usual));
    // A dual or a Siamese pattern is two of the plain ones.
    let plain = name.trim_start_matches("dual-").trim_start_matches("siamese-");
    match plain.strip_suffix("-incomplete").map(str::parse) {
        Some(Ok(Technique::UniqueRectangle(_) | Technique::HiddenRectangle)) => {
            Technique::IncompleteRectangle.to_string()
        }
        _ => COVERED.iter().find(|(special, _)| *special == plain).map_or(plain, |(_, general)| general).to_owned(),
    }
}

/// Reads a name such as `naked-subset-5`. Large grids have subsets of sizes that are not on the ladder.
fn numbered_subset(name: &str) -> Option<Technique> {
    let (kind, size) = name.split_once("-subset-")?;
    let size = size.parse().ok().filter(|size| (2..Digit::MAX).contains(size))?;
    match kind {
        "naked" => Some(Technique::NakedSubset(size)),
        "hidden" => Some(Technique::HiddenSubset(size)),
        _ => None,
    }
}

/// Sorts the techniques of hints by rung, at compile time: each one's place is the number of rungs below its own.
const fn ladder() -> [Technique; rungs_below(RATED)] {
    let mut ladder = [Technique::FullHouse; rungs_below(RATED)];
    let mut row = 0;
    while row < RUNGS.len() {
        let (technique, rung) = RUNGS[row];
        if rung != RATED {
            let place = rungs_below(rung);
            assert!(rungs_below(rung + 1) == place + 1, "two techniques have the same rung");
            ladder[place] = technique;
        }
        row += 1;
    }
    ladder
}

const fn rungs_below(limit: u16) -> usize {
    let mut count = 0;
    let mut row = 0;
    while row < RUNGS.len() {
        let (_, rung) = RUNGS[row];
        if rung < limit {
            count += 1;
        }
        row += 1;
    }
    count
}
