//! The commands and their flags. The comments here are the help text.

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use std::path::PathBuf;
use std::time::Duration;
use tablas_engine::{Limits, all_cores};

/// A workbench for small abstract games: play them, invent variants, and prove puzzles.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "tablas", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: Window,
    /// Print one JSON value instead of text for people
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Args)]
pub(crate) struct Window {
    /// A variant, a game, a record or a puzzle set to open
    pub file: Option<PathBuf>,
    /// The variant to play: an id, or the path of its file
    #[arg(long, value_name = "V")]
    pub variant: Option<String>,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// List the variants
    Variants,
    /// List the plugins, with their files and options
    Plugins,
    /// Check variants, games, records, puzzle sets and plugin libraries
    Check(Check),
    /// Write a new variant file that lists every option
    New(New),
    /// Print a JSON Schema of variant files, for editors
    Schema,
    /// Show the board and the legal turns
    Moves(At),
    /// Count the sequences of turns to a depth
    Perft(Perft),
    /// Give the computer's turn
    Best(Best),
    /// Prove the result for the player to move
    Solve(Solve),
    /// Build the perfect-play table
    Table(Table),
    /// List or delete the tables that have been built
    Tables(Tables),
    /// Find puzzles
    Puzzles(Puzzles),
    /// Play the computer against itself, and report the statistics
    Lab(Lab),
    /// Draw a position, or print a puzzle set as a worksheet
    Render(Render),
    /// Speak UGI on standard input and output
    Engine(Engine),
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

/// A variant, and a position in it.
#[derive(Args, Clone)]
pub(crate) struct At {
    /// A variant's id, or the path of its file
    #[arg(value_name = "V")]
    pub variant: String,
    #[command(flatten)]
    pub changes: Changes,
}

#[derive(Args, Clone)]
pub(crate) struct Changes {
    /// Change an option; repeat it for more
    #[arg(long, value_name = "OPTION=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// Start from this position
    #[arg(long, value_name = "P")]
    pub position: Option<String>,
    /// Play these turns first: a list, PGN, a record of Abstract Play, or anything else that the window takes by pasting
    #[arg(long, value_name = "TURNS")]
    pub play: Option<String>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.set.is_empty() && self.position.is_none() && self.play.is_none()
    }
}

#[derive(Args)]
pub(crate) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}

#[derive(Args)]
pub(crate) struct Work {
    #[command(flatten)]
    threads: Threads,
    /// The seed of all that is random
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

impl Work {
    pub fn limits(&self, time: Option<Duration>) -> Limits {
        let limits = Limits {
            threads: self.threads.count(),
            seed: self.seed,
            ..Limits::default()
        };
        time.map_or(limits.clone(), |time| limits.within(time))
    }
}

#[derive(Args)]
pub(crate) struct Check {
    /// Files, or folders of them
    #[arg(required = true)]
    pub paths: Vec<PathBuf>,
    /// The longest to spend on proving one puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    pub time: Duration,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct New {
    /// The new variant's id
    pub id: String,
    /// The variant to start from
    #[arg(long, value_name = "V")]
    pub from: String,
    #[command(flatten)]
    pub changes: Changes,
    /// Where to write it [default: your variants folder]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Perft {
    #[command(flatten)]
    pub at: At,
    /// The depth, in turns
    #[arg(value_name = "N", value_parser = value_parser!(u8).range(..=64))]
    pub depth: u8,
    /// Give the count for each first turn
    #[arg(long)]
    pub divide: bool,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Best {
    #[command(flatten)]
    pub at: At,
    /// How long to think [default: 2, unless --nodes or --level limits it]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// How many positions to look at
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    /// From 1, for a child, to 8, full strength; 0 is random
    #[arg(long, value_name = "L", default_value_t = 8, value_parser = value_parser!(u8).range(..=8))]
    pub level: u8,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    pub at: At,
    /// Look no further than a win or loss in this many turns
    #[arg(long, value_name = "N")]
    pub turns: Option<u16>,
    /// How long to search [default: 10, unless --turns or --nodes limits it]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// How many positions to look at
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Table {
    #[command(flatten)]
    pub at: At,
    /// Only say what it would take
    #[arg(long)]
    pub plan: bool,
    /// Build it again even if a sound one exists
    #[arg(long)]
    pub rebuild: bool,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Tables {
    /// Delete the table with this file name
    #[arg(long, value_name = "FILE")]
    pub delete: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Puzzles {
    #[command(flatten)]
    pub at: At,
    /// Each is a win in exactly this many turns
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u16).range(1..=100))]
    pub turns: u16,
    /// How many to find
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// Save them in this set; if it exists, they are added to it
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The title of a new set
    #[arg(long)]
    pub title: Option<String>,
    /// Stop after this long, with those found
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Lab {
    #[command(flatten)]
    pub at: At,
    /// How many games, for each variant
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Both players' level; 0 is uniformly random
    #[arg(long, value_name = "L", default_value_t = 4, value_parser = value_parser!(u8).range(..=8))]
    pub level: u8,
    /// Compare it with this variant; repeat it for more
    #[arg(long, value_name = "V")]
    pub compare: Vec<String>,
    /// Try each value of an option, as in width=4..7 or goal=a,b
    #[arg(long, value_name = "OPTION=VALUES", value_parser = assignment)]
    pub sweep: Option<(String, String)>,
    /// Write every game to this .csv file
    #[arg(long, value_name = "FILE", value_parser = csv_file)]
    pub csv: Option<PathBuf>,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Args)]
pub(crate) struct Render {
    /// A variant, a saved game, or a puzzle set
    #[command(flatten)]
    pub at: At,
    /// The file to write: .svg, .png or .pdf
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Words above the diagram
    #[arg(long)]
    pub title: Option<String>,
    /// Draw an arrow, as in c3-c4; repeat it for more
    #[arg(long, value_name = "FROM-TO")]
    pub arrow: Vec<String>,
    /// Ring a site; repeat it for more
    #[arg(long, value_name = "SITE")]
    pub mark: Vec<String>,
    /// The colours
    #[arg(long, value_enum, default_value_t = Theme::Light)]
    pub theme: Theme,
    /// Turn the board round
    #[arg(long)]
    pub flip: bool,
    /// Show each level on a board of its own
    #[arg(long)]
    pub levels: bool,
    /// The paper of a worksheet
    #[arg(long, value_enum, default_value_t = Paper::A4, ignore_case = true)]
    pub paper: Paper,
    /// The longest to spend on proving one puzzle; after that it is printed as not proven [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub work: Work,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Theme {
    Light,
    Dark,
    /// Black and white
    Print,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Paper {
    A4,
    Letter,
}

#[derive(Args)]
pub(crate) struct Engine {
    #[command(flatten)]
    pub at: At,
    #[command(flatten)]
    pub threads: Threads,
    /// The seed of all that is random, to repeat a match [default: a new one each time]
    #[arg(long)]
    pub seed: Option<u64>,
}

fn assignment(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("write an option, `=` and a value")?;
    Ok((key.trim().to_owned(), value.trim().trim_matches(['"', '\'']).to_owned()))
}

/// A slip of the keyboard must not overwrite a game or a puzzle set.
fn csv_file(text: &str) -> Result<PathBuf, String> {
    if text.to_lowercase().ends_with(".csv") {
        Ok(text.into())
    } else {
        Err("the file must end in .csv".to_owned())
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .trim()
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "write a number of seconds, such as 0.5".to_owned())
}
