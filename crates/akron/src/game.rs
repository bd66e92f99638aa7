//! The game as the host sees it. Here faults and refusals, which are values elsewhere, become text.

use crate::board::{LevelBits, Pyramid, SiteBit};
use crate::config::AkronConfig;
use crate::describe::describe;
use crate::evaluation::InputSource;
use crate::explain::{Objection, objection_to_clicks};
use crate::fault::{PileFault, faults};
use crate::overlay::{gesture, overlay};
use crate::pile::Pile;
use crate::position_text::{read_position, write_position};
use crate::step::AkronStep;
use crate::table::table_for;
use crate::turn_text::{read_turn, write_turn};
use tablas_bits::Wide;
use tablas_game_text::Voice;
use tablas_plugin::{
    Description, Evaluation, Fault, GameRules, Gesture, Overlay, Player, Playout, Preselection, Setup, Site, Status,
    Step, Steps, Table, Tactics, Turns, accelerated,
};

/// A game, with the inputs of its evaluation laid open for fitting it.
pub trait OpenedGame: GameRules {
    /// Tells the inputs.
    fn input_source(&self) -> &dyn InputSource;
}

/// The rules on the narrowest bitboard, and the fewest levels, that hold the game.
pub(crate) fn open(config: AkronConfig, voice: Voice) -> Box<dyn OpenedGame> {
    // The second parameter leaves two empty levels above the highest, so that no loop needs a special case.
    match config.width.max(config.height) {
        ..=8 if config.reachable_levels() <= 5 => AkronGame::<u64, 7>::boxed(config, voice),
        ..=8 => AkronGame::<u64, 10>::boxed(config, voice),
        9..=11 => AkronGame::<u128, 13>::boxed(config, voice),
        _ => AkronGame::<Wide, 18>::boxed(config, voice),
    }
}

struct AkronGame<B, const N: usize> {
    pyramid: Pyramid<B, N>,
    voice: Voice,
}

impl<B: LevelBits, const N: usize> AkronGame<B, N> {
    fn boxed(config: AkronConfig, voice: Voice) -> Box<dyn OpenedGame> {
        let pyramid: Pyramid<B, N> = Pyramid::new(config);
        Box::new(AkronGame { pyramid, voice })
    }

    fn config(&self) -> &AkronConfig {
        &self.pyramid.config
    }
}

impl<B: LevelBits, const N: usize> OpenedGame for AkronGame<B, N> {
    fn input_source(&self) -> &dyn InputSource {
        &self.pyramid
    }
}

impl<B: LevelBits, const N: usize> GameRules for AkronGame<B, N> {
    fn describe(&self) -> Description {
        describe(self.config(), self.pyramid.words(), &self.voice)
    }

    fn start(&self) -> Setup {
        Setup::new(vec![None; self.config().site_count()], Player::Black)
    }

    fn status(&self, state: &[u64]) -> Status {
        accelerated(
            #[inline(always)]
            |_| self.pyramid.status_of(&self.pyramid.load(state)),
        )
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.pyramid.any_action(&self.pyramid.load(state), |action| {
            out.push(action.step());
            false
        });
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let mut pile: Pile<B, N> = self.pyramid.load(state);
        pile.apply(AkronStep::of(step));
        self.pyramid.store(&pile, state);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        self.pyramid.list_turns(state, out);
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        read_position(self.config(), text).map_err(|error| self.voice.say(&error))
    }

    fn write_position(&self, setup: &Setup) -> String {
        write_position(self.config(), setup)
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        let faults: Vec<PileFault> = faults(self.config(), setup);
        if !faults.is_empty() {
            let worded = |fault: PileFault| fault.into_fault(self.config(), &self.voice);
            return Err(faults.into_iter().map(worded).collect());
        }
        let mut state: Vec<u64> = vec![0; self.pyramid.words()];
        self.pyramid.store(&self.pyramid.pile_of(setup), &mut state);
        Ok(state)
    }

    fn setup(&self, state: &[u64]) -> Setup {
        self.pyramid.setup_of(&self.pyramid.load(state))
    }

    fn write_turn(&self, _state: &[u64], steps: &[Step]) -> String {
        steps.iter().map(|&step| write_turn(AkronStep::<B>::of(step))).collect()
    }

    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        let pile: Pile<B, N> = self.pyramid.load(state);
        match read_turn(&self.pyramid, &pile, text) {
            Ok(step) => Ok(vec![step.step()]),
            Err(error) => Err(self.voice.say(&error.message(&self.voice, pile.mover))),
        }
    }

    fn gesture(&self, state: &[u64], step: Step) -> Gesture {
        gesture(&self.pyramid, &self.pyramid.load(state), step, &self.voice)
    }

    fn why_not(&self, state: &[u64], clicks: &[Site]) -> String {
        let pile: Pile<B, N> = self.pyramid.load(state);
        let spots: Vec<SiteBit<B>> = clicks.iter().filter_map(|&site| self.pyramid.spot(site)).collect();
        let reason: Objection = objection_to_clicks(&self.pyramid, &pile, &spots);
        self.voice.say(&reason.message(&self.voice, pile.mover))
    }

    fn overlay(&self, setup: &Setup, selected: Option<Site>) -> Overlay {
        overlay(&self.pyramid, &self.pyramid.pile_of(setup), selected)
    }

    fn evaluation(&self) -> Option<&dyn Evaluation> {
        Some(&self.pyramid)
    }

    fn tactics(&self) -> Option<&dyn Tactics> {
        Some(&self.pyramid)
    }

    fn preselection(&self) -> Option<&dyn Preselection> {
        Some(&self.pyramid)
    }

    fn playout(&self) -> Option<&dyn Playout> {
        Some(&self.pyramid)
    }

    fn table(&self, start: &[u64]) -> Option<Box<dyn Table>> {
        table_for(*self.config(), start)
    }
}
