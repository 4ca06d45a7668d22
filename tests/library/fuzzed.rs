//! The fuzzers' checks, on their first inputs, on those that once broke them, and on some random ones.

use ninefold::Random;

use crate::checks;

fn replay(target: &str, check: fn(&[u8])) {
    let mut replayed = 0;
    for case in std::fs::read_dir("tests/library/fuzzed").unwrap().map(Result::unwrap) {
        if case.file_name().to_string_lossy().starts_with(target) {
            println!("{}", case.path().display());
            check(&std::fs::read(case.path()).unwrap());
            replayed += 1;
        }
    }
    assert!(replayed > 0, "no file in tests/library/fuzzed has a name that starts with `{target}`");
}

fn try_random(check: fn(&[u8]), runs: usize, longest: usize) {
    let mut random = Random::new(1);
    for _ in 0..runs {
        check(&Vec::from_iter((0..random.below(longest)).map(|_| random.below(256) as u8)));
    }
}

#[test]
fn text_is_read_and_written_back() {
    replay("text", checks::text);
}

#[test]
fn damage_to_the_formats_of_setters_causes_no_panic() {
    let mut random = Random::new(1);
    for name in ["iss", "killer-code", "killer-map", "scf", "sudokumaker", "sudokupad"] {
        let whole = std::fs::read(format!("tests/library/fuzzed/text-{name}")).unwrap();
        for _ in 0..150 {
            // The first byte picks the options, and stays.
            let [from, to] = [(); 2].map(|()| 1 + random.below(whole.len() - 1));
            let (mut damaged, end) = (whole.clone(), whole.len().min(to + random.below(4)));
            damaged.splice(to..end, whole[from..].iter().take(random.below(4)).copied());
            checks::text(&damaged);
        }
    }
}

#[test]
fn any_rules_are_refused_or_solved_as_they_are_defined() {
    replay("fpuzzles", checks::fpuzzles);
    try_random(checks::fpuzzles, 200, 30);
}

#[test]
fn the_engines_agree() {
    replay("engines", checks::engines);
    try_random(checks::engines, 40, 60);
}

#[test]
fn any_picture_is_read_or_refused() {
    replay("photo", checks::photo);
    try_random(checks::photo, 10, 20);
}

#[test]
fn requests_are_answered_or_refused() {
    replay("request", checks::request);
}
