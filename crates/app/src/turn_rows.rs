//! A game as rows of equal height, so that only those in sight need drawing.

use crate::play::Play;
use tablas_record::{NodeId, Record, Token};

/// One row of the turn list.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The comment on a position.
    Comment(NodeId),
}

impl Play {
    /// A number that is the same for as long as the rows are.
    pub fn rows_stamp(&self) -> u64 {
        self.edits
    }

    /// The rows of the game.
    pub fn rows(&self) -> Vec<TurnRow> {
        let record = self.game.record();
        let comment = |id: NodeId| (!record.node(id).comment().is_empty()).then_some(TurnRow::Comment(id));
        let (mut rows, mut nesting, mut continues) = (Vec::from_iter(comment(Record::START)), 0, false);
        for token in record.tokens() {
            match token {
                Token::Open => nesting += 1,
                Token::Close => nesting -= 1,
                Token::Turn(id) => {
                    let depth = record.node(id).depth();
                    match rows.last_mut() {
                        Some(TurnRow::Turns { turns: [_, second], .. }) if continues && depth.is_multiple_of(2) => {
                            *second = Some(id)
                        }
                        _ => {
                            let turns = if depth.is_multiple_of(2) {
                                [None, Some(id)]
                            } else {
                                [Some(id), None]
                            };
                            rows.push(TurnRow::Turns {
                                nesting,
                                number: depth.div_ceil(2),
                                turns,
                            });
                        }
                    }
                    rows.extend(comment(id));
                }
            }
            continues = matches!(token, Token::Turn(_));
        }
        rows
    }
}
