//! A record on a board that can be played on. The game, a puzzle and a variant's preview each have one.

use crate::hand::{Animation, Hand, stamp};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_loader::{Failure, Turn};
use tablas_record::{Details, NodeId, Record};
use tablas_rules::{Motion, Site, Status, Step};

/// A record, and the turn being made in it.
#[derive(Clone, Debug)]
pub struct Playing {
    record: Record,
    /// The position on show.
    pub hand: Hand,
    /// What has just moved.
    pub animation: Animation,
    /// Changes whenever the record or its cursor does.
    pub stamp: u64,
}

fn fresh_hand(record: &Record) -> Result<Hand, Failure> {
    let (here, mut last) = (record.here(), Vec::new());
    if let Some(parent) = here.parent() {
        let gestures = record
            .variant()
            .game()
            .gestures_along(&record.node(parent).turn().after, &here.turn().steps)?;
        last.extend(gestures.into_iter().flat_map(|gesture| gesture.motions));
    }
    Hand::new(
        record.variant(),
        Turn {
            steps: Vec::new(),
            ..here.turn().clone()
        },
        here.outcome().is_none(),
        last,
    )
}

impl Playing {
    pub(crate) fn new(record: Record) -> Result<Playing, Failure> {
        Ok(Playing {
            hand: fresh_hand(&record)?,
            record,
            animation: Animation::default(),
            stamp: stamp(),
        })
    }

    /// A new game of `variant`.
    pub(crate) fn begin(variant: &Arc<Variant>) -> Result<Playing, Failure> {
        Playing::new(Record::at_start(variant)?)
    }

    /// The game.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Its rules.
    pub fn variant(&self) -> &Arc<Variant> {
        self.record.variant()
    }

    /// Changes the record, and shows where that leaves it even if the change failed half-way.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Record) -> Result<(), String>) -> Result<(), String> {
        let result = change(&mut self.record);
        (self.stamp, self.animation) = (stamp(), Animation::default());
        // If the plugin fails on the new position, the steps of the old one must not be offered in it.
        self.hand.gestures.clear();
        self.hand = fresh_hand(&self.record)?;
        result
    }

    pub(crate) fn comment_mut(&mut self) -> &mut String {
        self.record.comment_mut()
    }

    pub(crate) fn details_mut(&mut self) -> &mut Details {
        self.record.details_mut()
    }

    /// Shows the last turn being made.
    pub(crate) fn replay(&mut self) {
        self.animation = Animation::of(self.hand.last.clone());
    }

    /// Plays a whole turn.
    pub(crate) fn play(&mut self, turn: Turn) -> Result<(), String> {
        self.change(|record| Ok(record.play(turn)?)).map(|()| self.replay())
    }

    /// Shows another position of the game.
    pub(crate) fn go_to(&mut self, node: NodeId) -> Result<(), String> {
        let forwards = self.record.node(node).parent() == Some(self.record.cursor());
        self.change(|record| {
            record.go_to(node);
            Ok(())
        })?;
        if forwards {
            self.replay();
        }
        Ok(())
    }

    /// Takes back the half-played turn, or puts down the piece in hand.
    pub fn take_back(&mut self) -> Result<(), String> {
        (self.hand, self.animation) = (fresh_hand(&self.record)?, Animation::default());
        Ok(())
    }

    /// Handles a click, and says whether it finished a turn.
    pub(crate) fn click(&mut self, site: Site) -> Result<bool, String> {
        if let Some(outcome) = self.record.here().outcome() {
            return Err(format!("the game is over. {}", outcome.message(self.variant())));
        }
        self.hand.click(site)?.map_or(Ok(false), |step| self.step(step))
    }

    /// Takes one of the hand's steps, and says whether it finished a turn.
    pub(crate) fn step(&mut self, step: Step) -> Result<bool, String> {
        let gesture = self
            .hand
            .gestures
            .iter()
            .find(|gesture| gesture.step == step)
            .ok_or("that step is not legal now")?;
        let (mut turn, motions): (Turn, Vec<Motion>) = (self.hand.so_far.clone(), gesture.motions.clone());
        turn.status = self.variant().game().play(&mut turn.after, step)?;
        turn.steps.push(step);
        let finished = turn.status.mover() != self.record.mover();
        if finished {
            self.change(|record| Ok(record.play(turn)?))?;
        } else {
            let earlier = if self.hand.is_midway() {
                &self.hand.last[..]
            } else {
                &[]
            };
            self.hand = Hand::new(self.record.variant(), turn, true, [earlier, &motions].concat())?;
        }
        self.animation = Animation::of(motions);
        Ok(finished)
    }

    /// Whose turn it is and what is due, or who won and why.
    pub fn standing(&self) -> String {
        match (self.record.here().outcome(), self.hand.so_far.status) {
            (None, Status::Playing { mover, phase }) => self.variant().game().due(mover, phase).to_string(),
            (outcome, _) => outcome
                .map(|end| end.message(self.variant()).to_string())
                .unwrap_or_default(),
        }
    }
}
