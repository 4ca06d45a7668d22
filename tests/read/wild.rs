//! Files as public repositories have them: each is read, or refused by its cause.

use ninefold::{Cell, Format, Layout, Record, Remedy, Variant};
use serde_json::{Value, json};

use crate::structured::{SOLUTION, nested};
use crate::*;

const MAP: &str = "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

fn only(text: impl ToString) -> Record {
    read(text.to_string());
    Reader::new(text.to_string().as_bytes()).into_only_record().unwrap()
}

/// A row a line, with `cell` writing each value, 0 for a blank.
fn table(puzzle: &str, between: &str, ending: &str, cell: impl Fn(u32) -> String) -> String {
    let row =
        |row: &&str| Vec::from_iter(row.chars().map(|c| cell(c.to_digit(36).unwrap_or(0)))).join(between) + ending;
    rows(puzzle).iter().map(row).collect()
}

fn numbers(puzzle: &str) -> Value {
    let row = |row: &&str| Value::from_iter(row.chars().map(|c| c.to_digit(36).unwrap_or(0)));
    rows(puzzle).iter().map(row).collect()
}

/// A sparse puzzle that uses all its digits.
fn of_size(size: usize) -> String {
    let digit = |cell: usize| char::from_digit((cell / 3 % size + 1) as u32, 36).unwrap().to_ascii_uppercase();
    (0..size * size).map(|cell| if cell % 3 == 0 { digit(cell) } else { '.' }).collect()
}

#[test]
fn minus_one_is_a_blank_wherever_values_are_listed() {
    let cell = |value: u32| if value == 0 { "-1".to_owned() } else { value.to_string() };
    for puzzle in [PUZZLE, GAPPY, &of_size(6), &of_size(16)] {
        for (between, ending) in [(",", "\n"), (" ", "\n"), ("\t", "\n"), (", ", ",\n"), (" ", " "), (",", ",")] {
            let text = table(puzzle, between, ending, cell);
            assert_eq!(read(text.trim_end_matches(',')), [puzzle], "\n{text}");
        }
        let list = format!("[{}]", table(puzzle, ",", "],[", cell).strip_suffix(",[").unwrap());
        for text in
            [format!("[{list}"), format!(r#"{{"board": [{}}}"#, list), list.replace("],[", ",").replace("]]", "]")]
        {
            assert_eq!(read(&text), [puzzle], "\n{text}");
        }
    }
}

#[test]
fn a_sign_or_a_zero_is_never_dropped_from_a_cell() {
    for cell in ["-4", "40", ".4", "4-"] {
        let text = table(PUZZLE, ",", "\n", |value| value.to_string()).replacen('4', cell, 1);
        assert_eq!(read(text), [format!("line 1: found {cell:?} at r1c1, where a 9x9 grid needs 1 to 9 or a blank")]);
    }
    let short = table(&of_size(10), " ", "\n", |value| value.to_string()).replacen("10 0 0", "10 0", 1);
    assert_eq!(read(short), ["line 3: found a row of 9 cells where 10 are needed"]);
    assert_eq!(read(PUZZLE.replacen('5', "-5", 1)), ["line 1: found 82 cells where 81 are needed"]);
    assert_eq!(read(table(PUZZLE, ",", "\n", |value| format!("{value:02}"))), [PUZZLE]);
}

#[test]
fn a_row_may_end_in_a_comma_or_a_semicolon_at_any_size() {
    for size in [4, 6, 9, 12, 16, 25] {
        let puzzle = of_size(size);
        for (between, ending) in [(",", ",\n"), (",", ";\n"), (";", ";\n"), (", ", ",\n"), (" ", ";\n"), ("\t", "\t\n")]
        {
            let text = table(&puzzle, between, ending, |value| value.to_string());
            assert_eq!(read(text.repeat(2)), [puzzle.as_str(); 2], "\n{text}");
            assert_eq!(read(text.strip_suffix(ending).unwrap()), [puzzle.as_str()], "\n{text}");
        }
        let padded = format!("{}\n{}", ",".repeat(size), table(&puzzle, ",", ",\n", |value| value.to_string()));
        assert_eq!(read(&padded), [puzzle.as_str()], "\n{padded}");
        let packed = block(&puzzle).replace('\n', ",\n");
        assert_eq!(read(format!("2021-03-04\n{packed}")), [puzzle.as_str()], "\n{packed}");
        let gappy = table(&puzzle, ",", ",\n", |value| if value == 0 { String::new() } else { value.to_string() });
        assert_eq!(read(&gappy), [puzzle], "\n{gappy}");
    }
}

#[test]
fn source_code_and_numpy_text_are_read() {
    let body = |ending| table(PUZZLE, ", ", ending, |value| value.to_string());
    let braces = nested(PUZZLE, "{", ",", "},\n", "0").replace('[', "").replace(']', "};");
    let forms = [
        format!("{{\n{braces}"),
        format!("int grid[9][9] = {{{braces}"),
        format!("int[][] board = new int[][] {{ // easy\n{}", braces.replace("},", "}, /* a row */")),
        format!("int[][] a = {{\n{}", braces.replace('{', "new int[] {")),
        format!("let grid: [[u8; 9]; 9] = vec![{}", braces.replace('{', "vec![").replace('}', "]")),
        format!("problem(1, [{}).", braces.replace('{', "[").replace('}', "]")),
        format!("A = [{}];", body("; ").replace(',', "")),
        format!("(({})", body("),\n(").trim_end_matches(['\n', '('])),
        format!("grid:\n  - [{}", body("]\n  - [").trim_end_matches([' ', '-', '['])),
        format!("start = [|\n{}];", body("|\n")),
        format!("% a comment\nstart=[| {}];", body(" |\n").replace('0', "_")),
        format!("x = array2d(1..9, 1..9, [\n{}]);", body(",\n")),
        table(PUZZLE, " ", "\n", |value| format!("{value}.000000000000000000e+00")),
        table(PUZZLE, ",", "\n", |value| format!("{value}.00")),
        table(PUZZLE, ";", "\n", |value| format!("{value}E+00")),
        table(PUZZLE, " ", "\n", |value| if value == 0 { "nan".into() } else { format!("{value}.0") }),
    ];
    for text in forms {
        assert_eq!(read(&text), [PUZZLE], "\n{text}");
    }
    let large = of_size(16);
    let float = |value: u32| format!("{:.18e}", f64::from(value)).replace('e', "e+0");
    assert_eq!(read(table(&large, " ", "\n", float)), [large]);
}

#[test]
fn numbers_above_a_grid_and_a_remark_after_it_are_left_out() {
    for puzzle in [PUZZLE, &of_size(6), &of_size(16)] {
        for above in ["2\n3\n", "3 3\n", "1\n16\n17\n", "100 200\n9\n"]
            .into_iter()
            .filter(|above| puzzle.len() != 36 || above.len() < 9)
        {
            assert_eq!(read(format!("{above}{}", block(puzzle)).repeat(2)), [puzzle; 2], "{above}");
        }
        for remark in [" [easy]", "  (3.4)", " fairly hard", "\t[2 stars]"] {
            for grid in [block(puzzle), block(&puzzle.replace('.', "0"))] {
                assert_eq!(read(format!("{}{remark}\n\n", grid.trim_end()).repeat(2)), [puzzle; 2], "{grid}{remark}");
            }
        }
    }
}

#[test]
fn an_open_frame_has_its_cells_by_their_places() {
    let row = "| @   @   @ | @   @   @ | @   @   @ |\n+   +   +   +   +   +   +   +   +   +";
    for puzzle in [PUZZLE, GAPPY] {
        assert_eq!(read(drawn(&puzzle.replace('.', " "), row, "")), [puzzle]);
    }
}

#[test]
fn a_data_frame_may_have_a_column_for_each_cell_and_an_index() {
    let row = |puzzle: &str| table(puzzle, ",", ",", |value| value.to_string()).trim_end_matches(',').to_owned();
    for prefix in ["", "cell_", "V"] {
        let names = Vec::from_iter((0..81).map(|cell| format!("{prefix}{cell}"))).join(",");
        for index in [",", "Unnamed: 0,", "id,"] {
            assert_eq!(read(format!("{index}{names}\n0,{}\n1,{}\n", row(PUZZLE), row(GAPPY))), [PUZZLE, GAPPY]);
        }
        assert_eq!(read(format!("{names}\n{}\n", row(PUZZLE))), [PUZZLE]);
    }
}

#[test]
fn the_only_grids_of_an_object_may_have_any_key() {
    assert_eq!(read(json!({ "values": numbers(PUZZLE), "id": "0123456789abcdef" }).to_string()), [PUZZLE]);
    assert_eq!(read(json!({ "data": { "levels": [numbers(PUZZLE), numbers(GAPPY)] } }).to_string()), [PUZZLE, GAPPY]);
    assert_eq!(read(json!({ "unsolved": numbers(PUZZLE) }).to_string()), [PUZZLE]);
    for other in ["full", "solution"] {
        let record = only(json!({ "start": PUZZLE, other: numbers(SOLUTION) }));
        assert_eq!([record.puzzle.to_string(), record.solution.unwrap().unwrap().to_string()], [PUZZLE, SOLUTION]);
    }
    for key in ["groups", "regions"] {
        assert!(
            read(json!({ "start": PUZZLE, key: numbers(MAP) }).to_string())[0].contains(&format!("`{key}`, a rule"))
        );
    }
    assert_eq!(read(json!({ "solution": SOLUTION }).to_string()), ["line 1: this JSON object has no `puzzle` field"]);
}

#[test]
fn a_list_on_one_line_may_have_any_length() {
    let padding = " ".repeat(1 << 16);
    for item in
        [format!("\"{PUZZLE}\""), json!({ "puzzle": PUZZLE, "title": "é, ]" }).to_string(), numbers(PUZZLE).to_string()]
    {
        let text = format!("[{}]\n{GAPPY}", vec![item; 300].join(&format!(",{padding}")));
        let found = Vec::from_iter(Reader::new(text.as_bytes()).map(Result::unwrap));
        assert!(text.len() > 17 << 20 && found[..300].iter().all(|record| record.puzzle.to_string() == PUZZLE));
        assert_eq!((found.len(), found[300].line), (301, 2));
    }
}

#[test]
fn the_games_of_other_programs_keep_the_players_digits_apart() {
    let values = || PUZZLE.chars().map(|c| c.to_digit(10).unwrap_or(0)).enumerate();
    let s9b: String = values()
        .map(|(cell, value)| ["04", "0a", "9g"].get(cell).map_or(format!("0{value}"), |code| (*code).into()))
        .collect();
    let export = |extra: &str| {
        let cell = |(cell, value)| {
            if cell == 1 { format!("1|-|{extra}1|") } else { format!("{value}|2,7,|{extra}{}|", u8::from(value == 0)) }
        };
        format!(
            "<opensudoku version='2'><game data='version: 1&#10;{}'/></opensudoku>",
            values().map(cell).collect::<String>()
        )
    };
    let mut saved = numbers(&PUZZLE.replacen('.', "1", 1));
    saved[0][2] = json!([2, 7, 9]);
    let with_marks = [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd=S9B{s9b}"),
        format!("4+1{}:613", &PUZZLE[2..]),
        json!({ "kind": ["http://ipuz.org/sudoku#1"], "puzzle": numbers(PUZZLE), "saved": saved }).to_string(),
    ];
    for text in with_marks.iter().chain(&[export(""), export("0|")]) {
        let record = only(text);
        assert_eq!(record.puzzle.to_string(), PUZZLE);
        assert_eq!(record.position().placed().to_string(), PUZZLE.replacen('.', "1", 1));
        let marks = record.position().candidates(Cell::new(1, 3)).to_string();
        assert_eq!(marks, if with_marks.contains(text) { "279" } else { "2679" }, "{text}");
    }
    assert_eq!(read(&with_marks[0][..200]), ["line 1: found 78 cells where 81 are needed"]);
    assert_eq!(only(format!("{PUZZLE}:613")).progress, None);
}

#[test]
fn hodokus_marks_are_emphasis_and_its_clipboard_is_one_game() {
    let candidates = Format::Candidates.write(&only(PUZZLE)).unwrap();
    let marked = candidates.replacen("1679", "*16-79", 1).replacen("| 4 ", "| *4 ", 1);
    assert_eq!(only(marked).puzzle, only(&candidates).puzzle);
    assert_eq!(read(drawn(PUZZLE, "@ @ @ | @ @ @ | @ @ @", "").replacen('4', "*4", 1)), [PUZZLE]);

    let framed =
        |grid: &str| format!(" *-----------*\n{} *-----------*\n\n", drawn(grid, " |@@@|@@@|@@@|", " |---+---+---|\n"));
    let played = PUZZLE.replacen('.', "1", 1);
    let marks = Format::Candidates.write(&only(&played)).unwrap().replacen("2679", "279", 1);
    let clipboard = format!("{}{} *--------------*\n{marks}", framed(PUZZLE), framed(&played));
    assert_eq!(read(format!("{clipboard}{}", framed(GAPPY))), [PUZZLE, GAPPY]);
    let position = only(clipboard).position();
    assert_eq!([position.placed().to_string(), position.candidates(Cell::new(1, 3)).to_string()], [&played, "279"]);
}

#[test]
fn ipuz_states_rules_by_its_kind_and_its_zones() {
    let mut cells = numbers(PUZZLE);
    cells[0][0] = json!({ "value": 4 });
    let ipuz = |kind: &str, zones: Value| json!({ "kind": [format!("http://ipuz.org/sudoku/{kind}#1")], "puzzle": cells, "zones": zones });
    let with = |variant| Layout::builder(9).variant(variant).build().unwrap();
    let zone = |row: fn(u32) -> u32| json!({ "cells": Value::from_iter((1..=9).map(|column| [column, row(column)])) });
    let hyper = only(ipuz("hypersudoku", json!([]))).puzzle;
    assert_eq!((hyper.layout(), hyper.to_string().as_str()), (&with(Variant::Windoku), PUZZLE));
    for kind in ["sudoku", "diagonalsudoku"] {
        assert_eq!(only(ipuz(kind, json!([zone(|n| n), zone(|n| 10 - n)]))).puzzle.layout(), &with(Variant::Diagonal));
    }
    assert!(read(ipuz("sudoku", json!([zone(|_| 1)])).to_string())[0].contains("`zones`"));
}

#[test]
fn a_classic_game_of_solo_is_read_and_any_other_is_refused() {
    let id = "3x3:4e8a5a3j7f2e6e8a4f1g6a3a7a5b2e1a4f";
    assert_eq!(read(format!("{id}\nhttps://example.org/solo.html#{id}\n")), [PUZZLE; 2]);
    for other in ["3x3k:zzzc,aba___aa,17a11b", "3x3x:4e8a5", "9j:a1b2,_a_b", "2x3:a1b2", "3x3#123456789", &id[..20]] {
        assert!(read(other)[0].starts_with("line 1: this game ID of Solo"), "{other}");
    }
    assert_eq!(read(format!("3x3:{}", PUZZLE.replace('.', "_"))), [PUZZLE]);
}

#[test]
fn what_only_looks_like_a_puzzle_is_refused_by_its_name() {
    let clauses = "-111 -112 0\n".repeat(9);
    let cases = [
        (format!("c made by hand\np cnf 729 9\n{clauses}"), "line 2: this is a DIMACS CNF file"),
        (clauses, "line 1: this is a DIMACS CNF file"),
        (format!("puzzle,killerCages\n{PUZZLE},\"[[15, 1, 2]]\"\n"), "line 2: the puzzle has `killerCages`, a rule"),
        (format!("puzzle,is_diagonal\n{PUZZLE},True\n"), "line 2: the puzzle has `is_diagonal`, a rule"),
        (format!("puzzle,layout\n{PUZZLE},{MAP}\n"), "line 2: the puzzle has `layout`, a rule"),
        (json!({ "puzzle": PUZZLE, "antiKnight": true }).to_string(), "line 1: the puzzle has `antiKnight`, a rule"),
        (json!({ "puzzle": PUZZLE, "type": "killer" }).to_string(), "line 1: the puzzle has `type`, a rule"),
        (numbers(MAP).to_string(), "line 1: found a jigsaw's map"),
        (table(&of_size(16), " ", "\n", |value| (i64::from(value) - 1).to_string()), "line 1: the puzzle has both `0`"),
        (format!("puzzle,variant\n{PUZZLE},anti-knight\n"), "line 2: the puzzle has `variant`, a rule"),
        (
            json!({ "puzzle": PUZZLE, "thermometers": [[1, 2]] }).to_string(),
            "line 1: the puzzle has `thermometers`, a rule",
        ),
    ];
    for (text, cause) in cases {
        let found = read(&text);
        assert!(found.len() == 1 && found[0].starts_with(cause), "{found:?}");
    }
}

#[test]
fn a_column_that_only_sounds_like_a_rule_is_ignored() {
    assert_eq!(
        read(format!("puzzle,region,num_cages,cages,type,diagonal\n{PUZZLE},Europe,0,[],classic,0\n")),
        [PUZZLE]
    );
    assert_eq!(only(format!("puzzle,rules\n{PUZZLE},No repeats\n")).notes.ruleset(), Some("No repeats"));
    let told = ReadOptions::new().format(Format::Csv);
    assert_eq!(read_with(format!("puzzle,cages\n{PUZZLE},r1c1 r1c2\n"), &told), [PUZZLE]);
}

#[test]
fn a_map_of_regions_is_no_puzzle() {
    let from_zero: String = MAP.bytes().map(|label| char::from(label - 1)).collect();
    for map in [MAP, &from_zero] {
        let refusal = |line| format!("line {line}: found a jigsaw's map of regions where a puzzle is needed");
        assert_eq!(read(format!("{PUZZLE}\n{map}\n{GAPPY}\n")), [PUZZLE, &refusal(2), GAPPY]);
        assert_eq!(read(format!("{}\n{}", block(PUZZLE), block(map))), [PUZZLE, &refusal(11)]);
        assert_eq!(read(format!("{PUZZLE} {map}")), [refusal(1)]);
    }
    assert_eq!(Reader::new(MAP.as_bytes()).next().unwrap().unwrap_err().remedy(), Some(Remedy::Jigsaw));
}

#[test]
fn an_unknown_blank_mark_is_named() {
    for mark in [":", "#", "o", "@", "~", "=", "+"] {
        let puzzle = PUZZLE.replace('.', mark);
        let expected = format!("line 1: found {mark:?} at r1c2, where a 9x9 grid needs 1 to 9 or a blank");
        for text in [block(&puzzle), drawn(&puzzle, "@ @ @ @ @ @ @ @ @", ""), puzzle] {
            assert_eq!(read(&text), [expected.as_str()], "{text}");
        }
    }
}

#[test]
fn a_list_of_cages_is_no_damaged_grid() {
    type Form = fn(usize, &[(usize, usize)]) -> String;
    let forms: [Form; 4] = [
        |sum, cells| format!("{sum}{}", String::from_iter(cells.iter().map(|(r, c)| format!(";{r},{c}")))),
        |sum, cells| format!("{sum}{}", String::from_iter(cells.iter().map(|(r, c)| format!(" {r} {c}")))),
        |sum, cells| format!("{sum}{}", String::from_iter(cells.iter().map(|(r, c)| format!(",{r},{c}")))),
        |sum, cells| format!("{sum}:{}", String::from_iter(cells.iter().map(|(r, c)| format!(" ({r}, {c})")))),
    ];
    for form in forms {
        for sizes in [[2; 7], [2, 3, 2, 4, 2, 7, 3]] {
            let cage =
                |row: usize| form(10 + 3 * row, &Vec::from_iter((0..sizes[row % 7]).map(|column| (row % 9, column))));
            let text = Vec::from_iter((0..12).map(cage)).join("\n");
            assert_eq!(read(&text), ["no puzzle found: no line looks like a puzzle, or like a row of one"], "\n{text}");
        }
    }
}

#[test]
fn a_workbook_or_an_archive_is_refused_by_its_name() {
    let tar = [&b"puzzles.txt"[..], &[0; 246], b"ustar\0"].concat();
    let files: [(&[u8], &str); 4] =
        [(b"PK\x03\x04\x14\0", "xlsx"), (b"PAR1\x15\x04\n\0", "Parquet"), (b"BZh91AY&SY\n", "bzip2"), (&tar, "tar")];
    for (bytes, name) in files {
        for found in [read(bytes), read(crate::bytes::gzipped(bytes))] {
            assert!(found.len() == 1 && found[0].starts_with("this is ") && found[0].contains(name), "{found:?}");
        }
    }
}
