//! A list of short-lived things, such as bursts and floating points.

use std::collections::VecDeque;

/// A list from which each item is removed `LIFETIME_MS` after it was added.
pub struct Expiring<T, const LIFETIME_MS: u32> {
    now_ms: u32,
    /// Each item with the time at which it was added, the oldest first.
    items: VecDeque<(T, u32)>,
}

impl<T, const LIFETIME_MS: u32> Default for Expiring<T, LIFETIME_MS> {
    fn default() -> Self {
        Self { now_ms: 0, items: VecDeque::new() }
    }
}

impl<T, const LIFETIME_MS: u32> Expiring<T, LIFETIME_MS> {
    /// Ages the items by one millisecond.
    pub fn tick(&mut self) {
        self.now_ms = self.now_ms.wrapping_add(1);
        while self.iter().next().is_some_and(|(_, age_ms)| age_ms >= LIFETIME_MS) {
            self.items.pop_front();
        }
    }

    pub fn push(&mut self, item: T) {
        self.items.push_back((item, self.now_ms));
    }

    /// Removes the oldest item that `is_wanted` accepts, and returns it.
    pub fn take(&mut self, is_wanted: impl Fn(&T) -> bool) -> Option<T> {
        let index = self.items.iter().position(|(item, _)| is_wanted(item))?;
        self.items.remove(index).map(|(item, _)| item)
    }

    /// Removes all but the newest `count` items.
    pub fn keep_newest(&mut self, count: usize) {
        self.items.drain(..self.items.len().saturating_sub(count));
    }

    /// Each item with its age in milliseconds, the oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&T, u32)> + ExactSizeIterator {
        self.items.iter().map(|(item, start_ms)| (item, self.now_ms.wrapping_sub(*start_ms)))
    }

    pub fn contains(&self, wanted: &T) -> bool
    where
        T: PartialEq,
    {
        self.items.iter().any(|(item, _)| item == wanted)
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_lasts_for_its_lifetime_unless_it_is_taken_or_crowded_out() {
        let mut list = Expiring::<char, 3>::default();
        for item in "abcd".chars() {
            list.tick();
            list.push(item);
        }
        assert_eq!(Vec::from_iter(list.iter()), [(&'b', 2), (&'c', 1), (&'d', 0)]);
        assert_eq!(list.take(|&item| item > 'b'), Some('c'));
        list.keep_newest(1);
        assert_eq!(Vec::from_iter(list.iter()), [(&'d', 0)]);
    }
}
