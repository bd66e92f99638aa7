//! The sets of options that a plugin is tried with.

use fastrand::Rng;
use tablas_rules::{Domain, Manifest, OptionSpec, OptionValue, Options};

/// How many random mixtures of options are tried.
const MIXTURES: usize = 12;

/// A mixture takes each number from this many at the low end, since rare endings are common on small boards.
const LOW_NUMBERS: i64 = 3;

/// One number in so many keeps its default in a mixture.
const DEFAULT_ONE_IN: u8 = 4;

/// How much play one set of options gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TrialEffort {
    Light,
    Thorough,
}

/// One set of options to try.
pub(super) struct OptionTrial {
    pub options: Options,
    pub effort: TrialEffort,
}

/// The defaults; the smallest numbers; each option changed by itself; and mixtures. None comes twice.
pub(super) fn of(manifest: &Manifest, seed: u64) -> Vec<OptionTrial> {
    let mut trials: Vec<OptionTrial> = Vec::new();
    let mut add = |options: Options, effort: TrialEffort| {
        if trials.iter().all(|known| known.options != options) {
            trials.push(OptionTrial { options, effort });
        }
    };

    add(Options::default(), TrialEffort::Thorough);
    add(
        Options(manifest.options.iter().filter_map(smallest).collect()),
        TrialEffort::Thorough,
    );
    for spec in &manifest.options {
        for value in extremes(&spec.domain) {
            if value != spec.default {
                add(Options([(spec.name.clone(), value)].into()), TrialEffort::Light);
            }
        }
    }

    let mut rng = Rng::with_seed(seed);
    for _ in 0..MIXTURES {
        let mixture = manifest
            .options
            .iter()
            .filter(|spec| !extremes(&spec.domain).is_empty())
            .map(|spec| (spec.name.clone(), any_value(spec, &mut rng)));
        add(Options(mixture.collect()), TrialEffort::Light);
    }
    trials
}

fn smallest(spec: &OptionSpec) -> Option<(String, OptionValue)> {
    let Domain::Integer { min, .. } = spec.domain else {
        return None;
    };
    Some((spec.name.clone(), OptionValue::Integer(min)))
}

/// Both ends of a range, and every value of a choice or a flag. Values of other domains cannot be made up.
fn extremes(domain: &Domain) -> Vec<OptionValue> {
    match domain {
        Domain::Integer { min, max } => vec![OptionValue::Integer(*min), OptionValue::Integer(*max)],
        Domain::Choice { values } => values.iter().cloned().map(OptionValue::Text).collect(),
        Domain::Flag => vec![OptionValue::Flag(false), OptionValue::Flag(true)],
        _ => Vec::new(),
    }
}

fn any_value(spec: &OptionSpec, rng: &mut Rng) -> OptionValue {
    match spec.domain {
        Domain::Integer { .. } if rng.u8(..DEFAULT_ONE_IN) == 0 => spec.default.clone(),
        Domain::Integer { min, max } => {
            OptionValue::Integer(rng.i64(min..=max.min(min.saturating_add(LOW_NUMBERS - 1))))
        }
        _ => rng
            .choice(extremes(&spec.domain))
            .unwrap_or_else(|| spec.default.clone()),
    }
}
