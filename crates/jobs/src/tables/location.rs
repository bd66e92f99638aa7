//! Which table serves a position, and opening it.

use crate::error::JobError;
use crate::tables::damage::{Damage, DamagedTable};
use crate::tables::file::TableFile;
use crate::tables::layout::EXTENSION;
use serde_json::json;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_engine::stable_hash;
use tablas_engine::tables::PerfectPlay;
use tablas_files::Store;
use tablas_loader::{Failure, Game, TableProvider};
use tablas_rules::Options;

/// The table that serves `state`, if one has been built. A file that is damaged is an error.
pub fn find_table(catalog: &Catalog, variant: &Variant, state: &[u64]) -> Result<Option<OpenTable>, JobError> {
    Ok(TableLocation::of(catalog, variant, state)?.open(&**catalog.store())?)
}

/// Where the table for a position is, or would be.
pub(crate) struct TableLocation {
    /// The rules, in full. A file with any other key is not this table.
    pub key: String,
    pub path: PathBuf,
    /// Nothing for a table of reachable positions.
    pub provider: Option<TableProvider>,
    game: Game,
}

impl TableLocation {
    pub fn of(catalog: &Catalog, variant: &Variant, state: &[u64]) -> Result<TableLocation, Failure> {
        let game: &Game = variant.game();
        let provider: Option<TableProvider> = game.table(state)?;
        let key: String = match &provider {
            Some(provider) => full_key(game, &provider.plan().key),
            None => reachable_key_in_use(catalog, variant),
        };
        Ok(TableLocation {
            path: path_of(catalog, game, &key),
            key,
            provider,
            game: game.clone(),
        })
    }

    /// The table, if it has been built.
    pub fn open(self, store: &dyn Store) -> Result<Option<OpenTable>, DamagedTable> {
        if !store.exists(&self.path) {
            return Ok(None);
        }
        let file = Arc::new(TableFile::open(store, &self.path)?);
        if file.header().key != self.key {
            return Err(file.damaged(Damage::OtherRules));
        }
        let values = Arc::new(PerfectPlay::new(self.game, self.provider, Box::new(file.clone())));
        Ok(Some(OpenTable { file, values }))
    }
}

fn full_key(game: &Game, positions: &str) -> String {
    let manifest = game.plugin().manifest();
    format!("{} revision {}: {positions}", manifest.id, manifest.revision)
}

fn path_of(catalog: &Catalog, game: &Game, key: &str) -> PathBuf {
    let digest: u64 = stable_hash(&key.bytes().map(u64::from).collect::<Vec<u64>>());
    let name: String = format!("{}-{digest:016x}.{EXTENSION}", game.plugin().manifest().id);
    catalog.folders().tables().join(name)
}

/// The key of the table that is there, or else the one for a new table.
///
/// A plugin adds options at the end of its manifest, and the key of a table from before then lacks them. That table
/// still serves if the options that it does have give this very game.
fn reachable_key_in_use(catalog: &Catalog, variant: &Variant) -> String {
    let game: &Game = variant.game();
    let mut options: Options = game.options().clone();
    let present_key: String = reachable_key(variant, &options);
    let is_built = |key: &str| catalog.store().exists(&path_of(catalog, game, key));
    if is_built(&present_key) {
        return present_key;
    }

    for newest in game.plugin().manifest().options.iter().rev() {
        options.0.remove(&newest.name);
        let earlier_key: String = reachable_key(variant, &options);
        if is_built(&earlier_key) && gives_the_game(&options, game) {
            return earlier_key;
        }
    }
    present_key
}

/// Whether the plugin's defaults make up for all that `options` leave out of `game`.
pub(crate) fn gives_the_game(options: &Options, game: &Game) -> bool {
    Game::open(game.plugin(), options).is_ok_and(|opened| opened == *game)
}

/// Such a table's blocks hold states, so they are of no use to a plugin that has come to pack its words otherwise.
fn reachable_key(variant: &Variant, options: &Options) -> String {
    let words: &[u64] = variant.start();
    let positions: String = format!("{} from {} {words:x?}", json!(options), variant.start_position());
    full_key(variant.game(), &positions)
}

/// A table's file, and the values in it. Clones share both.
#[derive(Clone)]
pub struct OpenTable {
    file: Arc<TableFile>,
    values: Arc<PerfectPlay>,
}

impl OpenTable {
    /// Its file.
    pub fn file(&self) -> &TableFile {
        &self.file
    }

    /// What a search looks positions up in.
    pub fn values(&self) -> Arc<PerfectPlay> {
        self.values.clone()
    }

    /// The damage that a look-up has met. From then on the table gives no answers.
    pub fn damage(&self) -> Option<DamagedTable> {
        Some(self.file.damaged(self.values.damage()?.into()))
    }
}
