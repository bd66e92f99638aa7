//! What must hold of the data that a plugin returns, before the host indexes with it.

use crate::domain::AllowedValues;
use crate::misconduct::{Counted, Misconduct};
use tablas_rules::{Description, Manifest, Outline, Setup, Site, Sketch, Status};

const MOST_WORDS: usize = 1_024;
const MOST_SITES: usize = 10_000;

/// Kinds, phases and endings are counted in a byte.
const MOST_IN_A_BYTE: usize = u8::MAX as usize;

/// How many cells a coordinate may be from the origin.
const FARTHEST: u16 = 200;

pub(crate) fn manifest(manifest: &Manifest) -> Result<(), Misconduct> {
    for option in &manifest.options {
        id(&option.name)?;
        if !option.domain.contains(&option.default) {
            return Err(Misconduct::BadDefault {
                option: option.name.clone(),
                default: option.default.to_string(),
                allowed: AllowedValues::of(&option.domain),
            });
        }
    }
    id(&manifest.id)
}

fn id(id: &str) -> Result<(), Misconduct> {
    let is_allowed = |symbol: char| matches!(symbol, 'a'..='z' | '0'..='9' | '-' | '_');
    if id.is_empty() || !id.chars().all(is_allowed) {
        return Err(Misconduct::BadId { id: id.to_owned() });
    }
    Ok(())
}

pub(crate) fn description(board: &Description) -> Result<(), Misconduct> {
    count(Counted::Words, board.words, MOST_WORDS)?;
    count(Counted::Sites, board.sites.len(), MOST_SITES)?;
    count(Counted::Kinds, board.kinds.len(), MOST_IN_A_BYTE)?;
    count(Counted::Phases, board.phases.len(), MOST_IN_A_BYTE)?;
    count(Counted::Endings, board.endings.len(), MOST_IN_A_BYTE)?;
    levels(board)?;
    coordinates(board)?;
    for zone in &board.zones {
        sites(board, &zone.sites)?;
    }
    sites(board, &board.landmarks)?;
    for image in board.symmetries.iter().chain(&board.colour_swap) {
        symmetry(board, image)?;
    }
    Ok(())
}

fn count(counted: Counted, count: usize, most: usize) -> Result<(), Misconduct> {
    if !(1..=most).contains(&count) {
        return Err(Misconduct::CountOutOfRange { counted, count, most });
    }
    Ok(())
}

fn levels(board: &Description) -> Result<(), Misconduct> {
    if board.sites.iter().all(|site| site.level > 0) {
        return Err(Misconduct::NoSiteOnLevelZero);
    }
    for site in &board.sites {
        sites(board, &site.rests_on)?;
        let is_lower = |support: &Site| board.sites[support.index()].level < site.level;
        if !site.rests_on.iter().all(is_lower) {
            return Err(Misconduct::SupportNotLower {
                site: site.name.clone(),
            });
        }
    }
    Ok(())
}

fn coordinates(board: &Description) -> Result<(), Misconduct> {
    let centres = board.sites.iter().map(|site| [site.x, site.y]);
    let labels = board.labels.iter().map(|label| [label.x, label.y]);
    let edges = board.zones.iter().flat_map(|zone| zone.edge.iter().copied());
    let seams = board.seams.iter().flat_map(|seam| seam.edges).flatten();
    let mut coordinates = centres.chain(labels).chain(edges).chain(seams).flatten();
    if !coordinates.all(|coordinate| coordinate.abs() <= f32::from(FARTHEST)) {
        return Err(Misconduct::FarCoordinate { limit: FARTHEST });
    }
    Ok(())
}

fn symmetry(board: &Description, image: &[Site]) -> Result<(), Misconduct> {
    let mut sorted: Vec<usize> = image.iter().map(|site| site.index()).collect();
    sorted.sort_unstable();
    if !sorted.into_iter().eq(0..board.sites.len()) {
        return Err(Misconduct::BadSymmetry);
    }
    Ok(())
}

/// How many of everything a description has. Where two have the same, an index into one is good for the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct DescriptionCounts {
    words: usize,
    sites: usize,
    kinds: usize,
    phases: usize,
    endings: usize,
    paragraphs: usize,
}

impl DescriptionCounts {
    pub fn of(board: &Description) -> DescriptionCounts {
        DescriptionCounts {
            words: board.words,
            sites: board.sites.len(),
            kinds: board.kinds.len(),
            phases: board.phases.len(),
            endings: board.endings.len(),
            paragraphs: board.rules.len(),
        }
    }
}

pub(crate) fn sites<'a>(board: &Description, sites: impl IntoIterator<Item = &'a Site>) -> Result<(), Misconduct> {
    let count: usize = board.sites.len();
    match sites.into_iter().find(|site| site.index() >= count) {
        Some(&Site(site)) => Err(Misconduct::UnknownSite { site, count }),
        None => Ok(()),
    }
}

pub(crate) fn kinds<'a>(board: &Description, kinds: impl IntoIterator<Item = &'a u8>) -> Result<(), Misconduct> {
    let count: usize = board.kinds.len();
    match kinds.into_iter().find(|&&kind| usize::from(kind) >= count) {
        Some(&kind) => Err(Misconduct::UnknownKind { kind, count }),
        None => Ok(()),
    }
}

pub(crate) fn outline(outline: &Outline) -> Result<(), Misconduct> {
    for illustration in &outline.illustrations {
        sketch(&illustration.sketch)?;
    }
    let Some(canvas) = &outline.canvas else { return Ok(()) };
    sketch(&canvas.sketch)?;
    for brush in &canvas.brushes {
        sites(&canvas.sketch.board, &brush.sites)?;
        kinds(&canvas.sketch.board, &brush.kind)?;
    }
    Ok(())
}

fn sketch(sketch: &Sketch) -> Result<(), Misconduct> {
    description(&sketch.board)?;
    setup(&sketch.board, &sketch.setup)?;
    sites(&sketch.board, &sketch.marked)
}

pub(crate) fn setup(board: &Description, setup: &Setup) -> Result<(), Misconduct> {
    let is_known = |kind: &u8| usize::from(*kind) < board.kinds.len();
    let fits: bool = setup.pieces.len() == board.sites.len()
        && setup.pieces.iter().flatten().all(is_known)
        && sites(board, &setup.focus).is_ok()
        && usize::from(setup.phase) < board.phases.len();
    if !fits {
        return Err(Misconduct::SetupDoesNotFit);
    }
    Ok(())
}

/// The status with this code, if there is one and its phase or ending is described.
#[inline]
pub(crate) fn status(board: &Description, code: u64) -> Option<Status> {
    let status = Status::from_code(u16::try_from(code).ok()?);
    let is_described: bool = match status {
        Status::Playing { phase, .. } => usize::from(phase) < board.phases.len(),
        Status::Over { ending, .. } => usize::from(ending) < board.endings.len(),
    };
    is_described.then_some(status)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tablas_rules::{Ending, Kind, OptionSpec, Phase, Player, Shape, SiteInfo, Zone};

    fn two_cells() -> Description {
        let mut board = Description::default();
        board.words = 1;
        board.sites = vec![SiteInfo::new("a1", 0.0, 0.0), SiteInfo::new("b1", 1.0, 0.0)];
        board.kinds = vec![Kind::owned(Player::White, "stone", Shape::Disc)];
        board.phases = vec![Phase::new("Whole turn", "place a stone")];
        board.endings = vec![Ending::new("full", "the row is full")];
        board
    }

    #[track_caller]
    fn assert_refused(spoil: fn(&mut Description), expected: &str) {
        let mut board: Description = two_cells();
        assert_eq!(description(&board), Ok(()));
        spoil(&mut board);
        assert_eq!(description(&board).unwrap_err().to_string(), expected);
    }

    #[test]
    fn a_description_has_counts_within_their_limits() {
        assert_refused(
            |board| board.words = 1025,
            "it describes 1025 words in a state; there must be 1 to 1024",
        );
        assert_refused(
            |board| board.kinds.clear(),
            "it describes 0 kinds of piece; there must be 1 to 255",
        );
        assert_refused(
            |board| board.endings.clear(),
            "it describes 0 endings; there must be 1 to 255",
        );
    }

    #[test]
    fn a_description_names_only_its_own_sites() {
        let unknown = "it gave site 2, and the board has 2";
        assert_refused(|board| board.sites[0].rests_on = vec![Site(2)], unknown);
        assert_refused(
            |board| board.zones = vec![Zone::new(Player::White, vec![Site(2)], vec![])],
            unknown,
        );

        let incomplete = "a symmetry does not list every site once";
        assert_refused(|board| board.symmetries = vec![vec![Site(1), Site(1)]], incomplete);
        assert_refused(|board| board.colour_swap = Some(vec![Site(0)]), incomplete);
    }

    #[test]
    fn a_description_can_be_drawn() {
        assert_refused(
            |board| board.sites[1].rests_on = vec![Site(0)],
            "b1 rests on a site that is not lower",
        );
        assert_refused(
            |board| board.sites[1].x = f32::NAN,
            "a coordinate is more than 200 cells from the origin",
        );
        let lift = |board: &mut Description| {
            board.sites[0].level = 1;
            board.sites[1].level = 1;
        };
        assert_refused(lift, "it describes no site on level 0");
    }

    #[test]
    fn a_setup_has_the_described_sites_kinds_and_phases() {
        let board: Description = two_cells();
        let of = |pieces: &[Option<u8>]| Setup::new(pieces.to_vec(), Player::White);
        let mut late: Setup = of(&[None, None]);
        late.phase = 1;

        assert_eq!(setup(&board, &of(&[Some(0), None])), Ok(()));
        for misfit in [of(&[None]), of(&[Some(1), None]), late] {
            assert_eq!(setup(&board, &misfit), Err(Misconduct::SetupDoesNotFit));
        }
    }

    #[test]
    fn a_status_has_a_described_index_and_sixteen_bits() {
        let board: Description = two_cells();
        assert_eq!(status(&board, 0x0003), Some(Status::won(Player::Black, 0)));
        for code in [0x0100, 0x0102, 0x1_0000] {
            assert_eq!(status(&board, code), None, "{code:#x}");
        }
    }

    #[test]
    fn a_manifest_has_plain_ids_and_defaults_that_are_allowed() {
        let refusal = |id: &str, default: i64| {
            let size = OptionSpec::integer("size", 2..=5, default, "");
            manifest(&Manifest::new(id, "Row", "1", vec![size]))
                .unwrap_err()
                .to_string()
        };
        assert_eq!(
            refusal("../row", 3),
            "`../row` is no id; use small letters, digits, `-` and `_`"
        );
        assert_eq!(refusal("row", 9), "the default of `size` is 9; it must be 2 to 5");
    }
}
