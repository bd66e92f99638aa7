//! `puzzles`.

use crate::arguments::commands::PuzzleFlags;
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use crate::terminal::columns::columns;
use crate::terminal::console::Console;
use serde_json::{Value, json};
use tablas_jobs::{Destination, Effort, FindReport, FindRequest, Request, SavedSet};
use tablas_record::{Goal, Puzzle};
use tablas_text::{Message, Say, message};

pub(crate) fn puzzles(session: &Session<'_>, flags: &PuzzleFlags) -> Result<(), CommandError> {
    let console: &Console = session.console();
    let request: FindRequest = request(session, flags)?;
    session.stop_jobs_at_interrupt();
    let report: FindReport = session.run_with_progress(Request::FindPuzzles(request))?;

    if let Some(shortfall) = report.shortfall {
        console.note(shortfall);
    }
    if let Some(Ok(saved)) = &report.saved {
        tell_of_saving(console, saved);
    }

    // What was found is printed even if it could not be saved.
    let found = || report.found.puzzles().map(|(_, puzzle)| puzzle);
    console.result(found().map(puzzle_json).collect(), columns(found().map(row).collect()))?;
    report.saved.transpose()?;
    Ok(())
}

fn request(session: &Session<'_>, flags: &PuzzleFlags) -> Result<FindRequest, CommandError> {
    let game: NamedGame<'_> = session.game(&flags.game);
    let destination: Destination = match &flags.output {
        Some(path) => Destination::File {
            path: path.clone(),
            sources: game.sources(),
        },
        None => Destination::Nowhere,
    };
    Ok(FindRequest {
        start: game.record()?.into(),
        goal: if flags.defend { Goal::Defend } else { Goal::Win },
        turns: flags.turns,
        known: None,
        count: flags.count as usize,
        destination,
        title: flags.title.clone(),
        language: session.console().language(),
        effort: Effort {
            time: flags.time,
            ..flags.work.effort()
        },
    })
}

fn tell_of_saving(console: &Console, saved: &SavedSet) {
    if saved.duplicates > 0 {
        console.note(message!("cli-puzzles-duplicates", count = saved.duplicates));
    }
    console.note(message!("cli-puzzles-saved", path = saved.path, count = saved.puzzles));
}

fn puzzle_json(puzzle: &Puzzle) -> Value {
    json!({
        "position": puzzle.position,
        "goal": puzzle.goal.id(),
        "turns": puzzle.turns,
        "solution": puzzle.solution,
        "difficulty": puzzle.difficulty,
    })
}

fn row(puzzle: &Puzzle) -> Vec<Message> {
    let stars: String = "*".repeat(puzzle.difficulty.unwrap_or(0).into());
    vec![
        puzzle.position.message(),
        stars.message(),
        Message::joined(" ", &puzzle.solution),
    ]
}
