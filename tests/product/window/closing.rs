//! A minimised window, which draws no frames, and closing one.

use crate::support::{Home, repeatable};
use eframe::egui::{Context, RawInput, ViewportCommand, ViewportEvent, ViewportId};
use std::time::Duration;
use tablas_app::{App, Dialog, DialogAction, PlayAction, Tuning};
use tablas_engine::Level;
use tablas_gui::Window;
use tablas_rules::Player;

/// This only keeps a broken test from hanging.
const MOST_TICKS: usize = 60_000;

/// It runs on threads, as the program's does.
struct MinimisedWindow {
    window: Window,
    context: Context,
    /// All that the desktop has been told.
    commands: Vec<ViewportCommand>,
}

impl MinimisedWindow {
    /// The computer plays both sides, and pauses before each turn as it does for a person.
    fn playing_itself(home: &Home) -> MinimisedWindow {
        let context = Context::default();
        let tuning = Tuning {
            pace: Duration::from_millis(5),
            ..repeatable()
        };
        let mut window = Window::new(&context, home.launch(), tuning).unwrap();
        for player in Player::BOTH {
            window.app_mut().act(PlayAction::Seat(player, Some(Level::new(2))));
        }
        MinimisedWindow {
            window,
            context,
            commands: Vec::new(),
        }
    }

    fn tick(&mut self, events: Vec<ViewportEvent>) {
        let mut input = RawInput::default();
        input.viewports.entry(ViewportId::ROOT).or_default().events = events;
        let output = self.context.run_logic(&input, |context| self.window.tick(context));
        self.commands.extend(output.viewport_commands.into_values().flatten());
    }

    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&App) -> bool) {
        for _ in 0..MOST_TICKS {
            self.tick(Vec::new());
            if is_done(self.window.app()) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("it never happened");
    }
}

fn has_played_two_turns(app: &App) -> bool {
    app.play().record().here().depth() >= 2
}

#[test]
fn a_window_that_draws_no_frames_plays_on_and_closes_once_all_is_saved() {
    let home = Home::in_memory();
    let mut window = MinimisedWindow::playing_itself(&home);
    window.until(has_played_two_turns);
    window.window.app_mut().act(PlayAction::Pause);
    window.tick(vec![ViewportEvent::Close]);
    window.until(App::may_close);
    assert!(window.commands.contains(&ViewportCommand::Close));
    assert!(
        home.read("desks/1/game.toml")
            .contains(window.window.app().play().record().here().name())
    );
}

#[test]
fn a_window_whose_work_cannot_be_saved_shows_itself_and_asks_before_closing() {
    let home = Home::new();
    home.write("desks", "a file where a folder should be");
    let mut window = MinimisedWindow::playing_itself(&home);
    window.until(has_played_two_turns);
    window.tick(vec![ViewportEvent::Close]);
    window.until(|app| matches!(app.dialog(), Some(Dialog::Leave(_))));
    assert!(window.commands.contains(&ViewportCommand::CancelClose));
    assert!(window.commands.contains(&ViewportCommand::Minimized(false)));
    assert!(!window.commands.contains(&ViewportCommand::Close));

    window.window.app_mut().act(DialogAction::Confirm);
    window.tick(Vec::new());
    assert!(window.commands.contains(&ViewportCommand::Close));
}
