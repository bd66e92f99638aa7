//! The rules as `docs/rules.md` words them, ball by ball, with no bitboards and no short cuts.

use crate::sites::Coordinates;
use std::collections::BTreeMap;
use tablas_plugin::{Glance, Options, Player, Setup, Status};

/// Level, rank and file, so that points sort as sites do.
type PlainPoint = [i64; 3];

const CONNECTION: u8 = 0;
const NO_MOVES: u8 = 1;
const BLOCKED: u8 = 2;

/// The pieces of a position, by kind, and who is to move.
#[derive(Clone)]
pub(super) struct PlainPosition {
    pieces: BTreeMap<PlainPoint, u8>,
    mover: Player,
}

pub(super) struct PlainRules {
    options: Options,
    points: Vec<PlainPoint>,
}

impl PlainPosition {
    fn has_ball(&self, point: PlainPoint) -> bool {
        self.pieces.get(&point).is_some_and(|&kind| kind != BLOCKED)
    }

    fn balls_of(&self, player: Player) -> Vec<PlainPoint> {
        let own = self.pieces.iter().filter(|(_, kind)| **kind == player as u8);
        own.map(|(&point, _)| point).collect()
    }

    fn balls_on(&self, point: PlainPoint) -> Vec<PlainPoint> {
        let resting = corners(point, 1).into_iter();
        resting.filter(|&above| self.has_ball(above)).collect()
    }

    /// The ball on `from` and those that drop, unless two rest on it.
    fn column(&self, from: PlainPoint) -> Option<Vec<PlainPoint>> {
        let mut column: Vec<PlainPoint> = vec![from];
        loop {
            match self.balls_on(column[column.len() - 1])[..] {
                [] => return Some(column),
                [only] => column.push(only),
                _ => return None,
            }
        }
    }

    fn handed_over(&self) -> PlainPosition {
        PlainPosition {
            pieces: self.pieces.clone(),
            mover: self.mover.other(),
        }
    }
}

impl PlainRules {
    pub fn new(options: Options) -> PlainRules {
        let number = |name: &str| options.integer(name).unwrap();
        let mut points: Vec<PlainPoint> = Vec::new();
        for level in 0..number("levels") {
            for rank in 0..number("height") - level {
                points.extend((0..number("width") - level).map(|file| [level, rank, file]));
            }
        }
        PlainRules { options, points }
    }

    pub fn position(&self, setup: &Setup) -> PlainPosition {
        assert_eq!(setup.pieces.len(), self.points.len());
        let sites = self.points.iter().zip(&setup.pieces);
        PlainPosition {
            pieces: sites.filter_map(|(&point, &piece)| Some((point, piece?))).collect(),
            mover: setup.mover,
        }
    }

    pub fn setup(&self, position: &PlainPosition) -> Setup {
        let pieces = self.points.iter().map(|point| position.pieces.get(point).copied());
        Setup::new(pieces.collect(), position.mover)
    }

    /// Every turn by its name, with the position after it.
    pub fn turns(&self, position: &PlainPosition) -> BTreeMap<String, PlainPosition> {
        let mut turns: BTreeMap<String, PlainPosition> = BTreeMap::new();
        self.add_placements(position, &mut turns);
        self.add_swap(position, &mut turns);
        for from in position.balls_of(position.mover) {
            self.add_moves(position, from, &mut turns);
        }
        turns
    }

    pub fn status(&self, position: &PlainPosition) -> Status {
        let mover: Player = position.mover;
        let wins_at_once: bool = self.options.choice("win").unwrap() == "at-once";
        if wins_at_once && self.is_connected(position, mover.other()) {
            Status::won(mover.other(), CONNECTION)
        } else if self.is_connected(position, mover) {
            Status::won(mover, CONNECTION)
        } else if self.turns(position).is_empty() {
            Status::won(mover.other(), NO_MOVES)
        } else {
            Status::turn_of(mover)
        }
    }

    pub fn glance(&self, position: &PlainPosition) -> Glance {
        let wins = |after: &PlainPosition| match self.status(after).winner() {
            Some(winner) => winner == position.mover,
            None => self.is_doomed(after),
        };
        if self.is_doomed(position) {
            Glance::LossOnTheSpot
        } else if self.turns(position).values().any(wins) {
            Glance::WinInOne
        } else {
            Glance::Open
        }
    }

    fn is_doomed(&self, position: &PlainPosition) -> bool {
        let loses = |after: &PlainPosition| self.status(after).winner() == Some(position.mover.other());
        self.turns(position).values().all(loses)
    }

    fn add_placements(&self, position: &PlainPosition, turns: &mut BTreeMap<String, PlainPosition>) {
        let supply: i64 = self.options.integer(&format!("{}_balls", position.mover.id())).unwrap();
        if supply != 0 && position.balls_of(position.mover).len() as i64 >= supply {
            return;
        }
        for &hole in &self.points {
            if hole[0] == 0 && !position.pieces.contains_key(&hole) {
                let mut after: PlainPosition = position.handed_over();
                after.pieces.insert(hole, position.mover as u8);
                turns.insert(name(hole), after);
            }
        }
    }

    fn add_swap(&self, position: &PlainPosition, turns: &mut BTreeMap<String, PlainPosition>) {
        let counts: [usize; 2] = Player::BOTH.map(|player| position.balls_of(player).len());
        if !self.options.flag("swap").unwrap() || position.mover != Player::White || counts != [0, 1] {
            return;
        }
        let mut after: PlainPosition = position.handed_over();
        after.pieces.clear();
        for (&[level, rank, file], &kind) in &position.pieces {
            let kind: u8 = if kind == BLOCKED { BLOCKED } else { Player::White as u8 };
            after.pieces.insert([level, file, rank], kind);
        }
        turns.insert("swap".to_owned(), after);
    }

    fn add_moves(&self, position: &PlainPosition, from: PlainPoint, turns: &mut BTreeMap<String, PlainPosition>) {
        let Some(column) = position.column(from) else { return };
        let mut group: Vec<PlainPoint> = self.group(position, vec![from]);
        group.retain(|ball| !column.contains(ball));

        let is_firm = |under: &PlainPoint| position.has_ball(*under) && !column.contains(under);
        for &to in &self.points {
            let is_open: bool =
                !position.pieces.contains_key(&to) && (to[0] == 0 || corners(to, -1).iter().all(is_firm));
            if !is_open || !neighbours(to).any(|point| group.contains(&point)) {
                continue;
            }
            let mut after: PlainPosition = position.handed_over();
            after.pieces.remove(&from);
            for pair in column.windows(2) {
                let dropping: u8 = after.pieces.remove(&pair[1]).unwrap();
                after.pieces.insert(pair[0], dropping);
            }
            after.pieces.insert(to, position.mover as u8);
            turns.insert(format!("{}-{}", name(from), name(to)), after);
        }
    }

    /// Whether two points that touch are linked.
    fn is_linked(&self, position: &PlainPosition, ball: PlainPoint, other: PlainPoint) -> bool {
        if position.pieces.get(&ball) != position.pieces.get(&other) {
            return false;
        }
        let is_buried = |[level, rank, file]: PlainPoint| position.has_ball([level + 2, rank - 1, file - 1]);
        let mut on_both: Vec<PlainPoint> = position.balls_on(ball);
        on_both.retain(|above| corners(other, 1).contains(above));
        let is_overlaid: bool = is_buried(ball) || is_buried(other) || on_both.len() == 2;
        !(is_overlaid && self.options.flag("cuts").unwrap())
    }

    /// All that links reach from these balls.
    fn group(&self, position: &PlainPosition, mut group: Vec<PlainPoint>) -> Vec<PlainPoint> {
        let mut unvisited: Vec<PlainPoint> = group.clone();
        while let Some(ball) = unvisited.pop() {
            for other in neighbours(ball) {
                if !group.contains(&other) && self.is_linked(position, ball, other) {
                    group.push(other);
                    unvisited.push(other);
                }
            }
        }
        group
    }

    fn is_connected(&self, position: &PlainPosition, player: Player) -> bool {
        let (axis, option) = match player {
            Player::White => (2, "width"),
            Player::Black => (1, "height"),
        };
        let last: i64 = self.options.integer(option).unwrap() - 1;
        let mut on_near_edge: Vec<PlainPoint> = position.balls_of(player);
        on_near_edge.retain(|ball| ball[0] == 0 && ball[axis] == 0);
        let reached: Vec<PlainPoint> = self.group(position, on_near_edge);
        reached.iter().any(|ball| ball[0] == 0 && ball[axis] == last)
    }
}

/// The four points that touch this one from above, if `rise` is 1, or from below, if it is -1.
fn corners([level, rank, file]: PlainPoint, rise: i64) -> [PlainPoint; 4] {
    [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[up, across]| [level + rise, rank - rise * up, file - rise * across])
}

/// The points that touch this one, whether or not they are sites.
fn neighbours(point: PlainPoint) -> impl Iterator<Item = PlainPoint> {
    let [level, rank, file] = point;
    let beside = [[0, 1], [0, -1], [1, 0], [-1, 0]].map(|[up, across]| [level, rank + up, file + across]);
    [beside, corners(point, 1), corners(point, -1)].into_iter().flatten()
}

fn name(point: PlainPoint) -> String {
    let [level, rank, file] = point.map(|number| number as u32);
    Coordinates { level, file, rank }.to_string()
}
