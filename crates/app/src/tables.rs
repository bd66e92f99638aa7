//! Solving a variant, and the tables that have been built.

use crate::App;
use crate::task::{Job, Task, drain};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use tablas_catalog::Variant;
use tablas_engine::tables::{self, in_units};
use tablas_engine::{caveat_on_totals, value_in_words, value_of_start};

/// How far solving a variant has come.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum TableStage {
    /// Nothing has been asked.
    #[default]
    Idle,
    /// Working out what it takes.
    Planning,
    /// What it takes, in a sentence.
    Planned(String),
    /// The share that is done.
    Building(f32),
    /// What came of it, good or bad.
    Finished(String),
}

type Plan = Box<(tables::Job, Arc<Variant>)>;

/// The making of one table, and the list of them all.
#[derive(Default)]
pub struct Tables {
    /// The name of the variant being solved.
    pub subject: String,
    /// How far that has come.
    pub stage: TableStage,
    /// Each table's file, and a line about it.
    pub built: Vec<(PathBuf, String)>,
    planned: Option<Plan>,
    work: Option<Task<(TableStage, Option<Plan>)>>,
}

impl Tables {
    pub(crate) fn is_busy(&self) -> bool {
        self.work.is_some()
    }

    /// Gives up planning or building.
    pub fn cancel(&mut self) {
        (self.work, self.planned, self.stage) = (None, None, TableStage::Idle);
    }

    fn list(&mut self, folder: &Path) {
        let line = |file: tables::TableFile| format!("{}, {}", file.header.name, in_units(file.bytes));
        self.built = tables::list(folder)
            .into_iter()
            .map(|(path, file)| (path, file.map_or_else(|why| why, line)))
            .collect();
    }
}

/// What the variant's table says of its start, if there is one.
fn verdict<T>(job: &Job<T>, variant: &Arc<Variant>) -> Option<TableStage> {
    let table = job.table(variant, variant.start())?;
    let value = value_of_start(&table, variant, &job.limits).ok()??;
    let totals = table.file().header.totals;
    let caveat: String = caveat_on_totals(variant).map_or(String::new(), |caveat| caveat + " ");
    let start = value_in_words(value, variant.game().setup(variant.start()).ok()?.mover);
    let positions = (totals.wins + totals.losses + totals.draws).max(1) as f64;
    let [wins, losses, draws] =
        [totals.wins, totals.losses, totals.draws].map(|count| 100.0 * count as f64 / positions);
    Some(TableStage::Finished(format!(
        "Solved. {start}.\nOf all positions, the player to move wins {wins:.1}%, loses {losses:.1}% and draws {draws:.1}%. \
         {caveat}Analysis, hints and the top level play perfectly."
    )))
}

impl App {
    /// Works out what solving the variant on show would take, unless a table is being built.
    pub fn plan_table(&mut self) {
        let (variant, folder) = (self.variant().clone(), self.workshop.tables.clone());
        self.tables.list(&folder);
        if matches!(self.tables.stage, TableStage::Building(_)) {
            return;
        }
        (self.tables.subject, self.tables.stage) = (variant.name().original().clone(), TableStage::Planning);
        self.tables.work = Some(self.workshop.attempt(move |job| {
            let plan = || match tables::Job::plan(&folder, &variant, variant.start(), &job.limits.cancel) {
                Ok(plan) => (
                    TableStage::Planned(plan.needs(job.limits.threads)),
                    Some(Box::new((plan, variant.clone()))),
                ),
                Err(why) => (TableStage::Finished(format!("It cannot be done: {why}.")), None),
            };
            Ok(verdict(job, &variant).map_or_else(plan, |solved| (solved, None)))
        }));
    }

    /// Builds the table that was planned.
    pub fn build_table(&mut self) {
        let Some((plan, variant)) = self.tables.planned.take().map(|planned| *planned) else {
            return;
        };
        self.tables.stage = TableStage::Building(0.0);
        self.tables.work = Some(self.workshop.attempt(move |job| {
            let shown = AtomicU32::new(0);
            plan.build(&job.limits, &|done| {
                if shown.fetch_max((200.0 * done) as u32, Relaxed) < (200.0 * done) as u32 {
                    job.send((TableStage::Building(done), None));
                }
            })?;
            Ok((verdict(job, &variant).unwrap_or_default(), None))
        }));
    }

    /// Deletes a table's file.
    pub fn delete_table(&mut self, path: &Path) -> Result<(), String> {
        std::fs::remove_file(path).map_err(|error| format!("{} could not be deleted: {error}", path.display()))?;
        self.play.refresh();
        self.plan_table();
        Ok(())
    }

    pub(crate) fn update_tables(&mut self) -> Result<(), String> {
        for news in drain(&mut self.tables.work) {
            let news =
                news.inspect_err(|why| self.tables.stage = TableStage::Finished(format!("It failed: {why}.")))?;
            let was_building = matches!(self.tables.stage, TableStage::Building(_));
            (self.tables.stage, self.tables.planned) = news;
            if let (true, TableStage::Finished(text)) = (was_building, &self.tables.stage) {
                self.tell(format!(
                    "{}: {}",
                    self.tables.subject,
                    text.lines().next().unwrap_or("")
                ));
                self.tables.list(&self.workshop.tables);
                self.play.refresh();
            }
        }
        Ok(())
    }
}
