//! The Edit view.

use crate::board::{Drag, Gesture, Position};
use crate::dialogs::Dialog;
use crate::paint::paint;
use crate::stage::{footer, headline};
use crate::{Window, style};
use eframe::egui::{Button, Panel, RichText, TextEdit, TextStyle, Ui, vec2};
use tablas_app::{App, Editor, Target, Tool, capitalised};
use tablas_diagram::piece;
use tablas_rules::Player;

impl Window {
    pub(crate) fn editor(&mut self, ui: &mut Ui) {
        style::side(ui, Panel::right("editor"), 290.0, |ui| {
            style::scrolling(ui, "editor", |ui| {
                ui.add(
                    eframe::egui::Label::new(style::strong(self.app.editor.variant().name().original()).size(18.0))
                        .truncate(),
                );
                self.palette(ui);
                self.edits(ui);
                self.position_text(ui);
                self.ways_on(ui);
            });
        });
        style::centre(ui, |ui| {
            let editor = &self.app.editor;
            let status = match (&editor.outcome, editor.faults.len()) {
                (Some(outcome), _) => format!("Already over. {}", outcome.message(editor.variant())),
                (None, 0) => "Click or paint to place; right-click to erase".to_owned(),
                (None, 1) => "One fault to mend before playing".to_owned(),
                (None, count) => format!("{count} faults to mend before playing"),
            };
            headline(ui, self.view, None, &status, |_| {});
            let (variant, setup) = (editor.variant(), editor.setup());
            footer(ui, variant, setup, &mut self.view);
            let can_carry =
                |site: tablas_rules::Site| editor.tool != Tool::Erase && setup.pieces[site.index()].is_some();
            let position = Position {
                variant,
                setup,
                marks: editor.marks(),
                animation: None,
                can_carry: &can_carry,
            };
            for gesture in self.board.show(ui, position, self.view) {
                self.app.act(|app| edit(&mut app.editor, gesture));
            }
        });
    }

    fn palette(&mut self, ui: &mut Ui) {
        let (variant, editor) = (self.app.editor.variant().clone(), &mut self.app.editor);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            for (index, kind) in (0..).zip(&variant.look().kinds) {
                let button = ui.add(
                    Button::new("")
                        .min_size(vec2(46.0, 46.0))
                        .selected(editor.tool == Tool::Place(index)),
                );
                paint(ui.painter(), piece(kind, self.view.theme), button.rect.shrink(4.0));
                outline_if(ui, editor.tool == Tool::Place(index), button.rect);
                if button
                    .accessible_name(capitalised(&kind.name))
                    .on_hover_text(capitalised(&kind.name))
                    .clicked()
                {
                    editor.tool = Tool::Place(index);
                }
            }
            let eraser = ui.add(
                Button::new("Erase")
                    .min_size(vec2(46.0, 46.0))
                    .selected(editor.tool == Tool::Erase),
            );
            outline_if(ui, editor.tool == Tool::Erase, eraser.rect);
            if eraser.clicked() {
                editor.tool = Tool::Erase;
            }
        });
    }

    fn edits(&mut self, ui: &mut Ui) {
        type Edit = fn(&mut Editor) -> Result<(), String>;
        let (variant, [undo, redo]) = (self.app.editor.variant().clone(), self.app.editor.can_undo_and_redo());
        let board = variant.game().board();
        let edits: [(bool, &str, Edit); 6] = [
            (undo, "Undo", |editor| editor.travel(false)),
            (redo, "Redo", |editor| editor.travel(true)),
            (true, "Clear", |editor| editor.edit(|setup| setup.pieces.fill(None))),
            (true, "Start position", Editor::restart),
            (!board.symmetries.is_empty(), "Mirror", Editor::mirror),
            (board.colour_swap.is_some(), "Swap colours", Editor::swap_colours),
        ];
        ui.horizontal_wrapped(|ui| {
            for (enabled, name, edit) in edits {
                if style::pressed(ui, enabled, name) {
                    self.app.act(|app| edit(&mut app.editor));
                }
            }
        });
        let before = (self.app.editor.setup().mover, self.app.editor.setup().phase);
        let (mut mover, mut phase) = before;
        ui.horizontal_wrapped(|ui| {
            Player::BOTH.map(|player| ui.radio_value(&mut mover, player, format!("{player} to move")))
        });
        if board.phases.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                (0..)
                    .zip(&board.phases)
                    .for_each(|(index, named)| drop(ui.radio_value(&mut phase, index, &named.name)))
            });
        }
        if (mover, phase) != before {
            self.app
                .act(|app| app.editor.edit(|setup| (setup.mover, setup.phase) = (mover, phase)));
        }
    }

    fn position_text(&mut self, ui: &mut Ui) {
        style::section(ui, "Position");
        let mut text = self.app.editor.text.clone();
        let field = TextEdit::multiline(&mut text)
            .id(style::field_id("Position text"))
            .font(TextStyle::Monospace)
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .margin(vec2(7.0, 5.0));
        if ui.add(field).accessible_name("Position text").changed() {
            self.app.act(|app| app.editor.retype(text));
        }
        let editor = &self.app.editor;
        let faults: Vec<String> = editor
            .text_fault
            .iter()
            .cloned()
            .chain(editor.faults.iter().map(|fault| fault.message.to_string()))
            .collect();
        faults
            .iter()
            .take(6)
            .for_each(|fault| drop(ui.label(style::warning(ui, &capitalised(fault)))));
        if faults.len() > 6 {
            ui.weak(format!("and {} more", faults.len() - 6));
        }
    }

    fn ways_on(&mut self, ui: &mut Ui) {
        let (editor, playable) = (&self.app.editor, self.app.editor.playable().is_ok());
        if playable {
            style::section(
                ui,
                if editor.is_busy() {
                    "The solver, still looking"
                } else {
                    "The solver"
                },
            );
            style::wide_card(ui, |ui| {
                drop(ui.label(if editor.is_puzzle() {
                    style::strong(&editor.finding)
                } else {
                    RichText::new(&editor.finding)
                }))
            });
        }
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            if ui.add_enabled(playable, style::primary("Play from here")).clicked() {
                self.app.act(App::play_from_editor);
            }
            if style::pressed(ui, self.app.editor.is_puzzle(), "Save as puzzle…") {
                let own = self
                    .app
                    .library
                    .sets_for(self.app.editor.variant())
                    .last()
                    .map(|(_, path)| path.to_owned());
                let target = self.app.editor.reopened.clone().map(|(path, _)| path).or(own);
                self.dialog = Some(Dialog::Puzzle(
                    target.map_or(Target::New(String::new()), Target::Existing),
                ));
            }
            if style::pressed(ui, playable, "Make it the start of a new variant") {
                self.app.act(App::new_variant);
            }
            let drafted = self
                .app
                .author
                .as_ref()
                .and_then(|author| author.preview.as_ref())
                .map(|preview| preview.variant());
            if drafted.is_some_and(|draft| draft.id() == self.app.editor.variant().id())
                && style::pressed(ui, playable, "Make it the start of this variant")
            {
                self.app.act(App::start_from_editor);
            }
        });
    }
}

/// The chosen tool is told by more than its colour.
fn outline_if(ui: &Ui, chosen: bool, rect: eframe::egui::Rect) {
    if chosen {
        ui.painter().rect_stroke(
            rect,
            6,
            (2.0, ui.visuals().hyperlink_color),
            eframe::egui::StrokeKind::Inside,
        );
    }
}

fn edit(editor: &mut Editor, gesture: Gesture) -> Result<(), String> {
    let (tool, variant) = (editor.tool, editor.variant().clone());
    let paint = |drag: Drag| {
        if let (Tool::Place(kind), false) = (tool, drag.other_button) {
            Some(kind)
        } else {
            None
        }
    };
    let level = |site: tablas_rules::Site| variant.game().board().sites[site.index()].level;
    match gesture {
        Gesture::Click(site) => editor.click(site),
        Gesture::Other(site) => editor.put(site, None, false),
        Gesture::Release(drag, to) if drag.carries => editor.carry(drag.from, to),
        Gesture::Grab(drag) if !drag.carries => editor.put(drag.from, paint(drag), false),
        // A stroke keeps to its level, or it would climb on what it has just painted.
        Gesture::Pass(drag, site) if !drag.carries && level(site) == level(drag.from) => {
            editor.put(site, paint(drag), true)
        }
        _ => Ok(()),
    }
}
