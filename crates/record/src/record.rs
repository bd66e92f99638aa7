//! A game: a tree of turns, and a place in it.

use crate::details::{Details, Score};
use crate::history::{History, Outcome, Situation};
use crate::marks;
use std::sync::Arc;
use tablas_catalog::{MOST_TURNS, Variant};
use tablas_loader::{Failure, State, Turn};
use tablas_rules::Player;

/// How deep side lines may lie inside one another.
pub(crate) const DEEPEST_SIDE_LINE: usize = 200;

/// A node of one record. It stays valid for as long as the record lives.
pub type NodeId = usize;

/// A position of a game, and the turn that led to it.
#[derive(Clone, Debug)]
pub struct Node {
    /// The position before; the start has none.
    pub parent: Option<NodeId>,
    /// The main line first, then the side lines.
    pub children: Vec<NodeId>,
    /// It has no steps at the start, or for a resignation.
    pub turn: Turn,
    /// The turn as text.
    pub name: String,
    /// What the user wrote about it.
    pub comment: String,
    /// Its marks as they were written, such as `!?` and `$14`.
    pub marks: Vec<String>,
    /// How many turns lead here.
    pub depth: u32,
    /// How the game ended here, if it did.
    pub outcome: Option<Outcome>,
    /// How many side lines it lies in.
    nesting: usize,
}

impl Node {
    /// Who resigns, if this node is a resignation.
    pub fn resigned(&self) -> Option<Player> {
        let is_resignation: bool = self.parent.is_some() && self.turn.steps.is_empty();
        Some(self.outcome.as_ref().filter(|_| is_resignation)?.winner?.other())
    }

    /// The turn with its marks, for people: `$1` is shown as `!`.
    pub fn marked_name(&self) -> String {
        let signs: Vec<String> = self.marks.iter().map(|mark| marks::as_sign(mark).to_owned()).collect();
        self.name.clone() + &marks::write(&signs)
    }
}

/// A variant, a starting position, and the turns played.
#[derive(Clone, Debug)]
pub struct Record {
    variant: Arc<Variant>,
    nodes: Vec<Node>,
    cursor: NodeId,
    /// Of the line to the cursor.
    history: History,
    details: Details,
}

pub(crate) fn resignation(player: Player) -> String {
    format!("{}-resigns", player.id())
}

impl Record {
    /// The node of the starting position.
    pub const START: NodeId = 0;

    /// A game with no turns yet.
    pub fn new(variant: Arc<Variant>, start: State) -> Result<Record, Failure> {
        let situation = Situation::new(variant, start)?;
        let outcome = situation.outcome();
        let Situation {
            variant,
            state,
            status,
            history,
            ..
        } = situation;
        let (turn, name, comment) = (
            Turn {
                steps: Vec::new(),
                after: state,
                status,
            },
            String::new(),
            String::new(),
        );
        let root = Node {
            parent: None,
            children: Vec::new(),
            turn,
            name,
            comment,
            marks: Vec::new(),
            depth: 0,
            outcome,
            nesting: 0,
        };
        Ok(Record {
            variant,
            nodes: vec![root],
            cursor: Record::START,
            history,
            details: Details::default(),
        })
    }

    /// A game at its variant's own start.
    pub fn at_start(variant: &Arc<Variant>) -> Result<Record, Failure> {
        Record::new(variant.clone(), variant.start().clone())
    }

    /// The rules that it is played under.
    pub fn variant(&self) -> &Arc<Variant> {
        &self.variant
    }

    /// Takes on another name and look, if `variant` plays the same.
    pub fn restyle(&mut self, variant: &Arc<Variant>) -> Result<(), String> {
        if !self.variant.plays_like(variant) {
            return Err("a game in progress keeps its rules".to_owned());
        }
        self.variant = variant.clone();
        Ok(())
    }

    /// One node.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }

    /// Where the user stands.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The node at the cursor.
    pub fn here(&self) -> &Node {
        &self.nodes[self.cursor]
    }

    /// The position at the cursor.
    pub fn state(&self) -> &State {
        &self.here().turn.after
    }

    /// Who is to move at the cursor, unless the game has ended there.
    pub fn mover(&self) -> Option<Player> {
        self.here()
            .turn
            .status
            .mover()
            .filter(|_| self.here().outcome.is_none())
    }

    /// The position at the cursor, with its past.
    pub fn situation(&self) -> Situation {
        let (variant, history) = (self.variant.clone(), self.history.clone());
        let here: &Node = self.here();
        Situation {
            variant,
            state: self.state().clone(),
            status: here.turn.status,
            history,
            resigned: here.resigned(),
        }
    }

    /// Whether it holds nothing that a new game would not.
    pub fn is_blank(&self) -> bool {
        let root = &self.nodes[Record::START];
        let has_words: bool = !root.comment.is_empty() || self.details != Details::default();
        root.children.is_empty() && !has_words && root.turn.after == *self.variant.start()
    }

    /// The players, the event and the date.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The same, to change.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// The last node of the main line.
    pub fn end(&self) -> &Node {
        let main_line = std::iter::successors(Some(Record::START), |&id| self.nodes[id].children.first().copied());
        &self.nodes[main_line.last().unwrap_or(Record::START)]
    }

    /// How the main line ends, or else the result that was written down.
    pub fn score(&self) -> Option<Score> {
        let on_the_board = self
            .end()
            .outcome
            .as_ref()
            .map(|outcome| outcome.winner.map_or(Score::Drawn, Score::Won));
        on_the_board.or(self.details.score())
    }

    /// The nodes from the start through the cursor, and on along the main line from there.
    pub fn line(&self) -> Vec<NodeId> {
        let mut line: Vec<NodeId> = std::iter::successors(Some(self.cursor), |&id| self.nodes[id].parent).collect();
        line.reverse();
        let next = |&id: &NodeId| self.nodes[id].children.first().copied();
        line.extend(std::iter::successors(next(&self.cursor), next));
        line
    }

    /// Moves the cursor, at a cost that grows with the distance alone.
    pub fn go_to(&mut self, target: NodeId) {
        let (mut meeting, mut descent) = (target, Vec::new());
        while meeting != self.cursor {
            if self.nodes[meeting].depth > self.here().depth {
                descent.push(meeting);
                meeting = self.nodes[meeting].parent.unwrap_or(Record::START);
            } else {
                self.history.pop(&self.nodes[self.cursor].turn.after);
                self.cursor = self.here().parent.unwrap_or(Record::START);
            }
        }
        descent
            .iter()
            .for_each(|&id| self.history.push(&self.nodes[id].turn.after));
        self.cursor = target;
    }

    /// Plays a turn of the position at the cursor. A new turn where there is one already starts a side line.
    pub fn play(&mut self, turn: Turn) -> Result<(), String> {
        let name = self.variant.game().write_turn(self.state(), &turn.steps)?;
        self.add(turn, name, None)
    }

    /// Ends the game at the cursor.
    pub fn resign(&mut self, player: Player) -> Result<(), String> {
        let outcome = Outcome::resignation(player);
        self.add(
            Turn {
                steps: Vec::new(),
                ..self.here().turn.clone()
            },
            resignation(player),
            Some(outcome),
        )
    }

    fn add(&mut self, turn: Turn, name: String, outcome: Option<Outcome>) -> Result<(), String> {
        let (here, id) = (self.here(), self.nodes.len());
        if let Some(outcome) = &here.outcome {
            return Err(format!("the game is over ({outcome})"));
        }
        if let Some(&known) = here.children.iter().find(|&&child| self.nodes[child].name == name) {
            self.go_to(known);
            return Ok(());
        }
        let (depth, nesting) = (here.depth + 1, here.nesting + usize::from(!here.children.is_empty()));
        if id > MOST_TURNS as usize {
            return Err(format!("the game is too long; the limit is {MOST_TURNS} turns"));
        }
        if nesting > DEEPEST_SIDE_LINE {
            return Err(too_deep());
        }
        self.history.push(&turn.after);
        let outcome = outcome.or_else(|| self.history.outcome(&self.variant, &turn.after, turn.status));
        let (parent, children, comment) = (Some(self.cursor), Vec::new(), String::new());
        self.nodes.push(Node {
            parent,
            children,
            turn,
            name,
            comment,
            marks: Vec::new(),
            depth,
            outcome,
            nesting,
        });
        self.nodes[self.cursor].children.push(id);
        self.cursor = id;
        Ok(())
    }

    /// The comment at the cursor.
    pub fn comment_mut(&mut self) -> &mut String {
        &mut self.nodes[self.cursor].comment
    }

    pub(crate) fn marks_mut(&mut self) -> &mut Vec<String> {
        &mut self.nodes[self.cursor].marks
    }

    /// Whether the cursor is off the main line.
    pub fn in_side_line(&self) -> bool {
        self.here().nesting > 0
    }

    /// Makes the line through the cursor the main line.
    pub fn promote(&mut self) -> Result<(), String> {
        let mut promoted = self.clone();
        for pair in self.line().windows(2) {
            promoted.nodes[pair[0]].children.sort_by_key(|&child| child != pair[1]);
        }
        if promoted.renest() > DEEPEST_SIDE_LINE {
            return Err(too_deep());
        }
        *self = promoted;
        Ok(())
    }

    /// Removes the turn at the cursor and all that follows it.
    pub fn cut(&mut self) {
        if let Some(parent) = self.here().parent {
            let gone = self.cursor;
            self.go_to(parent);
            self.nodes[parent].children.retain(|&child| child != gone);
            self.renest();
        }
    }

    /// Works out each node's nesting again, and returns the deepest.
    fn renest(&mut self) -> usize {
        let (mut waiting, mut deepest) = (vec![(Record::START, 0)], 0);
        while let Some((id, nesting)) = waiting.pop() {
            (self.nodes[id].nesting, deepest) = (nesting, nesting.max(deepest));
            waiting.extend(
                self.nodes[id]
                    .children
                    .iter()
                    .enumerate()
                    .map(|(at, &child)| (child, nesting + at.min(1))),
            );
        }
        deepest
    }
}

pub(crate) fn too_deep() -> String {
    format!("side lines are nested too deep; the limit is {DEEPEST_SIDE_LINE}")
}
