//! The ways to turn or mirror the board under which the rules stay the same.
//!
//! Each way to map the grid onto itself is tried. What the rules say of cells and directions is written down as it
//! looks after the mapping, and compared with how it looks without: for the same player, or for the other.

use crate::compass::{Bearing, Compass};
use crate::geometry::{CellSet, Geometry};
use crate::rulebook::{Consequence, Criterion, EndingRule, Figure, Gait, PieceRule, Proviso, Region, Rulebook};
use tablas_bits::Bits;
use tablas_plugin::{Player, Site};

/// The host's two kinds of symmetry: for each, where every site goes.
#[derive(Default)]
pub(crate) struct GameSymmetries {
    pub plain: Vec<Vec<Site>>,
    pub colour_swap: Option<Vec<Site>>,
}

pub(crate) fn symmetries(rules: &Rulebook) -> GameSymmetries {
    let mut found = GameSymmetries::default();
    // Round a ring, two directions lead to the same cell. Which of them counts is not the same in a mirror.
    if rules.geometry.wraps() && rules.moves_in_play().any(|way| way.minds_its_path()) {
        return found;
    }

    let mappings: Vec<BoardMapping> = BoardMapping::all_of(rules);
    let Some(identity) = mappings.first() else { return found };
    let as_they_are: [RulesImage; 2] = Player::BOTH.map(|player| identity.image(rules, player));
    let has_both_colours = |piece: usize| {
        Player::BOTH
            .iter()
            .all(|&player| rules.kind_for(piece, player).is_some())
    };
    let sides_are_alike: bool = (0..rules.pieces.len()).all(has_both_colours);

    for mapping in &mappings {
        let [white, black] = Player::BOTH.map(|player| mapping.image(rules, player));
        if mapping.matrix != IDENTITY && white == as_they_are[0] && black == as_they_are[1] {
            found.plain.push(mapping.sites(&rules.geometry));
        }
        if found.colour_swap.is_none() && sides_are_alike && white == as_they_are[1] && black == as_they_are[0] {
            found.colour_swap = Some(mapping.sites(&rules.geometry));
        }
    }
    found
}

/// How files and ranks become files and ranks.
type Matrix = [[i32; 2]; 2];

const IDENTITY: Matrix = [[1, 0], [0, 1]];

fn apply(matrix: Matrix, [file, rank]: [i32; 2]) -> [i32; 2] {
    matrix.map(|[by_file, by_rank]| by_file * file + by_rank * rank)
}

/// All that one player's rules say of cells and directions.
#[derive(Default, PartialEq, Eq)]
struct RulesImage {
    /// Of the pieces' ways, in their order.
    cells: Vec<CellSet>,
    directions: Vec<Compass>,
    /// Sorted, since it is no matter which ending of a result holds.
    endings: Vec<EndingImage>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EndingImage {
    result: Consequence,
    pieces: Option<Vec<usize>>,
    /// The name of the test, and its number.
    test: (&'static str, u32),
    on: CellSet,
    directions: Compass,
    /// The areas to join, or the places of a shape; sorted.
    sets: Vec<CellSet>,
}

/// One way to map the board's cells onto themselves that keeps their neighbours.
struct BoardMapping {
    matrix: Matrix,
    /// The cells that the board has.
    cells: CellSet,
    /// Where each cell of the rectangle goes, if the board has it.
    images: Vec<u32>,
}

impl BoardMapping {
    /// The identity first, and then those that keep the ranks level.
    fn all_of(rules: &Rulebook) -> Vec<BoardMapping> {
        let numbers: [i32; 3] = [1, 0, -1];
        let rows: Vec<[i32; 2]> = numbers.iter().flat_map(|&a| numbers.map(|b| [a, b])).collect();
        let mut matrices: Vec<Matrix> = rows.iter().flat_map(|&a| rows.iter().map(move |&b| [a, b])).collect();
        matrices.sort_by_key(|&matrix| (matrix != IDENTITY, matrix[1][0] != 0));

        let mut mappings: Vec<BoardMapping> = Vec::new();
        for matrix in matrices {
            if let Some(mapping) = BoardMapping::new(matrix, &rules.geometry)
                && (!rules.geometry.wraps() || mapping.keeps_the_wraps(rules))
            {
                mappings.push(mapping);
            }
        }
        mappings
    }

    fn new(matrix: Matrix, geometry: &Geometry) -> Option<BoardMapping> {
        let all: Compass = geometry.tiling.compass();
        if turned(matrix, all) != all {
            return None;
        }

        // The image is slid so that its lowest file and rank are the board's.
        let places = || geometry.cells.indices().map(|cell| geometry.coordinates(cell));
        let slide = |axis: usize| -> Option<i32> {
            let lowest: i32 = places().map(|place| place[axis]).min()?;
            Some(lowest - places().map(|place| apply(matrix, place)[axis]).min()?)
        };
        let [right, up] = [slide(0)?, slide(1)?];

        let mut images: Vec<u32> = vec![0; geometry.area() as usize];
        for cell in geometry.cells.indices() {
            let [file, rank] = apply(matrix, geometry.coordinates(cell));
            let image: Option<u32> = geometry.cell_at([file + right, rank + up]);
            images[cell as usize] = image.filter(|&image| geometry.cells.has(image))?;
        }
        Some(BoardMapping {
            matrix,
            cells: geometry.cells,
            images,
        })
    }

    fn keeps_the_wraps(&self, rules: &Rulebook) -> bool {
        let geometry: &Geometry = &rules.geometry;
        let keeps_neighbours = |cell: u32| {
            geometry.tiling.compass().bearings().all(|bearing| {
                let one = Compass::of([bearing]);
                let there: CellSet = geometry.neighbours(self.images[cell as usize], self.directions(one));
                self.of(geometry.neighbours(cell, one)) == there & self.cells
            })
        };
        // A leap crosses missing cells, and so feels the whole rectangle.
        let leaps: bool = rules.moves_in_play().any(|way| matches!(way.gait, Gait::Leaps(_)));
        let is_whole: bool = self.cells.count() == geometry.area();
        let keeps_the_axes: bool = self.matrix[1][0] == 0;
        (!leaps || is_whole || keeps_the_axes) && self.cells.indices().all(keeps_neighbours)
    }

    fn of(&self, cells: CellSet) -> CellSet {
        CellSet::of((cells & self.cells).indices().map(|cell| self.images[cell as usize]))
    }

    /// The same, and quick for all the cells, which is what most rules allow.
    fn of_region(&self, cells: CellSet) -> CellSet {
        if cells & self.cells == self.cells {
            self.cells
        } else {
            self.of(cells)
        }
    }

    fn directions(&self, compass: Compass) -> Compass {
        turned(self.matrix, compass)
    }

    fn sites(&self, geometry: &Geometry) -> Vec<Site> {
        self.cells
            .indices()
            .map(|cell| geometry.site(self.images[cell as usize]))
            .collect()
    }

    fn image(&self, rules: &Rulebook, player: Player) -> RulesImage {
        let mut image = RulesImage::default();
        for piece in &rules.pieces {
            self.add_piece(piece, player, &mut image);
        }
        let endings = rules.endings.iter().filter(|ending| ending.can_hold_for(player));
        image.endings = endings
            .map(|ending| self.ending(ending, player, &rules.geometry))
            .collect();
        image.endings.sort_unstable();
        image
    }

    fn add_piece(&self, piece: &PieceRule, player: Player, image: &mut RulesImage) {
        let mut provisos: Vec<&Proviso> = vec![&piece.placing.proviso];
        for way in &piece.moves {
            provisos.push(&way.proviso);
            image
                .cells
                .push(self.of_region(Region::or_everywhere(&way.from, player)));
            if let Gait::Along { directions, .. } = way.gait {
                image.directions.push(self.directions(directions.for_player(player)));
            }
        }
        for proviso in provisos {
            image.cells.push(self.of_region(proviso.ends(player)));
            image
                .directions
                .push(self.directions(proviso.around.for_player(player)));
        }
        if let Some(promotion) = &piece.promotion {
            image.cells.push(self.of(promotion.on.of(player)));
        }
        if piece.placing.falls {
            image
                .directions
                .push(self.directions(Compass::of([Bearing::RISING[0]])));
        }
    }

    fn ending(&self, ending: &EndingRule, player: Player, geometry: &Geometry) -> EndingImage {
        let mut sets: Vec<CellSet> = match &ending.criterion {
            Criterion::Joins(areas) => areas.iter().map(|area| self.of(area.of(player))).collect(),
            Criterion::Shape(figure) => places_of(figure, geometry).map(|place| self.of(place)).collect(),
            // The opponent's pieces are counted too, on the opponent's cells.
            Criterion::Most => vec![self.of_region(Region::or_everywhere(&ending.on, player.other()))],
            _ => Vec::new(),
        };
        sets.sort_unstable();
        EndingImage {
            result: ending.result,
            pieces: ending.pieces.clone(),
            test: match ending.criterion {
                Criterion::AtLeast(count) => ("at_least", count),
                Criterion::AtMost(count) => ("at_most", count),
                Criterion::Line(count) => ("line", count),
                Criterion::Shape(_) => ("shape", 0),
                Criterion::Joins(_) => ("joins", 0),
                Criterion::OneGroup => ("one_group", 0),
                Criterion::Most => ("most", 0),
            },
            on: self.of_region(Region::or_everywhere(&ending.on, player)),
            directions: self.directions(ending.directions),
            sets,
        }
    }
}

/// The directions that these become. One that becomes no direction is left out.
fn turned(matrix: Matrix, compass: Compass) -> Compass {
    let image = |bearing: Bearing| Bearing::all().find(|other| other.offset() == apply(matrix, bearing.offset()));
    Compass::of(compass.bearings().filter_map(image))
}

/// Each set of the board's cells that would make up the figure.
fn places_of(figure: &Figure, geometry: &Geometry) -> impl Iterator<Item = CellSet> {
    let at = move |anchor: u32| {
        CellSet::of(
            figure
                .spots
                .iter()
                .map(|[file, rank]| anchor + rank * geometry.width + file),
        )
    };
    let places = geometry.anchors(figure.size).indices().map(at);
    places.filter(|&place| place & geometry.cells == place)
}
