//! The lab's results for other programs, always in English.

use crate::error::JobError;
use crate::lab::findings::findings;
use crate::lab::game::LabGame;
use crate::lab::heat::HeatFilter;
use crate::lab::log::Maker;
use crate::lab::openings::{FirstTurn, surest_first};
use crate::lab::run::LabRun;
use crate::lab::summary::Summary;
use crate::words::verdict::value_json;
use serde_json::{Map, Value, json};
use tablas_catalog::Draws;
use tablas_loader::Game;
use tablas_record::Record;
use tablas_rules::Player;
use tablas_text::Message;

const COLUMNS: [&str; 10] = [
    "variant", "game", "winner", "ending", "length", "turns", "level", "seed", "version", "rules",
];

/// A spreadsheet would run text that begins with one of these as a formula.
const FORMULA_SIGNS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// A summary as JSON.
pub fn summary_json(summary: &Summary) -> Value {
    let white: usize = summary.wins_of(Player::White);
    let black: usize = summary.wins_of(Player::Black);
    let interval = |count: usize| summary.share(count).interval();
    json!({
        "label": summary.label.to_string(),
        "level": summary.level(),
        "seed": summary.key.seed,
        "version": summary.maker.version,
        "rules": rules_json(&summary.start, &summary.maker),
        "games": summary.games,
        "distinct": summary.distinct,
        "wins": { "white": white, "black": black },
        "draws": summary.draws(),
        "host_draws": summary.host_draws,
        "intervals": { "white": interval(white), "black": interval(black), "draws": interval(summary.draws()) },
        "endings": summary.endings,
        "mean_turns": summary.length().mean,
        "branching": summary.branching,
        "skill": {
            "stronger": summary.skill.stronger,
            "weaker": summary.skill.weaker,
            "games": summary.skill.points.total,
            "points": summary.skill.points.count,
        },
        "first_turns": surest_first(&summary.first_turns).into_iter().map(first_turn_json).collect::<Value>(),
        "heat": heat_json(summary),
        "proof": summary.proof.map(|value| value_json(Some(value))),
        "findings": findings(summary).iter().map(Message::to_string).collect::<Value>(),
    })
}

/// All that decides how games from the cursor of `start` can go.
fn rules_json(start: &Record, maker: &Maker) -> Value {
    let game: &Game = start.variant().game();
    let draws: Draws = start.variant().draws();
    json!({
        "plugin": game.plugin().manifest().id,
        "revision": maker.revision,
        "options": game.options(),
        "position": game.write_state(start.state()).ok(),
        "draws": { "repetitions": draws.repetitions, "turn_limit": draws.turn_limit },
    })
}

fn first_turn_json(turn: &FirstTurn) -> Value {
    json!({ "turn": turn.name, "games": turn.points.total, "points": turn.points.count })
}

fn heat_json(summary: &Summary) -> Map<String, Value> {
    let mut by_site: Map<String, Value> = Map::new();
    let counts: Vec<u32> = summary.heat.counts(HeatFilter::default());
    for (site, count) in summary.variant.game().board().sites.iter().zip(counts) {
        if count > 0 {
            by_site.insert(site.name.clone(), count.into());
        }
    }
    by_site
}

/// One line for each game between equals.
pub(crate) fn games_csv(runs: &[LabRun]) -> Result<Vec<u8>, JobError> {
    write_games(runs).map_err(|error| JobError::Csv {
        reason: error.to_string(),
    })
}

fn write_games(runs: &[LabRun]) -> Result<Vec<u8>, csv::Error> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for run in runs {
        let label: String = run.label().to_string();
        // Whole rules can be longer than a game, so only a run's first line has them.
        let mut rules: String = rules_json(run.start(), run.maker()).to_string();
        for game in run.games_between_equals() {
            writer.write_record(row(run, &label, game, std::mem::take(&mut rules)).map(defused))?;
        }
    }
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn row(run: &LabRun, label: &str, game: &LabGame, rules: String) -> [String; COLUMNS.len()] {
    [
        label.to_owned(),
        (game.number + 1).to_string(),
        game.winner.map_or("", Player::id).to_owned(),
        game.ending.clone(),
        game.turns.len().to_string(),
        game.turns.join(" "),
        run.key().level.number().to_string(),
        run.key().seed.to_string(),
        run.maker().version.clone(),
        rules,
    ]
}

fn defused(cell: String) -> String {
    if cell.starts_with(FORMULA_SIGNS) {
        format!("'{cell}")
    } else {
        cell
    }
}
