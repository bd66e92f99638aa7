//! Neutron without diagonals: pieces slide in four directions.

use tablas_plugin::{GameRules, Manifest, Options, Plugin, export_plugin};
use tablas_sliding::Directions;

struct Orthogonal;

impl Plugin for Orthogonal {
    fn manifest() -> Manifest {
        Manifest::new(
            "neutron-orthogonal",
            "Orthogonal Neutron",
            env!("CARGO_PKG_VERSION"),
            tablas_sliding::options(),
        )
    }

    fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
        tablas_sliding::open(Directions::Four, options)
    }
}

export_plugin!(Orthogonal, tablas_neutron_orthogonal_entry);
