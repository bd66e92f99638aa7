//! Scenes as files. PNG and PDF are both made from the SVG.

use crate::error::DiagramError;
use crate::fonts;
use crate::primitive::Primitive;
use crate::scene::Scene;
use crate::svg::svg_of;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use std::fmt::Display;
use std::path::Path;

/// Pixels of a PNG for each unit of its scene.
const PNG_SCALE: f32 = 2.0;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Format {
    Svg,
    Png,
    Pdf,
}

impl Format {
    /// The format that a file's name asks for.
    pub fn of(path: &Path) -> Result<Format, DiagramError> {
        let extension: String = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "svg" => Ok(Format::Svg),
            "png" => Ok(Format::Png),
            "pdf" => Ok(Format::Pdf),
            _ => Err(DiagramError::UnknownFormat { path: path.to_owned() }),
        }
    }

    /// Refuses any format but the one that holds several pages.
    pub fn holds_pages(self) -> Result<(), DiagramError> {
        match self {
            Format::Pdf => Ok(()),
            Format::Svg | Format::Png => Err(DiagramError::NeedsPdf),
        }
    }

    /// The file for `pages`, of which only a PDF holds more than one.
    pub fn encode(self, pages: &[Scene]) -> Result<Vec<u8>, DiagramError> {
        match (self, pages) {
            (Format::Svg, [page]) => Ok(svg_of(page).into_bytes()),
            (Format::Png, [page]) => png_of(page, &options_for(pages)),
            (Format::Pdf, _) => pdf_of(pages, &options_for(pages)),
            _ => Err(DiagramError::NeedsPdf),
        }
    }
}

fn png_of(scene: &Scene, options: &usvg::Options<'_>) -> Result<Vec<u8>, DiagramError> {
    let pixels = |length: f32| (length * PNG_SCALE).ceil() as u32;
    let mut pixmap = Pixmap::new(pixels(scene.size.x), pixels(scene.size.y)).ok_or(DiagramError::TooLarge)?;

    let tree: usvg::Tree = tree_of(scene, options)?;
    resvg::render(&tree, Transform::from_scale(PNG_SCALE, PNG_SCALE), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(picture_not_made)
}

fn pdf_of(pages: &[Scene], options: &usvg::Options<'_>) -> Result<Vec<u8>, DiagramError> {
    let mut document = krilla::Document::new();
    for scene in pages {
        let size: Size = Size::from_wh(scene.size.x, scene.size.y).ok_or(DiagramError::EmptyPage)?;
        let tree: usvg::Tree = tree_of(scene, options)?;

        let mut page = document.start_page_with(PageSettings::new(size));
        let mut surface = page.surface();
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| DiagramError::PdfNotMade {
        reason: format!("{error:?}"),
    })
}

fn tree_of(scene: &Scene, options: &usvg::Options<'_>) -> Result<usvg::Tree, DiagramError> {
    usvg::Tree::from_str(&svg_of(scene), options).map_err(picture_not_made)
}

fn picture_not_made(error: impl Display) -> DiagramError {
    DiagramError::PictureNotMade {
        reason: error.to_string(),
    }
}

/// Options with the fonts that the text of these pages needs.
fn options_for(pages: &[Scene]) -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let database = options.fontdb_mut();
    for font in [fonts::REGULAR, fonts::BOLD, fonts::fallback()] {
        database.load_font_data(font.to_vec());
    }

    // Looking through the system's fonts is slow, so it is done only when they are needed.
    let mut shapes = pages.iter().flat_map(|page| &page.shapes);
    if shapes.any(|shape| matches!(shape, Primitive::Text { text, .. } if !text.chars().all(is_in_own_fonts))) {
        database.load_system_fonts();
    }
    options
}

fn is_in_own_fonts(symbol: char) -> bool {
    let is_latin_greek_or_cyrillic: bool = symbol <= '\u{52f}';
    let is_punctuation_or_sign: bool = ('\u{2000}'..'\u{2800}').contains(&symbol);
    is_latin_greek_or_cyrillic || is_punctuation_or_sign
}
