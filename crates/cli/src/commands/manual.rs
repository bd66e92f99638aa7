//! `completions` and `man`.

use crate::arguments::program::Arguments;
use crate::error::CommandError;
use crate::terminal::console::Console;
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::path::Path;
use tablas_files::Store;

pub(crate) fn completions(console: &Console, shell: Shell) -> Result<(), CommandError> {
    let mut script: Vec<u8> = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tablas", &mut script);
    console.print(&String::from_utf8_lossy(&script))
}

/// Writes a page for the program, and one for each command.
pub(crate) fn man_pages(store: &dyn Store, folder: &Path) -> Result<(), CommandError> {
    let mut program: clap::Command = Arguments::command().disable_help_subcommand(true);
    // This gives each command its full name.
    program.build();

    let commands = program.get_subcommands().filter(|command| !command.is_hide_set());
    for command in commands.chain([&program]) {
        let page = Man::new(command.clone());
        let mut text: Vec<u8> = Vec::new();
        page.render(&mut text)
            .map_err(|error| CommandError::OutputFailed { reason: error.into() })?;
        store.save(&folder.join(page.get_filename()), text)?;
    }
    Ok(())
}
