//! `variants`, `plugins` and `new`.

use crate::arguments::New;
use crate::output::{Output, Refused, columns};
use serde_json::{Value, json};
use std::path::Path;
use tablas_catalog::{Catalog, template};
use tablas_loader::Plugin;

pub(crate) fn variants(catalog: &Catalog, out: Output) -> Result<(), Refused> {
    let (mut json, mut rows) = (Vec::new(), Vec::new());
    for (item, resolved) in catalog.items() {
        let (variant, plugin) =
            (resolved.result.as_ref().ok(), resolved.plugin.as_ref().map(|plugin| plugin.manifest.id.as_str()));
        let problems: Vec<&str> =
            resolved.result.as_ref().err().into_iter().flatten().map(|problem| &*problem.message).collect();
        let (name, path) = (variant.map_or(item.id(), |variant| &variant.name), item.path().map(Path::to_string_lossy));
        let description = variant.map_or("", |variant| &variant.description);
        json.push(json!({ "id": item.id(), "name": name, "plugin": plugin, "description": description, "path": path, "problems": problems }));
        let remark = problems.first().map_or(description.to_owned(), |first| format!("BROKEN: {first}"));
        rows.push([item.id(), name, &remark].map(|cell| cell.replace('\n', " ")).to_vec());
    }
    out.result(json.into(), || columns(&rows))
}

pub(crate) fn plugins(catalog: &Catalog, out: Output) -> Result<(), Refused> {
    let json = |plugin: &Plugin| {
        let (manifest, library) = (&plugin.manifest, plugin.library.as_deref().map(Path::to_string_lossy));
        json!({
            "id": manifest.id, "name": manifest.name, "version": manifest.version, "revision": manifest.revision,
            "library": library, "options": manifest.options,
        })
    };
    let text = |plugin: &Plugin| {
        let linked = "the linked copy, since no library of it was loaded from beside the program".to_owned();
        let (manifest, file) =
            (&plugin.manifest, plugin.library.as_ref().map_or(linked, |path| path.display().to_string()));
        let options = manifest
            .options
            .iter()
            .map(|option| vec![format!("  {} = {}", option.name, option.default), option.domain.to_string()]);
        let options = columns(&options.collect::<Vec<_>>());
        format!(
            "{} {}, rules revision {}\n  from {file}\n{options}\n",
            manifest.id, manifest.version, manifest.revision
        )
    };
    let plugins = || catalog.plugins.loaded.iter().map(|plugin| &**plugin);
    out.result(plugins().map(json).collect::<Value>(), || {
        format!(
            "{}Your own plugins go in {}",
            plugins().map(text).collect::<String>(),
            catalog.folders.plugins().display()
        )
    })
}

pub(crate) fn new(catalog: &Catalog, New { id, from, output }: &New, out: Output) -> Result<(), Refused> {
    let parent = catalog.open(from, &[], None)?;
    let path = output.clone().map_or_else(|| catalog.path_for_new(id), Ok)?;
    if path.exists() {
        return Err(format!("{} exists already, and was left as it is", path.display()).into());
    }
    let extends = match catalog.item(from) {
        Some(item) => item.id().to_owned(),
        None => std::path::absolute(from).map_err(|error| format!("{from}: {error}"))?.display().to_string(),
    };
    tablas_files::save(&path, template(id, &parent, &extends))?;
    out.result(json!({ "id": id, "path": path.to_string_lossy() }), || format!("Wrote {}", path.display()))
}
