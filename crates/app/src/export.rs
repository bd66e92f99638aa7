//! Files for other people and programs, made off the window's thread.

use crate::task::Job;
use crate::{App, Mode};
use std::path::PathBuf;
use tablas_catalog::MOST_MEGABYTES;
use tablas_diagram::{Arrow, Caption, Format, Marks, Paper, View, figure, worksheet};
use tablas_engine::lab;
use tablas_engine::puzzles::{self, PRINT_PROOF_TIME};
use tablas_files::{MEGABYTE, check_writable, is_same_file, report};

/// What can be exported.
#[derive(Clone, Debug, PartialEq)]
pub enum Export {
    /// The position on show, with this title, as SVG, PNG or PDF.
    Diagram(View, String),
    /// The puzzle set on show, as PDF.
    Worksheet(Paper),
    /// The variant on show, as one self-contained file.
    Variant,
    /// The game in the player, as PGN.
    Pgn,
    /// The lab's games as CSV, or its figures as JSON.
    Lab,
}

type Making = Box<dyn FnOnce(&Job<String>) -> Result<Vec<u8>, String> + Send>;

impl App {
    /// The files that an export is made from, and must not replace.
    fn sources(&self, what: &Export) -> Vec<PathBuf> {
        match what {
            Export::Worksheet(_) => Vec::from_iter(
                self.library
                    .sets
                    .get(self.library.shown)
                    .and_then(|set| set.path.clone()),
            ),
            Export::Variant => self
                .author
                .iter()
                .flat_map(|author| author.resolved.files().to_vec())
                .collect(),
            Export::Diagram(..) | Export::Pgn | Export::Lab => Vec::from_iter(self.play.file().map(PathBuf::from)),
        }
    }

    /// Writes `what` to `path`, whose extension picks the format.
    pub fn export(&mut self, what: &Export, path: PathBuf) -> Result<(), String> {
        let variant = self.variant().clone();
        if self.sources(what).iter().any(|source| is_same_file(source, &path)) {
            return Err(format!(
                "{} is what this is made from; choose another file",
                path.display()
            ));
        }
        check_writable(&path)?;
        let make: Making = match what.clone() {
            Export::Diagram(view, title) => {
                let (format, setup) = (Format::of(&path)?, self.setup().clone());
                let drawn = self
                    .play
                    .drawn
                    .iter()
                    .filter(|_| self.mode == Mode::Play)
                    .map(|&motion| Arrow { motion, weight: 1.0 });
                let marks = Marks {
                    overlay: variant.game().overlay(&setup, None)?,
                    arrows: drawn.collect(),
                    ..Marks::default()
                };
                let caption = Caption::of(&variant, &setup, self.outcome(), &title, tablas_text::Language::ENGLISH);
                Box::new(move |_| {
                    format
                        .encode(&[figure(&variant, &setup, &view, &marks, &caption)])
                        .map_err(String::from)
                })
            }
            Export::Worksheet(paper) => {
                let listed = self
                    .library
                    .sets
                    .get(self.library.shown)
                    .and_then(|listed| listed.set.as_deref());
                let (format, mut set) = (Format::of(&path)?, listed.ok_or("there is no set to print")?.clone());
                format.holds_pages()?;
                Box::new(move |job| {
                    let table = set
                        .puzzles()
                        .next()
                        .and_then(|(_, first)| job.table(set.variant(), &first.state));
                    let count: usize = set.slots().len();
                    let progress = |index: usize| job.send(format!("Proving puzzle {} of {count}…", index + 1));
                    let unproven = puzzles::prove_for_print(&mut set, table, &job.limits, PRINT_PROOF_TIME, &progress)?;
                    if !unproven.is_empty() {
                        let numbers: Vec<String> = unproven.iter().map(|index| (index + 1).to_string()).collect();
                        job.warn(format!(
                            "not proven in time, and marked so on the sheet: puzzle {}",
                            numbers.join(", ")
                        ));
                    }
                    format
                        .encode(&worksheet(&set, &unproven, paper, tablas_text::Language::ENGLISH)?)
                        .map_err(String::from)
                })
            }
            Export::Variant => {
                let drafted = self
                    .author
                    .as_ref()
                    .filter(|_| self.mode == Mode::Author)
                    .map(|author| author.resolved.result().clone());
                let variant = drafted.unwrap_or(Ok(variant)).map_err(|problems| report(&problems))?;
                let text: String = variant.export();
                if text.len() > MOST_MEGABYTES * MEGABYTE {
                    return Err(format!(
                        "the file would be too large to open again; the limit is {MOST_MEGABYTES} MB"
                    ));
                }
                Box::new(move |_| Ok(text.into_bytes()))
            }
            Export::Pgn => {
                let text: String = self.pgn_text()?;
                Box::new(move |_| Ok(text.into_bytes()))
            }
            Export::Lab => {
                let runs = &self.lab.runs;
                let bytes = match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
                    "csv" => lab::games_csv(runs.iter().map(|run| (&*run.summary.label, &run.played[..])))?,
                    "json" => {
                        let reports = runs
                            .iter()
                            .map(|run| lab::json(&run.summary, run.experiment.start.game().board()));
                        format!("{:#}\n", reports.collect::<serde_json::Value>()).into_bytes()
                    }
                    _ => return Err(format!("{} must end in .csv or .json", path.display())),
                };
                Box::new(move |_| Ok(bytes))
            }
        };
        self.tell(format!("Writing {}…", path.display()));
        self.chores.push(self.workshop.attempt(move |job| {
            tablas_files::save(&path, make(job)?)?;
            Ok(format!("Wrote {}", path.display()))
        }));
        Ok(())
    }
}
