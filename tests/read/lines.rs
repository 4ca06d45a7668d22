use ninefold::{Format, Puzzle};

use crate::*;

#[test]
fn any_blank_mark_will_do() {
    for blank in ["0", "_", "*", "-", "x", "X", "?", "·"] {
        assert_eq!(read(PUZZLE.replace('.', blank)), [PUZZLE], "{blank}");
    }
    assert_eq!(read(PUZZLE.replace("...", "…")), [PUZZLE]);
}

#[test]
fn rows_may_be_set_apart() {
    for separator in [" ", "|", " | ", "-", " - ", "/", ",", "+"] {
        assert_eq!(read(rows(PUZZLE).join(separator)), [PUZZLE], "{separator:?}");
    }
    for separator in [" ", ",", ", ", "\t"] {
        let cells: Vec<String> = PUZZLE.chars().map(String::from).collect();
        assert_eq!(read(cells.join(separator)), [PUZZLE], "{separator:?}");
    }
    assert_eq!(read(rows(&PUZZLE.replace('.', "-")).join(" ")), [PUZZLE]);
    assert_eq!(read("[1,2 | 3,4],[3,4 | 1,2],[2,1 | 4,3],[4,3 | 2,1]"), ["1234341221434321"]);
}

#[test]
fn remarks_supply_no_cells() {
    let forms = [
        "@ 7",
        "@ ED=7.1/1.2/1.2",
        "@\t2.6\tpage 12",
        "@;41;club night",
        "201375053838 @  2.3",
        "Puzzle 12: @",
        "\"@\",",
    ];
    for form in
        forms.into_iter().chain(["@ # 1234567890123456", "https://example.org/play?id=1234567890123456&s=@", "@|easy"])
    {
        assert_eq!(read(form.replace('@', PUZZLE)), [PUZZLE], "{form}");
    }
    assert_eq!(read(".2.4...3....4... 12\n"), [".2.4...3....4..."]);
}

#[test]
fn nothing_is_padded_or_cut() {
    assert_eq!(read(&PUZZLE[1..]), ["line 1: found 80 cells where 81 are needed"]);
    assert_eq!(read(format!("{PUZZLE}.")), ["line 1: found 82 cells where 81 are needed"]);
    assert_eq!(read(format!("{} 5", &PUZZLE[1..])), ["line 1: found 80 cells where 81 are needed"]);
    assert_eq!(read(format!("{},{PUZZLE}", &PUZZLE[3..])), ["line 1: found 78 cells where 81 are needed"]);
}

#[test]
fn a_short_line_among_classic_puzzles_is_damage_at_any_length() {
    for length in 4..81 {
        let short = &".2.4...3....4....1..............................................................."[..length];
        let error = |line| format!("line {line}: found {length} cells where 81 are needed");
        assert_eq!(read(format!("{PUZZLE}\n{short}\n{PUZZLE}\n")), [PUZZLE, &error(2), PUZZLE]);
        // A line is judged only by what came before it.
        let alone = read(short).remove(0);
        assert_eq!(read(format!("{short}\n{PUZZLE}\n")), [&alone, PUZZLE]);
        assert_eq!(alone == error(1), ![16, 25, 36, 49, 64].contains(&length), "{alone}");
    }
}

#[test]
fn damaged_lines_in_a_row_each_get_their_own_error() {
    let errors =
        [(2, 12), (3, 20), (4, 12)].map(|(line, n)| format!("line {line}: found {n} cells where 81 are needed"));
    let text = format!("{PUZZLE}\n{}\n{}\n{}\n", &PUZZLE[..12], &PUZZLE[..20], &PUZZLE[..12]);
    assert_eq!(read(text)[1..], errors);
}

#[test]
fn a_stray_character_is_named_with_its_cell() {
    for stray in ["l", "O", "$", "é"] {
        let expected = format!("line 1: found {stray:?} at r1c7, where a 9x9 grid needs 1 to 9 or a blank");
        assert_eq!(read(PUZZLE.replacen('8', stray, 1)), [expected]);
    }
}

#[test]
fn lines_of_sixteen_cells_are_small_puzzles_or_rows_of_a_large_one() {
    let small = [".2.4...3....4...", "1..............."];
    assert_eq!(read(small.join("\n")), small);
    let large = format!("{}{}G{}", small[1], ".".repeat(100), ".".repeat(139));
    assert_eq!(read(block(&large)), [large]);
}

#[test]
fn pencil_marks_have_a_place_for_each_candidate() {
    let puzzle: Puzzle = format!("1.3......{}{}", "....5....", "123456789".repeat(79)).parse().unwrap();
    assert_eq!(puzzle.allowed().take(3).map(|set| set.to_string()).collect::<Vec<_>>(), ["13", "5", "123456789"]);
    assert_eq!(puzzle.clues().filled().count(), 1);

    let impossible: Puzzle = format!(".........{}", "123456789".repeat(80)).parse().unwrap();
    assert!(impossible.allowed().next().unwrap().is_empty());

    let small: Puzzle = "12..1234".repeat(8).parse().unwrap();
    assert_eq!((small.layout().size(), small.has_marks()), (4, true));
}

#[test]
fn the_loose_rule_takes_every_digit_and_dot() {
    let options = ReadOptions::new().format(Format::Loose);
    let text = format!("a-{}b\n|{}{PUZZLE}x12", &PUZZLE[..5], &PUZZLE[5..]);
    assert_eq!(read_with(text, &options), [PUZZLE, PUZZLE, "line 2: found 2 cells where 81 are needed"]);
}

#[test]
fn text_that_is_passed_over_is_counted() {
    let text = format!("# comment\nGrid 01\nDear all,\n{PUZZLE}\nthanks\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().count(), 1);
    assert_eq!(reader.skipped().map(|skipped| (skipped.first, skipped.lines)), Some((3, 2)));
}

#[test]
fn parsing_a_string_takes_exactly_one_puzzle() {
    let error = format!("{PUZZLE}\n{PUZZLE}").parse::<Puzzle>().unwrap_err();
    assert_eq!(error.to_string(), "line 2: found a second puzzle where one is needed");
    assert!("hello".parse::<Puzzle>().unwrap_err().is_fatal());
}

#[test]
fn a_short_row_on_one_line_is_named() {
    let mut rows = rows(PUZZLE);
    rows[3] = &rows[3][1..];
    assert_eq!(read(rows.join(" ")), ["line 1: found 8 cells in row 4, where 9 are needed"]);
}

#[test]
fn plain_lines_come_in_their_compact_form_again_after_any_other() {
    let text = format!("{GAPPY} remark\n{}", format!("{PUZZLE}\n").repeat(20));
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.next_batch(100).unwrap().len(), 1);
    assert!(matches!(reader.next_batch(100), Some(ninefold::Batch::Classic(batch)) if batch.grids().len() == 20));
}

/// A batch shares the reader's buffer, which must not be filled again under it.
#[test]
fn batches_keep_their_lines_while_the_reader_goes_on() {
    let row = |id: usize| format!("{id},{:.<81}\n", id.to_string().replace('0', "."));
    let text = "id,puzzle\n".to_owned() + &String::from_iter((1..6000).map(row));
    let mut reader = ninefold::Reader::new(text.as_bytes());
    let batches = Vec::from_iter(std::iter::from_fn(|| reader.next_batch(1000)));
    assert!(batches.iter().filter(|batch| matches!(batch, ninefold::Batch::Classic(_))).count() > 5);
    let records = batches.into_iter().flat_map(ninefold::Batch::into_records);
    assert!(
        records
            .map(|record| record.unwrap().row.unwrap().bytes().to_vec())
            .eq((1..6000).map(|id| row(id).into_bytes()))
    );
}
