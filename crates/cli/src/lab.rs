//! `lab`.

use crate::arguments::{At, Lab};
use crate::interrupt;
use crate::output::{Output, Refused, columns, note};
use crate::position::{table_for, warn_of_damage};
use crate::progress::Progress;
use serde_json::json;
use std::sync::Mutex;
use tablas_catalog::Catalog;
use tablas_engine::Level;
use tablas_engine::lab::{self, Experiment, Summary, compare, findings, side_by_side};
use tablas_rules::Value;

/// The most values of a sweep.
const MOST_VALUES: usize = 32;

/// `4..7`, with both ends, or `a,b,c`.
fn sweep_values(text: &str) -> Result<Vec<String>, String> {
    let range = text.split_once("..").and_then(|(low, high)| {
        low.trim()
            .parse::<i64>()
            .ok()
            .zip(high.trim_start_matches('=').trim().parse().ok())
    });
    let values: Vec<String> = match range {
        Some((low, high)) => (low..=high)
            .take(MOST_VALUES + 1)
            .map(|value| value.to_string())
            .collect(),
        None => text.split(',').map(|value| value.trim().to_owned()).collect(),
    };
    match values.len() {
        1..=MOST_VALUES => Ok(values),
        _ => Err(format!(
            "`{text}` must name 1 to {MOST_VALUES} values, as in 4..7 or a,b"
        )),
    }
}

/// Each variant to try, with its label.
fn subjects(Lab { at, compare, sweep, .. }: &Lab) -> Result<Vec<(String, At)>, String> {
    let mut subjects = Vec::new();
    for variant in std::iter::once(&at.variant).chain(compare) {
        let at = At {
            variant: variant.clone(),
            ..at.clone()
        };
        let Some((option, values)) = sweep else {
            subjects.push((variant.clone(), at));
            continue;
        };
        for value in sweep_values(values)? {
            let (label, mut at) = (format!("{variant} {option}={value}"), at.clone());
            at.changes.set.push((option.clone(), value));
            subjects.push((label, at));
        }
    }
    Ok(subjects)
}

pub(crate) fn lab(catalog: &Catalog, arguments: &Lab, out: Output) -> Result<(), Refused> {
    let (limits, progress, mut experiments) = (arguments.work.limits(None), Progress::new(), Vec::new());
    for (label, at) in subjects(arguments)? {
        let record = at.record(catalog)?;
        if let Some(path) = &arguments.csv {
            at.check_output(catalog, path)?;
        }
        if let Some(outcome) = record.here().outcome() {
            return Err(format!(
                "the game is over before the lab starts ({})",
                outcome.message(record.variant())
            )
            .into());
        }
        let (start, level, table) = (
            record.situation(),
            Level::new(arguments.level),
            table_for(catalog, &record),
        );
        experiments.push((
            label,
            Experiment {
                start,
                level,
                seed: limits.seed,
                table,
            },
        ));
    }
    let (mut summaries, mut games, mut reports) = (Vec::new(), Vec::new(), Vec::new());
    interrupt::cancels(&limits.cancel);
    for (label, experiment) in &experiments {
        let proof: Option<Value> = experiment.proof(&limits)?;
        let played = Mutex::new(Vec::new());
        experiment.run(arguments.games as usize, &[], &limits, &|game| {
            progress.show(format!("game {} of {}", game.number + 1, arguments.games));
            played.lock().map(|mut played| played.push(game)).unwrap_or_default();
        })?;
        let played = played.into_inner().map_err(|error| error.to_string())?;
        let summary = Summary::of(label, experiment, proof, &played);
        warn_of_damage(experiment.table.as_ref());
        reports.push(lab::json(&summary, experiment.start.game().board()));
        summaries.push(summary);
        games.push((label.as_str(), played));
        if interrupt::happened() {
            break;
        }
    }
    drop(progress);
    let done: usize = summaries.iter().map(|summary| summary.games).sum();
    if interrupt::happened() {
        note(&format!(
            "Stopped after {done} of {} games.",
            arguments.games as usize * experiments.len()
        ));
    }
    // The figures are printed even if the games cannot be saved.
    let saved: Result<(), Refused> = arguments.csv.as_ref().filter(|_| done > 0).map_or(Ok(()), |path| {
        Ok(tablas_files::save(
            path,
            lab::games_csv(games.iter().map(|(label, played)| (*label, &played[..])))?,
        )?)
    });
    let (mut json, mut words) = (reports[0].clone(), findings(&summaries[0]));
    if let [only] = &summaries[..] {
        let best = only
            .first_turns
            .iter()
            .take(3)
            .map(|turn| format!("{} {}", turn.name, turn.points));
        let best: Vec<String> = best.collect();
        if !best.is_empty() {
            words.push(format!("The first turns that scored best: {}.", best.join(", ")));
        }
    } else {
        let proofs = summaries.iter().filter(|summary| summary.proof.is_some());
        words = proofs
            .map(|summary| format!("{}: {}", summary.label, findings(summary)[0]))
            .chain(compare(&summaries))
            .collect();
        (json["runs"], json["comparison"]) = (reports.into(), json!(compare(&summaries)));
    }
    json["stopped"] = json!(interrupt::happened());
    let table: String = if done > 0 {
        columns(&side_by_side(&summaries))
    } else {
        String::new()
    };
    out.result(json, || format!("{}\n\n{table}", words.join("\n")))?;
    saved
}
