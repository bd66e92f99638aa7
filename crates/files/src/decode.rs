//! From a file's bytes to its text.

use crate::problem::Problem;
use crate::source::Source;
use tablas_text::message;

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces.
///
/// Malformed bytes are a problem whose [file](Problem::file) has a stand-in for each, so that it can be mended.
pub fn decode_text(name: &str, bytes: &[u8]) -> Result<Source, Problem> {
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let source: Source = Source::new(name, &text);

    let problem: Problem = if text.contains('\0') {
        Problem::new(message!("decode-not-text", name))
    } else if is_malformed {
        let at: usize = source.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let complaint = message!("decode-malformed", encoding = encoding.name());
        Problem::at(&source, at..at + 1, complaint)
    } else {
        return Ok(source);
    };
    Err(problem.help(message!("decode-save-as-utf8")))
}
