//! The nodes of a game, and the lines through them. It knows nothing of the rules.

use crate::node::{Node, NodeId};
use std::ops::{Index, IndexMut};

/// A part of a game, in the order in which it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A turn.
    Turn(NodeId),
    /// A side line begins, in place of the turn before it.
    Open,
    /// It ends.
    Close,
}

/// Every node that a game has had. One that is cut off keeps its place, so that no id goes stale.
#[derive(Clone, Debug)]
pub(crate) struct NodeTree {
    nodes: Vec<Node>,
}

impl NodeTree {
    pub const ROOT: NodeId = NodeId::at(0);

    pub fn new(root: Node) -> NodeTree {
        NodeTree { nodes: vec![root] }
    }

    /// How many turns have been added, side lines included.
    pub fn turns(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Adds a node as the last child of its parent.
    pub fn attach(&mut self, node: Node) -> NodeId {
        let id = NodeId::at(self.nodes.len());
        if let Some(parent) = node.parent() {
            self[parent].children_mut().push(id);
        }
        self.nodes.push(node);
        id
    }

    /// Takes a node, and all that follows it, out of the game.
    pub fn detach(&mut self, id: NodeId) {
        if let Some(parent) = self[id].parent() {
            self[parent].children_mut().retain(|&child| child != id);
            self.renest();
        }
    }

    /// The child of `parent` whose turn has this name.
    pub fn child_named(&self, parent: NodeId, name: &str) -> Option<NodeId> {
        let mut children = self[parent].children().iter().copied();
        children.find(|&child| self[child].name() == name)
    }

    /// `id`, and then the main line from there.
    pub fn main_line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].main_child())
    }

    /// The nodes from the root through `id`, and on along the main line from there.
    pub fn line_through(&self, id: NodeId) -> Vec<NodeId> {
        let ancestors = std::iter::successors(self[id].parent(), |&id| self[id].parent());
        let mut line: Vec<NodeId> = ancestors.collect();
        line.reverse();
        line.extend(self.main_line_from(id));
        line
    }

    /// Makes the line through `id` the main line, and returns how deep the side lines then lie.
    pub fn promote(&mut self, id: NodeId) -> usize {
        for &[parent, promoted] in self.line_through(id).array_windows() {
            // The sort is stable, so the other children keep their order.
            self[parent].children_mut().sort_by_key(|&child| child != promoted);
        }
        self.renest()
    }

    /// Works out each node's nesting again, and returns the deepest.
    fn renest(&mut self) -> usize {
        let mut deepest: usize = 0;
        let mut waiting: Vec<NodeId> = vec![NodeTree::ROOT];
        while let Some(parent) = waiting.pop() {
            let nesting: usize = self[parent].nesting();
            deepest = deepest.max(nesting);

            for (place, child) in self[parent].children().to_vec().into_iter().enumerate() {
                let begins_side_line: bool = place > 0;
                self[child].set_nesting(nesting + usize::from(begins_side_line));
                waiting.push(child);
            }
        }
        deepest
    }

    /// Every turn and side line, in the order of writing.
    pub fn tokens(&self) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        self.push_tokens_after(NodeTree::ROOT, &mut tokens);
        tokens
    }

    /// It recurses only into side lines, whose depth is limited.
    fn push_tokens_after(&self, mut id: NodeId, tokens: &mut Vec<Token>) {
        while let Some((&main, side_lines)) = self[id].children().split_first() {
            tokens.push(Token::Turn(main));
            for &side_line in side_lines {
                tokens.push(Token::Open);
                tokens.push(Token::Turn(side_line));
                self.push_tokens_after(side_line, tokens);
                tokens.push(Token::Close);
            }
            id = main;
        }
    }
}

impl Index<NodeId> for NodeTree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }
}

impl IndexMut<NodeId> for NodeTree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }
}
