//! The colours of each theme.

use crate::colour::Colour;

/// The colour of a board whose variant sets none.
pub const WOOD: [u8; 3] = [0xd3, 0xad, 0x74];

/// The rim of what is gold.
pub(crate) const UMBER: Colour = Colour::hex(0x4a3200);

/// What a board is mixed with on a dark screen.
const DUSK: Colour = Colour::hex(0x2a2622);

/// Every mark's colour on paper.
const PENCIL: Colour = Colour::hex(0x777777);

/// What a diagram is seen on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// A light screen.
    #[default]
    Light,
    /// A dark screen.
    Dark,
    /// Paper, in black and white.
    Print,
}

/// The colours of one board in one theme.
#[derive(Clone, Copy)]
pub(crate) struct Palette {
    /// The board, around and between its cells.
    pub plate: Colour,
    pub cell: Colour,
    pub hole: Colour,
    /// What is written on the board.
    pub ink: Colour,
    /// What the user is doing.
    pub accent: Colour,
    /// What the computer suggests.
    pub advice: Colour,
    /// The last turn, and the winning path.
    pub gold: Colour,
    pub warning: Colour,
    /// Edges that are joined, and ground that matters to both players.
    pub seam: Colour,
}

impl Palette {
    const PRINT: Palette = Palette {
        plate: Colour::WHITE,
        cell: Colour::WHITE,
        hole: Colour::WHITE,
        ink: Colour::BLACK,
        accent: PENCIL,
        advice: PENCIL,
        gold: PENCIL,
        warning: PENCIL,
        seam: Colour::BLACK,
    };

    /// `board` is the variant's own colour, if it has one.
    pub fn new(theme: Theme, board: Option<[u8; 3]>) -> Palette {
        let wood: Colour = Colour::opaque(board.unwrap_or(WOOD));
        match theme {
            Theme::Light => Palette::on_screen(wood, wood.lighter(0.36)),
            Theme::Dark => {
                let plate: Colour = wood.towards(DUSK, 0.22);
                Palette::on_screen(plate, plate.lighter(0.2))
            }
            Theme::Print => Palette::PRINT,
        }
    }

    fn on_screen(plate: Colour, cell: Colour) -> Palette {
        Palette {
            plate,
            cell,
            hole: plate.darker(0.24),
            ink: plate.towards(plate.contrast(), 0.8),
            accent: Colour::hex(0x0f7f6b),
            advice: Colour::hex(0x2563c9),
            gold: Colour::hex(0xffc226),
            warning: Colour::hex(0xe0281e),
            seam: Colour::hex(0x1f5f8b),
        }
    }
}
