//! A position as bitboards, and as the host's words.
//!
//! A piece is on one of three *sides*: White's, Black's, or the shared pieces. Where a side has several kinds, the
//! binary digits of each piece's number within its side are on further bitboards, the *planes*. Most games have none.

use crate::geometry::Geometry;
use crate::rulebook::{Holding, Occupant, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::{Player, Setup, Status};

pub(super) const SHARED: usize = 2;

/// Enough for 25 kinds on one side.
const MOST_PLANES: usize = 5;

/// The three sides, and the open cells.
const PLAIN_SETS: usize = 4;

// Where the parts of the first word are.
const PHASE_SHIFT: u32 = 8;
const FOCUS_SHIFT: u32 = 16;
const STATUS_SHIFT: u32 = 32;

/// What `focus` holds where there is none.
pub(super) const NOWHERE: u32 = u16::MAX as u32;

/// A kind of piece, as the bitboards have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KindCode {
    pub side: usize,
    /// Its number among the kinds of its side.
    number: u8,
    /// How many planes the game has.
    planes: u8,
}

impl KindCode {
    /// Those of its side's `pieces` that are of this kind.
    #[inline(always)]
    fn among<B: Bits>(self, mut pieces: B, planes: &[B]) -> B {
        for (digit, &plane) in planes.iter().take(self.planes.into()).enumerate() {
            pieces &= if self.number >> digit & 1 != 0 { plane } else { !plane };
        }
        pieces
    }
}

/// How one game's positions are laid out.
pub(super) struct StateLayout {
    /// By the host's kind.
    codes: Vec<KindCode>,
    planes: usize,
}

impl StateLayout {
    pub fn of(rules: &Rulebook) -> StateLayout {
        let mut counts: [u8; 3] = [0; 3];
        let mut codes: Vec<KindCode> = Vec::new();
        for kind in &rules.kinds {
            let side: usize = kind.owner.map_or(SHARED, Player::index);
            let number: u8 = counts[side];
            codes.push(KindCode {
                side,
                number,
                planes: 0,
            });
            counts[side] += 1;
        }

        let most: u8 = counts.into_iter().max().unwrap_or(0);
        let planes: u32 = most.next_power_of_two().ilog2();
        for code in &mut codes {
            code.planes = planes as u8;
        }
        StateLayout {
            codes,
            planes: planes as usize,
        }
    }

    #[inline(always)]
    pub fn code(&self, kind: u8) -> KindCode {
        self.codes[usize::from(kind)]
    }

    /// The words of a state.
    #[inline(always)]
    pub fn words<B: Bits>(&self) -> usize {
        StateLayout::plain_words::<B>() + self.planes * B::WORDS
    }

    #[inline(always)]
    pub fn load<B: Bits>(&self, state: &[u64]) -> GridPosition<B> {
        let set = |index: usize| B::load(&state[1 + index * B::WORDS..]);
        let mut planes: [B; MOST_PLANES] = [B::NONE; MOST_PLANES];
        for (index, plane) in planes.iter_mut().take(self.planes).enumerate() {
            *plane = set(PLAIN_SETS + index);
        }
        let turn: u64 = state[0];
        GridPosition {
            sides: [set(0), set(1), set(SHARED)],
            open: set(3),
            planes,
            mover: Player::from_bit(turn),
            phase: StateLayout::phase_of(state),
            focus: u32::from((turn >> FOCUS_SHIFT) as u16),
            status: (turn >> STATUS_SHIFT) as u16,
        }
    }

    /// The pieces of one kind alone, where a set is one word.
    #[inline(always)]
    pub fn narrow_pieces(state: &[u64], kind: KindCode) -> u64 {
        kind.among(state[1 + kind.side], &state[1 + PLAIN_SETS..])
    }

    /// The same for the open cells.
    #[inline(always)]
    pub fn narrow_open(state: &[u64]) -> u64 {
        state[PLAIN_SETS]
    }

    #[inline(always)]
    pub fn phase_of(state: &[u64]) -> u8 {
        (state[0] >> PHASE_SHIFT) as u8
    }

    /// The status alone, which is quicker.
    #[inline(always)]
    pub fn status_of(state: &[u64]) -> Status {
        Status::from_code((state[0] >> STATUS_SHIFT) as u16)
    }

    #[inline(always)]
    pub fn store<B: Bits>(&self, position: &GridPosition<B>, state: &mut [u64]) {
        let (plain, planes) = state.split_at_mut(StateLayout::plain_words::<B>());
        StateLayout::store_plain(position.sides, position.open, position.turn_word(), plain);
        for (index, plane) in position.planes.iter().take(self.planes).enumerate() {
            plane.store(&mut planes[index * B::WORDS..]);
        }
    }

    pub fn has_planes(&self) -> bool {
        self.planes > 0
    }

    /// The words before the planes, which are all that most games have.
    #[inline(always)]
    pub const fn plain_words<B: Bits>() -> usize {
        1 + PLAIN_SETS * B::WORDS
    }

    /// Writes those words.
    #[inline(always)]
    pub fn store_plain<B: Bits>([white, black, shared]: [B; 3], open: B, turn_word: u64, state: &mut [u64]) {
        state[0] = turn_word;
        for (index, set) in [white, black, shared, open].into_iter().enumerate() {
            set.store(&mut state[1 + index * B::WORDS..]);
        }
    }

    /// Its status is not yet worked out.
    pub fn position_of<B: Bits>(&self, rules: &Rulebook, setup: &Setup) -> GridPosition<B> {
        let mut position: GridPosition<B> = GridPosition::bare(setup.mover);
        position.phase = setup.phase;
        position.focus = setup.focus.map_or(NOWHERE, |site| rules.geometry.cell_of(site));
        for (cell, occupant) in (0..).zip(rules.occupants(setup)) {
            match occupant {
                Occupant::Missing | Occupant::Wall => continue,
                Occupant::Empty => {}
                Occupant::Piece(kind) => position.toggle(self.code(kind), B::at(cell)),
            }
            position.open |= B::at(cell);
        }
        position
    }

    pub fn setup_of<B: Bits>(&self, geometry: &Geometry, position: &GridPosition<B>) -> Setup {
        let mut sets: Vec<B> = self.codes.iter().map(|&code| position.pieces(code)).collect();
        // The wall is the last kind.
        sets.push(!position.open);
        let kind_on = |cell: u32| sets.iter().position(|set| set.has(cell)).map(|kind| kind as u8);

        let mut setup = Setup::new(geometry.cells.indices().map(kind_on).collect(), position.mover);
        setup.phase = position.phase;
        setup.focus = position.focus().map(|cell| geometry.site(cell));
        setup
    }

    /// Takes whatever stands on `cells` off the board.
    #[inline(always)]
    pub fn clear<B: Bits>(&self, position: &mut GridPosition<B>, cells: B) {
        for side in &mut position.sides {
            *side &= !cells;
        }
        for plane in position.planes.iter_mut().take(self.planes) {
            *plane &= !cells;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct GridPosition<B> {
    pub sides: [B; 3],
    /// The cells that are neither walls nor missing.
    pub open: B,
    planes: [B; MOST_PLANES],
    pub mover: Player,
    /// The phase of its setup. That is 0 as a turn begins, even if the first step is skipped.
    pub phase: u8,
    /// The cell of the piece that must go on, or where the last step ended if the next one looks at that.
    pub focus: u32,
    /// The code of its status, whose phase is what is really due.
    status: u16,
}

impl<B: Bits> GridPosition<B> {
    /// The start of a turn, on a board with no open cell.
    #[inline(always)]
    pub fn bare(mover: Player) -> GridPosition<B> {
        GridPosition {
            sides: [B::NONE; 3],
            open: B::NONE,
            planes: [B::NONE; MOST_PLANES],
            mover,
            phase: 0,
            focus: NOWHERE,
            status: 0,
        }
    }

    #[inline(always)]
    pub fn status(&self) -> Status {
        Status::from_code(self.status)
    }

    #[inline(always)]
    pub fn set_status(&mut self, status: Status) {
        self.status = status.code();
    }

    /// All but the pieces, as the first word of a state.
    #[inline(always)]
    pub fn turn_word(&self) -> u64 {
        self.mover as u64
            | u64::from(self.phase) << PHASE_SHIFT
            | u64::from(self.focus) << FOCUS_SHIFT
            | u64::from(self.status) << STATUS_SHIFT
    }

    #[inline(always)]
    pub fn focus(&self) -> Option<u32> {
        (self.focus != NOWHERE).then_some(self.focus)
    }

    #[inline(always)]
    pub fn occupied(&self) -> B {
        self.sides[0] | self.sides[1] | self.sides[SHARED]
    }

    #[inline(always)]
    pub fn empty(&self) -> B {
        self.open ^ self.occupied()
    }

    #[inline(always)]
    pub fn own(&self) -> B {
        self.sides[self.mover.index()]
    }

    #[inline(always)]
    pub fn enemy(&self) -> B {
        self.sides[self.mover.other().index()]
    }

    /// The cells that hold one of `contents`, as the mover sees them.
    #[inline(always)]
    pub fn holding(&self, contents: Holding) -> B {
        if contents == Holding::EMPTY {
            return self.empty();
        }
        let if_named = |one: Holding, cells: B| if contents.has(one) { cells } else { B::NONE };
        if_named(Holding::EMPTY, self.empty())
            | if_named(Holding::OWN, self.own())
            | if_named(Holding::ENEMY, self.enemy())
            | if_named(Holding::SHARED, self.sides[SHARED])
    }

    #[inline(always)]
    pub fn pieces(&self, kind: KindCode) -> B {
        kind.among(self.sides[kind.side], &self.planes)
    }

    /// Puts a piece of `kind` on each of `cells` that is empty, and takes it off each that has one.
    #[inline(always)]
    pub fn toggle(&mut self, kind: KindCode, cells: B) {
        self.sides[kind.side] ^= cells;
        for (digit, plane) in self.planes.iter_mut().take(kind.planes.into()).enumerate() {
            if kind.number >> digit & 1 != 0 {
                *plane ^= cells;
            }
        }
    }

    /// Moves whatever stands on one cell to an empty one.
    pub fn shove(&mut self, from: B, to: B) {
        for set in self.sides.iter_mut().chain(&mut self.planes) {
            if set.meets(from) {
                *set ^= from | to;
            }
        }
    }
}
