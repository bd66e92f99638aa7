//! The part of the form for options that have parts. Its shape comes from the plugin's manifest, and its board to paint
//! and its pictures from the plugin's outline.

mod builder;
mod editor;
mod nodes;
mod plain;

pub(super) use editor::AmendedText;
pub use editor::RulesEditor;
pub use nodes::{RuleAddition, RuleControl, RuleField, RuleGroup, RuleNode, RuleOption};
