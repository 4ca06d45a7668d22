//! Chains as players write them.

use super::Notation;
use crate::model::{Candidate, Link, LinkKind, Role, Step, Technique};

impl Notation {
    /// A line for each chain of a step.
    ///
    /// A chain that runs along one line is in Eureka notation, where `=` is a strong link and `-` a weak one:
    /// `(3=7)r1c2-(7)r1c5=r4c5`. One that branches lists what follows from its assumption, with the house that leaves a
    /// digit no other place: `if r1c2=3: r1c5=7, r4c5=2 (row 4), r6c5≠2`.
    pub fn chains(&self, step: &Step) -> Vec<String> {
        let is_linear = |links: &[Link]| {
            links.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].kind != pair[1].kind)
                && links.iter().all(|link| matches!(link.kind, LinkKind::Strong | LinkKind::Weak))
        };
        let chains = || step.pattern.chains.iter().filter(|links| !links.is_empty());
        let write = if chains().all(|links| is_linear(links)) {
            Self::eureka
        } else {
            |notation: &Self, links: &[Link], _: &Step| notation.consequences(links)
        };
        chains().map(|links| write(self, links, step)).collect()
    }

    fn eureka(&self, links: &[Link], step: &Step) -> String {
        let nodes: Vec<&[Candidate]> =
            links.iter().take(1).map(|link| &link.from[..]).chain(links.iter().map(|link| &link.to[..])).collect();
        let digit = |nth: usize| self.candidates(nodes[nth].iter().map(|candidate| candidate.digit).collect());
        let sign = |after: usize| if links[after].kind == LinkKind::Strong { "=" } else { "-" };
        let has_sets = matches!(step.technique, Technique::AlsXz | Technique::AlsXyWing);
        let mut sets = step.pattern.parts_as(Role::Set).filter(|_| has_sets);
        let (mut text, mut next, mut standing_digit) = (String::new(), 0, None);
        while next < nodes.len() {
            // A link between two digits lies within a cell or a set, which is named once.
            let is_within = next + 1 < nodes.len() && digit(next) != digit(next + 1);
            let last = next + usize::from(is_within);
            if is_within {
                text += &format!("({}{}{})", digit(next), sign(next), digit(last));
            } else if standing_digit != Some(digit(next)) {
                text += &format!("({})", digit(next));
            }
            standing_digit = (!is_within).then(|| digit(next));
            let set = sets.next().map(|set| &set.candidates[..]);
            let named = set.as_slice().iter().chain(&nodes[next..=last]).copied().flatten();
            text += &self.cells(named.map(|candidate| candidate.cell));
            text += if last < links.len() { sign(last) } else { "" };
            next = last + 1;
        }
        text
    }

    fn consequences(&self, links: &[Link]) -> String {
        let claim = |node: &[Candidate], holds: bool| {
            let digit = self.candidates(node.iter().map(|candidate| candidate.digit).collect());
            format!(
                "{}{}{digit}",
                self.cells(node.iter().map(|candidate| candidate.cell)),
                if holds { '=' } else { '≠' }
            )
        };
        let is_premise = |link: &Link| links.iter().any(|later| later.from == link.to && later.kind != LinkKind::Weak);
        let tell = |link: &Link| match (link.kind, link.house) {
            (LinkKind::Strong, Some(house)) => Some(format!("{} ({})", claim(&link.to, true), self.house(house))),
            (LinkKind::Strong, None) => Some(claim(&link.to, true)),
            (LinkKind::Nested(technique), _) => Some(format!("{} ({})", claim(&link.to, false), technique.title())),
            // What a placed digit strikes goes without saying, unless it is the point.
            (LinkKind::Weak, _) => (!is_premise(link)).then(|| claim(&link.to, false)),
        };
        let mut told: Vec<String> = links.iter().filter_map(tell).collect();
        told.dedup();
        format!("if {}: {}", claim(&links[0].from, links[0].kind == LinkKind::Weak), told.join(", "))
    }
}
