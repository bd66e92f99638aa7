//! Reading all the variants again. It runs in a chore.

use crate::services::OutsideVariant;
use crate::variant_menu::MenuGroup;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_files::Watcher;

/// The variants as they stand. All of them are resolved, so that using them reads no file.
pub(super) struct FreshVariants {
    pub catalog: Arc<Catalog>,
    pub menu: Vec<MenuGroup>,
    /// The variant from outside the menu, if there is one and its file is sound.
    pub outside: Option<OutsideVariant>,
    /// The sound variants of the catalog that this one replaces.
    pub earlier: Vec<Arc<Variant>>,
}

/// Every file is watched from before it is read, so that no change falls in between.
pub(super) fn reread(old: &Catalog, outside: Option<PathBuf>, mut watcher: Option<&mut Watcher>) -> FreshVariants {
    loop {
        if let Some(watcher) = &mut watcher {
            watcher.renew();
        }
        let catalog: Catalog = old.reloaded();
        let resolved_outside: Option<Resolved> = outside
            .as_ref()
            .and_then(|path| catalog.open_resolved(&path.to_string_lossy(), &[], None).ok());

        let listed = catalog.items().map(|(_, resolved)| resolved);
        let files: Vec<PathBuf> = listed
            .chain(&resolved_outside)
            .flat_map(Resolved::files)
            .cloned()
            .collect();
        if watcher.as_mut().is_some_and(|watcher| watcher.follow(files)) {
            continue;
        }

        let variant: Option<Arc<Variant>> = resolved_outside.and_then(|resolved| resolved.into_result().ok());
        return FreshVariants {
            menu: MenuGroup::all_of(&catalog),
            catalog: Arc::new(catalog),
            outside: outside
                .zip(variant)
                .map(|(path, variant)| OutsideVariant { path, variant }),
            earlier: old
                .items()
                .filter_map(|(_, resolved)| resolved.variant().cloned())
                .collect(),
        };
    }
}
