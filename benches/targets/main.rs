//! Speed and strength, each as a ratio taken in one run, all through the loaded libraries.
//!
//! `cargo bench --bench targets -- [FOLDER] [NAME…]` runs the benchmarks whose names contain a `NAME`,
//! or all. `FOLDER` holds the sources of single-purpose programs to compare with; see `docs/performance.md`.

mod baselines;
mod grid;
mod speed;
mod strength;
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
    yardsticks: Option<PathBuf>,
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
        let output = Command::new(PROGRAM)
            .args(arguments)
            .arg("--json")
            .env("TABLAS_HOME", self.home.path())
            .output()
            .unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// Compiles a yardstick for this very processor, if there is a folder of them.
    fn yardstick(&self, name: &str) -> Option<PathBuf> {
        let source: PathBuf = self.yardsticks.as_ref()?.join(name).with_extension("rs");
        let program: PathBuf = self.home.path().join(name);
        let mut compiler = Command::new("rustc");
        compiler.args(["-O", "--edition", "2021", "-C", "target-cpu=native", "-o"]);
        compiler.arg(&program).arg(source);
        assert!(compiler.status().unwrap().success());
        Some(program)
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    let (folders, names): (Vec<_>, Vec<_>) = arguments.into_iter().partition(|argument| Path::new(argument).is_dir());
    let home = tempfile::tempdir().unwrap();
    let mut bench = Bench {
        catalog: load(home.path()),
        home,
        yardsticks: folders.first().map(PathBuf::from),
    };
    grid::write_variants(&bench);
    bench.catalog = bench.catalog.reloaded();
    for plugin in bench.catalog.plugins().loaded() {
        assert!(plugin.library().is_some(), "the libraries were not found");
    }

    type Benchmark = fn(&Bench);
    let all: [(&str, Benchmark); 19] = [
        ("speed-perft", speed::perft),
        ("speed-playouts", speed::playouts),
        ("speed-table", speed::table),
        ("speed-threads", speed::threads),
        ("speed-deadline", speed::deadline),
        ("speed-solve", speed::solve),
        ("speed-puzzles", speed::puzzles),
        ("grid-playouts", grid::playouts),
        ("grid-perft", grid::perft),
        ("grid-opening", grid::opening),
        ("window", window::large),
        ("strength-akron", strength::akron),
        ("strength-neutron", strength::neutron),
        ("strength-searches", strength::searches),
        ("strength-grid", strength::grid),
        ("strength-choice-of-search", strength::choice_of_search),
        ("strength-in-wide-games", strength::search_in_wide_games),
        ("strength-levels", strength::levels),
        ("strength-top-levels", strength::top_levels),
    ];
    for (name, run) in all {
        if names.is_empty() || names.iter().any(|part| name.contains(part)) {
            println!("{name}");
            run(&bench);
        }
    }
}
