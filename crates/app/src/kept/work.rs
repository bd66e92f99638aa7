//! What can be put aside, and its file.

use crate::error::AppError;
use crate::invent::DraftText;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_files::{file_stem_for, stem_of};
use tablas_record::{GameField, Record, write_game};
use tablas_rules::Player;
use tablas_text::{Language, Message, Say, message};

const DRAFT_PREFIX: &str = "draft-";

/// Work that is in no file, and is about to be replaced.
#[derive(Clone)]
pub(crate) enum KeptWork {
    Game(Arc<Record>),
    Draft(DraftText),
}

impl KeptWork {
    pub(super) fn name(&self) -> Message {
        match self {
            KeptWork::Game(record) => record.variant().name().message(),
            KeptWork::Draft(draft) => draft.id.message(),
        }
    }

    /// Writes it into the folder of kept work. People see the file's name, so it is in `language`.
    pub(super) fn write(&self, language: Language, catalog: &Catalog) -> Result<(), AppError> {
        let title: String = match self {
            KeptWork::Game(record) => title_of(record, language),
            KeptWork::Draft(draft) => format!("{DRAFT_PREFIX}{}", draft.id),
        };
        let text: String = match self {
            KeptWork::Game(record) => write_game(record)?,
            KeptWork::Draft(draft) => draft.text.clone(),
        };
        let path: PathBuf = catalog
            .store()
            .unused_path(&catalog.folders().kept(), &file_stem_for(&title), "toml");
        Ok(catalog.store().save(&path, text)?)
    }
}

/// The id that the draft in this file had.
pub(crate) fn id_of_kept_draft(path: &Path) -> String {
    let stem: String = stem_of(path);
    stem.strip_prefix(DRAFT_PREFIX).unwrap_or(&stem).to_owned()
}

fn title_of(record: &Record, language: Language) -> String {
    let turns: usize = record.line().len() - 1;
    let game: String = language.say(&message!("app-kept-game-name", variant = record.variant().id(), turns));
    let [white, black] = Player::BOTH.map(|player| record.details().get(GameField::Name(player)));
    format!("{game} {white} {black}")
}
