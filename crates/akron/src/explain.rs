//! Why a step is illegal.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::names;
use crate::pile::Pile;
use crate::sites::Coordinates;
use crate::step::AkronStep;
use tablas_game_text::Voice;
use tablas_plugin::Player;
use tablas_text::{Message, message};

/// Why the mover cannot take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    NoSwapRule,
    TooLateToSwap,
    Occupied { site: Coordinates },
    Blocked { site: Coordinates },
    SupplyUsedUp,
    PlacedAboveBoard { site: Coordinates },
    NoBall { site: Coordinates },
    OpponentsBall { site: Coordinates },
    Pinned { site: Coordinates, resting: u32 },
    Unlinked { site: Coordinates },
    NowhereToGo,
    OverBlockedHole { site: Coordinates },
    Unsupported { site: Coordinates },
    SupportWouldMove { site: Coordinates },
    OutOfTouch { from: Coordinates, to: Coordinates },
}

impl Objection {
    pub fn message(self, voice: &Voice, mover: Player) -> Message {
        let own_ball: Message = names::ball(voice, mover);
        let ball: Message = names::any_ball(voice);
        match self {
            Self::NoSwapRule => message!("akron-no-swap-rule"),
            Self::TooLateToSwap => message!("akron-too-late-to-swap", white = voice.side(Player::White), ball),
            Self::Occupied { site } => message!("akron-occupied", site),
            Self::Blocked { site } => message!("akron-blocked", site, blocked = names::blocked(voice)),
            Self::SupplyUsedUp => message!("akron-supply-used-up", player = voice.side(mover), ball = own_ball),
            Self::PlacedAboveBoard { site } => message!("akron-placed-above-board", ball, site),
            Self::NoBall { site } => message!("akron-no-ball", ball, site),
            Self::OpponentsBall { site } => {
                let ball: Message = names::ball(voice, mover.other());
                message!("akron-opponents-ball", ball, site, owner = voice.side(mover.other()))
            }
            Self::Pinned { site, resting } => message!("akron-pinned", ball, site, resting),
            Self::Unlinked { site } => message!("akron-unlinked", ball = own_ball, site),
            Self::NowhereToGo => message!("akron-nowhere-to-go", ball = own_ball),
            Self::OverBlockedHole { site } => {
                message!("akron-over-blocked-hole", site, blocked = names::blocked(voice))
            }
            Self::Unsupported { site } => message!("akron-unsupported", ball, site),
            Self::SupportWouldMove { site } => message!("akron-support-would-move", ball, site),
            Self::OutOfTouch { from, to } => message!("akron-out-of-touch", ball = own_ball, from, to),
        }
    }
}

/// Why `step` is illegal, if it is.
pub(crate) fn objection<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    step: AkronStep<B>,
) -> Option<Objection> {
    match step {
        AkronStep::Swap if pyramid.may_swap(pile) => None,
        AkronStep::Swap if pyramid.config.swap => Some(Objection::TooLateToSwap),
        AkronStep::Swap => Some(Objection::NoSwapRule),
        AkronStep::Place(hole) if pyramid.placements(pile).meets(hole) => None,
        AkronStep::Place(hole) if pile.filled(0).meets(hole) => {
            let site: Coordinates = SiteBit::hole(hole).point();
            Some(Objection::Occupied { site })
        }
        AkronStep::Place(hole) if pile.blocked.meets(hole) => {
            let site: Coordinates = SiteBit::hole(hole).point();
            Some(Objection::Blocked { site })
        }
        AkronStep::Place(_) => Some(Objection::SupplyUsedUp),
        AkronStep::Move(from, to) => {
            objection_to_lifting(pyramid, pile, from).or_else(|| objection_to_landing(pyramid, pile, from, to))
        }
    }
}

/// Why clicks that begin no legal step do not.
pub(crate) fn objection_to_clicks<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    clicks: &[SiteBit<B>],
) -> Objection {
    let found: Option<Objection> = match *clicks {
        [from, to] => objection(pyramid, pile, AkronStep::Move(from, to)),
        [ball] if pile.owner(ball).is_some() => objection_to_lifting(pyramid, pile, ball),
        [hole] if hole.level == 0 => objection(pyramid, pile, AkronStep::Place(hole.bit)),
        [raised] => Some(Objection::PlacedAboveBoard { site: raised.point() }),
        _ => None,
    };
    found.unwrap_or(Objection::NowhereToGo)
}

fn objection_to_lifting<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    from: SiteBit<B>,
) -> Option<Objection> {
    let site: Coordinates = from.point();
    if pile.is_blocked(from) {
        return Some(Objection::Blocked { site });
    }
    let Some(owner) = pile.owner(from) else {
        return Some(Objection::NoBall { site });
    };
    if owner != pile.mover {
        return Some(Objection::OpponentsBall { site });
    }
    let resting: u32 = (from.bit.above() & pile.filled(from.level + 1)).count();
    if resting > 1 {
        return Some(Objection::Pinned { site, resting });
    }
    if !pyramid.links(pile, owner).linked(from.level).meets(from.bit) {
        return Some(Objection::Unlinked { site });
    }
    None
}

fn objection_to_landing<B: LevelBits, const N: usize>(
    pyramid: &Pyramid<B, N>,
    pile: &Pile<B, N>,
    from: SiteBit<B>,
    to: SiteBit<B>,
) -> Option<Objection> {
    let site: Coordinates = to.point();
    if pile.owner(to).is_some() {
        return Some(Objection::Occupied { site });
    }
    if pile.is_blocked(to) {
        return Some(Objection::Blocked { site });
    }
    if to.level == 1 && pile.blocked.above().meets(to.bit) {
        return Some(Objection::OverBlockedHole { site });
    }
    if to.level > pile.height || !pyramid.open(pile, to.level).meets(to.bit) {
        return Some(Objection::Unsupported { site });
    }
    let column: [B; N] = pile.column(from);
    if to.level > 0 && column[to.level - 1].above().meets(to.bit) {
        return Some(Objection::SupportWouldMove { site });
    }
    let group: [B; N] = pyramid.links(pile, pile.mover).group(from);
    if !pyramid.destinations(pile, &group, &column, to.level).meets(to.bit) {
        return Some(Objection::OutOfTouch {
            from: from.point(),
            to: site,
        });
    }
    None
}
