//! Which pieces have ended a game, for the host to point out.

use crate::machine::Referee;
use crate::rulebook::{Criterion, EndingRule, Rulebook};
use tablas_plugin::{Setup, Site, Status};

/// Enough pieces for the ending to hold, with none to spare. There are none if it is not about pieces that are there.
pub(crate) fn deciding_pieces(rules: &Rulebook, referee: &dyn Referee, setup: &Setup) -> Vec<Site> {
    let status_of = |setup: &Setup| referee.state_of(rules, setup).map(|state| referee.status(&state));
    let Some(status @ Status::Over { ending: reason, .. }) = status_of(setup) else {
        return Vec::new();
    };
    let is_the_ending = |ending: &&EndingRule| rules.reason_index(&ending.name) == reason;
    if !rules.endings.iter().filter(is_the_ending).any(is_made_by_pieces) {
        return Vec::new();
    }

    let mut fewer: Setup = setup.clone();
    let mut needed: Vec<Site> = Vec::new();
    for (site, &piece) in (0..).map(Site).zip(&setup.pieces) {
        if piece.is_none() {
            continue;
        }
        fewer.pieces[site.index()] = None;
        if status_of(&fewer) != Some(status) {
            fewer.pieces[site.index()] = piece;
            needed.push(site);
        }
    }
    needed
}

fn is_made_by_pieces(ending: &EndingRule) -> bool {
    match ending.criterion {
        Criterion::AtLeast(_) | Criterion::Line(_) | Criterion::Shape(_) | Criterion::Joins(_) => true,
        Criterion::AtMost(_) | Criterion::OneGroup | Criterion::Most => false,
    }
}
