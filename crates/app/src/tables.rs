//! Solving a variant, and the tables that have been built.

use crate::error::AppError;
use crate::handoff::{Followup, Handoff};
use crate::services::{JobNews, Services, Task};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_jobs::{
    DeleteTableRequest, Event, ExistingTable, Progress, Report, Request, TableList, TableNeeds, TableRequest,
    TableSummary,
};
use tablas_record::Record;
use tablas_text::{Message, message};

/// An action of the dialog for tables.
#[derive(Clone, Debug)]
pub enum TableAction {
    /// Works out what solving the variant on show would take, unless a table is being built.
    Plan,
    /// Builds the table that was planned.
    Build,
    /// Gives up planning or building.
    Cancel,
    /// Deletes a table's file.
    Delete(PathBuf),
}

/// How far solving a variant has come.
#[derive(Default)]
pub enum TableStage {
    /// Nothing has been asked.
    #[default]
    Idle,
    /// Working out what it takes.
    Planning,
    /// What it takes.
    Planned(TableNeeds),
    /// The share that is done, from 0 to 1.
    Building(f32),
    /// What the table says.
    Solved(TableSummary),
    /// Why there is none.
    Failed(AppError),
}

/// The making of one table, and the list of them all.
#[derive(Default)]
pub struct TablesPanel {
    subject: Option<Arc<Variant>>,
    stage: TableStage,
    list: Option<TableList>,
    solving: Option<Task<JobNews>>,
    listing: Option<Task<JobNews>>,
}

/// What a view reads.
impl TablesPanel {
    /// The variant being solved.
    pub fn subject(&self) -> Option<&Arc<Variant>> {
        self.subject.as_ref()
    }

    /// How far that has come.
    pub fn stage(&self) -> &TableStage {
        &self.stage
    }

    /// The tables that there are, once they have been listed.
    pub fn list(&self) -> Option<&TableList> {
        self.list.as_ref()
    }
}

impl TablesPanel {
    pub(crate) fn is_building(&self) -> bool {
        matches!(self.stage, TableStage::Building(_))
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.solving.is_some() || self.listing.is_some()
    }

    /// `variant` is the one on show.
    pub(crate) fn handle(&mut self, action: TableAction, variant: &Arc<Variant>, services: &mut Services) -> Followup {
        match action {
            TableAction::Plan => {
                self.listing = Some(services.start_job(Request::ListTables));
                if !self.is_building() {
                    self.subject = Some(variant.clone());
                    self.start(Request::PlanTable, TableStage::Planning, services)?;
                }
            }
            TableAction::Build => self.start(Request::BuildTable, TableStage::Building(0.0), services)?,
            TableAction::Cancel => {
                self.solving = None;
                self.stage = TableStage::Idle;
            }
            TableAction::Delete(name) => {
                self.listing = Some(services.start_job(Request::DeleteTable(DeleteTableRequest { name })));
            }
        }
        Ok(None)
    }

    pub(crate) fn update(&mut self, services: &mut Services) -> Followup {
        let was_building: bool = self.is_building();
        for news in Task::drain(&mut self.solving) {
            self.take_in(news);
        }
        if was_building && !self.is_building() {
            return self.finish_building(services);
        }

        let Some(Report::TableList(list)) = Task::report(&mut self.listing)? else {
            return Ok(None);
        };
        let has_deleted: bool = list.deleted.is_some();
        self.list = Some(list);
        if has_deleted && !self.is_building() {
            self.start(Request::PlanTable, TableStage::Planning, services)?;
        }
        Ok(has_deleted.then_some(Handoff::TableFilesChanged))
    }

    fn start(
        &mut self,
        kind: fn(TableRequest) -> Request,
        stage: TableStage,
        services: &mut Services,
    ) -> Result<(), AppError> {
        let Some(subject) = &self.subject else { return Ok(()) };
        let request: Request = kind(TableRequest {
            game: Record::at_start(subject)?.into(),
            existing: ExistingTable::Keep,
            effort: services.effort(),
        });
        self.solving = Some(services.start_job(request));
        self.stage = stage;
        Ok(())
    }

    fn take_in(&mut self, news: Result<JobNews, AppError>) {
        self.stage = match news {
            Ok(JobNews::Event(Event::Progress(Progress::Building { percent }))) => {
                TableStage::Building(f32::from(percent) / 100.0)
            }
            Ok(JobNews::Done(Report::TableNeeds(needs))) => TableStage::Planned(needs),
            Ok(JobNews::Done(Report::Table(summary))) => TableStage::Solved(summary),
            Ok(_) => return,
            Err(error) => TableStage::Failed(error),
        };
    }

    /// The dialog may have been closed long ago, so the notice line says how it went.
    fn finish_building(&mut self, services: &mut Services) -> Followup {
        match &self.stage {
            TableStage::Solved(summary) => {
                let verdict: Message = summary.verdict();
                services.tell(message!("app-table-built", variant = summary.variant.name(), verdict));
            }
            TableStage::Failed(error) => services.complain(error),
            _ => {}
        }
        self.listing = Some(services.start_job(Request::ListTables));
        Ok(Some(Handoff::TableFilesChanged))
    }
}
