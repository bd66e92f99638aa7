//! Akron (Cameron Browne, 2002): a connection game on a pyramid of balls.
//!
//! Each level is a bitboard, and a site has the bit of the lower left site that it rests on.

mod board;
mod config;
mod describe;
mod evaluation;
mod explain;
mod links;
mod notation;
mod overlay;
mod pile;
mod playout;
mod sites;
mod steps;
mod tactics;

use board::{LevelBits, Pyramid};
use config::AkronConfig;
use steps::AkronStep;
use tablas_bits::Wide;
use tablas_plugin::{
    Description, Evaluation, Fault, GameRules, Gesture, Manifest, Options, Overlay, Player, Playout, Plugin, Setup,
    Site, Status, Step, Steps, Tactics, Turns, accelerated, export_plugin,
};

struct Akron;

impl Plugin for Akron {
    fn manifest() -> Manifest {
        Manifest::new("akron", "Akron", env!("CARGO_PKG_VERSION"), config::options())
    }

    fn derived_defaults(options: &Options) -> Options {
        config::derived_defaults(options)
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        let config = AkronConfig::new(options)?;
        // The second parameter leaves two empty levels above the highest, so that no loop needs a special case.
        Ok(match (config.size, config.levels()) {
            (..=8, ..=5) => Box::new(Pyramid::<u64, 7>::new(config)),
            (..=8, _) => Box::new(Pyramid::<u64, 10>::new(config)),
            (9..=11, _) => Box::new(Pyramid::<u128, 13>::new(config)),
            _ => Box::new(Pyramid::<Wide, 18>::new(config)),
        })
    }
}

export_plugin!(Akron, tablas_akron_entry);

impl<B: LevelBits, const N: usize> GameRules for Pyramid<B, N> {
    fn describe(&self) -> Description {
        describe::describe(&self.config, self.words())
    }

    fn start(&self) -> Setup {
        Setup::new(vec![None; self.config.site_count()], Player::Black)
    }

    fn status(&self, state: &[u64]) -> Status {
        accelerated(
            #[inline(always)]
            |_| self.status_of(&self.load(state)),
        )
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.any_action(&self.load(state), |action| {
            out.push(action.step());
            false
        });
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let mut pile = self.load(state);
        pile.apply(AkronStep::of(step));
        self.store(&pile, state);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        accelerated(
            #[inline(always)]
            |_| {
                let (pile, mut words) = (self.load(state), [0; pile::MOST_WORDS]);
                let words = &mut words[..self.words()];
                self.any_action(
                    &pile,
                    #[inline(always)]
                    |action| {
                        let after = pile.after(action);
                        self.store(&after, words);
                        out.push(self.status_of(&after), words);
                        false
                    },
                );
            },
        );
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        notation::read_position(&self.config, text)
    }

    fn write_position(&self, setup: &Setup) -> String {
        notation::write_position(&self.config, setup)
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        let faults = explain::faults(&self.config, setup);
        if !faults.is_empty() {
            return Err(faults);
        }
        let mut state = vec![0; self.words()];
        self.store(&self.pile_of(setup), &mut state);
        Ok(state)
    }

    fn setup(&self, state: &[u64]) -> Setup {
        self.setup_of(&self.load(state))
    }

    fn write_turn(&self, _state: &[u64], steps: &[Step]) -> String {
        steps
            .iter()
            .map(|&step| notation::write_action(AkronStep::<B>::of(step)))
            .collect()
    }

    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        let action = notation::read_action(&self.config, text)?;
        self.objection(&self.load(state), action)
            .map_or(Ok(vec![action.step()]), Err)
    }

    fn gesture(&self, state: &[u64], step: Step) -> Gesture {
        self.gesture_of(&self.load(state), step)
    }

    fn why_not(&self, state: &[u64], clicks: &[Site]) -> String {
        self.objection_to_clicks(&self.load(state), clicks)
            .unwrap_or_else(|| "that ball has nowhere to go".to_owned())
    }

    fn overlay(&self, setup: &Setup, selected: Option<Site>) -> Overlay {
        self.overlay_of(&self.pile_of(setup), selected)
    }

    fn evaluation(&self) -> Option<&dyn Evaluation> {
        Some(self)
    }

    fn tactics(&self) -> Option<&dyn Tactics> {
        Some(self)
    }

    fn playout(&self) -> Option<&dyn Playout> {
        Some(self)
    }
}
