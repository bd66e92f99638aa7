//! The file that a run is kept in. Each line is JSON: a heading, then the start with its rules, then a game each.

use crate::error::JobError;
use crate::lab::game::LabGame;
use crate::lab::log::{Maker, RunKey, RunLog};
use crate::lab::run::LabRun;
use crate::lab::subject::Subject;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use tablas_catalog::Catalog;
use tablas_files::{ReadError, Source, decode_text};
use tablas_record::{read_game, write_game};
use tablas_rules::Value;
use tablas_text::{Language, Message, Say, Translated};

const EXTENSION: &str = "jsonl";
const FORMAT: u32 = 1;

/// The size of the largest file that is written or read.
pub(crate) const MOST_MEGABYTES: usize = 256;

/// No heading is longer, in bytes, since a variant's name is not, and its options are few.
const LONGEST_HEADING: usize = 64 * 1024;

/// No run has so many games, and no game so many legal turns.
const BEYOND_ANY_COUNT: u64 = 1 << 30;

type ByLanguageTag = BTreeMap<String, String>;

/// All that a list of runs shows of one. It is the first line of its file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RunHeading {
    format: u32,
    /// Its number, its seed and its level.
    #[serde(flatten)]
    pub key: RunKey,
    /// What played it.
    #[serde(flatten)]
    pub maker: Maker,
    /// How many games between equals it has.
    pub games: usize,
    /// How many it was last asked to have.
    wanted: usize,
    /// These two are in every language, so that a list need not open the rules.
    titles: ByLanguageTag,
    rules: ByLanguageTag,
}

/// The second line.
#[derive(Serialize, Deserialize)]
struct StartLine {
    /// A saved game, which holds the rules in full.
    start: String,
    name: Option<String>,
    setting: Option<String>,
    #[serde(with = "crate::wire::proof")]
    proof: Option<Value>,
}

/// As much of a heading as every format has.
#[derive(Deserialize)]
struct FormatMark {
    format: u32,
}

impl RunHeading {
    /// The heading of a run as it is now.
    pub fn of(run: &LabRun) -> RunHeading {
        RunHeading {
            format: FORMAT,
            key: run.key(),
            maker: run.maker().clone(),
            games: run.games(),
            wanted: run.wanted(),
            titles: in_every_language(&run.title()),
            rules: in_every_language(run.rules_in_brief()),
        }
    }

    /// The heading of the file at `path`, of which no more is read.
    pub fn read(catalog: &Catalog, path: &Path) -> Result<RunHeading, JobError> {
        let unreadable = |reason| ReadError::Unreadable {
            path: path.to_owned(),
            reason,
        };
        let beginning: Vec<u8> = catalog
            .store()
            .read_beginning(path, LONGEST_HEADING)
            .map_err(unreadable)?;
        let line: &[u8] = beginning.split(|&byte| byte == b'\n').next().unwrap_or_default();
        RunHeading::parse(path, &decode_text(&path.display().to_string(), line)?.text)
    }

    fn parse(path: &Path, line: &str) -> Result<RunHeading, JobError> {
        let FormatMark { format } = parse_line(path, 1, line)?;
        if format > FORMAT {
            return Err(JobError::RunTooNew { path: path.to_owned() });
        }
        parse_line(path, 1, line)
    }

    /// What was played, in a few words.
    pub fn title(&self) -> Message {
        in_readers_language(&self.titles)
    }

    /// What sets its rules apart from the game's usual ones. It may be empty.
    pub fn rules_in_brief(&self) -> Message {
        in_readers_language(&self.rules)
    }
}

fn in_every_language(words: &Message) -> ByLanguageTag {
    Language::all()
        .map(|language| (language.tag().to_owned(), language.say(words)))
        .collect()
}

fn in_readers_language(texts: &ByLanguageTag) -> Message {
    let english: Option<&String> = texts.get(Language::ENGLISH.tag());
    let mut words: Translated<String> = Translated::new(english.cloned().unwrap_or_default());
    for (tag, translation) in texts {
        words.translate(tag, translation.clone());
    }
    words.message()
}

/// The files in `folder` that may hold runs.
pub fn run_files(catalog: &Catalog, folder: &Path) -> Vec<PathBuf> {
    catalog.store().files_in(folder, EXTENSION)
}

/// Where a new run is kept. Its seed is in the name, since two windows may give out one number at the same moment.
pub(crate) fn file_for(catalog: &Catalog, key: RunKey) -> PathBuf {
    let name: String = format!(
        "{}-level-{}-seed-{}.{EXTENSION}",
        key.number,
        key.level.number(),
        key.seed
    );
    catalog.folders().lab().join(name)
}

/// The run that is kept at `path`.
pub fn read_run(catalog: &Catalog, path: &Path) -> Result<LabRun, JobError> {
    let source: Source = catalog.store().read_source(path, MOST_MEGABYTES)?;
    let mut lines = source.text.lines();
    let heading: RunHeading = RunHeading::parse(path, lines.next().unwrap_or(""))?;
    let start: StartLine = parse_line(path, 2, lines.next().unwrap_or(""))?;

    // The figures stand even if the rules have had a revision since, which is all that can be wrong with the start.
    let (record, _) = read_game(catalog, &Source::new(&source.name, &start.start))?;
    let mut subject = Subject::new(record);
    subject.name = start.name;
    subject.setting = start.setting;

    let mut log = RunLog::begin(subject, heading.key, heading.maker, Some(path.to_owned()));
    log.wanted = heading.wanted;
    log.proof = start.proof;
    for (number, line) in (3..).zip(lines).filter(|(_, line)| !line.trim().is_empty()) {
        let game: LabGame = parse_line(path, number, line)?;
        if game.choices.max(game.number as u64) >= BEYOND_ANY_COUNT {
            return Err(damaged(path, number));
        }
        log.played.push(game);
    }
    LabRun::open(catalog, log)
}

pub(super) fn start_line(run: &LabRun) -> Result<String, JobError> {
    json_line(&StartLine {
        start: write_game(run.start())?,
        name: run.log().subject.name.clone(),
        setting: run.log().subject.setting.clone(),
        proof: run.proof(),
    })
}

pub(super) fn json_line(value: &impl Serialize) -> Result<String, JobError> {
    let json: String = serde_json::to_string(value).map_err(|error| JobError::RunNotWritten {
        reason: error.to_string(),
    })?;
    Ok(json + "\n")
}

fn parse_line<T: DeserializeOwned>(path: &Path, number: usize, line: &str) -> Result<T, JobError> {
    serde_json::from_str(line).map_err(|_| damaged(path, number))
}

fn damaged(path: &Path, line: usize) -> JobError {
    JobError::RunDamaged {
        path: path.to_owned(),
        line,
    }
}
