//! Building the example in Rust and the plugin in C, as they are or with faults put in.

use crate::support::*;
use std::env::consts::DLL_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use tablas_files::Disk;

/// The folder in which the example has been built, as its guide says to.
static BUILT_EXAMPLE: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("hex");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--offline", "--target-dir"]).arg(&target);
    succeed(cargo.current_dir(format!("{ROOT}/examples/hex")));
    target.join("debug")
});

fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", stderr_of(&output));
}

/// Where a home has the plugin of this name.
pub fn library(name: &str) -> String {
    format!("plugins/lib{name}.{DLL_EXTENSION}")
}

pub fn home_with_hex() -> Home {
    let built = BUILT_EXAMPLE.join(format!("libhex.{DLL_EXTENSION}"));
    let home = Home::new();
    home.write(&library("hex"), std::fs::read(built).unwrap());
    home.write("variants/hex.toml", include_str!("../../examples/hex/hex.toml"));
    home
}

/// The example with one piece of its source replaced.
pub fn home_with_mutant(old: &str, new: &str) -> Home {
    home_with_mutations(&[(old, new)])
}

pub fn home_with_mutations(replacements: &[(&str, &str)]) -> Home {
    let mut source = include_str!("../../examples/hex/src/lib.rs").to_owned();
    for (old, new) in replacements {
        assert!(source.contains(old), "{old}");
        source = source.replace(old, new);
    }

    let home = home_with_hex();
    let dependencies = BUILT_EXAMPLE.join("deps");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "--crate-type=cdylib"])
        .arg(format!(
            "--extern=tablas_plugin={}",
            newest_glue(&dependencies).display()
        ))
        .arg("-L")
        .arg(dependencies)
        .arg(home.write("hex.rs", source))
        .arg("-o")
        .arg(home.path(&library("hex")))
        .env("CARGO_PKG_VERSION", "1");
    succeed(&mut rustc);
    home
}

/// The crate `tablas-plugin`. Earlier builds may have left older ones.
fn newest_glue(dependencies: &Path) -> PathBuf {
    let mut libraries = Disk::shared().files_in(dependencies, "rlib");
    libraries.retain(|path| path.to_string_lossy().contains("libtablas_plugin"));
    libraries.sort_by_key(|path| path.metadata().unwrap().modified().unwrap());
    libraries.pop().unwrap()
}

/// The plugin in C with one piece of its source replaced.
pub fn home_with_row_mutant(old: &str, new: &str) -> Home {
    let source = include_str!("../plugins/row.c");
    assert!(source.contains(old), "{old}");
    let home = Home::new();
    let mutant = home.write("row.c", source.replace(old, new));
    succeed(c_compiler(&home, "row").arg(mutant));
    home
}

/// Builds the plugin in C under this name, with a macro defined.
pub fn compile_row(home: &Home, name: &str, definition: &str) {
    succeed(c_compiler(home, name).args(["tests/plugins/row.c", &format!("-D{definition}")]));
}

/// The command that builds a plugin of this name, once it is given a source.
fn c_compiler(home: &Home, name: &str) -> Command {
    std::fs::create_dir_all(home.path("plugins")).unwrap();
    let mut command = Command::new("cc");
    command
        .args(["-shared", "-fPIC", "-Icrates/plugin/include", "-o"])
        .arg(home.path(&library(name)))
        .current_dir(ROOT);
    command
}
