//! The part of the form for options that have parts: sections, cards for their entries, and pictures.

use super::rule_controls::controls;
use super::source::complaint;
use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::style::DETAIL_SIZE;
use crate::widgets::fields::{FieldOutput, TextField};
use crate::widgets::{buttons, layout, text};
use eframe::egui::collapsing_header::{CollapsingState, paint_default_icon};
use eframe::egui::{
    Align, Button, Frame, Id, Label, Layout, Margin, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};
use tablas_app::{Draft, InventAction, InventPane, RuleAddition, RuleField, RuleGroup, RuleNode, RulesEditor};
use tablas_diagram::{Diagram, Marks, draw_board};
use tablas_files::Problem;
use tablas_rules::{Amendment, Illustration, OptionPath};

const ROW_HEIGHT: f32 = 26.0;
const LABEL_WIDTH: f32 = 84.0;
const SIGN_WIDTH: f32 = 32.0;
const PICTURE_SIZE: f32 = 168.0;
const MOST_PROBLEMS_IN_ONE_PLACE: usize = 3;

/// The key under which egui remembers the entry to scroll to.
const LOOKED_FOR: &str = "looked-for rule";

pub fn show(ui: &mut Ui, screen: &mut Screen, draft: &Draft, editor: &RulesEditor) {
    let mut form = RulesForm {
        screen,
        draft,
        editor,
        around: Vec::new(),
    };
    for node in editor.nodes() {
        match node {
            RuleNode::Field(field) => form.field(ui, field),
            RuleNode::Group(group) => form.section(ui, group),
        }
    }
}

struct RulesForm<'a> {
    screen: &'a mut Screen,
    draft: &'a Draft,
    editor: &'a RulesEditor,
    /// The headings above what is being shown, which make its name for screen readers its own.
    around: Vec<String>,
}

impl RulesForm<'_> {
    fn amend(&mut self, amendment: Amendment) {
        self.screen.act(InventAction::Amend(amendment));
    }

    fn problems(&self, ui: &mut Ui, problems: &[&Problem]) {
        for problem in problems.iter().take(MOST_PROBLEMS_IN_ONE_PLACE) {
            ui.add(Label::new(complaint(ui, self.screen, problem).size(DETAIL_SIZE)).wrap());
        }
    }

    /// `label` after the headings above it.
    fn full_name(&self, label: &str) -> String {
        let names = self.around.iter().map(String::as_str).chain([label]);
        names.filter(|name| !name.is_empty()).collect::<Vec<&str>>().join(" › ")
    }

    /// A whole option.
    fn section(&mut self, ui: &mut Ui, group: &RuleGroup) {
        ui.add_space(6.0);
        let title: RichText = text::strong(self.screen.say(&group.title)).size(DETAIL_SIZE).weak();
        ui.label(title).on_hover_text(self.screen.say(&group.help));

        let is_painted: bool = self
            .editor
            .canvas()
            .is_some_and(|canvas| canvas.covers.iter().any(|key| key.parent() == group.path));
        if is_painted && ui.button(say!(self.screen, "gui-paint-the-board")).clicked() {
            self.screen.act(InventAction::Show(InventPane::Paint));
        }
        self.contents(ui, group);
    }

    fn contents(&mut self, ui: &mut Ui, group: &RuleGroup) {
        self.problems(ui, &group.own_problems(self.draft.problems()));
        if let Some(illustration) = self.editor.illustration(&group.path) {
            self.picture(ui, illustration);
        }
        for node in &group.nodes {
            match node {
                RuleNode::Field(field) => self.field(ui, field),
                RuleNode::Group(inner) if inner.is_entry && self.around.is_empty() => {
                    layout::card(ui, |ui| self.group(ui, inner))
                }
                RuleNode::Group(inner) => self.group(ui, inner),
            }
        }
        if let Some(addition) = &group.new_entry {
            let label: String = self.screen.say(&addition.label);
            if ui
                .add(Button::new(&label).wrap())
                .accessible_name(self.full_name(&label))
                .clicked()
            {
                if let Amendment::Add { path, .. } = &addition.amendment {
                    look_for(ui, path.clone());
                }
                self.amend(addition.amendment.clone());
            }
        }
        if !group.more_keys.is_empty() {
            self.more_keys(ui, &group.more_keys);
        }
    }

    /// A heading that folds what is under it away, with the buttons to move and to remove that.
    fn group(&mut self, ui: &mut Ui, group: &RuleGroup) {
        let title: String = text::one_line(&self.screen.say(&group.title));
        let mut state = CollapsingState::load_with_default_open(ui.ctx(), Id::unique(("rules", &group.path)), true);
        if is_looked_for(ui, &group.path) {
            ui.scroll_to_cursor(Some(Align::TOP));
        }
        layout::row_from_right(ui, ROW_HEIGHT, |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            self.heading_buttons(ui, group, &title);
            layout::rest_of_row(ui, |ui| {
                let fold: String = say!(self.screen, "gui-rule-fold", name = self.full_name(&title));
                state.show_toggle_button(ui, paint_default_icon).accessible_name(fold);
                match &group.name {
                    Some(name) => self.name_field(ui, group, name),
                    None => {
                        let heading = Label::new(text::strong(&title).size(DETAIL_SIZE)).wrap();
                        ui.add(heading).on_hover_text(self.screen.say(&group.help));
                    }
                }
            });
        });

        self.around.push(title);
        if state.is_open() {
            let is_nested: bool = group.is_entry && self.around.len() > 1;
            let frame: Frame = if is_nested {
                Frame::new()
                    .fill(ui.visuals().faint_bg_color)
                    .corner_radius(6)
                    .inner_margin(Margin::same(5))
            } else {
                Frame::new()
            };
            frame.show(ui, |ui| {
                ui.take_available_width();
                self.contents(ui, group);
            });
        }
        state.store(ui.ctx());
        self.around.pop();
    }

    /// From right to left.
    fn heading_buttons(&mut self, ui: &mut Ui, group: &RuleGroup, title: &str) {
        let name: String = self.full_name(title);
        for (sign, name, amendment) in [
            ("×", say!(self.screen, "gui-rule-remove", name), &group.removal),
            ("↓", say!(self.screen, "gui-rule-later", name), &group.later),
            ("↑", say!(self.screen, "gui-rule-earlier", name), &group.earlier),
        ] {
            if let Some(amendment) = amendment
                && ui.add(buttons::sign(sign, name)).clicked()
            {
                self.amend(amendment.clone());
            }
        }
    }

    /// A name counts only once it has been typed to the end, since every rule that has it must follow.
    fn name_field(&mut self, ui: &mut Ui, group: &RuleGroup, name: &str) {
        let key: String = format!("name.{}", group.path);
        let memory: Id = Id::unique(("typed", &key));
        let typed: String = ui.data(|data| data.get_temp(memory)).unwrap_or_else(|| name.to_owned());
        let field: FieldOutput = TextField::new(&key, String::new(), &typed).show(ui, self.screen);
        let response = field.response.accessible_name(say!(self.screen, "gui-rule-name", name));
        let typed: String = field.edited.unwrap_or(typed);

        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(memory, typed));
            return;
        }
        ui.data_mut(|data| data.remove::<String>(memory));
        if response.lost_focus() && typed.trim() != name {
            look_for(ui, group.path.parent().key(typed.trim()));
            self.amend(Amendment::Rename {
                path: group.path.clone(),
                name: typed.trim().to_owned(),
            });
        }
    }

    fn field(&mut self, ui: &mut Ui, field: &RuleField) {
        let label: String = self.screen.say(&field.label);
        let name: String = self.full_name(&label);
        ui.push_id(&field.path, |ui| {
            ui.horizontal(|ui| {
                if !label.is_empty() {
                    ui.allocate_ui_with_layout(
                        vec2(LABEL_WIDTH, ROW_HEIGHT),
                        Layout::left_to_right(Align::Center),
                        |ui| {
                            ui.take_available_width();
                            let caption = Label::new(RichText::new(&label).size(DETAIL_SIZE)).wrap();
                            ui.add(caption).on_hover_text(self.screen.say(&field.help));
                        },
                    );
                }
                let kept: f32 = if field.removal.is_some() {
                    SIGN_WIDTH + ui.spacing().item_spacing.x
                } else {
                    0.0
                };
                let size: Vec2 = vec2(ui.available_width() - kept, ROW_HEIGHT);
                let layout: Layout = Layout::left_to_right(Align::Center).with_main_wrap(label.is_empty());
                ui.allocate_ui_with_layout(size, layout, |ui| {
                    ui.set_min_width(size.x);
                    let value_name: String = say!(self.screen, "gui-form-value", label = name);
                    if let Some(value) = controls(ui, self.screen, field, &value_name) {
                        self.amend(Amendment::Set {
                            path: field.path.clone(),
                            value,
                        });
                    }
                });
                if let Some(removal) = &field.removal
                    && ui
                        .add(buttons::sign("×", say!(self.screen, "gui-rule-remove", name)))
                        .clicked()
                {
                    self.amend(removal.clone());
                }
            });
        });
        self.problems(ui, &field.own_problems(self.draft.problems()));
    }

    fn more_keys(&mut self, ui: &mut Ui, additions: &[RuleAddition]) {
        let label: String = say!(self.screen, "gui-rule-more");
        let menu = ui.menu_button(&label, |ui| {
            for addition in additions {
                let item = ui.button(self.screen.say(&addition.label));
                if item.on_hover_text(self.screen.say(&addition.help)).clicked() {
                    self.amend(addition.amendment.clone());
                }
            }
        });
        menu.response.accessible_name(self.full_name(&label));
    }

    fn picture(&mut self, ui: &mut Ui, illustration: &Illustration) {
        let sketch = &illustration.sketch;
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_SIZE), Sense::hover());
        let sites: Vec<&str> = sketch.marked.iter().map(|&site| sketch.board.name(site)).collect();
        let name: String = say!(self.screen, "gui-rule-picture", name = self.full_name(""), sites);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        if ui.is_rect_visible(rect) {
            let marks = Marks {
                selected: sketch.setup.focus,
                targets: sketch.marked.clone(),
                ..Marks::default()
            };
            let view = self.screen.thumbnail_view();
            let diagram: Diagram = draw_board(
                &sketch.board,
                &self.draft.look_of(sketch),
                &sketch.setup,
                &view,
                &marks,
                self.screen.language(),
            );
            paint(ui.painter(), diagram.scene, rect);
        }
        ui.add(Label::new(RichText::new(text::one_line(&illustration.caption)).small().weak()).wrap());
    }
}

/// Entries stand in the order of their names, so one that is new or renamed may turn up anywhere. The form follows it.
fn look_for(ui: &Ui, path: OptionPath) {
    ui.data_mut(|data| data.insert_temp(Id::unique(LOOKED_FOR), path));
}

/// Says so only once.
fn is_looked_for(ui: &Ui, path: &OptionPath) -> bool {
    let memory: Id = Id::unique(LOOKED_FOR);
    let is_it: bool = ui.data(|data| data.get_temp::<OptionPath>(memory)).as_ref() == Some(path);
    if is_it {
        ui.data_mut(|data| data.remove::<OptionPath>(memory));
    }
    is_it
}
