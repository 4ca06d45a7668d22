//! Many short lists in one buffer.

use std::ops::Index;

/// The lists are numbered from 0, in the order in which they are made.
pub struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub fn with_capacity(lists: usize, items: usize) -> Self {
        let mut starts = Vec::with_capacity(lists + 1);
        starts.push(0);
        Self { starts, items: Vec::with_capacity(items) }
    }

    pub fn push(&mut self, item: T) {
        self.items.push(item);
    }

    /// The list that is being made.
    pub fn unfinished(&self) -> &[T] {
        &self.items[self.starts[self.starts.len() - 1] as usize..]
    }

    pub fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    /// New lists, each of which has the items of some of these in turn.
    pub fn joined<'s>(&self, selections: impl ExactSizeIterator<Item = &'s [u16]>) -> Self {
        // Copying a fixed number of items, and keeping only some, spares a branch that could not be predicted.
        const COPIED: usize = 4;
        let padded = [&self.items[..], &[T::default(); COPIED]].concat();
        let mut joined = Self::with_capacity(selections.len(), 16 * selections.len());
        for selection in selections {
            for &list in selection {
                let (start, length) = (self.starts[usize::from(list)] as usize, self[list].len());
                let end = joined.items.len() + length;
                if length <= COPIED {
                    joined.items.extend_from_slice(&padded[start..][..COPIED]);
                    joined.items.truncate(end);
                } else {
                    joined.items.extend_from_slice(&self[list]);
                }
            }
            joined.end_list();
        }
        joined
    }
}

impl<T> Index<u16> for Lists<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: u16) -> &[T] {
        let list = usize::from(list);
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
