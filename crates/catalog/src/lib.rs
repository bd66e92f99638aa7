//! Variants: finding their files, resolving `extends`, reporting their problems, and writing them.
//!
//! Checking and loading are one code path, so they cannot disagree.

mod authoring;
mod build;
mod catalog;
mod layer;
mod look;
mod schema;
mod shelf;
mod variant;

pub use authoring::{edit, template};
pub use catalog::{Catalog, Item, Resolved, Shipped};
pub use layer::{MOST_MEGABYTES, Origin};
pub use look::{Look, SHAPES, parse_colour, write_colour};
pub use schema::schema;
pub use shelf::Trashed;
pub use variant::{Draws, MOST_TURNS, Variant};
