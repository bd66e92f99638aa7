//! The program's own flags, and its commands.

use crate::arguments::commands::{
    BenchFlags, BestFlags, CheckFlags, EngineFlags, LabFlags, LinkFlags, NewFlags, PerftFlags, PuzzleFlags,
    RenderFlags, ReviewFlags, SolveFlags, TableFlags, TableListFlags,
};
use crate::arguments::shared::{ChangeFlags, GameFlags};
use crate::arguments::values::language;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use std::path::PathBuf;
use tablas_text::Language;

/// A workbench for small abstract games: play them, invent variants, and prove puzzles.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "tablas", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<ProgramCommand>,
    #[command(flatten)]
    pub window: WindowFlags,
    /// Print one JSON value instead of text for people
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of results, problems and the window [default: the system's]
    #[arg(long, global = true, value_name = "LANGUAGE", ignore_case = true, value_parser = language())]
    pub lang: Option<Language>,
}

/// Ends the program as clap does after a wrong call. Like clap's own complaints, these are in English.
pub(crate) fn exit_with_usage(kind: ErrorKind, complaint: &str) -> ! {
    Arguments::command().error(kind, complaint).exit()
}

#[derive(Args)]
pub(crate) struct WindowFlags {
    /// A variant, a game, a record, a puzzle set or a lesson to open
    pub file: Option<PathBuf>,
    /// The variant to play: an id, or the path of its file
    #[arg(long, value_name = "V")]
    pub variant: Option<String>,
    #[command(flatten)]
    pub changes: ChangeFlags,
}

impl WindowFlags {
    pub fn is_empty(&self) -> bool {
        self.file.is_none() && self.variant.is_none() && self.changes.is_empty()
    }
}

#[derive(Subcommand)]
pub(crate) enum ProgramCommand {
    /// List the variants
    Variants,
    /// List the plugins, with their files and options
    Plugins,
    /// Check variants, games, records, puzzle sets, lessons and plugin libraries
    Check(CheckFlags),
    /// Write a new variant file that lists every option
    New(NewFlags),
    /// Print a JSON Schema of variant files, for editors
    Schema,
    /// Show the board and the legal turns
    Moves(GameFlags),
    /// Count the sequences of turns to a depth
    Perft(PerftFlags),
    /// Time games of random steps
    Bench(BenchFlags),
    /// Give the computer's turn
    Best(BestFlags),
    /// Prove the result for the player to move
    Solve(SolveFlags),
    /// Find the mistakes of a game
    Review(ReviewFlags),
    /// Build the perfect-play table
    Table(TableFlags),
    /// List or delete the tables that have been built
    Tables(TableListFlags),
    /// Find puzzles
    Puzzles(PuzzleFlags),
    /// Play the computer against itself, and report the statistics
    Lab(LabFlags),
    /// Draw a position, or print a puzzle set as a worksheet
    Render(RenderFlags),
    /// Print a link that carries a position, a game, a variant or a puzzle set
    Link(LinkFlags),
    /// Speak UGI on standard input and output
    Engine(EngineFlags),
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the manual pages
    Man {
        /// The folder to write them in
        folder: PathBuf,
    },
    #[command(name = tablas_loader::PROBE_COMMAND, hide = true)]
    ProbePlugin { file: PathBuf, symbol: String },
}
