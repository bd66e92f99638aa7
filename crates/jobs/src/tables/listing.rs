//! The tables that have been built.

use crate::error::JobError;
use crate::scope::Scope;
use crate::tables::damage::DamagedTable;
use crate::tables::file::TableFile;
use crate::tables::layout::EXTENSION;
use crate::words::units::ByteSize;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// Asks for a table's file to be deleted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeleteTableRequest {
    /// The name of a file in the tables folder. Any folder in front of it is ignored.
    pub name: PathBuf,
}

/// The tables that there are.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TableList {
    /// The sound ones and the damaged ones, by their paths.
    pub tables: Vec<(PathBuf, Result<ListedTable, DamagedTable>)>,
    /// The file that has just been deleted, if one has.
    pub deleted: Option<PathBuf>,
}

/// What a table's file says of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedTable {
    /// The variant that it was built from.
    pub name: String,
    /// The rules that it holds for.
    pub rules: String,
    /// The size of the file.
    pub size: ByteSize,
}

impl DeleteTableRequest {
    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<TableList, JobError> {
        let mut paths = table_paths(scope).into_iter();
        let Some(path) = paths.find(|path| path.file_name() == self.name.file_name()) else {
            return Err(JobError::UnknownTable { name: self.name });
        };
        if let Err(reason) = scope.store().remove(&path) {
            return Err(JobError::TableNotDeleted { path, reason });
        }
        Ok(TableList {
            deleted: Some(path),
            ..list_tables(scope)
        })
    }
}

pub(crate) fn list_tables(scope: &Scope<'_>) -> TableList {
    let mut list = TableList::default();
    for path in table_paths(scope) {
        let listed = TableFile::open(scope.store(), &path).map(|file| ListedTable {
            name: file.header().name.clone(),
            rules: file.header().key.clone(),
            size: file.size(),
        });
        list.tables.push((path, listed));
    }
    list
}

fn table_paths(scope: &Scope<'_>) -> Vec<PathBuf> {
    scope.store().files_in(&scope.catalog().folders().tables(), EXTENSION)
}
