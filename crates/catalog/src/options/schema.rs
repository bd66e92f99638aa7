//! The JSON Schema of a plugin's options.

use serde_json::{Map, Value, json};
use tablas_loader::LoadedPlugin;
use tablas_rules::{Domain, OptionSpec, OptionValue, Options, Outline};
use tablas_text::Language;

/// The schema of `[rules]`.
pub(crate) fn rules_schema(plugin: &LoadedPlugin) -> Value {
    let outline: Outline = plugin
        .authoring()
        .outline(&Options::default(), Language::ENGLISH)
        .unwrap_or_default();
    let option = |spec: &OptionSpec| {
        let schema: Value = if spec.domain.is_nested() {
            of_key(spec, &outline)
        } else {
            described(of_domain(&spec.domain, &outline), spec)
        };
        (spec.name.clone(), schema)
    };
    table(plugin.manifest().options.iter().map(option).collect())
}

fn table(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn of_key(spec: &OptionSpec, outline: &Outline) -> Value {
    described(removable(&spec.domain, outline), spec)
}

fn described(mut schema: Value, spec: &OptionSpec) -> Value {
    schema["description"] = json!(spec.help);
    let is_off: bool = spec.default == OptionValue::Flag(false) && spec.domain != Domain::Flag;
    if !is_off {
        schema["default"] = json!(spec.default);
    }
    schema
}

/// A value of `domain`, or the `false` that takes out a parent's.
fn removable(domain: &Domain, outline: &Outline) -> Value {
    match domain {
        Domain::Flag => of_domain(domain, outline),
        _ => any_of([of_domain(domain, outline), json!({ "const": false })]),
    }
}

/// Editors complete best from one flat list of alternatives.
fn any_of(schemas: impl IntoIterator<Item = Value>) -> Value {
    let flat = schemas.into_iter().flat_map(|schema| match schema.get("anyOf") {
        Some(Value::Array(alternatives)) => alternatives.clone(),
        _ => vec![schema],
    });
    json!({ "anyOf": flat.collect::<Value>() })
}

fn of_domain(domain: &Domain, outline: &Outline) -> Value {
    match domain {
        Domain::Integer { min, max } => json!({ "type": "integer", "minimum": min, "maximum": max }),
        Domain::Choice { values } => json!({ "enum": values }),
        Domain::Flag => json!({ "type": "boolean" }),
        Domain::Text => json!({ "type": "string" }),
        // The names of the plugin's default game are offered, and any other is allowed.
        Domain::Name { of } => match outline.names.get(of) {
            Some(names) => {
                let usual: Vec<&String> = names.iter().map(|(name, _)| name).collect();
                any_of([json!({ "enum": usual }), json!({ "type": "string" })])
            }
            None => json!({ "type": "string" }),
        },
        Domain::List { item, least, most } => {
            let one: Value = of_domain(item, outline);
            let list: Value = json!({ "type": "array", "items": one, "minItems": least, "maxItems": most });
            if *least <= 1 { any_of([one, list]) } else { list }
        }
        Domain::Table { keys } => table(
            keys.iter()
                .map(|spec| (spec.name.clone(), of_key(spec, outline)))
                .collect(),
        ),
        Domain::Named { entry, .. } => json!({ "type": "object", "additionalProperties": removable(entry, outline) }),
        Domain::Either { domains } => any_of(domains.iter().map(|domain| of_domain(domain, outline))),
        // Nothing is known of its values, so none is ruled out.
        _ => json!({}),
    }
}
