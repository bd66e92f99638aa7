//! What is wrong with a setup or a step, in words.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::config::AkronConfig;
use crate::notation::placing;
use crate::pile::Pile;
use crate::steps::AkronStep;
use tablas_plugin::{Fault, Player, Setup, Site};

pub(crate) fn faults(config: &AkronConfig, setup: &Setup) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (point, _) in config.points().zip(&setup.pieces).filter(|(_, piece)| piece.is_some()) {
        let gaps = point
            .supports()
            .filter(|&under| setup.pieces[config.site(under).index()].is_none());
        let gaps: Vec<String> = gaps.map(|under| under.to_string()).collect();
        if !gaps.is_empty() {
            let message = format!("the ball on {point} floats; it needs a ball on {}", gaps.join(", "));
            faults.push(Fault::new(message, vec![config.site(point)]));
        }
    }
    for player in Player::BOTH {
        let balls: Vec<Site> = setup.sites_of(player as u8).collect();
        if balls.len() > config.balls as usize {
            let message = format!(
                "{player} has {} balls on the board; there are only {}",
                balls.len(),
                config.balls
            );
            faults.push(Fault::new(message, balls));
        }
    }
    faults
}

impl<B: LevelBits, const N: usize> Pyramid<B, N> {
    /// Why `action` is illegal, if it is.
    pub fn objection(&self, pile: &Pile<B, N>, action: AkronStep<B>) -> Option<String> {
        match action {
            AkronStep::Swap if self.may_swap(pile) => None,
            AkronStep::Swap if self.config.swap => Some("only White may swap, in reply to the first ball".to_owned()),
            AkronStep::Swap => Some("this variant has no swap rule".to_owned()),
            AkronStep::Place(bit) if self.placements(pile).meets(bit) => None,
            AkronStep::Place(bit) if pile.filled(0).meets(bit) => {
                Some(format!("{} is not empty", SiteBit { level: 0, bit }.point()))
            }
            AkronStep::Place(_) => Some(format!("{} has no balls left to place, and must move one", pile.mover)),
            AkronStep::Move(from, to) => self
                .objection_to_lifting(pile, from)
                .or_else(|| self.objection_to_landing(pile, from, to)),
        }
    }

    pub fn objection_to_clicks(&self, pile: &Pile<B, N>, clicks: &[Site]) -> Option<String> {
        let spots: Vec<SiteBit<B>> = clicks
            .iter()
            .filter_map(|site| self.config.points().nth(site.index()))
            .map(SiteBit::at)
            .collect();
        match spots[..] {
            [from, to] => self.objection(pile, AkronStep::Move(from, to)),
            [ball] if pile.owner(ball).is_some() => self.objection_to_lifting(pile, ball),
            [site] => placing(site).map_or_else(Some, |action| self.objection(pile, action)),
            _ => None,
        }
    }

    fn objection_to_lifting(&self, pile: &Pile<B, N>, from: SiteBit<B>) -> Option<String> {
        let name = from.point();
        match pile.owner(from) {
            None => return Some(format!("there is no ball on {name}")),
            Some(owner) if owner != pile.mover => return Some(format!("the ball on {name} is {owner}'s")),
            Some(_) => {}
        }
        let resting = (from.bit.above() & pile.filled(from.level + 1)).count() as usize;
        if resting > 1 {
            return Some(format!(
                "{} balls rest on {name}",
                ["two", "three", "four"][resting - 2]
            ));
        }
        let alone = !self.links(pile, pile.mover).linked(from.level).meets(from.bit);
        alone.then(|| format!("the ball on {name} is linked to no other, and a ball moves only along its group"))
    }

    fn objection_to_landing(&self, pile: &Pile<B, N>, from: SiteBit<B>, to: SiteBit<B>) -> Option<String> {
        let (name, column) = (to.point(), pile.column(from));
        if pile.owner(to).is_some() {
            return Some(format!("{name} is not empty"));
        }
        if to.level > pile.height || !self.open(pile, to.level).meets(to.bit) {
            return Some(format!("{name} does not rest on four balls"));
        }
        if to.level > 0 && column[to.level - 1].above().meets(to.bit) {
            return Some(format!("{name} rests on a ball that would move or drop"));
        }
        let group = self.links(pile, pile.mover).group(from);
        let reached = self.destinations(pile, &group, &column, to.level).meets(to.bit);
        (!reached).then(|| {
            format!(
                "{name} touches no ball that stays behind in the group of {}",
                from.point()
            )
        })
    }
}
