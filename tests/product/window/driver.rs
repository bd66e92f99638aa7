//! A window with no display, and the gestures that a user makes in it.

use crate::support::{Home, position_on_show, repeatable, without_store_calls};
use eframe::egui::{Event, Key, Modifiers, Pos2, Role, Ui, UiBuilder, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use std::sync::Arc;
use tablas_app::{Action, App, Platform, Stepwise, Surroundings, Tuning};
use tablas_gui::Window;
use tablas_jobs::Launch;
use tablas_record::Notation;

const USUAL_SIZE: Vec2 = vec2(1200.0, 900.0);

/// A menu or a dialog takes a frame to find its size, and another to be drawn at it.
const FRAMES_TO_REST: usize = 3;

/// This only keeps a broken test from hanging.
const MOST_ROUNDS: usize = 10_000;

/// Further than this from where it was pressed, the pointer is dragging.
const DRAG_OFFSET: Vec2 = vec2(9.0, 0.0);

/// It has no thread: background work is done between frames. Every frame is held to making no call to the store.
pub struct Driver {
    /// The window is there from the second frame on.
    harness: Harness<'static, Option<Window>>,
    runner: Stepwise,
}

/// Starting, and letting time pass.
impl Driver {
    pub fn new(home: &Home) -> Driver {
        Driver::launched(home, home.launch(), repeatable())
    }

    pub fn launched(home: &Home, launch: Launch, tuning: Tuning) -> Driver {
        let runner = Stepwise::default();
        let surroundings = Surroundings {
            platform: Platform::Desktop,
            runner: Box::new(runner.clone()),
            wake: Arc::new(|| {}),
            tuning,
            working_folder: home.path(""),
            home_folder: None,
        };
        let mut app = Some(App::new(launch, surroundings).unwrap());
        let show = move |ui: &mut Ui, window: &mut Option<Window>| match window {
            Some(window) => without_store_calls(|| draw(ui, window)),
            // The fonts are ready on the frame after the one that installs them.
            None => *window = Some(Window::with_app(ui.ctx(), app.take().unwrap())),
        };

        let builder = Harness::builder().with_size(USUAL_SIZE).with_max_steps(50);
        let mut driver = Driver {
            harness: builder.build_ui_state(show, None),
            runner,
        };
        driver.rest();
        driver
    }

    /// So many frames, each followed by the work that it starts.
    pub fn run_frames(&mut self, count: usize) -> &mut Driver {
        for _ in 0..count {
            self.harness.step();
            self.runner.run_all();
        }
        self
    }

    /// So many frames, while all background work is still to be done.
    pub fn run_frames_without_work(&mut self, count: usize) -> &mut Driver {
        self.harness.run_steps(count);
        self
    }

    /// Lets all work finish, and the window come to show it.
    #[track_caller]
    pub fn rest(&mut self) -> &mut Driver {
        self.harness.step();
        for _ in 0..MOST_ROUNDS {
            if !self.app().is_busy() {
                return self.run_frames(FRAMES_TO_REST);
            }
            self.runner.run_all();
            self.tick();
        }
        panic!("the app never came to rest; the notice is {:?}", self.notice());
    }

    /// Takes in finished work without the cost of a frame.
    fn tick(&mut self) {
        let context = self.harness.ctx.clone();
        let window = self.harness.state_mut().as_mut().unwrap();
        without_store_calls(|| window.tick(&context));
    }

    pub fn resize(&mut self, size: Vec2) -> &mut Driver {
        self.harness.set_size(size);
        self
    }
}

/// A window that is dropped hands over its last saves.
impl Drop for Driver {
    fn drop(&mut self) {
        *self.harness.state_mut() = None;
        self.runner.run_all();
    }
}

/// Fills all of the screen, and not just what the harness leaves within its margin.
fn draw(ui: &mut Ui, window: &mut Window) {
    let screen = UiBuilder::new().max_rect(ui.ctx().content_rect());
    window.tick(ui.ctx());
    window.show(&mut ui.new_child(screen));
}

/// Reading.
impl Driver {
    /// For gestures and questions that the driver does not have. Events sent to it count from the next frame.
    pub fn harness(&self) -> &Harness<'static, Option<Window>> {
        &self.harness
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap().app()
    }

    pub fn position(&self) -> String {
        position_on_show(self.app())
    }

    /// The turns of the game in the player.
    pub fn turns(&self) -> String {
        self.app().play().record().write_list()
    }

    /// The whole notice, in the window's language.
    pub fn notice(&self) -> Option<String> {
        Some(self.app().language().say(self.app().notice()?.in_full()))
    }

    /// The last widget with this label that is not mere text. Those of menus and dialogs come last.
    #[track_caller]
    pub fn widget<'a>(&'a self, label: &'a str) -> Node<'a> {
        let mut labelled = self.harness.query_all_by_label(label);
        let widget = labelled.rfind(|node| node.accesskit_node().role() != Role::Label);
        widget.unwrap_or_else(|| panic!("no widget {label:?} among {:#?}", self.labels()))
    }

    /// The last widget whose label begins so.
    #[track_caller]
    pub fn widget_starting<'a>(&'a self, prefix: &'a str) -> Node<'a> {
        let begins_so = |node: &Node<'_>| {
            node.accesskit_node()
                .label()
                .is_some_and(|label| label.starts_with(prefix))
        };
        let widget = self.harness.query_all_by_label_contains(prefix).rfind(begins_so);
        widget.unwrap_or_else(|| panic!("no widget {prefix:?}… among {:#?}", self.labels()))
    }

    /// All that a screen reader could say, apart from the contents of fields.
    pub fn labels(&self) -> Vec<String> {
        let mut labels = Vec::new();
        for node in self.harness.root().children_recursive() {
            let node = node.accesskit_node();
            labels.extend(if node.role() == Role::Label {
                node.value()
            } else {
                node.label()
            });
        }
        labels
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        let labels = self.labels();
        assert!(
            labels.iter().any(|label| label.contains(text)),
            "no {text:?} among {labels:#?}"
        );
    }

    #[track_caller]
    fn centre_of_site(&self, name: &str) -> Pos2 {
        self.widget_starting(&format!("{name}: ")).rect().center()
    }
}

/// Gestures. Each waits for all that it sets going.
impl Driver {
    /// Goes past the widgets, for what is not the point of a test.
    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Driver {
        self.start(action).rest()
    }

    /// The same, without waiting.
    pub fn start(&mut self, action: impl Into<Action>) -> &mut Driver {
        self.harness.state_mut().as_mut().unwrap().app_mut().act(action);
        self
    }

    #[track_caller]
    pub fn click(&mut self, labels: &[&str]) -> &mut Driver {
        for label in labels {
            self.widget(label).click();
            self.rest();
        }
        self
    }

    /// For a widget that may lie outside the part of a form that is on show.
    #[track_caller]
    pub fn scroll_and_click(&mut self, label: &str) -> &mut Driver {
        self.widget(label).scroll_to_me();
        self.rest().click(&[label])
    }

    /// For a label that goes on with keys or a sign.
    #[track_caller]
    pub fn click_starting(&mut self, prefix: &str) -> &mut Driver {
        self.widget_starting(prefix).click();
        self.rest()
    }

    /// Clicks each site named in `text`, such as a list of turns.
    #[track_caller]
    pub fn sites(&mut self, text: &str) -> &mut Driver {
        for name in text.split([' ', ',', '-']) {
            self.click_starting(&format!("{name}: "));
        }
        self
    }

    #[track_caller]
    pub fn right_click_site(&mut self, name: &str) -> &mut Driver {
        self.widget_starting(&format!("{name}: ")).click_secondary();
        self.rest()
    }

    /// Drags from the first of these sites, through the others.
    #[track_caller]
    pub fn drag(&mut self, names: &[&str]) -> &mut Driver {
        let points: Vec<Pos2> = names.iter().map(|name| self.centre_of_site(name)).collect();
        self.drag_through(&points)
    }

    /// Drags the widget with this label to a site.
    #[track_caller]
    pub fn drag_onto_site(&mut self, label: &str, name: &str) -> &mut Driver {
        let points = [self.widget(label).rect().center(), self.centre_of_site(name)];
        self.drag_through(&points)
    }

    #[track_caller]
    fn drag_through(&mut self, points: &[Pos2]) -> &mut Driver {
        self.harness.hover_at(points[0]);
        self.harness.drag_at(points[0]);
        for &point in points {
            self.harness.hover_at(point + DRAG_OFFSET);
            self.run_frames(2);
        }
        self.harness.drop_at(points[points.len() - 1]);
        self.rest()
    }

    /// Pastes over all that a field holds.
    #[track_caller]
    pub fn write(&mut self, label: &str, text: &str) -> &mut Driver {
        self.widget(label).focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.paste(text)
    }

    #[track_caller]
    pub fn paste(&mut self, text: &str) -> &mut Driver {
        self.harness.event(Event::Paste(text.to_owned()));
        self.rest()
    }

    /// Types letter by letter, wherever the keyboard is.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Driver {
        for letter in text.chars() {
            self.harness.event(Event::Text(letter.to_string()));
            self.run_frames(2);
        }
        self.rest()
    }

    #[track_caller]
    pub fn set_number(&mut self, label: &str, value: f64) -> &mut Driver {
        self.widget(label).set_value_accesskit(value);
        self.rest()
    }

    #[track_caller]
    pub fn press(&mut self, keys: &[Key]) -> &mut Driver {
        for &key in keys {
            self.harness.key_press(key);
            self.rest();
        }
        self
    }

    /// As when keys are pressed faster than frames are drawn.
    #[track_caller]
    pub fn press_in_one_frame(&mut self, keys: &[Key]) -> &mut Driver {
        for (&key, pressed) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
            self.harness.input_mut().events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            });
        }
        self.rest()
    }

    /// Ctrl, or ⌘ on a Mac, and a key.
    #[track_caller]
    pub fn press_with_command(&mut self, key: Key) -> &mut Driver {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.rest()
    }
}
