//! A home of its own for each test, and the ways into the product.

mod cases;
mod counting_store;
mod home;
mod running_app;
mod texts;
mod through_json;

pub use cases::{fresh, names, random_position, record, reference, site, variant, variant_from};
pub use counting_store::{store_calls_during, without_store_calls};
pub use home::{ENGLISH_LOCALE, Home, PROGRAM, ROOT, SHIPPED};
pub use running_app::{RunningApp, position_on_show, repeatable};
pub use texts::{assert_has, stderr_of, stdout_of, strings, text_on, words};
