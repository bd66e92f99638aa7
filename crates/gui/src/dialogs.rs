//! The dialogs, of which one at a time is open.

use crate::file_dialog::FileDialog;
use crate::{Window, style};
use eframe::egui::{Align, ComboBox, Frame, Grid, Id, Layout, Modal, ProgressBar, ScrollArea, Ui, ViewportCommand};
use tablas_app::{Question, TableStage, Target, capitalised};

pub enum Dialog {
    Rules,
    Keys,
    About,
    Tables,
    /// The whole of a long notice.
    Report(String),
    /// Closing would lose work, for this reason.
    Leave(String),
    Retitle(String),
    /// The players, event, date and result.
    Details {
        just_opened: bool,
    },
    Question(Question),
    Puzzle(Target),
    File(Box<FileDialog>),
}

/// The row of buttons at the bottom. Gives `Some(true)` for `action`, and `Some(false)` for the way out.
pub fn buttons(ui: &mut Ui, action: Option<&str>) -> Option<bool> {
    button_row(ui, |ui| {
        let accepted = action.is_some_and(|action| ui.add(style::primary(action)).clicked());
        let left = ui.button(if action.is_some() { "Cancel" } else { "Close" }).clicked();
        (accepted || left).then_some(accepted)
    })
}

/// The same row with any buttons, which go from right to left.
pub fn button_row<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    ui.add_space(8.0);
    ui.allocate_ui_with_layout(
        [ui.available_width(), 26.0].into(),
        Layout::right_to_left(Align::Center),
        contents,
    )
    .inner
}

/// A dialog that is only read. Says whether it was closed.
fn reading(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    ui.heading(title);
    let height = ui.ctx().content_rect().height() - 190.0;
    ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .auto_shrink([false, true])
        .show(ui, contents);
    buttons(ui, None).is_some()
}

impl Window {
    pub(crate) fn dialog(&mut self, ui: &Ui) {
        let asked = || self.app.question.take().map(Dialog::Question);
        let Some(mut dialog) = self.dialog.take().or_else(asked) else {
            return;
        };
        let frame = Frame::popup(ui.style()).inner_margin(18);
        let modal = Modal::new(Id::unique(std::mem::discriminant(&dialog)))
            .frame(frame)
            .show(ui.ctx(), |ui| {
                ui.set_width(540.0);
                self.dialog_contents(ui, &mut dialog)
            });
        if !modal.inner && !modal.should_close() {
            self.dialog = Some(dialog);
        } else if self.app.question.is_some() {
            ui.ctx().request_repaint();
        }
    }

    /// Says whether the dialog is done.
    fn dialog_contents(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> bool {
        match dialog {
            Dialog::Rules => {
                let variant = self.app.variant();
                let paragraphs = [style::paragraph(variant.description().original())]
                    .into_iter()
                    .filter(|text| !text.is_empty())
                    .chain(
                        variant
                            .rules_in_words()
                            .iter()
                            .map(ToString::to_string)
                            .collect::<Vec<String>>(),
                    );
                reading(ui, variant.name().original(), |ui| {
                    paragraphs.for_each(|paragraph| drop(ui.label(paragraph)))
                })
            }
            Dialog::Keys => reading(ui, "Keys and mouse", keys),
            Dialog::About => reading(ui, &format!("Tablas {}", env!("CARGO_PKG_VERSION")), |ui| {
                self.about(ui)
            }),
            Dialog::Tables => reading(ui, &format!("Solve {}", self.app.tables.subject), |ui| self.tables(ui)),
            Dialog::Report(text) => reading(ui, "Details", |ui| style::report(ui, text)),
            Dialog::Leave(why) => {
                ui.heading("Your work is not saved");
                ui.label(format!("{}.\nIf you quit now, that work is lost.", capitalised(why)));
                let answer = buttons(ui, Some("Quit and lose it"));
                if answer == Some(true) {
                    self.leaving = true;
                    ui.ctx().send_viewport_cmd(ViewportCommand::Close);
                }
                answer.is_some()
            }
            Dialog::Retitle(title) => {
                ui.heading("Rename the set");
                style::line(ui, title, "Title of the set");
                let answer = buttons(ui, Some("Rename"));
                if answer == Some(true) {
                    self.app.act(|app| app.retitle_set(title));
                }
                answer.is_some()
            }
            Dialog::Details { just_opened } => self.details_dialog(ui, std::mem::take(just_opened)),
            Dialog::Question(question) => self.question(ui, question),
            Dialog::Puzzle(target) => self.puzzle_dialog(ui, target),
            Dialog::File(dialog) => dialog.show(ui, &mut self.app),
        }
    }

    fn about(&self, ui: &mut Ui) {
        let catalog = &self.app.catalog;
        style::section(ui, "Plugins");
        for plugin in catalog.plugins().loaded() {
            let file = plugin
                .library()
                .map_or("built into the program".to_owned(), |path| path.display().to_string());
            ui.label(format!(
                "{} {}: {file}",
                plugin.manifest().name,
                plugin.manifest().version
            ));
        }
        catalog
            .plugins()
            .refused()
            .iter()
            .for_each(|why| drop(ui.label(style::warning(ui, &why.to_string()))));
        ui.weak("A plugin is a program, and can do whatever you can. Install only those that you trust.");
        style::section(ui, "Your folders");
        let folders = catalog.folders();
        for folder in [
            folders.variants(),
            folders.puzzles(),
            folders.plugins(),
            folders.tables(),
            folders.kept(),
            folders.trash(),
        ] {
            ui.add(eframe::egui::Label::new(folder.display().to_string()).selectable(true));
        }
    }

    fn tables(&mut self, ui: &mut Ui) {
        ui.weak(
            "A table holds the true result of every position, so that analysis, hints and the top level are perfect.",
        );
        style::wide_card(ui, |ui| match self.app.tables.stage.clone() {
            TableStage::Idle => drop(
                ui.button("Work out what it takes")
                    .clicked()
                    .then(|| self.app.plan_table()),
            ),
            TableStage::Planning => {
                ui.label("Working out what it takes…");
                ui.button("Stop").clicked().then(|| self.app.tables.cancel());
            }
            TableStage::Planned(needs) => {
                ui.label(needs);
                ui.add(style::primary("Build the table"))
                    .clicked()
                    .then(|| self.app.build_table());
            }
            TableStage::Building(done) => {
                ui.add(ProgressBar::new(done).show_percentage());
                ui.horizontal(|ui| {
                    ui.button("Stop building").clicked().then(|| self.app.tables.cancel());
                    ui.weak("It goes on if you close this.");
                });
            }
            TableStage::Finished(text) => drop(ui.label(text)),
        });
        if !self.app.tables.built.is_empty() {
            style::section(ui, "Tables on disk");
        }
        for (path, line) in self.app.tables.built.clone() {
            ui.horizontal_wrapped(|ui| {
                if ui.button("Delete").accessible_name(format!("Delete {line}")).clicked() {
                    self.app.act(|app| app.delete_table(&path));
                }
                ui.label(line);
            });
        }
    }

    fn puzzle_dialog(&mut self, ui: &mut Ui, target: &mut Target) -> bool {
        ui.heading("Save as a puzzle");
        ui.label(&self.app.editor.finding);
        let words = &mut self.app.editor.words;
        for (text, name) in [
            (&mut words.title, "Title"),
            (&mut words.hint, "Hint, shown on request"),
            (&mut words.note, "Note, shown once it is solved"),
        ] {
            let mut typed = text.original().clone();
            style::line(ui, &mut typed, name);
            if typed != *text.original() {
                *text = tablas_text::Translated::new(typed);
            }
        }
        style::section(ui, "In the set");
        let existing = self
            .app
            .library
            .sets_for(self.app.editor.variant())
            .map(|(name, path)| (name, Target::Existing(path.to_owned())));
        let choices: Vec<(&str, Target)> = existing.chain([("A new set", Target::New(String::new()))]).collect();
        let chosen = choices
            .iter()
            .find(|(_, choice)| choice == target)
            .map_or("A new set", |(name, _)| name);
        let shown = ComboBox::from_id_salt("set")
            .selected_text(style::one_line(chosen))
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                choices.iter().for_each(|(name, choice)| {
                    drop(ui.selectable_value(target, choice.clone(), style::one_line(name)))
                });
            });
        shown.response.accessible_name("Set to save in");
        if let Target::New(title) = target {
            style::line(ui, title, "Title of the new set");
        }
        let replaces =
            matches!((&self.app.editor.reopened, &*target), (Some((from, _)), Target::Existing(to)) if from == to);
        if replaces {
            ui.horizontal(|ui| {
                ui.label("It takes the place of the puzzle that you opened.");
                ui.button("Add it beside that one")
                    .clicked()
                    .then(|| self.app.editor.reopened = None);
            });
        }
        let answer = buttons(ui, Some(if replaces { "Replace the puzzle" } else { "Save puzzle" }));
        if answer == Some(true) {
            self.app.act(|app| app.save_puzzle(target));
        }
        answer.is_some()
    }
}

fn keys(ui: &mut Ui) {
    let command = ui.ctx().format_modifiers(eframe::egui::Modifiers::COMMAND);
    let rows = [
        ("Click or drag".to_owned(), "Make a step"),
        (
            "Right-click or right-drag".to_owned(),
            "Draw a ring or an arrow; in the editor, erase",
        ),
        ("Left, Right, Home, End".to_owned(), "Step through the game"),
        ("Escape".to_owned(), "Take back a half-played turn"),
        (format!("{command} B, or Tab"), "Move the keyboard to the board"),
        ("Arrows".to_owned(), "On the board: go from site to site"),
        ("Page Up, Page Down".to_owned(), "On the board: go up or down a level"),
        ("Enter or Space".to_owned(), "On the board: click the site"),
        ("Delete".to_owned(), "On the board: right-click the site"),
        (format!("{command} 1 to 5"), "Play, Edit, Invent, Puzzles, Lab"),
    ];
    Grid::new("keys").striped(true).spacing([24.0, 4.0]).show(ui, |ui| {
        for (keys, action) in rows {
            ui.label(style::strong(keys));
            ui.label(action);
            ui.end_row();
        }
    });
}
