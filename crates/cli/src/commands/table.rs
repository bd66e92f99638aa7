//! `table` and `tables`.

use crate::arguments::commands::{TableFlags, TableListFlags};
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use crate::terminal::columns::columns;
use crate::terminal::interrupt;
use serde_json::{Value, json};
use std::path::Path;
use std::time::Instant;
use tablas_jobs::{
    DeleteTableRequest, ExistingTable, Request, TableList, TableNeeds, TableRequest, TableSummary, value_json,
};
use tablas_record::Record;
use tablas_text::{Message, Say, message};

pub(crate) fn table(session: &Session<'_>, flags: &TableFlags) -> Result<(), CommandError> {
    // A table knows no draws, so they cannot end the turns that lead to it. The value of the start keeps to them.
    let game: NamedGame<'_> = session.game(&flags.game);
    let reached: Record = game.record_without_draws()?;
    let request = TableRequest {
        game: Record::new(game.variant()?, reached.state().clone())?.into(),
        existing: if flags.plan || flags.rebuild {
            ExistingTable::Replace
        } else {
            ExistingTable::Keep
        },
        effort: flags.work.effort(),
    };
    if flags.plan {
        plan(session, request)
    } else {
        build(session, request)
    }
}

fn plan(session: &Session<'_>, request: TableRequest) -> Result<(), CommandError> {
    let needs: TableNeeds = session.run(Request::PlanTable(request))?;
    let json: Value = json!({
        "positions": needs.positions,
        "memory": needs.memory,
        "disk": needs.disk,
        "seconds": needs.seconds,
        "at_least": needs.is_uncounted,
    });
    session.console().result(json, needs)
}

fn build(session: &Session<'_>, request: TableRequest) -> Result<(), CommandError> {
    let began = Instant::now();
    // A build that is cancelled takes its unfinished file away.
    session.stop_jobs_at_interrupt();
    let summary: TableSummary = match session.run_with_progress(Request::BuildTable(request)) {
        Err(_) if interrupt::happened() => return Ok(()),
        built => built?,
    };
    let json: Value = json!({
        "wins": summary.totals.wins,
        "losses": summary.totals.losses,
        "draws": summary.totals.draws,
        "start": value_json(summary.start),
        "position": summary.other_position.map(|(_, value)| value_json(Some(value))),
        "note": summary.caveat().map(|caveat| caveat.to_string()),
        "seconds": began.elapsed().as_secs_f64(),
        "path": summary.path.to_string_lossy(),
        "bytes": summary.size.0,
    });

    let mut lines: Vec<Message> = Vec::from_iter(summary.position_verdict());
    lines.extend([summary.verdict(), summary.counts()]);
    lines.extend(summary.caveat());
    lines.push(message!("cli-table-file", path = summary.path, size = summary.size));
    session.console().result(json, Message::joined("\n", lines))
}

pub(crate) fn tables(session: &Session<'_>, flags: &TableListFlags) -> Result<(), CommandError> {
    let request: Request = match &flags.delete {
        Some(name) => Request::DeleteTable(DeleteTableRequest { name: name.clone() }),
        None => Request::ListTables,
    };
    let list: TableList = session.run(request)?;
    if let Some(path) = &list.deleted {
        session.console().note(message!("cli-table-deleted", path));
    }

    let mut json: Vec<Value> = Vec::new();
    let mut rows: Vec<Vec<Message>> = Vec::new();
    for (path, listed) in &list.tables {
        let file: Message = path.file_name().map(Path::new).message();
        let path = path.to_string_lossy();
        match listed {
            Ok(table) => {
                json.push(json!({ "path": path, "name": table.name, "rules": table.rules, "bytes": table.size.0 }));
                rows.push(vec![file, table.size.message(), table.name.message()]);
            }
            Err(damaged) => {
                json.push(json!({ "path": path, "name": null, "bytes": null, "problem": damaged.to_string() }));
                rows.push(vec![file, message!("cli-table-damaged"), damaged.message()]);
            }
        }
    }

    let text: Message = if rows.is_empty() {
        message!("cli-no-tables")
    } else {
        columns(rows)
    };
    session.console().result(json.into(), text)
}
