//! What is chosen beside a worksheet's pages.

use std::collections::BTreeMap;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_diagram::{PrintedRules, SheetOptions, usual_rules};
use tablas_record::{PuzzleSet, SiteAddress};
use tablas_text::Language;

/// In whose words a worksheet has the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesWording {
    /// The game's.
    OfTheGame,
    /// The user's.
    Own,
    /// Nobody's.
    Omitted,
}

/// The choices for one set. Most of them are offered again for the next.
#[derive(Clone)]
pub(super) struct PrintChoices {
    pub set: Arc<PuzzleSet>,
    /// Its rules and its site are not used: see `wording` and `has_qr_code`.
    pub options: SheetOptions,
    pub language: Language,
    pub wording: RulesWording,
    pub has_qr_code: bool,
    /// What the user has typed for the rules, by the tag of its language.
    typed_words: BTreeMap<&'static str, String>,
}

impl PrintChoices {
    /// `language` is the window's.
    pub fn new(set: Arc<PuzzleSet>, last: Option<PrintChoices>, language: Language) -> PrintChoices {
        let mut choices = PrintChoices {
            set,
            options: SheetOptions::default(),
            language,
            wording: RulesWording::OfTheGame,
            has_qr_code: false,
            typed_words: BTreeMap::new(),
        };
        if let Some(last) = last {
            choices.options = SheetOptions {
                title: None,
                ..last.options
            };
            choices.language = last.language;
            choices.has_qr_code = last.has_qr_code;
            // A shipped set cannot keep the user's words, so they are kept here.
            if last.set.variant().plays_like(choices.variant()) && last.set.title() == choices.set.title() {
                choices.wording = last.wording;
                choices.typed_words = last.typed_words;
                return choices;
            }
        }
        if !choices.set.how_to_play().get(choices.language).is_empty() {
            choices.wording = RulesWording::Own;
        }
        choices
    }

    /// What the user has typed; or else the set's words; or else the game's, to begin from.
    pub fn own_words(&self) -> String {
        let of_set: &String = self.set.how_to_play().get(self.language);
        match self.typed_words.get(self.language.tag()) {
            Some(typed) => typed.clone(),
            None if !of_set.is_empty() => of_set.clone(),
            None => self.language.say(&usual_rules(self.variant())),
        }
    }

    pub fn type_words(&mut self, words: String) {
        self.typed_words.insert(self.language.tag(), words);
    }

    /// What has been typed that the set does not have yet.
    pub fn new_words(&self) -> Vec<(Language, String)> {
        let typed =
            Language::all().filter_map(|language| Some((language, self.typed_words.get(language.tag())?.clone())));
        typed
            .filter(|(language, words)| self.set.how_to_play().get(*language) != words)
            .collect()
    }

    /// `site` is where a QR code would lead.
    pub fn sheet_options(&self, site: &str) -> SheetOptions {
        let rules: PrintedRules = match self.wording {
            RulesWording::OfTheGame => PrintedRules::OfTheGame,
            RulesWording::Own => PrintedRules::Own(self.own_words()),
            RulesWording::Omitted => PrintedRules::Omitted,
        };
        SheetOptions {
            rules,
            site: SiteAddress::parse(site).ok().filter(|_| self.has_qr_code),
            ..self.options.clone()
        }
    }

    fn variant(&self) -> &Variant {
        self.set.variant()
    }
}
