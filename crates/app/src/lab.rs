//! The self-play lab, which fills in as games finish.

use crate::task::{Task, drain};
use crate::{App, Mode};
use std::path::Path;
use std::sync::Arc;
use tablas_catalog::{Variant, edit};
use tablas_engine::lab::{Experiment, LabGame, Summary};
use tablas_engine::{Level, Limits};
use tablas_files::{Source, report};
use tablas_loader::Game;
use tablas_record::Situation;
use tablas_rules::{Domain, OptionValue, Value};

/// The games of one variant.
pub struct Run {
    /// What is played.
    pub experiment: Experiment,
    /// The games, in the order in which they finished.
    pub played: Vec<LabGame>,
    /// What they add up to.
    pub summary: Summary,
    proof: Option<Value>,
    /// How many games the summary holds.
    summed: usize,
}

enum News {
    Proof(Option<Value>),
    Game(LabGame),
}

/// The lab's settings and results.
pub struct Lab {
    /// Both players' level.
    pub level: u8,
    /// How many games of each variant.
    pub games: usize,
    /// Variants to run beside the current one.
    pub others: Vec<Arc<Variant>>,
    /// An option, and the values to try.
    pub sweep: Option<(String, Vec<OptionValue>)>,
    /// The results.
    pub runs: Vec<Run>,
    /// The variant that was on show when they were begun.
    measured: Option<Arc<Variant>>,
    work: Option<Task<(usize, News)>>,
}

impl Default for Lab {
    fn default() -> Lab {
        Lab {
            level: 4,
            games: 200,
            others: Vec::new(),
            sweep: None,
            runs: Vec::new(),
            measured: None,
            work: None,
        }
    }
}

impl Lab {
    /// Whether games are being played.
    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    /// The variant that the results are about, if there are any.
    pub fn measured(&self) -> Option<&Variant> {
        self.measured.as_deref()
    }

    /// The share of the games that is done.
    pub fn progress(&self) -> f32 {
        self.runs.iter().map(|run| run.summary.games).sum::<usize>() as f32
            / (self.games * self.runs.len()).max(1) as f32
    }

    /// Stops, and keeps what is done.
    pub fn stop(&self) {
        self.work.iter().for_each(Task::stop);
    }

    /// The values that a sweep of an option begins with: all of them, or four numbers around the present one.
    pub fn sweep_values(domain: &Domain, present: Option<&OptionValue>) -> Vec<OptionValue> {
        match (domain, present) {
            (&Domain::Integer { min, max }, Some(&OptionValue::Integer(now))) => {
                ((now - 1).max(min)..=max).take(4).map(OptionValue::Integer).collect()
            }
            (Domain::Choice { values }, _) => values.iter().cloned().map(OptionValue::Text).collect(),
            _ => [false, true].map(OptionValue::Flag).into(),
        }
    }

    pub(crate) fn update(&mut self) -> Result<(), String> {
        let news = drain(&mut self.work);
        let result = news.into_iter().try_for_each(|news| {
            news.map(|(index, news)| match news {
                News::Proof(proof) => self.runs[index].proof = proof,
                News::Game(game) => self.runs[index].played.push(game),
            })
        });
        // Adding up again only after every so much growth keeps the whole cost in step with the games.
        let due =
            |run: &&mut Run| run.played.len() > run.summed + if self.work.is_some() { run.summed / 50 } else { 0 };
        for run in self
            .runs
            .iter_mut()
            .filter(|run| due(run) || run.proof != run.summary.proof.map(|(_, value)| value))
        {
            (run.summary, run.summed) = (
                Summary::of(&run.summary.label, &run.experiment, run.proof, &run.played),
                run.played.len(),
            );
        }
        Ok(result?)
    }
}

impl App {
    /// `variant` with one option changed. The game's own start follows the option; an author's start stays.
    fn varied(&self, variant: &Variant, option: &str, value: &OptionValue) -> Result<Arc<Variant>, String> {
        let mut text = edit(&variant.export(), &format!("rules.{option}"), Some(value))?;
        if variant.game().validate(&variant.game().start()?)? == *variant.start() {
            text = edit(&text, "start.position", None)?;
        }
        // An option that is at its default stays there, since a default may depend on the one that is changed.
        for name in variant.game().options().0.keys().filter(|&name| name != option) {
            let mut others = variant.game().options().clone();
            others.0.remove(name);
            if Game::open(variant.game().plugin(), &others).is_ok_and(|game| game == *variant.game()) {
                text = edit(&text, &format!("rules.{name}"), None)?;
            }
        }
        let source = Source::new(&format!("{} with {option} = {value}", variant.id()), &text);
        self.catalog
            .resolve_source(Path::new(&format!("{}.toml", variant.id())), &source)
            .into_result()
            .map_err(|problems| report(&problems))
    }

    /// Starts afresh, with the variant on show and those to compare it with.
    pub fn start_lab(&mut self) -> Result<(), String> {
        let (base, mut subjects) = (self.variant().clone(), Vec::new());
        match self
            .lab
            .sweep
            .as_ref()
            .filter(|(option, _)| base.game().options().0.contains_key(option))
        {
            Some((option, values)) => {
                for value in values {
                    subjects.push((format!("{option} = {value}"), self.varied(&base, option, value)?));
                }
            }
            None => subjects.push((base.name().original().clone(), base)),
        }
        subjects.extend(
            self.lab
                .others
                .iter()
                .map(|other| (other.name().original().clone(), other.clone())),
        );
        let (level, seed, mut runs) = (Level::new(self.lab.level), self.workshop.random.u64(..), Vec::new());
        for (label, variant) in subjects {
            let experiment = Experiment {
                start: Situation::new(variant.clone(), variant.start().clone())?,
                level,
                seed,
                table: None,
            };
            runs.push(Run {
                summary: Summary::of(&label, &experiment, None, &[]),
                experiment,
                played: Vec::new(),
                proof: None,
                summed: 0,
            });
        }
        self.lab.runs = runs;
        self.lab.measured = Some(self.variant().clone());
        self.continue_lab();
        Ok(())
    }

    /// Plays the games that are still missing.
    pub fn continue_lab(&mut self) {
        let (games, runs) = (
            self.lab.games,
            self.lab
                .runs
                .iter()
                .map(|run| (run.experiment.clone(), run.played.clone())),
        );
        let mut runs: Vec<(Experiment, Vec<LabGame>)> = runs.collect();
        self.lab.work = Some(self.workshop.start(move |job| {
            for (index, (experiment, done)) in runs.iter_mut().enumerate() {
                experiment.table = job.table(experiment.start.variant(), experiment.start.state());
                if let Some(proof) = experiment.proof(&job.limits)? {
                    job.send((index, News::Proof(Some(proof))));
                }
                let limits = Limits {
                    nodes: None,
                    ..job.limits.clone()
                };
                experiment.run(games, done, &limits, &|game| job.send((index, News::Game(game))))?;
            }
            Ok(())
        }));
    }

    /// Opens one of the lab's games in the player.
    pub fn open_lab_game(&mut self, run: usize, game: usize) -> Result<(), String> {
        let run = self.lab.runs.get(run).ok_or("there is no such run")?;
        let record = run
            .experiment
            .record(run.played.get(game).ok_or("there is no such game")?)?;
        self.mode = Mode::Play;
        self.begin(record)
    }
}
