//! What the Play tab shows on its board and above it.

use super::PlayTab;
use crate::board::{Hand, TurnPicture};
use crate::play::advice::FULL_WEIGHT;
use crate::play::review::ReviewRemark;
use tablas_diagram::{Arrow, Marks};
use tablas_engine::{Assessed, Mistake};
use tablas_loader::{Game, State};
use tablas_record::{Node, NodeId, Outcome};
use tablas_rules::{Motion, Player};
use tablas_text::{Language, Message, message};

/// A turn that is named beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointedTurn {
    /// The one that leads to this position of the game.
    Played(NodeId),
    /// One that the analysis expects.
    Expected {
        /// The index of its line.
        line: usize,
        /// Its index in that.
        turn: usize,
    },
}

impl PlayTab {
    /// The line above the board.
    pub fn status(&self) -> Message {
        if self.is_computers_turn() {
            return message!("app-thinking", player = self.game.variant().side(self.mover()));
        }
        self.game.standing()
    }

    /// How the game has just ended, until that is put away.
    pub fn fresh_ending(&self) -> Option<&Outcome> {
        self.game.outcome().filter(|_| self.is_turn_fresh)
    }

    /// White's prospects from -1 to 1, by the result or else by the analysis.
    pub fn white_prospects(&self) -> f32 {
        match (self.game.outcome().map(Outcome::winner), self.adviser.verdict()) {
            (Some(Some(Player::White)), _) => 1.0,
            (Some(Some(Player::Black)), _) => -1.0,
            (None, Some(verdict)) => verdict.expectation_for(Player::White, self.mover()),
            (Some(None), _) | (None, None) => 0.0,
        }
    }

    /// All that is drawn on the board.
    pub fn marks(&self, language: Language) -> Marks {
        let hand: &Hand = self.game.hand();
        let better: Option<Vec<Motion>> = match self.review.remark(self.record()) {
            ReviewRemark::Mistake(node, mistake) if !hand.can_take_back() => self.motions_of_better(node, mistake),
            _ => None,
        };
        let mut marks: Marks = if self.is_computers_turn() || better.is_some() {
            hand.idle_marks()
        } else {
            hand.marks()
        };
        match better {
            // It is the other player's turn, and arrows for that would be taken for the better one.
            Some(better) => marks.better = better,
            None => self.adviser.mark(&self.game, language, &mut marks),
        }
        marks.arrows.extend(Arrow::along(&self.drawn, FULL_WEIGHT));
        marks
    }

    /// The position after a turn, unless that is on the board anyway.
    pub fn picture_of(&self, pointed: PointedTurn) -> Option<TurnPicture> {
        let game: &Game = self.game.variant().game();
        match pointed {
            PointedTurn::Played(id) if id == self.record().cursor() => None,
            PointedTurn::Played(id) => {
                let node: &Node = self.record().node(id);
                let before: &State = self.record().node(node.parent()?).state();
                let caption: Message = message!("app-after-turn", turn = node.numbered_name());
                let picture = TurnPicture::of(game, before, node.turn(), caption).ok();
                picture.filter(|_| node.resigned().is_none())
            }
            PointedTurn::Expected { line, turn } => {
                let Assessed { line: names, play, .. } = self.adviser.analysis()?.turns.get(line)?;
                let earlier = play.get(..turn)?.last();
                let before: &State = earlier.map_or(self.record().state(), |earlier| &earlier.after);
                let caption: Message = message!("app-after-turn", turn = names.get(..=turn)?.join("  "));
                TurnPicture::of(game, before, play.get(turn)?, caption).ok()
            }
        }
    }

    fn motions_of_better(&self, played: &Node, mistake: &Mistake) -> Option<Vec<Motion>> {
        let before: &State = self.record().node(played.parent()?).state();
        let game: &Game = self.game.variant().game();
        game.motions_with_falls(before, &mistake.better.steps).ok()
    }
}
