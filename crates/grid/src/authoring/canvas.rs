//! The board that an author paints, and the brushes for it.

use crate::describe::drawing;
use crate::geometry::{CellSet, Geometry};
use crate::limits::LONGEST_SIDE;
use crate::names::Namer;
use crate::reading::{BoardPicture, EMPTY, HOME, MISSING, WALL};
use crate::rulebook::{NamedArea, Rulebook};
use std::fmt;
use tablas_bits::Bits;
use tablas_plugin::{Brush, Canvas, OptionPath, Player, Setup, Sketch};
use tablas_text::{Message, message};

/// What a brush paints. It displays as the brush's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pigment {
    /// A symbol of the picture.
    Symbol(char),
    /// An area by its name, or one player's part of it.
    Area(String, Option<Player>),
}

impl fmt::Display for Pigment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pigment::Symbol(symbol) => write!(f, "{symbol}"),
            Pigment::Area(name, part) => write!(f, "{}:{name}", part.map_or("both", Player::id)),
        }
    }
}

impl Pigment {
    pub fn of_brush(id: &str) -> Option<Pigment> {
        let Some((part, name)) = id.split_once(':') else {
            return id.parse().ok().map(Pigment::Symbol);
        };
        let part: Option<Player> = Player::BOTH.into_iter().find(|player| player.id() == part);
        Some(Pigment::Area(name.to_owned(), part))
    }
}

/// The canvas has every cell of the rectangle, so that a missing one can be painted back.
pub(super) fn canvas(namer: Namer<'_>, picture: &BoardPicture) -> Canvas {
    let Geometry {
        width,
        height,
        tiling,
        wrap,
        cells,
    } = namer.rules.geometry;
    let letters: Vec<char> = namer.rules.kinds.iter().map(|kind| kind.letter).chain([WALL]).collect();
    let kind_of = |symbol: &char| {
        letters
            .iter()
            .position(|letter| letter == symbol)
            .map(|kind| kind as u8)
    };
    let whole = Rulebook {
        geometry: Geometry::whole(width, height, tiling, wrap),
        start: Setup::new(picture.symbols().iter().map(kind_of).collect(), Player::White),
        ..namer.rules.clone()
    };
    let namer = Namer { rules: &whole, ..namer };

    let mut sketch = Sketch::new(drawing(namer), whole.start.clone());
    sketch.marked = whole.geometry.sites(!cells);
    let mut canvas = Canvas::new(sketch, [width as u16, height as u16], LONGEST_SIDE as u16);
    canvas.covers = ["start", "size"].map(|key| OptionPath::of(["board", key])).into();

    let symbol_brush = |symbol: char, label: &str| -> Brush {
        let painted = (0..whole.geometry.area()).filter(|&cell| picture.symbols()[cell as usize] == symbol);
        let mut brush = Brush::new(Pigment::Symbol(symbol).to_string(), label);
        brush.kind = kind_of(&symbol);
        brush.sites = whole.geometry.sites(CellSet::of(painted));
        brush
    };
    let named_kinds = letters.iter().zip(&canvas.sketch.board.kinds);
    canvas.brushes = named_kinds
        .map(|(&letter, kind)| symbol_brush(letter, &kind.name))
        .collect();
    canvas
        .brushes
        .push(symbol_brush(EMPTY, &namer.voice.say(&message!("grid-brush-empty"))));
    canvas
        .brushes
        .push(symbol_brush(MISSING, &namer.voice.say(&message!("grid-brush-missing"))));
    for area in &whole.areas {
        canvas.brushes.extend(area_brushes(namer, area));
    }
    canvas
}

fn area_brushes(namer: Namer<'_>, named: &NamedArea) -> Vec<Brush> {
    let brush = |part: Option<Player>| -> Brush {
        let area: &str = &named.name;
        let label: Message = match part {
            Some(player) if area == HOME => message!("grid-brush-home", player = namer.voice.side(player)),
            Some(player) => message!("grid-brush-part", area, player = namer.voice.side(player)),
            None => message!("grid-brush-area", area),
        };
        let mut brush = Brush::new(
            Pigment::Area(named.name.clone(), part).to_string(),
            namer.voice.say(&label),
        );
        brush.sites = namer.rules.geometry.sites(named.parts[part.map_or(0, Player::index)]);
        brush.marks_sites = true;
        brush
    };
    if named.is_divided {
        Player::BOTH.map(|player| brush(Some(player))).into()
    } else {
        vec![brush(None)]
    }
}
