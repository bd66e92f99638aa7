//! The form of a variant.

use crate::{Window, style};
use eframe::egui::{
    Align, Button, Checkbox, Color32, ComboBox, DragValue, Label, Layout, Popup, PopupCloseBehavior, RichText, Slider,
    Ui, vec2,
};
use tablas_app::{Control, Field};
use tablas_catalog::{Origin, parse_colour, write_colour};
use tablas_files::same_word;
use tablas_rules::{Domain, OptionValue};

impl Window {
    pub(crate) fn form(&mut self, ui: &mut Ui) {
        let fields = self
            .app
            .author
            .as_ref()
            .map(|author| author.fields())
            .unwrap_or_default();
        for section in fields.chunk_by(|a, b| a.section == b.section) {
            style::section(ui, section[0].section);
            for field in section {
                if let Some(value) = ui.push_id(&field.path, |ui| row(ui, field)).inner {
                    self.app.act(|app| {
                        app.author
                            .as_mut()
                            .map_or(Ok(()), |author| author.set(&app.catalog, &field.path, value))
                    });
                }
            }
        }
    }
}

/// The field's new value, or `Some(None)` to take it out of the file.
fn row(ui: &mut Ui, field: &Field) -> Option<Option<OptionValue>> {
    let origin = match &field.origin {
        None => "default".to_owned(),
        Some(Origin::Own) => "this file".to_owned(),
        Some(Origin::Parent(id)) => format!("from {id}"),
    };
    let (own, mut change) = (field.origin == Some(Origin::Own), None);
    ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(112.0, 32.0), Layout::top_down(Align::Min), |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 0.0;
            let name = if own {
                style::strong(&field.label)
            } else {
                RichText::new(&field.label)
            };
            ui.add(Label::new(name.size(13.0)).truncate())
                .on_hover_text(&field.help);
            ui.add(Label::new(RichText::new(origin).small().weak()).truncate());
        });
        ui.allocate_ui_with_layout(
            vec2(ui.available_width() - 42.0, 32.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                ui.take_available_width();
                change = control(ui, field).map(Some);
            },
        );
        if own && style::sign_pressed(ui, true, "↺", &format!("Reset {}", field.label.to_lowercase())) {
            change = Some(None);
        }
    });
    change
}

fn control(ui: &mut Ui, field: &Field) -> Option<OptionValue> {
    let (name, mut text) = (format!("Value of {}", field.label.to_lowercase()), field.value.clone());
    match &field.control {
        Control::Text => style::line(ui, &mut text, &field.label)
            .accessible_name(name)
            .changed()
            .then_some(OptionValue::Text(text)),
        Control::Colour => {
            let (mut channels, mut changed) = (parse_colour(&text).unwrap_or_default(), false);
            let swatch = Button::new("").min_size(vec2(52.0, 24.0)).fill(Color32::from_rgb(
                channels[0],
                channels[1],
                channels[2],
            ));
            let popup = Popup::menu(&ui.add(swatch).accessible_name(name))
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            popup.show(|ui| {
                for (channel, name) in channels.iter_mut().zip(["Red", "Green", "Blue"]) {
                    changed |= ui.add(Slider::new(channel, 0..=255).text(name)).changed();
                }
            });
            ui.add(Label::new(RichText::new(style::one_line(&text)).small().weak()).truncate());
            changed.then(|| OptionValue::Text(write_colour(channels)))
        }
        &Control::Option(Domain::Integer { min, max }) => {
            let mut number = text.trim().parse().unwrap_or(min);
            let response = ui.add(
                DragValue::new(&mut number)
                    .range(min..=max)
                    .clamp_existing_to_range(false)
                    .speed(0.06),
            );
            ui.add(Label::new(RichText::new(format!("{min} to {max}")).small().weak()).truncate());
            response
                .accessible_name(name)
                .on_hover_text(&field.help)
                .changed()
                .then_some(OptionValue::Integer(number))
        }
        Control::Option(Domain::Choice { values }) => {
            let combo = ComboBox::from_id_salt("choice")
                .selected_text(style::one_line(&text))
                .width(ui.available_width())
                .truncate();
            let shown = combo.show_ui(ui, |ui| {
                let clicked = values
                    .iter()
                    .filter(|value| ui.selectable_label(same_word(value, &text), *value).clicked());
                clicked.cloned().collect::<Vec<_>>().pop()
            });
            shown.response.accessible_name(name).on_hover_text(&field.help);
            shown.inner.flatten().map(OptionValue::Text)
        }
        Control::Option(_) => {
            let mut flag = same_word(&text, "true");
            let response = ui.add(Checkbox::without_text(&mut flag));
            response
                .accessible_name(name)
                .on_hover_text(&field.help)
                .changed()
                .then_some(OptionValue::Flag(flag))
        }
    }
}
