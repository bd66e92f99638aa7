//! Perfect-play tables: planning, building, finding and reading them.
//!
//! A plugin that offers a table makes its blocks; for any other game, the positions that can be
//! reached from the start are solved here. Both kinds are stored the same way.

mod build;
mod file;
mod reachable;

pub use build::{Job, in_units};
pub use file::{Header, TableFile};

use crate::cache::hash;
use crate::verdict::{before, merit, on_the_spot};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use tablas_catalog::Variant;
use tablas_files::files_in;
use tablas_loader::{Failure, Game, TableProvider, Turn};
use tablas_rules::{Player, Status, Value};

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
struct Identity {
    /// The rules, in full. A file with any other key is not this table.
    key: String,
    path: PathBuf,
    /// Nothing for a table of reachable positions.
    plugin: Option<TableProvider>,
}

impl Identity {
    fn of(folder: &Path, variant: &Variant, state: &[u64]) -> Result<Identity, Failure> {
        let (manifest, plugin) = (&variant.game().plugin().manifest, variant.game().table(state)?);
        let scope = match &plugin {
            Some(table) => table.plan.key.clone(),
            // These blocks hold states, so they are of no use to a plugin that has come to pack its words otherwise.
            None => format!(
                "{} from {} {:x?}",
                json!(variant.game().options()),
                variant.start_position(),
                variant.start()
            ),
        };
        let key = format!("{} revision {}: {scope}", manifest.id, manifest.revision);
        let digest = hash(&key.bytes().map(u64::from).collect::<Vec<_>>());
        Ok(Identity {
            path: folder.join(format!("{}-{digest:016x}.table", manifest.id)),
            key,
            plugin,
        })
    }
}

/// An open table.
pub struct PerfectPlay {
    game: Game,
    file: TableFile,
    plugin: Option<TableProvider>,
    damage: OnceLock<String>,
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
        Ok(Some(Arc::new(PerfectPlay {
            game: variant.game().clone(),
            file,
            plugin,
            damage: OnceLock::new(),
        })))
    }

    /// Its file.
    pub fn file(&self) -> &TableFile {
        &self.file
    }

    /// The damage that a look-up has met. From then on the table gives no answers.
    pub fn damage(&self) -> Option<&str> {
        self.damage.get().map(String::as_str)
    }

    /// The value of a game that is not over, if the table has it. It takes no account of the host's draws.
    pub fn value(&self, state: &[u64]) -> Result<Option<Value>, Failure> {
        if let Some(value) = self.stored(state)? {
            return Ok(Some(value));
        }
        let Some(mover) = self.game.status(state)?.mover() else {
            return Ok(None);
        };
        let values = self.values_of(mover, &self.game.turns(state)?)?;
        Ok(values.and_then(|values| values.into_iter().max_by_key(|&value| merit(value))))
    }

    /// The value of each of `mover`'s turns, if the table has them all.
    fn values_of(&self, mover: Player, turns: &[Turn]) -> Result<Option<Vec<Value>>, Failure> {
        let value = |turn: &Turn| match turn.status {
            Status::Over { winner, .. } => Ok(Some(on_the_spot(winner, mover))),
            Status::Playing { .. } => Ok(self.stored(&turn.after)?.map(before)),
        };
        turns.iter().map(value).collect()
    }

    /// The value of a position at the start of a turn, if a block holds it.
    pub(crate) fn stored(&self, state: &[u64]) -> Result<Option<Value>, Failure> {
        let number = match &self.plugin {
            Some(table) => table.locate(state)?,
            None => reachable::locate(state, self.file.blocks()),
        };
        let Some(number) = number.filter(|_| self.damage().is_none()) else {
            return Ok(None);
        };
        let value = match (self.file.block(number), &self.plugin) {
            (Ok(block), None) => return Ok(reachable::read(state, &block)),
            (Ok(block), Some(table)) => table
                .read(state, &block)?
                .ok_or_else(|| file::damaged(&self.file.path, "a block makes no sense")),
            (Err(why), _) => Err(why),
        };
        Ok(value.map_err(|why| self.damage.set(why)).ok())
    }
}

/// Every table in `folder`, or what is wrong with it.
pub fn list(folder: &Path) -> Vec<(PathBuf, Result<TableFile, String>)> {
    files_in(folder, "table")
        .into_iter()
        .map(|path| (path.clone(), TableFile::open(&path)))
        .collect()
}
