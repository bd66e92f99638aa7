//! Following `extends` from a file to its ancestors.

use crate::layer::Layer;
use crate::listing::{VariantListing, is_path};
use crate::mistake::VariantMistake;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_files::{Problem, Store, TomlEntry};
use tablas_text::{Message, message};

/// The longest chain of `extends`.
const MOST_ANCESTORS: usize = 32;

/// A variant's file with those that it extends, as far as they could be found.
pub(crate) struct Ancestry {
    /// The variant's own file, then its parent, and so on.
    pub chain: Vec<Arc<Layer>>,
    /// What is wrong with its place among the other files.
    pub problems: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Ancestry {
    pub fn trace(listing: &VariantListing, own: Arc<Layer>) -> Ancestry {
        let mut problems: Vec<Problem> = Vec::from_iter(listing.clash_of_id(&own));
        let mut chain: Vec<Arc<Layer>> = vec![own];
        if let Err(problem) = add_ancestors(listing, &mut chain) {
            problems.push(problem);
        }

        let warnings: Vec<Problem> = chain
            .windows(2)
            .filter_map(|pair| passed_over(&**listing.store(), &pair[0], &pair[1]))
            .collect();
        Ancestry {
            chain,
            problems,
            warnings,
        }
    }
}

fn add_ancestors(listing: &VariantListing, chain: &mut Vec<Arc<Layer>>) -> Result<(), Problem> {
    let mut child: Arc<Layer> = chain[0].clone();
    while let Some(extends) = child.extends() {
        let parent: Arc<Layer> = parent_of(listing, &child, extends)?;
        if chain
            .iter()
            .any(|layer| is_same_variant(&**listing.store(), layer, &parent))
        {
            let ids = Message::joined(" → ", chain.iter().chain([&parent]).map(|layer| layer.id()));
            return Err(extends.problem(VariantMistake::Circle { ids }));
        }
        if chain.len() > MOST_ANCESTORS {
            return Err(extends.problem(VariantMistake::TooDeep { limit: MOST_ANCESTORS }));
        }
        chain.push(parent.clone());
        child = parent;
    }
    Ok(())
}

/// What the entry `extends` of `child` names: an item of the menu, or else a file beside `child`.
pub(crate) fn parent_of(listing: &VariantListing, child: &Layer, extends: &TomlEntry) -> Result<Arc<Layer>, Problem> {
    let name: &str = extends.text()?.trim();
    let store: &dyn Store = &**listing.store();
    let is_beside = |own: &Path| {
        let beside: PathBuf = own.with_file_name(format!("{name}.toml"));
        store.is_file(&beside) && !store.is_same_file(own, &beside)
    };
    if let Some(item) = listing.item(name)
        && !(item.yields() && child.path().is_some_and(is_beside))
    {
        return Ok(item.layer().clone());
    }
    let Some(folder) = child.path().and_then(Path::parent) else {
        return Err(listing.not_found(name, Some(extends)));
    };

    let path: PathBuf = if is_path(name) {
        folder.join(name.replace('\\', "/"))
    } else {
        folder.join(format!("{name}.toml"))
    };
    if store.exists(&path) {
        Ok(Arc::new(Layer::read(store, &path)))
    } else if is_path(name) {
        Err(extends.problem(VariantMistake::NoSuchFile { path }))
    } else {
        Err(listing.not_found(name, Some(extends)))
    }
}

/// A link under another name is another variant, since the name is its id.
fn is_same_variant(store: &dyn Store, a: &Arc<Layer>, b: &Arc<Layer>) -> bool {
    match (a.path(), b.path()) {
        (Some(a), Some(b)) => a.file_name() == b.file_name() && store.is_same_file(a, b),
        _ => Arc::ptr_eq(a, b),
    }
}

/// A warning if `child` names its parent by an id, and a file beside it that has the same name is not that parent.
fn passed_over(store: &dyn Store, child: &Layer, parent: &Layer) -> Option<Problem> {
    let extends: &TomlEntry = child.extends()?;
    let name: String = extends.text().ok()?.trim().to_owned();
    let own: &Path = child.path()?;
    let beside: PathBuf = own.with_file_name(format!("{name}.toml"));
    if is_path(&name) || !store.is_file(&beside) || store.is_same_file(own, &beside) {
        return None;
    }

    let help: Message = message!("variant-parent-passed-over-help", name);
    let mistake: VariantMistake = match parent.path().map(Path::to_owned) {
        Some(parent) if store.is_same_file(&parent, &beside) => return None,
        Some(parent) => VariantMistake::ListedParentWins { name, parent, beside },
        None => VariantMistake::ShippedParentWins { name, beside },
    };
    Some(extends.problem(mistake).help(help).into_warning())
}
