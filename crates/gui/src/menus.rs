//! The menu bar, and the tabs of the five jobs.

use crate::dialogs::Dialog;
use crate::file_dialog::Purpose;
use crate::shortcuts::{Command, MODES};
use crate::{Window, style};
use eframe::egui::{
    Align, Button, Key, KeyboardShortcut, Layout, MenuBar, Modifiers, RichText, ScrollArea, Ui, ViewportCommand,
    gui_zoom, vec2,
};
use tablas_app::{App, Appearance, Export, Mode};

impl Window {
    pub(crate) fn menu_bar(&mut self, ui: &mut Ui) {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding = vec2(8.0, 4.0);
            ui.menu_button("Game", |ui| {
                // It must fit the smallest window.
                ui.spacing_mut().interact_size.y = 22.0;
                ui.spacing_mut().item_spacing.y = 3.0;
                self.game_menu(ui);
            });
            ui.menu_button("Variant", |ui| self.variant_menu(ui));
            ui.menu_button("View", |ui| self.view_menu(ui));
            ui.menu_button("Help", |ui| {
                self.menu_item(ui, Command::Rules);
                if ui.button("Keys and mouse").clicked() {
                    self.dialog = Some(Dialog::Keys);
                }
                if ui.button("Plugins and folders").clicked() {
                    self.dialog = Some(Dialog::About);
                }
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().button_padding.x = 13.0;
                for (mode, name, key) in MODES.into_iter().rev() {
                    let (shown, keys) = (
                        self.app.mode == mode,
                        ui.ctx()
                            .format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key)),
                    );
                    let tab = ui
                        .add(Button::selectable(shown, style::strong(name)))
                        .on_hover_text(keys);
                    if shown {
                        ui.painter().hline(
                            tab.rect.x_range().shrink(6.0),
                            tab.rect.bottom() + 3.0,
                            (2.5, ui.visuals().hyperlink_color),
                        );
                    }
                    if tab.clicked() {
                        self.app.act(|app| app.show(mode));
                    }
                }
            });
        });
    }

    fn game_menu(&mut self, ui: &mut Ui) {
        [Command::New, Command::Open]
            .into_iter()
            .for_each(|command| self.menu_item(ui, command));
        ui.menu_button("Kept", |ui| {
            let kept = self.app.kept();
            if kept.is_empty() {
                ui.weak("A game that you leave is kept here.");
            }
            for (_, kept) in kept.iter().filter(|(name, _)| ui.button(name).clicked()) {
                self.app.act(|app| app.open_kept(kept));
            }
        });
        [Command::Save, Command::SaveAs, Command::Export]
            .into_iter()
            .for_each(|command| self.menu_item(ui, command));
        let has_game: bool = self.app.mode == Mode::Play;
        if style::pressed(ui, has_game, "Export PGN…") {
            self.ask_for_file(Purpose::Export(Export::Pgn));
        }
        if style::pressed(ui, has_game, "Players, event and date…") {
            self.edit_details();
        }
        ui.separator();
        [Command::Undo, Command::Redo, Command::EditPosition]
            .into_iter()
            .for_each(|command| self.menu_item(ui, command));
        if self.app.mode == Mode::Play {
            self.line_commands(ui);
        }
        ui.separator();
        let keys = |key: Key| {
            ui.ctx()
                .format_shortcut(&KeyboardShortcut::new(Modifiers::COMMAND, key))
        };
        let (copy, paste) = (keys(Key::C), keys(Key::V));
        if ui.add(Button::new("Copy position").shortcut_text(copy)).clicked() {
            self.copy_position(ui);
        }
        if style::pressed(ui, self.app.mode != Mode::Edit, "Copy turns") {
            ui.ctx().copy_text(self.app.turns_text());
            self.app.tell("Copied the turns");
        }
        if style::pressed(ui, has_game, "Copy PGN") {
            self.app.act(|app| {
                ui.ctx().copy_text(app.pgn_text()?);
                app.tell("Copied the game as PGN");
                Ok(())
            });
        }
        if ui
            .add(Button::new("Paste a position or a game").shortcut_text(paste))
            .clicked()
        {
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        ui.separator();
        if ui.button("Quit").clicked() {
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
    }

    fn variant_menu(&mut self, ui: &mut Ui) {
        let (catalog, current) = (self.app.catalog.clone(), self.app.variant().id().to_owned());
        ui.set_min_width(240.0);
        ui.spacing_mut().interact_size.y = 21.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        let height = ui.ctx().content_rect().height() - 140.0;
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .show(ui, |ui| {
                for plugin in catalog
                    .plugins()
                    .loaded()
                    .iter()
                    .map(|plugin| Some(plugin.manifest()))
                    .chain([None])
                {
                    let mut items = catalog
                        .items()
                        .filter(|(_, resolved)| {
                            resolved.plugin().map(|own| &own.manifest().id) == plugin.map(|plugin| &plugin.id)
                        })
                        .peekable();
                    items.peek().inspect(|_| {
                        drop(
                            ui.label(
                                style::strong(plugin.map_or("Of no known game", |plugin| &plugin.name))
                                    .size(12.0)
                                    .weak(),
                            ),
                        )
                    });
                    for (item, resolved) in items {
                        let (text, about) = match resolved.result() {
                            Ok(variant) => (
                                RichText::new(variant.name().original()),
                                variant.description().original().clone(),
                            ),
                            Err(problems) => (
                                style::warning(ui, item.id()),
                                problems
                                    .first()
                                    .map_or(String::new(), |problem| problem.message().to_string()),
                            ),
                        };
                        let mut button = ui.add(
                            Button::selectable(item.id() == current && resolved.result().is_ok(), text).truncate(),
                        );
                        if !about.is_empty() {
                            button = button.on_hover_text(style::one_line(&about));
                        }
                        if button.clicked() {
                            // Two files may have one id, so a broken one is opened by its path.
                            let broken = item.path().filter(|_| resolved.result().is_err());
                            self.app.act(|app| match broken {
                                Some(path) => app.mend(path),
                                None => app.pick_variant(item.id()),
                            });
                        }
                    }
                }
            });
        ui.separator();
        if ui.button("New variant from this one").clicked() {
            self.app.act(App::new_variant);
        }
        if ui.button("Solve this variant…").clicked() {
            self.open_tables();
        }
    }

    fn view_menu(&mut self, ui: &mut Ui) {
        [Command::Flip, Command::ToBoard]
            .into_iter()
            .for_each(|command| self.menu_item(ui, command));
        ui.separator();
        let (settings, mut changed) = (&mut self.app.settings, false);
        for (appearance, name) in [
            (Appearance::System, "As the desktop"),
            (Appearance::Light, "Light"),
            (Appearance::Dark, "Dark"),
        ] {
            changed |= ui.radio_value(&mut settings.appearance, appearance, name).changed();
        }
        if ui.checkbox(&mut settings.animate, "Show pieces moving").changed() || changed {
            self.app.act(|app| app.settings.save(app.catalog.folders()));
        }
        ui.separator();
        gui_zoom::zoom_menu_buttons(ui);
    }
}
