//! Results, notes and warnings. This is where a command's messages are put into words.

use crate::error::CommandError;
use serde_json::Value;
use std::collections::BTreeSet;
use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use tablas_files::Problem;
use tablas_text::{Language, Say};

/// How a command's result is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ResultFormat {
    Text,
    Json,
}

/// Standard output and standard error, with the language of whoever reads them.
pub(crate) struct Console {
    language: Language,
    format: ResultFormat,
    warnings_told: Mutex<BTreeSet<String>>,
}

impl Console {
    pub fn new(language: Language, format: ResultFormat) -> Console {
        Console {
            language,
            format,
            warnings_told: Mutex::default(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn format(&self) -> ResultFormat {
        self.format
    }

    /// Prints the result in the form that was asked for.
    pub fn result(&self, json: Value, text: impl Say) -> Result<(), CommandError> {
        match self.format {
            ResultFormat::Json => self.print(&json.to_string()),
            ResultFormat::Text => self.print(&self.words(text)),
        }
    }

    /// Prints text for a program. A reader that has gone away, as `head` does, is no error.
    pub fn print(&self, text: &str) -> Result<(), CommandError> {
        match writeln!(std::io::stdout(), "{}", text.trim_end()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(CommandError::OutputFailed { reason: error.into() })
            }
            _ => Ok(()),
        }
    }

    /// Writes to standard error, if that can be done.
    pub fn note(&self, text: impl Say) {
        let _ = writeln!(std::io::stderr(), "{}", self.words(text));
    }

    /// Tells of something that the command goes on despite; once, however often the same file is read.
    pub fn warn(&self, problem: Problem) {
        let text: String = self.words(problem.into_warning());
        if self
            .warnings_told
            .lock()
            .is_ok_and(|mut told| told.insert(text.clone()))
        {
            self.note(text);
        }
    }

    /// Tells of the warnings, and refuses if there is anything else.
    pub fn warn_or_refuse(&self, problems: &[Problem]) -> Result<(), CommandError> {
        if !problems.iter().all(Problem::is_warning) {
            return Err(CommandError::Problems(problems.into()));
        }
        for warning in problems {
            self.warn(warning.clone());
        }
        Ok(())
    }

    /// Control characters are replaced, since text from a stranger's file must not drive the terminal.
    fn words(&self, text: impl Say) -> String {
        let is_command = |symbol: char| symbol.is_control() && symbol != '\n';
        self.language.say(&text).replace(is_command, "\u{fffd}")
    }
}
