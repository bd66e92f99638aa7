//! The Play view.

use crate::stage::{Act, piece_icon};
use crate::{Window, style};
use eframe::egui::{Align, Button, ComboBox, Event, Frame, Key, Layout, Panel, Ui, vec2};
use tablas_app::{App, Mode};
use tablas_engine::Level;
use tablas_record::Record;
use tablas_rules::Player;

const ENTRY: &str = "Type a turn, or paste a game";

fn seat_name(seat: Option<Level>) -> String {
    match seat.map(Level::number) {
        None => "Person".to_owned(),
        Some(1) => "Computer, level 1 (gentle)".to_owned(),
        Some(8) => "Computer, level 8 (full)".to_owned(),
        Some(level) => format!("Computer, level {level}"),
    }
}

impl Window {
    pub(crate) fn player(&mut self, ui: &mut Ui) {
        style::side(ui, Panel::right("player"), 290.0, |ui| {
            self.seats(ui);
            self.helpers(ui);
            self.analysis(ui);
            self.review(ui);
            Panel::bottom("entry")
                .frame(Frame::new())
                .show_separator_line(false)
                .resizable(false)
                .show(ui, |ui| self.entry(ui));
            self.turn_list(ui);
        });
        style::centre(ui, |ui| {
            self.evaluation_bar(ui);
            let play = &self.app.play;
            let status = match play.computer_to_move() {
                Some(_) => format!("{} is thinking…", play.game.hand.setup.mover),
                None => play.game.standing(),
            };
            for act in self.stage(ui, |app| Some(&app.play.game), play.marks(), &status) {
                self.app.act(|app| match act {
                    Act::Click(site) => app.play.click(site),
                    Act::Step(step) => app.play.step(step),
                    Act::Draw(motion) => {
                        app.play.draw(motion);
                        Ok(())
                    }
                });
            }
        });
    }

    fn seats(&mut self, ui: &mut Ui) {
        let variant = self.app.play.game.variant().clone();
        ui.add(eframe::egui::Label::new(style::strong(variant.name().original()).size(18.0)).truncate());
        self.details_line(ui);
        if self.app.play.newer.is_some() {
            style::wide_card(ui, |ui| {
                ui.label("The variant's file has changed. This game keeps its rules.");
                if ui.add(style::primary("Restart with the new rules")).clicked() {
                    self.app.act(App::new_game);
                }
            });
        }
        for player in Player::BOTH {
            let (before, mut seat) = (self.app.play.seats[player.index()], self.app.play.seats[player.index()]);
            ui.horizontal(|ui| {
                variant
                    .look()
                    .kinds
                    .iter()
                    .find(|kind| kind.owner == Some(player))
                    .inspect(|kind| piece_icon(ui, kind, self.view, 22.0));
                ui.allocate_ui_with_layout(vec2(42.0, 25.0), Layout::left_to_right(Align::Center), |ui| {
                    ui.take_available_width();
                    ui.label(player.to_string());
                });
                let combo = ComboBox::from_id_salt(player)
                    .selected_text(seat_name(seat))
                    .width(ui.available_width())
                    .truncate()
                    .height(400.0);
                let shown = combo.show_ui(ui, |ui| {
                    for choice in [None].into_iter().chain((1..=8).map(|level| Some(Level::new(level)))) {
                        ui.selectable_value(&mut seat, choice, seat_name(choice));
                    }
                });
                shown.response.accessible_name(format!("Who plays {player}"));
            });
            if seat != before {
                self.app.play.seats[player.index()] = seat;
                self.app.play.resume();
            }
        }
    }

    fn helpers(&mut self, ui: &mut Ui) {
        let App { play, workshop, .. } = &mut self.app;
        let (open, played) = (
            play.game.record().mover().is_some(),
            !play.game.record().node(Record::START).children().is_empty(),
        );
        ui.horizontal_wrapped(|ui| {
            if style::pressed(ui, open && !play.is_hinting(), "Hint") {
                play.ask_for_hint(workshop);
            }
            play.analysing ^= ui.add(Button::new("Analyse").selected(play.analysing)).clicked();
            if ui
                .add_enabled(played, Button::new("Review").selected(play.is_reviewing()))
                .on_hover_text("Find the mistakes of this game")
                .clicked()
            {
                play.toggle_review(workshop);
            }
            if play.is_paused()
                && ui
                    .add(style::primary("Go on"))
                    .on_hover_text("Let the computer move from here")
                    .clicked()
            {
                play.resume();
            } else if !play.seats.contains(&None) && play.computer_to_move().is_some() && ui.button("Pause").clicked() {
                play.pause();
            }
        });
        if let Some(hint) = play
            .hint()
            .map(|turn| format!("Hint: {turn}"))
            .or(play.is_hinting().then(|| "Looking for a hint…".to_owned()))
        {
            ui.label(hint);
        }
    }

    /// A field of one line would join the lines of a record, or cut it short, so such text is taken at once.
    pub(crate) fn paste_into_entry(&mut self, ui: &Ui) {
        if self.app.mode != Mode::Play || !ui.memory(|memory| memory.has_focus(style::field_id(ENTRY))) {
            return;
        }
        let is_record = |event: &mut Event| matches!(event, Event::Paste(text) if text.trim().contains('\n') || text.len() > style::LONGEST_PARAGRAPH);
        let pasted: Option<Event> = ui.input_mut(|input| input.events.extract_if(.., is_record).last());
        if let Some(Event::Paste(text)) = pasted {
            self.app.act(|app| app.paste(&text));
        }
    }

    /// Stepping through the game, the comment, and typing a turn.
    fn entry(&mut self, ui: &mut Ui) {
        ui.add_space(6.0);
        let record = self.app.play.game.record();
        let (back, on) = (
            record.here().parent().is_some() || self.app.play.game.hand.is_midway(),
            !record.here().children().is_empty(),
        );
        let open: bool = record.mover().is_some();
        // A comment may have megabytes, which must not be copied on every frame.
        let mut comment: String = record
            .here()
            .comment()
            .chars()
            .take(style::LONGEST_PARAGRAPH + 1)
            .collect();
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 7.0);
            type Action = fn(&mut App) -> Result<(), String>;
            let steps: [(bool, &str, &str, Action); 4] = [
                (back, "|◀", "To the start", |app| app.play.go_to(Record::START)),
                (back, "◀", "One turn back", |app| app.play.back()),
                (on, "▶", "One turn on", |app| app.play.forward()),
                (on, "▶|", "To the end", to_the_end),
            ];
            for (enabled, sign, name, action) in steps {
                if style::sign_pressed(ui, enabled, sign, name) {
                    self.app.act(action);
                }
            }
            self.view.flipped ^= ui.button("Flip").clicked();
            if style::pressed(ui, open, "Resign") {
                self.app.act(|app| app.play.resign());
            }
        });
        if comment.chars().count() > style::LONGEST_PARAGRAPH {
            ui.horizontal(|ui| {
                ui.weak("A comment too long to edit");
                if ui.button("Delete").accessible_name("Delete the comment").clicked() {
                    self.app.delete_comment();
                }
            });
        } else if style::line(ui, &mut comment, "Comment on this position").changed() {
            self.app.play.comment(comment);
        }
        let field = style::line(ui, &mut self.typed, ENTRY);
        if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            let before = self.app.play.game.record().cursor();
            self.app.act(|app| app.paste(&self.typed));
            if self.app.notice.as_ref().is_none_or(|notice| !notice.is_error)
                || self.app.play.game.record().cursor() != before
            {
                self.typed.clear();
            }
            field.request_focus();
        }
    }
}

pub fn to_the_end(app: &mut App) -> Result<(), String> {
    app.play
        .go_to(app.play.game.record().line().pop().unwrap_or(Record::START))
}
