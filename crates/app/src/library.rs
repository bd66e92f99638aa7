//! The puzzle sets: browsing, changing and adding to them.

use crate::attempt::Attempt;
use crate::task::{Task, drain, latest};
use crate::{App, Mode};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use tablas_catalog::{Catalog, Shipped, Variant};
use tablas_engine::Limits;
use tablas_engine::puzzles::{Found, Quest};
use tablas_files::{ChangeLock, ProblemList, Source, file_stem_for, files_in, report, save, save_new, unused_path};
use tablas_record::{MOST_MEGABYTES, Puzzle, PuzzleSet, Situation};

/// One set of the library.
pub struct Listed {
    /// Its title, or else its file's name.
    pub name: String,
    /// Its file, unless it is shipped.
    pub path: Option<PathBuf>,
    /// The set, if its rules could be told.
    pub set: Option<Arc<PuzzleSet>>,
    /// What is wrong with it, as a report.
    pub problems: String,
    /// The file as it was read or written, to tell whether it has been changed from elsewhere.
    text: Arc<str>,
}

impl Listed {
    fn of(stem: &str, path: Option<&Path>, text: Arc<str>, read: Result<PuzzleSet, ProblemList>) -> Listed {
        let problems = report(
            &read
                .as_ref()
                .map_or_else(|problems| problems.to_vec(), PuzzleSet::problems),
        );
        let name = read
            .as_ref()
            .ok()
            .map(|set| set.title().original().as_str())
            .filter(|title| !title.is_empty())
            .unwrap_or(stem)
            .to_owned();
        Listed {
            name,
            path: path.map(Path::to_owned),
            set: read.ok().map(Arc::new),
            problems,
            text,
        }
    }

    fn read(catalog: &Catalog, path: &Path) -> Listed {
        let source = Source::read(path, MOST_MEGABYTES).map_err(ProblemList::from);
        let text = source.as_ref().map_or_else(|_| "".into(), |source| source.text.clone());
        let read = source.and_then(|source| PuzzleSet::read(catalog, &source));
        Listed::of(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            Some(path),
            text,
            read,
        )
    }

    fn written(path: &Path, text: String, set: PuzzleSet) -> Listed {
        Listed::of(
            &path.file_stem().unwrap_or_default().to_string_lossy(),
            Some(path),
            text.into(),
            Ok(set),
        )
    }

    pub(crate) fn has_rules_of(&self, variant: &Variant) -> bool {
        self.set
            .as_ref()
            .is_some_and(|set| set.variant().game() == variant.game())
    }
}

fn read_set(catalog: &Catalog, path: &Path) -> Result<PuzzleSet, ProblemList> {
    PuzzleSet::read(catalog, &Source::read(path, MOST_MEGABYTES).map_err(ProblemList::from)?)
}

/// Leaves one puzzle in the trash, as a set of one.
fn copy_to_trash(catalog: &Catalog, set: &PuzzleSet, index: usize) -> Result<PathBuf, String> {
    let (path, mut copy) = (
        unused_path(&catalog.folders().trash(), "deleted-puzzle", "toml"),
        PuzzleSet::new("Deleted puzzle", set.variant().clone()),
    );
    copy.push_slot(set.slots().get(index).ok_or("there is no such puzzle")?.clone());
    save(&path, copy.write()?)?;
    Ok(path)
}

/// Where a puzzle is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// In the set with this file.
    Existing(PathBuf),
    /// In a new set with this title.
    New(String),
}

/// Every puzzle set.
pub struct Library {
    /// Shipped ones first.
    pub sets: Vec<Listed>,
    /// The one on show.
    pub shown: usize,
    /// While puzzles are being found: how many so far, and of how many.
    pub finding: Option<(usize, usize)>,
    /// Whether the set being found is shown when it is done.
    pub follows_finder: bool,
    shipped: Shipped,
    /// Sets that have been opened, from any folder.
    opened: Vec<PathBuf>,
    /// The set to show once it is loaded.
    wanted: Option<PathBuf>,
    stale: bool,
    loading: Option<Task<Vec<Listed>>>,
    finder: Option<Task<Search>>,
}

enum Search {
    Progress(usize),
    Done(PuzzleSet),
}

impl Library {
    pub(crate) fn new(shipped: Shipped) -> Library {
        Library {
            sets: Vec::new(),
            shown: 0,
            finding: None,
            follows_finder: false,
            shipped,
            opened: Vec::new(),
            wanted: None,
            stale: true,
            loading: None,
            finder: None,
        }
    }

    /// Whether sets are being read or puzzles found.
    pub fn is_busy(&self) -> bool {
        self.loading.is_some() || self.finder.is_some()
    }

    /// Reads the sets again when they are next needed, and then shows the one at `wanted`.
    pub(crate) fn refresh(&mut self, wanted: Option<&Path>) {
        self.opened.extend(
            wanted
                .filter(|path| !self.opened.iter().any(|known| known == path))
                .map(Path::to_owned),
        );
        (self.stale, self.loading, self.wanted) = (true, None, wanted.map(Path::to_owned).or(self.wanted.take()));
    }

    /// Stops finding, and keeps what has been found.
    pub fn stop_finding(&self) {
        self.finder.iter().for_each(Task::stop);
    }

    /// The user's sets that could take a puzzle of `variant`.
    pub fn sets_for<'a>(&'a self, variant: &'a Variant) -> impl Iterator<Item = (&'a str, &'a Path)> {
        self.sets
            .iter()
            .filter(|listed| listed.has_rules_of(variant))
            .filter_map(|listed| Some((&*listed.name, listed.path.as_deref()?)))
    }

    /// A puzzle of the set on show.
    fn puzzle(&self, index: usize) -> Result<(&Listed, &PuzzleSet, &Puzzle), String> {
        let listed = self.sets.get(self.shown).ok_or("there is no set")?;
        let set = listed.set.as_deref().ok_or("the set cannot be read")?;
        let slot = set.slots().get(index).ok_or("there is no such puzzle")?;
        Ok((listed, set, slot.puzzle().map_err(report)?))
    }
}

impl App {
    pub(crate) fn update_puzzles(&mut self) -> Result<(), String> {
        let library = &mut self.library;
        if library.stale && matches!(self.mode, Mode::Puzzles | Mode::Edit) {
            let (catalog, shipped, opened) = (self.catalog.clone(), library.shipped, library.opened.clone());
            library.stale = false;
            library.loading = Some(self.workshop.compute(move || {
                let built_in = shipped.iter().map(|(stem, text)| {
                    Listed::of(
                        stem,
                        None,
                        "".into(),
                        PuzzleSet::read(&catalog, &Source::new(stem, text)),
                    )
                });
                let mut paths = files_in(&catalog.folders().puzzles(), "toml");
                paths.extend(
                    opened
                        .into_iter()
                        .filter(|path| path.exists() && path.parent() != Some(&catalog.folders().puzzles())),
                );
                built_in
                    .chain(paths.iter().map(|path| Listed::read(&catalog, path)))
                    .collect()
            }));
        }
        if let Some(sets) = latest(&mut library.loading)? {
            let wanted = library
                .wanted
                .take()
                .or_else(|| library.sets.get(library.shown)?.path.clone());
            let found = wanted.and_then(|wanted| sets.iter().position(|listed| listed.path.as_ref() == Some(&wanted)));
            let first = sets
                .iter()
                .position(|listed| library.sets.is_empty() && listed.has_rules_of(self.play.game.variant()));
            (library.shown, library.sets) = (
                found
                    .or(first)
                    .unwrap_or(library.shown.min(sets.len().saturating_sub(1))),
                sets,
            );
        }
        for news in drain(&mut library.finder) {
            match news.inspect_err(|_| self.library.finding = None)? {
                Search::Progress(found) => self.library.finding.iter_mut().for_each(|(so_far, _)| *so_far = found),
                Search::Done(set) => self.keep_found(&set)?,
            }
        }
        if let Some(attempt) = &mut self.attempt
            && attempt.update()?
        {
            self.settings.mark_solved(&attempt.variant, &attempt.puzzle);
            self.settings.save(self.catalog.folders())?;
        }
        Ok(())
    }

    /// Looks for `count` wins in `turns` of the variant on show, and saves them as a new set.
    pub fn find_puzzles(&mut self, turns: u16, count: usize) -> Result<(), String> {
        let (variant, seed) = (self.variant().clone(), self.workshop.random.u64(..));
        let start = Situation::new(variant.clone(), variant.start().clone())?;
        (self.library.finding, self.library.follows_finder) = (Some((0, count)), true);
        self.library.finder = Some(self.workshop.attempt(move |job| {
            let (quest, told) = (
                Quest {
                    start,
                    turns,
                    count,
                    known: Vec::new(),
                    table: job.table(&variant, variant.start()),
                },
                AtomicUsize::new(0),
            );
            let report = |found: &Found| {
                if told.swap(found.puzzles.len(), Relaxed) != found.puzzles.len() {
                    job.send(Search::Progress(found.puzzles.len()));
                }
            };
            let found: Found = quest.find(
                &Limits {
                    seed,
                    ..job.limits.clone()
                },
                &report,
            )?;
            if found.puzzles.is_empty() {
                let stopped: bool = job.limits.interrupted();
                let why: &str = if stopped {
                    "the search was stopped"
                } else {
                    "this variant may have none"
                };
                return Err(format!("no such puzzle was found; {why}"));
            }
            let mut set = PuzzleSet::new(
                &format!("{}: win in {turns}", variant.name().original()),
                variant.clone(),
            );
            for puzzle in found.puzzles {
                set.put(set.slots().len(), puzzle);
            }
            Ok(Search::Done(set))
        }));
        Ok(())
    }

    fn keep_found(&mut self, set: &PuzzleSet) -> Result<(), String> {
        let (found, wanted) = (
            set.slots().len(),
            self.library.finding.take().map_or(0, |(_, wanted)| wanted),
        );
        let path = unused_path(
            &self.catalog.folders().puzzles(),
            &file_stem_for(set.title().original()),
            "toml",
        );
        // On show even if it cannot be saved, so that it can still be solved and printed.
        let text: String = set.write()?;
        self.library
            .sets
            .push(Listed::written(&path, text.clone(), set.clone()));
        // Once the user has turned to a set, a dialog about it may be open.
        if self.attempt.is_none() && self.library.follows_finder {
            self.library.shown = self.library.sets.len() - 1;
        }
        save_new(&path, text)?;
        let count = if found < wanted {
            format!("Only {found} of {wanted} were found")
        } else {
            format!("Found {found}")
        };
        self.tell(format!("{count}, and saved in {}", path.display()));
        Ok(())
    }

    /// Puts a puzzle of the set on show on the board, to solve.
    pub fn open_puzzle(&mut self, index: usize) -> Result<(), String> {
        let (_, set, puzzle) = self.library.puzzle(index)?;
        (self.attempt, self.mode) = (Some(Attempt::new(index, set.variant(), puzzle)?), Mode::Puzzles);
        Ok(())
    }

    /// Opens one in the editor. Saving it from there replaces it, unless its set is shipped.
    pub fn edit_puzzle(&mut self, index: usize) -> Result<(), String> {
        let (listed, set, puzzle) = self.library.puzzle(index)?;
        self.editor
            .load(set.variant(), set.variant().game().setup(&puzzle.state)?)?;
        (self.editor.words, self.mode) = (puzzle.clone(), Mode::Edit);
        self.editor.reopened = listed.path.clone().map(|path| (path, puzzle.state.clone()));
        Ok(())
    }

    /// Saves the editor's position, which the solver must have shown to be a win.
    pub fn save_puzzle(&mut self, target: &Target) -> Result<(), String> {
        let proven = self
            .editor
            .claim()
            .cloned()
            .ok_or("only a position that is proven a win can be saved as a puzzle")?;
        let (variant, Puzzle { title, hint, note, .. }) = (self.editor.variant().clone(), self.editor.words.clone());
        let _lock: Option<ChangeLock> = match target {
            Target::Existing(path) => Some(ChangeLock::take(path)),
            Target::New(_) => None,
        };
        let (path, mut set) = match target {
            Target::Existing(path) => (
                path.clone(),
                read_set(&self.catalog, path).map_err(|problems| report(&problems))?,
            ),
            Target::New(name) => {
                let name = Some(name.trim().to_owned())
                    .filter(|name| !name.is_empty())
                    .unwrap_or(format!("My {} puzzles", variant.name().original()));
                (
                    unused_path(&self.catalog.folders().puzzles(), &file_stem_for(&name), "toml"),
                    PuzzleSet::new(&name, variant.clone()),
                )
            }
        };
        if !set.variant().shares_wins_in(proven.turns, &variant) {
            return Err(format!(
                "the set `{}` has other rules; save the puzzle in a new one",
                set.title().original()
            ));
        }
        let replaced = self
            .editor
            .reopened
            .as_ref()
            .filter(|(file, _)| *file == path)
            .map(|(_, state)| state);
        let index = set
            .puzzles()
            .find(|(_, old)| Some(&old.state) == replaced)
            .map_or(set.slots().len(), |(index, _)| index);
        if index < set.slots().len() {
            copy_to_trash(&self.catalog, &set, index)?;
        }
        set.put(
            index,
            Puzzle {
                title,
                hint,
                note,
                ..proven
            },
        );
        save(&path, set.write()?)?;
        self.tell(format!("Saved as puzzle {} of “{}”", index + 1, set.title().original()));
        (self.editor.reopened, self.editor.words, self.attempt) = (None, Puzzle::default(), None);
        self.library.refresh(Some(&path));
        Ok(())
    }

    /// Changes the set on show, unless its file has been changed from elsewhere since it was read.
    fn change_set(&mut self, change: impl FnOnce(&mut PuzzleSet) -> Result<(), String>) -> Result<(), String> {
        let listed = self.library.sets.get_mut(self.library.shown).ok_or("there is no set")?;
        let path = listed.path.clone().ok_or("a shipped set cannot be changed")?;
        let mut set = listed.set.as_deref().ok_or("the set cannot be read")?.clone();
        self.attempt = None;
        let _lock = ChangeLock::take(&path);
        if !Source::read(&path, MOST_MEGABYTES).is_ok_and(|source| source.text == listed.text) {
            self.library.refresh(Some(&path));
            return Err("the set was changed from elsewhere, and is being read again; nothing was done".to_owned());
        }
        change(&mut set)?;
        let text: String = set.write()?;
        save(&path, &text)?;
        *listed = Listed::written(&path, text, set);
        self.library.loading = None;
        if !listed.problems.is_empty() {
            // The damage has moved to other lines.
            self.library.refresh(Some(&path));
        }
        Ok(())
    }

    /// Makes two puzzles of the set on show change places.
    pub fn swap_puzzles(&mut self, a: usize, b: usize) -> Result<(), String> {
        self.change_set(|set| Ok(set.swap(a, b)?))
    }

    /// Gives the set on show another title.
    pub fn retitle_set(&mut self, title: &str) -> Result<(), String> {
        self.change_set(|set| Ok(set.retitle(title)?))
    }

    /// Takes a puzzle out of the set on show, and leaves it in the trash as a set of one.
    pub fn delete_puzzle(&mut self, index: usize) -> Result<(), String> {
        let set = self
            .library
            .sets
            .get(self.library.shown)
            .and_then(|listed| listed.set.as_ref())
            .ok_or("there is no set")?;
        let trash = copy_to_trash(&self.catalog, set, index)?;
        self.change_set(|set| {
            set.remove(index)?;
            Ok(())
        })?;
        self.tell(format!("Deleted. A copy is in {}", trash.display()));
        Ok(())
    }
}
