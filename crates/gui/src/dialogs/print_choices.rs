//! The choices beside a worksheet's pages.

use super::link::site_field;
use super::parts::language_chooser;
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::style::{DETAIL_SIZE, row_height};
use crate::widgets::fields::{FIELD_MARGIN, TextField, field_id};
use crate::widgets::{layout, text};
use eframe::egui::{Button, FontId, Response, RichText, ScrollArea, TextEdit, Ui, vec2};
use tablas_app::{App, DialogAction, PrintAction, PrintPreview, RulesWording};
use tablas_diagram::{Paper, PerPage};
use tablas_record::Puzzle;

/// The puzzles' numbers stand in a grid, which scrolls if it has more rows than this.
const NUMBERS_IN_A_ROW: usize = 6;
const MOST_ROWS: f32 = 4.0;
const NUMBER_GAP: f32 = 3.0;
const NUMBER_WIDTH: f32 = 40.0;

const WORDS_HEIGHT: f32 = 120.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, app: &App, preview: &PrintPreview) {
    let title = TextField::new("sheet-title", say!(screen, "gui-print-sheet-title"), preview.title());
    if let Some(title) = title.show(ui, screen).edited {
        act(screen, PrintAction::SetTitle(title));
    }
    if let Some(language) = language_chooser(ui, screen, preview.language()) {
        act(screen, PrintAction::SetLanguage(language));
    }
    // Their grid scrolls by itself, and would keep a finger from reaching what is below it.
    let are_puzzles_last: bool = is_phone(ui.ctx());
    if !are_puzzles_last {
        puzzles(ui, screen, preview);
    }

    text::section(ui, say!(screen, "gui-print-per-page"));
    layout::choices(ui, |ui| per_page(ui, screen, preview.options().per_page));
    layout::choices(ui, |ui| papers(ui, screen, preview.options().paper));

    let mut is_for_children: bool = preview.options().for_children;
    let checkbox: Response = ui.checkbox(&mut is_for_children, say!(screen, "gui-print-children"));
    if checkbox.on_hover_text(say!(screen, "gui-print-children-tip")).changed() {
        act(screen, PrintAction::SetForChildren(is_for_children));
    }
    let mut has_qr_code: bool = preview.has_qr_code();
    if ui
        .checkbox(&mut has_qr_code, say!(screen, "gui-print-qr-code"))
        .changed()
    {
        act(screen, PrintAction::SetQrCode(has_qr_code));
    }
    if has_qr_code {
        site_field(ui, screen, app);
    }

    text::section(ui, say!(screen, "gui-the-rules"));
    layout::choices(ui, |ui| wordings(ui, screen, preview.wording()));
    if preview.wording() == RulesWording::Own {
        own_words(ui, screen, preview.own_words());
    }
    if are_puzzles_last {
        puzzles(ui, screen, preview);
    }
}

fn act(screen: &mut Screen, action: PrintAction) {
    screen.act(DialogAction::Print(action));
}

fn puzzles(ui: &mut Ui, screen: &mut Screen, preview: &PrintPreview) {
    let sound: Vec<(usize, &Puzzle)> = preview.set().puzzles().collect();
    ui.horizontal_wrapped(|ui| {
        let heading: String = say!(
            screen,
            "gui-print-puzzles",
            chosen = preview.chosen().len(),
            count = sound.len()
        );
        ui.label(text::strong(heading).size(DETAIL_SIZE).weak());
        if ui.button(say!(screen, "gui-print-all")).clicked() {
            act(screen, PrintAction::ChooseAll);
        }
        if ui.button(say!(screen, "gui-print-none")).clicked() {
            act(screen, PrintAction::ChooseNone);
        }
    });

    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(NUMBER_GAP, NUMBER_GAP);
        ui.spacing_mut().button_padding.x = 2.0;
        let rows: Vec<&[(usize, &Puzzle)]> = sound.chunks(NUMBERS_IN_A_ROW).collect();
        let area = ScrollArea::vertical()
            .id_salt("numbers")
            .max_height(MOST_ROWS * (row_height(ui) + NUMBER_GAP));
        area.show_rows(ui, row_height(ui), rows.len(), |ui, in_sight| {
            for row in &rows[in_sight] {
                ui.horizontal(|ui| {
                    for &(index, puzzle) in *row {
                        number(ui, screen, index, puzzle, preview.chosen().contains(&index));
                    }
                });
            }
        });
    });
}

fn number(ui: &mut Ui, screen: &mut Screen, index: usize, puzzle: &Puzzle, is_chosen: bool) {
    let number: usize = index + 1;
    let label: RichText = if is_chosen {
        text::strong(number.to_string())
    } else {
        RichText::new(number.to_string()).weak().strikethrough()
    };
    let button = Button::new(label).selected(is_chosen);
    let mut button: Response = ui.add_sized([NUMBER_WIDTH, row_height(ui)], button);
    let title: String = text::one_line(puzzle.title.get(screen.language()));
    if !title.is_empty() {
        button = button.on_hover_text(title);
    }
    if button
        .accessible_name(say!(screen, "gui-print-puzzle", number))
        .clicked()
    {
        act(screen, PrintAction::Toggle(index));
    }
}

fn per_page(ui: &mut Ui, screen: &mut Screen, chosen: PerPage) {
    for choice in PerPage::ALL {
        let count: usize = choice.count();
        let radio: Response = ui.radio(choice == chosen, count.to_string());
        if radio
            .accessible_name(say!(screen, "gui-print-so-many", count))
            .clicked()
        {
            act(screen, PrintAction::SetPerPage(choice));
        }
    }
}

fn papers(ui: &mut Ui, screen: &mut Screen, chosen: Paper) {
    for (paper, label) in [
        (Paper::A4, say!(screen, "gui-paper-a4")),
        (Paper::Letter, say!(screen, "gui-paper-letter")),
    ] {
        if ui.radio(paper == chosen, label).clicked() {
            act(screen, PrintAction::SetPaper(paper));
        }
    }
}

fn wordings(ui: &mut Ui, screen: &mut Screen, chosen: RulesWording) {
    for (wording, label) in [
        (RulesWording::OfTheGame, say!(screen, "gui-print-rules-game")),
        (RulesWording::Own, say!(screen, "gui-print-rules-own")),
        (RulesWording::Omitted, say!(screen, "gui-print-rules-none")),
    ] {
        if ui.radio(wording == chosen, label).clicked() {
            act(screen, PrintAction::SetWording(wording));
        }
    }
}

fn own_words(ui: &mut Ui, screen: &mut Screen, mut words: String) {
    if text::is_too_long(&words) {
        ui.weak(say!(screen, "gui-text-too-long"));
        return;
    }
    let field = TextEdit::multiline(&mut words)
        .id(field_id("own-rules"))
        .font(FontId::proportional(DETAIL_SIZE))
        .desired_width(f32::INFINITY)
        .min_size(vec2(0.0, WORDS_HEIGHT))
        .margin(FIELD_MARGIN);
    if ui
        .add(field)
        .accessible_name(say!(screen, "gui-print-own-words"))
        .changed()
    {
        act(screen, PrintAction::TypeWords(words));
    }
}
