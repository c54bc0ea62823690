//! What the solver takes of the machine, unless it is told otherwise.

use std::path::PathBuf;

/// If the system does not say how much it has.
const USUAL_MEMORY: usize = 400_000_000;

/// A quarter of the machine's, or of its container's.
pub fn memory() -> usize {
    total_memory().map_or(USUAL_MEMORY, |bytes| (bytes / 4).try_into().unwrap_or(usize::MAX))
}

/// An empty `FIFTEEN_CACHE` means none.
pub fn cache_folder() -> Option<PathBuf> {
    match std::env::var_os("FIFTEEN_CACHE") {
        Some(folder) => (!folder.is_empty()).then(|| folder.into()),
        None => Some(dirs::cache_dir()?.join("fifteen")),
    }
}

#[cfg(not(target_family = "wasm"))]
fn total_memory() -> Option<u64> {
    use sysinfo::{MemoryRefreshKind, System};

    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let bytes = Some(system.total_memory()).filter(|&bytes| bytes > 0)?;
    Some(system.cgroup_limits().map_or(bytes, |limits| limits.total_memory.min(bytes)))
}

#[cfg(target_family = "wasm")]
fn total_memory() -> Option<u64> {
    None
}
