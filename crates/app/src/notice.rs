//! Something to tell the user.

use crate::error::AppError;
use tablas_text::{Message, Say};

/// A line of news, perhaps with more behind it.
#[derive(Clone, Debug)]
pub struct Notice {
    headline: Message,
    report: Option<Message>,
    is_trouble: bool,
    is_refusal: bool,
}

impl Notice {
    pub(crate) fn news(news: &impl Say) -> Notice {
        Notice {
            headline: news.message(),
            report: None,
            is_trouble: false,
            is_refusal: false,
        }
    }

    pub(crate) fn warning(warning: &impl Say) -> Notice {
        Notice {
            is_trouble: true,
            ..Notice::news(warning)
        }
    }

    pub(crate) fn refusal(error: &AppError) -> Notice {
        let notice = Notice::from(error);
        Notice {
            // A failure with a report needs the bottom line, which leads to all of it.
            is_refusal: !notice.has_report(),
            ..notice
        }
    }

    /// Several troubles as one, under the headline of the first.
    pub(crate) fn of_all(errors: &[AppError]) -> Option<Notice> {
        let notices: Vec<Notice> = errors.iter().map(Notice::from).collect();
        let mut first: Notice = notices.first()?.clone();
        if notices.len() > 1 {
            first.report = Some(Message::joined("\n", notices.iter().map(Notice::in_full)));
        }
        Some(first)
    }

    /// What it is about, in a sentence that may lack its capital.
    pub fn headline(&self) -> &Message {
        &self.headline
    }

    /// Whether [`Notice::in_full`] says more than the headline.
    pub fn has_report(&self) -> bool {
        self.report.is_some()
    }

    /// All of it, with the places in files.
    pub fn in_full(&self) -> &Message {
        self.report.as_ref().unwrap_or(&self.headline)
    }

    /// Whether it answers something that was done on the board, and so belongs there.
    pub fn is_refusal(&self) -> bool {
        self.is_refusal
    }

    /// Whether something went wrong.
    pub fn is_trouble(&self) -> bool {
        self.is_trouble
    }
}

impl From<&AppError> for Notice {
    fn from(error: &AppError) -> Notice {
        Notice {
            headline: error.headline(),
            report: error.report(),
            is_trouble: true,
            is_refusal: false,
        }
    }
}
