//! A link to the sheet's puzzles, in the corner of its first page.

use super::pages::PageFlow;
use crate::colour::Colour;
use crate::error::DiagramError;
use crate::point::{Point, point};
use crate::primitive::Stroke;
use crate::scene::Scene;
use crate::typesetting::{TextColumn, TypeStyle};
use qrcodegen::{QrCode, QrCodeEcc};
use tablas_text::{Language, message};

/// Half a millimetre, which a phone reads from an office printer's page.
const MODULE: f32 = 1.44;

/// A code needs so many modules of blank paper around it.
const QUIET_MODULES: f32 = 4.0;

/// The rows overlap by this part of a module, so that no hairline shows between them.
const OVERLAP: f32 = 0.06;

const CAPTION: TypeStyle = TypeStyle::regular(8.0);

/// Draws the code at the top right, and keeps the text that follows out of its way.
pub(super) fn place_qr_code(pages: &mut PageFlow, link: &str, language: Language) -> Result<(), DiagramError> {
    let code: QrCode = QrCode::encode_text(link, QrCodeEcc::Low).map_err(|_| DiagramError::TooMuchForQrCode)?;
    let side: f32 = code.size() as f32 * MODULE;
    let quiet: f32 = QUIET_MODULES * MODULE;
    let corner: Point = pages.next() + point(pages.area().x - side, 0.0);
    pages.page().place(modules_of(&code), corner, MODULE);

    let mut caption = TextColumn::new(corner + point(0.0, side + quiet), side, Colour::BLACK);
    caption.write(pages.page(), &language.say(&message!("worksheet-scan")), CAPTION);
    pages.reserve_corner(side + 2.0 * quiet, caption.next().y + quiet);
    Ok(())
}

/// A rectangle for each run of dark modules in a row. A module is one unit wide.
fn modules_of(code: &QrCode) -> Scene {
    let mut scene: Scene = Scene::blank(Point::square(code.size() as f32));
    let columns: Vec<i32> = (0..code.size()).collect();
    for row in 0..code.size() {
        let is_dark = |column: i32| code.get_module(column, row);
        let runs = columns.chunk_by(|&left, &right| is_dark(left) == is_dark(right));
        for run in runs.filter(|run| is_dark(run[0])) {
            let length: f32 = run.len() as f32;
            let centre: Point = point(run[0] as f32 + length / 2.0, row as f32 + 0.5);
            scene.rectangle(centre, point(length, 1.0 + OVERLAP), 0.0, Colour::BLACK, Stroke::NONE);
        }
    }
    scene
}
