//! A table on disk.
//!
//! `MAGIC`, the version, the blocks, the index (each block's end and checksum), the header as JSON,
//! and last the lengths of index and header and a checksum of both. Numbers are little-endian, and
//! checksums are CRC-32. Opening reads all but the blocks, which are checked as they are read.

use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tablas_rules::Totals;

const MAGIC: &[u8; 12] = b"tablas table";
const VERSION: u32 = 1;
const START: u64 = 16;

/// The bytes of an entry of the index, and of the end of the file.
const RECORD: usize = 12;

/// What a table says of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    /// The rules that it holds for.
    pub key: String,
    /// The variant that it was built from.
    pub name: String,
    /// Its positions by result.
    pub totals: Totals,
    /// How long building it took.
    pub seconds: f64,
}

/// An open table file.
pub struct TableFile {
    /// Where it is.
    pub path: PathBuf,
    /// What it holds.
    pub header: Header,
    /// Its size.
    pub bytes: u64,
    index: Vec<(u64, u32)>,
    file: Mutex<File>,
}

pub(super) fn damaged(path: &Path, why: impl std::fmt::Display) -> String {
    format!(
        "the table {} cannot be used: {why}; delete it or build it again",
        path.display()
    )
}

fn read_at(file: &mut File, offset: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(offset))?;
    file.take(length).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length {
        Ok(bytes)
    } else {
        Err(io::Error::other("it is cut short"))
    }
}

fn number(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .rev()
        .fold(0, |number, &byte| number << 8 | u64::from(byte))
}

impl TableFile {
    /// Opens a table without reading its blocks.
    pub fn open(path: &Path) -> Result<TableFile, String> {
        Self::read(path).map_err(|error| damaged(path, error))
    }

    fn read(path: &Path) -> io::Result<TableFile> {
        let mut file = File::open(path)?;
        let (bytes, start) = (file.metadata()?.len(), read_at(&mut file, 0, START)?);
        match (start.starts_with(MAGIC), number(&start[MAGIC.len()..])) {
            (false, _) => return Err(io::Error::other("it is not a table")),
            (true, version) if version != u64::from(VERSION) => {
                return Err(io::Error::other(format!(
                    "it is of version {version}, and this Tablas reads version {VERSION}"
                )));
            }
            _ => {}
        }
        let broken = || io::Error::other("it is cut short or damaged");
        let end = read_at(&mut file, bytes - RECORD as u64, RECORD as u64)?;
        let (index_length, length) = (number(&end[..4]), number(&end[..4]) + number(&end[4..8]));
        let offset = (bytes - RECORD as u64).checked_sub(length).ok_or_else(broken)?;
        let tail = read_at(&mut file, offset, length)?;
        if u64::from(crc32fast::hash(&tail)) != number(&end[8..]) {
            return Err(broken());
        }
        let (index, header) = tail.split_at(index_length as usize);
        let index: Vec<(u64, u32)> = index
            .chunks_exact(RECORD)
            .map(|entry| (number(&entry[..8]), number(&entry[8..]) as u32))
            .collect();
        if index.last().is_none_or(|&(end, _)| end != offset) {
            return Err(broken());
        }
        Ok(TableFile {
            path: path.to_owned(),
            header: serde_json::from_slice(header)?,
            bytes,
            index,
            file: Mutex::new(file),
        })
    }

    /// How many blocks it has.
    pub fn blocks(&self) -> u32 {
        self.index.len() as u32
    }

    /// One block, if its checksum holds.
    pub fn block(&self, number: u32) -> Result<Vec<u8>, String> {
        let broken = || damaged(&self.path, format!("block {number} is damaged"));
        let &(end, checksum) = self.index.get(number as usize).ok_or_else(broken)?;
        let start = number
            .checked_sub(1)
            .map_or(START, |previous| self.index[previous as usize].0);
        let read = read_at(
            &mut *self.file.lock().map_err(|_| broken())?,
            start,
            end.saturating_sub(start),
        );
        read.ok()
            .filter(|block| crc32fast::hash(block) == checksum)
            .ok_or_else(broken)
    }

    /// Reads every block, to find damage anywhere.
    pub fn verify(&self) -> Result<(), String> {
        (0..self.blocks()).try_for_each(|number| self.block(number).map(drop))
    }
}

/// A table being written, under another name until it is whole.
pub(super) struct Writer {
    file: BufWriter<tempfile::NamedTempFile>,
    index: Vec<u8>,
    end: u64,
}

impl Writer {
    pub fn create(folder: &Path) -> io::Result<Writer> {
        std::fs::create_dir_all(folder)?;
        // What a killed build left behind is no longer locked.
        for part in tablas_files::files_in(folder, "part") {
            if File::open(&part).is_ok_and(|file| file.try_lock().is_ok()) {
                std::fs::remove_file(part)?;
            }
        }
        // A plain temporary file could be read by its owner alone.
        let create = |path: &Path| File::create_new(path);
        let file = tempfile::Builder::new()
            .prefix("building-")
            .suffix(".part")
            .make_in(folder, create)?;
        // Where the file system has no locks, a part is never taken for abandoned either.
        let _ = file.as_file().try_lock();
        let mut file = BufWriter::new(file);
        file.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat())?;
        Ok(Writer {
            file,
            index: Vec::new(),
            end: START,
        })
    }

    pub fn block(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.end += bytes.len() as u64;
        self.index.extend(
            self.end
                .to_le_bytes()
                .into_iter()
                .chain(crc32fast::hash(bytes).to_le_bytes()),
        );
        self.file.write_all(bytes)
    }

    pub fn finish(mut self, header: &Header, path: &Path) -> io::Result<()> {
        let header = serde_json::to_vec(header)?;
        let tail = [&self.index[..], &header].concat();
        self.file.write_all(&tail)?;
        for number in [self.index.len() as u32, header.len() as u32, crc32fast::hash(&tail)] {
            self.file.write_all(&number.to_le_bytes())?;
        }
        let file = self.file.into_inner().map_err(io::IntoInnerError::into_error)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    }
}
