//! A JSON Schema of variant files, for editors that complete TOML.

use crate::catalog::Catalog;
use crate::look::SHAPES;
use crate::variant::{Draws, MOST_TURNS};
use serde_json::{Map, Value, json};
use tablas_loader::Plugin;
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

/// The schema for the plugins and variants of `catalog`.
pub fn schema(catalog: &Catalog) -> Value {
    let rules = |plugin: &Plugin| table(plugin.manifest.options.iter().map(option).collect::<Map<_, _>>().into());
    let plugins = &catalog.plugins.loaded;
    let ids: Vec<&str> = catalog.items().map(|(item, _)| item.id()).collect();
    let rules_of_plugin = |plugin: &std::sync::Arc<Plugin>| {
        let uses_it = catalog
            .items()
            .filter(|(_, resolved)| resolved.plugin.as_ref().is_some_and(|own| std::sync::Arc::ptr_eq(own, plugin)));
        let parents: Vec<&str> = uses_it.map(|(item, _)| item.id()).collect();
        json!({
            "if": { "anyOf": [
                { "required": ["plugin"], "properties": { "plugin": { "const": plugin.manifest.id } } },
                { "required": ["extends"], "not": { "required": ["plugin"] }, "properties": { "extends": { "enum": parents } } },
            ] },
            "then": { "properties": { "rules": rules(plugin) } },
        })
    };
    let colour = json!({ "type": "string", "pattern": "^#([0-9a-fA-F]{3}){1,2}$" });
    let piece = table(json!({
        "name": { "type": "string" }, "colour": colour, "shape": { "enum": SHAPES.map(|(word, _)| word) },
    }));
    let mut schema = table(json!({
        "name": { "type": "string", "description": "The name in menus." },
        "description": { "type": "string", "description": "A sentence or two about the variant." },
        "plugin": { "enum": plugins.iter().map(|plugin| &plugin.manifest.id).collect::<Vec<_>>() },
        "extends": { "type": "string", "examples": ids, "description": "A variant's id, or a path relative to this file." },
        "rules": { "type": "object", "description": "The plugin's options." },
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
    schema["anyOf"] = json!([{ "required": ["plugin"] }, { "required": ["extends"] }]);
    schema["allOf"] = plugins.iter().map(rules_of_plugin).collect();
    schema
}
