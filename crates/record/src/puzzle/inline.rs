//! Sets that are written as `puzzle = [{ … }, …]`, as some programs write TOML.

use tablas_files::Source;
use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, Item, Table};

/// The same set with a `[[puzzle]]` header for each puzzle and with all its comments, if it is written inline.
pub(super) fn with_headers(source: &Source) -> Option<Source> {
    // This saves parsing the whole of every other set.
    if !source.text.lines().any(assigns_puzzles) {
        return None;
    }
    let mut document: DocumentMut = source.text.parse().ok()?;
    let (key, item) = document.remove_entry("puzzle")?;
    let list: &Array = item.as_array()?;

    let mut unplaced_comments: String = comments_in(key.leaf_decor());
    let mut tables = ArrayOfTables::new();
    for inline in list {
        unplaced_comments += &comments_in(inline.decor());
        let mut table: Table = inline.as_inline_table()?.clone().into_table();
        table.decor_mut().set_prefix(format!("\n{unplaced_comments}"));
        tables.push(table);
        unplaced_comments.clear();
    }
    document.insert("puzzle", Item::ArrayOfTables(tables));

    let mut text: String = document.to_string();
    text += &unplaced_comments;
    text += list.trailing().as_str().unwrap_or("").trim();
    text += "\n";
    text += &comments_in(list.decor());

    // Its lines are no longer the file's, and a message must not pretend that they are.
    let name = format!("{} → [[puzzle]]", source.name);
    Some(Source::new(&name, &text))
}

fn assigns_puzzles(line: &str) -> bool {
    let Some((key, _)) = line.split_once('=') else {
        return false;
    };
    key.trim().trim_matches(['"', '\'']) == "puzzle"
}

/// The comments before and after an item, a line each.
fn comments_in(decor: &Decor) -> String {
    let around = [decor.prefix(), decor.suffix()].into_iter().flatten();
    around
        .filter_map(|text| text.as_str())
        .flat_map(str::lines)
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect()
}
