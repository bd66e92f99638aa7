//! Asking for much memory, in a way that can be refused. An ordinary allocation that fails aborts the program.

use crate::error::EngineError;

pub(crate) const MEGABYTE: usize = 1 << 20;

/// An empty vector with room for `count` items.
pub(crate) fn reserve<T>(count: usize) -> Result<Vec<T>, EngineError> {
    let mut items: Vec<T> = Vec::new();
    items.try_reserve_exact(count).map_err(|_| refusal::<T>(count))?;
    Ok(items)
}

/// Makes room for `more` items. A full vector grows by a quarter, so that little of the room stays unused.
pub(crate) fn grow<T>(items: &mut Vec<T>, more: usize) -> Result<(), EngineError> {
    if items.capacity() - items.len() >= more {
        return Ok(());
    }
    let added: usize = more + items.len() / 4;
    items
        .try_reserve_exact(added)
        .map_err(|_| refusal::<T>(items.len() + added))
}

fn refusal<T>(count: usize) -> EngineError {
    EngineError::Memory {
        megabytes: count.saturating_mul(size_of::<T>()).div_ceil(MEGABYTE),
    }
}

/// Makes sure that so many bytes could be had now, for work that will take them in many small parts.
pub(crate) fn ensure(bytes: u64) -> Result<(), EngineError> {
    let room: Vec<u8> = reserve(usize::try_from(bytes).unwrap_or(usize::MAX))?;
    // The compiler would otherwise drop an allocation that nothing uses, and take it to have succeeded.
    std::hint::black_box(&room);
    Ok(())
}
