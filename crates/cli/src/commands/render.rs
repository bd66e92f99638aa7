//! `render`.

use crate::arguments::commands::{PaperName, RenderFlags, RulesSource, ThemeName};
use crate::error::CommandError;
use crate::input::game::NamedGame;
use crate::session::Session;
use crate::terminal::console::Console;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};
use tablas_diagram::{Camera, Format, Paper, PrintedRules, SheetOptions, Stacking, Theme, View};
use tablas_files::{Problem, ProblemList, Source};
use tablas_jobs::{
    DiagramExport, Effort, ExportContent, ExportReport, ExportRequest, Pictured, Request, WorksheetExport, check_output,
};
use tablas_record::{Document, PuzzleSet, Record};
use tablas_rules::{Description, Motion, Site};
use tablas_text::{Language, Message, Say, message};

/// A picture is taken to have twice as much room across as down, which decides how levels lie side by side.
const ASPECT: f32 = 2.0;

pub(crate) fn render(session: &Session<'_>, flags: &RenderFlags) -> Result<(), CommandError> {
    // The job checks the output too, but a slip there is worth hearing of before any warnings about the input.
    let game: NamedGame<'_> = session.game(&flags.game);
    Format::of(&flags.output)?;
    check_output(session.catalog(), &flags.output, &game.sources())?;

    let content: ExportContent = match game.document()? {
        Some((Document::Puzzles, source)) => ExportContent::Worksheet(worksheet(session, &source, flags)?),
        _ => ExportContent::Diagram(diagram(session, game.record()?, flags)?),
    };
    let report: ExportReport = session.run_with_progress(Request::Export(ExportRequest {
        content,
        path: flags.output.clone(),
        sources: game.sources(),
    }))?;

    let mut numbers: Vec<usize> = Vec::new();
    for puzzle in &report.not_proven {
        session.console().warn(puzzle.warning.clone());
        numbers.push(puzzle.number);
    }
    let json: Value = json!({ "path": report.path.to_string_lossy(), "pages": report.pages, "not_proven": numbers });
    session.console().result(json, report)
}

fn worksheet(session: &Session<'_>, source: &Source, flags: &RenderFlags) -> Result<WorksheetExport, CommandError> {
    if !(flags.game.changes.is_empty() && flags.arrow.is_empty() && flags.mark.is_empty()) {
        return Err(CommandError::WorksheetWithFlags);
    }
    let set = PuzzleSet::read(session.catalog(), source)?;
    tell_of_damage(session.console(), set.problems().into());

    let language: Language = session.console().language();
    Ok(WorksheetExport {
        chosen: chosen_puzzles(&set, &flags.only)?,
        answers: BTreeMap::new(),
        options: sheet_options(&set, flags, language),
        set: set.into(),
        language,
        effort: Effort {
            time: flags.time,
            ..flags.work.effort()
        },
    })
}

/// The indices of the puzzles with these numbers; or, with no number, of all.
fn chosen_puzzles(set: &PuzzleSet, numbers: &[u32]) -> Result<BTreeSet<usize>, CommandError> {
    let count: usize = set.slots().len();
    if numbers.is_empty() {
        return Ok((0..count).collect());
    }
    match numbers.iter().find(|&&number| number as usize > count) {
        Some(&number) => Err(CommandError::NoSuchPuzzle { number, count }),
        None => Ok(numbers.iter().map(|&number| number as usize - 1).collect()),
    }
}

fn sheet_options(set: &PuzzleSet, flags: &RenderFlags, language: Language) -> SheetOptions {
    let own_words: &String = set.how_to_play().get(language);
    SheetOptions {
        title: flags.title.clone(),
        paper: match flags.paper {
            PaperName::A4 => Paper::A4,
            PaperName::Letter => Paper::Letter,
        },
        per_page: flags.per_page,
        rules: match flags.rules {
            RulesSource::Set if !own_words.is_empty() => PrintedRules::Own(own_words.clone()),
            RulesSource::Set | RulesSource::Game => PrintedRules::OfTheGame,
            RulesSource::None => PrintedRules::Omitted,
        },
        for_children: !flags.bare,
        site: flags.site.clone(),
    }
}

fn tell_of_damage(console: &Console, problems: ProblemList) {
    if console.warn_or_refuse(&problems).is_err() {
        let warning: Problem = Problem::new(message!("cli-only-sound-puzzles")).into_warning();
        console.note(Message::joined("\n\n", [problems.message(), Say::message(&warning)]));
    }
}

fn diagram(session: &Session<'_>, record: Record, flags: &RenderFlags) -> Result<DiagramExport, CommandError> {
    Ok(DiagramExport {
        arrows: arrows(record.variant().game().board(), flags)?,
        position: Pictured::Game(record.into()),
        view: view(flags),
        title: flags.title.clone().unwrap_or_default(),
        language: session.console().language(),
    })
}

fn view(flags: &RenderFlags) -> View {
    View {
        theme: match flags.theme {
            ThemeName::Light => Theme::Light,
            ThemeName::Dark => Theme::Dark,
            ThemeName::Print => Theme::Print,
        },
        flipped: flags.flip,
        levels: if flags.levels {
            Stacking::Apart
        } else {
            View::default().levels
        },
        camera: camera(flags),
        aspect: ASPECT,
    }
}

/// Either angle asks for three dimensions by itself.
fn camera(flags: &RenderFlags) -> Option<Camera> {
    let is_wanted: bool = flags.is_in_3d || flags.turn.is_some() || flags.tilt.is_some();
    let turn: f32 = flags.turn.map_or(Camera::USUAL.turn(), f32::from);
    let tilt: f32 = flags.tilt.map_or(Camera::USUAL.tilt(), f32::from);
    is_wanted.then(|| Camera::new(turn, tilt))
}

/// Each `--arrow`, and each `--mark` as a motion from nowhere.
fn arrows(board: &Description, flags: &RenderFlags) -> Result<Vec<Motion>, CommandError> {
    let mut motions: Vec<Motion> = Vec::new();
    for text in &flags.arrow {
        let Some((from, to)) = text.split_once('-') else {
            return Err(CommandError::BadArrow { text: text.clone() });
        };
        motions.push(Motion {
            from: Some(site_named(board, from)?),
            to: site_named(board, to)?,
        });
    }
    for name in &flags.mark {
        motions.push(Motion {
            from: None,
            to: site_named(board, name)?,
        });
    }
    Ok(motions)
}

fn site_named(board: &Description, name: &str) -> Result<Site, CommandError> {
    board.site_named(name).ok_or_else(|| CommandError::NoSuchSite {
        name: name.to_owned(),
        example: board.sites[0].name.clone(),
    })
}
