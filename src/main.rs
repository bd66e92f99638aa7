//! The `tablas` program.

fn main() -> std::process::ExitCode {
    tablas_cli::run(tablas::BUNDLE, tablas_gui::open)
}
