//! The engines, held to plain references and to each other.

mod canon;
mod constraints;
mod diagnosing;
mod examples;
mod fixed;
mod generating;
mod helpers;
mod logic;
mod rating;
#[path = "../common/scale.rs"]
mod scale;
mod solving;
mod support;
mod techniques;
mod textbook;
