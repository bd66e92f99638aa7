//! What the lab is to play, and the buttons that run it.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::fields::number_in_phrase;
use crate::widgets::text;
use eframe::egui::{Button, ComboBox, ProgressBar, Response, ScrollArea, Ui};
use std::ops::RangeInclusive;
use std::sync::Arc;
use tablas_app::{App, Command, LabAction, LabSettings, LabTab, MenuGroup};
use tablas_catalog::Variant;
use tablas_engine::Level;
use tablas_loader::GameSetting;
use tablas_rules::Domain;

const LIST_HEIGHT: f32 = 360.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let tab: &LabTab = app.lab();
    let settings: &LabSettings = tab.settings();
    let variant: String = text::one_line(app.variant().name().get(screen.language()));
    text::title(ui, &say!(screen, "lab-is-it-fair", variant));
    if app.is_lab_behind_draft() {
        ui.label(text::caution(ui, say!(screen, "gui-lab-behind-draft")));
    }
    ui.add_enabled_ui(!tab.is_running(), |ui| {
        ui.horizontal_wrapped(|ui| {
            games_field(ui, screen, settings.games());
            level_fields(ui, screen, settings.levels());
            sweep(ui, screen, settings, app.variant());
            ui.menu_button(say!(screen, "gui-lab-compare"), |ui| variant_list(ui, screen, app));
            compared_variants(ui, screen, settings, app.variant());
        });
    });

    ui.horizontal_wrapped(|ui| {
        if tab.is_running() {
            progress(ui, screen, tab);
        } else {
            buttons(ui, screen, app);
        }
    });
}

fn games_field(ui: &mut Ui, screen: &mut Screen, mut count: usize) {
    let phrase: String = say!(screen, "gui-lab-games", count);
    let field: Response = ui.add(number_in_phrase(&mut count, &phrase).range(LabSettings::GAMES));
    if field.accessible_name(say!(screen, "gui-lab-games-field")).changed() {
        screen.act(LabAction::SetGames(count));
    }
}

fn level_fields(ui: &mut Ui, screen: &mut Screen, levels: RangeInclusive<u8>) {
    let (mut first, mut last) = levels.clone().into_inner();
    let phrase: String = say!(screen, "gui-lab-from-level", level = first);
    level_field(ui, screen, &mut first, &phrase).accessible_name(say!(screen, "gui-lab-from-level-field"));
    let phrase: String = say!(screen, "gui-lab-to-level", level = last);
    level_field(ui, screen, &mut last, &phrase).accessible_name(say!(screen, "gui-lab-to-level-field"));
    if (first..=last) != levels {
        screen.act(LabAction::SetLevels(first, last));
    }
}

fn level_field(ui: &mut Ui, screen: &Screen, level: &mut u8, phrase: &str) -> Response {
    let field = number_in_phrase(level, phrase)
        .range(0..=Level::TOP.number())
        .speed(0.03);
    ui.add(field).on_hover_text(say!(screen, "gui-lab-level-tip"))
}

fn sweep(ui: &mut Ui, screen: &mut Screen, settings: &LabSettings, variant: &Variant) {
    let swept: Option<GameSetting> = settings.swept_option(variant);
    sweep_chooser(ui, screen, variant, swept.as_ref());
    if let Some(option) = swept
        && let Domain::Integer { min, max } = option.domain
        && let Some(range) = settings.swept_range()
    {
        range_fields(ui, screen, range, min..=max);
    }
}

fn sweep_chooser(ui: &mut Ui, screen: &mut Screen, variant: &Variant, swept: Option<&GameSetting>) {
    let current: String = match swept {
        Some(option) => say!(screen, "gui-lab-sweep", option = option.label),
        None => say!(screen, "gui-lab-no-sweep"),
    };
    let shown = ComboBox::from_id_salt("sweep")
        .height(LIST_HEIGHT)
        .selected_text(current)
        .show_ui(ui, |ui| {
            if ui
                .selectable_label(swept.is_none(), say!(screen, "gui-lab-no-sweep"))
                .clicked()
            {
                screen.act(LabAction::Sweep(None));
            }
            for option in variant.game().settings() {
                let is_swept: bool = swept.is_some_and(|swept| swept.key == option.key);
                if ui.selectable_label(is_swept, screen.say(&option.label)).clicked() {
                    screen.act(LabAction::Sweep(Some(option.key)));
                }
            }
        });
    shown.response.accessible_name(say!(screen, "gui-lab-sweep-field"));
}

fn range_fields(ui: &mut Ui, screen: &mut Screen, swept: RangeInclusive<i64>, allowed: RangeInclusive<i64>) {
    let (mut first, mut last) = swept.clone().into_inner();

    let phrase: String = say!(screen, "gui-lab-from", first);
    let field = number_in_phrase(&mut first, &phrase).range(allowed.clone()).speed(0.05);
    ui.add(field).accessible_name(say!(screen, "gui-lab-from-field"));

    let phrase: String = say!(screen, "gui-lab-to", last);
    let field = number_in_phrase(&mut last, &phrase)
        .range(first..=*allowed.end())
        .speed(0.05);
    ui.add(field).accessible_name(say!(screen, "gui-lab-to-field"));

    if (first..=last) != swept {
        screen.act(LabAction::SweepRange(first, last));
    }
}

fn variant_list(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let adds_something = |variant: &&Arc<Variant>| app.lab().settings().can_compare(variant, app.variant());
    ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
        let entries = app.variant_menu().iter().flat_map(MenuGroup::entries);
        for variant in entries.filter_map(|entry| entry.variant().ok()).filter(adds_something) {
            if ui
                .button(text::one_line(variant.name().get(screen.language())))
                .clicked()
            {
                screen.act(LabAction::Compare(Arc::clone(variant)));
            }
        }
    });
}

fn compared_variants(ui: &mut Ui, screen: &mut Screen, settings: &LabSettings, on_show: &Variant) {
    for (index, variant) in settings.others(on_show) {
        let name: String = text::one_line(variant.name().get(screen.language()));
        let button: Response = ui.add(Button::new(format!("{name} ×")).selected(true));
        if button.on_hover_text(say!(screen, "gui-lab-leave-out")).clicked() {
            screen.act(LabAction::LeaveOut(index));
        }
    }
}

fn progress(ui: &mut Ui, screen: &mut Screen, tab: &LabTab) {
    if ui.button(say!(screen, "gui-stop")).clicked() {
        screen.act(LabAction::Stop);
    }
    if let Some(run) = tab.run_at_hand() {
        ui.label(say!(
            screen,
            "gui-lab-playing",
            level = run.level(),
            number = run.games + 1,
            count = tab.settings().games()
        ));
    }
    ui.add(ProgressBar::new(tab.progress()).show_percentage());
}

fn buttons(ui: &mut Ui, screen: &mut Screen, app: &App) {
    let tab: &LabTab = app.lab();
    if ui.add(primary(say!(screen, "gui-lab-run"))).clicked() {
        screen.act(LabAction::Run);
    }
    if tab.results().is_some() {
        let label: String = if tab.is_finished() {
            say!(screen, "gui-lab-double")
        } else {
            say!(screen, "gui-lab-continue")
        };
        if ui.button(label).clicked() {
            screen.act(LabAction::Continue);
        }
    }
    if ui
        .add_enabled(
            app.allows(Command::ExportLab),
            Button::new(say!(screen, "gui-lab-export")),
        )
        .clicked()
    {
        screen.act(Command::ExportLab);
    }
    if ui.button(say!(screen, "gui-solve-variant")).clicked() {
        screen.act(Command::Solve);
    }
}
