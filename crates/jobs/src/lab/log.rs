//! A run as plain data, which a request can carry.

use crate::lab::game::LabGame;
use crate::lab::subject::Subject;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use tablas_catalog::Variant;
use tablas_engine::Level;
use tablas_rules::Value;

/// What tells one run from all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RunKey {
    /// Counts up from 1. The runs of one variant that were begun together, at several levels, share it.
    pub number: u32,
    /// With it and its number, a game is always the same.
    pub seed: u64,
    /// Both players' level.
    pub level: Level,
}

impl RunKey {
    /// Whether the two were begun together, for one variant.
    pub fn is_sibling_of(self, other: RunKey) -> bool {
        (self.number, self.seed) == (other.number, other.seed)
    }
}

/// What played a run. Another may choose other turns with the same seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Maker {
    /// The version of Tablas.
    pub version: String,
    /// The revision of the plugin's rules.
    pub revision: u32,
}

impl Maker {
    /// This program, with the plugin that it has for `variant`.
    pub(crate) fn present(variant: &Variant) -> Maker {
        Maker {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            revision: variant.game().plugin().manifest().revision,
        }
    }
}

/// All of a run. [`LabRun::log`](crate::LabRun::log) gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunLog {
    pub(crate) subject: Subject,
    pub(crate) key: RunKey,
    pub(crate) maker: Maker,
    /// Where it is kept, if it is.
    pub(crate) file: Option<PathBuf>,
    #[serde(with = "crate::wire::proof")]
    pub(crate) proof: Option<Value>,
    /// How many games it was last asked to have.
    pub(crate) wanted: usize,
    pub(crate) played: Vec<LabGame>,
}

impl RunLog {
    /// One that has no games yet.
    pub(crate) fn begin(subject: Subject, key: RunKey, maker: Maker, file: Option<PathBuf>) -> RunLog {
        RunLog {
            subject,
            key,
            maker,
            file,
            proof: None,
            wanted: 0,
            played: Vec::new(),
        }
    }
}
