use proptest::prelude::*;

use ninefold::*;

use crate::support::*;

#[test]
fn every_name_reads_back() {
    assert!(
        (2..25)
            .flat_map(|size| [Technique::NakedSubset(size), Technique::HiddenSubset(size)])
            .chain(Technique::LADDER.iter().copied())
            .all(|technique| technique.to_string().parse() == Ok(technique))
    );
    assert_eq!("naked-twins".parse(), Ok(Technique::NakedSubset(2)));
    assert_eq!("hidden-subset-3".parse(), Ok(Technique::HiddenSubset(3)));
    assert_eq!("BUG+1".parse(), Ok(Technique::BugPlusOne));
    assert_eq!("simple-colours-trap".parse(), Ok(Technique::ColorTrap));
    assert!("naked-subset-1".parse::<Technique>().is_err());
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn no_step_contradicts_any_solution(puzzle in any_puzzle()) {
        let (position, solutions) = (Position::new(&puzzle), reference_solutions(&puzzle, 20));
        let holds = |solution: &str, cell: Cell, digit: Digit| {
            solution.as_bytes()[puzzle.layout().index_of(cell).unwrap()] == digit.symbol() as u8
        };
        let needs_no_uniqueness = Technique::LADDER.iter().copied().filter(|technique| !technique.assumes_uniqueness() && !technique.is_forcing());
        for technique in needs_no_uniqueness.chain([Technique::NakedSubset(5), Technique::HiddenSubset(5)]) {
            for step in probe::steps(technique, &puzzle, &position) {
                let moves = || step.placements.iter().chain(&step.eliminations);
                assert!(moves().count() > 0 && moves().all(|m| position.candidates(m.cell).contains(m.digit)));
                for solution in &solutions {
                    assert!(step.placements.iter().all(|m| holds(solution, m.cell, m.digit)), "{step:?}");
                    assert!(!step.eliminations.iter().any(|m| holds(solution, m.cell, m.digit)), "{step:?}");
                }
            }
        }
    }
}
