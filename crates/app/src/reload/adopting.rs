//! Bringing the tabs up to date with variants that have been read again.

use super::rereading::FreshVariants;
use crate::board::LiveGame;
use crate::error::AppError;
use crate::services::{OutsideVariant, Services};
use crate::tabs::Tabs;
use std::sync::Arc;
use tablas_catalog::Variant;

/// What the file of a variant in use holds now, and what it held before.
struct Revision<'a> {
    fresh: Arc<Variant>,
    before: Option<&'a Variant>,
}

/// The variant from outside the menu, as it was and as it is.
struct OutsideChange {
    before: Arc<Variant>,
    fresh: Arc<Variant>,
}

pub(super) fn adopt(variants: &FreshVariants, tabs: &mut Tabs, services: &mut Services) -> Result<(), AppError> {
    services.set_catalog(variants.catalog.clone());
    tabs.invent.follow_files();
    let outside: Option<OutsideChange> = renew_outside_variant(variants, services);
    let revision_of = |variant: &Variant| revision(variant, variants, outside.as_ref());

    let edited: &Arc<Variant> = tabs.editor.variant();
    // Rules that came with a game or a puzzle do not follow a file.
    if let Some(Revision { fresh, before }) = revision_of(edited)
        && before.is_none_or(|before| before.plays_like(edited))
        && fresh != *edited
    {
        tabs.editor.switch(&fresh)?;
    }
    if let Some(Revision { fresh, before }) = revision_of(tabs.play.game().variant()) {
        tabs.play.meet(&fresh, before)?;
    }
    if let Some(Revision { fresh, .. }) = tabs.subject.as_ref().and_then(|subject| revision_of(subject.variant())) {
        tabs.subject = Some(LiveGame::at_start(&fresh)?);
    }
    Ok(())
}

/// Another file may have been opened while this one was being read.
fn renew_outside_variant(variants: &FreshVariants, services: &mut Services) -> Option<OutsideChange> {
    let fresh: &OutsideVariant = variants.outside.as_ref()?;
    let known: &OutsideVariant = services.outside_variant().filter(|known| known.path == fresh.path)?;
    let change = OutsideChange {
        before: known.variant.clone(),
        fresh: fresh.variant.clone(),
    };
    services.set_outside_variant(Some(fresh.clone()));
    Some(change)
}

fn revision<'a>(
    variant: &Variant,
    variants: &'a FreshVariants,
    outside: Option<&'a OutsideChange>,
) -> Option<Revision<'a>> {
    if let Some(change) = outside.filter(|change| change.before.id() == variant.id()) {
        return Some(Revision {
            fresh: change.fresh.clone(),
            before: Some(&change.before),
        });
    }
    let fresh: Arc<Variant> = variants.catalog.get(variant.id()).ok()?;
    let before: Option<&Variant> = variants
        .earlier
        .iter()
        .map(Arc::as_ref)
        .find(|old| old.id() == fresh.id());
    Some(Revision { fresh, before })
}
