//! The rater's forcing chains as steps, which explanations fall back on.

use super::board::{Board, Effect};
use super::chains::{Chain, Chains, Graph, Inference, Line, Statement, Via, Wanted};
use super::geometry::Geometry;
use crate::model::{Candidate, Link, LinkKind, Meter, OutOfTime, Position, Step, Technique};
use crate::technique::{Forcing, ForcingPattern, NamedPattern};

/// Up to `limit` steps of a forcing technique: the shortest chain for each conclusion, the shortest first.
pub fn forcing_steps(
    technique: Technique,
    kind: Forcing,
    position: &Position,
    limit: usize,
    meter: &Meter,
) -> Result<Vec<Step>, OutOfTime> {
    let lines = match kind {
        Forcing::Linear => vec![Line::Linear],
        Forcing::Nishio => vec![Line::Nishio],
        Forcing::Multiple => vec![Line::Multiple],
        Forcing::Dynamic => vec![Line::Dynamic(0)],
        Forcing::Nested => (1..=5).map(Line::Dynamic).collect(),
    };
    let geometry = &Geometry::shared(position.layout());
    let board = Board::new(geometry, position);
    let mut search = Chains::new(meter);
    let graph = Graph::new(&board);
    for line in lines {
        // Whatever a cycle strikes, a forcing chain strikes too, but the best of a line may be a cycle.
        let wanted = if limit > 1 || line == Line::Linear { Wanted::Each } else { Wanted::Best };
        let mut chains = search.search(&graph, line, wanted)?;
        chains.retain(|chain| chain.technique == technique);
        if !chains.is_empty() {
            return Ok(chains.iter().take(limit).map(|chain| step(&graph, chain)).collect());
        }
    }
    Ok(Vec::new())
}

fn step(graph: &Graph, chain: &Chain) -> Step {
    let layout = &graph.board.geometry.layout;
    let candidate = |statement: Statement| layout.candidate(graph.mark(statement.node()));
    let candidates = |statements: &mut dyn Iterator<Item = Statement>| {
        let mut candidates: Vec<Candidate> = statements.map(candidate).collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    };
    let inferences = || chain.branches.iter().flatten();
    let assumptions = inferences().filter(|inference| matches!(inference.via, Via::Assumption));
    // The two sides of a contradiction follow from one assumption, and are told as one.
    let clash = match &chain.branches[..] {
        [first, second] if first[0].statement == second[0].statement.opposite() => Some(first[0].statement),
        _ => None,
    };
    let link = |Inference { statement, premise, via }| {
        let (kind, house) = match via {
            Via::Assumption => return None,
            Via::Rivalry => (LinkKind::Weak, None),
            Via::Group(group) => (LinkKind::Strong, graph.board.house_of(group.into()).map(|(house, _)| house)),
            Via::InnerMove(technique) => (LinkKind::Nested(technique), None),
        };
        Some(Link { from: vec![candidate(premise)], to: vec![candidate(statement)], kind, house })
    };
    let told_together = chain.branches.chunks(if clash.is_some() { 2 } else { 1 });
    let branches = told_together.map(|branches| forwards(branches).into_iter().filter_map(link).collect()).collect();
    let statements = || inferences().map(|inference| inference.statement);
    let pattern = ForcingPattern {
        digits: statements().map(|statement| candidate(statement).digit).collect(),
        case_house: Vec::from_iter(chain.split.and_then(|group| graph.board.house_of(group)).map(|(house, _)| house)),
        assumed: candidates(&mut assumptions.map(|inference| inference.statement)),
        contradiction: candidates(&mut clash.into_iter()),
        found_true: candidates(&mut statements().filter(|statement| statement.is_on())),
        found_false: candidates(&mut statements().filter(|statement| !statement.is_on())),
        branches,
    };
    let (placements, eliminations) = match &chain.effect {
        Effect::Place(mark) => (vec![layout.candidate(*mark)], Vec::new()),
        Effect::Strike(marks) => (Vec::new(), marks.iter().map(|&mark| layout.candidate(mark)).collect()),
    };
    Step::new(chain.technique, placements, eliminations, pattern.into_pattern())
}

/// The inferences of some branches, each once, and after those of its premises.
fn forwards(branches: &[Vec<Inference>]) -> Vec<Inference> {
    fn tell(statement: Statement, branch: &[Inference], told: &mut Vec<Inference>) {
        let own = || branch.iter().filter(|inference| inference.statement == statement);
        if !told.iter().any(|inference| inference.statement == statement) {
            for inference in own().filter(|inference| inference.premise != statement) {
                tell(inference.premise, branch, told);
            }
            told.extend(own());
        }
    }
    let mut told = Vec::new();
    branches.iter().for_each(|branch| tell(branch[0].statement, branch, &mut told));
    told
}
