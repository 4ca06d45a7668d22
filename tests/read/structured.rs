use ninefold::{Cell, Format, Record};
use serde_json::json;

use crate::*;

pub const SOLUTION: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";

fn records(text: &str) -> Vec<Record> {
    read(text);
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

fn solution_of(record: &Record) -> String {
    record.solution.clone().unwrap().unwrap().to_string()
}

/// The puzzle with a player's 1 in r1c2, and 6 struck from r1c3.
pub fn played() -> Record {
    records(&format!(":0000:x:4+1{}:613::", &PUZZLE[2..])).remove(0)
}

pub fn nested(puzzle: &str, open: &str, between: &str, close: &str, blank: &str) -> String {
    let row = |row: &&str| {
        row.chars().map(|c| if c == '.' { blank.to_owned() } else { c.to_string() }).collect::<Vec<_>>().join(between)
    };
    format!("[{}]", rows(puzzle).iter().map(|cells| format!("{open}{}{close}", row(cells))).collect::<String>())
}

#[test]
fn nested_lists_are_read_as_json_python_and_numpy_print_them() {
    for (open, between, close) in
        [("[", ",", "],"), ("\n  [", ", ", "],  # a row"), ("[", " ", "]\n "), ("[\n", ",\n", "\n],\n")]
    {
        for blank in ["0", "\".\"", "'.'", "null", "None", "''", "0.", "0.0", "np.int64(0)"] {
            let [first, second] =
                [PUZZLE, GAPPY].map(|puzzle| nested(puzzle, open, between, close, blank).replace("row]", "row\n]"));
            for form in [
                "@",
                "board2 = @",
                "Input: board = @",
                "array(@, dtype=uint8)",
                "My puzzle of 2021:\n\n@\n\nAny ideas?",
            ] {
                assert_eq!(read(form.replace('@', &first)), [PUZZLE], "{form} {first}");
            }
            assert_eq!(read(format!("[{first},\n\n{second}]")), [PUZZLE, GAPPY]);
            assert_eq!(read(format!("a = {first}\nb = {second}\n{PUZZLE}")), [PUZZLE, GAPPY, PUZZLE]);
        }
    }
}

#[test]
fn lists_may_hold_rows_as_text_or_whole_puzzles() {
    let digits: Vec<u8> = PUZZLE.bytes().map(|byte| byte.saturating_sub(b'0')).collect();
    let printed_rows: String = digits.chunks(9).map(|row| format!("{row:?}\n")).collect();
    for text in [
        format!("{:?}", rows(PUZZLE)),
        format!("{:#?}", rows(PUZZLE)),
        format!("{digits:?}"),
        format!("[{digits:?}]"),
        printed_rows,
    ] {
        assert_eq!(read(&text), [PUZZLE], "{text}");
    }
    assert_eq!(read(format!("{:?}", [PUZZLE, GAPPY])), [PUZZLE, GAPPY]);
    assert_eq!(read(format!("{:?}", [".2.4...3....4..."; 2])), [".2.4...3....4..."; 2]);
}

#[test]
fn a_damaged_list_is_named_and_the_rest_is_read() {
    let list = nested(PUZZLE, "[", ",", "],\n", "0");
    let short_row = list.replacen("0,3,", "3,", 1);
    assert_eq!(read(format!("[{short_row},{list}]")), ["line 2: found a row of 8 cells where 9 are needed", PUZZLE]);
    assert_eq!(read(list.replacen("[0,3,0,0,0,0,0,0,0],", "", 1)), ["line 1: found 8 rows where 9 are needed"]);
    assert_eq!(read(&list[..100]), ["line 1: the bracket that opens here is never closed"]);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(read("[".repeat(9)), ["line 1: the nesting of these lists is over the limit of 8 levels"]);
    assert_eq!(
        read(format!("[[{}]]", "1,".repeat(1001))),
        ["line 1: the length of this list is over the limit of 1,000 cells"]
    );
    let rows = format!("[{}]", "[1,2,3,4],".repeat(1001));
    assert_eq!(read(rows), ["line 1: the length of this list is over the limit of 1,000 rows"]);
    let long_row = format!("puzzle,note\n{PUZZLE},a\n{}\n{PUZZLE},b\n", ",".repeat(2 << 20));
    assert_eq!(
        read(long_row),
        [PUZZLE, "line 3: this row does not end within 100 lines and 1 MiB; is a quote left open?", PUZZLE]
    );
    let xml = format!("<opensudoku>\n{}", format!("{}\n", " ".repeat(1 << 20)).repeat(65));
    let error = Reader::new(xml.as_bytes()).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: the size of this XML document is over the limit of 64 MiB");
    let object = format!("{{\"title\":\"{}\"}}", "x".repeat(1 << 20));
    assert_eq!(read(object), ["line 1: the size of this JSON object is over the limit of 1 MiB"]);
}

#[test]
fn json_objects_are_read_by_the_names_of_their_fields() {
    let [puzzle, solution] = [PUZZLE, SOLUTION].map(|grid| nested(grid, "[", ",", "],", "0").replace(",]", "]"));
    let ipuz = format!(
        r#"{{"kind": ["http://ipuz.org/sudoku#1"], "solution": {solution},{}"title": "A {{b}}", "puzzle": {puzzle}}}"#,
        "\n"
    );
    let pandas = format!(r#"{{"puzzle": {{"10": "{GAPPY}", "9": "{PUZZLE}"}}}}"#);
    assert_eq!(read(pandas), [PUZZLE, GAPPY]);
    let row = format!(r#"{{"id": 7, "clues": 17, "question": "{PUZZLE}", "answer": "{SOLUTION}"}}"#);
    for text in [
        format!("ipuz({ipuz})"),
        format!("[{row},\n{ipuz}]"),
        format!("{row}\n{row}\n"),
        format!(r#"{{"data": [{row}]}}"#),
        ipuz.clone(),
    ] {
        let found = records(&text);
        assert!(
            found.iter().all(|record| record.puzzle.to_string() == PUZZLE && solution_of(record) == SOLUTION),
            "{text}"
        );
    }
    assert_eq!(records(&ipuz)[0].title.as_deref(), Some("A {b}"));
    assert_eq!(
        read(ipuz.replace("\"title\"", "\"cages\": [{}], \"title\"")),
        ["line 1: the puzzle has `cages`, a rule that is read only from `constraints` or from f-puzzles"]
    );
    assert_eq!(read(ipuz.replace("\"title\"", "title")), ["line 2: the JSON is damaged: key must be a string"]);
}

#[test]
fn opensudoku_games_are_found_in_folders_too() {
    let game = |puzzle: &str| format!("<game\n state='1' data='{}'/>", puzzle.replace('.', "0"));
    let text = format!(
        "<?xml version='1.0'?>\n<opensudoku version='2'><!-- {} -->\n<folder name='A &amp; B'>{}{}{}</folder></opensudoku>",
        game(SOLUTION),
        game(PUZZLE),
        game(&GAPPY[1..]),
        game(GAPPY)
    );
    assert_eq!(read(&text), [PUZZLE, "line 6: found 80 cells where 81 are needed", GAPPY]);
    assert_eq!(Reader::new(text.as_bytes()).next().unwrap().unwrap().title.as_deref(), Some("A & B"));
    let cut = read(&text[..text.len() - 22]);
    assert!(cut.len() == 4 && cut[3].contains("the XML is damaged"), "{cut:?}");
}

#[test]
fn a_players_digits_are_kept_apart_from_the_clues() {
    let state = block(&PUZZLE.replacen('.', "1", 1));
    let sections = format!("[Puzzle]\n{}[State]\n{state}[PencilMarks]\n12,,3,,,,,,\n", block(PUZZLE));
    for record in
        [played(), records(&sections).remove(0), records(&Format::Candidates.write(&played()).unwrap()).remove(0)]
    {
        assert_eq!(record.puzzle.to_string(), PUZZLE);
        assert_eq!(record.progress.unwrap().placed().to_string(), PUZZLE.replacen('.', "1", 1));
    }
    assert_eq!(played().progress.unwrap().candidates(Cell::new(1, 3)).to_string(), "279");
    assert_eq!(read(sections.replace("41..", ".1..")), ["line 12: this state lacks clues of its puzzle"]);
}

#[test]
fn a_full_grid_after_its_puzzle_is_its_solution() {
    let forms = [
        format!("{PUZZLE}\n{SOLUTION}\n"),
        format!("{}\n{}\nNumber of Givens: 17\n", block(PUZZLE), block(SOLUTION)),
        format!("{PUZZLE},{SOLUTION}\n"),
        format!("{SOLUTION} {PUZZLE}\n"),
    ];
    for form in forms {
        let found = records(&format!("{GAPPY}\n{}", form.repeat(3)));
        assert_eq!(found.len(), 4);
        assert!(found[1..].iter().all(|record| record.puzzle.to_string() == PUZZLE && solution_of(record) == SOLUTION));
    }
    assert_eq!(read(format!("{GAPPY}\n{SOLUTION}\n{SOLUTION}\n")), [GAPPY, SOLUTION, SOLUTION]);
    assert_eq!(
        read_with(format!("{PUZZLE}\n{SOLUTION}\n"), &ReadOptions::new().format(Format::Line)),
        [PUZZLE, SOLUTION]
    );
}

#[test]
fn a_data_set_is_read_by_its_header_or_by_its_blanks() {
    let tables = [
        ("quizzes,solutions", "P,S"),
        ("id,puzzle,solution,clues,difficulty", "1,P,S,17,0.5"),
        ("\"source\";\"question\";\"answer\"", "\"a;\"\"b\"\"\";\"P\";\"S\""),
        ("Solution\tNote\tPuzzle", "S\t\"two\nlines\"\tP"),
        ("Puzzle,Solution,Time (milliseconds)", "P,S,0.09,"),
        ("full,start", "S,P"),
        ("name,puzzle,solution", "\"two\nlines\",P,S"),
        ("#,puzzle,solution", "#1,P,S"),
        ("ID,QUESTION,ANSWER,CLUES,DIFFICULTY,ORIGIN", "1,P,S,17,2,a"),
        (",puzzle,solution", "0,P,S"),
    ];
    for (header, row) in tables {
        let row = row.replace('P', &PUZZLE.replace('.', "0")).replace('S', SOLUTION);
        let found = records(&format!(
            "My puzzles\n{header}\n{row}\r\n\n{row}\n{header}\n{row}\n3 puzzles solved in 0.1 seconds.,,\n```\n"
        ));
        assert_eq!(found.len(), 3, "{header}");
        for record in found {
            assert_eq!((record.puzzle.to_string(), solution_of(&record)), (PUZZLE.to_owned(), SOLUTION.to_owned()));
            assert_eq!(record.row.unwrap().text(), row);
        }
    }
}

#[test]
fn a_damaged_puzzle_is_never_replaced_by_its_solution() {
    let faults = [
        ("", "found \"\" where a puzzle is needed"),
        (
            "6.30500E+79",
            "found the rounded number 6.30500E+79 where a puzzle is needed: a spreadsheet has treated its digits as a number",
        ),
        (
            &GAPPY.replace('.', "0")[9..],
            "found 72 cells where 81 are needed; if they were stored as a number, the leading zeros are lost",
        ),
    ];
    for (field, fault) in faults {
        assert_eq!(
            read(format!("quizzes,solutions\n{field},{SOLUTION}\n{PUZZLE},\n")),
            [&format!("line 2: {fault}"), PUZZLE]
        );
    }
}

#[test]
fn a_first_row_without_its_puzzle_does_not_hide_the_column() {
    assert_eq!(
        read(format!("a,b\n,{SOLUTION}\n{PUZZLE},{SOLUTION}\n")),
        ["line 2: found \"\" where a puzzle is needed", PUZZLE]
    );
    assert_eq!(read(format!("\"puzzle\",\"level\"\n\"1\",\"{PUZZLE}\",3\n")), [PUZZLE]);
}

#[test]
fn doubts_are_refused_and_not_guessed_at() {
    let from_zero = GAPPY.replace('1', "0").replace('9', "1");
    assert_eq!(
        read(&from_zero),
        ["line 1: the puzzle has both `0` and another blank mark, but no 9, so `0` may be a symbol or a blank"]
    );
    assert_eq!(read(format!("2 {}", &PUZZLE[..80])), ["line 1: found 80 cells where 81 are needed"]);
    assert!(read(format!("{}{}", &block(PUZZLE)[10..], block(GAPPY)))[1].contains("the grids from line 1 to here"));
    assert_eq!(
        read(format!("4........{}", "123456789".repeat(80))),
        ["line 1: found \"4\" among the candidates of r1c1, in the place for 1"]
    );
}

#[test]
fn a_full_row_of_small_letters_is_no_title() {
    assert_eq!(read("hard\n\nabcd\ncd..\n.a.c\nd.b.\n"), ["123434...1.34.2."]);
}

#[test]
fn boxes_beside_a_list_hold_for_each_puzzle() {
    let empty = ".".repeat(36);
    for boxes in ["false", "[3, 2]"] {
        let alone = only_record(format!(r#"{{"puzzle": "{empty}", "boxes": {boxes}}}"#)).puzzle;
        assert_eq!(only_record(format!(r#"{{"puzzles": ["{empty}"], "boxes": {boxes}}}"#)).puzzle, alone);
        assert_ne!(only_record(&empty).puzzle, alone);
    }
}

#[test]
fn a_charset_can_end_in_a_space_and_cannot_be_huge() {
    let with = |charset: &str| format!(r#"{{"puzzle": ".2.4...3....4...", "charset": "{charset}"}}"#);
    assert_eq!(read(with("123456789ABCDEFGHIJKLMNOP ")), read(with("123456789ABCDEFGHIJKLMNOP")));
    assert!("0-\u{10FFFF}".repeat(100_000).parse::<ninefold::Symbols>().is_err());
}

#[test]
fn a_byte_order_mark_between_games_is_passed_over() {
    let game = format!(r#"<game data="{}" note="é"/>"#, PUZZLE.replace('.', "0"));
    assert_eq!(read(format!("<opensudoku>{game}\u{feff}{game}</opensudoku>")), [PUZZLE; 2]);
}

#[test]
fn the_marks_of_a_4x4_are_no_8x8() {
    let (puzzle, marks) = (".".repeat(16), format!("12..{}", "1234".repeat(15)));
    for object in [json!({ "puzzle": puzzle, "marks": marks }), json!({ "puzzle": puzzle, "marks": marks, "size": 4 })]
    {
        assert_eq!(ninefold::Solver::new().count(&only_record(object), 1000), ninefold::Count::Exactly(144));
    }
}

#[test]
fn a_cell_without_candidates_is_not_written_as_a_free_one() {
    let record = only_record(json!({ "puzzle": ".".repeat(16), "marks": format!("....{}", "1234".repeat(15)) }));
    for format in [Format::Fpuzzles, Format::FpuzzlesLink, Format::SudokuPadLink] {
        assert!(format.write(&record).unwrap_err().to_string().contains("a cell without any candidate"), "{format}");
    }
}
