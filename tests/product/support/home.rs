//! The user's folders, on the disk or in memory, and the program run in them.

use super::counting_store::CountingStore;
use super::running_app::RunningApp;
use super::texts::stderr_of;
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Arc, LazyLock};
use tablas_catalog::Catalog;
use tablas_files::{Disk, Folders, Memory, Store};
use tablas_jobs::Launch;
use tablas_loader::PluginRegistry;
use tablas_text::Language;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tablas");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The environment in which the program speaks English, whatever the machine's own locale.
pub const ENGLISH_LOCALE: [(&str, &str); 3] = [("LANGUAGE", "en"), ("LC_ALL", "C"), ("LANG", "C")];

/// More than any file of the tests holds.
const MOST_MEGABYTES: usize = 64;

static BUNDLED_PLUGINS: LazyLock<PluginRegistry> = LazyLock::new(|| load_plugins(Path::new("")));

/// What is shipped, and nothing else.
pub static SHIPPED: LazyLock<Catalog> = LazyLock::new(|| Home::in_memory().catalog());

fn load_plugins(users_folder: &Path) -> PluginRegistry {
    PluginRegistry::load(Path::new(PROGRAM), tablas::BUNDLE.plugins, users_folder)
}

/// It is also the working folder, so a relative path begins there.
pub struct Home {
    /// A home in memory takes its path from this folder too, and must leave it empty.
    folder: TempDir,
    memory: Option<Memory>,
}

/// Its files.
impl Home {
    /// On the disk, where the program can be run. The app then has real threads.
    pub fn new() -> Home {
        Home {
            folder: tempfile::tempdir().unwrap(),
            memory: None,
        }
    }

    /// In memory. The app then has no thread, and does its background work between frames.
    pub fn in_memory() -> Home {
        let memory = Memory::new();
        let folder = tempfile::tempdir().unwrap();
        memory.make_folder(folder.path()).unwrap();
        Home {
            folder,
            memory: Some(memory),
        }
    }

    pub fn memory(&self) -> &Memory {
        self.memory.as_ref().expect("this home is on the disk")
    }

    pub fn store(&self) -> Arc<dyn Store> {
        self.memory.as_ref().map_or_else(Disk::shared, Memory::shared)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves by renaming, as many editors do.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        self.store().save(&path, bytes).unwrap();
        path
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.read_bytes(name)).unwrap()
    }

    #[track_caller]
    pub fn read_bytes(&self, name: &str) -> Vec<u8> {
        self.store().read(&self.path(name), MOST_MEGABYTES).unwrap()
    }

    pub fn has(&self, name: &str) -> bool {
        self.store().exists(&self.path(name))
    }
}

/// The library and the app.
impl Home {
    pub fn catalog(&self) -> Catalog {
        let folders = Folders::under(self.folder.path());
        let plugins = if folders.plugins().exists() {
            load_plugins(&folders.plugins())
        } else {
            BUNDLED_PLUGINS.clone()
        };
        let store = Arc::new(CountingStore(self.store()));
        Catalog::load(plugins, tablas::BUNDLE.variants, folders, store)
    }

    /// What the program hands the window when it is given no argument, on an English system, but for the welcome.
    pub fn launch(&self) -> Launch {
        Launch {
            catalog: self.catalog(),
            puzzles: tablas::BUNDLE.puzzles,
            lessons: tablas::BUNDLE.lessons,
            may_welcome: false,
            file: None,
            game: None,
            language: None,
            system_language: Language::ENGLISH,
        }
    }

    pub fn app(&self) -> RunningApp {
        self.app_from(self.launch())
    }

    pub fn app_from(&self, launch: Launch) -> RunningApp {
        match self.memory {
            Some(_) => RunningApp::stepwise(launch, self.folder.path()),
            None => RunningApp::on_threads(launch, self.folder.path()),
        }
    }
}

/// The program.
impl Home {
    pub fn command(&self, arguments: &[&str]) -> Command {
        assert!(self.memory.is_none(), "another process cannot see a home in memory");
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments)
            .current_dir(self.folder.path())
            .env("TABLAS_HOME", self.folder.path())
            .envs(ENGLISH_LOCALE)
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    /// The JSON of a command that must succeed.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(&[arguments, &["--json"]].concat());
        assert!(output.status.success(), "{arguments:?}: {}", stderr_of(&output));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The complaint of a command that must refuse its input.
    #[track_caller]
    pub fn refusal(&self, arguments: &[&str]) -> String {
        let output = self.run(arguments);
        let complaint = stderr_of(&output);
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {complaint}");
        complaint
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if self.memory.is_some() && !std::thread::panicking() {
            let strays: Vec<_> = self.folder.path().read_dir().unwrap().collect();
            assert!(strays.is_empty(), "written past the store: {strays:?}");
        }
    }
}
