//! What the two Neutrons share, which is everything but the number of directions.
//!
//! Square `rank * width + file` is both a bit of a bitboard and a [`Site`].

mod board;
mod config;
mod describe;
mod evaluation;
mod explain;
mod notation;
mod position;
mod steps;
mod table;
mod tactics;
mod turns;

use board::SlidingBoard;
use config::SlidingConfig;
pub use config::{Directions, options};
use position::BitPosition;
use tablas_bits::Bits;
use tablas_plugin::{
    Description, Evaluation, Fault, GameRules, Gesture, Options, Setup, Site, Status, Step, Steps, Table, Tactics,
    Turns, accelerated,
};

/// The rules for `options`, on the narrowest bitboard that holds the board.
pub fn open(directions: Directions, options: &Options) -> Result<Box<dyn GameRules>, String> {
    let config = SlidingConfig::new(directions, options)?;
    Ok(match config.squares() {
        ..=32 => Box::new(SlidingBoard::<u32>::new(config)),
        33..=64 => Box::new(SlidingBoard::<u64>::new(config)),
        _ => Box::new(SlidingBoard::<u128>::new(config)),
    })
}

impl<B: Bits> GameRules for SlidingBoard<B> {
    fn describe(&self) -> Description {
        describe::describe(&self.config, BitPosition::<B>::WORDS)
    }

    fn start(&self) -> Setup {
        describe::start(&self.config)
    }

    fn status(&self, state: &[u64]) -> Status {
        self.status_of(&BitPosition::load(state))
    }

    fn steps(&self, state: &[u64], out: &mut Steps<'_>) {
        self.each_step(&BitPosition::load(state), |from, to| {
            out.push(steps::encode(from.first(), to.first()))
        });
    }

    fn play(&self, state: &mut [u64], step: Step) {
        let after = self.after(&BitPosition::load(state), step);
        state.copy_from_slice(&after.words()[..BitPosition::<B>::WORDS]);
    }

    fn turns(&self, state: &[u64], out: &mut Turns<'_>) {
        accelerated(
            #[inline(always)]
            |_| self.list_turns(&BitPosition::load(state), out),
        );
    }

    fn read_position(&self, text: &str) -> Result<Setup, String> {
        notation::read_position(&self.config, text)
    }

    fn write_position(&self, setup: &Setup) -> String {
        notation::write_position(&self.config, setup)
    }

    fn validate(&self, setup: &Setup) -> Result<Vec<u64>, Vec<Fault>> {
        Ok(BitPosition::<B>::from_setup(&self.config, setup)?.words()[..BitPosition::<B>::WORDS].to_vec())
    }

    fn setup(&self, state: &[u64]) -> Setup {
        BitPosition::<B>::load(state).to_setup(&self.config)
    }

    fn write_turn(&self, state: &[u64], steps: &[Step]) -> String {
        notation::write_turn(&self.config, BitPosition::<B>::load(state).neutron.first(), steps)
    }

    fn read_turn(&self, state: &[u64], text: &str) -> Result<Vec<Step>, String> {
        notation::read_turn(self, BitPosition::load(state), text)
    }

    fn gesture(&self, _state: &[u64], step: Step) -> Gesture {
        let (from, to) = steps::decode(step);
        Gesture::moving(step, Site(from as u16), Site(to as u16))
    }

    fn why_not(&self, state: &[u64], clicks: &[Site]) -> String {
        let square = |index: usize| clicks.get(index).map(|site| u32::from(site.0));
        self.explain(&BitPosition::load(state), square(0).unwrap_or(0), square(1))
    }

    fn evaluation(&self) -> Option<&dyn Evaluation> {
        Some(self)
    }

    fn tactics(&self) -> Option<&dyn Tactics> {
        Some(self)
    }

    fn table(&self, start: &[u64]) -> Option<Box<dyn Table>> {
        let fits = self.config.squares() <= table::MOST_SQUARES;
        fits.then(|| Box::new(table::Retrograde::new(self.config, &BitPosition::load(start))) as Box<dyn Table>)
    }
}
