use std::io::{Read, Write};

use proptest::prelude::*;

use crate::*;

pub fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn encodings_and_line_endings_are_recognised() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = format!("Grüße\n{PUZZLE}\n{}{}\n", block(GAPPY), &PUZZLE[1..]).replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let forms = [
            text.clone().into_bytes(),
            marked.clone().into_bytes(),
            text.chars().map(|c| c as u8).collect(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for bytes in forms {
            let expected = [PUZZLE, GAPPY, "line 12: found 80 cells where 81 are needed"];
            assert_eq!(read(&bytes), expected);
            assert_eq!(read(gzipped(&bytes)), expected);
        }
    }
}

#[test]
fn gzip_that_ends_early_is_never_silent() {
    let bytes = gzipped(format!("{PUZZLE}\n").repeat(3).as_bytes());
    for length in 2..bytes.len() {
        assert!(read(&bytes[..length]).last().unwrap().starts_with("the gzip data is damaged or ends early"));
    }
}

#[test]
fn gzip_may_have_several_members_and_zeros_after_them() {
    let [first, second] = [PUZZLE, GAPPY].map(|puzzle| gzipped(format!("{puzzle}\n").as_bytes()));
    assert_eq!(read([&first[..], &second, &[0; 70_000]].concat()), [PUZZLE, GAPPY]);
    assert!(read([&first[..], &[0; 9], b"more"].concat())[1].starts_with("the gzip data is damaged"));
}

/// Hands out its bytes a few at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[test]
fn where_the_reads_end_does_not_matter() {
    let text = format!("{PUZZLE}\n{PUZZLE}\n\n{}{GAPPY}", block(GAPPY)).replace('\n', "\r\n");
    for step in 1..200 {
        let mut reader = Reader::new(Trickle(text.as_bytes(), step));
        let records = std::iter::from_fn(|| reader.next_batch(10)).flat_map(ninefold::Batch::into_records);
        let found: Vec<_> =
            records.map(Result::unwrap).map(|record| (record.line, record.puzzle.to_string())).collect();
        assert_eq!(found, [(1, PUZZLE), (2, PUZZLE), (4, GAPPY), (13, GAPPY)].map(|(line, p)| (line, p.to_owned())));
    }
}

#[test]
fn a_solution_that_comes_after_its_puzzle_has_left_is_reported() {
    let text = format!("{PUZZLE}\n{}\n{GAPPY}\n", structured::SOLUTION);
    for is_patient in [false, true] {
        let mut reader = Reader::new(Trickle(text.as_bytes(), 1)).patient(is_patient);
        let has_solutions = Vec::from_iter(reader.by_ref().map(|record| record.unwrap().solution.is_some()));
        assert_eq!((has_solutions, reader.late_line()), (vec![is_patient, false], (!is_patient).then_some(2)));
    }
}

/// Valid files, for damaging.
static SAMPLES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(samples);

fn samples() -> Vec<String> {
    let files = std::fs::read_dir("samples").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut texts: Vec<String> = files.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    texts.sort();
    texts.push(drawn(&GAPPY.replace('.', " "), "| @ @ @ | @ @ @ | @ @ @ |", "+-------+\n"));
    texts.push(drawn(&GAPPY.replace('.', "-"), "@@@@@@@@@", "---------\n"));
    texts.push(drawn(GAPPY, "@,@,@,@,@,@,@,@,@", "").replace('.', ""));
    let played = structured::played();
    for format in ninefold::Format::ALL {
        texts.push(format.opening(&played) + &format.write(&played).unwrap().repeat(2) + format.closing());
    }
    texts.push(structured::nested(PUZZLE, "[", ", ", "],\n", "0"));
    texts.push(format!("id,puzzle,solution\n1,{PUZZLE},x\n\"2\n\",{GAPPY},\n3,{GAPPY},\n"));
    texts
}

proptest! {
    #![proptest_config(ProptestConfig { cases: crate::scale::scaled(800), rng_seed: proptest::test_runner::RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_yields_records_or_errors_and_never_a_panic(
        text in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, prop::string::string_regex("[-0-9.,;:|+*=#\\[\\]{}<>\"AGux \t\n\ré│]{0,6}").unwrap()), 1..6),
        jigsaw: bool,
        step in 1..200_usize,
    ) {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), inserted.chars());
        }
        let options = if jigsaw { ReadOptions::new().jigsaw() } else { ReadOptions::new() };
        let text = String::from_iter(characters);
        prop_assert!(!read_with(&text, &options).is_empty());

        // Nor does it matter how the bytes arrive.
        let all = |step: usize| {
            let mut reader = Reader::with_options(Trickle(text.as_bytes(), step), options.clone()).patient(true);
            let found = std::iter::from_fn(|| reader.next_batch(7)).flat_map(ninefold::Batch::into_records);
            (Vec::from_iter(found.map(|found| found.map_err(|error| error.to_string()))), reader.skipped())
        };
        prop_assert_eq!(all(step), all(usize::MAX));
    }

    /// Put among the cells, a character leaves the puzzle as it was only if it is a separator, a frame or emphasis. Any
    /// other is refused or kept in the title, and it never makes another puzzle.
    #[test]
    fn no_character_among_the_cells_goes_unaccounted_for(
        row in prop::sample::select(&["@@@@@@@@@", "@ @ @ | @ @ @ | @ @ @", "@,@,@,@,@,@,@,@,@", "@ @ @ @ @ @ @ @ @", "|@@@|@@@|@@@|", "[@, @, @, @, @, @, @, @, @],"][..]),
        blank in prop::sample::select(&[".", "0", "_"][..]),
        is_one_line: bool,
        place: prop::sample::Index,
        stray in prop::sample::select(Vec::from_iter(('!'..='~').chain(['é', '§', '\u{1}']))),
    ) {
        let mut text = drawn(&PUZZLE.replace('.', blank), row, "");
        if is_one_line {
            text = text.replace('\n', if row.starts_with("@,") { "," } else if row.contains(' ') { " " } else { "" });
            text.truncate(text.trim_end_matches([',', ' ']).len());
        }
        let cells = Vec::from_iter(text.match_indices(|c: char| c.is_ascii_digit() || blank.contains(c)).map(|found| found.0));
        let place = cells[1 + place.index(80)];
        text.insert(place, stray);
        let is_beside_a_blank = text[place + stray.len_utf8()..].starts_with(blank);
        // Among values, `5.` is a number.
        prop_assume!(!(stray.is_ascii_digit() && row.contains(',') && blank == "."));
        let is_allowed = match stray {
            '|' | '!' | ',' | ';' | '"' | '\'' | '/' | '[' | ']' | '(' | ')' | '{' | '}' | '*' => true,
            // Between boxes, before a player's digit, or as a second character of a blank or a padded number.
            '-' | '=' | '+' | 'u' | '0' => true,
            '.' | '_' | '?' | 'x' | 'X' => is_beside_a_blank,
            '>' => text[..place].ends_with('\n'),
            _ => false,
        };
        for record in Reader::new(text.as_bytes()).flatten() {
            let is_kept = record.puzzle.has_marks() || record.title.as_ref().is_some_and(|title| title.contains(stray));
            let digits = record.position().placed().to_string();
            prop_assert!(is_kept || is_allowed && digits == PUZZLE, "{digits} from\n{text}");
        }
    }
}
