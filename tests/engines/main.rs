//! The engines, held to plain references and to each other.

mod canon;
mod constraints;
mod diagnosing;
mod estimating;
mod examples;
mod fixed;
mod generating;
mod helpers;
mod logic;
mod propagation;
mod random_rules;
mod rating;
mod reason_checker;
mod reasons;
#[path = "../common/scale.rs"]
mod scale;
mod setting;
mod sharing;
mod solving;
mod stalls;
mod support;
mod techniques;
mod textbook;
