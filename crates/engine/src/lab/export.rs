//! The lab's results for other programs.

use super::{LabGame, Summary, findings};
use serde_json::{Value, json};
use tablas_rules::{Description, Player};

/// A summary as JSON.
pub fn json(summary: &Summary, board: &Description) -> Value {
    let interval = |count: usize| summary.share(count).interval();
    let ([strong, weak], skill) = summary.skill;
    let first_turns = summary
        .first_turns
        .iter()
        .map(|turn| json!({ "turn": turn.name, "games": turn.points.total, "points": turn.points.count }));
    let heat = board.sites.iter().zip(&summary.heat).filter(|(_, count)| **count > 0);
    json!({
        "label": summary.label,
        "level": summary.level,
        "games": summary.games,
        "distinct": summary.distinct,
        "wins": { "white": summary.wins[0], "black": summary.wins[1] },
        "draws": summary.draws(),
        "host_draws": summary.host_draws,
        "intervals": { "white": interval(summary.wins[0]), "black": interval(summary.wins[1]), "draws": interval(summary.draws()) },
        "endings": summary.endings,
        "mean_turns": summary.mean_turns().0,
        "branching": summary.branching,
        "skill": { "stronger": strong, "weaker": weak, "games": skill.total, "points": skill.count },
        "first_turns": first_turns.collect::<Value>(),
        "heat": heat.map(|(site, count)| (site.name.clone(), json!(count))).collect::<serde_json::Map<_, _>>(),
        "proof": summary.proof.map(|(_, value)| crate::tables::value_json(Some(value))),
        "findings": findings(summary),
    })
}

/// One line for each game between equals, of each labelled run.
pub fn games_csv<'a>(runs: impl IntoIterator<Item = (&'a str, &'a [LabGame])>) -> Result<Vec<u8>, String> {
    // A spreadsheet would run text that begins like a formula.
    let inert = |text: &str| {
        if text.starts_with(['=', '+', '-', '@', '\t', '\r']) {
            format!("'{text}")
        } else {
            text.to_owned()
        }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut write = |row: [&str; 6]| writer.write_record(row.map(inert)).map_err(|error| error.to_string());
    write(["variant", "game", "winner", "ending", "length", "turns"])?;
    for (label, played) in runs {
        let mut games: Vec<&LabGame> = played.iter().filter(|game| game.stronger.is_none()).collect();
        games.sort_by_key(|game| game.number);
        for LabGame {
            number, outcome, turns, ..
        } in games
        {
            let winner = outcome.winner().map_or("", Player::id);
            write([
                label,
                &(number + 1).to_string(),
                winner,
                outcome.reason_id(),
                &turns.len().to_string(),
                &turns.join(" "),
            ])?;
        }
    }
    writer.into_inner().map_err(|error| error.to_string())
}
