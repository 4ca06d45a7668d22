//! `ninefold solve --candidates`

use ninefold::jobs::{CandidatesRequest, Job};
use ninefold::terminal::Tone;
use ninefold::{Budget, Record};

use crate::run::{Manner, Task};
use crate::section::{Section, Style};
use crate::words::{self, plural};

pub struct TrueCandidates {
    pub request: CandidatesRequest,
    pub budget: Budget,
}

impl Task for TrueCandidates {
    fn manner(&self) -> Manner {
        Manner { largest_batch: CandidatesRequest::LARGEST_BATCH, ..Manner::NEEDING_A_SOLUTION }
    }

    fn write(&self, records: &[Record], out: &mut Section) {
        out.each_reply(&self.request, &self.budget, records, |record, reply, out| {
            match (out.style, &reply.answer.candidates) {
                (Style::Json, _) => out.json(record, reply),
                (Style::Drawn { .. }, Some(cells)) => {
                    out.heading(record);
                    out.draw_candidates(record, cells.iter().copied(), Tone::Plain);
                    match cells.iter().filter(|digits| digits.len() > 1).count() {
                        0 => out.line("This is the only solution."),
                        open => out.line(format_args!("The solutions differ in {}.", plural(open as u64, "cell"))),
                    }
                }
                (Style::Drawn { .. }, None) => {
                    out.heading(record);
                    out.line(words::why_unsolved(record, reply.status));
                }
                (_, Some(cells)) => out.line(words::candidates(record, cells.iter().copied())),
                (_, None) => out.line(words::verdict(reply.status)),
            }
        });
    }
}
