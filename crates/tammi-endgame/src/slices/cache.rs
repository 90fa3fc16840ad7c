//! Keeping what was used lately, within a number of bytes.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    sync::{Mutex, MutexGuard, PoisonError},
};

use foldhash::fast::FixedState;

/// What the map, the queue and the allocator take for each entry.
const OVERHEAD: u64 = 160;

/// The oldest entry goes first, unless it has been used since its turn last came. The newest always stays.
pub(super) struct Cache<K, V>(Mutex<Inner<K, V>>);

struct Inner<K, V> {
    entries: HashMap<K, Entry<V>, FixedState>,
    queue: VecDeque<K>,
    bytes: u64,
    limit: u64,
}

struct Entry<V> {
    value: V,
    bytes: u64,
    is_used: bool,
}

impl<K: Copy + Eq + Hash, V> Cache<K, V> {
    pub(super) fn new(limit: u64) -> Self {
        Self(Mutex::new(Inner {
            entries: HashMap::default(),
            queue: VecDeque::new(),
            bytes: 0,
            limit,
        }))
    }

    pub(super) fn set_limit(&self, limit: u64) {
        let mut inner = self.lock();
        inner.limit = limit;
        inner.make_room(0);
    }

    #[inline]
    pub(super) fn get<T>(&self, key: K, read: impl FnOnce(&V) -> T) -> Option<T> {
        let mut inner = self.lock();
        let entry = inner.entries.get_mut(&key)?;
        entry.is_used = true;
        Some(read(&entry.value))
    }

    /// Adds a value, unless the key has one, and reads whichever it then has.
    pub(super) fn add<T>(&self, key: K, value: V, bytes: u64, read: impl FnOnce(&V) -> T) -> T {
        let (mut inner, bytes) = (self.lock(), bytes + OVERHEAD);
        if !inner.entries.contains_key(&key) {
            inner.make_room(bytes);
            inner.bytes += bytes;
            inner.queue.push_back(key);
        }
        read(&inner.entries.entry(key).or_insert(Entry { value, bytes, is_used: false }).value)
    }

    fn lock(&self) -> MutexGuard<'_, Inner<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Copy + Eq + Hash, V> Inner<K, V> {
    fn make_room(&mut self, bytes: u64) {
        while self.bytes + bytes > self.limit
            && let Some(key) = self.queue.pop_front()
        {
            if self.entries.get_mut(&key).is_some_and(|entry| std::mem::take(&mut entry.is_used)) {
                self.queue.push_back(key);
            } else if let Some(entry) = self.entries.remove(&key) {
                self.bytes -= entry.bytes;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_lets_go_of_what_has_not_been_used() {
        let cache = Cache::new(3 * (1000 + OVERHEAD));
        for key in 0..10 {
            cache.add(key, (), 1000, |()| ());
            cache.get(0, |()| ());
        }
        let kept = (0..10).filter(|&key| cache.get(key, |()| ()).is_some());
        assert_eq!(Vec::from_iter(kept), [0, 8, 9]);
    }
}
