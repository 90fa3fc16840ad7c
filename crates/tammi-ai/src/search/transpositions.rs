//! What is known of positions already searched, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use tammi_core::{Move, Position};

use crate::platform::{self, Pages};

/// The mover's pieces above all the pieces, in one word to be hashed.
#[inline(always)]
pub(super) fn pieces_of(position: &Position) -> u64 {
    u64::from(position.pieces(position.turn()).bits()) << 32 | u64::from(position.occupied().bits())
}

/// The bits of [`pieces_of`] that stand for some squares.
#[inline(always)]
pub(super) fn within(squares: u32) -> u64 {
    u64::from(squares) << 32 | u64::from(squares)
}

/// A position's 64-bit key. Mixing the bitboards afresh is as quick as updating a Zobrist key.
#[inline(always)]
pub(crate) fn key_of(position: &Position) -> u64 {
    let rest = u64::from(position.crowned().bits()) << 1 | position.turn().index() as u64;
    let mixed = pieces_of(position).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 32).wrapping_add(rest.wrapping_mul(0xD6E8_FEB8_6659_FD93));
    let mixed = (mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    mixed ^ mixed >> 32
}

/// What a stored value says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// A move's two ends in ten bits, which is enough to find it again among the legal ones.
#[inline(always)]
pub(super) fn ends_of(mv: Move) -> u16 {
    (mv.from().index() << 5 | mv.to().index()) as u16
}

/// The ends of no move: nothing goes from square 1 round to square 1.
pub(super) const NO_ENDS: u16 = 0;

/// One word, so that no thread sees half of another's entry. From the low end:
/// 26 bits of the key, 10 of the move, 16 of the value, 7 of the depth, 2 of the bound and 3 of the age.
#[derive(Clone, Copy)]
pub(super) struct Entry(u64);

const KEY_BITS: u64 = (1 << 26) - 1;
const AGES: u64 = 8;

impl Entry {
    #[inline(always)]
    fn is_for(self, key: u64) -> bool {
        (self.0 ^ key) & KEY_BITS == 0 && self.0 != 0
    }

    #[inline(always)]
    pub(super) fn ends(self) -> u16 {
        (self.0 >> 26) as u16 & 0x3FF
    }

    #[inline(always)]
    pub(super) fn value(self) -> i32 {
        i32::from((self.0 >> 36) as i16)
    }

    #[inline(always)]
    pub(super) fn depth(self) -> i32 {
        (self.0 >> 52) as i32 & 0x7F
    }

    /// Whether the true value is known to be at least, or at most, the stored one.
    #[inline(always)]
    pub(super) fn is(self, bound: Bound) -> bool {
        self.0 >> 59 & bound as u64 == bound as u64
    }

    #[inline(always)]
    fn age(self) -> u64 {
        self.0 >> 61
    }
}

type Bucket = [AtomicU64; 4];

pub(crate) struct Transpositions {
    memory: Pages,
    age: u64,
    is_used: bool,
}

impl Transpositions {
    pub(crate) fn new(megabytes: usize) -> Self {
        Self { memory: platform::largest_zeroed(megabytes), age: 0, is_used: false }
    }

    pub(crate) fn megabytes(&self) -> usize {
        size_of_val(&*self.memory) >> 20
    }

    pub(crate) fn clear(&mut self) {
        if std::mem::take(&mut self.is_used) {
            self.memory.fill(0);
        }
        self.age = 0;
    }

    /// Marks the start of a search, so that entries from earlier ones are replaced first.
    pub(crate) fn grow_older(&mut self) {
        (self.age, self.is_used) = ((self.age + 1) % AGES, true);
    }

    #[allow(unsafe_code)]
    pub(super) fn share(&mut self) -> SharedTranspositions<'_> {
        let (start, length) = (
            self.memory.as_mut_ptr().cast::<Bucket>(),
            size_of_val(&*self.memory) / size_of::<Bucket>(),
        );
        // SAFETY: the pages are aligned to a word and initialised, every bit pattern is a valid `AtomicU64`, and the
        // exclusive borrow keeps all other access away for as long as the slice lives.
        let buckets = unsafe { std::slice::from_raw_parts(start, length) };
        SharedTranspositions { buckets, age: self.age }
    }
}

/// A small table for one thread's entries near the horizon. They are most of all entries, and cheaper to search again
/// than to fetch from main memory, but this one stays in the processor's cache.
pub(super) struct Scratch(Box<[Bucket]>);

impl Scratch {
    /// The greatest depth that it serves.
    pub(super) const DEPTH: i32 = 6;
    /// The same with several threads, which would repeat whatever one keeps to itself.
    pub(super) const DEPTH_IN_COMPANY: i32 = 1;

    pub(super) fn new() -> Self {
        Self((0..(512 << 10) / size_of::<Bucket>()).map(|_| Bucket::default()).collect())
    }

    pub(super) fn beside(&self, main: SharedTranspositions<'_>) -> SharedTranspositions<'_> {
        SharedTranspositions { buckets: &self.0, age: main.age }
    }
}

#[derive(Clone, Copy)]
pub(super) struct SharedTranspositions<'a> {
    buckets: &'a [Bucket],
    age: u64,
}

impl SharedTranspositions<'_> {
    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[platform::scale(key, self.buckets.len())]
    }

    /// Starts fetching a position's entries from memory.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = std::ptr::from_ref(self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing that a program can see.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        // Which slot it is in cannot be predicted, so all are looked at.
        let found = self.bucket(key).iter().rev().fold(0, |found, slot| {
            let word = slot.load(Relaxed);
            std::hint::select_unpredictable((word ^ key) & KEY_BITS == 0, word, found)
        });
        (found != 0).then_some(Entry(found))
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, mut ends: u16, value: i32, depth: i32, bound: Bound) {
        let bucket = self.bucket(key);
        let (mut victim, mut least_worth) = (0, i32::MAX);
        for (index, slot) in bucket.iter().enumerate() {
            let old = Entry(slot.load(Relaxed));
            if old.is_for(key) {
                if bound != Bound::Exact && old.age() == self.age && old.depth() > depth + 3 {
                    return;
                }
                ends = if ends == NO_ENDS { old.ends() } else { ends };
                victim = index;
                break;
            }
            let worth = old.depth() - 4 * ((self.age + AGES - old.age()) % AGES) as i32;
            if worth < least_worth {
                (victim, least_worth) = (index, worth);
            }
        }
        let fields = u64::from(ends) << 26
            | u64::from(value as u16) << 36
            | (depth.clamp(0, 0x7F) as u64) << 52;
        bucket[victim]
            .store(key & KEY_BITS | fields | (bound as u64) << 59 | self.age << 61, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_reads_back_and_keeps_its_move_when_a_later_one_has_none() {
        let mut table = Transpositions::new(1);
        let shared = table.share();
        let key = key_of(&Position::START);
        shared.put(key, 0x3FF, 19_999, 9, Bound::Exact);
        shared.put(key, NO_ENDS, -19_999, 127, Bound::AtMost);
        let entry = shared.get(key).unwrap();
        assert_eq!((entry.ends(), entry.value(), entry.depth()), (0x3FF, -19_999, 127));
        assert!(entry.is(Bound::AtMost) && !entry.is(Bound::AtLeast) && !entry.is(Bound::Exact));
        assert!(shared.get(key_of(&Position::START.passed())).is_none());
    }
}
