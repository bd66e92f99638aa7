//! The ways in which the form takes a value. Each gives the new value, if the user has changed it.

use super::colours;
use crate::screen::{Screen, say};
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::text;
use eframe::egui::{Checkbox, ComboBox, DragValue, Label, Response, RichText, Ui};
use tablas_app::{Control, FormRow};
use tablas_files::same_word;
use tablas_rules::OptionValue;
use tablas_text::Message;

/// The control of one row. `label` is the row's name, in the window's language.
pub fn control(ui: &mut Ui, screen: &Screen, row: &FormRow, label: &str) -> Option<OptionValue> {
    let control = RowControl { screen, row, label };
    match &row.control {
        Control::Text => control.text(ui).map(OptionValue::Text),
        Control::Colour => control.colour(ui).map(OptionValue::Text),
        Control::Flag => control.flag(ui).map(OptionValue::Flag),
        Control::Integer { min, max } => control.integer(ui, *min, *max).map(OptionValue::Integer),
        Control::Choice(choices) => control.choice(ui, choices).map(OptionValue::Text),
    }
}

struct RowControl<'a> {
    screen: &'a Screen,
    row: &'a FormRow,
    label: &'a str,
}

impl RowControl<'_> {
    fn text(&self, ui: &mut Ui) -> Option<String> {
        let key: String = format!("form.{}", self.row.key);
        let field: FieldOutput = TextField::new(&key, self.label.to_owned(), &self.row.value).show(ui, self.screen);
        field.response.accessible_name(self.name());
        field.edited
    }

    fn colour(&self, ui: &mut Ui) -> Option<String> {
        let key: String = format!("form.{}", self.row.key);
        colours::chooser(ui, self.screen, &key, self.name(), &self.row.value)
    }

    fn flag(&self, ui: &mut Ui) -> Option<bool> {
        let mut is_set: bool = same_word(&self.row.value, "true");
        let response: Response = self.described(ui.add(Checkbox::without_text(&mut is_set)));
        response.changed().then_some(is_set)
    }

    fn integer(&self, ui: &mut Ui, min: i64, max: i64) -> Option<i64> {
        let mut number: i64 = self.row.value.trim().parse().unwrap_or(min);
        // A value that is out of range is shown as the file has it.
        let field = DragValue::new(&mut number)
            .range(min..=max)
            .clamp_existing_to_range(false)
            .speed(0.06);
        let response: Response = self.described(ui.add(field));
        ui.add(Label::new(remark(&say!(self.screen, "gui-form-range", min, max))).wrap());
        response.changed().then_some(number)
    }

    fn choice(&self, ui: &mut Ui, choices: &[(String, Message)]) -> Option<String> {
        let is_current = |word: &str| same_word(word, &self.row.value);
        let current: String = match choices.iter().find(|(word, _)| is_current(word)) {
            Some((_, name)) => self.screen.say(name),
            None => text::one_line(&self.row.value),
        };

        let mut chosen: Option<String> = None;
        let chooser = ComboBox::from_id_salt("choice")
            .selected_text(current)
            .width(ui.available_width())
            .wrap();
        let shown = chooser.show_ui(ui, |ui| {
            for (word, name) in choices {
                if ui.selectable_label(is_current(word), self.screen.say(name)).clicked() {
                    chosen = Some(word.clone());
                }
            }
        });
        self.described(shown.response);
        chosen
    }

    /// Its name for screen readers.
    fn name(&self) -> String {
        say!(self.screen, "gui-form-value", label = self.label.to_lowercase())
    }

    fn described(&self, response: Response) -> Response {
        response.accessible_name(self.name()).on_hover_ui(|ui| {
            ui.label(self.screen.say(&self.row.help));
        })
    }
}

/// A few small words beside a control.
fn remark(words: &str) -> RichText {
    RichText::new(text::one_line(words)).small().weak()
}
