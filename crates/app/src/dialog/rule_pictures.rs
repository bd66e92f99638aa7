//! Diagrams for the rules of any variant, found by playing it. It runs in a chore.

use crate::board::TurnPicture;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Marks, is_bridged};
use tablas_loader::{Failure, Game, State, Turn};
use tablas_record::{Outcome, Situation};
use tablas_rules::{Description, LinkKind, Motion, Setup, SiteInfo, Status};
use tablas_text::{Message, message};

/// No more games than this are played, and no more turns listed in all of them together.
const MOST_GAMES: usize = 200;
const MOST_TURNS_LISTED: usize = 150_000;
const LONGEST_GAME: usize = 300;

/// On a board with levels, the turn that builds most is taken from so many, so that a small pile soon shows all.
const TURNS_TO_CHOOSE_FROM: usize = 12;

/// What a picture shows, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    Turn,
    Climb,
    Fall,
    Cut,
    /// By its index in the game's description.
    Ending(u8),
}

/// The start, a turn, what piles can do, and each ending that comes up. Of several examples, the earliest is taken.
pub(super) fn rule_pictures(variant: &Arc<Variant>) -> Result<Vec<TurnPicture>, Failure> {
    let mut search = ExampleSearch {
        variant,
        random: Rng::with_seed(0),
        turns_listed: 0,
        found: BTreeMap::new(),
    };
    for _ in 0..MOST_GAMES {
        search.play_a_game()?;
    }

    let setup: Setup = variant.game().setup(variant.start())?;
    let start = TurnPicture {
        caption: message!("app-picture-start", player = variant.side(setup.mover)),
        marks: Marks::default(),
        close_up: None,
        setup,
    };
    let examples = search.found.into_values().map(|(_, picture)| picture);
    Ok([start].into_iter().chain(examples).collect())
}

struct ExampleSearch<'a> {
    variant: &'a Arc<Variant>,
    random: Rng,
    turns_listed: usize,
    /// Each picture with the number of turns that led to it.
    found: BTreeMap<Topic, (usize, TurnPicture)>,
}

impl ExampleSearch<'_> {
    fn play_a_game(&mut self) -> Result<(), Failure> {
        let mut state: State = self.variant.start().clone();
        for depth in 0..LONGEST_GAME {
            if self.turns_listed > MOST_TURNS_LISTED {
                break;
            }
            let turns: Vec<Turn> = self.variant.game().turns(&state)?;
            self.turns_listed += turns.len();
            let Some(turn) = self.choose(&state, turns)? else { break };
            self.look_at(&state, &turn, depth)?;
            state = turn.after;
        }
        Ok(())
    }

    fn choose(&mut self, state: &State, mut turns: Vec<Turn>) -> Result<Option<Turn>, Failure> {
        let game: &Game = self.variant.game();
        self.random.shuffle(&mut turns);
        // A win is taken, so that the endings shown are those that a player would go for.
        let mover = game.status(state)?.mover();
        if let Some(win) = turns.iter().position(|turn| turn.status.winner() == mover) {
            return Ok(Some(turns.swap_remove(win)));
        }
        if !game.board().has_levels() {
            return Ok(turns.pop());
        }

        let mut best: Option<(f32, Turn)> = None;
        for turn in turns.into_iter().take(TURNS_TO_CHOOSE_FROM) {
            let motions: Vec<Motion> = game.main_motions(state, &turn.steps)?;
            let appeal: f32 = motions.iter().map(|&motion| building(game.board(), motion)).sum();
            if best.as_ref().is_none_or(|(most, _)| appeal > *most) {
                best = Some((appeal, turn));
            }
        }
        Ok(best.map(|(_, turn)| turn))
    }

    fn look_at(&mut self, before: &State, turn: &Turn, depth: usize) -> Result<(), Failure> {
        let game: &Game = self.variant.game();
        let board: &Description = game.board();
        let mut picture = TurnPicture::of(game, before, turn, Message::verbatim(""))?;
        let motions: Vec<Motion> = game.motions_with_falls(before, &turn.steps)?;
        let name: String = game.write_turn(before, &turn.steps)?;

        let raised = motions.first().map(|motion| &board.sites[motion.to.index()]);
        let raised: Option<&SiteInfo> = raised.filter(|site| site.level > 0);
        let mut links = picture.marks.overlay.links.iter();
        let cut =
            links.find(|link| link.kind == LinkKind::Cut && !is_bridged(board, &picture.setup, [link.from, link.to]));

        let (topic, caption): (Topic, Message) = if let Status::Over { ending, .. } = turn.status {
            let outcome: Option<Outcome> = Situation::new(self.variant.clone(), turn.after.clone())?.outcome();
            let outcome: Option<Message> = outcome.map(|outcome| outcome.message(self.variant));
            (Topic::Ending(ending), message!("app-picture-ending", outcome))
        } else if let Some(link) = cut {
            picture.close_up = Some(link.from);
            picture.marks.last.clear();
            let [one, other] = [link.from, link.to].map(|site| board.name(site));
            (Topic::Cut, message!("app-picture-cut", one, other))
        } else if motions.iter().skip(1).any(|motion| motion.descends(board)) {
            picture.close_up = motions[0].from;
            (Topic::Fall, message!("app-picture-fall", turn = name))
        } else if let Some(site) = raised {
            picture.close_up = Some(motions[0].to);
            let under: Vec<&str> = site.rests_on.iter().map(|&site| board.name(site)).collect();
            (Topic::Climb, message!("app-picture-climb", site = site.name, under))
        } else if depth > 0 {
            picture.setup = game.setup(before)?;
            picture.marks = Marks {
                overlay: game.overlay(&picture.setup, None)?,
                arrows: Arrow::along(&motions, 1.0).collect(),
                ..Marks::default()
            };
            (Topic::Turn, message!("app-picture-turn", turn = name))
        } else {
            return Ok(());
        };

        if self.found.get(&topic).is_none_or(|&(known, _)| depth < known) {
            picture.caption = caption;
            self.found.insert(topic, (depth, picture));
        }
        Ok(())
    }
}

/// How much a motion does for a pile: the higher it ends and the nearer the middle, the more.
fn building(board: &Description, motion: Motion) -> f32 {
    const WORTH_OF_A_LEVEL: f32 = 10.0;
    /// A new piece makes the pile larger, which one that is moved along the board does not.
    const WORTH_OF_A_NEW_PIECE: f32 = 3.0;

    let site: &SiteInfo = &board.sites[motion.to.index()];
    // The last site is the top of the tallest pile that there can be.
    let summit: &SiteInfo = &board.sites[board.sites.len() - 1];
    let new_piece: f32 = if motion.from.is_none() {
        WORTH_OF_A_NEW_PIECE
    } else {
        0.0
    };
    WORTH_OF_A_LEVEL * f32::from(site.level) + new_piece - (site.x - summit.x).hypot(site.y - summit.y)
}
