//! The one seam between the program and wherever its files are kept.

mod disk;
mod disk_saving;
mod disk_watch;
mod error;
mod interface;
mod memory;
mod memory_tree;
#[cfg(test)]
mod tests;
mod vocabulary;

pub use disk::Disk;
pub use error::{ReadError, SaveError, StoreError};
pub use interface::Store;
pub use memory::Memory;
pub use vocabulary::{
    ChangeListener, FileChange, FileInfo, FileKind, FileLock, FileReader, FileStream, FolderWatch, IfExists,
};
