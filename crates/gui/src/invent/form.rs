//! The form of a variant.

use super::controls::control;
use super::{parent, rules};
use crate::screen::{Screen, say};
use crate::widgets::{buttons, text};
use eframe::egui::{Align, ComboBox, Label, Layout, RichText, Ui, vec2};
use tablas_app::{App, Draft, FormRow, FormSection, InventAction, InventTab};
use tablas_catalog::Origin;
use tablas_text::{Language, Message, message};

/// A row is higher than this where its label takes several lines.
const ROW_HEIGHT: f32 = 32.0;
const LABEL_WIDTH: f32 = 112.0;
const LABEL_SIZE: f32 = 13.0;
const RESET_WIDTH: f32 = 42.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App, draft: &Draft) {
    let tab: &InventTab = app.invent();
    let rows: Vec<FormRow> = tab.form(screen.language());
    let is_translation = |row: &&FormRow| row.section == FormSection::Translation;

    let mut section: Option<FormSection> = None;
    for row in rows.iter().filter(|row| !is_translation(row)) {
        if section != Some(row.section) {
            match section {
                Some(FormSection::About) => {
                    parent_row(ui, screen, app, draft);
                    nested_rules(ui, screen, draft);
                }
                Some(FormSection::Rules) if draft.can_spell_out() => spelling_offer(ui, screen),
                _ => {}
            }
            section = Some(row.section);
            text::section(ui, screen.say(&row.section));
        }
        show_row(ui, screen, app, row);
    }

    text::section(ui, screen.say(&FormSection::Translation));
    translation_chooser(ui, screen, tab.translation());
    for row in rows.iter().filter(is_translation) {
        show_row(ui, screen, app, row);
    }
}

fn nested_rules(ui: &mut Ui, screen: &mut Screen, draft: &Draft) {
    if let Some(editor) = draft.rules() {
        rules::show(ui, screen, draft, editor);
    }
}

/// Below the options, for whoever has not found the rule that they want among them.
fn spelling_offer(ui: &mut Ui, screen: &mut Screen) {
    ui.add(Label::new(RichText::new(say!(screen, "gui-spell-out-offer")).small().weak()).wrap());
    if ui.button(say!(screen, "gui-spell-out")).clicked() {
        screen.act(InventAction::SpellOut);
    }
}

fn parent_row(ui: &mut Ui, screen: &mut Screen, app: &App, draft: &Draft) {
    ui.horizontal(|ui| {
        label_cell(ui, |ui| {
            ui.add(Label::new(RichText::new(say!(screen, "gui-parent")).size(LABEL_SIZE)).wrap());
        });
        control_cell(ui, |ui| parent::chooser(ui, screen, app, draft));
    });
}

fn label_cell(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(LABEL_WIDTH, ROW_HEIGHT), Layout::top_down(Align::Min), |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

fn control_cell(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(ui.available_width() - RESET_WIDTH, ROW_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

fn show_row(ui: &mut Ui, screen: &mut Screen, app: &App, row: &FormRow) {
    let label: String = screen.say_alone(&row.label);
    ui.push_id(&row.key, |ui| {
        ui.horizontal(|ui| {
            label_cell(ui, |ui| caption(ui, screen, app, row, &label));
            control_cell(ui, |ui| {
                if let Some(value) = control(ui, screen, row, &label) {
                    screen.act(InventAction::Set(row.key.clone(), value));
                }
            });

            if row.origin == Some(Origin::Own) {
                let name: String = say!(screen, "gui-form-reset", label = label.to_lowercase());
                if ui.add(buttons::sign("↺", name)).clicked() {
                    screen.act(InventAction::Reset(row.key.clone()));
                }
            }
        });
    });
}

/// The row's name, bold if this file sets its value, and where the value comes from.
fn caption(ui: &mut Ui, screen: &Screen, app: &App, row: &FormRow, label: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let name: RichText = match row.origin {
        Some(Origin::Own) => text::strong(label),
        _ => RichText::new(text::one_line(label)),
    };
    ui.add(Label::new(name.size(LABEL_SIZE)).wrap()).on_hover_ui(|ui| {
        ui.label(screen.say(&row.help));
    });

    let origin: Message = match &row.origin {
        None => message!("gui-origin-default"),
        Some(Origin::Own) => message!("gui-origin-own"),
        Some(Origin::Parent(id)) => message!("gui-origin-parent", parent = parent::name_of(screen, app, id)),
    };
    ui.add(Label::new(RichText::new(screen.say(&origin)).small().weak()).wrap());
}

fn translation_chooser(ui: &mut Ui, screen: &mut Screen, chosen: Option<Language>) {
    let none: String = say!(screen, "gui-translate-none");
    let name_of = |choice: Option<Language>| choice.map_or(none.clone(), Language::own_name);

    let chooser = ComboBox::from_id_salt("translation")
        .selected_text(name_of(chosen))
        .width(ui.available_width());
    let shown = chooser.show_ui(ui, |ui| {
        for choice in [None].into_iter().chain(Language::all().map(Some)) {
            if ui.selectable_label(choice == chosen, name_of(choice)).clicked() {
                screen.act(InventAction::Translate(choice));
            }
        }
    });
    shown.response.accessible_name(say!(screen, "gui-translate-into"));
}
