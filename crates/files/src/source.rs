//! A file's text, however it was saved.

use crate::problem::Problem;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

/// The unit of the limits on file sizes.
pub const MEGABYTE: usize = 1 << 20;

/// Text with a name to report problems under. Its lines end in `\n` alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// A path, or what stands for one.
    pub name: Arc<str>,
    /// The text.
    pub text: Arc<str>,
    /// The number of its first line, which is not 1 for a part of a file.
    pub first_line: usize,
}

impl Source {
    /// Text that is already in memory.
    pub fn new(name: &str, text: &str) -> Source {
        // Old editors end a file with Ctrl-Z.
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        Source {
            name: name.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n").into(),
            first_line: 1,
        }
    }

    /// Reads a file of at most `megabytes`.
    pub fn read(path: &Path, megabytes: usize) -> Result<Source, Problem> {
        let (name, limit) = (path.display().to_string(), megabytes * MEGABYTE);
        let unreadable = |error: std::io::Error| format!("{name} cannot be read: {error}");
        // Opening a pipe or a device could wait for ever.
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(format!("{name} is not a file").into());
        }
        let mut bytes = Vec::new();
        std::fs::File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(unreadable)?;
        if bytes.len() > limit {
            return Err(format!("{name} is too large; the limit is {megabytes} MB").into());
        }
        Source::decode(&name, &bytes)
    }

    /// Reads UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Problem> {
        let advice = "save the file as UTF-8".to_owned();
        let unit: fn([u8; 2]) -> u16 = match bytes {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
                return Err(Problem::from(format!("{name} is in UTF-32")).help(advice));
            }
            [0xFF, 0xFE, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
            [0xFE, 0xFF, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
            _ => {
                return std::str::from_utf8(bytes).map(|text| Source::new(name, text)).map_err(|error| {
                    let lossy = |bytes: &[u8]| Source::new(name, &String::from_utf8_lossy(bytes));
                    let (at, byte) = (lossy(&bytes[..error.valid_up_to()]).text.len(), bytes[error.valid_up_to()]);
                    if bytes.contains(&0) {
                        return format!("{name} is not a text file").into();
                    }
                    let message = format!("byte 0x{byte:02X} is not UTF-8; the file seems to be in a legacy encoding, such as Windows-1252");
                    Problem::at(&lossy(bytes), at..at + 1, message).help(advice)
                });
            }
        };
        let (pairs, odd) = bytes.as_chunks();
        match String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<u16>>()) {
            Ok(text) if odd.is_empty() => Ok(Source::new(name, &text)),
            _ => Err(Problem::from(format!("{name} looks like UTF-16, but is damaged or cut short")).help(advice)),
        }
    }
}
