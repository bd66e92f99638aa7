//! Results, notes and refusals.

use serde_json::Value;
use std::collections::BTreeSet;
use std::io::{ErrorKind, Write};
use std::sync::Mutex;
use tablas_files::Problem;

/// Why a command did not succeed.
pub(crate) struct Refused(pub Vec<Problem>);

impl From<Vec<Problem>> for Refused {
    fn from(problems: Vec<Problem>) -> Refused {
        Refused(problems)
    }
}

impl From<tablas_files::ProblemList> for Refused {
    fn from(problems: tablas_files::ProblemList) -> Refused {
        Refused(problems.into_vec())
    }
}

macro_rules! one_problem {
    ($($error:ty => $problem:expr),*) => {$(
        impl From<$error> for Refused {
            fn from(error: $error) -> Refused {
                Refused(vec![$problem(error)])
            }
        }
    )*};
}

one_problem!(
    Problem => std::convert::identity,
    String => Problem::from,
    tablas_engine::EngineError => |error| Problem::from(String::from(error)),
    tablas_diagram::DiagramError => Problem::new,
    tablas_files::HomeError => Problem::new,
    tablas_files::SaveError => |error| Problem::from(String::from(error)),
    tablas_record::RecordError => Problem::new,
    tablas_record::WriteError => |error| Problem::from(String::from(error)),
    tablas_loader::Failure => |failure| Problem::from(String::from(failure))
);

#[derive(Clone, Copy)]
pub(crate) struct Output {
    pub json: bool,
}

impl Output {
    /// Prints the result in the form that was asked for.
    pub fn result(self, json: Value, text: impl FnOnce() -> String) -> Result<(), Refused> {
        self.print(&if self.json { json.to_string() } else { inert(&text()) })
    }

    /// A reader that has gone away, as `head` does, is no error.
    pub fn print(self, text: &str) -> Result<(), Refused> {
        match writeln!(std::io::stdout(), "{}", text.trim_end()) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(format!("the result could not be written: {error}").into())
            }
            _ => Ok(()),
        }
    }
}

/// Text from a stranger's file must not drive the terminal.
fn inert(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n', "\u{fffd}")
}

/// Writes to standard error, if that can be done.
pub(crate) fn note(text: &str) {
    let _ = writeln!(std::io::stderr(), "{}", inert(text));
}

/// Tells of something that the command goes on despite; once, however often the same file is read.
pub(crate) fn warn(problem: Problem) {
    static TOLD: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let text: String = problem.into_warning().to_string();
    if TOLD.lock().is_ok_and(|mut told| told.insert(text.clone())) {
        note(&text);
    }
}

/// Tells of the warnings, and refuses if there is anything else.
pub(crate) fn only_warnings(problems: Vec<Problem>) -> Result<(), Refused> {
    if !problems.iter().all(Problem::is_warning) {
        return Err(problems.into());
    }
    problems.into_iter().for_each(warn);
    Ok(())
}

/// Rows of cells, with each column as wide as its widest.
pub(crate) fn columns(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
    let line = |row: &Vec<String>| {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("{cell:width$}  "))
            .collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect()
}
