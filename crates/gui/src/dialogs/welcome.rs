//! What a first start offers: each game that has a lesson, to learn or to play.

use super::parts::{FirstFocus, above_buttons, button_row, language_chooser, widen};
use crate::room::{is_phone, is_upright};
use crate::screen::{Screen, say};
use crate::style::HEADING_SIZE;
use crate::widgets::buttons::primary;
use crate::widgets::cards::paint_picture;
use crate::widgets::{layout, text};
use eframe::egui::{Align, Button, Layout, Response, Sense, Ui, Vec2, vec2};
use tablas_app::{Action, App, Command, DialogAction, LearnAction, MatchChoices, Mode, Preference};
use tablas_record::Lesson;

const WIDTH: f32 = 860.0;
const TITLE_SIZE: f32 = 24.0;
const BUTTON_HEIGHT: f32 = 28.0;

/// A picture gets what the words and the buttons leave of the window's height, up to a limit.
const HEIGHT_OF_THE_REST: f32 = 420.0;
const TALLEST_PICTURE: f32 = 230.0;
const PICTURE_IN_A_ROW: f32 = 132.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App) {
    widen(ui, WIDTH);
    ui.label(text::strong(say!(screen, "gui-welcome-title")).size(TITLE_SIZE));
    ui.weak(say!(screen, "gui-welcome-invitation"));
    ui.add_space(6.0);

    let listed = app.learn().lessons().iter().enumerate();
    let shipped = listed.filter(|(_, listed)| listed.is_shipped());
    let games: Vec<(usize, &Lesson)> = shipped
        .filter_map(|(index, listed)| Some((index, &**listed.lesson().ok()?)))
        .collect();
    if is_upright(ui.ctx()) {
        choose_language(ui, screen);
    }
    if is_phone(ui.ctx()) {
        above_buttons(ui, |ui| rows(ui, screen, focus, &games));
    } else {
        columns(ui, screen, focus, &games);
    }

    button_row(ui, |ui| {
        if ui.button(say!(screen, "gui-close")).clicked() {
            screen.act(DialogAction::Close);
        }
        if ui.button(say!(screen, "gui-all-variants")).clicked() {
            screen.act(Command::Gallery);
        }
        if !is_upright(ui.ctx()) {
            layout::rest_of_row(ui, |ui| choose_language(ui, screen));
        }
    });
}

fn choose_language(ui: &mut Ui, screen: &mut Screen) {
    if let Some(language) = language_chooser(ui, screen, screen.language()) {
        screen.act(Preference::Language(Some(language)));
    }
}

fn columns(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, games: &[(usize, &Lesson)]) {
    ui.columns(games.len().max(1), |columns| {
        for (ui, &(index, lesson)) in columns.iter_mut().zip(games) {
            ui.with_layout(Layout::top_down(Align::Center), |ui| {
                picture_and_words(ui, screen, lesson);
                ways_in(ui, screen, focus, index, lesson);
            });
        }
    });
}

/// Each game has its picture beside its buttons.
fn rows(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, games: &[(usize, &Lesson)]) {
    for &(index, lesson) in games {
        ui.label(text::strong(lesson.title().get(screen.language())).size(HEADING_SIZE));
        ui.horizontal_top(|ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_IN_A_ROW), Sense::hover());
            paint_picture(ui, screen, lesson.variant(), lesson.picture(), room);
            ui.vertical(|ui| ways_in(ui, screen, focus, index, lesson));
        });
    }
}

fn picture_and_words(ui: &mut Ui, screen: &Screen, lesson: &Lesson) {
    let width: f32 = ui.available_width();
    let height: f32 = (ui.ctx().content_rect().height() - HEIGHT_OF_THE_REST).clamp(0.0, TALLEST_PICTURE);
    let (room, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    paint_picture(ui, screen, lesson.variant(), lesson.picture(), room);

    ui.label(text::strong(lesson.title().get(screen.language())).size(HEADING_SIZE));
    text::description_block(ui, lesson.description().get(screen.language()), width - 16.0);
}

fn ways_in(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, index: usize, lesson: &Lesson) {
    let game: &str = lesson.title().get(screen.language());
    let mut add = |screen: &Screen, button: fn(String) -> Button<'static>, way: String| -> Response {
        let size = vec2(ui.available_width() - 16.0, BUTTON_HEIGHT);
        let name: String = say!(screen, "gui-welcome-way-in", game, way);
        ui.add_sized(size, button(way)).accessible_name(name)
    };
    let learn: Response = add(screen, primary, say!(screen, "gui-tab-learn"));
    let computer: Response = add(screen, Button::new, say!(screen, "gui-play-computer"));
    let friend: Response = add(screen, Button::new, say!(screen, "gui-play-friend"));
    focus.give_to_button(&learn);

    let actions: Vec<Action> = if learn.clicked() {
        vec![Mode::Learn.into(), LearnAction::Open(index).into()]
    } else if computer.clicked() {
        vec![MatchChoices::new(lesson.variant(), Some(MatchChoices::FIRST_LEVEL)).into()]
    } else if friend.clicked() {
        vec![MatchChoices::new(lesson.variant(), None).into()]
    } else {
        return;
    };
    screen.act(DialogAction::Close);
    for action in actions {
        screen.act(action);
    }
}
