//! Opening a link. It runs in a chore.

use super::arrival::Arrival;
use super::received::{file_for, listed_twin_of, variant_file_for};
use crate::error::AppError;
use crate::goto::Goto;
use std::path::PathBuf;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_files::{ProblemList, Source, decode_text, stem_of};
use tablas_record::{Document, LinkError, PuzzleSet, Record, ShareLink};
use tablas_text::Translated;

/// `name` stands for a file's name in what is said of faults. Only what is sound is taken in.
pub(super) fn open_link(text: &str, name: &str, catalog: &Catalog) -> Result<Arrival, AppError> {
    let source: Source = decode_text(name, &ShareLink::unpack(text)?)?;
    match Document::of(&source)? {
        Document::Game => Arrival::of_game_text(&source, None, catalog),
        Document::Variant => open_variant(&source, catalog),
        Document::Puzzles => open_puzzles(&source, catalog),
        Document::Lesson | Document::Transcript => Err(LinkError::NotOurs.into()),
    }
}

fn open_variant(source: &Source, catalog: &Catalog) -> Result<Arrival, AppError> {
    let sent: Arc<Variant> = catalog.resolve_text("link", source).into_result()?;
    if let Some(twin) = listed_twin_of(&sent, catalog) {
        return Ok(Arrival::of(Goto::Play(Record::at_start(&twin)?)));
    }
    let name: &Translated<String> = sent.name();
    let path: PathBuf = variant_file_for(&source.text, name.original(), catalog)?;
    let variant = Arc::new(sent.renamed(stem_of(&path), name.clone()));
    Ok(Arrival::of(Goto::PlayVariantFile(path, variant)))
}

fn open_puzzles(source: &Source, catalog: &Catalog) -> Result<Arrival, AppError> {
    let set = PuzzleSet::read(catalog, source)?;
    if set.puzzles().next().is_none() {
        let problems: ProblemList = set.problems().into();
        return Err(if problems.is_empty() {
            AppError::NoSuchPuzzle
        } else {
            problems.into()
        });
    }
    let folder: PathBuf = catalog.folders().puzzles();
    let path: PathBuf = file_for(&source.text, set.title().original(), &folder, &**catalog.store())?;
    Ok(Arrival::of(Goto::SolveSet(path)))
}
