//! Speed and strength, each as a ratio taken in one run, all through the loaded libraries.
//!
//! `cargo bench --bench targets -- [PROGRAM] [NAME…]` runs the benchmarks whose names contain a `NAME`, or all.
//! `PROGRAM` is another release of Tablas to compare with; see `docs/performance.md`.

mod baselines;
mod grid;
mod proofs;
mod sparring;
mod speed;
mod strength;
mod tables;
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::Folders;
use tablas_loader::PluginRegistry;

const PROGRAM: &str = env!("CARGO_BIN_EXE_tablas");

struct Bench {
    catalog: Catalog,
    home: tempfile::TempDir,
    /// Another release of the program.
    rival: Option<PathBuf>,
}

fn load(home: &Path) -> Catalog {
    let folders = Folders::under(home);
    Catalog::load(
        PluginRegistry::load(Path::new(PROGRAM), tablas::BUNDLE.plugins, &folders.plugins()),
        tablas::BUNDLE.variants,
        folders,
        tablas_files::Disk::shared(),
    )
}

impl Bench {
    fn variant(&self, id: &str) -> Arc<Variant> {
        self.catalog.get(id).unwrap()
    }

    /// The JSON of a command.
    fn tablas(&self, arguments: &[&str]) -> serde_json::Value {
        self.json_of(Path::new(PROGRAM), arguments)
    }

    /// The same, from any release.
    fn json_of(&self, program: &Path, arguments: &[&str]) -> serde_json::Value {
        let output = self.command(program).args(arguments).arg("--json").output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env("TABLAS_HOME", self.home.path());
        command
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    let (programs, names): (Vec<_>, Vec<_>) = arguments
        .into_iter()
        .partition(|argument| Path::new(argument).is_file());
    let home = tempfile::tempdir().unwrap();
    let mut bench = Bench {
        catalog: load(home.path()),
        home,
        rival: programs.first().map(PathBuf::from),
    };
    grid::write_variants(&bench);
    bench.catalog = bench.catalog.reloaded();
    for plugin in bench.catalog.plugins().loaded() {
        assert!(plugin.library().is_some(), "the libraries were not found");
    }

    type Benchmark = fn(&Bench);
    let all: [(&str, Benchmark); 25] = [
        ("speed-perft", speed::perft),
        ("speed-playouts", speed::playouts),
        ("speed-threads", speed::threads),
        ("speed-deadline", speed::deadline),
        ("speed-puzzles", speed::puzzles),
        ("proofs-reference", proofs::reference),
        ("proofs-neutron", proofs::neutron),
        ("proofs-akron", proofs::akron),
        ("tables-grid", tables::grid),
        ("tables-akron", tables::akron),
        ("sparring-quick", sparring::quick),
        ("sparring-slow", sparring::slow),
        ("grid-playouts", grid::playouts),
        ("grid-perft", grid::perft),
        ("grid-opening", grid::opening),
        ("window", window::large),
        ("strength-neutron", strength::neutron),
        ("strength-searches", strength::searches),
        ("strength-grid", strength::grid),
        ("strength-choice-of-search", strength::choice_of_search),
        ("strength-in-wide-games", strength::search_in_wide_games),
        ("strength-levels", strength::levels),
        ("strength-akron-levels", strength::akron_levels),
        ("strength-top-levels", strength::top_levels),
        ("strength-top-akron-levels", strength::top_akron_levels),
    ];
    for (name, run) in all {
        if names.is_empty() || names.iter().any(|part| name.contains(part)) {
            println!("{name}");
            run(&bench);
        }
    }
}
