//! The graph of a reviewed game: light where White stands better, as the bar is. What has no verdict is a gap.

use super::evaluation_bar::{BLACK_INK, WHITE_INK};
use crate::screen::{Screen, say};
use crate::style::rgb;
use eframe::egui::{
    Color32, Mesh, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};
use tablas_app::{GameReview, Navigation, PlayAction, PlayTab};
use tablas_record::{NodeId, Record};
use tablas_rules::Player;

const UNKNOWN_INK: Color32 = Color32::from_gray(165);
const CURSOR_INK: Color32 = rgb(0x14b39a);
const MISTAKE_INK: Color32 = rgb(0xe0281e);
const PROOF_INK: Color32 = rgb(0xe0a200);
const MAIN_LINE_INK: Color32 = rgb(0x1b4fb3);

/// The room around the curve, so that a mark at its end is seen whole.
const MARGIN: Vec2 = vec2(6.0, 6.0);
const MISTAKE_RADIUS: f32 = 4.0;
const PROOF_WIDTH: f32 = 3.0;

/// Draws the positions of `line`. A click goes to one. It gives the one that is pointed at.
pub fn show(ui: &mut Ui, screen: &mut Screen, tab: &PlayTab, line: &[NodeId], height: f32) -> Option<NodeId> {
    let (room, response): (Rect, Response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    let key: String = say!(
        screen,
        "gui-review-key",
        player = tab.game().variant().side(Player::White)
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &key));

    let record: &Record = tab.record();
    let graph = ReviewGraph {
        record,
        review: tab.review(),
        area: room.shrink2(MARGIN),
        turns: record.end().depth().max(line.len() as u32 - 1).max(1),
    };
    let painter: Painter = ui.painter_at(room);
    painter.rect_filled(room, 4, UNKNOWN_INK);
    // A long game has more turns than the graph has points across.
    let stride: usize = (line.len() / room.width().max(1.0) as usize).max(1);
    let drawn: Vec<NodeId> = line.iter().step_by(stride).chain(line.last()).copied().collect();
    graph.paint_areas(&painter, room, &drawn);
    painter.hline(room.x_range(), room.center().y, Stroke::new(1.0, UNKNOWN_INK));
    graph.paint_main_line_beside(&painter, line);
    painter.vline(
        graph.x_of(record.cursor()),
        room.y_range(),
        Stroke::new(2.0, CURSOR_INK),
    );
    graph.paint_marks(&painter, &drawn, line);
    painter.rect_stroke(room, 4, Stroke::new(1.0, Color32::GRAY), StrokeKind::Inside);

    let pointer: Pos2 = response.hover_pos()?;
    let distance = |node: NodeId| (graph.x_of(node) - pointer.x).abs();
    let pointed: NodeId = *line
        .iter()
        .min_by(|&&one, &&other| distance(one).total_cmp(&distance(other)))?;
    painter.vline(graph.x_of(pointed), room.y_range(), Stroke::new(1.0, CURSOR_INK));
    if response.on_hover_text(key).clicked() {
        screen.act(PlayAction::Go(Navigation::To(pointed)));
    }
    Some(pointed)
}

struct ReviewGraph<'a> {
    record: &'a Record,
    review: &'a GameReview,
    area: Rect,
    /// The turns from one end of it to the other.
    turns: u32,
}

impl ReviewGraph<'_> {
    fn x_of(&self, node: NodeId) -> f32 {
        self.area.left() + self.area.width() * self.record.node(node).depth() as f32 / self.turns as f32
    }

    fn point_of(&self, node: NodeId) -> Option<Pos2> {
        let for_white: f32 = self.review.of(node)?.for_white();
        Some(pos2(
            self.x_of(node),
            self.area.center().y - for_white * self.area.height() / 2.0,
        ))
    }

    fn paint_areas(&self, painter: &Painter, room: Rect, line: &[NodeId]) {
        let mut mesh = Mesh::default();
        let mut curve: Vec<Shape> = Vec::new();
        for &[from, to] in line.array_windows() {
            let (Some(from), Some(to)) = (self.point_of(from), self.point_of(to)) else {
                continue;
            };
            for (edge, ink) in [(room.top(), BLACK_INK), (room.bottom(), WHITE_INK)] {
                let first: u32 = mesh.vertices.len() as u32;
                for corner in [from, to, pos2(to.x, edge), pos2(from.x, edge)] {
                    mesh.colored_vertex(corner, ink);
                }
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first, first + 2, first + 3);
            }
            // A mesh has hard edges, which this line smooths.
            curve.push(Shape::line_segment([from, to], Stroke::new(1.0, UNKNOWN_INK)));
        }
        painter.add(mesh);
        painter.extend(curve);
    }

    /// In a side line, the main line goes on as a dashed curve from where the two part.
    fn paint_main_line_beside(&self, painter: &Painter, line: &[NodeId]) {
        let shared = line
            .iter()
            .take_while(|&&node| !self.record.node(node).is_in_side_line());
        let Some(&fork) = shared.last() else {
            return;
        };
        let rest = std::iter::once(fork).chain(self.record.line_after(fork));
        let points: Vec<Pos2> = rest.map_while(|node| self.point_of(node)).collect();
        painter.extend(Shape::dashed_line(&points, Stroke::new(1.5, MAIN_LINE_INK), 4.0, 3.0));
    }

    /// The proofs among the positions that are `drawn`, and every mistake of the line.
    fn paint_marks(&self, painter: &Painter, drawn: &[NodeId], line: &[NodeId]) {
        let is_proven = |node: &&NodeId| {
            self.review
                .of(**node)
                .is_some_and(|reviewed| reviewed.verdict.is_proven())
        };
        for at in drawn.iter().filter(is_proven).filter_map(|&node| self.point_of(node)) {
            painter.rect_filled(Rect::from_center_size(at, Vec2::splat(2.0 * PROOF_WIDTH)), 0, PROOF_INK);
        }
        let mistakes = line.iter().filter(|&&node| self.review.is_mistake(self.record, node));
        for at in mistakes.filter_map(|&node| self.point_of(node)) {
            painter.circle(at, MISTAKE_RADIUS, MISTAKE_INK, Stroke::new(1.5, Color32::WHITE));
        }
    }
}
