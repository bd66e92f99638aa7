//! The `tablas` program.

fn main() -> std::process::ExitCode {
    tablas_cli::run(tablas::BUNDLE, |_, _, _, _| Err("there is no window yet".to_owned()))
}
