//! The options that a runner can set.

use crate::ugi::error::UgiError;
use std::ops::RangeInclusive;
use tablas_engine::Level;

/// The largest value of the option `seed`. Many runners keep a number in 32 bits with a sign.
pub(crate) const LARGEST_SEED: u64 = i32::MAX as u64;

const THREADS: RangeInclusive<usize> = 1..=256;
const MEGABYTES: RangeInclusive<usize> = 1..=4096;
const LEVELS: RangeInclusive<usize> = 0..=Level::TOP.number() as usize;

/// The options' present values.
pub(crate) struct UgiOptions {
    pub threads: usize,
    pub megabytes: usize,
    pub level: Level,
    pub seed: u64,
}

impl UgiOptions {
    /// The lines that announce them.
    pub fn declarations(&self) -> [String; 4] {
        [
            spin("threads", self.threads, THREADS),
            spin("hash", self.megabytes, MEGABYTES),
            spin("level", Level::TOP.number().into(), LEVELS),
            spin("seed", self.seed, 0..=self.seed.max(LARGEST_SEED)),
        ]
    }
}

fn spin<T: std::fmt::Display>(name: &str, default: T, range: RangeInclusive<T>) -> String {
    let (min, max) = range.into_inner();
    format!("option name {name} type spin default {default} min {min} max {max}")
}

/// What a `setoption` asks for.
pub(crate) enum OptionChange {
    Threads(usize),
    Hash(usize),
    Level(Level),
    Seed(u64),
    /// Runners set options of their own favourite engines, which is no error.
    Unknown,
}

impl OptionChange {
    pub fn parse(name: &str, value: &str) -> Result<OptionChange, UgiError> {
        Ok(match name.to_lowercase().as_str() {
            "threads" => OptionChange::Threads(number_in(THREADS, name, value)?),
            "hash" => OptionChange::Hash(number_in(MEGABYTES, name, value)?),
            "level" => OptionChange::Level(Level::new(number_in(LEVELS, name, value)? as u8)),
            "seed" => match value.parse() {
                Ok(seed) => OptionChange::Seed(seed),
                Err(_) => {
                    return Err(UgiError::BadSeed {
                        value: value.to_owned(),
                    });
                }
            },
            _ => OptionChange::Unknown,
        })
    }
}

fn number_in(range: RangeInclusive<usize>, option: &str, value: &str) -> Result<usize, UgiError> {
    match value.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(UgiError::OutOfRange {
            option: option.to_owned(),
            value: value.to_owned(),
            range,
        }),
    }
}
