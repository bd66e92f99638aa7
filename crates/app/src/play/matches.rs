//! What is chosen for a new game, and which way round its board then stands.

use super::opponents::Seats;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::Level;
use tablas_rules::{Description, Player, Setup};

/// A player has an end of the board if the two sides' pieces start at least this far apart, on average, in cells.
const LEAST_GAP: f32 = 0.5;

/// The variant, the side and the opponent.
#[derive(Clone, Debug)]
pub struct MatchChoices {
    /// The rules.
    pub variant: Arc<Variant>,
    /// The user's side against the computer; nothing, to draw lots.
    pub side: Option<Player>,
    /// The computer's level; nothing for a friend at the same board.
    pub opponent: Option<Level>,
}

impl MatchChoices {
    /// The level that a newcomer meets. It sees a win in one, and no further.
    pub const FIRST_LEVEL: Level = Level::SEES_ONE_TURN;

    /// A game in which the user moves first.
    pub fn new(variant: &Arc<Variant>, opponent: Option<Level>) -> MatchChoices {
        MatchChoices {
            variant: variant.clone(),
            side: variant.first_player().ok(),
            opponent,
        }
    }

    /// The same for another variant. A user who was to move first still does.
    #[must_use]
    pub fn with_variant(&self, variant: &Arc<Variant>) -> MatchChoices {
        let is_opener_other: bool = self.variant.first_player().ok() != variant.first_player().ok();
        MatchChoices {
            variant: variant.clone(),
            side: self.side.map(|side| if is_opener_other { side.other() } else { side }),
            opponent: self.opponent,
        }
    }

    /// Whether the board will be turned round from the way that the variant shows it, as far as that is known.
    pub fn is_flipped(&self) -> bool {
        self.opponent.is_some() && self.side.is_some_and(|side| is_flipped_for(&self.variant, side))
    }

    /// `lot` is the user's side if none has been chosen.
    pub(crate) fn seats(&self, lot: Player) -> Seats {
        let user: Player = self.side.unwrap_or(lot);
        Player::BOTH.map(|player| self.opponent.filter(|_| player != user))
    }
}

/// Whether the board must be flipped to have `player`'s end at the bottom. Where nobody has an end, it is not.
pub(crate) fn is_flipped_for(variant: &Variant, player: Player) -> bool {
    let Ok(start) = variant.game().setup(variant.start()) else {
        return false;
    };
    let board: &Description = variant.game().board();
    match mean_rank(board, &start, player).zip(mean_rank(board, &start, player.other())) {
        Some((own, other)) if (own - other).abs() >= LEAST_GAP => {
            (own > other) != (variant.look().bottom == Player::Black)
        }
        _ => false,
    }
}

fn mean_rank(board: &Description, setup: &Setup, player: Player) -> Option<f32> {
    let is_own = |piece: &Option<u8>| piece.is_some_and(|kind| board.kinds[usize::from(kind)].owner == Some(player));
    let own = board.sites.iter().zip(&setup.pieces).filter(|(_, piece)| is_own(piece));
    let ranks: Vec<f32> = own.map(|(site, _)| site.y).collect();
    (!ranks.is_empty()).then(|| ranks.iter().sum::<f32>() / ranks.len() as f32)
}
