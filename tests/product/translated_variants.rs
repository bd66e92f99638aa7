//! A variant's own names for itself, its sides and its pieces, in each language.

use crate::support::*;
use std::sync::Arc;
use tablas_catalog::{Catalog, Origin, Variant, schema};
use tablas_files::{Source, parse_toml};
use tablas_rules::{OptionValue, Player};
use tablas_text::{Language, Message, Say};

const OX_RUN: &str = include_str!("../formats/1/variants/translated.toml");

/// Kinds of piece, in the order of the plugin `neutron`.
const WHITE_SOLDIER: u8 = 0;
const NEUTRON: u8 = 2;

/// In English, Hungarian and Spanish.
fn said(what: impl Say) -> [String; 3] {
    ["en", "hu", "es"].map(|tag| Language::from_tag(tag).unwrap().say(&what))
}

/// The menu with `ox-run`, and a variant `mine` that has this text.
fn catalog_with(home: &Home, mine: &str) -> Catalog {
    home.write("variants/ox-run.toml", OX_RUN);
    home.write("variants/mine.toml", mine);
    home.catalog()
}

fn mine(text: &str) -> Arc<Variant> {
    catalog_with(&Home::new(), text).get("mine").unwrap()
}

/// The variant of a game file that holds this text.
fn embedded(catalog: &Catalog, text: &str) -> Arc<Variant> {
    let entries = parse_toml(&Source::new("game.toml", text)).entries;
    catalog.embedded(&entries[0]).unwrap().variant
}

#[test]
fn each_language_has_its_own_names_or_else_the_original() {
    let variant: Arc<Variant> = mine(OX_RUN);
    assert_eq!(said(variant.name()), ["Ox Run", "Ökörfutás", "El encierro"]);
    assert_eq!(said(variant.side(Player::White)), ["Red", "Piros", "las rojas"]);
    assert_eq!(said(variant.piece_name(NEUTRON)), ["ox", "ökör", "res"]);

    let [english, _, spanish] = said(variant.description());
    assert_eq!(spanish, english);
}

#[test]
fn the_plugin_words_its_rules_with_those_names() {
    let [english, hungarian, spanish] = said(Message::joined(" ", mine(OX_RUN).rules_in_words()));
    assert_has(
        &english,
        &["the ox", "The game is drawn when a position occurs 3 times."],
    );
    assert_has(&hungarian, &["ökör"]);
    assert_has(&spanish, &["la res"]);
    assert!(!english.contains("neutron"), "{english}");
}

#[test]
fn a_piece_may_take_the_old_name_of_another() {
    let variant: Arc<Variant> = mine("extends = 'neutron'\n[look]\nneutron.name = 'wall'\nwall.name = 'rock'");
    let [english, ..] = said(Message::joined(" ", variant.rules_in_words()));
    assert_has(&english, &["the wall stops"]);
}

#[test]
fn a_name_in_one_language_leaves_the_games_own_in_the_others() {
    let [english, _, spanish] = said(variant("neutron").piece_name(NEUTRON));
    let variant: Arc<Variant> = mine("extends = 'neutron'\ntranslations.hu.look.neutron.name = 'malac'");
    assert_eq!(said(variant.piece_name(NEUTRON)), [&english, "malac", &spanish]);
}

#[test]
fn a_child_inherits_all_but_the_name_and_what_it_renames() {
    let home = Home::new();
    let catalog: Catalog = catalog_with(
        &home,
        "extends = 'ox-run'\nsides.white = 'Green'\nlook.neutron.name = ''",
    );
    let child: Arc<Variant> = catalog.get("mine").unwrap();
    assert_eq!(said(child.name()), ["mine"; 3]);
    assert_eq!(said(child.description()), [""; 3]);
    assert_eq!(said(child.side(Player::White)), ["Green"; 3]);
    assert_eq!(said(child.side(Player::Black)), ["Blue", "Kék", "las azules"]);
    assert_eq!(
        said(child.piece_name(NEUTRON)),
        said(variant("neutron").piece_name(NEUTRON))
    );

    let resolved = catalog.open_resolved("mine", &[], None).unwrap();
    let inherited = &resolved.origins()["translations.hu.sides.black"];
    assert_eq!(inherited.origin, Origin::Parent("ox-run".to_owned()));
    assert!(!resolved.origins().contains_key("translations.hu.sides.white"));
}

#[test]
fn names_survive_an_export_and_a_game_file_even_in_a_language_that_we_lack() {
    let home = Home::new();
    let catalog: Catalog = catalog_with(&home, "extends = 'ox-run'\ntranslations.eu.look.wall.name = 'horma'");
    assert_has(
        &catalog.get("ox-run").unwrap().export(),
        &["[translations.pt-BR]", "reses"],
    );

    for (item, resolved) in catalog.items() {
        let variant: &Arc<Variant> = resolved.variant().unwrap();
        let exported = SHIPPED.resolve_text(item.id(), &Source::new("export", &variant.export()));
        assert_eq!(exported.variant().unwrap().export(), variant.export());
        assert_eq!(embedded(&catalog, &variant.embedded()), *variant);
    }
}

#[test]
fn names_change_neither_the_play_nor_the_table_that_serves_it() {
    let home = Home::new();
    let catalog: Catalog = catalog_with(&home, "extends = 'ox-run'\n[rules]\nwidth = 3\nheight = 3");
    assert!(
        catalog
            .get("ox-run")
            .unwrap()
            .plays_like(&catalog.get("neutron").unwrap())
    );

    home.json(&["table", "neutron", "--set", "width=3", "--set", "height=3"]);
    home.json(&["table", "mine"]);
    assert_eq!(catalog.store().files_in(&catalog.folders().tables(), "table").len(), 1);
}

#[test]
fn a_variant_saved_before_there_were_translations_gains_those_of_the_menu() {
    let listed: Arc<Variant> = SHIPPED.get("malacfogo").unwrap();
    let text: String = listed.embedded();
    let (untranslated, _) = text.split_once("[variant.translations").unwrap();
    assert_eq!(embedded(&SHIPPED, untranslated), listed);

    let changed: Arc<Variant> = embedded(&SHIPPED, &untranslated.replace("name = \"pig\"", "name = \"boar\""));
    assert_eq!(said(changed.piece_name(NEUTRON)), ["boar"; 3]);
}

#[test]
fn the_games_own_name_for_a_piece_is_still_translated_when_a_file_repeats_it() {
    let variant_with_colour = mine("extends = 'neutron'\nlook.white = { name = 'white soldier', colour = '#fff' }");
    assert_eq!(
        said(variant_with_colour.piece_name(WHITE_SOLDIER)),
        said(variant("neutron").piece_name(WHITE_SOLDIER))
    );
}

#[test]
fn every_shipped_variant_has_all_its_words_in_hungarian_and_spanish() {
    for (item, resolved) in SHIPPED.items() {
        let paths: Vec<&String> = resolved.origins().keys().collect();
        let is_word = |path: &str| path.ends_with("name") || path == "description" || path.starts_with("sides.");
        for path in paths
            .iter()
            .filter(|path| is_word(path) && !path.starts_with("translations."))
        {
            for tag in ["hu", "es"] {
                assert!(
                    paths.contains(&&format!("translations.{tag}.{path}")),
                    "{}: {tag} {path}",
                    item.id()
                );
            }
        }
    }
}

#[test]
fn each_mistake_in_a_name_is_explained() {
    for (line, explanation) in [
        ("sides.red = 'Red'", "the keys here are: white, black"),
        (
            "sides.white.name = 'Red'",
            "white is a table; it must be text in quotes",
        ),
        ("look.neutron.plural = 'pigs'", "add `name` beside it"),
        (
            "look.neutron = { name = 'pig', gender = 'femenine' }",
            "did you mean `feminine`?",
        ),
        ("translations = 'hu'", "headed [translations.hu]"),
        (
            "translations.magyar.name = 'x'",
            "`magyar` is not the tag of a language",
        ),
        ("translations.es = 'x'", "headed [translations.es]"),
        ("translations.eu.nmae = 'x'", "did you mean `name`?"),
        ("translations.hu.width = 4", "it belongs under [rules]"),
        ("translations.hu.rules.width = 4", "there is no key `rules`"),
        ("translations.hu.sides = 'x'", "headed [translations.hu.sides]"),
        (
            "translations.hu.look.neutron = 'malac'",
            "headed [translations.hu.look.neutron]",
        ),
        ("translations.hu.look.pig.name = 'malac'", "there is no key `pig`"),
        (
            "translations.hu.look.neutron.shape = 'pig'",
            "the same in every language",
        ),
        (
            "translations.es.look.neutron.gender = 'feminine'",
            "has none in this language",
        ),
    ] {
        let source = Source::new("mine.toml", &format!("extends = 'neutron'\n{line}"));
        let problems = SHIPPED.resolve_text("mine", &source).into_result().unwrap_err();
        assert_has(&problems.to_string(), &[explanation, "mine.toml:2:"]);
        assert_eq!(problems.len(), 1, "{problems}");
    }
}

#[test]
fn the_schema_offers_the_keys_of_a_translation() {
    let translation = &schema(&SHIPPED)["properties"]["translations"]["additionalProperties"]["properties"];
    assert_eq!(translation["sides"]["properties"]["white"]["type"], "string");
    assert!(translation["look"]["additionalProperties"]["properties"]["gender"]["enum"].is_array());
}

#[test]
fn a_variant_keeps_its_names_when_an_option_is_changed() {
    let home = Home::new();
    let catalog: Catalog = catalog_with(&home, OX_RUN);
    let wide = catalog.with_option(&catalog.get("mine").unwrap(), "width", &OptionValue::Integer(7), &[]);
    assert_eq!(said(wide.variant().unwrap().piece_name(NEUTRON)), ["ox", "ökör", "res"]);
}
