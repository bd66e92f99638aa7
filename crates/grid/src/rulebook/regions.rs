//! The parts of the board that rules speak of.

use crate::geometry::CellSet;
use tablas_bits::Bits;
use tablas_plugin::Player;

/// An area that every board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rim {
    Top,
    Bottom,
    Left,
    Right,
    Corners,
}

impl Rim {
    pub const ALL: [Rim; 5] = [Rim::Top, Rim::Bottom, Rim::Left, Rim::Right, Rim::Corners];

    /// As a file has it.
    pub fn id(self) -> &'static str {
        match self {
            Rim::Top => "top",
            Rim::Bottom => "bottom",
            Rim::Left => "left",
            Rim::Right => "right",
            Rim::Corners => "corners",
        }
    }
}

/// An area of `[rules.areas]`, or the home ranks.
#[derive(Clone, Debug)]
pub(crate) struct NamedArea {
    pub name: String,
    /// White's part and Black's. They are the same if it is not divided.
    pub parts: [CellSet; 2],
    pub is_divided: bool,
    /// Whether it is `home`, and the file leaves that as it is.
    pub is_home_ranks: bool,
}

/// An area as a rule names it. The index is into the named areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AreaName {
    Rim(Rim),
    Whole(usize),
    Own(usize),
    Opponent(usize),
}

impl AreaName {
    /// The index of its named area.
    pub fn named_area(self) -> Option<usize> {
        match self {
            AreaName::Rim(_) => None,
            AreaName::Whole(area) | AreaName::Own(area) | AreaName::Opponent(area) => Some(area),
        }
    }
}

/// The union of some areas.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    pub names: Vec<AreaName>,
    /// What that means to White and to Black.
    pub cells: [CellSet; 2],
}

impl Region {
    pub fn of(&self, player: Player) -> CellSet {
        self.cells[player.index()]
    }

    /// The cells of a region that restricts a rule. Without one, the rule holds everywhere.
    pub fn or_everywhere(region: &Option<Region>, player: Player) -> CellSet {
        region.as_ref().map_or(!CellSet::NONE, |region| region.of(player))
    }
}
