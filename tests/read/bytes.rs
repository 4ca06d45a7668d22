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

/// Valid files, for damaging.
static SAMPLES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(samples);

fn samples() -> Vec<String> {
    let files = std::fs::read_dir("samples").unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut texts: Vec<String> = files.map(|path| std::fs::read_to_string(path).unwrap()).collect();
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
    #![proptest_config(ProptestConfig { cases: crate::scale::scaled(1500), rng_seed: proptest::test_runner::RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damaged_text_yields_records_or_errors_and_never_a_panic(
        text in prop::sample::select(&SAMPLES[..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..30_usize, prop::string::string_regex("[-0-9.,;:|+*=#\\[\\]{}<>\"AGux \t\n\ré│]{0,6}").unwrap()), 1..6),
        jigsaw: bool,
    ) {
        let mut characters: Vec<char> = text.chars().collect();
        for (place, removed, inserted) in edits {
            let start = place.index(characters.len() + 1);
            characters.splice(start..characters.len().min(start + removed), inserted.chars());
        }
        let options = if jigsaw { ReadOptions::new().jigsaw() } else { ReadOptions::new() };
        prop_assert!(!read_with(String::from_iter(characters), &options).is_empty());
    }
}
