//! What can be wrong with a variant, beyond the TOML of its file.

use std::path::PathBuf;
use tablas_loader::{OpenError, SetupFault};
use tablas_text::{Message, Say};

/// The complaint of a problem. `file` is a path, or the id of a variant that has no file.
#[derive(Debug, Say)]
pub(crate) enum VariantMistake {
    #[say("variant-too-large")]
    TooLarge { file: String, megabytes: usize },
    #[say("variant-id-is-shipped")]
    SameIdAsShipped { file: String, id: String },
    #[say("variant-id-is-shared")]
    SameIdAsFile { file: String, id: String, other: PathBuf },

    #[say("variant-not-found")]
    NoSuchVariant { id: String },
    #[say("variant-parent-file-not-found")]
    NoSuchFile { path: PathBuf },
    #[say("variant-extends-circle")]
    Circle { ids: Message },
    #[say("variant-extends-too-deep")]
    TooDeep { limit: usize },
    #[say("variant-parent-is-shipped")]
    ShippedParentWins { name: String, beside: PathBuf },
    #[say("variant-parent-is-listed")]
    ListedParentWins {
        name: String,
        parent: PathBuf,
        beside: PathBuf,
    },

    #[say("variant-key-belongs-at-top")]
    BelongsAtTop { key: String },
    #[say("variant-key-belongs-under")]
    BelongsUnder { key: String, table: &'static str },

    #[say("variant-plugin-not-found")]
    NoSuchPlugin { id: String },
    #[say("variant-without-rules")]
    NoRules { file: String },
    #[say("variant-option-unsupported")]
    UnsupportedOption { key: String },
    #[say("variant-too-many-entries")]
    TooManyEntries { key: String, count: usize, most: usize },
    #[say("variant-too-few-entries")]
    TooFewEntries { key: String, least: usize },
    #[say("variant-problem-in-file")]
    OptionsRefused { file: String, reason: OpenError },
    #[say("variant-other-revision")]
    OtherRevision { plugin: String, revision: i64 },

    #[say("variant-start-unfit")]
    StartUnfit { fault: SetupFault },
    #[say("variant-start-over")]
    OverAtStart { ending: Message },

    #[say("variant-not-a-language")]
    NotALanguage { tag: String },
    #[say("variant-key-not-translated")]
    NotTranslatable { key: String },
    #[say("variant-form-without-name")]
    FormWithoutName { key: String },
}
