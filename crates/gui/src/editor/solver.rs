//! What is wrong with the position, or what the solver finds in it: its lines, and the edits that it suggests.

use crate::screen::{Screen, say};
use crate::style::DETAIL_SIZE;
use crate::widgets::{buttons, layout, text};
use eframe::egui::{Button, Response, RichText, Ui, vec2};
use tablas_app::{EditorAction, EditorTab, LinePlace};
use tablas_jobs::{Composition, Mending, Remedy, ShownTurn};
use tablas_record::Goal;
use tablas_text::{Message, Say};

/// Any more faults are only counted.
const MOST_FAULTS: usize = 6;

/// Gives the index of the suggestion that is pointed at.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) -> Option<usize> {
    ui.separator();
    layout::choices(ui, |ui| goals(ui, screen, tab.goal()));
    faults(ui, screen, tab);
    if !tab.examination().is_playable() {
        return None;
    }

    let mut pointed: Option<usize> = None;
    layout::card(ui, |ui| {
        finding(ui, screen, tab);
        if let Some(composition) = tab.examination().composition() {
            pointed = mending(ui, screen, &composition.mending);
            lines(ui, screen, tab, composition);
        }
    });
    pointed
}

fn goals(ui: &mut Ui, screen: &mut Screen, chosen: Goal) {
    for (goal, label, tip) in [
        (
            Goal::Win,
            say!(screen, "gui-goal-win"),
            say!(screen, "gui-goal-win-tip"),
        ),
        (
            Goal::Defend,
            say!(screen, "gui-goal-defend"),
            say!(screen, "gui-goal-defend-tip"),
        ),
    ] {
        if ui.radio(goal == chosen, label).on_hover_text(tip).clicked() && goal != chosen {
            screen.act(EditorAction::SetGoal(goal));
        }
    }
}

fn faults(ui: &mut Ui, screen: &Screen, tab: &EditorTab) {
    let mut faults: Vec<Message> = Vec::new();
    faults.extend(tab.text_fault().map(Say::message));
    faults.extend(tab.examination().faults().iter().map(Say::message));

    for fault in faults.iter().take(MOST_FAULTS) {
        ui.label(text::warning(ui, screen.say_alone(fault)));
    }
    if faults.len() > MOST_FAULTS {
        ui.weak(say!(screen, "gui-more-faults", count = faults.len() - MOST_FAULTS));
    }
}

fn finding(ui: &mut Ui, screen: &Screen, tab: &EditorTab) {
    let finding: Option<String> = tab.finding().map(|finding| screen.say(&finding));
    match finding {
        Some(finding) if tab.examination().is_puzzle() => ui.label(text::strong(finding)),
        Some(finding) if !tab.examination().is_solving() => ui.label(finding),
        so_far => ui.label(say!(screen, "gui-solver-looking", so_far)),
    };
}

fn mending(ui: &mut Ui, screen: &mut Screen, mending: &Mending) -> Option<usize> {
    let suggestions: &[Remedy] = match mending {
        Mending::NotNeeded => return None,
        Mending::Looking => {
            ui.weak(say!(screen, "gui-mending"));
            return None;
        }
        Mending::Done(suggestions) => suggestions,
    };
    if suggestions.is_empty() {
        ui.weak(say!(screen, "gui-mending-failed"));
    }

    let mut pointed: Option<usize> = None;
    for (index, suggestion) in suggestions.iter().enumerate() {
        let words = RichText::new(text::paragraph(&screen.say(&suggestion.words))).size(DETAIL_SIZE);
        let button: Response = ui.add(Button::new(words).wrap().min_size(vec2(ui.available_width(), 0.0)));
        if button.hovered() || button.has_focus() {
            pointed = Some(index);
        }
        if button.clicked() {
            screen.act(EditorAction::TakeSuggestion(index));
        }
    }
    pointed
}

fn lines(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab, composition: &Composition) {
    if composition.solutions.is_empty() {
        return;
    }
    ui.horizontal(|ui| stepping(ui, screen, tab));
    for (line, turns) in composition.solutions.iter().enumerate() {
        line_of_turns(ui, screen, tab.viewed(), line, turns);
    }
    let unlisted: usize = composition.solution_count - composition.solutions.len();
    if unlisted > 0 {
        ui.weak(say!(screen, "gui-more-solutions", count = unlisted));
    }
    if !composition.failure.is_empty() {
        ui.weak(say!(screen, "gui-failure-line"));
        line_of_turns(
            ui,
            screen,
            tab.viewed(),
            composition.solutions.len(),
            &composition.failure,
        );
    }
}

fn stepping(ui: &mut Ui, screen: &mut Screen, tab: &EditorTab) {
    let back = buttons::sign("◀", say!(screen, "gui-line-back"));
    if ui.add_enabled(tab.viewed().is_some(), back).clicked() {
        screen.act(EditorAction::StepBack);
    }
    let forward = buttons::sign("▶", say!(screen, "gui-line-forward"));
    if ui.add_enabled(tab.can_step_forward(), forward).clicked() {
        screen.act(EditorAction::StepForward);
    }
    ui.label(RichText::new(say!(screen, "gui-lines-advice")).small().weak());
}

fn line_of_turns(ui: &mut Ui, screen: &mut Screen, viewed: Option<LinePlace>, line: usize, turns: &[ShownTurn]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(1.0, 0.0);
        ui.spacing_mut().button_padding.x = 5.0;
        for (turn, shown) in turns.iter().enumerate() {
            let place = LinePlace { line, turn };
            let is_viewed: bool = viewed == Some(place);
            let name: RichText = if turn == 0 {
                text::strong(&shown.name)
            } else {
                RichText::new(&shown.name)
            };
            if ui.selectable_label(is_viewed, name.size(DETAIL_SIZE)).clicked() {
                screen.act(EditorAction::View((!is_viewed).then_some(place)));
            }
        }
    });
}
