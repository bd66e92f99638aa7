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
        board
            .zones
            .extend(own.flat_map(|goal| zones_of(geometry, player, goal, opponents)));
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

/// A side of the rectangle.
#[derive(Clone, Copy)]
struct Flank<'a> {
    geometry: &'a Geometry,
    /// 0 for the first or the last file, and 1 for the first or the last rank.
    axis: usize,
    is_last: bool,
}

impl Flank<'_> {
    /// Left, right, bottom and top.
    fn all(geometry: &Geometry) -> [Flank<'_>; 4] {
        [(0, false), (0, true), (1, false), (1, true)].map(|(axis, is_last)| Flank {
            geometry,
            axis,
            is_last,
        })
    }

    /// The number of its file or rank.
    fn number(self) -> i32 {
        let last: [i32; 2] = self.geometry.coordinates(self.geometry.area() - 1);
        if self.is_last { last[self.axis] } else { 0 }
    }

    fn cells(self) -> CellSet {
        self.geometry.cells_where(|place| place[self.axis] == self.number()) & self.geometry.cells
    }

    /// How far along it a cell is.
    fn place_of(self, cell: u32) -> i32 {
        self.geometry.coordinates(cell)[1 - self.axis]
    }

    /// A line just outside some of its cells, from the first to the last.
    fn line_along(self, cells: CellSet) -> Option<[[f32; 2]; 2]> {
        let gap: f32 = match self.geometry.tiling {
            Tiling::Square => SQUARE_RIM,
            Tiling::Hex => HEX_RIM,
        };
        let outwards: f32 = if self.is_last { gap } else { -gap };
        let is_whole_side: bool = cells == self.cells() && self.geometry.cells.count() == self.geometry.area();
        let [before, after]: [f32; 2] = match self.geometry.tiling {
            Tiling::Square => [HALF_CELL; 2],
            // The sides of a rhombus reach further, to meet.
            Tiling::Hex if is_whole_side => [HEX_RIM; 2],
            // Files slant, which would carry a shorter line off to one side of its cells.
            Tiling::Hex => [HALF_CELL * (1.0 - outwards), HALF_CELL * (1.0 + outwards)],
        };

        let outside: f32 = self.number() as f32 + outwards;
        let end = |along: f32| {
            centre(
                self.geometry,
                if self.axis == 0 {
                    [outside, along]
                } else {
                    [along, outside]
                },
            )
        };
        let from: i32 = self.place_of(cells.indices().next()?);
        let to: i32 = self.place_of(cells.indices().last()?);
        Some([end(from as f32 - before), end(to as f32 + after)])
    }

    /// Some of its cells, in unbroken runs.
    fn runs(self, cells: CellSet) -> Vec<CellSet> {
        let cells: Vec<u32> = cells.indices().collect();
        let runs = cells.chunk_by(|&one, &next| self.place_of(one) + 1 == self.place_of(next));
        runs.map(|run| CellSet::of(run.iter().copied())).collect()
    }
}

/// How many of [`Flank::all`], from the first, are joined in pairs.
fn joined_flanks(geometry: &Geometry) -> usize {
    match geometry.wrap {
        Wrap::None => 0,
        Wrap::Sides => 2,
        Wrap::Both => 4,
    }
}

fn seams(geometry: &Geometry) -> Vec<Seam> {
    let line = |flank: Flank<'_>| flank.line_along(flank.cells());
    let flanks: [Flank<'_>; 4] = Flank::all(geometry);
    let pairs = flanks[..joined_flanks(geometry)].chunks(2);
    pairs
        .filter_map(|pair| Some(Seam::new(line(pair[0])?, line(pair[1])?)))
        .collect()
}

/// A goal, without the cells that it has in common with the opponent's. If it lies along a side of the board, a line
/// there shows it even under pieces. A side that is joined has a seam instead.
fn zones_of(geometry: &Geometry, player: Player, goal: CellSet, opponents: CellSet) -> Vec<Zone> {
    let goal: CellSet = goal & geometry.cells;
    let zone = |cells: CellSet, line: Option<[[f32; 2]; 2]>| {
        Zone::new(
            player,
            geometry.sites(cells & !opponents),
            line.map_or(Vec::new(), Vec::from),
        )
    };
    let mut free_flanks = Flank::all(geometry).into_iter().skip(joined_flanks(geometry));
    match free_flanks.rfind(|flank| goal & flank.cells() == goal) {
        Some(flank) => flank
            .runs(goal)
            .into_iter()
            .map(|run| zone(run, flank.line_along(run)))
            .collect(),
        None => vec![zone(goal, None)],
    }
}

/// The areas by which `player` can win. The cells of a draw are both players' goal.
fn goals_of(rules: &Rulebook, player: Player) -> Vec<CellSet> {
    let mut goals: Vec<CellSet> = Vec::new();
    for ending in &rules.endings {
        let holders = Player::BOTH
            .into_iter()
            .filter(|&holder| ending.can_hold_for(holder) && !rules.kinds_counted_by(ending, holder).is_empty());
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
