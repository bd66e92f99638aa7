//! Why a try is not a legal step.

use super::way_refusal::{RefusalStage, WayJudge, WayRefusal};
use crate::machine::{Referee, StepAccount};
use crate::names::Namer;
use crate::prose::action_for;
use crate::rulebook::{Duty, Occupant, Proviso, Rulebook, VictimFate};
use tablas_plugin::{Player, Setup, Status};
use tablas_text::{Message, message};

/// A position in which somebody has tried something that is not among the legal steps.
pub(crate) struct TriedStep<'a> {
    namer: Namer<'a>,
    judge: WayJudge<'a>,
    mover: Player,
    duty: Duty,
    /// The cell of the piece that must go on, or where the last step ended.
    focus: Option<u32>,
    legal: Vec<StepAccount>,
}

impl<'a> TriedStep<'a> {
    pub fn new(namer: Namer<'a>, referee: &dyn Referee, state: &[u64]) -> TriedStep<'a> {
        let rules: &Rulebook = namer.rules;
        let setup: Setup = referee.setup_of(state);
        let duty: Duty = match referee.status(state) {
            Status::Playing { phase, .. } => rules.phases().duty(phase),
            Status::Over { .. } => Duty::Pass,
        };
        let legal = referee
            .listed(state)
            .into_iter()
            .filter_map(|step| referee.account(state, step));
        TriedStep {
            namer,
            judge: WayJudge::new(namer, &setup),
            mover: setup.mover,
            duty,
            focus: setup.focus.map(|site| rules.geometry.cell_of(site)),
            legal: legal.collect(),
        }
    }

    pub fn what_is_due(&self) -> Message {
        match self.duty {
            Duty::Step(step) => {
                let action: Message = action_for(self.namer, &self.namer.rules.steps[step], self.mover);
                message!("grid-due-step", action)
            }
            Duty::Chain(_) => message!("grid-due-chain", cell = self.focus.map(|cell| self.name(cell))),
            Duty::Pass => message!("grid-due-pass"),
        }
    }

    /// Why a click on `cell` neither places a piece nor picks one up. A `letter` says which piece was to be placed.
    pub fn why_not_at(&self, cell: u32, letter: Option<char>) -> Message {
        let rules: &Rulebook = self.namer.rules;
        let mut placed: Vec<u8> = self.placed_kinds();
        placed.retain(|&kind| letter.is_none_or(|letter| letter == rules.kind(kind).letter));
        match self.judge.occupant(cell) {
            Occupant::Empty if !placed.is_empty() => {
                let refusal = |&kind: &u8| {
                    let placing = &rules.piece_of(kind).placing;
                    let refusal: Option<WayRefusal> = self.judge.refuse_placing(kind, cell, self.focus);
                    refusal.unwrap_or_else(|| self.refuse_for_what_it_takes(&placing.proviso, cell))
                };
                furthest(placed.iter().map(refusal)).unwrap_or_else(|| self.what_is_due())
            }
            Occupant::Piece(_) if self.moved_kinds().is_empty() && !placed.is_empty() => {
                message!("grid-cell-taken", cell = self.name(cell))
            }
            _ => self.why_not_picked(cell),
        }
    }

    /// Why no step ends on `cell`.
    pub fn why_not_reached(&self, cell: u32, letter: Option<char>) -> Message {
        let moved: Vec<u8> = self.moved_kinds();
        let cells = 0..self.namer.rules.geometry.area();
        let movable: Vec<u32> = cells
            .filter(|&from| matches!(self.judge.occupant(from), Occupant::Piece(kind) if moved.contains(&kind)))
            .collect();
        match (self.duty, self.focus, &movable[..]) {
            (Duty::Chain(_), Some(from), _) => self.why_not_moved(from, cell),
            _ if !self.placed_kinds().is_empty() => self.why_not_at(cell, letter),
            (_, _, &[only]) => self.why_not_moved(only, cell),
            _ => message!("grid-nothing-reaches", cell = self.name(cell), due = self.what_is_due()),
        }
    }

    pub fn why_not_moved(&self, from: u32, to: u32) -> Message {
        let Some(kind) = self.movable_kind(from) else {
            return self.why_not_picked(from);
        };
        let is_chain: bool = matches!(self.duty, Duty::Chain(_));
        let refusals =
            self.namer
                .rules
                .piece_of(kind)
                .moves
                .iter()
                .map(|way| match self.judge.refuse_move(kind, way, from, to) {
                    Some(refusal) => refusal,
                    None if is_chain => WayRefusal::new(RefusalStage::Taking, self.what_is_due()),
                    None => self.refuse_for_what_it_takes(&way.proviso, to),
                });
        furthest(refusals).unwrap_or_else(|| self.why_not_picked(from))
    }

    fn why_not_picked(&self, from: u32) -> Message {
        let cell: String = self.name(from);
        let due: Message = self.what_is_due();
        let kind: u8 = match self.judge.occupant(from) {
            Occupant::Piece(kind) => kind,
            Occupant::Wall => return message!("grid-cell-wall", cell, wall = self.namer.wall()),
            Occupant::Empty | Occupant::Missing => return message!("grid-cell-empty", cell, due),
        };
        let piece: Message = self.namer.kind(kind);
        if self.namer.rules.kind(kind).owner == Some(self.mover.other()) {
            message!("grid-not-yours", piece, cell)
        } else if self.movable_kind(from).is_none() {
            due
        } else if let Some(compulsion) = self.compulsion() {
            compulsion
        } else {
            message!("grid-piece-stuck", piece, cell)
        }
    }

    /// The reason that is left for a way that could end on `cell`.
    fn refuse_for_what_it_takes(&self, proviso: &Proviso, cell: u32) -> WayRefusal {
        let reason: Message = match self.compulsion() {
            Some(compulsion) if !proviso.compulsory => compulsion,
            _ => message!(
                "grid-takes-nothing",
                cell = self.name(cell),
                flips = proviso.has_effect(VictimFate::Flipped)
            ),
        };
        WayRefusal::new(RefusalStage::Taking, reason)
    }

    /// That some other step is compulsory, if one is.
    fn compulsion(&self) -> Option<Message> {
        let step: &StepAccount = self.legal.first().filter(|step| step.is_compulsory)?;
        Some(match step.from {
            Some(from) => message!("grid-compulsory-move", from = self.name(from), to = self.name(step.to)),
            None => message!("grid-compulsory-placing", piece = self.namer.one_of_kind(step.kind)),
        })
    }

    /// The kind on `cell`, if it is one that may move now.
    fn movable_kind(&self, cell: u32) -> Option<u8> {
        let Occupant::Piece(kind) = self.judge.occupant(cell) else {
            return None;
        };
        let may_move: bool = match self.duty {
            Duty::Chain(_) => self.focus == Some(cell),
            _ => self.moved_kinds().contains(&kind),
        };
        may_move.then_some(kind)
    }

    fn moved_kinds(&self) -> Vec<u8> {
        let rules: &Rulebook = self.namer.rules;
        match self.duty {
            Duty::Step(step) => rules.kinds_for(&rules.steps[step].moved, self.mover),
            Duty::Chain(_) | Duty::Pass => Vec::new(),
        }
    }

    fn placed_kinds(&self) -> Vec<u8> {
        let rules: &Rulebook = self.namer.rules;
        match self.duty {
            Duty::Step(step) => rules.kinds_for(&rules.steps[step].placed, self.mover),
            Duty::Chain(_) | Duty::Pass => Vec::new(),
        }
    }

    fn name(&self, cell: u32) -> String {
        self.namer.rules.geometry.name(cell)
    }
}

/// The reason of the way that came nearest to being legal. Between equals, the first counts.
fn furthest(refusals: impl DoubleEndedIterator<Item = WayRefusal>) -> Option<Message> {
    refusals
        .rev()
        .max_by_key(WayRefusal::stage)
        .map(WayRefusal::into_reason)
}
