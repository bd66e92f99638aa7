//! What can be done with the position. These buttons keep their places, whatever the solver says.

use crate::screen::{Screen, say};
use crate::style::ROW_HEIGHT;
use crate::widgets::buttons::{clicked_unless, primary};
use eframe::egui::{Button, Ui, vec2};
use tablas_app::{Action, App, Command, EditorAction, Examination};
use tablas_text::message;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let examination: &Examination = app.editor().examination();
    let no_game: Option<String> = (!examination.is_playable()).then(|| screen.say_alone(&examination.status()));
    let no_puzzle: Option<String> = (!examination.is_puzzle()).then(|| screen.say_alone(&message!("app-not-a-puzzle")));
    let save: String = match app.edited_puzzle() {
        Some(saved) => say!(screen, "gui-save-edited-puzzle", number = saved.number),
        None => say!(screen, "gui-save-as-puzzle"),
    };

    let mut ways: Vec<(Button<'_>, Action, Option<String>)> = Vec::new();
    ways.push((primary(save), Command::SavePuzzle.into(), no_puzzle));
    ways.push((
        Button::new(say!(screen, "gui-play-from-here")),
        EditorAction::Play.into(),
        no_game.clone(),
    ));
    if app.is_editing_draft() {
        let button = Button::new(say!(screen, "gui-start-this-variant"));
        ways.push((button, EditorAction::StartDraft.into(), no_game));
    } else {
        let button = Button::new(say!(screen, "gui-start-new-variant"));
        ways.push((button, EditorAction::StartNewVariant.into(), no_game));
    }

    ui.spacing_mut().item_spacing.y = 4.0;
    ui.vertical_centered_justified(|ui| {
        for (button, action, obstacle) in ways {
            if clicked_unless(ui, button.min_size(vec2(0.0, ROW_HEIGHT)), obstacle) {
                screen.act(action);
            }
        }
    });
}
