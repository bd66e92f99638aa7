//! What leads from one job to another.

use crate::author::Author;
use crate::import::Arrival;
use crate::playing::Playing;
use crate::{App, Mode};
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Item, Resolved, Variant};
use tablas_files::{Source, report};
use tablas_record::{Document, Record};

impl App {
    /// Turns to another job.
    pub fn show(&mut self, mode: Mode) -> Result<(), String> {
        let variant = self.variant().clone();
        if mode == Mode::Puzzles && self.mode != mode {
            self.library.refresh(None);
        }
        self.mode = mode;
        match mode {
            Mode::Edit if self.editor.is_untouched() => self.editor.switch(&variant),
            Mode::Author if self.author.is_none() => self.author_like(&variant),
            _ => Ok(()),
        }
    }

    fn begin_at_start(&mut self, variant: &Arc<Variant>) -> Result<(), String> {
        self.begin(Record::at_start(variant)?)
    }

    /// Picks a variant from the menu, for the job on show. A broken one opens to be mended.
    pub fn pick_variant(&mut self, id: &str) -> Result<(), String> {
        let file = self.catalog.item(id).and_then(Item::path).map(Path::to_owned);
        self.watch.opened.take_if(|(_, opened)| opened.id() == id);
        match (self.catalog.get(id), file, self.mode) {
            (Err(_), Some(file), _) => self.mend(&file),
            (Err(problems), None, _) => Err(report(&problems)),
            (Ok(variant), _, Mode::Edit) => self.editor.switch(&variant),
            (Ok(variant), _, Mode::Author) => self.author_like(&variant),
            (Ok(variant), _, mode) => {
                let same_rules = self
                    .library
                    .sets
                    .iter()
                    .position(|listed| listed.has_rules_of(&variant));
                (self.attempt, self.library.shown) = (None, same_rules.unwrap_or(self.library.shown));
                if mode == Mode::Play {
                    return self.begin_at_start(&variant);
                }
                self.subject = Some(Playing::begin(&variant)?);
                Ok(())
            }
        }
    }

    /// Opens a variant's file for editing.
    pub fn mend(&mut self, path: &Path) -> Result<(), String> {
        self.put_in_author(Author::open(&self.catalog, path)?)
    }

    /// Starts a game of the variant on show, as its file now has it.
    pub fn new_game(&mut self) -> Result<(), String> {
        let newer = self
            .play
            .newer
            .clone()
            .filter(|_| Arc::ptr_eq(self.variant(), self.play.game.variant()));
        let variant = newer.unwrap_or_else(|| self.variant().clone());
        self.mode = Mode::Play;
        self.begin_at_start(&variant)
    }

    /// Opens a variant, a game, a record from elsewhere or a puzzle set.
    pub fn open(&mut self, path: &Path) -> Result<(), String> {
        let path = &std::path::absolute(path).map_err(|error| error.to_string())?;
        let (kind, source) = Document::read(&tablas_files::Disk, path).map_err(|problem| problem.to_string())?;
        match kind {
            Document::Puzzles => {
                (self.mode, self.attempt) = (Mode::Puzzles, None);
                self.library.refresh(Some(path));
                Ok(())
            }
            Document::Game => self.open_game(&source, Some(path)),
            Document::Transcript => self.import(&source, Arrival::Opened),
            Document::Variant if self.mode == Mode::Author => self.mend(path),
            Document::Variant => self.open_variant(path, &source),
        }
    }

    fn open_variant(&mut self, path: &Path, source: &Source) -> Result<(), String> {
        let resolved: Resolved = self.catalog.resolve_source(path, source);
        self.watch.follow(resolved.files());
        let Ok(variant) = resolved.result().clone() else {
            return self.mend(path);
        };
        (self.mode, self.watch.opened) = (Mode::Play, Some((path.to_owned(), variant.clone())));
        self.begin_at_start(&variant)?;
        if resolved.warnings().is_empty() {
            Ok(())
        } else {
            Err(report(resolved.warnings()))
        }
    }

    /// The position on show, as text.
    pub fn position_text(&self) -> Result<String, String> {
        Ok(self.variant().game().write_setup(self.setup())?)
    }

    /// Takes back the half-played turn on show, or puts down the piece in hand.
    pub fn take_back(&mut self) -> Result<(), String> {
        match (
            self.mode,
            self.author.as_mut().and_then(|author| author.preview.as_mut()),
            &mut self.attempt,
        ) {
            (Mode::Author, Some(preview), _) => preview.take_back(),
            (Mode::Puzzles, _, Some(attempt)) => attempt.game.take_back(),
            (Mode::Play, ..) => self.play.game.take_back(),
            _ => Ok(()),
        }
    }

    /// Takes the position on show to the editor. The game stays as it is.
    pub fn edit_position(&mut self) -> Result<(), String> {
        let (variant, setup) = (self.variant().clone(), self.setup().clone());
        (self.mode, self.editor.reopened) = (Mode::Edit, None);
        self.editor.load(&variant, setup)
    }

    /// Takes the start of the variant on show to the editor.
    pub fn edit_start(&mut self) -> Result<(), String> {
        self.edit_position()?;
        self.editor.restart()
    }

    /// The turns of the game on show, as text.
    pub fn turns_text(&self) -> String {
        self.playing().record().write_list()
    }

    /// The game in the player, as PGN.
    pub fn pgn_text(&self) -> Result<String, String> {
        Ok(self.play.game.record().write_pgn()?)
    }

    /// Starts a game from the editor's position.
    pub fn play_from_editor(&mut self) -> Result<(), String> {
        let record = Record::new(self.editor.variant().clone(), self.editor.playable()?)?;
        self.mode = Mode::Play;
        self.begin(record)
    }

    /// Opens the puzzle being solved in the player, with analysis on.
    pub fn analyse_puzzle(&mut self) -> Result<(), String> {
        let record = self.attempt.as_ref().ok_or("no puzzle is open")?.game.record().clone();
        (self.mode, self.play.seats, self.play.analysing) = (Mode::Play, [None; 2], true);
        self.begin(record)
    }
}
