//! Why a link was not made, or not read.

use crate::writing::WriteError;
use tablas_text::Say;

/// Why a link was not made, or not read.
#[derive(Clone, Debug, Say, thiserror::Error)]
#[allow(
    missing_docs,
    reason = "each variant's message says what it is, and its fields are the arguments"
)]
pub enum LinkError {
    Write(#[from] WriteError),
    #[say("link-no-address")]
    NoAddress,
    #[say("link-bad-address")]
    BadAddress {
        found: String,
    },
    #[say("link-too-long")]
    TooLong {
        characters: usize,
    },
    #[say("link-not-ours")]
    NotOurs,
    #[say("link-other-version")]
    OtherVersion {
        found: String,
        known: u32,
    },
    #[say("link-cut-short")]
    CutShort,
    #[say("link-stray-character")]
    StrayCharacter {
        found: char,
        place: usize,
    },
    #[say("link-altered")]
    Altered,
    #[say("link-too-large")]
    TooLarge {
        megabytes: usize,
    },
}
