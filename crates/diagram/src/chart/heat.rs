//! How much each site is used, on the board and with a legend. Lengths are in cells, as a board's are.

use super::style::ChartInk;
use crate::board::{draw, heat_dot};
use crate::marks::Marks;
use crate::palette::Palette;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use crate::view::View;
use tablas_catalog::Variant;
use tablas_rules::{Description, Player, Setup};
use tablas_text::{Language, Message};

/// The legend shows the dots for these shares of the greatest use.
const SAMPLE_SHARES: [f32; 3] = [0.1, 0.5, 1.0];

/// The size of its numbers, as a share of the board's longer side.
const TEXT_SHARE: f32 = 0.036;

/// An empty board with a dot on each cell, and beside it what three of the dots stand for.
///
/// `uses` has a number for each site. What stood higher up counts for the ground beneath it.
pub fn heat_map(variant: &Variant, uses: &[f32], view: &View, language: Language) -> Scene {
    let on_ground: Vec<f32> = grounded(variant.game().board(), uses);
    let most: f32 = on_ground.iter().copied().fold(0.0, f32::max);
    let marks = Marks {
        heat: on_ground
            .iter()
            .map(|uses| uses / most.max(f32::MIN_POSITIVE))
            .collect(),
        ..Marks::default()
    };
    let empty = Setup::new(vec![None; uses.len()], Player::White);
    let mut scene: Scene = draw(variant, &empty, view, &marks, language).scene;

    let palette = Palette::new(view.theme, variant.look().board);
    let text_size: f32 = scene.size.x.max(scene.size.y) * TEXT_SHARE;
    let width: f32 = (3.5 * text_size).max(1.3);
    let pitch: f32 = 1.0 + 2.0 * text_size;
    let mut centre: Point = point(scene.size.x + width / 2.0, 0.6);
    for share in SAMPLE_SHARES.into_iter().rev().filter(|_| most > 0.0) {
        scene.rectangle(centre, Point::square(1.0), 0.08, palette.cell, Stroke::NONE);
        heat_dot(&mut scene, centre, share, &palette);
        let number: String = language.say(&Message::decimal(f64::from(share * most), 2));
        let below: Point = centre + point(0.0, 0.5 + 0.9 * text_size);
        scene.label(below, &number, text_size, ChartInk::of(view.theme).text);
        centre.y += pitch;
    }
    scene.size = point(scene.size.x + width, scene.size.y.max(3.0 * pitch + 0.1));
    scene
}

fn grounded(board: &Description, uses: &[f32]) -> Vec<f32> {
    let mut on_ground: Vec<f32> = uses.to_vec();
    for (index, site) in board.sites.iter().enumerate().rev() {
        if !site.rests_on.is_empty() {
            let share: f32 = std::mem::take(&mut on_ground[index]) / site.rests_on.len() as f32;
            for support in &site.rests_on {
                on_ground[support.index()] += share;
            }
        }
    }
    on_ground
}
