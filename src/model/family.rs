//! The families of techniques that can be named together.

use super::{Technique, UnknownName};

impl Technique {
    /// The techniques of hints that go by a name: that of one, or of the families `singles`, `locked`, `subsets`, `fish`,
    /// `turbots`, `colors`, `wings`, `uniqueness`, `chains`, `als` and `forcing`.
    pub fn family(name: &str) -> Result<Vec<Self>, UnknownName> {
        use Technique::*;
        let is_member: fn(Technique) -> bool = match name.trim() {
            "singles" => Technique::is_single,
            "locked" => |technique| matches!(technique, Pointing | Claiming),
            "subsets" => |technique| matches!(technique, NakedSubset(_) | HiddenSubset(_)),
            "fish" => |technique| matches!(technique, Fish(_) | FinnedFish(_) | SashimiFish(_)),
            "turbots" => |technique| matches!(technique, Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle),
            "colors" | "colours" => |technique| matches!(technique, ColorTrap | ColorWrap),
            "wings" => |technique| matches!(technique, XyWing | XyzWing | WWing),
            "uniqueness" => Technique::assumes_uniqueness,
            "chains" => |technique| matches!(technique, RemotePair | XChain | XyChain | Aic | GroupedAic),
            "als" => |technique| matches!(technique, AlsXz | AlsXyWing | SueDeCoq),
            "forcing" => Technique::is_forcing,
            name => {
                let families =
                    "singles, locked, subsets, fish, turbots, colors, wings, uniqueness, chains, als, forcing";
                let taught = name.parse().ok().filter(|technique: &Self| technique.is_taught());
                let found = taught.map_or_else(|| UnknownName::find("technique of hints", name, Self::LADDER), Ok);
                return Ok(vec![found.map_err(UnknownName::or(families))?]);
            }
        };
        Ok(Self::LADDER.iter().copied().filter(|&technique| is_member(technique)).collect())
    }
}
