//! Scenes as files. PNG and PDF are both made from the SVG.

use crate::fonts;
use crate::scene::{Scene, Shape};
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg;
use std::path::Path;

/// Pixels of a PNG for each unit of its scene.
const PNG_SCALE: f32 = 2.0;

const NEEDS_PDF: &str = "a worksheet has several pages, so its file must end in .pdf";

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
    pub fn of(path: &Path) -> Result<Format, String> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "svg" => Ok(Format::Svg),
            "png" => Ok(Format::Png),
            "pdf" => Ok(Format::Pdf),
            _ => Err(format!("{} must end in .svg, .png or .pdf", path.display())),
        }
    }

    /// Refuses any format but the one that holds several pages.
    pub fn holds_pages(self) -> Result<(), String> {
        if self == Format::Pdf {
            Ok(())
        } else {
            Err(NEEDS_PDF.to_owned())
        }
    }

    /// The file for `pages`, of which only a PDF holds more than one.
    pub fn encode(self, pages: &[Scene]) -> Result<Vec<u8>, String> {
        let tree = |page: &Scene, options: &usvg::Options<'_>| {
            usvg::Tree::from_str(&page.to_svg(), options).map_err(|error| error.to_string())
        };
        match (self, pages) {
            (Format::Svg, [page]) => Ok(page.to_svg().into_bytes()),
            (Format::Png, [page]) => {
                let [width, height] = [page.size.x, page.size.y].map(|side| (side * PNG_SCALE).ceil() as u32);
                let mut pixmap = Pixmap::new(width, height).ok_or("the picture is too large")?;
                resvg::render(
                    &tree(page, &options(pages))?,
                    Transform::from_scale(PNG_SCALE, PNG_SCALE),
                    &mut pixmap.as_mut(),
                );
                pixmap.encode_png().map_err(|error| error.to_string())
            }
            (Format::Pdf, _) => {
                let (mut document, options) = (krilla::Document::new(), options(pages));
                for scene in pages {
                    let size = Size::from_wh(scene.size.x, scene.size.y).ok_or("a page is empty")?;
                    let mut page = document.start_page_with(PageSettings::new(size));
                    let mut surface = page.surface();
                    surface.draw_svg(&tree(scene, &options)?, size, SvgSettings::default());
                    surface.finish();
                    page.finish();
                }
                document
                    .finish()
                    .map_err(|error| format!("the PDF could not be made: {error:?}"))
            }
            _ => Err(NEEDS_PDF.to_owned()),
        }
    }
}

fn options(pages: &[Scene]) -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    let database = options.fontdb_mut();
    [fonts::REGULAR, fonts::BOLD, fonts::fallback()]
        .into_iter()
        .for_each(|font| database.load_font_data(font.to_vec()));
    // Looking through the system's fonts is slow, and needed only for scripts past Latin, Greek and Cyrillic.
    let exotic = |symbol: char| symbol > '\u{52f}' && !('\u{2000}'..'\u{2800}').contains(&symbol);
    if pages
        .iter()
        .flat_map(|page| &page.shapes)
        .any(|shape| matches!(shape, Shape::Text { text, .. } if text.contains(exotic)))
    {
        database.load_system_fonts();
    }
    options
}
