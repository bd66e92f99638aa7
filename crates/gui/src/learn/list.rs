//! A card for each lesson.

use crate::screen::{Screen, say};
use crate::widgets::cards::{PictureCard, card_grid};
use crate::widgets::{layout, text};
use eframe::egui::Ui;
use tablas_app::{App, LearnAction, ListedLesson};

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    ui.heading(say!(screen, "gui-lessons-title"));
    ui.weak(say!(screen, "gui-lessons-invitation"));
    layout::scrolling(ui, "lessons", |ui| {
        let numbered: Vec<(usize, &ListedLesson)> = app.learn().lessons().iter().enumerate().collect();
        card_grid(ui, &numbered, |ui, &(index, listed), size| {
            let card = PictureCard {
                picture: listed
                    .lesson()
                    .ok()
                    .map(|lesson| (&**lesson.variant(), lesson.picture())),
                name: screen.say(&listed.name()),
                summary: summary(screen, listed, app.settings().is_learnt(listed)),
                is_broken: listed.lesson().is_err(),
                is_current: false,
            };
            if card.show(ui, screen, size) {
                screen.act(LearnAction::Open(index));
            }
        });
    });
}

fn summary(screen: &Screen, listed: &ListedLesson, is_learnt: bool) -> String {
    let Ok(lesson) = listed.lesson() else {
        return say!(screen, "gui-lesson-broken");
    };
    let length: String = if is_learnt {
        say!(screen, "gui-lesson-learnt")
    } else {
        say!(screen, "gui-lesson-length", steps = lesson.steps().len())
    };
    format!(
        "{length}\n{}",
        text::one_line(lesson.description().get(screen.language()))
    )
}
