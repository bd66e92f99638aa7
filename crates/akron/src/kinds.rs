//! What a site of a setup can hold.

use tablas_plugin::Player;

/// The kind of a blocked hole. A ball's kind is its player's index.
pub(crate) const BLOCKED: u8 = 2;

/// Whose a piece of this kind is. A blocked hole is nobody's.
pub(crate) fn owner_of(kind: u8) -> Option<Player> {
    Player::BOTH.get(usize::from(kind)).copied()
}
