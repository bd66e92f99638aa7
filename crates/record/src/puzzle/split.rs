//! Cutting a set's file into its puzzles, so that each can be read and kept by itself.

use super::inline::with_headers;
use crate::translations::TRANSLATIONS;
use tablas_files::{Source, lines_inside_strings};

/// A set's file, cut up. Every line keeps its number.
pub(super) struct SetParts {
    /// The file without its puzzles.
    pub head: Source,
    /// Each puzzle, with the comments above it.
    pub puzzles: Vec<Source>,
}

/// What some lines of the file belong to. A table of the head may stand between two puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Owner {
    Head,
    Puzzle,
}

/// Where the lines of one owner begin.
struct Cut {
    /// Counted from 0.
    line: usize,
    owner: Owner,
}

pub(super) fn split(source: &Source) -> SetParts {
    let source: Source = with_headers(source).unwrap_or_else(|| source.clone());
    let lines: Vec<&str> = source.text.split_inclusive('\n').collect();
    let cuts: Vec<Cut> = find_cuts(&lines, &lines_inside_strings(&source));

    let mut head = String::new();
    let mut lines_in_head: usize = 0;
    let mut puzzles: Vec<Source> = Vec::new();
    for (index, cut) in cuts.iter().enumerate() {
        let end: usize = cuts.get(index + 1).map_or(lines.len(), |next| next.line);
        let text: String = lines[cut.line..end].concat();
        match cut.owner {
            Owner::Puzzle => puzzles.push(part_of(&source, &text, cut.line + 1)),
            Owner::Head => {
                // Empty lines stand in for the puzzles above.
                head += &"\n".repeat(cut.line - lines_in_head);
                head += &text;
                lines_in_head = end;
            }
        }
    }

    SetParts {
        head: part_of(&source, &head, 1),
        puzzles,
    }
}

fn part_of(source: &Source, text: &str, first_line: usize) -> Source {
    Source {
        name: source.name.clone(),
        text: text.into(),
        first_line,
    }
}

/// The file begins with its head, and is cut above the comments that stand just above a header.
fn find_cuts(lines: &[&str], is_inside_string: &[bool]) -> Vec<Cut> {
    let mut cuts: Vec<Cut> = vec![Cut {
        line: 0,
        owner: Owner::Head,
    }];
    let mut comments_above: usize = 0;
    for (index, (line, &is_inside)) in lines.iter().zip(is_inside_string).enumerate() {
        if !is_inside && let Some(owner) = owner_begun_by(line) {
            cuts.push(Cut {
                line: index - comments_above,
                owner,
            });
        }
        let is_comment: bool = !is_inside && line.starts_with('#');
        comments_above = if is_comment { comments_above + 1 } else { 0 };
    }
    cuts
}

/// Whose lines begin here, if this is a header that changes that.
fn owner_begun_by(line: &str) -> Option<Owner> {
    let header: &str = line.trim_start().strip_prefix('[')?;
    let name: &str = header.trim_start_matches([' ', '\t', '"', '\'']);
    // Its rules may have lists of tables, with two brackets.
    let is_of_the_variant: bool = name
        .trim_start_matches(['[', ' ', '\t', '"', '\''])
        .starts_with("variant");
    if is_of_the_variant || name.starts_with(TRANSLATIONS) {
        return Some(Owner::Head);
    }

    let continues_puzzle: bool = name
        .strip_prefix("puzzle.")
        .is_some_and(|key| key.starts_with(TRANSLATIONS));
    // A mangled header still begins a puzzle, or it would spoil the one before.
    let is_like_puzzle: bool = name.get(..2).is_some_and(|letters| letters.eq_ignore_ascii_case("pu"));
    let begins_puzzle: bool = header.starts_with('[') || (is_like_puzzle && !continues_puzzle);
    begins_puzzle.then_some(Owner::Puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(text: &str) -> SetParts {
        split(&Source::new("set.toml", text))
    }

    #[test]
    fn a_puzzle_takes_the_comments_just_above_it() {
        let parts: SetParts = parts("# Of the set.\n\n# Of the puzzle.\n[[puzzle]]\nturns = 1\n");
        assert_eq!(&*parts.head.text, "# Of the set.\n\n");
        assert_eq!(&*parts.puzzles[0].text, "# Of the puzzle.\n[[puzzle]]\nturns = 1\n");
        assert_eq!(parts.puzzles[0].first_line, 3);
    }

    #[test]
    fn a_variant_below_the_puzzles_keeps_its_line() {
        let parts: SetParts = parts("title = 'T'\n[[puzzle]]\nturns = 1\n[variant]\n");
        assert_eq!(&*parts.head.text, "title = 'T'\n\n\n[variant]\n");
    }

    #[test]
    fn a_header_in_a_string_cuts_nothing() {
        assert_eq!(parts("[[puzzle]]\nnote = '''\n[[puzzle]]\n'''\n").puzzles.len(), 1);
    }

    #[test]
    fn a_mangled_header_begins_a_puzzle_and_its_translations_do_not() {
        for line in ["[puzzle]", "[[puzle]]", "  [ Puzzle]]", "[[problem"] {
            assert_eq!(owner_begun_by(line), Some(Owner::Puzzle), "{line}");
        }
        assert_eq!(owner_begun_by("[puzzle.translations.hu]"), None);
        assert_eq!(owner_begun_by("[translations.hu]"), Some(Owner::Head));
    }
}
