//! The work in progress apart from the game, on its way to or from its file.

use super::desk_file::{DeskFile, StoredPosition, VERSION};
use crate::error::AppError;
use crate::invent::DraftText;
use crate::learn::LessonPlace;
use crate::mode::Mode;
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_engine::Level;
use tablas_files::Source;
use tablas_record::Goal;
use tablas_rules::Setup;

/// Where a window was left.
pub(crate) struct ResumedWork {
    pub mode: Mode,
    pub seats: [Option<Level>; 2],
    pub is_paused: bool,
    pub lab_follows_draft: bool,
    pub is_game_disposable: bool,
    pub lesson: Option<LessonPlace>,
    /// There is none if the editor held nothing of the user's.
    pub position: Option<ResumedPosition>,
    pub draft: Option<DraftText>,
}

/// What the editor held.
pub(crate) struct ResumedPosition {
    pub variant: Arc<Variant>,
    pub setup: Setup,
    /// A puzzle's title, hint and note.
    pub words: [String; 3],
    pub goal: Goal,
}

impl ResumedWork {
    /// A position that cannot be read, as when its plugin is missing, leaves the rest usable and adds to `troubles`.
    pub fn read(catalog: &Catalog, source: &Source, troubles: &mut Vec<AppError>) -> Result<ResumedWork, AppError> {
        let file: DeskFile = toml::from_str(&source.text)?;
        if file.version > VERSION {
            return Err(AppError::LaterVersion);
        }
        let mut position: Option<ResumedPosition> = None;
        if let Some(stored) = file.editor {
            match ResumedPosition::read(catalog, stored) {
                Ok(read) => position = Some(read),
                Err(error) => troubles.push(error),
            }
        }
        Ok(ResumedWork {
            mode: file.mode,
            seats: file.seats.map(|level| (level > 0).then(|| Level::new(level))),
            is_paused: file.paused,
            lab_follows_draft: file.lab_follows_draft,
            is_game_disposable: file.disposable,
            lesson: file.lesson,
            position,
            draft: file.draft,
        })
    }

    pub(super) fn write(self) -> Result<String, AppError> {
        let mut draft: Option<DraftText> = self.draft;
        if let Some(draft) = &mut draft {
            // TOML holds only text. The draft then comes back without its file.
            draft.path.take_if(|path| path.to_str().is_none());
        }
        let file = DeskFile {
            version: VERSION,
            mode: self.mode,
            seats: self.seats.map(|seat| seat.map_or(0, Level::number)),
            paused: self.is_paused,
            lab_follows_draft: self.lab_follows_draft,
            disposable: self.is_game_disposable,
            lesson: self.lesson,
            editor: self.position.and_then(ResumedPosition::stored),
            draft,
        };
        Ok(toml::to_string_pretty(&file)?)
    }
}

impl ResumedPosition {
    fn read(catalog: &Catalog, stored: StoredPosition) -> Result<ResumedPosition, AppError> {
        let file_name: String = format!("{}.toml", stored.id);
        let source: Source = Source::new(&stored.id, &stored.variant);
        let resolved: Resolved = catalog.resolve_source(Path::new(&file_name), &source);
        let variant: Arc<Variant> = resolved.into_result()?;
        Ok(ResumedPosition {
            setup: variant.game().read_setup(&stored.position)?,
            variant,
            words: stored.words,
            goal: stored.goal,
        })
    }

    /// A plugin that fails to write the position must not keep the rest from being saved.
    fn stored(self) -> Option<StoredPosition> {
        Some(StoredPosition {
            position: self.variant.game().write_setup(&self.setup).ok()?,
            words: self.words,
            goal: self.goal,
            id: self.variant.id().to_owned(),
            variant: self.variant.export(),
        })
    }
}
