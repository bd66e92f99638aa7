//! What the user does on a board, before any tab has made sense of it.

use tablas_rules::{Motion, Site, Step};

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    /// Usually the left.
    Main,
    /// Usually the right.
    Other,
}

/// A drag that began on a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drag {
    /// Where it began.
    pub from: Site,
    /// The button that is held.
    pub button: PointerButton,
    /// Whether the piece goes with the pointer.
    pub carries: bool,
}

/// What the pointer or the keyboard did on the sites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// The main button, or Enter.
    Click(Site),
    /// The other button, or Delete.
    OtherClick(Site),
    /// A drag began.
    Grab(Drag),
    /// It came to another site.
    Pass(Drag, Site),
    /// It ended, perhaps off the board.
    Release(Drag, Option<Site>),
}

impl BoardInput {
    /// The arrow or the ring that the other button has drawn.
    pub(crate) fn drawing(self) -> Option<Motion> {
        match self {
            BoardInput::OtherClick(to) => Some(Motion { from: None, to }),
            BoardInput::Release(drag, Some(to)) if drag.button == PointerButton::Other => {
                let from: Option<Site> = (drag.from != to).then_some(drag.from);
                Some(Motion { from, to })
            }
            _ => None,
        }
    }

    /// Whether its sites are among so many. The variant may have changed since the board was drawn.
    pub(crate) fn fits(self, sites: usize) -> bool {
        let furthest: Site = match self {
            BoardInput::Click(site) | BoardInput::OtherClick(site) => site,
            BoardInput::Grab(drag) | BoardInput::Release(drag, None) => drag.from,
            BoardInput::Pass(drag, site) | BoardInput::Release(drag, Some(site)) => drag.from.max(site),
        };
        furthest.index() < sites
    }
}

/// What can be done to a game on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardAction {
    /// Something on the sites.
    Input(BoardInput),
    /// A step that has a button.
    Step(Step),
    /// Chooses the kind of piece that a click places, where there are several.
    TakeKind(u8),
    /// Takes back the half-played turn, or puts down the piece in hand.
    TakeBack,
}
