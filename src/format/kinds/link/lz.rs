//! Unpacks lz-string's Base64 form. The `lz-str` crate packs it, but cannot be told to stop unpacking, and the text can
//! grow with the square of the payload.
//!
//! The stream is a run of codes, lowest bit first. Codes 0 and 1 announce a new character of 8 or 16 bits, 2 is the end,
//! and each later one names a phrase: a character, or an earlier output with the first character of the one after it.

use std::ops::Range;

const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const FIRST_PHRASE: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Damaged,
    TooLarge,
}

/// The text, if it has at most `most` UTF-16 code units. Whatever follows the end of the stream is ignored.
pub fn unpack(payload: &str, most: usize) -> Result<String, Failure> {
    let sextets = payload.bytes().map_while(|byte| ALPHABET.iter().position(|&known| known == byte));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut read =
        |width: u32| (0..width).try_fold(0, |number, bit| Some(number | bits.next()? << bit)).ok_or(Failure::Damaged);

    let (mut text, mut phrases): (Vec<u16>, Vec<Range<usize>>) = (Vec::new(), Vec::new());
    let mut last_start = None;
    while text.len() <= most {
        let start = text.len();
        // The phrase that this output's first character completes can already be named.
        let pending = last_start.replace(start).map(|last_start| last_start..start + 1);
        let highest_code = FIRST_PHRASE + phrases.len() - usize::from(pending.is_none());
        match read(highest_code.ilog2() + 1)? {
            2 => return Ok(String::from_utf16_lossy(&text)),
            code @ (0 | 1) => {
                text.push(read(8 << code)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let nth = code - FIRST_PHRASE;
                let phrase =
                    phrases.get(nth).or(pending.as_ref().filter(|_| nth == phrases.len())).ok_or(Failure::Damaged)?;
                phrase.clone().for_each(|index| text.push(text[index]));
            }
        }
        phrases.extend(pending);
    }
    Err(Failure::TooLarge)
}
