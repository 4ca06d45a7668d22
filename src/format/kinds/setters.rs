//! The objects in which setters' programs keep a puzzle. The same ones come as JSON and packed into links.

use serde_json::{Map, Value};

use super::{fpuzzles, sudokumaker, sudokupad};
use crate::format::ReadError;
use crate::format::base::{Found, Rules};

type Object = Map<String, Value>;

pub fn is_puzzle(object: &Object) -> bool {
    fpuzzles::is_puzzle(object) || sudokumaker::is_puzzle(object) || sudokupad::is_puzzle(object)
}

pub fn read(object: &Object, line: u64, given: &Rules) -> Found {
    let read = if fpuzzles::is_puzzle(object) {
        fpuzzles::read
    } else if sudokumaker::is_puzzle(object) {
        sudokumaker::read
    } else {
        sudokupad::read
    };
    read(object, line, given).map_err(|fault| ReadError::at(line, fault))
}
