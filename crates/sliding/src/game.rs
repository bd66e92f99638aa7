//! The game as the host sees it. Here faults and refusals, which are values elsewhere, become text.

use crate::board::SlidingBoard;
use crate::config::{Directions, SlidingConfig};
use crate::describe::{describe, start};
use crate::explain::{IllegalSlide, why_not_moved, why_not_picked};
use crate::fault::NeutronCount;
use crate::names::CATALOGUE;
use crate::position::{BitPosition, NEUTRON};
use crate::position_text::{read_position, write_position};
use crate::steps::PieceMove;
use crate::table::{MOST_SQUARES, Retrograde};
use crate::turn_text::{read_turn, write_turn};
use tablas_bits::Bits;
use tablas_game_text::Voice;
use tablas_plugin::{
    Description, Evaluation, Fault, GameRules, Gesture, Options, Overlay, Setup, Site, Status, Step, Steps, Table,
    Tactics, Turns, Wording, accelerated,
};

/// The answer to [`Plugin::open_in`](tablas_plugin::Plugin::open_in), on the narrowest bitboard that holds the board.
pub fn open(directions: Directions, options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
    let voice = Voice::new(&CATALOGUE, wording);
    let config = SlidingConfig::new(directions, options).map_err(|missing| voice.say(&missing))?;
    Ok(match config.squares() {
        ..=32 => SlidingGame::<u32>::boxed(config, voice),
        33..=64 => SlidingGame::<u64>::boxed(config, voice),
        _ => SlidingGame::<u128>::boxed(config, voice),
    })
}

struct SlidingGame<B> {
    board: SlidingBoard<B>,
    voice: Voice,
}

impl<B: Bits> SlidingGame<B> {
    fn boxed(config: SlidingConfig, voice: Voice) -> Box<dyn GameRules> {
        let board: SlidingBoard<B> = SlidingBoard::new(config);
        Box::new(SlidingGame { board, voice })
    }

    fn config(&self) -> &SlidingConfig {
        &self.board.config
    }
}

impl<B: Bits> GameRules for SlidingGame<B> {
    fn describe(&self) -> Description {
        describe(self.config(), BitPosition::<B>::WORDS, &self.voice)
    }

    fn start(&self) -> Setup {
        start(self.config())
    }

    fn status(&self, state: &[u64]) -> Status {
        self.board.status_of(&BitPosition::load(state))
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.board
            .each_step(&BitPosition::load(state), |legal| out.push(legal.step()));
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let after: BitPosition<B> = self.board.after(&BitPosition::load(state), PieceMove::of(step));
        state.copy_from_slice(&after.words()[..BitPosition::<B>::WORDS]);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        accelerated(
            #[inline(always)]
            |_| self.board.list_turns(&BitPosition::load(state), out),
        );
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        read_position(self.config(), text).map_err(|error| self.voice.say(&error))
    }

    fn write_position(&self, setup: &Setup) -> String {
        write_position(self.config(), setup)
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        if let Some(wrong) = NeutronCount::if_wrong(setup) {
            return Err(vec![wrong.into_fault(self.config(), &self.voice)]);
        }
        let position: BitPosition<B> = BitPosition::from_setup(setup);
        Ok(position.words()[..BitPosition::<B>::WORDS].to_vec())
    }

    fn setup(&self, state: &[u64]) -> Setup {
        BitPosition::<B>::load(state).to_setup(self.config())
    }

    fn write_turn(&self, state: &[u64], steps: &[Step]) -> String {
        let neutron: u32 = BitPosition::<B>::load(state).neutron.first();
        write_turn(self.config(), neutron, steps)
    }

    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        let position: BitPosition<B> = BitPosition::load(state);
        read_turn(&self.board, position, text)
            .map_err(|error| self.voice.say(&error.message(&self.voice, position.mover)))
    }

    fn gesture(&self, _state: &[u64], step: Step) -> Gesture {
        let PieceMove { from, to } = PieceMove::of(step);
        Gesture::moving(step, Site(from as u16), Site(to as u16))
    }

    fn why_not(&self, state: &[u64], clicks: &[Site]) -> String {
        let position: BitPosition<B> = BitPosition::load(state);
        let from: u32 = clicks.first().map_or(0, |site| site.0.into());
        let reason: IllegalSlide = match clicks.get(1) {
            Some(to) => why_not_moved(&self.board, &position, PieceMove { from, to: to.0.into() }),
            None => why_not_picked(&self.board, &position, from),
        };
        self.voice.say(&reason.message(&self.voice, position.mover))
    }

    /// Every ending comes down to where the neutron stands.
    fn overlay(&self, setup: &Setup, _selected: Option<Site>) -> Overlay {
        let mut overlay = Overlay::default();
        if self
            .validate(setup)
            .is_ok_and(|state| self.status(&state).mover().is_none())
        {
            overlay.group = setup.sites_of(NEUTRON).collect();
        }
        overlay
    }

    fn evaluation(&self) -> Option<&dyn Evaluation> {
        Some(&self.board)
    }

    fn tactics(&self) -> Option<&dyn Tactics> {
        Some(&self.board)
    }

    fn table(&self, start: &[u64]) -> Option<Box<dyn Table>> {
        if self.config().squares() > MOST_SQUARES {
            return None;
        }
        Some(Box::new(Retrograde::new(*self.config(), &BitPosition::load(start))))
    }
}
