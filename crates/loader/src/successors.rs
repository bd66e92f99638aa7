//! The results of whole turns without their steps, which is all that a search needs.

use tablas_rules::{Description, Status};

/// The result of every turn from one state. Reusing it saves allocating.
///
/// A search skips most of a list, and seldom wants a phase or an ending. So a status is checked as it is read, which
/// costs nothing where its index is unused: one that the plugin does not describe is read as the first. The same
/// turn is reported as a failure when it is played, which is how every turn leaves a search.
#[derive(Clone, Debug, Default)]
pub struct Successors {
    /// For each turn, a status code and then a state. Past `used`, it is spare room.
    words: Vec<u64>,
    used: usize,
    /// The words of one turn.
    stride: usize,
    phase_count: u8,
    ending_count: u8,
}

impl Successors {
    /// How many turns there are.
    #[inline]
    pub fn count(&self) -> usize {
        // No list outgrows 32 bits, in which division is quicker.
        (self.used as u32).checked_div(self.stride as u32).unwrap_or(0) as usize
    }

    /// The status and the state after one of them.
    #[inline]
    pub fn get(&self, index: usize) -> (Status, &[u64]) {
        self.split(&self.words[index * self.stride..][..self.stride])
    }

    /// Each status and state.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Status, &[u64])> {
        self.records().map(|record| self.split(record))
    }

    /// The status codes, just as the plugin wrote them.
    pub(crate) fn unchecked_codes(&self) -> impl Iterator<Item = u64> {
        self.records().map(|record| record[0])
    }

    /// Empties the list, and gives the buffer into which a game with this description is to write.
    #[inline]
    pub(crate) fn reset(&mut self, board: &Description) -> &mut Vec<u64> {
        self.used = 0;
        self.stride = board.words + 1;
        self.phase_count = board.phases.len() as u8;
        self.ending_count = board.endings.len() as u8;
        &mut self.words
    }

    /// Takes so many words of the buffer as the list, unless they end in the middle of a turn. Says whether it did.
    #[inline]
    pub(crate) fn accept(&mut self, length: usize) -> bool {
        let is_whole: bool = (length as u32).is_multiple_of(self.stride as u32);
        if is_whole {
            self.used = length;
        }
        is_whole
    }

    #[inline]
    fn records(&self) -> impl Iterator<Item = &[u64]> {
        self.words[..self.used].chunks_exact(self.stride.max(1))
    }

    #[inline]
    fn split<'a>(&self, record: &'a [u64]) -> (Status, &'a [u64]) {
        let within = |index: u8, count: u8| if index < count { index } else { 0 };
        let status: Status = match Status::from_code(record[0] as u16) {
            Status::Playing { mover, phase } => Status::Playing {
                mover,
                phase: within(phase, self.phase_count),
            },
            Status::Over { winner, ending } => Status::Over {
                winner,
                ending: within(ending, self.ending_count),
            },
        };
        (status, &record[1..])
    }
}
