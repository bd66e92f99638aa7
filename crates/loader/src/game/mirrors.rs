//! The images of a setup under the symmetries that a game describes.

use super::open::Game;
use tablas_rules::{Kind, Player, Setup, Site};

impl Game {
    /// `setup` with each piece moved to its site's place in `image`, which is one of the board's symmetries.
    pub fn transformed(&self, setup: &Setup, image: &[Site]) -> Setup {
        let mut moved: Setup = setup.clone();
        for (site, &piece) in image.iter().zip(&setup.pieces) {
            moved.pieces[site.index()] = piece;
        }
        moved.focus = setup.focus.map(|site| image[site.index()]);
        moved
    }

    /// `setup` with the players' places changed, if the game allows that.
    pub fn colours_swapped(&self, setup: &Setup) -> Option<Setup> {
        let image: &[Site] = self.board().colour_swap.as_ref()?;
        let counterparts: Vec<u8> = counterparts(&self.board().kinds);

        let mut swapped: Setup = self.transformed(setup, image);
        for kind in swapped.pieces.iter_mut().flatten() {
            *kind = counterparts[usize::from(*kind)];
        }
        swapped.mover = setup.mover.other();
        Some(swapped)
    }

    /// `setup`, and every mirror image of it that plays the same, with the colours swapped too.
    pub fn images(&self, setup: &Setup) -> Vec<Setup> {
        let mut images: Vec<Setup> = vec![setup.clone()];
        for image in &self.board().symmetries {
            images.push(self.transformed(setup, image));
        }
        let swapped: Vec<Setup> = images.iter().filter_map(|image| self.colours_swapped(image)).collect();
        images.extend(swapped);
        images
    }
}

/// What each kind becomes when the colours are swapped. The players' kinds pair off in order, and any other stays.
fn counterparts(kinds: &[Kind]) -> Vec<u8> {
    let owned_by = |owner: Player| (0..kinds.len()).filter(move |&index| kinds[index].owner == Some(owner));
    let mut counterparts: Vec<u8> = (0..=u8::MAX).take(kinds.len()).collect();
    for (white, black) in owned_by(Player::White).zip(owned_by(Player::Black)) {
        counterparts.swap(white, black);
    }
    counterparts
}
