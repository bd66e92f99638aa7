//! The dialogs in which the app asks the user to decide.

use crate::dialogs::button_row;
use crate::file_dialog::Purpose;
use crate::{Window, style};
use eframe::egui::{Button, ScrollArea, Ui};
use std::path::Path;
use tablas_app::{App, Misfit, Question, capitalised};
use tablas_files::counted;
use tablas_record::Transcript;

const ROW_HEIGHT: f32 = 28.0;
const LIST_HEIGHT: f32 = 250.0;

/// A list of things to pick from. Gives the index of the one that was clicked.
fn choices(ui: &mut Ui, count: usize, name: impl Fn(usize) -> String) -> Option<usize> {
    let mut chosen: Option<usize> = None;
    let height: f32 = LIST_HEIGHT.min(count as f32 * (ROW_HEIGHT + ui.spacing().item_spacing.y));
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show_rows(ui, ROW_HEIGHT, count, |ui, rows| {
            for index in rows {
                let text: String = style::one_line(&name(index));
                let button = Button::new(&text).right_text("›").truncate();
                if ui
                    .add_sized([ui.available_width(), ROW_HEIGHT], button)
                    .accessible_name(text)
                    .clicked()
                {
                    chosen = Some(index);
                }
            }
        });
    chosen
}

fn cancelled(ui: &mut Ui) -> bool {
    button_row(ui, |ui| ui.button("Cancel").clicked())
}

impl Window {
    /// Says whether the dialog is done.
    pub(crate) fn question(&mut self, ui: &mut Ui, question: &Question) -> bool {
        match question {
            Question::WhichGame(games) => self.which_game(ui, games),
            Question::WhichVariant(misfit) => self.which_variant(ui, misfit),
            Question::OverwriteGame(path) | Question::OverwriteVariant(path) => self.overwrite(ui, question, path),
        }
    }

    fn which_game(&mut self, ui: &mut Ui, games: &[Transcript]) -> bool {
        ui.heading("Which game?");
        ui.label(format!("This record holds {}.", counted(games.len(), "game")));
        let chosen: Option<usize> = choices(ui, games.len(), |index| {
            format!("Game {}. {}", index + 1, games[index].title())
        });
        if let Some(index) = chosen {
            self.app.act(|app| app.open_transcript(&games[index]));
        }
        cancelled(ui) || chosen.is_some()
    }

    fn which_variant(&mut self, ui: &mut Ui, misfit: &Misfit) -> bool {
        let as_it_is = misfit.as_it_is();
        let name: String = style::one_line(as_it_is.record().variant().name().original());
        let fitting = misfit.fitting();
        let is_a_slip: bool = fitting.is_empty() && as_it_is.problem().is_some();
        ui.heading(if is_a_slip {
            "This cannot be played to its end".to_owned()
        } else {
            format!("This does not fit {name}")
        });
        ui.label(format!("{}.", capitalised(&style::one_line(misfit.why()))));
        if !fitting.is_empty() {
            style::section(ui, "Open it as");
        }
        let chosen: Option<usize> = choices(ui, fitting.len(), |index| {
            fitting[index].variant().name().original().clone()
        });
        if let Some(index) = chosen {
            self.app.act(|app| app.open_record(fitting[index].clone()));
        }
        let anyway: Option<String> = match (as_it_is.problem(), as_it_is.played()) {
            (None, _) => Some(format!("Open it as {name} all the same")),
            (Some(_), 0) => None,
            (Some(_), _) => Some(format!("Open it as {name}, up to that turn")),
        };
        let is_taken: bool = anyway.is_some_and(|text| {
            ui.separator();
            ui.add(Button::new(text).truncate()).clicked()
        });
        if is_taken {
            self.app.act(|app| app.open_replay(as_it_is.clone()));
        }
        cancelled(ui) || chosen.is_some() || is_taken
    }

    fn overwrite(&mut self, ui: &mut Ui, question: &Question, path: &Path) -> bool {
        ui.heading("The file has changed");
        ui.label(format!(
            "{} has been changed from elsewhere since it was read here.",
            path.display()
        ));
        ui.weak("If you overwrite it, the other version goes to the trash folder.");
        let (goes_elsewhere, overwrites, is_cancelled) = button_row(ui, |ui| {
            let safe_way = ui.add(style::primary("Save mine as another file"));
            (
                safe_way.clicked(),
                ui.button("Overwrite it").clicked(),
                ui.button("Cancel").clicked(),
            )
        });
        match question {
            Question::OverwriteGame(_) if goes_elsewhere => self.ask_for_file(Purpose::SaveGame),
            _ if goes_elsewhere => self.app.act(App::duplicate_variant),
            _ if overwrites => self.app.act(|app| app.overwrite(question)),
            _ => {}
        }
        goes_elsewhere || overwrites || is_cancelled
    }
}
