//! A walk through the window in one language, which looks at all the text wherever it stops.

use super::clipping::{Clipping, clipped_texts};
use super::painted::painted_texts;
use super::translation::Content;
use crate::support::{Home, repeatable};
use crate::window::driver::Driver;
use eframe::egui::{Key, Role, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use std::collections::BTreeMap;
use tablas_app::{Action, MenuEntry};
use tablas_jobs::Launch;
use tablas_text::{Language, Message};

const SMALLEST_WINDOW: Vec2 = vec2(800.0, 600.0);

/// As narrow, but so tall that what would have to be scrolled to is painted too.
const TALL_WINDOW: Vec2 = vec2(800.0, 2400.0);

/// What the tours enter as the user, or have in the user's files.
const USERS_WORDS: [&str; 6] = ["Ada", "Club", "Mine", "mine", "toml", "Tiny"];

pub struct Tour {
    pub window: Driver,
    pub home: Home,
    /// Each fault, with the first stop at which it was seen.
    faults: BTreeMap<String, &'static str>,
}

/// Takes a route in the pseudo-language and in each real one, and fails with all that was wrong on the way.
pub fn in_every_language(route: fn(&mut Tour)) {
    let mut report = String::new();
    for language in Language::all().chain([Language::PSEUDO]) {
        let mut tour = Tour::new(language);
        route(&mut tour);
        for (fault, stop) in &tour.faults {
            report += &format!("{}, at {stop}: {fault}\n", language.tag());
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

/// Getting about.
impl Tour {
    fn new(language: Language) -> Tour {
        let home = Home::in_memory();
        home.write(
            "variants/tiny.toml",
            "name = 'Tiny'\nextends = 'neutron-1978'\nrules = { width = 3, height = 4 }",
        );
        home.write("variants/broken.toml", "extends = 'neutron'\nrules.widht = 7");
        let launch = Launch {
            language: Some(language),
            ..home.launch()
        };
        let mut window = Driver::launched(&home, launch, repeatable());
        window.resize(SMALLEST_WINDOW).rest();
        Tour {
            window,
            home,
            faults: BTreeMap::new(),
        }
    }

    #[track_caller]
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Tour {
        self.window.act(action);
        self
    }

    #[track_caller]
    pub fn paste(&mut self, text: &str) -> &mut Tour {
        self.act(Action::Paste(text.to_owned()))
    }

    #[track_caller]
    pub fn pick(&mut self, id: &str) -> &mut Tour {
        let mut entries = self
            .window
            .app()
            .variant_menu()
            .iter()
            .flat_map(|group| group.entries());
        let entry: MenuEntry = entries.find(|entry| entry.id() == id).unwrap().clone();
        self.act(entry)
    }

    #[track_caller]
    pub fn sites(&mut self, names: &str) -> &mut Tour {
        self.window.sites(names);
        self
    }

    /// Clicks as a screen reader does, which reaches what is scrolled out of sight.
    #[track_caller]
    pub fn click(&mut self, label: Message) -> &mut Tour {
        let label = self.window.app().language().say(&label);
        self.window.widget(&label).click_accesskit();
        self.window.rest();
        self
    }

    #[track_caller]
    pub fn open_submenu(&mut self, label: Message) -> &mut Tour {
        let label = self.window.app().language().say(&label);
        self.window.click_starting(&label);
        self
    }

    /// Closes the menu or the dialog.
    pub fn escape(&mut self) -> &mut Tour {
        self.window.press(&[Key::Escape]);
        self
    }
}

/// Looking.
impl Tour {
    /// It lets no background work be done, so it can look at work in progress.
    pub fn look(&mut self, stop: &'static str) -> &mut Tour {
        self.window.harness().remove_cursor();
        for size in [TALL_WINDOW, SMALLEST_WINDOW] {
            self.window.resize(size).run_frames_without_work(3);
            for fault in self.clipping_faults().into_iter().chain(self.translation_faults()) {
                self.faults.entry(fault).or_insert(stop);
            }
        }
        self
    }

    /// Looks at a dialog, which must be open, and closes it.
    #[track_caller]
    pub fn look_at_dialog(&mut self, stop: &'static str) -> &mut Tour {
        assert!(
            self.window.app().dialog().is_some(),
            "no dialog at {stop}: {:?}",
            self.window.notice()
        );
        self.look(stop).act(tablas_app::DialogAction::Close)
    }

    fn clipping_faults(&self) -> Vec<String> {
        let mut clipped = clipped_texts(self.window.harness());
        clipped.retain(|(clipping, text)| !self.is_excused(*clipping, text));
        clipped
            .iter()
            .map(|(clipping, text)| format!("{clipping:?}: {text:?}"))
            .collect()
    }

    /// Some text can be of any length, and has another way to be read in full.
    fn is_excused(&self, clipping: Clipping, text: &str) -> bool {
        let is_path = text.contains(&*self.home.path("").to_string_lossy());
        match clipping {
            Clipping::Shortened => self.is_bottom_line(text),
            Clipping::CutOff => self.field_contents().iter().any(|contents| contents == text),
            Clipping::BrokenWord => is_path,
            Clipping::Overlapping => false,
        }
    }

    /// A notice has a button for the whole of it, and the variant's description is in Help.
    fn is_bottom_line(&self, text: &str) -> bool {
        let app = self.window.app();
        let line = match app.notice() {
            Some(notice) => app.language().say(notice.headline()),
            None => app.variant().description().get(app.language()).clone(),
        };
        let first_line = line.lines().next().unwrap_or_default().to_lowercase();
        !first_line.is_empty() && text.to_lowercase().ends_with(&first_line)
    }

    fn field_contents(&self) -> Vec<String> {
        let nodes = self.window.harness().root().children_recursive();
        let fields =
            nodes.filter(|node| matches!(node.accesskit_node().role(), Role::TextInput | Role::MultilineTextInput));
        fields.filter_map(|field| field.value()).collect()
    }

    fn translation_faults(&self) -> Vec<String> {
        let language = self.window.app().language();
        let content = Content::of(self.window.app(), &USERS_WORDS);
        let mut faults = Vec::new();
        for text in self.readable_texts() {
            if language != Language::PSEUDO {
                if content.is_left_in_english(&text, language) {
                    faults.push(format!("its translation is not used: {text:?}"));
                }
            } else if let Some(word) = content.untranslated_word(&text) {
                faults.push(format!("`{word}` is not translated: {text:?}"));
            }
        }
        faults
    }

    /// All that is painted or spoken, but for what fields hold and what is quoted from a file.
    fn readable_texts(&self) -> Vec<String> {
        let mut texts = self.window.labels();
        let mut verbatim = self.field_contents();
        for painted in painted_texts(self.window.harness().output()) {
            if painted.is_monospace() && painted.text().contains(" | ") {
                verbatim.push(painted.text().to_owned());
            } else {
                texts.push(painted.text().to_owned());
            }
        }
        texts.retain(|text| !verbatim.contains(text));
        texts
    }
}
