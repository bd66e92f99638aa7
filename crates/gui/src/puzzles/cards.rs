//! The puzzles of a set, as cards with thumbnails. Only the rows in sight are drawn.

use super::difficulty::stars;
use crate::paint::paint;
use crate::screen::{Screen, say};
use crate::style::{self, DETAIL_SIZE};
use crate::widgets::text;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align2, Button, Color32, FontId, Popup, Rect, Response, ScrollArea, Ui, Vec2, vec2};
use tablas_app::{Library, PuzzlesAction, Settings};
use tablas_catalog::Variant;
use tablas_diagram::{Diagram, Marks, draw};
use tablas_record::{Puzzle, PuzzleSet};
use tablas_rules::Setup;
use tablas_text::{Message, message};

/// A square picture, two lines for the title, and one for the stars.
const CARD_SIZE: Vec2 = vec2(156.0, 208.0);
const TITLE_LINES: usize = 2;
const GAP: f32 = 8.0;
const PICTURE_MARGIN: f32 = 7.0;
const TEXT_MARGIN: f32 = 9.0;

/// The button in a card's corner that opens its menu.
const MORE_SIZE: Vec2 = vec2(32.0, 22.0);
const MORE_MARGIN: Vec2 = Vec2::splat(4.0);

pub fn show(ui: &mut Ui, screen: &mut Screen, library: &Library, settings: &Settings) {
    let Some(listed) = library.shown() else { return };
    let Some(set) = listed.set() else { return };
    let is_own: bool = listed.path().is_some();

    let count: usize = set.slots().len();
    let columns: usize = ((ui.available_width() / (CARD_SIZE.x + GAP)) as usize).max(1);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let area = ScrollArea::vertical().id_salt(library.shown_index()).auto_shrink(false);
    area.show_rows(ui, CARD_SIZE.y, count.div_ceil(columns), |ui, rows| {
        for row in rows {
            ui.horizontal(|ui| {
                for index in (row * columns..count).take(columns) {
                    PuzzleCard { set, index, is_own }.show(ui, screen, settings);
                }
            });
        }
    });
}

struct PuzzleCard<'a> {
    set: &'a PuzzleSet,
    index: usize,
    /// Whether the set is the user's, and so can be changed.
    is_own: bool,
}

impl PuzzleCard<'_> {
    fn show(&self, ui: &mut Ui, screen: &mut Screen, settings: &Settings) {
        let blank = Button::new("")
            .min_size(CARD_SIZE)
            .fill(ui.visuals().window_fill)
            .stroke(ui.visuals().window_stroke);
        let blank: Response = ui.add(blank);
        let card: Response = match self.contents() {
            Some((puzzle, setup)) => self.fill(ui, screen, blank, puzzle, &setup, settings),
            None => self.mark_damaged(ui, screen, blank),
        };
        if card.clicked() {
            screen.act(PuzzlesAction::Open(self.index));
        }
        card.context_menu(|ui| self.menu(ui, screen));

        let corner = Rect::from_min_size(card.rect.right_bottom() - MORE_SIZE - MORE_MARGIN, MORE_SIZE);
        let more: Response = ui.place(corner, Button::new("…").frame_when_inactive(false));
        let more: Response = more.accessible_name(say!(screen, "gui-card-more", number = self.number()));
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
        let is_solved: bool = settings.is_solved(variant, puzzle);
        let task: String = say!(
            screen,
            "gui-card-task",
            player = variant.side(setup.mover),
            turns = puzzle.turns
        );
        let own_title: String = text::one_line(puzzle.title.get(screen.language()));

        paint_thumbnail(ui, screen, card.rect, variant, setup);
        let title: &str = if own_title.is_empty() { &task } else { &own_title };
        paint_title(ui, card.rect, format!("{number}. {title}"), ui.visuals().text_color());
        if is_solved {
            let line: String = format!("✔ {}  {}", say!(screen, "gui-card-solved"), stars(puzzle));
            paint_last_line(ui, card.rect, line, ui.visuals().hyperlink_color);
        } else {
            paint_last_line(ui, card.rect, stars(puzzle), ui.visuals().weak_text_color());
        }

        let name: Message = if is_solved {
            message!("gui-card-name-solved", number, task)
        } else {
            message!("gui-card-name", number, task)
        };
        card.on_hover_text(format!("{own_title}\n{task}").trim())
            .accessible_name(screen.say(&name))
    }

    fn mark_damaged(&self, ui: &Ui, screen: &Screen, card: Response) -> Response {
        let number: usize = self.number();
        let title: String = format!("⚠ {}", say!(screen, "gui-card-damaged", number));
        paint_title(ui, card.rect, title, ui.visuals().error_fg_color);
        card.accessible_name(say!(screen, "gui-card-name-damaged", number))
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

fn paint_title(ui: &Ui, card: Rect, title: String, colour: Color32) {
    let font = FontId::new(DETAIL_SIZE, style::bold());
    let mut job = LayoutJob::simple(title, font, colour, card.width() - 2.0 * TEXT_MARGIN);
    job.wrap.max_rows = TITLE_LINES;
    let below_picture = card.left_top() + vec2(TEXT_MARGIN, card.width() - 2.0);
    ui.painter().galley(below_picture, ui.painter().layout_job(job), colour);
}

fn paint_last_line(ui: &Ui, card: Rect, line: String, colour: Color32) {
    let corner = card.left_bottom() + vec2(TEXT_MARGIN, -PICTURE_MARGIN);
    ui.painter_at(card)
        .text(corner, Align2::LEFT_BOTTOM, line, FontId::proportional(12.0), colour);
}
