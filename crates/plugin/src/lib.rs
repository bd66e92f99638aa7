//! Write a game for Tablas in safe Rust.
//!
//! Implement [`Plugin`] and [`GameRules`], build the crate as a `cdylib`, and name the plugin in
//! [`export_plugin!`]. The glue turns it into the C table of [`abi`] and catches its panics, so
//! never build a plugin with `panic = "abort"`.
#![allow(unsafe_code)]

pub mod abi;
mod cpu;
mod export;

pub use cpu::{Cpu, accelerated};
#[doc(hidden)]
pub use export::table_of;
pub use tablas_rules::*;

/// Exports a [`Plugin`] under the symbol that the host looks for, `tablas_entry`.
///
/// Plugins that are also linked into one program need a symbol each, or the linker silently keeps
/// only one of them: `export_plugin!(MyGame, my_game_entry)`, where `my_game` is the library's name.
///
/// ```
/// use tablas_plugin::{GameRules, Manifest, OptionSpec, Options, Plugin, abi, export_plugin};
///
/// struct Row;
///
/// impl Plugin for Row {
///     fn manifest() -> Manifest {
///         let cells = OptionSpec::integer("cells", 1..=9, 3, "The length of the row.");
///         Manifest::new("row", "Row", "1.0.0", vec![cells])
///     }
///
///     fn open(options: &Options) -> Result<Box<dyn GameRules>, String> {
///         // The example of `GameRules` has rules to return here.
///         Err(format!("there are no rules yet for {} cells", options.integer("cells")?))
///     }
/// }
///
/// export_plugin!(Row);
///
/// // What the host does first.
/// let table: abi::PluginTable = unsafe { *tablas_entry() };
/// assert_eq!(table.version, abi::VERSION);
/// ```
#[macro_export]
macro_rules! export_plugin {
    ($plugin:ty) => {
        $crate::export_plugin!($plugin, tablas_entry);
    };
    ($plugin:ty, $symbol:ident) => {
        /// The plugin's table, which lives as long as the library.
        #[unsafe(no_mangle)]
        pub extern "C" fn $symbol() -> *const $crate::abi::PluginTable {
            static TABLE: $crate::abi::PluginTable = $crate::table_of::<$plugin>();
            &TABLE
        }
    };
}
