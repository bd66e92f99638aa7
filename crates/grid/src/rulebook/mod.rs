//! A game's rules as plain data, with every name looked up and every default filled in.
//!
//! Directions are White's. A [`Region`] has its cells for each player.

mod endings;
mod pieces;
mod regions;

pub(crate) use endings::{Consequence, Criterion, EndingRule, Figure};
pub(crate) use pieces::{
    Distance, Effect, Gait, Holding, MoveRule, PieceKind, PieceRule, PlacingRule, Promotion, Proviso, VictimFate,
    Victims,
};
pub(crate) use regions::{AreaName, NamedArea, Region, Rim};

use crate::geometry::Geometry;
use tablas_bits::Bits;
use tablas_plugin::{Player, Setup};

/// The reason for a game that ends because a step has no legal way, unless the step gives its own.
pub(crate) const STUCK: &str = "stuck";

/// The reason for a game that ends because both players would skip a whole turn.
pub(crate) const NO_MOVES: &str = "no-moves";

/// The whole of a game's rules.
#[derive(Clone, Debug)]
pub(crate) struct Rulebook {
    pub geometry: Geometry,
    pub start: Setup,
    pub areas: Vec<NamedArea>,
    pub pieces: Vec<PieceRule>,
    /// Each letter of each piece. The host's kinds are these and then the wall.
    pub kinds: Vec<PieceKind>,
    pub steps: Vec<StepRule>,
    /// In the order in which they are tested: wins, losses, draws, and each of those by name.
    pub endings: Vec<EndingRule>,
}

/// One step of a turn.
#[derive(Clone, Debug)]
pub(crate) struct StepRule {
    /// The pieces that it may move.
    pub moved: Vec<usize>,
    /// The pieces that it may place.
    pub placed: Vec<usize>,
    /// What a player comes to who cannot take it; nothing, if it is then skipped.
    pub if_stuck: Option<Consequence>,
    pub reason: String,
}

impl Rulebook {
    /// The host's kind for a wall.
    pub fn wall(&self) -> u8 {
        self.kinds.len() as u8
    }

    /// The kind of `piece` that `player` moves and places.
    pub fn kind_for(&self, piece: usize, player: Player) -> Option<u8> {
        let is_meant = |kind: &PieceKind| kind.piece == piece && kind.owner != Some(player.other());
        self.kinds.iter().position(is_meant).map(|index| index as u8)
    }

    /// The kinds of these `pieces` that `player` moves and places.
    pub fn kinds_for(&self, pieces: &[usize], player: Player) -> Vec<u8> {
        let kinds = pieces.iter().filter_map(|&piece| self.kind_for(piece, player));
        kinds.collect()
    }

    /// The kinds that `ending` counts for `player`.
    pub fn kinds_counted_by(&self, ending: &EndingRule, player: Player) -> Vec<u8> {
        match &ending.pieces {
            Some(pieces) => self.kinds_for(pieces, player),
            None => {
                let owned = (0..self.wall()).filter(|&kind| self.kind(kind).owner == Some(player));
                owned.collect()
            }
        }
    }

    pub fn kind(&self, kind: u8) -> &PieceKind {
        &self.kinds[usize::from(kind)]
    }

    pub fn piece_of(&self, kind: u8) -> &PieceRule {
        &self.pieces[self.kind(kind).piece]
    }

    pub fn is_shared(&self, piece: usize) -> bool {
        self.kinds
            .iter()
            .any(|kind| kind.piece == piece && kind.owner.is_none())
    }

    pub fn is_moved(&self, piece: usize) -> bool {
        self.steps.iter().any(|step| step.moved.contains(&piece))
    }

    pub fn is_placed(&self, piece: usize) -> bool {
        self.steps.iter().any(|step| step.placed.contains(&piece))
    }

    pub fn is_promoted_to(&self, piece: usize) -> bool {
        let mut promotions = self.pieces.iter().filter_map(|other| other.promotion.as_ref());
        promotions.any(|promotion| promotion.to == piece)
    }

    /// Whether enemies can be flipped to become this piece.
    pub fn flips_into(&self, piece: usize) -> bool {
        let rule: &PieceRule = &self.pieces[piece];
        let mut provisos = rule.moves.iter().map(|way| &way.proviso).chain([&rule.placing.proviso]);
        provisos.any(|proviso| proviso.has_effect(VictimFate::Flipped))
    }

    /// How many of a piece stand on the board at the start, of both colours together.
    pub fn count_at_start(&self, piece: usize) -> usize {
        let kinds = self.start.pieces.iter().flatten().filter(|&&kind| kind != self.wall());
        kinds.filter(|&&kind| self.kind(kind).piece == piece).count()
    }

    /// The ways to move that some step offers.
    pub fn moves_in_play(&self) -> impl Iterator<Item = &MoveRule> {
        let moved = (0..self.pieces.len()).filter(|&piece| self.is_moved(piece));
        moved.flat_map(|piece| &self.pieces[piece].moves)
    }

    /// The ways to place that some step offers.
    pub fn placings_in_play(&self) -> impl Iterator<Item = &PlacingRule> {
        let placed = (0..self.pieces.len()).filter(|&piece| self.is_placed(piece));
        placed.map(|piece| &self.pieces[piece].placing)
    }

    /// What the ways of either sort have in common, for each that some step offers.
    pub fn provisos_in_play(&self) -> impl Iterator<Item = &Proviso> {
        let of_moves = self.moves_in_play().map(|way| &way.proviso);
        of_moves.chain(self.placings_in_play().map(|way| &way.proviso))
    }

    /// Every region that a rule names, whether or not a step offers that rule.
    pub fn regions(&self) -> Vec<&Region> {
        let mut regions: Vec<&Region> = Vec::new();
        for piece in &self.pieces {
            regions.extend(piece.moves.iter().filter_map(|way| way.from.as_ref()));
            for proviso in piece
                .moves
                .iter()
                .map(|way| &way.proviso)
                .chain([&piece.placing.proviso])
            {
                regions.extend(proviso.to.iter().chain(&proviso.not_to));
            }
            regions.extend(piece.promotion.iter().map(|promotion| &promotion.on));
        }
        for ending in &self.endings {
            regions.extend(&ending.on);
            if let Criterion::Joins(areas) = &ending.criterion {
                regions.extend(areas);
            }
        }
        regions
    }

    /// Whether a rule names the area with this index.
    pub fn uses_area(&self, area: usize) -> bool {
        let mut names = self.regions().into_iter().flat_map(|region| &region.names);
        names.any(|name| name.named_area() == Some(area))
    }

    /// Whether both players could come to skip a whole turn.
    pub fn skips_every_step(&self) -> bool {
        self.steps.iter().all(|step| step.if_stuck.is_none())
    }

    /// The ids of the host's endings. Several rules may give the same one.
    pub fn reasons(&self) -> Vec<&str> {
        let named = self.endings.iter().map(|ending| ending.name.as_str());
        let stuck = self.steps.iter().filter(|step| step.if_stuck.is_some());
        let no_moves: Option<&str> = self.skips_every_step().then_some(NO_MOVES);

        let mut reasons: Vec<&str> = Vec::new();
        for reason in named.chain(stuck.map(|step| step.reason.as_str())).chain(no_moves) {
            if !reasons.contains(&reason) {
                reasons.push(reason);
            }
        }
        reasons
    }

    /// The host's index for one of the [`reasons`](Self::reasons).
    pub fn reason_index(&self, reason: &str) -> u8 {
        self.reasons().iter().position(|known| *known == reason).unwrap_or(0) as u8
    }

    pub fn phases(&self) -> PhaseNumbers {
        PhaseNumbers {
            steps: self.steps.len() as u8,
            has_chains: self.moves_in_play().any(|way| way.again),
            has_passes: self.steps.last().is_some_and(|step| step.if_stuck.is_none()),
        }
    }

    /// What stands on each cell of the rectangle.
    pub fn occupants(&self, setup: &Setup) -> Vec<Occupant> {
        let mut occupants: Vec<Occupant> = vec![Occupant::Missing; self.geometry.area() as usize];
        for (cell, piece) in self.geometry.cells.indices().zip(&setup.pieces) {
            occupants[cell as usize] = match *piece {
                None => Occupant::Empty,
                Some(kind) if kind == self.wall() => Occupant::Wall,
                Some(kind) => Occupant::Piece(kind),
            };
        }
        occupants
    }
}

/// What one cell of the rectangle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occupant {
    Missing,
    Wall,
    Empty,
    /// Of this kind.
    Piece(u8),
}

/// What the player to move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    /// The step with this index.
    Step(usize),
    /// To go on capturing, in the step with this index.
    Chain(usize),
    Pass,
}

/// The host's phases: each step; then each step's chain, in a game that has chains; then the pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PhaseNumbers {
    steps: u8,
    has_chains: bool,
    has_passes: bool,
}

impl PhaseNumbers {
    #[inline(always)]
    pub fn phase(self, duty: Duty) -> u8 {
        match duty {
            Duty::Step(step) => step as u8,
            Duty::Chain(step) => self.steps + step as u8,
            Duty::Pass => self.steps << u8::from(self.has_chains),
        }
    }

    #[inline(always)]
    pub fn duty(self, phase: u8) -> Duty {
        if phase < self.steps {
            Duty::Step(phase.into())
        } else if phase < self.phase(Duty::Pass) {
            Duty::Chain((phase - self.steps).into())
        } else {
            Duty::Pass
        }
    }

    pub fn has_chains(self) -> bool {
        self.has_chains
    }

    /// The duty of each phase in turn.
    pub fn duties(self) -> impl Iterator<Item = Duty> {
        let count: u8 = self.phase(Duty::Pass) + u8::from(self.has_passes);
        (0..count).map(move |phase| self.duty(phase))
    }
}
