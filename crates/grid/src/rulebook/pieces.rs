//! Pieces, and their ways to move and to be placed.

use super::regions::Region;
use crate::compass::Compass;
use crate::geometry::CellSet;
use tablas_plugin::Player;

#[derive(Clone, Debug)]
pub(crate) struct PieceRule {
    pub name: String,
    pub moves: Vec<MoveRule>,
    pub placing: PlacingRule,
    pub supply: Option<u32>,
    pub promotion: Option<Promotion>,
}

/// A piece in one colour, or a shared one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceKind {
    pub piece: usize,
    pub owner: Option<Player>,
    pub letter: char,
}

#[derive(Clone, Debug)]
pub(crate) struct Promotion {
    pub on: Region,
    /// The piece that it becomes.
    pub to: usize,
}

/// A set of the things that a cell can hold, as the player whose step it is sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding(u8);

impl Holding {
    pub const EMPTY: Holding = Holding(1);
    pub const OWN: Holding = Holding(2);
    pub const ENEMY: Holding = Holding(4);
    pub const SHARED: Holding = Holding(8);

    /// Each by itself, with its word in a file.
    pub const WORDS: [(&'static str, Holding); 4] = [
        ("empty", Holding::EMPTY),
        ("own", Holding::OWN),
        ("enemy", Holding::ENEMY),
        ("shared", Holding::SHARED),
    ];

    /// A piece with this owner, as `player` sees it.
    pub fn of_piece(owner: Option<Player>, player: Player) -> Holding {
        match owner {
            None => Holding::SHARED,
            Some(owner) if owner == player => Holding::OWN,
            Some(_) => Holding::ENEMY,
        }
    }

    #[inline(always)]
    pub fn has(self, one: Holding) -> bool {
        self.0 & one.0 != 0
    }

    pub fn with(self, other: Holding) -> Holding {
        Holding(self.0 | other.0)
    }

    /// The same without empty cells; nothing, if that leaves nothing.
    pub fn pieces(self) -> Option<Holding> {
        let pieces: u8 = self.0 & !Holding::EMPTY.0;
        (pieces != 0).then_some(Holding(pieces))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Distance {
    Exactly(u32),
    Any,
    Farthest,
    PiecesOnLine,
}

/// How a piece gets from one cell to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Along {
        directions: Compass,
        over: Holding,
        distance: Distance,
        pushes: bool,
    },
    Leaps(Vec<[i32; 2]>),
}

#[derive(Clone, Debug)]
pub(crate) struct MoveRule {
    pub gait: Gait,
    pub onto: Holding,
    pub from: Option<Region>,
    pub again: bool,
    pub proviso: Proviso,
}

impl MoveRule {
    pub fn pushes(&self) -> bool {
        matches!(self.gait, Gait::Along { pushes: true, .. })
    }

    /// Whether it could ever take a piece off the board.
    pub fn can_capture(&self) -> bool {
        let lands_on_pieces: bool = self.onto.pieces().is_some() && !self.pushes();
        lands_on_pieces || self.proviso.has_effect(VictimFate::Captured)
    }

    /// Whether what it does depends on the direction by which it came, and not only on where it ends.
    pub fn minds_its_path(&self) -> bool {
        self.pushes()
            || self
                .proviso
                .effect
                .is_some_and(|effect| effect.victims == Victims::Jumped)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct PlacingRule {
    pub next_to: Option<Holding>,
    pub falls: bool,
    pub seen_from_last: bool,
    pub proviso: Proviso,
}

/// What a move and a placing have in common.
#[derive(Clone, Debug)]
pub(crate) struct Proviso {
    pub to: Option<Region>,
    pub not_to: Option<Region>,
    pub effect: Option<Effect>,
    pub around: Compass,
    pub must_take: bool,
    pub compulsory: bool,
}

impl Proviso {
    /// The cells on which a way of `player`'s may end.
    pub fn ends(&self, player: Player) -> CellSet {
        let allowed: CellSet = Region::or_everywhere(&self.to, player);
        self.not_to
            .as_ref()
            .map_or(allowed, |banned| allowed & !banned.of(player))
    }

    pub fn has_effect(&self, fate: VictimFate) -> bool {
        self.effect.is_some_and(|effect| effect.fate == fate)
    }
}

/// What a piece does to enemies once it has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub fate: VictimFate,
    pub victims: Victims,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum VictimFate {
    Captured,
    Flipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Victims {
    Adjacent,
    Bracketed,
    Jumped,
}

impl Victims {
    pub const ALL: [Victims; 3] = [Victims::Adjacent, Victims::Bracketed, Victims::Jumped];

    /// As a file has it.
    pub fn id(self) -> &'static str {
        match self {
            Victims::Adjacent => "adjacent",
            Victims::Bracketed => "bracketed",
            Victims::Jumped => "jumped",
        }
    }
}
