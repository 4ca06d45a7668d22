//! Tells a proof as reasons.

mod branches;
mod sentences;
mod teller;

pub use teller::Teller;
