//! `perft`, `bench`, `best` and `solve`.

use crate::arguments::commands::{BenchFlags, BestFlags, PerftFlags, SolveFlags};
use crate::commands::moves::outcome_json;
use crate::error::CommandError;
use crate::session::Session;
use crate::terminal::columns::columns;
use serde_json::{Value, json};
use tablas_engine::{Level, PlayoutCount, Verdict};
use tablas_jobs::{
    BenchReport, BenchRequest, ChoiceReport, ChooseRequest, Effort, PerftReport, PerftRequest, Reach, Request,
    SolutionReport, SolveRequest, value_json, verdict_label,
};
use tablas_text::{Message, Say, message};

pub(crate) fn perft(session: &Session<'_>, flags: &PerftFlags) -> Result<(), CommandError> {
    let report: PerftReport = session.run(Request::Perft(PerftRequest {
        game: session.game(&flags.game).record_without_draws()?.into(),
        depth: flags.depth,
        effort: flags.work.effort(),
    }))?;

    let seconds: f64 = report.time.as_secs_f64();
    let mut json: Value = json!({ "counts": report.counts, "seconds": seconds });
    let mut rows: Vec<Vec<Message>> = Vec::new();
    if flags.divide {
        json["divide"] = json!(report.by_first_turn);
        for (turn, count) in &report.by_first_turn {
            rows.push(vec![turn.message(), count.message()]);
        }
    }
    for (index, count) in report.counts.iter().enumerate() {
        rows.push(vec![message!("cli-perft-depth", depth = index + 1), count.message()]);
    }

    let time: Message = message!("cli-perft-time", seconds = Message::decimal(seconds, 3));
    session
        .console()
        .result(json, Message::joined("\n", [columns(rows), time]))
}

pub(crate) fn bench(session: &Session<'_>, flags: &BenchFlags) -> Result<(), CommandError> {
    let BenchReport { count, time } = session.run(Request::Bench(BenchRequest {
        game: session.game(&flags.game).record_without_draws()?.into(),
        effort: Effort {
            time: flags.time,
            ..flags.work.effort()
        },
    }))?;

    let PlayoutCount { playouts, turns } = count;
    let seconds: f64 = time.as_secs_f64();
    let summary: Message = message!(
        "cli-bench",
        playouts,
        turns,
        seconds = Message::decimal(seconds, 3),
        rate = Message::decimal(playouts as f64 / seconds, 0),
    );
    let json: Value = json!({ "playouts": playouts, "turns": turns, "seconds": seconds });
    session.console().result(json, summary)
}

pub(crate) fn best(session: &Session<'_>, flags: &BestFlags) -> Result<(), CommandError> {
    let ChoiceReport { choice, line } = session.run(Request::Choose(ChooseRequest {
        game: session.game(&flags.game).record()?.into(),
        level: Level::new(flags.level),
        effort: Effort {
            time: flags.time,
            nodes: flags.nodes,
            ..flags.work.effort()
        },
    }))?;

    let turn: Option<&String> = line.first();
    let mut json: Value = json!({ "turn": turn, "line": line, "depth": choice.depth, "nodes": choice.nodes });
    match choice.verdict {
        Verdict::Proven(value) => json["proof"] = value_json(Some(value)),
        Verdict::Estimate(estimate) => json["estimate"] = json!(estimate),
    }

    let reasons: Message = message!(
        "cli-best-reasons",
        verdict = verdict_label(choice.verdict),
        nodes = choice.nodes,
        line = line.join(" "),
    );
    session
        .console()
        .result(json, Message::joined("\n", [turn.message(), reasons]))
}

pub(crate) fn solve(session: &Session<'_>, flags: &SolveFlags) -> Result<(), CommandError> {
    let report: SolutionReport = session.run(Request::Solve(SolveRequest {
        game: session.game(&flags.game).record()?.into(),
        reach: flags.turns.map_or(Reach::Unbounded, Reach::Within),
        effort: Effort {
            time: flags.time,
            nodes: flags.nodes,
            ..flags.work.effort()
        },
    }))?;

    let mut json: Value = value_json(report.solution.value);
    json["best"] = json!(report.best);
    json["line"] = json!(report.line);
    json["outcome"] = outcome_json(report.outcome.as_ref());

    let mut lines: Vec<Message> = vec![report.result()];
    if report.solution.value.is_none() {
        json["no_win_within"] = json!(report.solution.cleared);
        json["proven"] = far_win_json(&report);
        lines.extend(
            report
                .far_turn
                .as_ref()
                .map(|turn| message!("cli-solve-winning-turn", turn)),
        );
    } else if report.outcome.is_none() {
        lines.push(message!("cli-solve-best", turns = report.best.join(" ")));
        lines.push(message!("cli-solve-line", turns = report.line.join(" ")));
    }
    session.console().result(json, Message::joined("\n", lines))
}

/// A win or loss whose exact distance is not known, or null.
fn far_win_json(report: &SolutionReport) -> Value {
    let Some(win) = &report.solution.far_win else {
        return Value::Null;
    };
    json!({
        "result": if win.winner == report.mover { "win" } else { "loss" },
        "at_most": win.at_most,
        "turn": report.far_turn,
    })
}
