//! Runs the example of each technique in the manual, and a near miss on which it must stay silent.

use std::collections::BTreeSet;

use ninefold::*;

const MANUAL: &str = include_str!("../../docs/techniques.md");

/// They need more than a classic grid, and have tests of their own.
const FOR_VARIANTS: [Technique; 7] = {
    use Technique::*;
    [Constraint, InniesAndOuties, LawOfLeftovers, CommonPeers, Counting, EqualCells, WhatIf]
};

/// A technique, a piece of its example, and what to put in its place.
const NEAR_MISSES: &[(&str, &str, &str)] = &[
    ("full-house", "78", "7"),
    ("hidden-single", "r1c5", "r1c56"),
    ("naked-single", "(4)", "(45)"),
    ("pointing", "r1c123", "r1c123,r2c1"),
    ("claiming", "r1c123", "r1c1234"),
    ("naked-pair", "(27)r1c19", "(27)r1c1; (237)r1c9"),
    ("naked-triple", "(13)", "(14)"),
    ("naked-quad", "(14)", "(15)"),
    ("hidden-pair", "12 in row 1: r1c19", "1 in row 1: r1c19; 2 in row 1: r1c189"),
    ("hidden-triple", "r1c147", "r1c1478"),
    ("hidden-quad", "r1c1479", "r1c14789"),
    ("x-wing", "r5c37", "r5c378"),
    ("swordfish", "r7c17", "r7c18"),
    ("jellyfish", "r7c17", "r7c18"),
    ("finned-x-wing", "r5c378", "r5c3578"),
    ("finned-swordfish", "r7c178", "r7c1578"),
    ("finned-jellyfish", "r7c178", "r7c1578"),
    ("sashimi-x-wing", "r5c389", "r5c359"),
    ("sashimi-swordfish", "r7c189", "r7c159"),
    ("sashimi-jellyfish", "r7c189", "r7c159"),
    ("skyscraper", "r5c18", "r5c28"),
    ("two-string-kite", "r37c1", "r47c1"),
    ("turbot-fish", "r7c17", "r7c37"),
    ("empty-rectangle", "r46c5", "r46c5,r4c4"),
    ("simple-colors-trap", "r37c6", "r378c6"),
    ("simple-colors-wrap", "r25c2", "r57c2"),
    ("xy-wing", "(23)", "(24)"),
    ("xyz-wing", "(23)r2c2", "(23)r5c1"),
    ("w-wing", "r9c15", "r9c159"),
    ("unique-rectangle-1", "r2c1", "r4c1"),
    ("unique-rectangle-2", "(123)r2c14", "(123)r2c1; (124)r2c4"),
    ("unique-rectangle-3", "(34)", "(35)"),
    ("unique-rectangle-4", "r2c14", "r2c149"),
    ("unique-rectangle-5", "(123)r1c4,r2c14", "(123)r1c4,r2c1; (124)r2c4"),
    ("unique-rectangle-6", "r2c14", "r2c149"),
    ("hidden-rectangle", "r12c4", "r129c4"),
    ("bug-plus-1", "741...526", "741....26"),
    ("remote-pair", "r5c59", "r5c5"),
    ("x-chain", "r4c47", "r4c478"),
    ("xy-chain", "(34)", "(345)"),
    ("aic", "r15c5", "r159c5"),
    ("grouped-aic", "r4c46", "r4c4,r6c6"),
    ("als-xz", "(34)r5c9", "(35)r5c9"),
    ("als-xy-wing", "(35)", "(36)"),
    ("sue-de-coq", "(34)", "(23)"),
    ("avoidable-rectangle-1", "r2c1=2", "r4c1=2"),
    ("avoidable-rectangle-2", "(13)", "(14)"),
    ("incomplete-rectangle", "r2c1", "r4c1"),
    ("multi-colors", "r28c6", "r278c6"),
    ("continuous-loop", "(14)", "(15)"),
    ("franken-x-wing", "r5c12", "r5c124"),
    ("franken-swordfish", "r7c17", "r7c147"),
    ("franken-jellyfish", "r7c19", "r7c159"),
    ("finned-franken-x-wing", "r1c2,r3c1", "r1c2,r3c1,r2c3"),
    ("finned-franken-swordfish", "r7c678", "r7c1678"),
    ("finned-franken-jellyfish", "r7c189", "r7c1589"),
    ("als-chain", "(45)", "(47)"),
    ("death-blossom", "(123)", "(1238)"),
    ("als-aic", "r15c9", "r159c9"),
    ("forcing-chain", "(34)", "(345)"),
    ("nishio", "r5c378", "r5c3578"),
    ("multiple-forcing-chain", "(123)", "(1234)"),
    ("dynamic-forcing-chain", "(123)", "(1236)"),
    ("case-analysis", "(123)", "(1236)"),
    // Four cells are left, and can be filled in two ways.
    (
        "nested-forcing-chain",
        "(12)r1c1; (134)r5c1; (234)r5c5; (34)r5c9",
        "grid 2957438614318659..8761925433874592166123874955492167387635241899286713541549386..",
    ),
];

fn cells(text: &str) -> Vec<Cell> {
    let block = |block: &str| {
        let (rows, columns) = block[1..].split_once('c').unwrap();
        rows.bytes()
            .flat_map(|row| columns.bytes().map(move |column| Cell::new(row - b'0', column - b'0')))
            .collect::<Vec<_>>()
    };
    text.split(',').flat_map(block).collect()
}

fn digits(text: &str) -> DigitSet {
    text.bytes().map(|digit| Digit::new(digit - b'0').unwrap()).collect()
}

fn position(example: &str) -> (Puzzle, Position) {
    let layout = Layout::classic();
    let start = example.strip_prefix("grid ").unwrap_or("");
    let puzzle: Puzzle = format!("{start:.<81}").parse().unwrap();
    let (entries, limits): (Vec<&str>, Vec<&str>) =
        example.split("; ").filter(|_| start.is_empty()).partition(|part| part.contains('='));
    let mut entered = [0; 81];
    for (cell, digit) in entries.iter().filter_map(|entry| entry.split_once('=')) {
        entered[layout.index_of(cell.parse().unwrap()).unwrap()] = digit.parse().unwrap();
    }
    let mut position = Position::with_entries(&puzzle, &Grid::new(&layout, &entered).unwrap());
    for limit in limits {
        let (targets, struck) =
            if let Some((kept, place)) = limit.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
                (cells(place), layout.digits() - digits(kept))
            } else {
                let (confined, (house, places)) =
                    limit.split_once(" in ").map(|(a, b)| (a, b.split_once(": ").unwrap())).unwrap();
                let house = layout.houses().iter().find(|known| known.to_string() == house).unwrap();
                (house.cells().iter().copied().filter(|cell| !cells(places).contains(cell)).collect(), digits(confined))
            };
        targets.into_iter().for_each(|cell| position.eliminate(cell, struck));
    }
    (puzzle, position)
}

fn moves_found(technique: Technique, example: &str) -> BTreeSet<String> {
    let (puzzle, position) = position(example);
    let steps = probe::steps(technique, &puzzle, &position);
    let notation = Notation::new(position.layout());
    steps.iter().flat_map(|step| notation.moves(step).split(", ").map(str::to_owned).collect::<Vec<_>>()).collect()
}

fn moves_stated(result: &str) -> BTreeSet<String> {
    let mut moves = BTreeSet::new();
    for part in result.split(' ') {
        let (place, rest) = part.split_at(part.find(['=', '-']).unwrap());
        for cell in cells(place) {
            moves.extend(digits(&rest[1..]).iter().map(|digit| format!("{cell}{}{digit}", &rest[..1])));
        }
    }
    moves
}

#[test]
fn each_technique_gives_what_the_manual_says_and_is_silent_on_a_near_miss() {
    let mut faults = Vec::new();
    for &technique in Technique::LADDER.iter().filter(|technique| !FOR_VARIANTS.contains(technique)) {
        let name = technique.to_string();
        let row = MANUAL.lines().find(|line| line.starts_with(&format!("| `{name}` |"))).expect(&name);
        let columns: Vec<&str> = row.split('|').map(|column| column.trim().trim_matches('`')).collect();
        let (example, found) = (columns[3], moves_found(technique, columns[3]));
        faults.extend((found != moves_stated(columns[4])).then(|| format!("{name} gives {found:?}")));

        let &(_, piece, other) = NEAR_MISSES.iter().find(|(known, ..)| *known == name).expect(&name);
        let found = moves_found(technique, &example.replace(piece, other));
        faults.extend((!found.is_empty()).then(|| format!("the near miss of {name} gives {found:?}")));
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn each_example_is_told_in_words() {
    let mut told = String::new();
    for row in MANUAL.lines().filter(|line| line.starts_with("| `") && line.matches('|').count() == 5) {
        let columns: Vec<&str> = row.split('|').map(|column| column.trim().trim_matches('`')).collect();
        let (puzzle, position) = position(columns[3]);
        let step = &probe::first_step(columns[1].parse().unwrap(), &puzzle, &position).unwrap();
        let notation = Notation::new(position.layout());
        told +=
            &format!("{}, in {}\n  {}\n", step.technique.title(), notation.whereabouts(step), notation.sentence(step));
        told.extend(notation.reasons(step).iter().map(|reason| format!("  - {reason}\n")));
        told.extend(notation.chains(step).iter().map(|chain| format!("  {chain}\n")));
    }
    snapbox::assert_data_eq!(told, snapbox::file!["examples.txt"].raw());
}
