//! The text that a frame has painted.

use eframe::egui::epaint::{ClippedShape, Galley, Shape};
use eframe::egui::{FontFamily, FullOutput, Pos2, Rect};
use std::sync::Arc;

/// A label, a button's caption, or the contents of a field.
pub struct PaintedText {
    pub galley: Arc<Galley>,
    origin: Pos2,
    /// Nothing of it is seen outside this.
    pub clip: Rect,
    /// The window is sheet 0, and each menu or dialog over it is one more.
    pub sheet: usize,
}

impl PaintedText {
    pub fn text(&self) -> &str {
        self.galley.text()
    }

    /// The room that its letters take.
    pub fn ink(&self) -> Rect {
        self.galley.mesh_bounds.translate(self.origin.to_vec2())
    }

    /// The room of each line. The first may begin part of the way along, after other widgets.
    pub fn lines(&self) -> impl Iterator<Item = Rect> {
        let ink = self.ink();
        let rows = self.galley.rows.iter();
        rows.map(move |row| {
            row.rect_without_leading_space()
                .translate(self.origin.to_vec2())
                .intersect(ink)
        })
    }

    /// Whether it is set as the contents of a file are.
    pub fn is_monospace(&self) -> bool {
        let mut sections = self.galley.job.sections.iter();
        sections.all(|section| section.format.font_id.family == FontFamily::Monospace)
    }
}

pub fn painted_texts(output: &FullOutput) -> Vec<PaintedText> {
    let mut collector = Collector::default();
    for ClippedShape { clip_rect, shape, .. } in &output.shapes {
        collector.add(shape, *clip_rect);
    }
    collector.texts
}

#[derive(Default)]
struct Collector {
    texts: Vec<PaintedText>,
    sheet: usize,
}

impl Collector {
    fn add(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.add(shape, clip);
                }
            }
            // Only what floats over the window casts a shadow.
            Shape::Rect(rect) if rect.blur_width > 0.0 => self.sheet += 1,
            Shape::Text(text) if !text.galley.text().trim().is_empty() => self.texts.push(PaintedText {
                galley: text.galley.clone(),
                origin: text.pos,
                clip,
                sheet: self.sheet,
            }),
            _ => {}
        }
    }
}
