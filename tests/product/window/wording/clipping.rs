//! Finding text that has not the room to be read.

use super::painted::{PaintedText, painted_texts};
use eframe::egui::{Rect, Role, Ui};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;

/// The pictures of letters have a transparent rim, and are put on whole pixels.
const TOLERANCE: f32 = 1.5;

/// A scroll bar ends within so many points of the edge of what it scrolls.
const SCROLL_BAR_SLACK: f32 = 6.0;

/// The axes, as indices of a point.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// A way in which text lacks room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clipping {
    /// It ends in an ellipsis.
    Shortened,
    /// It runs past an edge, and cannot be scrolled to.
    CutOff,
    /// It is wrapped in the middle of a word.
    BrokenWord,
    /// It is painted over other text.
    Overlapping,
}

/// Each text of the last frame that lacks room.
pub fn clipped_texts<State>(harness: &Harness<'_, State>) -> Vec<(Clipping, String)> {
    let texts = painted_texts(harness.output());
    let room = Room::of(harness);
    let mut clipped = Vec::new();
    for (index, text) in texts.iter().enumerate() {
        for (clipping, applies) in [
            (Clipping::Shortened, text.galley.elided),
            (Clipping::CutOff, room.cuts_off(text)),
            (Clipping::BrokenWord, has_broken_word(text)),
            (
                Clipping::Overlapping,
                texts[..index].iter().any(|other| covers(text, other)),
            ),
        ] {
            if applies {
                clipped.push((clipping, text.text().to_owned()));
            }
        }
    }
    for label in room.widgets_off_screen(harness) {
        clipped.push((Clipping::CutOff, label));
    }
    clipped
}

struct Room {
    screen: Rect,
    scroll_bars: Vec<Rect>,
}

impl Room {
    fn of<State>(harness: &Harness<'_, State>) -> Room {
        let nodes = harness.root().children_recursive();
        let bars = nodes.filter(|node| node.accesskit_node().role() == Role::ScrollBar);
        Room {
            screen: harness.ctx.content_rect(),
            scroll_bars: bars.map(|bar| bar.rect()).collect(),
        }
    }

    fn cuts_off(&self, text: &PaintedText) -> bool {
        let ink = text.ink().shrink(TOLERANCE);
        let seen = text.clip.intersect(self.screen);
        [ACROSS, DOWN].into_iter().any(|axis| {
            let is_cut_before = ink.min[axis] < seen.min[axis] && !self.scrolls_past(seen.min[axis], axis);
            let is_cut_after = ink.max[axis] > seen.max[axis] && !self.scrolls_past(seen.max[axis], axis);
            is_cut_before || is_cut_after
        })
    }

    fn bars_along(&self, axis: usize) -> impl Iterator<Item = &Rect> {
        self.scroll_bars
            .iter()
            .filter(move |bar| bar.size()[axis] > bar.size()[1 - axis])
    }

    /// Whether an edge is that of something that scrolls.
    fn scrolls_past(&self, edge: f32, axis: usize) -> bool {
        let mut ends = self.bars_along(axis).flat_map(|bar| [bar.min[axis], bar.max[axis]]);
        ends.any(|end| (end - edge).abs() <= SCROLL_BAR_SLACK)
    }

    /// egui does not paint what is wholly out of sight, but a screen reader still knows where it is.
    fn widgets_off_screen<State>(&self, harness: &Harness<'_, State>) -> Vec<String> {
        let mut labels = Vec::new();
        for node in harness.root().children_recursive() {
            let Some(label) = node.accesskit_node().label().or(node.value()) else {
                continue;
            };
            if node.accesskit_node().has_bounds() && self.is_out_of_reach(node.rect()) {
                labels.push(label);
            }
        }
        labels
    }

    fn is_out_of_reach(&self, widget: Rect) -> bool {
        let is_beyond = |axis: usize| widget.min[axis] > self.screen.max[axis];
        [ACROSS, DOWN]
            .into_iter()
            .any(|axis| is_beyond(axis) && self.bars_along(axis).next().is_none())
    }
}

fn has_broken_word(text: &PaintedText) -> bool {
    text.galley.rows.windows(2).any(|rows| {
        let ends_in_letter = rows[0].text().ends_with(char::is_alphabetic) && !rows[0].ends_with_newline;
        ends_in_letter && rows[1].text().starts_with(char::is_alphabetic)
    })
}

/// A badge on the board is meant to cover the number of a ball's level.
fn covers(upper: &PaintedText, lower: &PaintedText) -> bool {
    let seen = |text: &PaintedText| -> Vec<Rect> {
        text.lines()
            .map(|line| line.shrink(TOLERANCE).intersect(text.clip))
            .collect()
    };
    let meets_lower = |line: &Rect| seen(lower).iter().any(|other| line.intersect(*other).is_positive());
    upper.sheet == lower.sheet && lower.text().parse::<u8>().is_err() && seen(upper).iter().any(meets_lower)
}

mod tests {
    use super::*;
    use eframe::egui::{FontData, FontDefinitions, FontFamily, Label, ScrollArea, vec2};

    const LONG_LINE: &str = "many more words than would ever fit on one line of so narrow a window";

    /// The program is built without egui's own.
    fn fonts() -> FontDefinitions {
        let mut fonts = FontDefinitions::empty();
        let regular = FontData::from_static(tablas_diagram::fonts::REGULAR);
        fonts.font_data.insert("regular".to_owned(), regular.into());
        fonts
            .families
            .insert(FontFamily::Proportional, vec!["regular".to_owned()]);
        fonts
    }

    fn clippings_of(mut show: impl FnMut(&mut Ui)) -> Vec<Clipping> {
        // The fonts are ready on the frame after the one that installs them.
        let mut waiting = Some(fonts());
        let show = move |ui: &mut Ui| match waiting.take() {
            Some(fonts) => ui.ctx().set_fonts(fonts),
            None => show(ui),
        };
        let mut harness = Harness::builder().with_size(vec2(200.0, 100.0)).build_ui(show);
        harness.run();
        let mut clippings: Vec<Clipping> = clipped_texts(&harness).iter().map(|(clipping, _)| *clipping).collect();
        clippings.dedup();
        clippings
    }

    fn many_lines(ui: &mut Ui) {
        for _ in 0..20 {
            ui.label("line");
        }
    }

    #[test]
    fn each_way_of_lacking_room_is_found() {
        let shortened = clippings_of(|ui| {
            ui.add(Label::new(LONG_LINE).truncate());
        });
        assert_eq!(shortened, [Clipping::Shortened]);

        let too_wide = clippings_of(|ui| {
            ui.add(Label::new(LONG_LINE).extend());
        });
        assert_eq!(too_wide, [Clipping::CutOff]);
        assert_eq!(clippings_of(many_lines), [Clipping::CutOff]);

        let one_word = clippings_of(|ui| {
            ui.label(LONG_LINE.replace(' ', ""));
        });
        assert_eq!(one_word, [Clipping::BrokenWord]);

        let in_one_place = clippings_of(|ui| {
            let first = ui.label("first");
            ui.put(first.rect, Label::new("last"));
        });
        assert_eq!(in_one_place, [Clipping::Overlapping]);
    }

    #[test]
    fn text_that_wraps_or_scrolls_has_room() {
        let wrapped = clippings_of(|ui| {
            ui.label(LONG_LINE);
        });
        assert_eq!(wrapped, []);

        let scrolled = clippings_of(|ui| {
            ScrollArea::vertical().show(ui, many_lines);
        });
        assert_eq!(scrolled, []);
    }
}
