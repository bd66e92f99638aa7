//! One way to move or to place, compiled for one player.

use super::goals::{Umpire, Upheaval};
use super::position::{KindCode, StateLayout};
use super::rays::RayTable;
use super::step::PieceAction;
use super::tables::{CellShift, CellTable, TableCache};
use crate::compass::{Bearing, Compass};
use crate::geometry::Geometry;
use crate::rulebook::{
    Distance, Gait, Holding, MoveRule, PieceRule, PlacingRule, Proviso, Region, Rulebook, VictimFate, Victims,
};
use tablas_bits::Bits;
use tablas_plugin::Player;

pub(super) struct CompiledWay<B> {
    pub player: Player,
    /// The host's kind of the piece.
    pub kind: u8,
    pub code: KindCode,
    /// Every cell for the side of its piece, and none for the others.
    pub side_masks: [B; 3],
    pub reach: WayReach<B>,
    /// Every cell for a move, and none for a placing.
    pub lifts: B,
    pub starts: B,
    pub ends: B,
    pub onto: Holding,
    /// Whether it only ever puts its piece on an empty cell.
    pub is_quiet: bool,
    pub pushes: bool,
    pub strike: Option<Strike<B>>,
    pub around: Compass,
    /// Where its piece is promoted, and to what.
    pub promotion: Option<(B, KindCode)>,
    pub must_take: bool,
    pub compulsory: bool,
    pub again: bool,
    /// The tests of endings that may come to hold by it, in order.
    pub watched: Vec<usize>,
}

impl<B: Bits> CompiledWay<B> {
    pub fn is_placing(&self) -> bool {
        matches!(self.reach, WayReach::Placing(_))
    }

    /// The cell that the piece comes to, and the one that it leaves if it does.
    #[inline(always)]
    pub fn path(&self, action: PieceAction) -> B {
        B::at(action.to) | B::at(action.from) & self.lifts
    }
}

/// How the cells on which a way may end are found.
pub(super) enum WayReach<B> {
    Leaps(CellTable<B>),
    Along(LineReach<B>),
    Placing(PlacingReach<B>),
}

pub(super) struct LineReach<B> {
    pub directions: Compass,
    pub over: Holding,
    pub distance: Distance,
    /// Each cell's neighbours in those directions.
    pub first_cells: CellTable<B>,
    /// Present if all directions can be taken together, without a walk.
    pub rays: Option<RayTable<B>>,
}

pub(super) struct PlacingReach<B> {
    pub supply: Option<u32>,
    pub next_to: Option<Holding>,
    /// From each cell to the one above, if the piece falls.
    pub falls: Option<CellShift<B>>,
    pub seen_from_last: bool,
    /// The lines of sight, if they need no walk.
    pub rays: Option<RayTable<B>>,
    /// Present if the cells that bracket something can be found all at once.
    pub brackets: Option<BracketShifts<B>>,
}

impl<B> PlacingReach<B> {
    /// Whether the piece goes on any empty cell that the way's areas allow.
    pub fn is_unconditional(&self) -> bool {
        self.supply.is_none() && self.next_to.is_none() && self.falls.is_none() && !self.seen_from_last
    }
}

/// What a piece does to enemies once it has arrived.
pub(super) struct Strike<B> {
    pub fate: VictimFate,
    pub finder: VictimFinder<B>,
}

pub(super) enum VictimFinder<B> {
    Adjacent(CellTable<B>),
    /// With the lines, if they need no walk.
    Bracketed(Option<RayTable<B>>),
    Jumped,
}

/// The four axes side by side, so that the processor can shift along all of them at once.
pub(super) struct BracketShifts<B> {
    travel: [u32; 4],
    /// The cells from which a line goes on upwards along each axis; none, if brackets are not sought that way.
    rising: [B; 4],
    falling: [B; 4],
    /// The most enemies in one bracket.
    longest: u32,
}

impl<B: Bits> BracketShifts<B> {
    /// Lines are followed from an own piece to the empty cell, which is against the way `around` looks.
    fn new(geometry: &Geometry, around: Compass) -> BracketShifts<B> {
        let going = |bearing: Bearing| match around.reversed().has(bearing) {
            true => CellShift::<B>::inside(geometry, bearing).cells,
            false => B::NONE,
        };
        BracketShifts {
            travel: Bearing::RISING.map(|bearing| geometry.travel(bearing).unsigned_abs()),
            rising: Bearing::RISING.map(going),
            falling: Bearing::RISING.map(|bearing| going(bearing.opposite())),
            longest: geometry.width.max(geometry.height).saturating_sub(2),
        }
    }

    /// The cells from which a run of `enemy` leads to one of `own`.
    #[inline(always)]
    pub fn bracketing(&self, own: B, enemy: B) -> B {
        let mut up: [B; 4] = [B::NONE; 4];
        let mut down: [B; 4] = [B::NONE; 4];
        for _ in 0..self.longest {
            for axis in 0..4 {
                let by: u32 = self.travel[axis] % u64::BITS;
                up[axis] = (((own | up[axis]) & self.rising[axis]) << by) & enemy;
                down[axis] = (((own | down[axis]) & self.falling[axis]) >> by) & enemy;
            }
        }

        let mut beyond: B = B::NONE;
        for axis in 0..4 {
            let by: u32 = self.travel[axis] % u64::BITS;
            beyond |= ((up[axis] & self.rising[axis]) << by) | ((down[axis] & self.falling[axis]) >> by);
        }
        beyond
    }
}

/// The ways that some step offers. Those of one kind and player are together, with its moves in their order.
pub(super) fn compile_all<B: Bits>(
    rules: &Rulebook,
    layout: &StateLayout,
    goals: &Umpire<B>,
    cache: &mut TableCache<B>,
) -> Vec<CompiledWay<B>> {
    let mut ways: Vec<CompiledWay<B>> = Vec::new();
    for player in Player::BOTH {
        for (index, piece) in rules.pieces.iter().enumerate() {
            let Some(kind) = rules.kind_for(index, player) else {
                continue;
            };
            let mut compiler = WayCompiler {
                rules,
                layout,
                goals,
                cache: &mut *cache,
                player,
                piece,
                kind,
            };
            if rules.is_moved(index) {
                ways.extend(piece.moves.iter().map(|way| compiler.moving(way)));
            }
            if rules.is_placed(index) {
                ways.push(compiler.placing(&piece.placing));
            }
        }
    }
    ways
}

/// Compiles the ways of one kind of piece for one player.
struct WayCompiler<'a, B> {
    rules: &'a Rulebook,
    layout: &'a StateLayout,
    goals: &'a Umpire<B>,
    cache: &'a mut TableCache<B>,
    player: Player,
    piece: &'a PieceRule,
    kind: u8,
}

impl<B: Bits> WayCompiler<'_, B> {
    fn moving(&mut self, rule: &MoveRule) -> CompiledWay<B> {
        let reach: WayReach<B> = self.reach_of(rule);
        let mut upheaval: Upheaval = self.upheaval_of(&rule.proviso);
        upheaval.leaving.push(self.kind);
        upheaval.leaving.extend(self.kinds_among(rule.onto));
        if rule.pushes() {
            upheaval.arriving.extend(self.kinds_among(rule.onto));
        }

        let mut promotion: Option<(B, KindCode)> = None;
        if let Some(rule) = &self.piece.promotion
            && let Some(kind) = self.rules.kind_for(rule.to, self.player)
        {
            promotion = Some((rule.on.of(self.player).narrowed(), self.layout.code(kind)));
            upheaval.arriving.push(kind);
        }

        let plain: CompiledWay<B> = self.way(reach, &rule.proviso, &upheaval);
        CompiledWay {
            lifts: !B::NONE,
            starts: Region::or_everywhere(&rule.from, self.player).narrowed(),
            onto: rule.onto,
            is_quiet: plain.is_quiet && rule.onto == Holding::EMPTY && promotion.is_none(),
            pushes: rule.pushes(),
            promotion,
            again: rule.again,
            ..plain
        }
    }

    fn reach_of(&mut self, rule: &MoveRule) -> WayReach<B> {
        match rule.gait {
            Gait::Leaps(ref leaps) => WayReach::Leaps(self.cache.leaps(leaps)),
            Gait::Along {
                directions,
                over,
                distance,
                ..
            } => {
                let directions: Compass = directions.for_player(self.player);
                let is_simple: bool = matches!(distance, Distance::Exactly(1) | Distance::Any | Distance::Farthest);
                // The farthest stop is taken to be the last of an unbroken run.
                let has_gaps: bool = distance == Distance::Farthest && rule.onto.with(over) != rule.onto;
                let needs_walk: bool = !is_simple || has_gaps || rule.minds_its_path();
                WayReach::Along(LineReach {
                    directions,
                    over,
                    distance,
                    first_cells: self.cache.neighbours(directions),
                    rays: if needs_walk { None } else { self.cache.rays(directions) },
                })
            }
        }
    }

    fn placing(&mut self, rule: &PlacingRule) -> CompiledWay<B> {
        let geometry: Geometry = self.cache.geometry;
        let around: Compass = rule.proviso.around.for_player(self.player);
        let victims: Option<Victims> = rule.proviso.effect.map(|effect| effect.victims);
        let brackets_at_once: bool = victims == Some(Victims::Bracketed) && self.cache.allows_shortcuts();
        let reach = PlacingReach {
            supply: self.piece.supply,
            next_to: rule.next_to,
            falls: rule.falls.then(|| CellShift::inside(&geometry, Bearing::RISING[0])),
            seen_from_last: rule.seen_from_last,
            rays: rule.seen_from_last.then(|| self.cache.rays(around)).flatten(),
            brackets: brackets_at_once.then(|| BracketShifts::new(&geometry, around)),
        };
        let upheaval: Upheaval = self.upheaval_of(&rule.proviso);
        self.way(WayReach::Placing(reach), &rule.proviso, &upheaval)
    }

    /// A way that lifts no piece, and ends on an empty cell.
    fn way(&mut self, reach: WayReach<B>, proviso: &Proviso, upheaval: &Upheaval) -> CompiledWay<B> {
        let around: Compass = proviso.around.for_player(self.player);
        let strike: Option<Strike<B>> = proviso.effect.map(|effect| Strike {
            fate: effect.fate,
            finder: match effect.victims {
                Victims::Adjacent => VictimFinder::Adjacent(self.cache.neighbours(around)),
                Victims::Bracketed => VictimFinder::Bracketed(self.cache.rays(around)),
                Victims::Jumped => VictimFinder::Jumped,
            },
        });
        let code: KindCode = self.layout.code(self.kind);
        CompiledWay {
            player: self.player,
            kind: self.kind,
            code,
            side_masks: [0, 1, 2].map(|side| if side == code.side { !B::NONE } else { B::NONE }),
            reach,
            lifts: B::NONE,
            starts: !B::NONE,
            ends: proviso.ends(self.player).narrowed(),
            onto: Holding::EMPTY,
            is_quiet: strike.is_none(),
            pushes: false,
            strike,
            around,
            promotion: None,
            must_take: proviso.must_take,
            compulsory: proviso.compulsory,
            again: false,
            watched: self.goals.watched_after(self.player, upheaval),
        }
    }

    /// What changes as the piece arrives and has its effect.
    fn upheaval_of(&self, proviso: &Proviso) -> Upheaval {
        Upheaval {
            arriving: vec![self.kind],
            leaving: proviso.effect.map_or(Vec::new(), |_| self.kinds_among(Holding::ENEMY)),
        }
    }

    fn kinds_among(&self, contents: Holding) -> Vec<u8> {
        let is_among = |&kind: &u8| contents.has(Holding::of_piece(self.rules.kind(kind).owner, self.player));
        (0..self.rules.wall()).filter(is_among).collect()
    }
}
