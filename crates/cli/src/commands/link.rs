//! `link`.

use crate::arguments::commands::LinkFlags;
use crate::arguments::shared::ChangeFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use serde_json::json;
use tablas_record::{Document, PuzzleSet, ShareLink};

pub(crate) fn link(session: &Session<'_>, flags: &LinkFlags) -> Result<(), CommandError> {
    let game: NamedGame<'_> = session.game(&flags.game);
    let changes: &ChangeFlags = &flags.game.changes;
    let link: ShareLink = match game.document()? {
        Some((Document::Puzzles, source)) if changes.is_empty() => {
            let set = PuzzleSet::read(session.catalog(), &source)?;
            session.console().warn_or_refuse(&set.problems())?;
            ShareLink::of_puzzles(&set, |_| true)?
        }
        None if changes.position.is_none() && changes.play.is_none() => ShareLink::of_variant(&*game.variant()?)?,
        _ => ShareLink::of_game(&game.record()?)?,
    };
    let text: String = link.at(&flags.site);
    session.console().result(json!({ "link": text }), &text)
}
