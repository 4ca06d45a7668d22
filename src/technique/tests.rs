use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::testing::*;
use crate::{Cell, Digit, Layout, Notation, Puzzle};

/// An empty classic grid in which some cells are limited to some digits.
fn limited(limits: &[(&[usize], &str)]) -> Position {
    let layout = Layout::classic();
    let mut marks = vec![layout.digits(); 81];
    for &(cells, digits) in limits {
        let digits: DigitSet = digits.bytes().filter_map(|digit| Digit::new(digit - b'0')).collect();
        cells.iter().for_each(|&cell| marks[cell] = digits);
    }
    Position::before_clues(&Puzzle::from_marks(&layout, marks).unwrap())
}

/// The reason for the first step, and how many moves it makes.
fn found(technique: Technique, limits: &[(&[usize], &str)]) -> Option<(String, usize)> {
    let position = limited(limits);
    let step = first(technique, &position)?;
    Some((Notation::new(position.layout()).reason(&step), step.placements.len() + step.eliminations.len()))
}

#[test]
fn each_technique_finds_its_pattern_and_is_silent_on_a_near_miss() {
    use Technique::*;
    type Limits<'a> = &'a [(&'a [usize], &'a str)];
    let cases: [(Technique, Limits, &str, usize, Limits); 7] = [
        (NakedSingle, &[(&[10], "4")], "it is the only candidate left in r2c2", 1, &[(&[10], "45")]),
        (
            HiddenSingle,
            &[(&[0, 1, 2, 3, 5, 6, 7, 8], "23456789")],
            "it is the only place for 1 in row 1",
            1,
            &[(&[0, 1, 2, 3, 5, 6, 7], "23456789")],
        ),
        (
            Pointing,
            &[(&[9, 10, 11, 18, 19, 20], "23456789")],
            "every place for 1 in box 1 is in row 1",
            6,
            &[(&[9, 10, 11, 18, 19], "23456789")],
        ),
        (
            Claiming,
            &[(&[3, 4, 5, 6, 7, 8], "23456789")],
            "every place for 1 in row 1 is in box 1",
            6,
            &[(&[3, 4, 5, 6, 7], "23456789")],
        ),
        (
            NakedSubset(2),
            &[(&[0, 8], "27")],
            "in row 1, r1c1 and r1c9 take only 2 and 7",
            14,
            &[(&[0], "27"), (&[8], "237")],
        ),
        (
            NakedSubset(5),
            &[(&[0, 1, 3], "123"), (&[4, 8], "145")],
            "in row 1, r1c1, r1c2, r1c4, r1c5 and r1c9 take only 1, 2, 3, 4 and 5",
            20,
            &[(&[0, 1, 3], "123"), (&[4, 8], "456")],
        ),
        (
            HiddenSubset(3),
            &[(&[1, 2, 4, 5, 7, 8], "456789")],
            "in row 1, 1, 2 and 3 fit only in r1c1, r1c4 and r1c7",
            18,
            &[(&[1, 2, 4, 5, 7], "456789"), (&[8], "356789")],
        ),
    ];
    for (technique, limits, reason, moves, near_miss) in cases {
        assert_eq!(found(technique, limits), Some((reason.to_owned(), moves)));
        assert_eq!(found(technique, near_miss), None, "{technique}");
    }
}

#[test]
fn every_name_reads_back() {
    assert!(Technique::basic().all(|technique| technique.to_string().parse() == Ok(technique)));
    assert_eq!("naked-twins".parse(), Ok(Technique::NakedSubset(2)));
    assert_eq!("hidden-subset-3".parse(), Ok(Technique::HiddenSubset(3)));
    assert!("naked-subset-1".parse::<Technique>().is_err());
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_step_contradicts_any_solution(puzzle in any_puzzle()) {
        let (position, solutions) = (Position::new(&puzzle), reference_solutions(&puzzle, 20));
        let holds = |solution: &str, cell: Cell, digit: Digit| {
            solution.as_bytes()[puzzle.layout().index_of(cell).unwrap()] == digit.symbol() as u8
        };
        for technique in Technique::basic().take(14) {
            _ = find(technique, &position, &mut |step| {
                let moves = || step.placements.iter().chain(&step.eliminations);
                assert!(moves().count() > 0 && moves().all(|m| position.candidates(m.cell).contains(m.digit)));
                for solution in &solutions {
                    assert!(step.placements.iter().all(|m| holds(solution, m.cell, m.digit)), "{step:?}");
                    assert!(!step.eliminations.iter().any(|m| holds(solution, m.cell, m.digit)), "{step:?}");
                }
                ControlFlow::<()>::Continue(())
            });
        }
    }
}
