//! Patterns with named fields.
//!
//! The public [`Pattern`] has one form for all techniques: a list of houses, a list of parts, and so on. A family
//! declares its own form with [`named_pattern!`], and gives each field one of the kinds in this file:
//!
//! ```text
//! named_pattern! {
//!     struct LockedPattern {
//!         digit: field::Digits,     // pattern.digits
//!         source: field::House,     // pattern.houses[0]
//!         target: field::House,     // pattern.houses[1]
//!         places: field::Core,      // the first of pattern.parts with Role::Core
//!     }
//! }
//! ```
//!
//! The finder fills the struct in, and the wording gets it back with `LockedPattern::of(step)`. Both go through the
//! fields in the declared order, so they cannot disagree about what stands where. A step holds only the public form,
//! because callers may alter it, and its sentence must then follow. A field that it lacks is read as empty.

use super::links::LinkedNodes;
use crate::model::{Candidate, Cell, DigitSet, Link, Part, Pattern, Role, Step};

/// A family's own form of a [`Pattern`]. [`named_pattern!`] implements this.
pub(crate) trait NamedPattern: Sized {
    fn write(self, pattern: &mut Pattern);

    fn read(reader: &mut Reader) -> Self;

    fn of(step: &Step) -> Self {
        Self::read(&mut Reader { pattern: &step.pattern, houses_read: 0, roles_read: Vec::new(), chains_read: 0 })
    }

    /// The public form. Its cells include those of all its parts.
    fn into_pattern(self) -> Pattern {
        let mut pattern = Pattern::default();
        self.write(&mut pattern);
        let candidates = pattern.parts.iter().flat_map(|part| &part.candidates);
        pattern.cells.extend(candidates.map(|candidate| candidate.cell));
        pattern.cells.sort_unstable();
        pattern.cells.dedup();
        pattern
    }
}

/// Declares a struct that is a [`NamedPattern`]. Each field is given by its [`Kind`], and holds that kind's `Value`.
macro_rules! named_pattern {
    (
        $(#[$doc:meta])*
        $visibility:vis struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)+ }
    ) => {
        $(#[$doc])*
        $visibility struct $name {
            $($(#[$field_doc])* pub $field: <$kind as field::Kind>::Value,)+
        }

        impl NamedPattern for $name {
            fn write(self, pattern: &mut $crate::model::Pattern) {
                $(<$kind as field::Kind>::write(self.$field, pattern);)+
            }

            fn read(reader: &mut field::Reader) -> Self {
                Self { $($field: <$kind as field::Kind>::read(reader),)+ }
            }
        }
    };
}
pub(super) use named_pattern;

/// A kind of field: what it holds, and where that stands in a [`Pattern`].
pub(crate) trait Kind {
    type Value;

    fn write(value: Self::Value, pattern: &mut Pattern);

    fn read(reader: &mut Reader) -> Self::Value;
}

/// A pattern, and how much of it the fields so far have taken.
pub(crate) struct Reader<'a> {
    pattern: &'a Pattern,
    houses_read: usize,
    roles_read: Vec<Role>,
    chains_read: usize,
}

impl Reader<'_> {
    fn houses_left(&self) -> usize {
        self.pattern.houses.len() - self.houses_read
    }

    fn next_houses(&mut self, count: usize) -> &[usize] {
        let start = self.houses_read;
        self.houses_read += count.min(self.houses_left());
        &self.pattern.houses[start..self.houses_read]
    }

    fn next_part(&mut self, role: Role) -> Vec<Candidate> {
        let earlier = self.roles_read.iter().filter(|&&read| read == role).count();
        self.roles_read.push(role);
        self.pattern.parts_as(role).nth(earlier).map(|part| part.candidates.clone()).unwrap_or_default()
    }
}

/// Stands for a house that a pattern lacks. No layout has it, so it is put into words as "a house".
pub(super) const MISSING: usize = usize::MAX;

/// Declares each kind as `Name: Value`, with the bodies of its `write` and its `read`.
macro_rules! kinds {
    ($(
        $(#[$doc:meta])+
        $name:ident: $type:ty {
            write($value:ident, $pattern:ident) => $write:expr,
            read($reader:ident) => $read:expr,
        }
    )+) => {$(
        $(#[$doc])+
        pub(crate) struct $name;

        impl Kind for $name {
            type Value = $type;

            fn write($value: $type, $pattern: &mut Pattern) {
                $write;
            }

            fn read($reader: &mut Reader) -> $type {
                $read
            }
        }
    )+};
}

kinds! {
    /// The digits that the pattern is about.
    Digits: DigitSet {
        write(digits, pattern) => pattern.digits = digits,
        read(reader) => reader.pattern.digits,
    }
    /// The cells of a pattern that has no parts.
    Cells: Vec<Cell> {
        write(cells, pattern) => pattern.cells = cells,
        read(reader) => reader.pattern.cells.clone(),
    }
    /// The next house.
    House: usize {
        write(house, pattern) => pattern.houses.push(house),
        read(reader) => reader.next_houses(1).first().copied().unwrap_or(MISSING),
    }
    /// The first half of the houses that are left.
    HalfOfHouses: Vec<usize> {
        write(houses, pattern) => pattern.houses.extend(houses),
        read(reader) => reader.next_houses(reader.houses_left() / 2).to_vec(),
    }
    /// All houses that are left. When read, they include those that the links of a chain add.
    Houses: Vec<usize> {
        write(houses, pattern) => pattern.houses.extend(houses),
        read(reader) => reader.next_houses(reader.houses_left()).to_vec(),
    }
    /// The next part with [`Role::Core`].
    Core: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::Core, candidates, pattern),
        read(reader) => reader.next_part(Role::Core),
    }
    /// The next part with [`Role::Extra`].
    Extra: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::Extra, candidates, pattern),
        read(reader) => reader.next_part(Role::Extra),
    }
    /// The next part with [`Role::Set`].
    Set: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::Set, candidates, pattern),
        read(reader) => reader.next_part(Role::Set),
    }
    /// All parts with [`Role::Set`].
    Sets: Vec<Vec<Candidate>> {
        write(sets, pattern) => for set in sets { write_part(Role::Set, set, pattern) },
        read(reader) => reader.pattern.parts_as(Role::Set).map(|part| part.candidates.clone()).collect(),
    }
    /// The next part with [`Role::On`].
    On: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::On, candidates, pattern),
        read(reader) => reader.next_part(Role::On),
    }
    /// The next part with [`Role::Off`].
    Off: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::Off, candidates, pattern),
        read(reader) => reader.next_part(Role::Off),
    }
    /// The next part with [`Role::Contradiction`].
    Contradiction: Vec<Candidate> {
        write(candidates, pattern) => write_part(Role::Contradiction, candidates, pattern),
        read(reader) => reader.next_part(Role::Contradiction),
    }
    /// The next chain, unless it is empty. It adds the houses of its links, so declare it after the fields of houses.
    Chain: LinkedNodes {
        write(chain, pattern) => if !chain.links.is_empty() { write_chain(chain.links, pattern) },
        read(reader) => read_chain(reader),
    }
    /// A [`Chain`] that also adds its nodes as two parts: those that are off and on if the first node is false.
    ColoredChain: LinkedNodes {
        write(chain, pattern) => {
            Off::write(chain.alternate_nodes(0), pattern);
            On::write(chain.alternate_nodes(1), pattern);
            Chain::write(chain, pattern)
        },
        read(reader) => read_chain(reader),
    }
    /// All chains of the pattern. They too add the houses of their links.
    Branches: Vec<Vec<Link>> {
        write(branches, pattern) => for links in branches { write_chain(links, pattern) },
        read(reader) => reader.pattern.chains.clone(),
    }
}

/// An empty part is left out. So of several fields with one role, only the last may be empty.
fn write_part(role: Role, candidates: Vec<Candidate>, pattern: &mut Pattern) {
    if !candidates.is_empty() {
        pattern.parts.push(Part { role, candidates });
    }
}

fn write_chain(links: Vec<Link>, pattern: &mut Pattern) {
    for house in links.iter().filter_map(|link| link.house) {
        if !pattern.houses.contains(&house) {
            pattern.houses.push(house);
        }
    }
    pattern.chains.push(links);
}

fn read_chain(reader: &mut Reader) -> LinkedNodes {
    let links = reader.pattern.chains.get(reader.chains_read).cloned().unwrap_or_default();
    reader.chains_read += 1;
    LinkedNodes { links }
}
