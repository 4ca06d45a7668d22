//! Killers as forums post them, and as a person types them from a newspaper.

mod code;
mod map;
mod sums;
mod typed;

pub use code::KIND as CODE;
pub use typed::KIND as TYPED;
