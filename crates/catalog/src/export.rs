//! The parts of a variant as TOML, with nothing left to a parent or a default.

use crate::colour::write_colour;
use crate::draws::Draws;
use crate::keys::TRANSLATIONS;
use crate::look::{Look, shape_word};
use crate::names::MenuText;
use crate::options::rules_table;
use tablas_loader::{Game, VariantNames};
use tablas_rules::{Kind, Player};
use tablas_text::{Noun, Translated};
use toml_edit::{Item, Table, Value};

/// Fills the table of a variant. Keys and tables come out in the order in which they were first written.
#[derive(Default)]
pub(crate) struct VariantWriter {
    table: Table,
    /// Kept apart, so that they come after all that they translate.
    translations: Table,
}

impl VariantWriter {
    pub fn write_menu_text(&mut self, text: &MenuText) {
        self.write_translated(&["name"], &text.name, |name| Some(name));
        self.write_translated(&["description"], &text.description, |description| Some(description));
    }

    pub fn write_rules(&mut self, game: &Game) {
        let manifest = game.plugin().manifest();
        self.write(&["plugin"], &manifest.id);
        self.table["rules"] = Item::Table(rules_table(&manifest.options, game.options()));
    }

    pub fn write_start(&mut self, position: &str) {
        self.write(&["start", "position"], position);
    }

    pub fn write_draws(&mut self, draws: Draws) {
        self.write(&["draws", "repetitions"], i64::from(draws.repetitions));
        self.write(&["draws", "turn_limit"], i64::from(draws.turn_limit));
    }

    pub fn write_names(&mut self, names: &VariantNames) {
        for (player, noun) in &names.sides {
            self.write_translated(&["sides", player.id()], noun, |noun| Some(noun.name()));
        }
        for (id, noun) in &names.pieces {
            self.write_translated(&["look", id, "name"], noun, |noun| Some(noun.name()));
            self.write_translated(&["look", id, "plural"], noun, Noun::plural);
            self.write_translated(&["look", id, "gender"], noun, Noun::gender);
        }
    }

    /// Writes what differs from the look of a game with these kinds of piece.
    pub fn write_look(&mut self, look: &Look, plain_kinds: &[Kind]) {
        if look.bottom != Player::White {
            self.write(&["look", "bottom"], look.bottom.id());
        }
        if let Some(colour) = look.board {
            self.write(&["look", "board"], write_colour(colour));
        }
        for (kind, plain) in look.kinds.iter().zip(plain_kinds) {
            if kind != plain {
                self.write(&["look", &kind.id, "colour"], write_colour(kind.colour));
                self.write(&["look", &kind.id, "shape"], shape_word(kind.shape));
            }
        }
    }

    pub fn finish(mut self) -> Table {
        self.translations.set_implicit(true);
        if !self.translations.is_empty() {
            self.table[TRANSLATIONS] = Item::Table(self.translations);
        }
        self.table
    }

    fn write(&mut self, path: &[&str], value: impl Into<Value>) {
        insert_at(&mut self.table, path, value.into());
    }

    /// Writes one part of `value` at `path`, in each language in which that part is not blank.
    fn write_translated<T>(&mut self, path: &[&str], value: &Translated<T>, part: fn(&T) -> Option<&str>) {
        let stated = |value| part(value).filter(|text| !text.is_empty());
        if let Some(text) = stated(value.original()) {
            self.write(path, text);
        }
        for (tag, translation) in value.translations() {
            if let Some(text) = stated(translation) {
                insert_at(&mut self.translations, &[&[tag], path].concat(), text.into());
            }
        }
    }
}

/// Sets the key at the end of `path`, and makes the tables on the way to it.
fn insert_at(table: &mut Table, path: &[&str], value: Value) {
    match path {
        [] => {}
        [key] => table[*key] = Item::Value(value),
        [key, rest @ ..] => {
            let mut new = Table::new();
            new.set_implicit(true);
            if let Item::Table(inner) = table.entry(key).or_insert(Item::Table(new)) {
                insert_at(inner, rest, value);
            }
        }
    }
}
