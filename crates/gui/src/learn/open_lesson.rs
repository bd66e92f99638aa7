//! One step of a lesson: its board, and its words beside it.

use crate::board::{BoardWidget, ShownGame, live_game};
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::style::ACCENT;
use crate::widgets::buttons::primary;
use crate::widgets::layout::{self, BESIDE_BOARD};
use crate::widgets::text;
use eframe::egui::{Button, Color32, Panel, RichText, Role, Sense, Ui, WidgetInfo, vec2};
use std::mem::discriminant;
use tablas_app::{App, Command, LearnAction, MatchChoices, OpenLesson, StepStanding};
use tablas_record::LessonStep;

/// A lesson is read at leisure, so its words are larger than others.
const TEXT_SIZE: f32 = 15.5;

/// Each step has a stretch of the bar that shows how far the lesson has come.
const BAR_HEIGHT: f32 = 6.0;
const BAR_GAP: f32 = 3.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, app: &App, open_lesson: &OpenLesson) {
    layout::side(ui, Panel::right("lesson"), BESIDE_BOARD, |ui| {
        if is_phone(ui.ctx()) {
            phone_panel(ui, screen, app, open_lesson);
            return;
        }
        heading(ui, screen, open_lesson);
        layout::scrolling(ui, "lesson", |ui| {
            task(ui, screen, open_lesson.step());
            remark(ui, screen, open_lesson);
            ui.add_space(4.0);
            ui.horizontal_wrapped(|ui| step_buttons(ui, screen, open_lesson));
            if open_lesson.is_finished() {
                layout::card(ui, |ui| ways_on(ui, screen, app, open_lesson));
            }
        });
    });

    layout::centre(ui, |ui| {
        let shown = ShownGame {
            player: Some(open_lesson.learner()),
            ..ShownGame::new(open_lesson.game(), open_lesson.marks(), open_lesson.status())
        };
        for action in live_game(ui, screen, board, shown) {
            screen.act(LearnAction::Board(action));
        }
    });
}

/// Only the top of its words is in sight, so the newest come first. The buttons stay under the thumb.
fn phone_panel(ui: &mut Ui, screen: &mut Screen, app: &App, open_lesson: &OpenLesson) {
    layout::bare(Panel::bottom("step buttons")).show(ui, |ui| {
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| step_buttons(ui, screen, open_lesson));
    });
    // Each step, and each answer to it, begins at the top.
    let id: String = format!(
        "lesson {} {:?}",
        open_lesson.index(),
        discriminant(open_lesson.standing())
    );
    layout::scrolling(ui, &id, |ui| {
        remark(ui, screen, open_lesson);
        if open_lesson.is_finished() {
            layout::card(ui, |ui| ways_on(ui, screen, app, open_lesson));
        }
        task(ui, screen, open_lesson.step());
        ui.separator();
        heading(ui, screen, open_lesson);
    });
}

fn heading(ui: &mut Ui, screen: &mut Screen, open_lesson: &OpenLesson) {
    ui.horizontal(|ui| {
        if ui.button(say!(screen, "gui-all-lessons")).clicked() {
            screen.act(LearnAction::Close);
        }
        if ui.button(say!(screen, "gui-rules")).clicked() {
            screen.act(Command::Rules);
        }
    });
    let lesson: String = text::one_line(open_lesson.lesson().title().get(screen.language()));
    let steps: usize = open_lesson.lesson().steps().len();
    ui.weak(say!(
        screen,
        "gui-lesson-place",
        lesson,
        step = open_lesson.index() + 1,
        steps
    ));
    progress_bar(ui, screen, open_lesson);
}

/// A click on a stretch goes to its step.
fn progress_bar(ui: &mut Ui, screen: &mut Screen, open_lesson: &OpenLesson) {
    let steps: usize = open_lesson.lesson().steps().len();
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 3.0 * BAR_HEIGHT), Sense::hover());
    let width: f32 = bar.width() / steps as f32;
    for index in 0..steps {
        let left: f32 = bar.left() + width * index as f32;
        let stretch = bar.with_min_x(left).with_max_x(left + width - BAR_GAP.min(width / 3.0));
        let name: String = say!(screen, "gui-lesson-step", step = index + 1);
        let response = ui.interact(stretch, ui.scope_id().with(("step", index)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));

        let is_reached: bool = index <= open_lesson.index();
        let colour: Color32 = if is_reached {
            ACCENT
        } else {
            ui.visuals().widgets.active.bg_fill
        };
        ui.painter()
            .rect_filled(stretch.shrink2(vec2(0.0, BAR_HEIGHT)), 3, colour);
        if response.on_hover_text(name).clicked() {
            screen.act(LearnAction::GoToStep(index));
        }
    }
}

fn task(ui: &mut Ui, screen: &Screen, step: &LessonStep) {
    let title: &str = step.title().get(screen.language());
    if !title.is_empty() {
        ui.heading(text::one_line(title));
    }
    ui.label(RichText::new(text::paragraph(step.text().get(screen.language()))).size(TEXT_SIZE));
}

fn remark(ui: &mut Ui, screen: &Screen, open_lesson: &OpenLesson) {
    let lines: Vec<RichText> = match open_lesson.standing() {
        StepStanding::Asking => return,
        StepStanding::Done => match open_lesson.step().praise().get(screen.language()).as_str() {
            "" => return,
            praise => vec![RichText::new(text::paragraph(praise)).color(ui.visuals().hyperlink_color)],
        },
        StepStanding::Wrong {
            correction,
            consequence,
        } => {
            let correction: String = match correction.get(screen.language()).as_str() {
                "" => say!(screen, "gui-lesson-not-asked"),
                own => own.to_owned(),
            };
            let consequence = consequence
                .iter()
                .map(|outcome| RichText::new(screen.say_alone(outcome)));
            [text::warning(ui, correction)].into_iter().chain(consequence).collect()
        }
    };
    ui.add_space(4.0);
    layout::card(ui, |ui| {
        for line in lines {
            ui.label(line);
        }
    });
}

fn step_buttons(ui: &mut Ui, screen: &mut Screen, open_lesson: &OpenLesson) {
    let index: usize = open_lesson.index();
    let mut buttons: Vec<(Button<'_>, LearnAction)> = Vec::new();
    match open_lesson.standing() {
        StepStanding::Done if open_lesson.is_finished() => {}
        StepStanding::Done => buttons.push((
            primary(say!(screen, "gui-lesson-next")),
            LearnAction::GoToStep(index + 1),
        )),
        StepStanding::Wrong { .. } => buttons.push((primary(say!(screen, "gui-try-again")), LearnAction::TryAgain)),
        StepStanding::Asking => {}
    }
    if !matches!(open_lesson.standing(), StepStanding::Done) {
        buttons.push((Button::new(say!(screen, "gui-lesson-show-me")), LearnAction::ShowAnswer));
    }
    if index > 0 {
        buttons.push((
            Button::new(say!(screen, "gui-lesson-back")),
            LearnAction::GoToStep(index - 1),
        ));
    }
    for (button, action) in buttons {
        if ui.add(button).clicked() {
            screen.act(action);
        }
    }
}

fn ways_on(ui: &mut Ui, screen: &mut Screen, app: &App, open_lesson: &OpenLesson) {
    let variant = open_lesson.lesson().variant();
    ui.label(text::strong(say!(screen, "gui-lesson-finished")));
    ui.horizontal_wrapped(|ui| {
        let has_puzzles: bool = app.puzzles().library().first_set_of(variant).is_some();
        if has_puzzles && ui.add(primary(say!(screen, "gui-lesson-to-puzzles"))).clicked() {
            screen.act(LearnAction::GoToPuzzles);
        }
        if ui.button(say!(screen, "gui-play-computer")).clicked() {
            screen.act(MatchChoices {
                variant: variant.clone(),
                side: Some(open_lesson.learner()),
                opponent: Some(MatchChoices::FIRST_LEVEL),
            });
        }
    });
}
