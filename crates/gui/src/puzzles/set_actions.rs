//! What can be done with the set on show, and with its selected puzzles.

use crate::screen::{Screen, say};
use crate::widgets::buttons::clicked_unless;
use crate::widgets::text;
use eframe::egui::{Button, ScrollArea, Ui};
use tablas_app::{Command, Library, ListedSet, PuzzlesAction, PuzzlesTab, SetChoice, Transfer};
use tablas_record::PuzzleSet;
use tablas_text::message;

const MENU_HEIGHT: f32 = 320.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab) {
    let library: &Library = tab.library();
    ui.horizontal_wrapped(|ui| {
        if let Some(listed) = library.shown() {
            for_the_set(ui, screen, listed);
        }
        if let Some(label) = library.undo_label()
            && ui.button(screen.say(label)).clicked()
        {
            screen.act(PuzzlesAction::Undo);
        }
    });
    if let Some(set) = library.shown().and_then(ListedSet::set)
        && !set.slots().is_empty()
    {
        ui.horizontal_wrapped(|ui| for_the_selection(ui, screen, tab, set));
    }
}

fn for_the_set(ui: &mut Ui, screen: &mut Screen, listed: &ListedSet) {
    let has_puzzles: bool = listed.set().is_some_and(|set| set.puzzles().next().is_some());
    let obstacle = (!has_puzzles).then(|| screen.say_alone(&message!("worksheet-no-sound-puzzle")));
    if clicked_unless(ui, Button::new(say!(screen, "gui-print-worksheet")), obstacle) {
        screen.act(Command::ExportWorksheet);
    }
    if has_puzzles && ui.button(say!(screen, "gui-share")).clicked() {
        screen.act(Command::Share);
    }
    if listed.path().is_some() {
        if listed.set().is_some() && ui.button(say!(screen, "gui-set-rename")).clicked() {
            screen.act(Command::RenameSet);
        }
        if ui.button(say!(screen, "gui-set-delete")).clicked() {
            screen.act(PuzzlesAction::DeleteSet);
        }
    }
    if !listed.problems().is_empty() && ui.button(text::warning(ui, say!(screen, "gui-set-damaged"))).clicked() {
        screen.act(Command::ShowSetProblems);
    }
}

fn for_the_selection(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab, set: &PuzzleSet) {
    let count: usize = tab.selected().len();
    let mut has_all: bool = count == set.slots().len();
    if ui.checkbox(&mut has_all, say!(screen, "gui-select-all")).changed() {
        screen.act(if has_all {
            PuzzlesAction::SelectAll
        } else {
            PuzzlesAction::SelectNone
        });
    }

    let is_own: bool = tab.library().shown_file().is_some();
    let mut transfers: Vec<(Transfer, String)> = vec![(Transfer::Copy, say!(screen, "gui-copy-to"))];
    if is_own {
        transfers.push((Transfer::Move, say!(screen, "gui-move-to")));
    }
    let obstacle: Option<String> = (count == 0).then(|| screen.say_alone(&message!("app-nothing-selected")));
    for (transfer, label) in transfers {
        if obstacle.is_some() {
            clicked_unless(ui, Button::new(label), obstacle.clone());
        } else {
            ui.menu_button(label, |ui| destinations(ui, screen, tab.library(), set, transfer));
        }
    }
    if is_own && clicked_unless(ui, Button::new(say!(screen, "gui-delete-selected")), obstacle) {
        screen.act(PuzzlesAction::DeleteSelected);
    }
    if count > 0 {
        ui.weak(say!(screen, "gui-selected", count));
    }
}

/// The user's other sets that have the same rules, and a new one.
fn destinations(ui: &mut Ui, screen: &mut Screen, library: &Library, from: &PuzzleSet, transfer: Transfer) {
    ScrollArea::vertical().max_height(MENU_HEIGHT).show(ui, |ui| {
        for (listed, path) in library.sets_for(from.variant()) {
            let title: String = text::one_line(listed.name().get(screen.language()));
            if Some(path) != library.shown_file() && ui.button(title).clicked() {
                screen.act(PuzzlesAction::Send(transfer, SetChoice::Existing(path.to_owned())));
            }
        }
        if ui.button(say!(screen, "gui-to-new-set")).clicked() {
            screen.act(PuzzlesAction::AskForNewSet(Some(transfer)));
        }
    });
}
