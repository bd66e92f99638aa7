//! The promise of the extension `wording/1`: that nothing changes but the words.

use super::breach::{Breach, require};
use super::description;
use super::promise::Promise;
use crate::checks::DescriptionCounts;
use crate::game::Game;
use crate::handle::Opening;
use crate::keys::{ManifestKey, alternative_id};
use crate::plugin::LoadedPlugin;
use crate::reply::TextReading;
use crate::state::State;
use crate::turn::Turn;
use crate::words::WordedGame;
use fastrand::Rng;
use serde::de::DeserializeOwned;
use tablas_plugin::abi::Query;
use tablas_rules::{Description, Domain, Fault, Gesture, GivenName, Options, Player, Setup, Site, Step, Wording};
use tablas_text::Language;

/// So many positions of one random game are put to each worded game.
const POSITIONS_COMPARED: usize = 4;

/// The words of the manifest are all for options and choices that it has.
pub(super) fn check_manifest(plugin: &LoadedPlugin, language: Language) -> Result<(), Breach> {
    let options = plugin.manifest().options.iter().map(ManifestKey::option);
    let keys: Vec<ManifestKey<'_>> = options.flat_map(ManifestKey::with_all_inner).collect();
    for (option, words) in &plugin.wording().manifest_words(language)?.options {
        let key: Option<&ManifestKey<'_>> = keys.iter().find(|key| key.dotted_name() == option);
        let is_known: bool = key.is_some_and(|key| words.choices.keys().all(|word| offers(&key.spec.domain, word)));
        require(is_known, Promise::WordedKnownOption { option: option.clone() })?;
    }
    Ok(())
}

/// Whether a form would show a label for `word` among the values of `domain`.
fn offers(domain: &Domain, word: &str) -> bool {
    match domain {
        Domain::Choice { values } => values.iter().any(|value| value == word),
        Domain::List { item: inner, .. } | Domain::Named { entry: inner, .. } => offers(inner, word),
        Domain::Either { domains } => domains
            .iter()
            .any(|each| alternative_id(each) == word || offers(each, word)),
        _ => false,
    }
}

/// Options that are refused in English are refused in this language too.
pub(super) fn check_refusal(plugin: &LoadedPlugin, options: &Options, language: Language) -> Result<(), Breach> {
    let opening: Option<Opening> = plugin.wording().open(options, &Wording::new(language.tag()))?;
    require(
        !matches!(opening, Some(Opening::Opened { .. })),
        Promise::WordedOpensAlike,
    )
}

/// Tries the game in this language, with its own names and with a made-up name for everything.
pub(super) fn check_game(game: &Game, start: &[u64], language: Language, seed: u64) -> Result<(), Breach> {
    for wording in [
        Wording::new(language.tag()),
        renaming_everything(game.board(), language),
    ] {
        let Some(worded) = open(game, &wording)? else {
            return Ok(());
        };
        let pair = WordingPair { game, worded };
        pair.check_description()?;
        pair.check_play(start, &mut Rng::with_seed(seed))?;
    }
    Ok(())
}

fn renaming_everything(board: &Description, language: Language) -> Wording {
    let mut wording = Wording::new(language.tag());
    for kind in &board.kinds {
        wording
            .pieces
            .insert(kind.id.clone(), GivenName::new(format!("<{}>", kind.id)));
    }
    for player in Player::BOTH {
        wording
            .sides
            .insert(player, GivenName::new(format!("[{}]", player.id())));
    }
    wording
}

fn open(game: &Game, wording: &Wording) -> Result<Option<WordedGame>, Breach> {
    match game.plugin().wording().open(game.options(), wording)? {
        None => Ok(None),
        Some(Opening::Opened { handle, options }) if options == *game.options() => {
            Ok(Some(WordedGame::new(handle, DescriptionCounts::of(game.board()))?))
        }
        Some(_) => Err(Promise::WordedOpensAlike.into()),
    }
}

/// A game, and the same game in other words.
struct WordingPair<'a> {
    game: &'a Game,
    worded: WordedGame,
}

impl WordingPair<'_> {
    fn check_description(&self) -> Result<(), Breach> {
        let is_same: bool = without_text(self.game.board()) == without_text(self.worded.board());
        require(is_same, Promise::WordedSameDescription)?;
        description::check_texts(self.worded.board())
    }

    fn check_play(&self, start: &[u64], rng: &mut Rng) -> Result<(), Breach> {
        let mut state = State::from(start);
        for _ in 0..POSITIONS_COMPARED {
            self.check_setup(&self.game.setup(&state)?, rng)?;
            let Some(turn) = rng.choice(self.game.turns(&state)?) else {
                break;
            };
            self.check_turn(&state, &turn)?;
            self.check_gestures(&state, rng)?;
            state = turn.after;
        }
        Ok(())
    }

    fn check_setup(&self, setup: &Setup, rng: &mut Rng) -> Result<(), Breach> {
        let write = Query::WritePosition { setup: setup.clone() };
        require(self.agree(&write, |text: String| text)?, Promise::WordedSameNotation)?;

        for text in [self.game.write_setup(setup)?, String::new()] {
            let read = Query::ReadPosition { text };
            require(
                self.agree(&read, TextReading::<Setup>::accepted)?,
                Promise::WordedSameNotation,
            )?;
        }

        // A board that is filled at random, with the other side to move, is likely to have faults of every sort.
        let kind_count = self.game.board().kinds.len() as u8;
        let mut scrambled: Setup = setup.clone();
        for piece in &mut scrambled.pieces {
            *piece = if rng.bool() { Some(rng.u8(..kind_count)) } else { None };
        }
        scrambled.mover = setup.mover.other();
        let validate = Query::Validate { setup: scrambled };
        require(self.agree(&validate, sites_at_fault)?, Promise::WordedSameFaults)
    }

    fn check_turn(&self, state: &[u64], turn: &Turn) -> Result<(), Breach> {
        let write = Query::WriteTurn {
            state: state.to_vec(),
            steps: turn.steps.clone(),
        };
        require(self.agree(&write, |name: String| name)?, Promise::WordedSameNotation)?;

        for text in [self.game.write_turn(state, &turn.steps)?, String::new()] {
            let read = Query::ReadTurn {
                state: state.to_vec(),
                text,
            };
            require(
                self.agree(&read, TextReading::<Vec<Step>>::accepted)?,
                Promise::WordedSameNotation,
            )?;
        }
        Ok(())
    }

    fn check_gestures(&self, state: &[u64], rng: &mut Rng) -> Result<(), Breach> {
        let mut steps: Vec<Step> = Vec::new();
        self.game.steps(state, &mut steps)?;
        let gestures = Query::Gestures {
            state: state.to_vec(),
            steps,
        };
        require(self.agree(&gestures, without_labels)?, Promise::WordedSameGestures)?;

        let any_site = Site(rng.usize(..self.game.board().sites.len()) as u16);
        self.worded.ask::<String>(&Query::WhyNot {
            state: state.to_vec(),
            clicks: vec![any_site],
        })?;
        Ok(())
    }

    /// Whether both give the same answer to `query`, once `essence` has taken the words out of it.
    fn agree<T: DeserializeOwned, E: PartialEq>(&self, query: &Query, essence: fn(T) -> E) -> Result<bool, Breach> {
        let plain: T = self.game.handle().ask(query)?;
        let worded: T = self.worded.ask(query)?;
        Ok(essence(plain) == essence(worded))
    }
}

fn without_text(board: &Description) -> Description {
    let mut board: Description = board.clone();
    for kind in &mut board.kinds {
        kind.name.clear();
        kind.plural = None;
        kind.gender = None;
    }
    for ending in &mut board.endings {
        ending.text.clear();
    }
    // These are all text, and their counts are checked already.
    board.phases.clear();
    board.rules.clear();
    board
}

fn without_labels(mut gestures: Vec<Gesture>) -> Vec<Gesture> {
    for label in gestures.iter_mut().filter_map(|gesture| gesture.label.as_mut()) {
        label.clear();
    }
    gestures
}

fn sites_at_fault(validation: Result<State, Vec<Fault>>) -> Result<State, Vec<Vec<Site>>> {
    validation.map_err(|faults| faults.into_iter().map(|fault| fault.sites).collect())
}
