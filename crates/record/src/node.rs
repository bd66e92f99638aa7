//! One position of a game's tree.

use crate::marks;
use crate::outcome::{EndReason, Outcome};
use serde::{Deserialize, Serialize};
use tablas_catalog::Variant;
use tablas_loader::{State, Turn};
use tablas_rules::{Player, Status};
use tablas_text::{Message, message};

/// Names a node of one record. It stays valid for as long as the record lives. The default is the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct NodeId(usize);

impl NodeId {
    pub(crate) const fn at(index: usize) -> NodeId {
        NodeId(index)
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// A position of a game, and the turn that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    parent: Option<NodeId>,
    children: Vec<NodeId>,
    turn: Turn,
    name: String,
    comment: String,
    marks: Vec<String>,
    depth: u32,
    outcome: Option<Outcome>,
    nesting: usize,
}

impl Node {
    /// The node of a starting position.
    pub(crate) fn root(state: State, status: Status) -> Node {
        let no_turn = Turn {
            steps: Vec::new(),
            after: state,
            status,
        };
        Node::unattached(no_turn, String::new())
    }

    /// A node to come after the present children of this one, whose id is `own_id`.
    pub(crate) fn next_child(&self, own_id: NodeId, turn: Turn, name: String) -> Node {
        let begins_side_line: bool = !self.children.is_empty();
        Node {
            parent: Some(own_id),
            depth: self.depth + 1,
            nesting: self.nesting + usize::from(begins_side_line),
            ..Node::unattached(turn, name)
        }
    }

    fn unattached(turn: Turn, name: String) -> Node {
        Node {
            parent: None,
            children: Vec::new(),
            turn,
            name,
            comment: String::new(),
            marks: Vec::new(),
            depth: 0,
            outcome: None,
            nesting: 0,
        }
    }

    /// The position before; the start has none.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// The main line first, then the side lines.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// Where the line goes on, if it does.
    pub fn main_child(&self) -> Option<NodeId> {
        self.children.first().copied()
    }

    /// The turn that led here. It has no steps at the start, or for a resignation.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The position.
    pub fn state(&self) -> &State {
        &self.turn.after
    }

    /// The turn in notation, which is the same in every language.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same after its number, as a list has it: `3. c4`, or `3... d5` for the second of a pair.
    pub fn numbered_name(&self) -> String {
        let dots: &str = if self.depth % 2 == 1 { "." } else { "..." };
        format!("{}{dots} {}", self.depth.div_ceil(2), self.name)
    }

    /// Whether it is off the main line.
    pub fn is_in_side_line(&self) -> bool {
        self.nesting > 0
    }

    /// What the user wrote about it.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Its marks as they were written, such as `!?` and `$14`.
    pub fn marks(&self) -> &[String] {
        &self.marks
    }

    /// Whether its marks call the turn a mistake.
    pub fn is_marked_bad(&self) -> bool {
        self.marks.iter().any(|mark| marks::is_blame(mark))
    }

    /// Whether its marks leave room for one that does: they do not judge the turn, and are not too many.
    pub fn can_be_marked_bad(&self) -> bool {
        self.marks.len() < marks::MOST_ON_A_TURN && !self.marks.iter().any(|mark| marks::judges_turn(mark))
    }

    /// How many turns lead here.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How the game ended here, if it did.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    /// Who resigns, if this node is a resignation.
    pub fn resigned(&self) -> Option<Player> {
        match *self.outcome()?.reason() {
            EndReason::Resignation { loser } => Some(loser),
            _ => None,
        }
    }

    /// The turn with its marks, for people: `$1` is shown as `!`, and a resignation in words.
    pub fn label(&self, variant: &Variant) -> Message {
        let turn: Message = match self.resigned() {
            Some(player) => message!("record-resigns", player = variant.side(player)),
            None => Message::verbatim(&self.name),
        };
        let signs: String = marks::write(self.marks.iter().map(|mark| marks::as_sign(mark)));
        Message::joined("", [turn, Message::verbatim(signs)])
    }

    /// How many side lines it lies in.
    pub(crate) fn nesting(&self) -> usize {
        self.nesting
    }

    pub(crate) fn set_nesting(&mut self, nesting: usize) {
        self.nesting = nesting;
    }

    pub(crate) fn set_outcome(&mut self, outcome: Option<Outcome>) {
        self.outcome = outcome;
    }

    pub(crate) fn children_mut(&mut self) -> &mut Vec<NodeId> {
        &mut self.children
    }

    pub(crate) fn comment_mut(&mut self) -> &mut String {
        &mut self.comment
    }

    pub(crate) fn marks_mut(&mut self) -> &mut Vec<String> {
        &mut self.marks
    }
}

/// The name of a resignation in notation: `white-resigns`.
pub(crate) fn resignation_name(player: Player) -> String {
    format!("{}-resigns", player.id())
}
