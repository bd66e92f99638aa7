//! `perft`, `best` and `solve`.

use crate::arguments::{Best, Perft, Solve};
use crate::output::{Output, Refused, columns};
use crate::position::{outcome_json, table_for, warn_of_damage};
use serde_json::json;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use tablas_catalog::Catalog;
use tablas_engine::tables::value_json;
use tablas_engine::{Engine, Level, Limits, MOST_PROOF_TURNS, Solver, Verdict, value_in_words};
use tablas_files::counted;

pub(crate) fn perft(
    catalog: &Catalog,
    Perft {
        at,
        depth,
        divide,
        work,
    }: &Perft,
    out: Output,
) -> Result<(), Refused> {
    let (record, depth) = (at.record_without_draws(catalog)?, usize::from(*depth));
    let (game, state, began) = (record.variant().game(), record.state(), Instant::now());
    let by_turn = tablas_engine::perft(game, state, depth, work.limits(None).threads)?;
    let seconds = began.elapsed().as_secs_f64();
    let counts: Vec<u64> = (0..depth)
        .map(|index| by_turn.iter().map(|branch| branch.counts[index]).sum())
        .collect();
    let (mut json, mut rows) = (json!({ "counts": counts, "seconds": seconds }), Vec::new());
    if *divide {
        let mut divided = BTreeMap::new();
        for tablas_engine::PerftBranch { turn, counts } in &by_turn {
            divided.insert(
                game.write_turn(state, &turn.steps)?,
                counts.last().copied().unwrap_or(0),
            );
        }
        rows.extend(
            divided
                .iter()
                .map(|(name, count)| vec![name.clone(), count.to_string()]),
        );
        json["divide"] = json!(divided);
    }
    rows.extend(
        counts
            .iter()
            .zip(1..)
            .map(|(count, depth)| vec![format!("depth {depth}"), count.to_string()]),
    );
    out.result(json, || format!("{}{seconds:.3} seconds", columns(&rows)))
}

pub(crate) fn best(
    catalog: &Catalog,
    Best {
        at,
        time,
        nodes,
        level,
        work,
    }: &Best,
    out: Output,
) -> Result<(), Refused> {
    let (record, level) = (at.record(catalog)?, Level::new(*level));
    let time = time.or((nodes.is_none() && level == Level::TOP).then_some(Duration::from_secs(2)));
    let (limits, table) = (
        Limits {
            nodes: *nodes,
            ..work.limits(time)
        },
        table_for(catalog, &record),
    );
    let choice = Engine::with_table(table.clone()).choose(&record.situation(), level, &limits, &mut |_| {})?;
    warn_of_damage(table.as_ref());
    let line = record.variant().game().write_line(record.state(), &choice.line)?;
    let mut json = json!({ "turn": line[0], "line": line, "depth": choice.depth, "nodes": choice.nodes });
    match choice.verdict {
        Verdict::Proven(value) => json["proof"] = value_json(Some(value)),
        Verdict::Estimate(estimate) => json["estimate"] = json!(estimate),
    }
    out.result(json, || {
        format!(
            "{}\n{}, after {} positions: {}",
            line[0],
            choice.verdict,
            choice.nodes,
            line.join(" ")
        )
    })
}

pub(crate) fn solve(
    catalog: &Catalog,
    Solve {
        at,
        turns,
        time,
        nodes,
        work,
    }: &Solve,
    out: Output,
) -> Result<(), Refused> {
    let record = at.record(catalog)?;
    let (game, state, table) = (record.variant().game(), record.state(), table_for(catalog, &record));
    let time = time.or((turns.is_none() && nodes.is_none()).then_some(Duration::from_secs(10)));
    let limits = Limits {
        nodes: *nodes,
        ..work.limits(time)
    };
    let megabytes = if time.is_some_and(|time| time < Duration::from_secs(2)) {
        8
    } else {
        64
    };
    let solution = Solver::new(table.clone(), megabytes)?.solve(
        &record.situation(),
        turns.unwrap_or(MOST_PROOF_TURNS),
        &limits,
    )?;
    warn_of_damage(table.as_ref());
    let mut best = solution
        .best
        .iter()
        .map(|turn| game.write_turn(state, &turn.steps))
        .collect::<Result<Vec<_>, _>>()?;
    best.sort();
    let (line, mover, mut json) = (
        game.write_line(state, &solution.line)?,
        game.setup(state)?.mover,
        value_json(solution.value),
    );
    (json["best"], json["line"]) = (json!(best), json!(line));
    json["outcome"] = outcome_json(record.here().outcome());
    if solution.value.is_none() {
        json["no_win_within"] = json!(solution.cleared);
    }
    out.result(json, || match (record.here().outcome(), solution.value) {
        (Some(outcome), _) => format!("The game is over. {}.", outcome.message(record.variant())),
        (None, Some(value)) => {
            format!(
                "{}.\nBest: {}\nLine: {}",
                value_in_words(value, mover),
                best.join(" "),
                line.join(" ")
            )
        }
        (None, None) if solution.cleared == 0 => "Unknown: the search went no further.".to_owned(),
        (None, None) => {
            format!(
                "Unknown: neither player wins within {}, and the search went no further.",
                counted(solution.cleared.into(), "turn")
            )
        }
    })
}
