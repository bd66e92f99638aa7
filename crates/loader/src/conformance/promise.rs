//! Every promise that is checked.

use crate::domain::AllowedValues;
use crate::refusal::Refusal;
use tablas_text::{Message, Say};

/// Something that the host assumes of every game.
#[derive(Clone, Debug, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Promise {
    // The description and the options.
    #[say("promise-identified")]
    Identified { identifier: Identifier },
    #[say("promise-distinct")]
    Distinct { identifier: Identifier, value: String },
    #[say("promise-id-not-reserved")]
    IdNotReserved { id: String },
    #[say("promise-ending-has-text")]
    EndingHasText,
    #[say("promise-phase-says-due")]
    PhaseSaysDue,
    #[say("promise-lower-levels-first")]
    LowerLevelsFirst,
    #[say("promise-site-stands-alone")]
    SiteStandsAlone { site: String },
    #[say("promise-equal-kinds")]
    EqualKinds,
    #[say("promise-option-in-domain")]
    OptionInDomain { option: String, allowed: AllowedValues },
    #[say("promise-option-kept")]
    OptionKept { option: String },
    #[say("promise-no-other-option")]
    NoOtherOption,
    #[say("promise-reopens")]
    Reopens,

    // Every position.
    #[say("promise-position-reads-back")]
    PositionReadsBack,
    #[say("promise-equal-words")]
    EqualWords,
    #[say("promise-same-mover")]
    SameMover,
    #[say("promise-within-supply")]
    WithinSupply { kind: String },
    #[say("promise-supported")]
    Supported { site: String },
    #[say("promise-steps-in-order")]
    StepsInOrder,
    #[say("promise-moves-a-piece")]
    MovesAPiece,
    #[say("promise-step-can-be-made")]
    StepCanBeMade,
    #[say("promise-distinct-gestures")]
    DistinctGestures,
    #[say("promise-turns-match-steps")]
    TurnsMatchSteps,
    #[say("promise-play-returns-status")]
    PlayReturnsStatus,
    #[say("promise-name-is-one-word")]
    NameIsOneWord { name: String },
    #[say("promise-name-is-unique")]
    NameIsUnique { name: String },
    #[say("promise-name-reads-back")]
    NameReadsBack { name: String },
    #[say("promise-likely-turns")]
    LikelyTurns,
    #[say("promise-exact-glance")]
    ExactGlance,
    #[say("promise-evaluation-in-range")]
    EvaluationInRange,
    #[say("promise-playout-is-legal")]
    PlayoutIsLegal,
    #[say("promise-playout-returns-status")]
    PlayoutReturnsStatus,
    #[say("promise-playout-counts-turns")]
    PlayoutCountsTurns,

    // Mirror images.
    #[say("promise-mirror-keeps-supports")]
    MirrorKeepsSupports { mirror: MirrorName },
    #[say("promise-image-is-legal")]
    ImageIsLegal { mirror: MirrorName, refusal: Refusal },
    #[say("promise-image-is-held")]
    ImageIsHeld { mirror: MirrorName },
    #[say("promise-image-same-result")]
    ImageSameResult { mirror: MirrorName, image: String },
    #[say("promise-image-as-many-turns")]
    ImageAsManyTurns { mirror: MirrorName, image: String },
    #[say("promise-image-same-turn-results")]
    ImageSameTurnResults { mirror: MirrorName, image: String },
    #[say("promise-image-has-every-turn")]
    ImageHasEveryTurn { mirror: MirrorName, image: String },

    // Other languages and names.
    #[say("promise-worded-opens-alike")]
    WordedOpensAlike,
    #[say("promise-worded-same-description")]
    WordedSameDescription,
    #[say("promise-worded-same-notation")]
    WordedSameNotation,
    #[say("promise-worded-same-gestures")]
    WordedSameGestures,
    #[say("promise-worded-same-faults")]
    WordedSameFaults,
    #[say("promise-worded-known-option")]
    WordedKnownOption { option: String },
}

/// One of a game's ways to turn a position into another that plays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
pub enum MirrorName {
    /// One of the symmetries.
    #[say("promise-mirror-symmetry")]
    Symmetry {
        /// Its place in the description, from 1.
        number: usize,
    },
    /// The players' change of places.
    #[say("promise-mirror-colour-swap")]
    ColourSwap,
}

/// A text by which the things of one sort are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its type and field")]
pub enum Identifier {
    SiteName,
    KindId,
    KindName,
    EndingId,
    PhaseName,
    OptionName,
}

/// As the key by which a message picks its sentence.
impl Say for Identifier {
    fn message(&self) -> Message {
        Message::verbatim(match self {
            Identifier::SiteName => "site-name",
            Identifier::KindId => "kind-id",
            Identifier::KindName => "kind-name",
            Identifier::EndingId => "ending-id",
            Identifier::PhaseName => "phase-name",
            Identifier::OptionName => "option-name",
        })
    }
}
