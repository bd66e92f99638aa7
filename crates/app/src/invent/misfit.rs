//! A start position that the draft's rules do not accept, and the ways out.

use super::fitting::{CarriedStart, fit};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Game};
use tablas_rules::Setup;

/// A start of one's own that will not do, as after a change of size.
pub struct MisfitStart {
    /// The draft with the game's own start.
    variant: Arc<Variant>,
    /// The position, and the game with another board in which it could be read.
    earlier: Option<(Setup, Game)>,
}

impl MisfitStart {
    /// `earlier_games` are those that the draft has made, oldest first, and `position` is the text of its start now.
    pub(super) fn new(variant: Arc<Variant>, earlier_games: &[Game], position: &str) -> MisfitStart {
        let earlier: Option<(Setup, Game)> = earlier_games
            .iter()
            .rev()
            .filter(|game| game.board().sites != variant.game().board().sites)
            .find_map(|game| Some((game.read_setup(position).ok()?, game.clone())));
        MisfitStart { variant, earlier }
    }

    /// Whether it is a position of another board, which can be carried over.
    pub fn can_be_fitted(&self) -> bool {
        self.earlier.is_some()
    }

    pub(super) fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    pub(super) fn fitted(&self) -> Result<Option<CarriedStart>, Failure> {
        let fit_earlier = |(setup, game): &(Setup, Game)| fit(setup, game, self.variant.game());
        self.earlier.as_ref().map(fit_earlier).transpose()
    }
}
