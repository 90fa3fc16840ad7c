//! What this computer has to spare. Where it cannot be told, there is taken to be enough.

use std::path::Path;

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Three quarters of the memory that is free, or of a container's limit if that is less.
#[cfg(any(unix, windows))]
pub(crate) fn spare_memory() -> u64 {
    let Ok(mut system) = sysinfo::System::new() else { return u64::MAX };
    system.refresh_memory();
    let limit = system.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
    let free = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    free.into_iter().chain(limit).fold(u64::MAX, u64::min) / 4 * 3
}

/// The bytes free where a folder is, or will be.
#[cfg(any(unix, windows))]
pub(super) fn free_disk(folder: &Path) -> u64 {
    let folder = std::path::absolute(folder).unwrap_or_default();
    folder.ancestors().find_map(|folder| fs4::available_space(folder).ok()).unwrap_or(u64::MAX)
}

#[cfg(not(any(unix, windows)))]
pub(crate) fn spare_memory() -> u64 {
    u64::MAX
}

#[cfg(not(any(unix, windows)))]
pub(super) fn free_disk(_: &Path) -> u64 {
    u64::MAX
}
