//! The promises that can be checked without playing.

use super::breach::{Breach, require};
use crate::game::{Game, State};
use std::collections::HashSet;
use tablas_rules::{Description, Kind, Options, Player, Site};

/// The keys of a variant's `[look]` table that are not kinds of piece.
const KEYS_OF_LOOK: [&str; 2] = ["bottom", "board"];

pub(super) fn check(board: &Description) -> Result<(), Breach> {
    distinct("site", "name", board.sites.iter().map(|site| site.name.as_str()))?;
    distinct("kind of piece", "id", board.kinds.iter().map(|kind| kind.id.as_str()))?;
    distinct(
        "kind of piece",
        "name",
        board.kinds.iter().map(|kind| kind.name.as_str()),
    )?;
    distinct("ending", "id", board.endings.iter().map(|ending| ending.id.as_str()))?;
    distinct("phase", "name", board.phases.iter().map(|phase| phase.name.as_str()))?;
    for kind in &board.kinds {
        let is_free: bool = !KEYS_OF_LOOK.contains(&kind.id.as_str());
        require(
            is_free,
            format_args!(
                "no kind of piece has the id `{}`, which [look] uses for itself",
                kind.id
            ),
        )?;
    }
    require(
        board.endings.iter().all(|ending| !ending.text.trim().is_empty()),
        "every ending has a text",
    )?;
    require(
        board.phases.iter().all(|phase| !phase.due.trim().is_empty()),
        "every phase says what is due",
    )?;
    check_sites(board)?;
    for (number, image) in (1..).zip(&board.symmetries) {
        require(
            keeps_supports(board, image),
            format_args!("symmetry {number} keeps what each site rests on"),
        )?;
    }
    if let Some(image) = &board.colour_swap {
        require(
            keeps_supports(board, image),
            "the colour swap keeps what each site rests on",
        )?;
        let count = |player: Player| {
            board
                .kinds
                .iter()
                .filter(|kind: &&Kind| kind.owner == Some(player))
                .count()
        };
        let matched: bool = count(Player::White) == count(Player::Black);
        require(matched, "with a colour swap, both players have as many kinds of piece")?;
    }
    Ok(())
}

fn distinct<'a>(thing: &str, field: &str, values: impl Iterator<Item = &'a str>) -> Result<(), Breach> {
    let mut seen: HashSet<&str> = HashSet::new();
    for value in values {
        require(!value.trim().is_empty(), format_args!("every {thing} has its {field}"))?;
        require(
            seen.insert(value),
            format_args!("only one {thing} has the {field} `{value}`"),
        )?;
    }
    Ok(())
}

fn check_sites(board: &Description) -> Result<(), Breach> {
    require(
        board.sites.is_sorted_by_key(|site| site.level),
        "the sites are listed with the lower levels first",
    )?;
    let mut places: HashSet<(u8, i32, i32)> = HashSet::new();
    for site in &board.sites {
        let in_hundredths = |coordinate: f32| (100.0 * coordinate).round() as i32;
        let is_alone: bool = places.insert((site.level, in_hundredths(site.x), in_hundredths(site.y)));
        require(
            is_alone,
            format_args!("no other site of its level lies where {} does", site.name),
        )?;
    }
    Ok(())
}

fn keeps_supports(board: &Description, image: &[Site]) -> bool {
    board.sites.iter().zip(image).all(|(site, moved)| {
        let moved = &board.sites[moved.index()];
        let supports_follow: bool = site
            .rests_on
            .iter()
            .all(|under| moved.rests_on.contains(&image[under.index()]));
        site.level == moved.level && supports_follow
    })
}

/// The game must report every option, each within its domain, and those that were `set` as they were set.
pub(super) fn check_options(game: &Game, set: &Options) -> Result<(), Breach> {
    let specs = &game.plugin().manifest.options;
    distinct("option", "name", specs.iter().map(|spec| spec.name.as_str()))?;
    for spec in specs {
        let value = game.options().0.get(&spec.name);
        let fits: bool = value.is_some_and(|value| spec.domain.contains(value));
        require(
            fits,
            format_args!("an open game has a value of `{}` that is {}", spec.name, spec.domain),
        )?;
        let is_kept: bool = set.0.get(&spec.name).is_none_or(|asked| Some(asked) == value);
        require(
            is_kept,
            format_args!("`{}` keeps the value that it is given", spec.name),
        )?;
    }
    require(
        game.options().0.len() == specs.len(),
        "an open game has no option that the manifest lacks",
    )?;
    // A saved game names every option, and must open as it was.
    let reopened: Game = Game::open(game.plugin(), game.options())?;
    require(
        reopened == *game && reopened.board() == game.board(),
        "the options of an open game give the same game again",
    )
}

pub(super) fn check_start(game: &Game) -> Result<State, Breach> {
    Ok(game.validate(&game.start()?)?)
}
