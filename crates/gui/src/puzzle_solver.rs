//! Solving one puzzle.

use crate::puzzle_browser::stars;
use crate::stage::Act;
use crate::{Window, style};
use eframe::egui::{Panel, Ui};
use tablas_app::{App, Stage};

impl Window {
    pub(crate) fn puzzle_solver(&mut self, ui: &mut Ui) {
        style::side(ui, Panel::right("attempt"), 290.0, |ui| {
            style::scrolling(ui, "attempt", |ui| self.attempt(ui))
        });
        style::centre(ui, |ui| {
            let Some(attempt) = &self.app.attempt else { return };
            let status = match attempt.stage {
                Stage::Trying => attempt.game.standing(),
                Stage::Answering => "The computer is answering…".to_owned(),
                Stage::Refuted => "That does not win in time".to_owned(),
                Stage::Solved => "Solved!".to_owned(),
            };
            for act in self.stage(ui, |app| Some(&app.attempt.as_ref()?.game), attempt.marks(), &status) {
                self.app.act(|app| match (&mut app.attempt, act) {
                    (Some(attempt), Act::Click(site)) => attempt.click(&app.workshop, site),
                    (Some(attempt), Act::Step(step)) => attempt.step(&app.workshop, step),
                    _ => Ok(()),
                });
            }
        });
    }

    fn attempt(&mut self, ui: &mut Ui) {
        if ui.button("‹ All puzzles").clicked() {
            self.app.attempt = None;
        }
        let Some(attempt) = &self.app.attempt else { return };
        let (index, stage, hints, puzzle) = (attempt.index, attempt.stage, attempt.hints, &attempt.puzzle);
        ui.heading(if puzzle.title.original().is_empty() {
            format!("Puzzle {}", index + 1)
        } else {
            style::one_line(puzzle.title.original())
        });
        ui.weak(format!(
            "{}  {}",
            attempt.variant.name().original(),
            stars(puzzle.difficulty)
        ));
        style::wide_card(ui, |ui| {
            ui.set_min_height(54.0);
            ui.label(if stage == Stage::Refuted {
                style::warning(ui, &attempt.message)
            } else {
                style::strong(&attempt.message)
            });
            let words = if stage == Stage::Solved {
                puzzle.note.original()
            } else if hints > 0 {
                puzzle.hint.original()
            } else {
                ""
            };
            if !words.is_empty() {
                ui.label(style::paragraph(words));
            }
        });
        let set = self
            .app
            .library
            .sets
            .get(self.app.library.shown)
            .and_then(|listed| listed.set.as_ref());
        let next = set.and_then(|set| set.puzzles().map(|(next, _)| next).find(|&next| next > index));
        let rules = attempt
            .variant
            .rules_in_words()
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<String>>();
        ui.horizontal_wrapped(|ui| {
            let hint = ["Hint: the piece", "Hint: the step", "Hint: the line", "Hint: the line"][usize::from(hints)];
            if stage == Stage::Trying && style::pressed(ui, hints < 3, hint) {
                self.app.act(|app| {
                    app.attempt
                        .as_mut()
                        .map_or(Ok(()), |attempt| attempt.hint(&app.workshop))
                });
            }
            if matches!(stage, Stage::Refuted | Stage::Answering) && ui.add(style::primary("Try again")).clicked() {
                self.app
                    .act(|app| app.attempt.as_mut().map_or(Ok(()), |attempt| attempt.try_again()));
            }
            let onward = if stage == Stage::Solved {
                style::primary("Next puzzle")
            } else {
                eframe::egui::Button::new("Next puzzle")
            };
            if let Some(next) = next.filter(|_| ui.add(onward).clicked()) {
                self.app.act(|app| app.open_puzzle(next));
            }
            if ui.button("Start over").clicked() {
                self.app.act(|app| app.open_puzzle(index));
            }
            if ui
                .button("Analyse")
                .on_hover_text("Open it in the player, with the computer's verdicts")
                .clicked()
            {
                self.app.act(App::analyse_puzzle);
            }
        });
        ui.add_space(6.0);
        ui.collapsing("The rules", |ui| rules.iter().for_each(|rule| drop(ui.label(rule))));
    }
}
