//! The catalogue, and the pieces as arguments of its sentences.

use std::sync::LazyLock;
use tablas_game_text::{Voice, catalogue};
use tablas_plugin::Player;
use tablas_text::{Catalogue, Message, message};

pub(crate) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| catalogue(tablas_locales::AKRON));

/// The id of a blocked hole's kind. A ball's is its player's.
pub(crate) const BLOCKED_ID: &str = "blocked";

pub(crate) fn blocked(voice: &Voice) -> Message {
    voice.piece(BLOCKED_ID, message!("akron-blocked-hole"))
}

/// A ball, in a sentence that makes plain whose it is.
pub(crate) fn ball(voice: &Voice, owner: Player) -> Message {
    voice.piece(owner.id(), message!("akron-ball"))
}

/// A ball, in a sentence that holds for both players.
pub(crate) fn any_ball(voice: &Voice) -> Message {
    voice.either_players_piece(message!("akron-ball"))
}
