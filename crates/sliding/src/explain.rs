//! Why a step is illegal.

use crate::board::{Slide, SlidingBoard, Vicinity, slide};
use crate::config::{Directions, MoveLength};
use crate::names;
use crate::position::BitPosition;
use crate::steps::PieceMove;
use tablas_bits::Bits;
use tablas_game_text::Voice;
use tablas_plugin::Player;
use tablas_text::{Message, message};

/// The two kinds of piece that a player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MovingPiece {
    Neutron,
    Soldier,
}

/// Why the mover cannot take a step. Squares are given by name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum IllegalSlide {
    NeutronFirst {
        square: String,
    },
    SoldierDue,
    OpponentsSoldier {
        square: String,
    },
    Wall {
        square: String,
    },
    NoSoldier {
        square: String,
    },
    NowhereToGo {
        square: String,
    },
    Occupied {
        square: String,
    },
    OutOfReach {
        piece: MovingPiece,
        reach: MoveLength,
        directions: Directions,
        from: String,
        to: String,
    },
    Blocked {
        square: String,
    },
    StopsShort {
        piece: MovingPiece,
        end: String,
    },
    ReturnsHome,
    OpponentsHome,
}

impl IllegalSlide {
    pub fn message(&self, voice: &Voice, mover: Player) -> Message {
        let neutron: Message = names::neutron(voice);
        let soldier: Message = names::soldier(voice, mover);
        match self {
            Self::NeutronFirst { square } => message!("sliding-neutron-first", neutron, square),
            Self::SoldierDue => message!("sliding-soldier-now", soldier, neutron),
            Self::OpponentsSoldier { square } => {
                let soldier: Message = names::soldier(voice, mover.other());
                message!(
                    "sliding-opponents-soldier",
                    soldier,
                    square,
                    owner = voice.side(mover.other())
                )
            }
            Self::Wall { square } => message!("sliding-wall-stays", wall = names::wall(voice), square),
            Self::NoSoldier { square } => message!("sliding-no-soldier", soldier, square),
            Self::NowhereToGo { square } => message!("sliding-nowhere-to-go", soldier, square),
            Self::Occupied { square } => message!("sliding-occupied", square),
            Self::OutOfReach {
                piece,
                reach,
                directions,
                from,
                to,
            } => match piece {
                MovingPiece::Neutron => message!("sliding-neutron-out-of-reach", neutron, reach, directions, from, to),
                MovingPiece::Soldier => message!("sliding-soldier-out-of-reach", soldier, reach, directions, from, to),
            },
            Self::Blocked { square } => message!("sliding-blocked", square),
            Self::StopsShort { piece, end } => match piece {
                MovingPiece::Neutron => message!("sliding-neutron-stops-short", neutron, end),
                MovingPiece::Soldier => message!("sliding-soldier-stops-short", soldier, end),
            },
            Self::ReturnsHome => message!("sliding-returns-home", soldier),
            Self::OpponentsHome => message!("sliding-opponents-home", soldier),
        }
    }
}

/// Why no legal step begins on `from`.
pub(crate) fn why_not_picked<B: Bits>(board: &SlidingBoard<B>, position: &BitPosition<B>, from: u32) -> IllegalSlide {
    wrong_piece(board, position, from).unwrap_or_else(|| IllegalSlide::NowhereToGo {
        square: board.config.name(from),
    })
}

/// Why a step that is not legal is not.
pub(crate) fn why_not_moved<B: Bits>(
    board: &SlidingBoard<B>,
    position: &BitPosition<B>,
    step: PieceMove,
) -> IllegalSlide {
    wrong_piece(board, position, step.from).unwrap_or_else(|| wrong_way(board, position, step))
}

/// Why what stands on `from` is not due to move, if it is not.
fn wrong_piece<B: Bits>(board: &SlidingBoard<B>, position: &BitPosition<B>, from: u32) -> Option<IllegalSlide> {
    let piece = B::at(from);
    if board.neutron_moves(position) {
        if piece == position.neutron {
            return None;
        }
        let square: String = board.config.name(position.neutron.first());
        return Some(IllegalSlide::NeutronFirst { square });
    }

    let square: String = board.config.name(from);
    if piece.meets(position.mine) {
        None
    } else if piece == position.neutron {
        Some(IllegalSlide::SoldierDue)
    } else if piece.meets(position.theirs) {
        Some(IllegalSlide::OpponentsSoldier { square })
    } else if piece.meets(position.walls) {
        Some(IllegalSlide::Wall { square })
    } else {
        Some(IllegalSlide::NoSoldier { square })
    }
}

/// Why a piece that is due to move cannot take this step.
fn wrong_way<B: Bits>(board: &SlidingBoard<B>, position: &BitPosition<B>, step: PieceMove) -> IllegalSlide {
    let name = |square: B| board.config.name(square.first());
    let origin = B::at(step.from);
    let target = B::at(step.to);
    let taken: B = position.obstacles() | position.neutron;
    if target.meets(taken) {
        return IllegalSlide::Occupied { square: name(target) };
    }

    let around: &Vicinity<B> = board.at(origin);
    let piece: MovingPiece = if origin == position.neutron {
        MovingPiece::Neutron
    } else {
        MovingPiece::Soldier
    };
    let reach: MoveLength = match piece {
        MovingPiece::Neutron => board.config.neutron_reach,
        MovingPiece::Soldier => board.config.soldier_reach,
    };
    let rays: [B; 8] = match piece {
        MovingPiece::Neutron => around.neutron_rays,
        MovingPiece::Soldier => around.soldier_rays,
    };
    let Some(direction) = rays.iter().position(|ray| ray.meets(target)) else {
        return IllegalSlide::OutOfReach {
            piece,
            reach,
            directions: board.config.directions,
            from: name(origin),
            to: name(target),
        };
    };

    let Slide { path, end } = slide(rays[direction], direction, taken);
    if !path.meets(target) {
        let blocker: B = board.shift(path | origin, direction) & taken;
        IllegalSlide::Blocked { square: name(blocker) }
    } else if target != end && reach == MoveLength::Slide {
        IllegalSlide::StopsShort { piece, end: name(end) }
    } else if target.meets(board.home[position.mover.index()]) {
        IllegalSlide::ReturnsHome
    } else {
        IllegalSlide::OpponentsHome
    }
}
