//! The words by which setters state rules in English.

use super::terms::named;
use crate::model::{Constraint, Quotable};

/// For each `type` of constraint, each variant, and `boxes`: phrases with `|` between them. One has the number of the rule
/// in the place of `#`, and any words of the same sentence in the place of `*`.
const KEYWORDS: &[(&str, &str)] = &[
    ("boxes", "normal*sudoku|standard*sudoku|classic*sudoku|regular*sudoku|box"),
    ("anti-knight", "knight"),
    ("anti-king", " king|antiking|touch*diagonally|diagonally*touch|diagonally adjacent"),
    ("disjoint-groups", "disjoint|same*position|same*place|same*location"),
    ("diagonal", "diagonal*repeat|repeat*diagonal|diagonal*contain|sudoku x"),
    ("windoku", "windoku|window|region"),
    ("cage", "cage|killer"),
    ("region", "region|window|windoku|shaded|grey|gray|colo"),
    ("arrow", "arrow"),
    ("little-killer", "little killer|diagonal"),
    ("sandwich", "sandwich|between*1*9|between*1*6"),
    ("x-sum", "x sum|xsum|first x|first n |nearest x"),
    ("skyscraper", "skyscraper|building"),
    ("numbered-room", "numbered room|nth|n'th|n th |xth"),
    ("full-rank", "rank"),
    ("difference", "white|kropki"),
    ("ratio", "black|kropki"),
    ("x", " x | xs |xv"),
    ("v", " v | vs |xv"),
    (
        "non-consecutive",
        "non consecutive|nonconsecutive|not*consecutive|no *consecutive|negative constraint|all*dots*given|all*dots*shown|all*dots*marked",
    ),
    ("no-other-ratio", "negative constraint|all*dots*given|all*dots*shown|all*dots*marked|not*ratio"),
    ("no-other-xv", "negative constraint|all *given|all *shown|all *marked"),
    ("no-sum", "negative constraint|all *given|all *shown|all *marked|not*sum to #|not*add*to #|no *sum to #"),
    ("odd", " odd"),
    ("even", " even"),
    ("minimum", "minimum|smaller|lower|less than"),
    ("maximum", "maximum|fortress|greater than|larger than|higher than|bigger than"),
    ("quadruple", "quad|circle"),
    ("clone", "clone"),
    ("thermometer", "thermo|bulb"),
    ("slow-thermometer", "slow|stay the same|remain the same|not decrease|never decrease"),
    ("palindrome", "palindrom|reads*same|read the same"),
    ("between", "between*circle|between line|circle*between"),
    ("lockout", "lockout|diamond"),
    ("double-arrow", "double arrow|sum*circle|circle*sum"),
    ("renban", "renban|consecutive"),
    ("nabner", "nabner|no *consecutive|not*consecutive"),
    ("whispers", "whisper|at least #|# or more|# or greater|minimum*#"),
    ("region-sum", "region sum|equal*sum|same*sum|same*total|sum*same|sum*equal|sum*box"),
    ("region-total", "region sum|equal*sum|same*sum|same*total|sum*same"),
    ("entropic", "entrop|low*high"),
    ("modular", "modul|mod 3|remainder|147|1 4 7"),
    ("zipper", "zipper|equal distance|equidistant|same distance"),
    ("sum-line", "# line|sum to #|sums to #|add*to #|sum of #"),
    ("progression", "sequence|arithmetic|same difference|constant difference"),
    ("group-line", "parity|alternat|odd*even|even*odd"),
    ("counting-circles", "counting circle|how many*circle|number of*circle|circle*many|circle*times"),
    ("global-entropy", "entrop|2x2|2×2"),
    ("anti-taxicab", "taxicab"),
    ("dutch-flatmates", "flat*mate"),
    ("column-indexer", "index|159|column*indicates"),
    ("row-indexer", "index"),
    ("box-indexer", "index"),
];

/// What follows one of these in its sentence says that a rule does not apply.
const DENIALS: [&str; 5] = ["not all ", "not necessarily", "no negative", "not every", "may or may not"];

const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// The sentences of a setter's rules, in small letters and with single spaces around all words.
pub struct Wording(Vec<String>);

impl Wording {
    pub fn of(rules: &str) -> Self {
        let sentence = |text: &str| {
            let words =
                text.split(|c: char| !c.is_alphanumeric() && c != '\'' && c != '×').filter(|word| !word.is_empty());
            let spaced = words.fold(String::from(" "), |text, word| text + word + " ");
            let end = DENIALS.iter().filter_map(|denial| spaced.find(denial)).min();
            spaced[..end.unwrap_or(spaced.len())].to_owned()
        };
        Self(rules.to_lowercase().split(['.', ';', '\n']).map(sentence).collect())
    }

    /// Whether it has a keyword for the rule of this name.
    pub fn mentions(&self, name: &str) -> bool {
        self.has_any(named(KEYWORDS, name).unwrap_or(name))
    }

    pub fn states(&self, constraint: &Constraint) -> bool {
        let phrases = named(KEYWORDS, constraint.type_name()).unwrap_or(constraint.name());
        let number = constraint
            .quotables()
            .find_map(|(_, value)| if let Quotable::Number(number) = value { Some(number) } else { None });
        let in_words = number.and_then(|number| NUMBER_WORDS.get(usize::try_from(number).ok()?));
        let spellings = [number.unwrap_or_default().to_string(), in_words.unwrap_or(&"#").to_string()];
        spellings.iter().any(|number| self.has_any(&phrases.replace('#', number)))
    }

    fn has_any(&self, phrases: &str) -> bool {
        let has = |sentence: &str, phrase: &str| {
            phrase.split('*').try_fold(sentence, |rest, part| Some(rest.split_once(part)?.1)).is_some()
        };
        self.0.iter().any(|sentence| phrases.split('|').any(|phrase| has(sentence, phrase)))
    }
}
