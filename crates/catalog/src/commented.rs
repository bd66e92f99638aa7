//! Setting the keys that a variant's file lists in comments, such as `# width = 5`.

use crate::edit::{EditError, assignment_of, edit};
use std::ops::Range;
use tablas_rules::{OptionPath, OptionValue};

/// Each line that looks right is tried by parsing the whole text, so only so many are.
const MOST_TRIED: usize = 16;

/// As [`edit`], but a new key takes the place of its commented line. One that is taken out from under a comment
/// becomes a comment again, so that it stays with the words that explain it.
///
/// ```
/// use tablas_catalog::fill_in;
/// use tablas_rules::OptionValue;
///
/// let text = fill_in("[rules]\n# size = 8\n", "rules.size", Some(&OptionValue::Integer(6))).unwrap();
/// assert_eq!(text, "[rules]\nsize = 6\n");
/// ```
pub fn fill_in(text: &str, path: &str, value: Option<&OptionValue>) -> Result<String, EditError> {
    let parts: OptionPath = OptionPath::of(path.split('.'));
    match (value, assignment_of(text, &parts)) {
        (Some(_), None) => edit(uncommented(text, path).as_deref().unwrap_or(text), path, value),
        (None, Some(line)) if follows_a_comment(text, &line) && !text[line.clone()].contains('\n') => {
            Ok(format!("{}# {}", &text[..line.start], &text[line.start..]))
        }
        _ => edit(text, path, value),
    }
}

/// `text` without the `#` of the line that would set `path`.
fn uncommented(text: &str, path: &str) -> Option<String> {
    let parts: OptionPath = OptionPath::of(path.split('.'));
    comment_marks_for(text, path)
        .take(MOST_TRIED)
        .map(|mark| format!("{}{}", &text[..mark.start], &text[mark.end..]))
        .find(|candidate| assignment_of(candidate, &parts).is_some())
}

/// The `# ` of each commented line whose key is the end of `path`. It may be in another table.
fn comment_marks_for<'a>(text: &'a str, path: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let mut next_start: usize = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        let start: usize = next_start;
        next_start += line.len();
        let assignment: &str = line.trim_start().strip_prefix('#')?.trim_start();
        let (key, _) = assignment.split_once('=')?;
        let mark: Range<usize> = start..next_start - assignment.len();
        path.ends_with(key.trim()).then_some(mark)
    })
}

fn follows_a_comment(text: &str, line: &Range<usize>) -> bool {
    let before: Option<&str> = text[..line.start].lines().next_back();
    before.is_some_and(|before| before.trim_start().starts_with('#'))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEMPLATE: &str = "[rules]\n# How wide.\n# width = 5\n\n[look]\n# white.name = 'ox'\n[sides]\n# name = 'x'\n";

    #[test]
    fn a_value_takes_the_place_of_its_commented_line() {
        let text = fill_in(TEMPLATE, "rules.width", Some(&OptionValue::Integer(7))).unwrap();
        assert_eq!(text, TEMPLATE.replace("# width = 5", "width = 7"));
        let text = fill_in(TEMPLATE, "look.white.name", Some(&OptionValue::text("elk"))).unwrap();
        assert_eq!(text, TEMPLATE.replace("# white.name = 'ox'", "white.name = \"elk\""));
    }

    #[test]
    fn a_commented_line_of_another_table_stays() {
        let text = fill_in(TEMPLATE, "name", Some(&OptionValue::text("Mine"))).unwrap();
        assert_eq!(text, format!("name = \"Mine\"\n{TEMPLATE}"));
    }

    #[test]
    fn a_comment_beside_a_key_that_is_set_stays() {
        let text = fill_in("# width = 5\nwidth = 6\n", "width", Some(&OptionValue::Integer(7))).unwrap();
        assert_eq!(text, "# width = 5\nwidth = 7\n");
    }

    #[test]
    fn a_key_that_is_taken_out_stays_with_its_explanation() {
        let set = TEMPLATE.replace("# width", "width");
        assert_eq!(fill_in(&set, "rules.width", None).unwrap(), TEMPLATE);
        assert_eq!(
            fill_in("[rules]\nwidth = 5\n", "rules.width", None).unwrap(),
            "[rules]\n"
        );
    }
}
