//! `--play`, which takes any text that the window takes by pasting.

use crate::output::{Refused, note, only_warnings, warn};
use std::path::Path;
use tablas_catalog::Catalog;
use tablas_files::{Problem, Source};
use tablas_record::{Document, Fit, Record, Replay, Transcript, read_game};

/// The game after `text`, which goes on from `base` unless it gives a start of its own.
pub(crate) fn play(catalog: &Catalog, base: &Record, text: &str) -> Result<Record, Refused> {
    let source = Source::new("--play", text);
    match Document::of(&source)? {
        Document::Transcript => first_game(catalog, base, &source),
        Document::Game => saved_game(catalog, base, &source),
        Document::Variant | Document::Puzzles => Err(
            "--play is given a variant or a puzzle set; it takes turns, a position or a game"
                .to_owned()
                .into(),
        ),
    }
}

/// Plays the first game of a transcript, and says so if there are more.
pub(crate) fn first_game(catalog: &Catalog, base: &Record, source: &Source) -> Result<Record, Refused> {
    let games: Vec<Transcript> = Transcript::read_all(source)?;
    let Some(first) = games.first() else {
        return Ok(base.clone());
    };
    if games.len() > 1 {
        warn(
            format!(
                "{} holds {} games; the first is taken ({})",
                source.name,
                games.len(),
                first.title()
            )
            .into(),
        );
    }
    let replay: Replay = first.replay(base);
    if let Some(problem) = replay.problem() {
        let is_a_game: bool = first.is_whole_game() || replay.played() == 0;
        let name: &str = source.text.trim();
        let of_file = Path::new(name)
            .is_file()
            .then(|| format!("give the text of the file: --play \"$(cat {name})\""));
        return Err(problem
            .clone()
            .help(fitting_in_words(catalog, first).filter(|_| is_a_game))
            .help(of_file)
            .into());
    }
    if let Some(why) = first.disagreement(catalog, base.variant()) {
        warn(Problem::new(why).help(fitting_in_words(catalog, first)));
    }
    if let Some(why) = replay.contradiction() {
        warn(Problem::new(why));
    }
    if let Some(score) = replay.result_off_the_board() {
        let score = score.message(base.variant());
        note(&format!(
            "The record gives its result as \"{score}\". The board does not show that, so the game goes on here."
        ));
    }
    Ok(replay.into_record())
}

/// Names the variants that a transcript is a whole game of, if there are any.
pub(crate) fn fitting_in_words(catalog: &Catalog, transcript: &Transcript) -> Option<String> {
    let name = |fit: &Fit| {
        let flags = fit
            .options()
            .iter()
            .map(|(name, value)| format!(" --set {name}={value}"));
        fit.listed().to_owned() + &flags.collect::<String>()
    };
    let names: Vec<String> = transcript.fitting(catalog).iter().map(name).collect();
    (!names.is_empty()).then(|| format!("it fits {}", names.join(", ")))
}

/// The turns of a saved game up to where it was left, under the draw rules of `base`.
fn saved_game(catalog: &Catalog, base: &Record, source: &Source) -> Result<Record, Refused> {
    let (saved, problems) = read_game(catalog, source)?;
    only_warnings(problems)?;
    if saved.variant().game() != base.variant().game() {
        let [own, asked] = [saved.variant(), base.variant()].map(|variant| variant.name().original());
        return Err(format!("--play is given a game of {own}, which has other rules than {asked}").into());
    }
    let mut record = Record::new(base.variant().clone(), saved.node(Record::START).turn().after.clone())?;
    for &id in &saved.line()[1..=saved.here().depth() as usize] {
        match saved.node(id).resigned() {
            Some(player) => record.resign(player)?,
            None => record.play(saved.node(id).turn().clone())?,
        }
    }
    Ok(record)
}
