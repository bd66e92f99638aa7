//! Each command's flags.

use crate::arguments::shared::{ChangeFlags, GameFlags, ThreadFlags, WorkFlags};
use crate::arguments::values::{assignment, csv_file, html_file, level_range, per_page, seconds};
use clap::{Args, ValueEnum, value_parser};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use tablas_diagram::PerPage;
use tablas_jobs::LabRequest;
use tablas_record::{MOST_PUZZLE_TURNS, SiteAddress};

#[derive(Args)]
pub(crate) struct CheckFlags {
    /// Files, or folders of them
    #[arg(required = true)]
    pub paths: Vec<PathBuf>,
    /// The longest to spend on proving one puzzle
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "60")]
    pub time: Duration,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct NewFlags {
    /// The new variant's id
    pub id: String,
    /// The variant to start from
    #[arg(long, value_name = "V")]
    pub from: String,
    #[command(flatten)]
    pub changes: ChangeFlags,
    /// Write out its whole rules, so that any of them can be changed
    #[arg(long)]
    pub spell_out: bool,
    /// Where to write it [default: your variants folder]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct PerftFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// The depth, in turns
    #[arg(value_name = "N", value_parser = value_parser!(u8).range(..=64))]
    pub depth: u8,
    /// Give the count for each first turn
    #[arg(long)]
    pub divide: bool,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct BenchFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// How long to play [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct BestFlags {
    #[command(flatten)]
    pub game: GameFlags,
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
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct SolveFlags {
    #[command(flatten)]
    pub game: GameFlags,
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
    pub work: WorkFlags,
}

#[derive(Args)]
#[command(mut_arg("variant", |game| game.value_name("GAME").help("A saved game or a record; or a variant, with --play")))]
pub(crate) struct ReviewFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// How long to spend on the whole game [default: 9, unless --nodes limits it]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    /// The most positions to look at for each turn
    #[arg(long, value_name = "N")]
    pub nodes: Option<u64>,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct TableFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// Only say what it would take
    #[arg(long)]
    pub plan: bool,
    /// Build it again even if a sound one exists
    #[arg(long)]
    pub rebuild: bool,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct TableListFlags {
    /// Delete the table with this file name
    #[arg(long, value_name = "FILE")]
    pub delete: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct PuzzleFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// Each is a win in exactly this many turns
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(MOST_PUZZLE_TURNS)))]
    pub turns: u16,
    /// Find defences instead: in each, only one turn does not lose within that many
    #[arg(long)]
    pub defend: bool,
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
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct LabFlags {
    #[command(flatten)]
    pub game: GameFlags,
    /// How many games, for each variant
    #[arg(long, value_name = "N", default_value_t = LabRequest::USUAL_GAMES as u32, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Both players' level; 0 is uniformly random
    #[arg(long, value_name = "L", default_value_t = LabRequest::USUAL_LEVEL, value_parser = value_parser!(u8).range(..=8))]
    pub level: u8,
    /// Play each of these levels, as in 1..5, and say whether it is fair at all of them
    #[arg(long, value_name = "A..B", value_parser = level_range, conflicts_with = "level")]
    pub levels: Option<RangeInclusive<u8>>,
    /// Compare it with this variant; repeat it for more
    #[arg(long, value_name = "V")]
    pub compare: Vec<String>,
    /// Try each value of an option, as in width=4..7 or goal=a,b
    #[arg(long, value_name = "OPTION=VALUES", value_parser = assignment)]
    pub sweep: Option<(String, String)>,
    /// Write every game to this .csv file
    #[arg(long, value_name = "FILE", value_parser = csv_file)]
    pub csv: Option<PathBuf>,
    /// Write a report, with the rules, the plots and the verdicts, to this .html file
    #[arg(long, value_name = "FILE", value_parser = html_file)]
    pub html: Option<PathBuf>,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct RenderFlags {
    /// A variant, a saved game, or a puzzle set
    #[command(flatten)]
    pub game: GameFlags,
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
    #[arg(long, value_enum, default_value_t = ThemeName::Light)]
    pub theme: ThemeName,
    /// Turn the board round
    #[arg(long)]
    pub flip: bool,
    /// Show each level on a board of its own
    #[arg(long)]
    pub levels: bool,
    /// Show it in three dimensions
    #[arg(long = "3d", conflicts_with = "levels")]
    pub is_in_3d: bool,
    /// Turn it clockwise by so many degrees, in three dimensions [default: 14]
    #[arg(
        long,
        value_name = "DEGREES",
        conflicts_with = "levels",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = value_parser!(i16).range(-360..=360))]
    pub turn: Option<i16>,
    /// See it from so many degrees away from straight above, in three dimensions [default: 52]
    #[arg(long, value_name = "DEGREES", conflicts_with = "levels", value_parser = value_parser!(u8).range(..=75))]
    pub tilt: Option<u8>,
    /// The paper of a worksheet
    #[arg(long, value_enum, default_value_t = PaperName::A4, ignore_case = true)]
    pub paper: PaperName,
    /// Print only the puzzles with these numbers, as in 1,4,5
    #[arg(long, value_name = "NUMBERS", value_delimiter = ',', value_parser = value_parser!(u32).range(1..))]
    pub only: Vec<u32>,
    /// How many puzzles a page holds: 1, 2, 4, 6 or 9
    #[arg(long, value_name = "N", default_value = "6", value_parser = per_page)]
    pub per_page: PerPage,
    /// In whose words a worksheet has the rules
    #[arg(long, value_enum, default_value_t = RulesSource::Set)]
    pub rules: RulesSource,
    /// Leave out what is for children: the line for the name, the room to answer, and the key
    #[arg(long)]
    pub bare: bool,
    /// Print a QR code that opens the puzzles on the site with this address
    #[arg(long, value_name = "ADDRESS", value_parser = SiteAddress::parse)]
    pub site: Option<SiteAddress>,
    /// The longest to spend on proving one puzzle; after that it is printed as not proven [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time: Option<Duration>,
    #[command(flatten)]
    pub work: WorkFlags,
}

#[derive(Args)]
pub(crate) struct LinkFlags {
    /// A variant, a saved game, or a puzzle set
    #[command(flatten)]
    pub game: GameFlags,
    /// The address of the site that is to open it
    #[arg(long, value_name = "ADDRESS", value_parser = SiteAddress::parse)]
    pub site: SiteAddress,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ThemeName {
    Light,
    Dark,
    /// Black and white
    Print,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum PaperName {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum RulesSource {
    /// The set's `how_to_play`, or the game's if it has none
    Set,
    /// The game's
    Game,
    /// Nobody's: they are left out
    None,
}

#[derive(Args)]
pub(crate) struct EngineFlags {
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub threads: ThreadFlags,
    /// The seed of all that is random, to repeat a match [default: a new one each time]
    #[arg(long)]
    pub seed: Option<u64>,
}
