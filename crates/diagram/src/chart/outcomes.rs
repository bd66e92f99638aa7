//! Who won, as a bar for each run.

use super::legend::{SAMPLE_WIDTH, add_legend};
use super::style::{ChartInk, TEXT, percentage};
use crate::colour::Colour;
use crate::palette::Theme;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use crate::typesetting::TextColumn;
use tablas_text::{Language, Message};

const BAR_HEIGHT: f32 = 24.0;
const GAP: f32 = 8.0;

/// The names take no more of the width than this, and no more lines.
const NAME_SHARE: f32 = 0.42;
const MOST_NAME_LINES: usize = 4;

/// For White's wins, the draws and Black's wins.
const FILLS: [Colour; 3] = [Colour::hex(0xf7f4ec), Colour::hex(0xa9adb4), Colour::hex(0x0e0e11)];
const OUTLINE: Stroke = Stroke::new(1.0, Colour::hex(0x85868c));

/// One run's games.
#[derive(Clone, Debug)]
pub struct OutcomeRow {
    /// What the run is called.
    pub name: Message,
    /// The shares of White's wins, the draws and Black's wins, from 0 to 1.
    pub shares: [f64; 3],
}

/// The results of several runs, one under another.
#[derive(Clone, Debug)]
pub struct OutcomeChart {
    /// What the three shares are called.
    pub results: [Message; 3],
    /// The runs.
    pub rows: Vec<OutcomeRow>,
}

impl OutcomeChart {
    /// The chart, as high as its rows need.
    pub fn draw(&self, width: f32, theme: Theme, language: Language) -> Scene {
        let ink = ChartInk::of(theme);
        let names: Vec<String> = self.rows.iter().map(|row| language.say(&row.name)).collect();
        let widest: f32 = names.iter().map(|name| TEXT.width_of(name)).fold(0.0, f32::max);
        let name_width: f32 = (widest + 1.0).min(width * NAME_SHARE);

        let mut scene: Scene = Scene::blank(point(width, 1.0));
        for (row, name) in self.rows.iter().zip(&names) {
            let mut column = TextColumn::new(point(0.0, scene.size.y), name_width, ink.text);
            let lines: usize = column.lines(name, TEXT).len().min(MOST_NAME_LINES);
            let text_height: f32 = lines as f32 * TEXT.line_height();
            let height: f32 = text_height.max(BAR_HEIGHT);
            column.skip((height - text_height) / 2.0);
            column.write_at_most(&mut scene, name, TEXT, MOST_NAME_LINES);

            let start: Point = point(name_width + GAP, scene.size.y + height / 2.0);
            draw_bar(&mut scene, start, width - start.x - 1.0, row.shares, language);
            scene.size.y += height + GAP;
        }

        let results: [String; 3] = self.results.each_ref().map(|result| language.say(result));
        for (sample, fill) in add_legend(&mut scene, &results, ink).into_iter().zip(FILLS) {
            scene.rectangle(sample, point(SAMPLE_WIDTH - 2.0, 12.0), 2.0, fill, OUTLINE);
        }
        scene
    }
}

/// `start` is the middle of the bar's left end.
fn draw_bar(scene: &mut Scene, mut start: Point, length: f32, shares: [f64; 3], language: Language) {
    for (share, fill) in shares.into_iter().zip(FILLS).filter(|&(share, _)| share > 0.0) {
        let width: f32 = length * share as f32;
        let centre: Point = start + point(width / 2.0, 0.0);
        scene.rectangle(centre, point(width, BAR_HEIGHT), 0.0, fill, OUTLINE);

        let label: String = language.say(&percentage(share));
        if TEXT.width_of(&label) + GAP <= width {
            scene.label(centre, &label, TEXT.size(), fill.contrast());
        }
        start.x += width;
    }
}
