//! Putting pieces on a board that may have levels.

use std::collections::HashMap;
use tablas_rules::{Description, Kind, Setup, Site};

/// Sets a site. What rested on a piece goes with it.
pub(super) fn put(board: &Description, setup: &mut Setup, site: Site, piece: Option<u8>) {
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

/// Moves a piece; to nowhere, off the board.
pub(super) fn carry(board: &Description, setup: &mut Setup, from: Site, to: Option<Site>) {
    if to == Some(from) {
        return;
    }
    let piece: Option<u8> = setup.pieces[from.index()];
    put(board, setup, from, None);
    if let Some(to) = to {
        put(board, setup, to, piece);
    }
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
