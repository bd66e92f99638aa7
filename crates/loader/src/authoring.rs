//! One plugin's extension `authoring/1`: its help for whoever writes its options.

use crate::checks;
use crate::failure::Failure;
use crate::handle::PluginCalls;
use crate::misconduct::Misconduct;
use crate::reply::{ReplyBuffer, to_json};
use crate::words::in_any_language;
use serde::de::DeserializeOwned;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use tablas_plugin::abi::{AUTHORING, AuthoringQuery, AuthoringTable};
use tablas_rules::{Amendment, OptionRemark, Options, Outline, Setup, SpelledOut};
use tablas_text::{Language, Message, Say};

/// Asks a plugin about options that are being written. One that lacks the extension has nothing to say.
#[derive(Debug)]
pub struct AuthoringHelp {
    plugin: Arc<PluginCalls>,
    table: OnceLock<Option<AuthoringTable>>,
}

/// What a plugin remarks on some options, with its words in any language.
#[derive(Clone, Debug)]
pub struct WordedRemark {
    /// All but the words, which are English here.
    pub remark: OptionRemark,
    /// What was found and what would do.
    pub message: Message,
    /// A line of advice, which may be empty.
    pub help: Message,
}

impl AuthoringHelp {
    pub(crate) fn new(plugin: Arc<PluginCalls>) -> AuthoringHelp {
        AuthoringHelp {
            plugin,
            table: OnceLock::new(),
        }
    }

    /// All that is wrong with the options that were `set`, or doubtful.
    pub fn review(self: &Arc<Self>, set: &Options) -> Result<Vec<WordedRemark>, Failure> {
        let translations = Arc::new(TranslatedReview {
            help: self.clone(),
            options: set.clone(),
            by_language: Mutex::default(),
        });
        let worded = |(index, remark): (usize, OptionRemark)| WordedRemark {
            message: translations.words(index, &remark, |remark| remark.message.message()),
            help: translations.words(index, &remark, |remark| remark.help.message()),
            remark,
        };
        let remarks: Vec<OptionRemark> = self.review_in(set, Language::ENGLISH)?;
        Ok(remarks.into_iter().enumerate().map(worded).collect())
    }

    fn review_in(&self, set: &Options, language: Language) -> Result<Vec<OptionRemark>, Failure> {
        let answer = self.ask(&AuthoringQuery::Review {
            options: set.clone(),
            language: language.tag().to_owned(),
        })?;
        Ok(answer.unwrap_or_default())
    }

    /// What a form shows beside the options. Every index in it is in range.
    pub fn outline(&self, set: &Options, language: Language) -> Result<Outline, Failure> {
        let answer = self.ask(&AuthoringQuery::Outline {
            options: set.clone(),
            language: language.tag().to_owned(),
        })?;
        let outline: Outline = answer.unwrap_or_default();
        checks::outline(&outline).map_err(|misconduct| self.plugin.failure(misconduct))?;
        Ok(outline)
    }

    /// The options after a change in the form. They may include defaults that were not set.
    pub fn amend(&self, set: &Options, amendment: &Amendment) -> Result<Options, Failure> {
        let answer: Option<Options> = self.ask(&AuthoringQuery::Amend {
            options: set.clone(),
            amendment: amendment.clone(),
        })?;
        Ok(answer.unwrap_or_else(|| amendment.applied_plainly(set)))
    }

    pub(crate) fn spell_out(&self, options: &Options, start: &Setup) -> Result<Option<SpelledOut>, Failure> {
        let answer: Option<Option<SpelledOut>> = self.ask(&AuthoringQuery::SpellOut {
            options: options.clone(),
            start: start.clone(),
        })?;
        Ok(answer.flatten())
    }

    fn ask<T: DeserializeOwned>(&self, query: &AuthoringQuery) -> Result<Option<T>, Failure> {
        // SAFETY: the contract gives this name this type, and a table that outlives the game.
        let table = self.table.get_or_init(|| unsafe { self.plugin.extension(AUTHORING) });
        let Some(table) = table else { return Ok(None) };

        let query: Vec<u8> = to_json(query);
        let mut answer = ReplyBuffer::default();
        // SAFETY: the bytes outlive the call.
        if unsafe { (table.query)(query.as_ptr(), query.len(), answer.reply()) } < 0 {
            return Err(self.plugin.failure(Misconduct::CallFailed { reason: answer.text() }));
        }
        answer.parse().map(Some).map_err(|error| {
            self.plugin.failure(Misconduct::UnreadableAnswer {
                reason: error.to_string(),
            })
        })
    }
}

/// One review, which is asked for again in each language that somebody reads it in.
struct TranslatedReview {
    help: Arc<AuthoringHelp>,
    options: Options,
    by_language: Mutex<HashMap<Language, Vec<OptionRemark>>>,
}

impl TranslatedReview {
    /// A part of the remark with this index, whose English is `plain`.
    fn words(self: &Arc<Self>, index: usize, plain: &OptionRemark, part: fn(&OptionRemark) -> Message) -> Message {
        let review: Arc<TranslatedReview> = self.clone();
        in_any_language(part(plain), move |language| {
            if language == Language::ENGLISH {
                return None;
            }
            let mut known = review.by_language.lock().unwrap_or_else(PoisonError::into_inner);
            let ask = || review.help.review_in(&review.options, language).unwrap_or_default();
            known.entry(language).or_insert_with(ask).get(index).map(part)
        })
    }
}
