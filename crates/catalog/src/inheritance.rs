//! Which settings of a variant and its ancestors are in force.
//!
//! For each key, the nearest file that has it wins. There are two exceptions: a variant's name, description and parent
//! are its own, and a name for a side or a piece takes the place of all that was said of the old name.

use crate::keys::NOUN_KEYS;
use crate::layer::Layer;
use crate::setting::{Section, VariantSetting};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Where a value comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The variant's own file.
    Own,
    /// The parent or further ancestor with this id.
    Parent(String),
}

/// A value that a file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatedValue {
    /// Which file.
    pub origin: Origin,
    /// The value, without quotes.
    pub text: String,
}

/// A setting that counts, and the file that has it.
#[derive(Clone, Copy)]
pub(crate) struct SettingInForce<'a> {
    pub setting: &'a VariantSetting,
    /// The ancestor that has it; none for the variant's own file.
    pub ancestor: Option<&'a Layer>,
}

impl SettingInForce<'_> {
    pub fn stated_value(&self) -> StatedValue {
        let origin: Origin = match self.ancestor {
            Some(ancestor) => Origin::Parent(ancestor.id().to_owned()),
            None => Origin::Own,
        };
        StatedValue {
            origin,
            text: self.setting.entry.text().unwrap_or("").to_owned(),
        }
    }
}

/// What counts of `chain`, which is a variant's file and then its ancestors; in that order.
pub(crate) fn settings_in_force(chain: &[Arc<Layer>]) -> Vec<SettingInForce<'_>> {
    let mut in_force: Vec<SettingInForce<'_>> = Vec::new();
    for (depth, layer) in chain.iter().enumerate().rev() {
        let ancestor: Option<&Layer> = (depth > 0).then_some(layer);
        let renamed: BTreeSet<NameKey<'_>> = names_changed_by(layer, &in_force);
        in_force.retain(|old| !is_personal(old.setting) && !depends_on(old.setting, &renamed));

        let stated = layer
            .settings()
            .iter()
            .map(|setting| SettingInForce { setting, ancestor });
        let mut paths: BTreeSet<String> = BTreeSet::new();
        in_force = stated
            .chain(in_force)
            .filter(|candidate| paths.insert(candidate.setting.path()))
            .collect();
    }
    in_force
}

/// Whether it says nothing about the variants that extend its file.
fn is_personal(setting: &VariantSetting) -> bool {
    setting.section == Section::Top && ["name", "description", "extends"].contains(&setting.key())
}

/// What can be given a name, by its key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nameable<'a> {
    Side(&'a str),
    Piece(&'a str),
}

/// The name of one thing in one language, or as it was first written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct NameKey<'a> {
    of: Nameable<'a>,
    language: Option<&'a str>,
}

impl<'a> NameKey<'a> {
    /// The name that `setting` gives, or gives a form of.
    fn concerning(setting: &'a VariantSetting) -> Option<NameKey<'a>> {
        let of: Nameable<'a> = match &setting.piece {
            Some(piece) if NOUN_KEYS.contains(&setting.key()) => Nameable::Piece(&piece.key),
            None if setting.section == Section::Sides => Nameable::Side(setting.key()),
            _ => return None,
        };
        Some(NameKey {
            of,
            language: setting.language.as_deref(),
        })
    }
}

/// The names that these settings give.
fn names_in<'a>(settings: impl Iterator<Item = &'a VariantSetting>) -> BTreeMap<NameKey<'a>, &'a str> {
    let mut names: BTreeMap<NameKey<'a>, &'a str> = BTreeMap::new();
    for setting in settings {
        let is_form: bool = setting.piece.is_some() && setting.key() != "name";
        if !is_form && let Some(key) = NameKey::concerning(setting) {
            names.insert(key, setting.entry.text().unwrap_or("").trim());
        }
    }
    names
}

/// The names that `layer` gives, other than those that merely repeat what it inherits.
fn names_changed_by<'a>(layer: &'a Layer, inherited: &[SettingInForce<'a>]) -> BTreeSet<NameKey<'a>> {
    let old_names: BTreeMap<NameKey<'a>, &str> = names_in(inherited.iter().map(|old| old.setting));
    let mut new_names: BTreeMap<NameKey<'a>, &str> = names_in(layer.settings().iter());
    new_names.retain(|key, name| old_names.get(key) != Some(name));
    new_names.into_keys().collect()
}

/// Whether `setting` is a form or a translation of one of these names.
fn depends_on(setting: &VariantSetting, names: &BTreeSet<NameKey<'_>>) -> bool {
    let Some(key) = NameKey::concerning(setting) else {
        return false;
    };
    let original = NameKey { language: None, ..key };
    names.contains(&key) || names.contains(&original)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tablas_files::Source;

    const GRANDPARENT: &str = "
        name = 'Farm'
        sides = { white = 'Red', black = 'Blue' }
        look.beast = { name = 'ox', plural = 'oxen', colour = '#000' }
        [translations.es]
        name = 'Granja'
        sides = { white = 'las rojas', black = 'las azules' }
        look.beast = { name = 'res', gender = 'feminine' }";

    /// The paths that a variant with this text loses of those of its grandparent.
    fn lost_to(child: &str, parent: &str) -> Vec<String> {
        let chain = [child, parent, GRANDPARENT].map(|text| Arc::new(Layer::of_text("v", &Source::new("v", text))));
        let kept: Vec<String> = settings_in_force(&chain)
            .iter()
            .map(|kept| kept.setting.path())
            .collect();
        let inheritable = chain[2]
            .settings()
            .iter()
            .filter(|setting| setting.section != Section::Top);
        assert!(kept.iter().all(|path| path != "name" && path != "translations.es.name"));
        inheritable
            .map(VariantSetting::path)
            .filter(|path| !kept.contains(path))
            .collect()
    }

    #[test]
    fn names_come_down_with_their_translations() {
        assert_eq!(lost_to("", ""), [""; 0]);
        assert_eq!(
            lost_to("look.beast.colour = '#fff'", "look.beast.plural = 'oxes'"),
            [""; 0]
        );
        assert_eq!(lost_to("look.beast.name = ' ox'", "sides.white = 'Red'"), [""; 0]);
    }

    #[test]
    fn a_new_name_drops_what_was_said_of_the_old_one() {
        assert_eq!(lost_to("", "sides.white = 'Green'"), ["translations.es.sides.white"]);
        assert_eq!(
            lost_to("look.beast.name = 'pig'", ""),
            [
                "look.beast.plural",
                "translations.es.look.beast.name",
                "translations.es.look.beast.gender"
            ]
        );
    }

    #[test]
    fn a_new_translation_drops_the_forms_of_the_old_one_alone() {
        assert_eq!(
            lost_to("translations.es.look.beast.name = 'buey'", ""),
            ["translations.es.look.beast.gender"]
        );
    }
}
