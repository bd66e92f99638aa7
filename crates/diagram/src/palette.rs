//! The colours of each theme.

use crate::scene::Colour;

/// The colour of a board whose variant sets none.
pub const WOOD: [u8; 3] = [0xd3, 0xad, 0x74];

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

#[derive(Clone, Copy)]
pub(crate) struct Palette {
    pub print: bool,
    pub plate: Colour,
    pub cell: Colour,
    pub hole: Colour,
    pub ink: Colour,
    /// What the user is doing.
    pub accent: Colour,
    /// What the computer suggests.
    pub advice: Colour,
    /// The last turn, and the winning path.
    pub gold: Colour,
    pub warning: Colour,
}

impl Palette {
    /// `board` is the variant's own colour, if it has one.
    pub fn new(theme: Theme, board: Option<[u8; 3]>) -> Palette {
        let (black, white) = (Colour::BLACK, Colour::WHITE);
        if theme == Theme::Print {
            let grey = Colour::hex(0x777777);
            return Palette {
                print: true,
                plate: white,
                cell: white,
                hole: white,
                ink: black,
                accent: grey,
                advice: grey,
                gold: grey,
                warning: grey,
            };
        }
        let wood = Colour::of(board.unwrap_or(WOOD));
        let plate = if theme == Theme::Dark {
            wood.towards(Colour::hex(0x2a2622), 0.36)
        } else {
            wood
        };
        Palette {
            print: false,
            plate,
            cell: plate.towards(white, if theme == Theme::Dark { 0.2 } else { 0.36 }),
            hole: plate.towards(black, 0.24),
            ink: plate.towards(plate.contrast(), 0.8),
            accent: Colour::hex(0x0f7f6b),
            advice: Colour::hex(0x2563c9),
            gold: Colour::hex(0xffc226),
            warning: Colour::hex(0xe0281e),
        }
    }
}
