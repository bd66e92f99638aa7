//! The long jobs, which the window and the commands share.
//!
//! Each has one [`Request`], one implementation and one [`Report`], and [`run`] leads from the first to the last. On the
//! way it sends [`Event`]s: progress, parts of the result, and warnings. What it finds is a value, with messages that
//! the edge puts into words. JSON and CSV are always in English.

mod context;
mod effort;
mod error;
mod event;
mod export;
mod lab;
mod launch;
mod output;
mod portable;
mod puzzles;
mod report;
mod request;
mod scope;
mod search;
mod tables;
mod wire;
mod words;

pub use context::Context;
pub use effort::Effort;
pub use error::JobError;
pub use event::{Event, LabEvent, Progress, Warning};
pub use export::diagram::{DiagramExport, Pictured};
pub use export::lab::LabExport;
pub use export::request::{ExportContent, ExportReport, ExportRequest};
pub use export::worksheet::{UnprovenPuzzle, WorksheetExport};
pub use lab::charts::LabChart;
pub use lab::findings::best_first_turns;
pub use lab::formats::summary_json;
pub use lab::game::LabGame;
pub use lab::heat::{GamesCounted, HeatFilter, HeatTally};
pub use lab::log::{Maker, RunKey, RunLog};
pub use lab::openings::{FirstTurn, opening_marks};
pub use lab::request::{Experiment, LabReport, LabRequest, LabWork};
pub use lab::run::{LabRun, RunAddition};
pub use lab::run_file::{RunHeading, read_run, run_files};
pub use lab::share::Share;
pub use lab::side_by_side::{FigureRows, side_by_side};
pub use lab::subject::{Subject, stated_options};
pub use lab::summary::{Average, NamedRun, Skill, Summary};
pub use lab::survey::{Series, Survey};
pub use lab::sweep::Sweep;
pub use launch::Launch;
pub use output::check_output;
pub use portable::{FileText, Portable};
pub use puzzles::answers::AnswersRequest;
pub use puzzles::compose::ComposeRequest;
pub use puzzles::composition::{Composition, Mending, Remedy, ShownTurn};
pub use puzzles::find::{Destination, FindReport, FindRequest, SearchEnd, Shortfall};
pub use puzzles::line::LineRequest;
pub use puzzles::prove::ProveRequest;
pub use puzzles::set_file::SavedSet;
pub use puzzles::worked::WorkedAnswer;
pub use report::Report;
pub use request::{Request, run};
pub use search::analyse::AnalyseRequest;
pub use search::bench::{BenchReport, BenchRequest};
pub use search::choose::{ChoiceReport, ChooseRequest, HintRequest};
pub use search::perft::{PerftReport, PerftRequest};
pub use search::review::{ReviewExtent, ReviewRequest};
pub use search::solution::SolutionReport;
pub use search::solve::{DefendRequest, Reach, SolveRequest};
pub use tables::damage::{Damage, DamagedTable};
pub use tables::file::TableFile;
pub use tables::layout::TableHeader;
pub use tables::listing::{DeleteTableRequest, ListedTable, TableList};
pub use tables::location::{OpenTable, find_table};
pub use tables::needs::TableNeeds;
pub use tables::request::{ExistingTable, TableRequest};
pub use tables::summary::TableSummary;
pub use words::units::ByteSize;
pub use words::verdict::{estimate_for_white, value_json, verdict_label, verdict_message};
