//! Formats that people may take for ours, so that they can be told what their file is.

use tablas_files::Problem;
use tablas_text::{Say, message};

/// A format that Tablas does not read. It says a sentence about the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Say)]
pub(crate) enum ForeignFormat {
    #[say("foreign-pdf")]
    Pdf,
    #[say("foreign-png")]
    Png,
    #[say("foreign-jpeg")]
    Jpeg,
    #[say("foreign-gif")]
    Gif,
    #[say("foreign-svg")]
    Svg,
    #[say("foreign-zip")]
    Zip,
    #[say("foreign-gzip")]
    Gzip,
    #[say("foreign-rich-text")]
    RichText,
    #[say("foreign-web-page")]
    WebPage,
    #[say("foreign-xml")]
    Xml,
    /// Any JSON but the kind that is read.
    #[say("foreign-json")]
    Json,
    #[say("foreign-sgf")]
    Sgf,
    #[say("foreign-ludii-game")]
    LudiiGame,
    #[say("foreign-ludii-trial")]
    LudiiTrial,
    #[say("foreign-zillions-game")]
    ZillionsGame,
    #[say("foreign-zillions-rules")]
    ZillionsRules,
}

/// How each format begins, with its spaces left out.
const SIGNATURES: [(&[u8], ForeignFormat); 17] = [
    (b"%PDF-", ForeignFormat::Pdf),
    (b"\x89PNG", ForeignFormat::Png),
    (b"\xFF\xD8\xFF", ForeignFormat::Jpeg),
    (b"GIF8", ForeignFormat::Gif),
    (b"PK\x03\x04", ForeignFormat::Zip),
    (b"\x1F\x8B", ForeignFormat::Gzip),
    (b"{\\rtf", ForeignFormat::RichText),
    (b"(;", ForeignFormat::Sgf),
    (b"(game\"", ForeignFormat::LudiiGame),
    (b"game=/lud/", ForeignFormat::LudiiTrial),
    (b"ZillionsSaveGame", ForeignFormat::ZillionsGame),
    (b"(version\"", ForeignFormat::ZillionsRules),
    (b"(game(title", ForeignFormat::ZillionsRules),
    (b"<svg", ForeignFormat::Svg),
    (b"<!DOCTYPE", ForeignFormat::WebPage),
    (b"<html", ForeignFormat::WebPage),
    (b"<?xml", ForeignFormat::Xml),
];

impl ForeignFormat {
    /// How many bytes of a file are enough to tell.
    pub const TELLING_BYTES: usize = 4096;

    /// The format of a file that begins with these bytes, if it is one that we know of.
    pub fn of(bytes: &[u8]) -> Option<ForeignFormat> {
        let beginning: Vec<u8> = packed(&bytes[..bytes.len().min(ForeignFormat::TELLING_BYTES)]);
        let begins_with = |signature: &[u8]| {
            let own: Option<&[u8]> = beginning.get(..signature.len());
            own.is_some_and(|own| own.eq_ignore_ascii_case(signature))
        };
        let (_, format) = SIGNATURES.into_iter().find(|(signature, _)| begins_with(signature))?;
        Some(format)
    }

    /// The refusal of the file called `name`, with the formats that would do.
    pub fn problem(self, name: impl Say) -> Problem {
        Problem::new(message!("foreign-file", name, format = self)).help(message!("foreign-readable"))
    }
}

/// Without spaces, and without the comments that a file of Ludii or Zillions may open with.
fn packed(bytes: &[u8]) -> Vec<u8> {
    let is_preamble = |line: &&[u8]| line.is_empty() || line.starts_with(b"//") || line.starts_with(b";");
    let lines = bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    let content = lines.skip_while(is_preamble).flatten().copied();
    content.filter(|byte| !byte.is_ascii_whitespace()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_spaces_and_case_do_not_hide_a_format() {
        let ludii: &[u8] = b"// A game.\n\n(game \"Hex\"";
        assert_eq!(ForeignFormat::of(ludii), Some(ForeignFormat::LudiiGame));
        assert_eq!(ForeignFormat::of(b"<!doctype html>"), Some(ForeignFormat::WebPage));
        assert_eq!(ForeignFormat::of(b"{A comment.} 1. c4 (1. d4)"), None);
    }
}
