//! A variant's own words, in each language: its name and description, and what it calls the sides and the pieces.

use crate::checker::SettingChecker;
use crate::keys::{GENDERS, NOUN_KEYS, TABLES, TOP_KEYS, TRANSLATION_KEYS, piece_keys};
use crate::mistake::VariantMistake;
use crate::setting::{Section, VariantSetting};
use std::collections::BTreeMap;
use tablas_files::{KeyKind, Problem, TomlEntry, excerpt};
use tablas_loader::VariantNames;
use tablas_rules::{Kind, Player};
use tablas_text::{Noun, Translated, message};

/// A name goes into menus, captions and sentences, so one with more characters than this is shortened.
const LONGEST_NAME: usize = 1_000;

/// Values by the tag of their language, with the original under `None`. A blank one is never entered.
type ByLanguage<T> = BTreeMap<Option<String>, T>;

/// What menus show of a variant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MenuText {
    pub name: Translated<String>,
    pub description: Translated<String>,
}

impl MenuText {
    /// Reads the top of the file and of each translation. Without a name, the variant goes by `id`.
    pub fn read(checker: &mut SettingChecker<'_>, id: &str) -> MenuText {
        let mut names: ByLanguage<String> = ByLanguage::from([(None, id.to_owned())]);
        let mut descriptions: ByLanguage<String> = ByLanguage::new();
        checker.each(Section::Top, |checker, setting| {
            let entry: &TomlEntry = &setting.entry;
            match (setting.key(), &setting.language) {
                ("name", _) => enter(&mut names, setting, read_name(entry)?),
                ("description", _) => enter(&mut descriptions, setting, entry.text()?.trim().to_owned()),
                ("plugin" | "extends", None) => {}
                (_, None) => return Err(checker.stray(entry, KeyKind::Key, &[&TOP_KEYS[..], &TABLES].concat())),
                (_, Some(_)) => return Err(checker.stray(entry, KeyKind::Key, &TRANSLATION_KEYS)),
            }
            Ok(())
        });
        MenuText {
            name: translated(names),
            description: translated(descriptions),
        }
    }
}

/// Reads `[sides]` and its translations.
pub(crate) fn read_sides(checker: &mut SettingChecker<'_>) -> BTreeMap<Player, Translated<Noun>> {
    let mut names: BTreeMap<Player, ByLanguage<String>> = BTreeMap::new();
    checker.each(Section::Sides, |checker, setting| {
        let Some(player) = Player::BOTH.into_iter().find(|player| player.id() == setting.key()) else {
            return Err(checker.stray(&setting.entry, KeyKind::Key, &Player::BOTH.map(Player::id)));
        };
        enter(names.entry(player).or_default(), setting, read_name(&setting.entry)?);
        Ok(())
    });

    let mut sides: BTreeMap<Player, Translated<Noun>> = BTreeMap::new();
    for (player, names) in names.into_iter().filter(|(_, names)| !names.is_empty()) {
        let nouns = names
            .into_iter()
            .map(|(language, name)| (language, Noun::new(&name, None, None)));
        sides.insert(player, translated(nouns.collect()));
    }
    sides
}

/// Reads what the pieces' tables and their translations call the game's `kinds`. Their other keys are the look's.
pub(crate) fn read_pieces(checker: &mut SettingChecker<'_>, kinds: &[Kind]) -> BTreeMap<String, Translated<Noun>> {
    let mut pieces: BTreeMap<String, Translated<Noun>> = BTreeMap::new();
    for key in piece_keys(kinds) {
        let mut nouns: ByLanguage<Noun> = read_piece(checker, key);
        // Files of the first release repeat the game's own name beside a colour. The plugin can translate that one.
        if let Some(kind) = kinds.iter().find(|kind| kind.id == key)
            && nouns.get(&None) == Some(&Noun::new(&kind.name, None, None))
        {
            nouns.remove(&None);
        }
        if !nouns.is_empty() {
            pieces.insert(key.to_owned(), translated(nouns));
        }
    }
    pieces
}

fn read_piece(checker: &mut SettingChecker<'_>, key: &str) -> ByLanguage<Noun> {
    let is_its_noun = |setting: &VariantSetting| {
        setting.piece.as_ref().is_some_and(|piece| piece.key == key) && NOUN_KEYS.contains(&setting.key())
    };

    // A form may stand before its name, or in another file, so the names are read first.
    let mut names: ByLanguage<String> = ByLanguage::new();
    checker.each(Section::Look, |_, setting| {
        if is_its_noun(setting) && setting.key() == "name" {
            enter(&mut names, setting, read_name(&setting.entry)?);
        }
        Ok(())
    });

    let mut plurals: ByLanguage<String> = ByLanguage::new();
    let mut genders: ByLanguage<String> = ByLanguage::new();
    checker.each(Section::Look, |_, setting| {
        if !is_its_noun(setting) || setting.key() == "name" {
            return Ok(());
        }
        if !names.contains_key(&setting.language) {
            return Err(form_without_name(&setting.entry));
        }
        if setting.key() == "plural" {
            enter(&mut plurals, setting, read_name(&setting.entry)?);
        } else {
            enter(
                &mut genders,
                setting,
                GENDERS[setting.entry.choice(&GENDERS)?].to_owned(),
            );
        }
        Ok(())
    });

    let mut nouns: ByLanguage<Noun> = ByLanguage::new();
    for (language, name) in names {
        let plural: Option<&str> = plurals.get(&language).map(String::as_str);
        let gender: Option<&str> = genders.get(&language).map(String::as_str);
        nouns.insert(language, Noun::new(&name, plural, gender));
    }
    nouns
}

fn form_without_name(form: &TomlEntry) -> Problem {
    let key: String = form.key.clone();
    form.key_problem(VariantMistake::FormWithoutName { key })
        .help(message!("variant-form-without-name-help"))
}

/// The names as they were first written, with no translation.
pub(crate) fn originals_of(names: &VariantNames) -> VariantNames {
    VariantNames {
        pieces: originals_in(&names.pieces),
        sides: originals_in(&names.sides),
    }
}

fn originals_in<K: Ord + Clone>(nouns: &BTreeMap<K, Translated<Noun>>) -> BTreeMap<K, Translated<Noun>> {
    let named = nouns.iter().filter(|(_, noun)| !noun.original().name().is_empty());
    named
        .map(|(key, noun)| (key.clone(), Translated::new(noun.original().clone())))
        .collect()
}

fn read_name(entry: &TomlEntry) -> Result<String, Problem> {
    Ok(excerpt(entry.text()?.trim(), LONGEST_NAME).into_owned())
}

/// Enters the text of `setting` under its language, unless it is blank.
fn enter(texts: &mut ByLanguage<String>, setting: &VariantSetting, text: String) {
    if !text.is_empty() {
        texts.insert(setting.language.clone(), text);
    }
}

/// Where there is no original, it is empty.
fn translated<T: Default>(mut values: ByLanguage<T>) -> Translated<T> {
    let mut translated: Translated<T> = Translated::new(values.remove(&None).unwrap_or_default());
    for (language, value) in values {
        if let Some(tag) = language {
            translated.translate(&tag, value);
        }
    }
    translated
}
