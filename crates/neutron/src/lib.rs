//! Neutron (Robert A. Kraus, 1978): pieces slide in eight directions.

use tablas_plugin::{GameRules, Manifest, Options, Plugin, export_plugin};
use tablas_sliding::Directions;

struct Neutron;

impl Plugin for Neutron {
    fn manifest() -> Manifest {
        Manifest::new(
            "neutron",
            "Neutron",
            env!("CARGO_PKG_VERSION"),
            tablas_sliding::options(),
        )
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        tablas_sliding::open(Directions::Eight, options)
    }
}

export_plugin!(Neutron, tablas_neutron_entry);
