//! The ways in which the form takes a value within an option. Each gives the new value, if the user has changed it.

use crate::screen::{Screen, say};
use crate::widgets::fields::TextField;
use crate::widgets::text;
use eframe::egui::{
    Button, Checkbox, ComboBox, DragValue, Label, PopupCloseBehavior, Response, RichText, TextWrapMode, Ui,
};
use tablas_app::{RuleControl, RuleField, RuleOption};
use tablas_rules::OptionValue;
use tablas_text::Message;

/// A list to choose from scrolls if it is higher than this.
const LIST_HEIGHT: f32 = 320.0;

/// The room that a control leaves for the one after it.
const DETAIL_WIDTH: f32 = 52.0;

/// The controls of one row. `name` is what screen readers call it.
pub fn controls(ui: &mut Ui, screen: &Screen, field: &RuleField, name: &str) -> Option<OptionValue> {
    let row = RuleRow { screen, field, name };
    let mut changed: Option<OptionValue> = None;
    for (index, control) in field.controls.iter().enumerate() {
        let next: Option<&RuleControl> = field.controls.get(index + 1);
        let kept: f32 = if matches!(next, Some(RuleControl::Numbers(..))) {
            DETAIL_WIDTH
        } else {
            0.0
        };
        let value: Option<OptionValue> = match control {
            &RuleControl::Flag(flag) => row.flag(ui, flag),
            RuleControl::Numbers(numbers, bounds) => row.numbers(ui, numbers, *bounds),
            RuleControl::Text(text) => row.text(ui, text),
            RuleControl::Choice(options) => row.choice(ui, options, ui.available_width() - kept),
            RuleControl::Several(options, least) => row.several(ui, options, *least),
        };
        changed = changed.or(value);
        if matches!(next, Some(RuleControl::Text(_))) {
            ui.end_row();
        }
    }
    changed
}

struct RuleRow<'a> {
    screen: &'a Screen,
    field: &'a RuleField,
    name: &'a str,
}

impl RuleRow<'_> {
    fn flag(&self, ui: &mut Ui, mut is_set: bool) -> Option<OptionValue> {
        let response: Response = self.described(ui.add(Checkbox::without_text(&mut is_set)));
        response.changed().then_some(OptionValue::Flag(is_set))
    }

    fn numbers(&self, ui: &mut Ui, before: &[i64], [min, max]: [i64; 2]) -> Option<OptionValue> {
        let mut numbers: Vec<i64> = before.to_vec();
        for (number, place) in numbers.iter_mut().zip(1..) {
            let field: Response = self.described(ui.add(DragValue::new(number).range(min..=max).speed(0.05)));
            if before.len() > 1 || self.field.controls.len() > 1 {
                field.accessible_name(say!(
                    self.screen,
                    "gui-rule-number",
                    name = self.name,
                    place = place as u32
                ));
            }
        }
        match numbers[..] {
            _ if numbers == before => None,
            [only] => Some(OptionValue::Integer(only)),
            _ => Some(OptionValue::list(numbers.into_iter().map(OptionValue::Integer))),
        }
    }

    fn text(&self, ui: &mut Ui, text: &str) -> Option<OptionValue> {
        let key: String = format!("rules.{}", self.field.path);
        let field = TextField::new(&key, String::new(), text).show(ui, self.screen);
        self.described(field.response);
        field.edited.map(OptionValue::Text)
    }

    fn choice(&self, ui: &mut Ui, options: &[RuleOption], width: f32) -> Option<OptionValue> {
        let mut chosen: Option<OptionValue> = None;
        let shown = self.chooser(options, width).show_ui(ui, |ui| {
            for option in options {
                if ui.selectable_label(option.is_chosen, self.label_of(option)).clicked() && !option.is_chosen {
                    chosen = Some(option.value.clone());
                }
            }
        });
        let kind: Response = self.described(shown.response);
        if self.field.controls.len() > 1 && matches!(self.field.controls[1], RuleControl::Text(_)) {
            kind.accessible_name(say!(self.screen, "gui-rule-kind", name = self.name));
        }
        chosen
    }

    /// A click on a name chooses it alone. Ticks add and take away, and leave the list open.
    fn several(&self, ui: &mut Ui, options: &[RuleOption], least: usize) -> Option<OptionValue> {
        let can_untick: bool = options.iter().filter(|option| option.is_chosen).count() > least;
        let before: Vec<bool> = options.iter().map(|option| option.is_chosen).collect();
        let mut ticks: Vec<bool> = before.clone();
        let chooser = self.chooser(options, ui.available_width());
        let shown = chooser
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show_ui(ui, |ui| {
                for (index, option) in options.iter().enumerate() {
                    if self.tickable(ui, option, &mut ticks[index], can_untick).clicked() {
                        if least <= 1 {
                            ticks.fill(false);
                            ui.close();
                        }
                        ticks[index] = true;
                    }
                }
                ui.add(Label::new(RichText::new(say!(self.screen, "gui-rule-tick-several")).small().weak()).wrap());
            });
        self.described(shown.response);

        let ticked = options.iter().zip(&ticks).filter(|(_, tick)| **tick);
        (ticks != before).then(|| OptionValue::list(ticked.map(|(option, _)| option.value.clone())))
    }

    /// A box to tick, and the name, whose response this gives.
    fn tickable(&self, ui: &mut Ui, option: &RuleOption, tick: &mut bool, can_untick: bool) -> Response {
        let label: String = self.label_of(option);
        let row = ui.horizontal(|ui| {
            ui.add_enabled(can_untick || !option.is_chosen, Checkbox::without_text(tick))
                .accessible_name(say!(self.screen, "gui-rule-tick", name = label));
            ui.add(Button::selectable(false, label).wrap_mode(TextWrapMode::Extend))
        });
        row.inner
    }

    fn chooser(&self, options: &[RuleOption], width: f32) -> ComboBox<'static> {
        let chosen: Vec<&Message> = options
            .iter()
            .filter(|option| option.is_chosen)
            .map(|option| &option.label)
            .collect();
        let shown: String = if chosen.is_empty() {
            say!(self.screen, "gui-rule-none")
        } else {
            self.screen.say(&chosen)
        };
        let chooser = ComboBox::from_id_salt("choice").selected_text(text::one_line(&shown));
        chooser.width(width).height(LIST_HEIGHT).wrap()
    }

    fn label_of(&self, option: &RuleOption) -> String {
        text::one_line(&self.screen.say(&option.label))
    }

    fn described(&self, response: Response) -> Response {
        response.accessible_name(self.name).on_hover_ui(|ui| {
            ui.label(self.screen.say(&self.field.help));
        })
    }
}
