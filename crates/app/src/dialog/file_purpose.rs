//! What a file is asked for.

use tablas_diagram::Theme;
use tablas_text::{Language, Say};

/// What the file is for. It is said as the dialog's heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
#[allow(missing_docs, reason = "each is its heading")]
pub enum FilePurpose {
    #[say("app-file-open")]
    Open,
    #[say("app-file-save-game")]
    SaveGame,
    #[say("app-file-save-position")]
    SavePosition,
    #[say("app-file-diagram")]
    Diagram,
    #[say("app-file-worksheet")]
    Worksheet,
    #[say("app-file-variant")]
    Variant,
    #[say("app-file-pgn")]
    Pgn,
    #[say("app-file-lab")]
    Lab,
}

impl FilePurpose {
    /// The extensions that suit it, of which the first is the default.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            FilePurpose::Open => &["toml", "pgn", "json", "txt"],
            FilePurpose::SaveGame | FilePurpose::SavePosition | FilePurpose::Variant => &["toml"],
            FilePurpose::Diagram => &["png", "svg", "pdf"],
            FilePurpose::Worksheet => &["pdf"],
            FilePurpose::Pgn => &["pgn"],
            FilePurpose::Lab => &["html", "csv", "json"],
        }
    }

    /// Whether the extension picks the format, so that no other will do.
    pub(super) fn needs_its_extension(self) -> bool {
        matches!(self, FilePurpose::Diagram | FilePurpose::Worksheet | FilePurpose::Lab)
    }
}

/// How a diagram or a report is made.
#[derive(Clone, Debug)]
pub struct ExportOptions {
    /// A diagram's colours.
    pub theme: Theme,
    /// The words above a diagram.
    pub title: String,
    /// The language of either.
    pub language: Language,
}

impl ExportOptions {
    pub(super) fn usual(language: Language) -> ExportOptions {
        ExportOptions {
            // A diagram is mostly for paper, whatever the window's own theme.
            theme: Theme::Light,
            title: String::new(),
            language,
        }
    }
}
