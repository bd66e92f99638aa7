//! Saying what a table will take, and building it.

use super::builder::TableBuilder;
use super::disk::Identity;
use super::file::{Header, Writer};
use crate::limits::{Cancel, Limits};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Instant;
use tablas_catalog::Variant;
use tablas_rules::{OptionSpec, TablePlan, TableSink};

/// A number of bytes as people say it.
pub fn in_units(bytes: u64) -> String {
    match bytes {
        ..1_000_000 => format!("{} kB", bytes.div_ceil(1_000)),
        1_000_000..1_000_000_000 => format!("{} MB", bytes.div_ceil(1_000_000)),
        _ => format!("{:.1} GB", bytes as f64 / 1e9),
    }
}

/// A table that is ready to be built.
pub struct Job {
    /// What it takes.
    pub plan: TablePlan,
    folder: PathBuf,
    path: PathBuf,
    key: String,
    name: String,
    builder: TableBuilder,
}

struct Sink<'a> {
    writer: Mutex<io::Result<Writer>>,
    cancel: &'a Cancel,
    progress: &'a (dyn Fn(f32) + Sync),
}

impl TableSink for Sink<'_> {
    fn progress(&self, done: f32) -> bool {
        (self.progress)(done);
        !self.cancel.is_cancelled()
    }

    fn block(&self, bytes: &[u8]) -> bool {
        let Ok(mut writer) = self.writer.lock() else {
            return false;
        };
        if let Ok(Err(error)) = writer.as_mut().map(|writer| writer.block(bytes)) {
            *writer = Err(error);
        }
        writer.is_ok() && !self.cancel.is_cancelled()
    }
}

impl Job {
    /// Plans the table that would serve `state`, and refuses one that will not fit this machine.
    pub fn plan(folder: &Path, variant: &Variant, state: &[u64], cancel: &Cancel) -> Result<Job, String> {
        let Identity { key, path, plugin } = Identity::of(folder, variant, state)?;
        let is_general = plugin.is_none();
        let builder = match plugin {
            Some(provider) => TableBuilder::of_provider(provider),
            None => TableBuilder::of_reachable(variant.game(), variant.start(), cancel)
                .map_err(|error| error.to_string())?,
        };
        let plan = builder.plan().clone();
        for (what, needed, free) in [
            ("memory", plan.memory, free_memory()),
            ("disk", plan.disk, free_disk(folder)),
        ] {
            if let Some(free) = free.filter(|&free| free < needed) {
                return Err(format!(
                    "this table needs {} of {what}, and only {} is free",
                    in_units(needed),
                    in_units(free)
                ));
            }
        }
        // A limit on the process itself shows in none of those figures.
        builder
            .ensure_memory()
            .map_err(|error| format!("this table cannot be built: {error}"))?;
        let changed = |spec: &OptionSpec| {
            let value = variant
                .game()
                .options()
                .0
                .get(&spec.name)
                .filter(|&value| *value != spec.default)?;
            Some(format!(", {} = {value}", spec.name))
        };
        let options: String = variant
            .game()
            .plugin()
            .manifest()
            .options
            .iter()
            .filter_map(changed)
            .collect();
        let from = if *state == *variant.start() || is_general {
            String::new()
        } else {
            format!(", from {}", variant.game().write_state(state)?)
        };
        let name = format!("{}{options}{from}", variant.name().original());
        Ok(Job {
            plan,
            folder: folder.to_owned(),
            path,
            key,
            name,
            builder,
        })
    }

    /// What it takes on so many threads, in a sentence.
    pub fn needs(&self, threads: usize) -> String {
        let TablePlan {
            positions,
            memory,
            disk,
            seconds,
            ..
        } = self.plan;
        let time = match seconds / threads as f64 {
            ..2.0 => "a second or two".to_owned(),
            seconds @ ..100.0 => format!("about {seconds:.0} seconds"),
            seconds => format!("about {:.0} minutes", seconds / 60.0),
        };
        let digits: Vec<u8> = positions.to_string().into_bytes();
        let groups: Vec<_> = digits.rchunks(3).rev().map(String::from_utf8_lossy).collect();
        format!(
            "{} positions: {} of memory, up to {} of disk, and {time}.",
            groups.join(","),
            in_units(memory),
            in_units(disk)
        )
    }

    /// Builds and saves the table, and says whether it did so before it was cancelled.
    pub fn build(self, limits: &Limits, progress: &(dyn Fn(f32) + Sync)) -> Result<bool, String> {
        let unsaved = |error: io::Error| format!("{} could not be saved: {error}", self.path.display());
        let (began, writer) = (Instant::now(), Writer::create(&self.folder).map_err(unsaved)?);
        let sink = Sink {
            writer: Mutex::new(Ok(writer)),
            cancel: &limits.cancel,
            progress,
        };
        let totals = self.builder.build(limits.threads, &sink)?;
        let writer = sink
            .writer
            .into_inner()
            .map_err(|error| error.to_string())?
            .map_err(unsaved)?;
        let Some(totals) = totals else { return Ok(false) };
        let header = Header {
            key: self.key,
            name: self.name,
            totals,
            seconds: began.elapsed().as_secs_f64(),
        };
        writer.finish(&header, &self.path).map(|()| true).map_err(unsaved)
    }
}

fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let allowed = system
        .cgroup_limits()
        .map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(allowed)).filter(|&bytes| bytes > 0)
}

/// On the disk that holds `folder`, or would once it is made.
fn free_disk(folder: &Path) -> Option<u64> {
    folder
        .ancestors()
        .find_map(|ancestor| fs4::available_space(ancestor).ok())
}
