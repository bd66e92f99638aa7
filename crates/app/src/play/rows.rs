//! A game as rows of equal height, so that only those in sight need drawing.

use tablas_record::{NodeId, Record, Token};

/// One row of the turn list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnRow {
    /// A numbered pair of turns, of which one may be on another row.
    Turns {
        /// How many side lines it lies in.
        nesting: usize,
        /// The number of the pair.
        number: u32,
        /// The two turns.
        turns: [Option<NodeId>; 2],
    },
    /// A resignation, which is a sentence and needs a whole row.
    Resignation {
        /// How many side lines it lies in.
        nesting: usize,
        /// The position after it.
        node: NodeId,
    },
    /// The comment on a position.
    Comment(NodeId),
}

impl TurnRow {
    /// The rows of a game.
    pub fn all_of(record: &Record) -> Vec<TurnRow> {
        let mut rows: Vec<TurnRow> = Vec::new();
        rows.extend(comment_row(record, Record::START));
        let mut nesting: usize = 0;
        let mut follows_a_turn: bool = false;
        for token in record.tokens() {
            match token {
                Token::Open => nesting += 1,
                Token::Close => nesting -= 1,
                Token::Turn(node) if record.node(node).resigned().is_some() => {
                    rows.push(TurnRow::Resignation { nesting, node });
                    rows.extend(comment_row(record, node));
                }
                Token::Turn(id) => {
                    let depth: u32 = record.node(id).depth();
                    let is_second: bool = depth.is_multiple_of(2);
                    match rows.last_mut() {
                        Some(TurnRow::Turns { turns, .. }) if follows_a_turn && is_second => turns[1] = Some(id),
                        _ => rows.push(TurnRow::Turns {
                            nesting,
                            number: depth.div_ceil(2),
                            turns: if is_second { [None, Some(id)] } else { [Some(id), None] },
                        }),
                    }
                    rows.extend(comment_row(record, id));
                }
            }
            follows_a_turn = matches!(token, Token::Turn(_));
        }
        rows
    }

    /// Whether the turn that leads to this position stands in the row.
    pub fn holds(self, position: NodeId) -> bool {
        match self {
            TurnRow::Turns { turns, .. } => turns.contains(&Some(position)),
            TurnRow::Resignation { node, .. } => node == position,
            TurnRow::Comment(_) => false,
        }
    }
}

fn comment_row(record: &Record, id: NodeId) -> Option<TurnRow> {
    let has_comment: bool = !record.node(id).comment().is_empty();
    has_comment.then_some(TurnRow::Comment(id))
}
