//! A plugin's words in another language, and with a variant's names.

use super::sample::{faulty_setup, game, open, plain_plugin, plugin, start};
use crate::ManifestKey;
use crate::conformance::{Breach, Promise, check_game};
use crate::game::Game;
use crate::misconduct::Misconduct;
use crate::refusal::{OpenError, SetupFault};
use crate::words::VariantNames;
use tablas_rules::{Gesture, OptionSpec, Player, Site, Step};
use tablas_text::{Language, Message, Noun, Say, Translated};

fn hungarian() -> Language {
    Language::from_tag("hu").unwrap()
}

/// A stone is a pig, or `malac`. White has a name in Hungarian alone.
fn names() -> VariantNames {
    let mut pig = Translated::new(Noun::new("pig", None, None));
    pig.translate("hu", Noun::new("malac", None, None));
    let mut red = Translated::new(Noun::default());
    red.translate("hu", Noun::new("Piros", None, None));
    VariantNames {
        pieces: [("stone".to_owned(), pig)].into(),
        sides: [(Player::White, red)].into(),
    }
}

/// One of each sort of text that a game has, with a line for each.
fn every_text(game: &Game) -> Message {
    let button: Vec<Gesture> = game.gestures(&start(), &[Step(1)]).unwrap();
    let mut texts: Vec<Message> = game.rules_in_words();
    texts.extend([
        game.phase_name(0),
        game.due(Player::White, 0),
        game.ending(0),
        game.button_label(&start(), &button[0]).unwrap(),
        game.why_not(&start(), &[Site(0)]).unwrap(),
        game.read_setup("?").unwrap_err().message(),
        game.read_turn(&start(), "?").unwrap_err().message(),
    ]);
    texts.extend(faults(game).iter().map(Say::message));
    Message::joined("\n", texts)
}

fn faults(game: &Game) -> Vec<SetupFault> {
    game.validate(&faulty_setup()).unwrap_err().faults()
}

#[track_caller]
fn assert_answered_in(text: &str, tag: &str) {
    assert_eq!(text.lines().count(), 10, "{text}");
    assert!(text.lines().all(|line| line.starts_with(&format!("{tag}: "))), "{text}");
}

#[test]
fn one_message_is_said_in_each_language_even_after_its_game_is_dropped() {
    let texts: Message = every_text(&game("none"));
    for language in [hungarian(), Language::ENGLISH, Language::PSEUDO, hungarian()] {
        assert_answered_in(&language.say(&texts), language.tag());
    }
}

#[test]
fn a_variants_names_reach_the_plugin_and_leave_the_game_equal() {
    let plain: Game = game("none");
    let named: Game = plain.with_names(names());
    assert_eq!(named, plain);

    assert_eq!(named.rules_in_words()[0].to_string(), "en: place a pig");
    assert_eq!(plain.rules_in_words()[0].to_string(), "en: place a stone");
    assert_eq!(hungarian().say(&named.rules_in_words()[0]), "hu: place a malac");
    assert_eq!(hungarian().say(&named.due(Player::White, 0)), "hu: Piros");
    assert_eq!(hungarian().say(&named.piece_name(0)), "malac");
    assert_eq!(hungarian().say(&plain.piece_name(0)), "hu: stone");
}

#[test]
fn a_side_has_its_name_only_where_one_is_given() {
    let named: Game = game("none").with_names(names());
    assert_eq!(hungarian().say(&named.side(Player::White)), "Piros");
    assert_eq!(named.side(Player::White).to_string(), "White");
    assert_eq!(named.due(Player::Black, 1).to_string(), "Black to wait");
}

#[test]
fn a_plugin_without_the_extension_gives_its_own_english() {
    let named: Game = open(&plain_plugin(), "none").unwrap().with_names(names());
    assert_answered_in(&hungarian().say(&every_text(&named)), "en");
    assert_eq!(named.rules_in_words()[0].to_string(), "en: place a stone");
    assert_eq!(named.piece_name(0).to_string(), "pig");
    assert_eq!(hungarian().say(&named.plugin().name()), "Sample");
}

#[test]
fn english_stands_where_a_worded_game_fails_or_counts_differently() {
    for slip in ["worded-panic", "worded-count"] {
        assert_answered_in(&hungarian().say(&every_text(&game(slip))), "en");
    }
    let faults: Vec<SetupFault> = faults(&game("worded-faults"));
    assert_eq!(hungarian().say(&faults), "en: first, en: second");
    assert_eq!(faults[0].sites, [Site(0)]);
}

#[test]
fn the_manifest_and_a_refusal_of_options_are_worded_too() {
    let plugin = plugin();
    let slip: &OptionSpec = &plugin.manifest().options[0];
    assert_eq!(hungarian().say(&plugin.name()), "hu: Sample");
    assert_eq!(
        hungarian().say(&plugin.words_of(&ManifestKey::option(slip)).label()),
        "hu: Slip"
    );
    assert_eq!(
        hungarian().say(&plugin.words_of(&ManifestKey::option(slip)).help()),
        "What goes wrong."
    );
    assert_eq!(
        hungarian().say(&plugin.words_of(&ManifestKey::option(slip)).choice("none")),
        "hu: None"
    );
    assert_eq!(
        hungarian().say(&plugin.words_of(&ManifestKey::option(slip)).choice("refuses")),
        "refuses"
    );

    let Err(OpenError::Refused { why, .. }) = open(&plugin, "refuses") else {
        panic!("the options are not refused");
    };
    assert_eq!(hungarian().say(&why), "hu: not today");
}

#[test]
fn a_check_finds_a_wording_that_changes_more_than_words() {
    let breach = |slip: &str| check_game(&game(slip), &start(), 0).unwrap_err().breach().clone();
    assert_eq!(breach("worded-notation"), Promise::WordedSameNotation.into());
    assert_eq!(breach("worded-faults"), Promise::WordedSameFaults.into());
    let Breach::Failed(failure) = breach("worded-count") else {
        panic!("the plugin is not blamed");
    };
    assert_eq!(*failure.misconduct(), Misconduct::WordingChangesCounts);

    assert!(check_game(&game("none"), &start(), 0).is_ok());
}
