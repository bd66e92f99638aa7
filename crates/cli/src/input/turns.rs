//! `--play`, which takes any text that the window takes by pasting.

use crate::error::CommandError;
use crate::terminal::console::Console;
use std::path::Path;
use tablas_catalog::Catalog;
use tablas_files::{Problem, Source};
use tablas_record::{Document, Fit, Node, Record, Replay, Transcript, read_game};
use tablas_text::{Message, Say, message};

/// Reads turns that go on from a game, unless they give a start of their own.
pub(crate) struct TurnReader<'a> {
    catalog: &'a Catalog,
    console: &'a Console,
    base: &'a Record,
}

impl<'a> TurnReader<'a> {
    pub fn new(catalog: &'a Catalog, console: &'a Console, base: &'a Record) -> TurnReader<'a> {
        TurnReader { catalog, console, base }
    }

    /// The game after the text of `--play`.
    pub fn play(&self, text: &str) -> Result<Record, CommandError> {
        let source = Source::new("--play", text);
        match Document::of(&source)? {
            Document::Transcript => self.first_game(&source),
            Document::Game => self.saved_game(&source),
            Document::Variant | Document::Puzzles | Document::Lesson => Err(CommandError::PlayIsNotTurns),
        }
    }

    /// Plays the first game of a transcript, and says so if there are more.
    pub fn first_game(&self, source: &Source) -> Result<Record, CommandError> {
        let games: Vec<Transcript> = Transcript::read_all(source)?;
        let Some(first) = games.first() else {
            return Ok(self.base.clone());
        };
        if games.len() > 1 {
            let warning = message!(
                "cli-first-of-several",
                name = source.name,
                count = games.len(),
                title = first.title()
            );
            self.console.warn(Problem::new(warning));
        }

        let replay: Replay = first.replay(self.base);
        if let Some(problem) = replay.problem() {
            let mut problem: Problem = problem.clone();
            if first.is_whole_game() || replay.played() == 0 {
                problem = problem.help(fitting_variants(self.catalog, first));
            }
            return Err(problem.help(self.advice_on_a_path(source)).into());
        }
        self.tell_of_doubts(first, &replay);
        Ok(replay.into_record())
    }

    /// For somebody who has given a file's name in place of its text.
    fn advice_on_a_path(&self, source: &Source) -> Option<Message> {
        let path = Path::new(source.text.trim());
        let is_file: bool = self.catalog.store().is_file(path);
        is_file.then(|| message!("cli-play-file-help", path))
    }

    fn tell_of_doubts(&self, transcript: &Transcript, replay: &Replay) {
        if let Some(disagreement) = transcript.disagreement(self.catalog, self.base.variant()) {
            let warning = Problem::new(disagreement).help(fitting_variants(self.catalog, transcript));
            self.console.warn(warning);
        }
        if let Some(contradiction) = replay.contradiction() {
            self.console.warn(Problem::new(contradiction));
        }
        if let Some(score) = replay.result_off_the_board() {
            let score: Message = score.message(self.base.variant());
            self.console.note(message!("cli-result-off-the-board", score));
        }
    }

    /// The turns of a saved game up to where it was left, under the draw rules of the base.
    fn saved_game(&self, source: &Source) -> Result<Record, CommandError> {
        let (saved, problems) = read_game(self.catalog, source)?;
        self.console.warn_or_refuse(&problems)?;
        if saved.variant().game() != self.base.variant().game() {
            return Err(CommandError::PlayHasOtherRules {
                own: saved.variant().name().message(),
                asked: self.base.variant().name().message(),
            });
        }

        let mut record = Record::new(self.base.variant().clone(), saved.start().state().clone())?;
        for &id in &saved.line()[1..=saved.here().depth() as usize] {
            let node: &Node = saved.node(id);
            match node.resigned() {
                Some(player) => record.resign(player)?,
                None => record.play(node.turn().clone())?,
            }
        }
        Ok(record)
    }
}

/// Names the variants that a transcript is a whole game of, if there are any.
pub(crate) fn fitting_variants(catalog: &Catalog, transcript: &Transcript) -> Option<Message> {
    let variants: Vec<String> = transcript.fitting(catalog).iter().map(as_arguments).collect();
    (!variants.is_empty()).then(|| message!("cli-fits", variants))
}

fn as_arguments(fit: &Fit) -> String {
    let mut arguments: String = fit.listed().to_owned();
    for (name, value) in fit.options() {
        arguments += &format!(" --set {name}={value}");
    }
    arguments
}
