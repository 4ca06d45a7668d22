use proptest::prelude::*;

use ninefold::textbook::*;
use ninefold::*;

use crate::support::{ESSAY_IMPOSSIBLE, any_puzzle, basic_techniques, cases, digits_of_bits, reference_solutions};

// The puzzles that the essay names. The last two are by Arto Inkala.
const GRID1: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const GRID2: &str = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......";
const INKALA_2006: &str = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4.";
const INKALA_2010: &str = "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..";

fn settled(textbook: &Textbook, puzzle: &Puzzle) -> Position {
    let (Propagated::Settled(position), _) = textbook.propagate(puzzle, &mut ()) else {
        panic!("{puzzle} did not settle")
    };
    position
}

#[test]
fn the_named_puzzles_take_the_effort_of_the_essay() {
    let named = [
        (GRID1, "483921657967345821251876493548132976729564138136798245372689514814253769695417382", (0, 1)),
        (GRID2, "417369825632158947958724316825437169791586432346912758289643571573291684164875293", (25, 9)),
        (INKALA_2006, "859612437723854169164379528986147352375268914241593786432981675617425893598736241", (8, 4)),
        (INKALA_2010, "145327698839654127672918543496185372218473956753296481367542819984761235521839764", (21, 8)),
    ];
    for (puzzle, solution, guesses_and_depth) in named {
        let (outcome, effort) = Textbook::new().solve(&puzzle.parse().unwrap(), &mut ());
        assert_eq!(outcome.solution().unwrap().to_string(), solution);
        assert_eq!((effort.guesses, effort.depth), guesses_and_depth);
    }
}

#[test]
fn propagation_leaves_grid2_with_61_open_cells() {
    let position = settled(&Textbook::new(), &GRID2.parse().unwrap());
    assert_eq!(position.possibilities().filter(|digits| digits.len() > 1).count(), 61);
    assert_eq!(
        format!("{:.2e}", position.possibilities().map(|digits| digits.len() as f64).product::<f64>()),
        "4.63e38"
    );
    assert_eq!(position.candidates(Cell::new(1, 2)).to_string(), "1679");
}

#[test]
fn the_impossible_puzzle_stalls_until_the_budget_is_spent() {
    let textbook = Textbook::new().budget(Budget::new().work(200));
    assert_eq!(textbook.solve(&ESSAY_IMPOSSIBLE.parse().unwrap(), &mut ()).0, Outcome::GaveUp);
}

#[test]
fn plain_backtracking_does_not_look_ahead() {
    let puzzle: Puzzle = INKALA_2010.parse().unwrap();
    let guesses = |rules: &[Technique]| {
        Textbook::new().cell_order(CellOrder::First).rules(rules).solve(&puzzle, &mut ()).1.guesses
    };
    let never_applies = Technique::NakedSubset(20);
    assert!(guesses(&[]) > 2 * guesses(&[never_applies]));
}

#[test]
fn a_dearer_rule_waits_until_the_cheaper_ones_have_run_out() {
    let rules: Vec<Technique> = basic_techniques()[..8].to_vec();
    let mut reversed = rules.clone();
    reversed.reverse();
    let (mut before, mut last_step, mut used) = (None::<Position>, None, Vec::new());
    Textbook::new().rules(&reversed).solve(&INKALA_2010.parse().unwrap(), &mut |event: Event, position: &Position| {
        if let Event::Placement { step, .. } | Event::Elimination { reason: Reason::Step(step), .. } = event
            && last_step.replace(step.clone()).as_ref() != Some(step)
        {
            let mut cheaper = rules.iter().take_while(|&&rule| rule != step.technique);
            let before: &Position = before.as_ref().unwrap();
            let puzzle = Puzzle::new(before.placed().clone());
            assert!(cheaper.all(|&rule| probe::first_step(rule, &puzzle, before).is_none()));
            used.push(step.technique);
        }
        before = Some(position.clone());
    });
    assert!(rules[..5].iter().all(|rule| used.contains(rule)), "{used:?}");
}

#[test]
fn the_least_constraining_digit_goes_first() {
    let layout = Layout::square(4).unwrap();
    let textbook = Textbook::new().rules(&[]).cell_order(CellOrder::First).value_order(ValueOrder::LeastConstraining);
    for (own, first) in [(0b1111, 3), (0b1011, 4), (0b0011, 1)] {
        let mut marks = vec![layout.digits(); 16];
        [marks[0], marks[1], marks[4]] = [own, 0b0011, 0b1011].map(digits_of_bits);
        let mut guesses = Vec::new();
        textbook.solve(&Puzzle::from_marks(&layout, marks).unwrap(), &mut |event: Event, _: &Position| {
            if let Event::Guess { guess, .. } = event {
                guesses.push(guess.digit.get());
            }
        });
        assert_eq!(guesses[0], first);
    }
}

#[test]
fn random_puzzles_follow_the_essay() {
    let layout = Layout::classic();
    let puzzles: Vec<Puzzle> =
        (0..3000).map(|i| random_puzzle(&layout, 17, &mut Random::for_item(1, i)).unwrap()).collect();
    for puzzle in &puzzles {
        let digits: DigitSet = puzzle.clues().filled().map(|(_, digit)| digit).collect();
        assert!(puzzle.clues().filled().count() >= 17 && digits.len() >= 8 && puzzle.clashes().is_empty());
    }
    let unsolvable = Solver::new().count_batch(&puzzles, 1).iter().filter(|&&count| count == Count::Exactly(0)).count();
    assert!((1..15).contains(&unsolvable), "{unsolvable}");
    assert_eq!(random_puzzle(&layout, 82, &mut Random::new(1)), None);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn every_choice_finds_a_solution_if_there_is_one_and_its_trace_adds_up(
        puzzle in any_puzzle(),
        rules in prop::sample::subsequence(basic_techniques(), 0..5),
        cell_order in prop::sample::select(CellOrder::ALL),
        value_order in prop::sample::select(ValueOrder::ALL),
    ) {
        let textbook = Textbook::new().rules(&rules).cell_order(cell_order).value_order(value_order);
        let (mut guesses, mut backtracks, mut eliminations, mut in_force) = (0, 0, 0, Vec::new());
        let (outcome, effort) = textbook.solve(&puzzle, &mut |event: Event, _: &Position| match event {
            Event::Guess { guess, depth, .. } => {
                guesses += 1;
                in_force.push(guess);
                assert_eq!(in_force.len(), depth);
            }
            Event::Backtrack { guess, .. } => {
                backtracks += 1;
                assert_eq!(in_force.pop(), Some(guess));
            }
            Event::Elimination { .. } => eliminations += 1,
            _ => {}
        });
        prop_assert_eq!(outcome.solution().map(|grid| puzzle.is_solved_by(grid)), reference_solutions(&puzzle, 1).first().map(|_| true));
        prop_assert_eq!((effort.guesses, effort.backtracks), (guesses, backtracks));
        prop_assert_eq!(effort.eliminations.iter().map(|(_, count)| count).sum::<u64>(), eliminations);
    }
}
