//! Painting a draft's board, click by click and stroke by stroke.

use crate::board::{BoardInput, PointerButton};
use tablas_rules::{Amendment, Brush, Canvas};

/// The brush in hand, and the stroke that is being made with it.
#[derive(Default)]
pub(super) struct BoardPainter {
    /// The id of the brush that was taken up last.
    brush: Option<String>,
    is_erasing: bool,
}

impl BoardPainter {
    pub fn take_brush(&mut self, id: String) {
        self.brush = Some(id);
    }

    /// The one that was taken up, while the canvas has it, and otherwise its first.
    pub fn brush<'a>(&self, canvas: &'a Canvas) -> Option<&'a Brush> {
        let taken: Option<&Brush> = canvas
            .brushes
            .iter()
            .find(|brush| Some(&brush.id) == self.brush.as_ref());
        taken.or(canvas.brushes.first())
    }

    /// What an input paints. A stroke erases if it is made with the other button, or begins on the brush's own paint.
    pub fn amendment(&mut self, canvas: &Canvas, input: BoardInput) -> Option<Amendment> {
        let brush: &Brush = self.brush(canvas)?;
        let (site, erases) = match input {
            BoardInput::Click(site) => (site, brush.sites.contains(&site)),
            BoardInput::OtherClick(site) => (site, true),
            BoardInput::Grab(drag) => (
                drag.from,
                drag.button == PointerButton::Other || brush.sites.contains(&drag.from),
            ),
            BoardInput::Pass(_, site) | BoardInput::Release(_, Some(site)) => (site, self.is_erasing),
            BoardInput::Release(_, None) => return None,
        };
        self.is_erasing = erases;
        input.fits(canvas.sketch.board.sites.len()).then(|| Amendment::Paint {
            brush: brush.id.clone(),
            site,
            erases,
        })
    }
}
