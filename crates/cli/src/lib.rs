//! The commands of `tablas`.
//!
//! Results go to standard output, and progress and problems to standard error. The exit status is 0
//! for success, 1 for refused input, 2 for a wrong call and 130 after Ctrl-C.

mod arguments;
mod check;
mod interrupt;
mod lab;
mod listing;
mod output;
mod picture;
mod play;
mod position;
mod progress;
mod puzzles;
mod search;
mod table;
mod text_board;
pub mod ugi;

use arguments::{Arguments, Command};
use clap::{CommandFactory, Parser};
use output::{Output, Refused};
use std::path::PathBuf;
use std::process::ExitCode;
use tablas_catalog::{Catalog, Shipped};
use tablas_files::Folders;
use tablas_loader::{BundledPlugin, PluginRegistry};
use tablas_record::Record;

/// What comes with the program.
#[derive(Clone, Copy, Debug)]
pub struct Bundle {
    /// The plugins.
    pub plugins: &'static [BundledPlugin],
    /// The variant files. The first is the default.
    pub variants: Shipped,
    /// The puzzle sets.
    pub puzzles: Shipped,
}

/// Opens the window, on a file or a game if there is one, and returns when it closes.
pub type Window = fn(Catalog, Shipped, Option<PathBuf>, Option<Record>) -> Result<(), String>;

/// Does what the program's arguments ask.
pub fn run(bundle: Bundle, window: Window) -> ExitCode {
    match dispatch(Arguments::parse(), bundle, window) {
        Ok(()) if interrupt::happened() => ExitCode::from(interrupt::STATUS),
        Ok(()) => ExitCode::SUCCESS,
        Err(refused) => {
            output::note(&tablas_files::report(&refused.0));
            ExitCode::FAILURE
        }
    }
}

fn load(bundle: Bundle) -> Result<Catalog, String> {
    let program = std::env::current_exe().map_err(|error| format!("the program cannot find its own file: {error}"))?;
    let folders = Folders::of_user()?;
    let plugins = PluginRegistry::load(&program, bundle.plugins, &folders.plugins());
    plugins
        .refused()
        .iter()
        .for_each(|why| output::note(&format!("warning: {why}")));
    Ok(Catalog::load(
        plugins,
        bundle.variants,
        folders,
        tablas_files::Disk::shared(),
    ))
}

fn dispatch(arguments: Arguments, bundle: Bundle, window: Window) -> Result<(), Refused> {
    let (out, catalog) = (Output { json: arguments.json }, || load(bundle));
    let Some(command) = arguments.command else {
        let catalog = catalog()?;
        let (file, game) = position::for_window(&catalog, arguments.window)?;
        return Ok(window(catalog, bundle.puzzles, file, game)?);
    };
    let arguments::Window { file, variant, changes } = &arguments.window;
    if file.is_some() || variant.is_some() || !changes.is_empty() {
        let why =
            "a file, --variant, --set, --position and --play in front of a command have no use; put flags after it";
        Arguments::command()
            .error(clap::error::ErrorKind::ArgumentConflict, why)
            .exit();
    }
    match command {
        Command::Variants => listing::variants(&catalog()?, out),
        Command::Plugins => listing::plugins(&catalog()?, out),
        Command::Schema => out.print(&format!("{:#}", tablas_catalog::schema(&catalog()?))),
        Command::New(new) => listing::new(&catalog()?, &new, out),
        Command::Check(check) => check::check(&catalog()?, &check, out),
        Command::Moves(at) => position::moves(&catalog()?, &at, out),
        Command::Perft(perft) => search::perft(&catalog()?, &perft, out),
        Command::Best(best) => search::best(&catalog()?, &best, out),
        Command::Solve(solve) => search::solve(&catalog()?, &solve, out),
        Command::Table(table) => table::table(&catalog()?, &table, out),
        Command::Tables(tables) => table::tables(&Folders::of_user()?, &tables, out),
        Command::Puzzles(puzzles) => puzzles::puzzles(&catalog()?, &puzzles, out),
        Command::Lab(lab) => lab::lab(&catalog()?, &lab, out),
        Command::Render(render) => picture::render(&catalog()?, &render, out),
        Command::Engine(engine) => ugi::serve(&catalog()?, &engine),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "tablas", &mut script);
            out.print(&String::from_utf8_lossy(&script))
        }
        Command::Man { folder } => {
            let written =
                std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Arguments::command(), &folder));
            Ok(written.map_err(|error| format!("{} could not be written: {error}", folder.display()))?)
        }
        Command::ProbePlugin { file, symbol } => out.print(&tablas_loader::probe(&file, &symbol)),
    }
}
