//! Cutting a set's file into its puzzles, so that each can be read and kept by itself.

use tablas_files::Source;
use toml_edit::{Array, ArrayOfTables, Decor, DocumentMut, Item, Table};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Head,
    Puzzle,
}

/// The part that a line outside any string begins, if it is a header.
fn begun_by(line: &str) -> Option<Part> {
    let inside: &str = line.trim_start().strip_prefix('[')?;
    let name: String = inside
        .trim_start_matches([' ', '\t', '"', '\''])
        .chars()
        .take(7)
        .collect();
    // A mangled header still begins a puzzle, or it would spoil the one before.
    if inside.starts_with('[') || name.to_lowercase().starts_with("pu") {
        Some(Part::Puzzle)
    } else {
        (name == "variant").then_some(Part::Head)
    }
}

/// The file without its puzzles, in which every line keeps its number; and each puzzle, with the comments above it.
pub(crate) fn split(source: &Source) -> (String, Vec<Source>) {
    let source: &Source = &with_headers(source).unwrap_or_else(|| source.clone());
    let lines: Vec<&str> = source.text.split_inclusive('\n').collect();
    let inside_string: Vec<bool> = source.lines_inside_strings();
    let is_comment = |number: &usize| !inside_string[*number] && lines[*number].starts_with('#');
    let mut starts: Vec<(usize, Part)> = vec![(0, Part::Head)];
    for (number, line) in lines.iter().enumerate().filter(|&(number, _)| !inside_string[number]) {
        if let Some(part) = begun_by(line) {
            let comments: usize = (0..number).rev().take_while(is_comment).count();
            starts.push((number - comments, part));
        }
    }
    let mut head = String::new();
    let mut head_lines: usize = 0;
    let mut puzzles: Vec<Source> = Vec::new();
    for (index, &(start, part)) in starts.iter().enumerate() {
        let end: usize = starts.get(index + 1).map_or(lines.len(), |&(next, _)| next);
        let text: String = lines[start..end].concat();
        if part == Part::Puzzle {
            puzzles.push(Source {
                name: source.name.clone(),
                text: text.into(),
                first_line: start + 1,
            });
        } else {
            head += &("\n".repeat(start - head_lines) + &text);
            head_lines = end;
        }
    }
    (head, puzzles)
}

/// The same set with a `[[puzzle]]` header for each puzzle, if it is written as `puzzle = [{ … }, …]`.
fn with_headers(source: &Source) -> Option<Source> {
    let assigns_puzzles = |line: &str| {
        line.split_once('=')
            .is_some_and(|(key, _)| key.trim().trim_matches(['"', '\'']) == "puzzle")
    };
    source.text.lines().find(|line| assigns_puzzles(line))?;
    let mut document: DocumentMut = source.text.parse().ok()?;
    let (key, list) = document.remove_entry("puzzle")?;
    let list: &Array = list.as_array()?;
    let mut comments: String = comments_in(key.leaf_decor());
    let mut tables = ArrayOfTables::new();
    for inline in list {
        let mut table: Table = inline.as_inline_table()?.clone().into_table();
        comments += &comments_in(inline.decor());
        table
            .decor_mut()
            .set_prefix(format!("\n{}", std::mem::take(&mut comments)));
        tables.push(table);
    }
    document.insert("puzzle", Item::ArrayOfTables(tables));
    let last_comments: String =
        comments + list.trailing().as_str().unwrap_or("").trim() + "\n" + &comments_in(list.decor());
    // Its lines are no longer the file's, and a message must not pretend that they are.
    let name = format!("{}, with a [[puzzle]] line for each", source.name);
    Some(Source::new(&name, &format!("{document}{last_comments}")))
}

fn comments_in(decor: &Decor) -> String {
    let around = [decor.prefix(), decor.suffix()]
        .into_iter()
        .flatten()
        .filter_map(|text| text.as_str());
    around
        .flat_map(str::lines)
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(|line| format!("{line}\n"))
        .collect()
}

/// The lines of one puzzle that are comments.
pub(crate) fn comments(puzzle: &Source) -> String {
    let lines = puzzle.text.lines().zip(puzzle.lines_inside_strings());
    let comments = lines.filter(|(line, inside)| !inside && line.trim_start().starts_with('#'));
    comments.map(|(line, _)| format!("{line}\n")).collect()
}
