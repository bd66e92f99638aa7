//! `lab`.

use crate::arguments::commands::LabFlags;
use crate::arguments::shared::GameFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use crate::terminal::columns::columns;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::sync::Arc;
use tablas_jobs::{
    Experiment, ExportContent, ExportReport, ExportRequest, LabExport, LabReport, LabRequest, LabRun, LabWork, Request,
    Series, Subject, Summary, Survey, Sweep, best_first_turns, check_output, side_by_side, summary_json,
};
use tablas_text::{Message, message};

pub(crate) fn lab(session: &Session<'_>, flags: &LabFlags) -> Result<(), CommandError> {
    let sweep: Option<Sweep> = match &flags.sweep {
        Some((option, values)) => Some(Sweep::parse(option, values)?),
        None => None,
    };
    let mut subjects: Vec<Subject> = Vec::new();
    let mut sources: Vec<PathBuf> = Vec::new();
    for game_flags in games_to_measure(flags, sweep.as_ref()) {
        let game: NamedGame<'_> = session.game(&game_flags);
        let mut subject = Subject::new(game.record()?);
        subject.name = Some(game_flags.variant.clone());
        subject.stated_options = game.stated_options()?;
        subjects.push(subject);
        sources.extend(game.sources());
    }
    for path in files_to_write(flags) {
        check_output(session.catalog(), path, &sources)?;
    }

    session.stop_jobs_at_interrupt();
    let report: LabReport = session.run_with_progress(Request::Lab(LabRequest {
        work: LabWork::Begin(Experiment {
            subjects,
            sweep,
            levels: flags.levels.clone().unwrap_or(flags.level..=flags.level),
            is_kept: false,
        }),
        games: flags.games as usize,
        effort: flags.work.effort(),
    }))?;
    conclude(session, flags, &report, &sources)
}

fn files_to_write(flags: &LabFlags) -> impl Iterator<Item = &PathBuf> {
    flags.csv.iter().chain(&flags.html)
}

/// `V` and each `--compare`, with the same changes.
///
/// A sweep's first value is set already, since the other changes need not fit the value that the variant itself has.
fn games_to_measure(flags: &LabFlags, sweep: Option<&Sweep>) -> Vec<GameFlags> {
    let mut changes = flags.game.changes.clone();
    if let Some(Sweep { option, values }) = sweep
        && let Some(first) = values.first()
    {
        changes.set.push((option.clone(), first.to_string()));
    }
    let with_changes = |variant: &String| GameFlags {
        variant: variant.clone(),
        changes: changes.clone(),
    };
    std::iter::once(&flags.game.variant)
        .chain(&flags.compare)
        .map(with_changes)
        .collect()
}

/// Saves the files and prints the figures, even if a file cannot be saved.
fn conclude(
    session: &Session<'_>,
    flags: &LabFlags,
    report: &LabReport,
    sources: &[PathBuf],
) -> Result<(), CommandError> {
    let runs: &[LabRun] = &report.runs[..report.begun];
    let played: usize = runs.iter().map(LabRun::games).sum();
    if report.stopped {
        let count: usize = flags.games as usize * report.runs.len();
        session.console().note(message!("cli-lab-stopped", played, count));
    }

    let survey = Survey::of(runs.iter().map(Summary::of).map(Arc::new));
    let mut saved: Vec<Result<ExportReport, CommandError>> = Vec::new();
    let mut paragraphs: Vec<Message> = paragraphs_about(&survey);
    if played > 0 {
        paragraphs.extend(side_by_side(&survey).into_iter().map(columns));
        for path in files_to_write(flags) {
            saved.push(session.run(Request::Export(ExportRequest {
                content: ExportContent::Lab(LabExport::of(runs, session.console().language())),
                path: path.clone(),
                sources: sources.to_vec(),
            })));
        }
    }

    let mut json: Value = figures_json(&survey);
    json["stopped"] = json!(report.stopped);
    session.console().result(json, Message::joined("\n\n", paragraphs))?;
    saved.into_iter().try_for_each(|saved| saved.map(drop))
}

fn paragraphs_about(survey: &Survey) -> Vec<Message> {
    if let [only] = survey.series() {
        let sentences = only.findings().into_iter().chain(best_first_turns(only.leading_run()));
        return vec![Message::joined("\n", sentences)];
    }
    let mut answers: Vec<Message> = Vec::new();
    for series in survey.series() {
        for headline in series.findings_in_brief() {
            answers.push(Message::joined(": ", [series.title().clone(), headline]));
        }
    }
    vec![
        Message::joined("\n", answers),
        Message::joined("\n", survey.differences()),
    ]
}

/// The first run's figures, and where there are several everybody's, with what is said of them.
fn figures_json(survey: &Survey) -> Value {
    let sentences = |messages: Vec<Message>| messages.iter().map(Message::to_string).collect::<Value>();
    let runs: Vec<Value> = survey
        .named_runs()
        .iter()
        .map(|run| summary_json(&run.summary))
        .collect();
    let mut json: Value = runs.first().cloned().unwrap_or_default();
    if runs.len() > 1 {
        json["runs"] = runs.into();
    }
    if survey.series().len() > 1 {
        json["comparison"] = sentences(survey.differences());
    }
    if survey.has_several_levels() {
        let trend_of =
            |series: &Series| json!({ "label": series.title().to_string(), "findings": sentences(series.findings()) });
        json["trends"] = survey.series().iter().map(trend_of).collect();
    }
    json
}
