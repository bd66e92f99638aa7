//! What comes of a job.

use crate::export::request::ExportReport;
use crate::lab::request::LabReport;
use crate::puzzles::composition::Composition;
use crate::puzzles::find::FindReport;
use crate::search::bench::BenchReport;
use crate::search::choose::ChoiceReport;
use crate::search::perft::PerftReport;
use crate::search::solution::SolutionReport;
use crate::tables::listing::TableList;
use crate::tables::needs::TableNeeds;
use crate::tables::summary::TableSummary;
use serde::{Deserialize, Serialize};
use tablas_engine::{Analysis, Defence, Reviewed};
use tablas_files::Problem;
use tablas_loader::Turn;

/// The result of a [`Request`](crate::Request), which says which of these it gives.
#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    /// The computer's turn.
    Choice(ChoiceReport),
    /// The last round of the analysis. It has no turns if the game is over.
    Analysis(Analysis),
    /// The positions of the game, as far as the review came.
    Review(Vec<Reviewed>),
    /// What was proven.
    Solution(SolutionReport),
    /// The best answer; nothing if the game is over or the search was stopped.
    Defence(Option<Defence>),
    /// The counts.
    Perft(PerftReport),
    /// The random games that were played.
    Bench(BenchReport),
    /// All that was found out about a position as a puzzle.
    Composition(Composition),
    /// The turns that reach the goal; none if it cannot be reached.
    Line(Vec<Turn>),
    /// The puzzles that were found, and where they went.
    Puzzles(FindReport),
    /// A problem for each puzzle that is false, or was not proven in time.
    Claims(Vec<Problem>),
    /// Every answer has been sent as an event.
    Answers,
    /// The games that were played.
    Lab(LabReport),
    /// What a table would take.
    TableNeeds(TableNeeds),
    /// What a table says of its variant.
    Table(TableSummary),
    /// The tables that there are.
    TableList(TableList),
    /// The file that was written.
    Export(ExportReport),
}

/// Lets a caller that knows what it has asked for take that out with `try_into`. Any other report is handed back.
macro_rules! contents {
    ($($variant:ident($content:ty)),* $(,)?) => {$(
        impl TryFrom<Report> for $content {
            type Error = Box<Report>;

            fn try_from(report: Report) -> Result<$content, Box<Report>> {
                match report {
                    Report::$variant(content) => Ok(content),
                    other => Err(Box::new(other)),
                }
            }
        }
    )*};
}

contents!(
    Choice(ChoiceReport),
    Solution(SolutionReport),
    Review(Vec<Reviewed>),
    Perft(PerftReport),
    Bench(BenchReport),
    Puzzles(FindReport),
    Claims(Vec<Problem>),
    Lab(LabReport),
    TableNeeds(TableNeeds),
    Table(TableSummary),
    TableList(TableList),
    Export(ExportReport),
);
