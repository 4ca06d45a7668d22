//! Killers as forums post them, and as people type them.

use ninefold::Variant;
use serde_json::json;

use crate::*;

const MAP: &str = "AABB\nCCDD\nEEFF\nGGHH\n";

#[test]
fn a_typed_killer_reads_the_same_however_its_sums_are_written() {
    let expected = constraints(format!("{MAP}A=3 B=7 C=7 D=3 E=3 F=7 G=7 H=3"));
    assert_eq!(expected[2], json!({ "type": "cage", "cells": ["r2c1", "r2c2"], "sum": 7 }));
    let sums = |each: &str, between: &str| {
        let sum = |(letter, sum): (char, u32)| each.replace('L', &letter.to_string()).replace('N', &sum.to_string());
        Vec::from_iter(('A'..).zip([3, 7, 7, 3, 3, 7, 7, 3]).map(sum)).join(between)
    };
    for text in [
        format!("{MAP}\n{}\n", sums("L: N", "\n")),
        format!("Monday's killer\n\n{MAP}\nSums:\n{}\n", sums("L N", "\r\n")),
        format!("{MAP}Sums: {}.\n", sums("L = N", ", ")),
        format!("{}\n\n{MAP}", sums("L=N", "; ")),
        format!("{}{}", MAP.to_lowercase(), sums("LN", " ")),
        format!("A A | B B\nC C | D D\n----+----\nE E | F F\nG G | H H\n{}", sums("L=N", " ")),
        format!("Week\n{MAP}{}\n", sums("N=L", "\n")),
        format!("A,A,B,B\nC,C,D,D\nE,E,F,F\nG,G,H,H\n,,,\n{}\n", sums("L,N,,", "\n")),
        format!("{MAP}\n| Cage | Sum |\n|---|---|\n{}\n", sums("| L | N |", "\n")),
        format!("{MAP}{}\n{}\n", sums("L", " "), sums("N", " ")),
        "AABB  A=3 B=7\nCCDD  C=7 D=3\nEEFF  E=3 F=7\nGGHH  G=7 H=3\n".into(),
        "1 1 2 2\n3 3 4 4\n5 5 6 6\n7 7 8 8\n1=3 2=7 3=7 4=3 5=3 6=7 7=7 8=3\n".into(),
        // Letters are used again for cages that do not touch.
        "AABB\nCCDD\nAABB\nCCDD\nA=3 B=7 C=7 D=3 A=3 B=7 C=7 D=3".into(),
    ] {
        assert_eq!(constraints(&text), expected, "{text}");
    }
    for clue in ["\nGivens:\nr1c1=2\n", "r1c1=2 (given)\n"] {
        assert_eq!(read(format!("{MAP}{}\n{clue}", sums("L=N", " "))), ["2..............."]);
    }
    assert_eq!(read(format!("r1c1=2\n\n{MAP}{}\n", sums("L=N", " "))), ["2..............."]);
    let one = format!("{MAP}{} r1c1=2\n", sums("L=N", " "));
    let sums_first = format!("{}\n{MAP}r1c1=2\n", sums("L=N", " "));
    for one in [one, sums_first] {
        assert_eq!(read(format!("{one}\n{one}{one}")), ["2..............."; 3]);
    }
}

#[test]
fn a_slip_in_a_typed_killer_is_named() {
    let sums = "A=3 B=7 C=7 D=3 E=3 F=7 G=7";
    assert_refused(format!("{MAP}{sums}"), "line 1: this killer has no sum for the cage H at r4c3");
    assert_refused(format!("{MAP}{sums} H=3\nr1v1=2"), "line 6: this killer has \"r1v1=2\" where a sum");
    assert_refused(format!("{MAP}{sums} H=1O"), "line 5: this killer has \"H=1O\" where a sum");
    assert_refused(MAP, "has no sum for the cage A at r1c1; write it as A=12");
    assert_refused(format!("{MAP}{sums} H=3 K=4"), "line 5: this killer has a sum for K, but no such cage");
    assert_refused(format!("{MAP}{sums} H=3 H=4"), "needs a sum for each cage H (at r4c3), and has 2");
    assert_refused(format!("AABB\nCCD\nEEFF\nGGHH\n{sums} H=3"), "has 3 cells in row 2 of its map");
    assert_refused(format!("AABB\nCCDD\nEEFF\nGGHA\n{sums} H=3"), "each cage A (at r1c1, r4c4), and has 1");
}

#[test]
fn a_killer_from_a_forum_is_read_even_where_its_line_is_broken() {
    let numbers = String::from_iter((0..81).map(|cell| format!("{}:", if cell < 2 { 3 * 256 + 1 } else { 0 })));
    let cage = json!([{ "type": "cage", "cells": ["r1c1", "r1c2"], "sum": 3 }]);
    assert_eq!(constraints(format!("Code: \"3x3::k:{numbers}\" enjoy")), cage);
    assert_eq!(constraints(format!("3x3::k:{}\n{}", &numbers[..6], &numbers[6..])), cage);
    assert_eq!(only_record(format!("3x3:d:k:{numbers}")).puzzle.layout().variants(), [Variant::Diagonal]);
    assert_refused(format!("3x3::k:{}", &numbers[4..]), "found 80 cells where 81 are needed");
}
