//! `lab`.

use crate::arguments::commands::LabFlags;
use crate::arguments::shared::GameFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use crate::terminal::columns::columns;
use serde_json::{Value, json};
use std::path::PathBuf;
use tablas_engine::Level;
use tablas_jobs::{
    ExportContent, ExportReport, ExportRequest, LabReport, LabRequest, LabRun, Request, Subject, Summary, Sweep,
    best_first_turns, check_output, comparison, findings, proof_finding, side_by_side, summary_json,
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
    if let Some(path) = &flags.csv {
        check_output(session.catalog(), path, &sources)?;
    }

    session.stop_jobs_at_interrupt();
    let report: LabReport = session.run_with_progress(Request::Lab(LabRequest {
        subjects,
        sweep,
        level: Level::new(flags.level),
        games: flags.games as usize,
        effort: flags.work.effort(),
    }))?;
    conclude(session, flags, &report, sources)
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

/// Saves the games and prints the figures, even if the games cannot be saved.
fn conclude(
    session: &Session<'_>,
    flags: &LabFlags,
    report: &LabReport,
    sources: Vec<PathBuf>,
) -> Result<(), CommandError> {
    let runs: &[LabRun] = &report.runs[..report.begun];
    let summaries: Vec<Summary> = runs.iter().map(Summary::of).collect();
    let played: usize = summaries.iter().map(|summary| summary.games).sum();
    if report.stopped {
        let count: usize = flags.games as usize * report.runs.len();
        session.console().note(message!("cli-lab-stopped", played, count));
    }

    let mut saved: Option<Result<ExportReport, CommandError>> = None;
    let mut paragraphs: Vec<Message> = vec![Message::joined("\n", sentences(&summaries))];
    if played > 0 {
        paragraphs.push(columns(side_by_side(&summaries)));
        if let Some(path) = &flags.csv {
            saved = Some(session.run(Request::Export(ExportRequest {
                content: ExportContent::lab(runs),
                path: path.clone(),
                sources,
            })));
        }
    }

    let mut json: Value = figures_json(&summaries);
    json["stopped"] = json!(report.stopped);
    session.console().result(json, Message::joined("\n\n", paragraphs))?;
    saved.transpose()?;
    Ok(())
}

fn sentences(summaries: &[Summary]) -> Vec<Message> {
    if let [only] = summaries {
        return findings(only).into_iter().chain(best_first_turns(only)).collect();
    }
    let mut sentences: Vec<Message> = Vec::new();
    for summary in summaries {
        if let Some(proof) = proof_finding(summary) {
            sentences.push(Message::joined(": ", [summary.label.clone(), proof]));
        }
    }
    sentences.extend(comparison(summaries));
    sentences
}

/// The first variant's figures, and in a comparison everybody's.
fn figures_json(summaries: &[Summary]) -> Value {
    let mut json: Value = summaries.first().map(summary_json).unwrap_or_default();
    if summaries.len() > 1 {
        json["runs"] = summaries.iter().map(summary_json).collect();
        json["comparison"] = comparison(summaries).iter().map(Message::to_string).collect();
    }
    json
}
