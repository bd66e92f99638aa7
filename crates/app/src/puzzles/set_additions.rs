//! Adding puzzles to a set, which may be a new one. It runs in chores.

use super::action::{SetChoice, Transfer};
use super::listed_set::ListedSet;
use super::set_files::{self, SetChange};
use super::undoing::{SetNews, UndoStep};
use crate::error::AppError;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{FileLock, Source, file_stem_for};
use tablas_jobs::Shortfall;
use tablas_record::{Goal, MOST_MEGABYTES, Puzzle, PuzzleSet, Slot};
use tablas_text::{Language, Message, Say, message};

/// What is on its way to a set.
#[derive(Clone)]
pub(super) enum Addition {
    /// Nothing, which makes an empty set.
    Nothing(Arc<Variant>),
    /// The editor's puzzle, perhaps in place of a saved one.
    Composed {
        variant: Arc<Variant>,
        puzzle: Box<Puzzle>,
        replaces: Option<Box<Puzzle>>,
    },
    /// What the finder has brought.
    Found(Arc<PuzzleSet>, Option<Shortfall>),
    /// The puzzles of another set that have these indices.
    Sent(Transfer, ListedSet, BTreeSet<usize>),
}

impl Addition {
    pub fn run(self, catalog: &Catalog, choice: &SetChoice, language: Language) -> Result<SetNews, AppError> {
        match self {
            Addition::Nothing(variant) => {
                let target = TargetSet::open(catalog, choice, &variant, language)?;
                let notice: Message = message!("app-set-made", title = target.title());
                target.save(catalog, notice, message!("app-undo-adding"))
            }
            Addition::Composed {
                variant,
                puzzle,
                replaces,
            } => {
                let mut target = TargetSet::open(catalog, choice, &variant, language)?;
                target.check_rules(&variant, &puzzle)?;
                let index: usize = target.put(catalog, *puzzle, replaces.as_deref(), language)?;
                let notice: Message = message!("app-puzzle-saved", number = index + 1, title = target.title());
                target.save(catalog, notice, message!("app-undo-saving"))
            }
            Addition::Found(set, shortfall) => {
                let mut target = TargetSet::open(catalog, choice, set.variant(), language)?;
                let found: usize = target.add_new(&set, 0..set.slots().len())?.len();
                let title: Message = target.title();
                let notice: Message = match shortfall {
                    Some(shortfall) => message!("app-puzzles-found-some", found, wanted = shortfall.wanted, title),
                    None => message!("app-puzzles-found", found, title),
                };
                target.save(catalog, notice, message!("app-undo-adding"))
            }
            Addition::Sent(transfer, source, indices) => send(catalog, transfer, &source, &indices, choice, language),
        }
    }
}

/// Puzzles are added before they are taken out, so that a failure between the two loses none.
fn send(
    catalog: &Catalog,
    transfer: Transfer,
    source: &ListedSet,
    indices: &BTreeSet<usize>,
    choice: &SetChoice,
    language: Language,
) -> Result<SetNews, AppError> {
    let from: &PuzzleSet = source.set().ok_or(AppError::SetUnreadable)?;
    if transfer == Transfer::Move {
        set_files::unchanged_file(catalog, source)?;
    }
    let mut target = TargetSet::open(catalog, choice, from.variant(), language)?;
    let added: BTreeSet<usize> = target.add_new(from, indices.iter().copied())?;

    let count: usize = added.len();
    let title: Message = target.title();
    let mut sentences: Vec<Message> = Vec::new();
    if count > 0 {
        sentences.push(match transfer {
            Transfer::Copy => message!("app-puzzles-copied", count, title),
            Transfer::Move => message!("app-puzzles-moved", count, title),
        });
    }
    if count < indices.len() {
        sentences.push(message!("app-puzzles-were-there", count = indices.len() - count, title));
    }
    let notice = Message::joined(" ", sentences);
    if count == 0 {
        return Err(AppError::Warning(notice));
    }

    let mut news: SetNews = target.save(catalog, notice, message!("app-undo-copying"))?;
    if transfer == Transfer::Move {
        let withdrawn: SetNews = set_files::change(catalog, source, SetChange::Withdraw(added), language)?;
        news.written.extend(withdrawn.written);
        if let (Some(mut both), Some(adding)) = (withdrawn.undo, news.undo.take()) {
            both.reversals.extend(adding.reversals);
            news.undo = Some(both);
        }
    }
    // The user may have more to take from this set.
    news.show = None;
    Ok(news)
}

/// The set that is added to. Nobody else changes its file meanwhile.
struct TargetSet {
    path: PathBuf,
    set: PuzzleSet,
    /// The text of its file, unless it is new.
    before: Option<Arc<str>>,
    _lock: FileLock,
}

impl TargetSet {
    fn open(
        catalog: &Catalog,
        choice: &SetChoice,
        variant: &Arc<Variant>,
        language: Language,
    ) -> Result<TargetSet, AppError> {
        match choice {
            SetChoice::Existing(path) => TargetSet::read(catalog, path),
            SetChoice::New(title) => {
                let title: String = match title.trim() {
                    "" => language.say(&message!("app-new-set-title", variant = variant.name())),
                    given => given.to_owned(),
                };
                let folder: PathBuf = catalog.folders().puzzles();
                let path: PathBuf = catalog.store().unused_path(&folder, &file_stem_for(&title), "toml");
                Ok(TargetSet {
                    _lock: catalog.store().lock_for_change(&path),
                    set: PuzzleSet::new(&title, variant.clone()),
                    before: None,
                    path,
                })
            }
        }
    }

    fn read(catalog: &Catalog, path: &Path) -> Result<TargetSet, AppError> {
        let lock: FileLock = catalog.store().lock_for_change(path);
        let source: Source = catalog.store().read_source(path, MOST_MEGABYTES)?;
        Ok(TargetSet {
            path: path.to_owned(),
            set: PuzzleSet::read(catalog, &source)?,
            before: Some(source.text),
            _lock: lock,
        })
    }

    fn title(&self) -> Message {
        self.set.title().message()
    }

    fn check_rules(&self, variant: &Variant, puzzle: &Puzzle) -> Result<(), AppError> {
        if self
            .set
            .variant()
            .shares_wins_in(puzzle.goal.turns_of_each(puzzle.turns), variant)
        {
            return Ok(());
        }
        Err(AppError::SetHasOtherRules { title: self.title() })
    }

    /// Gives the index that the puzzle gets.
    fn put(
        &mut self,
        catalog: &Catalog,
        puzzle: Puzzle,
        replaces: Option<&Puzzle>,
        language: Language,
    ) -> Result<usize, AppError> {
        let replaced: Option<usize> = replaces.and_then(|old| self.set.index_of(old));
        if let Some(index) = self.set.index_of(&puzzle).filter(|&index| Some(index) != replaced) {
            return Err(AppError::PuzzleIsThere {
                number: index + 1,
                title: self.title(),
            });
        }
        if let Some(index) = replaced {
            set_files::copy_to_trash(catalog, &self.set, &BTreeSet::from([index]), language)?;
        }
        let index: usize = replaced.unwrap_or(self.set.slots().len());
        self.set.put(index, puzzle);
        Ok(index)
    }

    /// Adds those of the puzzles with these indices that it lacks, and gives their indices.
    fn add_new(&mut self, from: &PuzzleSet, indices: impl Iterator<Item = usize>) -> Result<BTreeSet<usize>, AppError> {
        let identity = |puzzle: &Puzzle| (puzzle.goal, puzzle.position.clone());
        let mut present: HashSet<(Goal, String)> = self.set.puzzles().map(|(_, puzzle)| identity(puzzle)).collect();

        let mut added: BTreeSet<usize> = BTreeSet::new();
        for index in indices {
            let slot: &Slot = from.slot(index)?;
            if let Ok(puzzle) = slot.puzzle() {
                self.check_rules(from.variant(), puzzle)?;
                if !present.insert(identity(puzzle)) {
                    continue;
                }
            }
            self.set.push_slot(slot.clone());
            added.insert(index);
        }
        Ok(added)
    }

    fn save(self, catalog: &Catalog, notice: Message, undo_label: Message) -> Result<SetNews, AppError> {
        let (written, reversal) = set_files::save(catalog, &self.path, self.set, self.before)?;
        Ok(SetNews {
            written: vec![written],
            removed: None,
            show: Some(self.path),
            notice: Some(notice),
            undo: Some(UndoStep {
                label: undo_label,
                reversals: vec![reversal],
            }),
        })
    }
}
