//! Changing one key of a file's text, and keeping the author's comments and order.

use crate::keys::TRANSLATIONS;
use crate::options::toml_value;
use std::ops::Range;
use tablas_rules::{OptionPath, OptionValue, PathPart};
use tablas_text::{Say, Translated};
use toml_edit::{Document, DocumentMut, Item, Table, TableLike, Value};

/// Why a text could not be changed.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum EditError {
    /// It is not TOML.
    #[say("variant-edit-syntax")]
    Syntax,
    /// The path leads through a value.
    #[say("variant-edit-not-a-table")]
    NotATable {
        /// That value's key.
        key: String,
    },
}

/// `text` with the key at a dotted `path` set, or removed for `None`.
///
/// ```
/// use tablas_catalog::edit;
/// use tablas_rules::OptionValue;
///
/// let text = edit("[rules]\nsize = 8 # mine\n", "rules.size", Some(&OptionValue::Integer(6))).unwrap();
/// assert_eq!(text, "[rules]\nsize = 6 # mine\n");
/// ```
pub fn edit(text: &str, path: &str, value: Option<&OptionValue>) -> Result<String, EditError> {
    if value.is_none()
        && let Some(shorter) = without_line(text, &OptionPath::of(path.split('.')))
    {
        return Ok(shorter);
    }

    let mut document: DocumentMut = text.parse().map_err(|_| EditError::Syntax)?;
    let (tables, key) = path.rsplit_once('.').unwrap_or(("", path));
    let table: &mut dyn TableLike = table_at(&mut document, tables)?;
    match value {
        Some(value) => set_value(table, key, toml_value(value)),
        None => {
            table.remove(key);
        }
    }
    Ok(document.to_string())
}

/// `text` with another name for the variant, in every language: no translation of the old name stays.
pub fn edit_name(text: &str, name: &Translated<String>) -> Result<String, EditError> {
    let document: DocumentMut = text.parse().map_err(|_| EditError::Syntax)?;
    let path_in = |tag: &str| format!("{TRANSLATIONS}.{tag}.name");
    let text_value = |name: &String| OptionValue::Text(name.clone());

    let mut text: String = edit(text, "name", Some(&text_value(name.original())))?;
    if let Some(translations) = document.get(TRANSLATIONS).and_then(Item::as_table_like) {
        for (tag, _) in translations.iter().filter(|(_, keys)| keys.get("name").is_some()) {
            text = edit(&text, &path_in(tag), None)?;
        }
    }
    for (tag, translation) in name.translations() {
        text = edit(&text, &path_in(tag), Some(&text_value(translation)))?;
    }
    Ok(text)
}

/// `text` with what it says of the look and the names of one kind of piece moved to another id, or taken out.
pub fn edit_kind_id(text: &str, from: &str, to: Option<&str>) -> Result<String, EditError> {
    let mut document: DocumentMut = text.parse().map_err(|_| EditError::Syntax)?;
    rename_kind(document.as_table_mut(), from, to);
    Ok(document.to_string())
}

/// The same for a variant's table.
pub(crate) fn rename_kind(variant: &mut dyn TableLike, from: &str, to: Option<&str>) {
    if let Some(look) = variant.get_mut("look").and_then(Item::as_table_like_mut)
        && let (Some(keys), Some(to)) = (look.remove(from), to)
    {
        look.insert(to, keys);
    }
    if let Some(translations) = variant.get_mut(TRANSLATIONS).and_then(Item::as_table_like_mut) {
        for translation in translations.iter_mut().filter_map(|(_, keys)| keys.as_table_like_mut()) {
            rename_kind(translation, from, to);
        }
    }
}

/// The table at a dotted `path`, which is made if need be.
fn table_at<'a>(document: &'a mut DocumentMut, path: &str) -> Result<&'a mut dyn TableLike, EditError> {
    // Headers go as deep as `[look]` and `[translations.hu]`. Below them, keys are dotted.
    let header_depth: usize = if path.starts_with(TRANSLATIONS) { 2 } else { 1 };

    let mut table: &mut dyn TableLike = document.as_table_mut();
    for (depth, key) in path.split('.').filter(|key| !key.is_empty()).enumerate() {
        let mut new = Table::new();
        new.set_implicit(true);
        new.set_dotted(depth >= header_depth);
        let inner: Option<&mut dyn TableLike> = table.entry(key).or_insert(Item::Table(new)).as_table_like_mut();
        table = inner.ok_or_else(|| EditError::NotATable { key: key.to_owned() })?;
    }
    Ok(table)
}

/// Sets a key. The spaces and the comment around an old value stay.
pub(crate) fn set_value(table: &mut dyn TableLike, key: &str, mut new: Value) {
    if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut) {
        *new.decor_mut() = old.decor().clone();
        *old = new;
    } else {
        // The key of a header has no spaces to stand before a `=`.
        table.remove(key);
        table.insert(key, Item::Value(new));
    }
}

/// `text` less the line that sets `path`, if it has a line to itself. The comments around it stay, which removing the
/// key from the document would take along.
pub(crate) fn without_line(text: &str, path: &OptionPath) -> Option<String> {
    let assignment: Range<usize> = assignment_of(text, path)?;
    let rest: &str = text[assignment.end..].trim_start_matches([' ', '\t']);
    let rest: &str = rest.strip_prefix('\n').unwrap_or(rest);
    Some(format!("{}{rest}", &text[..assignment.start]))
}

/// From the start of the line that sets `path` to the end of its value, if it has a line to itself.
pub(crate) fn assignment_of(text: &str, path: &OptionPath) -> Option<Range<usize>> {
    let document: Document<&str> = Document::parse(text).ok()?;
    let mut item: &Item = document.as_item();
    for part in path.parts() {
        if item.is_value() {
            return None;
        }
        item = match part {
            PathPart::Key(key) => item.get(key)?,
            PathPart::Index(index) => item.get(index)?,
        };
    }

    let span = item.as_value()?.span()?;
    let line_start: usize = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    Some(line_start..span.end)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_text(text: &str, path: &str, value: &str) -> Result<String, EditError> {
        edit(text, path, Some(&OptionValue::Text(value.to_owned())))
    }

    #[test]
    fn a_new_translation_gets_a_header_of_its_own() {
        let text: String = with_text("name = 'Farm'\n", "translations.hu.sides.white", "Piros").unwrap();
        assert_eq!(text, "name = 'Farm'\n\n[translations.hu]\nsides.white = \"Piros\"\n");
    }

    #[test]
    fn a_key_of_an_inline_table_goes_without_its_neighbours() {
        let text: String = edit("sides = { white = 'Red', black = 'Blue' }\n", "sides.white", None).unwrap();
        assert_eq!(text, "sides = { black = 'Blue' }\n");
    }

    #[test]
    fn a_new_name_leaves_no_translation_of_the_old_one() {
        let old: &str = "name = 'Farm'\n[translations.hu]\nname = 'Tanya'\n[translations.es]\nname = 'Granja'\n";
        let mut name = Translated::new("Zoo".to_owned());
        name.translate("es", "Zoológico".to_owned());
        assert_eq!(
            edit_name(old, &name).unwrap(),
            "name = \"Zoo\"\n[translations.hu]\n[translations.es]\nname = \"Zoológico\"\n"
        );
    }

    #[test]
    fn what_cannot_be_changed_is_refused() {
        assert_eq!(with_text("name = ", "name", "x"), Err(EditError::Syntax));
        let key: String = "look".to_owned();
        assert_eq!(
            with_text("look = 1", "look.board", "x"),
            Err(EditError::NotATable { key })
        );
    }
}
