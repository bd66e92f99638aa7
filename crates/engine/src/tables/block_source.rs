//! Where the blocks of a table that has been built are read from.

use std::sync::Arc;

/// What is wrong with one block of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockDamage {
    /// It is missing, or its bytes are not those that were stored.
    Unreadable {
        /// Its number.
        block: u32,
    },
    /// Its bytes are as they were stored, but the plugin finds no value in them.
    Senseless {
        /// Its number.
        block: u32,
    },
}

/// The blocks of a table, numbered from 0 in the order in which they were built. Several threads read at once.
pub trait BlockSource: Send + Sync {
    /// How many blocks there are.
    fn block_count(&self) -> u32;

    /// One block, exactly as it was built.
    fn read_block(&self, number: u32) -> Result<Vec<u8>, BlockDamage>;
}

impl<Source: BlockSource> BlockSource for Arc<Source> {
    fn block_count(&self) -> u32 {
        Source::block_count(self)
    }

    fn read_block(&self, number: u32) -> Result<Vec<u8>, BlockDamage> {
        Source::read_block(self, number)
    }
}
