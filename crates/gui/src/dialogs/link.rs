//! A link to something that is on show.

use super::parts::{FirstFocus, button_row, cancel_button, main_button};
use crate::screen::{Screen, say};
use crate::widgets::buttons::{primary, row_of_choices};
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::{layout, text};
use eframe::egui::{Label, Response, RichText, Ui};
use tablas_app::{App, DialogAction, LinkMaker, LinkSubject, Preference};
use tablas_files::excerpt;
use tablas_text::Message;

/// So much of a link is shown, which is more than one line holds.
const CHARACTERS_ON_SHOW: usize = 120;

pub fn show(ui: &mut Ui, screen: &mut Screen, focus: &mut FirstFocus, app: &App, maker: &LinkMaker) {
    ui.heading(say!(screen, "gui-link-title"));
    ui.weak(say!(screen, "gui-link-purpose"));
    let subjects: Vec<(LinkSubject, String)> = maker
        .offered()
        .iter()
        .map(|subject| (*subject, screen.say(subject)))
        .collect();
    if let Some(subject) = row_of_choices(ui, maker.subject(), subjects) {
        screen.act(DialogAction::ChooseLinkSubject(subject));
    }
    if let Some(field) = site_field(ui, screen, app)
        && app.site().is_empty()
    {
        focus.give_to(&field, "");
    }

    let link: Option<Result<String, Message>> = maker.link(app.site());
    layout::card(ui, |ui| match &link {
        Some(Ok(link)) => {
            let beginning = RichText::new(excerpt(link, CHARACTERS_ON_SHOW)).monospace();
            ui.add(Label::new(beginning).truncate().show_tooltip_when_elided(false));
            ui.weak(say!(screen, "gui-link-length", count = link.len()));
        }
        Some(Err(reason)) => {
            ui.label(text::warning(ui, screen.say_alone(reason)));
        }
        None => {
            ui.spinner();
        }
    });

    button_row(ui, |ui| {
        ui.add_enabled_ui(matches!(link, Some(Ok(_))), |ui| {
            if main_button(ui, primary(say!(screen, "gui-link-copy")), focus) {
                screen.act(DialogAction::Confirm);
            }
        });
        cancel_button(ui, screen);
    });
}

/// The field for the address of the site that links lead to. A web page knows its own.
pub fn site_field(ui: &mut Ui, screen: &mut Screen, app: &App) -> Option<Response> {
    if app.is_in_browser() {
        return None;
    }
    let field: FieldOutput = TextField::new("site", say!(screen, "gui-link-site"), app.site()).show(ui, screen);
    if let Some(site) = field.edited {
        screen.act(Preference::Site(site));
    }
    Some(field.response)
}
