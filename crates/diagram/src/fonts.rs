//! The fonts that are built in, so that text looks the same everywhere.

/// Inter, for text.
pub const REGULAR: &[u8] = include_bytes!("../fonts/Inter-Regular.otf");

/// Inter, for headings.
pub const BOLD: &[u8] = include_bytes!("../fonts/Inter-SemiBold.otf");

/// DejaVu Sans, for the scripts and symbols that Inter lacks.
pub fn fallback() -> &'static [u8] {
    dejavu::sans::regular()
}
