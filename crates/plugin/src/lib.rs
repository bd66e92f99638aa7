//! Write a game for Tablas in safe Rust.
//!
//! Implement [`Plugin`] and [`GameRules`], build the crate as a `cdylib`, and name the plugin in
//! [`export_plugin!`]. The glue turns it into the C table of [`abi`] and catches its panics, so
//! never build a plugin with `panic = "abort"`.
#![allow(unsafe_code)]

pub mod abi;
mod answer;
mod cpu;
mod export;
mod export_extensions;

pub use cpu::{Cpu, accelerated};
#[doc(hidden)]
pub use export::table_of;
pub use tablas_rules::*;

/// Exports a [`Plugin`] under the symbol that the host looks for, `tablas_entry`.
///
/// Plugins that are also linked into one program need a symbol each, or the linker silently keeps
/// only one of them: `export_plugin!(MyGame, my_game_entry)`, where `my_game` is the library's name.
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
