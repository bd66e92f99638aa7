//! Formats that people may take for ours, so that they can be told what their file is.

/// A format that Tablas does not read. It displays as a sentence about the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it is {0}, which Tablas does not read")]
pub struct Foreign(&'static str);

/// How each format begins, with its spaces left out.
const SIGNATURES: [(&[u8], &str); 17] = [
    (b"%PDF-", "a PDF document"),
    (b"\x89PNG", "a PNG picture"),
    (b"\xFF\xD8\xFF", "a JPEG picture"),
    (b"GIF8", "a GIF picture"),
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\x1F\x8B", "a compressed file"),
    (b"{\\rtf", "a rich text document"),
    (b"(;", "an SGF record"),
    (b"(game\"", "a Ludii game"),
    (b"game=/lud/", "a Ludii trial"),
    (b"ZillionsSaveGame", "a Zillions saved game"),
    (b"(version\"", "a Zillions rules file"),
    (b"(game(title", "a Zillions rules file"),
    (b"<svg", "an SVG picture"),
    (b"<!DOCTYPE", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "an XML document"),
];

impl Foreign {
    /// Any JSON but the kind that is read.
    pub(crate) const JSON: Foreign = Foreign("JSON, but no game record of Abstract Play");

    /// How many bytes of a file are enough to tell.
    pub(crate) const TELLING_BYTES: usize = 4096;

    /// The format of a file that begins with these bytes, if it is one that we know of.
    pub(crate) fn of(bytes: &[u8]) -> Option<Foreign> {
        let beginning: &[u8] = &bytes[..bytes.len().min(Foreign::TELLING_BYTES)];
        let is_remark = |line: &&[u8]| line.starts_with(b"//") || line.starts_with(b";");
        let lines = beginning
            .split(|&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii)
            .skip_while(|line| line.is_empty() || is_remark(line));
        let packed: Vec<u8> = lines
            .flatten()
            .copied()
            .filter(|byte| !byte.is_ascii_whitespace())
            .collect();
        let begins_with = |signature: &[u8]| {
            packed
                .get(..signature.len())
                .is_some_and(|own| own.eq_ignore_ascii_case(signature))
        };
        SIGNATURES
            .iter()
            .find(|(signature, _)| begins_with(signature))
            .map(|&(_, name)| Foreign(name))
    }
}
