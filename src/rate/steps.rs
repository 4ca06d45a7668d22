//! The rater's forcing chains as steps, which explanations fall back on.

use super::board::{Board, Effect};
use super::chains::{Chain, Chains, Graph, Inference, Line, Statement, Via, Wanted};
use super::geometry::Geometry;
use crate::model::{Candidate, Link, LinkKind, Meter, OutOfTime, Part, Pattern, Position, Role, Step, Technique};

/// The shortest chain of a forcing technique, or with `all` the shortest for each conclusion.
pub fn forcing_steps(
    technique: Technique,
    position: &Position,
    all: bool,
    meter: &Meter,
) -> Result<Vec<Step>, OutOfTime> {
    let lines = match technique {
        Technique::ForcingChain => vec![Line::Linear],
        Technique::Nishio => vec![Line::Nishio],
        Technique::MultipleForcingChain => vec![Line::Multiple],
        Technique::DynamicForcingChain => vec![Line::Dynamic(0)],
        Technique::NestedForcingChain => (1..=5).map(Line::Dynamic).collect(),
        _ => Vec::new(),
    };
    let geometry = &Geometry::shared(position.layout());
    let (board, mut search) = (Board::new(geometry, position), Chains::new(meter));
    let graph = Graph::new(&board);
    for line in lines {
        // Whatever a cycle strikes, a forcing chain strikes too, but the best of a line may be a cycle.
        let wanted = if all || line == Line::Linear { Wanted::Each } else { Wanted::Best };
        let mut chains = search.search(&graph, line, wanted)?;
        chains.retain(|chain| chain.technique == technique);
        if !chains.is_empty() {
            return Ok(chains.iter().take(if all { usize::MAX } else { 1 }).map(|chain| step(&graph, chain)).collect());
        }
    }
    Ok(Vec::new())
}

fn step(graph: &Graph, chain: &Chain) -> Step {
    let layout = &graph.board.geometry.layout;
    let candidate = |statement: Statement| layout.candidate(graph.mark(statement.node()));
    let part = |role: Role, statements: &mut dyn Iterator<Item = Statement>| {
        let mut candidates: Vec<Candidate> = statements.map(candidate).collect();
        candidates.sort_unstable();
        candidates.dedup();
        Some(Part { role, candidates }).filter(|part| !part.candidates.is_empty())
    };
    let inferences = || chain.branches.iter().flatten();
    let assumptions = inferences().filter(|inference| matches!(inference.via, Via::Assumption));
    // The two sides of a contradiction follow from one assumption, and are told as one.
    let clash = match &chain.branches[..] {
        [first, second] if first[0].statement == second[0].statement.opposite() => Some(first[0].statement),
        _ => None,
    };
    let parts = [
        part(Role::Core, &mut assumptions.map(|inference| inference.statement)),
        part(Role::Contradiction, &mut clash.into_iter()),
        part(Role::On, &mut inferences().map(|inference| inference.statement).filter(|statement| statement.is_on())),
        part(Role::Off, &mut inferences().map(|inference| inference.statement).filter(|statement| !statement.is_on())),
    ];
    let link = |Inference { statement, premise, via }| {
        let (kind, house) = match via {
            Via::Assumption => return None,
            Via::Rivalry => (LinkKind::Weak, None),
            Via::Group(group) => (LinkKind::Strong, graph.board.house_of(group.into()).map(|(house, _)| house)),
            Via::Help(technique) => (LinkKind::Nested(technique), None),
        };
        Some(Link { from: vec![candidate(premise)], to: vec![candidate(statement)], kind, house })
    };
    let told_together = chain.branches.chunks(if clash.is_some() { 2 } else { 1 });
    let chains: Vec<Vec<Link>> =
        told_together.map(|branches| forwards(branches).into_iter().filter_map(link).collect()).collect();

    let mut houses = Vec::from_iter(chain.split.and_then(|group| graph.board.house_of(group)).map(|(house, _)| house));
    for house in chains.iter().flatten().filter_map(|link| link.house) {
        houses.extend((!houses.contains(&house)).then_some(house));
    }
    let mut cells: Vec<_> = inferences().map(|inference| candidate(inference.statement).cell).collect();
    cells.sort_unstable();
    cells.dedup();
    let digits = inferences().map(|inference| candidate(inference.statement).digit).collect();
    let (placements, eliminations) = match &chain.effect {
        Effect::Place(mark) => (vec![layout.candidate(*mark)], Vec::new()),
        Effect::Strike(marks) => (Vec::new(), marks.iter().map(|&mark| layout.candidate(mark)).collect()),
    };
    let pattern =
        Pattern { houses, cells, digits, parts: parts.into_iter().flatten().collect(), chains, ..Pattern::default() };
    Step { technique: chain.technique, placements, eliminations, pattern }
}

/// The inferences of some branches, each once, and after those of its premises.
fn forwards(branches: &[Vec<Inference>]) -> Vec<Inference> {
    fn tell(statement: Statement, branch: &[Inference], told: &mut Vec<Inference>) {
        let own = || branch.iter().filter(|inference| inference.statement == statement);
        if !told.iter().any(|inference| inference.statement == statement) {
            own()
                .filter(|inference| inference.premise != statement)
                .for_each(|inference| tell(inference.premise, branch, told));
            told.extend(own());
        }
    }
    let mut told = Vec::new();
    branches.iter().for_each(|branch| tell(branch[0].statement, branch, &mut told));
    told
}
