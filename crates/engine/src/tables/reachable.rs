//! Solving any game whose reachable positions are few enough to list.
//!
//! A block holds the positions whose hash falls in it, each as its words and then its value's code.

use crate::cache::hash;
use crate::limits::Cancel;
use crate::memory;
use crate::verdict::before;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use tablas_loader::{Game, Successors};
use tablas_rules::{Player, TablePlan, TableSink, Totals, Value};

/// Listing stops here, or at as many positions as fill `MOST_WORDS`.
const MOST_POSITIONS: usize = 2_000_000;
const MOST_WORDS: usize = 16_000_000;

/// A larger board is refused without listing anything.
const MOST_SITES: usize = 40;

/// What a listed position takes besides its words, with room for the lists to double.
const BYTES_PER_POSITION: usize = 256;

const POSITIONS_PER_BLOCK: usize = 64;

pub(super) fn locate(state: &[u64], blocks: u32) -> Option<u32> {
    hash(state).checked_rem(blocks.into()).map(|block| block as u32)
}

pub(super) fn read(state: &[u64], block: &[u8]) -> Option<Value> {
    let words: Vec<u8> = state.iter().flat_map(|word| word.to_le_bytes()).collect();
    let code = block
        .chunks_exact(words.len() + 4)
        .find_map(|record| record.strip_prefix(&words[..])?.first_chunk())?;
    Some(Value::from_code(u32::from_le_bytes(*code)))
}

struct Position {
    state: Arc<[u64]>,
    mover: Player,
    /// The positions from which a turn leads here, once for each such turn.
    parents: Vec<u32>,
    /// Its turns that are not yet known to lose.
    hopes: u32,
    wins_on_the_spot: bool,
}

/// Every position from the start in which the game goes on.
pub(super) struct Reachable(Vec<Position>);

impl Reachable {
    pub fn list(game: &Game, start: &[u64], cancel: &Cancel) -> Result<Reachable, String> {
        let most = MOST_POSITIONS.min(MOST_WORDS / start.len());
        if game.board().sites.len() > MOST_SITES {
            let sites = game.board().sites.len();
            return Err(format!(
                "this variant is too large to solve: it has {sites} sites, and its plugin offers no table for it; without one the limit is {MOST_SITES}"
            ));
        }
        let fresh = |state: Arc<[u64]>, mover: Player| Position {
            state,
            mover,
            parents: Vec::new(),
            hopes: 0,
            wins_on_the_spot: false,
        };
        let mut positions = vec![fresh(
            start.into(),
            game.status(start)?.mover().ok_or("the game is over")?,
        )];
        let (mut numbers, mut list, mut next) = (
            HashMap::from([(positions[0].state.clone(), 0)]),
            Successors::default(),
            0,
        );
        while next < positions.len() {
            if cancel.is_cancelled() {
                return Err("it was cancelled".to_owned());
            }
            if positions.len() > most {
                return Err(format!(
                    "this variant is too large to solve: more than {most} positions can be reached"
                ));
            }
            if next.is_power_of_two() {
                memory::ensure((positions.len() * (BYTES_PER_POSITION + 8 * start.len())) as u64)?;
            }
            game.successors(&positions[next].state, &mut list)?;
            let mover = positions[next].mover;
            for (status, after) in list.iter() {
                positions[next].hopes += u32::from(status.winner() != Some(mover.other()));
                positions[next].wins_on_the_spot |= status.winner() == Some(mover);
                let Some(replier) = status.mover() else { continue };
                let number = numbers.get(after).copied().unwrap_or_else(|| {
                    let state: Arc<[u64]> = after.into();
                    numbers.insert(state.clone(), positions.len());
                    positions.push(fresh(state, replier));
                    positions.len() - 1
                });
                positions[number].parents.push(next as u32);
            }
            next += 1;
        }
        Ok(Reachable(positions))
    }

    pub fn plan(&self) -> TablePlan {
        let mut plan = TablePlan::default();
        plan.positions = self.0.len() as u64;
        plan.disk = plan.positions * (8 * self.0[0].state.len() as u64 + 5) + 1_000;
        let edges: usize = self.0.iter().map(|position| position.parents.capacity()).sum();
        plan.memory = 2 * plan.disk + (self.0.len() * size_of::<Position>() + edges * size_of::<u32>()) as u64;
        plan.seconds = plan.positions as f64 * 1e-6;
        plan
    }

    /// Works back from the ends of the game, nearest first, which makes each distance exact.
    pub fn build(mut self, sink: &dyn TableSink) -> Option<Totals> {
        let (positions, mut values) = (&mut self.0, Vec::new());
        values.extend(positions.iter().map(|position| match position {
            Position {
                wins_on_the_spot: true, ..
            } => Value::Win(1),
            Position { hopes: 0, .. } => Value::Loss(0),
            _ => Value::Draw,
        }));
        let settled = |value: Value| {
            values
                .iter()
                .enumerate()
                .filter(move |(_, found)| **found == value)
                .map(|(number, _)| number)
        };
        let mut queue: VecDeque<usize> = settled(Value::Loss(0)).chain(settled(Value::Win(1))).collect();
        while let Some(number) = queue.pop_front() {
            let value = before(values[number]);
            for parent in std::mem::take(&mut positions[number].parents)
                .into_iter()
                .map(|parent| parent as usize)
            {
                positions[parent].hopes -= u32::from(matches!(value, Value::Loss(_)));
                if values[parent] == Value::Draw && (matches!(value, Value::Win(_)) || positions[parent].hopes == 0) {
                    values[parent] = value;
                    queue.push_back(parent);
                }
            }
        }
        let (mut blocks, mut totals) = (
            vec![Vec::new(); positions.len().div_ceil(POSITIONS_PER_BLOCK)],
            Totals::default(),
        );
        for (position, value) in positions.iter().zip(values) {
            let number = locate(&position.state, blocks.len() as u32)?;
            blocks[number as usize].extend(
                position
                    .state
                    .iter()
                    .flat_map(|word| word.to_le_bytes())
                    .chain(value.code().to_le_bytes()),
            );
            *match value {
                Value::Win(_) => &mut totals.wins,
                Value::Loss(_) => &mut totals.losses,
                Value::Draw => &mut totals.draws,
            } += 1;
        }
        (sink.progress(1.0) && blocks.iter().all(|block| sink.block(block))).then_some(totals)
    }
}
