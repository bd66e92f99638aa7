//! The puzzles of a set, as cards with thumbnails. Only the rows in sight are drawn.

use super::difficulty::stars;
use crate::paint::paint;
use crate::room::is_phone;
use crate::screen::{Screen, say};
use crate::style::{self, DETAIL_SIZE, row_height};
use crate::widgets::text;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align2, Button, Checkbox, Color32, FontId, Galley, Popup, Rect, Response, ScrollArea, Stroke, TextFormat, Ui, Vec2,
    vec2,
};
use std::sync::Arc;
use tablas_app::{ListedSet, PuzzlesAction, PuzzlesTab, Settings};
use tablas_catalog::Variant;
use tablas_diagram::{Diagram, Marks, draw};
use tablas_files::excerpt;
use tablas_record::{Goal, Puzzle, PuzzleSet};
use tablas_rules::Setup;
use tablas_text::{Message, message};

/// A card has a square picture, then its words, and then a line for the stars and the buttons.
const CARD_WIDTH: f32 = 160.0;
const LAST_LINE_HEIGHT: f32 = 28.0;
const GAP: f32 = 8.0;
const PICTURE_MARGIN: f32 = 7.0;
const TEXT_MARGIN: f32 = 9.0;

/// All cards are as high as the wordiest of the first so many needs.
const CARDS_MEASURED: usize = 200;

/// Of a longer title, the tooltip has the rest.
const LONGEST_TITLE: usize = 100;

/// The box and the button in a card's lower corners.
const CORNER_SIZE: Vec2 = vec2(28.0, 22.0);
const CORNER_MARGIN: f32 = 4.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PuzzlesTab, settings: &Settings) {
    let Some(set) = tab.library().shown().and_then(ListedSet::set) else {
        return;
    };
    let card = |index: usize| PuzzleCard {
        set,
        index,
        is_own: tab.library().shown_file().is_some(),
        is_selected: tab.selected().contains(&index),
    };

    let count: usize = set.slots().len();
    let heights = (0..count.min(CARDS_MEASURED)).map(|index| card(index).words(ui, screen).size().y);
    let size: Vec2 = vec2(CARD_WIDTH, CARD_WIDTH + heights.fold(0.0, f32::max) + LAST_LINE_HEIGHT);
    let columns: usize = (((ui.available_width() + GAP) / (CARD_WIDTH + GAP)) as usize).max(1);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let area = ScrollArea::vertical()
        .id_salt(tab.library().shown_index())
        .auto_shrink(false);
    area.show_rows(ui, size.y, count.div_ceil(columns), |ui, rows| {
        for row in rows {
            ui.horizontal(|ui| {
                for index in (row * columns..count).take(columns) {
                    card(index).show(ui, screen, size, settings);
                }
            });
        }
    });
}

/// On a phone it reaches as far around its middle as a finger needs.
fn corner_of(ui: &Ui, card: Rect, corner: Align2) -> Rect {
    let usual: Rect = corner.align_size_within_rect(CORNER_SIZE, card);
    if is_phone(ui.ctx()) {
        Rect::from_center_size(usual.center(), Vec2::splat(row_height(ui)))
    } else {
        usual
    }
}

struct PuzzleCard<'a> {
    set: &'a PuzzleSet,
    index: usize,
    /// Whether the set is the user's, and so can be changed.
    is_own: bool,
    is_selected: bool,
}

impl PuzzleCard<'_> {
    fn show(&self, ui: &mut Ui, screen: &mut Screen, size: Vec2, settings: &Settings) {
        let outline: Stroke = if self.is_selected {
            Stroke::new(1.0, ui.visuals().hyperlink_color)
        } else {
            ui.visuals().window_stroke
        };
        let fill: Color32 = if self.is_selected {
            ui.visuals().selection.bg_fill
        } else {
            ui.visuals().window_fill
        };
        let blank: Response = ui.add(Button::new("").min_size(size).fill(fill).stroke(outline));

        let words_room = Rect::from_min_max(
            blank.rect.left_top() + vec2(TEXT_MARGIN, CARD_WIDTH - 2.0),
            blank.rect.right_bottom() - vec2(0.0, LAST_LINE_HEIGHT),
        );
        ui.painter_at(words_room)
            .galley(words_room.min, self.words(ui, screen), Color32::PLACEHOLDER);
        let card: Response = match self.contents() {
            Some((puzzle, setup)) => self.fill(ui, screen, blank, puzzle, &setup, settings),
            None => blank.accessible_name(say!(screen, "gui-card-name-damaged", number = self.number())),
        };
        if card.clicked() {
            screen.act(PuzzlesAction::Open(self.index));
        }
        card.context_menu(|ui| self.menu(ui, screen));
        self.corners(ui, screen, card.rect.shrink(CORNER_MARGIN));
    }

    fn corners(&self, ui: &mut Ui, screen: &mut Screen, card: Rect) {
        let number: usize = self.number();
        let mut is_selected: bool = self.is_selected;
        let left: Rect = corner_of(ui, card, Align2::LEFT_BOTTOM);
        let tick: Response = ui.place(left, Checkbox::without_text(&mut is_selected));
        if tick.accessible_name(say!(screen, "gui-card-select", number)).changed() {
            screen.act(PuzzlesAction::Toggle(self.index));
        }

        let right: Rect = corner_of(ui, card, Align2::RIGHT_BOTTOM);
        let more: Response = ui.place(right, Button::new("…").small().frame_when_inactive(false));
        let more: Response = more.accessible_name(say!(screen, "gui-card-more", number));
        Popup::menu(&more).show(|ui| self.menu(ui, screen));
    }

    fn number(&self) -> usize {
        self.index + 1
    }

    /// The puzzle and its pieces, unless it is damaged.
    fn contents(&self) -> Option<(&Puzzle, Setup)> {
        let puzzle: &Puzzle = self.set.slots()[self.index].puzzle().ok()?;
        let setup: Setup = self.set.variant().game().setup(&puzzle.state).ok()?;
        Some((puzzle, setup))
    }

    fn task(&self, puzzle: &Puzzle, setup: &Setup) -> Message {
        let player: Message = self.set.variant().side(setup.mover);
        match puzzle.goal {
            Goal::Win => message!("gui-card-task", player, turns = puzzle.turns),
            Goal::Defend => message!("gui-card-defence", player, turns = puzzle.turns),
        }
    }

    /// The number, the title if there is one, and always the task.
    fn words(&self, ui: &Ui, screen: &Screen) -> Arc<Galley> {
        let number: usize = self.number();
        let bold = |colour: Color32| TextFormat::simple(FontId::new(DETAIL_SIZE, style::bold()), colour);
        let ink: Color32 = ui.visuals().text_color();
        let mut job = LayoutJob::default();
        job.wrap.max_width = CARD_WIDTH - 2.0 * TEXT_MARGIN;

        let Some((puzzle, setup)) = self.contents() else {
            let damaged: String = format!("⚠ {}", say!(screen, "gui-card-damaged", number));
            job.append(&damaged, 0.0, bold(ui.visuals().error_fg_color));
            return ui.painter().layout_job(job);
        };
        let task: String = text::one_line(&screen.say(&self.task(puzzle, &setup)));
        match excerpt(puzzle.title.get(screen.language()), LONGEST_TITLE).as_ref() {
            "" => job.append(&format!("{number}. {task}"), 0.0, bold(ink)),
            title => {
                job.append(&format!("{number}. {}\n", text::one_line(title)), 0.0, bold(ink));
                job.append(&task, 0.0, TextFormat::simple(FontId::proportional(DETAIL_SIZE), ink));
            }
        }
        ui.painter().layout_job(job)
    }

    fn fill(
        &self,
        ui: &Ui,
        screen: &Screen,
        card: Response,
        puzzle: &Puzzle,
        setup: &Setup,
        settings: &Settings,
    ) -> Response {
        let variant: &Variant = self.set.variant();
        let number: usize = self.number();
        let task: String = screen.say(&self.task(puzzle, setup));
        paint_thumbnail(ui, screen, card.rect, variant, setup);

        let name: Message = if settings.is_solved(variant, puzzle) {
            paint_last_line(
                ui,
                card.rect,
                format!("✔ {}", stars(puzzle)),
                ui.visuals().hyperlink_color,
            );
            message!("gui-card-name-solved", number, task)
        } else {
            paint_last_line(ui, card.rect, stars(puzzle), ui.visuals().weak_text_color());
            message!("gui-card-name", number, task)
        };
        let title: String = text::one_line(puzzle.title.get(screen.language()));
        let name: String = screen.say(&name);
        card.on_hover_text(format!("{title}\n{name}").trim())
            .accessible_name(name)
    }

    fn menu(&self, ui: &mut Ui, screen: &mut Screen) {
        let index: usize = self.index;
        let is_last: bool = self.number() == self.set.slots().len();
        let edit: String = if self.is_own {
            say!(screen, "gui-puzzle-edit")
        } else {
            say!(screen, "gui-puzzle-edit-copy")
        };

        for (action, label, is_possible) in [
            (PuzzlesAction::Edit(index), edit, true),
            (
                PuzzlesAction::MoveEarlier(index),
                say!(screen, "gui-puzzle-earlier"),
                self.is_own && index > 0,
            ),
            (
                PuzzlesAction::MoveLater(index),
                say!(screen, "gui-puzzle-later"),
                self.is_own && !is_last,
            ),
            (
                PuzzlesAction::Delete(index),
                say!(screen, "gui-puzzle-delete"),
                self.is_own,
            ),
        ] {
            if ui.add_enabled(is_possible, Button::new(label)).clicked() {
                screen.act(action);
            }
        }
    }
}

fn paint_thumbnail(ui: &Ui, screen: &Screen, card: Rect, variant: &Variant, setup: &Setup) {
    let marks = Marks {
        overlay: variant.game().overlay(setup, None).unwrap_or_default(),
        ..Marks::default()
    };
    let diagram: Diagram = draw(variant, setup, &screen.thumbnail_view(), &marks, screen.language());
    let square = Rect::from_min_size(card.min, Vec2::splat(card.width()));
    paint(&ui.painter_at(card), diagram.scene, square.shrink(PICTURE_MARGIN));
}

fn paint_last_line(ui: &Ui, card: Rect, line: String, colour: Color32) {
    let middle = card.center_bottom() - vec2(0.0, CORNER_MARGIN + CORNER_SIZE.y / 2.0);
    ui.painter_at(card).text(
        middle,
        Align2::CENTER_CENTER,
        line,
        FontId::proportional(DETAIL_SIZE),
        colour,
    );
}
