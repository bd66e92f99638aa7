//! What the board widget is handed.

use tablas_app::Animation;
use tablas_catalog::Look;
use tablas_diagram::Marks;
use tablas_rules::{Description, Setup, Site};
use tablas_text::{Message, message};

/// A position with all that is drawn on it.
pub struct ShownPosition<'a> {
    pub board: &'a Description,
    pub look: &'a Look,
    /// What a kind of piece is called.
    pub piece_name: &'a dyn Fn(u8) -> Message,
    pub setup: &'a Setup,
    pub marks: Marks,
    pub animation: Option<&'a Animation>,
    /// Whether a drag from a site takes its piece along.
    pub can_carry: &'a dyn Fn(Site) -> bool,
}

impl ShownPosition<'_> {
    /// What a screen reader says of a site.
    pub fn describe(&self, site: Site) -> Message {
        let is_selected: bool = self.marks.selected == Some(site);
        let is_destination: bool = self.marks.targets.contains(&site);
        let kind: Option<u8> = self.setup.pieces[site.index()];
        let site = self.board.name(site);

        match kind.map(self.piece_name) {
            Some(piece) if is_selected => message!("gui-site-selected", site, piece),
            Some(piece) if is_destination => message!("gui-site-destination", site, piece),
            Some(piece) => message!("gui-site", site, piece),
            None if is_selected => message!("gui-site-empty-selected", site),
            None if is_destination => message!("gui-site-empty-destination", site),
            None => message!("gui-site-empty", site),
        }
    }
}
