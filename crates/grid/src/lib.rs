//! The plugin `grid`, whose whole rules are in a variant file. `docs/grid.md` is the language.
//!
//! `reading` turns options into a `rulebook`, and finds their mistakes. `machine` compiles that into tables and
//! bitboard operations, and plays. `game` offers it to the host, with the words of `prose` and `text`. `authoring`
//! helps whoever writes the options, and `table` solves small games. All words are in `locales/*/grid/`.
//!
//! Cell `rank * width + file` is a bit of a bitboard. The host's sites are the cells that the board has, in order.

mod authoring;
mod compass;
mod deciding;
mod describe;
mod game;
mod geometry;
mod limits;
mod looks;
mod machine;
mod manifest;
mod names;
mod prose;
mod reading;
mod rulebook;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod text;

use tablas_plugin::{Authoring, GameRules, Manifest, ManifestWords, Options, Plugin, Wording, export_plugin};

struct GridPlugin;

impl Plugin for GridPlugin {
    fn manifest() -> Manifest {
        manifest::IN_ENGLISH.clone()
    }

    fn manifest_words(language: &str) -> ManifestWords {
        manifest::worded().words(language)
    }

    fn derived_defaults(options: &Options) -> Options {
        manifest::sample_game_if_blank(options)
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        Self::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        game::open(options, wording)
    }

    fn authoring() -> Option<&'static dyn Authoring> {
        Some(&authoring::GridAuthoring)
    }
}

export_plugin!(GridPlugin, tablas_grid_entry);
