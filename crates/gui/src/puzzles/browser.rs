//! The list of puzzle sets, and the one on show.

use super::{cards, finder, set_actions};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::{layout, text};
use eframe::egui::{Button, CollapsingHeader, Frame, Panel, Popup, TextStyle, Ui, vec2};
use tablas_app::{App, Library, ListedSet, PuzzlesAction, Settings};
use tablas_record::PuzzleSet;

const LIST_WIDTH: f32 = 230.0;
const LIST_ROW_HEIGHT: f32 = 28.0;
const TITLE_LINES: usize = 3;

/// What a row of the list needs at its ends, and between the title and the progress.
const ROW_PADDING: f32 = 32.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let library: &Library = app.puzzles().library();
    if library.follows_finder() && Popup::is_any_open(ui.ctx()) {
        screen.act(PuzzlesAction::StayOnSet);
    }

    layout::side(ui, Panel::left("sets"), LIST_WIDTH, |ui| {
        if is_phone(ui.ctx()) {
            layout::scrolling(ui, "sets", |ui| {
                ui.heading(say!(screen, "gui-sets"));
                sets(ui, screen, app);
                finder::show(ui, screen, app.puzzles(), app.variant());
            });
            return;
        }
        Panel::bottom("finder")
            .frame(Frame::new())
            .resizable(false)
            .show(ui, |ui| {
                finder::show(ui, screen, app.puzzles(), app.variant());
            });
        ui.heading(say!(screen, "gui-sets"));
        layout::scrolling(ui, "sets", |ui| sets(ui, screen, app));
    });

    layout::centre(ui, |ui| {
        match library.shown() {
            Some(listed) => set_heading(ui, screen, listed),
            None if library.sets().is_empty() => {
                ui.weak(say!(screen, "gui-sets-reading"));
                return;
            }
            None => {
                let variant: String = text::one_line(app.variant().name().get(screen.language()));
                text::title(ui, &say!(screen, "gui-no-set", variant));
            }
        }
        if is_phone(ui.ctx()) {
            // Its rows of buttons would leave no room for the puzzles.
            let fold = CollapsingHeader::new(say!(screen, "gui-set-actions")).id_salt("set actions");
            fold.show_unindented(ui, |ui| set_actions::show(ui, screen, app.puzzles()));
        } else {
            set_actions::show(ui, screen, app.puzzles());
        }
        ui.add_space(4.0);
        if library
            .shown()
            .is_none_or(|listed| listed.set().is_some_and(|set| set.slots().is_empty()))
        {
            ui.weak(say!(screen, "gui-no-puzzles"));
        }
        cards::show(ui, screen, app.puzzles(), app.settings());
    });
}

fn sets(ui: &mut Ui, screen: &mut Screen, app: &App) {
    set_list(ui, screen, app.puzzles().library(), app.settings());
    if ui.button(say!(screen, "gui-new-set")).clicked() {
        screen.act(PuzzlesAction::AskForNewSet(None));
    }
}

fn set_list(ui: &mut Ui, screen: &mut Screen, library: &Library, settings: &Settings) {
    for (index, listed) in library.sets().iter().enumerate() {
        let title: String = text::one_line(listed.name().get(screen.language()));
        let progress: String = match listed.set() {
            Some(set) => format!("{}/{}", solved_count(set, settings), set.slots().len()),
            None => "⚠".to_owned(),
        };
        let progress_width: f32 = text::width(ui, &progress, TextStyle::Button.resolve(ui.style()));
        let title_width: f32 = ui.available_width() - progress_width - ROW_PADDING;
        let lines = text::wrapped(ui, &title, title_width, TITLE_LINES);
        let button = Button::selectable(library.shown_index() == Some(index), lines).right_text(progress);
        let button = ui.add(button.min_size(vec2(ui.available_width(), LIST_ROW_HEIGHT)));
        if button
            .accessible_name(say!(screen, "gui-set", title))
            .on_hover_text(title)
            .clicked()
        {
            screen.act(PuzzlesAction::ShowSet(index));
        }
    }
}

fn solved_count(set: &PuzzleSet, settings: &Settings) -> usize {
    let solved = set
        .puzzles()
        .filter(|(_, puzzle)| settings.is_solved(set.variant(), puzzle));
    solved.count()
}

fn set_heading(ui: &mut Ui, screen: &Screen, listed: &ListedSet) {
    text::title(ui, listed.name().get(screen.language()));
    if let Some(set) = listed.set() {
        let description: &str = set.description().get(screen.language());
        if !description.is_empty() {
            ui.weak(text::paragraph(description));
        }
    }
}
