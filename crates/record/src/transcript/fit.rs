//! Finding the variants that a transcript could be a game of.

use super::agreement::{has_none_of_the_options, other_game, other_options};
use super::replay::Replay;
use super::replayer::replay;
use super::written::{GameHeader, WrittenGame};
use crate::record::Record;
use std::cmp::Reverse;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_text::{Language, Message, Translated, message};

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

/// A variant of the menu, and the options that must change for it to agree with a header.
struct FitCandidate {
    listed: Arc<Variant>,
    options: Vec<(String, String)>,
}

/// The variants of the menu that `game` fits as they are, or else those that it fits once their options are changed.
pub(super) fn fitting(game: &WrittenGame, catalog: &Catalog) -> Vec<Fit> {
    let (agreeing, mut differing): (Vec<FitCandidate>, Vec<FitCandidate>) = listed_variants(catalog)
        .filter_map(|listed| candidate(game.header.as_ref(), catalog, listed))
        .partition(|candidate| candidate.options.is_empty());

    let try_candidate = |candidate: FitCandidate| fit(game, catalog, candidate);
    let mut fits: Vec<Fit> = agreeing.into_iter().filter_map(try_candidate).collect();
    if !fits.is_empty() {
        return fits;
    }

    // Several may be changed into the same rules. The one that needs the fewest changes stands for them.
    differing.sort_by_key(|candidate| candidate.options.len());
    for fit in differing.into_iter().filter_map(try_candidate) {
        let variant: &Variant = fit.record.variant();
        if !fits.iter().any(|known| known.record.variant().plays_like(variant)) {
            fits.push(fit);
        }
    }
    fits
}

/// The try that gets furthest, and the first in the menu of those that get as far.
pub(super) fn closest(game: &WrittenGame, catalog: &Catalog) -> Option<Replay> {
    let tries = listed_variants(catalog).filter_map(|variant| replay_from_start(game, &variant));
    tries.min_by_key(|replay| Reverse(replay.played()))
}

fn listed_variants(catalog: &Catalog) -> impl Iterator<Item = Arc<Variant>> {
    catalog.items().filter_map(|(_, resolved)| resolved.variant().cloned())
}

/// None, if the header is that of another game.
fn candidate(header: Option<&GameHeader>, catalog: &Catalog, listed: Arc<Variant>) -> Option<FitCandidate> {
    let options: Vec<(String, String)> = match header {
        Some(header) if other_game(header, catalog, &listed).is_some() => return None,
        Some(header) if has_none_of_the_options(header, &listed) => return None,
        Some(header) => other_options(header, &listed),
        None => Vec::new(),
    };
    Some(FitCandidate { listed, options })
}

fn fit(game: &WrittenGame, catalog: &Catalog, candidate: FitCandidate) -> Option<Fit> {
    let replay: Replay = replay_from_start(game, &changed_variant(catalog, &candidate)?)?;
    if replay.problem().is_some() || !replay.has_content() {
        return None;
    }
    Some(Fit {
        record: replay.into_record(),
        listed: candidate.listed.id().to_owned(),
        options: candidate.options,
    })
}

fn replay_from_start(game: &WrittenGame, variant: &Arc<Variant>) -> Option<Replay> {
    let blank: Record = Record::at_start(variant).ok()?;
    Some(replay(game, &blank))
}

/// The candidate's variant with its options changed, under a name and an id that say so.
fn changed_variant(catalog: &Catalog, candidate: &FitCandidate) -> Option<Arc<Variant>> {
    let FitCandidate { listed, options } = candidate;
    if options.is_empty() {
        return Some(listed.clone());
    }
    let changed: Arc<Variant> = catalog.open(listed.id(), options, None).ok()?;

    let mut id: String = listed.id().to_owned();
    let mut settings: Vec<String> = Vec::new();
    for (option, value) in options {
        id += &format!("-{option}-{value}");
        settings.push(format!("{option} = {value}"));
    }
    let name: Message = message!("transcript-changed-variant", variant = listed.name(), settings);
    Some(Arc::new(changed.renamed(id, in_every_language(&name))))
}

/// A variant's name is saved with its games, so it must be text and cannot stay a message.
fn in_every_language(message: &Message) -> Translated<String> {
    let mut text = Translated::new(message.to_string());
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        text.translate(language.tag(), language.say(message));
    }
    text
}
