//! What can be wrong with a table's file.

use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use tablas_engine::tables::BlockDamage;
use tablas_files::StoreError;
use tablas_text::Say;

/// A table that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error, Serialize, Deserialize)]
#[say("table-damaged")]
pub struct DamagedTable {
    /// Its file.
    pub path: PathBuf,
    /// What is wrong with that.
    pub damage: Damage,
}

/// What is wrong with a table's file.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error, Serialize, Deserialize)]
pub enum Damage {
    /// The store refused.
    Unreadable(#[from] StoreError),
    /// It does not begin as a table does.
    #[say("table-damage-not-a-table")]
    NotATable,
    /// Another release wrote it.
    #[say("table-damage-version")]
    OtherVersion {
        /// The version of the file.
        found: u32,
        /// The one that is read here.
        known: u32,
    },
    /// Its index or its header is missing or wrong.
    #[say("table-damage-cut-short")]
    CutShort,
    /// It has the name of one table and the content of another.
    #[say("table-damage-other-rules")]
    OtherRules,
    /// A block is not as it was written.
    #[say("table-damage-block")]
    BadBlock {
        /// Its number.
        block: u32,
    },
    /// The plugin finds no value in a block.
    #[say("table-damage-senseless")]
    SenselessBlock,
}

impl From<BlockDamage> for Damage {
    fn from(damage: BlockDamage) -> Damage {
        match damage {
            BlockDamage::Unreadable { block } => Damage::BadBlock { block },
            BlockDamage::Senseless { .. } => Damage::SenselessBlock,
        }
    }
}

impl From<std::io::Error> for Damage {
    fn from(error: std::io::Error) -> Damage {
        match error.kind() {
            std::io::ErrorKind::UnexpectedEof => Damage::CutShort,
            _ => Damage::Unreadable(error.into()),
        }
    }
}
