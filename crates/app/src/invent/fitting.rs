//! Carrying a start position of one's own over to a board of another size.

use tablas_loader::{Failure, Game};
use tablas_rules::{Description, Kind, Setup, Site, SiteInfo, Status};

/// Two centres that are nearer than this, in cells, are the same place.
const SAME_PLACE: f32 = 0.25;

type Centre = [f32; 2];

/// A position on the new board.
pub(super) enum CarriedStart {
    /// Games can begin there.
    Playable {
        setup: Setup,
        /// How many of the author's pieces found no place.
        left_out: usize,
    },
    /// The rules do not accept it as it is.
    ToBeMended(Setup),
}

/// What `own`, a position of the game `old`, becomes in the game `new`.
///
/// The author's changes to the game's own start are made again in the new game's, so that a home row stays a home row.
/// If that will not do, the whole position is set in the middle of the new board.
pub(super) fn fit(own: &Setup, old: &Game, new: &Game) -> Result<CarriedStart, Failure> {
    let boards = BoardPair::new(old.board(), new.board());
    let old_start: Setup = old.start()?;
    let new_start: Setup = new.start()?;
    let centred: Setup = boards.centred(own);
    let begins_empty: bool = count_pieces(&old_start) == 0;
    let preferred: Setup = if begins_empty {
        centred.clone()
    } else {
        boards.with_changes(&old_start, own, new_start.clone())
    };

    for candidate in [&preferred, &centred] {
        if let Ok(state) = new.validate(candidate)
            && matches!(new.status(&state)?, Status::Playing { .. })
        {
            // The game's own pieces come and go with its size, and are no loss.
            let usual_change: usize = count_pieces(&old_start).saturating_sub(count_pieces(&new_start));
            let left_out: usize = count_pieces(own).saturating_sub(count_pieces(candidate) + usual_change);
            let setup: Setup = candidate.clone();
            return Ok(CarriedStart::Playable { setup, left_out });
        }
    }
    Ok(CarriedStart::ToBeMended(preferred))
}

/// The board that a position is on, and the one that it goes to.
struct BoardPair<'a> {
    old: Footprint<'a>,
    new: Footprint<'a>,
}

/// A board, and where its lowest level lies.
struct Footprint<'a> {
    board: &'a Description,
    least: Centre,
    greatest: Centre,
    /// The centre of the site that is nearest to the middle.
    middle: Centre,
}

impl<'a> Footprint<'a> {
    fn of(board: &'a Description) -> Footprint<'a> {
        let ground = || board.sites.iter().filter(|site| site.level == 0).map(place_of);
        let least: Centre = [0, 1].map(|axis| ground().map(|place| place[axis]).fold(f32::MAX, f32::min));
        let greatest: Centre = [0, 1].map(|axis| ground().map(|place| place[axis]).fold(f32::MIN, f32::max));
        let centre: Centre = [0, 1].map(|axis| least[axis].midpoint(greatest[axis]));
        let middle: Option<Centre> = ground().min_by(|a, b| distance(*a, centre).total_cmp(&distance(*b, centre)));
        Footprint {
            board,
            least,
            greatest,
            middle: middle.unwrap_or(centre),
        }
    }

    fn site_at(&self, place: Centre, level: u8) -> Option<Site> {
        let is_there = |info: &SiteInfo| info.level == level && distance(place_of(info), place) < SAME_PLACE;
        let (site, _) = self.board.each_site().find(|(_, info)| is_there(info))?;
        Some(site)
    }
}

impl<'a> BoardPair<'a> {
    fn new(old: &'a Description, new: &'a Description) -> BoardPair<'a> {
        BoardPair {
            old: Footprint::of(old),
            new: Footprint::of(new),
        }
    }

    /// `own`, with the middles of the two boards on each other. What lies beyond the new board is left out.
    fn centred(&self, own: &Setup) -> Setup {
        let mut setup = Setup::new(vec![None; self.new.board.sites.len()], own.mover);
        for (info, piece) in self.old.board.sites.iter().zip(&own.pieces) {
            if let Some(kind) = *piece
                && let Some(site) = self.new.site_at(self.shifted(info), info.level)
            {
                setup.pieces[site.index()] = self.kind_for(kind);
            }
        }
        self.finished(setup, own)
    }

    /// `base`, changed as `old_start` was changed into `own`. What was on an edge stays on that edge.
    fn with_changes(&self, old_start: &Setup, own: &Setup, mut base: Setup) -> Setup {
        let mut changes: Vec<(Site, Option<u8>)> = Vec::new();
        for (site, info) in self.old.board.each_site() {
            let piece: Option<u8> = own.pieces[site.index()];
            if piece != old_start.pieces[site.index()]
                && let Some(target) = self.new.site_at(self.anchored(info), info.level)
            {
                changes.push((target, piece.and_then(|kind| self.kind_for(kind))));
            }
        }
        // Where two sites become one, a piece wins over a gap.
        changes.sort_by_key(|(_, piece)| piece.is_some());
        for (site, piece) in changes {
            base.pieces[site.index()] = piece;
        }
        self.finished(base, own)
    }

    /// `setup` with the turn that is due in `own`, and without the pieces that have nothing to rest on.
    fn finished(&self, mut setup: Setup, own: &Setup) -> Setup {
        // Lower levels come first, so one pass reaches the top.
        for (site, info) in self.new.board.each_site() {
            if info.rests_on.iter().any(|under| setup.pieces[under.index()].is_none()) {
                setup.pieces[site.index()] = None;
            }
        }
        setup.mover = own.mover;
        setup.phase = own.phase.min(self.new.board.phases.len() as u8 - 1);
        setup
    }

    fn shifted(&self, info: &SiteInfo) -> Centre {
        [0, 1].map(|axis| place_of(info)[axis] - self.old.middle[axis] + self.new.middle[axis])
    }

    fn anchored(&self, info: &SiteInfo) -> Centre {
        [0, 1].map(|axis| {
            let lies_on = |edge: Centre| (place_of(info)[axis] - edge[axis]).abs() < SAME_PLACE;
            if lies_on(self.old.least) {
                self.new.least[axis]
            } else if lies_on(self.old.greatest) {
                self.new.greatest[axis]
            } else {
                self.shifted(info)[axis]
            }
        })
    }

    /// The new board's kind of piece for one of the old board's.
    fn kind_for(&self, old_kind: u8) -> Option<u8> {
        let old: &Kind = &self.old.board.kinds[usize::from(old_kind)];
        let (kind, _) = (0..).zip(&self.new.board.kinds).find(|(_, new)| new.id == old.id)?;
        Some(kind)
    }
}

fn count_pieces(setup: &Setup) -> usize {
    setup.pieces.iter().flatten().count()
}

fn place_of(info: &SiteInfo) -> Centre {
    [info.x, info.y]
}

fn distance(a: Centre, b: Centre) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
