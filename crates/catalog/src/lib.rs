//! Variants: finding their files, resolving `extends`, reporting their problems, and writing them.
//!
//! A file is read into a flat list of settings, its *layer*. The layers of a variant and its ancestors give the
//! settings in force, and those give a [`Variant`] or all that is wrong with it: a [`Resolved`]. Every way into the
//! [`Catalog`] ends in that one path, so checking a file and loading it cannot disagree.

mod ancestry;
mod build;
mod catalog;
mod checker;
mod colour;
mod commented;
mod draws;
mod edit;
mod embedded;
mod export;
mod inheritance;
mod keys;
mod layer;
mod listing;
mod look;
mod mistake;
mod names;
mod options;
mod own_files;
mod resolved;
mod schema;
mod setting;
mod spelling;
mod start;
mod template;
mod trash;
mod variant;

pub use catalog::Catalog;
pub use colour::{parse_colour, write_colour};
pub use commented::fill_in;
pub use draws::{Draws, MOST_REPETITIONS, MOST_TURNS};
pub use edit::{EditError, edit, edit_kind_id, edit_name};
pub use embedded::EmbeddedVariant;
pub use inheritance::{Origin, StatedValue};
pub use keys::KEYS_OF_RULES;
pub use layer::MOST_MEGABYTES;
pub use listing::{Item, Shipped, ShippedVariants};
pub use look::{Look, SHAPES, shape_word};
pub use options::StatedRules;
pub use own_files::{IdError, RenameError, Renamed, StrandedChild};
pub use resolved::Resolved;
pub use schema::schema;
pub use spelling::SpellingError;
pub use template::template;
pub use trash::Trashed;
pub use variant::Variant;
