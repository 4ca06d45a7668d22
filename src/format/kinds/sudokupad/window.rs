//! Where the grid lies among the cells of a drawing, which may have a margin for clues.

use serde_json::Value;

use crate::format::base::terms::{as_float, number};
use crate::format::text::sizes::is_size;
use crate::model::{Cell, Digit, DigitSet};

/// Down and to the right from the grid's corner, in cells.
pub type Point = [f64; 2];

/// A row and a column of the drawing, counted from 0.
pub type Place = [usize; 2];

#[derive(Clone, Copy)]
pub struct Window {
    corner: Place,
    pub size: usize,
}

impl Window {
    /// `None` unless the places just fit into a square that can be a grid.
    pub fn around(places: impl Iterator<Item = Place> + Clone) -> Option<Self> {
        let range = |axis: usize| {
            let numbers = places.clone().map(|place| place[axis]);
            numbers.clone().min().zip(numbers.max())
        };
        let ((top, bottom), (left, right)) = (range(0)?, range(1)?);
        let size = bottom - top + 1;
        let fits = size == right - left + 1 && is_size(size);
        fits.then_some(Self { corner: [top, left], size })
    }

    /// Those of its cells, in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> {
        (0..self.size * self.size)
            .map(move |index| [self.corner[0] + index / self.size, self.corner[1] + index % self.size])
    }

    pub fn centre_of(self, place: Place) -> Point {
        [0, 1].map(|axis| place[axis] as f64 + 0.5 - self.corner[axis] as f64)
    }

    pub fn point(self, pair: &Value) -> Option<Point> {
        Some([as_float(&pair[0])? - self.corner[0] as f64, as_float(&pair[1])? - self.corner[1] as f64])
    }

    pub fn cell_at(self, point: Point) -> Option<Cell> {
        let is_inside = point.iter().all(|along| (0.0..self.size as f64).contains(along));
        is_inside.then(|| Cell::at(point[0] as usize, point[1] as usize))
    }

    /// The same, with the places for clues around the grid.
    pub fn cell_or_clue_at(self, point: Point) -> Option<Cell> {
        let is_near = point.iter().all(|along| (-1.0..self.size as f64 + 1.0).contains(along));
        is_near.then(|| Cell::new((point[0] + 1.0) as u8, (point[1] + 1.0) as u8))
    }

    /// `None` unless the list has cells, and all are in the grid.
    pub fn cells(self, list: &Value) -> Option<Vec<Cell>> {
        let mut cells: Vec<Cell> =
            places_in(list).map(|place| self.cell_at(self.centre_of(place))).collect::<Option<_>>()?;
        cells.sort_unstable();
        cells.dedup();
        Some(cells).filter(|cells| !cells.is_empty())
    }

    /// Whether these values, with 0 for an unknown one, are digits of the grid that repeat in no row or column.
    pub fn is_latin(self, values: &[u8]) -> bool {
        let mut seen = vec![[DigitSet::EMPTY; 2]; self.size];
        values.iter().enumerate().filter(|&(_, &value)| value > 0).all(|(index, &value)| {
            let Some(digit) = Digit::new(value).filter(|digit| digit.index() < self.size) else { return false };
            [index / self.size, index % self.size].into_iter().enumerate().all(|(axis, line)| {
                let is_new = !seen[line][axis].contains(digit);
                seen[line][axis] |= digit;
                is_new
            })
        })
    }
}

pub fn items(list: &Value) -> std::slice::Iter<'_, Value> {
    list.as_array().map_or(&[][..], Vec::as_slice).iter()
}

pub fn places_in(list: &Value) -> impl Iterator<Item = Place> + Clone {
    items(list).filter_map(|pair| Some([number(&pair[0])? as usize, number(&pair[1])? as usize]))
}

/// A number counts as text too.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
