//! Keeping freed memory from counting against a limit.
//!
//! The GNU allocator holds on to the gaps that small tiles leave. Large tiles do not fit them, so a cache that
//! passed from one kind to the other would take twice its size.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Hands freed memory back to the system each time that so many bytes have been taken.
pub(super) struct Trimmer {
    every: u64,
    taken: AtomicU64,
}

impl Trimmer {
    pub(super) fn new(every: u64) -> Self {
        Self { every: every.max(1 << 20), taken: AtomicU64::new(0) }
    }

    pub(super) fn count(&self, bytes: u64) {
        let before = self.taken.fetch_add(bytes, Relaxed);
        if before / self.every != (before + bytes) / self.every {
            trim();
        }
    }
}

#[allow(unsafe_code, reason = "the C interface")]
fn trim() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        // SAFETY: this is its signature in glibc, and it takes any argument on any thread.
        unsafe extern "C" {
            safe fn malloc_trim(pad: usize) -> std::ffi::c_int;
        }
        malloc_trim(0);
    }
}
