//! The plugin `grid`, and what the host does with options that have parts.

mod inheritance;
mod inventing;
mod mistakes;
mod playing;
mod reference;
mod spelling;
mod words;

use crate::support::SHIPPED;
use std::sync::Arc;
use tablas_catalog::{Resolved, Variant};
use tablas_files::Source;

fn resolve(text: &str) -> Resolved {
    SHIPPED.resolve_text("game", &Source::new("game.toml", text))
}

fn game(text: &str) -> Arc<Variant> {
    resolve(text)
        .into_result()
        .unwrap_or_else(|problems| panic!("{problems}"))
}
