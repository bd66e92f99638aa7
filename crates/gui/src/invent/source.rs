//! The variant's TOML, and the problems in it.

use crate::screen::{Screen, say};
use crate::widgets::buttons::primary;
use crate::widgets::fields::field_id;
use crate::widgets::report::report;
use crate::widgets::{layout, text};
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Color32, Frame, Panel, RichText, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, TextStyle, Ui, Vec2, Visuals,
};
use tablas_app::{Draft, InventAction, MisfitStart};
use tablas_files::{Problem, ProblemList, excerpt};

/// The key of the field that holds the TOML.
pub const SOURCE_FIELD: &str = "source";

/// In bytes. Laying out more would take long and much memory, on every keystroke.
const LONGEST_EDITABLE_TEXT: usize = 100_000;

/// Finding a problem's line takes a pass over the text, so only so many are underlined.
const MOST_UNDERLINED: usize = 50;

/// The problems get the height of their lines and a margin, but no more than this share of the room.
const PROBLEM_LINE_HEIGHT: f32 = 18.0;
const PROBLEM_MARGIN: f32 = 36.0;
const PROBLEM_SHARE: f32 = 0.55;

pub fn show(ui: &mut Ui, screen: &mut Screen, draft: &Draft) {
    problems(ui, screen, draft);
    if draft.text().len() <= LONGEST_EDITABLE_TEXT {
        text_editor(ui, screen, draft);
        return;
    }

    ui.label(say!(screen, "gui-source-too-long"));
    layout::scrolling(ui, "toml", |ui| {
        ui.monospace(text::paragraph(draft.text()));
    });
}

/// What is wrong with the draft, at the bottom of the room. It takes none if nothing is.
fn problems(ui: &mut Ui, screen: &mut Screen, draft: &Draft) {
    if draft.outgrows_its_plugin() {
        layout::bare(Panel::bottom("offer")).show(ui, |ui| {
            ui.add_space(6.0);
            let offer = ui.add(primary(say!(screen, "gui-spell-out-for-more")));
            if offer.on_hover_text(say!(screen, "gui-spell-out-offer")).clicked() {
                screen.act(InventAction::SpellOut);
            }
        });
    }
    // A start that only needs fitting is explained above the board, in plainer words.
    let needs_only_fitting: bool =
        draft.problems().len() == 1 && draft.misfit_start().is_some_and(MisfitStart::can_be_fitted);
    if !draft.problems().is_empty() && !needs_only_fitting {
        problem_panel(ui, screen, draft.problems());
    }
}

/// A problem without its place in the text.
pub fn complaint(ui: &Ui, screen: &Screen, problem: &Problem) -> RichText {
    let words: String = screen.say_alone(&problem.message());
    if problem.is_warning() {
        text::caution(ui, words)
    } else {
        text::warning(ui, words)
    }
}

fn problem_panel(ui: &mut Ui, screen: &Screen, problems: &[Problem]) {
    let lines: String = screen.say(&ProblemList::from(problems.to_vec()));
    let needed: f32 = lines.lines().count() as f32 * PROBLEM_LINE_HEIGHT + PROBLEM_MARGIN;
    let height: f32 = needed.min(ui.available_height() * PROBLEM_SHARE);

    Panel::bottom("problems")
        .exact_size(height)
        .resizable(false)
        .frame(Frame::new())
        .show(ui, |ui| {
            ui.add_space(6.0);
            layout::scrolling(ui, "problems", |ui| report(ui, screen, &lines));
        });
}

fn text_editor(ui: &mut Ui, screen: &mut Screen, draft: &Draft) {
    let own_problems = draft
        .problems()
        .iter()
        .take(MOST_UNDERLINED)
        .filter(|problem| problem.is_in(draft.text()));
    let faulty_lines: Vec<usize> = own_problems.filter_map(Problem::line).collect();
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        // It is laid out once more after a paste, before that can be refused.
        let mut job: LayoutJob = highlighted(ui, &excerpt(text.as_str(), LONGEST_EDITABLE_TEXT), &faulty_lines);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };

    let room: Vec2 = ui.available_size();
    ScrollArea::vertical()
        .id_salt("toml")
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(ui, |ui| {
            let mut source: String = draft.text().to_owned();
            let field = TextEdit::multiline(&mut source)
                .id(field_id(SOURCE_FIELD))
                .font(TextStyle::Monospace)
                .desired_width(f32::INFINITY)
                .min_size(room)
                .margin(8)
                .layouter(&mut layouter);
            if ui.add(field).accessible_name(say!(screen, "gui-source")).changed() {
                screen.act(InventAction::Type(source));
            }
        });
}

/// Comments recede, headers stand out, and faulty lines are underlined.
fn highlighted(ui: &Ui, text: &str, faulty_lines: &[usize]) -> LayoutJob {
    let visuals: &Visuals = ui.visuals();
    let mut job = LayoutJob::default();
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let colour: Color32 = match line.trim_start().chars().next() {
            Some('#') => visuals.weak_text_color(),
            Some('[') => visuals.hyperlink_color,
            _ => visuals.strong_text_color(),
        };
        let mut format = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), colour);
        if faulty_lines.contains(&number) {
            format.underline = Stroke::new(1.5, visuals.error_fg_color);
            format.background = visuals.error_fg_color.gamma_multiply(0.12);
        }
        job.append(line, 0.0, format);
    }
    job
}
