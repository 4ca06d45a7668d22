use ninefold::{Digit, DigitSet, Format, Layout, Puzzle, Random, Record, Variant};
use proptest::prelude::*;

use crate::*;

fn reread(format: Format, records: &[Record]) -> Vec<Record> {
    let body: String = records.iter().map(|record| format.write(record).unwrap()).collect();
    let text = format.opening(&records[0]) + &body + format.closing();
    Reader::new(text.as_bytes()).map(|record| record.unwrap_or_else(|error| panic!("{error} in\n{text}"))).collect()
}

/// Clues from a simple full grid, so that none clash.
fn random_puzzle(size: usize, has_marks: bool, random: &mut Random) -> Puzzle {
    let layout = Layout::square(size).unwrap();
    let corner = layout
        .region_of(layout.cells()[0])
        .map_or((1, size), |region| (region.cells()[size - 1].row().into(), region.cells()[size - 1].column().into()));
    let marks = (0..size * size).map(|cell| {
        let (row, column) = (cell / size, cell % size);
        let digit = Digit::new(((row * corner.1 + row / corner.0 + column) % size + 1) as u8).unwrap();
        match random.below(3) {
            _ if column == 0 => digit.into(),
            0 => DigitSet::from(digit),
            1 if has_marks => layout.digits().iter().filter(|_| random.below(2) == 0).collect::<DigitSet>() | digit,
            _ => layout.digits(),
        }
    });
    Puzzle::from_marks(&layout, marks.collect()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: crate::scale::scaled(80), rng_seed: proptest::test_runner::RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_format_keeps_a_puzzle_or_refuses_it(size in prop::sample::select(vec![4, 6, 7, 9, 9, 9, 12, 16]), has_marks: bool, seed: u64) {
        let mut random = Random::new(seed);
        let records = [(); 2].map(|()| Record::from(random_puzzle(size, has_marks, &mut random)));
        prop_assume!(records.iter().all(|record| record.puzzle.has_marks() == has_marks));
        for &format in &Format::ALL[2..] {
            let holds_marks = matches!(format, Format::Candidates | Format::Sukaku | Format::Json | Format::Iss | Format::IssLink) || format.name().contains("puzzles") || format == Format::SudokuPadLink;
            let holds_size = size == 9 || !matches!(format, Format::SadMan | Format::SimpleSudoku | Format::Hodoku | Format::OpenSudoku);
            let written = format.write(&records[0]);
            prop_assert_eq!(written.is_ok(), holds_size && (holds_marks || !has_marks), "{} {:?}", format, written);
            if written.is_err() {
                continue;
            }
            let back = reread(format, &records);
            prop_assert_eq!(back.len(), 2, "{}", format);
            for (back, record) in back.iter().zip(&records) {
                prop_assert_eq!(&back.puzzle, &record.puzzle, "{}", format);
            }
        }
    }
}

#[test]
fn only_json_and_the_formats_of_setters_hold_further_rules() {
    let builders = [
        Layout::builder(9).variant(Variant::Diagonal).variant(Variant::AntiKing),
        Layout::builder(4).regions("AAABCABBCCDBCDDD".chars()),
        Layout::builder(9).samurai().variant(Variant::Windoku),
    ];
    for builder in builders {
        let record = Record::from(Puzzle::new(ninefold::Grid::empty(&builder.build().unwrap())));
        let holding: Vec<&Format> = Format::ALL.iter().filter(|format| format.write(&record).is_ok()).collect();
        let all = [
            &Format::Auto,
            &Format::Json,
            &Format::Fpuzzles,
            &Format::FpuzzlesLink,
            &Format::SudokuPadLink,
            &Format::SudokuMaker,
            &Format::SudokuMakerLink,
            &Format::Iss,
            &Format::IssLink,
        ];
        assert_eq!(holding, all[..if record.puzzle.layout().span() > 9 { 2 } else { 9 }]);
        assert_eq!(reread(Format::Json, std::slice::from_ref(&record))[0].puzzle, record.puzzle);
    }
}

#[test]
fn a_players_digits_survive_where_the_format_says_so() {
    let played = structured::played();
    for &format in &Format::ALL[2..] {
        let back = reread(format, std::slice::from_ref(&played)).remove(0);
        let placed = |record: &Record| record.progress.as_ref().map(|position| position.placed().clone());
        assert_eq!(placed(&back), placed(&played).filter(|_| format.keeps_progress()), "{format}");
        if matches!(format, Format::Hodoku | Format::Json | Format::Candidates) {
            assert_eq!(back.progress, played.progress, "{format}");
        }
    }
}

#[test]
fn a_title_stays_text() {
    let mut record = Record::from(PUZZLE.parse::<Puzzle>().unwrap());
    record.title = Some("=A1 & <game data=\"1\"/>, ü".to_owned());
    for format in [Format::OpenSudoku, Format::Ipuz, Format::Json, Format::SadMan] {
        let back = reread(format, std::slice::from_ref(&record));
        assert_eq!(back.iter().map(|record| &record.title).collect::<Vec<_>>(), [&record.title], "{format}");
    }
    assert_eq!(Format::Csv.write(&record).unwrap(), format!("{PUZZLE},,\"'=A1 & <game data=\"\"1\"\"/>, ü\"\n"));
}
