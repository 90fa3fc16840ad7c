//! Proof and disproof numbers, and the table that keeps them.

use bytemuck::{Pod, Zeroable};

use crate::platform::{self, Pages};

/// The cost of what cannot be done.
pub(super) const NEVER: u32 = 1 << 30;

/// How much work it should take to reach a goal from a position, and to show that it cannot be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
    /// Once it is reached, in how many choices at most.
    pub(super) length: u16,
}

impl Numbers {
    pub(super) const fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, length: 0 }
    }

    pub(super) const fn settled(is_reached: bool) -> Self {
        if is_reached { Self::open(0, NEVER) } else { Self::open(NEVER, 0) }
    }

    pub(super) fn is_reached(self) -> bool {
        self.proof == 0
    }

    pub(super) fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    check: u32,
    proof: u32,
    disproof: u32,
    length: u16,
    /// The logarithm of the work that went into it, from 1. The cheapest entry is the one replaced.
    worth: u16,
}

type Bucket = [Entry; 4];

/// Two positions may be taken for one here. That can mislead a search, but not the check of its proof.
pub(super) struct Table(Pages);

impl Table {
    pub(super) fn new(megabytes: usize) -> Self {
        Self(platform::largest_zeroed(megabytes))
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Numbers> {
        let buckets: &[Bucket] = bytemuck::cast_slice(&self.0);
        let bucket = &buckets[platform::scale(key, buckets.len())];
        let entry = bucket.iter().find(|it| it.check == key as u32 && it.worth > 0)?;
        Some(Numbers { proof: entry.proof, disproof: entry.disproof, length: entry.length })
    }

    #[inline]
    pub(super) fn put(&mut self, key: u64, numbers: Numbers, work: u64) {
        let buckets: &mut [Bucket] = bytemuck::cast_slice_mut(&mut self.0);
        let (bucket, check) = (&mut buckets[platform::scale(key, buckets.len())], key as u32);
        let mut worth = (work + 2).ilog2() as u16 + 2 * u16::from(numbers.is_reached());
        let entry = bucket.iter_mut().min_by_key(|it| (it.check != check, it.worth));
        let entry = entry.expect("a bucket has entries");
        if entry.check == check {
            worth = worth.max(entry.worth);
        }
        let Numbers { proof, disproof, length } = numbers;
        *entry = Entry { check, proof, disproof, length, worth };
    }
}
