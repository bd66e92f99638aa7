//! Going from one tab to another, and what is taken along.

use crate::autosave::ResumedWork;
use crate::board::LiveGame;
use crate::editor::{EditorAction, PuzzleField};
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::invent::{Draft, DraftSource, InventAction};
use crate::mode::Mode;
use crate::play::{ComputerReply, GameFile, PlayAction, is_flipped_for};
use crate::services::{OutsideVariant, Services};
use crate::tabs::Tabs;
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Item, Variant};
use tablas_record::Record;
use tablas_rules::{OptionValue, Player};

pub(crate) fn go(goto: Goto, tabs: &mut Tabs, services: &mut Services) -> Followup {
    match goto {
        Goto::Tab(mode) => show(mode, tabs, services)?,
        Goto::PickVariant(variant) => return pick(&variant, tabs, services),
        Goto::NewGame => return play(Record::at_start(tabs.variant_for_new_game())?, tabs),
        Goto::NewMatch(choices) => {
            let lot: Player = Player::BOTH[usize::from(services.toss())];
            let record = Record::at_start(&choices.variant)?;
            return go(Goto::Match(record, choices.seats(lot)), tabs, services);
        }
        Goto::Match(record, seats) => {
            tabs.play.set_seats(seats);
            tabs.viewpoint_mut(Mode::Play).set_flipped(false);
            if tabs.puzzles.attempt().is_none() {
                tabs.puzzles.show_set_for(record.variant());
            }
            return play(record, tabs);
        }
        Goto::Play(record) => {
            if tabs.mode == Mode::Edit {
                tabs.take_camera_to(Mode::Play);
            }
            return play(record, tabs);
        }
        Goto::PlayLabGame(record) => {
            show(Mode::Lab, tabs, services)?;
            let follows_draft: bool = tabs.lab_follows_draft;
            let subject = LiveGame::at_start(tabs.variant())?;
            let kept: Option<Handoff> = play(record, tabs)?;
            tabs.play.disown();
            tabs.lab_follows_draft = follows_draft;
            tabs.subject = (!follows_draft).then_some(subject);
            return Ok(kept);
        }
        Goto::Analyse(record) => {
            tabs.play.study();
            return play(record, tabs);
        }
        Goto::OpenGame(record, file) => return begin(record, file, ComputerReply::OnRequest, tabs),
        Goto::OpenKeptGame(record) => {
            let kept: Option<Handoff> = begin(record, None, ComputerReply::OnRequest, tabs)?;
            tabs.play.disown();
            return Ok(kept);
        }
        Goto::ContinueGame(record, reply) => {
            tabs.mode = Mode::Play;
            tabs.play.continue_with(record, reply)?;
        }
        Goto::PlayVariantFile(path, variant) => {
            let record = Record::at_start(&variant)?;
            services.set_outside_variant(Some(OutsideVariant { path, variant }));
            return play(record, tabs);
        }
        Goto::Edit(variant, setup) => {
            tabs.take_camera_to(Mode::Edit);
            enter_editor(tabs);
            tabs.editor.load(variant, setup)?;
        }
        Goto::EditText(text) => tabs.editor.load_text(text)?,
        Goto::EditPuzzle(variant, puzzle) => {
            enter_editor(tabs);
            tabs.editor.load_puzzle(variant, *puzzle)?;
        }
        Goto::Invent(source) => {
            tabs.mode = Mode::Invent;
            tabs.invent.open(source);
        }
        Goto::StartOfDraft(position) => {
            let start = InventAction::Set("start.position".to_owned(), OptionValue::Text(position));
            tabs.invent.handle(start, services)?;
            tabs.mode = Mode::Invent;
        }
        Goto::PuzzleSet(path) => {
            tabs.mode = Mode::Puzzles;
            tabs.puzzles.open_set(path);
        }
        Goto::SolveSet(path) => {
            tabs.mode = Mode::Puzzles;
            tabs.puzzles.solve_set(path);
        }
        Goto::FirstPuzzle(variant) => {
            tabs.puzzles.open_first_for(&variant)?;
            tabs.mode = Mode::Puzzles;
        }
        Goto::Lesson(path) => {
            tabs.mode = Mode::Learn;
            tabs.puzzles.load_once();
            tabs.learn.open_file(&path, services);
        }
        Goto::Resume(work) => return resume(*work, tabs, services),
    }
    Ok(None)
}

/// A tab that holds nothing of the user's takes the variant that was on show. The lab measures the draft that it is
/// reached from.
fn show(mode: Mode, tabs: &mut Tabs, services: &Services) -> Result<(), AppError> {
    let variant: Arc<Variant> = variant_to_take_along(tabs, services);
    match mode {
        Mode::Edit => {
            enter_editor(tabs);
            if tabs.editor.is_untouched() {
                tabs.editor.switch(&variant)?;
            }
        }
        Mode::Invent if tabs.invent.draft().is_none() && !tabs.invent.is_busy() => {
            tabs.invent.open(draft_like(&variant, services));
        }
        Mode::Lab if tabs.mode == Mode::Invent => {
            tabs.lab_follows_draft = tabs.invent.holds_own_work();
            if !tabs.lab_follows_draft {
                tabs.subject = Some(LiveGame::at_start(&variant)?);
            }
        }
        Mode::Puzzles if tabs.mode != Mode::Puzzles => tabs.puzzles.refresh(),
        Mode::Learn => {
            // A lesson leads on to puzzles, if there are any.
            tabs.puzzles.load_once();
            tabs.learn.refresh(services);
        }
        _ => {}
    }
    tabs.mode = mode;
    Ok(())
}

/// A draft that has only been looked at stands for its parent, or puzzles would be made for a variant that nobody wrote.
fn variant_to_take_along(tabs: &Tabs, services: &Services) -> Arc<Variant> {
    let is_mere_copy: bool = tabs.mode == Mode::Invent && !tabs.invent.holds_own_work();
    let parent: Option<String> = tabs.invent.draft().filter(|_| is_mere_copy).and_then(Draft::parent);
    let listed: Option<Arc<Variant>> = parent.and_then(|id| services.catalog().get(&id).ok());
    listed.unwrap_or_else(|| tabs.variant().clone())
}

/// The editor offers the user's sets to save a puzzle in.
fn enter_editor(tabs: &mut Tabs) {
    tabs.mode = Mode::Edit;
    tabs.puzzles.load_once();
}

fn pick(variant: &Arc<Variant>, tabs: &mut Tabs, services: &mut Services) -> Followup {
    if services
        .outside_variant()
        .is_some_and(|outside| outside.variant.id() == variant.id())
    {
        services.set_outside_variant(None);
    }
    match tabs.mode {
        Mode::Edit => tabs.editor.switch(variant)?,
        Mode::Invent => tabs.invent.open(draft_like(variant, services)),
        Mode::Play | Mode::Learn => {
            tabs.puzzles.show_set_for(variant);
            return play(Record::at_start(variant)?, tabs);
        }
        Mode::Puzzles | Mode::Lab => {
            tabs.puzzles.show_set_for(variant);
            tabs.subject = Some(LiveGame::at_start(variant)?);
            tabs.lab_follows_draft = false;
        }
    }
    Ok(None)
}

/// The user's own variant is opened for editing, and a shipped one is the parent of a new one.
fn draft_like(variant: &Arc<Variant>, services: &Services) -> DraftSource {
    let file: Option<&Path> = match services.outside_variant() {
        Some(outside) if outside.variant == *variant => Some(&outside.path),
        _ => services.catalog().item(variant.id()).and_then(Item::path),
    };
    match file {
        Some(path) => DraftSource::File(path.to_owned()),
        None => DraftSource::Derived {
            parent: variant.clone(),
            start: None,
        },
    }
}

fn play(record: Record, tabs: &mut Tabs) -> Followup {
    // A game that comes with turns is there to be looked at, and the computer must not add to it unasked.
    let reply: ComputerReply = match record.start().main_child() {
        Some(_) => ComputerReply::OnRequest,
        None => ComputerReply::AtOnce,
    };
    begin(record, None, reply, tabs)
}

fn begin(record: Record, file: Option<GameFile>, reply: ComputerReply, tabs: &mut Tabs) -> Followup {
    if record.variant() != tabs.play.game().variant() {
        tabs.subject = None;
        tabs.lab_follows_draft = false;
    }
    tabs.mode = Mode::Play;
    let kept: Option<Handoff> = tabs.play.begin(record, file, reply)?;
    seat_person_below(tabs);
    Ok(kept)
}

/// Turns the board so that a person who faces the computer sits at the bottom.
fn seat_person_below(tabs: &mut Tabs) {
    if let Some(person) = tabs.play.opponents().lone_person() {
        let is_flipped: bool = is_flipped_for(tabs.play.game().variant(), person);
        tabs.viewpoint_mut(Mode::Play).set_flipped(is_flipped);
    }
}

fn resume(work: ResumedWork, tabs: &mut Tabs, services: &mut Services) -> Followup {
    tabs.play.set_seats(work.seats);
    seat_person_below(tabs);
    if let Some(place) = work.lesson {
        tabs.learn.resume(place, services);
    }
    if work.is_paused {
        tabs.play.handle(PlayAction::Pause, services)?;
    }
    if let Some(position) = work.position {
        tabs.editor.load(position.variant, position.setup)?;
        tabs.editor.handle(EditorAction::SetGoal(position.goal))?;
        for (field, text) in PuzzleField::ALL.into_iter().zip(position.words) {
            tabs.editor.handle(EditorAction::Describe(field, text))?;
        }
    }
    let kept: Option<Handoff> = work.draft.and_then(|draft| tabs.invent.resume(draft));
    tabs.lab_follows_draft = work.lab_follows_draft;
    if let Err(error) = show(work.mode, tabs, services) {
        services.complain(&error);
    }
    Ok(kept)
}
