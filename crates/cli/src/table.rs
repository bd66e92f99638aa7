//! `table` and `tables`.

use crate::arguments::{Table, Tables};
use crate::output::{Output, Refused, columns, note};
use crate::position::table_for;
use crate::progress::Progress;
use serde_json::json;
use std::sync::Arc;
use std::time::Instant;
use tablas_catalog::{Catalog, Variant};
use tablas_engine::tables::{self, Job, PerfectPlay, in_units, value_json};
use tablas_engine::{caveat_on_totals, value_in_words, value_of_start};
use tablas_files::Folders;
use tablas_rules::{Totals, Value};

pub(crate) fn table(
    catalog: &Catalog,
    Table {
        at,
        plan,
        rebuild,
        work,
    }: &Table,
    out: Output,
) -> Result<(), Refused> {
    let (record, folder, limits, began) = (
        at.record_without_draws(catalog)?,
        catalog.folders().tables(),
        work.limits(None),
        Instant::now(),
    );
    let (variant, state) = (record.variant(), record.state());
    let sound = |table: &Arc<PerfectPlay>| {
        table
            .file()
            .verify()
            .map_err(|why| note(&format!("warning: {why}")))
            .is_ok()
    };
    if *plan || *rebuild || table_for(catalog, &record).filter(sound).is_none() {
        let job = Job::plan(&folder, variant, state, &limits.cancel)?;
        if *plan {
            let json = json!({ "positions": job.plan.positions, "memory": job.plan.memory, "disk": job.plan.disk, "seconds": job.plan.seconds / limits.threads as f64 });
            return out.result(json, || job.needs(limits.threads));
        }
        note(&job.needs(limits.threads));
        let progress = Progress::new();
        job.build(&limits, &|done| progress.show(format!("{:.0}% done", 100.0 * done)))?;
    }
    let table = PerfectPlay::find(&folder, variant, state)?
        .ok_or("the table was deleted as soon as it was built".to_owned())?;
    let Totals { wins, losses, draws } = table.file().header.totals;
    let played: Arc<Variant> = at.variant_with_draws(catalog)?;
    let start: Option<Value> = value_of_start(&table, &played, &limits)?;
    let (path, bytes, mover) = (
        table.file().path.to_string_lossy(),
        table.file().bytes,
        variant.game().setup(variant.start())?.mover,
    );
    let caveat: Option<String> = caveat_on_totals(&played);
    let json = json!({
        "wins": wins, "losses": losses, "draws": draws, "start": value_json(start), "note": caveat,
        "seconds": began.elapsed().as_secs_f64(), "path": path, "bytes": bytes,
    });
    out.result(json, || {
        let start = start.map_or("not in this table".to_owned(), |value| value_in_words(value, mover));
        let totals = format!("{wins} wins, {losses} losses and {draws} draws for the player to move.");
        let lines = [format!("The start: {start}."), totals].into_iter().chain(caveat);
        lines
            .chain([format!("{path} ({})", in_units(bytes))])
            .collect::<Vec<String>>()
            .join("\n")
    })
}

pub(crate) fn tables(folders: &Folders, Tables { delete }: &Tables, out: Output) -> Result<(), Refused> {
    let mut tables = tables::list(&folders.tables());
    if let Some(name) = delete {
        let index = tables.iter().position(|(path, _)| path.file_name() == name.file_name());
        let (path, file) = tables.remove(index.ok_or(format!(
            "there is no table {}; `tablas tables` lists them",
            name.display()
        ))?);
        drop(file);
        std::fs::remove_file(&path).map_err(|error| format!("{} could not be deleted: {error}", path.display()))?;
        note(&format!("Deleted {}", path.display()));
    }
    let (mut json, mut rows) = (Vec::new(), Vec::new());
    for (path, file) in tables {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        json.push(match &file {
            Ok(file) => json!({ "path": path.to_string_lossy(), "name": file.header.name, "rules": file.header.key, "bytes": file.bytes }),
            Err(why) => json!({ "path": path.to_string_lossy(), "name": null, "bytes": null, "problem": why }),
        });
        rows.push(file.map_or_else(
            |why| vec![name.clone(), "damaged".to_owned(), why],
            |file| vec![name.clone(), in_units(file.bytes), file.header.name],
        ));
    }
    out.result(json.into(), || {
        if rows.is_empty() {
            "No table has been built.".to_owned()
        } else {
            columns(&rows)
        }
    })
}
