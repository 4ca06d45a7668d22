//! Photographs and screenshots.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::ImageFormat::{Jpeg, Png, WebP};
use image::{RgbImage, Rgba, RgbaImage, imageops};
use ninefold::{Api, Cell, Format, Puzzle, ReadOptions, Reader, Record, Variant};
use serde_json::{Value, json};

use crate::camera::{BLACK, Colour, Page, Place, WHITE, digits_at, saved};
use crate::{GAPPY, PUZZLE, assert_refused, only_record, read};

const SOLUTION: &str = "417369825632158947958724316825437169791586432346912758289643571573291684164875293";
/// A player's digits for [`PUZZLE`]. The 9 in r9c9 is wrong.
const ENTRIES: &str = ".17.69.2.6....8..........1....4.......1.....23..........9........3...........5..9";
const CORNER: Place = [1.0, 1.0];
const BLUE: Colour = [50, 90, 175];

fn page_of(clues: &str) -> Page {
    Page::new([11.0, 11.0], WHITE).with_puzzle(CORNER, clues, BLACK)
}

fn scan_with(file: &[u8], options: ReadOptions) -> Vec<Result<Record, String>> {
    Reader::with_options(file, options.photos()).map(|found| found.map_err(|error| error.to_string())).collect()
}

fn scan(file: &[u8]) -> Result<Record, String> {
    let [found] = scan_with(file, ReadOptions::new()).try_into().unwrap();
    found
}

fn screenshot(page: Page) -> Result<Record, String> {
    scan(&saved(page.0, Png))
}

fn merged(clues: &str, entries: &str) -> String {
    clues.chars().zip(entries.chars()).map(|(clue, entry)| if clue == '.' { entry } else { clue }).collect()
}

fn with(grid: &str, index: usize, digit: &str) -> String {
    [&grid[..index], digit, &grid[index + 1..]].concat()
}

/// The clues, and all digits.
fn grids(record: &Record) -> [String; 2] {
    [record.puzzle.to_string(), record.position().placed().to_string()]
}

#[track_caller]
fn assert_fails(found: Result<Record, String>, cause: &str) {
    assert!(found.as_ref().is_err_and(|error| error.contains(cause)), "{found:?}");
}

#[test]
fn a_bad_photograph_is_read_at_any_rotation() {
    let page = page_of(PUZZLE);
    for degrees in [8.0, 97.0, 200.0, 305.0] {
        let record = scan(&saved(page.photographed(degrees), Jpeg)).unwrap();
        assert_eq!((record.puzzle.to_string(), record.progress), (PUZZLE.to_owned(), None), "{degrees}");
    }
}

#[test]
fn handwriting_is_the_players_and_pencil_marks_are_no_digits() {
    let mut page = page_of(PUZZLE);
    digits_at(CORNER, ENTRIES).for_each(|(digit, place)| page.write(digit, place, 0.68, [70, 70, 90]));
    for (digit, place) in [('2', [3.25, 2.25]), ('5', [3.55, 2.25]), ('9', [1.25, 3.25]), ('7', [6.75, 5.25])] {
        page.write(digit, place, 0.27, [70, 70, 90]);
    }
    let file = saved(page.photographed(-4.0), Jpeg);
    assert_eq!(grids(&scan(&file).unwrap()), [PUZZLE.to_owned(), merged(PUZZLE, ENTRIES)]);
    if std::env::var("SNAPSHOTS").is_ok_and(|action| action == "overwrite") {
        std::fs::write("samples/photo.jpg", file).unwrap();
    }
}

#[test]
fn a_screenshot_has_the_players_digits_in_another_colour_in_any_theme() {
    let dark = ([28, 28, 34], [45, 70, 120], [225, 225, 225], [110, 160, 230]);
    for (paper, highlight, ink, second_ink) in [(WHITE, [190, 220, 250], [52, 72, 97], BLUE), dark] {
        let mut page = Page::new([11.0, 16.0], paper);
        (1..10).for_each(|column| page.tint([column as f32, 2.0], highlight));
        let mut page = page.with_puzzle(CORNER, PUZZLE, ink);
        digits_at(CORNER, ENTRIES).for_each(|(digit, place)| page.print(digit, place, 0.55, second_ink));
        for (digit, [x, y]) in digits_at([0.0, 0.0], "12.456.89").chain(digits_at([3.0, 0.0], "....5....")) {
            page.print(digit, [4.0 + x / 3.0, 5.0 + y / 3.0], 0.2, ink);
        }
        assert_eq!(grids(&screenshot(page).unwrap()), [PUZZLE.to_owned(), merged(PUZZLE, ENTRIES)]);
    }
}

#[test]
fn clues_may_differ_from_entries_by_their_tint_alone() {
    let mut page = Page::new([11.0, 11.0], WHITE);
    digits_at(CORNER, PUZZLE).for_each(|(_, [x, y])| page.tint([x - 0.5, y - 0.5], [220, 220, 220]));
    let digits = merged(PUZZLE, ENTRIES);
    assert_eq!(grids(&screenshot(page.with_puzzle(CORNER, &digits, BLACK)).unwrap()), [PUZZLE.to_owned(), digits]);
}

#[test]
fn a_clue_and_a_wrong_entry_that_are_both_shown_in_red_are_told_apart() {
    let mut page = page_of(&with(PUZZLE, 0, "."));
    digits_at(CORNER, ENTRIES).for_each(|(digit, place)| page.print(digit, place, 0.55, BLUE));
    [[1.5, 1.5], [4.5, 1.5]].into_iter().for_each(|place| page.print('4', place, 0.55, [200, 30, 30]));
    assert_eq!(grids(&screenshot(page).unwrap()), [PUZZLE.to_owned(), with(&merged(PUZZLE, ENTRIES), 3, "4")]);
}

#[test]
fn a_puzzle_that_was_copied_by_hand_has_only_clues() {
    let mut page = page_of(&".".repeat(81));
    digits_at(CORNER, PUZZLE).for_each(|(digit, place)| page.write(digit, place, 0.68, BLUE));
    let record = screenshot(page).unwrap();
    assert_eq!((record.puzzle.to_string(), record.progress), (PUZZLE.to_owned(), None));
}

#[test]
fn a_clear_misprint_stays_as_it_is() {
    let misprinted = with(PUZZLE, 6, "3");
    let record = screenshot(page_of(&misprinted)).unwrap();
    assert_eq!((record.puzzle.to_string(), record.doubtful), (misprinted, Some(vec![])));
}

#[test]
fn the_rules_decide_a_smudged_digit_and_it_stays_in_doubt_or_right() {
    // The 8 of r1c7 loses more and more of its left side, until it is a 3.
    let reading = |fade: u8| {
        let mut page = page_of(&with(PUZZLE, 6, "."));
        page.print('8', [7.5, 1.5], 0.55, [fade; 3]);
        page.print('3', [7.5, 1.5], 0.55, BLACK);
        let record = screenshot(page).unwrap();
        (record.puzzle.to_string() == PUZZLE, record.doubtful.unwrap())
    };
    let readings = [130, 165, 200, 255].map(reading);
    assert!(readings.contains(&(true, vec![Cell::new(1, 7)])), "{readings:?}");
    assert_eq!(readings[3], (false, vec![]));
}

#[test]
fn a_tight_crop_and_a_transparent_ground_are_read_in_each_format() {
    let crop = imageops::crop_imm(&page_of(GAPPY).0, 41, 41, 358, 358).to_image();
    let on_glass = RgbaImage::from_fn(358, 358, |x, y| Rgba([0, 0, 0, 255 - crop[(x, y)][0]]));
    for file in [saved(crop, WebP), saved(on_glass, Png)] {
        assert_eq!(scan(&file).unwrap().puzzle.to_string(), GAPPY);
    }
}

#[test]
fn puzzles_of_one_size_are_all_read_and_a_small_solution_is_not() {
    let mut page =
        Page::new([21.0, 17.0], WHITE).with_puzzle(CORNER, GAPPY, BLACK).with_puzzle([11.0, 0.8], PUZZLE, BLACK);
    imageops::overlay(&mut page.0, &imageops::thumbnail(&page_of(SOLUTION).0, 260, 260), 20, 410);
    let found = scan_with(&saved(page.0, Png), ReadOptions::new()).into_iter().flatten();
    let numbered = Vec::from_iter(found.map(|record| (record.line, record.puzzle.to_string())));
    assert_eq!(numbered, [(1, GAPPY.to_owned()), (2, PUZZLE.to_owned())]);
}

#[test]
fn thick_lines_give_the_boxes_of_a_small_grid_or_a_jigsaws_regions() {
    for (clues, map) in [
        (".2.4...3....4...", "AABBAABBCCDDCCDD"),
        ("1..4...5...3..2.6.3...5...6.1.2..5..", "AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF"),
        ("1.3...4..2..3.1...2..5.4.", "AAABBAABBBCCDDDCCCDDEEEEE"),
    ] {
        let (size, mut page) = (clues.len().isqrt(), Page::new([8.0, 8.0], WHITE));
        page.rule(CORNER, size, |row, column| map.as_bytes()[row * size + column].into(), BLACK);
        digits_at(CORNER, clues).for_each(|(digit, place)| page.print(digit, place, 0.55, BLACK));
        let expected = Reader::with_options(clues.as_bytes(), ReadOptions::new().regions(map)).next().unwrap().unwrap();
        let regions = |puzzle: &Puzzle| {
            let layout = puzzle.layout();
            Vec::from_iter(layout.cells().iter().map(|&cell| layout.region_of(cell).unwrap().cells().to_vec()))
        };
        let puzzle = screenshot(page).unwrap().puzzle;
        assert_eq!((puzzle.to_string(), regions(&puzzle)), (clues.to_owned(), regions(&expected.puzzle)));
    }
}

#[test]
fn lines_that_would_be_lost_are_refused_unless_their_rule_is_given() {
    let clues = only_record(include_str!("../../samples/diagonal.txt").lines().find(|line| line.len() == 81).unwrap());
    let mut page = Page::new([11.0, 11.0], WHITE);
    page.line(&[[1.0, 1.0], [10.0, 10.0]], 0.04, [120; 3]);
    page.line(&[[10.0, 1.0], [1.0, 10.0]], 0.04, [120; 3]);
    let file = saved(page.with_puzzle(CORNER, &clues.puzzle.to_string(), BLACK).0, Png);
    assert_fails(scan(&file), &format!("which are not read, and without them its digits ({})", clues.puzzle));
    let record = scan_with(&file, ReadOptions::new().variant(Variant::Diagonal)).remove(0).unwrap();
    assert_eq!(record.puzzle.to_string(), clues.puzzle.to_string());
    assert_eq!(record.notes.left_out(), ["some cages, lines or dots"]);
}

#[test]
fn a_killer_is_refused() {
    let mut page = page_of(&".".repeat(81));
    for (x, y) in (1..10).flat_map(|y| [1.0, 4.0, 7.0].map(|x| (x, y as f32))) {
        for (dash, level) in (2..14).flat_map(|dash| [0.1, 0.9].map(|level| (dash as f32 * 0.2, level))) {
            page.line(&[[x + dash, y + level], [x + dash + 0.1, y + level]], 0.02, BLACK);
        }
        page.print('1', [x + 0.15, y + 0.18], 0.18, BLACK);
        page.print('5', [x + 0.29, y + 0.18], 0.18, BLACK);
    }
    assert_fails(screenshot(page), "seems to have cages");
}

#[test]
fn a_picture_without_a_whole_puzzle_says_what_it_lacks() {
    let mut text = Page::new([11.0, 11.0], WHITE);
    digits_at(CORNER, &"Sudoku404".repeat(9)).for_each(|(letter, place)| text.print(letter, place, 0.6, BLACK));
    assert_fails(screenshot(text), "no Sudoku grid was found");
    assert_fails(screenshot(page_of(&".".repeat(81))), "has too few digits");
    assert_fails(
        screenshot(Page(imageops::crop_imm(&page_of(PUZZLE).0, 0, 0, 440, 300).to_image())),
        "only part of a grid",
    );
    let mut large = Page::new([14.0, 14.0], WHITE);
    large.rule(CORNER, 12, |row, column| row / 3 * 3 + column / 4, BLACK);
    digits_at(CORNER, PUZZLE).for_each(|(digit, place)| large.print(digit, place, 0.55, BLACK));
    assert_fails(screenshot(large), "larger ones are not read");
    for (width, height) in [(1, 1), (2, 3000), (3000, 1)] {
        assert_fails(scan(&saved(RgbImage::new(width, height), Png)), "no Sudoku grid was found");
    }
}

#[test]
fn a_damaged_or_huge_picture_is_refused() {
    for format in [Jpeg, Png, WebP] {
        let file = saved(page_of(PUZZLE).0, format);
        assert_fails(scan(&file[..40]), "the picture is damaged or cut short");
        assert_fails(scan(&file[..file.len() / 2]), "the picture is damaged or cut short");
    }
    let mut huge = saved(RgbImage::new(8, 8), Jpeg);
    let size = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap() + 5;
    huge[size..size + 4].copy_from_slice(&[0x27, 0x10, 0x3a, 0x98]);
    assert_fails(scan(&huge), "has 15000 by 10000 pixels, which is over the limit of 70 million");
}

#[test]
fn other_pictures_are_named_and_so_is_any_where_photos_are_off() {
    assert!(read(include_bytes!("../../samples/photo.jpg"))[0].starts_with("this is a picture, which is not read"));
    assert_refused("\0\0\0\x18ftypheic\0\0\0\0", "this is a HEIC picture, which is not read; save it as JPEG or PNG");
    assert_refused("GIF89a\x10\0\x10\0", "this is a GIF picture");
    assert_eq!(read(format!("RIFF of the day\n{PUZZLE}")), [PUZZLE]);
}

#[test]
fn doubtful_cells_are_drawn_with_a_question_mark_and_kept_in_json() {
    let mut record = only_record(PUZZLE);
    record.doubtful = Some(vec![Cell::new(3, 5)]);
    let drawn = ninefold::terminal::TextBoard::of(&record, None).to_string();
    assert_eq!(drawn.lines().nth(3).unwrap().replace(' ', ""), "│...│7.?.│...│");
    let json = Format::Json.write(&record).unwrap();
    assert!(json.contains(r#""doubtful":["r3c5"]"#));
    assert_eq!(only_record(json).doubtful, record.doubtful);
}

#[test]
fn the_route_takes_the_corners_of_a_grid_that_has_no_lines() {
    let mut page = Page::new([11.0, 11.0], WHITE);
    digits_at(CORNER, PUZZLE).for_each(|(digit, place)| page.print(digit, place, 0.55, BLACK));
    let base64 = BASE64_STANDARD.encode(saved(page.0, Png));
    let ask = |corners: Value| {
        Api::new().respond_to_photo(json!({ "base64": base64, "corners": corners }).to_string().as_bytes()).unwrap()
    };
    assert!(ask(Value::Null)["failure"].as_str().unwrap().starts_with("no Sudoku grid"));
    let reply = ask(json!([[398, 43], [38, 41], [42, 402], [401, 397]]));
    assert_eq!((&reply["grids"][0]["clues"], &reply["failure"]), (&json!(PUZZLE), &Value::Null));
    for corners in
        [json!([[0, 0], [400, 400], [400, 0], [0, 400]]), json!([[0, 0], [3e38, 0], [3e38, 3e38], [0, 3e38]])]
    {
        assert_eq!(ask(corners)["grids"], json!([]));
    }
}
