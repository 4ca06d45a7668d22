//! The addresses of the web page, which hold a whole game.

use ninefold::*;

use crate::read;

const CLUES: &str = "1...............";

fn address(fields: &[(&str, &str)]) -> String {
    let fragment = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    format!("http://127.0.0.1:9999/#{fragment}")
}

fn opened(address: &str) -> Record {
    Reader::new(address.as_bytes()).into_only_record().unwrap()
}

#[test]
fn an_address_opens_with_its_rules_clues_symbols_and_progress() {
    let record = opened(&address(&[
        ("puzzle", CLUES),
        ("clues", "2..............."),
        ("variants", "diagonal,non-consecutive"),
        ("constraints", r#"[{"type": "odd", "cell": "r1c2"}]"#),
        ("symbols", "WORD"),
        ("progress", "...4............"),
        ("mode", "play"),
    ]));
    let layout = record.puzzle.layout();
    assert_eq!(record.puzzle.to_string(), "2...............");
    assert_eq!(layout.variants(), [Variant::Diagonal]);
    assert_eq!(layout.constraints(), [Constraint::NonConsecutive, Constraint::Odd(Cell::new(1, 2))]);
    assert_eq!(record.symbols, "WORD".parse().unwrap());
    assert_eq!(record.position().placed().to_string(), "2..4............");
}

#[test]
fn its_puzzle_may_be_json_or_a_link() {
    let killer = opened(&std::fs::read_to_string("samples/killer.json").unwrap());
    for format in [Format::Json, Format::FpuzzlesLink] {
        let back = opened(&address(&[("puzzle", format.write(&killer).unwrap().trim())]));
        assert_eq!((&back.puzzle, &back.title), (&killer.puzzle, &killer.title), "{format}");
    }
    let unescaped = format!(r#"http://localhost/#puzzle={CLUES}&constraints=[{{"type":"no-other-xv"}}]"#);
    assert_eq!(opened(&unescaped).puzzle.layout().constraints(), [Constraint::NoOtherXv]);
}

#[test]
fn pencil_marks_are_candidates_only_when_every_blank_has_some() {
    let marked = |marks: &str| opened(&address(&[("puzzle", CLUES), ("marks", marks)])).progress;
    assert_eq!(marked(&format!("-23{}", "-".repeat(14))), None);
    let position = marked(&format!("-23{}", "-1234".repeat(14))).unwrap();
    assert_eq!(position.candidates(Cell::new(1, 2)).to_string(), "23");
}

#[test]
fn a_damaged_address_is_refused_by_its_field_and_reading_goes_on() {
    let inner = address(&[("puzzle", CLUES), ("variants", "diagonal")]);
    let cases = [
        ("variants", "killer", "in the link's `variants`: no variant is called `killer`"),
        ("constraints", "[{", "in the link's `constraints`: EOF"),
        ("constraints", r#"[{"type":"odd"}]"#, "constraints[0].cell: this field is missing"),
        ("clues", "1.", "in the link's `clues`: found 2 cells where 16 are needed"),
        ("progress", "5...............", "in the link's `progress`: '5' is none of the digits 1234"),
        ("marks", "1-2", "in the link's `marks`: found 2 cells"),
        ("puzzle", "two words?", "in the link's `puzzle`: no puzzle found"),
        ("puzzle", &inner, "in the link's `puzzle`: found a link to ninefold's page inside another"),
    ];
    for (name, value, expected) in cases {
        let fields = [("puzzle", CLUES), (name, value)];
        let found = read(format!("{}\n{CLUES}\n", address(&fields[usize::from(name == "puzzle")..])));
        assert!(found[0].starts_with(&format!("line 1: {expected}")), "{found:?}");
        assert_eq!(found[1], CLUES);
    }
}
