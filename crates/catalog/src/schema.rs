//! A JSON Schema of variant files, for editors that complete TOML.

use crate::catalog::{Catalog, Resolved};
use crate::look::SHAPES;
use crate::variant::{Draws, MOST_TURNS};
use serde_json::{Map, Value, json};
use std::sync::Arc;
use tablas_loader::LoadedPlugin;
use tablas_rules::{Domain, OptionSpec};

fn table(properties: Value) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn option(spec: &OptionSpec) -> (String, Value) {
    let mut schema = match &spec.domain {
        Domain::Integer { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Domain::Choice { values } => json!({ "enum": values }),
        _ => json!({ "type": "boolean" }),
    };
    (schema["description"], schema["default"]) = (json!(spec.help), json!(spec.default));
    (spec.name.clone(), schema)
}

fn rules(plugin: &LoadedPlugin) -> Value {
    table(
        plugin
            .manifest()
            .options
            .iter()
            .map(option)
            .collect::<Map<_, _>>()
            .into(),
    )
}

/// Holds a file that names `plugin`, or extends one of its variants, to that plugin's own options.
fn condition(catalog: &Catalog, plugin: &Arc<LoadedPlugin>, otherwise: Value) -> Value {
    let uses_it = |resolved: &Resolved| resolved.plugin.as_ref().is_some_and(|own| Arc::ptr_eq(own, plugin));
    let parents: Vec<&str> = catalog
        .items()
        .filter(|(_, resolved)| uses_it(resolved))
        .map(|(item, _)| item.id())
        .collect();
    let mut ways: Vec<Value> =
        vec![json!({ "required": ["plugin"], "properties": { "plugin": { "const": plugin.manifest().id } } })];
    if !parents.is_empty() {
        let extends = json!({ "extends": { "enum": parents } });
        ways.push(json!({ "required": ["extends"], "not": { "required": ["plugin"] }, "properties": extends }));
    }
    json!({ "if": { "anyOf": ways }, "then": { "properties": { "rules": rules(plugin) } }, "else": otherwise })
}

/// The schema for the plugins and variants of `catalog`.
///
/// Taplo completes nothing under an `allOf` at the root, and does not follow `if`. So `rules` offers the options of
/// every plugin, and a chain of conditions narrows them for validators.
pub fn schema(catalog: &Catalog) -> Value {
    let plugins = catalog.plugins.loaded();
    let ids: Vec<&str> = catalog.items().map(|(item, _)| item.id()).collect();
    let rules_of_any: Vec<Value> = plugins.iter().map(|plugin| rules(plugin)).collect();
    let colour = json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" });
    let piece = table(json!({
        "name": { "type": "string" }, "colour": colour, "shape": { "enum": SHAPES.map(|(word, _)| word) },
    }));
    let mut schema = table(json!({
        "name": { "type": "string", "description": "The name in menus." },
        "description": { "type": "string", "description": "A sentence or two about the variant." },
        "plugin": { "enum": plugins.iter().map(|plugin| &plugin.manifest().id).collect::<Vec<_>>() },
        "extends": { "type": "string", "examples": ids, "description": "A variant's id, or a path relative to this file." },
        "rules": { "anyOf": rules_of_any, "description": "The plugin's options." },
        "start": table(json!({ "position": { "type": "string", "description": "Empty for the game's own start." } })),
        "draws": table(json!({
            "repetitions": {
                "type": "integer", "minimum": 0, "maximum": 1000, "not": { "const": 1 }, "default": Draws::default().repetitions,
                "description": "The occurrence of a position that draws; 0 for none.",
            },
            "turn_limit": {
                "type": "integer", "minimum": 0, "maximum": MOST_TURNS,
                "description": "Both players' turns together; 0 for no limit.",
            },
        })),
        "look": {
            "type": "object",
            "properties": { "bottom": { "enum": ["white", "black"] }, "board": colour },
            "additionalProperties": piece,
        },
    }));
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("Tablas variant");
    let names_its_rules = json!({ "anyOf": [{ "required": ["plugin"] }, { "required": ["extends"] }] });
    let chain: Value = plugins.iter().rfold(names_its_rules, |otherwise, plugin| {
        condition(catalog, plugin, otherwise)
    });
    for (keyword, value) in chain.as_object().into_iter().flatten() {
        schema[keyword] = value.clone();
    }
    schema
}
