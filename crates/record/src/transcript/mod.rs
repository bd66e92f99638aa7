//! Games as people and other programs write them down: turns, perhaps a position and names, but no rules.

mod abstract_play;
mod fit;
mod heading;
mod pgn;
mod quoting;
mod replay;
mod words;

pub(crate) use abstract_play::is_json;
pub use fit::Fit;
pub(crate) use heading::has_numbered_list;
pub use replay::Replay;

use tablas_files::{Problem, Source};

/// A title quotes so many words of the turns.
const WORDS_IN_A_TITLE: usize = 6;

/// Where a transcript says that its game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Start {
    /// It does not say.
    #[default]
    Unstated,
    /// At the start of whichever variant it is a game of.
    OfVariant,
    /// In this position.
    Position(String),
}

/// What another program notes beside the turns.
#[derive(Clone, Debug, Default)]
struct Header {
    /// The names of the player who moves first in the variant, and of the other.
    names: [String; 2],
    event: String,
    date: String,
    /// Such as `1-0`.
    result: String,
    /// Why the game ended, where the board does not show it.
    termination: String,
    start: Start,
    /// The name of the game, which may be a plugin's or a variant's.
    game: String,
    /// Words that may be the id of a variant.
    variants: Vec<String>,
    /// Options and their values, which may belong to no plugin of ours.
    options: Vec<(String, String)>,
}

/// One game, not yet tied to a variant.
#[derive(Clone, Debug)]
pub struct Transcript {
    /// None for plain text, which may begin with a heading instead.
    header: Option<Header>,
    /// In the notation of our own lists.
    turns: Source,
}

impl Transcript {
    /// Every game in a text, of which there is at least one. Their turns are not looked at yet.
    pub fn read_all(source: &Source) -> Result<Vec<Transcript>, Problem> {
        let source: Source = quoting::unquoted(source);
        if is_json(&source.text) {
            return abstract_play::read(&source);
        }
        let games: Vec<Transcript> = pgn::read(&source);
        Ok(if games.is_empty() {
            vec![Transcript {
                header: None,
                turns: source,
            }]
        } else {
            games
        })
    }

    /// What tells it from the other games of its file: the players, the result, the event, the date and how it begins.
    pub fn title(&self) -> String {
        let mut parts: Vec<String> = Vec::new();
        if let Some(header) = &self.header {
            let [first, second] = header
                .names
                .each_ref()
                .map(|name| if name.is_empty() { "?" } else { name });
            parts.push(format!("{first} – {second}"));
            parts.extend([&header.result, &header.event, &header.date].map(String::clone));
        }
        parts.retain(|part| !part.is_empty() && part != "*");
        let words: Vec<&str> = self.turns.text.split_whitespace().take(WORDS_IN_A_TITLE).collect();
        format!("{}: {}", parts.join(", "), words.join(" "))
    }

    /// Whether it is a game from its beginning, and not turns to go on with.
    pub fn is_whole_game(&self) -> bool {
        self.header.is_some() || has_numbered_list(&self.turns.text)
    }
}
