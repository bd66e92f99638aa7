//! A variant being written. Its text is the one truth; the form and the board follow from it.

use crate::hand::stamp;
use crate::playing::Playing;
use std::path::{Path, PathBuf};
use tablas_catalog::{Catalog, MOST_MEGABYTES, Resolved, edit};
use tablas_files::{Fingerprint, MEGABYTE, Problem, Source, save, save_new};
use tablas_rules::{OptionValue, Site, Step};

/// A variant's file in the making.
pub struct Author {
    /// The id that it has, or will be saved under.
    pub id: String,
    /// Its file, once it has one.
    pub path: Option<PathBuf>,
    /// What the text makes.
    pub resolved: Resolved,
    /// A game under the last rules that were sound.
    pub preview: Option<Playing>,
    pub(crate) stamp: u64,
    text: String,
    /// The text as it was begun, opened or last saved.
    pub(crate) original: String,
    /// Whether its file has gone, so that this may be the last copy.
    is_orphaned: bool,
}

/// A file's text, with stand-ins for what is not UTF-8, so that even such a file can be mended here.
fn read(path: &Path) -> Result<String, String> {
    Source::read(path, MOST_MEGABYTES)
        .map(|source| source.text.to_string())
        .or_else(|problem: Problem| {
            let lossy = problem.line().and_then(|_| std::fs::read(path).ok());
            lossy
                .map(|bytes| Source::new("", &String::from_utf8_lossy(&bytes)).text.to_string())
                .ok_or(problem.to_string())
        })
}

impl Author {
    pub(crate) fn new(catalog: &Catalog, id: String, path: Option<PathBuf>, text: String) -> Result<Author, String> {
        let resolved = Resolved::unread();
        let mut author = Author {
            id,
            path,
            resolved,
            preview: None,
            stamp: 0,
            original: text.clone(),
            text,
            is_orphaned: false,
        };
        author.resolve(catalog).map(|()| author)
    }

    pub(crate) fn open(catalog: &Catalog, path: &Path) -> Result<Author, String> {
        Author::new(
            catalog,
            path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            Some(path.to_owned()),
            read(path)?,
        )
    }

    /// The TOML.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it has changes that are in no file.
    pub fn is_changed(&self) -> bool {
        self.text != self.original || self.is_orphaned
    }

    /// Replaces the TOML.
    pub fn retype(&mut self, catalog: &Catalog, text: String) -> Result<(), String> {
        if text.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(format!(
                "the text would be too long; the limit for a variant is {MOST_MEGABYTES} MB"
            ));
        }
        self.text = text;
        self.resolve(catalog)
    }

    /// Sets the key at a dotted path, or removes it.
    pub fn set(&mut self, catalog: &Catalog, path: &str, value: Option<OptionValue>) -> Result<(), String> {
        self.retype(catalog, edit(&self.text, path, value.as_ref())?)
    }

    fn resolve(&mut self, catalog: &Catalog) -> Result<(), String> {
        let name = format!("{}.toml", self.id);
        let path = self
            .path
            .clone()
            .unwrap_or_else(|| catalog.folders().variants().join(&name));
        (self.resolved, self.stamp) = (catalog.resolve_source(&path, &Source::new(&name, &self.text)), stamp());
        match (self.resolved.result(), &mut self.preview) {
            (Ok(variant), Some(preview)) if preview.variant() == variant => {}
            (Ok(variant), Some(preview)) if preview.variant().plays_like(variant) => {
                preview.change(|record| Ok(record.restyle(variant)?))?
            }
            (Ok(variant), preview) => *preview = Some(Playing::begin(variant)?),
            (Err(_), _) => {}
        }
        Ok(())
    }

    /// Takes in changes made from outside: to its parents, and to its own file if nothing would be lost.
    pub(crate) fn follow_disk(&mut self, catalog: &Catalog) -> Result<(), String> {
        self.is_orphaned = self.path.as_deref().is_some_and(|path| !path.exists());
        if let Some(text) = self
            .path
            .as_deref()
            .and_then(|path| read(path).ok())
            .filter(|_| !self.is_changed())
        {
            (self.text, self.original) = (text.clone(), text);
        }
        self.resolve(catalog)
    }

    /// Its file, if that has been changed from elsewhere since it was read.
    pub(crate) fn outdated_file(&self) -> Option<&Path> {
        let is_as_read =
            |path: &Path| read(path).is_ok_and(|text| Fingerprint::of(&text) == Fingerprint::of(&self.original));
        self.path.as_deref().filter(|path| path.exists() && !is_as_read(path))
    }

    /// Writes its file, and returns the path.
    pub(crate) fn save(&mut self, catalog: &Catalog) -> Result<PathBuf, String> {
        let path: PathBuf = self.path.clone().map_or_else(|| catalog.path_for_new(&self.id), Ok)?;
        if self.path.is_none() {
            save_new(&path, &self.text)?;
        } else {
            // The stand-ins for bytes that are not UTF-8 cannot be turned back.
            if path.exists() && Source::read(&path, MOST_MEGABYTES).is_err() {
                catalog.copy_to_trash(&path)?;
            }
            save(&path, &self.text)?;
        }
        self.path = Some(path.clone());
        self.original = self.text.clone();
        self.is_orphaned = false;
        self.stamp = stamp();
        Ok(path)
    }

    /// A click on the preview.
    pub fn click(&mut self, site: Site) -> Result<(), String> {
        self.preview
            .as_mut()
            .map_or(Ok(()), |preview| preview.click(site).map(drop))
    }

    /// A step made with a button on the preview.
    pub fn step(&mut self, step: Step) -> Result<(), String> {
        self.preview
            .as_mut()
            .map_or(Ok(()), |preview| preview.step(step).map(drop))
    }

    /// Starts the preview again.
    pub fn restart(&mut self) -> Result<(), String> {
        self.preview = self
            .preview
            .as_ref()
            .map(|preview| Playing::begin(preview.variant()))
            .transpose()?;
        Ok(())
    }
}
