//! The line at the top: four menus, and a tab for each of the five jobs.

use super::items::command_item;
use super::{game, variants, view};
use crate::board::BoardWidget;
use crate::key_names::shortcut_name;
use crate::screen::{Screen, say};
use crate::shortcuts::keys_of_tab;
use crate::widgets::text;
use eframe::egui::{Align, Button, Layout, MenuBar, Response, Stroke, Ui, vec2};
use tablas_app::{Action, App, Command, Mode};
use tablas_text::{Message, message};

const TAB_PADDING: f32 = 13.0;

/// What the bar remembers from one frame to the next.
#[derive(Default)]
pub struct MenuBarView {
    is_game_menu_open: bool,
}

impl MenuBarView {
    pub fn show(&mut self, ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            self.game_menu(ui, screen, app);
            ui.menu_button(say!(screen, "gui-menu-variant"), |ui| variants::menu(ui, screen, app));
            ui.menu_button(say!(screen, "gui-menu-view"), |ui| view::menu(ui, screen, board, app));
            ui.menu_button(say!(screen, "gui-menu-help"), |ui| help_menu(ui, screen, app));

            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding.x = TAB_PADDING;
                for mode in Mode::ALL.into_iter().rev() {
                    tab(ui, screen, mode, app.mode());
                }
            });
        });
    }

    /// What is kept is listed as the menu opens, so that it is there by the time that its submenu does.
    fn game_menu(&mut self, ui: &mut Ui, screen: &mut Screen, app: &App) {
        let menu = ui.menu_button(say!(screen, "gui-menu-game"), |ui| game::menu(ui, screen, app));
        let is_open: bool = menu.inner.is_some();
        if is_open && !self.is_game_menu_open {
            screen.act(Action::ListKept);
        }
        self.is_game_menu_open = is_open;
    }
}

fn help_menu(ui: &mut Ui, screen: &mut Screen, app: &App) {
    command_item(ui, screen, app, Command::Rules, message!("gui-rules-of-variant"));
    command_item(ui, screen, app, Command::Keys, message!("gui-keys-and-mouse"));
    command_item(ui, screen, app, Command::About, message!("gui-plugins-and-folders"));
}

fn tab(ui: &mut Ui, screen: &mut Screen, mode: Mode, on_show: Mode) {
    let button = Button::selectable(mode == on_show, text::strong(screen.say(&tab_name(mode))));
    let tab: Response = ui
        .add(button)
        .on_hover_text(shortcut_name(ui, screen, keys_of_tab(mode)));
    if mode == on_show {
        // The tab on show is told by more than its colour.
        let underline = Stroke::new(2.5, ui.visuals().hyperlink_color);
        ui.painter()
            .hline(tab.rect.x_range().shrink(6.0), tab.rect.bottom() + 3.0, underline);
    }
    if tab.clicked() {
        screen.act(mode);
    }
}

fn tab_name(mode: Mode) -> Message {
    match mode {
        Mode::Play => message!("gui-tab-play"),
        Mode::Edit => message!("gui-tab-edit"),
        Mode::Invent => message!("gui-tab-invent"),
        Mode::Puzzles => message!("gui-tab-puzzles"),
        Mode::Lab => message!("gui-tab-lab"),
    }
}
