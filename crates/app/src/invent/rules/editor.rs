//! A draft's options that have parts: what the form shows of them, and how a change reaches the text.

use super::builder::NodeBuilder;
use super::nodes::RuleNode;
use crate::error::AppError;
use std::sync::Arc;
use tablas_catalog::{StatedRules, edit_kind_id};
use tablas_loader::{Failure, LoadedPlugin, inner_keys};
use tablas_rules::{
    Amendment, Canvas, Domain, Illustration, Kind, OptionPath, OptionSpec, OptionValue, Options, Outline, PathPart,
};
use tablas_text::Language;

/// The options as the draft states them, and the form for them.
pub struct RulesEditor {
    stated: StatedRules,
    language: Language,
    outline: Outline,
    nodes: Vec<RuleNode>,
}

/// What an amendment has come to.
pub(crate) struct AmendedText {
    pub text: String,
    /// Whether the board on the canvas is another, so that a start position of the variant's would hide the change.
    pub redraws_the_start: bool,
}

/// What a view reads.
impl RulesEditor {
    /// A node for each option that has parts.
    pub fn nodes(&self) -> &[RuleNode] {
        &self.nodes
    }

    /// The board to paint on, if the plugin has one.
    pub fn canvas(&self) -> Option<&Canvas> {
        self.outline.canvas.as_ref()
    }

    /// The picture for the value at `path`, if the plugin has one.
    pub fn illustration(&self, path: &OptionPath) -> Option<&Illustration> {
        self.outline
            .illustrations
            .iter()
            .find(|illustration| illustration.path == *path)
    }
}

impl RulesEditor {
    pub(crate) fn new(stated: StatedRules, language: Language) -> Result<RulesEditor, Failure> {
        let plugin: &LoadedPlugin = stated.plugin();
        let outline: Outline = plugin.authoring().outline(stated.in_force(), language)?;
        // A change of nothing gives the plugin's defaults, which are what the form must show.
        let nothing = Amendment::Remove {
            path: OptionPath::default(),
        };
        let options: Options = plugin.authoring().amend(stated.in_force(), &nothing)?;
        let nodes: Vec<RuleNode> = NodeBuilder {
            plugin,
            outline: &outline,
            language,
        }
        .nodes(&options);
        Ok(RulesEditor {
            stated,
            language,
            outline,
            nodes,
        })
    }

    pub(crate) fn follow_language(&mut self, language: Language) -> Result<(), Failure> {
        if language != self.language {
            // Should this fail, it is not tried again in every frame.
            self.language = language;
            *self = RulesEditor::new(self.stated.clone(), language)?;
        }
        Ok(())
    }

    /// Makes a change in the draft's `text`, and shows the options as they are after it.
    pub(crate) fn amend(&mut self, text: &str, amendment: &Amendment) -> Result<AmendedText, AppError> {
        let plugin: Arc<LoadedPlugin> = self.stated.plugin().clone();
        let before: &Options = self.stated.in_force();
        if let Amendment::Rename { path, name } = amendment
            && (name.is_empty() || before.at(&path.parent().key(name)).is_some())
        {
            return Err(AppError::NameNotFree { name: name.clone() });
        }

        let mut wanted: Options = plugin.authoring().amend(before, amendment)?;
        if let Amendment::Set { path, .. } | Amendment::Add { path, .. } = amendment {
            drop_excluded(&plugin.manifest().options, &mut wanted, path);
        }
        let mut stated: StatedRules = self.stated.clone();
        let mut text: String = stated.edit(text, &wanted)?;
        let after = RulesEditor::new(stated, self.language)?;

        for (old, new) in kind_changes(self.kinds(), after.kinds(), amendment) {
            text = edit_kind_id(&text, old, new)?;
        }
        let drawn = |editor: &RulesEditor| -> Vec<Option<OptionValue>> {
            let covered = editor.canvas().into_iter().flat_map(|canvas| &canvas.covers);
            covered.map(|path| editor.stated.in_force().at(path).cloned()).collect()
        };
        let redraws_the_start: bool = drawn(self) != drawn(&after);
        *self = after;
        Ok(AmendedText {
            text,
            redraws_the_start,
        })
    }

    fn kinds(&self) -> &[Kind] {
        self.canvas().map_or(&[], |canvas| &canvas.sketch.board.kinds)
    }
}

/// Takes out the keys that cannot be set together with the one at `path`.
fn drop_excluded(specs: &[OptionSpec], options: &mut Options, path: &OptionPath) {
    let mut keys: &[OptionSpec] = specs;
    let mut found: Option<&OptionSpec> = None;
    let mut is_entry_name: bool = false;
    for part in path.parts() {
        found = match part {
            PathPart::Key(key) if !is_entry_name => keys.iter().find(|spec| spec.name == *key),
            _ => None,
        };
        is_entry_name = found.is_some_and(|spec| matches!(spec.domain, Domain::Named { .. }));
        keys = found.map_or(keys, |spec| inner_keys(&spec.domain));
    }
    for other in found.into_iter().flat_map(|spec| &spec.excludes) {
        options.remove_at(&path.parent().key(other));
    }
}

/// The keys of `[look]` that have gone, each with the one that it has become by a renaming.
fn kind_changes<'a>(old: &'a [Kind], new: &'a [Kind], amendment: &Amendment) -> Vec<(&'a str, Option<&'a str>)> {
    let keys_of = |kind: &'a Kind| [Some(kind.id.as_str()), kind.family.as_deref()];
    let is_kept = |key: &str| new.iter().flat_map(keys_of).any(|kept| kept == Some(key));
    let is_renaming: bool = matches!(amendment, Amendment::Rename { .. });

    let mut changes: Vec<(&str, Option<&str>)> = Vec::new();
    for kind in old {
        let is_successor =
            |other: &&Kind| is_renaming && other.owner == kind.owner && old.iter().all(|known| known.id != other.id);
        let successors: [Option<&str>; 2] = new.iter().find(is_successor).map_or([None; 2], keys_of);
        for (key, successor) in keys_of(kind).into_iter().zip(successors) {
            changes.extend(key.filter(|key| !is_kept(key)).map(|key| (key, successor)));
        }
    }
    changes
}
