//! A worksheet's pages, kept up to date with the choices beside them.

use super::action::PrintAction;
use super::print_choices::{PrintChoices, RulesWording};
use crate::error::AppError;
use crate::services::{JobNews, Lane, Services, Task};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use tablas_diagram::{Scene, SheetAnswer, SheetOptions, worksheet};
use tablas_jobs::{AnswersRequest, Event, JobError, Request, WorkedAnswer, WorksheetExport};
use tablas_record::{PuzzleSet, SiteAddress};
use tablas_text::{Language, Message, Say, message};

/// The dialog for printing.
pub struct PrintPreview {
    choices: PrintChoices,
    chosen: BTreeSet<usize>,
    /// The address for the QR code, as it was when last looked at.
    site: String,
    /// Of every puzzle that has been worked out, chosen or not.
    answers: BTreeMap<usize, WorkedAnswer>,
    proving: Option<Task<JobNews>>,
    laying_out: Option<Task<Vec<Scene>>>,
    /// Whether something has changed since the last layout was begun.
    is_outdated: bool,
    pages: Vec<Scene>,
    failure: Option<Message>,
}

/// What a view reads.
impl PrintPreview {
    /// The set.
    pub fn set(&self) -> &PuzzleSet {
        &self.choices.set
    }

    /// The indices of the puzzles to print.
    pub fn chosen(&self) -> &BTreeSet<usize> {
        &self.chosen
    }

    /// The paper, the puzzles to a page, and whether it is for children.
    pub fn options(&self) -> &SheetOptions {
        &self.choices.options
    }

    /// The words at the top.
    pub fn title(&self) -> &str {
        self.options()
            .title
            .as_ref()
            .unwrap_or(self.set().title().get(self.language()))
    }

    /// The language of the sheet.
    pub fn language(&self) -> Language {
        self.choices.language
    }

    /// In whose words it has the rules.
    pub fn wording(&self) -> RulesWording {
        self.choices.wording
    }

    /// The user's own words for them.
    pub fn own_words(&self) -> String {
        self.choices.own_words()
    }

    /// Whether it has a QR code that opens its puzzles.
    pub fn has_qr_code(&self) -> bool {
        self.choices.has_qr_code
    }

    /// The pages as they were last laid out.
    pub fn pages(&self) -> &[Scene] {
        &self.pages
    }

    /// What is still being done, if anything is.
    pub fn progress(&self) -> Option<Message> {
        let count: usize = self.chosen.len();
        let number: usize = count + 1 - self.unanswered().len();
        (self.proving.is_some() && number <= count).then(|| message!("progress-proving", number, count))
    }

    /// Why it cannot be printed as it is.
    pub fn obstacle(&self) -> Option<Message> {
        for index in &self.chosen {
            if let Some(WorkedAnswer::False(reason)) = self.answers.get(index) {
                let refusal = JobError::FalsePuzzle {
                    number: index + 1,
                    reason: reason.clone(),
                };
                return Some(refusal.message());
            }
        }
        if self.chosen.is_empty() {
            return Some(AppError::NothingSelected.message());
        }
        if let Err(error) = SiteAddress::parse(&self.site)
            && self.has_qr_code()
        {
            return Some(error.message());
        }
        self.failure.clone()
    }

    /// Whether it can be saved now.
    pub fn is_ready(&self) -> bool {
        self.obstacle().is_none() && self.unanswered().is_empty()
    }
}

impl PrintPreview {
    /// It begins with the puzzles that are `selected`, or with all if none is.
    pub(super) fn new(choices: PrintChoices, selected: &BTreeSet<usize>) -> PrintPreview {
        let sound = choices.set.puzzles().map(|(index, _)| index);
        PrintPreview {
            chosen: sound
                .filter(|index| selected.is_empty() || selected.contains(index))
                .collect(),
            choices,
            site: String::new(),
            answers: BTreeMap::new(),
            proving: None,
            laying_out: None,
            is_outdated: true,
            pages: Vec::new(),
            failure: None,
        }
    }

    pub(super) fn choices(&self) -> &PrintChoices {
        &self.choices
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_outdated || self.proving.is_some() || self.laying_out.is_some()
    }

    pub(super) fn handle(&mut self, action: PrintAction) {
        self.is_outdated = true;
        self.failure = None;
        match action {
            PrintAction::Toggle(index) => {
                let mut chosen: BTreeSet<usize> = self.chosen.clone();
                if !chosen.remove(&index) && self.set().slot(index).is_ok_and(|slot| slot.puzzle().is_ok()) {
                    chosen.insert(index);
                }
                self.choose(chosen);
            }
            PrintAction::ChooseAll => self.choose(self.set().puzzles().map(|(index, _)| index).collect()),
            PrintAction::ChooseNone => self.choose(BTreeSet::new()),
            PrintAction::SetTitle(title) => self.choices.options.title = Some(title),
            PrintAction::SetPerPage(per_page) => self.choices.options.per_page = per_page,
            PrintAction::SetPaper(paper) => self.choices.options.paper = paper,
            PrintAction::SetLanguage(language) => self.choices.language = language,
            PrintAction::SetWording(wording) => self.choices.wording = wording,
            PrintAction::TypeWords(words) => self.choices.type_words(words),
            PrintAction::SetForChildren(is_so) => self.choices.options.for_children = is_so,
            PrintAction::SetQrCode(is_so) => self.choices.has_qr_code = is_so,
        }
    }

    pub(super) fn update(&mut self, services: &mut Services) {
        if self.site != services.site() {
            services.site().clone_into(&mut self.site);
            self.is_outdated = true;
            self.failure = None;
        }
        if let Err(error) = self.take_in() {
            self.failure = Some(error.headline());
            self.is_outdated = false;
        }
        if !self.is_outdated || self.proving.is_some() || self.laying_out.is_some() {
            return;
        }

        let unanswered: BTreeSet<usize> = self.unanswered();
        if !unanswered.is_empty() {
            let request = Request::Answers(AnswersRequest {
                set: self.choices.set.clone().into(),
                chosen: unanswered,
                effort: services.effort(),
            });
            self.proving = Some(services.start_job(request));
            return;
        }
        self.is_outdated = false;
        self.lay_out(services);
    }

    /// All that the file is made from.
    pub(super) fn export(&self, services: &mut Services) -> WorksheetExport {
        WorksheetExport {
            set: self.choices.set.clone().into(),
            chosen: self.chosen.clone(),
            answers: self.printable_answers(),
            options: self.choices.sheet_options(&self.site),
            language: self.language(),
            effort: services.effort(),
        }
    }

    /// A proof that is under way may be for a puzzle that is no longer wanted.
    fn choose(&mut self, chosen: BTreeSet<usize>) {
        self.chosen = chosen;
        self.proving = None;
    }

    fn unanswered(&self) -> BTreeSet<usize> {
        let chosen = self.chosen.iter().copied();
        chosen.filter(|index| !self.answers.contains_key(index)).collect()
    }

    fn printable_answers(&self) -> BTreeMap<usize, SheetAnswer> {
        let printable = |&index: &usize| match self.answers.get(&index)? {
            WorkedAnswer::Printable(answer) => Some((index, answer.clone())),
            WorkedAnswer::False(_) => None,
        };
        self.chosen.iter().filter_map(printable).collect()
    }

    fn take_in(&mut self) -> Result<(), AppError> {
        for news in Task::drain(&mut self.proving) {
            if let JobNews::Event(Event::Answered { index, answer }) = news? {
                self.answers.insert(index, answer);
            }
        }
        if let Some(pages) = Task::result(&mut self.laying_out) {
            self.pages = pages?;
        }
        Ok(())
    }

    fn lay_out(&mut self, services: &Services) {
        let answers: BTreeMap<usize, SheetAnswer> = self.printable_answers();
        if answers.is_empty() {
            self.pages.clear();
            return;
        }
        let set: Arc<PuzzleSet> = self.choices.set.clone();
        let options: SheetOptions = self.choices.sheet_options(&self.site);
        let language: Language = self.language();
        let task = services.start_chore(Lane::Apart, move |_| Ok(worksheet(&set, &answers, &options, language)?));
        self.laying_out = Some(task);
    }
}
