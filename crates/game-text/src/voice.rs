//! A game's catalogue in one language, with a variant's names.

use tablas_locales::{File, GAMES};
use tablas_plugin::{GivenName, Kind, Player, Wording};
use tablas_text::{Catalogue, Language, Message, Noun, Say, message};

/// The catalogue of one game's files and those that all games share. Make it once, in a `static`: it is never freed.
pub fn catalogue(own_files: &[File]) -> Catalogue {
    Catalogue::new([GAMES, own_files].concat().leak())
}

/// Puts a game's messages into words, as a [`Wording`] asks.
pub struct Voice {
    catalogue: &'static Catalogue,
    language: Language,
    wording: Wording,
}

impl Voice {
    /// It speaks the language nearest to the wording's, or else English.
    pub fn new(catalogue: &'static Catalogue, wording: &Wording) -> Voice {
        let tag: &str = &wording.language;
        Voice {
            catalogue,
            language: Language::from_tag(tag).unwrap_or_else(|| Language::best_for([tag.to_owned()])),
            wording: wording.clone(),
        }
    }

    /// Puts something into words.
    pub fn say(&self, what: &impl Say) -> String {
        self.catalogue.say(self.language, what)
    }

    /// A side, as an argument.
    pub fn side(&self, player: Player) -> Message {
        match (self.wording.side(player), player) {
            (Some(given), _) => noun(given).message(),
            (None, Player::White) => message!("game-side-white"),
            (None, Player::Black) => message!("game-side-black"),
        }
    }

    /// What the variant calls the kind of piece with this id, if it names it.
    pub fn given_name(&self, id: &str) -> Option<&GivenName> {
        self.wording.piece(id)
    }

    /// The kind of piece with this id, as an argument: by the variant's name for it, or else by `own_name`.
    ///
    /// As `$piece` it has the forms of a [`Noun`], and also `$piece-definite` and `$piece-indefinite`.
    pub fn piece(&self, id: &str, own_name: Message) -> Message {
        match self.given_name(id) {
            Some(given) => with_articles(noun(given).message()),
            None => with_articles(own_name),
        }
    }

    /// A piece of either player, as an argument: by the name that the variant gives to both, or else by `own_name`.
    pub fn either_players_piece(&self, own_name: Message) -> Message {
        let [white, black] = Player::BOTH.map(Player::id);
        if self.given_name(white) == self.given_name(black) {
            self.piece(white, own_name)
        } else {
            with_articles(own_name)
        }
    }

    /// `kind` with its name, and with those forms of it that the language's plainest rule would get wrong.
    pub fn name_kind(&self, mut kind: Kind, own_name: Message) -> Kind {
        let piece: Message = self.piece(&kind.id, own_name);
        kind.name = self.say(&piece);

        let guessed = Noun::new(&kind.name, None, None).message();
        let irregular = |form: fn(&Message) -> Message| -> Option<String> {
            let actual: String = self.say(&form(&piece));
            if actual == self.say(&form(&guessed)) {
                None
            } else {
                Some(actual)
            }
        };
        kind.plural = irregular(|piece| message!("game-piece-plural", piece));
        kind.gender = irregular(|piece| message!("game-piece-gender", piece));
        kind
    }
}

fn noun(given: &GivenName) -> Noun {
    Noun::new(&given.name, given.plural.as_deref(), given.gender.as_deref())
}

fn with_articles(name: Message) -> Message {
    message!("game-piece", name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::LazyLock;
    use tablas_plugin::Shape;

    static SHARED: LazyLock<Catalogue> = LazyLock::new(|| catalogue(&[]));

    fn white_in(tag: &str) -> String {
        let voice = Voice::new(&SHARED, &Wording::new(tag));
        voice.say(&voice.side(Player::White))
    }

    #[test]
    fn a_tag_gives_the_nearest_language_or_else_english() {
        assert_eq!(white_in("hu"), "világos");
        assert_eq!(white_in("es-AR"), "las blancas");
        assert_eq!(white_in("en-XA"), "Whìtèè");
        assert_eq!(white_in("fi"), "White");
        assert_eq!(white_in(""), "White");
    }

    #[test]
    fn a_kind_states_only_the_forms_that_cannot_be_guessed() {
        let named = |tag: &str, given: GivenName| -> Kind {
            let mut wording = Wording::new(tag);
            wording.pieces.insert("white".to_owned(), given);
            let kind = Kind::owned(Player::White, "stone", Shape::Disc);
            Voice::new(&SHARED, &wording).name_kind(kind, Message::verbatim("stone"))
        };
        let regular: Kind = named("en", GivenName::new("dog"));
        assert_eq!(regular.name, "dog");
        assert_eq!(regular.plural, None);
        assert_eq!(regular.gender, None);

        let mut flower = GivenName::new("flor");
        flower.plural = Some("flores".to_owned());
        flower.gender = Some("feminine".to_owned());
        let irregular: Kind = named("es", flower);
        assert_eq!(irregular.plural.as_deref(), Some("flores"));
        assert_eq!(irregular.gender.as_deref(), Some("feminine"));
    }
}
