//! What is shown moving after a step or a turn.

use crate::stamp::Stamp;
use tablas_diagram::Vanishing;
use tablas_loader::{Failure, Game, State};
use tablas_rules::{Motion, Setup, Site, Step};

/// Steps to be shown being taken, one after another.
#[derive(Clone, Debug, Default)]
pub struct Animation {
    /// Differs from that of every other animation.
    pub stamp: Stamp,
    /// In order.
    pub steps: Vec<AnimatedStep>,
}

/// What one step does to the pieces.
#[derive(Clone, Debug)]
pub struct AnimatedStep {
    /// The pieces once it has been taken.
    pub after: Setup,
    /// What moves, in order.
    pub motions: Vec<Motion>,
    /// What is then captured or flipped, as it is before that begins.
    pub vanishing: Vec<Vanishing>,
}

impl Animation {
    /// Of `steps`, taken one after another from `state`.
    pub(super) fn of(game: &Game, state: &[u64], steps: &[Step]) -> Result<Animation, Failure> {
        let mut before: Setup = game.setup(state)?;
        let mut after = State::from(state);
        let mut animated: Vec<AnimatedStep> = Vec::new();
        for gesture in game.gestures_along(state, steps)? {
            game.play(&mut after, gesture.step)?;
            let after: Setup = game.setup(&after)?;
            animated.push(AnimatedStep {
                vanishing: vanishing(&before, &after, &gesture.motions),
                after: after.clone(),
                motions: gesture.motions,
            });
            before = after;
        }
        Ok(Animation {
            stamp: Stamp::fresh(),
            steps: animated,
        })
    }
}

/// The pieces that did not move, and yet are gone or have become others.
fn vanishing(before: &Setup, after: &Setup, motions: &[Motion]) -> Vec<Vanishing> {
    let mut vanishing: Vec<Vanishing> = Vec::new();
    for (site, (&old, &new)) in (0..).map(Site).zip(before.pieces.iter().zip(&after.pieces)) {
        let has_left: bool = motions.iter().any(|motion| motion.from == Some(site));
        let is_landed_on: bool = motions.iter().any(|motion| motion.to == site);
        if let Some(kind) = old
            && !has_left
            && (is_landed_on || new != old)
        {
            vanishing.push(Vanishing {
                site,
                kind,
                flips: new.is_some() && !is_landed_on,
                progress: 0.0,
            });
        }
    }
    vanishing
}
