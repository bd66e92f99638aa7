//! Reading a table's file. Opening reads all but the blocks, which are checked as they are read.

use crate::tables::damage::{Damage, DamagedTable};
use crate::tables::layout::{BLOCKS_START, IndexEntry, MAGIC, TableHeader, Trailer, VERSION};
use crate::words::units::ByteSize;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tablas_engine::Cancel;
use tablas_engine::tables::{BlockDamage, BlockSource};
use tablas_files::{FileReader, Store};

/// An open table file.
pub struct TableFile {
    path: PathBuf,
    header: TableHeader,
    size: ByteSize,
    index: Vec<IndexEntry>,
    reader: Mutex<Box<dyn FileReader>>,
}

impl TableFile {
    /// Opens a table without reading its blocks.
    pub fn open(store: &dyn Store, path: &Path) -> Result<TableFile, DamagedTable> {
        TableFile::read(store, path).map_err(|damage| DamagedTable {
            path: path.to_owned(),
            damage,
        })
    }

    fn read(store: &dyn Store, path: &Path) -> Result<TableFile, Damage> {
        let mut reader: Box<dyn FileReader> = store.open(path)?;
        check_beginning(&mut *reader)?;

        let trailer_start: u64 = reader.seek(SeekFrom::End(-(Trailer::BYTES as i64)))?;
        let trailer = Trailer::read(&read_array(&mut *reader)?);
        let length: u64 = u64::from(trailer.index_length) + u64::from(trailer.header_length);
        let blocks_end: u64 = trailer_start.checked_sub(length).ok_or(Damage::CutShort)?;
        let contents: Vec<u8> = read_at(&mut *reader, blocks_end, length)?;
        if crc32fast::hash(&contents) != trailer.checksum {
            return Err(Damage::CutShort);
        }

        let (index, header) = contents.split_at(trailer.index_length as usize);
        let (entries, _) = index.as_chunks();
        let index: Vec<IndexEntry> = entries.iter().map(IndexEntry::read).collect();
        if index.last().is_none_or(|last| last.end != blocks_end) {
            return Err(Damage::CutShort);
        }
        Ok(TableFile {
            path: path.to_owned(),
            header: serde_json::from_slice(header).map_err(|_| Damage::CutShort)?,
            size: ByteSize(trailer_start + Trailer::BYTES as u64),
            index,
            reader: Mutex::new(reader),
        })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it holds.
    pub fn header(&self) -> &TableHeader {
        &self.header
    }

    /// Its size.
    pub fn size(&self) -> ByteSize {
        self.size
    }

    /// Reads every block, to find damage anywhere; or those before it is cancelled.
    pub fn verify(&self, cancel: &Cancel) -> Result<(), DamagedTable> {
        for number in (0..self.block_count()).take_while(|_| !cancel.is_cancelled()) {
            self.read_block(number).map_err(|damage| self.damaged(damage.into()))?;
        }
        Ok(())
    }

    pub(crate) fn damaged(&self, damage: Damage) -> DamagedTable {
        DamagedTable {
            path: self.path.clone(),
            damage,
        }
    }

    fn sound_block(&self, number: usize) -> Option<Vec<u8>> {
        let entry: &IndexEntry = self.index.get(number)?;
        let start: u64 = match number.checked_sub(1) {
            Some(previous) => self.index[previous].end,
            None => BLOCKS_START,
        };
        let length: u64 = entry.end.checked_sub(start)?;
        let block: Vec<u8> = read_at(&mut **self.reader.lock().ok()?, start, length).ok()?;
        (crc32fast::hash(&block) == entry.checksum).then_some(block)
    }
}

impl BlockSource for TableFile {
    fn block_count(&self) -> u32 {
        self.index.len() as u32
    }

    fn read_block(&self, number: u32) -> Result<Vec<u8>, BlockDamage> {
        self.sound_block(number as usize)
            .ok_or(BlockDamage::Unreadable { block: number })
    }
}

fn check_beginning(reader: &mut dyn FileReader) -> Result<(), Damage> {
    if read_array(reader)? != *MAGIC {
        return Err(Damage::NotATable);
    }
    match u32::from_le_bytes(read_array(reader)?) {
        VERSION => Ok(()),
        found => Err(Damage::OtherVersion { found, known: VERSION }),
    }
}

fn read_array<const LENGTH: usize>(reader: &mut dyn FileReader) -> io::Result<[u8; LENGTH]> {
    let mut bytes: [u8; LENGTH] = [0; LENGTH];
    reader.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// No memory is set aside for `length`, which may come from a damaged file.
fn read_at(reader: &mut dyn FileReader, offset: u64, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    reader.seek(SeekFrom::Start(offset))?;
    reader.take(length).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == length {
        Ok(bytes)
    } else {
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}
