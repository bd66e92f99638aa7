//! The frame of whichever dialog is open.

use super::parts::{FirstFocus, ROOM_AROUND_ON_A_PHONE, reading, widen};
use super::{
    details, file_picker, gallery, help, kept, link, new_game, print, puzzles, questions, rules, tables, welcome,
};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::widgets::report::report;
use eframe::egui::{Area, Frame, Id, Modal, Order, ScrollArea, Ui};
use std::mem::{Discriminant, discriminant};
use tablas_app::{App, Dialog, DialogAction};

const WIDTH: f32 = 540.0;
const MARGIN: i8 = 18;
const PHONE_MARGIN: i8 = 12;

/// What the dialogs remember from one frame to the next.
#[derive(Default)]
pub struct DialogView {
    shown: Option<Discriminant<Dialog>>,
    focus: FirstFocus,
}

impl DialogView {
    pub fn show(&mut self, ui: &Ui, screen: &mut Screen, app: &App) {
        let kind: Option<Discriminant<Dialog>> = app.dialog().map(discriminant);
        if kind != self.shown {
            self.shown = kind;
            self.focus = FirstFocus::default();
        }
        let Some(dialog) = app.dialog() else { return };

        let frame: Frame =
            Frame::popup(ui.style()).inner_margin(if is_phone(ui.ctx()) { PHONE_MARGIN } else { MARGIN });
        let id: Id = Id::unique(kind);
        // In the layer of its own lists, a dialog that is opened a second time would cover them.
        let area: Area = Modal::default_area(id).order(Order::Middle);
        let modal = Modal::new(id).area(area).frame(frame).show(ui.ctx(), |ui| {
            widen(ui, WIDTH);
            if is_phone(ui.ctx()) {
                let height: f32 = ui.ctx().content_rect().height() - ROOM_AROUND_ON_A_PHONE;
                let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
                area.show(ui, |ui| self.contents(ui, screen, app, dialog));
            } else {
                self.contents(ui, screen, app, dialog);
            }
        });
        if modal.should_close() {
            screen.act(DialogAction::Close);
        }
    }

    fn contents(&mut self, ui: &mut Ui, screen: &mut Screen, app: &App, dialog: &Dialog) {
        let focus: &mut FirstFocus = &mut self.focus;
        match dialog {
            Dialog::Welcome => welcome::show(ui, screen, focus, app),
            Dialog::NewGame(choices) => new_game::show(ui, screen, focus, app, choices),
            Dialog::Kept => kept::show(ui, screen, focus, app),
            Dialog::Rules(sheet) => rules::show(ui, screen, focus, sheet),
            Dialog::Gallery(search) => gallery::show(ui, screen, app, search, focus),
            Dialog::Keys => help::keys(ui, screen, focus),
            Dialog::About => help::about(ui, screen, focus, app),
            Dialog::Tables => tables::show(ui, screen, focus, app.tables(), app.variant()),
            Dialog::Details => details::show(ui, screen, app.play().record(), focus),
            Dialog::Report(whole) => {
                let title: String = say!(screen, "gui-report-title");
                reading(ui, screen, focus, title, |ui, screen| {
                    report(ui, screen, &screen.say(whole))
                });
            }
            Dialog::Leave(reason) => questions::leave(ui, screen, focus, reason),
            Dialog::Retitle(title) => puzzles::retitle_set(ui, screen, focus, title),
            Dialog::NewSet(title, _) => puzzles::new_set(ui, screen, focus, app, title),
            Dialog::SavePuzzle(set) => puzzles::save_puzzle(ui, screen, focus, app, set),
            Dialog::Print(preview) => print::show(ui, screen, focus, app, preview),
            Dialog::Link(maker) => link::show(ui, screen, focus, app, maker),
            Dialog::Written(path) => questions::written(ui, screen, focus, path),
            Dialog::Question(question) => questions::show(ui, screen, focus, question),
            Dialog::File(picker) => file_picker::show(ui, screen, app, picker, focus),
        }
    }
}
