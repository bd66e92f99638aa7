//! What comes with the `tablas` program. This is the one place where the host names a game.

use tablas_catalog::ShippedVariants;
use tablas_jobs::Bundle;
use tablas_loader::BundledPlugin;

macro_rules! files {
    ($folder:literal: $($stem:literal),* $(,)?) => {
        &[$(($stem, include_str!(concat!("../", $folder, "/", $stem, ".toml")))),*]
    };
}

/// The plugins, variants, puzzles and lessons, in the order of the menus.
#[doc(hidden)]
pub const BUNDLE: Bundle = Bundle {
    plugins: &[
        BundledPlugin {
            library: "tablas_neutron",
            entry: tablas_neutron::tablas_neutron_entry,
        },
        BundledPlugin {
            library: "tablas_neutron_orthogonal",
            entry: tablas_neutron_orthogonal::tablas_neutron_orthogonal_entry,
        },
        BundledPlugin {
            library: "tablas_akron",
            entry: tablas_akron::tablas_akron_entry,
        },
        BundledPlugin {
            library: "tablas_grid",
            entry: tablas_grid::tablas_grid_entry,
        },
    ],
    variants: ShippedVariants {
        reserved: files!("variants":
            "neutron", "neutron-1978", "malacfogo", "neutron-7x7", "coneutron", "bobail", "pillars",
            "neutron-orthogonal", "akron", "akron-tournament", "akron-6x6", "akron-9x9", "akron-crossroads",
        ),
        yielding: files!("variants":
            "two-neutrons", "neutron-hexagonal", "neutron-goals", "neutron-captures", "neutreeko", "teeko",
            "breakthrough", "amazons", "reversi", "draughts", "four-in-a-row",
        ),
    },
    puzzles: files!("puzzles": "neutron", "neutron-orthogonal", "akron"),
    lessons: files!("lessons": "neutron", "malacfogo", "akron"),
};
