//! Neutron (Robert A. Kraus, 1978): pieces slide in eight directions.

use tablas_plugin::{Authoring, GameRules, Manifest, ManifestWords, Options, Plugin, Wording, export_plugin};
use tablas_sliding::{Directions, Speller};

const DIRECTIONS: Directions = Directions::Eight;

struct Neutron;

impl Plugin for Neutron {
    fn manifest() -> Manifest {
        tablas_sliding::manifest(DIRECTIONS).manifest("neutron", env!("CARGO_PKG_VERSION"))
    }

    fn manifest_words(language: &str) -> ManifestWords {
        tablas_sliding::manifest(DIRECTIONS).words(language)
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        Self::open_in(options, &Wording::default())
    }

    fn open_in(options: &Options, wording: &Wording) -> Result<Box<dyn GameRules>, String> {
        tablas_sliding::open(DIRECTIONS, options, wording)
    }

    fn authoring() -> Option<&'static dyn Authoring> {
        Some(&Speller(DIRECTIONS))
    }
}

export_plugin!(Neutron, tablas_neutron_entry);
