//! One tag of PGN: `[Event "Club night"]`.

/// The digits of a year, a month and a day.
const DATE_PART_LENGTHS: [usize; 3] = [4, 2, 2];

/// A tag that has been read.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct PgnTag {
    /// In lower case.
    pub name: String,
    pub value: String,
}

impl PgnTag {
    /// The tag that `line` begins with, and what follows it.
    pub fn leading(line: &str) -> Option<(PgnTag, &str)> {
        let inside: &str = line.trim_start().strip_prefix('[')?;
        let (name, after_quote) = inside.split_once(['"', '“'])?;
        let name: &str = name.trim();
        let is_of_name = |symbol: char| symbol.is_ascii_alphanumeric() || "_-".contains(symbol);
        if name.is_empty() || !name.chars().all(is_of_name) {
            return None;
        }

        let (value, rest) = read_value(after_quote);
        let name: String = name.to_lowercase();
        Some((PgnTag { name, value }, rest))
    }
}

/// The value that runs from here to the end of its tag, and what follows the tag.
fn read_value(text: &str) -> (String, &str) {
    let mut value = String::new();
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next() {
        let rest: &str = symbols.as_str();
        // Not every program escapes a quote, so only one before the bracket ends the value.
        if matches!(symbol, '"' | '”')
            && let Some(after_tag) = rest.trim_start().strip_prefix(']')
        {
            return (value, after_tag);
        }
        if symbol == '\\' && rest.starts_with(['"', '\\']) {
            value.extend(symbols.next());
        } else {
            value.push(symbol);
        }
    }
    // A tag that lacks its end still counts, or a start position would be passed over.
    (value.trim_end_matches(['"', ']', ' ']).to_owned(), "")
}

/// A tag on a line of its own. An empty value is written as unknown.
pub(super) fn write_tag(name: &str, value: &str) -> String {
    let one_line: String = value.replace(char::is_control, " ");
    let escaped: String = one_line.trim().replace('\\', "\\\\").replace('"', "\\\"");
    let value: &str = if escaped.is_empty() { "?" } else { &escaped };
    format!("[{name} \"{value}\"]\n")
}

/// A date of the form year, month, day with other signs between its parts. Any other text stays as it is.
pub(super) fn with_separator(date: &str, old: char, new: &str) -> String {
    let parts: Vec<&str> = date.split(old).collect();
    let is_numeric: bool = parts.concat().bytes().all(|byte| byte.is_ascii_digit());
    let is_full: bool = is_numeric && parts.iter().map(|part| part.len()).eq(DATE_PART_LENGTHS);
    if is_full { parts.join(new) } else { date.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value_of(line: &str) -> String {
        PgnTag::leading(line).unwrap().0.value
    }

    #[test]
    fn a_written_tag_reads_back() {
        let value: &str = r#"The "A"] team \"#;
        assert_eq!(value_of(&write_tag("White", value)), value);
    }

    #[test]
    fn a_careless_tag_still_counts() {
        assert_eq!(value_of(r#"[White "Ann "Ace" Lee"]"#), r#"Ann "Ace" Lee"#);
        assert_eq!(value_of("[White “Ann” ]"), "Ann");
        assert_eq!(value_of(r#"[FEN "3/3/3 w]"#), "3/3/3 w");
        assert_eq!(PgnTag::leading(r#"[see the "rules"]"#), None);
    }

    #[test]
    fn only_a_full_date_changes_its_separator() {
        assert_eq!(with_separator("2026.11.12", '.', "-"), "2026-11-12");
        for date in ["2026.??.??", "12.11.2026"] {
            assert_eq!(with_separator(date, '.', "-"), date);
        }
    }
}
