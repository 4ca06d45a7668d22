//! Books that can be sold as they are, and pictures for layout programs.

use std::fs;

use lopdf::Document;
use tempfile::tempdir;

use crate::{PUZZLE, SEVERAL, lines, ninefold};

const KILLER: &str = "samples/killer.json";
const EASY: &str = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// What it writes, and its messages.
fn run(arguments: &[&str], input: &str) -> (Vec<u8>, String) {
    let output = ninefold(arguments).stdin(input).output().unwrap();
    (output.stdout, String::from_utf8(output.stderr).unwrap())
}

fn book(arguments: &[&str], input: &str) -> Document {
    let (pdf, messages) = run(&[&["print"], arguments].concat(), input);
    assert_eq!(messages, "");
    Document::load_mem(&pdf).unwrap()
}

/// The text of each page, on one line.
fn texts(book: &Document) -> Vec<String> {
    let text = |&page: &u32| Vec::from_iter(book.extract_text(&[page]).unwrap().split_whitespace()).join(" ");
    book.get_pages().keys().map(text).collect()
}

/// The smallest size of any text, and the lightest grey.
fn weakest_text(book: &Document) -> (f32, f32) {
    let (mut smallest, mut lightest) = (f32::MAX, 0.0_f32);
    for &page in book.get_pages().values() {
        let operations = book.get_and_decode_page_content(page).unwrap().operations;
        for steps in operations.windows(3).filter(|steps| steps[2].operator == "Tf") {
            smallest = smallest.min(steps[2].operands[1].as_float().unwrap());
            lightest = lightest.max(steps[0].operands[0].as_float().unwrap());
        }
    }
    (smallest, lightest)
}

fn with_settings<T>(text: impl AsRef<[u8]>, work: impl FnOnce(&str) -> T) -> T {
    let folder = tempdir().unwrap();
    let path = folder.path().join("book.toml");
    fs::write(&path, text).unwrap();
    work(path.to_str().unwrap())
}

#[test]
fn settings_give_front_matter_and_a_divider_for_each_grade_on_the_right() {
    let settings = "\u{feff}title = 'Ô số'\r\nsubtitle = 'Vie\u{323}\u{302}t'\r\nauthor = 'The Editors'\r\n\
                    copyright = '''\r\n© 2026\r\nAll rights reserved.'''\r\nisbn = '978-0-306-40615-7'\r\n";
    let pages = with_settings(settings, |path| texts(&book(&["--settings", path], &lines(&[PUZZLE, EASY, PUZZLE]))));
    let starts = [
        "Ô số Việt The Editors",
        "© 2026 All rights reserved. ISBN 978-0-306-40615-7",
        "Contents How to play 1 Easy 3 Hard 5 Answers 7",
        "",
        "Ô số 1 How to play Write a digit in each empty cell. Each row, column and box holds the digits 1 to 9 once.",
        "",
        "Easy Puzzle 1",
        "Ô số 4 1 EASY 3 2 6",
        "Hard Puzzles 2 to 3",
        "Ô số 6 2 HARD 4 8 5",
        "Answers Puzzles 1 to 3",
        "Answers 8 1 4 8 3",
    ];
    assert_eq!(pages.len(), starts.len(), "{pages:#?}");
    for (page, start) in pages.iter().zip(starts) {
        assert!(page.starts_with(start) && page.is_empty() == start.is_empty(), "{page}");
    }
}

#[test]
fn the_sample_settings_can_replace_every_word() {
    let inputs = [KILLER, "samples/lines.json", PUZZLE];
    let sample = String::from_utf8(run(&[&["print", "--sample-settings"], &inputs[..]].concat(), "").0).unwrap();
    let phrases = sample.split_once("[words]\n").unwrap().1.lines().map(|line| line.split_once("\" = ").unwrap().0);
    let words = Vec::from_iter(phrases.map(|phrase| format!("{phrase}\" = 'Слово'\n")));
    let settings = |words: &[String]| format!("isbn = '0-306-40615-2'\nlanguage = 'ru'\n[words]\n{}", words.concat());
    with_settings(settings(&words), |path| {
        let text = texts(&book(&[&["--settings", path], &inputs[..]].concat(), "")).concat();
        let left = ["Killer", "Lines and dots"].iter().fold(text, |text, title| text.replace(title, ""));
        assert!(left.contains("Слово") && !left.contains(|c: char| c.is_ascii_lowercase()), "{left}");
    });
    let all_but_one = Vec::from_iter(words.into_iter().filter(|line| !line.starts_with("\"Answers")));
    with_settings(settings(&all_but_one), |path| {
        let (_, warning) = run(&[&["print", "--settings", path], &inputs[..]].concat(), "");
        assert!(warning.contains("`words` leaves these in English: \"Answers\"\n"), "{warning}");
    });
}

#[test]
fn a_new_sample_keeps_the_settings_and_never_replaces_a_file() {
    with_settings("author = 'Ich'\n[words]\nAnswers = 'Lösungen'\nanswers = 'x'", |path| {
        let sample = String::from_utf8(run(&["print", "--settings", path, "--sample-settings", PUZZLE], "").0).unwrap();
        assert!(sample.contains("author = \"Ich\"") && sample.contains("\"Answers\" = \"Lösungen\""), "{sample}");
        let (pdf, warning) = with_settings(sample, |path| run(&["print", "--settings", path, PUZZLE], ""));
        assert!(pdf.starts_with(b"%PDF") && warning.ends_with("this book has not: \"answers\"\n"), "{warning}");
        assert!(run(&["print", "--sample-settings", PUZZLE, "-o", path], "").1.contains("is there already"));
    });
}

#[test]
fn faulty_settings_or_fonts_are_refused_by_their_place() {
    for (settings, cause) in [
        ("\nautor = 'X'", "line 2"),
        ("title = “Mine”", "with straight quotes"),
        ("isbn = '978-0-306-40615-8'", "is no ISBN"),
        ("author = '数'", "the font has no `数`"),
        ("[words]\n'ISBN {isbn}' = 'ISBN {isnb}'", "have {isnb}, which the original has not"),
    ] {
        let (pdf, error) = with_settings(settings, |path| run(&["print", "--settings", path, PUZZLE], ""));
        assert!(pdf.is_empty() && error.contains("book.toml") && error.contains(cause), "{error}");
    }
    let (_, error) = run(&["print", "--font", KILLER, PUZZLE], "");
    assert!(error.starts_with("error: samples/killer.json: this cannot be used as a font"), "{error}");
}

#[test]
fn another_font_is_embedded_in_place_of_the_usual_ones() {
    let book = book(&["--font", "fonts/NotoSans-Bold.ttf", "--title", "Fett", PUZZLE], "");
    let fonts = book.get_page_fonts(book.get_pages()[&1]).unwrap();
    let names = Vec::from_iter(fonts.values().map(|font| font.get(b"BaseFont").unwrap().as_name().unwrap()));
    assert_eq!(names, [b"NotoSans-Bold"]);
    assert!(texts(&book)[0].starts_with("Fett 1"));
}

#[test]
fn large_print_has_nothing_under_16_points_and_nothing_grey() {
    let book =
        with_settings("copyright = 'Mine'", |path| book(&["--large-print", "--settings", path, KILLER, PUZZLE], ""));
    assert_eq!(weakest_text(&book), (16.0, 0.0));
    for (options, remedy) in [(["--per-page", "2"], "put fewer on a page"), (["--paper", "6x9"], "choose larger paper")]
    {
        let (pdf, error) = run(&[&["print", "--large-print", KILLER], &options[..]].concat(), "");
        assert!(pdf.is_empty() && error.contains("no room for puzzle 1") && error.contains(remedy), "{error}");
    }
}

#[test]
fn a_book_has_fewer_to_a_page_to_keep_to_7_points_and_warns_if_it_may_not() {
    for (paper, pages) in [("6x9", 2), ("5x8", 3)] {
        let book = book(&["--paper", paper, KILLER, KILLER], "");
        assert!(weakest_text(&book).0 >= 7.0 && book.get_pages().len() == pages, "{paper}");
    }
    let (pdf, warning) = run(&["print", "--paper", "6x9", "--per-page", "4", KILLER], "");
    assert!(pdf.starts_with(b"%PDF") && warning.contains("some text is under 7 pt"), "{warning}");
}

#[test]
fn a_png_has_its_resolution_and_reads_back_as_the_puzzle() {
    let (file, _) = run(&["print", "--dpi", "72", PUZZLE], "");
    let decoder = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
    assert_eq!((decoder.info().width, decoder.info().pixel_dims.unwrap().xppu), (403, 2835));
    ninefold(&["convert"]).stdin(file).assert().stdout_eq(lines(&[PUZZLE]));
    assert!(run(&["print", "--dpi", "100000", PUZZLE], "").1.contains("more than 100 million pixels"));
}

#[test]
fn a_folder_has_numbered_pictures_and_a_list_or_is_not_made() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("pictures");
    let print = |puzzles: &[&str]| run(&[&["print", "--folder", folder.to_str().unwrap()], puzzles].concat(), "").1;
    assert!(print(&[PUZZLE, SEVERAL]).contains("several solutions"));
    assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 0);

    assert_eq!(print(&[PUZZLE, KILLER]), "");
    let file = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let digits = |name: &str| file(name).matches("<text").count();
    assert_eq!([digits("puzzle-001.svg"), digits("answer-001.svg")], [17, 81]);
    assert!(!file("puzzle-002.svg").contains("cage"));
    assert!(file("index.csv").lines().nth(2).unwrap().contains(",puzzle-002.svg,answer-002.svg,\"Digits in a cage"));
    assert!(print(&[EASY]).contains("is there already"));
}

#[test]
fn typical_clues_fall_with_the_grade() {
    for (grade, range) in [("easy", 36..=40), ("medium", 31..=34), ("hard", 27..=30), ("expert", 24..=26)] {
        let (puzzles, _) = run(&["generate", "3", "--difficulty", grade, "--typical-clues", "--seed", "1"], "");
        let counts =
            Vec::from_iter(String::from_utf8(puzzles).unwrap().lines().map(|line| 81 - line.matches('.').count()));
        assert!(counts.len() == 3 && counts.iter().all(|count| range.contains(count)), "{grade}: {counts:?}");
    }
    assert!(run(&["generate", "--typical-clues"], "").1.contains("--typical-clues: it needs a difficulty"));
}

#[test]
fn how_to_play_does_not_show_the_answer_of_a_puzzle_with_few_constraints() {
    let puzzle = r#"{"puzzle": "................", "constraints": [
        {"type": "thermometer", "cells": ["r1c1", "r1c2", "r1c3", "r1c4"]},
        {"type": "thermometer", "cells": ["r4c4", "r4c3", "r4c2", "r4c1"]},
        {"type": "thermometer", "cells": ["r2c1", "r2c2"]},
        {"type": "thermometer", "cells": ["r2c3", "r2c4"]}]}"#;
    let has_example = |puzzle: &str| {
        let pages = with_settings("title = 'Small'", |file| texts(&book(&["--settings", file], puzzle)));
        pages.iter().any(|page| page.contains("The digits in this example"))
    };
    assert!(!has_example(puzzle) && has_example(&fs::read_to_string(KILLER).unwrap()));
}
