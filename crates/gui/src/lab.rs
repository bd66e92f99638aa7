//! The lab: its controls, its findings, and its games.

use crate::dialogs::Dialog;
use crate::file_dialog::Purpose;
use crate::{Window, lab_plots, style};
use eframe::egui::{Button, ComboBox, DragValue, Grid, ProgressBar, RichText, ScrollArea, Ui};
use tablas_app::{App, Export, Lab};
use tablas_engine::lab::{Summary, compare, findings, side_by_side};
use tablas_rules::{Domain, OptionValue};

#[derive(Default)]
pub struct LabView {
    /// The run whose details are on show.
    run: usize,
}

impl Window {
    pub(crate) fn lab(&mut self, ui: &mut Ui) {
        style::wide_card(ui, |ui| {
            ui.add_enabled_ui(!self.app.lab.is_running(), |ui| self.lab_settings(ui));
            self.lab_buttons(ui);
        });
        if self.app.lab.runs.is_empty() {
            ui.add_space(8.0);
            ui.heading(format!("Is {} any good?", self.app.variant().name().original()));
            ui.label(
                "The computer plays it against itself, and reports who wins, how games end, and whether skill pays.",
            );
            ui.label("Small boards can also be solved outright, which turns the sample into a proof.");
            return;
        }
        let summaries: Vec<Summary> = self.app.lab.runs.iter().map(|run| run.summary.clone()).collect();
        self.lab.run = self.lab.run.min(summaries.len() - 1);
        style::scrolling(ui, "lab", |ui| {
            style::wide_card(ui, |ui| {
                self.lab_subject(ui);
                words(ui, &summaries);
            });
            style::wide_card(ui, |ui| figures(ui, &summaries));
            lab_plots::pair(
                ui,
                |ui| lab_plots::results(ui, &summaries),
                |ui| lab_plots::lengths(ui, &summaries),
            );
            if summaries.len() > 1 {
                ui.horizontal_wrapped(|ui| {
                    summaries.iter().enumerate().for_each(|(index, summary)| {
                        drop(ui.selectable_value(&mut self.lab.run, index, &summary.label))
                    })
                });
            }
            let (run, view) = (&self.app.lab.runs[self.lab.run], self.view);
            lab_plots::pair(
                ui,
                |ui| lab_plots::heat(ui, run, view),
                |ui| first_turns(ui, &run.summary),
            );
            style::wide_card(ui, |ui| self.lab_games(ui));
        });
    }

    /// The results stay when the variant changes, and a proof must not seem to be about the new one.
    fn lab_subject(&self, ui: &mut Ui) {
        let Some(measured) = self.app.lab.measured() else {
            return;
        };
        let name: String = style::one_line(measured.name().original());
        if measured.plays_like(self.app.variant()) {
            ui.weak(format!("Results for {name}"));
        } else {
            ui.label(style::warning(
                ui,
                &format!("These results are for other rules than those on show: {name}, as it was run."),
            ));
        }
    }

    fn lab_settings(&mut self, ui: &mut Ui) {
        let (variant, App { lab, catalog, .. }) = (self.app.variant().clone(), &mut self.app);
        let options = &variant.game().plugin().manifest().options;
        ui.horizontal_wrapped(|ui| {
            ui.add(DragValue::new(&mut lab.games).range(4..=100_000).suffix(" games"))
                .accessible_name("Number of games");
            ui.add(DragValue::new(&mut lab.level).range(0..=8).speed(0.03).prefix("level "))
                .accessible_name("Level")
                .on_hover_text("0 is random, and 8 full strength");
            let swept = lab
                .sweep
                .as_ref()
                .and_then(|(name, _)| options.iter().find(|option| option.name == *name));
            let sweep = ComboBox::from_id_salt("sweep")
                .selected_text(swept.map_or("No sweep".to_owned(), |option| format!("Sweep {}", option.name)));
            let shown = sweep.show_ui(ui, |ui| {
                if ui.selectable_label(swept.is_none(), "No sweep").clicked() {
                    lab.sweep = None;
                }
                for option in options
                    .iter()
                    .filter(|option| ui.selectable_label(swept == Some(option), &option.name).clicked())
                {
                    lab.sweep = Some((
                        option.name.clone(),
                        Lab::sweep_values(&option.domain, variant.game().options().0.get(&option.name)),
                    ));
                }
            });
            shown.response.accessible_name("Option to sweep");
            if let (Some(&Domain::Integer { min, max }), Some((_, values))) =
                (swept.map(|option| &option.domain), &mut lab.sweep)
                && let (Some(&OptionValue::Integer(mut low)), Some(&OptionValue::Integer(mut high))) =
                    (values.first(), values.last())
            {
                ui.add(DragValue::new(&mut low).range(min..=max).speed(0.05).prefix("from "))
                    .accessible_name("First value");
                ui.add(
                    DragValue::new(&mut high)
                        .range(low..=max.min(low.saturating_add(11)))
                        .speed(0.05)
                        .prefix("to "),
                )
                .accessible_name("Last value");
                *values = (low..=high).map(OptionValue::Integer).collect();
            }
            ui.menu_button("Compare with…", |ui| {
                ScrollArea::vertical().max_height(360.0).show(ui, |ui| {
                    let sound = catalog
                        .items()
                        .filter_map(|(_, resolved)| resolved.result().clone().ok());
                    lab.others
                        .extend(sound.filter(|other| ui.button(other.name().original()).clicked()));
                });
            });
            lab.others.retain(|other| {
                !ui.add(Button::new(format!("{} ×", other.name().original())).selected(true))
                    .on_hover_text("Leave it out")
                    .clicked()
            });
        });
    }

    fn lab_buttons(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            let (lab, has_games) = (&self.app.lab, !self.app.lab.runs.is_empty());
            if lab.is_running() {
                if ui.button("Stop").clicked() {
                    lab.stop();
                }
                ui.add(ProgressBar::new(lab.progress()).show_percentage());
                return;
            }
            let finished = lab.progress() >= 1.0;
            if ui.add(style::primary("Run")).clicked() {
                self.app.act(App::start_lab);
            }
            if has_games
                && ui
                    .button(if finished { "Double the games" } else { "Continue" })
                    .clicked()
            {
                self.app.lab.games = if finished {
                    2 * self.app.lab.runs[0].summary.games
                } else {
                    self.app.lab.games
                };
                self.app.continue_lab();
            }
            if style::pressed(ui, has_games, "Export…") {
                self.ask_for_file(Purpose::Export(Export::Lab));
            }
            if ui.button("Solve this variant…").clicked() {
                self.open_tables();
            }
        });
    }

    pub(crate) fn open_tables(&mut self) {
        self.app.plan_table();
        self.dialog = Some(Dialog::Tables);
    }

    fn lab_games(&mut self, ui: &mut Ui) {
        let (run, mut chosen) = (self.lab.run, None);
        let played = &self.app.lab.runs[run].played;
        ui.label(style::strong("The games: click one to open it"));
        ScrollArea::vertical()
            .id_salt("games")
            .max_height(220.0)
            .min_scrolled_height(220.0)
            .auto_shrink([false, true])
            .show_rows(ui, 25.0, played.len(), |ui, rows| {
                for index in rows {
                    let game = &played[index];
                    let unequal = game
                        .stronger
                        .map_or(String::new(), |stronger| format!(" with {stronger} stronger"));
                    let text = format!(
                        "Game {}{unequal}, {}. {}",
                        game.number + 1,
                        tablas_files::counted(game.turns.len(), "turn"),
                        game.outcome.message(self.app.lab.runs[run].experiment.start.variant())
                    );
                    chosen = ui
                        .add(Button::selectable(false, text).truncate())
                        .clicked()
                        .then_some(index)
                        .or(chosen);
                }
            });
        chosen.inspect(|&game| self.app.act(|app| app.open_lab_game(run, game)));
    }
}

fn words(ui: &mut Ui, summaries: &[Summary]) {
    for summary in summaries {
        let prefix = if summaries.len() > 1 {
            format!("{}: ", summary.label)
        } else {
            String::new()
        };
        let count = if summaries.len() > 1 {
            usize::from(summary.proof.is_some())
        } else {
            usize::MAX
        };
        for (index, finding) in findings(summary).into_iter().take(count).enumerate() {
            let text = prefix.clone() + &finding;
            ui.label(if index == 0 {
                style::strong(text)
            } else {
                RichText::new(text)
            });
        }
    }
    if summaries.len() > 1 {
        compare(summaries)
            .into_iter()
            .for_each(|sentence| drop(ui.label(sentence)));
    }
}

fn figures(ui: &mut Ui, summaries: &[Summary]) {
    ScrollArea::horizontal().id_salt("figures").show(ui, |ui| {
        Grid::new("figures")
            .striped(true)
            .spacing([22.0, 2.0])
            .min_row_height(19.0)
            .show(ui, |ui| {
                for (index, row) in side_by_side(summaries).into_iter().enumerate() {
                    row.into_iter().for_each(|cell| {
                        drop(ui.label(if index == 0 {
                            style::strong(cell)
                        } else {
                            RichText::new(cell)
                        }))
                    });
                    ui.end_row();
                }
            });
    });
    ui.small("Brackets and ± are 95% intervals.");
}

fn first_turns(ui: &mut Ui, summary: &Summary) {
    ui.label(style::strong("First turns, by the first player's points"));
    Grid::new("first turns")
        .striped(true)
        .spacing([18.0, 3.0])
        .min_row_height(19.0)
        .show(ui, |ui| {
            for turn in summary.first_turns.iter().take(9) {
                ui.label(&turn.name);
                ui.label(turn.points.to_string());
                ui.weak(format!("of {}", turn.points.total));
                ui.end_row();
            }
        });
}
