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

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn a_byte_order_mark_tells_the_encoding() {
        let marked: &str = "\u{feff}Győző\r\n";
        for bytes in [
            marked.into(),
            utf16(marked, u16::to_le_bytes),
            utf16(marked, u16::to_be_bytes),
        ] {
            assert_eq!(decode_text("a", &bytes), Ok(Source::new("a", "Győző\n")));
        }
    }

    #[test]
    fn malformed_bytes_are_pointed_out_in_a_text_that_can_be_mended() {
        let problem: Problem = decode_text("a", b"one\r\nEspa\xf1a").unwrap_err();
        assert_eq!(problem.line(), Some(2));
        assert!(problem.is_in("one\nEspa\u{fffd}a"));
        assert!(problem.to_string().ends_with("help: save the file as UTF-8"));
    }

    #[test]
    fn unmarked_utf16_and_utf32_are_refused() {
        for bytes in [&b"a\0b\0"[..], b"\xff\xfe\0\0a\0\0\0"] {
            let problem: Problem = decode_text("a", bytes).unwrap_err();
            assert_eq!(problem.message().id(), Some("decode-not-text"));
        }
    }
}
