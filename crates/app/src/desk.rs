//! The work in progress, saved after every change so that it survives a kill.
//!
//! Each window locks a folder of its own, its desk, and takes up what the last window there left.

use crate::author::Author;
use crate::play::Play;
use crate::task::Workshop;
use crate::{App, Mode, TableStage};
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use tablas_engine::Level;
use tablas_files::{Folders, Source, report, save, transfer, unused_path};
use tablas_record::{MOST_MEGABYTES, Puzzle, Record, read_game, write_game};

const VERSION: u32 = 1;
pub(crate) const GAME: &str = "game.toml";
pub(crate) const REST: &str = "desk.toml";

/// All but the game, which has a file of the usual kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Rest {
    version: u32,
    mode: Mode,
    /// White's and Black's level; 0 for a person.
    seats: [u8; 2],
    /// Whether the computer is waiting to be told to go on.
    paused: bool,
    editor: Option<Edited>,
    draft: Option<Draft>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Edited {
    position: String,
    /// A puzzle's title, hint and note.
    words: [String; 3],
    id: String,
    /// The variant, as a self-contained file.
    variant: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Draft {
    id: String,
    path: Option<PathBuf>,
    text: String,
    original: String,
}

enum Order {
    Game(Box<Record>),
    Rest(Box<Rest>),
    /// Answer when all that came before is on disk.
    Confirm(Sender<Result<(), String>>),
}

pub(crate) struct Desk {
    pub folder: PathBuf,
    /// Held for as long as the window is open.
    lock: Option<File>,
    saver: Sender<Order>,
    /// What was last handed to the saver.
    game: [u64; 2],
    rest: Option<RestStamp>,
}

type RestStamp = (Mode, [Option<Level>; 2], bool, u64, Puzzle, Option<(u64, String)>);

/// The locked file; or the error that prevents locking; or nothing, if another window has it.
fn lock(folder: &Path) -> Option<std::io::Result<File>> {
    let file = std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join("lock")));
    let taken = file
        .as_ref()
        .is_ok_and(|file| matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock)));
    (!taken).then_some(file)
}

impl Desk {
    /// Takes the first desk at which no other window is working.
    pub fn take(folders: &Folders, workshop: &Workshop) -> Result<Desk, String> {
        let mut desks = (1..).map(|number: u32| folders.desks().join(number.to_string()));
        let (lock, folder) = desks
            .find_map(|folder| Some((lock(&folder)?.ok(), folder)))
            .unwrap_or_default();
        let ((saver, orders), target, workshop) = (channel(), folder.clone(), workshop.clone());
        let thread = std::thread::Builder::new().spawn(move || keep_saving(&target, &orders, &workshop));
        thread.map_err(|error| format!("no thread could be started to save the work in progress: {error}"))?;
        Ok(Desk {
            folder,
            lock,
            saver,
            game: [0; 2],
            rest: None,
        })
    }

    fn order(&self, order: Order) {
        // The saver runs for as long as the desk lives.
        let _ = self.saver.send(order);
    }

    fn confirm(&self) -> Result<(), String> {
        let (answer, answered) = channel();
        self.order(Order::Confirm(answer));
        answered.recv().map_err(|error| error.to_string())?
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        // A failure has been reported already. The lock must outlast the last write.
        let _ = self.confirm();
        self.lock.take().map(|file| file.unlock());
    }
}

fn keep_saving(folder: &Path, orders: &Receiver<Order>, workshop: &Workshop) {
    let (mut game, mut rest, mut failed) = (None, None, false);
    while let Ok(first) = orders.recv() {
        let mut waiting = Vec::new();
        // Only the newest of each matters.
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Game(record) => game = Some(record),
                Order::Rest(new) => rest = Some(new),
                Order::Confirm(answer) => waiting.push(answer),
            }
        }
        let result = write(folder, &mut game, &mut rest);
        match (&result, std::mem::replace(&mut failed, result.is_err())) {
            (Err(why), false) => workshop.warn(format!("the work in progress is not being saved: {why}")),
            (Ok(()), true) => workshop.tell("The work in progress is being saved again".to_owned()),
            _ => {}
        }
        waiting.into_iter().for_each(|answer| drop(answer.send(result.clone())));
    }
}

/// Writes what is waiting. What cannot be written waits on.
fn write(folder: &Path, game: &mut Option<Box<Record>>, rest: &mut Option<Box<Rest>>) -> Result<(), String> {
    if let Some(record) = game {
        save(&folder.join(GAME), write_game(record)?)?;
    }
    *game = None;
    if let Some(rest) = rest {
        save(
            &folder.join(REST),
            toml::to_string_pretty(rest).map_err(|error| error.to_string())?,
        )?;
    }
    *rest = None;
    Ok(())
}

impl App {
    /// Hands what has changed to the saver.
    pub(crate) fn save_desk(&mut self) {
        let game = [self.play.edits, self.play.game.stamp];
        if std::mem::replace(&mut self.desk.game, game) != game {
            self.desk.order(Order::Game(Box::new(self.play.game.record().clone())));
        }
        let (editor, author) = (&self.editor, self.author.as_ref());
        let stamp = Some((
            self.mode,
            self.play.seats,
            self.play.is_paused(),
            editor.stamp,
            editor.words.clone(),
            author.map(|author| (author.stamp, author.id.clone())),
        ));
        if self.desk.rest != stamp {
            let variant = editor.variant();
            let edited = variant
                .game()
                .write_setup(editor.setup())
                .ok()
                .filter(|_| !editor.is_untouched())
                .map(|position| {
                    let words = [&editor.words.title, &editor.words.hint, &editor.words.note]
                        .map(|text| text.original().clone());
                    Edited {
                        position,
                        words,
                        id: variant.id().to_owned(),
                        variant: variant.export(),
                    }
                });
            let draft = author.map(|author| {
                let path = author.path.clone().filter(|path| path.to_str().is_some());
                Draft {
                    id: author.id.clone(),
                    path,
                    text: author.text().to_owned(),
                    original: author.original.clone(),
                }
            });
            let seats = self.play.seats.map(|seat| seat.map_or(0, Level::number));
            self.desk.order(Order::Rest(Box::new(Rest {
                version: VERSION,
                mode: self.mode,
                seats,
                paused: self.play.is_paused(),
                editor: edited,
                draft,
            })));
            self.desk.rest = stamp;
        }
    }

    /// Waits until the work in progress is on disk, or says why closing now would lose some.
    pub fn secure(&mut self) -> Result<(), String> {
        self.save_desk();
        let at_stake = self.play.is_unsaved()
            || !self.editor.is_untouched()
            || self.author.as_ref().is_some_and(Author::is_changed);
        self.desk
            .confirm()
            .or_else(|why| if at_stake { Err(why) } else { Ok(()) })?;
        if !self.chores.is_empty()
            || self.library.finding.is_some()
            || matches!(self.tables.stage, TableStage::Building(_))
        {
            return Err("an export, a search for puzzles or a table is not finished".to_owned());
        }
        self.write_unwritten()
    }

    /// Takes up the desk's work. A file that cannot be read whole is moved aside, not overwritten.
    pub(crate) fn restore_desk(&mut self) -> Result<(), String> {
        type Restore = fn(&mut App, &Source) -> Result<(), String>;
        let mut troubles = Vec::new();
        for (name, restore) in [(GAME, App::restore_game as Restore), (REST, App::restore_rest)] {
            let path = self.desk.folder.join(name);
            let restored = Source::read(&path, MOST_MEGABYTES)
                .map_err(|problem| problem.message().to_string())
                .and_then(|source| restore(self, &source));
            if let Some(why) = restored.err().filter(|_| path.exists()) {
                let aside = unused_path(&self.catalog.folders().kept(), "unfinished", "toml");
                let moved = transfer(&path, &aside)
                    .map_or_else(String::from, |()| format!("It is kept as {}", aside.display()));
                troubles.push(format!(
                    "the last work in progress could not be taken up whole. {moved}\n{why}"
                ));
            }
        }
        if troubles.is_empty() {
            Ok(())
        } else {
            Err(troubles.join("\n"))
        }
    }

    fn restore_game(&mut self, source: &Source) -> Result<(), String> {
        let (record, problems) = read_game(&self.catalog, source).map_err(|problems| report(&problems))?;
        self.play = Play::new(record)?;
        if let Ok(fresh) = self.catalog.get(self.play.game.variant().id()) {
            self.play.meet(&fresh, true)?;
        }
        self.play.go_to(self.play.game.record().cursor())?;
        if problems.is_empty() {
            Ok(())
        } else {
            Err(report(&problems))
        }
    }

    pub(crate) fn restore_rest(&mut self, source: &Source) -> Result<(), String> {
        let rest: Rest = toml::from_str(&source.text).map_err(|error| error.message().to_owned())?;
        if rest.version > VERSION {
            return Err("it is of a later version".to_owned());
        }
        self.play.seats = rest.seats.map(|level| (level > 0).then(|| Level::new(level)));
        if rest.paused {
            self.play.pause();
        }
        if let Some(Draft {
            id,
            path,
            text,
            original,
        }) = rest.draft
        {
            let mut author = Author::new(&self.catalog, id, path, text)?;
            author.original = original;
            author.follow_disk(&self.catalog)?;
            self.put_in_author(author)?;
        }
        if let Some(Edited {
            position,
            words,
            id,
            variant,
        }) = rest.editor
        {
            let resolved = self
                .catalog
                .resolve_source(Path::new(&format!("{id}.toml")), &Source::new(&id, &variant));
            let variant = resolved.into_result().map_err(|problems| report(&problems))?;
            self.editor.load(&variant, variant.game().read_setup(&position)?)?;
            [self.editor.words.title, self.editor.words.hint, self.editor.words.note] =
                words.map(tablas_text::Translated::new);
        }
        self.show(rest.mode)
    }
}
