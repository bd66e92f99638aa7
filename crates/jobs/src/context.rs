//! What a job needs of the place where it runs.

use std::sync::Arc;
use tablas_catalog::Catalog;
use tablas_engine::Cancel;

/// The part of a job that cannot travel in its request.
#[derive(Clone, Debug)]
pub struct Context {
    /// The plugins and variants, with the store and the user's folders.
    pub catalog: Arc<Catalog>,
    /// Stops the job from another thread.
    pub cancel: Cancel,
}

impl Context {
    /// With a [`Cancel`] of its own.
    pub fn new(catalog: Arc<Catalog>) -> Context {
        Context {
            catalog,
            cancel: Cancel::default(),
        }
    }
}
