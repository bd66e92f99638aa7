//! `[rules.pieces]`.

use super::finding::{Notebook, RuleMistake};
use super::key::OptionKey;
use super::picture::WALL;
use super::vocabulary::{Vocabulary, is_same_name};
use super::ways::{read_move, read_placing};
use crate::rulebook::{PieceKind, PieceRule, Promotion, Region};
use tablas_plugin::Player;

/// The keys that give a piece its letters, and whose each is.
pub(crate) const LETTER_KEYS: [(&str, Option<Player>); 3] = [
    ("white", Some(Player::White)),
    ("black", Some(Player::Black)),
    ("shared", None),
];

/// The letters that a piece can have.
pub(crate) fn letters() -> impl Iterator<Item = char> {
    ('a'..='z').filter(|&letter| letter != WALL)
}

/// The players' own pieces before shared ones, each as the turn first names them. Options are tables, which have no
/// order of their own.
pub(super) fn names_in_order(pieces: &OptionKey<'_>, turn: &OptionKey<'_>, notes: &mut Notebook) -> Vec<String> {
    let lists = turn
        .items()
        .into_iter()
        .flat_map(|step| [step.get("move"), step.get("place")]);
    let mentions: Vec<&str> = lists
        .flat_map(|list| list.items())
        .filter_map(|item| item.text())
        .collect();

    let mut entries: Vec<(&str, OptionKey<'_>)> = pieces.entries();
    for (name, key) in &entries {
        notes.check_name(name, key);
    }
    entries.sort_by_cached_key(|(name, key)| {
        let first_mention: Option<usize> = mentions.iter().position(|mention| is_same_name(mention, name));
        (key.get("shared").is_set(), first_mention.unwrap_or(usize::MAX))
    });
    entries.into_iter().map(|(name, _)| name.to_owned()).collect()
}

pub(super) fn read_kinds(pieces: &OptionKey<'_>, names: &[String], notes: &mut Notebook) -> Vec<PieceKind> {
    let mut kinds: Vec<PieceKind> = Vec::new();
    for (piece, name) in names.iter().enumerate() {
        let table: OptionKey<'_> = pieces.get(name);
        if LETTER_KEYS.iter().all(|(key, _)| !table.get(key).is_set()) {
            notes.wrong_key(&table, RuleMistake::NoLetter { piece: name.clone() });
        }
        for (key, owner) in LETTER_KEYS {
            let key: OptionKey<'_> = table.get(key);
            let Some(letter) = read_letter(&key, notes) else {
                continue;
            };
            match kinds.iter().find(|kind| kind.letter == letter) {
                Some(other) => {
                    let piece: String = names[other.piece].clone();
                    notes.wrong_value(&key, RuleMistake::LetterTaken { letter, piece });
                }
                None => kinds.push(PieceKind { piece, owner, letter }),
            }
        }
    }
    kinds
}

fn read_letter(key: &OptionKey<'_>, notes: &mut Notebook) -> Option<char> {
    let text: &str = key.text()?;
    let typed: Option<char> = text.trim().to_ascii_lowercase().parse().ok();
    let letter: Option<char> = letters().find(|&letter| Some(letter) == typed);
    if letter.is_none() {
        let found: String = text.escape_debug().to_string();
        notes.wrong_value(key, RuleMistake::BadLetter { found });
    }
    letter
}

pub(super) fn read(pieces: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Vec<PieceRule> {
    let read_piece = |name: &String| -> PieceRule {
        let table: OptionKey<'_> = pieces.get(name);
        let ways: Vec<OptionKey<'_>> = table.get("moves").items();
        PieceRule {
            name: name.clone(),
            moves: ways.iter().map(|way| read_move(way, vocabulary, notes)).collect(),
            placing: read_placing(&table.get("placed"), vocabulary, notes),
            supply: table.get("supply").count(),
            promotion: read_promotion(&table.get("promotes"), vocabulary, notes),
        }
    };
    vocabulary.pieces.iter().map(read_piece).collect()
}

fn read_promotion(table: &OptionKey<'_>, vocabulary: &Vocabulary<'_>, notes: &mut Notebook) -> Option<Promotion> {
    if table.is_set() && !(table.get("on").is_set() && table.get("to").is_set()) {
        notes.wrong_key(table, RuleMistake::HalfPromotion);
    }
    let on: Option<Region> = vocabulary.region(&table.get("on"), notes);
    let to: Option<usize> = vocabulary.piece(&table.get("to"), notes);
    Some(Promotion { on: on?, to: to? })
}
