//! Telling what a file or a text is, and where it belongs. It runs in a chore.

use super::arrival::Arrival;
use super::importing::{Importer, Provenance, open_replay};
use super::incoming::Incoming;
use super::link::open_link;
use super::received::{file_for, variant_file_for};
use crate::autosave::{DESK_FILE, ResumedWork};
use crate::error::AppError;
use crate::goto::Goto;
use crate::invent::DraftSource;
use crate::kept::id_of_kept_draft;
use crate::mode::Mode;
use crate::play::GameFile;
use crate::tabs::Tabs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tablas_catalog::{Catalog, Resolved, Variant};
use tablas_files::{Memory, ProblemList, Source, Store, has_extension, stem_of};
use tablas_record::{Document, MOST_MEGABYTES, Record, ShareLink, Transcript, read_game};
use tablas_text::{Language, message};

/// Those of plugins, on any system.
const LIBRARY_EXTENSIONS: [&str; 3] = ["so", "dll", "dylib"];

/// As much of the tabs as decides what a file or a text means.
pub(super) struct Reader {
    mode: Mode,
    game: Arc<Record>,
    editors_variant: Arc<Variant>,
    /// Stands in for a file's name above an excerpt of pasted text.
    name_of_paste: String,
}

impl Reader {
    pub fn new(tabs: &Tabs, language: Language) -> Reader {
        Reader {
            mode: tabs.mode,
            game: tabs.play.game().shared_record(),
            editors_variant: tabs.editor.variant().clone(),
            name_of_paste: language.say(&message!("app-pasted-text")),
        }
    }

    pub fn read(&self, incoming: &Incoming, catalog: &Catalog) -> Result<Arrival, AppError> {
        match incoming {
            Incoming::File(path) => self.read_file(path, catalog),
            Incoming::Upload(name, bytes) => self.read_upload(name, bytes, catalog),
            Incoming::Kept(path) => read_kept(path, catalog),
            Incoming::Pasted(text) | Incoming::Typed(text) => self.read_text(text, catalog),
            Incoming::Transcript(transcript) => self.importer(Provenance::Opened, catalog).import(transcript),
            Incoming::Replay(replay) => open_replay(replay),
        }
    }

    fn importer<'a>(&'a self, provenance: Provenance, catalog: &'a Catalog) -> Importer<'a> {
        Importer::new(&self.game, provenance, catalog)
    }

    fn read_file(&self, path: &Path, catalog: &Catalog) -> Result<Arrival, AppError> {
        let (kind, source) = Document::read(&**catalog.store(), path)?;
        match kind {
            Document::Puzzles => Ok(Arrival::of(Goto::PuzzleSet(path.to_owned()))),
            Document::Lesson => Ok(Arrival::of(Goto::Lesson(path.to_owned()))),
            Document::Game => Arrival::of_game_text(&source, Some(GameFile::new(path, &source.text)), catalog),
            Document::Transcript => self.importer(Provenance::Opened, catalog).import_all(&source),
            Document::Variant if self.mode == Mode::Invent => Ok(mend(path)),
            Document::Variant => Ok(open_variant(path, &source, catalog)),
        }
    }

    /// It cannot be saved back, so a variant, a set or a lesson joins the user's own, and a game has no file.
    fn read_upload(&self, name: &Path, bytes: &[u8], catalog: &Catalog) -> Result<Arrival, AppError> {
        if LIBRARY_EXTENSIONS
            .iter()
            .any(|extension| has_extension(name, extension))
        {
            return Err(AppError::PluginInBrowser { name: name.to_owned() });
        }
        // It is read as a file is, with the same limit and the same complaints.
        let scratch: Arc<dyn Store> = Memory::new().shared();
        scratch.save(name, bytes)?;
        let (kind, source) = Document::read(&*scratch, name)?;

        let stem: String = stem_of(name);
        let store: &dyn Store = &**catalog.store();
        let path: PathBuf = match kind {
            _ if name.ends_with(DESK_FILE) => return resume(&source, catalog),
            Document::Game => return Arrival::of_game_text(&source, None, catalog),
            Document::Transcript => return self.importer(Provenance::Opened, catalog).import_all(&source),
            Document::Variant => variant_file_for(&source.text, &stem, catalog)?,
            Document::Puzzles => file_for(&source.text, &stem, &catalog.folders().puzzles(), store)?,
            Document::Lesson => file_for(&source.text, &stem, &catalog.folders().lessons(), store)?,
        };
        self.read_file(&path, catalog)
    }

    fn read_text(&self, text: &str, catalog: &Catalog) -> Result<Arrival, AppError> {
        if ShareLink::begins(text) {
            return open_link(text, &self.name_of_paste, catalog);
        }
        let source: Source = Source::new(&self.name_of_paste, text);
        if self.mode == Mode::Edit && (self.editors_variant.game().read_setup(text).is_ok() || !is_a_game(&source)) {
            return Ok(Arrival::of(Goto::EditText(text.trim().to_owned())));
        }
        match Document::of(&source)? {
            Document::Transcript => self.importer(Provenance::Pasted, catalog).import_all(&source),
            Document::Game => Arrival::of_game_text(&source, None, catalog),
            Document::Variant => Err(AppError::PastedVariant),
            Document::Puzzles => Err(AppError::PastedPuzzles),
            Document::Lesson => Err(AppError::PastedLesson),
        }
    }
}

/// What is taken up has no file, so that saving asks where, and overwrites neither it nor another window's work.
fn read_kept(path: &Path, catalog: &Catalog) -> Result<Arrival, AppError> {
    let source: Source = catalog.store().read_source(path, MOST_MEGABYTES)?;
    if path.ends_with(DESK_FILE) {
        return resume(&source, catalog);
    }
    if matches!(Document::of(&source), Ok(Document::Game)) {
        let (record, problems) = read_game(catalog, &source)?;
        // Another window may change its own game, so only one of the folder is sure to stay.
        if problems.is_empty() && path.starts_with(catalog.folders().kept()) {
            return Ok(Arrival::of(Goto::OpenKeptGame(record)));
        }
        return Ok(Arrival::of_game(record, problems, None));
    }
    Ok(Arrival::of(Goto::Invent(DraftSource::Kept {
        id: id_of_kept_draft(path),
        text: source.text.to_string(),
    })))
}

fn resume(source: &Source, catalog: &Catalog) -> Result<Arrival, AppError> {
    let mut losses: Vec<AppError> = Vec::new();
    let work: ResumedWork = ResumedWork::read(catalog, source, &mut losses)?;
    Ok(Arrival::of(Goto::Resume(Box::new(work))).despite(losses.pop()))
}

fn open_variant(path: &Path, source: &Source, catalog: &Catalog) -> Arrival {
    let resolved: Resolved = catalog.resolve_source(path, source);
    let mut arrival: Arrival = match resolved.variant() {
        Some(variant) => Arrival::of(Goto::PlayVariantFile(path.to_owned(), variant.clone())),
        None => mend(path),
    };
    if resolved.variant().is_some() && !resolved.warnings().is_empty() {
        arrival.trouble = Some(ProblemList::from(resolved.warnings()).into());
    }
    arrival.files = resolved.files().to_vec();
    arrival
}

fn mend(path: &Path) -> Arrival {
    Arrival::of(Goto::Invent(DraftSource::File(path.to_owned())))
}

fn is_a_game(source: &Source) -> bool {
    match Document::of(source) {
        Ok(Document::Game) => true,
        Ok(Document::Transcript) => {
            Transcript::read_all(source).is_ok_and(|games| games.iter().any(Transcript::is_whole_game))
        }
        _ => false,
    }
}
