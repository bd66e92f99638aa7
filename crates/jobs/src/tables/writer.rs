//! Writing a table's file, which gets its name only once it is whole.

use crate::tables::layout::{BLOCKS_START, IndexEntry, MAGIC, TableHeader, Trailer, VERSION};
use std::io::{self, Write};
use std::path::Path;
use tablas_files::{FileStream, Store, StoreError};

/// A table being written. Dropping it leaves nothing behind.
pub(crate) struct TableWriter {
    stream: Box<dyn FileStream>,
    index: Vec<u8>,
    end: u64,
}

impl TableWriter {
    pub fn create(store: &dyn Store, path: &Path) -> Result<TableWriter, StoreError> {
        let mut stream: Box<dyn FileStream> = store.stream(path)?;
        stream.write_all(MAGIC)?;
        stream.write_all(&VERSION.to_le_bytes())?;
        Ok(TableWriter {
            stream,
            index: Vec::new(),
            end: BLOCKS_START,
        })
    }

    pub fn add_block(&mut self, block: &[u8]) -> Result<(), StoreError> {
        self.end += block.len() as u64;
        let entry = IndexEntry {
            end: self.end,
            checksum: crc32fast::hash(block),
        };
        entry.write(&mut self.index);
        Ok(self.stream.write_all(block)?)
    }

    pub fn finish(mut self, header: &TableHeader) -> Result<(), StoreError> {
        let header: Vec<u8> = serde_json::to_vec(header).map_err(io::Error::from)?;
        let mut tail: Vec<u8> = [self.index.as_slice(), &header].concat();
        let trailer = Trailer {
            index_length: self.index.len() as u32,
            header_length: header.len() as u32,
            checksum: crc32fast::hash(&tail),
        };
        trailer.write(&mut tail);

        self.stream.write_all(&tail)?;
        self.stream.finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tables::damage::Damage;
    use crate::tables::file::TableFile;
    use std::sync::Arc;
    use tablas_engine::Cancel;
    use tablas_engine::tables::BlockSource;
    use tablas_files::Memory;

    const BLOCKS: [&[u8]; 3] = [b"first", b"", b"third"];

    fn store_with_table(path: &Path) -> Arc<dyn Store> {
        let store: Arc<dyn Store> = Memory::new().shared();
        let mut writer: TableWriter = TableWriter::create(&*store, path).unwrap();
        for block in BLOCKS {
            writer.add_block(block).unwrap();
        }
        let header = TableHeader {
            key: "rules".to_owned(),
            name: "Small".to_owned(),
            totals: tablas_rules::Totals::default(),
            seconds: 0.0,
        };
        writer.finish(&header).unwrap();
        store
    }

    #[test]
    fn what_is_written_is_read() {
        let path = Path::new("tables/small.table");
        let file: TableFile = TableFile::open(&*store_with_table(path), path).unwrap();
        let blocks: Vec<Vec<u8>> = (0..file.block_count())
            .map(|number| file.read_block(number).unwrap())
            .collect();
        assert_eq!(blocks, BLOCKS);
        assert_eq!(file.header().name, "Small");
    }

    #[test]
    fn every_changed_byte_and_every_cut_is_noticed() {
        let path = Path::new("tables/small.table");
        let store: Arc<dyn Store> = store_with_table(path);
        let sound: Vec<u8> = store.read(path, 1).unwrap();
        let damage_in = |bytes: &[u8]| {
            store.save(path, bytes).unwrap();
            let verified = TableFile::open(&*store, path).and_then(|file| file.verify(&Cancel::default()));
            verified.err().map(|damaged| damaged.damage)
        };

        assert_eq!(damage_in(&sound), None);
        for at in 0..sound.len() {
            let mut changed: Vec<u8> = sound.clone();
            changed[at] ^= 1;
            assert_ne!(damage_in(&changed), None, "byte {at}");
            assert_eq!(damage_in(&sound[..at]), Some(Damage::CutShort), "cut at {at}");
        }
    }
}
