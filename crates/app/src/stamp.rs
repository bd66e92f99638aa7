//! Telling cheaply whether something has changed.

use std::sync::atomic::{AtomicU64, Ordering};

/// A mark that no other change has. The default is that of no change at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(u64);

impl Stamp {
    pub(crate) fn fresh() -> Stamp {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Stamp(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
