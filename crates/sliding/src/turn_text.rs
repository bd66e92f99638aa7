//! Turns as text: `c4,a1-a4` is where the neutron stops and then the soldier's move. Either may stand alone.

use crate::board::SlidingBoard;
use crate::config::SlidingConfig;
use crate::explain::{IllegalSlide, why_not_moved};
use crate::names;
use crate::position::BitPosition;
use crate::steps::PieceMove;
use tablas_bits::Bits;
use tablas_game_text::Voice;
use tablas_plugin::{Player, Step, grid};
use tablas_text::{Message, message};

/// What may lie between squares, besides white space.
const PUNCTUATION: [char; 4] = [',', '-', '–', '—'];

/// Why text is not a legal turn. Squares are given by name, and `last` is the board's top right one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SlidingTurnError {
    NotASquare {
        text: String,
        last: String,
    },
    OffTheBoard {
        square: String,
        last: String,
    },
    NotAWholeTurn,
    NotASoldierMove,
    SoldierAfterTheEnd {
        stop: String,
    },
    SoldierMissing {
        stop: String,
    },
    Illegal(IllegalSlide),
    /// Illegal, and looks as if the ranks were numbered from the top, as some servers do.
    UpsideDown(IllegalSlide),
}

impl SlidingTurnError {
    pub fn message(&self, voice: &Voice, mover: Player) -> Message {
        let neutron: Message = names::neutron(voice);
        let soldier: Message = names::soldier(voice, mover);
        match self {
            Self::NotASquare { text, last } => message!("sliding-not-a-square", text, last),
            Self::OffTheBoard { square, last } => message!("sliding-off-the-board", square, last),
            Self::NotAWholeTurn => message!("sliding-not-a-whole-turn", neutron, soldier),
            Self::NotASoldierMove => message!("sliding-not-a-soldier-move", soldier),
            Self::SoldierAfterTheEnd { stop } => message!("sliding-soldier-after-the-end", neutron, soldier, stop),
            Self::SoldierMissing { stop } => message!("sliding-soldier-missing", neutron, soldier, stop),
            Self::Illegal(reason) => reason.message(voice, mover),
            Self::UpsideDown(reason) => {
                let reason: Message = reason.message(voice, mover);
                message!("sliding-upside-down", reason, white = voice.side(Player::White))
            }
        }
    }
}

/// Writes steps that begin with the neutron on the square `neutron`.
pub(crate) fn write_turn(config: &SlidingConfig, neutron: u32, steps: &[Step]) -> String {
    let mut parts: Vec<String> = Vec::new();
    for &step in steps {
        let PieceMove { from, to } = PieceMove::of(step);
        if parts.is_empty() && from == neutron {
            parts.push(config.name(to));
        } else {
            parts.push(format!("{}-{}", config.name(from), config.name(to)));
        }
    }
    parts.join(",")
}

pub(crate) fn read_turn<B: Bits>(
    board: &SlidingBoard<B>,
    mut position: BitPosition<B>,
    text: &str,
) -> Result<Vec<Step>, SlidingTurnError> {
    let mover: Player = position.mover;
    let turn_goes_on = |position: &BitPosition<B>| board.status_of(position).mover() == Some(mover);
    let neutron_square = |position: &BitPosition<B>| board.config.name(position.neutron.first());

    let squares: Vec<u32> = read_squares(&board.config, text)?;
    let mut steps: Vec<Step> = Vec::new();
    for step in pair_up(board, &position, &squares)? {
        if !turn_goes_on(&position) {
            let stop: String = neutron_square(&position);
            return Err(SlidingTurnError::SoldierAfterTheEnd { stop });
        }
        if !board.is_legal(&position, step) {
            return Err(refusal(board, &position, step));
        }
        steps.push(step.step());
        position = board.after(&position, step);
    }

    if turn_goes_on(&position) {
        let stop: String = neutron_square(&position);
        return Err(SlidingTurnError::SoldierMissing { stop });
    }
    Ok(steps)
}

/// The moves that a turn's squares stand for. The neutron's own square may be left out.
fn pair_up<B: Bits>(
    board: &SlidingBoard<B>,
    position: &BitPosition<B>,
    squares: &[u32],
) -> Result<Vec<PieceMove>, SlidingTurnError> {
    let step = |from: u32, to: u32| PieceMove { from, to };
    let neutron: u32 = position.neutron.first();
    match *squares {
        [from, to] => Ok(vec![step(from, to)]),
        _ if !board.neutron_moves(position) => Err(SlidingTurnError::NotASoldierMove),
        [stop] => Ok(vec![step(neutron, stop)]),
        [stop, from, to] => Ok(vec![step(neutron, stop), step(from, to)]),
        [start, stop, from, to] => Ok(vec![step(start, stop), step(from, to)]),
        _ => Err(SlidingTurnError::NotAWholeTurn),
    }
}

fn refusal<B: Bits>(board: &SlidingBoard<B>, position: &BitPosition<B>, step: PieceMove) -> SlidingTurnError {
    let reason: IllegalSlide = why_not_moved(board, position, step);
    let flipped = B::at(board.config.flipped(step.from));
    if B::at(step.from).meets(position.theirs) && flipped.meets(position.mine) {
        SlidingTurnError::UpsideDown(reason)
    } else {
        SlidingTurnError::Illegal(reason)
    }
}

/// The squares named in `text`, whatever punctuation lies between them.
fn read_squares(config: &SlidingConfig, mut text: &str) -> Result<Vec<u32>, SlidingTurnError> {
    let last = || config.name(config.squares() - 1);
    let mut squares: Vec<u32> = Vec::new();
    loop {
        text = text.trim_start_matches(|sign: char| sign.is_whitespace() || PUNCTUATION.contains(&sign));
        if text.is_empty() {
            return Ok(squares);
        }
        let Some((file, rank, rest)) = grid::read_name(text) else {
            return Err(SlidingTurnError::NotASquare {
                text: text.to_owned(),
                last: last(),
            });
        };
        if file >= config.width as usize || rank >= config.height as usize {
            return Err(SlidingTurnError::OffTheBoard {
                square: grid::name(file, rank),
                last: last(),
            });
        }
        squares.push(config.square(file as u32, rank as u32));
        text = rest;
    }
}
