use ninefold::{Batch, Budget, Count, Format, Picture, ReadError, ReadOptions, Reader, Record, Solver, Variant};

use super::Choices;

const MOST_RECORDS: usize = 20;

/// The first byte picks the options, and the rest is a file.
pub fn text(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let options = match choices.below(32) {
        0 => ReadOptions::new().jigsaw(),
        1 => ReadOptions::new().latin(),
        2 => ReadOptions::new().boxes(3, 2).variant(Variant::Diagonal),
        3 => ReadOptions::new().symbols("WORD".parse().unwrap()),
        4 => ReadOptions::new().symbols("0-9A-F".parse().unwrap()),
        5 => ReadOptions::new().symbols("numbers".parse().unwrap()),
        other => ReadOptions::new().format(Format::ALL.get(other - 6).copied().unwrap_or_default()),
    };
    let reader = || Reader::with_options(choices.0, options.clone());
    let comparable = |found: Result<Record, ReadError>| found.map_err(|error| error.to_string());

    let one_by_one: Vec<_> = reader().take(MOST_RECORDS).map(comparable).collect();
    let mut in_batches = reader();
    let batches = std::iter::from_fn(|| in_batches.next_batch(7)).flat_map(Batch::into_records);
    assert_eq!(Vec::from_iter(batches.take(MOST_RECORDS).map(comparable)), one_by_one);
    assert!(!one_by_one.is_empty(), "input without a puzzle is an error");
    one_by_one.iter().flatten().take(1).for_each(|record| is_written_faithfully(record, bytes.len()));
}

/// A format either refuses the record, or gives its puzzle back. All of them at once would slow the fuzzer tenfold.
pub fn is_written_faithfully(record: &Record, choice: usize) {
    let format = Format::ALL[choice % Format::ALL.len()];
    if format == Format::Loose {
        return assert!(Picture::of(record).to_svg().ends_with("</svg>\n"));
    }
    _ = format.write(&record.playable());
    let mut plain = record.clone();
    (plain.symbols, plain.row) = (Default::default(), None);
    // Without any digit of the player's, struck candidates read back as pencil marks.
    let is_ambiguous = format == Format::Candidates && record.progress.is_some();
    let Some(body) = format.write(&plain).ok().filter(|_| !is_ambiguous) else { return };
    let text = format.opening(&plain) + &body + format.closing();
    match Reader::with_options(text.as_bytes(), ReadOptions::new().format(format)).into_only_record() {
        // These formats may state a rule in other terms, or list the rules in another order.
        Ok(back)
            if back.puzzle != record.puzzle
                && (format.is_for_play() || matches!(format, Format::Auto | Format::Iss | Format::IssLink)) =>
        {
            let count = |record: &Record| Solver::new().threads(1).budget(Budget::new().work(2000)).count(record, 20);
            let counts = [count(&back), count(record)];
            assert!(
                counts[0] == counts[1] || counts.iter().any(|count| matches!(count, Count::GaveUp(_))),
                "{format} wrote\n{text}"
            );
        }
        Ok(back) => assert_eq!(back.puzzle, record.puzzle, "{format} wrote\n{text}"),
        // A full grid whose equal digits all touch is no puzzle, and bare text that looks so is refused as a map.
        Err(error) if record.puzzle.clues().is_full() && error.to_string().contains("map of regions") => {}
        Err(error) => panic!("{error}, after {format} wrote\n{text}"),
    }
}
