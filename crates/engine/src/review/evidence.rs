//! What is known of each position of a game so far, and which turns that shows to be mistakes.

use super::judge::Judgement;
use crate::verdict::Verdict;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use tablas_loader::{Failure, Turn};
use tablas_record::{Node, NodeId, Record};
use tablas_rules::{Player, Value};

/// A turn is a mistake if it lowers its player's prospects by this much, on a scale from -1 to 1.
const MISTAKE: f32 = 0.4;

/// A turn that seems to lower them by this much is looked at more closely.
const SUSPICION: f32 = 0.25;

/// To let a win in so many turns go, for a position that shows none, is a mistake even if a long one is left.
const PLAIN_WIN: u16 = 2;

/// One position of a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reviewed {
    /// Its place in the record.
    pub node: NodeId,
    /// Whose verdict this is.
    pub mover: Player,
    /// How the position stands.
    pub verdict: Verdict,
    /// What was wrong with the turn that led here, if anything.
    pub mistake: Option<Mistake>,
    /// Whether the time ran out before that turn had been looked at properly.
    pub is_hurried: bool,
}

impl Reviewed {
    /// White's prospects, from -1 to 1.
    pub fn for_white(&self) -> f32 {
        self.verdict.expectation_for(Player::White, self.mover)
    }
}

/// What should have been played instead of a turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mistake {
    /// The better turn.
    pub better: Turn,
    /// The same, in the game's notation.
    pub name: String,
    /// Whether both it and the turn that was played have a proof.
    pub is_proven: bool,
}

/// A position that is judged.
#[derive(Clone, Debug)]
pub(super) enum Inquest {
    /// One of the game.
    Played(NodeId),
    /// The one that this turn would have given, in place of the turn that leads to the node.
    Instead(NodeId, Turn),
}

/// The judgements so far.
pub(super) struct Evidence<'a> {
    record: &'a Record,
    played: BTreeMap<NodeId, Judgement>,
    instead: BTreeMap<NodeId, (Turn, Judgement)>,
}

impl<'a> Evidence<'a> {
    pub fn new(record: &'a Record) -> Evidence<'a> {
        Evidence {
            record,
            played: BTreeMap::new(),
            instead: BTreeMap::new(),
        }
    }

    pub fn note(&mut self, inquest: Inquest, judgement: Judgement) {
        match inquest {
            Inquest::Played(node) => {
                self.played.insert(node, judgement);
                self.carry_win_back(node);
                for &child in self.record.node(node).children() {
                    self.carry_win_back(child);
                }
            }
            Inquest::Instead(node, turn) => {
                self.instead.insert(node, (turn, judgement));
            }
        }
    }

    /// Whether a longer search could change the verdict on a position of the game.
    pub fn is_open(&self, node: NodeId) -> bool {
        self.played.get(&node).is_none_or(|known| !known.verdict.is_proven())
    }

    /// How far the prospects of whoever played the turn to `node` seem to have fallen, if that is suspiciously far.
    pub fn suspicion_of(&self, node: NodeId) -> Option<f32> {
        let (before, after) = self.around(node)?;
        let fall: f32 = before.verdict.expectation() - after.prospects_of(before.mover);
        (fall >= SUSPICION).then_some(fall)
    }

    /// The position that would show whether the turn to `node` was a mistake, unless that is settled.
    pub fn alternative_to(&self, node: NodeId) -> Option<Inquest> {
        let (before, _) = self.around(node)?;
        let best: &Turn = before
            .best
            .as_ref()
            .filter(|&best| best != self.record.node(node).turn())?;
        let known: Option<&(Turn, Judgement)> = self.instead.get(&node);
        let is_proven: bool = known.is_some_and(|(turn, judgement)| turn == best && judgement.verdict.is_proven());
        (!is_proven && !before.verdict.is_proven()).then(|| Inquest::Instead(node, best.clone()))
    }

    /// Every position that has been judged.
    pub fn summary(&self) -> Result<Vec<Reviewed>, Failure> {
        let mut positions: Vec<Reviewed> = Vec::new();
        for (&node, judgement) in &self.played {
            positions.push(Reviewed {
                node,
                mover: judgement.mover,
                verdict: judgement.verdict,
                mistake: self.mistake_at(node)?,
                is_hurried: judgement.is_hurried || self.is_unexamined(node),
            });
        }
        Ok(positions)
    }

    /// A position from which a turn is proven to win is won too, though in how many turns is not known.
    fn carry_win_back(&mut self, id: NodeId) {
        let node: &Node = self.record.node(id);
        let Some((before, after)) = self.around(id) else { return };
        let wins: bool = after.verdict.is_proven() && after.prospects_of(before.mover) > 0.0;
        if wins
            && !before.verdict.is_proven()
            && let Some(before) = node.parent().and_then(|parent| self.played.get_mut(&parent))
        {
            before.verdict = Verdict::estimate(1.0);
            before.best = Some(node.turn().clone());
        }
    }

    /// Whether the turn to `node` is suspect, and has not been compared with the better one.
    fn is_unexamined(&self, node: NodeId) -> bool {
        self.suspicion_of(node).is_some() && self.alternative_to(node).is_some() && !self.instead.contains_key(&node)
    }

    /// The judgements before and after the turn to `node`.
    fn around(&self, node: NodeId) -> Option<(&Judgement, &Judgement)> {
        let parent: NodeId = self.record.node(node).parent()?;
        self.played.get(&parent).zip(self.played.get(&node))
    }

    fn mistake_at(&self, id: NodeId) -> Result<Option<Mistake>, Failure> {
        let node: &Node = self.record.node(id);
        let (Some(parent), Some((better, is_proven))) = (node.parent(), self.better_than(id)) else {
            return Ok(None);
        };
        let game = self.record.variant().game();
        Ok(Some(Mistake {
            name: game.write_turn(self.record.node(parent).state(), &better.steps)?,
            better: better.clone(),
            is_proven,
        }))
    }

    /// The turn that should have been played in place of the one to `node`, and whether that is proven.
    fn better_than(&self, node: NodeId) -> Option<(&Turn, bool)> {
        let (before, after) = self.around(node)?;
        let player: Player = before.mover;
        let falls_from = |other: &Judgement| other.prospects_of(player) - after.prospects_of(player) >= MISTAKE;
        let best: &Turn = before.best.as_ref()?;
        if best == self.record.node(node).turn() || !falls_from(before) {
            return None;
        }
        if before.verdict.is_proven() {
            // Only a proof counts against a proof, since the turn may keep a win that is too long to be seen.
            let misses_plain_win: bool = matches!(before.verdict, Verdict::Proven(Value::Win(..=PLAIN_WIN)));
            let is_proven: bool = after.verdict.is_proven();
            return (is_proven || (misses_plain_win && !after.is_hurried)).then_some((best, is_proven));
        }

        // Estimates lean towards whoever is to move, so only two with the same mover are fit to be compared.
        let (better, instead) = self.instead.get(&node)?;
        let is_proven: bool = instead.verdict.is_proven() && after.verdict.is_proven();
        falls_from(instead).then_some((better, is_proven))
    }
}
