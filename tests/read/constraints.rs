//! Constraints as ninefold's own JSON.

use ninefold::*;
use serde_json::{Value, json};

fn refusal(constraint: Value) -> String {
    Constraint::list_from_json(&json!([{ "type": "no-other-xv" }, constraint])).unwrap_err().to_string()
}

#[test]
fn each_type_has_an_example_that_reads_back_and_fits_a_classic_grid() {
    for entry in Constraint::catalogue() {
        let text = serde_json::to_string(entry.example()).unwrap();
        assert_eq!(&serde_json::from_str::<Constraint>(&text).unwrap(), entry.example());
        let layout = Layout::builder(9).constraint(entry.example().clone()).build().unwrap();
        assert!(Solver::new().first(true).solve(&Puzzle::new(Grid::empty(&layout))).solution().is_some(), "{text}");
    }
}

#[test]
fn the_type_comes_first_and_optional_fields_are_left_out() {
    let cells = [Cell::new(1, 1), Cell::new(1, 2)];
    let text = |constraint: Constraint| serde_json::to_string(&constraint).unwrap();
    assert_eq!(text(Constraint::Cage { cells: cells.into(), sum: None }), r#"{"type":"cage","cells":["r1c1","r1c2"]}"#);
    assert_eq!(
        text(Constraint::Sum { terms: vec![(2, cells[0]), (-1, cells[1])], total: -3 }),
        r#"{"type":"sum","cells":["r1c1","r1c2"],"weights":[2,-1],"total":-3}"#
    );
    assert_eq!(
        text(Constraint::relation(cells, |a, b| u32::from(a.get()) == 12 * u32::from(b.get()))),
        r#"{"type":"relation","cells":["r1c1","r1c2"],"pairs":[[12,1],[24,2]]}"#
    );
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let sequence = |states: Value| json!({ "type": "sequence", "cells": ["r1c1"], "automaton": states });
    let cases = [
        (json!(7), ": found 7 where an object is needed"),
        (json!({}), ".type: this field is missing"),
        (
            json!({ "type": "Cage" }),
            r#".type: found "Cage" where a type of constraint is needed; the types are cage, "#,
        ),
        (json!({ "type": "cage" }), ".cells: this field is missing"),
        (json!({ "type": "cage", "cells": "r1c1" }), r#".cells: found "r1c1" where a list is needed"#),
        (json!({ "type": "cage", "cells": ["r1c1", 5] }), r#".cells[1]: found 5 where a cell such as "r3c5""#),
        (json!({ "type": "cage", "cells": [], "sum": -1 }), ".sum: found -1 where a whole number from 0"),
        (
            json!({ "type": "cage", "cells": [], "total": 1 }),
            ".total: there is no such field; the fields are type, cells, sum",
        ),
        (json!({ "type": "x", "cells": ["r1c1"] }), r#".cells: found ["r1c1"] where a list of two cells is needed"#),
        (json!({ "type": "quadruple", "cells": [], "digits": [257] }), ".digits[0]: found 257 where a digit"),
        (
            json!({ "type": "sum", "cells": [], "weights": [1], "total": 0 }),
            ".weights: found [1] where a weight for each",
        ),
        (sequence(json!([])), ".automaton: found [] where a list of one state or more is needed"),
        (
            sequence(json!([{ "accepting": true, "moves": [{ "digits": [1], "to": 1 }] }])),
            ".automaton[0].moves[0].to: found 1 where a state from 0 to 0 is needed",
        ),
    ];
    for (constraint, expected) in cases {
        let message = refusal(constraint);
        assert!(message.starts_with(&format!("constraints[1]{expected}")), "{message}");
    }
    let error = Constraint::list_from_json(&json!("cage")).unwrap_err();
    assert_eq!(error.to_string(), r#"constraints: found "cage" where a list is needed"#);
}

#[test]
fn nested_shifts_add_up_even_by_way_of_cells_off_the_grid() {
    let shifted = |down: i8, member| json!({ "type": "replicate", "shifts": [[down, 0]], "constraints": [member] });
    for (outer, inner, row) in [(10, -9, 2), (5, -3, 3)] {
        let rule = shifted(outer, shifted(inner, json!({ "type": "one-of", "cell": "r1c1", "digits": [4] })));
        let puzzle = crate::only_record(json!({ "puzzle": ".".repeat(16), "constraints": [rule] })).puzzle;
        let solution = ninefold::Solver::new().first(true).solve(&puzzle).into_solution().unwrap();
        assert_eq!(solution.to_string().chars().nth(4 * (row - 1)), Some('4'));
        assert!(puzzle.is_solved_by(&solution));
    }
}

#[test]
fn a_shift_off_the_grid_is_named_with_the_cell_as_written() {
    let member = Constraint::OneOf { cell: Cell::new(1, 1), digits: vec![Digit::new(4).unwrap()] };
    let rule = Constraint::Replicate { constraints: vec![member], shifts: vec![[1, 0], [-2, 0]] };
    let message = Layout::builder(4).constraint(rule).build().unwrap_err().to_string();
    assert!(message.contains("the shift [-2, 0]") && message.contains("r1c1") && !message.contains("255"), "{message}");
}
