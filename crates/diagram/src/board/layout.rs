//! Where each site is drawn.

use crate::point::{Point, point};
use crate::view::{Stacking, View};
use tablas_rules::{Description, Player, SiteInfo};

/// The room above a panel for its caption, and between panels.
const CAPTION: f32 = 0.75;
const GAP: f32 = 0.3;

/// How far the plate reaches around each thing on it.
const SITE_MARGIN: f32 = 0.6;
const LABEL_MARGIN: f32 = 0.27;
const EDGE_MARGIN: f32 = 0.26;

/// A grid of panels, each with one plate: a panel for each level with a piece if they lie apart, and else a single one.
pub(super) struct Layout {
    panels: usize,
    columns: usize,
    /// The size of one plate.
    plate: Point,
    /// The middle of the board, in its own coordinates, in which `y` runs up.
    middle: Point,
    is_turned_round: bool,
}

impl Layout {
    /// `highest_level` is the highest that has a piece.
    pub fn new(board: &Description, bottom: Player, view: &View, highest_level: u8) -> Layout {
        let extent: Extent = Extent::of(board);
        let mut layout = Layout {
            panels: match view.levels {
                Stacking::Apart => usize::from(highest_level) + 1,
                Stacking::Stacked(_) => 1,
            },
            columns: 1,
            plate: extent.high - extent.low,
            middle: (extent.low + extent.high) * 0.5,
            is_turned_round: view.flipped != (bottom == Player::Black),
        };
        layout.columns = layout.best_columns(view.aspect);
        layout
    }

    pub fn panels(&self) -> usize {
        self.panels
    }

    /// Whether there are several levels, and they lie side by side.
    pub fn is_apart(&self) -> bool {
        self.panels > 1
    }

    pub fn plate_size(&self) -> Point {
        self.plate
    }

    /// The size of all the panels together.
    pub fn size(&self) -> Point {
        self.size_in(self.columns)
    }

    /// The middle of a panel's plate.
    pub fn centre(&self, panel: usize) -> Point {
        let column = (panel % self.columns) as f32;
        let row = (panel / self.columns) as f32;
        let caption: f32 = if self.is_apart() { CAPTION } else { 0.0 };
        let corner: Point = point(column * (self.plate.x + GAP), row * (self.plate.y + caption) + caption);
        corner + self.plate * 0.5
    }

    /// Where a point of the board lies on a panel.
    pub fn place(&self, panel: usize, x: f32, y: f32) -> Point {
        let from_centre: Point = point(x - self.middle.x, self.middle.y - y);
        if self.is_turned_round {
            self.centre(panel) - from_centre
        } else {
            self.centre(panel) + from_centre
        }
    }

    /// Whether the sites of a level lie on a panel that has no lower ones.
    pub fn has_own_panel(&self, level: u8) -> bool {
        usize::from(level) < self.panels
    }

    /// Where a site lies: on the panel of its level, or else over the pieces of the last.
    pub fn site(&self, site: &SiteInfo) -> Point {
        let panel: usize = usize::from(site.level).min(self.panels - 1);
        self.place(panel, site.x, site.y)
    }

    fn size_in(&self, columns: usize) -> Point {
        if !self.is_apart() {
            return self.plate;
        }
        let rows: usize = self.panels.div_ceil(columns);
        point(
            (self.plate.x + GAP) * columns as f32 - GAP,
            (self.plate.y + CAPTION) * rows as f32,
        )
    }

    /// The number of columns that shows the panels largest in a room of this shape.
    fn best_columns(&self, aspect: f32) -> usize {
        let height_of_room = |columns: usize| {
            let size: Point = self.size_in(columns);
            (size.x / aspect).max(size.y)
        };
        let best = (1..=self.panels).min_by(|&a, &b| height_of_room(a).total_cmp(&height_of_room(b)));
        best.unwrap_or(1)
    }
}

/// The rectangle that holds all of a board, in its own coordinates.
struct Extent {
    low: Point,
    high: Point,
}

impl Extent {
    fn of(board: &Description) -> Extent {
        let mut extent = Extent {
            low: Point::square(f32::MAX),
            high: Point::square(f32::MIN),
        };
        for site in &board.sites {
            extent.include(site.x, site.y, SITE_MARGIN);
        }
        for label in &board.labels {
            extent.include(label.x, label.y, LABEL_MARGIN);
        }
        let seams = board.seams.iter().flat_map(|seam| seam.edges.iter().flatten());
        for &[x, y] in board.zones.iter().flat_map(|zone| &zone.edge).chain(seams) {
            extent.include(x, y, EDGE_MARGIN);
        }
        extent
    }

    fn include(&mut self, x: f32, y: f32, margin: f32) {
        self.low = point(self.low.x.min(x - margin), self.low.y.min(y - margin));
        self.high = point(self.high.x.max(x + margin), self.high.y.max(y + margin));
    }
}
