//! The Invent tab: a variant being written. Its text is the one truth; the form and the board follow from it.

mod action;
mod draft;
mod draft_files;
mod draft_text;
mod fitting;
mod form;
mod history;
mod misfit;
mod painter;
mod rules;
mod tab;

pub use action::{InventAction, InventPane};
pub use draft::{Draft, SaveStatus};
pub(crate) use draft_text::{DraftSource, DraftText};
pub use form::{Control, FormRow, FormSection};
pub use misfit::MisfitStart;
pub use rules::{RuleAddition, RuleControl, RuleField, RuleGroup, RuleNode, RuleOption, RulesEditor};
pub use tab::InventTab;
