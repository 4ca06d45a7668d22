//! The rules of a record in words, for a player.

use super::keywords::Wording;
use super::record::Record;
use crate::notation::Notation;

impl Record {
    /// The setter's words, and then a sentence for each rule that they have no keyword for.
    pub(crate) fn rules_in_words(&self) -> String {
        let Some(own) = self.notes.ruleset() else { return self.own_wording() };
        let wording = Wording::of(own);
        let unsaid = Notation::new(self.puzzle.layout())
            .legend_of(|variant| !wording.mentions(variant.name()), |constraint| !wording.states(constraint));
        unsaid
            .iter()
            .filter(|sentence| !own.contains(*sentence))
            .fold(own.to_owned(), |text, sentence| text + "\n" + sentence)
    }

    /// The rules in words that a puzzle gets if its setter has written none.
    pub(crate) fn own_wording(&self) -> String {
        let layout = self.puzzle.layout();
        let mut sentences = Notation::new(layout).legend();
        // The order of the constraints changes on the way through a format.
        sentences.sort_unstable();
        sentences.iter().fold(layout.basic_rule(), |text, sentence| text + "\n" + sentence)
    }

    /// Notes whether the rules in words were written here.
    pub(in crate::format) fn recognise_own_wording(&mut self) {
        let Some(text) = self.notes.ruleset().filter(|text| text.starts_with(&self.puzzle.layout().basic_rule()))
        else {
            return;
        };
        let own = self.own_wording();
        self.notes.has_own_wording = text.lines().all(|sentence| own.lines().any(|known| known == sentence));
    }
}
