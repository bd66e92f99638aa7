//! What is wrong with a file, told as a compiler would.

use crate::excerpt::excerpt;
use crate::source::Source;
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::Range;
use tablas_text::{Language, Message, Phrase, Say, message};

/// A message may quote a value of any length, so no more than this many characters of it are shown.
const LONGEST_MESSAGE: usize = 2_000;

/// One thing that is wrong.
///
/// It is said as a whole report, with its file, line, column, the line itself, and any advice.
/// [`Problem::message`] gives the complaint alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    message: Message,
    help: Vec<Message>,
    place: Option<PlaceInFile>,
    subject: Option<String>,
    is_warning: bool,
}

/// Some bytes of a file's text, which begin and end between characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct PlaceInFile {
    file: Source,
    span: Range<usize>,
}

impl Problem {
    /// A problem that has no place in a file.
    pub fn new(message: impl Say) -> Problem {
        Problem {
            message: message.message(),
            help: Vec::new(),
            place: None,
            subject: None,
            is_warning: false,
        }
    }

    /// A problem at these bytes of `source`.
    pub fn at(source: &Source, span: Range<usize>, message: impl Say) -> Problem {
        let start: usize = source.text.floor_char_boundary(span.start);
        let end: usize = source.text.ceil_char_boundary(span.end).max(start);
        Problem {
            place: Some(PlaceInFile {
                file: source.clone(),
                span: start..end,
            }),
            ..Problem::new(message)
        }
    }

    /// Adds a line of advice. An `Option` will do, and `None` shows no line.
    #[must_use]
    pub fn help(mut self, help: impl Say) -> Problem {
        self.help.push(help.message());
        self
    }

    /// The same, with its message wrapped in another: the one that names the puzzle that it is in, say.
    #[must_use]
    pub fn in_context(mut self, wrap: impl FnOnce(Message) -> Message) -> Problem {
        self.message = wrap(self.message);
        self
    }

    /// The same, as something that the work goes on despite.
    #[must_use]
    pub fn into_warning(mut self) -> Problem {
        self.is_warning = true;
        self
    }

    /// The same, as something that stops the work.
    #[must_use]
    pub fn into_error(mut self) -> Problem {
        self.is_warning = false;
        self
    }

    /// What was found and what would do, without the place or the advice.
    pub fn message(&self) -> Message {
        self.message.clone()
    }

    /// Whether the work goes on despite it.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    /// The same, about the value at a dotted path, so that a form can show it there.
    #[must_use]
    pub fn about(mut self, path: String) -> Problem {
        self.subject = Some(path);
        self
    }

    /// Whether it is about the value at a dotted path, or about a part of that.
    pub fn is_about(&self, path: &str) -> bool {
        let rest: Option<&str> = self.subject.as_ref().and_then(|subject| subject.strip_prefix(path));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// The text that it lies in, if it has a place.
    pub fn file(&self) -> Option<&Source> {
        self.place.as_ref().map(|place| &place.file)
    }

    /// Whether it lies in a file with this text.
    pub fn is_in(&self, text: &str) -> bool {
        // Comparing the addresses spares a pass over the text for each of a file's problems.
        self.file()
            .is_some_and(|file| std::ptr::eq(&*file.text, text) || *file.text == *text)
    }

    /// Its line, counted from 1, if it has a place.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(PlaceInFile::line_number)
    }

    /// The byte at which it begins in its file.
    pub(crate) fn offset(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.span.start)
    }

    fn level(&self, language: Language) -> Level<'static> {
        if self.is_warning {
            Level::WARNING.with_name(language.say(&message!("problem-warning")))
        } else {
            Level::ERROR.with_name(language.say(&message!("problem-error")))
        }
    }
}

impl PlaceInFile {
    fn line_number(&self) -> usize {
        self.file.line_number_at(self.span.start)
    }

    /// The line on which it begins, with its part of that line marked.
    fn snippet(&self) -> Snippet<'_, Annotation<'_>> {
        let line: Range<usize> = self.file.line_around(self.span.start);
        let start: usize = self.span.start - line.start;
        let end: usize = self.span.end.min(line.end) - line.start;
        Snippet::source(&self.file.text[line])
            .line_start(self.line_number())
            .path(&*self.file.name)
            .annotation(AnnotationKind::Primary.span(start..end))
    }
}

/// The report is laid out around its words, so it can be made only once the language is known.
impl Phrase for Problem {
    fn in_language(&self, language: Language) -> Message {
        let complaint: String = language.say(&self.message);
        let title = self.level(language).primary_title(excerpt(&complaint, LONGEST_MESSAGE));
        let mut report: Group<'_> = Group::with_title(title);

        if let Some(place) = &self.place {
            report = report.element(place.snippet());
        }
        for help in &self.help {
            let advice: String = language.say(help);
            if !advice.is_empty() {
                let level: Level<'_> = Level::HELP.with_name(language.say(&message!("problem-help")));
                report = report.element(level.message(advice));
            }
        }
        Message::verbatim(Renderer::plain().render(&[report]))
    }
}

impl Say for Problem {
    fn message(&self) -> Message {
        Message::phrase(self.clone())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_language(Language::ENGLISH).fmt(f)
    }
}

impl std::error::Error for Problem {}

#[cfg(test)]
mod tests {
    use super::*;

    fn wide() -> Problem {
        let source = Source::new("wide.toml", "[rules]\nwidth = 12\n");
        Problem::at(&source, 16..18, "12 > 11")
    }

    #[test]
    fn a_report_shows_the_place_and_the_advice_that_there_is() {
        let problem: Problem = wide().help(None::<Message>).help("11");
        let expected = [
            "error: 12 > 11",
            " --> wide.toml:2:9",
            "  |",
            "2 | width = 12",
            "  |         ^^",
            "  |",
            "  = help: 11",
        ];
        assert_eq!(problem.to_string(), expected.join("\n"));
    }

    #[test]
    fn all_of_a_report_is_in_the_readers_language() {
        let error: Problem = wide().help(message!("decode-save-as-utf8"));
        let warning: Problem = error.clone().into_warning();
        for problem in [error, warning] {
            let report: String = Language::PSEUDO.say(&problem);
            assert!(report.contains("wide.toml:2:9"), "{report}");
            for english in ["error", "warning", "help", "save"] {
                assert!(!report.contains(english), "{report}");
            }
        }
    }
}
