//! The `tablas` program.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    tablas_cli::run(tablas::BUNDLE, tablas_gui::open)
}

/// A page or a worker runs this as it loads the program, and then calls on what `tablas_web` exports.
#[cfg(target_family = "wasm")]
fn main() {
    tablas_web::install(tablas::BUNDLE);
}
