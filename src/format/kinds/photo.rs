//! Photographs and screenshots.

use crate::format::base::Found;
use crate::format::text::{Context, Document, Event, Kind, Lines, Step};
use crate::format::{Fault, ReadError};

pub const KIND: Kind = Kind::Block(read);

const LARGEST_FILE: usize = 128 << 20;

fn read(lines: &Lines, context: &mut Context) -> Option<Step> {
    let source = &lines.source;
    let is_picture = source.progress().0 == 0
        && match source.head(4) {
            [0xff, 0xd8, 0xff, _] | b"\x89PNG" => true,
            b"RIFF" => source.head(12).ends_with(b"WEBP"),
            _ => false,
        };
    let refusal = |fault: Fault| Some(Event::Record(Err(ReadError::new(None, fault))).taking(0));
    let Some(reader) = is_picture.then_some(context.read_photo)? else {
        return refusal(Fault::OtherKind {
            what: "a picture",
            advice: "give it to the command, or to Photo in the page",
        });
    };
    let file = source.head(LARGEST_FILE + 1);
    if file.len() > LARGEST_FILE {
        return refusal(Fault::Limit { what: "the size of this picture's file", limit: "128 MiB" });
    }
    let grids = if source.has_all().is_some() { reader.0(file, &context.rules) } else { Vec::new() };
    Some(Event::Opens(Box::new(Grids(grids.into_iter()))).taking(file.len()))
}

struct Grids(std::vec::IntoIter<Found>);

impl Document for Grids {
    fn step(&mut self, _: &Lines, _: &mut Context) -> Option<Step> {
        self.0.next().map(|found| Event::Record(found).taking(0))
    }
}
