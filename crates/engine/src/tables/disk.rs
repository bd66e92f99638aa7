//! Finding and listing the files of tables.

use super::block_source::{BlockDamage, BlockSource};
use super::file::{self, TableFile};
use super::perfect_play::PerfectPlay;
use crate::hash::stable_hash;
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::files_in;
use tablas_loader::{Failure, TableProvider};
use tablas_rules::Value;

/// `{"result", "turns"}`.
pub fn value_json(value: Option<Value>) -> serde_json::Value {
    match value {
        Some(Value::Win(turns)) => json!({ "result": "win", "turns": turns }),
        Some(Value::Loss(turns)) => json!({ "result": "loss", "turns": turns }),
        Some(Value::Draw) => json!({ "result": "draw", "turns": null }),
        None => json!({ "result": "unknown", "turns": null }),
    }
}

/// Which table serves a position.
pub(super) struct Identity {
    /// The rules, in full. A file with any other key is not this table.
    pub key: String,
    pub path: PathBuf,
    /// Nothing for a table of reachable positions.
    pub plugin: Option<TableProvider>,
}

impl Identity {
    pub fn of(folder: &Path, variant: &Variant, state: &[u64]) -> Result<Identity, Failure> {
        let (manifest, plugin) = (variant.game().plugin().manifest(), variant.game().table(state)?);
        let scope = match &plugin {
            Some(table) => table.plan().key.clone(),
            // These blocks hold states, so they are of no use to a plugin that has come to pack its words otherwise.
            None => format!(
                "{} from {} {:x?}",
                json!(variant.game().options()),
                variant.start_position(),
                variant.start()
            ),
        };
        let key = format!("{} revision {}: {scope}", manifest.id, manifest.revision);
        let digest = stable_hash(&key.bytes().map(u64::from).collect::<Vec<_>>());
        Ok(Identity {
            path: folder.join(format!("{}-{digest:016x}.table", manifest.id)),
            key,
            plugin,
        })
    }
}

impl PerfectPlay {
    /// The table in `folder` that serves `state`, if one has been built. A file that is damaged is an error.
    pub fn find(folder: &Path, variant: &Variant, state: &[u64]) -> Result<Option<Arc<PerfectPlay>>, String> {
        let Identity { key, path, plugin } = Identity::of(folder, variant, state)?;
        if !path.exists() {
            return Ok(None);
        }
        let file = TableFile::open(&path)?;
        if file.header.key != key {
            return Err(file::damaged(&path, "it was built for other rules"));
        }
        Ok(Some(Arc::new(PerfectPlay::new(
            variant.game().clone(),
            plugin,
            Box::new(file),
        ))))
    }

    /// Its file.
    pub fn file(&self) -> &TableFile {
        let blocks: &dyn std::any::Any = &*self.blocks;
        blocks.downcast_ref().expect("it came from `find`")
    }

    /// The damage that a look-up has met.
    pub fn damage_in_words(&self) -> Option<String> {
        Some(match self.damage()? {
            BlockDamage::Unreadable { block } => file::damaged(&self.file().path, format!("block {block} is damaged")),
            BlockDamage::Senseless { .. } => file::damaged(&self.file().path, "a block makes no sense"),
        })
    }
}

impl BlockSource for TableFile {
    fn block_count(&self) -> u32 {
        self.blocks()
    }

    fn read_block(&self, number: u32) -> Result<Vec<u8>, BlockDamage> {
        self.block(number)
            .map_err(|_| BlockDamage::Unreadable { block: number })
    }
}

/// Every table in `folder`, or what is wrong with it.
pub fn list(folder: &Path) -> Vec<(PathBuf, Result<TableFile, String>)> {
    files_in(folder, "table")
        .into_iter()
        .map(|path| (path.clone(), TableFile::open(&path)))
        .collect()
}
