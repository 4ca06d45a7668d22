//! The library, as a program that depends on it sees it.

mod checks;
mod floors;
mod fuzzed;
mod imports;
mod jobs;
mod limits;
mod models;
mod signatures;
mod signatures_0_2;
mod streaming;
