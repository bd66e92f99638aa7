//! The lab as a job.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::{Event, LabEvent, Progress};
use crate::lab::game::LabGame;
use crate::lab::keeper::RunKeeper;
use crate::lab::log::{Maker, RunKey, RunLog};
use crate::lab::run::{LabRun, RunAddition};
use crate::lab::run_file::{RunHeading, file_for, run_files};
use crate::lab::self_play::LabPlayer;
use crate::lab::subject::Subject;
use crate::lab::sweep::Sweep;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use tablas_catalog::Catalog;
use tablas_engine::{Level, Limits};
use tablas_rules::Value;

/// Asks for games of the computer against itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabRequest {
    /// The runs to begin, or to go on with.
    pub work: LabWork,
    /// How many games each run is to have in all.
    pub games: usize,
    /// Its nodes limit the proof of each start, and its seed is that of new runs.
    pub effort: Effort,
}

/// Which runs the lab plays.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LabWork {
    /// New ones.
    Begin(Experiment),
    /// These, each with its own level and seed.
    Continue(Vec<RunLog>),
}

/// A run for each subject, at each value of the sweep and each level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Experiment {
    /// The variants to measure.
    pub subjects: Vec<Subject>,
    /// An option that they all have, and its values.
    pub sweep: Option<Sweep>,
    /// The levels, each for both players.
    pub levels: RangeInclusive<u8>,
    /// Whether the runs are saved in the user's folder for them.
    pub is_kept: bool,
}

/// What the lab has played.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabReport {
    /// Every run, those that it did not come to as well.
    pub runs: Vec<LabRun>,
    /// How many of them it came to.
    pub begun: usize,
    /// Whether it was stopped.
    pub stopped: bool,
}

/// What has come of trying to prove each start, so that no start is tried once for each level.
type ProofsTried = Vec<(RunKey, Option<Value>)>;

impl LabRequest {
    /// The level, where one is wanted and nobody has chosen it.
    pub const USUAL_LEVEL: u8 = 4;

    /// The games of each run, where nobody has chosen a number.
    pub const USUAL_GAMES: usize = 200;

    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<LabReport, JobError> {
        // Every run is planned first, so that one that cannot be played is refused before any work.
        let mut runs: Vec<LabRun> = match &self.work {
            LabWork::Begin(experiment) => experiment.plan(scope.catalog(), self.effort.seed)?,
            LabWork::Continue(logs) => reopen(scope.catalog(), logs)?,
        };
        for run in &mut runs {
            run.set_wanted(self.games);
        }
        scope.send(Event::Lab(LabEvent::Planned(runs.clone())));

        keep_the_plan(scope, &runs)?;

        let limits: Limits = scope.limits(self.effort);
        let mut tried = ProofsTried::new();
        let mut begun: usize = 0;
        for (index, run) in runs.iter_mut().enumerate() {
            begun += 1;
            let start = run.start().situation();
            let player = LabPlayer {
                table: scope.table_for(&start)?,
                start,
                level: run.key().level,
                seed: run.key().seed,
                limits: &limits,
            };
            if run.proof().is_none()
                && let Some(value) = prove_once(&player, run.key(), &mut tried)?
            {
                run.take_in(RunAddition::Proof(value));
                tell_of(RunAddition::Proof(value), index, scope);
            }
            self.play(scope, &player, index, run)?;
            if limits.interrupted() {
                break;
            }
        }
        Ok(LabReport {
            runs,
            begun,
            stopped: limits.interrupted(),
        })
    }

    fn play(&self, scope: &Scope<'_>, player: &LabPlayer<'_>, index: usize, run: &mut LabRun) -> Result<(), JobError> {
        let keeper: Option<RunKeeper> = run.file().map(|path| RunKeeper::new(run, path)).transpose()?;
        let keeper: Mutex<Option<RunKeeper>> = Mutex::new(keeper);
        let locked_keeper = || keeper.lock().unwrap_or_else(PoisonError::into_inner);

        let tell = |game: &LabGame| {
            scope.progress(Progress::Playing {
                number: game.number + 1,
                count: self.games,
            });
            tell_of(RunAddition::Game(game.clone()), index, scope);
            locked_keeper()
                .as_mut()
                .map_or(Ok(()), |keeper| keeper.note(game, scope))
        };
        let played: Result<Vec<LabGame>, JobError> = player.play_missing(self.games, run.played(), &tell);
        if let Some(keeper) = locked_keeper().as_mut() {
            keeper.save(scope);
        }
        for game in played? {
            run.take_in(RunAddition::Game(game));
        }
        Ok(())
    }
}

impl Experiment {
    /// The lowest level comes first for every variant, so that the quick runs can be compared while the slow ones wait.
    fn plan(&self, catalog: &Catalog, seed: u64) -> Result<Vec<LabRun>, JobError> {
        let last_number: u32 = if self.is_kept { last_kept_number(catalog) } else { 0 };
        let mut runs: Vec<LabRun> = Vec::new();
        for (count, subject) in (1..).zip(self.swept_subjects(catalog)?) {
            let maker = Maker::present(subject.start.open(catalog)?.variant());
            let mut sibling: Option<LabRun> = None;
            for level in self.levels.clone() {
                let key = RunKey {
                    number: last_number.saturating_add(count),
                    seed,
                    level: Level::new(level),
                };
                let file = self.is_kept.then(|| file_for(catalog, key));
                let log = RunLog::begin(subject.clone(), key, maker.clone(), file);
                let run: LabRun = match &sibling {
                    Some(sibling) => sibling.with_log(log),
                    None => LabRun::open(catalog, log)?,
                };
                runs.push(sibling.insert(run).clone());
            }
        }
        runs.sort_by_key(|run| run.key().level);
        Ok(runs)
    }

    fn swept_subjects(&self, catalog: &Catalog) -> Result<Vec<Subject>, JobError> {
        let Some(sweep) = &self.sweep else {
            return Ok(self.subjects.clone());
        };
        let mut swept: Vec<Subject> = Vec::new();
        for subject in &self.subjects {
            swept.extend(sweep.apply(catalog, subject)?);
        }
        Ok(swept)
    }
}

/// A run that has no games yet gets its file at once, so that a plan that is cut off can be continued whole.
fn keep_the_plan(scope: &Scope<'_>, runs: &[LabRun]) -> Result<(), JobError> {
    for run in runs.iter().filter(|run| run.played().is_empty()) {
        if let Some(path) = run.file() {
            RunKeeper::new(run, path)?.save_whole(scope);
        }
    }
    Ok(())
}

fn tell_of(addition: RunAddition, run: usize, scope: &Scope<'_>) {
    scope.send(Event::Lab(LabEvent::Grown { run, addition }));
}

/// A deleted run may be brought back, so its number is not given out again.
fn last_kept_number(catalog: &Catalog) -> u32 {
    let folders: [PathBuf; 2] = [catalog.folders().lab(), catalog.folders().trash()];
    let files = folders.iter().flat_map(|folder| run_files(catalog, folder));
    let headings = files.filter_map(|path| RunHeading::read(catalog, &path).ok());
    headings.map(|heading| heading.key.number).max().unwrap_or(0)
}

fn reopen(catalog: &Catalog, logs: &[RunLog]) -> Result<Vec<LabRun>, JobError> {
    let mut runs: Vec<LabRun> = Vec::new();
    for log in logs {
        let run = LabRun::open(catalog, log.clone())?;
        if !run.can_go_on() {
            return Err(JobError::RunOfOtherMaker { title: run.title() });
        }
        runs.push(run);
    }
    Ok(runs)
}

fn prove_once(player: &LabPlayer<'_>, key: RunKey, tried: &mut ProofsTried) -> Result<Option<Value>, JobError> {
    if let Some(&(_, proof)) = tried.iter().find(|(sibling, _)| sibling.is_sibling_of(key)) {
        return Ok(proof);
    }
    let proof: Option<Value> = player.prove_start()?;
    tried.push((key, proof));
    Ok(proof)
}
