//! The board of a draft, with the brushes to paint it.

use crate::board::{BoardWidget, ShownPosition};
use crate::screen::{Screen, say};
use crate::widgets::buttons;
use crate::widgets::fields::number_in_phrase;
use crate::widgets::pieces::piece_button;
use eframe::egui::{Response, Ui, vec2};
use tablas_app::{Draft, InventAction};
use tablas_catalog::Look;
use tablas_diagram::Marks;
use tablas_rules::{Amendment, Brush, Canvas, Sketch};
use tablas_text::Message;

const BRUSH_SIZE: f32 = 34.0;

pub fn show(ui: &mut Ui, screen: &mut Screen, board: &mut BoardWidget, draft: &Draft, in_hand: &Brush) {
    let Some(canvas) = draft.canvas() else { return };
    let sketch: &Sketch = &canvas.sketch;
    let look: Look = draft.look_of(sketch);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for brush in &canvas.brushes {
            brush_button(ui, screen, brush, &look, brush.id == in_hand.id);
        }
    });
    ui.horizontal_wrapped(|ui| {
        size_fields(ui, screen, canvas);
        ui.weak(say!(screen, "gui-paint-advice"));
    });

    let marks = Marks {
        targets: if in_hand.marks_sites {
            in_hand.sites.clone()
        } else {
            Vec::new()
        },
        absent: sketch.marked.clone(),
        ..Marks::default()
    };
    let position = ShownPosition {
        board: &sketch.board,
        look: &look,
        piece_name: &|kind| Message::verbatim(&sketch.board.kinds[usize::from(kind)].name),
        setup: &sketch.setup,
        marks,
        animation: None,
        can_carry: &|_| false,
    };
    for input in board.show(ui, screen, position) {
        screen.act(InventAction::Paint(input));
    }
}

fn brush_button(ui: &mut Ui, screen: &mut Screen, brush: &Brush, look: &Look, is_in_hand: bool) {
    let name: String = screen.say_alone(&Message::verbatim(&brush.label));
    let button: Response = match brush.kind {
        Some(kind) => piece_button(ui, screen, &look.kinds[usize::from(kind)], name, BRUSH_SIZE, is_in_hand),
        None => buttons::tool(ui, name, vec2(0.0, BRUSH_SIZE), is_in_hand),
    };
    if button.clicked() {
        screen.act(InventAction::TakeBrush(brush.id.clone()));
    }
}

fn size_fields(ui: &mut Ui, screen: &mut Screen, canvas: &Canvas) {
    let mut size: [u16; 2] = canvas.size;
    let [width, height] = &mut size;
    let fields = [
        (
            say!(screen, "gui-paint-width", width = *width),
            say!(screen, "gui-paint-width-field"),
            width,
        ),
        (
            say!(screen, "gui-paint-height", height = *height),
            say!(screen, "gui-paint-height-field"),
            height,
        ),
    ];
    for (phrase, name, cells) in fields {
        // A number that is being typed passes through smaller ones, which would cut pieces off the board.
        let field = number_in_phrase(cells, &phrase)
            .range(1..=canvas.largest)
            .speed(0.03)
            .update_while_editing(false);
        ui.add(field).accessible_name(name);
    }
    if size != canvas.size {
        screen.act(InventAction::Amend(Amendment::Resize { size }));
    }
}
