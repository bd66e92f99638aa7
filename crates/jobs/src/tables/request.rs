//! Planning and building a table.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::Event;
use crate::portable::Portable;
use crate::scope::Scope;
use crate::tables::layout::TableHeader;
use crate::tables::location::{OpenTable, TableLocation, find_table, gives_the_game};
use crate::tables::needs::{TableNeeds, free_memory};
use crate::tables::sink::FileSink;
use crate::tables::summary::TableSummary;
use crate::tables::writer::TableWriter;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::tables::TableBuilder;
use tablas_engine::{Limits, Solution, Solver};
use tablas_files::{SaveError, StoreError};
use tablas_loader::{Game, TableProvider};
use tablas_record::{Record, Situation};
use tablas_rules::{Options, Player, Totals, Value};
use web_time::Instant;

/// The memory for proving that the value of the start holds under the variant's draws.
const PROOF_MEGABYTES: usize = 16;

/// Asks for the table that serves a position, or for what it would take.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TableRequest {
    /// The variant, and the position at the cursor. Most often that is its start.
    pub game: Portable<Record>,
    /// What to do if the table is there.
    pub existing: ExistingTable,
    /// Only its threads count.
    pub effort: Effort,
}

/// What to do about a table that has been built before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExistingTable {
    /// Read it through, and if it is sound, report on it.
    Keep,
    /// Go on as if it were not there.
    Replace,
}

/// A table that fits this machine, and is ready to be built.
struct ReadyTable {
    builder: TableBuilder,
    needs: TableNeeds,
    path: PathBuf,
    key: String,
    name: String,
}

impl TableRequest {
    /// What the table says, if it is there, sound, and to be kept.
    pub(crate) fn kept_table(&self, scope: &Scope<'_>) -> Result<Option<TableSummary>, JobError> {
        if self.existing == ExistingTable::Replace {
            return Ok(None);
        }
        let record: Arc<Record> = scope.open(&self.game)?;
        let Some(table) = scope.open_table(record.variant(), record.state())? else {
            return Ok(None);
        };

        let limits: Limits = scope.limits(self.effort);
        if let Err(damaged) = table.file().verify(&limits.cancel) {
            scope.warn(damaged);
            return Ok(None);
        }
        summarise(&table, &record, &limits).map(Some)
    }

    pub(crate) fn needs(&self, scope: &Scope<'_>) -> Result<TableNeeds, JobError> {
        let record: Arc<Record> = scope.open(&self.game)?;
        Ok(plan(scope, &record, &scope.limits(self.effort))?.needs)
    }

    pub(crate) fn build(&self, scope: &Scope<'_>) -> Result<TableSummary, JobError> {
        let record: Arc<Record> = scope.open(&self.game)?;
        let limits: Limits = scope.limits(self.effort);
        let ready: ReadyTable = plan(scope, &record, &limits)?;
        scope.send(Event::TablePlanned(ready.needs));
        write(scope, ready, &limits)?;

        let table: Option<OpenTable> = find_table(scope.catalog(), record.variant(), record.state())?;
        summarise(&table.ok_or(JobError::TableVanished)?, &record, &limits)
    }
}

fn plan(scope: &Scope<'_>, record: &Record, limits: &Limits) -> Result<ReadyTable, JobError> {
    let variant: &Variant = record.variant();
    let mut offered: Option<TableLocation> = TableLocation::offered(scope.catalog(), variant.game(), record.state())?;
    let provider: Option<TableProvider> = offered.as_mut().and_then(|location| location.provider.take());
    let builder = TableBuilder::new(variant.game(), variant.start(), provider, limits)?;
    let location: TableLocation = match offered {
        Some(location) if builder.is_the_plugins() => location,
        _ => TableLocation::listed(scope.catalog(), variant),
    };
    let mut name: String = name_with_options(variant);
    if builder.is_the_plugins() && record.state() != variant.start() {
        name += &format!(", from {}", variant.game().write_state(record.state())?);
    }

    let needs = TableNeeds::of(&builder, limits.threads);
    needs.check(
        free_memory(),
        scope.store().free_space(&scope.catalog().folders().tables()),
    )?;
    // A limit on the process itself shows in neither of those figures.
    builder
        .ensure_memory()
        .map_err(|reason| JobError::TableRefused { reason })?;
    Ok(ReadyTable {
        builder,
        needs,
        path: location.path,
        key: location.key,
        name,
    })
}

/// `Hex, size = 4`: the variant, and each option that is not at its default.
///
/// The plugin is asked, since a default may depend on the other options.
fn name_with_options(variant: &Variant) -> String {
    let game: &Game = variant.game();
    let mut name: String = variant.name().original().clone();
    for option in &game.plugin().manifest().options {
        let mut others: Options = game.options().clone();
        if let Some(value) = others.0.remove(&option.name)
            && !option.domain.is_nested()
            && !gives_the_game(&others, game)
        {
            name += &format!(", {} = {value}", option.name);
        }
    }
    name
}

fn write(scope: &Scope<'_>, ready: ReadyTable, limits: &Limits) -> Result<(), JobError> {
    let not_saved = |reason: StoreError| SaveError::Write {
        path: ready.path.clone(),
        reason,
    };
    let began = Instant::now();
    let sink = FileSink::new(
        scope,
        TableWriter::create(scope.store(), &ready.path).map_err(not_saved)?,
    );
    let totals: Option<Totals> = ready.builder.build(free_memory().unwrap_or(u64::MAX), limits, &sink)?;
    let writer: TableWriter = sink.into_writer().map_err(not_saved)?;

    let header = TableHeader {
        key: ready.key,
        name: ready.name,
        totals: totals.ok_or(JobError::Cancelled)?,
        seconds: began.elapsed().as_secs_f64(),
    };
    Ok(writer.finish(&header).map_err(not_saved)?)
}

fn summarise(table: &OpenTable, record: &Record, limits: &Limits) -> Result<TableSummary, JobError> {
    let variant: &Arc<Variant> = record.variant();
    // The solver, unlike the table, keeps to the variant's turn limit.
    let solver = Solver::new(Some(table.values()), PROOF_MEGABYTES)?;
    let start: Solution = solver.solve(&Situation::at_start(variant)?, 0, limits)?;
    let asked: Situation = record.situation();
    let other_position: Option<(Player, Value)> = match asked.mover() {
        Some(mover) if record.state() != variant.start() => {
            solver.solve(&asked, 0, limits)?.value.map(|value| (mover, value))
        }
        _ => None,
    };
    if limits.cancel.is_cancelled() {
        return Err(JobError::Cancelled);
    }
    Ok(TableSummary {
        variant: variant.clone(),
        first_player: variant.first_player()?,
        start: start.value,
        other_position,
        totals: table.file().header().totals,
        path: table.file().path().to_owned(),
        size: table.file().size(),
    })
}
