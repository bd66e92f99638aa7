//! A small board for each piece, which shows where it could go.
//!
//! The piece stands in the middle, among a few others, so that captures and jumps show too. The board is played by the
//! game's own machine, with the piece's ways freed from their areas.

use crate::describe::drawing;
use crate::geometry::{Geometry, Wrap};
use crate::looks;
use crate::machine::{Referee, StepAccount, compile};
use crate::names::Namer;
use crate::rulebook::{Consequence, Holding, PieceRule, Rulebook, STUCK, StepRule};
use tablas_plugin::{Illustration, OptionPath, Player, Setup, Site, Sketch};
use tablas_text::{Message, message};

const SIDE: u32 = 7;
const MIDDLE: u32 = SIDE * SIDE / 2;

/// Who stands around the middle, by files to the right and ranks forward. All are on lines of a hex grid too.
const BYSTANDERS: [([i32; 2], Holding); 6] = [
    ([1, 1], Holding::ENEMY),
    ([0, 2], Holding::ENEMY),
    ([-1, 0], Holding::ENEMY),
    ([2, 0], Holding::OWN),
    ([-2, -2], Holding::OWN),
    ([0, -2], Holding::SHARED),
];

pub(super) fn illustrations(namer: Namer<'_>) -> Vec<Illustration> {
    let mut illustrations: Vec<Illustration> = Vec::new();
    for (index, piece) in namer.rules.pieces.iter().enumerate() {
        let path = OptionPath::of(["pieces", &piece.name]);
        let mut add = |key: &str, step: StepRule, caption: Message| {
            let sketch: Option<Sketch> = sketch(namer, index, step);
            illustrations
                .extend(sketch.map(|sketch| Illustration::new(path.key(key), sketch, namer.voice.say(&caption))));
        };
        if !piece.moves.is_empty() {
            add(
                "moves",
                step(vec![index], Vec::new()),
                message!("grid-illustration-moves"),
            );
        }
        add(
            "placed",
            step(Vec::new(), vec![index]),
            message!("grid-illustration-placing"),
        );
    }
    illustrations
}

fn step(moved: Vec<usize>, placed: Vec<usize>) -> StepRule {
    StepRule {
        moved,
        placed,
        if_stuck: Some(Consequence::Lose),
        reason: STUCK.to_owned(),
    }
}

/// The board on which `shown` is due, with its ends marked. A piece without a letter has none.
fn sketch(namer: Namer<'_>, piece: usize, shown: StepRule) -> Option<Sketch> {
    let rules: &Rulebook = namer.rules;
    let (mover, kind) = Player::BOTH
        .into_iter()
        .find_map(|player| Some((player, rules.kind_for(piece, player)?)))?;
    let geometry = Geometry::whole(SIDE, SIDE, rules.geometry.tiling, Wrap::None);

    let shows_a_move: bool = !shown.moved.is_empty();

    // The step that is shown comes second, after one that ended in the middle.
    let mut setup = Setup::new(bystanders(rules, &geometry, mover, kind), mover);
    setup.phase = 1;
    setup.focus = Some(geometry.site(MIDDLE));
    let small = Rulebook {
        geometry,
        start: setup.clone(),
        areas: Vec::new(),
        pieces: rules.pieces.iter().map(unconfined).collect(),
        kinds: rules.kinds.clone(),
        steps: vec![step(Vec::new(), Vec::new()), shown],
        endings: Vec::new(),
    };

    let referee: Box<dyn Referee> = compile(&small);
    let state: Vec<u64> = referee.state_of(&small, &setup)?;
    let steps = referee
        .listed(&state)
        .into_iter()
        .filter_map(|step| referee.account(&state, step));
    let of_the_middle = steps.filter(|step: &StepAccount| step.from.is_none_or(|from| from == MIDDLE));
    let ends: Vec<Site> = of_the_middle.map(|step| geometry.site(step.to)).collect();

    let mut sketch = Sketch::new(
        drawing(Namer { rules: &small, ..namer }),
        Setup::new(setup.pieces, mover),
    );
    sketch.board.labels.clear();
    sketch.board.kinds = looks::kinds(namer);
    sketch.setup.focus = setup.focus.filter(|_| shows_a_move);
    sketch.marked = ends;
    Some(sketch)
}

/// The piece of `kind` in the middle, and those around it that the game has.
fn bystanders(rules: &Rulebook, geometry: &Geometry, mover: Player, kind: u8) -> Vec<Option<u8>> {
    let mut pieces: Vec<Option<u8>> = vec![None; geometry.area() as usize];
    pieces[MIDDLE as usize] = Some(kind);
    for (offset, contents) in BYSTANDERS {
        let is_meant = |&other: &u8| Holding::of_piece(rules.kind(other).owner, mover) == contents;
        let offset: [i32; 2] = if mover == Player::White {
            offset
        } else {
            offset.map(|cells| -cells)
        };
        if let Some(cell) = geometry.beyond(MIDDLE, offset) {
            pieces[cell as usize] = (0..rules.wall()).find(is_meant);
        }
    }
    pieces
}

/// The piece without what depends on the game's own board, and with none of its ways hiding the others.
fn unconfined(piece: &PieceRule) -> PieceRule {
    let mut piece: PieceRule = piece.clone();
    piece.supply = None;
    piece.promotion = None;
    for way in &mut piece.moves {
        way.from = None;
    }
    for proviso in piece
        .moves
        .iter_mut()
        .map(|way| &mut way.proviso)
        .chain([&mut piece.placing.proviso])
    {
        proviso.to = None;
        proviso.not_to = None;
        proviso.compulsory = false;
    }
    piece
}
