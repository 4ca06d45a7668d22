//! Small private modules that need nothing else of the library, and so can be compiled a second time.

#[path = "../../src/model/bits.rs"]
#[allow(dead_code, reason = "the library uses the rest")]
mod bits;
#[path = "../../src/format/kinds/link/lz.rs"]
mod lz;

use bits::choices;
use lz::{Failure, unpack};
use proptest::prelude::*;

#[test]
fn choices_are_the_subsets_of_a_size_in_ascending_order() {
    for bits in [0_u32, 0b1, 0b1011_0110, 0b1_1111_1111] {
        for size in 0..6 {
            let expected = (0..=bits).filter(|choice| choice & !bits == 0 && choice.count_ones() == size);
            assert_eq!(choices(bits, size as usize).collect::<Vec<_>>(), expected.collect::<Vec<u32>>());
        }
    }
}

proptest! {
    #![proptest_config(crate::support::cases(200))]

    #[test]
    fn it_undoes_the_packing_of_another_implementation(text in "[ab]{0,300}|\\PC{0,200}") {
        prop_assert_eq!(unpack(&lz_str::compress_to_base64(&text), 1000), Ok(text));
    }

    #[test]
    fn noise_never_unpacks_past_the_cap(payload in "[A-Za-z0-9+/]{0,200}") {
        prop_assert!(unpack(&payload, 20).unwrap_or_default().encode_utf16().count() <= 20);
    }
}

#[test]
fn it_stops_at_the_cap() {
    assert_eq!(unpack(&lz_str::compress_to_base64(&"a".repeat(5000)), 1000), Err(Failure::TooLarge));
}
