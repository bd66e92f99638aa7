//! A record, and the turn being made in it.

use super::animation::Animation;
use super::hand::Hand;
use super::input::{BoardAction, BoardInput, PointerButton};
use crate::error::AppError;
use crate::stamp::Stamp;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::Arrow;
use tablas_loader::{Failure, Turn};
use tablas_record::{Details, Node, NodeId, Outcome, Record};
use tablas_rules::{Gesture, Motion, Player, Setup, Site, Status, Step};
use tablas_text::{Message, message};

/// Whether an action on the board has finished a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnProgress {
    Unfinished,
    Finished,
}

/// A game that can be played on.
#[derive(Clone, Debug)]
pub struct LiveGame {
    /// Shared with the jobs and the saves that are at work on it, and copied only if it changes meanwhile.
    record: Arc<Record>,
    hand: Hand,
    animation: Animation,
    /// Changes whenever the turns or the cursor do.
    stamp: Stamp,
}

impl LiveGame {
    pub(crate) fn new(record: Record) -> Result<LiveGame, Failure> {
        Ok(LiveGame {
            hand: hand_at_cursor(&record)?,
            record: Arc::new(record),
            animation: Animation::default(),
            stamp: Stamp::fresh(),
        })
    }

    pub(crate) fn at_start(variant: &Arc<Variant>) -> Result<LiveGame, Failure> {
        LiveGame::new(Record::at_start(variant)?)
    }

    /// The game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Its rules.
    pub fn variant(&self) -> &Arc<Variant> {
        self.record.variant()
    }

    /// The position on show, with the half-played turn.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// What has just moved.
    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    /// How the game has ended in the position on show, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.record.here().outcome()
    }

    /// Whose turn it is and what is due, or who won and why.
    pub fn standing(&self) -> Message {
        let setup: &Setup = self.hand.setup();
        match (self.outcome(), self.hand.so_far().status) {
            (Some(outcome), _) => outcome.message(self.variant()),
            (None, Status::Playing { mover, .. }) if self.hand.connected_player() == Some(mover.other()) => {
                message!("app-connected", player = self.variant().side(mover.other()))
            }
            // A step that is skipped is still the setup's phase, but not the one that is due.
            (None, Status::Playing { mover, phase }) => self.variant().game().due(mover, phase),
            (None, Status::Over { .. }) => self.variant().game().due(setup.mover, setup.phase),
        }
    }

    /// Whom that is about: the mover or the winner.
    pub fn player_in_focus(&self) -> Option<Player> {
        match self.outcome() {
            Some(outcome) => outcome.winner(),
            None => Some(self.hand.setup().mover),
        }
    }

    pub(crate) fn shared_record(&self) -> Arc<Record> {
        self.record.clone()
    }

    pub(crate) fn stamp(&self) -> Stamp {
        self.stamp
    }

    pub(crate) fn set_comment(&mut self, comment: String) {
        *Arc::make_mut(&mut self.record).comment_mut() = comment;
    }

    pub(crate) fn mark_mistake(&mut self, node: NodeId) {
        Arc::make_mut(&mut self.record).mark_mistake(node);
    }

    pub(crate) fn details_mut(&mut self) -> &mut Details {
        Arc::make_mut(&mut self.record).details_mut()
    }

    /// Changes the record, and shows where that leaves it even if the change failed half-way.
    pub(crate) fn change<T>(&mut self, change: impl FnOnce(&mut Record) -> T) -> Result<T, Failure> {
        let result: T = change(Arc::make_mut(&mut self.record));
        self.stamp = Stamp::fresh();
        // If the plugin fails on the new position, the steps of the old one must not be offered in it.
        self.hand.offer_nothing();
        self.take_back()?;
        Ok(result)
    }

    /// These steps have been played once already. Should the plugin fail on them now, they are merely not shown moving.
    pub(crate) fn animate_last_turn(&mut self) {
        let here: &Node = self.record.here();
        let of_turn = |parent: NodeId| {
            Animation::of(
                self.variant().game(),
                self.record.node(parent).state(),
                &here.turn().steps,
            )
            .ok()
        };
        self.animation = here.parent().and_then(of_turn).unwrap_or_default();
    }

    /// Plays a whole turn.
    pub(crate) fn play(&mut self, turn: Turn) -> Result<(), AppError> {
        self.change(|record| record.play(turn))??;
        self.animate_last_turn();
        Ok(())
    }

    /// Shows another position of the game.
    pub(crate) fn go_to(&mut self, node: NodeId) -> Result<(), Failure> {
        let is_next: bool = self.record.node(node).parent() == Some(self.record.cursor());
        self.change(|record| record.go_to(node))?;
        if is_next {
            self.animate_last_turn();
        }
        Ok(())
    }

    pub(crate) fn take_back(&mut self) -> Result<(), Failure> {
        self.animation = Animation::default();
        self.hand = hand_at_cursor(&self.record)?;
        Ok(())
    }

    pub(crate) fn handle(&mut self, action: BoardAction) -> Result<TurnProgress, AppError> {
        match action {
            BoardAction::Input(input) => match self.site_meant_by(input) {
                Some(site) => self.click(site),
                None => Ok(TurnProgress::Unfinished),
            },
            BoardAction::Step(step) => self.step(step),
            BoardAction::TakeKind(kind) => {
                self.hand.take_kind(kind);
                Ok(TurnProgress::Unfinished)
            }
            BoardAction::TakeBack => {
                self.take_back()?;
                Ok(TurnProgress::Unfinished)
            }
        }
    }

    /// What those of a turn's `steps` move that are still to be made, if it begins with those in hand.
    pub(crate) fn motions_left(&self, steps: &[Step]) -> Vec<Motion> {
        let so_far: &Turn = self.hand.so_far();
        let rest: &[Step] = steps.strip_prefix(&so_far.steps[..]).unwrap_or(&[]);
        let motions = self.variant().game().motions_with_falls(&so_far.after, rest);
        motions.unwrap_or_default()
    }

    /// Arrows for what is left of a turn.
    pub(crate) fn arrows_for(&self, steps: &[Step], weight: f32) -> Vec<Arrow> {
        Arrow::along(&self.motions_left(steps), weight).collect()
    }

    /// Whether an action is a try at making a step.
    pub(crate) fn is_a_try(&self, action: BoardAction) -> bool {
        match action {
            BoardAction::Input(input) => self.site_meant_by(input).is_some(),
            BoardAction::Step(_) => true,
            BoardAction::TakeKind(_) | BoardAction::TakeBack => false,
        }
    }

    /// The click that an input stands for: a drag is one where it begins, and one where it ends.
    fn site_meant_by(&self, input: BoardInput) -> Option<Site> {
        if !input.fits(self.hand.setup().pieces.len()) {
            return None;
        }
        match input {
            BoardInput::Click(site) => Some(site),
            BoardInput::Grab(drag) if drag.button == PointerButton::Main => {
                let picks_up: bool = self.hand.is_filled(drag.from) && self.hand.selected() != Some(drag.from);
                picks_up.then_some(drag.from)
            }
            BoardInput::Release(drag, Some(to)) if drag.button == PointerButton::Main => {
                let puts_down: bool = drag.carries && to != drag.from;
                let is_slow_click: bool = !drag.carries && to == drag.from && !self.hand.is_filled(to);
                (puts_down || is_slow_click).then_some(to)
            }
            _ => None,
        }
    }

    fn click(&mut self, site: Site) -> Result<TurnProgress, AppError> {
        if let Some(outcome) = self.outcome() {
            let outcome: Message = outcome.message(self.variant());
            return Err(AppError::GameOver { outcome });
        }
        match self.hand.click(site)? {
            Some(step) => self.step(step),
            None => Ok(TurnProgress::Unfinished),
        }
    }

    fn step(&mut self, step: Step) -> Result<TurnProgress, AppError> {
        let gesture: Option<&Gesture> = self.hand.gestures().iter().find(|gesture| gesture.step == step);
        let motions: Vec<Motion> = gesture.ok_or(AppError::StepNotOffered)?.motions.clone();
        let mut turn: Turn = self.hand.so_far().clone();
        let animation = Animation::of(self.variant().game(), &turn.after, &[step])?;
        turn.status = self.variant().game().play(&mut turn.after, step)?;
        turn.steps.push(step);

        let progress: TurnProgress = if turn.status.mover() == self.record.mover() {
            let earlier: &[Motion] = if self.hand.is_midway() {
                self.hand.last_motions()
            } else {
                &[]
            };
            self.hand = Hand::open(self.variant().game(), turn, [earlier, &motions].concat())?;
            TurnProgress::Unfinished
        } else {
            self.change(|record| record.play(turn))??;
            TurnProgress::Finished
        };
        self.animation = animation;
        Ok(progress)
    }
}

fn hand_at_cursor(record: &Record) -> Result<Hand, Failure> {
    let game = record.variant().game();
    let here: &Node = record.here();
    let mut last_motions: Vec<Motion> = Vec::new();
    if let Some(parent) = here.parent() {
        for gesture in game.gestures_along(&record.node(parent).turn().after, &here.turn().steps)? {
            last_motions.extend(gesture.motions);
        }
    }
    let no_step_yet = Turn {
        steps: Vec::new(),
        ..here.turn().clone()
    };
    match here.outcome() {
        Some(_) => Hand::closed(game, no_step_yet, last_motions),
        None => Hand::open(game, no_step_yet, last_motions),
    }
}
