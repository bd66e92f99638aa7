//! `variants`, `plugins` and `schema`.

use crate::error::CommandError;
use crate::session::Session;
use crate::terminal::columns::columns;
use serde_json::{Value, json};
use std::path::Path;
use tablas_catalog::{Item, Resolved};
use tablas_files::Problem;
use tablas_loader::{AllowedValues, LoadedPlugin};
use tablas_rules::{Manifest, OptionSpec};
use tablas_text::{Message, Say, message};

pub(crate) fn variants(session: &Session<'_>) -> Result<(), CommandError> {
    let mut json: Vec<Value> = Vec::new();
    let mut rows: Vec<Vec<Message>> = Vec::new();
    for (item, resolved) in session.catalog().items() {
        json.push(variant_json(item, resolved));
        rows.push(variant_row(item, resolved));
    }
    session.console().result(json.into(), columns(rows))
}

fn problems_of(resolved: &Resolved) -> &[Problem] {
    match resolved.result() {
        Ok(_) => &[],
        Err(problems) => problems,
    }
}

fn variant_json(item: &Item, resolved: &Resolved) -> Value {
    let variant = resolved.variant();
    let problems = problems_of(resolved)
        .iter()
        .map(|problem| problem.message().to_string());
    json!({
        "id": item.id(),
        "name": variant.map_or(item.id(), |variant| variant.name().original()),
        "plugin": resolved.plugin().map(|plugin| &plugin.manifest().id),
        "description": variant.map_or("", |variant| variant.description().original()),
        "path": item.path().map(Path::to_string_lossy),
        "problems": problems.collect::<Value>(),
    })
}

fn variant_row(item: &Item, resolved: &Resolved) -> Vec<Message> {
    let id: Message = item.id().message();
    match resolved.variant() {
        Some(variant) => vec![id, variant.name().message(), variant.description().message()],
        None => {
            let problem: Option<Message> = problems_of(resolved).first().map(Problem::message);
            vec![id.clone(), id, message!("cli-variant-broken", problem)]
        }
    }
}

pub(crate) fn plugins(session: &Session<'_>) -> Result<(), CommandError> {
    let mut json: Vec<Value> = Vec::new();
    let mut paragraphs: Vec<Message> = Vec::new();
    for plugin in session.catalog().plugins().loaded() {
        json.push(plugin_json(plugin));
        paragraphs.push(plugin_paragraph(plugin));
    }
    paragraphs.push(message!(
        "cli-plugins-folder",
        path = session.catalog().folders().plugins()
    ));
    session
        .console()
        .result(json.into(), Message::joined("\n\n", paragraphs))
}

fn plugin_json(plugin: &LoadedPlugin) -> Value {
    let manifest: &Manifest = plugin.manifest();
    json!({
        "id": manifest.id,
        "name": manifest.name,
        "version": manifest.version,
        "revision": manifest.revision,
        "library": plugin.library().map(Path::to_string_lossy),
        "options": manifest.options,
    })
}

fn plugin_paragraph(plugin: &LoadedPlugin) -> Message {
    let Manifest {
        id,
        version,
        revision,
        options,
        ..
    } = plugin.manifest();
    let origin: Message = match plugin.library() {
        Some(path) => message!("cli-plugin-from-library", path),
        None => message!("cli-plugin-linked"),
    };
    let heading = Message::joined("\n  ", [message!("cli-plugin", id, version, revision), origin]);
    if options.is_empty() {
        return heading;
    }
    Message::joined("\n", [heading, columns(options.iter().map(option_row).collect())])
}

fn option_row(option: &OptionSpec) -> Vec<Message> {
    let default: String = format!("  {} = {}", option.name, option.default);
    vec![default.message(), AllowedValues::of(&option.domain).message()]
}

pub(crate) fn schema(session: &Session<'_>) -> Result<(), CommandError> {
    let schema: Value = tablas_catalog::schema(session.catalog());
    session.console().print(&format!("{schema:#}"))
}
