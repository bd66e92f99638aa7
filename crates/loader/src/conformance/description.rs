//! The promises that can be checked without playing.

use super::breach::{Breach, require};
use super::promise::{Identifier, MirrorName, Promise};
use crate::domain::AllowedValues;
use crate::game::Game;
use crate::state::State;
use std::collections::HashSet;
use tablas_rules::{Description, OptionSpec, OptionValue, Options, Player, Site, SiteInfo};

/// The keys of a variant's `[look]` table that are not kinds of piece.
const KEYS_OF_LOOK: [&str; 2] = ["bottom", "board"];

pub(super) fn check(board: &Description) -> Result<(), Breach> {
    check_ids(board)?;
    check_texts(board)?;
    check_sites(board)?;
    check_mirrors(board)
}

fn check_ids(board: &Description) -> Result<(), Breach> {
    distinct(Identifier::SiteName, board.sites.iter().map(|site| &site.name))?;
    distinct(Identifier::KindId, board.kinds.iter().map(|kind| &kind.id))?;
    distinct(Identifier::EndingId, board.endings.iter().map(|ending| &ending.id))?;
    for kind in &board.kinds {
        let is_free: bool = !KEYS_OF_LOOK.contains(&kind.id.as_str());
        require(is_free, Promise::IdNotReserved { id: kind.id.clone() })?;
    }
    Ok(())
}

/// Checks the part of a description that differs by language.
pub(super) fn check_texts(board: &Description) -> Result<(), Breach> {
    distinct(Identifier::KindName, board.kinds.iter().map(|kind| &kind.name))?;
    distinct(Identifier::PhaseName, board.phases.iter().map(|phase| &phase.name))?;
    for ending in &board.endings {
        require(is_given(&ending.text), Promise::EndingHasText)?;
    }
    for phase in &board.phases {
        let says_due: bool = match &phase.prompts {
            Some(prompts) => prompts.iter().all(|prompt| is_given(prompt)),
            None => is_given(&phase.due),
        };
        require(says_due, Promise::PhaseSaysDue)?;
    }
    Ok(())
}

fn is_given(text: &str) -> bool {
    !text.trim().is_empty()
}

fn distinct<'a>(identifier: Identifier, values: impl Iterator<Item = &'a String>) -> Result<(), Breach> {
    let mut seen: HashSet<&str> = HashSet::new();
    for value in values {
        require(is_given(value), Promise::Identified { identifier })?;
        if !seen.insert(value) {
            let value: String = value.clone();
            return Err(Promise::Distinct { identifier, value }.into());
        }
    }
    Ok(())
}

fn check_sites(board: &Description) -> Result<(), Breach> {
    require(
        board.sites.is_sorted_by_key(|site| site.level),
        Promise::LowerLevelsFirst,
    )?;

    let in_hundredths = |coordinate: f32| (100.0 * coordinate).round() as i32;
    let mut places: HashSet<[i32; 3]> = HashSet::new();
    for site in &board.sites {
        let is_alone: bool = places.insert([in_hundredths(site.x), in_hundredths(site.y), site.level.into()]);
        require(
            is_alone,
            Promise::SiteStandsAlone {
                site: site.name.clone(),
            },
        )?;
    }
    Ok(())
}

fn check_mirrors(board: &Description) -> Result<(), Breach> {
    for (number, image) in (1..).zip(&board.symmetries) {
        check_supports(board, image, MirrorName::Symmetry { number })?;
    }
    if let Some(image) = &board.colour_swap {
        check_supports(board, image, MirrorName::ColourSwap)?;
        let kinds_of = |player: Player| board.kinds.iter().filter(|kind| kind.owner == Some(player)).count();
        require(kinds_of(Player::White) == kinds_of(Player::Black), Promise::EqualKinds)?;
    }
    Ok(())
}

fn check_supports(board: &Description, image: &[Site], mirror: MirrorName) -> Result<(), Breach> {
    for (site, moved) in board.sites.iter().zip(image) {
        let moved: &SiteInfo = &board.sites[moved.index()];
        let follows = |support: &Site| moved.rests_on.contains(&image[support.index()]);
        let is_kept: bool = site.level == moved.level && site.rests_on.iter().all(follows);
        require(is_kept, Promise::MirrorKeepsSupports { mirror })?;
    }
    Ok(())
}

/// The game must report every option, each within its domain, and those that were `set` as they were set.
pub(super) fn check_options(game: &Game, set: &Options) -> Result<(), Breach> {
    let specs: &[OptionSpec] = &game.plugin().manifest().options;
    distinct(Identifier::OptionName, specs.iter().map(|spec| &spec.name))?;
    for spec in specs {
        check_option(spec, game.options(), set)?;
    }
    require(game.options().0.len() == specs.len(), Promise::NoOtherOption)?;

    // A saved game names every option, and must open as it was.
    let reopened: Game = Game::open(game.plugin(), game.options())?;
    require(reopened == *game && reopened.board() == game.board(), Promise::Reopens)
}

fn check_option(spec: &OptionSpec, reported: &Options, set: &Options) -> Result<(), Breach> {
    let option: String = spec.name.clone();
    let value: Option<&OptionValue> = reported.0.get(&option);
    if !value.is_some_and(|value| spec.domain.contains(value)) {
        let allowed = AllowedValues::of(&spec.domain);
        return Err(Promise::OptionInDomain { option, allowed }.into());
    }
    let is_kept: bool = set.0.get(&option).is_none_or(|asked| Some(asked) == value);
    require(is_kept, Promise::OptionKept { option })
}

pub(super) fn check_start(game: &Game) -> Result<State, Breach> {
    Ok(game.validate(&game.start()?)?)
}
