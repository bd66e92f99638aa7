//! Why a picture or a worksheet was not made.

use std::path::PathBuf;
use tablas_loader::Failure;
use tablas_record::LinkError;
use tablas_text::Say;

/// Why a picture or a worksheet was not made.
#[derive(Clone, Debug, Say, thiserror::Error)]
pub enum DiagramError {
    /// The file's name asks for no format that there is.
    #[say("diagram-unknown-format")]
    UnknownFormat {
        /// The file.
        path: PathBuf,
    },
    /// Several pages were to go into a format that holds one.
    #[say("diagram-needs-pdf")]
    NeedsPdf,
    /// There is no room in memory for so many pixels.
    #[say("diagram-too-large")]
    TooLarge,
    /// A page has no width or no height.
    #[say("diagram-empty-page")]
    EmptyPage,
    /// The library that makes PNG or reads SVG refused.
    #[say("diagram-picture-not-made")]
    PictureNotMade {
        /// Its own words.
        reason: String,
    },
    /// The library that makes PDF refused.
    #[say("diagram-pdf-not-made")]
    PdfNotMade {
        /// Its own words.
        reason: String,
    },
    /// A worksheet would be blank.
    #[say("worksheet-no-sound-puzzle")]
    NoSoundPuzzle,
    /// The link to a worksheet's puzzles is longer than any QR code holds.
    #[say("worksheet-too-much-for-qr-code")]
    TooMuchForQrCode,
    /// That link was not made.
    Link(#[from] LinkError),
    /// The plugin failed.
    Plugin(#[from] Failure),
}
