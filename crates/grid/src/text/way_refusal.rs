//! Why one way to move or to place does not lead to a cell.

use crate::compass::{Bearing, Compass, DirectionWord};
use crate::geometry::{CellSet, Geometry};
use crate::names::{Namer, one_of_contents};
use crate::prose::{directions, distance};
use crate::rulebook::{Distance, Gait, Holding, MoveRule, Occupant, PieceRule, Proviso};
use tablas_bits::Bits;
use tablas_plugin::{Player, Setup};
use tablas_text::{Message, message};

/// What a way fails at, in the order in which a player would think of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RefusalStage {
    Start,
    Direction,
    Distance,
    Path,
    End,
    Taking,
}

pub(super) struct WayRefusal {
    stage: RefusalStage,
    reason: Message,
}

impl WayRefusal {
    pub fn new(stage: RefusalStage, reason: Message) -> WayRefusal {
        WayRefusal { stage, reason }
    }

    pub fn stage(&self) -> RefusalStage {
        self.stage
    }

    pub fn into_reason(self) -> Message {
        self.reason
    }
}

/// One try at a move along a line.
struct LineTry<'a> {
    piece: Message,
    way: &'a MoveRule,
    is_only_way: bool,
    over: Holding,
    distance: Distance,
    from: u32,
    to: u32,
}

/// Judges ways by the cells alone. What they would take, and what is compulsory, is not its concern.
pub(super) struct WayJudge<'a> {
    namer: Namer<'a>,
    occupants: Vec<Occupant>,
    mover: Player,
}

impl<'a> WayJudge<'a> {
    pub fn new(namer: Namer<'a>, setup: &Setup) -> WayJudge<'a> {
        WayJudge {
            namer,
            occupants: namer.rules.occupants(setup),
            mover: setup.mover,
        }
    }

    pub fn occupant(&self, cell: u32) -> Occupant {
        self.occupants[cell as usize]
    }

    /// Why a piece of `kind` cannot be placed on an empty cell. `last` is where the turn's last step ended.
    pub fn refuse_placing(&self, kind: u8, on: u32, last: Option<u32>) -> Option<WayRefusal> {
        let rule: &PieceRule = self.namer.rules.piece_of(kind);
        let around: Compass = rule.placing.proviso.around.for_player(self.mover);
        let piece: Message = self.namer.kind(kind);
        let cell: String = self.name(on);

        let on_board: usize = self
            .occupants
            .iter()
            .filter(|&&each| each == Occupant::Piece(kind))
            .count();
        if let Some(supply) = rule.supply.filter(|&supply| on_board >= supply as usize) {
            return Some(WayRefusal::new(
                RefusalStage::Start,
                message!("grid-supply-used", piece, supply),
            ));
        }

        let below: Option<u32> = self.geometry().next(on, Bearing::RISING[0].opposite());
        let is_near = |contents: Holding| {
            self.geometry()
                .neighbours(on, around)
                .indices()
                .any(|near| self.holds(near, contents))
        };
        let sees = |from: u32| {
            let mut lines = around.bearings().map(|bearing| self.geometry().line(from, bearing));
            lines.any(|line| {
                line.take_while(|&next| self.holds(next, Holding::EMPTY))
                    .any(|next| next == on)
            })
        };
        let reason: Message = if rule.placing.falls && below.is_some_and(|below| self.holds(below, Holding::EMPTY)) {
            message!("grid-would-fall", piece, cell)
        } else if let Some(contents) = rule.placing.next_to.filter(|&contents| !is_near(contents)) {
            message!("grid-not-next-to", cell, contents = one_of_contents(contents))
        } else if rule.placing.seen_from_last && !last.is_some_and(sees) {
            message!("grid-out-of-sight", cell, last = last.map(|last| self.name(last)))
        } else {
            return self.refuse_end(&piece, &rule.placing.proviso, on);
        };
        Some(WayRefusal::new(RefusalStage::Path, reason))
    }

    /// Why `way` does not take the piece of `kind` from one cell to another.
    pub fn refuse_move(&self, kind: u8, way: &MoveRule, from: u32, to: u32) -> Option<WayRefusal> {
        let piece: Message = self.namer.kind(kind);
        if let Some(starts) = way.from.as_ref().filter(|starts| !starts.of(self.mover).has(from)) {
            let reason: Message = message!("grid-wrong-start", piece, areas = self.namer.region(starts));
            return Some(WayRefusal::new(RefusalStage::Start, reason));
        }

        let on_the_way: Option<WayRefusal> = match way.gait {
            Gait::Leaps(ref leaps) if !self.geometry().leaps_from(from, leaps).has(to) => {
                let reason: Message = message!("grid-no-leap", piece, from = self.name(from), to = self.name(to));
                Some(WayRefusal::new(RefusalStage::Direction, reason))
            }
            Gait::Leaps(_) => self.refuse_stop(&piece, way.onto, to),
            Gait::Along {
                directions,
                over,
                distance,
                ..
            } => {
                let piece: Message = piece.clone();
                let is_only_way: bool = self.namer.rules.piece_of(kind).moves.len() == 1;
                self.refuse_lines(
                    &LineTry {
                        piece,
                        way,
                        is_only_way,
                        over,
                        distance,
                        from,
                        to,
                    },
                    directions,
                )
            }
        };
        on_the_way.or_else(|| self.refuse_end(&piece, &way.proviso, to))
    }

    /// Round a wrap, several directions may lead to the cell. If any of them will do, there is no refusal.
    fn refuse_lines(&self, line: &LineTry<'_>, compass: Compass) -> Option<WayRefusal> {
        let geometry: &Geometry = self.geometry();
        let bearings = compass.for_player(self.mover).bearings();
        let leading = bearings.filter(|&bearing| geometry.line(line.from, bearing).any(|cell| cell == line.to));
        let refusals: Option<Vec<WayRefusal>> = leading.map(|bearing| self.refuse_line(line, bearing)).collect();

        refusals?.into_iter().max_by_key(WayRefusal::stage).or_else(|| {
            let [from, to] = [line.from, line.to].map(|cell| self.name(cell));
            let piece: &Message = &line.piece;
            let reason: Message = if !line.is_only_way {
                message!("grid-wrong-direction", piece, from, to)
            } else if DirectionWord::All.compass(geometry.tiling) == Some(compass) {
                message!("grid-only-lines", piece, from, to)
            } else {
                let directions: Message = directions(compass, geometry.tiling);
                message!("grid-only-directions", piece, from, to, directions)
            };
            Some(WayRefusal::new(RefusalStage::Direction, reason))
        })
    }

    fn refuse_line(&self, line: &LineTry<'_>, bearing: Bearing) -> Option<WayRefusal> {
        let piece: &Message = &line.piece;
        let cells: Vec<u32> = self.geometry().line(line.from, bearing).collect();
        let place: usize = cells.iter().position(|&cell| cell == line.to)?;

        let wanted: Option<u32> = match line.distance {
            Distance::Exactly(count) => Some(count),
            Distance::PiecesOnLine => Some(self.pieces_on_line(line.from, bearing)),
            Distance::Any | Distance::Farthest => None,
        };
        if let Some(count) = wanted.filter(|&count| count as usize != place + 1) {
            let reason: Message = match line.distance {
                Distance::PiecesOnLine => message!("grid-wrong-count-on-line", piece, count),
                _ => message!("grid-wrong-distance", piece, distance = distance(line.distance)),
            };
            return Some(WayRefusal::new(RefusalStage::Distance, reason));
        }

        if let Some(&obstacle) = cells[..place].iter().find(|&&cell| !self.holds(cell, line.over)) {
            let cell: String = self.name(obstacle);
            let reason: Message = match self.occupant(obstacle) {
                Occupant::Empty => message!("grid-nothing-to-jump", piece, cell),
                _ => message!("grid-blocked", cell),
            };
            return Some(WayRefusal::new(RefusalStage::Path, reason));
        }

        let cannot_push = |place: usize| {
            let has_room: bool = cells
                .get(place + 1)
                .is_some_and(|&next| self.holds(next, Holding::EMPTY));
            line.way.pushes() && !self.holds(cells[place], Holding::EMPTY) && !has_room
        };
        if let Some(refusal) = self.refuse_stop(piece, line.way.onto, line.to) {
            return Some(refusal);
        }
        if cannot_push(place) {
            return Some(WayRefusal::new(
                RefusalStage::End,
                message!("grid-cannot-push", cell = self.name(line.to)),
            ));
        }

        let further = (place + 1..cells.len()).take_while(|&next| self.holds(cells[next - 1], line.over));
        let farthest: usize = further
            .filter(|&next| self.holds(cells[next], line.way.onto) && !cannot_push(next))
            .last()?;
        let reason: Message = message!("grid-must-go-on", piece, cell = self.name(cells[farthest]));
        (line.distance == Distance::Farthest).then(|| WayRefusal::new(RefusalStage::End, reason))
    }

    fn pieces_on_line(&self, from: u32, bearing: Bearing) -> u32 {
        let is_open = |cell: &u32| matches!(self.occupant(*cell), Occupant::Empty | Occupant::Piece(_));
        let lines = [bearing, bearing.opposite()].map(|way| self.geometry().line(from, way).take_while(is_open));
        let pieces = lines
            .into_iter()
            .flatten()
            .filter(|&cell| !self.holds(cell, Holding::EMPTY));
        CellSet::of(pieces).count() + 1
    }

    fn refuse_stop(&self, piece: &Message, onto: Holding, to: u32) -> Option<WayRefusal> {
        if self.holds(to, onto) {
            return None;
        }
        let reason: Message = message!(
            "grid-cannot-stop",
            piece,
            cell = self.name(to),
            contents = one_of_contents(onto)
        );
        Some(WayRefusal::new(RefusalStage::End, reason))
    }

    fn refuse_end(&self, piece: &Message, proviso: &Proviso, on: u32) -> Option<WayRefusal> {
        let cell: String = self.name(on);
        let reason: Message = match (&proviso.to, &proviso.not_to) {
            (Some(to), _) if !to.of(self.mover).has(on) => {
                message!("grid-must-end-on", piece, areas = self.namer.region(to))
            }
            (_, Some(to)) if to.of(self.mover).has(on) => {
                message!("grid-may-not-end-on", piece, cell, areas = self.namer.region(to))
            }
            _ => return None,
        };
        Some(WayRefusal::new(RefusalStage::End, reason))
    }

    fn holds(&self, cell: u32, contents: Holding) -> bool {
        match self.occupant(cell) {
            Occupant::Missing | Occupant::Wall => false,
            Occupant::Empty => contents.has(Holding::EMPTY),
            Occupant::Piece(kind) => contents.has(Holding::of_piece(self.namer.rules.kind(kind).owner, self.mover)),
        }
    }

    fn geometry(&self) -> &'a Geometry {
        &self.namer.rules.geometry
    }

    fn name(&self, cell: u32) -> String {
        self.geometry().name(cell)
    }
}
