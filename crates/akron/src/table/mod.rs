//! Perfect play on small boards.
//!
//! A position is a *heap*, which is the sites that have a ball, and a choice of the mover's balls among them. `heaps`
//! lists the heaps, one for each set of mirror images, and `numbering` numbers the positions.

mod heaps;
mod numbering;

pub(crate) use numbering::table_for;
