//! How game and puzzle files write their text, and how much of it they may have.

use crate::head::MOST_MEGABYTES;
use tablas_files::MEGABYTE;
use tablas_loader::Failure;
use tablas_text::Say;
use toml_edit::Value;

/// Why a game or a puzzle set has no text.
#[derive(Clone, Debug, PartialEq, Eq, Say, thiserror::Error)]
pub enum WriteError {
    /// It could not be read back.
    #[say("record-file-too-large")]
    TooLarge {
        /// The limit.
        megabytes: usize,
    },
    /// The plugin failed.
    Plugin(#[from] Failure),
}

pub(crate) fn within_limit(text: String) -> Result<String, WriteError> {
    if text.len() > MOST_MEGABYTES * MEGABYTE {
        return Err(WriteError::TooLarge {
            megabytes: MOST_MEGABYTES,
        });
    }
    Ok(text)
}

/// `key = "text"` on one line, or nothing for empty text.
pub(crate) fn text_line(key: &str, text: &str) -> String {
    if text.is_empty() {
        return String::new();
    }
    format!("{key} = {}\n", one_line_string(text))
}

/// A TOML string that has no line break in it, so that no part of it can look like a header.
pub(crate) fn one_line_string(text: &str) -> String {
    if !text.contains('\n') {
        return Value::from(text).to_string();
    }
    let escaped: String = text.chars().map(escape).collect();
    format!("\"{escaped}\"")
}

fn escape(symbol: char) -> String {
    match symbol {
        '\n' => "\\n".to_owned(),
        '"' | '\\' => format!("\\{symbol}"),
        _ if symbol.is_control() => format!("\\u{:04X}", u32::from(symbol)),
        _ => symbol.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_stays_on_one_line_and_reads_back() {
        let text: &str = "a \"b\" \\ \u{7}\n[[puzzle]]\n";
        let written: String = one_line_string(text);
        assert!(!written.contains('\n'));
        assert_eq!(written.parse::<Value>().unwrap().as_str(), Some(text));
    }
}
