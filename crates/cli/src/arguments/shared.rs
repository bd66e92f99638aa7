//! The flags that several commands take.

use crate::arguments::values::assignment;
use clap::{Args, value_parser};
use tablas_engine::all_cores;
use tablas_jobs::Effort;

/// A variant, and a position in it.
#[derive(Args, Clone)]
pub(crate) struct GameFlags {
    /// A variant's id, or the path of its file
    #[arg(value_name = "V")]
    pub variant: String,
    #[command(flatten)]
    pub changes: ChangeFlags,
}

#[derive(Args, Clone)]
pub(crate) struct ChangeFlags {
    /// Change an option, or a key within one as in board.wrap=sides; repeat it for more
    #[arg(long, value_name = "OPTION=VALUE", value_parser = assignment)]
    pub set: Vec<(String, String)>,
    /// Start from this position
    // A board that lacks its first cell begins with a hyphen.
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub position: Option<String>,
    /// Play these turns first: a list, PGN, a record of Abstract Play, or anything else that the window takes by pasting
    #[arg(long, value_name = "TURNS", allow_hyphen_values = true)]
    pub play: Option<String>,
}

impl ChangeFlags {
    pub fn is_empty(&self) -> bool {
        self.set.is_empty() && self.position.is_none() && self.play.is_none()
    }
}

#[derive(Args)]
pub(crate) struct ThreadFlags {
    /// How many threads to use [default: all cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadFlags {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(all_cores, usize::from)
    }
}

#[derive(Args)]
pub(crate) struct WorkFlags {
    #[command(flatten)]
    threads: ThreadFlags,
    /// The seed of all that is random
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

impl WorkFlags {
    /// With no limit on time or nodes.
    pub fn effort(&self) -> Effort {
        Effort {
            threads: self.threads.count(),
            seed: self.seed,
            time: None,
            nodes: None,
        }
    }
}
