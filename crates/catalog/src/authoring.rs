//! Writing variant files: a commented start, and edits that keep the author's comments and order.

use crate::variant::{Variant, toml_value};
use std::fmt::Write;
use tablas_rules::OptionValue;
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

/// A new variant that plays like `parent`, with every option listed in a comment.
pub fn template(name: &str, parent: &Variant, extends: &str) -> String {
    let quoted = |text: &str| Value::from(text).to_string();
    let mut text = format!(
        "name = {}\ndescription = \"\"\nextends = {}\n",
        quoted(name),
        quoted(extends)
    );
    text += "\n# To change a value, take away the # in front of it.\n[rules]\n";
    for spec in &parent.game.plugin().manifest().options {
        let value = toml_value(parent.game.options().0.get(&spec.name).unwrap_or(&spec.default));
        let _ = writeln!(
            text,
            "# {}\n# It may be {}.\n# {} = {value}\n",
            spec.help.replace('\n', " "),
            spec.domain,
            spec.name
        );
    }
    let (draws, piece) = (parent.draws, &parent.look.kinds[0]);
    let _ = write!(
        text,
        "[start]\n# position = {}\n\n[draws]\n# 0 switches a rule off. The limit counts both players' turns.\n\
         # repetitions = {}\n# turn_limit = {}\n\n[look]\n# bottom = \"{}\"\n# board = \"#d9b77e\"\n# {}.colour = \"{}\"\n",
        quoted(&parent.start_position),
        draws.repetitions,
        draws.turn_limit,
        parent.look.bottom.id(),
        piece.id,
        crate::write_colour(piece.colour),
    );
    text
}

/// `text` with the key at a dotted `path` set, or removed for `None`. It fails if `text` is not TOML.
pub fn edit(text: &str, path: &str, value: Option<&OptionValue>) -> Result<String, String> {
    if let Some(cut) = without(text, path).filter(|_| value.is_none()) {
        return Ok(cut);
    }
    let mut document: DocumentMut = text
        .parse()
        .map_err(|_| "the text has a fault of syntax; mend that first")?;
    let (tables, key) = path.rsplit_once('.').unwrap_or(("", path));
    let mut table: &mut dyn TableLike = document.as_table_mut();
    for (depth, name) in tables.split('.').filter(|name| !name.is_empty()).enumerate() {
        let mut new = Table::new();
        new.set_implicit(true);
        new.set_dotted(depth > 0);
        table = table
            .entry(name)
            .or_insert(Item::Table(new))
            .as_table_like_mut()
            .ok_or(format!("`{name}` is not a table"))?;
    }
    match (table.get_mut(key).and_then(Item::as_value_mut), value.map(toml_value)) {
        (Some(old), Some(mut new)) => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
        (None, Some(new)) => drop(table.insert(key, Item::Value(new))),
        (_, None) => drop(table.remove(key)),
    }
    Ok(document.to_string())
}

/// `text` less the line that sets `path`, if it has a line to itself. The comments around it stay,
/// which removing the key from the document would take along.
fn without(text: &str, path: &str) -> Option<String> {
    let document = toml_edit::Document::parse(text).ok()?;
    let (mut item, mut inline) = (document.as_item(), false);
    for name in path.split('.') {
        inline |= item.is_inline_table();
        item = item.get(name)?;
    }
    let span = item.as_value().filter(|_| !inline)?.span()?;
    let start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let rest = text[span.end..].trim_start_matches([' ', '\t']);
    Some(format!("{}{}", &text[..start], rest.strip_prefix('\n').unwrap_or(rest)))
}
