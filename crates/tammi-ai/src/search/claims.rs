//! Which positions some thread is searching now, so that another can take a different move first.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Many more than can be claimed at once. Two positions that share a slot cost only some repeated work.
const SLOTS: usize = 1024;

pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub(super) fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    /// Claims a position, unless it is claimed already.
    pub(super) fn take(&self, key: u64) -> bool {
        self.slot(key).swap(key, Relaxed) != key
    }

    pub(super) fn release(&self, key: u64) {
        _ = self.slot(key).compare_exchange(key, 0, Relaxed, Relaxed);
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_has_one_claimant_until_it_is_released() {
        let claims = Claims::new();
        assert_eq!([5, 5, 6].map(|key| claims.take(key)), [true, false, true]);
        claims.release(5);
        assert_eq!([5, 6].map(|key| claims.take(key)), [true, false]);
    }
}
