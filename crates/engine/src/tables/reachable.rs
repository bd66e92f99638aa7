//! Solving any game whose reachable positions are few enough to list.

use super::block_format::{self, POSITIONS_PER_BLOCK};
use crate::error::EngineError;
use crate::limits::Cancel;
use crate::memory;
use crate::value::value_before;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use tablas_loader::{Failure, Game, Successors};
use tablas_rules::{Player, TablePlan, TableSink, Totals, Value};
use tablas_text::Say;

/// Listing stops here, or at as many positions as fill `MOST_WORDS`.
const MOST_POSITIONS: usize = 2_000_000;
const MOST_WORDS: usize = 16_000_000;

/// A larger board is refused without listing anything.
const MOST_SITES: usize = 40;

/// What a listed position takes besides its words, with room for the lists to double.
const BYTES_PER_POSITION: usize = 256;

/// What a stored table is allowed besides its blocks: for their index, and for its header.
const INDEX_BYTES_PER_POSITION: u64 = 1;
const HEADER_BYTES: u64 = 1_000;

/// Roughly what solving a listed position takes.
const SECONDS_PER_POSITION: f64 = 1e-6;

/// Why the positions that can be reached were not listed.
#[derive(Clone, Debug, Say, thiserror::Error)]
pub enum ListingError {
    /// The board is so large that it was not tried.
    #[say("engine-listing-too-many-sites")]
    TooManySites {
        /// How many it has.
        sites: usize,
        /// How many it may have.
        limit: usize,
    },
    /// It was tried, and there are too many.
    #[say("engine-listing-too-many-positions")]
    TooManyPositions {
        /// How many there may be.
        limit: usize,
    },
    /// The game is over at its start.
    #[say("engine-listing-game-over")]
    GameOver,
    /// The user stopped it.
    #[say("engine-listing-cancelled")]
    Cancelled,
    /// The plugin failed, or the memory ran out.
    Engine(#[from] EngineError),
}

impl From<Failure> for ListingError {
    fn from(failure: Failure) -> ListingError {
        ListingError::Engine(failure.into())
    }
}

struct ListedPosition {
    state: Arc<[u64]>,
    mover: Player,
    /// The positions from which a turn leads here, once for each such turn.
    parents: Vec<u32>,
    /// How many of its turns are not yet known to lose.
    hopes: u32,
    wins_on_the_spot: bool,
}

impl ListedPosition {
    /// A draw stands for a value that is not known yet.
    fn value_on_the_spot(&self) -> Value {
        if self.wins_on_the_spot {
            Value::Win(1)
        } else if self.hopes == 0 {
            Value::Loss(0)
        } else {
            Value::Draw
        }
    }
}

/// The positions found so far, in the order of finding.
#[derive(Default)]
struct BreadthFirstWalk {
    positions: Vec<ListedPosition>,
    numbers: HashMap<Arc<[u64]>, usize>,
}

impl BreadthFirstWalk {
    /// The number of a position, which is listed if it is new.
    fn number_of(&mut self, state: &[u64], mover: Player) -> usize {
        if let Some(&number) = self.numbers.get(state) {
            return number;
        }

        let number: usize = self.positions.len();
        let state: Arc<[u64]> = state.into();
        self.numbers.insert(state.clone(), number);
        self.positions.push(ListedPosition {
            state,
            mover,
            parents: Vec::new(),
            hopes: 0,
            wins_on_the_spot: false,
        });
        number
    }

    /// Takes in where the turns of a position lead.
    fn add_turns(&mut self, parent: usize, turns: &Successors) {
        let mover: Player = self.positions[parent].mover;
        for (status, after) in turns.iter() {
            if status.winner() == Some(mover) {
                self.positions[parent].wins_on_the_spot = true;
            }
            if status.winner() != Some(mover.other()) {
                self.positions[parent].hopes += 1;
            }
            if let Some(replier) = status.mover() {
                let child: usize = self.number_of(after, replier);
                self.positions[child].parents.push(parent as u32);
            }
        }
    }
}

/// Every position from the start in which the game goes on. The start is the first.
pub(super) struct Reachable {
    positions: Vec<ListedPosition>,
}

impl Reachable {
    pub fn list(game: &Game, start: &[u64], cancel: &Cancel) -> Result<Reachable, ListingError> {
        let sites: usize = game.board().sites.len();
        if sites > MOST_SITES {
            let limit: usize = MOST_SITES;
            return Err(ListingError::TooManySites { sites, limit });
        }
        let first_mover: Player = game.status(start)?.mover().ok_or(ListingError::GameOver)?;
        let limit: usize = MOST_POSITIONS.min(MOST_WORDS / start.len());

        let mut walk = BreadthFirstWalk::default();
        let mut turns = Successors::default();
        let mut next: usize = walk.number_of(start, first_mover);
        while next < walk.positions.len() {
            if cancel.is_cancelled() {
                return Err(ListingError::Cancelled);
            }
            if walk.positions.len() > limit {
                return Err(ListingError::TooManyPositions { limit });
            }
            if next.is_power_of_two() {
                let bytes: usize = walk.positions.len() * (BYTES_PER_POSITION + size_of_val(start));
                memory::ensure(bytes as u64)?;
            }

            game.successors(&walk.positions[next].state, &mut turns)?;
            walk.add_turns(next, &turns);
            next += 1;
        }
        Ok(Reachable {
            positions: walk.positions,
        })
    }

    pub fn plan(&self) -> TablePlan {
        let record_bytes: u64 = block_format::record_bytes(&self.positions[0].state) as u64;
        let edges: usize = self.positions.iter().map(|position| position.parents.capacity()).sum();
        let list_bytes: usize = size_of_val(self.positions.as_slice()) + edges * size_of::<u32>();

        let mut plan = TablePlan::default();
        plan.positions = self.positions.len() as u64;
        plan.disk = plan.positions * (record_bytes + INDEX_BYTES_PER_POSITION) + HEADER_BYTES;
        // The states are in memory twice: in the list, and in the blocks.
        plan.memory = 2 * plan.disk + list_bytes as u64;
        plan.seconds = plan.positions as f64 * SECONDS_PER_POSITION;
        plan
    }

    /// Solves every position and hands over the blocks. Gives nothing if the sink stopped it.
    pub fn build(mut self, sink: &dyn TableSink) -> Option<Totals> {
        let values: Vec<Value> = self.solve();

        let block_count: usize = self.positions.len().div_ceil(POSITIONS_PER_BLOCK);
        let mut blocks: Vec<Vec<u8>> = vec![Vec::new(); block_count];
        let mut totals = Totals::default();
        for (position, value) in self.positions.iter().zip(values) {
            let number: u32 = block_format::locate(&position.state, block_count as u32)?;
            block_format::write(&position.state, value, &mut blocks[number as usize]);
            match value {
                Value::Win(_) => totals.wins += 1,
                Value::Loss(_) => totals.losses += 1,
                Value::Draw => totals.draws += 1,
            }
        }

        if !sink.progress(1.0) {
            return None;
        }
        for block in &blocks {
            if !sink.block(block) {
                return None;
            }
        }
        Some(totals)
    }

    /// Works back from the ends of the game, nearest first, which makes each distance exact.
    /// A position that this never comes to is a draw.
    fn solve(&mut self) -> Vec<Value> {
        let mut values: Vec<Value> = self.positions.iter().map(ListedPosition::value_on_the_spot).collect();
        let mut solved: VecDeque<usize> = VecDeque::new();
        for ending in [Value::Loss(0), Value::Win(1)] {
            solved.extend((0..values.len()).filter(|&number| values[number] == ending));
        }

        while let Some(child) = solved.pop_front() {
            let value_of_turn: Value = value_before(values[child]);
            let turn_wins: bool = matches!(value_of_turn, Value::Win(_));
            for parent in std::mem::take(&mut self.positions[child].parents) {
                let parent: usize = parent as usize;
                if !turn_wins {
                    self.positions[parent].hopes -= 1;
                }
                let decides: bool = turn_wins || self.positions[parent].hopes == 0;
                if decides && values[parent] == Value::Draw {
                    values[parent] = value_of_turn;
                    solved.push_back(parent);
                }
            }
        }
        values
    }
}
