//! The line at the top: four menus, and a tab for each job.

use super::items::command_item;
use super::{game, variants, view};
use crate::board::BoardWidget;
use crate::key_names::shortcut_name;
use crate::room::{is_phone, is_upright};
use crate::screen::{Screen, say};
use crate::shortcuts::keys_of_tab;
use crate::widgets::text;
use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Align, Button, Layout, MenuBar, Response, ScrollArea, Stroke, Ui, vec2};
use tablas_app::{App, Command, Mode};
use tablas_text::{Message, message};

const MENU_PADDING: f32 = 8.0;
const TAB_PADDING: f32 = 13.0;

/// In a window that is narrower than this, the tabs and the menus stand closer.
const NARROW_WINDOW: f32 = 940.0;
const NARROW_PADDING: f32 = 6.0;

/// What a menu leaves of a phone's height to the bar above it, and to its own frame.
const ROOM_AROUND_MENU: f32 = 80.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App) {
    let is_narrow: bool = ui.available_width() < NARROW_WINDOW;
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(if is_narrow { NARROW_PADDING } else { MENU_PADDING }, 4.0);
        menu(ui, say!(screen, "gui-menu-game"), |ui| game::menu(ui, screen, app));
        menu(ui, say!(screen, "gui-menu-variant"), |ui| {
            variants::menu(ui, screen, app)
        });
        menu(ui, say!(screen, "gui-menu-view"), |ui| {
            view::menu(ui, screen, board, app)
        });
        menu(ui, say!(screen, "gui-menu-help"), |ui| help_menu(ui, screen, app));

        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_upright(ui.ctx()) {
                return menu_of_tabs(ui, screen, app.mode());
            }
            ui.spacing_mut().button_padding.x = if is_narrow { NARROW_PADDING } else { TAB_PADDING };
            for mode in Mode::ALL.into_iter().rev() {
                tab(ui, screen, mode, app.mode());
            }
        });
    });
}

fn menu(ui: &mut Ui, name: String, items: impl FnOnce(&mut Ui)) {
    ui.menu_button(name, |ui| scrolling_on_a_phone(ui, items));
}

fn scrolling_on_a_phone(ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
    if !is_phone(ui.ctx()) {
        return items(ui);
    }
    let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_MENU;
    let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
    area.show(ui, items);
}

/// Where there is no room for a row of them.
fn menu_of_tabs(ui: &mut Ui, screen: &mut Screen, on_show: Mode) {
    let name: String = screen.say(&tab_name(on_show));
    let button = Button::selectable(true, text::strong(format!("{name} ▾")));
    let (button, _) = MenuButton::from_button(button).ui(ui, |ui| {
        for mode in Mode::ALL {
            if ui
                .selectable_label(mode == on_show, screen.say(&tab_name(mode)))
                .clicked()
            {
                screen.act(mode);
            }
        }
    });
    button.accessible_name(say!(screen, "gui-tabs", name));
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
        Mode::Learn => message!("gui-tab-learn"),
    }
}
