//! Where pieces come to stand, by piece and by winner.

use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::widgets::buttons::row_of_choices;
use crate::widgets::text;
use eframe::egui::{RichText, Sense, Ui, vec2};
use tablas_app::{LabAction, RunDetails};
use tablas_catalog::Variant;
use tablas_diagram::heat_map;
use tablas_jobs::{GamesCounted, HeatFilter, Summary};
use tablas_rules::Player;

const LEAST_HEIGHT: f32 = 240.0;
const MOST_HEIGHT: f32 = 440.0;

/// The choices stay in sight above the whole map, if the pane is high enough for that.
const ROOM_FOR_CHOICES: f32 = 70.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, details: &RunDetails) {
    let summary: &Summary = details.summary();
    let filter: HeatFilter = details.heat_filter();
    ui.label(text::strong(say!(screen, "gui-lab-heat")));
    piece_choices(ui, screen, summary, filter);
    game_choices(ui, screen, &summary.variant, filter);

    let width: f32 = ui.available_width();
    let height: f32 = width
        .min(ui.clip_rect().height() - ROOM_FOR_CHOICES)
        .clamp(LEAST_HEIGHT, MOST_HEIGHT);
    let (room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    if ui.is_rect_visible(room) {
        let uses: Vec<f32> = summary.heat.per_game(filter);
        let scene = heat_map(&summary.variant, &uses, &screen.thumbnail_view(), screen.language());
        paint(ui.painter(), scene, room);
    }
    let legend: String = say!(screen, "gui-lab-heat-legend", games = summary.heat.games(filter));
    ui.label(RichText::new(legend).small().weak());
}

fn piece_choices(ui: &mut Ui, screen: &mut Screen, summary: &Summary, filter: HeatFilter) {
    let mut choices: Vec<(Option<u8>, String)> = vec![(None, say!(screen, "gui-lab-all-pieces"))];
    for (kind, _) in (0..).zip(&summary.variant.look().kinds) {
        if summary.heat.has_kind(kind) {
            choices.push((Some(kind), screen.say_alone(&summary.variant.piece_name(kind))));
        }
    }
    if let Some(kind) = row_of_choices(ui, filter.kind, choices) {
        screen.act(LabAction::FilterHeat(HeatFilter { kind, ..filter }));
    }
}

fn game_choices(ui: &mut Ui, screen: &mut Screen, variant: &Variant, filter: HeatFilter) {
    let won_by = |player: Player| {
        (
            GamesCounted::WonBy(player),
            say!(screen, "lab-row-wins", player = variant.side(player)),
        )
    };
    let choices: [(GamesCounted, String); 4] = [
        (GamesCounted::All, say!(screen, "gui-lab-all-games")),
        won_by(Player::White),
        (GamesCounted::Drawn, say!(screen, "lab-drawn")),
        won_by(Player::Black),
    ];
    if let Some(games) = row_of_choices(ui, filter.games, choices) {
        screen.act(LabAction::FilterHeat(HeatFilter { games, ..filter }));
    }
}
