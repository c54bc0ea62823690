//! Large allocations, which may be refused without ending the program.

/// The system would not give the memory asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

pub fn with_room<T>(capacity: usize) -> Result<Vec<T>, Refused> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(|_| Refused)?;
    Ok(items)
}

pub fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, Refused> {
    let mut items = with_room(length)?;
    items.resize(length, value);
    Ok(items)
}

/// A table's bytes, which are read all over. Linux gives them large pages if it is asked to, and
/// that spares most of the time that the processor takes to find a page.
#[cfg(target_os = "linux")]
pub type Pages = memmap2::MmapMut;
#[cfg(not(target_os = "linux"))]
pub type Pages = Vec<u8>;

/// Full of zeros.
#[cfg(target_os = "linux")]
pub fn pages(length: usize) -> Result<Pages, Refused> {
    let pages = Pages::map_anon(length).map_err(|_| Refused)?;
    // Small pages will do.
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}

/// Full of zeros.
#[cfg(not(target_os = "linux"))]
pub fn pages(length: usize) -> Result<Pages, Refused> {
    filled(0, length)
}
