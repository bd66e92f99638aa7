//! The `tablas` program.

fn main() -> std::process::ExitCode {
    tablas_cli::run(tablas::BUNDLE, |launch| {
        tablas_gui::open(launch.catalog, launch.puzzles, launch.file, launch.game)
    })
}
