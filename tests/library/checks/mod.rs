//! What must hold for any bytes at all. The fuzz targets call these, and the tests replay what they have found.

mod engines;
mod photos;
mod reading;
mod requests;
mod rules;

pub use engines::engines;
pub use photos::photo;
pub use reading::text;
pub use requests::request;
pub use rules::fpuzzles;

/// Bytes, read as choices. Past their end every choice is 0.
struct Choices<'a>(&'a [u8]);

impl Choices<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0.split_off_first().map_or(0, |&byte| usize::from(byte) % bound)
    }

    fn among<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}
