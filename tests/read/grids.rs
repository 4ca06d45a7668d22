use ninefold::terminal::{TextBoard, Tone};
use ninefold::{Cell, Layout, Puzzle};

use crate::*;

/// A row's template, and the rule between bands.
const DRAWINGS: [(&str, &str); 10] = [
    ("@@@@@@@@@", ""),
    ("@@@@@@@@@", "---------\n"),
    ("@@@ @@@ @@@", "\n"),
    ("@@@|@@@|@@@", "-----------\n"),
    ("@@@|@@@|@@@", "---+---+---\n"),
    ("@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"),
    (" @ @ @ | @ @ @ | @ @ @", "-------|-------|-------\n"),
    ("| @ @ @ | @ @ @ | @ @ @ |", ":-------+-------+-------:\n"),
    ("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", "╠═══╪═══╪═══╬═══╪═══╪═══╬═══╪═══╪═══╣\n"),
    ("@,@,@,@,@,@,@,@,@", ""),
];

#[test]
fn every_drawing_reads_with_every_blank_and_every_separator() {
    for (row, rule) in DRAWINGS {
        for blank in [".", "0", "_", "*", "-", "x"] {
            let [first, second] = [PUZZLE, GAPPY].map(|puzzle| drawn(&puzzle.replace('.', blank), row, rule));
            for between in [
                "\n",
                "========\n",
                "Grid 02\n",
                "\nNo. 1482 - 14.03.2021\n\n",
                "\n14.03.2021\n",
                "\nSUDOKU 123\n",
                "\n17\n",
            ] {
                let text = format!("{first}{between}{second}{between}{first}");
                assert_eq!(read(&text), [PUZZLE, GAPPY, PUZZLE], "\n{text}");
            }
        }
    }
}

#[test]
fn grids_may_follow_each_other_directly() {
    assert_eq!(read(block(PUZZLE) + &block(GAPPY)), [PUZZLE, GAPPY]);
}

#[test]
fn in_a_frame_or_a_spreadsheet_the_blanks_may_be_left_out() {
    let framed =
        ["| @ @ @ | @ @ @ | @ @ @ |", "|@@@|@@@|@@@|", "| @  @  @ | @  @  @ | @  @  @ |", "@ @ @ | @ @ @ | @ @ @"];
    for puzzle in [PUZZLE, GAPPY] {
        for row in framed.into_iter().chain(["|@|@|@|@|@|@|@|@|@|", "| @ | @ | @ || @ | @ | @ || @ | @ | @ |"]) {
            let text = drawn(&puzzle.replace('.', " "), row, "+-------+\n");
            assert_eq!(read(&text), [puzzle], "\n{text}");
        }
        for separator in [",", ";", "\t"] {
            let text = drawn(puzzle, &["@"; 9].join(separator), "").replace('.', "");
            assert_eq!(read(&text), [puzzle], "\n{text}");
        }
    }
}

#[test]
fn numbers_above_the_columns_are_no_row() {
    let text = format!("1 2 3   4 5 6   7 8 9\n{}", drawn(PUZZLE, "@ @ @ | @ @ @ | @ @ @", "------+-------+------\n"));
    assert_eq!(read(text), [PUZZLE]);
    let first_row_counts_up = format!("123456789{}", ".".repeat(72));
    assert_eq!(read(block(&first_row_counts_up) + "\n" + &block(PUZZLE)), [&first_row_counts_up, PUZZLE]);
}

#[test]
fn a_short_grid_never_borrows_rows_from_the_next() {
    for kept in 2..9 {
        for between in ["\n", "========\n", "Grid 02\n"] {
            let text = format!("{}\n{between}{}", rows(PUZZLE)[..kept].join("\n"), block(GAPPY));
            let error = format!("line 1: the grid that starts here ends after {kept} of 9 rows");
            assert_eq!(read(&text), [&error, GAPPY], "\n{text}");
        }
    }
}

#[test]
fn a_ragged_row_is_named_wherever_it_is() {
    for ragged in 0..9 {
        for (width, row) in [(8, "1......."), (10, "1........."), (4, "1...")] {
            let mut lines = rows(PUZZLE);
            lines[ragged] = row;
            let text = format!("{}\n\n{}", lines.join("\n"), block(GAPPY));
            let error = format!("line {}: found a row of {width} cells where 9 are needed", ragged + 1);
            assert_eq!(read(&text), [&error, GAPPY], "\n{text}");
        }
    }
}

#[test]
fn a_stray_letter_is_named_with_its_own_line() {
    let error = r#"line 6: found "l" at r6c5, where a 9x9 grid needs 1 to 9 or a blank"#;
    assert_eq!(read(block(PUZZLE).replacen('1', "l", 1)), [error]);
}

#[test]
fn the_bars_of_a_drawing_give_the_shape_of_the_boxes() {
    let tall: Puzzle = ". . | . . | . 1\n".repeat(6).parse().unwrap();
    assert_eq!(tall.layout(), &Layout::builder(6).boxes(3, 2).build().unwrap());
    let wide: Puzzle = ". . . | . . 1\n".repeat(6).parse().unwrap();
    assert_eq!(wide.layout(), &ninefold::Layout::square(wide.layout().size()).unwrap());
}

fn drawing_of(puzzle: &Puzzle) -> String {
    let mut board = TextBoard::new(puzzle.layout());
    puzzle.clues().filled().for_each(|(cell, digit)| board.write(cell, digit, Tone::Plain));
    board.to_string()
}

#[test]
fn a_samurai_is_recognised_from_its_drawing() {
    let text = include_str!("../../samples/samurai.txt");
    let samurai: Puzzle = text.parse().unwrap();
    assert_eq!(samurai.layout(), &Layout::samurai());
    let filled = |filler: &str| text.lines().map(|row| format!("{row:21}\n").replace(' ', filler)).collect::<String>();
    for form in [filled("."), filled("*"), filled("0").replace('\n', ""), samurai.to_string(), drawing_of(&samurai)] {
        assert_eq!(form.parse::<Puzzle>().unwrap(), samurai, "\n{form}");
    }
    let ragged: Vec<&str> =
        text.lines().enumerate().map(|(row, line)| if row == 7 { &line[1..] } else { line }).collect();
    assert_eq!(read(ragged.join("\n")), ["line 8: found a row of 20 cells where 21 are needed"]);
}

#[test]
fn every_size_reads_from_a_line_a_block_and_its_own_drawing() {
    for size in 4..=25 {
        let layout = Layout::square(size).unwrap();
        let values: Vec<u8> = (0..size * size).map(|i| if i % 3 == 0 { (i / 3 % size + 1) as u8 } else { 0 }).collect();
        let puzzle = Puzzle::new(ninefold::Grid::new(&layout, &values).unwrap());
        let numbers: String =
            values.chunks(size).map(|row| row.iter().map(|v| format!("{v:3}")).collect::<String>() + "\n").collect();
        for text in [puzzle.to_string(), block(&puzzle.to_string()), drawing_of(&puzzle), numbers] {
            assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "\n{text}");
        }
    }
}

#[test]
fn a_jigsaw_takes_its_map_from_the_options_or_from_after_the_puzzle() {
    let (puzzle, map) = (".2.4...3....4...", "aaabcabbccdbcddd");
    let layout = Layout::builder(4).regions(map.chars()).build().unwrap();
    assert!(layout.sees(Cell::new(1, 3), Cell::new(2, 2)));
    let own = ReadOptions::new().jigsaw();
    let forms = [
        (format!("{puzzle}\n"), ReadOptions::new().regions(&block(map))),
        (format!("{puzzle} {map}\n"), own.clone()),
        (format!("{puzzle}\n{map}\n"), own.clone()),
        (format!("{}\n{}\n", block(puzzle), block(map)), own.clone()),
    ];
    for (text, options) in forms {
        let text = text.repeat(2);
        let records: Vec<_> = Reader::with_options(text.as_bytes(), options).map(Result::unwrap).collect();
        assert!(records.len() == 2 && records.iter().all(|record| record.puzzle.layout() == &layout), "\n{text}");
    }
    assert_eq!(read_with(puzzle, &own), ["line 1: the puzzle is not followed by its map of regions"]);
}

#[test]
fn a_drawn_jigsaw_is_not_mistaken_for_a_classic() {
    let text = include_bytes!("../../samples/jigsaw.txt");
    let jigsaw = Reader::with_options(&text[..], ReadOptions::new().jigsaw()).next().unwrap().unwrap();
    assert_eq!(read(drawing_of(&jigsaw.puzzle)), ["line 2: the bars in this grid do not mark out boxes"]);
}

#[test]
fn labels_of_rows_and_columns_are_no_cells() {
    type Label = fn(usize) -> String;
    let styles: [(&str, &str, Label); 7] = [
        (",0,1,2,3,4,5,6,7,8\n", "@,@,@,@,@,@,@,@,@", |row| format!("{row},")),
        ("0,1,2,3,4,5,6,7,8\n", "@,@,@,@,@,@,@,@,@", |_| String::new()),
        ("\"\",\"V1\",\"V2\",\"V3\"\n", "@,@,@,@,@,@,@,@,@", |row| format!("\"{}\",", row + 1)),
        ("  1 2 3 4 5 6 7 8 9\n", "@ @ @ @ @ @ @ @ @", |row| format!("{} ", row + 1)),
        ("    1 2 3   4 5 6   7 8 9\n  +-------+\n", "| @ @ @ | @ @ @ | @ @ @ |", |row| {
            format!("{} ", char::from(b'A' + row as u8))
        }),
        ("", "@@@@@@@@@", |row| format!("Row {}: ", row + 1)),
        ("     [,1] [,2] [,3]\n", " @    @    @    @    @    @    @    @    @", |row| format!(" [{},]   ", row + 1)),
    ];
    for (header, row, label) in styles {
        let body = drawn(&PUZZLE.replace('.', "0"), row, "");
        let text = header.to_owned()
            + &body.lines().enumerate().map(|(index, row)| format!("{}{row}\n", label(index))).collect::<String>();
        assert_eq!(read(format!("{text}\n{text}")), [PUZZLE; 2], "\n{text}");
    }
    let first_column_counts_up: String = (1..=9).map(|digit| format!("{digit}........")).collect();
    assert_eq!(read(drawn(&first_column_counts_up, "@ @ @ @ @ @ @ @ @", "")), [first_column_counts_up]);
}

#[test]
fn a_spreadsheets_empty_columns_are_cut_where_that_is_clear() {
    let sheet = |puzzle: &str, row: &str| drawn(puzzle, row, "").replace('.', "");
    assert_eq!(read(sheet(PUZZLE, "@,@,@,@,@,@,@,@,@,")), [PUZZLE]);
    assert_eq!(read(sheet(GAPPY, ",,@,@,@,@,@,@,@,@,@,")), [GAPPY]);
    let last_column_empty = PUZZLE.replacen('5', ".", 1);
    assert!(read(sheet(&last_column_empty, ",@,@,@,@,@,@,@,@,@"))[0].contains("9 of 10 rows"));
}

#[test]
fn forum_markup_and_remarks_are_no_cells() {
    let grid = drawn(PUZZLE, "@ @ @ | @ @ @ | @ @ @", "------+-------+------\n");
    let forms = [
        grid.lines().map(|row| format!("> > {row}\n")).collect(),
        format!("[quote=\"a\"][code]{}[/code][/quote]", grid.trim_end()),
        format!("```text\n{grid}```\n"),
        grid.replacen('\n', "   <- stuck here\n", 2),
        block(PUZZLE).replace('\n', "  (this row is hard)\n"),
        format!("It is {}.", PUZZLE.replace('.', "0")),
    ];
    for text in forms {
        assert_eq!(read(&text), [PUZZLE], "\n{text}");
    }
}

#[test]
fn a_solved_row_among_candidates_reads_at_any_column_width() {
    for width in 2..8 {
        let row = |cells: [&str; 9]| {
            let parts =
                cells.chunks(3).map(|part| part.iter().map(|cell| format!("{cell:width$} ")).collect::<String>());
            format!("| {}|\n", parts.collect::<Vec<_>>().join("| "))
        };
        let text = row(["1", "2", "3", "4", "5", "6", "7", "8", "9"]) + &row(["12"; 9]).repeat(8);
        assert_eq!(read(&text), [format!("123456789{}", ".".repeat(72))], "\n{text}");
    }
}

#[test]
fn a_map_does_not_outlast_its_puzzle() {
    let text = ".2.4...3....4... aaabcabbccdbcddd\n{\"puzzle\": \".2.4...3....4...\"}\n";
    let found = Vec::from_iter(Reader::with_options(text.as_bytes(), ReadOptions::new().jigsaw()).map(Result::unwrap));
    assert_ne!(found[0].puzzle.layout(), found[1].puzzle.layout());
}
