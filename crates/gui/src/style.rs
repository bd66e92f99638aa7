//! Fonts, colours and spacing.

use crate::room::is_phone;
use eframe::egui::style::ScrollStyle;
use eframe::egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle, Theme, Ui,
    Visuals, vec2,
};
use tablas_diagram::fonts;

pub const ACCENT: Color32 = rgb(0x0f7666);

/// Sizes of text, in points.
pub const HEADING_SIZE: f32 = 18.0;
pub const BODY_SIZE: f32 = 14.0;
pub const DETAIL_SIZE: f32 = 12.5;
pub const SMALL_SIZE: f32 = 11.5;

/// The height of a button, and so of most rows.
pub const ROW_HEIGHT: f32 = 25.0;

/// The same on a phone.
const FINGER_HEIGHT: f32 = 40.0;

/// The names that egui knows our fonts by.
const REGULAR: &str = "regular";
const BOLD: &str = "bold";
const MONOSPACE: &str = "monospace";
const FALLBACK: &str = "fallback";

/// The colours of one theme.
struct WindowColours {
    panel: Color32,
    card: Color32,
    backdrop: Color32,
    field: Color32,
    text: Color32,
    weak_text: Color32,
    error: Color32,
    caution: Color32,
    link: Color32,
    selection: Color32,
    selected_text: Color32,
    button: Color32,
    hovered_button: Color32,
    pressed_button: Color32,
    button_outline: Color32,
    separator: Color32,
}

const LIGHT: WindowColours = WindowColours {
    panel: rgb(0xfbfaf7),
    card: rgb(0xfefdfb),
    backdrop: rgb(0xf0ede6),
    field: rgb(0xffffff),
    text: rgb(0x26231f),
    weak_text: rgb(0x6b665d),
    error: rgb(0xb3261e),
    caution: rgb(0x8a5700),
    link: ACCENT,
    selection: rgb(0xc6e8df),
    selected_text: rgb(0x07453b),
    button: rgb(0xeae6dd),
    hovered_button: rgb(0xdfdacd),
    pressed_button: rgb(0xd2ccbd),
    button_outline: rgb(0xddd8cc),
    separator: rgb(0xddd8cc),
};

const DARK: WindowColours = WindowColours {
    panel: rgb(0x25272b),
    card: rgb(0x2b2d32),
    backdrop: rgb(0x1b1c1f),
    field: rgb(0x161719),
    text: rgb(0xe8e6e1),
    weak_text: rgb(0xa3a39e),
    error: rgb(0xff8f85),
    caution: rgb(0xf0bd5c),
    link: rgb(0x62d4c0),
    selection: rgb(0x1d5f54),
    selected_text: rgb(0xe6fff9),
    button: rgb(0x3a3d43),
    hovered_button: rgb(0x484c53),
    pressed_button: rgb(0x555962),
    button_outline: rgb(0x44474e),
    separator: rgb(0x3a3d43),
};

/// A colour written as `0xrrggbb`.
pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub fn bold() -> FontFamily {
    FontFamily::Name(BOLD.into())
}

/// Gives a context our fonts and both of our themes.
pub fn install(context: &Context) {
    context.set_fonts(font_definitions());
    for (theme, colours) in [(Theme::Light, &LIGHT), (Theme::Dark, &DARK)] {
        context.style_mut_of(theme, |style| {
            set_sizes(style);
            set_colours(&mut style.visuals, colours);
        });
    }
}

/// On a phone, buttons are taller, and whatever scrolls shows its bar without being pointed at.
pub fn fit_to_room(ui: &mut Ui) {
    let (height, scroll): (f32, ScrollStyle) = if is_phone(ui.ctx()) {
        (FINGER_HEIGHT, ever_visible_scroll_bars())
    } else {
        (ROW_HEIGHT, ScrollStyle::default())
    };
    if row_height(ui) != height {
        let fit = |style: &mut Style| {
            style.spacing.interact_size.y = height;
            style.spacing.scroll = scroll;
        };
        fit(ui.style_mut());
        ui.ctx().all_styles_mut(fit);
    }
}

fn ever_visible_scroll_bars() -> ScrollStyle {
    ScrollStyle {
        floating_width: 3.0,
        dormant_handle_opacity: 0.5,
        ..ScrollStyle::default()
    }
}

/// The height that a button has here.
pub fn row_height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y
}

/// The fonts of the diagrams, and egui's own of a fixed width. Each falls back on the one that has the most signs.
fn font_definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let fallback = FontData::from_static(fonts::fallback());
    definitions.font_data.insert(FALLBACK.to_owned(), fallback.into());
    for (family, name, bytes) in [
        (FontFamily::Proportional, REGULAR, fonts::REGULAR),
        (bold(), BOLD, fonts::BOLD),
        (FontFamily::Monospace, MONOSPACE, epaint_default_fonts::HACK_REGULAR),
    ] {
        definitions
            .font_data
            .insert(name.to_owned(), FontData::from_static(bytes).into());
        definitions
            .families
            .insert(family, vec![name.to_owned(), FALLBACK.to_owned()]);
    }
    definitions
}

fn set_sizes(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Heading, FontId::new(HEADING_SIZE, bold())),
        (TextStyle::Body, FontId::proportional(BODY_SIZE)),
        (TextStyle::Button, FontId::proportional(BODY_SIZE)),
        (TextStyle::Small, FontId::proportional(SMALL_SIZE)),
        (TextStyle::Monospace, FontId::monospace(DETAIL_SIZE)),
    ]);
    style.spacing.item_spacing = vec2(7.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size.y = ROW_HEIGHT;
    style.interaction.selectable_labels = false;
    style.visuals.window_corner_radius = CornerRadius::same(10);
    style.visuals.menu_corner_radius = CornerRadius::same(8);
}

fn set_colours(visuals: &mut Visuals, colours: &WindowColours) {
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.card;
    visuals.faint_bg_color = colours.backdrop;
    visuals.extreme_bg_color = colours.field;
    visuals.error_fg_color = colours.error;
    visuals.warn_fg_color = colours.caution;
    visuals.hyperlink_color = colours.link;
    visuals.weak_text_color = Some(colours.weak_text);
    visuals.selection.bg_fill = colours.selection;
    visuals.selection.stroke = Stroke::new(1.0, colours.selected_text);

    let widgets = &mut visuals.widgets;
    widgets.inactive.bg_stroke = Stroke::new(1.0, colours.button_outline);
    widgets.noninteractive.bg_stroke.color = colours.separator;
    for (state, fill) in [
        (&mut widgets.noninteractive, colours.panel),
        (&mut widgets.inactive, colours.button),
        (&mut widgets.hovered, colours.hovered_button),
        (&mut widgets.active, colours.pressed_button),
        (&mut widgets.open, colours.hovered_button),
    ] {
        state.corner_radius = CornerRadius::same(6);
        state.weak_bg_fill = fill;
        state.bg_fill = fill;
        state.fg_stroke.color = colours.text;
    }
}
