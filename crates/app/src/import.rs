//! Games that come from outside: pasted, typed, or in another program's file.

use crate::question::{Misfit, Question};
use crate::{App, Mode};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::{MEGABYTE, Source};
use tablas_record::{Document, Fit, MOST_MEGABYTES, Record, Replay, Transcript};

/// Whether a text may be turns to go on with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrival {
    Pasted,
    Opened,
}

impl App {
    /// Takes pasted or typed text: turns, a position or a whole record. Text that is none of them changes nothing.
    pub fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(format!("the text is too long; the limit is {MOST_MEGABYTES} MB"));
        }
        let source = Source::new("the pasted text", text);
        if self.mode == Mode::Edit && (self.editor.variant().game().read_setup(text).is_ok() || !is_a_game(&source)) {
            return self.editor.retype(text.trim().to_owned());
        }
        match Document::of(&source).map_err(|problem| problem.to_string())? {
            Document::Transcript => self.import(&source, Arrival::Pasted),
            Document::Game => self.open_game(&source, None),
            Document::Variant => Err("this is the text of a variant; paste it into the text under Invent".to_owned()),
            Document::Puzzles => {
                Err("this is the text of a puzzle set; save it as a .toml file and open that".to_owned())
            }
        }
    }

    pub(crate) fn import(&mut self, source: &Source, arrival: Arrival) -> Result<(), String> {
        let games: Vec<Transcript> = Transcript::read_all(source).map_err(|problem| problem.to_string())?;
        if let [only] = &games[..] {
            return self.take_transcript(only, arrival);
        }
        self.question = Some(Question::WhichGame(games));
        Ok(())
    }

    /// Opens one of the games of a record.
    pub fn open_transcript(&mut self, transcript: &Transcript) -> Result<(), String> {
        self.take_transcript(transcript, Arrival::Opened)
    }

    /// Plays a transcript through, and says whether it goes on with the game in the player.
    fn replay(&self, transcript: &Transcript, arrival: Arrival) -> Result<(Replay, bool), String> {
        let current: &Record = self.play.game.record();
        let variant: &Arc<Variant> = current.variant();
        let from_start = || Record::at_start(variant).map(|blank| transcript.replay(&blank));
        if arrival == Arrival::Opened {
            return Ok((from_start()?, false));
        }
        let is_whole: bool = transcript.is_whole_game();
        let begins_again: bool = is_whole && current.end().depth() > 0;
        let replay: Replay = if begins_again {
            transcript.replay(&Record::new(
                variant.clone(),
                current.node(Record::START).turn().after.clone(),
            )?)
        } else {
            transcript.replay(current)
        };
        // The game in the player may have begun from a position that has nothing to do with this one.
        if is_whole && replay.problem().is_some() {
            let other: Replay = from_start()?;
            if other.played() > replay.played() {
                return Ok((other, false));
            }
        }
        let goes_on: bool = !begins_again && !replay.states_start();
        Ok((replay, goes_on))
    }

    fn take_transcript(&mut self, transcript: &Transcript, arrival: Arrival) -> Result<(), String> {
        let (replay, goes_on) = self.replay(transcript, arrival)?;
        let current: &Record = self.play.game.record();
        let is_whole: bool = arrival == Arrival::Opened || transcript.is_whole_game();
        let problem: Option<String> = replay.problem().map(|problem| problem.message().to_string());
        if let Some(why) = transcript
            .disagreement(&self.catalog, current.variant())
            .map(|why| why.to_string())
            .or(problem)
        {
            let mut fitting: Vec<Record> = transcript
                .fitting(&self.catalog)
                .into_iter()
                .map(Fit::into_record)
                .collect();
            fitting.retain(|game| is_whole || is_likely_meant(game, current, &replay));
            let replaces_with_part: bool = !goes_on && replay.played() > 0 && !current.is_blank();
            if !fitting.is_empty() || replaces_with_part || replay.problem().is_none() {
                self.question = Some(Question::WhichVariant(Box::new(Misfit {
                    why,
                    fitting,
                    as_it_is: replay,
                })));
                return Ok(());
            }
        }
        if goes_on && !self.adds_nothing(&replay) {
            let result: Result<(), String> = shortcomings(&replay);
            let answers: bool = replay.played() == 1 && !is_whole;
            self.mode = Mode::Play;
            self.play.go_on_with(replay.into_record(), answers)?;
            return result;
        }
        self.open_replay(replay)
    }

    fn adds_nothing(&self, replay: &Replay) -> bool {
        let [old, new] = [self.play.game.record(), replay.record()];
        let has_words: bool = old.here().comment() != new.here().comment() || old.here().marks() != new.here().marks();
        replay.played() == 0 && (replay.problem().is_some() || !(has_words || old.details() != new.details()))
    }

    /// Puts as much of a record in the player as could be played. A position with faults goes to the editor.
    pub fn open_replay(&mut self, replay: Replay) -> Result<(), String> {
        let result: Result<(), String> = shortcomings(&replay);
        if let Some(setup) = replay.faulty_setup() {
            self.mode = Mode::Edit;
            self.editor.load(replay.record().variant(), setup.clone())?;
        } else if replay.played() > 0 || (replay.states_start() && replay.problem().is_none()) {
            self.open_record(replay.into_record())?;
        } else if result.is_ok() {
            return Err("there is no turn and no position in it".to_owned());
        }
        result
    }

    /// Shows a game in the player.
    pub fn open_record(&mut self, record: Record) -> Result<(), String> {
        self.mode = Mode::Play;
        self.begin(record)
    }
}

fn is_a_game(source: &Source) -> bool {
    match Document::of(source) {
        Ok(Document::Transcript) => {
            Transcript::read_all(source).is_ok_and(|games| games.iter().any(Transcript::is_whole_game))
        }
        kind => kind == Ok(Document::Game),
    }
}

/// Whether text without numbers or tags was meant as `game`, and is not a slip in the `current` one.
fn is_likely_meant(game: &Record, current: &Record, replay: &Replay) -> bool {
    if game.end().depth() == 0 {
        return replay.faulty_setup().is_none();
    }
    let is_another_game: bool = !Arc::ptr_eq(game.variant().game().plugin(), current.variant().game().plugin());
    game.end().depth() > 1 && (is_another_game || current.is_blank())
}

fn shortcomings(replay: &Replay) -> Result<(), String> {
    match replay.problem() {
        // One line of text is in sight already, and needs no excerpt.
        Some(problem) if problem.line().is_none_or(|line| line == 1) => Err(problem.message().to_string()),
        Some(problem) => Err(problem.to_string()),
        None => replay
            .contradiction()
            .map_or(Ok(()), |why| Err(tablas_text::Say::message(&why).to_string())),
    }
}
