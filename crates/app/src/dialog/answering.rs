//! Opening dialogs, and carrying out what is decided in them.

use super::action::{Answer, DialogAction};
use super::file_picker::FilePicker;
use super::file_purpose::{ExportOptions, FilePurpose};
use super::print_choices::PrintChoices;
use super::print_preview::PrintPreview;
use super::question::Question;
use super::sharing::LinkMaker;
use super::state::Dialog;
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::inbox::Incoming;
use crate::invent::{Draft, InventAction};
use crate::mode::Mode;
use crate::output::Output;
use crate::play::SaveOrder;
use crate::puzzles::{ListedSet, PuzzlesAction, SetChoice};
use crate::services::Services;
use crate::tabs::Tabs;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_files::file_stem_for;
use tablas_jobs::{DiagramExport, ExportContent, ExportRequest, LabExport, LabRun, Pictured};
use tablas_record::{Puzzle, PuzzleSet};
use tablas_text::message;

/// The dialog that is open, and the questions that wait for it to close.
#[derive(Default)]
pub(crate) struct OpenDialog {
    /// The dialog for printing stays behind the one that names its file.
    dialogs: VecDeque<Dialog>,
    last_print: Option<PrintChoices>,
}

impl OpenDialog {
    pub fn get(&self) -> Option<&Dialog> {
        self.dialogs.front()
    }

    pub fn open(&mut self, dialog: Dialog) {
        if dialog.waits_its_turn() {
            self.dialogs.push_back(dialog);
        } else {
            self.dialogs.retain(Dialog::waits_its_turn);
            self.dialogs.push_front(dialog);
        }
    }

    /// Opens the dialog for printing, on the set on show.
    pub fn open_print(&mut self, tabs: &Tabs, services: &Services) -> Result<(), AppError> {
        let set: Arc<PuzzleSet> = tabs.puzzles.library().shown_set()?.clone();
        let choices = PrintChoices::new(set, self.last_print.clone(), services.language());
        self.open(Dialog::Print(Box::new(PrintPreview::new(
            choices,
            tabs.puzzles.selected(),
        ))));
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        match self.get() {
            Some(Dialog::File(picker)) => picker.is_busy(),
            Some(Dialog::Print(preview)) => preview.is_busy(),
            Some(Dialog::Rules(sheet)) => sheet.is_busy(),
            Some(Dialog::Link(maker)) => maker.is_busy(),
            _ => false,
        }
    }

    pub fn handle(&mut self, action: DialogAction, tabs: &mut Tabs, services: &mut Services) -> Followup {
        match (action, self.dialogs.front_mut()) {
            (DialogAction::ShowNotice, _) => {
                return Ok(services.notice().map(|notice| Dialog::report(notice.in_full()).into()));
            }
            (DialogAction::TypeTitle(text), Some(Dialog::Retitle(title) | Dialog::NewSet(title, _))) => *title = text,
            (DialogAction::Search(text), Some(Dialog::Gallery(search))) => *search = text,
            (DialogAction::ChooseMatch(chosen), Some(Dialog::NewGame(choices))) => *choices = chosen,
            (DialogAction::ChooseSet(choice), Some(Dialog::SavePuzzle(set))) => *set = choice,
            (DialogAction::ChooseLinkSubject(subject), Some(Dialog::Link(maker))) => {
                maker.choose(subject, tabs, services)
            }
            (DialogAction::Picker(action), Some(Dialog::File(picker))) => picker.handle(action, services),
            (DialogAction::Print(action), Some(Dialog::Print(preview))) => preview.handle(action),
            (DialogAction::OpenFile(opener), Some(Dialog::Written(path))) => {
                let output = Output::Show(path.clone(), opener);
                self.dialogs.pop_front();
                return Ok(Some(Handoff::Write(Box::new(output))));
            }
            (DialogAction::Close, _) => self.close(tabs)?,
            (DialogAction::Confirm, Some(Dialog::Print(preview))) if !preview.is_ready() => {}
            (DialogAction::Confirm, Some(Dialog::Print(_))) => {
                self.dialogs
                    .push_front(ask_for_file(FilePurpose::Worksheet, tabs, services));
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

    pub fn update(&mut self, tabs: &mut Tabs, services: &mut Services) -> Followup {
        if self.get().is_some() {
            tabs.puzzles.stay_on_set();
        }
        let path: Option<PathBuf> = match self.dialogs.front_mut() {
            Some(Dialog::File(picker)) => picker.update(services),
            Some(Dialog::Print(preview)) => {
                preview.update(services);
                None
            }
            Some(Dialog::Rules(sheet)) => {
                sheet.update()?;
                None
            }
            Some(Dialog::Link(maker)) => {
                maker.update();
                None
            }
            _ => None,
        };
        let Some(path) = path else { return Ok(None) };
        let Some(Dialog::File(picker)) = self.dialogs.pop_front() else {
            return Ok(None);
        };
        if let Some(Dialog::Print(preview)) = self.get() {
            let content = ExportContent::Worksheet(preview.export(services));
            if let Err(error) = self.close(tabs) {
                services.complain(&error);
            }
            return Ok(Some(export(content, path, &picker)));
        }
        use_file(&picker, path, tabs)
    }

    /// What was chosen for a worksheet is kept, however its dialog is left.
    fn close(&mut self, tabs: &mut Tabs) -> Result<(), AppError> {
        let Some(Dialog::Print(preview)) = self.dialogs.pop_front() else {
            return Ok(());
        };
        self.last_print = Some(preview.choices().clone());
        tabs.puzzles.reword(preview.choices().new_words())
    }
}

fn confirm(dialog: Option<Dialog>, tabs: &mut Tabs, services: &mut Services) -> Followup {
    let action: PuzzlesAction = match dialog {
        Some(Dialog::Leave(_)) => return Ok(Some(Handoff::QuitAnyway)),
        Some(Dialog::NewGame(choices)) => return Ok(Some(Goto::NewMatch(choices).into())),
        Some(Dialog::Link(maker)) => return Ok(copy_link(&maker, services)),
        Some(Dialog::SavePuzzle(set)) => return save_puzzle(set, tabs),
        Some(Dialog::Retitle(title)) => PuzzlesAction::Retitle(title),
        Some(Dialog::NewSet(title, None)) => PuzzlesAction::NewSet(title),
        Some(Dialog::NewSet(title, Some(transfer))) => PuzzlesAction::Send(transfer, SetChoice::New(title)),
        _ => return Ok(None),
    };
    let variant: Arc<Variant> = tabs.variant().clone();
    tabs.puzzles.handle(action, &variant, services)
}

fn copy_link(maker: &LinkMaker, services: &mut Services) -> Option<Handoff> {
    let link: String = maker.link(services.site())?.ok()?;
    services.tell(message!("app-link-copied"));
    Some(Handoff::Copy(link))
}

fn save_puzzle(set: SetChoice, tabs: &mut Tabs) -> Followup {
    let replaces: Option<Puzzle> = match (&set, tabs.editor.form().replaces()) {
        (SetChoice::Existing(chosen), Some((puzzle, path))) if chosen == path => Some(puzzle.clone()),
        _ => None,
    };
    let variant: Arc<Variant> = tabs.editor.variant().clone();
    tabs.puzzles.save(variant, tabs.editor.puzzle()?, replaces, set);
    Ok(None)
}

fn answer(question: Question, answer: Answer, tabs: &mut Tabs, services: &mut Services) -> Followup {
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
        FilePurpose::Lab => file_stem_for(
            &services
                .language()
                .say(&tabs.lab.runs_to_export().next().map(LabRun::title)),
        ),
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

fn use_file(picker: &FilePicker, path: PathBuf, tabs: &mut Tabs) -> Followup {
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
        FilePurpose::Diagram => ExportContent::Diagram(diagram(tabs, options)),
        // Its file is named from the dialog for printing, which has all that it is made from.
        FilePurpose::Worksheet => return Ok(None),
        FilePurpose::Variant => {
            let variant: Option<&Arc<Variant>> = tabs.invent.draft().and_then(Draft::variant);
            ExportContent::Variant(variant.ok_or(AppError::NoDraft)?.clone().into())
        }
        FilePurpose::Pgn => ExportContent::Pgn(tabs.play.game().shared_record().into()),
        FilePurpose::Lab => ExportContent::Lab(LabExport::of(tabs.lab.runs_to_export(), options.language)),
    };
    Ok(Some(export(content, path, picker)))
}

fn export(content: ExportContent, path: PathBuf, picker: &FilePicker) -> Handoff {
    let request = ExportRequest {
        content,
        path,
        sources: picker.sources().to_vec(),
    };
    Handoff::Write(Box::new(Output::Export(request)))
}

fn diagram(tabs: &Tabs, options: &ExportOptions) -> DiagramExport {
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
        view: tabs.viewpoint().view(tabs.variant().game().board(), options.theme),
        arrows: if tabs.mode == Mode::Play {
            tabs.play.drawn().to_vec()
        } else {
            Vec::new()
        },
        title: options.title.clone(),
        language: options.language,
    }
}
