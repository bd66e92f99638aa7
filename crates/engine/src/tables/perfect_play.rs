//! Looking positions up in a table.

use super::block_format;
use super::block_source::{BlockDamage, BlockSource};
use std::sync::OnceLock;
use tablas_loader::{Failure, Game, TableProvider};
use tablas_retrograde::value::{best_value, value_before, value_of_ending};
use tablas_rules::{Player, Status, Value};

/// The value of every position that a table has. It takes no account of the host's draws.
pub struct PerfectPlay {
    game: Game,
    /// Nothing for a table of reachable positions.
    provider: Option<TableProvider>,
    blocks: Box<dyn BlockSource>,
    damage: OnceLock<BlockDamage>,
}

impl PerfectPlay {
    /// The table whose blocks a [`TableBuilder`](super::TableBuilder) made for the same game and provider.
    pub fn new(game: Game, provider: Option<TableProvider>, blocks: Box<dyn BlockSource>) -> PerfectPlay {
        PerfectPlay {
            game,
            provider,
            blocks,
            damage: OnceLock::new(),
        }
    }

    /// The damage that a look-up has met. From then on the table gives no answers.
    pub fn damage(&self) -> Option<BlockDamage> {
        self.damage.get().copied()
    }

    /// The value of a game that is not over, if the table has it or all the positions after its turns.
    pub fn value(&self, state: &[u64]) -> Result<Option<Value>, Failure> {
        if let Some(value) = self.stored(state)? {
            return Ok(Some(value));
        }
        match self.game.status(state)?.mover() {
            Some(mover) => self.value_of_best_turn(state, mover),
            None => Ok(None),
        }
    }

    fn value_of_best_turn(&self, state: &[u64], mover: Player) -> Result<Option<Value>, Failure> {
        let mut values: Vec<Value> = Vec::new();
        for turn in self.game.turns(state)? {
            if let Status::Over { winner, .. } = turn.status {
                values.push(value_of_ending(winner, mover));
            } else if let Some(after) = self.stored(&turn.after)? {
                values.push(value_before(after));
            } else {
                return Ok(None);
            }
        }
        Ok(best_value(values))
    }

    /// The value of a position at the start of a turn, if a block holds it.
    pub(crate) fn stored(&self, state: &[u64]) -> Result<Option<Value>, Failure> {
        let Some(number) = self.locate(state)? else {
            return Ok(None);
        };
        let Some(block) = self.sound_block(number) else {
            return Ok(None);
        };
        let Some(provider) = &self.provider else {
            return Ok(block_format::read(state, &block));
        };

        let value: Option<Value> = provider.read(state, &block)?;
        if value.is_none() {
            self.note_damage(BlockDamage::Senseless { block: number });
        }
        Ok(value)
    }

    fn locate(&self, state: &[u64]) -> Result<Option<u32>, Failure> {
        match &self.provider {
            Some(provider) => provider.locate(state),
            None => Ok(block_format::locate(state, self.blocks.block_count())),
        }
    }

    /// A block, unless it or one read earlier is damaged.
    fn sound_block(&self, number: u32) -> Option<Vec<u8>> {
        if self.damage().is_some() {
            return None;
        }
        match self.blocks.read_block(number) {
            Ok(block) => Some(block),
            Err(damage) => {
                self.note_damage(damage);
                None
            }
        }
    }

    /// Only the first is kept.
    fn note_damage(&self, damage: BlockDamage) {
        self.damage.get_or_init(|| damage);
    }
}
