//! What must hold of the data that a plugin returns, before the host indexes with it.

use tablas_rules::{Description, Manifest, Setup, Site};

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

pub(crate) fn manifest(manifest: &Manifest) -> Result<(), String> {
    let word = |id: &str| !id.is_empty() && id.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
    for id in manifest.options.iter().map(|option| &option.name).chain([&manifest.id]) {
        require(word(id), || {
            format!("`{id}` is no id; use small letters, digits, `-` and `_`")
        })?;
    }
    manifest.options.iter().try_for_each(|option| {
        let sane = option.domain.contains(&option.default);
        require(sane, || {
            format!(
                "the default of `{}` is {}; it must be {}",
                option.name, option.default, option.domain
            )
        })
    })
}

pub(crate) fn description(board: &Description) -> Result<(), String> {
    let counts = [
        ("words in a state", board.words, 1024),
        ("sites", board.sites.len(), 10_000),
        ("kinds of piece", board.kinds.len(), 255),
        ("phases", board.phases.len(), 255),
        ("endings", board.endings.len(), 255),
    ];
    for (what, count, most) in counts {
        require((1..=most).contains(&count), || {
            format!("it describes {count} {what}; there must be 1 to {most}")
        })?;
    }
    for site in &board.sites {
        sites(board, &site.rests_on)?;
        let below = site
            .rests_on
            .iter()
            .all(|under| board.sites[under.index()].level < site.level);
        require(below, || format!("{} rests on a site that is not lower", site.name))?;
    }
    let edges = board.zones.iter().flat_map(|zone| zone.edge.iter().copied());
    let points = board
        .sites
        .iter()
        .map(|site| [site.x, site.y])
        .chain(board.labels.iter().map(|at| [at.x, at.y]));
    let near = points
        .chain(edges)
        .flatten()
        .all(|coordinate| coordinate.abs() <= 200.0);
    require(near, || {
        "a coordinate is more than 200 cells from the origin".to_owned()
    })?;
    board.zones.iter().try_for_each(|zone| sites(board, &zone.sites))?;
    board.symmetries.iter().chain(&board.colour_swap).try_for_each(|image| {
        let mut sorted: Vec<usize> = image.iter().map(|site| site.index()).collect();
        sorted.sort_unstable();
        require(sorted.into_iter().eq(0..board.sites.len()), || {
            "a symmetry does not list every site once".to_owned()
        })
    })
}

pub(crate) fn sites<'a>(board: &Description, sites: impl IntoIterator<Item = &'a Site>) -> Result<(), String> {
    let count = board.sites.len();
    sites.into_iter().try_for_each(|site| {
        require(site.index() < count, || {
            format!("it gave site {}, and the board has {count}", site.0)
        })
    })
}

pub(crate) fn setup(board: &Description, setup: &Setup) -> Result<(), String> {
    let fits = setup.pieces.len() == board.sites.len()
        && setup
            .pieces
            .iter()
            .flatten()
            .all(|&kind| usize::from(kind) < board.kinds.len())
        && usize::from(setup.phase) < board.phases.len();
    require(fits, || {
        "a setup does not match the described sites, kinds and phases".to_owned()
    })
}
