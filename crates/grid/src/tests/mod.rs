//! The quick methods, held to the plain ones in random games. Whole files are tested with the product.

mod mixtures;
mod quick_and_plain;
mod table;
