//! The one seam between the program and wherever its files are kept.

#[cfg(not(target_family = "wasm"))]
mod disk;
#[cfg(not(target_family = "wasm"))]
mod disk_saving;
#[cfg(not(target_family = "wasm"))]
mod disk_watch;
mod error;
mod interface;
mod memory;
mod memory_tree;
#[cfg(test)]
mod tests;
mod vocabulary;

#[cfg(not(target_family = "wasm"))]
pub use disk::Disk;
pub use error::{ReadError, SaveError, StoreError};
pub use interface::Store;
pub use memory::Memory;
pub use vocabulary::{
    ChangeListener, FileChange, FileInfo, FileKind, FileLock, FileReader, FileStream, FileUpdate, FolderWatch, IfExists,
};
