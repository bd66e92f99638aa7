//! The lab as a job.

use crate::effort::Effort;
use crate::error::JobError;
use crate::event::{Event, LabEvent, Progress};
use crate::lab::game::LabGame;
use crate::lab::run::LabRun;
use crate::lab::self_play::LabPlayer;
use crate::lab::subject::Subject;
use crate::lab::sweep::Sweep;
use crate::scope::Scope;
use serde::{Deserialize, Serialize};
use tablas_engine::{Level, Limits};

/// Asks for games of the computer against itself.
///
/// To go on with runs that were stopped, ask again with their [`LabRun::subject`]s, no sweep, and the same level and seed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LabRequest {
    /// The variants to measure.
    pub subjects: Vec<Subject>,
    /// Turns each subject that has its option into one run for each value.
    pub sweep: Option<Sweep>,
    /// Both players' level.
    #[serde(with = "crate::wire::level")]
    pub level: Level,
    /// How many games each run is to have in all.
    pub games: usize,
    /// Its nodes limit the proof of each start. With its seed and its number, a game is always the same.
    pub effort: Effort,
}

/// What the lab has played.
#[derive(Clone, Debug)]
pub struct LabReport {
    /// Every run, those that it did not come to as well.
    pub runs: Vec<LabRun>,
    /// How many of them it came to.
    pub begun: usize,
    /// Whether it was stopped.
    pub stopped: bool,
}

impl LabRequest {
    /// The level, where nobody has chosen one.
    pub const USUAL_LEVEL: u8 = 4;

    /// The games of each run, where nobody has chosen a number.
    pub const USUAL_GAMES: usize = 200;

    pub(crate) fn run(self, scope: &Scope<'_>) -> Result<LabReport, JobError> {
        let mut runs: Vec<LabRun> = self.plan(scope)?;
        scope.send(Event::Lab(LabEvent::Planned(runs.clone())));

        let limits: Limits = scope.limits(self.effort);
        let mut begun: usize = 0;
        for (index, run) in runs.iter_mut().enumerate() {
            begun += 1;
            self.play(scope, index, run, &limits)?;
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

    /// Every run, so that one that cannot be played is refused before any work.
    fn plan(&self, scope: &Scope<'_>) -> Result<Vec<LabRun>, JobError> {
        let mut runs: Vec<LabRun> = Vec::new();
        for subject in &self.subjects {
            let tried: Vec<Subject> = match &self.sweep {
                Some(sweep) => sweep.apply(scope.catalog(), subject)?,
                None => vec![subject.clone()],
            };
            for subject in tried {
                runs.push(LabRun::new(scope.catalog(), subject, self.level)?);
            }
        }
        Ok(runs)
    }

    fn play(&self, scope: &Scope<'_>, index: usize, run: &mut LabRun, limits: &Limits) -> Result<(), JobError> {
        let start = run.start().situation();
        let player = LabPlayer {
            table: scope.table_for(&start)?,
            start,
            level: self.level,
            limits,
        };

        if run.proof().is_none()
            && let Some(value) = player.prove_start()?
        {
            run.set_proof(value);
            scope.send(Event::Lab(LabEvent::Proven { run: index, value }));
        }

        let tell = |game: &LabGame| {
            scope.progress(Progress::Playing {
                number: game.number + 1,
                count: self.games,
            });
            scope.send(Event::Lab(LabEvent::Played {
                run: index,
                game: game.clone(),
            }));
        };
        for game in player.play_missing(self.games, run.played(), &tell)? {
            run.add(game);
        }
        Ok(())
    }
}
