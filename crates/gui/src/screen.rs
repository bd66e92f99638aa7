//! What every view is handed for one frame.

use tablas_app::{Action, App, Notice, Viewpoint};
use tablas_diagram::{Theme, View};
use tablas_text::{Language, Say};

/// An entry of the catalogue in the window's language: `say!(screen, "gui-puzzle-number", number)`.
macro_rules! say {
    ($screen:expr, $($entry:tt)+) => {
        $screen.say(&tablas_text::message!($($entry)+))
    };
}

pub(crate) use say;

/// How things are shown in this frame, and what the user has asked for in it.
///
/// No view can change the app. It leaves actions here, and the window hands them over once the frame is laid out.
pub struct Screen {
    language: Language,
    theme: Theme,
    viewpoint: Viewpoint,
    is_animated: bool,
    /// Why the last thing done on the board was refused.
    refusal: Option<String>,
    actions: Vec<Action>,
}

impl Screen {
    pub fn new(app: &App, theme: Theme) -> Screen {
        let refusal: Option<&Notice> = app.notice().filter(|notice| notice.is_refusal());
        Screen {
            language: app.language(),
            theme,
            viewpoint: app.viewpoint(),
            is_animated: app.settings().is_animated(),
            refusal: refusal.map(|notice| tablas_text::capitalised(&app.language().say(notice.headline()))),
            actions: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    /// Whether pieces are shown moving.
    pub fn is_animated(&self) -> bool {
        self.is_animated
    }

    /// The view for a small picture of a board, which is neither flipped nor peeled.
    pub fn thumbnail_view(&self) -> View {
        View {
            theme: self.theme,
            ..View::default()
        }
    }

    /// Puts something into the window's language.
    pub fn say(&self, what: &(impl Say + ?Sized)) -> String {
        self.language.say(what)
    }

    /// The same with a capital, for a clause or a name that stands by itself.
    pub fn say_alone(&self, what: &(impl Say + ?Sized)) -> String {
        tablas_text::capitalised(&self.say(what))
    }

    /// The refusal, for the board to show.
    pub fn take_refusal(&mut self) -> Option<String> {
        self.refusal.take()
    }

    /// Asks the app for something.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// All that was asked for, in order.
    pub fn into_actions(self) -> Vec<Action> {
        self.actions
    }
}
