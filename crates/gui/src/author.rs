//! The view for writing a variant: its form, its text, and a board to try it on.

use crate::file_dialog::Purpose;
use crate::stage::Act;
use crate::{Window, style};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Frame, Panel, ScrollArea, TextBuffer, TextEdit, TextFormat, TextStyle, Ui};
use tablas_app::{App, Export};
use tablas_files::{Problem, excerpt, report};

/// The name of the field that holds the TOML.
pub const VARIANT_TEXT: &str = "Text of the variant";

/// In bytes. Laying out more would take long and much memory, on every keystroke.
const LONGEST_EDITABLE_TEXT: usize = 100_000;

impl Window {
    pub(crate) fn author(&mut self, ui: &mut Ui) {
        style::side(ui, Panel::left("form"), 310.0, |ui| {
            self.variant_file(ui);
            ui.separator();
            style::scrolling(ui, "form", |ui| self.form(ui));
        });
        let room = ui.available_size();
        let text = if room.x > 780.0 {
            Panel::right("text").exact_size(room.x * 0.42)
        } else {
            Panel::bottom("text").exact_size(room.y * 0.4)
        };
        if !self.measuring {
            text.resizable(false)
                .frame(style::bar(ui).inner_margin(10))
                .show(ui, |ui| self.variant_text(ui));
        }
        style::centre(ui, |ui| {
            ui.horizontal(|ui| {
                ui.selectable_value(&mut self.measuring, false, "Try it");
                ui.selectable_value(&mut self.measuring, true, "Measure it");
                if !self.measuring {
                    ui.separator();
                    if ui.button("Restart").clicked() {
                        self.app
                            .act(|app| app.author.as_mut().map_or(Ok(()), |author| author.restart()));
                    }
                    if style::pressed(
                        ui,
                        self.app.author.as_ref().is_some_and(|author| author.preview.is_some()),
                        "Edit the start",
                    ) {
                        self.app.act(App::edit_start);
                    }
                }
            });
            if self.measuring { self.lab(ui) } else { self.preview(ui) }
        });
    }

    fn preview(&mut self, ui: &mut Ui) {
        let Some((author, preview)) = self
            .app
            .author
            .as_ref()
            .and_then(|author| Some((author, author.preview.as_ref()?)))
        else {
            ui.weak("The board appears once the variant is sound.");
            return;
        };
        let status = if author.resolved.result().is_ok() {
            preview.standing()
        } else {
            "As it was when last sound".to_owned()
        };
        for act in self.stage(
            ui,
            |app| app.author.as_ref()?.preview.as_ref(),
            preview.hand.marks(),
            &status,
        ) {
            self.app.act(|app| match (&mut app.author, act) {
                (Some(author), Act::Click(site)) => author.click(site),
                (Some(author), Act::Step(step)) => author.step(step),
                _ => Ok(()),
            });
        }
    }

    fn variant_file(&mut self, ui: &mut Ui) {
        let Some(author) = &mut self.app.author else { return };
        ui.horizontal(|ui| {
            ui.label("Id")
                .on_hover_text("The name of its file. Changing it renames the variant.");
            style::line(ui, &mut author.id, "Id of the variant");
        });
        let (saved, sound) = (author.path.is_some(), author.resolved.result().is_ok());
        let renamed = author
            .path
            .as_ref()
            .and_then(|path| path.file_stem())
            .is_some_and(|stem| *stem != *author.id);
        let pending = !saved || renamed || author.is_changed();
        ui.horizontal_wrapped(|ui| {
            if ui
                .add_enabled(
                    pending,
                    style::primary(if renamed {
                        "Rename and save"
                    } else if pending {
                        "Save"
                    } else {
                        "Saved"
                    }),
                )
                .clicked()
            {
                self.app.act(App::save_variant);
            }
            if style::pressed(ui, sound, "Play it") {
                self.app.act(App::new_game);
            }
            ui.menu_button("More", |ui| {
                if ui.button("Duplicate").clicked() {
                    self.app.act(App::duplicate_variant);
                }
                if style::pressed(ui, sound, "Export as one file…") {
                    self.ask_for_file(Purpose::Export(Export::Variant));
                }
                if style::pressed(ui, saved, "Delete") {
                    self.app.act(App::delete_variant);
                }
            });
            if self.app.trashed.is_some() && ui.button("Undo the deletion").clicked() {
                self.app.act(App::undelete_variant);
            }
        });
    }

    fn variant_text(&mut self, ui: &mut Ui) {
        let Some(author) = &self.app.author else { return };
        let problems: &[Problem] = author
            .resolved
            .result()
            .as_ref()
            .err()
            .map_or(author.resolved.warnings(), |problems| problems);
        if !problems.is_empty() {
            let most = ui.available_height() * 0.55;
            let lines = report(problems);
            let height = (lines.lines().count() as f32 * 18.0 + 36.0).min(most);
            Panel::bottom("problems")
                .exact_size(height)
                .resizable(false)
                .frame(Frame::new())
                .show(ui, |ui| {
                    ui.add_space(6.0);
                    style::scrolling(ui, "problems", |ui| style::report(ui, &lines));
                });
        }
        if author.text().len() > LONGEST_EDITABLE_TEXT {
            ui.label("This file is too long to edit as text here. The form still changes it, and it is kept whole.");
            style::scrolling(ui, "toml", |ui| {
                ui.monospace(style::paragraph(author.text()));
            });
            return;
        }
        let own = problems.iter().take(50).filter(|problem| problem.is_in(author.text()));
        let (faulty, mut text): (Vec<usize>, String) =
            (own.filter_map(Problem::line).collect(), author.text().to_owned());
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            // It is laid out once more after a paste, before that can be refused.
            let mut job = highlighted(ui, &excerpt(text.as_str(), LONGEST_EDITABLE_TEXT), &faulty);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let size = ui.available_size();
        let changed = ScrollArea::vertical()
            .id_salt("toml")
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .show(ui, |ui| {
                let field = TextEdit::multiline(&mut text)
                    .id(style::field_id(VARIANT_TEXT))
                    .font(TextStyle::Monospace)
                    .desired_width(f32::INFINITY)
                    .min_size(size)
                    .margin(8);
                ui.add(field.layouter(&mut layouter))
                    .accessible_name(VARIANT_TEXT)
                    .changed()
            });
        if changed.inner {
            self.app.act(|app| {
                app.author
                    .as_mut()
                    .map_or(Ok(()), |author| author.retype(&app.catalog, text))
            });
        }
    }
}

/// Comments recede, headers stand out, and `faulty` lines are underlined.
fn highlighted(ui: &Ui, text: &str, faulty: &[usize]) -> LayoutJob {
    let (mut job, visuals) = (LayoutJob::default(), ui.visuals());
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let colour = match line.trim_start().chars().next() {
            Some('#') => visuals.weak_text_color(),
            Some('[') => visuals.hyperlink_color,
            _ => visuals.strong_text_color(),
        };
        let mut format = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), colour);
        if faulty.contains(&number) {
            (format.underline, format.background) = (
                (1.5, visuals.error_fg_color).into(),
                visuals.error_fg_color.gamma_multiply(0.12),
            );
        }
        job.append(line, 0.0, format);
    }
    job
}
