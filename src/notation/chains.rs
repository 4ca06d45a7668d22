//! Chains as players write them.

use super::{Notation, cells_of, digits_of};
use crate::model::{Candidate, Link, LinkKind};

impl Notation {
    /// A line for each chain: in Eureka notation if none of them branches, and otherwise as a list of consequences.
    /// If the chains lead through `sets` of cells, each set is named whole.
    pub(crate) fn chains_through(&self, chains: &[Vec<Link>], sets: &[Vec<Candidate>]) -> Vec<String> {
        let chains = chains.iter().filter(|links| !links.is_empty());
        if chains.clone().all(|links| is_linear(links)) {
            chains.map(|links| self.eureka(links, sets)).collect()
        } else {
            chains.map(|links| self.consequences(links)).collect()
        }
    }

    /// `(3=7)r1c2-(7)r1c5=r4c5`
    fn eureka(&self, links: &[Link], sets: &[Vec<Candidate>]) -> String {
        let mut nodes = vec![&links[0].from];
        nodes.extend(links.iter().map(|link| &link.to));
        let digit_at = |node: usize| self.candidates(digits_of(nodes[node]));
        let sign_after = |node: usize| if links[node].kind == LinkKind::Strong { "=" } else { "-" };
        let mut text = String::new();
        // A digit is not written again while the chain stays on it.
        let mut current_digit = None;
        let mut node = 0;
        while node < nodes.len() {
            let digit = digit_at(node);
            let mut cells = cells_of(nodes[node]);
            if node + 1 < nodes.len() && digit != digit_at(node + 1) {
                // A link between two digits lies within a cell or a set, so its two nodes are written as one.
                text += &format!("({digit}{}{})", sign_after(node), digit_at(node + 1));
                current_digit = None;
                node += 1;
                cells.extend(cells_of(nodes[node]));
                let holds_both =
                    |set: &&Vec<Candidate>| nodes[node - 1].iter().chain(nodes[node]).all(|each| set.contains(each));
                let is_strong = links[node - 1].kind == LinkKind::Strong;
                cells.extend(
                    sets.iter().find(holds_both).filter(|_| is_strong).into_iter().flat_map(|set| cells_of(set)),
                );
            } else if current_digit.as_ref() != Some(&digit) {
                text += &format!("({digit})");
                current_digit = Some(digit);
            }
            text += &self.cells(cells);
            if node < links.len() {
                text += sign_after(node);
            }
            node += 1;
        }
        text
    }

    /// `if r1c2=3: r1c5=7, r4c5=2 (row 4), r6c5≠2`
    fn consequences(&self, links: &[Link]) -> String {
        let equation = |node: &[Candidate], is_true: bool| {
            let sign = if is_true { '=' } else { '≠' };
            format!("{}{sign}{}", self.node(node), self.candidates(digits_of(node)))
        };
        let is_built_on = |link: &Link| links.iter().any(|later| later.from == link.to && later.kind != LinkKind::Weak);
        let mut consequences = Vec::new();
        for link in links {
            let conclusion = equation(&link.to, link.kind == LinkKind::Strong);
            consequences.push(match (link.kind, link.house) {
                (LinkKind::Strong, Some(house)) => format!("{conclusion} ({})", self.house(house)),
                (LinkKind::Nested(technique), _) => format!("{conclusion} ({})", technique.title()),
                // What a placed digit strikes is obvious, and is written only where the chain ends with it.
                (LinkKind::Weak, _) if is_built_on(link) => continue,
                (LinkKind::Strong | LinkKind::Weak, _) => conclusion,
            });
        }
        consequences.dedup();
        let assumption = equation(&links[0].from, links[0].kind == LinkKind::Weak);
        format!("if {assumption}: {}", consequences.join(", "))
    }
}

/// Whether each link starts where the one before ends, and they are strong and weak in turn.
fn is_linear(links: &[Link]) -> bool {
    links.windows(2).all(|pair| pair[0].to == pair[1].from && pair[0].kind != pair[1].kind)
        && links.iter().all(|link| matches!(link.kind, LinkKind::Strong | LinkKind::Weak))
}
