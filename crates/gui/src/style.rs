//! Fonts, colours, and the small widgets that every view shares.

use eframe::egui::{
    Button, CentralPanel, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Id,
    Margin, Panel, Response, RichText, ScrollArea, Stroke, Style, TextEdit, TextStyle, Theme, Ui, vec2,
};
use tablas_diagram::fonts;
use tablas_files::excerpt;

pub const ACCENT: Color32 = Color32::from_rgb(0x0f, 0x76, 0x66);

/// Laying text out takes about 400 bytes a character, so no more than this many are shown of one paragraph.
pub const LONGEST_PARAGRAPH: usize = 10_000;

/// The same for text that has one line to itself.
const LONGEST_LINE: usize = 400;

/// As much of a user's text as can be shown in a paragraph.
pub fn paragraph(text: &str) -> String {
    excerpt(text, LONGEST_PARAGRAPH).into_owned()
}

/// As much of a user's text as can be shown on one line.
pub fn one_line(text: &str) -> String {
    excerpt(text, LONGEST_LINE).replace('\n', " ")
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn install(context: &Context) {
    let mut definitions = FontDefinitions::default();
    for (name, bytes) in [
        ("regular", fonts::REGULAR),
        ("bold", fonts::BOLD),
        ("fallback", fonts::fallback()),
    ] {
        definitions
            .font_data
            .insert(name.to_owned(), FontData::from_static(bytes).into());
    }
    let others = definitions
        .families
        .get(&FontFamily::Proportional)
        .cloned()
        .unwrap_or_default();
    let family = |first: &str| [vec![first.to_owned(), "fallback".to_owned()], others.clone()].concat();
    definitions
        .families
        .extend([(FontFamily::Proportional, family("regular")), (bold(), family("bold"))]);
    definitions
        .families
        .entry(FontFamily::Monospace)
        .or_default()
        .push("fallback".to_owned());
    context.set_fonts(definitions);
    [Theme::Light, Theme::Dark]
        .into_iter()
        .for_each(|theme| context.style_mut_of(theme, |style| restyle(style, theme)));
}

fn restyle(style: &mut Style, theme: Theme) {
    let hex = |light: u32, dark: u32| {
        let [_, red, green, blue] = (if theme == Theme::Light { light } else { dark }).to_be_bytes();
        Color32::from_rgb(red, green, blue)
    };
    style.text_styles.extend([
        (TextStyle::Heading, FontId::new(18.0, bold())),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(11.5)),
        (TextStyle::Monospace, FontId::monospace(12.5)),
    ]);
    (style.spacing.item_spacing, style.spacing.button_padding) = (vec2(7.0, 6.0), vec2(9.0, 4.0));
    style.spacing.interact_size.y = 25.0;
    style.interaction.selectable_labels = false;
    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill) = (hex(0xfbfaf7, 0x25272b), hex(0xfefdfb, 0x2b2d32));
    (visuals.faint_bg_color, visuals.extreme_bg_color) = (hex(0xf0ede6, 0x1b1c1f), hex(0xffffff, 0x161719));
    (visuals.error_fg_color, visuals.hyperlink_color) = (hex(0xb3261e, 0xff8f85), hex(0x0f7666, 0x62d4c0));
    visuals.weak_text_color = Some(hex(0x6b665d, 0xa3a39e));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (hex(0xc6e8df, 0x1d5f54), Stroke::new(1.0, hex(0x07453b, 0xe6fff9)));
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (CornerRadius::same(10), CornerRadius::same(8));
    let widgets = &mut visuals.widgets;
    let fills = [
        hex(0xfbfaf7, 0x25272b),
        hex(0xeae6dd, 0x3a3d43),
        hex(0xdfdacd, 0x484c53),
        hex(0xd2ccbd, 0x555962),
        hex(0xdfdacd, 0x484c53),
    ];
    let states = [
        &mut widgets.noninteractive,
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
        &mut widgets.open,
    ];
    for (state, fill) in states.into_iter().zip(fills) {
        (state.corner_radius, state.weak_bg_fill, state.bg_fill) = (CornerRadius::same(6), fill, fill);
        state.fg_stroke.color = hex(0x26231f, 0xe8e6e1);
    }
    widgets.inactive.bg_stroke = Stroke::new(1.0, hex(0xddd8cc, 0x44474e));
    widgets.noninteractive.bg_stroke.color = hex(0xddd8cc, 0x3a3d43);
}

pub fn bar(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.visuals().panel_fill)
        .inner_margin(Margin::symmetric(10, 5))
}

/// A panel at the side, whose width follows the window's.
pub fn side(ui: &mut Ui, panel: Panel, least: f32, contents: impl FnOnce(&mut Ui)) {
    let width = (ui.available_width() * 0.27).clamp(least, least + 70.0);
    panel
        .exact_size(width)
        .resizable(false)
        .frame(bar(ui).inner_margin(12))
        .show(ui, contents);
}

/// What the panels leave.
pub fn centre(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    CentralPanel::default()
        .frame(Frame::new().fill(ui.visuals().faint_bg_color).inner_margin(12))
        .show(ui, contents);
}

pub fn scrolling(ui: &mut Ui, id: &str, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, contents);
}

pub fn card(ui: &Ui) -> Frame {
    let visuals = ui.visuals();
    Frame::new()
        .fill(visuals.window_fill)
        .stroke(visuals.widgets.noninteractive.bg_stroke)
        .corner_radius(8)
        .inner_margin(10)
}

/// A card as wide as there is room for.
pub fn wide_card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    card(ui).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

pub fn strong(text: impl Into<String>) -> RichText {
    RichText::new(paragraph(&text.into())).family(bold())
}

pub fn warning(ui: &Ui, text: &str) -> RichText {
    RichText::new(format!("⚠ {}", paragraph(text))).color(ui.visuals().error_fg_color)
}

pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(strong(title).size(12.5).weak());
}

/// The button for what the user most likely wants.
pub fn primary(text: &str) -> Button<'static> {
    Button::new(strong(text).color(Color32::WHITE)).fill(ACCENT)
}

/// Whether a button, which may be disabled, was pressed.
pub fn pressed(ui: &mut Ui, enabled: bool, text: &str) -> bool {
    ui.add_enabled(enabled, Button::new(text)).clicked()
}

/// A button that shows a sign, and has a name for tooltips and screen readers.
pub fn sign_pressed(ui: &mut Ui, enabled: bool, sign: &str, name: &str) -> bool {
    ui.add_enabled(enabled, Button::new(sign))
        .accessible_name(name)
        .on_hover_text(name)
        .clicked()
}

/// A text field needs an id of its own, or it loses the keyboard when typing makes something appear before it.
pub fn field_id(name: &str) -> Id {
    Id::unique(("field", name))
}

/// A line of text as wide as there is room for, which shows its name while it is empty.
pub fn line(ui: &mut Ui, text: &mut String, name: &str) -> Response {
    if text.chars().nth(LONGEST_PARAGRAPH).is_some() {
        let field = ui.add_enabled_ui(false, |ui| line(ui, &mut one_line(text), name)).inner;
        return field.on_disabled_hover_text("This text is too long to edit here. It is kept whole.");
    }
    ui.add(
        TextEdit::singleline(text)
            .id(field_id(name))
            .hint_text(name.to_owned())
            .margin(vec2(7.0, 5.0))
            .desired_width(f32::INFINITY),
    )
    .accessible_name(name)
}

/// A compiler's report, whose carets need their lines unbroken.
pub fn report(ui: &mut Ui, text: &str) {
    for line in excerpt(text, 5 * LONGEST_PARAGRAPH).lines() {
        let title: Option<&str> = line.strip_prefix("error: ").or(line.strip_prefix("warning: "));
        let is_title: bool = title.is_some();
        let rich = match title {
            Some(title) => warning(ui, title),
            None => RichText::new(line).monospace(),
        };
        let is_excerpt = !is_title
            && line
                .trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
                .starts_with('|');
        ui.spacing_mut().item_spacing.y = 1.0;
        let label = eframe::egui::Label::new(rich);
        ui.add(if is_excerpt { label.truncate() } else { label.wrap() });
    }
}
