//! A file's text, with the name that its problems are reported under.

use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// The unit of the limits on file sizes.
pub const MEGABYTE: usize = 1 << 20;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Old editors end a file with it.
const CONTROL_Z: char = '\u{1a}';

/// Text with a name to report problems under. Its lines end in `\n` alone. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        let text: &str = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CONTROL_Z);
        Source {
            name: name.into(),
            text: text.replace("\r\n", "\n").replace('\r', "\n").into(),
            first_line: 1,
        }
    }

    /// The number of the line that holds the byte at `offset`.
    pub(crate) fn line_number_at(&self, offset: usize) -> usize {
        self.first_line + self.text[..offset].matches('\n').count()
    }

    /// The bytes of the line that holds `offset`, without its end.
    pub(crate) fn line_around(&self, offset: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(offset);
        let start: usize = before.rfind('\n').map_or(0, |newline| newline + 1);
        let end: usize = offset + after.find('\n').unwrap_or(after.len());
        start..end
    }
}
