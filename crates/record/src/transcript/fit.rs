//! Finding the variants that a transcript could be a game of.

use super::{Replay, Transcript};
use crate::record::Record;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};

/// A transcript as a whole game of one variant.
#[derive(Clone, Debug)]
pub struct Fit {
    record: Record,
    listed: String,
    options: Vec<(String, String)>,
}

impl Fit {
    /// The game.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// The id of the variant in the menu.
    pub fn listed(&self) -> &str {
        &self.listed
    }

    /// The options that were changed in it, with their values.
    pub fn options(&self) -> &[(String, String)] {
        &self.options
    }
}

fn listed_variants(catalog: &Catalog) -> impl Iterator<Item = Arc<Variant>> {
    catalog
        .items()
        .filter_map(|(_, resolved)| resolved.result().clone().ok())
}

impl Transcript {
    /// How its header contradicts `variant`, if it does. The turns may fit all the same, as on a larger board.
    pub fn disagreement(&self, catalog: &Catalog, variant: &Variant) -> Option<String> {
        if let Some(name) = self.other_game(catalog, variant) {
            return Some(format!("the record says that it is a game of {name}"));
        }
        let (name, value) = self.other_options(variant).into_iter().next()?;
        let own = variant.game().options().0.get(&name)?;
        Some(format!(
            "the record has {name} = {value}, and {} has {name} = {own}",
            variant.name().original()
        ))
    }

    /// The variant of the menu that its header names.
    pub fn named_variant(&self, catalog: &Catalog) -> Option<Arc<Variant>> {
        self.header
            .as_ref()?
            .variants
            .iter()
            .find_map(|id| catalog.item(id).and_then(|_| catalog.get(id).ok()))
    }

    /// The variants of the menu that it fits. If none has the options that its header gives, they are changed to.
    pub fn fitting(&self, catalog: &Catalog) -> Vec<Fit> {
        let possible = listed_variants(catalog).filter(|variant| self.other_game(catalog, variant).is_none());
        let (agreeing, mut others): (Vec<_>, Vec<_>) =
            possible.partition(|variant| self.other_options(variant).is_empty());
        let mut fits: Vec<Fit> = agreeing
            .iter()
            .filter_map(|variant| self.fit(catalog, variant))
            .collect();
        if fits.is_empty() {
            others.sort_by_key(|variant| self.other_options(variant).len());
            for fit in others.iter().filter_map(|variant| self.fit(catalog, variant)) {
                if !fits
                    .iter()
                    .any(|known| known.record.variant().plays_like(fit.record.variant()))
                {
                    fits.push(fit);
                }
            }
        }
        fits
    }

    /// The try that gets furthest, among the variants of the menu.
    pub fn closest(&self, catalog: &Catalog) -> Option<Replay> {
        let tries = listed_variants(catalog).filter_map(|variant| self.replay_from_start(&variant));
        tries.min_by_key(|replay| std::cmp::Reverse(replay.played()))
    }

    fn replay_from_start(&self, variant: &Arc<Variant>) -> Option<Replay> {
        Some(self.replay(&Record::at_start(variant).ok()?))
    }

    fn fit(&self, catalog: &Catalog, listed: &Arc<Variant>) -> Option<Fit> {
        let options: Vec<(String, String)> = self.other_options(listed);
        let variant: Arc<Variant> = if options.is_empty() {
            listed.clone()
        } else {
            changed(catalog, listed, &options)?
        };
        let replay: Replay = self
            .replay_from_start(&variant)
            .filter(|replay| replay.problem().is_none())?;
        let has_content: bool = replay.played() > 0 || replay.states_start();
        has_content.then(|| Fit {
            record: replay.into_record(),
            listed: listed.id().to_owned(),
            options,
        })
    }

    /// The name of the variant or the game that its header gives, if that is not `variant`.
    fn other_game(&self, catalog: &Catalog, variant: &Variant) -> Option<String> {
        if let Some(named) = self.named_variant(catalog) {
            return (named.id() != variant.id() && !named.plays_like(variant)).then(|| named.name().original().clone());
        }
        let game: &str = &self.header.as_ref()?.game;
        let is_meant = |name: &String| name.to_lowercase().contains(&game.trim().to_lowercase());
        (![variant.name().original(), &variant.game().plugin().manifest.name]
            .into_iter()
            .any(is_meant))
        .then(|| game.to_owned())
    }

    /// The options of its header that `variant` has with another value.
    fn other_options(&self, variant: &Variant) -> Vec<(String, String)> {
        let differs = |(name, value): &&(String, String)| {
            variant
                .game()
                .options()
                .0
                .get(name)
                .is_some_and(|own| own.to_string() != *value)
        };
        self.header
            .iter()
            .flat_map(|header| &header.options)
            .filter(differs)
            .cloned()
            .collect()
    }
}

/// `variant` with other options, under a name and an id that say so.
fn changed(catalog: &Catalog, variant: &Variant, options: &[(String, String)]) -> Option<Arc<Variant>> {
    let changed: Arc<Variant> = catalog.open(variant.id(), options, None).ok()?;
    let settings: Vec<String> = options
        .iter()
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    let id: String = options.iter().fold(variant.id().to_owned(), |id, (name, value)| {
        format!("{id}-{name}-{value}")
    });
    Some(Arc::new(changed.renamed(
        id,
        tablas_text::Translated::new(format!(
            "{}, changed to {}",
            variant.name().original(),
            settings.join(", ")
        )),
    )))
}
