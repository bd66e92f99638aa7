//! A home of its own for each test, and the ways into the product.

use fastrand::Rng;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use tablas_app::App;
use tablas_catalog::{Catalog, Variant};
use tablas_files::Folders;
use tablas_loader::{Game, PluginRegistry, State, Turn};
use tablas_record::{Record, Situation};
use tablas_rules::Site;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tablas");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The environment in which the program speaks English, whatever the machine's own locale.
pub const ENGLISH_LOCALE: [(&str, &str); 3] = [("LANGUAGE", "en"), ("LC_ALL", "C"), ("LANG", "C")];

static PLUGINS: LazyLock<PluginRegistry> =
    LazyLock::new(|| PluginRegistry::load(Path::new(PROGRAM), tablas::BUNDLE.plugins, Path::new("")));

/// What is shipped, and nothing else.
pub static SHIPPED: LazyLock<Catalog> = LazyLock::new(|| Home::new().catalog());

pub struct Home(tempfile::TempDir);

impl Home {
    pub fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        tablas_files::save(&self.path(name), bytes).unwrap();
        self.path(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn catalog(&self) -> Catalog {
        let folders = Folders::under(self.0.path());
        let own = || PluginRegistry::load(Path::new(PROGRAM), tablas::BUNDLE.plugins, &folders.plugins());
        Catalog::load(
            if folders.plugins().exists() {
                own()
            } else {
                PLUGINS.clone()
            },
            tablas::BUNDLE.variants,
            folders,
            tablas_files::Disk::shared(),
        )
    }

    pub fn app(&self) -> App {
        let mut app = App::new(self.catalog(), tablas::BUNDLE.puzzles, || {}).unwrap();
        make_repeatable(&mut app);
        app
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments)
            .env("TABLAS_HOME", self.0.path())
            .envs(ENGLISH_LOCALE)
            .current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[arguments, &["--json"]].concat());
        assert!(
            output.status.success(),
            "{arguments:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The complaint of a command that must refuse its input.
    #[track_caller]
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        let complaint = String::from_utf8_lossy(&output.stderr).into_owned();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {complaint}");
        complaint
    }
}

pub fn make_repeatable(app: &mut App) {
    (app.workshop.pace, app.workshop.random, app.workshop.most_nodes) =
        (Duration::ZERO, Rng::with_seed(1), Some(20_000));
    app.settings.animate = false;
}

/// Lets the app work until `done`. The limit only keeps a broken test from hanging.
#[track_caller]
pub fn until(app: &mut App, done: impl Fn(&App) -> bool) {
    for _ in 0..60_000 {
        app.update();
        if done(app) {
            return;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("it never happened; the notice is {:?}", app.notice);
}

#[track_caller]
pub fn settle(app: &mut App) {
    until(app, |app| !app.is_busy());
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    parts
        .iter()
        .for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

/// A shipped variant with options set, as in `akron size=4 cuts=false`.
pub fn variant(description: &str) -> Arc<Variant> {
    let mut words = description.split(' ');
    let id = words.next().unwrap();
    let options: Vec<_> = words
        .map(|word| {
            word.split_once('=')
                .map(|(name, value)| (name.to_owned(), value.to_owned()))
                .unwrap()
        })
        .collect();
    SHIPPED.open(id, &options, None).unwrap()
}

/// A game after some turns. An empty position is the start.
pub fn record(description: &str, position: &str, turns: &str) -> Record {
    let variant = variant(description);
    let start = if position.is_empty() {
        variant.start().clone()
    } else {
        variant.game().read_state(position).unwrap()
    };
    let mut record = Record::new(variant, start).unwrap();
    record.play_list(turns).unwrap();
    record
}

pub fn site(variant: &Variant, name: &str) -> Site {
    variant
        .game()
        .board()
        .each_site()
        .find(|(_, site)| site.name == name)
        .unwrap()
        .0
}

pub fn names(game: &Game, state: &[u64], turns: &[Turn]) -> Vec<String> {
    let mut names: Vec<String> = turns
        .iter()
        .map(|turn| game.write_turn(state, &turn.steps).unwrap())
        .collect();
    names.sort();
    names
}

/// A position with no past.
pub fn fresh(variant: &Arc<Variant>, state: &[u64]) -> Situation {
    Situation::new(variant.clone(), state.into()).unwrap()
}

/// A position of a random game, at most `turns` in, where the game goes on.
pub fn random_position(variant: &Arc<Variant>, turns: usize, rng: &mut Rng) -> Situation {
    let mut state: State = variant.start().clone();
    for _ in 0..rng.usize(..=turns) {
        let onward: Vec<Turn> = variant
            .game()
            .turns(&state)
            .unwrap()
            .into_iter()
            .filter(|turn| turn.status.mover().is_some())
            .collect();
        state = rng.choice(onward).map_or(state, |turn| turn.after);
    }
    Situation::new(variant.clone(), state).unwrap()
}

/// The cases of a file of `tests/reference`, each with its variant.
pub fn reference(name: &str) -> Vec<(Arc<Variant>, Value)> {
    let text = std::fs::read_to_string(format!("{ROOT}/tests/reference/{name}.jsonl")).unwrap();
    let case = |line: &str| {
        let case: Value = serde_json::from_str(line).unwrap();
        let options = case["options"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, value)| format!(" {name}={value}").replace('"', ""));
        (
            variant(&(case["plugin"].as_str().unwrap().to_owned() + &options.collect::<String>())),
            case,
        )
    };
    let cases: Vec<_> = text.lines().map(case).collect();
    assert!(cases.len() > 10);
    cases
}

pub fn strings(list: &Value) -> Vec<String> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap().to_owned())
        .collect()
}
