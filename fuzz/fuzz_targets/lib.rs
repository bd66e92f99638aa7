//! What the fuzz targets share. The games are linked in, so that the fuzzer sees inside them.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use tablas_catalog::{Catalog, ShippedVariants, Variant};
use tablas_files::{Folders, Memory};
use tablas_loader::{BundledPlugin, PluginRegistry};

const VARIANTS: [(&str, &str); 6] = [
    ("neutron", "plugin = 'neutron'"),
    ("small", "plugin = 'neutron'\nrules = { width = 3, height = 4 }"),
    ("akron", "plugin = 'akron'\nrules = { size = 4, swap = true }"),
    ("wide", "plugin = 'akron'\nrules = { size = 12, balls = 3 }"),
    ("draughts", include_str!("../../variants/draughts.toml")),
    ("amazons", include_str!("../../variants/amazons.toml")),
];

/// A few variants, and nothing from disk.
pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let nowhere = Path::new("no-such-folder");
    let linked = [
        tablas_neutron::tablas_neutron_entry,
        tablas_akron::tablas_akron_entry,
        tablas_grid::tablas_grid_entry,
    ]
    .map(|entry| BundledPlugin { library: "none", entry });
    Catalog::load(
        PluginRegistry::linked(&linked),
        ShippedVariants {
            reserved: &VARIANTS,
            yielding: &[],
        },
        Folders::under(nowhere),
        Memory::new().shared(),
    )
});

/// Each of those variants.
pub fn variants() -> impl Iterator<Item = Arc<Variant>> {
    VARIANTS.iter().map(|(id, _)| CATALOG.get(id).unwrap())
}
