//! Containers whose copies share what neither has changed, which makes a snapshot of the state cheap.

use std::ops::{Deref, DerefMut, Index, IndexMut};
use std::sync::Arc;

/// A part of the state. Copies share it until one of them changes it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part<T>(Arc<T>);

impl<T> From<T> for Part<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T> Deref for Part<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Clone> DerefMut for Part<T> {
    fn deref_mut(&mut self) -> &mut T {
        Arc::make_mut(&mut self.0)
    }
}

const CHUNK: usize = 256;

/// A list that grows all event, in parts, so that changing one item of a copy leaves the rest shared.
#[derive(Clone, Debug)]
pub(crate) struct Chunks<T>(Vec<Part<Vec<T>>>);

impl<T: Clone> Chunks<T> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    pub(crate) fn len(&self) -> usize {
        self.0.last().map_or(0, |last| (self.0.len() - 1) * CHUNK + last.len())
    }

    pub(crate) fn get(&self, index: usize) -> Option<&T> {
        self.0.get(index / CHUNK)?.get(index % CHUNK)
    }

    pub(crate) fn push(&mut self, item: T) {
        match self.0.last_mut().filter(|last| last.len() < CHUNK) {
            Some(last) => last.push(item),
            None => self.0.push(vec![item].into()),
        }
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        &self.0[index / CHUNK][index % CHUNK]
    }
}

impl<T: Clone> IndexMut<usize> for Chunks<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0[index / CHUNK][index % CHUNK]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_keeps_its_items_and_shares_every_chunk_that_has_not_changed() {
        let mut list = Chunks::new();
        (0..3 * CHUNK).for_each(|item| list.push(item));
        let copy = list.clone();
        list[CHUNK] = 0;
        list.push(7);
        assert_eq!((copy[CHUNK], copy.len(), copy.get(3 * CHUNK)), (CHUNK, 3 * CHUNK, None));
        assert_eq!((list[CHUNK], list.len(), list.get(3 * CHUNK)), (0, 3 * CHUNK + 1, Some(&7)));
        assert_eq!(
            [0, 1, 2].map(|chunk| std::ptr::eq(&list[chunk * CHUNK], &copy[chunk * CHUNK])),
            [true, false, true]
        );
    }
}
