//! Putting pieces on a board that may have levels.

use std::collections::HashMap;
use tablas_loader::{Game, Refusal, SetupFault};
use tablas_rules::{Description, Kind, Setup, Site};

/// Sets a site. What rested on a piece goes with it.
fn put(board: &Description, setup: &mut Setup, site: Site, piece: Option<u8>) {
    let was_filled: bool = setup.pieces[site.index()].is_some();
    setup.pieces[site.index()] = piece;
    if !was_filled || piece.is_some() {
        return;
    }

    let mut is_gone: Vec<bool> = vec![false; setup.pieces.len()];
    is_gone[site.index()] = true;
    // Lower levels come first, so one pass reaches the top.
    for (above, info) in board.each_site() {
        let has_lost_support: bool = info.rests_on.iter().any(|under| is_gone[under.index()]);
        if has_lost_support && setup.pieces[above.index()].is_some() {
            setup.pieces[above.index()] = None;
            is_gone[above.index()] = true;
        }
    }
}

/// `setup` without the piece on `site`.
pub(super) fn emptied(board: &Description, setup: &Setup, site: Site) -> Setup {
    carried(board, setup, site, None)
}

/// `setup` with a piece moved; to nowhere, off the board.
pub(super) fn carried(board: &Description, setup: &Setup, from: Site, to: Option<Site>) -> Setup {
    let mut after: Setup = setup.clone();
    if to != Some(from) {
        put(board, &mut after, from, None);
        if let Some(to) = to {
            put(board, &mut after, to, setup.pieces[from.index()]);
        }
    }
    after
}

/// `setup` with a piece of `kind` on `site`. If the rules allow only the one that is on the board, that one moves.
pub(super) fn placed(game: &Game, setup: &Setup, site: Site, kind: u8) -> Setup {
    let mut with_another: Setup = setup.clone();
    with_another.pieces[site.index()] = Some(kind);
    let others: Vec<Site> = setup.sites_of(kind).take(2).collect();
    let [only] = others[..] else { return with_another };

    let objects_to_both = |fault: &SetupFault| fault.sites.contains(&only) && fault.sites.contains(&site);
    let faults: Vec<SetupFault> = game
        .validate(&with_another)
        .map_or_else(Refusal::faults, |_| Vec::new());
    if faults.iter().any(objects_to_both) {
        return carried(game.board(), setup, only, Some(site));
    }
    with_another
}

/// `setup` on a board with the same kinds of piece. Each piece stays where that has a site of the same name.
pub(super) fn transplanted(setup: &Setup, old: &Description, new: &Description) -> Setup {
    let old_names = old.sites.iter().map(|site| site.name.as_str());
    let by_name: HashMap<&str, Option<u8>> = old_names.zip(setup.pieces.iter().copied()).collect();
    let pieces = new
        .sites
        .iter()
        .map(|site| by_name.get(site.name.as_str()).copied().flatten());

    let mut moved = Setup::new(pieces.collect(), setup.mover);
    moved.phase = setup.phase.min(new.phases.len() as u8 - 1);
    moved
}

/// Whether pieces mean the same on both boards, whatever they are called.
pub(super) fn have_the_same_pieces(a: &Description, b: &Description) -> bool {
    let same = |(a, b): (&Kind, &Kind)| a.id == b.id && a.shape == b.shape;
    a.kinds.len() == b.kinds.len() && a.kinds.iter().zip(&b.kinds).all(same)
}
