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
    let location: Option<TableLocation> = TableLocation::of(catalog, variant, state)?;
    Ok(location.map(|location| location.open(&**catalog.store())).transpose()?)
}

/// Where a table is, or would be.
pub(crate) struct TableLocation {
    /// The rules, in full. A file with any other key is not this table.
    pub key: String,
    pub path: PathBuf,
    /// Nothing for a table of reachable positions.
    pub provider: Option<TableProvider>,
    game: Game,
}

impl TableLocation {
    /// That of a table that has been built and serves `state`, if there is one.
    pub fn of(catalog: &Catalog, variant: &Variant, state: &[u64]) -> Result<Option<TableLocation>, Failure> {
        // Every search comes here, and a plugin may take a while to work out what its table would be.
        if !has_any_table(catalog, variant.game()) {
            return Ok(None);
        }
        let is_built = |location: &TableLocation| catalog.store().exists(&location.path);
        if let Some(offered) = TableLocation::offered(catalog, variant.game(), state)? {
            if is_built(&offered) {
                return Ok(Some(offered));
            }
            if !offered.yields_to_listing() {
                return Ok(None);
            }
            // From a later position a plugin may offer a smaller table, which that of the start takes in.
            if let Some(whole) = TableLocation::offered(catalog, variant.game(), variant.start())?
                && is_built(&whole)
                && whole.has_what_follows(state)?
            {
                return Ok(Some(whole));
            }
        }
        Ok(Some(TableLocation::listed(catalog, variant)).filter(is_built))
    }

    /// That of the table which the plugin offers for the games from `state`, if it offers one.
    pub fn offered(catalog: &Catalog, game: &Game, state: &[u64]) -> Result<Option<TableLocation>, Failure> {
        let located = |provider: TableProvider| {
            let key: String = full_key(game, &provider.plan().key);
            TableLocation::new(catalog, game, key, Some(provider))
        };
        Ok(game.table(state)?.map(located))
    }

    /// That of the table of the positions that can be reached from the variant's start.
    pub fn listed(catalog: &Catalog, variant: &Variant) -> TableLocation {
        TableLocation::new(catalog, variant.game(), reachable_key_in_use(catalog, variant), None)
    }

    fn new(catalog: &Catalog, game: &Game, key: String, provider: Option<TableProvider>) -> TableLocation {
        TableLocation {
            path: path_of(catalog, game, &key),
            key,
            provider,
            game: game.clone(),
        }
    }

    fn yields_to_listing(&self) -> bool {
        self.provider
            .as_ref()
            .is_some_and(|provider| provider.plan().yields_to_listing)
    }

    /// Whether the plugin's table has the position after each turn from `state`.
    fn has_what_follows(&self, state: &[u64]) -> Result<bool, Failure> {
        let Some(provider) = &self.provider else {
            return Ok(false);
        };
        for turn in self.game.turns(state)? {
            if turn.status.mover().is_some() && provider.locate(&turn.after)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The table, which has been built.
    pub fn open(self, store: &dyn Store) -> Result<OpenTable, DamagedTable> {
        let file = Arc::new(TableFile::open(store, &self.path)?);
        if file.header().key != self.key {
            return Err(file.damaged(Damage::OtherRules));
        }
        let values = Arc::new(PerfectPlay::new(self.game, self.provider, Box::new(file.clone())));
        Ok(OpenTable { file, values })
    }
}

/// Whether some game of the same plugin has one.
fn has_any_table(catalog: &Catalog, game: &Game) -> bool {
    let paths: Vec<PathBuf> = catalog.store().files_in(&catalog.folders().tables(), EXTENSION);
    let mut names = paths.iter().filter_map(|path| path.file_name()?.to_str());
    names.any(|name| name.starts_with(&game.plugin().manifest().id))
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
