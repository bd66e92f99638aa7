//! The `[look]` table: how a variant is shown.

use crate::checker::SettingChecker;
use crate::colour::parse_colour;
use crate::keys::{BOARD_KEYS, DRAWING_KEYS, NOUN_KEYS, is_called, piece_keys};
use crate::mistake::VariantMistake;
use crate::setting::{Section, VariantSetting};
use tablas_files::{Expected, KeyKind, Problem, TomlEntry};
use tablas_rules::{Kind, Player, Shape};
use tablas_text::message;

/// The shapes of pieces, by the words for them in files.
pub const SHAPES: [(&str, Shape); 6] = [
    ("disc", Shape::Disc),
    ("ball", Shape::Ball),
    ("star", Shape::Star),
    ("crown", Shape::Crown),
    ("block", Shape::Block),
    ("pig", Shape::Pig),
];

/// What a variant changes in how its game is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// With Black at the bottom, the board is turned round.
    pub bottom: Player,
    /// The colour of the board, if not the theme's.
    pub board: Option<[u8; 3]>,
    /// The game's kinds of piece, with this variant's colours and shapes. What it calls them depends on the reader's
    /// language: see [`Variant::piece_name`](crate::Variant::piece_name).
    pub kinds: Vec<Kind>,
}

impl Look {
    /// Reads all of `[look]` but the pieces' names, for a game with these kinds of piece.
    pub(crate) fn read(checker: &mut SettingChecker<'_>, kinds: &[Kind]) -> Look {
        let mut look = Look {
            bottom: Player::White,
            board: None,
            kinds: kinds.to_vec(),
        };
        // What is said of a family comes first, so that what is said of one of its kinds overrules it.
        let is_family = |piece: &TomlEntry| kinds.iter().any(|kind| kind.family.as_ref() == Some(&piece.key));
        checker.each(Section::Look, |_, setting| match &setting.piece {
            Some(piece) if is_family(piece) => look.set_on_piece(piece, setting),
            _ => Ok(()),
        });
        checker.each(Section::Look, |_, setting| match &setting.piece {
            Some(piece) if is_family(piece) => Ok(()),
            Some(piece) => look.set_on_piece(piece, setting),
            None => look.set_on_board(setting),
        });
        look
    }

    fn set_on_board(&mut self, setting: &VariantSetting) -> Result<(), Problem> {
        let entry: &TomlEntry = &setting.entry;
        match setting.key() {
            key if self.kinds.iter().any(|kind| is_called(kind, key)) && !BOARD_KEYS.contains(&key) => {
                return Err(entry.must_be(Expected::Table { header: setting.path() }));
            }
            "bottom" | "board" if setting.language.is_some() => return Err(not_translatable(entry)),
            "bottom" => self.bottom = Player::BOTH[entry.choice(&Player::BOTH.map(Player::id))?],
            "board" => self.board = Some(read_colour(entry)?),
            _ => return Err(self.unknown(entry, setting)),
        }
        Ok(())
    }

    fn set_on_piece(&mut self, piece: &TomlEntry, setting: &VariantSetting) -> Result<(), Problem> {
        if !self.kinds.iter().any(|kind| is_called(kind, &piece.key)) {
            // A key of the board's was given a table, and is best told what it takes instead.
            if BOARD_KEYS.contains(&piece.key.as_str()) {
                return self.set_on_board(&VariantSetting::new(Section::Look, piece.clone()));
            }
            return Err(self.unknown(piece, setting));
        }
        let mut kinds = self.kinds.iter_mut().filter(|kind| is_called(kind, &piece.key));
        kinds.try_for_each(|kind| Look::set_on_kind(kind, setting))
    }

    fn set_on_kind(kind: &mut Kind, setting: &VariantSetting) -> Result<(), Problem> {
        let entry: &TomlEntry = &setting.entry;
        match (setting.key(), &setting.language) {
            (key, _) if NOUN_KEYS.contains(&key) => {}
            ("colour", None) => kind.colour = read_colour(entry)?,
            ("shape", None) => kind.shape = read_shape(entry)?,
            ("colour" | "shape", Some(_)) => return Err(not_translatable(entry)),
            (_, None) => return Err(entry.unknown(KeyKind::Key, &[&NOUN_KEYS[..], &DRAWING_KEYS].concat())),
            (_, Some(_)) => return Err(entry.unknown(KeyKind::Key, &NOUN_KEYS)),
        }
        Ok(())
    }

    /// The problem that the `look` around `setting` has no such entry.
    fn unknown(&self, entry: &TomlEntry, setting: &VariantSetting) -> Problem {
        let mut keys: Vec<&str> = Vec::new();
        if setting.language.is_none() {
            keys.extend(BOARD_KEYS);
        }
        keys.extend(piece_keys(&self.kinds));
        entry.unknown(KeyKind::Key, &keys)
    }
}

/// The word for a shape in files. One that has none is drawn as a disc.
pub fn shape_word(shape: Shape) -> &'static str {
    let listed = SHAPES.iter().find(|(_, listed)| *listed == shape);
    listed.map_or("disc", |(word, _)| word)
}

fn read_colour(entry: &TomlEntry) -> Result<[u8; 3], Problem> {
    let colour: Option<[u8; 3]> = entry.text().ok().and_then(parse_colour);
    colour.ok_or_else(|| entry.must_be(Expected::Other(message!("variant-must-be-colour"))))
}

fn read_shape(entry: &TomlEntry) -> Result<Shape, Problem> {
    let index: usize = entry.choice(&SHAPES.map(|(word, _)| word))?;
    let (_, shape) = SHAPES[index];
    Ok(shape)
}

fn not_translatable(entry: &TomlEntry) -> Problem {
    entry.key_problem(VariantMistake::NotTranslatable { key: entry.key.clone() })
}
