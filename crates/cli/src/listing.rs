//! `variants`, `plugins` and `new`.

use crate::arguments::{At, New};
use crate::output::{Output, Refused, columns};
use serde_json::{Value, json};
use std::path::Path;
use tablas_catalog::{Catalog, edit, template};
use tablas_files::Source;
use tablas_loader::LoadedPlugin;
use tablas_record::Record;
use tablas_rules::OptionValue;

pub(crate) fn variants(catalog: &Catalog, out: Output) -> Result<(), Refused> {
    let (mut json, mut rows) = (Vec::new(), Vec::new());
    for (item, resolved) in catalog.items() {
        let (variant, plugin) = (
            resolved.result().as_ref().ok(),
            resolved.plugin().map(|plugin| plugin.manifest().id.as_str()),
        );
        let problems: Vec<String> = resolved
            .result()
            .as_ref()
            .err()
            .into_iter()
            .flat_map(|problems| problems.iter())
            .map(|problem| problem.message().to_string())
            .collect();
        let (name, path) = (
            variant.map_or(item.id(), |variant| variant.name().original()),
            item.path().map(Path::to_string_lossy),
        );
        let description = variant.map_or("", |variant| variant.description().original());
        json.push(json!({ "id": item.id(), "name": name, "plugin": plugin, "description": description, "path": path, "problems": problems }));
        let remark = problems
            .first()
            .map_or(description.to_owned(), |first| format!("BROKEN: {first}"));
        rows.push([item.id(), name, &remark].map(|cell| cell.replace('\n', " ")).to_vec());
    }
    out.result(json.into(), || columns(&rows))
}

pub(crate) fn plugins(catalog: &Catalog, out: Output) -> Result<(), Refused> {
    let json = |plugin: &LoadedPlugin| {
        let (manifest, library) = (plugin.manifest(), plugin.library().map(Path::to_string_lossy));
        json!({
            "id": manifest.id, "name": manifest.name, "version": manifest.version, "revision": manifest.revision,
            "library": library, "options": manifest.options,
        })
    };
    let text = |plugin: &LoadedPlugin| {
        let linked = "the linked copy, since no library of it was loaded from beside the program".to_owned();
        let (manifest, file) = (
            plugin.manifest(),
            plugin.library().map_or(linked, |path| path.display().to_string()),
        );
        let options = manifest.options.iter().map(|option| {
            vec![
                format!("  {} = {}", option.name, option.default),
                option.domain.to_string(),
            ]
        });
        let options = columns(&options.collect::<Vec<_>>());
        format!(
            "{} {}, rules revision {}\n  from {file}\n{options}\n",
            manifest.id, manifest.version, manifest.revision
        )
    };
    let plugins = || catalog.plugins().loaded().iter().map(|plugin| &**plugin);
    out.result(plugins().map(json).collect::<Value>(), || {
        format!(
            "{}Your own plugins go in {}",
            plugins().map(text).collect::<String>(),
            catalog.folders().plugins().display()
        )
    })
}

pub(crate) fn new(
    catalog: &Catalog,
    New {
        id,
        from,
        changes,
        output,
    }: &New,
    out: Output,
) -> Result<(), Refused> {
    let at = At {
        variant: from.clone(),
        changes: changes.clone(),
    };
    let record: Record = at.record(catalog)?;
    let parent = record.variant();
    let path = output
        .clone()
        .map_or_else(|| catalog.path_for_new(id), Ok)
        .map_err(String::from)?;
    let from_game: bool = at.document(catalog)?.is_some();
    let mut text: String = match catalog.item(from) {
        Some(item) => template(id, parent, item.id()),
        // A game's rules are in no file that could be extended.
        None if from_game => {
            edit(&parent.export(), "name", Some(&OptionValue::Text(id.clone()))).map_err(String::from)?
        }
        None => {
            let file = std::path::absolute(from).map_err(|error| format!("{from}: {error}"))?;
            template(id, parent, &file.display().to_string())
        }
    };
    for (name, _) in &changes.set {
        text = edit(&text, &format!("rules.{name}"), parent.game().options().0.get(name)).map_err(String::from)?;
    }
    if from_game || changes.position.is_some() || changes.play.is_some() {
        // A game that is over has no position to start from, and gives its rules alone.
        let is_over: bool = from_game && changes.is_empty() && record.here().turn().status.mover().is_none();
        let start: String = if is_over {
            parent.start_position().to_owned()
        } else {
            parent.game().write_state(record.state())?
        };
        text = edit(&text, "start.position", Some(&OptionValue::Text(start))).map_err(String::from)?;
    }
    catalog.resolve_source(&path, &Source::new(id, &text)).into_result()?;
    tablas_files::save_new(&path, text)?;
    out.result(json!({ "id": id, "path": path.to_string_lossy() }), || {
        format!("Wrote {}", path.display())
    })
}
