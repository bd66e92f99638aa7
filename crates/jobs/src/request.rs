//! What can be asked for, and the one way to have it done.

use crate::context::Context;
use crate::error::JobError;
use crate::event::Event;
use crate::export::request::ExportRequest;
use crate::lab::request::LabRequest;
use crate::puzzles::answers::AnswersRequest;
use crate::puzzles::compose::ComposeRequest;
use crate::puzzles::find::FindRequest;
use crate::puzzles::line::LineRequest;
use crate::puzzles::prove::ProveRequest;
use crate::report::Report;
use crate::scope::Scope;
use crate::search::analyse::AnalyseRequest;
use crate::search::bench::BenchRequest;
use crate::search::choose::{ChooseRequest, HintRequest};
use crate::search::perft::PerftRequest;
use crate::search::review::ReviewRequest;
use crate::search::solve::{DefendRequest, SolveRequest};
use crate::tables::listing::{DeleteTableRequest, list_tables};
use crate::tables::request::TableRequest;
use serde::{Deserialize, Serialize};

/// A long job. It is plain data, so a thread can take it as it is, and another process as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The computer's turn. Gives [`Report::Choice`].
    Choose(ChooseRequest),
    /// The best turn, with a proof if the end is in sight. Gives [`Report::Choice`].
    Hint(HintRequest),
    /// A verdict on every legal turn. Sends [`Event::Analysis`] after each round, and gives [`Report::Analysis`].
    Analyse(AnalyseRequest),
    /// A verdict on each position of a game. Sends [`Event::Reviewed`] again and again, and gives [`Report::Review`].
    Review(ReviewRequest),
    /// The proof of a position. Gives [`Report::Solution`].
    Solve(SolveRequest),
    /// The longest defence against a win in so many turns. Gives [`Report::Defence`].
    Defend(DefendRequest),
    /// A count of the sequences of turns. Gives [`Report::Perft`].
    Perft(PerftRequest),
    /// Random games, timed. Gives [`Report::Bench`].
    Bench(BenchRequest),
    /// The puzzle that a position makes. Sends [`Event::Composed`], and gives [`Report::Composition`].
    Compose(ComposeRequest),
    /// The way to a puzzle's goal. Gives [`Report::Line`].
    Line(LineRequest),
    /// New puzzles. Gives [`Report::Puzzles`].
    FindPuzzles(FindRequest),
    /// A proof of what each puzzle of a set claims. Gives [`Report::Claims`].
    ProvePuzzles(ProveRequest),
    /// The answers for a worksheet. Sends [`Event::Answered`] for each, and gives [`Report::Answers`].
    Answers(AnswersRequest),
    /// Self-play. Sends [`Event::Lab`], and gives [`Report::Lab`].
    Lab(LabRequest),
    /// What a table would take. Gives [`Report::TableNeeds`], or [`Report::Table`] for one that is there and is kept.
    PlanTable(TableRequest),
    /// A table. Sends [`Event::TablePlanned`], and gives [`Report::Table`].
    BuildTable(TableRequest),
    /// The tables that have been built. Gives [`Report::TableList`].
    ListTables,
    /// The removal of one of them. Gives [`Report::TableList`].
    DeleteTable(DeleteTableRequest),
    /// A file for other people or programs. Gives [`Report::Export`].
    Export(ExportRequest),
}

/// Does the job on this thread, and on as many more as its effort allows. `on_event` is called from any of them.
///
/// A job that is cancelled gives what it has so far, or [`JobError::Cancelled`] where half is worth nothing.
pub fn run(request: Request, context: &Context, on_event: &(dyn Fn(Event) + Sync)) -> Result<Report, JobError> {
    let scope = Scope::new(context, on_event);
    let result: Result<Report, JobError> = dispatch(request, &scope);
    scope.warn_of_damage();
    result
}

fn dispatch(request: Request, scope: &Scope<'_>) -> Result<Report, JobError> {
    let report: Report = match request {
        Request::Choose(request) => Report::Choice(request.run(scope)?),
        Request::Hint(request) => Report::Choice(request.run(scope)?),
        Request::Analyse(request) => Report::Analysis(request.run(scope)?),
        Request::Review(request) => Report::Review(request.run(scope)?),
        Request::Solve(request) => Report::Solution(request.run(scope)?),
        Request::Defend(request) => Report::Defence(request.run(scope)?),
        Request::Perft(request) => Report::Perft(request.run(scope)?),
        Request::Bench(request) => Report::Bench(request.run(scope)?),
        Request::Compose(request) => Report::Composition(request.run(scope)?),
        Request::Line(request) => Report::Line(request.run(scope)?),
        Request::FindPuzzles(request) => Report::Puzzles(request.run(scope)?),
        Request::ProvePuzzles(request) => Report::Claims(request.run(scope)?),
        Request::Answers(request) => {
            request.run(scope)?;
            Report::Answers
        }
        Request::Lab(request) => Report::Lab(request.run(scope)?),
        Request::PlanTable(request) => match request.kept_table(scope)? {
            Some(summary) => Report::Table(summary),
            None => Report::TableNeeds(request.needs(scope)?),
        },
        Request::BuildTable(request) => match request.kept_table(scope)? {
            Some(summary) => Report::Table(summary),
            None => Report::Table(request.build(scope)?),
        },
        Request::ListTables => Report::TableList(list_tables(scope)),
        Request::DeleteTable(request) => Report::TableList(request.run(scope)?),
        Request::Export(request) => Report::Export(request.run(scope)?),
    };
    Ok(report)
}
