//! The network's recent values. Deepening and transpositions bring a search back to the same positions again and again.

const SLOTS: usize = 1 << 14;
const VALUE_BITS: u64 = 0xFFFF;

/// One thread's cache, small enough to stay near the processor. A slot is the high bits of a key, and a value.
pub(super) struct Evaluations(Box<[u64; SLOTS]>);

impl Evaluations {
    pub(super) fn new() -> Self {
        Self(bytemuck::zeroed_box())
    }

    #[inline(always)]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> i32) -> i32 {
        let slot = &mut self.0[key as usize % SLOTS];
        if (*slot ^ key) > VALUE_BITS {
            *slot = key & !VALUE_BITS | u64::from(evaluate() as u16);
        }
        i32::from(*slot as i16)
    }
}
