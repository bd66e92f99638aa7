//! The state of the Invent tab.

use super::action::{InventAction, InventPane};
use super::draft::Draft;
use super::draft_files::{DraftNews, DraftOrder, SavedDraft};
use super::draft_text::{DraftSource, DraftText};
use super::fitting::CarriedStart;
use super::form::{self, FormRow};
use super::painter::BoardPainter;
use crate::board::LiveGame;
use crate::dialog::{Dialog, Question};
use crate::error::AppError;
use crate::goto::Goto;
use crate::handoff::{Followup, Handoff};
use crate::kept::KeptWork;
use crate::services::{ChoreQueue, Lane, OutsideVariant, Services};
use std::sync::Arc;
use tablas_catalog::{Trashed, Variant};
use tablas_rules::{Amendment, Brush, Canvas};
use tablas_text::{Language, Message, Translated, message};

/// The variant being written, if there is one yet.
#[derive(Default)]
pub struct InventTab {
    draft: Option<Draft>,
    pane: InventPane,
    translation: Option<Language>,
    painter: BoardPainter,
    /// The variant file that was deleted last.
    trashed: Option<Trashed>,
    orders: ChoreQueue<DraftOrder, DraftNews>,
    untouched: Option<UntouchedDraft>,
}

/// A new draft that the user has done nothing with, so that its name and comments may follow the window's language.
struct UntouchedDraft {
    source: DraftSource,
    language: Language,
}

/// What a view reads.
impl InventTab {
    /// The variant being written. There is none while the first is being opened.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// What stands beside the form.
    pub fn pane(&self) -> InventPane {
        match self.pane {
            InventPane::Paint if self.brush().is_none() => InventPane::Preview,
            pane => pane,
        }
    }

    /// The brush in hand, if the draft has a board to paint.
    pub fn brush(&self) -> Option<&Brush> {
        self.painter.brush(self.draft.as_ref()?.canvas()?)
    }

    /// The language that the form has rows for.
    pub fn translation(&self) -> Option<Language> {
        self.translation
    }

    /// Whether there is a deleted variant to bring back.
    pub fn can_undelete(&self) -> bool {
        self.trashed.is_some()
    }

    /// The rows of the form, section by section, for a window in `language`.
    pub fn form(&self, language: Language) -> Vec<FormRow> {
        match &self.draft {
            Some(draft) => form::rows(draft, language, self.translation),
            None => Vec::new(),
        }
    }
}

impl InventTab {
    pub(crate) fn preview(&self) -> Option<&LiveGame> {
        self.draft.as_ref()?.preview()
    }

    /// Whether the draft is more than a fresh copy of its parent.
    pub(crate) fn holds_own_work(&self) -> bool {
        self.draft
            .as_ref()
            .is_some_and(|draft| draft.has_file() || draft.is_changed())
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.orders.is_busy()
    }

    pub(crate) fn open(&mut self, source: DraftSource) {
        self.orders.push(DraftOrder::Open(source));
    }

    /// Takes up a draft as a window left it.
    pub(crate) fn resume(&mut self, content: DraftText) -> Option<Handoff> {
        self.untouched = None;
        let kept: Option<Handoff> = self.replace_draft(content);
        self.follow_files();
        kept
    }

    /// Takes in changes made from outside: to its parents, and to its own file if nothing would be lost.
    pub(crate) fn follow_files(&mut self) {
        if self.draft.is_some() || self.is_busy() {
            self.orders.push(DraftOrder::Reread);
            self.resolve_again();
        }
    }

    pub(crate) fn handle(&mut self, action: InventAction, services: &mut Services) -> Followup {
        if !matches!(action, InventAction::Show(_)) {
            self.untouched = None;
        }
        match action {
            InventAction::Board(action) => {
                if let Some(preview) = self.draft_mut()?.preview_mut() {
                    preview.handle(action)?;
                }
            }
            InventAction::Restart => {
                if let Some(preview) = self.draft_mut()?.preview_mut() {
                    *preview = LiveGame::at_start(preview.variant())?;
                }
            }
            InventAction::Show(pane) => self.pane = pane,
            InventAction::Translate(language) => self.translation = language,
            InventAction::TypeId(id) => self.draft_mut()?.content_mut().id = id,
            InventAction::Type(text) => self.change_text(|draft| draft.retype(text, Some(String::new())))?,
            InventAction::Set(key, value) => self.change_text(|draft| draft.set(key, &value))?,
            InventAction::Reset(key) => self.change_text(|draft| draft.reset(&key))?,
            InventAction::SetParent(parent) => self.set_parent(parent),
            InventAction::FitStart => return self.fit_start(services),
            InventAction::DropStart => self.change_text(|draft| draft.set_start(String::new()))?,
            InventAction::Amend(amendment) => self.amend(&amendment)?,
            InventAction::TakeBrush(id) => self.painter.take_brush(id),
            InventAction::Paint(input) => {
                let canvas: Option<&Canvas> = self.draft.as_ref().and_then(Draft::canvas);
                if let Some(stroke) = canvas.and_then(|canvas| self.painter.amendment(canvas, input)) {
                    self.change_text(|draft| draft.amend(&stroke))?;
                }
            }
            InventAction::SpellOut => self.orders.push(DraftOrder::SpellOut),
            InventAction::Undo => {
                self.draft_mut()?.undo();
                self.resolve_again();
            }
            InventAction::Redo => {
                self.draft_mut()?.redo();
                self.resolve_again();
            }
            InventAction::Save => self.orders.push(DraftOrder::Save),
            InventAction::Overwrite => self.orders.push(DraftOrder::Overwrite),
            InventAction::Duplicate => {
                let variant = self.draft_mut()?.variant();
                let name = variant.map(|variant| name_of_copy(variant.name(), services.language()));
                self.orders.push(DraftOrder::Duplicate(name));
            }
            InventAction::Delete => self.orders.push(DraftOrder::Delete),
            InventAction::Undelete => {
                let trashed: Trashed = self.trashed.clone().ok_or(AppError::NothingDeleted)?;
                self.orders.push(DraftOrder::Undelete(trashed));
            }
        }
        Ok(None)
    }

    /// A draft that has nothing of the user's begins again, so that its name follows its parent's.
    fn set_parent(&mut self, parent: Arc<Variant>) {
        if self.holds_own_work() {
            self.orders.push(DraftOrder::SetParent(parent));
        } else {
            self.open(DraftSource::Derived { parent, start: None });
        }
    }

    /// A position that the rules do not accept even so goes to the editor, which shows what is wrong with it.
    fn fit_start(&mut self, services: &mut Services) -> Followup {
        let Some(misfit) = self.draft_mut()?.misfit_start() else {
            return Ok(None);
        };
        let variant: Arc<Variant> = misfit.variant().clone();
        match misfit.fitted()? {
            Some(CarriedStart::Playable { setup, left_out }) => {
                let position: String = variant.game().write_setup(&setup)?;
                self.change_text(|draft| draft.set_start(position))?;
                if left_out > 0 {
                    services.tell(message!("app-pieces-left-out", count = left_out));
                }
                Ok(None)
            }
            Some(CarriedStart::ToBeMended(setup)) => {
                services.tell(message!("app-fitted-start-needs-mending"));
                Ok(Some(Goto::Edit(variant, setup).into()))
            }
            None => Ok(None),
        }
    }

    /// Something new that has a brush is of no use until it is painted, so that brush is put in hand.
    fn amend(&mut self, amendment: &Amendment) -> Result<(), AppError> {
        let before: Vec<String> = self.brush_ids();
        self.change_text(|draft| draft.amend(amendment))?;
        let new: Option<String> = self.brush_ids().into_iter().find(|id| !before.contains(id));
        if let (Amendment::Add { .. }, Some(id)) = (amendment, new) {
            self.painter.take_brush(id);
            self.pane = InventPane::Paint;
        }
        Ok(())
    }

    fn brush_ids(&self) -> Vec<String> {
        let canvas: Option<&Canvas> = self.draft.as_ref().and_then(Draft::canvas);
        let brushes = canvas.into_iter().flat_map(|canvas| &canvas.brushes);
        brushes.map(|brush| brush.id.clone()).collect()
    }

    pub(crate) fn update(&mut self, services: &mut Services) -> Followup {
        let followup: Followup = match self.orders.finished() {
            Some(news) => news.and_then(|news| self.take_in(news, services)),
            None => Ok(None),
        };
        let language: Language = services.language();
        if let Some(Err(error)) = self.draft.as_mut().map(|draft| draft.follow_language(language)) {
            services.complain(&error);
        }
        if !self.is_busy()
            && let Some(untouched) = self.untouched.take_if(|untouched| untouched.language != language)
        {
            self.open(untouched.source);
        }
        if let Some(order) = self.orders.next_order() {
            self.note_order(&order, language);
            let draft: Option<DraftText> = self.draft.as_ref().map(|draft| draft.content().clone());
            let task = services.start_chore(Lane::InOrder, move |catalog| order.run(draft, language, catalog));
            self.orders.run(task);
        }
        followup
    }

    fn note_order(&mut self, order: &DraftOrder, language: Language) {
        self.untouched = match order {
            DraftOrder::Resolve | DraftOrder::Reread => return,
            DraftOrder::Open(source @ (DraftSource::Derived { .. } | DraftSource::SpelledOut(_))) => {
                Some(UntouchedDraft {
                    source: source.clone(),
                    language,
                })
            }
            _ => None,
        };
    }

    fn draft_mut(&mut self) -> Result<&mut Draft, AppError> {
        self.draft.as_mut().ok_or(AppError::NoDraft)
    }

    fn change_text(&mut self, change: impl FnOnce(&mut Draft) -> Result<(), AppError>) -> Result<(), AppError> {
        change(self.draft_mut()?)?;
        self.resolve_again();
        Ok(())
    }

    /// An order takes the text as it is when its turn comes, so one that is waiting will do.
    fn resolve_again(&mut self) {
        if !matches!(self.orders.last(), Some(DraftOrder::Resolve)) {
            self.orders.push(DraftOrder::Resolve);
        }
    }

    /// Changes that are in no file are kept.
    fn replace_draft(&mut self, content: DraftText) -> Option<Handoff> {
        let old: Draft = self.draft.replace(Draft::new(content))?;
        old.is_changed()
            .then(|| Handoff::Keep(KeptWork::Draft(old.content().clone())))
    }

    fn take_in(&mut self, news: DraftNews, services: &mut Services) -> Followup {
        match news {
            DraftNews::Opened(content, resolved) => {
                let text: String = content.text.clone();
                let kept: Option<Handoff> = self.replace_draft(content);
                if let Err(error) = self.draft_mut()?.take_resolution(&text, resolved, services.language()) {
                    services.complain(&error);
                }
                return Ok(kept);
            }
            DraftNews::Resolved(text, resolved) => {
                self.draft_mut()?
                    .take_resolution(&text, resolved, services.language())?
            }
            DraftNews::SpelledOut(text) => {
                self.change_text(|draft| draft.retype(text, None))?;
                services.tell(message!("app-spelled-out"));
            }
            DraftNews::Reparented(text) => self.change_text(|draft| draft.retype(text, None))?,
            DraftNews::BegunAgain(text) => {
                self.change_text(|draft| draft.retype(text, None))?;
                services.tell(message!("app-begun-again"));
            }
            DraftNews::Reread(text) => self.draft_mut()?.follow_file(text),
            DraftNews::FileIsGone => self.draft_mut()?.note_file_gone(),
            DraftNews::Nothing => {}
            DraftNews::ChangedElsewhere(path) => {
                return Ok(Some(Dialog::Question(Question::OverwriteVariant(path)).into()));
            }
            DraftNews::Saved(saved) => {
                self.note_saved(saved, services)?;
                return Ok(Some(Handoff::VariantFilesChanged));
            }
            DraftNews::Deleted(trashed) => {
                self.draft_mut()?.content_mut().path = None;
                services.tell(message!("app-variant-deleted", path = trashed.place()));
                self.trashed = Some(trashed);
                return Ok(Some(Handoff::VariantFilesChanged));
            }
            DraftNews::Restored(path) => {
                services.tell(message!("app-variant-restored", path));
                self.trashed = None;
                self.open(DraftSource::File(path));
                return Ok(Some(Handoff::VariantFilesChanged));
            }
        }
        Ok(None)
    }

    fn note_saved(&mut self, saved: SavedDraft, services: &mut Services) -> Result<(), AppError> {
        if let Some(outside) = services.outside_variant()
            && saved.before.is_renamed()
            && saved.before.path.as_ref() == Some(&outside.path)
            && let Some(path) = saved.after.path.clone()
        {
            let variant = outside.variant.clone();
            services.set_outside_variant(Some(OutsideVariant { path, variant }));
        }
        services.tell(match &saved.other_version {
            Some(copy) => message!("app-saved-over", copy),
            None => message!("app-saved", path = saved.after.path),
        });
        if !saved.left_behind.is_empty() {
            services.complain(&AppError::Warning(Message::joined("\n", &saved.left_behind)));
        }
        self.draft_mut()?.note_saved(&saved.before, saved.after);
        Ok(())
    }
}

/// The original is marked as a copy in the window's language, and each translation in its own.
fn name_of_copy(name: &Translated<String>, language: Language) -> Translated<String> {
    let marked = |name: &str, language: Language| language.say(&message!("app-copy-name", name));
    let mut copy: Translated<String> = Translated::new(marked(name.original(), language));
    for (tag, translation) in name.translations() {
        copy.translate(tag, marked(translation, Language::from_tag(tag).unwrap_or_default()));
    }
    copy
}
