//! What the lab is to measure.

use std::ops::RangeInclusive;
use std::sync::Arc;
use tablas_catalog::Variant;
use tablas_engine::Level;
use tablas_jobs::{LabRequest, Sweep};
use tablas_loader::GameSetting;
use tablas_rules::{Domain, OptionValue};

/// The most numbers that a sweep takes in the window, where each has a column.
const LONGEST_SWEEP: i64 = 12;

/// The lab's controls.
#[derive(Debug)]
pub struct LabSettings {
    level: Level,
    games: usize,
    others: Vec<Arc<Variant>>,
    sweep: Option<Sweep>,
}

impl Default for LabSettings {
    fn default() -> LabSettings {
        LabSettings {
            level: Level::new(LabRequest::USUAL_LEVEL),
            games: LabRequest::USUAL_GAMES,
            others: Vec::new(),
            sweep: None,
        }
    }
}

impl LabSettings {
    /// The numbers of games that may be asked for.
    pub const GAMES: RangeInclusive<usize> = 4..=100_000;

    /// Both players' level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// How many games each variant gets.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The variants to run beside the one on show.
    pub fn others(&self) -> &[Arc<Variant>] {
        &self.others
    }

    /// The option of `variant` that is swept.
    pub fn swept_option(&self, variant: &Variant) -> Option<GameSetting> {
        option_of(variant, &self.sweep.as_ref()?.option)
    }

    /// The first and the last value of a sweep over numbers.
    pub fn swept_range(&self) -> Option<RangeInclusive<i64>> {
        let values: &[OptionValue] = &self.sweep.as_ref()?.values;
        match (values.first()?, values.last()?) {
            (&OptionValue::Integer(first), &OptionValue::Integer(last)) => Some(first..=last),
            _ => None,
        }
    }

    /// The sweep, if `variant` has its option.
    pub(super) fn sweep_for(&self, variant: &Variant) -> Option<Sweep> {
        self.swept_option(variant)?;
        self.sweep.clone()
    }

    pub(super) fn set_level(&mut self, level: u8) {
        self.level = Level::new(level);
    }

    pub(super) fn set_games(&mut self, games: usize) {
        self.games = games.clamp(*LabSettings::GAMES.start(), *LabSettings::GAMES.end());
    }

    pub(super) fn compare_with(&mut self, other: Arc<Variant>) {
        self.others.push(other);
    }

    pub(super) fn leave_out(&mut self, index: usize) {
        if index < self.others.len() {
            self.others.remove(index);
        }
    }

    pub(super) fn set_sweep(&mut self, variant: &Variant, name: Option<&str>) {
        let option: Option<GameSetting> = name.and_then(|name| option_of(variant, name));
        self.sweep = option.map(|option| Sweep::usual(&option.key, &option.domain, Some(&option.value)));
    }

    pub(super) fn set_sweep_range(&mut self, variant: &Variant, first: i64, last: i64) {
        let domain: Option<Domain> = self.swept_option(variant).map(|option| option.domain);
        if let (Some(Domain::Integer { min, max }), Some(sweep)) = (domain, &mut self.sweep) {
            let first: i64 = first.clamp(min, max);
            let last: i64 = last.clamp(first, max.min(first.saturating_add(LONGEST_SWEEP - 1)));
            sweep.values = (first..=last).map(OptionValue::Integer).collect();
        }
    }
}

fn option_of(variant: &Variant, key: &str) -> Option<GameSetting> {
    variant.game().settings().into_iter().find(|setting| setting.key == key)
}
