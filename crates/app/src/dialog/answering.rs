//! Opening dialogs, and carrying out what is decided in them.

use super::action::{Answer, DialogAction};
use super::file_picker::FilePicker;
use super::file_purpose::{ExportOptions, FilePurpose};
use super::question::Question;
use super::state::Dialog;
use crate::board::Viewpoint;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::inbox::Incoming;
use crate::invent::{Draft, InventAction};
use crate::mode::Mode;
use crate::output::Output;
use crate::play::SaveOrder;
use crate::puzzles::{ListedSet, NewPuzzle, PuzzlesAction, SetChoice};
use crate::services::Services;
use crate::tabs::Tabs;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::file_stem_for;
use tablas_jobs::{DiagramExport, ExportContent, ExportRequest, Pictured, WorksheetExport};

/// The dialog that is open, and the questions that wait for it to close.
#[derive(Default)]
pub(crate) struct OpenDialog {
    dialogs: VecDeque<Dialog>,
}

impl OpenDialog {
    pub fn get(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    /// A question comes from background work, and must not take the place of what the user is typing in.
    pub fn open(&mut self, dialog: Dialog) {
        match dialog {
            Dialog::Question(_) => self.dialogs.push_back(dialog),
            _ => {
                self.dialogs.retain(|waiting| matches!(waiting, Dialog::Question(_)));
                self.dialogs.push_front(dialog);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.get(), Some(Dialog::File(picker)) if picker.is_busy())
    }

    pub fn handle(&mut self, action: DialogAction, tabs: &mut Tabs, services: &mut Services) -> Followup {
        match (action, self.dialogs.front_mut()) {
            (DialogAction::ShowNotice, _) => {
                return Ok(services.notice().map(|notice| Dialog::report(notice.in_full()).into()));
            }
            (DialogAction::TypeTitle(text), Some(Dialog::Retitle(title))) => *title = text,
            (DialogAction::Search(text), Some(Dialog::Gallery(search))) => *search = text,
            (DialogAction::ChooseSet(choice), Some(Dialog::SavePuzzle(set))) => *set = choice,
            (DialogAction::Picker(action), Some(Dialog::File(picker))) => picker.handle(action, services),
            (DialogAction::Close, _) => {
                self.dialogs.pop_front();
            }
            (DialogAction::Confirm, _) => return confirm(self.dialogs.pop_front(), tabs, services),
            (DialogAction::Answer(given), Some(Dialog::Question(_))) => {
                if let Some(Dialog::Question(question)) = self.dialogs.pop_front() {
                    return answer(question, given, tabs, services);
                }
            }
            _ => {}
        }
        Ok(None)
    }

    pub fn update(&mut self, tabs: &mut Tabs, viewpoint: Viewpoint, services: &mut Services) -> Followup {
        if self.get().is_some() {
            tabs.puzzles.stay_on_set();
        }
        let Some(Dialog::File(picker)) = self.dialogs.front_mut() else {
            return Ok(None);
        };
        let Some(path) = picker.update(services) else {
            return Ok(None);
        };
        let followup: Followup = use_file(picker, path, tabs, viewpoint, services);
        self.dialogs.pop_front();
        followup
    }
}

fn confirm(dialog: Option<Dialog>, tabs: &mut Tabs, services: &mut Services) -> Followup {
    let variant: Arc<Variant> = tabs.editor.variant().clone();
    match dialog {
        Some(Dialog::Leave(_)) => Ok(Some(Handoff::QuitAnyway)),
        Some(Dialog::Retitle(title)) => tabs.puzzles.handle(PuzzlesAction::Retitle(title), &variant, services),
        Some(Dialog::SavePuzzle(set)) => {
            let replaces = match &set {
                SetChoice::Existing(path) => tabs.editor.form().replaced_in(path),
                SetChoice::New(_) => None,
            };
            tabs.puzzles.add(NewPuzzle {
                puzzle: tabs.editor.puzzle()?,
                variant,
                set,
                replaces,
            });
            Ok(None)
        }
        _ => Ok(None),
    }
}

fn answer(question: Question, answer: Answer, tabs: &mut Tabs, services: &Services) -> Followup {
    match (question, answer) {
        (Question::WhichGame(games), Answer::Choice(index)) => {
            let chosen = games.into_iter().nth(index);
            Ok(chosen.map(|game| Handoff::Read(Incoming::Transcript(Arc::new(game)))))
        }
        (Question::WhichVariant(misfit), Answer::Choice(index)) => {
            let chosen = misfit.fitting.into_iter().nth(index);
            Ok(chosen.map(|game| Goto::Play(game).into()))
        }
        (Question::WhichVariant(misfit), Answer::AsItIs) => {
            Ok(Some(Handoff::Read(Incoming::Replay(Arc::new(misfit.as_it_is)))))
        }
        // Another game may have been opened while the question waited, and must not go into this file.
        (Question::OverwriteGame(path), Answer::Overwrite) if tabs.play.file() == Some(&path) => {
            tabs.play.save(SaveOrder::Overwrite(path));
            Ok(None)
        }
        (Question::OverwriteGame(_), Answer::SaveElsewhere) => Ok(Some(Handoff::AskForFile(FilePurpose::SaveGame))),
        (Question::OverwriteVariant(_), Answer::Overwrite) => tabs.invent.handle(InventAction::Overwrite, services),
        (Question::OverwriteVariant(_), Answer::SaveElsewhere) => tabs.invent.handle(InventAction::Duplicate, services),
        _ => Ok(None),
    }
}

/// The dialog for a file, which begins beside the game's own.
pub(crate) fn ask_for_file(purpose: FilePurpose, tabs: &Tabs, services: &Services) -> Dialog {
    let beside_game: Option<&Path> = tabs.play.file().and_then(Path::parent);
    let folder: PathBuf = beside_game.unwrap_or(&services.places().working_folder).to_owned();
    let id: &str = tabs.variant().id();
    let set: Option<&ListedSet> = tabs.puzzles.library().shown();
    let stem: String = match purpose {
        FilePurpose::SaveGame | FilePurpose::Pgn => format!("{id}-game"),
        FilePurpose::SavePosition => format!("{id}-position"),
        FilePurpose::Worksheet => file_stem_for(&services.language().say(&set.map(ListedSet::name))),
        _ => id.to_owned(),
    };
    let sources: Vec<PathBuf> = match purpose {
        FilePurpose::Open | FilePurpose::SaveGame | FilePurpose::SavePosition => Vec::new(),
        FilePurpose::Worksheet => Vec::from_iter(set.and_then(ListedSet::path).map(Path::to_owned)),
        FilePurpose::Variant => tabs.invent.draft().map(Draft::files).unwrap_or_default().to_vec(),
        FilePurpose::Diagram | FilePurpose::Pgn | FilePurpose::Lab => {
            Vec::from_iter(tabs.play.file().map(Path::to_owned))
        }
    };
    Dialog::File(Box::new(FilePicker::new(purpose, folder, stem, sources, services)))
}

fn use_file(
    picker: &FilePicker,
    path: PathBuf,
    tabs: &mut Tabs,
    viewpoint: Viewpoint,
    services: &mut Services,
) -> Followup {
    let options: &ExportOptions = picker.options();
    let content: ExportContent = match picker.purpose() {
        FilePurpose::Open => return Ok(Some(Handoff::Read(Incoming::File(path)))),
        FilePurpose::SaveGame => {
            tabs.play.save(SaveOrder::As(path));
            return Ok(None);
        }
        FilePurpose::SavePosition => {
            let output = Output::Position(tabs.editor.as_game()?, path);
            return Ok(Some(Handoff::Write(Box::new(output))));
        }
        FilePurpose::Diagram => ExportContent::Diagram(diagram(tabs, viewpoint, options)),
        FilePurpose::Worksheet => ExportContent::Worksheet(WorksheetExport {
            set: tabs.puzzles.library().shown_set()?.clone().into(),
            title: None,
            paper: options.paper,
            language: options.language,
            effort: services.effort(),
        }),
        FilePurpose::Variant => {
            let variant: Option<&Arc<Variant>> = tabs.invent.draft().and_then(Draft::variant);
            ExportContent::Variant(variant.ok_or(AppError::NoDraft)?.clone().into())
        }
        FilePurpose::Pgn => ExportContent::Pgn(tabs.play.game().shared_record().into()),
        FilePurpose::Lab => ExportContent::lab(tabs.lab.results().ok_or(AppError::NoSuchGame)?.runs()),
    };
    let request = ExportRequest {
        content,
        path,
        sources: picker.sources().to_vec(),
    };
    Ok(Some(Handoff::Write(Box::new(Output::Export(request)))))
}

fn diagram(tabs: &Tabs, viewpoint: Viewpoint, options: &ExportOptions) -> DiagramExport {
    let is_a_game: bool = tabs.mode != Mode::Edit && !tabs.live_game().hand().is_midway();
    let position: Pictured = if is_a_game {
        Pictured::Game(tabs.live_game().shared_record().into())
    } else {
        Pictured::Setup {
            variant: tabs.variant().clone().into(),
            setup: tabs.setup().clone(),
        }
    };
    DiagramExport {
        position,
        view: viewpoint.view(options.theme),
        arrows: if tabs.mode == Mode::Play {
            tabs.play.drawn().to_vec()
        } else {
            Vec::new()
        },
        title: options.title.clone(),
        language: options.language,
    }
}
