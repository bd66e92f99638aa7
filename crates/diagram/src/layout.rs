//! Where each site is drawn.

use crate::palette::Theme;
use crate::scene::{Point, point};
use tablas_rules::{Description, SiteInfo};

/// How a board with several levels is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// From above, with everything over this level peeled off.
    Stacked(u8),
    /// Each level on a board of its own.
    Apart,
}

/// How a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The colours.
    pub theme: Theme,
    /// Whether the board is turned round from the way that the variant shows it.
    pub flipped: bool,
    /// How levels are shown.
    pub levels: Stacking,
    /// The width of the room for it over the height, which decides how levels lie side by side.
    pub aspect: f32,
}

impl Default for View {
    fn default() -> View {
        View {
            theme: Theme::default(),
            flipped: false,
            levels: Stacking::Stacked(u8::MAX),
            aspect: 1.0,
        }
    }
}

/// The room above a panel for its caption, and between panels.
const CAPTION: f32 = 0.75;
const GAP: f32 = 0.3;

/// One plate for each panel, in a grid.
pub(crate) struct Layout {
    pub panels: usize,
    pub apart: bool,
    /// The size of one plate.
    pub plate: Point,
    pub size: Point,
    columns: usize,
    /// The middle of the board, in its own coordinates.
    middle: Point,
    turned: bool,
}

impl Layout {
    pub fn new(board: &Description, turned: bool, view: &View, levels_in_use: usize) -> Layout {
        let reach = |x: f32, y: f32, margin: f32| [point(x - margin, y - margin), point(x + margin, y + margin)];
        let sites = board.sites.iter().flat_map(|site| reach(site.x, site.y, 0.6));
        let labels = board.labels.iter().flat_map(|label| reach(label.x, label.y, 0.27));
        let edges = board
            .zones
            .iter()
            .flat_map(|zone| &zone.edge)
            .flat_map(|&[x, y]| reach(x, y, 0.26));
        let (mut low, mut high) = (point(f32::MAX, f32::MAX), point(f32::MIN, f32::MIN));
        for at in sites.chain(labels).chain(edges) {
            (low, high) = (
                point(low.x.min(at.x), low.y.min(at.y)),
                point(high.x.max(at.x), high.y.max(at.y)),
            );
        }
        let apart = view.levels == Stacking::Apart && levels_in_use > 1;
        let (plate, panels) = (high - low, if apart { levels_in_use } else { 1 });
        let size = |columns: usize| match apart {
            true => point(
                (plate.x + GAP) * columns as f32 - GAP,
                (plate.y + CAPTION) * panels.div_ceil(columns) as f32,
            ),
            false => plate,
        };
        let fit = |&columns: &usize| (size(columns).x / view.aspect).max(size(columns).y);
        let columns = (1..=panels).min_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        Layout {
            panels,
            apart,
            plate,
            size: size(columns),
            columns,
            middle: (low + high) * 0.5,
            turned,
        }
    }

    /// The middle of a panel's plate.
    pub fn centre(&self, panel: usize) -> Point {
        let (column, row) = ((panel % self.columns) as f32, (panel / self.columns) as f32);
        let caption = if self.apart { CAPTION } else { 0.0 };
        point(column * (self.plate.x + GAP), row * (self.plate.y + caption) + caption) + self.plate * 0.5
    }

    /// Where a point of the board lies on a panel.
    pub fn place(&self, panel: usize, x: f32, y: f32) -> Point {
        self.centre(panel) + point(x - self.middle.x, self.middle.y - y) * if self.turned { -1.0 } else { 1.0 }
    }

    pub fn site(&self, site: &SiteInfo) -> Point {
        self.place(if self.apart { site.level.into() } else { 0 }, site.x, site.y)
    }
}
