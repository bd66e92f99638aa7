//! What can be wrong with a setup.

use crate::config::AkronConfig;
use crate::kinds::{BLOCKED, owner_of};
use crate::names;
use crate::sites::Coordinates;
use tablas_game_text::Voice;
use tablas_plugin::{Fault, Player, Setup, Site};
use tablas_text::{Message, message};

/// One reason why a setup cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PileFault {
    /// A ball lacks the supports on `gaps`.
    Floating {
        owner: Player,
        site: Coordinates,
        gaps: Vec<Coordinates>,
    },
    /// A ball rests on a blocked hole.
    OnBlockedHole { owner: Player, site: Coordinates },
    /// A site that is no hole is blocked.
    BlockedAboveBoard { site: Coordinates },
    /// A player has more balls on the board than in all.
    TooManyBalls {
        owner: Player,
        sites: Vec<Site>,
        supply: u32,
    },
}

impl PileFault {
    pub fn into_fault(self, config: &AkronConfig, voice: &Voice) -> Fault {
        match self {
            PileFault::Floating { owner, site, gaps } => {
                let ball: Message = names::ball(voice, owner);
                let message: Message = message!("akron-floating", ball, site, support = names::any_ball(voice), gaps);
                Fault::new(voice.say(&message), vec![config.site(site)])
            }
            PileFault::OnBlockedHole { owner, site } => {
                let ball: Message = names::ball(voice, owner);
                let message: Message = message!("akron-on-blocked-hole", ball, site, blocked = names::blocked(voice));
                Fault::new(voice.say(&message), vec![config.site(site)])
            }
            PileFault::BlockedAboveBoard { site } => {
                let message: Message = message!("akron-blocked-above-board", site, blocked = names::blocked(voice));
                Fault::new(voice.say(&message), vec![config.site(site)])
            }
            PileFault::TooManyBalls { owner, sites, supply } => {
                let message: Message = message!(
                    "akron-too-many-balls",
                    player = voice.side(owner),
                    ball = names::ball(voice, owner),
                    count = sites.len(),
                    supply
                );
                Fault::new(voice.say(&message), sites)
            }
        }
    }
}

pub(crate) fn faults(config: &AkronConfig, setup: &Setup) -> Vec<PileFault> {
    let piece_on = |point: Coordinates| setup.pieces[config.site(point).index()];
    let mut faults: Vec<PileFault> = Vec::new();
    for (site, piece) in config.points().zip(&setup.pieces) {
        let Some(kind) = *piece else { continue };
        let Some(owner) = owner_of(kind) else {
            if site.level > 0 {
                faults.push(PileFault::BlockedAboveBoard { site });
            }
            continue;
        };
        if site.supports().any(|under| piece_on(under) == Some(BLOCKED)) {
            faults.push(PileFault::OnBlockedHole { owner, site });
        }
        let gaps: Vec<Coordinates> = site.supports().filter(|&under| piece_on(under).is_none()).collect();
        if !gaps.is_empty() {
            faults.push(PileFault::Floating { owner, site, gaps });
        }
    }

    for owner in Player::BOTH {
        let sites: Vec<Site> = setup.sites_of(owner as u8).collect();
        if let Some(supply) = config.supply(owner).count()
            && sites.len() > supply as usize
        {
            faults.push(PileFault::TooManyBalls { owner, sites, supply });
        }
    }
    faults
}
