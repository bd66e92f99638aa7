//! Choosing a colour: from swatches, by name, or by mixing.

use crate::screen::{Screen, say};
use crate::widgets::fields::{FieldOutput, TextField, field_id};
use eframe::egui::{Button, Color32, Grid, Id, Popup, PopupCloseBehavior, Response, Slider, Ui, Vec2, vec2};
use tablas_catalog::{parse_colour, write_colour};
use tablas_files::same_word;

const CHOSEN_SIZE: Vec2 = vec2(40.0, 24.0);
const SWATCH_SIZE: Vec2 = vec2(32.0, 28.0);
const SWATCHES_IN_A_ROW: usize = 6;

type Rgb = [u8; 3];

/// The colour `value`, which opens the swatches, and a field for its name. `key` tells it from other such controls.
pub fn chooser(ui: &mut Ui, screen: &Screen, key: &str, name: String, value: &str) -> Option<String> {
    let before: Rgb = parse_colour(value).unwrap_or_default();
    let button: Response = ui.add(swatch(before, CHOSEN_SIZE)).accessible_name(name);

    let mut colour: Rgb = before;
    Popup::menu(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| {
            swatch_grid(ui, screen, &mut colour);
            ui.separator();
            sliders(ui, screen, &mut colour);
        });

    let typed: Option<String> = name_field(ui, screen, key, value);
    typed.or_else(|| (colour != before).then(|| write_colour(colour)))
}

/// While it has the keyboard it shows what was typed, which may be a name that the file gets as a code.
fn name_field(ui: &mut Ui, screen: &Screen, key: &str, value: &str) -> Option<String> {
    let memory: Id = field_id(key).with("typed");
    let shown: String = ui
        .data(|data| data.get_temp(memory))
        .unwrap_or_else(|| value.to_owned());
    let field: FieldOutput = TextField::new(key, say!(screen, "gui-colour-field"), &shown).show(ui, screen);
    if !field.response.has_focus() {
        ui.data_mut(|data| data.remove::<String>(memory));
    }
    let typed: String = field.edited?;
    ui.data_mut(|data| data.insert_temp(memory, typed.clone()));
    Some(as_files_have_it(screen, typed))
}

fn swatches(screen: &Screen) -> [(Rgb, String); 12] {
    [
        ([0xf7, 0xf4, 0xec], say!(screen, "gui-swatch-white")),
        ([0x8a, 0x8f, 0x98], say!(screen, "gui-swatch-grey")),
        ([0x26, 0x28, 0x2d], say!(screen, "gui-swatch-black")),
        ([0xd0, 0x34, 0x2c], say!(screen, "gui-swatch-red")),
        ([0xee, 0x8a, 0x22], say!(screen, "gui-swatch-orange")),
        ([0xf2, 0xcb, 0x3c], say!(screen, "gui-swatch-yellow")),
        ([0x3a, 0x91, 0x52], say!(screen, "gui-swatch-green")),
        ([0x2f, 0x6b, 0xc4], say!(screen, "gui-swatch-blue")),
        ([0x7d, 0x4f, 0xb0], say!(screen, "gui-swatch-purple")),
        ([0xf0, 0x9c, 0xb4], say!(screen, "gui-swatch-pink")),
        ([0x80, 0x55, 0x34], say!(screen, "gui-swatch-brown")),
        (tablas_diagram::WOOD, say!(screen, "gui-swatch-light-wood")),
    ]
}

fn swatch([red, green, blue]: Rgb, size: Vec2) -> Button<'static> {
    Button::new("").min_size(size).fill(Color32::from_rgb(red, green, blue))
}

fn swatch_grid(ui: &mut Ui, screen: &Screen, chosen: &mut Rgb) {
    let outline = ui.visuals().widgets.noninteractive.bg_stroke;
    let grid = Grid::new("swatches").min_col_width(SWATCH_SIZE.x).spacing([4.0, 4.0]);
    grid.show(ui, |ui| {
        for row in swatches(screen).chunks(SWATCHES_IN_A_ROW) {
            for (colour, name) in row {
                let button: Response = ui.add(swatch(*colour, SWATCH_SIZE).stroke(outline));
                if button.accessible_name(name).on_hover_text(name).clicked() {
                    *chosen = *colour;
                    ui.close();
                }
            }
            ui.end_row();
        }
    });
}

fn sliders(ui: &mut Ui, screen: &Screen, colour: &mut Rgb) {
    let names: [String; 3] = [
        say!(screen, "gui-colour-red"),
        say!(screen, "gui-colour-green"),
        say!(screen, "gui-colour-blue"),
    ];
    for (channel, name) in colour.iter_mut().zip(names) {
        ui.add(Slider::new(channel, 0..=u8::MAX).text(name));
    }
}

/// Files know colours by their English names, so a swatch's name in another language becomes its code.
fn as_files_have_it(screen: &Screen, typed: String) -> String {
    if parse_colour(&typed).is_some() {
        return typed;
    }
    let named = swatches(screen).into_iter().find(|(_, name)| same_word(name, &typed));
    named.map_or(typed, |(colour, _)| write_colour(colour))
}
