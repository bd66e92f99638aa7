//! One game of a text from elsewhere, and all that can be asked of it.

use super::agreement::{self, Disagreement};
use super::fit::{self, Fit};
use super::replay::Replay;
use super::written::WrittenGame;
use super::{abstract_play, heading, pgn, quoting, replayer};
use crate::record::Record;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{Problem, Source};

/// A title quotes so many words of the turns.
const WORDS_IN_A_TITLE: usize = 6;

/// One game, not yet tied to a variant.
#[derive(Clone, Debug)]
pub struct Transcript(WrittenGame);

impl Transcript {
    /// Every game in a text, of which there is at least one. Their turns are not looked at yet.
    pub fn read_all(source: &Source) -> Result<Vec<Transcript>, Problem> {
        let source: Source = quoting::unquoted(source);
        let mut games: Vec<WrittenGame> = if abstract_play::is_json(&source.text) {
            abstract_play::read(&source)?
        } else {
            pgn::read_pgn(&source)
        };
        if games.is_empty() {
            games.push(WrittenGame {
                header: None,
                turns: source,
            });
        }
        Ok(games.into_iter().map(Transcript).collect())
    }

    /// What tells it from the other games of its file: the players, the result, the event, the date and how it begins.
    ///
    /// It is made of the record's own words, and so is the same in every language.
    pub fn title(&self) -> String {
        let mut parts: Vec<String> = Vec::new();
        if let Some(header) = &self.0.header {
            let first: &str = or_question_mark(&header.names.first);
            let second: &str = or_question_mark(&header.names.second);
            parts.push(format!("{first} – {second}"));
            parts.extend([&header.result, &header.event, &header.date].map(String::clone));
        }
        parts.retain(|part| !part.is_empty() && part != "*");

        let opening: Vec<&str> = self.0.turns.text.split_whitespace().take(WORDS_IN_A_TITLE).collect();
        format!("{}: {}", parts.join(", "), opening.join(" "))
    }

    /// Whether it is a game from its beginning, and not turns to go on with.
    pub fn is_whole_game(&self) -> bool {
        self.0.header.is_some() || heading::has_numbered_list(&self.0.turns.text)
    }

    /// Plays it on from the cursor of `base`, or under the same rules from a start of its own.
    pub fn replay(&self, base: &Record) -> Replay {
        replayer::replay(&self.0, base)
    }

    /// The variant of the menu that its header names.
    pub fn named_variant(&self, catalog: &Catalog) -> Option<Arc<Variant>> {
        agreement::named_variant(self.0.header.as_ref()?, catalog)
    }

    /// How its header contradicts `variant`, if it does. The turns may fit all the same, as on a larger board.
    pub fn disagreement(&self, catalog: &Catalog, variant: &Variant) -> Option<Disagreement> {
        agreement::disagreement(self.0.header.as_ref()?, catalog, variant)
    }

    /// The variants of the menu that it fits. If none has the options that its header gives, they are changed to.
    pub fn fitting(&self, catalog: &Catalog) -> Vec<Fit> {
        fit::fitting(&self.0, catalog)
    }

    /// The try that gets furthest, among the variants of the menu.
    pub fn closest(&self, catalog: &Catalog) -> Option<Replay> {
        fit::closest(&self.0, catalog)
    }
}

fn or_question_mark(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}
