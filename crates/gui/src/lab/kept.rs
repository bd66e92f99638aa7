//! The runs that are kept. Any of them can be put on show beside any other.

use crate::screen::{Screen, say};
use crate::widgets::{buttons, layout, text};
use eframe::egui::{Button, Checkbox, Label, Response, RichText, Ui, vec2};
use tablas_app::{ArchivedSeries, LabAction, LabTab};
use tablas_jobs::{RunHeading, RunKey};

const LEVEL_SIZE: f32 = 24.0;

pub fn titled(ui: &mut Ui, screen: &mut Screen, tab: &LabTab) {
    ui.label(text::strong(say!(screen, "gui-lab-kept")));
    list(ui, screen, tab);
}

pub fn list(ui: &mut Ui, screen: &mut Screen, tab: &LabTab) {
    ui.label(RichText::new(say!(screen, "gui-lab-kept-advice")).small().weak());
    if tab.can_undelete() && ui.button(say!(screen, "gui-undo-deletion")).clicked() {
        screen.act(LabAction::Undelete);
    }
    for series in tab.listed() {
        let RunKey { number, seed, .. } = series.heading().key;
        ui.push_id((number, seed), |ui| {
            layout::card(ui, |ui| series_card(ui, screen, tab, series))
        });
    }
}

fn series_card(ui: &mut Ui, screen: &mut Screen, tab: &LabTab, series: &ArchivedSeries) {
    let heading: &RunHeading = series.heading();
    let name: String = say!(
        screen,
        "lab-numbered-title",
        title = heading.title(),
        number = heading.key.number.to_string()
    );
    let name: String = text::one_line(&name);
    let keys: Vec<RunKey> = series.keys();
    ui.spacing_mut().item_spacing = vec2(4.0, 3.0);

    let shown: usize = keys.iter().filter(|&&key| tab.is_shown(key)).count();
    let mut is_ticked: bool = shown == keys.len();
    let tick = Checkbox::new(&mut is_ticked, &name).indeterminate(shown > 0 && shown < keys.len());
    if ui.add(tick).changed() {
        screen.act(toggle(is_ticked, keys.clone()));
    }

    let rules: String = text::one_line(&screen.say(&heading.rules_in_brief()));
    if !rules.is_empty() {
        ui.label(RichText::new(rules).small());
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(say!(screen, "gui-lab-levels")).small().weak());
        for run in series.runs() {
            level_button(ui, screen, tab, run, &name);
        }
    });
    layout::row_from_right(ui, LEVEL_SIZE, |ui| {
        let is_playing: bool = keys.iter().any(|&key| tab.is_playing(key));
        let delete = buttons::sign("×", say!(screen, "gui-lab-delete", name));
        if ui.add_enabled(!is_playing, delete).clicked() {
            screen.act(LabAction::Delete(keys));
        }
        let games: usize = series.runs().iter().map(|run| run.games).sum();
        let facts: String = say!(
            screen,
            "gui-lab-kept-facts",
            games,
            seed = heading.key.seed.to_string(),
            version = heading.maker.version
        );
        layout::rest_of_row(ui, |ui| {
            ui.add(Label::new(RichText::new(text::one_line(&facts)).small().weak()).wrap());
        });
    });
}

fn level_button(ui: &mut Ui, screen: &mut Screen, tab: &LabTab, run: &RunHeading, title: &str) {
    let level: u8 = run.key.level.number();
    let is_shown: bool = tab.is_shown(run.key);
    let button = Button::new(level.to_string())
        .selected(is_shown)
        .min_size(vec2(LEVEL_SIZE, LEVEL_SIZE));
    let button: Response = ui
        .add(button)
        .accessible_name(say!(screen, "lab-title-at-level", title, level))
        .on_hover_text(say!(screen, "gui-lab-games", count = run.games));
    if button.clicked() {
        screen.act(toggle(!is_shown, vec![run.key]));
    }
}

fn toggle(is_wanted: bool, keys: Vec<RunKey>) -> LabAction {
    if is_wanted {
        LabAction::Include(keys)
    } else {
        LabAction::Exclude(keys)
    }
}
