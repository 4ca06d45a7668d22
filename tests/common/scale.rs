//! How thorough the slow tests are.

/// The number of cases for a slow test. `TEST_SCALE=8` makes it eight times as many.
pub fn scaled(cases: u32) -> u32 {
    cases * std::env::var("TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}
