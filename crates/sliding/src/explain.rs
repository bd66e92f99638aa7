//! Why a step is illegal, in words.

use crate::board::{SlidingBoard, slide};
use crate::config::{Directions, Reach};
use crate::position::BitPosition;
use tablas_bits::Bits;

impl<B: Bits> SlidingBoard<B> {
    /// Why the piece on `from` cannot move, or cannot move to `to`.
    pub fn explain(&self, position: &BitPosition<B>, from: u32, to: Option<u32>) -> String {
        let (piece, name) = (B::at(from), self.config.name(from));
        let neutron_moves = self.neutron_moves(position);
        if neutron_moves && piece != position.neutron {
            return format!(
                "the neutron on {} moves first",
                self.config.name(position.neutron.first())
            );
        }
        if !neutron_moves && !piece.meets(position.mine) {
            return match piece {
                _ if piece == position.neutron => "a soldier moves now, not the neutron".to_owned(),
                _ if piece.meets(position.theirs) => format!("the soldier on {name} is {}'s", position.mover.other()),
                _ if piece.meets(position.walls) => format!("{name} is a wall, and walls never move"),
                _ => format!("there is no soldier on {name}"),
            };
        }
        match to {
            Some(to) => self.explain_move(position, from, to),
            None => format!("the soldier on {name} has nowhere to go"),
        }
    }

    fn explain_move(&self, position: &BitPosition<B>, from: u32, to: u32) -> String {
        let (piece, target, taken) = (B::at(from), B::at(to), position.obstacles() | position.neutron);
        let name = |square: B| self.config.name(square.first());
        let (noun, reach, rays) = match piece == position.neutron {
            true => ("the neutron", self.config.neutron_reach, self.at(piece).neutron_rays),
            false => ("a soldier", self.config.soldier_reach, self.at(piece).soldier_rays),
        };
        if target.meets(taken) {
            return format!("{} is not empty", name(target));
        }
        let Some(direction) = rays.iter().position(|ray| ray.meets(target)) else {
            let lines = match self.config.directions {
                Directions::Four => "a rank or a file",
                Directions::Eight => "a rank, a file or a diagonal",
            };
            let distance = if reach == Reach::Step { " one square" } else { "" };
            return format!(
                "{noun} moves{distance} along {lines}, so not from {} to {}",
                name(piece),
                name(target)
            );
        };
        let (path, end) = slide(rays[direction], direction, taken);
        if !path.meets(target) {
            format!(
                "the way is blocked on {}",
                name(self.shift(path | piece, direction) & taken)
            )
        } else if target != end && reach == Reach::Slide {
            format!("{noun} slides as far as it can, here to {}", name(end))
        } else if target.meets(self.home[position.mover.index()]) {
            "a soldier may not return to its own home rank".to_owned()
        } else {
            "a soldier may not stop on the opponent's home rank".to_owned()
        }
    }
}
