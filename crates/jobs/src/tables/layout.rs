//! The parts of a table's file.
//!
//! ```text
//! MAGIC, VERSION
//! the blocks
//! the index     for each block, where it ends and its checksum
//! the header    as JSON
//! the trailer   the lengths of index and header, and a checksum of both
//! ```
//!
//! Numbers are little-endian, and checksums are CRC-32.

use serde::{Deserialize, Serialize};
use tablas_rules::Totals;

pub(crate) const EXTENSION: &str = "table";

pub(crate) const MAGIC: &[u8; 12] = b"tablas table";
pub(crate) const VERSION: u32 = 1;

/// Where the first block begins.
pub(crate) const BLOCKS_START: u64 = (MAGIC.len() + size_of::<u32>()) as u64;

/// What a table says of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableHeader {
    /// The rules that it holds for.
    pub key: String,
    /// The variant that it was built from.
    pub name: String,
    /// Its positions by result.
    pub totals: Totals,
    /// How long building it took.
    pub seconds: f64,
}

/// One block's place in the index.
#[derive(Clone, Copy)]
pub(crate) struct IndexEntry {
    pub end: u64,
    pub checksum: u32,
}

impl IndexEntry {
    pub const BYTES: usize = 12;

    pub fn read(bytes: &[u8; IndexEntry::BYTES]) -> IndexEntry {
        let [end @ .., a, b, c, d] = *bytes;
        IndexEntry {
            end: u64::from_le_bytes(end),
            checksum: u32::from_le_bytes([a, b, c, d]),
        }
    }

    pub fn write(self, bytes: &mut Vec<u8>) {
        bytes.extend(self.end.to_le_bytes());
        bytes.extend(self.checksum.to_le_bytes());
    }
}

/// The end of the file, from which the index and the header are found.
pub(crate) struct Trailer {
    pub index_length: u32,
    pub header_length: u32,
    pub checksum: u32,
}

impl Trailer {
    pub const BYTES: usize = 12;

    pub fn read(bytes: &[u8; Trailer::BYTES]) -> Trailer {
        let (numbers, _) = bytes.as_chunks();
        Trailer {
            index_length: u32::from_le_bytes(numbers[0]),
            header_length: u32::from_le_bytes(numbers[1]),
            checksum: u32::from_le_bytes(numbers[2]),
        }
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        for number in [self.index_length, self.header_length, self.checksum] {
            bytes.extend(number.to_le_bytes());
        }
    }
}
