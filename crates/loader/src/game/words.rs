//! The words of a game's description, as messages. Each index comes from a status or a setup of this game.

use super::open::Game;
use crate::words::in_any_language;
use tablas_rules::{Description, Kind, Phase, Player};
use tablas_text::{Message, Noun, Say, message};

impl Game {
    /// A player, as a noun: the variant's name for that side, or else White or Black.
    pub fn side(&self, player: Player) -> Message {
        let plain: Message = match player {
            Player::White => message!("side-white"),
            Player::Black => message!("side-black"),
        };
        let game: Game = self.clone();
        in_any_language(plain, move |language| {
            game.names().side(player, language).map(Say::message)
        })
    }

    /// A kind of piece, as a noun: the variant's name for it, or else the plugin's.
    pub fn piece_name(&self, kind: u8) -> Message {
        let index = usize::from(kind);
        let plugins_own: Message = self.described(move |board| noun_of(&board.kinds[index]).message());
        let game: Game = self.clone();
        in_any_language(plugins_own, move |language| {
            let id: &str = &game.board().kinds[index].id;
            game.names().piece(id, language).map(Say::message)
        })
    }

    /// The rules for these very options, a paragraph each.
    pub fn rules_in_words(&self) -> Vec<Message> {
        let paragraph = |index: usize| self.described(move |board| board.rules[index].message());
        (0..self.board().rules.len()).map(paragraph).collect()
    }

    /// A phase's name in the editor, such as `Whole turn`.
    pub fn phase_name(&self, phase: u8) -> Message {
        self.described(move |board| board.phases[usize::from(phase)].name.message())
    }

    /// Whose step is due and what it is, such as `White to place a stone`. It has no full stop.
    pub fn due(&self, mover: Player, phase: u8) -> Message {
        let player: Message = self.side(mover);
        self.described(move |board| {
            let Phase { prompts, due, .. } = &board.phases[usize::from(phase)];
            match prompts {
                Some(prompts) => prompts[mover.index()].message(),
                None => message!("phase-due", player, due),
            }
        })
    }

    /// How the game ended, as a clause that can follow `White wins:`.
    pub fn ending(&self, ending: u8) -> Message {
        self.described(move |board| board.endings[usize::from(ending)].text.message())
    }

    /// What `read` finds in the description in the reader's language.
    fn described(&self, read: impl Fn(&Description) -> Message + Send + Sync + 'static) -> Message {
        let plain: Message = read(self.board());
        self.interpreter()
            .message(plain, move |worded| Some(read(worded.board())))
    }
}

fn noun_of(kind: &Kind) -> Noun {
    Noun::new(&kind.name, kind.plural.as_deref(), kind.gender.as_deref())
}
