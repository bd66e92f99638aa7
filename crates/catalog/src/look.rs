//! The `[look]` table: how a variant is shown.

use crate::variant::as_name;
use tablas_files::{Problem, TomlEntry};
use tablas_rules::{Description, Kind, Player, Shape};
use toml_edit::{Item, Table, value};

/// The shapes of pieces, by the words for them in files.
pub const SHAPES: [(&str, Shape); 5] = [
    ("disc", Shape::Disc),
    ("ball", Shape::Ball),
    ("star", Shape::Star),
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
    /// The game's kinds of piece, with this variant's names, colours and shapes.
    pub kinds: Vec<Kind>,
}

/// `#rrggbb`.
pub fn write_colour([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Reads `#rrggbb` or `#rgb`.
pub fn parse_colour(text: &str) -> Option<[u8; 3]> {
    let digits = text
        .trim()
        .trim_start_matches('#')
        .chars()
        .map(|digit| digit.to_digit(16));
    match digits.collect::<Option<Vec<u32>>>().as_deref() {
        Some(&[r, g, b]) => Some([r, g, b].map(|digit| digit as u8 * 17)),
        Some(&[r1, r2, g1, g2, b1, b2]) => Some([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2].map(|byte| byte as u8)),
        _ => None,
    }
}

fn read_colour(entry: &TomlEntry) -> Result<[u8; 3], Problem> {
    entry.text().ok().and_then(parse_colour).ok_or_else(|| {
        entry.must_be(tablas_files::Expected::Other(tablas_text::Message::verbatim(
            "it must be a colour such as \"#d0342c\"",
        )))
    })
}

impl Look {
    pub(crate) fn plain(board: &Description) -> Look {
        Look {
            bottom: Player::White,
            board: None,
            kinds: board.kinds.clone(),
        }
    }

    /// Takes in one key of `[look]`, or of the table of the kind `piece`.
    pub(crate) fn set(&mut self, piece: Option<&TomlEntry>, entry: &TomlEntry) -> Result<(), Problem> {
        let unknown = |entry: &TomlEntry| {
            let keys: Vec<&str> = ["bottom", "board"]
                .into_iter()
                .chain(self.kinds.iter().map(|kind| &*kind.id))
                .collect();
            if keys.contains(&&*entry.key) {
                return entry.must_be(tablas_files::Expected::Table {
                    header: format!("look.{}", entry.key),
                });
            }
            entry.unknown(tablas_files::KeyKind::Key, &keys)
        };
        let Some(piece) = piece else {
            match &*entry.key {
                "bottom" => self.bottom = Player::BOTH[entry.choice(&Player::BOTH.map(Player::id))?],
                "board" => self.board = Some(read_colour(entry)?),
                _ => return Err(unknown(entry)),
            }
            return Ok(());
        };
        let index = self
            .kinds
            .iter()
            .position(|kind| kind.id == piece.key)
            .ok_or_else(|| unknown(piece))?;
        let kind = &mut self.kinds[index];
        match &*entry.key {
            "name" => kind.name = as_name(entry.text()?),
            "colour" => kind.colour = read_colour(entry)?,
            "shape" => kind.shape = SHAPES[entry.choice(&SHAPES.map(|(word, _)| word))?].1,
            _ => return Err(entry.unknown(tablas_files::KeyKind::Key, &["name", "colour", "shape"])),
        }
        Ok(())
    }

    /// What differs from the game's own look.
    pub(crate) fn to_table(&self, board: &Description) -> Table {
        let mut table = Table::new();
        table.set_implicit(true);
        if self.bottom != Player::White {
            table["bottom"] = value(self.bottom.id());
        }
        if let Some(colour) = self.board {
            table["board"] = value(write_colour(colour));
        }
        for (kind, _) in self.kinds.iter().zip(&board.kinds).filter(|(own, plain)| own != plain) {
            let shape = SHAPES
                .iter()
                .find(|(_, shape)| *shape == kind.shape)
                .map_or("disc", |(word, _)| word);
            let keys = [
                ("name", kind.name.clone()),
                ("colour", write_colour(kind.colour)),
                ("shape", shape.to_owned()),
            ];
            table[&kind.id] = Item::Table(keys.into_iter().collect());
        }
        table
    }
}
