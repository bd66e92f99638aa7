//! A JSON Schema of variant files, for editors that complete TOML. Like all JSON, it is in English.

use crate::catalog::Catalog;
use crate::draws::{Draws, MOST_REPETITIONS, MOST_TURNS};
use crate::keys::GENDERS;
use crate::look::SHAPES;
use crate::options::rules_schema;
use crate::resolved::Resolved;
use serde_json::{Value, json};
use std::sync::Arc;
use tablas_loader::LoadedPlugin;
use tablas_rules::Player;

/// The schema for the plugins and variants of `catalog`.
///
/// Taplo completes nothing under an `allOf` at the root, and does not follow `if`. So `rules` offers the options of
/// every plugin, and a chain of conditions narrows them for validators.
pub fn schema(catalog: &Catalog) -> Value {
    let plugins: &[Arc<LoadedPlugin>] = catalog.plugins().loaded();
    let plugin_ids: Vec<&str> = plugins.iter().map(|plugin| plugin.manifest().id.as_str()).collect();
    let variant_ids: Vec<&str> = catalog.items().map(|(item, _)| item.id()).collect();
    let rules_of_any: Vec<Value> = plugins.iter().map(|plugin| rules_schema(plugin)).collect();

    let mut schema: Value = table(json!({
        "name": name(),
        "description": description(),
        "plugin": { "enum": plugin_ids },
        "extends": {
            "type": "string",
            "examples": variant_ids,
            "description": "A variant's id, or a path relative to this file.",
        },
        "rules": { "anyOf": rules_of_any, "description": "The plugin's options." },
        "start": table(json!({ "position": text("Empty for the game's own start.") })),
        "draws": draws(),
        "sides": sides(),
        "look": look(),
        "translations": translations(),
    }));
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Tablas variant");

    let mut conditions: Value = json!({ "anyOf": [{ "required": ["plugin"] }, { "required": ["extends"] }] });
    for plugin in plugins.iter().rev() {
        conditions = condition(catalog, plugin, conditions);
    }
    if let Value::Object(keywords) = conditions {
        for (keyword, value) in keywords {
            schema[keyword] = value;
        }
    }
    schema
}

/// Holds a file that names `plugin`, or extends one of its variants, to that plugin's own options.
fn condition(catalog: &Catalog, plugin: &Arc<LoadedPlugin>, otherwise: Value) -> Value {
    let uses_it = |resolved: &Resolved| resolved.plugin().is_some_and(|own| Arc::ptr_eq(own, plugin));
    let parents: Vec<&str> = catalog
        .items()
        .filter(|(_, resolved)| uses_it(resolved))
        .map(|(item, _)| item.id())
        .collect();

    let mut ways: Vec<Value> = vec![json!({
        "required": ["plugin"],
        "properties": { "plugin": { "const": plugin.manifest().id } },
    })];
    if !parents.is_empty() {
        ways.push(json!({
            "required": ["extends"],
            "not": { "required": ["plugin"] },
            "properties": { "extends": { "enum": parents } },
        }));
    }
    json!({ "if": { "anyOf": ways }, "then": { "properties": { "rules": rules_schema(plugin) } }, "else": otherwise })
}

fn draws() -> Value {
    table(json!({
        "repetitions": {
            "type": "integer",
            "minimum": 0,
            "maximum": MOST_REPETITIONS,
            "not": { "const": 1 },
            "default": Draws::default().repetitions,
            "description": "The occurrence of a position that draws; 0 for none.",
        },
        "turn_limit": {
            "type": "integer",
            "minimum": 0,
            "maximum": MOST_TURNS,
            "description": "Both players' turns together; 0 for no limit.",
        },
    }))
}

fn look() -> Value {
    let colour: Value = json!({ "type": "string", "pattern": "^(#([0-9a-fA-F]{3}){1,2}|[A-Za-z][A-Za-z _-]*)$" });
    let mut piece: Value = noun();
    piece["colour"] = colour.clone();
    piece["shape"] = json!({ "enum": SHAPES.map(|(word, _)| word) });
    json!({
        "type": "object",
        "properties": { "bottom": { "enum": Player::BOTH.map(Player::id) }, "board": colour },
        "additionalProperties": table(piece),
    })
}

fn translations() -> Value {
    let translation: Value = table(json!({
        "name": name(),
        "description": description(),
        "sides": sides(),
        "look": { "type": "object", "additionalProperties": table(noun()) },
    }));
    json!({
        "type": "object",
        "description": "The variant's words in other languages, each under its tag, such as hu or es.",
        "propertyNames": { "pattern": "^[a-z]{2,3}(-[A-Za-z0-9]+)*$" },
        "additionalProperties": translation,
    })
}

fn name() -> Value {
    text("The name in menus.")
}

fn description() -> Value {
    text("A sentence or two about the variant.")
}

fn sides() -> Value {
    let side: Value = text("What this player is called.");
    table(json!({ "white": side, "black": side }))
}

/// The keys that name a piece.
fn noun() -> Value {
    json!({
        "name": text("What the piece is called, in the singular."),
        "plural": text("The plural of its name, where adding an s is wrong."),
        "gender": { "enum": GENDERS },
    })
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn table(properties: Value) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}
