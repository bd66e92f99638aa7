//! Depth-first proof-number search, for a win of any length.
//!
//! It always works where a proof seems nearest, which in a game of threats is far down the lines that leave the defender
//! few answers. Every turn of the defender's is tried, so a win that it finds is proven; but it need not be the quickest.
//! The attacker tries only likely turns and gives up on a line that circles, so finding no win proves nothing.

use super::proof_numbers::{ProofNumbers, ProofRole, UNPROVABLE};
use crate::budget::{Halt, Meter};
use crate::cache::Cache;
use crate::glancer::{GLANCE_PLIES, Glancer};
use crate::hash::stable_hash;
use crate::horizon::Horizon;
use tablas_loader::{Game, State, Successors};
use tablas_rules::{Glance, Player, Status};

/// The attacker tries so many of the turns that the plugin thinks likely.
const LIKELY_ATTACKS: u32 = 12;

/// No line is followed further.
const MOST_PLIES: u32 = 200;

/// What the searches of one position remember.
pub(super) struct NumberCaches {
    /// Of the positions that have been searched.
    pub searched: Cache,
    /// Of those that have only been glanced at and evaluated. They are far more, and must not push the others out.
    pub guessed: Cache,
}

/// A search goes on until one of a position's numbers reaches its own of these.
#[derive(Clone, Copy)]
struct Patience {
    to_succeed: u32,
    to_fail: u32,
}

/// Where a search of a position ended.
pub(super) struct NumberOutcome {
    pub numbers: ProofNumbers,
    /// The position after the mover's most promising turn. If the attacker moves and wins, it is the quickest way found.
    pub best: State,
}

pub(super) struct NumberSearch<'a> {
    game: &'a Game,
    caches: &'a NumberCaches,
    horizon: &'a Horizon,
    meter: Meter<'a>,
    attacker: Player,
    glancer: Glancer,
    /// The keys of the positions from the root to the one that is being searched.
    path: Vec<u64>,
}

impl<'a> NumberSearch<'a> {
    pub fn new(
        game: &'a Game,
        caches: &'a NumberCaches,
        horizon: &'a Horizon,
        meter: Meter<'a>,
        attacker: Player,
    ) -> Self {
        NumberSearch {
            game,
            caches,
            horizon,
            meter,
            attacker,
            glancer: Glancer::default(),
            path: Vec::new(),
        }
    }

    /// Searches the root until it is won or given up on. If it is stopped, the next search goes on from the caches.
    pub fn run(mut self, state: &[u64], mover: ProofRole) -> Result<NumberOutcome, Halt> {
        let endless = Patience {
            to_succeed: UNPROVABLE,
            to_fail: UNPROVABLE,
        };
        self.search(state, mover, endless)
    }

    fn search(&mut self, state: &[u64], mover: ProofRole, patience: Patience) -> Result<NumberOutcome, Halt> {
        let mut turns = Successors::default();
        match mover {
            ProofRole::Attacker => self.game.likely_successors(state, LIKELY_ATTACKS, &mut turns)?,
            ProofRole::Defender => self.game.successors(state, &mut turns)?,
        }
        let key: u64 = key_of(state, mover);
        self.path.push(key);
        let first_look = turns
            .iter()
            .map(|(status, after)| self.first_numbers(status, after, mover.other()));
        let mut afters: Vec<ProofNumbers> = first_look.collect::<Result<_, Halt>>()?;

        loop {
            let numbers = ProofNumbers::before(mover, &afters);
            let (best, second_best) = most_promising(&afters);
            let (_, after) = turns.get(best);
            if numbers.to_succeed >= patience.to_succeed || numbers.to_fail >= patience.to_fail {
                self.path.pop();
                self.caches.searched.put(key, numbers.pack());
                return Ok(NumberOutcome {
                    numbers,
                    best: after.into(),
                });
            }

            // It stays with a turn until that looks half as bad again as the next, or it would forever change its mind.
            let patience_after = Patience {
                to_succeed: patience.to_fail - numbers.to_fail + afters[best].to_succeed,
                to_fail: patience.to_succeed.min(second_best + second_best / 2 + 1),
            };
            afters[best] = self.search(after, mover.other(), patience_after)?.numbers;
        }
    }

    /// The numbers of the position after a turn, before any more is searched.
    fn first_numbers(&mut self, status: Status, state: &[u64], mover: ProofRole) -> Result<ProofNumbers, Halt> {
        self.meter.tick(1)?;
        let Some(player) = status.mover() else {
            return Ok(self.decided(status.winner(), mover, 0));
        };
        let key: u64 = key_of(state, mover);
        let ply: usize = self.path.len();
        if self.horizon.draws(state, ply) || ply as u32 >= MOST_PLIES || self.path.contains(&key) {
            return Ok(ProofNumbers::given_up(mover));
        }

        let remembered: Option<u64> = self.caches.searched.get(key).or_else(|| self.caches.guessed.get(key));
        let numbers: ProofNumbers = match remembered {
            Some(word) => ProofNumbers::unpack(word),
            None => self.guess(state, player, mover, key)?,
        };
        // The win may have been found nearer the root, with more time before the turn limit.
        let comes_too_late: bool = numbers.is_won(mover) && u32::from(numbers.plies) > self.horizon.plies_left(ply);
        Ok(if comes_too_late {
            ProofNumbers::given_up(mover)
        } else {
            numbers
        })
    }

    fn guess(&mut self, state: &[u64], player: Player, mover: ProofRole, key: u64) -> Result<ProofNumbers, Halt> {
        let numbers: ProofNumbers = match self.glancer.glance(self.game, state, player)? {
            Glance::WinInOne => self.decided(Some(player), mover, GLANCE_PLIES),
            Glance::LossOnTheSpot => self.decided(Some(player.other()), mover, 1),
            Glance::Open => ProofNumbers::guessed(mover, self.game.evaluate(state)?),
        };
        self.caches.guessed.put(key, numbers.pack());
        Ok(numbers)
    }

    /// The numbers of a game that ends so, within so many plies.
    fn decided(&self, winner: Option<Player>, mover: ProofRole, plies: u16) -> ProofNumbers {
        if winner == Some(self.attacker) {
            ProofNumbers::won(mover, plies)
        } else {
            ProofNumbers::given_up(mover)
        }
    }
}

/// A position is searched apart for each player's win.
fn key_of(state: &[u64], mover: ProofRole) -> u64 {
    match mover {
        ProofRole::Attacker => stable_hash(state),
        ProofRole::Defender => !stable_hash(state),
    }
}

/// The index of the turn after which the opponent seems nearest to failing, and how near that is after the next best.
fn most_promising(afters: &[ProofNumbers]) -> (usize, u32) {
    let promise = |&index: &usize| (afters[index].to_fail, afters[index].plies);
    let best: usize = (0..afters.len()).min_by_key(promise).unwrap_or(0);
    let others = afters.iter().enumerate().filter(|&(index, _)| index != best);
    (best, others.map(|(_, after)| after.to_fail).fold(UNPROVABLE, u32::min))
}
