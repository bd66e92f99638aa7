//! What the lab is to measure.

use std::ops::RangeInclusive;
use std::sync::Arc;
use tablas_catalog::{Catalog, Variant};
use tablas_engine::Level;
use tablas_jobs::{LabRequest, Sweep};
use tablas_loader::GameSetting;
use tablas_rules::{Domain, OptionValue};

/// The most numbers that a sweep takes in the window, where each has a column.
const LONGEST_SWEEP: i64 = 12;

/// From a beginner to a player who looks several turns ahead. Each level above takes some seven times as long again.
const USUAL_LEVELS: RangeInclusive<u8> = 1..=5;

/// The lab's controls.
#[derive(Debug)]
pub struct LabSettings {
    levels: RangeInclusive<u8>,
    games: usize,
    others: Vec<Arc<Variant>>,
    sweep: Option<Sweep>,
}

impl Default for LabSettings {
    fn default() -> LabSettings {
        LabSettings {
            levels: USUAL_LEVELS,
            games: LabRequest::USUAL_GAMES,
            others: Vec::new(),
            sweep: None,
        }
    }
}

impl LabSettings {
    /// The numbers of games that may be asked for.
    pub const GAMES: RangeInclusive<usize> = 4..=100_000;

    /// The levels that are played, each by both players.
    pub fn levels(&self) -> RangeInclusive<u8> {
        self.levels.clone()
    }

    /// How many games each variant gets at each level.
    pub fn games(&self) -> usize {
        self.games
    }

    /// The variants to run beside `on_show`, each with its index. One that plays just like it is not among them.
    pub fn others<'a>(&'a self, on_show: &'a Variant) -> impl Iterator<Item = (usize, &'a Arc<Variant>)> {
        self.others
            .iter()
            .enumerate()
            .filter(|(_, other)| !other.plays_like(on_show))
    }

    /// Whether comparing with `candidate` would add anything.
    pub fn can_compare(&self, candidate: &Variant, on_show: &Variant) -> bool {
        !candidate.plays_like(on_show) && !self.others.iter().any(|other| other.plays_like(candidate))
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

    /// The end that has moved takes the other along where it passes it.
    pub(super) fn set_levels(&mut self, first: u8, last: u8) {
        let [first, last] = [first, last].map(|level| Level::new(level).number());
        self.levels = if first == *self.levels.start() {
            first.min(last)..=last
        } else {
            first..=last.max(first)
        };
    }

    pub(super) fn set_games(&mut self, games: usize) {
        self.games = games.clamp(*LabSettings::GAMES.start(), *LabSettings::GAMES.end());
    }

    pub(super) fn compare_with(&mut self, other: Arc<Variant>, on_show: &Variant) {
        if self.can_compare(&other, on_show) {
            self.others.push(other);
        }
    }

    /// The variants to compare with are run as their files now have them.
    pub(super) fn follow_files(&mut self, catalog: &Catalog) {
        for other in &mut self.others {
            if let Ok(fresh) = catalog.get(other.id()) {
                *other = fresh;
            }
        }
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
