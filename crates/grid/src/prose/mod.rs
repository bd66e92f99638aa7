//! The rules in words, as a player reads them.

mod board;
mod endings;
mod pieces;
mod turn;

pub(crate) use endings::reason_text;
pub(crate) use pieces::{directions, distance};
pub(crate) use turn::{action_for, phases};

use crate::names::Namer;
use tablas_text::Message;

/// The aim, the turn, each piece, and the board. A paragraph that would have nothing to say is left out.
pub(crate) fn paragraphs(namer: Namer<'_>) -> Vec<Message> {
    let mut paragraphs: Vec<Vec<Message>> = vec![endings::sentences(namer), turn::sentences(namer)];
    paragraphs.extend((0..namer.rules.pieces.len()).map(|piece| pieces::sentences(namer, piece)));
    paragraphs.push(board::sentences(namer));

    let said = paragraphs.into_iter().filter(|sentences| !sentences.is_empty());
    said.map(|sentences| Message::joined(" ", sentences)).collect()
}
