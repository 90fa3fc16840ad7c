//! What a search needs of the system: a clock, a large table, and a place in it. A browser gives them differently.

pub(crate) use system::{Instant, Pages, scale};

/// This many MiB of zeros, halved until the system grants it.
pub(crate) fn largest_zeroed(megabytes: usize) -> Pages {
    let mut sizes = std::iter::successors(Some(megabytes), |size| (*size > 1).then_some(size / 2));
    let memory = sizes.find_map(|size| system::zeroed(size.checked_mul(1 << 20)?));
    memory.expect("the system grants one megabyte")
}

#[cfg(not(target_family = "wasm"))]
mod system {
    pub(crate) use std::time::Instant;

    /// A mapping rather than a vector, because it arrives zeroed and untouched and can ask for huge pages.
    pub(crate) type Pages = memmap2::MmapMut;

    pub(crate) fn zeroed(bytes: usize) -> Option<Pages> {
        let pages = Pages::map_anon(bytes).ok()?;
        // Only advice: the table works without it, but misses the address cache more often.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(pages)
    }

    /// Takes a key as a fraction, and gives that share of `length`.
    #[inline(always)]
    pub(crate) fn scale(key: u64, length: usize) -> usize {
        ((u128::from(key) * length as u128) >> 64) as usize
    }
}

#[cfg(target_family = "wasm")]
mod system {
    pub(crate) use web_time::Instant;

    pub(crate) type Pages = Box<[u64]>;

    pub(crate) fn zeroed(bytes: usize) -> Option<Pages> {
        bytemuck::try_zeroed_slice_box(bytes / size_of::<u64>()).ok()
    }

    /// The same share, in halves, since WebAssembly has no instruction for the high word of a product.
    #[inline(always)]
    pub(crate) fn scale(key: u64, length: usize) -> usize {
        let (high, low, length) = (key >> 32, key & 0xFFFF_FFFF, length as u64);
        ((high * length + ((low * length) >> 32)) >> 32) as usize
    }
}
