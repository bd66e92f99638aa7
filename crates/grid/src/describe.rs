//! The board as data for the host to draw.

use crate::compass::Tiling;
use crate::geometry::{CellSet, Geometry, Wrap};
use crate::looks;
use crate::names::Namer;
use crate::rulebook::{Consequence, Criterion, EndingRule, Region, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::{Cell, Description, Ending, Label, Phase, Player, Seam, SiteInfo, Zone, grid};

/// How far apart the ranks of a hex grid are: half the root of 3.
const HEX_RANK_GAP: f32 = 0.866_025_4;

// Distances from the centres of the outer cells, in files or ranks.
const HALF_CELL: f32 = 0.5;
const SQUARE_RIM: f32 = 0.56;
const HEX_RIM: f32 = 0.76;
const SQUARE_LABELS: f32 = 0.84;
const HEX_LABELS: f32 = 1.12;

/// What is needed to draw the board and its pieces, with the least else that a description must have.
pub(crate) fn drawing(namer: Namer<'_>) -> Description {
    let rules: &Rulebook = namer.rules;
    let geometry: &Geometry = &rules.geometry;
    let mut board = Description::default();
    board.words = 1;
    board.sites = geometry.cells.indices().map(|cell| site(geometry, cell)).collect();
    board.cell = match geometry.tiling {
        Tiling::Square => Cell::Square,
        Tiling::Hex => Cell::Hexagon,
    };
    board.labels = labels(geometry);
    board.kinds = looks::kinds(namer);
    board.seams = seams(geometry);
    board.phases = vec![Phase::new("", "")];
    board.endings = vec![Ending::new("", "")];

    let goals: [Vec<CellSet>; 2] = Player::BOTH.map(|player| goals_of(rules, player));
    let [whites, blacks] = goals.each_ref().map(|goals| union(goals.iter().copied()));
    for (player, goals) in Player::BOTH.into_iter().zip(goals) {
        let opponents: CellSet = [blacks, whites][player.index()];
        let own = goals.into_iter().filter(|&goal| (goal & !opponents).any());
        let zone = |goal: CellSet| Zone::new(player, geometry.sites(goal & !opponents), rim_along(geometry, goal));
        board.zones.extend(own.map(zone));
    }
    board.landmarks = geometry.sites(whites & blacks | other_areas(rules) & !(whites | blacks));
    board
}

fn union(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold(CellSet::NONE, |all, set| all | set)
}

/// The centre of the cell on a file and a rank, which need not be whole numbers.
fn centre(geometry: &Geometry, [file, rank]: [f32; 2]) -> [f32; 2] {
    match geometry.tiling {
        Tiling::Square => [file, rank],
        Tiling::Hex => [
            file + HALF_CELL * (geometry.height as f32 - 1.0 - rank),
            HEX_RANK_GAP * rank,
        ],
    }
}

fn site(geometry: &Geometry, cell: u32) -> SiteInfo {
    let [x, y] = centre(geometry, geometry.coordinates(cell).map(|number| number as f32));
    SiteInfo::new(geometry.name(cell), x, y)
}

/// On a hex grid each label stands by the first cell of its file or rank, so that they follow a hexagon's outline.
fn labels(geometry: &Geometry) -> Vec<Label> {
    let mut labels: Vec<Label> = grid::labels(geometry.width as usize, geometry.height as usize, SQUARE_LABELS);
    if geometry.tiling == Tiling::Square {
        return labels;
    }

    let places = || geometry.cells.indices().map(|cell| geometry.coordinates(cell));
    let by_file = (0..geometry.width as i32).map(|file| {
        let [_, rank] = places().find(|place| place[0] == file)?;
        Some([file as f32, rank as f32 - HEX_LABELS])
    });
    let by_rank = (0..geometry.height as i32).map(|rank| {
        let [file, _] = places().find(|place| place[1] == rank)?;
        Some([file as f32 - HEX_LABELS, rank as f32])
    });
    let mut places = by_file.chain(by_rank);
    labels.retain_mut(|label| {
        let Some(place) = places.next().flatten() else {
            return false;
        };
        [label.x, label.y] = centre(geometry, place);
        true
    });
    labels
}

/// A side of the rectangle: its cells, and a line just outside them.
struct Flank {
    cells: CellSet,
    line: [[f32; 2]; 2],
}

/// Left, right, bottom and top.
fn flanks(geometry: &Geometry) -> [Flank; 4] {
    let (gap, overhang) = match geometry.tiling {
        Tiling::Square => (SQUARE_RIM, HALF_CELL),
        Tiling::Hex => (HEX_RIM, HEX_RIM),
    };
    let last: [i32; 2] = geometry.coordinates(geometry.area() - 1);
    let flank = |axis: usize, is_far: bool| -> Flank {
        let number: i32 = if is_far { last[axis] } else { 0 };
        let outside: f32 = number as f32 + if is_far { gap } else { -gap };
        let end = |along: f32| centre(geometry, if axis == 0 { [outside, along] } else { [along, outside] });

        // The line is no longer than the cells that the board has on that side.
        let cells: CellSet = geometry.cells_where(|place| place[axis] == number) & geometry.cells;
        let places = || cells.indices().map(|cell| geometry.coordinates(cell)[1 - axis]);
        let from: i32 = places().min().unwrap_or(0);
        let to: i32 = places().max().unwrap_or(last[1 - axis]);
        Flank {
            cells,
            line: [end(from as f32 - overhang), end(to as f32 + overhang)],
        }
    };
    [flank(0, false), flank(0, true), flank(1, false), flank(1, true)]
}

fn seams(geometry: &Geometry) -> Vec<Seam> {
    let [left, right, bottom, top] = flanks(geometry).map(|flank| flank.line);
    match geometry.wrap {
        Wrap::None => Vec::new(),
        Wrap::Sides => vec![Seam::new(left, right)],
        Wrap::Both => vec![Seam::new(left, right), Seam::new(bottom, top)],
    }
}

/// The line along a side of the board, if `goal` is just that side. A side that is joined has a seam instead.
fn rim_along(geometry: &Geometry, goal: CellSet) -> Vec<[f32; 2]> {
    let joined_flanks: usize = 2 * seams(geometry).len();
    let mut free_flanks = flanks(geometry).into_iter().skip(joined_flanks);
    let found: Option<Flank> = free_flanks.find(|flank| flank.cells == goal & geometry.cells);
    found.map_or(Vec::new(), |flank| flank.line.to_vec())
}

/// The areas by which `player` can win. The cells of a draw are both players' goal.
fn goals_of(rules: &Rulebook, player: Player) -> Vec<CellSet> {
    let mut goals: Vec<CellSet> = Vec::new();
    for ending in &rules.endings {
        let holders = Player::BOTH.into_iter().filter(|&holder| ending.can_hold_for(holder));
        for holder in holders {
            let is_for_player: bool = match ending.result {
                Consequence::Win => holder == player,
                Consequence::Lose => holder != player,
                Consequence::Draw => true,
            };
            let areas = areas_of(ending).into_iter().filter(|_| is_for_player);
            goals.extend(areas.map(|area| area.of(holder)));
        }
    }
    goals.sort_unstable();
    goals.dedup();
    goals
}

fn areas_of(ending: &EndingRule) -> Vec<&Region> {
    match &ending.criterion {
        Criterion::Joins(areas) => areas.iter().collect(),
        _ => ending.on.iter().collect(),
    }
}

/// The cells of the areas that the author has drawn, and that some rule names.
fn other_areas(rules: &Rulebook) -> CellSet {
    let areas = rules.areas.iter().enumerate();
    let drawn = areas.filter(|&(index, area)| !area.is_home_ranks && rules.uses_area(index));
    union(drawn.flat_map(|(_, area)| area.parts))
}
