//! What can be wrong with a game's options, and where.

use super::key::OptionKey;
use crate::limits::LONGEST_NAME;
use std::ops::Range;
use tablas_game_text::Voice;
use tablas_plugin::{OptionPath, OptionRemark};
use tablas_text::{Message, Say};

/// A picture can have a mistake in every cell, and nobody reads so many.
const MOST_FINDINGS: usize = 200;

#[derive(Clone, Debug, Say)]
pub(crate) enum RuleMistake {
    #[say("grid-mistake-exclusive")]
    Exclusive { key: String, other: String },
    #[say("grid-mistake-name")]
    BadName { name: String, longest: usize },

    #[say("grid-mistake-no-board")]
    NoBoard,
    #[say("grid-mistake-no-cells")]
    NoCells,
    #[say("grid-mistake-too-large")]
    TooLarge { width: usize, height: usize, most: u32 },
    #[say("grid-mistake-ragged")]
    Ragged { found: usize, usual: usize },
    #[say("grid-mistake-mover-in-picture")]
    MoverInPicture,
    #[say("grid-mistake-letter-in-picture")]
    UnknownLetter { symbol: String, symbols: Message },
    #[say("grid-mistake-opening-step")]
    NoSuchOpeningStep { found: u32, steps: usize },

    #[say("grid-mistake-area-taken")]
    AreaTaken { name: String },
    #[say("grid-mistake-cell")]
    NotACell { word: String, last: String },
    #[say("grid-mistake-unknown-area")]
    UnknownArea { name: String },
    #[say("grid-mistake-divided-area")]
    DividedArea { name: String },

    #[say("grid-mistake-no-letter")]
    NoLetter { piece: String },
    #[say("grid-mistake-letter")]
    BadLetter { found: String },
    #[say("grid-mistake-letter-taken")]
    LetterTaken { letter: char, piece: String },
    #[say("grid-mistake-unknown-piece")]
    UnknownPiece { name: String },
    #[say("grid-mistake-half-promotion")]
    HalfPromotion,

    #[say("grid-mistake-direction-on-hex")]
    DirectionOnHex { word: &'static str },
    #[say("grid-mistake-links-on-hex")]
    LinksOnHex { word: &'static str },
    #[say("grid-mistake-leap-on-hex")]
    LeapOnHex,
    #[say("grid-mistake-leap-nowhere")]
    LeapNowhere,
    #[say("grid-mistake-leap-jumps")]
    LeapJumps,
    #[say("grid-mistake-falls")]
    CannotFall,

    #[say("grid-mistake-no-steps")]
    NoSteps,
    #[say("grid-mistake-idle-step")]
    IdleStep,
    #[say("grid-mistake-shape")]
    BadShape { found: String },
}

/// Something to tell the author, before the language is known.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    /// Without its words.
    remark: OptionRemark,
    message: Message,
}

impl Finding {
    /// A mistake in the value at `path`.
    pub fn at(path: &OptionPath, what: impl Say) -> Finding {
        Finding {
            remark: OptionRemark::new(path.clone(), ""),
            message: what.message(),
        }
    }

    pub fn on_key(mut self) -> Finding {
        self.remark.on_key = true;
        self
    }

    /// The same, about some bytes of a text.
    pub fn within(mut self, part: Range<usize>) -> Finding {
        self.remark.part = Some(part);
        self
    }

    /// The same, with the names that would have done.
    pub fn among(mut self, known: Vec<String>) -> Finding {
        self.remark.known = known;
        self
    }

    pub fn into_warning(mut self) -> Finding {
        self.remark.is_warning = true;
        self
    }

    pub fn about_start(mut self) -> Finding {
        self.remark.is_about_start = true;
        self
    }

    pub fn into_remark(mut self, voice: &Voice) -> OptionRemark {
        self.remark.message = voice.say(&self.message);
        self.remark
    }
}

/// The mistakes that have been found so far.
#[derive(Default)]
pub(super) struct Notebook(Vec<Finding>);

impl Notebook {
    pub fn add(&mut self, finding: Finding) {
        if self.0.len() < MOST_FINDINGS {
            self.0.push(finding);
        }
    }

    /// Notes a mistake in the value of `key`.
    pub fn wrong_value(&mut self, key: &OptionKey<'_>, mistake: RuleMistake) {
        self.add(Finding::at(key.path(), mistake));
    }

    /// Notes a mistake in `key` itself, or in its table as a whole.
    pub fn wrong_key(&mut self, key: &OptionKey<'_>, mistake: RuleMistake) {
        self.add(Finding::at(key.path(), mistake).on_key());
    }

    /// Notes an author's name for something, if it could not stand in a sentence and as a key of `[look]`.
    pub fn check_name(&mut self, name: &str, key: &OptionKey<'_>) {
        let is_allowed = |symbol: char| symbol != '.' && !symbol.is_control();
        if name.trim().is_empty() || name.chars().count() > LONGEST_NAME || !name.chars().all(is_allowed) {
            let name: String = name.escape_debug().to_string();
            let longest: usize = LONGEST_NAME;
            self.wrong_key(key, RuleMistake::BadName { name, longest });
        }
    }

    pub fn into_findings(self) -> Vec<Finding> {
        self.0
    }
}
