//! The catalogue, and the pieces as arguments of its sentences.

use std::sync::LazyLock;
use tablas_game_text::{Voice, catalogue};
use tablas_plugin::Player;
use tablas_text::{Catalogue, Message, message};

pub(crate) static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| catalogue(tablas_locales::SLIDING));

/// The ids of the kinds of piece. A soldier's is its player's.
pub(crate) const NEUTRON_ID: &str = "neutron";
pub(crate) const WALL_ID: &str = "wall";

pub(crate) fn neutron(voice: &Voice) -> Message {
    voice.piece(NEUTRON_ID, message!("sliding-neutron"))
}

pub(crate) fn wall(voice: &Voice) -> Message {
    voice.piece(WALL_ID, message!("sliding-wall"))
}

/// A soldier, in a sentence that makes plain whose it is.
pub(crate) fn soldier(voice: &Voice, owner: Player) -> Message {
    voice.piece(owner.id(), message!("sliding-soldier"))
}

/// A soldier, in a sentence that holds for both players.
pub(crate) fn any_soldier(voice: &Voice) -> Message {
    voice.either_players_piece(message!("sliding-soldier"))
}
