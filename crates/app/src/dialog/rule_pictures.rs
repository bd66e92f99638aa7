//! Diagrams for the rules of any variant, found by playing it. It runs in a chore.

use super::close_up::close_in;
use crate::board::TurnPicture;
use fastrand::Rng;
use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::{Arrow, Marks, is_bridged};
use tablas_loader::{Failure, Game, State, Turn};
use tablas_record::{Outcome, Situation};
use tablas_rules::{Description, LinkKind, Motion, Setup, Site, SiteInfo, Status};
use tablas_text::{Message, message};

/// No more games than this are played, and no more turns listed in all of them together.
const MOST_GAMES: usize = 200;
const MOST_TURNS_LISTED: usize = 150_000;
const LONGEST_GAME: usize = 300;

/// On a board with levels, the turn that builds most is taken from so many, so that a small pile soon shows all.
const TURNS_TO_CHOOSE_FROM: usize = 12;

/// What a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Turn,
    /// Onto this site.
    Climb(Site),
    Fall,
    /// Between these two.
    Cut([Site; 2]),
    /// By its index in the game's description.
    Ending(u8),
}

impl Topic {
    /// Its place among the pictures. There is one picture for each.
    fn rank(self) -> usize {
        match self {
            Topic::Turn => 0,
            Topic::Climb(_) => 1,
            Topic::Fall => 2,
            Topic::Cut(_) => 3,
            Topic::Ending(index) => 4 + usize::from(index),
        }
    }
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
    let mut sentences: Vec<Message> = vec![message!("app-picture-start", player = variant.side(setup.mover))];
    if variant.game().board().zones.iter().any(|zone| !zone.sites.is_empty()) {
        sentences.push(message!("app-picture-goals"));
    }
    let start = TurnPicture {
        caption: Message::joined(" ", sentences),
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
    /// By the rank of its topic, each picture with the number of turns that led to it.
    found: BTreeMap<usize, (usize, TurnPicture)>,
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
        let played = PlayedTurn {
            variant: self.variant,
            before,
            turn,
            motions: game.motions_with_falls(before, &turn.steps)?,
        };
        let topic: Topic = played.topic()?;
        // The first turn would only show the start again.
        let is_telling: bool = depth > 0 || topic != Topic::Turn;
        if is_telling && self.found.get(&topic.rank()).is_none_or(|&(known, _)| depth < known) {
            self.found.insert(topic.rank(), (depth, played.picture(topic)?));
        }
        Ok(())
    }
}

/// A turn of a game that is played for its examples.
struct PlayedTurn<'a> {
    variant: &'a Arc<Variant>,
    before: &'a State,
    turn: &'a Turn,
    motions: Vec<Motion>,
}

impl PlayedTurn<'_> {
    /// The most remarkable thing that it shows.
    fn topic(&self) -> Result<Topic, Failure> {
        if let Status::Over { ending, .. } = self.turn.status {
            return Ok(Topic::Ending(ending));
        }
        let game: &Game = self.variant.game();
        let board: &Description = game.board();
        let Some((moved, following)) = self.motions.split_first().filter(|_| board.has_levels()) else {
            return Ok(Topic::Turn);
        };

        let setup: Setup = game.setup(&self.turn.after)?;
        let links = game.overlay(&setup, None)?.links.into_iter();
        let mut cuts = links
            .filter(|link| link.kind == LinkKind::Cut)
            .map(|link| [link.from, link.to]);
        Ok(match cuts.find(|&ends| !is_bridged(board, &setup, ends)) {
            Some(ends) => Topic::Cut(ends),
            None if following.iter().any(|motion| motion.descends(board)) => Topic::Fall,
            None if board.sites[moved.to.index()].level > 0 => Topic::Climb(moved.to),
            None => Topic::Turn,
        })
    }

    fn picture(&self, topic: Topic) -> Result<TurnPicture, Failure> {
        let game: &Game = self.variant.game();
        let mut picture = TurnPicture::of(game, self.before, self.turn, self.caption(topic)?)?;
        let moved = self
            .motions
            .iter()
            .flat_map(|motion| motion.from.into_iter().chain([motion.to]));
        match topic {
            Topic::Turn => {
                picture.setup = game.setup(self.before)?;
                picture.marks = Marks {
                    overlay: game.overlay(&picture.setup, None)?,
                    arrows: Arrow::along(&self.motions, 1.0).collect(),
                    ..Marks::default()
                };
            }
            Topic::Climb(_) | Topic::Fall => close_in(&mut picture, game.board(), &Vec::from_iter(moved)),
            Topic::Cut(ends) => {
                picture.marks.last.clear();
                close_in(&mut picture, game.board(), &ends);
            }
            Topic::Ending(_) => {}
        }
        Ok(picture)
    }

    fn caption(&self, topic: Topic) -> Result<Message, Failure> {
        let board: &Description = self.variant.game().board();
        let turn: String = self.variant.game().write_turn(self.before, &self.turn.steps)?;
        Ok(match topic {
            Topic::Turn => message!("app-picture-turn", turn),
            Topic::Climb(site) => {
                let supports = board.sites[site.index()].rests_on.iter();
                let under: Vec<&str> = supports.map(|&support| board.name(support)).collect();
                message!("app-picture-climb", site = board.name(site), under)
            }
            Topic::Fall => message!("app-picture-fall", turn),
            Topic::Cut([one, other]) => message!("app-picture-cut", one = board.name(one), other = board.name(other)),
            Topic::Ending(_) => {
                let outcome: Option<Outcome> = Situation::new(self.variant.clone(), self.turn.after.clone())?.outcome();
                message!(
                    "app-picture-ending",
                    outcome = outcome.map(|outcome| outcome.message(self.variant))
                )
            }
        })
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
