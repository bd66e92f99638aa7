//! What is wrong with a file, told as a compiler would.

use crate::excerpt::excerpt;
use crate::source::Source;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use std::fmt;
use std::ops::Range;

/// A message may quote a value of any length, so no more than this many characters of it are shown.
const LONGEST_MESSAGE: usize = 2_000;

/// One thing that is wrong. It displays with its file, line, column, and the line itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What was found, and what would do.
    pub message: String,
    help: Vec<String>,
    place: Option<(Source, Range<usize>)>,
    is_warning: bool,
}

impl From<String> for Problem {
    fn from(message: String) -> Problem {
        Problem {
            message,
            help: Vec::new(),
            place: None,
            is_warning: false,
        }
    }
}

impl Problem {
    /// A problem at these bytes of `source`.
    pub fn at(source: &Source, span: Range<usize>, message: impl Into<String>) -> Problem {
        let start = source.text.floor_char_boundary(span.start);
        let span = start..source.text.ceil_char_boundary(span.end).max(start);
        Problem {
            place: Some((source.clone(), span)),
            ..Problem::from(message.into())
        }
    }

    /// Adds a line of advice, if there is one.
    #[must_use]
    pub fn help(mut self, help: impl Into<Option<String>>) -> Problem {
        self.help.extend(help.into());
        self
    }

    /// The same, as something that the work goes on despite.
    #[must_use]
    pub fn into_warning(self) -> Problem {
        Problem {
            is_warning: true,
            ..self
        }
    }

    /// The same, as something that stops the work.
    #[must_use]
    pub fn into_error(self) -> Problem {
        Problem {
            is_warning: false,
            ..self
        }
    }

    /// Whether the work goes on despite it.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    /// Whether it lies in a file with this text.
    pub fn is_in(&self, text: &str) -> bool {
        self.place.as_ref().is_some_and(|(source, _)| *source.text == *text)
    }

    /// The byte at which it begins in its file.
    pub(crate) fn offset(&self) -> Option<usize> {
        self.place.as_ref().map(|(_, span)| span.start)
    }

    /// Its line, counted from 1, if it has one.
    pub fn line(&self) -> Option<usize> {
        self.place
            .as_ref()
            .map(|(source, span)| source.first_line + source.text[..span.start].matches('\n').count())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = excerpt(&self.message, LONGEST_MESSAGE);
        let level = if self.is_warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(message));
        if let Some(((source, span), number)) = self.place.as_ref().zip(self.line()) {
            let start = source.text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
            let line = source.text[start..].split('\n').next().unwrap_or("");
            let marked = AnnotationKind::Primary.span(span.start - start..line.len().min(span.end - start));
            group = group.element(
                Snippet::source(line)
                    .line_start(number)
                    .path(&*source.name)
                    .annotation(marked),
            );
        }
        let group = group.elements(self.help.iter().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[group]))
    }
}

/// The problems one after another, or the first fifty of them.
pub fn report(problems: &[Problem]) -> String {
    const SHOWN: usize = 50;
    let mut parts: Vec<String> = problems.iter().take(SHOWN).map(Problem::to_string).collect();
    if problems.len() > SHOWN {
        parts.push(format!("and {} more problems", problems.len() - SHOWN));
    }
    parts.join("\n\n")
}
