//! From the program's arguments to its exit status.

use crate::arguments::program::{Arguments, ProgramCommand, exit_with_usage};
use crate::commands::{check, lab, link, listing, manual, moves, new, puzzles, render, review, search, table, window};
use crate::error::CommandError;
use crate::session::Session;
use crate::terminal::console::{Console, ResultFormat};
use crate::terminal::interrupt;
use crate::ugi::serve::serve;
use clap::Parser;
use clap::error::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;
use tablas_catalog::Catalog;
use tablas_files::{Disk, Folders, Problem};
use tablas_jobs::{Bundle, Launch};
use tablas_loader::PluginRegistry;
use tablas_text::{Language, Say};

/// Does what the program's arguments ask. With no command, that is `open_window`, which returns when the window closes.
pub fn run<E: Say>(bundle: Bundle, open_window: impl FnOnce(Launch) -> Result<(), E>) -> ExitCode {
    let arguments = Arguments::parse();
    let format: ResultFormat = if arguments.json {
        ResultFormat::Json
    } else {
        ResultFormat::Text
    };
    let console = Console::new(arguments.lang.unwrap_or_else(system_language), format);

    let result: Result<(), CommandError> = match &arguments.command {
        Some(_) if !arguments.window.is_empty() => exit_with_usage(
            ErrorKind::ArgumentConflict,
            "a file, --variant, --set, --position and --play in front of a command have no use; put flags after it",
        ),
        Some(command) => execute(command, bundle, &console),
        None => launch(&arguments, bundle, &console)
            .and_then(|launch| open_window(launch).map_err(|error| Problem::new(error).into())),
    };

    match result {
        Ok(()) if interrupt::happened() => ExitCode::from(interrupt::STATUS),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console.note(error.into_problems());
            ExitCode::FAILURE
        }
    }
}

fn system_language() -> Language {
    Language::best_for(sys_locale::get_locales())
}

fn load_catalog(bundle: Bundle, console: &Console) -> Result<Catalog, CommandError> {
    let program: PathBuf = std::env::current_exe().map_err(|error| CommandError::NoOwnFile { reason: error.into() })?;
    let folders = Folders::of_user(&Disk)?;
    let plugins = PluginRegistry::load(&program, bundle.plugins, &folders.plugins());
    for refusal in plugins.refused() {
        console.warn(Problem::new(refusal));
    }
    Ok(Catalog::load(plugins, bundle.variants, folders, Disk::shared()))
}

fn launch(arguments: &Arguments, bundle: Bundle, console: &Console) -> Result<Launch, CommandError> {
    let catalog: Catalog = load_catalog(bundle, console)?;
    let opening: window::FirstView = window::first_view(&catalog, console, &arguments.window)?;
    // The plugins have been tried by now, in child processes that would each have opened a console of their own.
    #[cfg(windows)]
    crate::terminal::own_console::close();
    Ok(Launch {
        catalog,
        puzzles: bundle.puzzles,
        lessons: bundle.lessons,
        may_welcome: arguments.window.is_empty(),
        file: opening.file,
        game: opening.game,
        language: arguments.lang,
        system_language: system_language(),
    })
}

fn execute(command: &ProgramCommand, bundle: Bundle, console: &Console) -> Result<(), CommandError> {
    // Loading runs the plugins' code, so only the commands that need them do it.
    let session = || load_catalog(bundle, console).map(|catalog| Session::new(catalog, console));
    match command {
        ProgramCommand::Variants => listing::variants(&session()?),
        ProgramCommand::Plugins => listing::plugins(&session()?),
        ProgramCommand::Schema => listing::schema(&session()?),
        ProgramCommand::New(flags) => new::new(&session()?, flags),
        ProgramCommand::Check(flags) => check::check(&session()?, flags),
        ProgramCommand::Moves(flags) => moves::moves(&session()?, flags),
        ProgramCommand::Perft(flags) => search::perft(&session()?, flags),
        ProgramCommand::Bench(flags) => search::bench(&session()?, flags),
        ProgramCommand::Best(flags) => search::best(&session()?, flags),
        ProgramCommand::Solve(flags) => search::solve(&session()?, flags),
        ProgramCommand::Review(flags) => review::review(&session()?, flags),
        ProgramCommand::Table(flags) => table::table(&session()?, flags),
        ProgramCommand::Tables(flags) => table::tables(&session()?, flags),
        ProgramCommand::Puzzles(flags) => puzzles::puzzles(&session()?, flags),
        ProgramCommand::Lab(flags) => lab::lab(&session()?, flags),
        ProgramCommand::Render(flags) => render::render(&session()?, flags),
        ProgramCommand::Link(flags) => link::link(&session()?, flags),
        ProgramCommand::Engine(flags) => serve(&session()?, flags),
        ProgramCommand::Completions { shell } => manual::completions(console, *shell),
        ProgramCommand::Man { folder } => manual::man_pages(&Disk, folder),
        ProgramCommand::ProbePlugin { file, symbol } => console.print(&tablas_loader::probe(file, symbol)),
    }
}
