//! The board with what belongs around it: the status line, the supplies, and the ways to look at levels.

use crate::board::{Drag, Gesture, Position};
use crate::paint::paint;
use crate::{Window, style};
use eframe::egui::{Align, Label, Layout, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use tablas_app::Playing;
use tablas_catalog::Variant;
use tablas_diagram::{Marks, Stacking, View, piece};
use tablas_rules::{Kind, Motion, Setup, Site, Step};

/// What a player did on a board.
pub enum Act {
    Click(Site),
    Step(Step),
    Draw(Motion),
}

pub fn piece_icon(ui: &mut Ui, kind: &Kind, view: View, size: f32) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &kind.name));
    paint(ui.painter(), piece(kind, view.theme), rect);
}

/// The status line. `buttons` go at its end.
pub fn headline(ui: &mut Ui, view: View, icon: Option<&Kind>, text: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            buttons(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                icon.inspect(|kind| piece_icon(ui, kind, view, 26.0));
                let size = if ui.available_width() < 10.0 * text.len() as f32 {
                    14.0
                } else {
                    18.0
                };
                ui.add(Label::new(style::strong(text).size(size)).truncate());
            });
        },
    );
}

/// The supplies and the controls for levels, in a game that has either.
pub fn footer(ui: &mut Ui, variant: &Variant, setup: &Setup, view: &mut View) {
    let (board, kinds) = (variant.game().board(), &variant.look().kinds);
    let has_levels = board.sites.iter().any(|site| site.level > 0);
    if !has_levels && kinds.iter().all(|kind| kind.supply.is_none()) {
        return;
    }
    let height = board.top_level(setup);
    eframe::egui::Panel::bottom("footer")
        .frame(Default::default())
        .show_separator_line(false)
        .resizable(false)
        .show(ui, |ui| {
            ui.add_space(6.0);
            ui.horizontal_wrapped(|ui| {
                for (index, kind) in (0..).zip(kinds) {
                    if let Some(supply) = kind.supply {
                        let left = i64::from(supply) - setup.sites_of(index).count() as i64;
                        piece_icon(ui, kind, *view, 22.0);
                        ui.label(format!("{left} left"));
                    }
                }
                if has_levels {
                    ui.add_space(8.0);
                    level_controls(ui, height, &mut view.levels);
                }
            });
        });
}

fn level_controls(ui: &mut Ui, height: u8, levels: &mut Stacking) {
    let (whole, apart) = (View::default().levels, *levels == Stacking::Apart);
    let top = if let Stacking::Stacked(top) = *levels {
        top.min(height)
    } else {
        height
    };
    if ui
        .add(eframe::egui::Button::new("Level by level").selected(apart))
        .clicked()
    {
        *levels = if apart { whole } else { Stacking::Apart };
    }
    if style::pressed(ui, top > 0, "Peel") {
        *levels = Stacking::Stacked(top - 1);
    }
    if style::pressed(ui, !apart && *levels != whole, "Unpeel") {
        *levels = if top + 1 >= height {
            whole
        } else {
            Stacking::Stacked(top + 1)
        };
    }
    if !apart && *levels != whole {
        ui.label(style::strong(format!("Up to level {top}")));
    }
}

impl Window {
    /// Shows a game that can be played on, under `status`, and returns what the player did.
    pub(crate) fn stage(
        &mut self,
        ui: &mut Ui,
        game: fn(&tablas_app::App) -> Option<&Playing>,
        marks: Marks,
        status: &str,
    ) -> Vec<Act> {
        let Some(game) = game(&self.app) else { return Vec::new() };
        let (variant, hand, mut acts) = (game.variant(), &game.hand, Vec::new());
        let mut takes_back = false;
        let player = game
            .record()
            .here()
            .outcome()
            .map_or(Some(hand.setup.mover), |outcome| outcome.winner());
        let icon = variant
            .look()
            .kinds
            .iter()
            .find(|kind| player.is_some() && kind.owner == player);
        headline(ui, self.view, icon, status, |ui| {
            takes_back = hand.is_midway() && ui.button("Take back").clicked();
            for (step, label) in hand
                .gestures
                .iter()
                .filter_map(|gesture| Some((gesture.step, gesture.label.as_ref()?)))
            {
                acts.extend(ui.add(style::primary(label)).clicked().then_some(Act::Step(step)));
            }
        });
        footer(ui, variant, &hand.setup, &mut self.view);
        let animation = Some(&game.animation).filter(|_| self.app.settings.animate);
        let position = Position {
            variant,
            setup: &hand.setup,
            marks,
            animation,
            can_carry: &|site| hand.can_lift(site),
        };
        acts.extend(
            self.board
                .show(ui, position, self.view)
                .into_iter()
                .filter_map(|gesture| match gesture {
                    Gesture::Click(site) => Some(Act::Click(site)),
                    Gesture::Other(to) => Some(Act::Draw(Motion { from: None, to })),
                    Gesture::Release(
                        Drag {
                            from,
                            other_button: true,
                            ..
                        },
                        to,
                    ) => to.map(|to| {
                        Act::Draw(Motion {
                            from: Some(from).filter(|&from| from != to),
                            to,
                        })
                    }),
                    Gesture::Grab(Drag {
                        from,
                        other_button: false,
                        ..
                    }) if hand.setup.pieces[from.index()].is_some() && hand.selected != Some(from) => {
                        Some(Act::Click(from))
                    }
                    Gesture::Release(
                        Drag {
                            from, carries: true, ..
                        },
                        to,
                    ) => to.filter(|&to| to != from).map(Act::Click),
                    // A slow click, or one that slips.
                    Gesture::Release(Drag { from, .. }, to)
                        if to == Some(from) && hand.setup.pieces[from.index()].is_none() =>
                    {
                        to.map(Act::Click)
                    }
                    _ => None,
                }),
        );
        if takes_back {
            self.app.act(tablas_app::App::take_back);
        }
        acts
    }
}
