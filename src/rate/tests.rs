use std::time::Duration;

use super::*;
use crate::testing::*;
use crate::{Grid, Random};

/// Puzzles with the ratings that Sudoku Explainer 1.2.1 gives them. Some are from the public-domain Sudoku Exchange bank.
const RATED: &[(&str, &str)] = &[
    ("...1..7.4.549....1...........13.58.9....8..4...6.7....3..4..1..........8.4.86...3", "1.2/1.2/1.2"),
    (".7..6..2.......16..4...2..95.....3...3.....97.2.38..5...3.......51.3..8.4.8..7...", "1.7/1.5/1.5"),
    (".3....257.5...3...46...2..............1.7.9.8...9...652...4678...4..91......3....", "2.0/1.2/1.2"),
    ("...4813..2......48.....75..549..6...863................9........8.7..95.7..52..3.", "2.3/1.2/1.2"),
    (".1..2.......3..8.7.......949..6.2.8.74.9......5..1.2..........249..5...........6.", "2.5/1.2/1.2"),
    (".8.5.........74...435.....8.......73.9.41.2.....7...9...9...16..26......8..3.1...", "2.8/1.2/1.2"),
    (".29.6...1..4.1...9.8.9.3.6....1.98..7....2.........1...6.....2...8.5......1....75", "3.2/1.2/1.2"),
    ("9..3.7..1...1...2.6..............1...........8.32..5.6.3.7.1..2.9.65.8...4...3.5.", "3.8/1.2/1.2"),
    (".....3...495..6...2....96.......139.1...9....86....75...8.7.....4.....6.6..4...8.", "4.0/1.2/1.2"),
    ("1..7....5....4..2.....96..4...469...3..5....1..9......75.28.36.91.....7..8.......", "4.4/1.2/1.2"),
    (".........1.84....92...9.....4....8.23.961..7.....7......5..6.2......7.3...42...91", "4.5/1.2/1.2"),
    (".8.5.3.......6......2.1..6..7...49..2.....75..3..2....15..3.6.....1...95.....9..3", "4.6/1.2/1.2"),
    (".1....8....365.........45........9...814....25..76..841........4....7....39.85...", "4.7/1.2/1.2"),
    ("..4.............6..28..6513....2..7...73.....3.15.9......8....1.4.2...8...5.....7", "5.0/1.2/1.2"),
    (".6.8.2.3..3.1.7.6.2.......13.19.65.2.4..8..1..7..2..8....764....14...69..........", "5.2/1.2/1.2"),
    (".8.......73.9.8...2.............5..39.48...651.......7........9..15.3....42.7.13.", "5.4/1.2/1.2"),
    (".4....8...5.97......32..........427.6....9....7..2.3.51........8.....7.3...68..9.", "5.6/1.2/1.2"),
    ("2....8........9.675.3.7.......682..........4....1..972.1.......4...9.2...28..43..", "5.7/1.2/1.2"),
    (".3.5.1.2.....6..4...7....9..9.4....63..8....775........8....3...71.....95...2.1..", "5.8/1.2/1.2"),
    ("1...4.59.78.2..........18.....7...6...6..43......9..258.....6....2.....954.6....7", "6.2/1.2/1.2"),
    ("....29..4..8.4..7..7.3........9.4.......8.3..72.......4.7....6.69............18..", "6.5/1.2/1.2"),
    ("..4.29....1.7.82..8..6....9..7...428..29.....1..3..9........7..2.6....1.5...6....", "6.6/1.2/1.2"),
    ("5.4....3....92....6....4..89..2...7..4...6.....8.5..4....4.........3.9..16...8..2", "6.8/1.2/1.2"),
    ("..7.4...3..436...9......54..8..957..5..1.8..4..647..8..28......7...563..3...8.9..", "7.0/1.2/1.2"),
    ("2.......7.1.3...2...32.69....2.4.79....7.5....61.8.5....58.72...2...1.7.8.......3", "7.2/1.2/1.2"),
    (".26..9..5..1.7..64....4.8......3...174........5..6.3..8.....9...6........19.87..2", "7.5/1.2/1.2"),
    (".........5..834..1.9.1.6.5.9..427..8..79685...........6.9...8.2.2..9..7...5...6..", "7.7/1.2/1.2"),
    ("....93.51..61....9......7...8...59.7...8.6...4.79...8...1......6....12..92.46....", "8.3/1.2/1.2"),
    ("..29......3..1..576...853..8....1.9...........9.7....4..132...624..5..3......75..", "8.6/1.2/1.2"),
    ("8.9..7..1.2.58..3.........66......8..8..3..6..4......75.........7..52.4.4..7..3.2", "8.9/1.2/1.2"),
    ("76....8..1...2......3.9......24..39.....1...4.4...95....8....63.9..8.1.......57..", "9.2/1.5/1.5"),
    (ESCARGOT, "10.5/1.2/1.2"),
];

#[test]
fn ratings_are_those_of_sudoku_explainer() {
    for (puzzle, expected) in RATED {
        let Assessment { er, ep, ed, is_comparable, .. } = Rater::new().rate(&puzzle.parse().unwrap()).unwrap();
        assert_eq!((format!("{er}/{ep}/{ed}").as_str(), is_comparable), (*expected, true), "{puzzle}");
    }
}

#[test]
fn a_cap_stops_exactly_the_puzzles_above_it() {
    for (puzzle, expected) in &RATED[..RATED.len() - 1] {
        let (puzzle, er) = (puzzle.parse().unwrap(), expected[..3].parse::<Rating>().unwrap());
        assert_eq!(Rater::new().cap(er).rate(&puzzle).map(|assessment| assessment.er), Ok(er));
        assert_eq!(Rater::new().cap(Rating::from_tenths(er.tenths() - 1)).rate(&puzzle), Err(NoAnswer::AboveCap));
    }
}

#[test]
fn every_move_is_sound_on_every_layout() {
    let (mut random, budget) = (Random::new(8), Budget::default());
    let meter = budget.meter();
    for layout in layouts() {
        let geometry = Geometry::new(&layout);
        for _ in 0..if layout.size() <= 6 { 60 } else { 6 } {
            let (puzzle, solution) = minimal_puzzle(&layout, &mut random);
            let is_true = |mark: &crate::model::Mark| solution.digits()[mark.cell] == Some(mark.digit);
            let (mut board, mut helpers) =
                (Board::new(&geometry, &Position::new(&puzzle)), Helpers::new(&layout, &meter));
            while let Some(next) = ladder::next_move(&board, &mut helpers, Rating::from_tenths(90)).unwrap() {
                match &next.effect {
                    Effect::Place(mark) => assert!(is_true(mark), "{puzzle}: {}", next.technique),
                    Effect::Strike(marks) => assert!(!marks.iter().any(is_true), "{puzzle}: {}", next.technique),
                }
                board.play(&next.effect);
            }
        }
    }
}

#[test]
fn what_cannot_be_rated_says_why() {
    assert_eq!(Rater::new().rate(&ESSAY_HARD1.parse().unwrap()), Err(NoAnswer::Multiple));
    assert_eq!(Rater::new().rate(&ESSAY_IMPOSSIBLE.parse().unwrap()), Err(NoAnswer::NoSolution));
    assert_eq!(Rater::new().timeout(Duration::ZERO).rate(&ESCARGOT.parse().unwrap()), Err(NoAnswer::GaveUp));
}

#[test]
fn a_full_grid_rates_zero_and_other_layouts_are_marked() {
    let full: Grid = random_solution(&Layout::square(6).unwrap(), &mut Random::new(1));
    let Assessment { er, technique, is_comparable, .. } = Rater::new().rate(&Puzzle::new(full)).unwrap();
    assert_eq!((er.tenths(), technique, is_comparable), (0, None, false));
}

#[test]
fn ratings_are_read_in_tenths_and_graded() {
    let grade = |text: &str| text.parse::<Rating>().map(|rating| rating.grade().to_string()).ok();
    let graded = ["1.5", "1.6", "2.5", "2.6", "4.4", "4.5", "7.4", "7.5", "11"].map(|text| grade(text).unwrap());
    assert_eq!(graded, ["easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme", "extreme"]);
    assert!(["", "7.25", "-1", "21", ".5", "7.", "x"].iter().all(|text| grade(text).is_none()));
}
