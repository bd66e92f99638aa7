//! A game: a tree of turns, and a place in it.

use crate::details::Details;
use crate::history::History;
use crate::marks;
use crate::node::{Node, NodeId, resignation_name};
use crate::outcome::Outcome;
use crate::score::Score;
use crate::situation::Situation;
use crate::tree::{NodeTree, Token};
use std::sync::Arc;
use tablas_catalog::{MOST_TURNS, Variant};
use tablas_loader::{Failure, State, Turn};
use tablas_rules::{Player, Status};
use tablas_text::{Message, Say};

/// How deep side lines may lie inside one another.
pub(crate) const DEEPEST_SIDE_LINE: usize = 200;

/// Why a record was not changed.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum RecordError {
    /// The variant that it was to take on plays differently.
    #[say("record-rules-differ")]
    RulesDiffer,
    /// The game has ended at the cursor.
    #[say("record-game-over")]
    GameOver {
        /// How, in the variant's words.
        outcome: Message,
    },
    /// It would have too many turns.
    #[say("record-too-long")]
    TooLong {
        /// The most that a game may have.
        limit: u32,
    },
    /// Its side lines would lie too deep inside one another.
    #[say("record-too-deep")]
    TooDeep {
        /// The deepest that they may.
        limit: usize,
    },
    /// The plugin failed.
    Plugin(#[from] Failure),
}

impl RecordError {
    pub(crate) const TOO_DEEP: RecordError = RecordError::TooDeep {
        limit: DEEPEST_SIDE_LINE,
    };
}

/// A variant, a starting position, and the turns played.
#[derive(Clone, Debug)]
pub struct Record {
    variant: Arc<Variant>,
    tree: NodeTree,
    cursor: NodeId,
    /// Of the line to the cursor.
    history: History,
    details: Details,
}

impl Record {
    /// The node of the starting position.
    pub const START: NodeId = NodeTree::ROOT;

    /// A game with no turns yet.
    pub fn new(variant: Arc<Variant>, start: State) -> Result<Record, Failure> {
        let status: Status = variant.game().status(&start)?;
        let history = History::starting_at(&start);
        let mut root = Node::root(start, status);
        root.set_outcome(history.outcome(&variant, root.state(), status));

        Ok(Record {
            variant,
            tree: NodeTree::new(root),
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
    pub fn restyle(&mut self, variant: &Arc<Variant>) -> Result<(), RecordError> {
        if !self.variant.plays_like(variant) {
            return Err(RecordError::RulesDiffer);
        }
        self.variant = variant.clone();
        Ok(())
    }

    /// The players, the event and the date.
    pub fn details(&self) -> &Details {
        &self.details
    }

    /// The same, to change.
    pub fn details_mut(&mut self) -> &mut Details {
        &mut self.details
    }

    /// One node.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.tree[id]
    }

    /// The node of the starting position.
    pub fn start(&self) -> &Node {
        self.node(Record::START)
    }

    /// The last node of the main line.
    pub fn end(&self) -> &Node {
        let last: Option<NodeId> = self.tree.main_line_from(Record::START).last();
        self.node(last.unwrap_or(Record::START))
    }

    /// Where the user stands.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// The node at the cursor.
    pub fn here(&self) -> &Node {
        self.node(self.cursor)
    }

    /// The position at the cursor.
    pub fn state(&self) -> &State {
        self.here().state()
    }

    /// Who is to move at the cursor, unless the game has ended there.
    pub fn mover(&self) -> Option<Player> {
        let here: &Node = self.here();
        here.turn().status.mover().filter(|_| here.outcome().is_none())
    }

    /// Who makes the first turn. It is White in a game that is over from the start.
    pub fn opener(&self) -> Player {
        self.start().turn().status.mover().unwrap_or(Player::White)
    }

    /// The position at the cursor, with its past.
    pub fn situation(&self) -> Situation {
        Situation::at_node(self.variant.clone(), self.here(), self.history.clone())
    }

    /// Whether the cursor is off the main line.
    pub fn in_side_line(&self) -> bool {
        self.here().is_in_side_line()
    }

    /// Whether it holds nothing that a new game would not.
    pub fn is_blank(&self) -> bool {
        self.is_unplayed() && self.start().state() == self.variant.start()
    }

    /// Whether it holds nothing but a position: no turn, and no words.
    pub fn is_unplayed(&self) -> bool {
        let start: &Node = self.start();
        let has_words: bool = !start.comment().is_empty() || self.details != Details::default();
        start.children().is_empty() && !has_words
    }

    /// How the main line ends, or else the result that was written down.
    pub fn score(&self) -> Option<Score> {
        let on_the_board: Option<Score> = self.end().outcome().map(Outcome::score);
        on_the_board.or(self.details.score())
    }

    /// The nodes from the start through the cursor, and on along the main line from there.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree.line_through(self.cursor)
    }

    /// Every turn and side line, in the order of writing.
    pub fn tokens(&self) -> Vec<Token> {
        self.tree.tokens()
    }

    /// Every node, in the order of writing.
    pub fn nodes(&self) -> Vec<NodeId> {
        let mut nodes: Vec<NodeId> = vec![Record::START];
        for token in self.tokens() {
            if let Token::Turn(id) = token {
                nodes.push(id);
            }
        }
        nodes
    }

    /// All the turns played from the position before a node, its own among them, the main one first.
    /// The start has none.
    pub fn siblings(&self, id: NodeId) -> &[NodeId] {
        let parent: Option<NodeId> = self.node(id).parent();
        parent.map_or(&[], |parent| self.node(parent).children())
    }

    /// The nodes that follow one, along its main line.
    pub fn line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.main_line_from(id).skip(1)
    }

    /// The nodes from the cursor back to the start.
    pub fn way_back(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(self.cursor), |&id| self.node(id).parent())
    }

    /// Moves the cursor, at a cost that grows with the distance alone.
    pub fn go_to(&mut self, target: NodeId) {
        // The cursor and the target climb until they meet. The history then follows the target's way down again.
        let mut meeting: NodeId = target;
        let mut descent: Vec<NodeId> = Vec::new();
        while meeting != self.cursor {
            if self.node(meeting).depth() > self.here().depth() {
                descent.push(meeting);
                meeting = self.node(meeting).parent().unwrap_or(Record::START);
            } else {
                self.history.pop(self.tree[self.cursor].state());
                self.cursor = self.here().parent().unwrap_or(Record::START);
            }
        }

        for id in descent.into_iter().rev() {
            self.history.push(self.tree[id].state());
        }
        self.cursor = target;
    }

    /// Plays a turn of the position at the cursor. A new turn where there is one already starts a side line.
    pub fn play(&mut self, turn: Turn) -> Result<(), RecordError> {
        let name: String = self.variant.game().write_turn(self.state(), &turn.steps)?;
        self.add(turn, name, None)
    }

    /// Ends the game at the cursor.
    pub fn resign(&mut self, player: Player) -> Result<(), RecordError> {
        let no_turn = Turn {
            steps: Vec::new(),
            ..self.here().turn().clone()
        };
        self.add(no_turn, resignation_name(player), Some(Outcome::resignation(player)))
    }

    /// Fails if the game has ended at the cursor.
    pub fn check_goes_on(&self) -> Result<(), RecordError> {
        match self.here().outcome() {
            Some(outcome) => Err(RecordError::GameOver {
                outcome: outcome.message(&self.variant),
            }),
            None => Ok(()),
        }
    }

    fn add(&mut self, turn: Turn, name: String, resignation: Option<Outcome>) -> Result<(), RecordError> {
        self.check_goes_on()?;
        if let Some(known) = self.tree.child_named(self.cursor, &name) {
            self.go_to(known);
            return Ok(());
        }

        let mut node: Node = self.here().next_child(self.cursor, turn, name);
        if self.tree.turns() >= MOST_TURNS as usize {
            return Err(RecordError::TooLong { limit: MOST_TURNS });
        }
        if node.nesting() > DEEPEST_SIDE_LINE {
            return Err(RecordError::TOO_DEEP);
        }

        self.history.push(node.state());
        let on_the_board: Option<Outcome> = self.history.outcome(&self.variant, node.state(), node.turn().status);
        node.set_outcome(resignation.or(on_the_board));
        self.cursor = self.tree.attach(node);
        Ok(())
    }

    /// Makes the line through the cursor the main line.
    pub fn promote(&mut self) -> Result<(), RecordError> {
        let mut promoted: NodeTree = self.tree.clone();
        if promoted.promote(self.cursor) > DEEPEST_SIDE_LINE {
            return Err(RecordError::TOO_DEEP);
        }
        self.tree = promoted;
        Ok(())
    }

    /// Removes the turn at the cursor and all that follows it.
    pub fn cut(&mut self) {
        if let Some(parent) = self.here().parent() {
            let removed: NodeId = self.cursor;
            self.go_to(parent);
            self.tree.detach(removed);
        }
    }

    /// The comment at the cursor.
    pub fn comment_mut(&mut self) -> &mut String {
        self.tree[self.cursor].comment_mut()
    }

    /// Adds to the comment at the cursor, unless it says that already.
    pub(crate) fn append_comment(&mut self, words: &str) {
        let comment: &mut String = self.comment_mut();
        if comment == words {
            return;
        }
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.push_str(words);
    }

    /// Marks the turn that leads to a node as a mistake, unless somebody has judged it already.
    pub fn mark_mistake(&mut self, id: NodeId) {
        if self.node(id).can_be_marked_bad() {
            self.tree[id].marks_mut().insert(0, marks::MISTAKE.to_owned());
        }
    }

    pub(crate) fn marks_mut(&mut self) -> &mut Vec<String> {
        self.tree[self.cursor].marks_mut()
    }
}
