//! A part of a picture as a small board of its own, which keeps the names and the coordinates of its sites.

use crate::board::TurnPicture;
use std::ops::RangeInclusive;
use tablas_rules::{Description, Label, Link, Motion, Site, SiteInfo};

/// A close-up reaches so far beyond the sites that it is about, in cells.
const MARGIN: f32 = 1.5;

/// Cuts `picture`, which is of the whole of `board`, down to what lies around these sites.
pub(super) fn close_in(picture: &mut TurnPicture, board: &Description, around: &[Site]) {
    let about = || around.iter().map(|site| &board.sites[site.index()]);
    let files: RangeInclusive<f32> = span(about().map(|site| site.x), MARGIN);
    let ranks: RangeInclusive<f32> = span(about().map(|site| site.y), MARGIN);

    let mut part = Description::default();
    part.cell = board.cell;
    part.kinds = board.kinds.clone();
    // For each site of the board, what it is in the part. Lower levels come first, so a support is known in time.
    let mut renamed: Vec<Option<Site>> = vec![None; board.sites.len()];
    let mut pieces: Vec<Option<u8>> = Vec::new();
    for (site, info) in board.each_site() {
        let supports: Option<Vec<Site>> = info.rests_on.iter().map(|support| renamed[support.index()]).collect();
        if let Some(supports) = supports.filter(|_| files.contains(&info.x) && ranks.contains(&info.y)) {
            renamed[site.index()] = Some(Site(part.sites.len() as u16));
            let mut kept: SiteInfo = info.clone();
            kept.rests_on = supports;
            part.sites.push(kept);
            pieces.push(picture.setup.pieces[site.index()]);
        }
    }
    if part.sites.is_empty() {
        return;
    }
    part.labels = board
        .labels
        .iter()
        .filter_map(|label| moved_in(label, board, &part))
        .collect();

    let rename = |site: Site| renamed[site.index()];
    let link_in_part = |link: &Link| {
        let (from, to) = rename(link.from).zip(rename(link.to))?;
        Some(Link { from, to, ..*link })
    };
    let motion_in_part = |motion: &Motion| {
        let from: Option<Site> = motion.from.and_then(rename);
        Some(Motion {
            from,
            to: rename(motion.to)?,
        })
    };
    picture.setup.pieces = pieces;
    picture.marks.overlay.links = picture.marks.overlay.links.iter().filter_map(link_in_part).collect();
    picture.marks.overlay.group.clear();
    picture.marks.last = picture.marks.last.iter().filter_map(motion_in_part).collect();
    picture.close_up = Some(part);
}

/// The label, as far from the part's edge as it was from the board's; or nothing, if it is for a line outside the part.
fn moved_in(label: &Label, board: &Description, part: &Description) -> Option<Label> {
    let move_in = |at: f32, coordinate: fn(&SiteInfo) -> f32| {
        let [whole, kept] = [board, part].map(|board| span(board.sites.iter().map(coordinate), 0.0));
        let beyond_board: f32 = at - at.clamp(*whole.start(), *whole.end());
        let nearest: f32 = at.clamp(*kept.start(), *kept.end());
        (beyond_board != 0.0 || nearest == at).then_some(nearest + beyond_board)
    };
    let x: f32 = move_in(label.x, |site| site.x)?;
    let y: f32 = move_in(label.y, |site| site.y)?;
    Some(Label::new(&label.text, x, y))
}

fn span(coordinates: impl Iterator<Item = f32>, margin: f32) -> RangeInclusive<f32> {
    let (least, most) = coordinates.fold((f32::MAX, f32::MIN), |(least, most), at| (least.min(at), most.max(at)));
    least - margin..=most + margin
}
